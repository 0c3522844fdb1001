import unittest

from pkg.calculator import Calculator
from pkg.render import render

evaluate = Calculator().evaluate


class CalculatorTest(unittest.TestCase):
    def test_addition(self):
        self.assertEqual(evaluate("3 + 5"), 8)

    def test_subtraction_goes_left_to_right(self):
        self.assertEqual(evaluate("10 - 4 - 3"), 3)

    def test_multiplication(self):
        self.assertEqual(evaluate("3*1.5"), 4.5)

    def test_division(self):
        self.assertEqual(evaluate("10 / 4"), 2.5)

    def test_precedence(self):
        self.assertEqual(evaluate("3 + 7 * 2"), 17)

    def test_mixed_operators(self):
        self.assertEqual(evaluate("2 * 3 - 8 / 2 + 5"), 7)

    def test_parentheses(self):
        self.assertEqual(evaluate("(3 + 7) * -2"), -20)

    def test_blank_expression(self):
        self.assertIsNone(evaluate("  "))

    def test_bad_expressions(self):
        for expression in ("3 $ 5", "3 +", "(3", "* 2"):
            self.assertRaises(ValueError, evaluate, expression)

    def test_render(self):
        box = "┌───────┐\n│ 3 + 5 │\n│ = 8   │\n└───────┘"
        self.assertEqual(render("3 + 5", 8.0), box)


if __name__ == "__main__":
    unittest.main()
