from datetime import date, timedelta

from probing import rng, show
from workdays import add_months, add_workdays, is_workday

for offset in range(500):
    day = date(2023, 1, 1) + timedelta(offset)
    holidays = [day + timedelta(rng.randint(-8, 8)) for _ in range(rng.randrange(4))]
    show(is_workday, day, holidays)
    show(add_workdays, day, rng.randint(-8, 8), holidays)
    show(add_months, day, rng.randint(-14, 14))
