"""One pytest item for each attempt, under a collector for each rig.

A whole item takes kilobytes, and every worker collects every attempt. So pytest selects and orders
small placeholders, and the item itself is made when its turn comes.
"""

from collections.abc import Iterator, MutableMapping, Sequence
from functools import lru_cache
from typing import Any

import pytest

from hilbench.results.record import Attempt, Record
from hilbench.verdict import Verdict

ATTEMPT = pytest.StashKey[Attempt]()
EXPLANATION = pytest.StashKey[str]()


def behaves_as_asked(hilbench_record: Record, request: pytest.FixtureRequest) -> None:
    if hilbench_record.verdict is not Verdict.BC:
        pytest.fail(request.node.stash[EXPLANATION], pytrace=False)


class AttemptItem(pytest.Function):
    def reportinfo(self) -> tuple[str, int, str]:
        # pytest cannot report a skip without a line number.
        return self.stash[ATTEMPT].rig, 0, self.name


class RigCollector(pytest.Collector):
    attempts: Sequence[Attempt]

    def collect(self) -> Iterator["Placeholder"]:
        return (Placeholder.from_parent(self, attempt=attempt) for attempt in self.attempts)


class Placeholder(pytest.Item):
    """What a plugin asks of it, or does to it, goes to the attempt's item."""

    __slots__ = ("attempt", "kept")
    attempt: Attempt
    # The item, once a plugin may have changed it, as with a mark.
    kept: AttemptItem | None
    __hash__ = object.__hash__

    def __init__(self, parent: RigCollector, attempt: Attempt) -> None:
        shared = {name: getattr(parent, name) for name in ("config", "session", "path")}
        for name, value in {**shared, "parent": parent, "attempt": attempt, "kept": None}.items():
            object.__setattr__(self, name, value)

    def item(self, *, keep: bool = False) -> AttemptItem:
        if not (item := self.kept):
            name = self.attempt.name
            item = AttemptItem.from_parent(self.parent, name=name, callobj=behaves_as_asked)
            item.stash[ATTEMPT] = self.attempt
        if keep:
            object.__setattr__(self, "kept", item)
        return item

    def __getattr__(self, name: str) -> Any:
        # pytest asks every item for its parameters four times, and ours have none.
        if name == "callspec" and not self.kept:
            raise AttributeError(name)
        value = getattr(self.item(), name)
        can_change = isinstance(value, list | set | MutableMapping | pytest.Stash)
        return getattr(self.item(keep=True), name) if can_change else value

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self.item(keep=True), name, value)

    def reportinfo(self) -> tuple[str, int, str]:
        return self.item().reportinfo()

    def runtest(self) -> None:
        self.item().runtest()


class Turns:
    """The session's items while they run, in place of its list of placeholders."""

    def __init__(self, placeholders: Sequence[Placeholder]) -> None:
        self._count = len(placeholders)
        # The one that runs is asked for several times, and so is the next.
        self._item_at = lru_cache(maxsize=4)(lambda place: placeholders[place].item())

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, place: int | slice) -> AttemptItem | list[AttemptItem]:
        places = range(len(self))[place]
        return self._item_at(places) if isinstance(places, int) else [*map(self._item_at, places)]
