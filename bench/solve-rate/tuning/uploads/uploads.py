"""Names for uploaded files."""

import re
from collections.abc import Collection


def split_extension(name: str) -> tuple[str, str]:
    """The extension is the last dot and what follows. A leading dot starts none."""
    dot = name.rfind(".")
    if dot <= 0:
        return name, ""
    return name[:dot], name[dot:]


def safe_name(name: str) -> str:
    """Each run of anything but letters, digits, dots and dashes becomes one underscore."""
    return re.sub(r"[^A-Za-z0-9.-]+", "_", name.strip())


def unpacked_name(name: str) -> str:
    """The name of a file once gzip is done with it."""
    return name.removesuffix(".gz")


def unused_name(name: str, taken: Collection[str]) -> str:
    """Counts up from "report-2.pdf" until a name is free."""
    stem, extension = split_extension(name)
    candidate = name
    number = 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}{extension}"
    return candidate
