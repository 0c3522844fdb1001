framework: unittest
tasks:
  oversold:
    request: fix stock going negative after orders with several items
    file: stockroom.py
    right: all(
    wrong: any(
  clean-up-crash:
    request: fix the RuntimeError in the nightly clean-up whenever something has sold out
    file: stockroom.py
    right: list(self.shelves)
    wrong: self.shelves
