"""Durations as people write them: "1h30m", "2d 4h"."""

import re

UNITS = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1}
PART = re.compile(r"(\d+)([wdhms])")
WHOLE = re.compile(r"(?:\d+[wdhms]\s*)+")


def parse_duration(text: str) -> int:
    """The number of seconds, in any letter case. Anything else is a ValueError."""
    text = text.strip().lower()
    if not WHOLE.fullmatch(text):
        raise ValueError(f"not a duration: {text!r}")
    total = 0
    for amount, unit in PART.findall(text):
        total += int(amount) * UNITS[unit]
    return total


def format_duration(seconds: int) -> str:
    """Largest unit first, leaving out the units that are zero."""
    if seconds < 0:
        raise ValueError("a duration cannot be negative")
    parts = []
    for unit, size in UNITS.items():
        amount, seconds = divmod(seconds, size)
        if amount:
            parts.append(f"{amount}{unit}")
    return " ".join(parts) or "0s"
