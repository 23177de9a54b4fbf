"""Build firmware for the host runtime, against our headers."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from hilbench.platforms import hosted
from hilbench.platforms.base import Image
from hilbench.platforms.espidf import index, linking
from hilbench.platforms.espidf.project import VERSION
from hilbench.platforms.hosted.clashes import overlooked
from hilbench.platforms.hosted.library import TAG, headers, names_in
from hilbench.platforms.hosted.refusals import unmodelled

INCLUDE = Path(__file__).with_name("include")
# Espressif's C library sets these itself, and the SDK's build the last.
_POSIX = (
    *("-D_POSIX_THREADS", "-D_POSIX_TIMEOUTS", "-D_POSIX_TIMERS"),
    *("-D_POSIX_MONOTONIC_CLOCK=200112L", "-D_POSIX_CLOCK_SELECTION=200112L"),
    *("-D_UNIX98_THREAD_MUTEX_ATTRIBUTES", "-D_POSIX_READER_WRITER_LOCKS"),
)
# The SDK's own, from its default build.
_FLAGS = (
    *("-std=gnu17", "-Og", "-fstrict-volatile-bitfields", "-fno-jump-tables"),
    *("-fno-tree-switch-conversion", "-Wall", "-Werror=all", "-Wextra"),
    *("-Wno-error=unused-function", "-Wno-error=unused-variable"),
    *("-Wno-error=unused-but-set-variable", "-Wno-error=deprecated-declarations"),
    *("-Wno-unused-parameter", "-Wno-sign-compare", "-Wno-enum-conversion"),
    *("-Wno-old-style-declaration", "-D_GNU_SOURCE", "-DESP_PLATFORM", f'-DIDF_VER="v{VERSION}"'),
    *_POSIX,
)


@dataclass(frozen=True)
class _WithinReach:
    """The part of the index that one source can use: it is CF to use more, modelled or not."""

    # Left out of comparisons, so that all sources share one compiled face.
    source: str = field(default="", compare=False)

    def __call__(self) -> hosted.SdkIndex:
        reached = index.reached_by(self.source)
        names = frozenset(index.names(reached, "macros", "declared"))
        tags = frozenset(index.names(reached, "tags"))
        return hosted.SdkIndex(
            headers=frozenset(index.headers()),
            names=names,
            reached=names - tags,
            tags=tags,
            members=frozenset(index.members()),
            functions=index.listed("functions") | index.names(reached, "inline"),
            other_symbols=index.listed("other"),
        )


@cache
def face() -> hosted.Face:
    return hosted.Face(
        name="espidf",
        title=f"ESP-IDF {VERSION}",
        include=(INCLUDE,),
        sources=tuple(sorted(Path(__file__).with_name("face").glob("*.c"))),
        flags=_FLAGS,
        source_flags=("-D_GNU_SOURCE", *_POSIX, "-Wno-cpp"),
        entry="app_main",
        index=_WithinReach(),
        libc_lacks=index.listed("unbuilt"),
        ram_size=300 << 10,
        harmless_instructions=frozenset(
            {"nop", "nop.n", "memw", "isync", "rsync", "esync", "dsync"}
        ),
        cycle_instruction=r"rsr(?:\.ccount(?= %e..$)|(?= %e.., ?(?:ccount|234)$)) (%e..).*",
        registers=(range(0x6000_4000, 0x6000_5000),),
    )


def build(source: Path, folder: Path) -> Image:
    text = source.read_text(encoding="utf-8-sig", errors="replace")
    image = hosted.build(replace(face(), index=_WithinReach(text)), source, folder, _outlines(text))
    linking.refuse_duplicates((folder / "main.s").read_text("latin-1"), image)
    reached = {name for name in index.reached_by(text) if not index.headers()[name].get("libc")}
    linking.refuse_redeclarations(text, reached, _modelled_names(), image)
    macros, declared = index.names(reached, "macros"), index.names(reached, "declared")
    # Tags have a name space of their own.
    declared -= index.names(reached, "tags").difference(TAG.findall(text))
    if name := overlooked(text, macros, declared, _modelled_names()):
        raise unmodelled(name, face(), image.log)
    return image


@cache
def _modelled_names() -> frozenset[str]:
    return names_in(headers([INCLUDE]))


def _outlines(source: str) -> dict[str, str]:
    """For each header that we lack, one that only includes what the real one does.

    Firmware may then include it in vain, as it often does. Using a name from it is still ERROR.
    """
    outlines = {}
    for name in sorted(index.reached_by(source, stop_at=lambda name: (INCLUDE / name).exists())):
        header = index.headers()[name]
        if header.get("libc") or header.get("refusal") == "unread":
            continue
        lines = ["#pragma once"]
        if header.get("refusal") == "foreign":
            lines += [f'#error "{name} is not for the ESP32-S3 with this configuration"']
        if header.get("needs_freertos"):
            error = f'#error "freertos/FreeRTOS.h must be included before {name}"'
            lines += ["#ifndef INC_FREERTOS_H", error, "#endif"]
        lines += [f'#include "{included}"' for included in header.get("includes", [])]
        outlines[name] = "\n".join([*lines, ""])
    return outlines
