"""Write a run's folder, so that no crash loses or doubles an attempt."""

import errno
import threading
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from hilbench.errors import Halt, UsageError
from hilbench.files import write_whole
from hilbench.models.call import Usage
from hilbench.results.answer import ANSWER_FILE, Answer
from hilbench.results.artifacts import write_artifacts
from hilbench.results.record import Attempt, Record
from hilbench.results.run import MANIFEST_FILE, RECORDS_FILE, Manifest, Run

_LOCK_FILE = ".lock"
# The usage of replies that were paid for, but cut off or filtered.
DISCARDED_FILE = "discarded.jsonl"


class Store:
    """The one writer of a run."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._appending = threading.Lock()
        self._lock = FileLock(folder / _LOCK_FILE, thread_local=False)
        is_run = (folder / MANIFEST_FILE).exists()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not is_run and any(not path.name.startswith(".") for path in folder.iterdir()):
                raise UsageError(
                    f"run_dir: {folder} holds other files. Name a new folder or a run."
                )
            self._lock.acquire(blocking=False)
        except Timeout:
            raise UsageError(f"run_dir: another sweep is writing to {folder}") from None
        except OSError as error:
            raise UsageError(f"run_dir: {folder}: {error.strerror}") from error
        self.earlier = Run(folder).manifest if is_run else None
        # Records stay on disk. This is where each attempt's last one starts.
        self._offsets: dict[Attempt, int] = {}
        # The attempts whose last record makes them worth another try.
        self.transient: set[Attempt] = set()
        for offset, record in Run(folder).lines():
            self._note(record, offset)
        self._compact()

    def write_manifest(self, manifest: Manifest) -> None:
        write_whole(self.folder / MANIFEST_FILE, manifest.model_dump_json(indent=1) + "\n")

    def is_settled(self, attempt: Attempt) -> bool:
        return attempt in self._offsets and attempt not in self.transient

    def settled(self, attempt: Attempt) -> Record | None:
        """The attempt's record, unless it has none or is worth another try."""
        if not self.is_settled(attempt):
            return None
        with self._appending:
            return self._read(attempt)

    def add(self, record: Record, artifacts: Mapping[str, bytes]) -> None:
        """The line goes last, so that an attempt that has one has its artifacts too."""
        folder, line = self.folder / record.artifacts, record.model_dump_json()
        with self._appending:
            if not self._lock.is_locked:
                raise Halt("the sweep ended", failed=False)
            if not self.is_settled(record.key):
                write_artifacts(folder, artifacts)
                self._note(record, self._append(RECORDS_FILE, line))

    def discard(self, usage: Usage) -> None:
        with self._appending:
            self._append(DISCARDED_FILE, usage.model_dump_json())

    def spent(self) -> float:
        """US dollars, for every reply that the run has had."""
        answers = map(Answer.read, self.folder.glob(f"attempts/*/*/*/{ANSWER_FILE}"))
        kept = sum(call.usage.cost or 0 for answer in answers for call in answer.calls)
        return kept + sum(usage.cost or 0 for usage in self.discarded())

    def discarded(self) -> list[Usage]:
        path = self.folder / DISCARDED_FILE
        usages = []
        for line in path.read_bytes().splitlines() if path.exists() else []:
            with suppress(ValueError):
                usages.append(Usage.model_validate_json(line))
        return usages

    def close(self) -> None:
        with self._appending:
            # Readers take the last line of each attempt, so a full disk may leave the others in.
            with suppress(OSError, Halt):
                self._compact()
            self._lock.release()

    def _append(self, name: str, line: str) -> int:
        """Returns the line's offset."""
        with (self.folder / name).open("ab", buffering=0) as file:
            size, data = file.tell(), f"{line}\n".encode()
            # A full disk takes part of a line, which would spoil the next one.
            if file.write(data) != len(data):
                file.truncate(size)
                raise OSError(errno.ENOSPC, "No space left on device", file.name)
        return size

    def _note(self, record: Record, offset: int) -> None:
        self._offsets[record.key] = offset
        (self.transient.add if record.transient else self.transient.discard)(record.key)

    def _read(self, attempt: Attempt) -> Record:
        path = self.folder / RECORDS_FILE
        with suppress(FileNotFoundError, ValidationError), path.open("rb") as file:
            file.seek(self._offsets[attempt])
            if (record := Record.model_validate_json(file.readline())).key == attempt:
                return record
        raise Halt(f"something else changed {path} during the sweep")

    def _compact(self) -> None:
        """Drop a torn last line, and the lines that a retry replaced."""
        path = self.folder / RECORDS_FILE
        if not path.exists():
            return
        with path.open("rb") as file:
            is_whole = Counter(line.endswith(b"\n") for line in file)
        if is_whole[False] or is_whole[True] != len(self._offsets):
            write_whole(path, (f"{self._read(a).model_dump_json()}\n" for a in self._offsets))
            for offset, record in Run(self.folder).lines():
                self._note(record, offset)
