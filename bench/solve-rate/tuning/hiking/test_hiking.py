import unittest

from hiking import climb, compass, distance_km, route_km


class HikingTest(unittest.TestCase):
    def test_due_north(self):
        self.assertAlmostEqual(distance_km((46, 8), (47, 8)), 111.2, places=1)

    def test_route(self):
        self.assertAlmostEqual(route_km([(0, 0), (0, 1), (1, 1)]), 222.4, places=1)

    def test_compass(self):
        self.assertEqual([compass(bearing) for bearing in (0, 50, 170, 270)], ["N", "NE", "S", "W"])

    def test_just_west_of_north(self):
        self.assertEqual(compass(350), "N")

    def test_climb(self):
        self.assertEqual(climb([500, 700, 650, 900]), 450)
