from probing import rng, show
from throttle import Bucket, backoff

for _ in range(60):
    now = rng.choice([0, 100])
    bucket = Bucket(rng.randint(3, 6), rng.choice([0.5, 1, 2, 4]), now)
    for _ in range(25):
        now += rng.choice([0, 0, 0.25, 0.5, 1, 8])
        show(rng.choice([bucket.take, bucket.take, bucket.wait]), now, rng.randint(1, 3))
    show(backoff, rng.randrange(9), rng.choice([0.5, 1.0, 3.0]), rng.choice([5.0, 60.0]))
