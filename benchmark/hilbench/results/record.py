"""An attempt, and its line in attempts.jsonl."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import AfterValidator, BaseModel, Field

from hilbench.models.call import Usage
from hilbench.text import printable
from hilbench.verdict import Verdict

FORMAT = 1
# What stands for the model when recorded replies are replayed, and when an agent needs none.
RECORDED = "recorded"
NO_MODEL = "none"


@dataclass(frozen=True, slots=True)
class Attempt:
    rig: str
    task: str
    skills: str
    agent: str
    model: str
    # Counted from 1.
    attempt: int

    @property
    def name(self) -> str:
        return f"{self.task}-{self.skills}-{self.agent}-{self.model}-{self.attempt}"

    @property
    def id(self) -> str:
        return f"{self.rig}::{self.name}"

    @property
    def folder(self) -> Path:
        """Where its artifacts are, inside the run's folder."""
        parts = (self.skills, self.agent, self.model, str(self.attempt))
        return Path("attempts", self.rig, self.task, "+".join(quote(p, safe="") for p in parts))


class Record(BaseModel):
    format: int = FORMAT
    task: str
    task_version: int
    level: int
    platform: str
    rig: str
    rig_kind: str
    skills: str
    agent: str
    model: str
    attempt: int
    seed: int
    verdict: Verdict
    reason: Annotated[str, AfterValidator(printable)]
    # For BF, the name of the first measurement that failed.
    measurement: str = ""
    # For ERROR, whether a tool, rig or provider failed, so that resuming tries again.
    transient: bool = False
    compiler: str = ""
    chosen_skills: list[str] = Field(default_factory=list)
    calls: list[Usage] = Field(default_factory=list)
    opinion: bool | None = None
    details: dict[str, Any] = Field(default_factory=dict)
    # Wall-clock time to build, run and check.
    seconds: float = 0.0
    artifacts: str

    @property
    def key(self) -> Attempt:
        return Attempt(self.rig, self.task, self.skills, self.agent, self.model, self.attempt)
