framework: unittest
tasks:
  east-west:
    request: fix route lengths being thousands of kilometres off unless the walk goes straight north or south
    file: hiking.py
    right: math.radians(b[1] - a[1])
    wrong: b[1] - a[1]
  almost-north:
    request: fix the IndexError when heading almost north
    file: hiking.py
    right: " % len(WINDS)"
    wrong: ""
