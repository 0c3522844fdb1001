framework: pytest
tasks:
  christmas:
    request: fix deliveries being promised for Christmas Day although it is in our holiday list
    file: workdays.py
    right: is_workday(day, holidays)
    wrong: is_workday(day)
  month-end:
    request: 'fix "ValueError: day is out of range for month" when renewing a subscription that began on 31 January'
    file: workdays.py
    right: min(start.day, last)
    wrong: start.day
