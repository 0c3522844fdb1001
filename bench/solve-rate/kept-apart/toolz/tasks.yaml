package: toolz==1.0.0
sha256: 2c86e3d9a04798ac556793bced838816296a2f085017664e4995cb40a1047a02
framework: pytest
withheld: [toolz/tests/test_curried_doctests.py, toolz/tests/test_recipes.py, toolz/tests/test_serialization.py]
tasks:
  unique-key:
    request: fix unique() letting duplicates through when I pass a key function
    file: toolz/itertoolz.py
    line: 272
    right: val
    wrong: item
  first-counted-twice:
    request: fix reduceby counting the first item of each group twice when there is no initial value
    file: toolz/itertoolz.py
    line: 626
    right: continue
    wrong: ""
  update-in:
    request: fix update_in not calling my function when the key is new
    file: toolz/dicttoolz.py
    line: 299
    right: func(default)
    wrong: default
  peek:
    request: fix peekn, the sequence it hands back has the wrong items
    file: toolz/itertoolz.py
    line: 1019
    right: ", iterator)"
    wrong: ", seq)"
