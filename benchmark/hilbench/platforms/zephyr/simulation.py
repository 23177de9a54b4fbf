"""Build firmware for the host runtime, against our headers."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from hilbench.c_source import INCLUDE_LINE, code_only
from hilbench.cache import built
from hilbench.errors import CompileFailure, Undecided
from hilbench.platforms import hosted
from hilbench.platforms.base import Image, Project
from hilbench.platforms.hosted.certainty import first_calls, seems_declared
from hilbench.platforms.hosted.clashes import overlooked, refuse_macro_as_name, refuse_redefinition
from hilbench.platforms.hosted.firmware import compiler_of, globals_of
from hilbench.platforms.hosted.library import IDENTIFIER, headers, libc_functions, names_in
from hilbench.platforms.hosted.refusals import refused, unmodelled
from hilbench.platforms.zephyr import index
from hilbench.platforms.zephyr.generated import options_header, regular_headers, wiring_files
from hilbench.platforms.zephyr.project import write
from hilbench.platforms.zephyr.prompt import SDK

INCLUDE = Path(__file__).with_name("include")
_MACROS = ("-imacros", "autoconf.h", "-D__ZEPHYR__=1", "-D__LINUX_ERRNO_EXTENSIONS__")
# The SDK's own. In C99 mode the C library hides M_PI and the like, and `asm` is no keyword.
_FLAGS = (
    *("-std=c99", "-Os", "-fno-strict-aliasing", "-fno-common", "-fno-printf-return-value"),
    *("-Wall", "-Wformat", "-Wformat-security", "-Wno-format-zero-length", "-Wdouble-promotion"),
    *("-Wno-pointer-sign", "-Wpointer-arith", "-Wno-unused-but-set-variable"),
    *("-Werror=implicit-int", "-DKERNEL", "-DNRF52840_XXAA", "-D_FORTIFY_SOURCE=1", *_MACROS),
)
# These need the POSIX layer or a file system, which prj.conf leaves out.
_LIBC_LACKS = frozenset(
    {"sleep", "usleep", "nanosleep", "time", "clock", "gettimeofday", "clock_gettime", "fopen"}
    | {"open", "close", "read", "write", "pthread_create", "pthread_join", "pthread_mutex_lock"}
)
_IMPLICIT = re.compile(r"implicit declaration of function '(\w+)'")


@dataclass(frozen=True)
class _WithinReach:
    """The part of the index that one source can use: it is CF to use more, modelled or not."""

    # Left out of comparisons, so that all sources share one compiled face.
    source: str = field(default="", compare=False)

    def __call__(self) -> hosted.SdkIndex:
        included = _included(self.source)
        names = index.names(included, "macros") | index.names(included, "declared")
        names |= index.listed("linked")
        return hosted.SdkIndex(index.listed("headers"), names, index.listed("members"))


def _included(source: str) -> frozenset[str]:
    return frozenset(INCLUDE_LINE.findall(source))


@cache
def face() -> hosted.Face:
    files = regular_headers() | {"autoconf.h": options_header()}
    regular = built("zephyr-headers", [str(files)], lambda folder: write(files, folder))
    return hosted.Face(
        name="zephyr",
        title=SDK,
        include=(INCLUDE, regular),
        sources=tuple(sorted(Path(__file__).with_name("face").glob("*.c"))),
        flags=_FLAGS,
        source_flags=(*_MACROS, "-fno-strict-aliasing"),
        entry="",
        index=_WithinReach(),
        int32_is_long=False,
        short_enums=True,
        libc_lacks=_LIBC_LACKS,
        ram_size=226 << 10,
        flash_size=840 << 10,
        harmless_instructions=frozenset({"nop", "dsb", "dmb", "isb"}),
        registers=(range(0x4000_0000, 0x5000_1000), range(0xE000_0000, 0xE001_0000)),
    )


def build(project: Project, folder: Path) -> Image:
    text = project.source.read_text(encoding="utf-8-sig", errors="replace")
    within_reach = replace(face(), index=_WithinReach(text))
    generated = wiring_files(project.wiring)
    try:
        image = hosted.build(within_reach, project.source, folder, generated)
    except Undecided as gap:
        if absent := _missing_from_the_link(text, gap.log, within_reach.index().names):
            cause = f"undefined reference to '{absent}'"
            raise CompileFailure(cause, log=gap.log, compiler=compiler_of(within_reach)) from gap
        raise
    if reason := _link_error(image.log, (folder / "main.s").read_text("latin-1")):
        raise refused(image, reason)
    macros, declared = (index.names(_included(text), kind) for kind in ("macros", "declared"))
    modelled = _modelled_names().union(IDENTIFIER.findall(generated["devicetree_generated.h"]))
    refuse_redefinition(text, (declared - macros - modelled) & index.listed("taken"), image)
    if index.KERNEL in _included(text):
        refuse_macro_as_name(text, index.listed("values") - modelled, image)
    if missed := overlooked(text, macros, declared, modelled):
        raise unmodelled(missed, face(), image.log)
    return image


def _missing_from_the_link(source: str, log: str, real: frozenset[str]) -> str | None:
    """A function that main is sure to call and that nothing defines, such as one of a subsystem
    that prj.conf leaves out. The build then fails whatever our gaps would have done."""
    code = code_only(source)
    unknown = set(_IMPLICIT.findall(log)) - real - libc_functions() - _modelled_names()
    calls = (name for name in first_calls(code, "main") if name in unknown)
    return next((name for name in calls if not seems_declared(name, code)), None)


def _link_error(log: str, assembly: str) -> str | None:
    """Our library is laid out unlike the SDK's, so its linker misses these two."""
    for name in _IMPLICIT.findall(log):
        if name in index.listed("inline") and re.search(rf"\t(call|jmp)\t{name}\n", assembly):
            return f"undefined reference to '{name}'"
    twice = index.listed("taken") & globals_of(assembly)
    return f"multiple definition of '{min(twice)}'" if twice else None


@cache
def _modelled_names() -> frozenset[str]:
    return names_in(headers(face().include))
