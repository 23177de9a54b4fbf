"""Mistakes that are the firmware's own, even in a file that also uses something that we lack."""

import re
from collections.abc import Callable, Set

from hilbench.c_source import DIRECTIVE, definition
from hilbench.platforms.hosted.library import IDENTIFIER

_KEYWORDS = """
auto bool break case char const continue default define do double else enum extern false float for
goto if inline int long return short signed sizeof static struct switch true typedef union unsigned
void volatile while NULL
"""
_CONDITION = re.compile(r"\s*#\s*(el)?if")
_READY_CHECK = re.compile(r"if\s*\(\s*!\s*\w*is_ready\w*\([^()]*\)\s*\)\s*(\{[^{}]*\}|[^;{]*;)")
# At semicolons, and where a block opens. The braces of an initialiser do not end a statement.
_STATEMENT_END = re.compile(r";|(?<=\))\s*\{(?!\s*[.{])")


def touched_by(code: str, is_gap: Callable[[str], bool], known: Set[str]) -> set[str] | None:
    """The names that we lack, and each name of the firmware's whose meaning may hang on one: those
    that share a statement with it, and so on. None if even which code is compiled may."""
    directives = [text for text in DIRECTIVE.findall(code) if "include" not in text.split("<")[0]]
    statements = [*directives, *_STATEMENT_END.split(DIRECTIVE.sub("", code))]
    groups = [set(re.findall(r"\b[A-Za-z_]\w*", text)) for text in statements]
    names = set().union(*groups) - set(_KEYWORDS.split())
    touched = set(filter(is_gap, names))
    own = {name for name in names - known if not re.fullmatch(r"u?int\d+_t", name)}
    while more := own.intersection(n for g in groups if g & touched for n in g) - touched:
        touched |= more
    conditions = " ".join(filter(_CONDITION.match, directives))
    return None if touched.intersection(IDENTIFIER.findall(conditions)) else touched


def seems_declared(name: str, code: str) -> bool:
    """After a syntax error, the compiler skips declarations that it would otherwise have seen."""
    after_a_type = rf"\b(?!(?:return|case|else)\b)\w+[\s*]+{name}\s*[=;,\[()]"
    in_a_list = rf"\}}\s*{name}\s*[=;,\[]|\benum\b[^;]*\b{name}\b"
    return bool(re.search(f"{after_a_type}|{in_a_list}", code))


def first_calls(code: str, function: str) -> list[str]:
    """What this function calls before its first branch, which no optimiser can drop. Checks that
    a device is ready are passed over, since only the run decides them."""
    start = re.search(definition(function), code)
    if not start or re.search(r"^\s*#\s*if", code, re.M):
        return []
    body = _READY_CHECK.sub("", code[start.end() :])
    straight = re.split(r"\b(?:if|for|while|do|switch|return|goto|sizeof)\b|[?#]|&&|\|\|", body)[0]
    depth = 0
    for brace in re.finditer("[{}]", straight):
        depth += 1 if brace[0] == "{" else -1
        if depth < 0:
            straight = straight[: brace.start()]
            break
    # Not inside another call's brackets, which may be a macro that drops its argument.
    return re.findall(r"(?:^|[;=])\s*(\w+)\s*\(", straight)
