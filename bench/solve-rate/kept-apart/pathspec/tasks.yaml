package: pathspec==0.12.1
sha256: a482d51503a1ab33b1c67a6c3813a26953dbdc71c31dacaef9a838c4e29f5712
framework: unittest
withheld: [tests/test_04_gitignore.py]
tasks:
  literal-dot:
    request: fix "*.py" also matching a file called "happy"
    file: pathspec/patterns/gitwildmatch.py
    line: 349
    right: re.escape(char)
    wrong: char
  combining:
    request: fix my spec being None after "spec += other"
    file: pathspec/pathspec.py
    line: 96
    right: return self
    wrong: ""
  repeated-stars:
    request: fix patterns with "**/**" in them, they aren't treated like a single "**"
    file: pathspec/patterns/gitwildmatch.py
    line: 118
    right: i-1
    wrong: i-2
