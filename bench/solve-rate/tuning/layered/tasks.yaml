framework: pytest
tasks:
  leaking:
    request: fix one customer's overrides showing up in the settings of the next customer
    file: layered.py
    right: dict(base)
    wrong: base
  zero:
    request: 'fix "retries: 0" in my config being ignored, it still retries three times'
    file: layered.py
    right: default if value is None else value
    wrong: value or default
