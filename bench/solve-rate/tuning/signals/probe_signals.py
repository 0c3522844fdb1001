from probing import rng, show
from signals import Signals


def handler(name):
    return lambda *args, **kwargs: (name, args, kwargs)


for _ in range(60):
    signals = Signals()
    lasting = [handler(name) for name in "abc"]
    for step in range(20):
        show(rng.choice([signals.on, signals.off]), rng.choice("xyz"), rng.choice(lasting))
        if rng.random() < 0.4:
            signals.once(rng.choice("xy"), handler(step))
        show(signals.emit, rng.choice("xyz"), step, urgent=True)
