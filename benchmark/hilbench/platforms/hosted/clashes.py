"""Real names whose absence from our headers raises no error, but would change the real build."""

import re
from collections.abc import Set
from typing import Literal

from hilbench.c_source import DIRECTIVE, code_only, definition
from hilbench.platforms.base import Image
from hilbench.platforms.hosted.library import IDENTIFIER
from hilbench.platforms.hosted.refusals import refused

_DECLARED = r"\b(?:bool|char|int|long|float|double|const|\w+_t|struct\s+\w+)[\s*]+(\w+)\s*[\[=;,)]"

Declaration = Literal[
    "variable",
    "enumerator",
    "alias",
    "new type",
    "prototype",
    "function",
    "function without parameters",
]


def overlooked(source: str, macros: Set[str], declared: Set[str], modelled: Set[str]) -> str | None:
    """A macro that the firmware tests or takes for a name of its own, or a declaration that one of
    its own would clash with."""
    code = re.sub(r"#\s*include.*", "", code_only(source))
    unknown = set(IDENTIFIER.findall(code)) - modelled
    unknown -= _own_macros(source)
    file_scope = set(IDENTIFIER.findall(re.sub(r"\([^()]*\)", "()", _without_bodies(code))))
    return min(unknown & macros | unknown & declared & file_scope, default=None)


def refuse_redefinition(source: str, functions: Set[str], image: Image) -> None:
    """A static function or variable cannot share a name with a function that a header declares."""
    code = _without_bodies(_always_compiled(source))
    own = set(re.findall(r"\bstatic\s[\w\s*{}]*?\b(\w+)\s*[(\[=;]", code))
    if clashes := (own & functions) - _own_macros(source):
        reason = f"static '{min(clashes)}' conflicts with the SDK's declaration of that name"
        raise refused(image, reason)


def refuse_macro_as_name(source: str, values: Set[str], image: Image) -> None:
    """Nothing can be declared under the name of a macro for a number or an address, such as MPU."""
    values = values - _own_macros(source)
    code = DIRECTIVE.sub("", re.split(r"#\s*include.*", _always_compiled(source))[-1])
    own = {*re.findall(_DECLARED, code), *re.findall(r"\w+", _file_scope(code))}
    for enumerators in re.findall(r"\benum\b[\w\s]*\{([^{}]*)", code):
        own.update(re.findall(r"(?:^|,)\s*(\w+)", re.sub(r"\([^()]*\)", "", enumerators)))
    if clashes := own & values:
        reason = f"'{min(clashes)}' is declared here, but is a macro of the SDK's"
        raise refused(image, reason)


def declaration_of(name: str, source: str) -> Declaration | None:
    """What the source, which compiles with no header's help for this name, declares it to be at
    file scope. None if it does not, or that is unclear."""
    code = DIRECTIVE.sub("", _always_compiled(source))
    outer = _file_scope(code)
    found = re.search(rf"\b{name}\b\s*(@?)", outer)
    if not found or name in _own_macros(source):
        return None
    before = outer[: found.start()].rpartition(";")[2]
    if re.search(r"\b(struct|union|enum)\s+$", before):
        return None
    if before.count("{") > before.count("}"):
        return "enumerator"
    if re.search(r"\btypedef\b", before):
        return "new type" if before.rstrip().endswith("}") else "alias"
    if not found[1]:
        return "variable"
    if not (head := re.search(definition(name), code)):
        return "prototype"
    return "function without parameters" if re.search(r"\(\s*(void)?\s*\)", head[0]) else "function"


def _own_macros(source: str) -> set[str]:
    return set(re.findall(r"#\s*(?:define|undef)\s+(\w+)", code_only(source)))


def _always_compiled(source: str) -> str:
    """The code outside every #if. None, if one decides what is included or how blocks nest."""
    kept, depth = [], 0
    for piece in re.split(r"(?m)^[ \t]*(#[ \t]*(?:if|el|endif)(?:.*\\\n)*.*)", code_only(source)):
        if directive := re.match(r"#\s*(if|el|endif)", piece):
            depth += {"if": 1, "el": 0, "endif": -1}[directive[1]]
        elif not depth:
            kept.append(piece)
        elif re.search(r"#\s*include", piece) or piece.count("{") != piece.count("}"):
            return ""
    return "".join(kept)


def _file_scope(code: str) -> str:
    """With no bodies, and with @ for whatever stands in parentheses."""
    outer, count = _without_bodies(code), 1
    while count:
        outer, count = re.subn(r"\([^()]*\)", "@", outer)
    return outer


def _without_bodies(code: str) -> str:
    """The code outside braces, and inside those of enums at file scope."""
    kept, depth, in_enum = [], 0, False
    for piece in re.split(r"([{}])", DIRECTIVE.sub("", code)):
        if piece in ("{", "}"):
            depth += 1 if piece == "{" else -1
            if depth == (piece == "{"):
                kept.append(piece)
        elif depth == 0:
            kept.append(piece)
            in_enum = "enum" in piece.rpartition(";")[2].split()[-2:]
        elif in_enum:
            kept.append(piece)
    return " ".join(kept)
