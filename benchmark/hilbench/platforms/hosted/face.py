"""What a platform tells the host runtime about its SDK."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class SdkIndex:
    """What the real SDK offers firmware on this board, whether we model it or not."""

    # As written in an #include.
    headers: frozenset[str]
    # Functions, variables, macros, types, tags and enumerators. No parameters or members.
    names: frozenset[str]
    # Of structs and unions, as `type.member` where the type has a name.
    members: frozenset[str] = frozenset()
    # Names that the firmware's includes are sure to reach, so their absence is never its fault.
    reached: frozenset[str] = frozenset()
    # Structs, unions and enums that they are sure to define.
    tags: frozenset[str] = frozenset()
    # Functions that are sure to link. One that the face lacks builds, and is ERROR only if it runs.
    functions: frozenset[str] = frozenset()
    # What else may link, even with no header to declare it. One that the face lacks is ERROR.
    other_symbols: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Face:
    """An SDK's headers and their implementation on runtime/include/rt.h.

    Firmware can link a global of `sources` if a header in `include` or the C library's names it,
    or if it starts with two underscores. All other names are the firmware's to use.
    """

    # For cache folders, such as "espidf".
    name: str
    # For messages, such as "ESP-IDF 5.1.2".
    title: str
    # Searched in order, before the C library's headers, which they can wrap with #include_next.
    include: tuple[Path, ...]
    # Compiled once. Headers beside them are private.
    sources: tuple[Path, ...]
    # The real build's standard, optimisation, warnings and macros. Only firmware gets them.
    flags: tuple[str, ...]
    # For `sources`, beyond -std=gnu17 -O2 -Wall.
    source_flags: tuple[str, ...] = ()
    # The function that firmware must define. Empty if the SDK has a default.
    entry: str
    # Called only when a build fails, or calls what the face lacks.
    index: Callable[[], SdkIndex] = field(compare=False)
    # Whether int32_t is long, as with newlib's own types, rather than int.
    int32_is_long: bool = True
    # Whether enums take the smallest type that fits, as on ARM EABI.
    short_enums: bool = False
    # Functions that newlib's or the SDK's headers declare, but that do not link on the target.
    libc_lacks: frozenset[str] = frozenset()
    # C library headers that newlib has and the target lacks.
    libc_lacks_headers: frozenset[str] = frozenset()
    # What is left for the firmware's own variables and constants, in bytes. More is CF.
    ram_size: int = 256 << 10
    flash_size: int = 1 << 20
    # Inline assembly that only takes a cycle, by mnemonic. Any other is ERROR.
    harmless_instructions: frozenset[str] = frozenset({"nop"})
    # Matches inline assembly that reads the cycle counter. Its one group is the register.
    cycle_instruction: str = ""
    # Addresses that rt_board's read_register and write_register serve.
    registers: tuple[range, ...] = ()
