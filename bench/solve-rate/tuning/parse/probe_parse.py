import parse
from probing import rng, show

for _ in range(300):
    day, month, number = rng.randint(1, 28), rng.randint(1, 12), rng.randint(-70000, 70000)
    clock = f"{rng.randint(1, 12)}:{rng.randrange(60):02}"
    half = rng.choice(["", " AM", " PM"])
    zone = rng.choice(["", " +1000", " -03:30"])
    show(parse.parse, "{:tt}", clock + half + zone)
    show(parse.parse, "{:ta}", f"{rng.choice([month, 'Mar'])}/{day}/2021 {clock}{half}{zone}")
    show(parse.parse, "{:tg}", f"{day}-{month}-2021 {clock}{half}")
    show(parse.parse, "at {when:%H:%M}", f"at {clock}")
    show(parse.parse, "{:%H:%M:%S} {name::>6}", f"{clock}:09 :::abc")
    for written, read in [("x", "x"), ("X", "x"), ("#X", "d"), ("#o", "d"), ("#b", "b"), (",", "n")]:
        show(parse.parse, "{:" + read + "}", format(number, written))
