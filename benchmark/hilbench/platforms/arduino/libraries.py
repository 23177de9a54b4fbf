"""The libraries on this machine, and which of them provides a header."""

import os
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from hilbench.c_source import INCLUDE_LINE
from hilbench.cache import cache_root, digest
from hilbench.errors import Undecided
from hilbench.platforms.arduino.pinned import PINNED
from hilbench.platforms.arduino.toolchain import SOURCE_SUFFIXES, properties, version_key

_HEADER_SUFFIXES = (".h", ".hpp", ".hh")


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    # Its `src` folder, or the library's own in the older flat layout.
    root: Path
    flat: bool
    depends: tuple[str, ...]
    for_avr: bool
    # Whether it is linked as an archive, so that files nobody calls are left out.
    archived: bool

    @property
    def requirement(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def folder(self) -> Path:
        return self.root if self.flat else self.root.parent

    @cached_property
    def headers(self) -> frozenset[str]:
        return frozenset(p.name for p in self.root.iterdir() if p.suffix in _HEADER_SUFFIXES)

    @cached_property
    def included_by_headers(self) -> frozenset[str]:
        texts = ((self.root / header).read_text("latin-1") for header in self.headers)
        return frozenset(name for text in texts for name in INCLUDE_LINE.findall(text))

    @cached_property
    def files(self) -> list[Path]:
        patterns = ("*", "utility/*") if self.flat else ("**/*",)
        return sorted(p for pattern in patterns for p in self.root.glob(pattern) if p.is_file())

    @property
    def sources(self) -> list[Path]:
        return [path for path in self.files if path.suffix in SOURCE_SUFFIXES]

    @cached_property
    def fingerprint(self) -> str:
        return digest(item for path in self.files for item in (str(path), path))


def sketchbook() -> Path:
    return Path(os.environ.get("ARDUINO_DIRECTORIES_USER") or Path.home() / "Arduino")


def downloads() -> Path:
    """Where libraries from the index are installed. The user's sketchbook is never written."""
    return cache_root() / "arduino-libraries"


def added() -> Path:
    """Where agents install libraries. No prompt lists these, and no other sketch sees them."""
    return cache_root() / "arduino-libraries-added"


def exact_copy(requirement: str) -> Library | None:
    """The library that `NAME@VERSION` names, wherever it is."""
    folders = (sketchbook() / "libraries", downloads(), added())
    copies = (library for folder in folders for library in libraries_in(folder))
    return next((library for library in copies if library.requirement == requirement), None)


def installed() -> dict[str, Library]:
    """By name. Among copies the pinned version wins, then the sketchbook's, then the newest."""
    own = libraries_in(sketchbook() / "libraries")

    def preference(library: Library) -> tuple[bool, bool, tuple[int, ...]]:
        is_pinned = library.name in PINNED and PINNED[library.name].version == library.version
        return is_pinned, library in own, version_key(library.version)

    ranked = sorted([*own, *libraries_in(downloads())], key=preference)
    return {library.name: library for library in ranked}


def lacks_pinned(source: str) -> bool:
    """Whether this source includes a pinned library that is not installed."""
    included = set(INCLUDE_LINE.findall(source))
    used = {name for name, pinned in PINNED.items() if included & {*pinned.headers.split()}}
    return bool(used and used - installed().keys())


def libraries_in(folder: Path) -> tuple[Library, ...]:
    return _scan(folder.resolve(), folder.stat().st_mtime_ns) if folder.is_dir() else ()


@cache
def _scan(folder: Path, _changed: int) -> tuple[Library, ...]:
    folders = sorted(p for p in folder.iterdir() if p.is_dir() and not p.name.startswith("."))
    return tuple(_read(path.resolve()) for path in folders)


def _read(folder: Path) -> Library:
    manifest = folder / "library.properties"
    fields = properties(manifest) if manifest.is_file() else {}
    flat = not (fields and (folder / "src").is_dir())
    depends = (entry.partition("(")[0].strip() for entry in fields.get("depends", "").split(","))
    architectures = {word.strip() for word in fields.get("architectures", "*").split(",")}
    return Library(
        name=fields.get("name") or folder.name,
        version=fields.get("version", ""),
        root=folder if flat else (folder / "src").resolve(),
        flat=flat,
        depends=tuple(filter(None, depends)),
        for_avr=bool(architectures & {"*", "avr"}),
        archived=fields.get("dot_a_linkage") == "true",
    )


def available(listed: Iterable[str]) -> dict[str, Library]:
    """The installed libraries, and those listed as `NAME@VERSION` in place of any with their
    name or headers. Raises Undecided if one of the latter is missing."""
    exact = {}
    for requirement in (entry for entry in listed if "@" in entry):
        if (library := exact_copy(requirement)) is None:
            raise Undecided(
                f"the firmware needs the library {requirement}, which is not installed: "
                f"arduino-cli lib install {shlex.quote(requirement)}"
            )
        exact[library.name] = library
    taken = {header for library in exact.values() for header in library.headers}
    return {n: lib for n, lib in installed().items() if not (taken and taken & lib.headers)} | exact


def with_support(names: Iterable[str], present: Mapping[str, Library]) -> list[Library]:
    """These libraries and all that their code may include: dependencies, and the pinned ones,
    since not every library declares what it needs."""
    found: dict[str, Library] = {}
    pending = list(names)
    pending += list(PINNED) if pending else []
    for name in pending:
        if name in present and name not in found:
            found[name] = present[name]
            pending += present[name].depends
    return list(found.values())


def provider(header: str, libraries: Iterable[Library]) -> Library | None:
    """The library to take a header from: one for this chip first, then the nearest in name."""
    stem = Path(header).stem.lower()

    def fit(library: Library) -> tuple[bool, ...]:
        name = library.name.lower().replace(" ", "_")
        return library.for_avr, name == stem, name.startswith(stem), stem in name

    return max((lib for lib in libraries if header in lib.headers), key=fit, default=None)
