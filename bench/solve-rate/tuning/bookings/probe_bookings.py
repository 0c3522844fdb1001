from bookings import clash, free_slots, merge
from probing import rng, show


def span():
    start = rng.randrange(30)
    return start, start + rng.randint(1, 9)


for _ in range(400):
    spans = [span() for _ in range(rng.randrange(6))]
    show(clash, span(), span())
    show(merge, spans)
    show(free_slots, spans, rng.randrange(8), rng.randrange(20, 40), rng.randint(1, 6))
