package: uritemplate==4.1.1
sha256: 4346edfc5c3b79f694bccd6d6099a322bbeb628dbf2cd86eea55a456ce5124f0
framework: pytest
withheld: [tests/test_from_fixtures.py, tests/fixtures]
tasks:
  fragment:
    request: fix slashes being percent-encoded in {#path}
    file: uritemplate/variable.py
    line: 142
    right: in ("+", "#")
    wrong: == "+"
  empty-value:
    request: fix parameters with an empty string vanishing from the URL; I expect "?q="
    file: uritemplate/variable.py
    line: 365
    right: value is None
    wrong: not value
  slash-unescaped:
    request: fix reserved characters being escaped wrongly, a "/" in a plain {var} is left as it is
    file: uritemplate/variable.py
    line: 419
    right: ", safe"
    wrong: ""
