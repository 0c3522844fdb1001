from layered import from_arguments, lookup, overlay
from probing import rng, show


def settings(depth=2):
    values = [0, 1, "", "x", False, None, []]
    return {
        key: settings(depth - 1) if depth and rng.random() < 0.5 else rng.choice(values)
        for key in rng.sample("abc", rng.randrange(4))
    }


def path():
    return ".".join(rng.choices("abc", k=rng.randint(1, 3)))


for _ in range(400):
    show(overlay, settings(), settings())
    show(lookup, settings(), path(), "default")
    show(from_arguments, [f"{path()}={rng.choice(['', 'v', 'k=v'])}" for _ in range(3)])
