from hiking import climb, compass, distance_km, route_km
from probing import rng, show


def point():
    return rng.randint(-70, 70), rng.randint(-80, 80)


for bearing in range(361):
    show(compass, bearing)
    show(distance_km, point(), point())
    show(route_km, [point() for _ in range(rng.randrange(4))])
    show(climb, [rng.randrange(900) for _ in range(rng.randrange(6))])
