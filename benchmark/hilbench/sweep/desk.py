"""The one place that calls models and writes the run. Workers take orders and bring verdicts."""

import errno
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict

from hilbench.errors import Halt, Undecided, Unsupported, UsageError
from hilbench.models.budget import Budget
from hilbench.models.call import Usage
from hilbench.results.answer import Answer
from hilbench.results.record import Attempt, Record
from hilbench.results.store import Store
from hilbench.sweep.answers import Answers
from hilbench.sweep.backlog import Backlog
from hilbench.sweep.manifest import describe
from hilbench.sweep.matrix import Matrix
from hilbench.sweep.settings import Settings
from hilbench.sweep.work import Order
from hilbench.text import without_keys
from hilbench.verdict import Verdict

_DISK_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EROFS, errno.EACCES)


class Desk:
    def __init__(self, settings: Settings, matrix: Matrix) -> None:
        self._settings = settings
        self._matrix = matrix
        self.folder = settings.run_dir
        self._store = Store(self.folder)
        try:
            self._manifest = describe(settings, matrix, self._store.earlier)
            spent = self._store.spent() if settings.max_cost is not None else 0.0
            self.budget = Budget(settings.max_cost, spent, self._discard)
            self.libraries = self._manifest.libraries
            self._answers = Answers(settings, matrix, self.folder, self.libraries, self.budget)
            self._store.write_manifest(self._manifest)
        except BaseException:
            self._store.close()
            raise
        self._is_writable = True
        self.discarded = self._store.discarded
        self.is_settled = self._store.is_settled
        self.transient = self._store.transient
        self._backlog: Backlog | None = None

    def start(self, attempts: Sequence[Attempt], versions: Mapping[str, str]) -> None:
        """Add these to the run's plan, and set the agents to work ahead of the judging."""
        self._manifest.plan = list(dict.fromkeys([*self._manifest.plan, *attempts]))
        self._manifest.versions |= versions
        with suppress(Halt), self._writing():
            self._store.write_manifest(self._manifest)
        slow = [a for a in attempts if not self._answers.is_instant(a) and not self.is_settled(a)]
        self._backlog = Backlog(slow, self._prepare, self._settings.llm.concurrency)

    def take(self, attempt: Attempt) -> Order:
        """Wait for the attempt's answer. Raises Halt if the run stopped before it had one."""
        try:
            if settled := self._store.settled(attempt):
                return Order(record=settled)
        except Halt as halt:
            raise self.budget.stop(halt) from None
        try:
            answer = self._answer(attempt)
        except Unsupported as error:
            return Order(record=self._conclude(attempt, Verdict.SKIP, str(error)))
        except Undecided as error:
            return Order(record=self._conclude(attempt, Verdict.ERROR, str(error), error.transient))
        except Halt:
            raise
        except Exception as error:  # an agent may be anyone's code
            reason = f"the agent failed: {type(error).__name__}: {error}"
            return Order(record=self._conclude(attempt, Verdict.ERROR, reason, transient=True))
        submission = answer.submission
        assert submission
        if submission.source is None:
            return Order(record=self._conclude(attempt, Verdict.CF, submission.lack))
        return Order(
            record=self._record(attempt, answer, Verdict.ERROR, "not judged yet"),
            source=submission.source,
            libraries=[*answer.libraries, *submission.libraries],
        )

    def deliver(self, record: Record, artifacts: Mapping[str, bytes]) -> None:
        try:
            self._store.add(record, artifacts)
        except OSError as error:
            raise self._cannot_write(error) from error

    def abandon(self, attempt: Attempt, reason: str) -> None:
        """Note that the harness itself failed on this attempt."""
        if not self.is_settled(attempt):
            with suppress(Halt):
                self._conclude(attempt, Verdict.ERROR, reason, transient=True)

    def close(self) -> None:
        """Let the calls in flight end, so that what is paid for is stored, unless Ctrl-C comes."""
        self.budget.stop(Halt("the sweep ended", failed=False))
        if self._backlog:
            with suppress(KeyboardInterrupt):
                self._backlog.join()
        self._store.close()

    def _prepare(self, attempt: Attempt) -> None:
        """The answer waits on disk, so that memory stays flat however far ahead the agents are."""
        if not self.budget.halt:
            with self._writing():
                self._answers.obtain(attempt)

    def _answer(self, attempt: Attempt) -> Answer:
        assert self._backlog
        self._backlog.wait_for(attempt)
        # What is paid for is still judged after a halt, if its verdict can be kept.
        halt = self.budget.halt
        if halt and not (self._is_writable and self._answers.is_free(attempt)):
            raise Halt(str(halt), failed=halt.failed)
        with self._writing():
            return self._answers.obtain(attempt)

    def _discard(self, usage: Usage) -> None:
        with self._writing():
            self._store.discard(usage)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # An agent's other faults, such as a missing file, are its attempt's alone.
            if error.errno not in _DISK_FAULTS:
                raise
            raise self._cannot_write(error) from error

    def _cannot_write(self, error: OSError) -> Halt:
        self._is_writable = False
        return self.budget.stop(Halt(f"cannot write the run: {error}"))

    def _conclude(
        self, attempt: Attempt, verdict: Verdict, reason: str, transient: bool = False
    ) -> Record:
        answer = None
        with suppress(UsageError):
            answer = Answer.read(self._answers.path(attempt))
        record = self._record(attempt, answer, verdict, without_keys(reason))
        record.transient = transient
        self.deliver(record, {})
        return record

    def _record(
        self, attempt: Attempt, answer: Answer | None, verdict: Verdict, reason: str
    ) -> Record:
        task, rig = self._matrix.tasks[attempt.task], self._matrix.rigs[attempt.rig]
        submission = answer.submission if answer else None
        kept = {"chosen_skills", "opinion", "details"}
        return Record(
            **asdict(attempt),
            **(submission.model_dump(include=kept) if submission else {}),
            task_version=task.version,
            level=task.level,
            platform=rig.platform.name,
            rig_kind=rig.kind,
            seed=self._settings.seed,
            verdict=verdict,
            reason=reason,
            calls=[call.usage for call in answer.calls] if answer else [],
            artifacts=str(attempt.folder),
        )
