from durations import format_duration, parse_duration
from probing import rng, show

for _ in range(400):
    parts = [f"{rng.randrange(120)}{rng.choice('wdhmsHM')}" for _ in range(rng.randrange(4))]
    show(
        parse_duration,
        rng.choice(["", "", " ", "x"])
        + rng.choice(["", " "]).join(parts)
        + rng.choice(["", "", " ", "7", "!", " ago"]),
    )
    show(format_duration, rng.randrange(-3, 10 ** rng.randint(1, 7)))
