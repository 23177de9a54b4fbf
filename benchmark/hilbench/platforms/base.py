"""What a platform offers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from hilbench.findings import Finding
from hilbench.parts import Part
from hilbench.wiring import Board, Wiring


@dataclass(frozen=True)
class Project:
    """A folder that the framework's own tools can build and flash as it is."""

    folder: Path
    source: Path
    wiring: Wiring
    # Those that the prompt listed, beyond the framework's own.
    libraries: tuple[str, ...] = ()


@dataclass(frozen=True)
class Image:
    # An ELF file: for the chip, or for the host runtime of an API-level simulator.
    path: Path
    # The compiler that decided that this is not CF, with its version.
    compiler: str
    log: str
    # What it was built from, for a rig that needs to know more than the image tells.
    project: Project | None = None


class Platform(Protocol):
    name: str
    # Names the folder of reference drivers: arduino, espidf or zephyr.
    framework: str
    # Of the one source file that an agent writes.
    suffix: str
    # Tells a whole program from an excerpt of one, in code without its comments and literals.
    entry_point: re.Pattern[str]
    board: Board

    def facts(self, wiring: Wiring, libraries: Sequence[str]) -> str:
        """For the prompt: board, SDK version, console, libraries and configuration. No advice."""

    def connection(self, wiring: Wiring, part: Part) -> str:
        """For the prompt: how firmware reaches this part, such as "RS on pin 12, E on pin 11"."""

    def pin_token(self, wiring: Wiring, signal: str) -> str:
        """How reference firmware names this signal's pin in C."""

    def pinned_libraries(self) -> tuple[str, ...]:
        """The libraries that a bench is meant to have, beyond the framework's own."""
        return ()

    def offer_libraries(self) -> tuple[str, ...]:
        """Install what can be had of the pinned libraries, and name those that are there."""
        return ()

    def scaffold(
        self, source: str, wiring: Wiring, libraries: Sequence[str], folder: Path
    ) -> Project: ...

    def build(self, project: Project, folder: Path, *, simulated: bool) -> Image:
        """Build in the scratch `folder`, for the simulator or for flashing.

        Raises CompileFailure for CF, and Undecided for anything that is not the firmware's fault.
        """

    def probe(self, *, simulated: bool) -> list[Finding]: ...
