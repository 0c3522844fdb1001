"""Runs `SCRIPT ARGS` or `-m MODULE ARGS` as Python would, and writes each unittest result to report.json.

The report is written first as "ended early", so that even os._exit(0) cannot look like a pass.
"""

from __future__ import annotations

import faulthandler
import json
import os
import runpy
import sys
import unittest
from time import monotonic

# Importing typing would add a twentieth to a small suite's time.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import TracebackType
    from typing import Any

FOLDER = os.path.dirname(os.path.abspath(__file__))
LOAD_FAILURE = "unittest.loader._FailedTest."
SKIPPED_MODULE = "unittest.loader.ModuleSkipped."

with open(os.path.join(FOLDER, "order.json"), encoding="utf-8") as order_file:
    order = json.load(order_file)

cases: list[dict[str, Any]] = []
runs = {"started": 0, "finished": 0}
plain_run = unittest.TextTestRunner.run
plain_start = unittest.TestResult.startTest
real_stderr = os.dup(2)
watched_since = float("-inf")


def write_report(report: dict[str, Any]) -> None:
    with open(os.path.join(FOLDER, "report.json"), "w", encoding="utf-8") as file:
        json.dump(report, file)


def tests_in(suite: Any) -> Iterator[Any]:
    if isinstance(suite, unittest.BaseTestSuite):
        for member in getattr(suite, "subsuites", suite):
            yield from tests_in(member)
    elif hasattr(suite, "id"):
        yield suite


def name_of(test_id: str) -> str:
    for prefix in ("__main__.", LOAD_FAILURE, SKIPPED_MODULE):
        if test_id.startswith(prefix):
            return test_id[len(prefix) :]
    return test_id


def keep_only(suite: Any, names: set[str]) -> None:
    if not hasattr(suite, "_tests"):
        return
    for member in suite._tests:
        keep_only(member, names)
    suite._tests = [test for test in suite._tests if not hasattr(test, "id") or is_wanted(test.id(), names)]


def is_wanted(test_id: str, names: set[str]) -> bool:
    steps = name_of(test_id).split(".")
    return test_id.startswith(LOAD_FAILURE) or any(".".join(steps[: n + 1]) in names for n in range(len(steps)))


def describe(test: Any) -> dict[str, Any]:
    doctest = getattr(test, "_dt_test", None)
    name = name_of(test.id())
    is_group = test.id().startswith((LOAD_FAILURE, SKIPPED_MODULE))
    file = doctest.filename if doctest else getattr(sys.modules.get(type(test).__module__), "__file__", None)
    if is_group:
        file = name.replace(".", "/") + ".py"
    return {"name": name, "title": name.rpartition(".")[2], "file": file or "", "isGroup": is_group}


def outcomes_of(result: unittest.TestResult) -> dict[str, tuple[str, str]]:
    """By test id, or by class or module where its setUp or tearDown failed."""
    outcomes: dict[str, tuple[str, str]] = {}
    for test, _ in [*result.skipped, *result.expectedFailures]:
        if not hasattr(test, "test_case"):
            outcomes[scope_of(test)] = ("skipped", "")
    unexpected = [(test, "Passed, but is marked as an expected failure.") for test in result.unexpectedSuccesses]
    for test, detail in reversed([*result.errors, *result.failures, *unexpected]):
        is_subtest = hasattr(test, "test_case")
        state = "did-not-load" if test.id().startswith(LOAD_FAILURE) else "failed"
        outcomes[scope_of(getattr(test, "test_case", test))] = (state, f"{test}\n{detail}" if is_subtest else detail)
    return outcomes


def scope_of(test: Any) -> str:
    test_id: str = test.id()
    return test_id if isinstance(test, unittest.TestCase) else test_id.rpartition("(")[2].rstrip(")")


def watched_start(result: unittest.TestResult, test: unittest.TestCase) -> None:
    global watched_since
    # Each new watch starts a thread, which takes longer than many a test.
    if monotonic() - watched_since > 0.1:
        faulthandler.dump_traceback_later(order["stallSeconds"], file=real_stderr, exit=True)
        watched_since = monotonic()
    plain_start(result, test)


def recording_run(runner: Any, suite: Any) -> Any:
    if runs["started"] > runs["finished"]:
        return plain_run(runner, suite)  # A test is running a suite of its own.
    runs["started"] += 1
    if "only" in order:
        keep_only(suite, set(order["only"]))
    planned = [(test.id(), describe(test)) for test in tests_in(suite)]
    runner.failfast = False
    result = plain_run(runner, suite)
    faulthandler.cancel_dump_traceback_later()
    outcomes = outcomes_of(result)
    for test_id, case in planned:
        scopes = [test_id.rsplit(".", depth)[0] for depth in range(3)]
        found = [outcomes[scope] for scope in scopes if scope in outcomes] or [("passed", "")]
        state, detail = min(found, key=lambda outcome: outcome[0] == "skipped")
        cases.append({**case, "state": state, "detail": detail})
    if not result.shouldStop:
        runs["finished"] += 1
    return result


def checks_something(script: str) -> bool:
    """Whether a script that started no runner tests anything, or only defines tests that nothing calls."""
    import ast

    with open(script, "rb") as file:
        tree = ast.parse(file.read())
    nodes = list(ast.walk(tree))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    if used & {"globals", "vars", "dir", "getmembers", "pytest"}:
        return True
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef) and node.name.startswith("test")}
    if defined:
        return bool(defined & used)
    return "TestCase" not in used and any(isinstance(node, (ast.Assert, ast.Call, ast.Raise)) for node in nodes)


def raised_in(traceback: TracebackType | None) -> str:
    name = ""
    while traceback:
        module = traceback.tb_frame.f_globals.get("__name__", "")
        name = name if module == "_sitebuiltins" else module
        traceback = traceback.tb_next
    return name


def conclude(script: str | None, error: BaseException | None) -> dict[str, Any]:
    if runs["started"]:
        return {"cases": cases, "trouble": "ended-early" if runs["started"] > runs["finished"] else None}
    if isinstance(error, SystemExit) and not error.code and raised_in(error.__traceback__) != "__main__":
        return {"cases": [], "trouble": "ended-early"}
    if isinstance(error, (ImportError, SyntaxError)):
        return {"cases": [], "trouble": "did-not-load"}
    if script and os.path.isfile(script) and checks_something(script):
        return {"isPlainScript": True}
    failed = error is not None and (not isinstance(error, SystemExit) or bool(error.code))
    return {"cases": [], "trouble": "did-not-load" if failed else None}


def main() -> None:
    del sys.argv[0]
    script = None if sys.argv[0] == "-m" else sys.argv[0]
    if os.path.realpath(sys.path[0]) == os.path.realpath(FOLDER):
        sys.path[0] = os.path.dirname(os.path.realpath(script)) if script else os.getcwd()
    unittest.TextTestRunner.run = recording_run  # type: ignore[method-assign, assignment]
    if "stallSeconds" in order:
        unittest.TestResult.startTest = watched_start  # type: ignore[method-assign, assignment]
    write_report({"cases": [], "trouble": "ended-early"})
    process, error = os.getpid(), None
    try:
        if script:
            runpy.run_path(os.path.abspath(script), run_name="__main__")
        else:
            del sys.argv[0]
            runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    except BaseException as raised:
        error = raised
        raise
    finally:
        if os.getpid() == process:
            write_report(conclude(script, error))


if __name__ == "__main__":
    main()
