"""What the probe scripts share. Their output for patched code must equal their output for the clean code."""

import random
import re
from collections.abc import Callable, Iterator

rng = random.Random(0)


def show(function: Callable[..., object], *args: object, **kwargs: object) -> None:
    """Prints the result or the kind of exception, and the arguments afterwards, since a call may change them."""
    try:
        outcome = _plain(function(*args, **kwargs))
    except Exception as error:
        outcome = type(error).__name__
    arguments = [_plain(argument) for argument in args if not isinstance(argument, Iterator)]
    print(re.sub(r" at 0x[0-9a-f]+", "", f"{arguments} -> {outcome!r}"))


def _plain(value: object) -> object:
    """Drops what a right patch may change: the order of keys, float noise, and 2 against 2.0."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 6)
    if isinstance(value, dict):
        return {key: _plain(value[key]) for key in sorted(value, key=repr)}
    if isinstance(value, set):
        return sorted(value)
    if isinstance(value, list | Iterator):
        return [_plain(item) for item in value]
    return value
