"""Takes over the first suite that runs, which covers unittest.main, discovery and Django's runner."""

from __future__ import annotations

import unittest
from typing import TYPE_CHECKING, Any, NoReturn

import gempilot_server

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from gempilot_run import Run

_original_run = unittest.TestSuite.run


def install() -> None:
    unittest.TestSuite.run = _take_over  # type: ignore[method-assign,assignment]


def uninstall() -> None:
    unittest.TestSuite.run = _original_run  # type: ignore[method-assign]


class Outcomes(unittest.TestResult):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        self._run.fail(err[1])

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self._run.fail(err[1])

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err:
            self._run.fail(err[1])

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self._run.fail(None)

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self._run.skip()


class Steps(unittest.TestSuite):
    """A suite, so that class and module fixtures run as usual."""

    _cleanup = False

    def __init__(self, tests: Iterator[unittest.TestCase]) -> None:
        super().__init__()
        self._steps = tests

    def __iter__(self) -> Iterator[unittest.TestCase]:
        return self._steps


def _flatten(suite: Iterable[Any]) -> Iterator[unittest.TestCase]:
    for test in suite:
        if isinstance(test, unittest.BaseTestSuite):
            yield from _flatten(test)
        else:
            yield test


def _take_over(suite: unittest.TestSuite, *_arguments: object) -> NoReturn:
    uninstall()
    tests = list(_flatten(suite))
    # The loader stands one of these in for each module that it could not import.
    unloaded = [test for test in tests if type(test).__name__ == "_FailedTest"]
    named = [(test.id(), test) for test in tests if type(test).__name__ != "_FailedTest"]
    run = gempilot_server.serve_warm()
    outcomes = Outcomes(run)
    for test in unloaded:
        test.run(outcomes)
    Steps(run.each(run.select(named))).run(outcomes)
    run.finish()
