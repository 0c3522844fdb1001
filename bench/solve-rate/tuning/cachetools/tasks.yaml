package: cachetools==5.5.0
sha256: 2cc24fb4cbe39633fb7badd9db9ca6295d766d9c2995f245725a46715d050f2a
framework: unittest
# The code is under src/ and is not installed.
testCommand: PYTHONPATH=src python -m unittest
withheld: [tests/test_fifo.py, tests/test_func.py, tests/test_mru.py]
tasks:
  hot-keys:
    request: fix LRUCache evicting entries that I read all the time
    file: src/cachetools/__init__.py
    line: 211
    right: in self
    wrong: not in self
  overfull:
    request: fix caches with getsizeof growing past maxsize when a big value is added
    file: src/cachetools/__init__.py
    line: 77
    right: while
    wrong: if
  size-drift:
    request: fix currsize creeping up when an existing key is overwritten
    file: src/cachetools/__init__.py
    line: 85
    right: diffsize
    wrong: size
