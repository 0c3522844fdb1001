framework: unittest
tasks:
  quoted-comma:
    request: fix the import cutting "Paris, France" into two columns even though it is quoted
    file: delimited.py
    right: separator and not inside
    wrong: separator
  semicolons:
    request: fix shifted columns in the semicolon-separated export when a value itself has a semicolon
    file: delimited.py
    right: if separator in
    wrong: if "," in
