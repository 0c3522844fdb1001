"""Invoice totals. Amounts are rounded to cents, with halves going up."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

CENT = Decimal("0.01")


@dataclass
class Line:
    price: Decimal
    quantity: int = 1


def to_cents(amount: Decimal) -> Decimal:
    return amount.quantize(CENT, rounding=ROUND_HALF_UP)


def percent_of(amount: Decimal, percent: int) -> Decimal:
    return to_cents(amount * percent / 100)


def total(lines: list[Line], tax_percent: int, discount_percent: int = 0) -> Decimal:
    """What the customer pays. Tax is due on the price after the discount."""
    subtotal = sum((line.price * line.quantity for line in lines), Decimal(0))
    net = subtotal - percent_of(subtotal, discount_percent)
    tax = percent_of(net, tax_percent)
    return to_cents(net + tax)


def instalments(amount: Decimal, count: int) -> list[Decimal]:
    """Near-equal payments that add up exactly; the earlier ones take the odd cents."""
    share, extra = divmod(int(amount / CENT), count)
    return [(share + (index < extra)) * CENT for index in range(count)]
