package: sqlparse==0.5.1
sha256: bb6b4df465655ef332548e24f08e205afc81b9ab86cb1c45657a7ff173a3a00e
framework: pytest
withheld: [tests/test_cli.py, tests/test_tokenize.py]
tasks:
  or-replace:
    request: fix split() cutting a CREATE OR REPLACE FUNCTION apart at the semicolons in its body
    file: sqlparse/engine/statement_splitter.py
    line: 46
    right: .startswith('CREATE')
    wrong: " == 'CREATE'"
  backticks:
    request: fix get_name() and get_real_name() keeping the backticks around MySQL identifiers
    file: sqlparse/utils.py
    line: 58
    right: ", '`'"
    wrong: ""
  keyword-case:
    request: fix keyword_case="upper" leaving "select" in lower case while "from" is changed
    file: sqlparse/filters/tokens.py
    line: 20
    right: " in "
    wrong: " is "
  drifting-indent:
    request: fix reindented SQL drifting to the right after a subquery
    file: sqlparse/utils.py
    line: 124
    right: "-= n"
    wrong: "+= n"
