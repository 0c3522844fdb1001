framework: unittest
tasks:
  stops-limiting:
    request: fix the rate limiter letting everything through once it has been running for a while
    file: throttle.py
    line: 16
    right: self.updated = now
    wrong: ""
  odd-pauses:
    request: fix the retry pauses, they go 2, 3, 0, 1 instead of doubling
    file: throttle.py
    right: 2**attempt
    wrong: (2 ^ attempt)
