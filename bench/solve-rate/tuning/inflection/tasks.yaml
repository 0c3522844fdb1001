package: inflection==0.5.1
sha256: 1a29730d366e996aaacffb2f1f1cb9593dc38e2ddd30c91250c6dde09ea9b417
framework: pytest
tasks:
  teens:
    request: fix ordinalize(113) giving "113rd"
    file: inflection/__init__.py
    line: 226
    right: " % 100"
    wrong: ""
  accents:
    request: fix slugs losing accented letters altogether, "Malmö" turns into "malm"
    file: inflection/__init__.py
    line: 393
    right: NFKD
    wrong: NFKC
  digits:
    request: fix underscore("Area51Controller"), there is no underscore after the number
    file: inflection/__init__.py
    line: 414
    right: \d
    wrong: ""
