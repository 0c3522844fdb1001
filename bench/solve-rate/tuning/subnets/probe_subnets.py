from probing import rng, show
from subnets import bounds, contains, in_order, to_number


def address():
    return ".".join(str(rng.choice([0, 2, 10, 100, 254, 255])) for _ in range(4))


for octet in range(-2, 260):
    block = f"{address()}/{rng.randrange(33)}"
    show(to_number, f"192.0.{octet}.1")
    show(bounds, block)
    show(contains, block, address())
    show(in_order, rng.choices([address() for _ in range(5)], k=6))
