"""Build a sketch into an image, or say why it does not build."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from elftools.elf.elffile import ELFFile

from hilbench.c_source import INCLUDE_LINE
from hilbench.errors import CompileFailure, Undecided
from hilbench.platforms.arduino import objects, sketch
from hilbench.platforms.arduino.chip import Chip
from hilbench.platforms.arduino.diagnostics import first_error, missing_header
from hilbench.platforms.arduino.libraries import Library
from hilbench.platforms.arduino.newer_syntax import (
    has_constant_register_address,
    without_newer_syntax,
)
from hilbench.platforms.arduino.shelf import Shelf
from hilbench.platforms.arduino.toolchain import NEWER_MEND, Toolchain, find_toolchain
from hilbench.platforms.base import Image, Project
from hilbench.sandbox import MIB, Run, Sandbox

_ELF = "sketch.elf"
# More than the simulator's core can add to or save from an image.
_FLASH_MARGIN = 1024
_RAM_MARGIN = 32


def build(chip: Chip, project: Project, folder: Path, *, simulated: bool) -> Image:
    tools = find_toolchain()
    source = project.source.read_text("utf-8-sig", errors="replace")
    folder = folder.resolve()
    shelf = Shelf(tools, chip, project.libraries)
    core = objects.core_folder(tools, chip)
    sandbox = Sandbox(
        read=[*tools.folders, objects.objects_folder(), *shelf.folders],
        write=[folder],
        cwd=folder,
        cpu_seconds=10,
        memory=512 * MIB,
        file_size=16 * MIB,
    )
    with sandbox.session() as run:
        job = _Build(tools, chip, shelf, core, folder, run)
        try:
            log = job.image(source, simulated=simulated)
        except CompileFailure as failure:
            if tools.older_than_arduinos:
                job.look_past_newer_syntax(source, failure)
            raise
    return Image(folder / _ELF, tools.title, log)


class _Build:
    def __init__(
        self, tools: Toolchain, chip: Chip, shelf: Shelf, core: Path, folder: Path, run: Run
    ) -> None:
        self.tools = tools
        self.chip = chip
        self.shelf = shelf
        self.core = core
        self.folder = folder
        self.run = run

    def image(self, source: str, *, simulated: bool) -> str:
        """Make the image, and give the build's log."""
        own_lines, included = self._preprocess(source)
        (self.folder / "own.ii").write_text(own_lines, "latin-1")
        tags = self._tool([self.tools.ctags, *sketch.CTAGS_OPTIONS, "own.ii"])
        (self.folder / "sketch.cpp").write_text(sketch.with_prototypes(source, tags), "utf-8")
        linked = self.shelf.compiled(included)
        self._step([*self._compiler(list(linked)), "-c", "sketch.cpp", "-o", "sketch.o"])
        flash, ram = self._link([path for paths in linked.values() for path in paths], simulated)
        if self.tools.older_than_arduinos and has_constant_register_address(own_lines):
            raise Undecided(
                f"{self.tools.title} takes a register's address as constexpr, which Arduino's "
                f"avr-gcc 7.3 may reject: {NEWER_MEND}",
                transient=False,
            )
        if not simulated:
            self._tool([self.tools.tool("objcopy"), "-Oihex", "-R.eeprom", _ELF, "sketch.hex"])
        used = "".join(f"library {library.name} {library.version}\n" for library in linked)
        return (
            f"{self.tools.title}, Arduino AVR core {self.tools.core_version}\n{used}"
            f"flash {flash} of {self.chip.flash_bytes} bytes, "
            f"static RAM {ram} of {self.chip.ram_bytes} bytes\n"
        )

    def look_past_newer_syntax(self, source: str, failure: CompileFailure) -> None:
        """If the sketch has syntax that needs gcc 7.3, raise its first other error or Undecided."""
        if (rewritten := without_newer_syntax(source)) is None or not failure.log:
            return
        try:
            self.image(rewritten.source, simulated=False)
        except CompileFailure as other:
            if not other.log or not rewritten.explains(first_error(other.log), other.log):
                raise
        construct, line = next(iter(rewritten.constructs.items()))
        raise Undecided(
            f"{sketch.NAME}:{line}: {construct} needs Arduino's avr-gcc 7.3, and this machine has "
            f"{self.tools.title}: {NEWER_MEND}",
            transient=False,
            log=failure.log,
        )

    def _preprocess(self, source: str) -> tuple[str, list[Library]]:
        """The sketch's own lines after preprocessing, and the libraries that it includes."""
        (self.folder / "sketch.cpp").write_text(sketch.as_cpp(source), "utf-8")
        # Like Arduino, add a library for each header that is not found. Guessing saves rounds.
        on_path = (
            [] if "__has_include" in source else self.shelf.guess(INCLUDE_LINE.findall(source))
        )
        while True:
            done = self.run([*self._compiler(on_path), "-E", "-dI", "sketch.cpp", "-o", "all.ii"])
            if not done.status:
                break
            missing = missing_header(done.output)
            library = self.shelf.find(missing[1], wanted_by=missing[0]) if missing else None
            if library is None or library in on_path:
                raise self._failure(done.output)
            on_path.append(library)
        preprocessed = (self.folder / "all.ii").read_text("latin-1")
        own_lines = sketch.own_lines(preprocessed)
        if header := self.shelf.unlisted(INCLUDE_LINE.findall(own_lines), on_path):
            reason = f"{sketch.NAME}: {header} is from a library that the prompt did not list"
            raise CompileFailure(reason, compiler=self.tools.title)
        files = sketch.included_files(preprocessed)
        return own_lines, [u for u in on_path if any(f.startswith(f"{u.root}/") for f in files)]

    def _link(self, libraries: Sequence[Path], simulated: bool) -> tuple[int, int]:
        """Whether an image links and fits is decided by Arduino's exact core if in any doubt."""
        line = [*self.tools.linker(self.chip), "-o", _ELF, "sketch.o", *map(str, libraries)]
        chip = self.chip
        if simulated:
            # A tool that fails is Undecided here too: the exact image would hide delay() from us.
            with suppress(CompileFailure):
                self._step([*line, self.core / objects.SIMULATED_CORE, "-lm"])
                flash, ram = _sizes(self.folder / _ELF)
                if flash + _FLASH_MARGIN < chip.flash_bytes and ram + _RAM_MARGIN < chip.ram_bytes:
                    return flash, ram
        self._step([*line, self.core / objects.EXACT_CORE, "-lm"])
        flash, ram = _sizes(self.folder / _ELF)
        for memory, size, limit in ("flash", flash, chip.flash_bytes), ("RAM", ram, chip.ram_bytes):
            if size > limit:
                reason = f"the sketch needs {size} bytes of {memory}, and the board has {limit}"
                raise CompileFailure(reason, compiler=self.tools.title)
        return flash, ram

    def _compiler(self, libraries: Sequence[Library]) -> list[str]:
        includes = [library.root for library in libraries]
        return [*self.tools.compiler(self.chip, ".cpp", includes), "-fmax-errors=20"]

    def _step(self, argv: Sequence[str | Path]) -> None:
        if (done := self.run(argv)).status:
            raise self._failure(done.output)

    def _tool(self, argv: Sequence[str | Path]) -> str:
        """Run a program whose failure is never the firmware's fault."""
        if (done := self.run(argv)).status:
            raise Undecided(f"{Path(argv[0]).name} failed", log=done.output)
        if len(done.output.encode()) >= MIB:
            raise Undecided("the sketch has too many definitions to read", transient=False)
        return done.output

    def _failure(self, output: str) -> CompileFailure:
        return CompileFailure(first_error(output).reason, log=output, compiler=self.tools.title)


def _sizes(elf: Path) -> tuple[int, int]:
    """Bytes of flash and of static RAM, counted as Arduino counts them."""
    with elf.open("rb") as file:
        sizes = {section.name: section["sh_size"] for section in ELFFile(file).iter_sections()}
    flash = sum(sizes.get(name, 0) for name in (".text", ".data", ".bootloader"))
    return flash, sum(sizes.get(name, 0) for name in (".data", ".bss", ".noinit"))
