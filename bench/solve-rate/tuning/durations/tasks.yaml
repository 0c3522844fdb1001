framework: unittest
tasks:
  last-part-only:
    request: fix timeouts like "1h30m" firing after half an hour
    file: durations.py
    right: total +=
    wrong: total =
  trailing-text:
    request: fix "5months" being accepted and read as five minutes; it should be an error
    file: durations.py
    right: fullmatch
    wrong: match
