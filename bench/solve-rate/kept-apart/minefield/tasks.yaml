framework: unittest
tasks:
  wrap-around:
    request: fix cells on the left edge counting mines from the right edge
    file: minefield.py
    right: 0 <= c < width
    wrong: c < width
  small-opening:
    request: fix a click in an empty area only opening the cells right around it
    file: minefield.py
    right: "    return opened"
    wrong: "        return opened"
