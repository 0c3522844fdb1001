framework: pytest
tasks:
  capitals:
    request: fix getting no suggestions on phones, where the keyboard capitalises the first letter
    file: suggest.py
    right: prefix = prefix.lower()
    wrong: prefix.lower()
  rarest-first:
    request: fix popular searches ending up at the bottom of the suggestions
    file: suggest.py
    right: -entry[1]
    wrong: entry[1]
