framework: pytest
tasks:
  broadcast:
    request: fix "not an IPv4 address" for 192.0.2.255, which breaks every check against a /24
    file: subnets.py
    right: range(256)
    wrong: range(255)
  order:
    request: fix the host list putting .10 before .9
    file: subnets.py
    right: ", key=to_number"
    wrong: ""
