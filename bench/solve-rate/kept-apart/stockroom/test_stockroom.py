import unittest

from stockroom import OutOfStock, Stockroom


class StockroomTest(unittest.TestCase):
    def setUp(self):
        self.room = Stockroom()
        self.room.receive("bolt", 10)
        self.room.receive("nut", 2)

    def test_reserving_lowers_what_is_available(self):
        self.room.reserve({"bolt": 4})
        self.assertEqual(self.room.available("bolt"), 6)

    def test_unknown_item(self):
        self.assertFalse(self.room.can_fill({"washer": 1}))

    def test_order_that_is_partly_in_stock(self):
        with self.assertRaises(OutOfStock):
            self.room.reserve({"bolt": 1, "nut": 3})

    def test_sold_out_items_are_dropped(self):
        self.room.reserve({"nut": 2})
        self.room.ship({"nut": 2})
        self.room.drop_empty()
        self.assertEqual(self.room.shelves, {"bolt": 10})
