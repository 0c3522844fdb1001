"""Summaries of sensor readings."""

import math


def median(values: list[float]) -> float:
    if not values:
        raise ValueError("no readings")
    ordered = sorted(values)
    middle = len(ordered) // 2
    if len(ordered) % 2:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2


def deviation(values: list[float]) -> float:
    """The sample standard deviation."""
    if len(values) < 2:
        raise ValueError("needs two readings")
    mean = sum(values) / len(values)
    squares = sum((value - mean) ** 2 for value in values)
    return math.sqrt(squares / (len(values) - 1))


def smooth(values: list[float], window: int) -> list[float]:
    """The mean of each run of `window` readings."""
    return [sum(values[start : start + window]) / window for start in range(len(values) - window + 1)]


def outliers(values: list[float], tolerance: float) -> list[float]:
    """The readings further than `tolerance` from the median, in their order."""
    centre = median(values)
    return [value for value in values if abs(value - centre) > tolerance]
