"""A face and the C library, compiled once into an object that firmware links against."""

import re
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hilbench.c_source import code_only
from hilbench.cache import built
from hilbench.errors import Undecided
from hilbench.findings import Finding
from hilbench.platforms.hosted import toolchain
from hilbench.platforms.hosted.core import core
from hilbench.platforms.hosted.face import Face
from hilbench.platforms.hosted.toolchain import RUNTIME

IDENTIFIER = re.compile(r"[A-Za-z_]\w*", re.ASCII)
TAG = re.compile(r"\b(?:struct|union|enum)\s+(\w+)")
_FIRMWARE = "fw."
_SECTION_BOUNDS = ("__start_", "__stop_")


@dataclass(frozen=True)
class Library:
    folder: Path
    # What firmware may link.
    public: frozenset[str]

    @property
    def objects(self) -> list[Path]:
        return list(self.folder.glob("library.o"))


def names_in(files: Iterable[Path]) -> frozenset[str]:
    texts = (code_only(file.read_text(errors="replace")) for file in files)
    return frozenset(name for text in texts for name in IDENTIFIER.findall(text))


def headers(folders: Iterable[Path]) -> list[Path]:
    return [header for folder in folders for header in sorted(folder.rglob("*.h"))]


@cache
def libc_functions() -> frozenset[str]:
    """Those that newlib's headers declare."""
    files = [*toolchain.NEWLIB.glob("*.h"), *toolchain.NEWLIB.glob("sys/*.h")]
    text = code_only("".join(file.read_text(errors="replace") for file in files))
    return frozenset(re.findall(r"^[\w \t*]*?[ \t*](\w+)\s*\((?!\*)", text, re.M))


@cache
def face_library(face: Face) -> Library:
    libc = sorted((RUNTIME / "libc").glob("*.c"))

    def build(folder: Path) -> None:
        _compile(face, face.sources, "face.o", folder)
        _compile(face, libc, "libc.o", folder, flags=["-fno-builtin"])
        # Where both define a name, the first wins.
        toolchain.run([*_COMBINE, "-z", "muldefs", "face.o", "libc.o", "-o", "library.o"], folder)
        declared = names_in(headers(face.include)) | libc_functions()
        public = {n for n in _defined("face.o", folder) if n in declared or n.startswith("__")}
        public |= {*_defined("libc.o", folder), *core().addresses}
        public = {name for name in public if not name.startswith("rt_")} - face.libc_lacks
        _seal(folder, public)
        # Firmware gets this header of the runtime's, and not the one beside it.
        (folder / "include").mkdir()
        shutil.copy(RUNTIME / "include" / "__rt_types.h", folder / "include")

    folders = [*face.include, *_source_folders(face)]
    settings = [*toolchain.target_flags(face), *face.source_flags, *sorted(face.libc_lacks)]
    inputs: list[str | Path] = [core().prefix, Path(__file__), *settings, *face.sources, *libc]
    inputs += [item for header in headers(folders) for item in (str(header), header)]
    return _open(built(f"hosted-{face.name}", inputs, build))


def probe(face: Callable[[], Face]) -> list[Finding]:
    """Build the runtime now, so that a fault in it shows before any model is paid."""
    findings = toolchain.probe()
    if all(finding.ok for finding in findings):
        try:
            face_library(face())
        except Undecided as error:
            findings.append(Finding("simulator", False, str(error), toolchain.INSTALL))
    return findings


def generated_library(face: Face, files: Mapping[str, str]) -> Library:
    """The files that a platform writes for one wiring."""

    def build(folder: Path) -> None:
        include = folder / "include"
        for name, text in files.items():
            (include / name).parent.mkdir(parents=True, exist_ok=True)
            (include / name).write_text(text)
        if sources := [include / name for name in files if name.endswith(".c")]:
            _compile(face, sources, "library.o", folder, generated=[include])
            _seal(folder, _defined("library.o", folder))
        else:
            (folder / "public").touch()

    inputs = [face_library(face).folder.name, *(part for file in files.items() for part in file)]
    return _open(built(f"hosted-{face.name}-wiring", inputs, build))


_COMBINE = ("ld", "-m", "elf_i386", "-r")


def _open(folder: Path) -> Library:
    return Library(folder, frozenset((folder / "public").read_text().split()))


def _source_folders(face: Face) -> list[Path]:
    return sorted({source.parent for source in face.sources})


def _compile(
    face: Face,
    sources: Sequence[Path],
    output: str,
    folder: Path,
    *,
    flags: Sequence[str] = (),
    generated: Sequence[Path] = (),
) -> None:
    private = [RUNTIME / "include", *_source_folders(face)]
    argv: list[str | Path] = ["gcc", *toolchain.target_flags(face, generated), f"-I{private[0]}"]
    argv += [f"-iquote{path}" for path in private]
    argv += ["-std=gnu17", "-O2", "-Wall", *face.source_flags, *flags, "-nostdlib", "-r", *sources]
    log = toolchain.run([*argv, "-o", output], folder, [RUNTIME, *face.include, *private])
    (folder / f"{output}.log").write_text(log)


def _symbols(name: str, folder: Path, *options: str) -> list[str]:
    listing = toolchain.run(["nm", "-Pg", *options, name], folder)
    return [line.split()[0] for line in listing.splitlines() if "no symbols" not in line]


def _defined(name: str, folder: Path) -> list[str]:
    return _symbols(name, folder, "--defined-only")


def _seal(folder: Path, public: Iterable[str]) -> None:
    """Move the object's names out of the firmware's way, apart from those that it asks of it."""
    renames = {
        name: name.removeprefix(_FIRMWARE) if name.startswith(_FIRMWARE) else core().prefix + name
        for name in _symbols("library.o", folder)
        if not name.startswith(_SECTION_BOUNDS)
    }
    (folder / "renames").write_text("".join(f"{old} {new}\n" for old, new in renames.items()))
    toolchain.run(["objcopy", "--strip-unneeded", "--redefine-syms=renames", "library.o"], folder)
    (folder / "public").write_text("\n".join(sorted(public)))
