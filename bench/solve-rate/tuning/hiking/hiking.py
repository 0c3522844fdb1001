"""Distances and directions between (latitude, longitude) points in degrees."""

import math
from itertools import pairwise

Point = tuple[float, float]

EARTH_RADIUS_KM = 6371.0
WINDS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]


def distance_km(a: Point, b: Point) -> float:
    lat_a, lat_b = math.radians(a[0]), math.radians(b[0])
    across = math.radians(b[1] - a[1])
    chord = math.sin((lat_b - lat_a) / 2) ** 2 + math.cos(lat_a) * math.cos(lat_b) * math.sin(across / 2) ** 2
    return 2 * EARTH_RADIUS_KM * math.asin(math.sqrt(chord))


def route_km(points: list[Point]) -> float:
    return math.fsum(distance_km(a, b) for a, b in pairwise(points))


def compass(bearing: float) -> str:
    """The nearest of the eight winds."""
    return WINDS[round(bearing / 45) % len(WINDS)]


def climb(heights: list[int]) -> int:
    """The metres gained on the way, without counting descents."""
    return sum(max(0, after - before) for before, after in pairwise(heights))
