import unittest

from readings import deviation, median, outliers, smooth


class ReadingsTest(unittest.TestCase):
    def test_median_of_odd_count(self):
        self.assertEqual(median([9, 1, 4]), 4)

    def test_median_of_even_count(self):
        self.assertEqual(median([8, 2, 4, 6]), 5)

    def test_deviation(self):
        self.assertAlmostEqual(deviation([2, 4, 6]), 2)

    def test_smooth(self):
        self.assertEqual(smooth([1, 3, 5, 9], 2), [2, 4, 7])

    def test_outliers(self):
        self.assertEqual(outliers([20, 21, 85, 19, -40], 10), [85, -40])
