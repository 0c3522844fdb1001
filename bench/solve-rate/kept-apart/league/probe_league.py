from league import table
from probing import rng, show


def match():
    score = None if rng.random() < 0.2 else (rng.randrange(4), rng.randrange(4))
    return (*rng.sample("ABCDE", 2), score)


for _ in range(300):
    show(table, [match() for _ in range(rng.randrange(10))])
