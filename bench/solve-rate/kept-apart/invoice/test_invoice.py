import unittest
from decimal import Decimal

from invoice import Line, instalments, total


class InvoiceTest(unittest.TestCase):
    def test_quantities(self):
        self.assertEqual(total([Line(Decimal("2.50"), 4), Line(Decimal("5.00"))], 0), Decimal("15.00"))

    def test_tax(self):
        self.assertEqual(total([Line(Decimal("10.00"))], 20), Decimal("12.00"))

    def test_half_a_cent_of_tax(self):
        self.assertEqual(total([Line(Decimal("2.50"))], 5), Decimal("2.63"))

    def test_discount(self):
        self.assertEqual(total([Line(Decimal("200.00"))], 20, discount_percent=10), Decimal("216.00"))

    def test_instalments(self):
        self.assertEqual(instalments(Decimal("1.00"), 3), [Decimal("0.34"), Decimal("0.33"), Decimal("0.33")])
