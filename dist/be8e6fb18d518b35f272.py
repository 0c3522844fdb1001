"""Python imports this at start-up, which lets the project's own test command run unchanged."""

from __future__ import annotations

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

PYTEST = {"pytest", "py.test"}
OTHER_RUNNERS = {"unittest", "doctest", "django", "django-admin", "coverage", "nose2", "-m"}


def run_shadowed_sitecustomize() -> None:
    """Some distributions set up their module path in a file of this name."""
    here = os.path.dirname(__file__)
    spec = PathFinder.find_spec("sitecustomize", [folder for folder in sys.path if folder != here])
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


def program_name() -> str:
    """The script or module that is about to run. Before Python 3.10, every module goes by "-m"."""
    words: list[str] = getattr(sys, "orig_argv", [])
    if sys.argv[0] == "-m" and "-m" in words:
        return words[words.index("-m") + 1]
    return os.path.basename(sys.argv[0])


def take_over(program: str) -> None:
    """Launchers such as poetry and tox are left to start the process that matters."""
    is_local = program.endswith(".py") or os.path.exists(program.split(".")[0] + ".py") or "test" in program
    if not (is_local or program in PYTEST or program in OTHER_RUNNERS):
        return
    import gempilot_server

    gempilot_server.prepare()
    if program not in PYTEST:
        import gempilot_unittest

        gempilot_unittest.install()
        gempilot_server.serve_cold()


run_shadowed_sitecustomize()
if "GEMPILOT_WORKER" in os.environ:
    take_over(program_name())
elif "GEMPILOT_JOB" in os.environ:
    import gempilot_code

    gempilot_code.follow_parent()
