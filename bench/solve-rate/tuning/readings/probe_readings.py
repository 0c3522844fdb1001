from probing import rng, show
from readings import deviation, median, outliers, smooth

for _ in range(400):
    values = [rng.randint(-40, 40) / 2 for _ in range(rng.randrange(9))]
    show(median, values)
    show(deviation, values)
    show(smooth, values, rng.randint(1, 4))
    show(outliers, values, rng.randint(0, 12))
