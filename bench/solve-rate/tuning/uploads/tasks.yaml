framework: unittest
tasks:
  lost-letter:
    request: fix server.log.gz being unpacked as server.lo
    file: uploads.py
    right: removesuffix
    wrong: rstrip
  overwritten:
    request: fix the third upload with the same name overwriting the second
    file: uploads.py
    right: while candidate
    wrong: if candidate
