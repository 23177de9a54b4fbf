"""Read a run's folder: run.json, attempts.jsonl and each attempt's artifacts."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from hilbench.errors import UsageError
from hilbench.files import read_text
from hilbench.results.record import FORMAT, Attempt, Record

MANIFEST_FILE = "run.json"
RECORDS_FILE = "attempts.jsonl"


class TaskFacts(BaseModel):
    level: int
    version: int


class RigFacts(BaseModel):
    platform: str
    kind: str


class _Format(BaseModel):
    format: int


class Manifest(BaseModel):
    format: int = FORMAT
    started: str
    config: dict[str, Any]
    versions: dict[str, str]
    # Of what decides prompts and verdicts, by names such as `task blink_led_1hz`.
    hashes: dict[str, str]
    tasks: dict[str, TaskFacts]
    rigs: dict[str, RigFacts]
    # Those that prompts list, by platform.
    libraries: dict[str, list[str]] = Field(default_factory=dict)
    # Every attempt that was asked for, so that those never made stay visible.
    plan: list[Attempt] = Field(default_factory=list)


@dataclass(frozen=True)
class Run:
    folder: Path

    @cached_property
    def manifest(self) -> Manifest:
        path = self.folder / MANIFEST_FILE
        if not path.exists():
            raise UsageError(f"{self.folder} is not a run: {self._why_no_run()}")
        try:
            text = read_text(path)
            if _Format.model_validate_json(text).format > FORMAT:
                raise UsageError(f"{path} was written by a later hilbench. Upgrade to read it.")
            return Manifest.model_validate_json(text)
        except ValidationError as error:
            raise UsageError(f"{path} is damaged: {error}") from error

    def _why_no_run(self) -> str:
        if not self.folder.is_dir():
            return "it is a file" if self.folder.exists() else "there is no such folder"
        if inside := sorted(self.folder.glob(f"*/{MANIFEST_FILE}")):
            return f"name one of those in it, such as {inside[-1].parent}"
        return f"it has no {MANIFEST_FILE}"

    def records(self) -> dict[Attempt, Record]:
        """The last word on each attempt."""
        return {record.key: record for _, record in self.lines()}

    def lines(self) -> Iterator[tuple[int, Record]]:
        """Each record in turn, after its offset in the file. A retried attempt comes again.

        A last line that a crash cut short is left out.
        """
        path, offset = self.folder / RECORDS_FILE, 0
        if not path.exists():
            return
        with path.open("rb") as file:
            for number, line in enumerate(file, 1):
                try:
                    yield offset, Record.model_validate_json(line)
                except ValidationError as error:
                    if line.strip() and line.endswith(b"\n"):
                        fault = error.errors()[0]["msg"]
                        raise UsageError(f"{path}, line {number}: not a record: {fault}") from error
                offset += len(line)
