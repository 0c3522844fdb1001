framework: unittest
tasks:
  cent-short:
    request: fix totals that are sometimes a cent lower than what accounting gets, e.g. 2.50 plus 5% tax
    file: invoice.py
    right: ", rounding=ROUND_HALF_UP"
    wrong: ""
  overcharged:
    request: fix customers with a discount being overcharged
    file: invoice.py
    right: percent_of(net,
    wrong: percent_of(subtotal,
