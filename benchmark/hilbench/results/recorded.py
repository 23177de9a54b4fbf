"""Recorded replies: results/recorded/PLATFORM/SKILLS/AGENT/TASK-ATTEMPT.json."""

import sys
from pathlib import Path
from typing import NamedTuple

from hilbench import paths


class Recording(NamedTuple):
    platform: str
    skills: str
    agent: str
    task: str
    attempt: int

    @property
    def path(self) -> Path:
        """Inside a `results` folder."""
        name = f"{self.task}-{self.attempt}.json"
        return Path("recorded", self.platform, self.skills, self.agent, name)


def recordings(platform: str = "*") -> dict[Recording, Path]:
    found = {}
    pattern = f"recorded/{platform}/*/*/*-[0-9]*.json"
    for inside, path in paths.find("results", pattern).items():
        _, board, skills, agent, _ = inside.parts
        task, _, attempt = inside.stem.rpartition("-")
        if attempt.isdecimal():
            found[Recording(board, skills, agent, sys.intern(task), int(attempt))] = path
    return found
