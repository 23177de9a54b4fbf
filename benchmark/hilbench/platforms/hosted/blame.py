"""Whose fault a failed build is: the firmware's (CF), or that of a gap in our headers (ERROR).

The first error decides, since the later ones may only follow from it. If it is a gap, a later one
that cannot follow from any gap still makes CF.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from hilbench.c_source import INCLUDE_LINE, code_only
from hilbench.errors import CompileFailure, Undecided
from hilbench.platforms.hosted import toolchain
from hilbench.platforms.hosted.certainty import seems_declared, touched_by
from hilbench.platforms.hosted.core import core
from hilbench.platforms.hosted.face import Face, SdkIndex
from hilbench.platforms.hosted.library import IDENTIFIER, TAG, headers, libc_functions, names_in
from hilbench.platforms.hosted.refusals import unmodelled
from hilbench.platforms.real_sdk import last_line
from hilbench.platforms.tool_faults import raise_tool_fault

_DIAGNOSTIC = re.compile(r"^(.+?):(\d+):(?:\d+:)? (fatal error|error|warning|note): (.*)$", re.M)
_NO_HEADER = re.compile(r"(.+): No such file or directory")
_NO_NAME = re.compile(
    r"'(\w+)' undeclared|implicit declaration of function '(\w+)'|unknown type name '(\w+)'"
    r"|type defaults to 'int' in declaration of '(\w+)'"
)
_NO_MEMBER = re.compile(r"(.*) has no member named '(\w+)'")
_INCOMPLETE = re.compile(r"incomplete|undefined type|storage size of")
_MISUSE = re.compile(r"format '.*' expects|too (few|many) arguments to function|may be truncated")
_ASSEMBLY = re.compile(r"in (an )?'asm'|'asm' operand|invalid 'asm'|register name")
_UNDEFINED = re.compile(r"undefined (?:reference to|symbol) [`']([^']+)'")
# gcc 13 and later accept this in every mode, with no option to refuse it.
_TYPED_ENUM = re.compile(r"\benum\b\s*\w*\s*:\s*[A-Za-z_][\w\s]*\{")
_TYPE = r"\b(?:void|bool|char|short|int|long|unsigned|float|double|\w+_t)[\s*]+"


@dataclass
class _Diagnostic:
    is_error: bool
    message: str
    # In main.c, or 0.
    line: int


@dataclass(frozen=True)
class Build:
    face: Face
    source: str
    compiler: str
    # Header folders beyond the face's own.
    include: Sequence[Path]

    def without_paths(self, log: str) -> str:
        for folder in (*self.include, *self.face.include, *toolchain.libc_include()):
            log = log.replace(f"{folder}/", "")
        return re.sub(r"^(ld: )?/.*/library\.o", "library.o", log, flags=re.M)

    def refuse_what_only_the_host_accepts(self) -> None:
        for header in INCLUDE_LINE.findall(re.sub(r"/\*.*?\*/", "", self.source, flags=re.S)):
            if header in self.face.libc_lacks_headers:
                raise self._refused(f"{header}: No such file or directory", "")
        if _TYPED_ENUM.search(self._code):
            raise self._refused("an enum with an underlying type needs C23", "")

    def compile_failure(self, log: str) -> CompileFailure | Undecided:
        raise_tool_fault(log)
        diagnostics = list(_diagnostics(log))
        errors = [diagnostic for diagnostic in diagnostics if diagnostic.is_error]
        if not errors:
            return Undecided(f"the host's compiler failed: {last_line(log)}", log=log)
        first = errors[0]
        if missing := _NO_HEADER.fullmatch(errors[-1].message):
            if missing[1] not in self._index.headers:
                return self._refused(_located(errors[-1]), log)
            if first is errors[-1]:
                return unmodelled(missing[1], self.face, log)
        if _ASSEMBLY.search(first.message):
            return Undecided("inline assembly is not modelled", transient=False, log=log)
        # A warning of an unknown function can be the cause of an error further on.
        for diagnostic in diagnostics[: diagnostics.index(first) + 1]:
            if name := next(self._gaps(diagnostic), None):
                if mistake := self._sure_mistake(errors):
                    return self._refused(_located(mistake), log)
                return unmodelled(name, self.face, log)
        return self._refused(_located(first), log)

    def _sure_mistake(self, errors: Sequence[_Diagnostic]) -> _Diagnostic | None:
        missing = {_missing_name(error.message) for error in errors}
        known = (libc_functions() | self._modelled & self._real) - missing
        touched = touched_by(self._code, self._is_gap, known)
        if touched is None:
            return None
        for error in errors:
            name = _missing_name(error.message)
            if not error.line or not (name or _MISUSE.search(error.message)):
                continue
            # A macro that we lack may paste a name together from its argument.
            pasted = any(f"_{part}_" in f"_{name}_" for part in touched)
            real = self._is_gap(name) or name in self._index.reached
            if pasted or (name and (real or seems_declared(name, self._code))):
                continue
            rest = "\n".join(self._code.split("\n")[error.line - 1 :]).partition(";")[0]
            if touched.isdisjoint([name, *IDENTIFIER.findall(self._statement(error.line) + rest)]):
                return error
        return None

    def link_failure(self, log: str) -> CompileFailure | Undecided:
        names = _UNDEFINED.findall(log)
        # The log may be shown to the firmware's author, who must not learn the prefix.
        log = log.replace(core().prefix, "")
        raise_tool_fault(log)
        if too_big := re.search(r"error: (the .* do not fit .*)", log):
            return self._refused(too_big[1], log)
        if ours := [name for name in names if name.startswith(core().prefix)]:
            return unmodelled(ours[0].removeprefix(core().prefix), self.face, log)
        if not names:
            cause = f"the host cannot assemble or link this: {last_line(log)}"
            return Undecided(cause, transient=False, log=log)
        undeclared = {_missing_name(diagnostic.message) for diagnostic in _diagnostics(log)}
        gaps = [name for name in names if self._would_link(name, name not in undeclared)]
        if (unbuilt := self.face.libc_lacks.intersection(names)) and not any(undeclared):
            return self._refused(f"undefined reference to '{min(unbuilt)}'", log)
        # A macro that we lack may be what defines the other names, or uses them.
        if gaps := gaps or [name for name in sorted(undeclared) if self._is_gap(name)]:
            return unmodelled(gaps[0], self.face, log)
        return self._refused(f"undefined reference to '{names[0]}'", log)

    def _would_link(self, name: str, declared: bool) -> bool:
        if name in self.face.libc_lacks:
            return False
        # The compiler's own helpers are called without the firmware naming them.
        is_helper = re.fullmatch(r"__(atomic_\w+|sync_\w+|\w+[sd][ifc][234]?)", name)
        if is_helper or name in libc_functions() or name in self._index.other_symbols:
            return True
        return name in self._real and (declared or name not in self._modelled)

    def _gaps(self, diagnostic: _Diagnostic) -> Iterator[str]:
        """Names of the real SDK's whose absence here could have caused this."""
        if name := _missing_name(diagnostic.message):
            if name in self._index.reached:
                yield name
            suspects = [name]
        elif not diagnostic.is_error:
            return
        else:
            if member := _NO_MEMBER.search(diagnostic.message):
                yield from self._real_members(IDENTIFIER.findall(member[1]), member[2])
            if _INCOMPLETE.search(diagnostic.message):
                used = TAG.findall(f"{diagnostic.message} {self._statement(diagnostic.line)}")
                yield from sorted(self._index.tags.intersection(used))
            suspects = []
        if diagnostic.is_error and diagnostic.line:
            # An unknown macro turns what it stands before, or is given, into nonsense.
            suspects += IDENTIFIER.findall(self._statement(diagnostic.line))
        yield from filter(self._is_gap, suspects)

    def _real_members(self, owners: Sequence[str], name: str) -> Iterator[str]:
        """This member, if the SDK's type has it. `owners` are gcc's words for the type."""
        own = (rf"\b(struct|union)\s+{owner}\s*\{{|\}}\s*{owner}\s*;" for owner in owners)
        if any(re.search(definition, self._code) for definition in own):
            return
        real = [member.rpartition(".")[::2] for member in self._index.members]
        if any(owner in owners for owner, _ in real):
            yield from (f"{owner}.{name}" for owner in owners if (owner, name) in real)
        # The type has no name, so any of the SDK's could be it.
        elif name not in self._modelled and any(name == member for _, member in real):
            yield name

    def _is_gap(self, name: str) -> bool:
        if name not in self._real or name in self._modelled:
            return False
        return not re.search(rf"#\s*define\s+{name}\b|{_TYPE}{name}(?!\s*\w)", self._code)

    def _statement(self, line: int) -> str:
        """This line, and what comes before it since the last statement ended."""
        lines = self._code.split("\n")
        before = "\n".join(text for text in lines[: line - 1] if not text.lstrip().startswith("#"))
        return before.rpartition(";")[2] + "\n" + "".join(lines[line - 1 : line])

    @cached_property
    def _code(self) -> str:
        return code_only(self.source)

    @cached_property
    def _index(self) -> SdkIndex:
        return self.face.index()

    @property
    def _real(self) -> frozenset[str]:
        return self._index.names

    @cached_property
    def _modelled(self) -> frozenset[str]:
        return _names_under(self.face.include) | names_in(headers(self.include))

    def _refused(self, reason: str, log: str) -> CompileFailure:
        return CompileFailure(reason[:300], log=log or reason, compiler=self.compiler)


def _diagnostics(log: str) -> Iterator[_Diagnostic]:
    """Errors and warnings, each at the line of main.c whose macros led to it."""
    found: list[_Diagnostic] = []
    for file, line, kind, message in _DIAGNOSTIC.findall(log):
        number = int(line) if file == "main.c" else 0
        if kind != "note":
            found.append(_Diagnostic(kind != "warning", message, number))
        elif found and number and message.startswith("in expansion of macro"):
            found[-1].line = number
    return iter(found)


def _missing_name(message: str) -> str:
    found = _NO_NAME.search(message)
    return found[found.lastindex or 0] if found else ""


def _located(error: _Diagnostic) -> str:
    return f"main.c:{error.line}: {error.message}" if error.line else error.message


@cache
def _names_under(folders: tuple[Path, ...]) -> frozenset[str]:
    return names_in(headers(folders))
