"""Threads that work through a list of attempts in order, for others to wait on one by one."""

import threading
from collections import deque
from collections.abc import Callable, Sequence

from hilbench.results.record import Attempt


class Backlog:
    """A pool's futures would take a lock and a kilobyte for each attempt of the night."""

    def __init__(
        self, attempts: Sequence[Attempt], work: Callable[[Attempt], None], at_once: int
    ) -> None:
        self._work = work
        self._waiting = deque(attempts)
        self._unfinished = set(attempts)
        self._faults: dict[Attempt, BaseException] = {}
        self._progress = threading.Condition()
        count = min(at_once, len(attempts))
        self._threads = [threading.Thread(target=self._drain, daemon=True) for _ in range(count)]
        for thread in self._threads:
            thread.start()

    def wait_for(self, attempt: Attempt) -> None:
        """Raises what its work raised, if it had any."""
        with self._progress:
            self._progress.wait_for(lambda: attempt not in self._unfinished)
        if fault := self._faults.get(attempt):
            raise fault

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def _drain(self) -> None:
        while attempt := self._next():
            try:
                self._work(attempt)
            except BaseException as fault:
                # Its frames would hold on to the prompt and the replies.
                self._faults[attempt] = fault.with_traceback(None)
            with self._progress:
                self._unfinished.discard(attempt)
                self._progress.notify_all()

    def _next(self) -> Attempt | None:
        with self._progress:
            return self._waiting.popleft() if self._waiting else None
