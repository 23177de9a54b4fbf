"""The pytest process that holds the desk: it plans, serves the workers and sums up."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from hilbench.errors import Halt, UsageError
from hilbench.platforms import PLATFORMS
from hilbench.plugin.channel import pack, serve
from hilbench.plugin.fleet import Fleet, rig_of
from hilbench.results.record import RECORDED, Attempt
from hilbench.results.run import RECORDS_FILE
from hilbench.sweep.desk import Desk
from hilbench.sweep.matrix import enumerate_matrix
from hilbench.sweep.offer import needs
from hilbench.sweep.preflight import check_sweep, prove_wiring, require_ready, versions_of
from hilbench.sweep.settings import Settings
from hilbench.text import counted


class Controller:
    def __init__(self, config: pytest.Config, settings: Settings, *, is_command: bool) -> None:
        self._config = config
        self._settings = settings
        self._is_command = is_command
        self._matrix = enumerate_matrix(settings)
        self.attempts = self._matrix.attempts
        self._by_id = {sys.intern(attempt.id): attempt for attempt in self.attempts}
        # By attempt, the verdicts that --baseline makes expected.
        self.known: dict[str, list[str]] = {}
        if baseline := config.getoption("hilbench_baseline"):
            from hilbench.plugin.baseline import known_failures

            self.known = known_failures(Path(baseline), self.attempts, self._matrix.tasks)
        self._desk: Desk | None = None
        self._selected: Sequence[Attempt] | None = None
        self._crashed: set[str] = set()
        self._halt: Halt | None = None
        self._versions: dict[str, str] = {}
        self._fleet = Fleet(config)
        config.pluginmanager.register(self._fleet)

    def open_desk(self) -> Desk:
        assert self._desk
        return self._desk

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self) -> None:
        if self._config.option.collectonly:
            return
        try:
            check_sweep(self._settings, self._matrix)
            if self._settings.dry_run:
                from hilbench.sweep.estimate import estimate

                self._write(estimate(self._settings, self._matrix))
                pytest.exit("dry run: no model was called", returncode=0)
            if not self._fleet.is_remote:
                self._probe()
            self._desk = Desk(self._settings, self._matrix)
        except (UsageError, OSError) as error:
            raise pytest.UsageError(str(error)) from error
        if self._is_command:
            self._write(self._header())

    def pytest_report_header(self) -> list[str]:
        return [] if self._is_command else self._header()

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        desk, channel = self.open_desk(), node.gateway.newchannel()
        serve(desk, channel, partial(self._fleet.offers.__setitem__, node))
        wanted = needs(self._matrix, desk.libraries) if self._fleet.is_remote else {}
        node.workerinput["hilbench"] = {
            "settings": self._settings.model_dump_json(),
            "attempts": pack(self.attempts),
            "channel": channel,
            "needs": {rig: need.model_dump() for rig, need in wanted.items()},
            "known": self.known,
        }

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._start([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        if self._fleet.is_remote and self._selected is None:
            # Nothing is paid for until it is known that every attempt has a worker.
            if self._fleet.starting:
                return
            rigs = list(dict.fromkeys(map(rig_of, ids)))
            self._fleet.require(rigs)
            self._write(["", *self._fleet.gaps(rigs)])
            self._versions = self._fleet.versions()
        self._start(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str, report: pytest.TestReport, sched: Any) -> None:
        """A worker died: its attempt goes to another, once."""
        if crashitem in self._crashed:
            report.when = "setup"
            report.longrepr = "two workers died on this attempt"
        else:
            self._crashed.add(crashitem)
            report.outcome = "rerun"  # type: ignore[assignment]
            sched.mark_test_pending(crashitem)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """A worker that fails before it has a verdict must not leave the attempt unexplained."""
        if report.when == "setup" and report.failed and not report.user_properties:
            cause = getattr(report.longrepr, "reprcrash", None)
            reason = f"the harness failed: {cause.message if cause else report.longrepr}"
            self.open_desk().abandon(self._by_id[report.nodeid], reason)

    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        if str(report.outcome) == "rerun":
            return "rerun", "R", "RERUN"
        verdict = dict(getattr(report, "user_properties", ())).get("verdict")
        if report.when == "call" and report.failed and verdict in ("CF", "BF"):
            return "failed", str(verdict)[0], "FAILED"
        return None

    # First, so that no call starts while xdist waits for its workers to go.
    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        if not self._desk:
            return
        budget = self._desk.budget
        ran_out = exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
        if ran_out and (rigs := self._fleet.stranded()):
            budget.stop(Halt(f"no worker is left for {', '.join(rigs)}"))
        elif exitstatus == pytest.ExitCode.INTERRUPTED:
            budget.stop(Halt("interrupted", failed=False))
        self._halt = budget.halt
        try:
            if count := budget.in_flight:
                self._write([f"waiting for {counted(count, 'call')} in flight. Ctrl-C gives up."])
        finally:
            self._desk.close()
        if not ran_out:
            return
        if self._halt and self._halt.failed:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
        elif self._is_command:
            unsettled = {a for a in self._selected or () if not self._desk.is_settled(a)}
            failed = unsettled & self._desk.transient if self._halt else unsettled
            session.exitstatus = pytest.ExitCode.TESTS_FAILED if failed else pytest.ExitCode.OK

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if not self._desk or not self._selected:
            return
        from hilbench.results.summary import summary

        terminalreporter.section("hilbench")
        # A run that a bad key stopped has nothing to sum up.
        if (self._desk.folder / RECORDS_FILE).exists():
            self._write(summary(self._desk.folder))
        if discarded := self._desk.discarded():
            cost = sum(usage.cost or 0 for usage in discarded)
            price = f", for ${cost:.2f} more" if cost else ""
            self._write(
                [f"cut off or filtered: {counted(len(discarded), 'reply', 'replies')}{price}"]
            )
        if self._halt:
            resume = f"To go on, run again with run_dir={self._desk.folder}"
            self._write(["", f"Stopped early: {self._halt}", resume])

    def _probe(self) -> None:
        rigs = {self._matrix.rigs[name]: t for name, t in self._matrix.tasks_by_rig().items()}
        self._versions = versions_of(require_ready(rigs))
        for rig, tasks in rigs.items():
            prove_wiring(rig, tasks)

    def _start(self, ids: Sequence[str]) -> None:
        if self._desk and self._selected is None:
            self._selected = [self._by_id[name] for name in ids]
            self._desk.start(self._selected, self._versions)

    def _header(self) -> list[str]:
        rigs = ", ".join(dict.fromkeys(attempt.rig for attempt in self.attempts))
        lines = [f"hilbench: {counted(len(self.attempts), 'attempt')} on {rigs}"]
        if self._desk and (settled := sum(map(self._desk.is_settled, self.attempts))):
            lines.append(f"resuming {self._desk.folder}: {settled} judged already")
        if self._desk and self._settings.libraries == "installed":
            for platform, offered in self._desk.libraries.items():
                if len(offered) < len(pinned := PLATFORMS[platform].pinned_libraries()):
                    lines.append(
                        f"{platform}: prompts offer {len(offered)} of the {len(pinned)} pinned "
                        "libraries. `hilbench doctor` shows how to install the rest"
                    )
        if self._settings.rejudge:
            lines.append(f"judging the replies in {self._settings.rejudge} again")
        elif any(attempt.model == RECORDED for attempt in self.attempts):
            lines.append("no model given: replaying recorded replies (sample input, not a score)")
            most = max(attempt.attempt for attempt in self._matrix.stored)
            if most < (self._settings.attempts or 0):
                lines.append(f"the recordings go no further than attempt {most}")
        return lines

    def _write(self, lines: Sequence[str]) -> None:
        if reporter := self._config.pluginmanager.get_plugin("terminalreporter"):
            for line in lines:
                reporter.write_line(line)
            reporter.flush()
