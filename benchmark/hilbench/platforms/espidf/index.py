"""What the real SDK has: each public header, what it includes, and the names that it adds.

`index.json.gz` holds names only, as the preprocessor and the linker see them for the ESP32-S3 with
the default configuration.
"""

import gzip
import json
import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypedDict, cast

from hilbench.c_source import INCLUDE_LINE, NOT_CODE

Kind = Literal["macros", "wordy", "declared", "functions", "inline", "variables", "types", "tags"]
Listing = Literal["functions", "other", "unbuilt", "taken", "rom", "nullary"]


class Header(TypedDict, total=False):
    includes: list[str]
    macros: list[str]
    # Those of them that take arguments, or do not begin with a number or a string.
    wordy: list[str]
    # Functions, variables, types, tags and enumerators.
    declared: list[str]
    # The same by kind, apart from enumerators. Inline functions are among the functions too.
    functions: list[str]
    inline: list[str]
    variables: list[str]
    types: list[str]
    tags: list[str]
    # It stops with an #error unless FreeRTOS.h came first.
    needs_freertos: bool
    # It wraps the C library's header of the same name.
    libc: bool
    # foreign: it stops with an #error on this chip. unread: only its name is known.
    refusal: Literal["foreign", "unread"]


class ObjectFile(NamedTuple):
    defines: list[str]
    needs: list[str]


@cache
def _index() -> Any:
    return json.loads(gzip.decompress(Path(__file__).with_name("index.json.gz").read_bytes()))


def headers() -> dict[str, Header]:
    return cast(dict[str, Header], _index()["headers"])


def members() -> list[str]:
    """Of all structs and unions, as `type.member`. Those inside a named member have no type."""
    return cast(list[str], _index()["members"])


@cache
def listed(kind: Listing) -> frozenset[str]:
    """functions: they link, whether a header declares them or not.
    other: variables that link, and functions of the C library's that may.
    unbuilt: declared, but left out for this chip or configuration.
    taken: defined by an object file that is in every firmware.
    rom: set by the linker script, in place of any other definition.
    nullary: functions that take no arguments."""
    return frozenset(_index()["listed"][kind].split())


@cache
def optional_objects() -> list[ObjectFile]:
    """Those that are linked only if something calls for them."""
    return [ObjectFile(defines.split(), needs.split()) for defines, needs in _index()["objects"]]


def reached_by(source: str, *, stop_at: Callable[[str], bool] = lambda _: False) -> set[str]:
    """The SDK's headers that this source includes, directly or not."""
    reached: set[str] = set()
    waiting = INCLUDE_LINE.findall(NOT_CODE.sub(_keep_literal, source))
    while waiting:
        name = waiting.pop()
        if name in headers() and name not in reached and not stop_at(name):
            reached.add(name)
            waiting += headers()[name].get("includes", [])
    return reached


def _keep_literal(found: re.Match[str]) -> str:
    return " " if found[0].startswith("/") else found[0]


def names(among: Iterable[str], *kinds: Kind) -> set[str]:
    return set().union(*(headers()[name].get(kind, ()) for name in among for kind in kinds))
