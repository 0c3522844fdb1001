"""One run of tests in a forked process, which tells its parent of each step as it goes."""

from __future__ import annotations

import atexit
import os
import signal
import sys
import traceback
from json import dumps
from os import _exit, getpid, write
from time import monotonic
from types import FrameType, TracebackType
from typing import TYPE_CHECKING, NoReturn, TypeVar

import gempilot_code
import gempilot_guard
import gempilot_kinds
from gempilot_protocol import LIBRARIES, LOADING, SETUP, Job, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

Test = TypeVar("Test")

SHORTEST_PATIENCE = 0.2
TRACE_FRAMES = 30
TRACE_CHARS = 8000


class Overdue(BaseException):
    """Not an Exception, so that the code under test is unlikely to swallow it."""


class Run:
    def __init__(self, job: Job, pipe: int) -> None:
        self.job = job
        self._pipe = pipe
        self._pid = getpid()
        self._studies = job["purpose"] in ("profile", "observe")
        self._test_seconds = job["testSeconds"]
        self._begin(LOADING, job["loadSeconds"])
        signal.signal(signal.SIGPROF, self._interrupt if self._studies else signal.SIG_DFL)
        sys.excepthook = self._crash
        atexit.register(self._end)
        try:
            gempilot_code.apply(job)
        except (SyntaxError, ValueError) as error:
            self.fail(error)
        if "edit" in job:
            gempilot_guard.protect_files()

    def select(self, tests: list[tuple[str, Test]]) -> list[tuple[str, float, Test]]:
        """The job's tests in its order, each with its time limit."""
        named: dict[str, Test] = {}
        for name, test in tests:
            unique = name
            while unique in named:
                unique += "'"
            named[unique] = test
        if "tests" not in self.job:
            return [(name, 0.0, test) for name, test in named.items()][self.job.get("skip", 0) :]
        if any(name not in named for name, _ in self.job["tests"]):
            self.fail(None)
        return [(name, seconds, named[name]) for name, seconds in self.job["tests"] if name in named]

    def each(self, tests: list[tuple[str, float, Test]]) -> Iterator[Test]:
        """Whatever happens between one yield and the next is put down to that test, its fixtures included."""
        for name, seconds, test in tests:
            self._end()
            self._begin(name, seconds or self._test_seconds)
            if self.job["purpose"] == "observe":
                gempilot_kinds.watch()
            yield test
            sys.setprofile(None)

    def skip(self) -> None:
        if self._step["outcome"] == "passed":
            self._step["outcome"] = "skipped"

    def fail(self, error: BaseException | None) -> None:
        if self._step["outcome"] != "timeout":
            self._step["outcome"] = "failed"
        if not self._studies:
            self._end()
            _exit(0)
        if error and "trace" not in self._step:
            lines = traceback.format_exception(type(error), error, error.__traceback__, limit=-TRACE_FRAMES)
            self._step["trace"] = "".join(line[:TRACE_CHARS] for line in lines)[-TRACE_CHARS:]

    def finish(self) -> NoReturn:
        self._end()
        if self.job["purpose"] == "profile":
            _list_libraries()
        self._send({"complete": True})
        _exit(0)

    def _begin(self, name: str, seconds: float) -> None:
        self._step: Step = {"name": name, "outcome": "passed"}
        self._send({"begin": name, "limit": seconds})
        self._began = monotonic()
        # Processor time, so that a busy machine does not make a test look endless.
        signal.setitimer(signal.ITIMER_PROF, seconds, seconds)

    def _end(self) -> None:
        signal.setitimer(signal.ITIMER_PROF, 0)
        if self.job["purpose"] == "profile":
            gempilot_code.hear_from_children()
        step = self._step
        step["seconds"] = max(0.0, monotonic() - self._began)
        step["reached"] = list(gempilot_code.reached)
        step["statements"] = gempilot_code.statements
        step["kinds"] = gempilot_kinds.kinds
        self._send({"step": step})
        gempilot_code.reached.clear()
        gempilot_code.statements.clear()

    def _send(self, message: object) -> None:
        # A test may fork, and its child must not speak for the run.
        data = (dumps(message) + "\n").encode() if getpid() == self._pid else b""
        while data:
            data = data[write(self._pipe, data) :]

    def _interrupt(self, _signal: int, _frame: FrameType | None) -> None:
        if self._step["outcome"] == "timeout":
            self._end()
            _exit(0)
        self._step["outcome"] = "timeout"
        # Where one test hangs, many do.
        self._test_seconds = max(self._test_seconds / 3, min(self._test_seconds, SHORTEST_PATIENCE))
        raise Overdue

    def _crash(self, _kind: type[BaseException], error: BaseException, _frames: TracebackType | None) -> None:
        self.fail(error)


def _list_libraries() -> None:
    """Leaves word of what the tests import from outside the project, for workers to load ahead of their trials."""
    paths = {
        name: vars(module).get("__file__") for name, module in list(sys.modules.items()) if type(module) is type(os)
    }
    libraries = {
        name: path
        for name, path in paths.items()
        if path and name != "__main__" and ("site-packages" in path or not path.startswith(SETUP["directory"]))
    }
    with open(LIBRARIES, "w", encoding="utf-8") as file:
        file.write(dumps(libraries))
