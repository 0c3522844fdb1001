"""The pytest plugin: it forks before the project is imported, and again once the tests are collected."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, NoReturn

import pytest

import gempilot_server

if TYPE_CHECKING:
    from collections.abc import Generator


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    # A pytest that a test starts inherits this plugin, and must run as usual.
    if gempilot_server.worker and not Driver.exists:
        Driver.exists = True
        pluginmanager.register(Driver())


def _fail(error: BaseException | None) -> None:
    if gempilot_server.run:
        gempilot_server.run.fail(error)


def _no_description(*_arguments: object, **_options: object) -> str:
    return ""


class Driver:
    exists = False

    def __init__(self) -> None:
        self._error: BaseException | None = None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None, Any, None]:
        if "gempilot_unittest" in sys.modules:
            sys.modules["gempilot_unittest"].uninstall()
        early_config.known_args_namespace.cov_source = []
        gempilot_server.serve_cold()
        outcome = yield
        if outcome.excinfo:
            _fail(outcome.excinfo[1])

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, Any, None]:
        vars(config.option).update(numprocesses=0, dist="no", tbstyle="native", maxfail=0, usepdb=False)
        run = gempilot_server.run
        if run and run.job.get("tests"):
            files = dict.fromkeys(config.rootpath / name.split("::")[0] for name, _ in run.job["tests"])
            if all(file.is_file() for file in files):
                config.args = [str(file) for file in files]
        yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> NoReturn:
        for item in session.items:
            # Describing a failure takes pytest longer than most tests take to run.
            item.repr_failure = _no_description  # type: ignore[method-assign]
        named = [(item.nodeid, item) for item in session.items]
        run = gempilot_server.serve_warm()
        tests = run.select(named)
        following = (item for _, _, item in tests[1:])
        for item in run.each(tests):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=next(following, None))
        run.finish()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        yield
        self._error = call.excinfo.value if call.excinfo else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            _fail(self._error)
        elif report.skipped and gempilot_server.run:
            gempilot_server.run.skip()

    def pytest_exception_interact(self, call: pytest.CallInfo[Any], report: object) -> None:
        if isinstance(report, pytest.CollectReport):
            _fail(call.excinfo.value if call.excinfo else None)
