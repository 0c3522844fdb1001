"""Stock levels and the orders that draw on them."""


class OutOfStock(Exception):
    pass


class Stockroom:
    def __init__(self) -> None:
        self.shelves: dict[str, int] = {}
        self.reserved: dict[str, int] = {}

    def receive(self, item: str, count: int) -> None:
        self.shelves[item] = self.shelves.get(item, 0) + count

    def available(self, item: str) -> int:
        return self.shelves.get(item, 0) - self.reserved.get(item, 0)

    def can_fill(self, order: dict[str, int]) -> bool:
        return all(self.available(item) >= count for item, count in order.items())

    def reserve(self, order: dict[str, int]) -> None:
        """Sets the whole order aside, or none of it."""
        if not self.can_fill(order):
            raise OutOfStock(", ".join(order))
        for item, count in order.items():
            self.reserved[item] = self.reserved.get(item, 0) + count

    def ship(self, order: dict[str, int]) -> None:
        """Sends out an order that was reserved."""
        for item, count in order.items():
            self.reserved[item] -= count
            self.shelves[item] -= count

    def drop_empty(self) -> None:
        """Forgets the items of which nothing is left."""
        for item in list(self.shelves):
            if self.shelves[item] == 0:
                del self.shelves[item]
