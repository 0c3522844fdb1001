"""Notes what kind of value each variable holds in a failing test, so that few senseless edits are tried."""

from __future__ import annotations

import sys
from collections import Counter, deque
from types import FrameType, ModuleType

from gempilot_code import file_number

LOOKS_PER_FUNCTION = 8
KINDS: list[tuple[type | tuple[type, ...], str]] = [
    (bool, "bool"),
    ((int, float), "number"),
    ((str, bytes), "text"),
    ((list, deque, bytearray), "list"),
    ((tuple, range), "tuple"),
    ((set, frozenset), "set"),
    (dict, "dict"),
    (ModuleType, "module"),
]

kinds: dict[str, dict[str, str]] = {}
_looks: Counter[object] = Counter()


def watch() -> None:
    sys.setprofile(_look)


def _look(frame: FrameType, event: str, _argument: object) -> None:
    if event not in ("call", "return"):
        return
    code = frame.f_code
    _looks[code, event] += 1
    number = file_number(code.co_filename) if _looks[code, event] <= LOOKS_PER_FUNCTION else None
    if number is None:
        return
    found = kinds.setdefault(f"{number}:{code.co_name}", {})
    used = {name: frame.f_globals[name] for name in code.co_names if name in frame.f_globals}
    for name, value in {**used, **frame.f_locals}.items():
        _note(found, name, value)
        if found.get(name) == "object":
            for attribute, member in _members(value).items():
                _note(found, f"{name}.{attribute}", member)


def _members(value: object) -> dict[str, object]:
    """Read without running any of the object's own code."""
    members: dict[str, object] = {}
    for owner in reversed(type(value).__mro__):
        members.update(vars(owner))
    if "__dict__" in members:
        members.update(object.__getattribute__(value, "__dict__"))
    return {name: member for name, member in members.items() if not str(name).startswith("__")}


def _note(found: dict[str, str], name: str, value: object) -> None:
    kind = type(value)
    if value is None or (hasattr(kind, "__set__") and not callable(value)):
        found.setdefault(name, "unknown")
    elif callable(value) or kind in (classmethod, staticmethod):
        found[name] = "function"
    else:
        found[name] = next((label for types, label in KINDS if issubclass(kind, types)), "object")
