from decimal import Decimal

from invoice import Line, instalments, to_cents, total
from probing import rng, show


def price():
    return Decimal(rng.randrange(5000)).scaleb(-2)


for thousandths in range(200):
    lines = [Line(price(), rng.randint(1, 5)) for _ in range(rng.randrange(4))]
    show(to_cents, Decimal(thousandths).scaleb(-3))
    show(total, lines, rng.choice([0, 5, 19, 25]), rng.choice([0, 10, 15, 50, 100]))
    show(instalments, price(), rng.randint(1, 7))
