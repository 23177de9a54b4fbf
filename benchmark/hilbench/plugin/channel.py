"""The desk as an xdist worker reaches it. Everything crosses the channel: no disk is shared."""

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import astuple
from itertools import groupby
from typing import Any, Protocol

from execnet import Channel

from hilbench.errors import Halt
from hilbench.results.record import Attempt, Record
from hilbench.sweep.offer import Offer
from hilbench.sweep.work import Order


class Counter(Protocol):
    """What a worker may ask of the desk."""

    def take(self, attempt: Attempt) -> Order: ...

    def deliver(self, record: Record, artifacts: Mapping[str, bytes]) -> None: ...


def pack(attempts: Iterable[Attempt]) -> list[Any]:
    """For a worker, which keeps what it is sent: the attempts of a cell share their names."""
    cells = groupby(attempts, lambda a: (a.rig, a.task, a.skills, a.agent, a.model))
    return [(cell, [attempt.attempt for attempt in attempts]) for cell, attempts in cells]


def unpack(cells: list[Any]) -> list[Attempt]:
    return [Attempt(*(*cell, number)) for cell, numbers in cells for number in numbers]


class RemoteDesk:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    def take(self, attempt: Attempt) -> Order:
        return Order.model_validate_json(self._ask("take", astuple(attempt)))

    def deliver(self, record: Record, artifacts: Mapping[str, bytes]) -> None:
        self._ask("deliver", (record.model_dump_json(), dict(artifacts)))

    def offer(self, offer: Offer) -> None:
        self._ask("offer", (offer.model_dump_json(),))

    def _ask(self, verb: str, arguments: tuple[Any, ...]) -> str:
        self._channel.send((verb, arguments))
        halted, text = self._channel.receive()
        if halted:
            raise Halt(text)
        return str(text)


def serve(desk: Counter, channel: Channel, on_offer: Callable[[Offer], None]) -> None:
    """Answer one worker, in the background, until it goes."""

    def answer(verb: str, arguments: tuple[Any, ...]) -> str:
        if verb == "take":
            return desk.take(Attempt(*arguments)).model_dump_json()
        if verb == "offer":
            on_offer(Offer.model_validate_json(arguments[0]))
        else:
            desk.deliver(Record.model_validate_json(arguments[0]), arguments[1])
        return ""

    def converse() -> None:
        with closing(channel), suppress(EOFError, OSError):
            for request in channel:
                try:
                    channel.send((False, answer(*request)))
                except Halt as halt:
                    channel.send((True, str(halt)))

    threading.Thread(target=converse, daemon=True).start()
