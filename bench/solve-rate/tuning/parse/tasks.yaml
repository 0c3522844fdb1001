package: parse==1.20.2
sha256: b41d604d16503c79d81af5165155c0b20f6c8d6c559efa66b4b695c3e5a0a0ce
framework: pytest
withheld: [tests/test_findall.py, tests/test_result.py, tests/test_search.py]
tasks:
  midnight:
    request: fix times just after midnight, like 12:15 AM, being parsed as the afternoon
    file: parse.py
    line: 231
    right: "12"
    wrong: "0"
  american-dates:
    request: fix day and month being mixed up in US dates ({:ta})
    file: parse.py
    line: 202
    right: m, d
    wrong: d, m
  colon-in-format:
    request: fix "too many values to unpack" for a field like {:%H:%M}
    file: parse.py
    line: 651
    right: ", 1"
    wrong: ""
  hex-capitals:
    request: fix hex numbers written with capital letters coming out wrong or raising
    file: parse.py
    line: 97
    right: .lower()
    wrong: ""
