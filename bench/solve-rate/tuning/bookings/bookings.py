"""Room bookings as half-open (start, end) pairs of minutes."""

Span = tuple[int, int]


def clash(a: Span, b: Span) -> bool:
    """Whether two bookings share a minute."""
    return a[0] < b[1] and b[0] < a[1]


def merge(spans: list[Span]) -> list[Span]:
    """The busy stretches in order. Bookings that touch count as one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            last_start, last_end = merged.pop()
            merged.append((last_start, max(last_end, end)))
        else:
            merged.append((start, end))
    return merged


def free_slots(spans: list[Span], opens: int, closes: int, length: int) -> list[Span]:
    """The free stretches of at least `length` minutes within opening hours."""
    slots = []
    cursor = opens
    for start, end in merge(spans) + [(closes, closes)]:
        until = min(start, closes)
        if until - cursor >= length:
            slots.append((cursor, until))
        cursor = max(cursor, end)
    return slots
