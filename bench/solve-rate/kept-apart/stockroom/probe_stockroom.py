from probing import rng, show
from stockroom import Stockroom

for _ in range(60):
    room = Stockroom()
    for _ in range(12):
        room.receive(rng.choice("abc"), rng.randint(1, 2))
        order = {item: rng.randint(1, 2) for item in rng.sample("abc", rng.randint(1, 3))}
        possible = room.can_fill(order)
        show(room.reserve, order)
        if possible and rng.random() < 0.8:
            show(room.ship, order)
        if rng.random() < 0.3:
            show(room.drop_empty)
        print(possible, sorted(room.shelves.items()), [room.available(item) for item in "abc"])
