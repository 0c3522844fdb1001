"""Keeps a wrong edit from harming files or the machine."""

from __future__ import annotations

import os
import resource
import stat
import sys
from contextlib import suppress
from os import lstat
from typing import Any

from gempilot_protocol import SETUP

MEMORY_BYTES = 2 * 1024**3
WRITING = os.O_WRONLY | os.O_RDWR

# For each audit event, where its arguments hold a path that it would harm, and that path's folder descriptor.
HARMED: dict[str, list[tuple[int, int | None]]] = {
    "open": [(0, None)],
    "os.truncate": [(0, None)],
    "os.remove": [(0, 1)],
    "os.rmdir": [(0, 1)],
    "os.chmod": [(0, 2)],
    "os.rename": [(0, 2), (1, 3)],
    "shutil.rmtree": [(0, None)],
}


def limit_resources() -> None:
    for limit, value in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, MEMORY_BYTES)):
        # A stricter limit may be in force already.
        with suppress(ValueError, OSError):
            resource.setrlimit(limit, (value, value))


def protect_files() -> None:
    """What the unedited tests did not touch, an edited run may not change: it could be anything of the user's."""
    sys.addaudithook(_audit)


def _audit(event: str, args: tuple[Any, ...]) -> None:
    if event not in HARMED or (event == "open" and not args[2] & WRITING):
        return
    for path_at, folder_at in HARMED[event]:
        folder = None if folder_at is None or args[folder_at] == -1 else args[folder_at]
        if _predates_search(args[path_at], folder):
            raise PermissionError(f"an edit on trial may not change {args[path_at]}")


def _predates_search(path: str | int, folder: int | None) -> bool:
    if isinstance(path, int):
        return False
    try:
        entry = lstat(path, dir_fd=folder)
    except OSError:
        return False
    is_device = stat.S_ISCHR(entry.st_mode) or str(path).startswith("/dev/")
    return not is_device and entry.st_ctime < SETUP["startedAt"]
