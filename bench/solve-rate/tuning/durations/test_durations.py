import unittest

from durations import format_duration, parse_duration


class DurationTest(unittest.TestCase):
    def test_one_unit(self):
        self.assertEqual(parse_duration("45s"), 45)
        self.assertEqual(parse_duration(" 2H "), 7200)

    def test_several_units(self):
        self.assertEqual(parse_duration("1h30m"), 5400)

    def test_rejects_nonsense(self):
        for text in ["", "soon", "5months"]:
            with self.assertRaises(ValueError):
                parse_duration(text)

    def test_format(self):
        self.assertEqual(format_duration(90061), "1d 1h 1m 1s")
        self.assertEqual(format_duration(0), "0s")
