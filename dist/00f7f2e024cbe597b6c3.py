"""Takes jobs from the search and forks a process for each.

The cold server has loaded the test framework and none of the project, so its children import edited code afresh.
The warm server is a child of it that has also collected the tests, so its children only patch a function and run.
Each serving function returns only in a child, which then goes on as the test command would.
"""

from __future__ import annotations

import gc
import importlib
import itertools
import json
import os
import select
import signal
import sys
import time
import warnings
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, TextIO

import gempilot_code
import gempilot_guard
from gempilot_protocol import FOLDER, LIBRARIES, LOADING, Job, Report
from gempilot_run import Run

if TYPE_CHECKING:
    from collections.abc import Iterator

POLL_SECONDS = 0.002
GRACE_SECONDS = 1.0
# A run that is being studied is interrupted by the first, and reports and ends at the second.
ESCALATION = (signal.SIGPROF, signal.SIGPROF, signal.SIGKILL)

worker = ""
run: Run | None = None
_forked = False
_to_cold: tuple[TextIO, TextIO] | None = None


def prepare() -> None:
    global worker
    worker = os.environ.pop("GEMPILOT_WORKER")
    os.environ["PYTEST_ADDOPTS"] = os.environ.get("PYTEST_ADDOPTS", "") + " -p gempilot_pytest --assert=plain"
    # Trials end without tidying up, so their temporary files go where they are removed with the rest.
    os.environ["TMPDIR"] = os.path.join(FOLDER, worker)
    os.makedirs(os.environ["TMPDIR"], exist_ok=True)
    gempilot_code.install()
    gempilot_guard.limit_resources()


def serve_cold() -> None:
    if _forked:
        return
    _settle()
    to_warm: tuple[TextIO, TextIO] | None = None
    for jobs, reports in _batches():
        for job in jobs:
            if "edit" in job:
                _load_libraries(standard_only=True)
            if not job.get("warm"):
                report = _fork_run(job)
            else:
                to_warm = to_warm or _fork_warm(job)
                report = to_warm and _relay(job, to_warm)
            if report is None:
                return
            reports.append(report)


def serve_warm() -> Run:
    """For the moment when the tests have been collected. A child of the cold server has its run already."""
    if _to_cold and not run:
        signal.alarm(0)
        _settle()
        jobs, reports = _to_cold
        for line in jobs:
            job: Job = json.loads(line)
            if "edit" in job:
                _load_libraries(standard_only=False)
            report = _fork_run(job)
            if report is None:
                break
            print(json.dumps(report), file=reports, flush=True)
    if not run:
        os._exit(0)
    return run


def _settle() -> None:
    gc.unfreeze()
    gempilot_code.live_functions.cache_clear()
    gempilot_code.live_functions()
    # A collection in a child would write to every object, and so copy all of memory.
    gc.freeze()


def _batches() -> Iterator[tuple[list[Job], list[Report]]]:
    """Yields each batch of jobs with a list to fill, and sends that list back."""
    for number in itertools.count():
        path = os.path.join(FOLDER, f"{worker}-{number}")
        jobs: list[Job] = []
        while not jobs:
            time.sleep(POLL_SECONDS)
            with suppress(FileNotFoundError, ValueError), open(f"{path}.jobs", encoding="utf-8") as file:
                jobs = json.load(file)
        reports: list[Report] = []
        yield jobs, reports
        with open(f"{path}.part", "w", encoding="utf-8") as file:
            file.write(json.dumps(reports))
        os.rename(f"{path}.part", f"{path}.reports")


@lru_cache(maxsize=None)
def _load_libraries(*, standard_only: bool) -> None:
    """Other libraries may import the project or depend on what it sets up, so only the warm server loads them."""
    with suppress(FileNotFoundError, ValueError), open(LIBRARIES, encoding="utf-8") as file:
        for name, path in json.load(file).items():
            is_standard = path.startswith(os.path.dirname(os.__file__)) and "-packages" not in path
            if name not in sys.modules and (is_standard or not standard_only):
                with suppress(Exception):
                    importlib.import_module(name)


def _fork() -> int:
    global _forked
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        child = os.fork()
    if child == 0 and not _forked:
        _forked = True
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(nowhere, stream)
    return child


def _fork_warm(job: Job) -> tuple[TextIO, TextIO] | None:
    global _to_cold
    (jobs_out, jobs_in), (reports_out, reports_in) = os.pipe(), os.pipe()
    is_child = _fork() == 0
    for unused in (jobs_in, reports_out) if is_child else (jobs_out, reports_in):
        os.close(unused)
    if not is_child:
        return os.fdopen(reports_out), os.fdopen(jobs_in, "w")
    signal.alarm(int(_wall_seconds(job["loadSeconds"])))
    _to_cold = os.fdopen(jobs_out), os.fdopen(reports_in, "w")
    return None


def _relay(job: Job, to_warm: tuple[TextIO, TextIO]) -> Report:
    reports, jobs = to_warm
    report: Report = {"steps": [{"name": LOADING, "outcome": "failed"}], "complete": False}
    with suppress(BrokenPipeError, ValueError):
        print(json.dumps(job), file=jobs, flush=True)
        report = json.loads(reports.readline())
    return report


def _fork_run(job: Job) -> Report | None:
    global run
    reader, writer = os.pipe()
    child = _fork()
    if child == 0:
        os.close(reader)
        run = Run(job, writer)
        return None
    os.close(writer)
    try:
        return _supervise(child, reader, job["loadSeconds"])
    finally:
        os.close(reader)


def _wall_seconds(limit: float) -> float:
    return 3 * limit + GRACE_SECONDS


def _supervise(child: int, pipe: int, limit: float) -> Report:
    report: Report = {"steps": [], "complete": False}
    current: str | None = LOADING
    pending = b""
    # A child that waits uses no processor time, so its own timer never fires.
    signals = list(ESCALATION)
    while signals and not report["complete"]:
        if not select.select([pipe], [], [], _wall_seconds(limit))[0]:
            os.kill(child, signals.pop(0))
            limit = 0
            continue
        chunk = os.read(pipe, 1 << 20)
        if not chunk:
            break
        *lines, pending = (pending + chunk).split(b"\n")
        for message in map(json.loads, lines):
            report["complete"] = "complete" in message
            current, limit = message.get("begin"), message.get("limit", limit)
            if "step" in message:
                report["steps"].append(message["step"])
                signals = list(ESCALATION)
    return _conclude(report, current, os.waitpid(child, 0)[1])


def _conclude(report: Report, unfinished: str | None, status: int) -> Report:
    steps = report["steps"]
    if unfinished is not None:
        is_overdue = os.WIFSIGNALED(status) and os.WTERMSIG(status) in (signal.SIGPROF, signal.SIGKILL)
        steps.append({"name": unfinished, "outcome": "timeout" if is_overdue else "failed"})
    elif not report["complete"] and len(steps) == 1:
        # A script with no test framework is one step, judged by its exit status.
        report["complete"] = True
        if status and steps[0]["outcome"] == "passed":
            steps[0]["outcome"] = "failed"
    return report
