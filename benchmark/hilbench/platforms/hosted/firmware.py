"""Compile and link one source file against a face."""

import re
import shutil
from collections.abc import Mapping, Sequence, Set
from functools import cache
from pathlib import Path

from hilbench.errors import CompileFailure
from hilbench.platforms.base import Image
from hilbench.platforms.hosted import toolchain
from hilbench.platforms.hosted.blame import Build
from hilbench.platforms.hosted.core import IMAGE_BASE, core
from hilbench.platforms.hosted.face import Face
from hilbench.platforms.hosted.instrument import MARK, MARK_BLOCKS, instrument
from hilbench.platforms.hosted.library import IDENTIFIER, face_library, generated_library
from hilbench.platforms.hosted.registers import route_registers
from hilbench.sandbox import Sandbox

_FLAGS = (
    *("-fdiagnostics-plain-output", "-fmax-errors=50", "-ffunction-sections", "-fdata-sections"),
    # Last, since a face's own flags must not change what the assembly looks like.
    *("-g0", "-fno-verbose-asm", "-fno-reorder-blocks-and-partition", MARK_BLOCKS),
)
_LINK = (
    "as --32 firmware.s -o firmware.o && exec ld -m elf_i386 -n --gc-sections -z noexecstack "
    '-s -T image.ld firmware.o "$@" -o image.elf'
)
_CODE_ADDRESS = re.compile(r"(?:^\t(?:call|jmp|\.long)\t|\t\$)([A-Za-z_]\w*)", re.M)
# It neither returns nor reads its arguments, so it serves for any signature.
_STUB = """
\t.section .rodata
1:\t.string "{name}"
\t.text
{name}:\tandl $-16, %esp; subl $12, %esp; pushl $1b; call {prefix}rt_unmodelled
"""
_SCRIPT = """
ENTRY("{prefix}rt_board")
PHDRS {{ code PT_LOAD FLAGS(5); constants PT_LOAD FLAGS(4); variables PT_LOAD FLAGS(6); }}
SECTIONS {{
  . = {base:#x};
  .text : {{ *(.text .text.*) }} :code
  .rodata ALIGN(4096) : {{ *library.o(.rodata .rodata.*) }} :constants
  .flash : {{ firmware.o(.rodata .rodata.*) }} :constants
  .data ALIGN(4096) : {{ *library.o(.data .data.*) }} :variables
  .bss : {{ *library.o(.bss .bss.* COMMON) }} :variables
  .firmware : {{ firmware.o(.data .data.* .bss .bss.* COMMON) }} :variables
  /DISCARD/ : {{ *(.comment .note.* .eh_frame) }}
}}
ASSERT(SIZEOF(.firmware) <= {ram}, "error: the variables do not fit in the board's RAM")
ASSERT(SIZEOF(.flash) <= {flash}, "error: the constants do not fit in the board's flash")
"""


def build(face: Face, source: Path, folder: Path, generated: Mapping[str, str] = {}) -> Image:
    """Build in the scratch `folder`. `generated` holds headers and C files, by name, that depend on
    the wiring. Raises CompileFailure for CF, and Undecided for what is real but not modelled."""
    libraries = [face_library(face), *([generated_library(face, generated)] if generated else [])]
    include = [library.folder / "include" for library in reversed(libraries)]
    compiler = compiler_of(face)
    shutil.copyfile(source, folder / "main.c")
    attempt = Build(face, source.read_text(errors="replace"), compiler, include)

    argv = [
        "gcc",
        *toolchain.target_flags(face, include),
        *face.flags,
        *toolchain.version_flags(face),
    ]
    sandbox = Sandbox(read=[*face.include, *include], write=[folder], cwd=folder, cpu_seconds=20)
    compiled = sandbox.run([*argv, *_FLAGS, "-S", "main.c", "-o", "main.s"])
    log = attempt.without_paths(compiled.output)
    attempt.refuse_what_only_the_host_accepts()
    if compiled.status:
        raise attempt.compile_failure(log)

    assembly = (folder / "main.s").read_text(errors="replace")
    if face.entry and not re.search(rf"^\t\.(globl|weak)\t{face.entry}$", assembly, re.M):
        raise CompileFailure(f"undefined reference to '{face.entry}'", log=log, compiler=compiler)
    public = frozenset().union(*(library.public for library in libraries))
    used = public.intersection(IDENTIFIER.findall(re.sub(r'"(?:\\.|[^"\\])*"', "", assembly)))
    own = labels_of(assembly)
    used -= own
    lacking = code_addresses(assembly) - public - own
    stubbed = lacking & face.index().functions if lacking else set()
    assembly = instrument(assembly, core().prefix, used, face)
    assembly = route_registers(assembly, core().prefix, face.registers)
    (folder / "firmware.s").write_text(assembly + _stubs(stubbed) + _name_table(used | stubbed))
    (folder / "image.ld").write_text(_script(face, used))

    objects: Sequence[Path] = [path for library in libraries for path in library.objects]
    sandbox = Sandbox(read=objects, write=[folder], cwd=folder, cpu_seconds=20)
    linked = sandbox.run(["sh", "-c", _LINK, "link", *objects])
    if linked.status:
        raise attempt.link_failure(log + attempt.without_paths(linked.output))
    return Image(folder / "image.elf", compiler, log)


def compiler_of(face: Face) -> str:
    return f"{toolchain.compiler()} with hilbench's headers for {face.title}"


def code_addresses(assembly: str) -> set[str]:
    """The names that it calls, or takes the address of."""
    return set(_CODE_ADDRESS.findall(assembly)) - {MARK}


def labels_of(assembly: str) -> set[str]:
    return set(re.findall(r"^(\w+):", assembly, re.M))


def globals_of(assembly: str) -> set[str]:
    return set(re.findall(r"^\t\.globl\t(\w+)", assembly, re.M))


def _stubs(names: Set[str]) -> str:
    return "".join(_STUB.format(name=name, prefix=core().prefix) for name in sorted(names))


def _name_table(used: Set[str]) -> str:
    """For rt_firmware_uses."""
    table = f"{core().prefix}rt_firmware_names"
    names = "".join(f'\t.string "{name}"\n' for name in [*sorted(used), ""])
    return f"\n\t.section .rodata\n\t.globl {table}\n{table}:\n{names}"


def _script(face: Face, used: Set[str]) -> str:
    prefix = core().prefix
    layout = _SCRIPT.format(
        prefix=prefix,
        base=IMAGE_BASE,
        ram=face.ram_size,
        flash=face.flash_size,
    )
    doors = "".join(f'PROVIDE("{name}" = "{prefix}{name}");\n' for name in sorted(used))
    return layout + _core_addresses() + doors


@cache
def _core_addresses() -> str:
    addresses = core().addresses.items()
    return "".join(f'PROVIDE("{core().prefix}{name}" = {at:#x});\n' for name, at in addresses)
