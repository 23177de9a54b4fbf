"""xdist's workers: which rigs each has, which attempts each gets, and what a death leads to."""

import sys
from collections.abc import Generator, Iterable, Sequence
from itertools import islice
from typing import Any

import pytest
from execnet import HostNotFound, XSpec
from xdist.scheduler import LoadScheduling  # type: ignore[import-untyped]
from xdist.workermanage import WorkerController, parse_tx_spec_config  # type: ignore[import-untyped]

from hilbench.sweep.offer import Offer


def has_remote_workers(config: pytest.Config) -> bool:
    """Whether any worker may have other tools, tasks or rigs than this process."""
    if not getattr(config.option, "tx", None) or config.option.collectonly:
        return False
    if config.option.dist == "no":
        raise pytest.UsageError("--tx needs --dist=load")
    specs = map(XSpec, parse_tx_spec_config(config))
    return any(not spec.popen or spec.python or spec.chdir or spec.via for spec in specs)


def rig_of(item: str) -> str:
    return item.partition("::")[0]


class Fleet:
    def __init__(self, config: pytest.Config) -> None:
        self.is_remote = has_remote_workers(config)
        # Local workers make none: they have what the controller has.
        self.offers: dict[WorkerController, Offer] = {}
        self.starting: set[WorkerController] = set()
        self._specs: Sequence[XSpec] = ()
        self._scheduler: _Scheduler | None = None

    def has_rig(self, node: WorkerController, rig: str) -> bool:
        return not self.is_remote or rig in self.offers[node].rigs

    def gaps(self, rigs: Iterable[str]) -> list[str]:
        return [
            f"{node.gateway.spec} takes no attempts on {rig}: {offer.gaps[rig]}"
            for rig in rigs
            for node, offer in self.offers.items()
            if rig in offer.gaps
        ]

    def versions(self) -> dict[str, str]:
        return {
            f"{name} on {node.gateway.id}": version
            for node, offer in self.offers.items()
            for name, version in offer.versions.items()
        }

    def require(self, rigs: Sequence[str]) -> None:
        if absent := [r for r in rigs if not any(self.has_rig(node, r) for node in self.offers)]:
            lines = [f"no worker has {', '.join(absent)}:", *self.gaps(absent)]
            raise pytest.UsageError("\n".join(lines))

    def stranded(self) -> list[str]:
        """The rigs of the attempts that no worker was left to take."""
        if not (scheduler := self._scheduler):
            return []
        return sorted({scheduler.rig_at(index) for index in scheduler.pending})

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self, specs: Sequence[XSpec]) -> None:
        self._specs = specs

    @pytest.hookimpl(wrapper=True)
    def pytest_sessionstart(self) -> Generator[None, None, None]:
        try:
            return (yield)
        except (HostNotFound, EOFError, OSError) as error:
            if not (unreached := self._specs[len(self.starting) :]):
                raise
            raise pytest.UsageError(f"cannot reach {unreached[0]}: {error!r}") from error

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> LoadScheduling:
        self._scheduler = _Scheduler(config, log, self)
        self._survive_lost_machines(config.pluginmanager.get_plugin("dsession"))
        return self._scheduler

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: WorkerController) -> None:
        self.starting.add(node)

    @pytest.hookimpl(optionalhook=True, tryfirst=True)
    def pytest_xdist_node_collection_finished(self, node: WorkerController, ids: list[str]) -> None:
        self.starting.discard(node)
        # xdist keeps each worker's own copy of every id.
        ids[:] = map(sys.intern, ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: WorkerController, error: object) -> None:
        assert self._scheduler
        if self.is_remote and node in self.starting and self._scheduler.collection is None:
            cause = str(error).strip().rpartition("\n")[2]
            raise pytest.UsageError(
                f"{node.gateway.spec} did not start: {cause}\nIs hilbench installed for its Python?"
            )
        self.starting.discard(node)

    def _survive_lost_machines(self, session: Any) -> None:
        """xdist replaces a dead worker, and would end the session if its machine has gone too."""
        replace = session._clone_node

        def replace_if_possible(node: WorkerController) -> None:
            # One that died as it started would do so again, for ever.
            if self.is_remote and node not in self.offers:
                return
            try:
                replace(node)
            except Exception as error:  # execnet has a class for each kind of gateway
                session.report_line(f"going on without {node.gateway.spec}: {error!r}")

        session._clone_node = replace_if_possible


class _Scheduler(LoadScheduling):  # type: ignore[misc]
    """xdist's own, except that a worker gets only attempts whose rig it has."""

    def __init__(self, config: pytest.Config, log: Any, fleet: Fleet) -> None:
        super().__init__(config, log)
        self._fleet = fleet
        # Workers then take attempts in the order in which their replies arrive.
        self.maxschedchunk = 1

    @property
    def tests_finished(self) -> bool:
        is_settled = self.collection is not None and not self._fleet.starting
        nobody_is_left = is_settled and all(node.shutting_down for node in self.nodes)
        return nobody_is_left or bool(super().tests_finished)

    def rig_at(self, index: int) -> str:
        return rig_of(self.collection[index])

    def schedule(self) -> None:
        super().schedule()
        # xdist's first round assumes that each worker takes what it is offered.
        for node in self.nodes:
            self.check_schedule(node)

    def _send_tests(self, node: WorkerController, num: int) -> None:
        if node in self._fleet.starting or node.shutting_down:
            return
        fit = (index for index in self.pending if self._fleet.has_rig(node, self.rig_at(index)))
        if chosen := list(islice(fit, num)):
            # A worker that has just died is sent nothing, and its attempts stay pending.
            try:
                node.send_runtest_some(chosen)
            except OSError:
                return
            for index in chosen:
                self.pending.remove(index)
            self.node2pending[node].extend(chosen)
        # A worker runs an attempt only once it knows what comes after it.
        if len(chosen) < num:
            node.shutdown()
