import unittest

from minefield import mines_near, neighbours, reveal

BOARD = ["...*", "....", "....", "*..."]


class MinefieldTest(unittest.TestCase):
    def test_middle_has_eight_neighbours(self):
        self.assertEqual(len(neighbours(BOARD, (1, 1))), 8)

    def test_mines_near(self):
        self.assertEqual(mines_near(BOARD, (1, 2)), 1)

    def test_left_edge(self):
        self.assertEqual(mines_near(BOARD, (1, 0)), 0)

    def test_click_next_to_a_mine(self):
        self.assertEqual(reveal(BOARD, (0, 2)), {(0, 2)})

    def test_click_in_the_open(self):
        self.assertEqual(len(reveal(BOARD, (0, 0))), 14)
