"""What the record keeps of a sketch's use of libraries."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hilbench.agents.embedgenius.accuracy import library_calls
from hilbench.c_source import INCLUDE_LINE
from hilbench.errors import Undecided
from hilbench.platforms.arduino.libraries import (
    Library,
    available,
    libraries_in,
    provider,
)
from hilbench.platforms.arduino.toolchain import find_toolchain


def used_libraries(source: str, libraries: Sequence[Library]) -> list[Library]:
    """Those that the source includes, and those that they declare or include in turn."""
    providers = (provider(header, libraries) for header in INCLUDE_LINE.findall(source))
    used = list(dict.fromkeys(filter(None, providers)))
    for library in used:
        needed = [other for other in libraries if other.name in library.depends]
        for header in sorted(library.included_by_headers - library.headers):
            needed += filter(None, [provider(header, libraries)])
        used += [other for other in dict.fromkeys(needed) if other not in used]
    return used


def listed_libraries(listed: Sequence[str]) -> list[Library]:
    names = {entry.partition("@")[0] for entry in listed}
    return [library for name, library in available(listed).items() if name in names]


def checked_calls(source: str, libraries: Sequence[Library]) -> list[bool]:
    """Calls into these libraries and the core's own, such as Wire."""
    inherited: list[Path] = []
    with suppress(Undecided):
        core = find_toolchain().core
        libraries = [*libraries, *libraries_in(core / "libraries")]
        inherited = sorted(core.glob("cores/arduino/*.h"))
    used = used_libraries(source, libraries)
    headers = [path for library in used for path in library.files if path.suffix in (".h", ".hpp")]
    return library_calls(source, headers, inherited) if headers else []


def share(calls: Sequence[bool]) -> float | None:
    return sum(calls) / len(calls) if calls else None
