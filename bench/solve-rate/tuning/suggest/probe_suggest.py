from probing import rng, show
from suggest import Suggester


def text(shortest, longest):
    return "".join(rng.choices("abcAB", k=rng.randint(shortest, longest)))


for _ in range(30):
    suggester = Suggester()
    for _ in range(40):
        suggester.record(text(1, 4))
        show(suggester.suggest, text(0, 3), rng.randint(1, 6))
