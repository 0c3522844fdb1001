import unittest

from throttle import Bucket, backoff


class ThrottleTest(unittest.TestCase):
    def test_burst(self):
        bucket = Bucket(2, 1)
        self.assertEqual([bucket.take(0) for _ in range(3)], [True, True, False])

    def test_refills_at_the_rate(self):
        bucket = Bucket(2, 1)
        bucket.take(0, cost=2)
        self.assertEqual([bucket.take(1), bucket.take(1), bucket.take(2)], [True, False, True])

    def test_wait(self):
        bucket = Bucket(4, 2)
        self.assertEqual(bucket.wait(0), 0)
        bucket.take(0, cost=4)
        self.assertEqual(bucket.wait(0), 0.5)

    def test_backoff(self):
        self.assertEqual(backoff(5, 1.0, 10.0), [1, 2, 4, 8, 10])
