"""Pages of a result list. Page numbers start at 1."""

import math
from collections.abc import Sequence


def page_count(total: int, size: int) -> int:
    """An empty list still has one page."""
    if size < 1:
        raise ValueError("size must be at least 1")
    return max(1, math.ceil(total / size))


def page(items: Sequence[str], number: int, size: int) -> list[str]:
    if not 1 <= number <= page_count(len(items), size):
        raise IndexError(f"no page {number}")
    offset = (number - 1) * size
    return list(items[offset : offset + size])


def links(current: int, pages: int, around: int = 2) -> list[int | None]:
    """The first page, the last and those near the current one. None marks a gap."""
    near = range(max(1, current - around), min(pages, current + around) + 1)
    shown: list[int | None] = []
    previous = 0
    for number in sorted({1, pages, *near}):
        if number - previous > 1:
            shown.append(None)
        shown.append(number)
        previous = number
    return shown
