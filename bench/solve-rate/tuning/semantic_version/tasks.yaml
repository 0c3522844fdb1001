package: semantic_version==2.10.0
sha256: bdabb6d336998cbb378d4b9db3a4b56a1e3235701dc05ea2690d9a997ed5041c
framework: unittest
withheld: [tests/test_npm.py, tests/test_spec.py]
tasks:
  prerelease-order:
    request: fix 1.0.0-beta.11 sorting before 1.0.0-beta.2
    file: semantic_version/base.py
    line: 32
    right: int(value)
    wrong: value
  next-minor:
    request: fix next_minor() going backwards for some prereleases, 1.1.1-rc1 becomes 1.1.0
    file: semantic_version/base.py
    line: 150
    right: " and self.patch == 0"
    wrong: ""
  select:
    request: fix select() not picking the newest matching version
    file: semantic_version/base.py
    line: 673
    right: max(options)
    wrong: options[-1]
