"""Collect the attempts in place of a project's tests, and judge each as its item is set up."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import cast

import pytest

from hilbench.errors import Halt
from hilbench.plugin.ahead import Ahead
from hilbench.plugin.channel import Counter
from hilbench.plugin.nodes import ATTEMPT, EXPLANATION, Placeholder, RigCollector, Turns
from hilbench.results.artifacts import TRACEBACK_FILE
from hilbench.results.record import Attempt, Record
from hilbench.rigs import Rig, load_rig
from hilbench.sweep.settings import Settings
from hilbench.sweep.work import carry_out
from hilbench.text import printable
from hilbench.verdict import Verdict

# A record, with its artifacts unless the desk has it already.
Outcome = tuple[Record, dict[str, bytes] | None]


class Items:
    def __init__(
        self,
        settings: Settings,
        attempts: Sequence[Attempt],
        desk: Callable[[], Counter],
        known: Mapping[str, Sequence[str]],
    ) -> None:
        self._settings = settings
        self._attempts = attempts
        self._desk = desk
        self._known = known
        self._selected: Sequence[Placeholder] = ()
        self._rigs: dict[str, Rig] = {}
        self._ahead: dict[str, Ahead[Outcome]] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> pytest.CollectReport | None:
        """The benchmark takes the place of the project's own tests."""
        if not isinstance(collector, pytest.Session):
            return None
        rigs: list[pytest.Item | pytest.Collector] = []
        for name, attempts in groupby(self._attempts, lambda attempt: attempt.rig):
            rig = RigCollector.from_parent(collector, name=name, nodeid=name)
            rig.attempts = list(attempts)
            rigs.append(rig)
        return pytest.CollectReport(collector.nodeid, "passed", None, rigs)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        self._selected = cast(list[Placeholder], session.items)
        session.items = cast(list[pytest.Item], Turns(self._selected))

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        for ahead in self._ahead.values():
            ahead.close()
        for rig in self._rigs.values():
            rig.close()

    @pytest.fixture
    def hilbench_rig(self, request: pytest.FixtureRequest) -> Rig:
        """The attempt's rig, opened once in each worker."""
        name = request.node.stash[ATTEMPT].rig
        if name not in self._rigs:
            self._rigs[name] = load_rig(name, self._settings.addresses)
        return self._rigs[name]

    @pytest.fixture
    def hilbench_record(self, hilbench_rig: Rig, request: pytest.FixtureRequest) -> Record:
        """The judged attempt. The work is set-up, so that pytest shows ERROR as an error."""
        try:
            record = self._judged(request.node, hilbench_rig)
        except Halt as halt:
            pytest.skip(f"not run: {halt}")
        request.node.user_properties.append(("verdict", record.verdict.value))
        if record.verdict is Verdict.SKIP:
            pytest.skip(record.reason)
        if record.verdict in self._known.get(record.key.id, ()) and not record.transient:
            pytest.xfail(f"as in the baseline: {record.verdict}: {record.reason}")
        folder = self._settings.run_dir / record.artifacts
        request.node.stash[EXPLANATION] = f"{record.verdict}: {record.reason}\nartifacts: {folder}"
        if record.verdict is Verdict.ERROR:
            pytest.fail(request.node.stash[EXPLANATION], pytrace=False)
        return record

    def _judged(self, item: pytest.Item, rig: Rig) -> Record:
        attempt = item.stash[ATTEMPT]
        # Under xdist the workers overlap already, and none knows what it will be given next.
        if rig.at_once > 1 and not hasattr(item.config, "workerinput"):
            if rig.name not in self._ahead:
                plan = [each.attempt for each in self._selected if each.attempt.rig == rig.name]
                self._ahead[rig.name] = Ahead(plan, partial(self._work, rig=rig), rig.at_once)
            record, artifacts = self._ahead[rig.name].result(attempt)
        else:
            record, artifacts = self._work(attempt, rig)
        if artifacts is not None:
            self._desk().deliver(record, artifacts)
        return record

    def _work(self, attempt: Attempt, rig: Rig) -> Outcome:
        order = self._desk().take(attempt)
        if order.source is None:
            return order.record, None
        try:
            return carry_out(order, rig)
        except Exception as error:  # a check, part or rig may be anyone's code
            reason = f"the harness failed: {type(error).__name__}: {printable(str(error))}"
            record = order.record.model_copy(update={"reason": reason, "transient": True})
            return record, {TRACEBACK_FILE: traceback.format_exc().encode()}
