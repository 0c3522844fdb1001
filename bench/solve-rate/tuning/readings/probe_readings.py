from readings import deviation, median, outliers, smooth

from probing import rng, show

for _ in range(400):
    values = [rng.randint(-40, 40) / 2 for _ in range(rng.randrange(9))]
    show(median, values)
    show(deviation, values)
    show(smooth, values, rng.randint(1, 4))
    show(outliers, values, rng.randint(0, 12))
