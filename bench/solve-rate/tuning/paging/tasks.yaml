framework: pytest
tasks:
  last-page:
    request: fix the last few search results being unreachable, 21 hits only give two pages of ten
    file: paging.py
    right: math.ceil
    wrong: round
  lopsided-links:
    request: fix the pager showing two pages before the current one but only one after it
    file: paging.py
    right: current + around) + 1
    wrong: current + around)
