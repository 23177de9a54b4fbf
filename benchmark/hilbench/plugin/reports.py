"""pytest would keep three whole reports of each attempt to the end, and show few of them."""

import sys

import pytest


class Reports:
    def __init__(self, config: pytest.Config, *, shown: bool) -> None:
        self._config = config
        self._shown = shown

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if not (reporter := self._config.pluginmanager.get_plugin("terminalreporter")):
            return
        if not self._shown:
            reporter.stats.clear()
        elif self._config.option.durations is None and not reporter.hasopt("P"):
            reporter.stats.pop("", None)
            passed = reporter.stats.get("passed")
            if passed and (last := passed[-1]).nodeid == nodeid:
                passed[-1] = _outline(last)


class WorkerReports(Reports):
    """A worker shows nothing, and saves no list of what it collected."""

    def __init__(self, config: pytest.Config) -> None:
        super().__init__(config, shown=False)

    def pytest_sessionstart(self) -> None:
        if not self._config.getoption("newfirst", False):
            self._config.pluginmanager.set_blocked("nfplugin")

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self) -> tuple[str, str, str]:
        """With no letter, the terminal does not note the attempt for its progress bar."""
        return "", "", ""


def _outline(passed: pytest.TestReport) -> pytest.TestReport:
    nodeid, location = sys.intern(passed.nodeid), passed.location
    return pytest.TestReport(nodeid, location, {}, "passed", None, "call", duration=passed.duration)
