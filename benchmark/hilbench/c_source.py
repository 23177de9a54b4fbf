"""Tell code from comments and literals in C and C++, without parsing it."""

import re

COMMENT = re.compile(r"//.*|/\*[\s\S]*?(?:\*/|\Z)")
# One that is left open ends with its line, so that no text is scanned twice. 9'600 opens none.
_LITERAL = r""""(?:\\[\s\S]|[^"\\\n])*"?|(?<!\d)'(?:\\[\s\S]|[^'\\\n])*'?"""
# In one pass, since either may hold what would open the other.
NOT_CODE = re.compile(f"{COMMENT.pattern}|{_LITERAL}")
ANY_INCLUDE = r"#\s*include\b"
# Its group is the header's name.
INCLUDE_LINE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)[>"]', re.MULTILINE)
# With the lines that continue it.
DIRECTIVE = re.compile(r"^[ \t]*#(?:.*\\\n)*.*", re.MULTILINE)


def code_only(source: str) -> str:
    """Each comment and literal becomes a space. Lines keep their numbers."""
    return NOT_CODE.sub(lambda found: " " + "\n" * found[0].count("\n"), source)


def definition(name: str) -> str:
    """A pattern for the head of this function's definition, in `code_only` text."""
    return rf"\b{name}\s*\([^;(){{}}]*\)\s*\{{"


def holding(*patterns: str) -> str:
    """A pattern for text that holds all of these, in any order."""
    return r"\A" + "".join(rf"(?=[\s\S]*?(?:{pattern}))" for pattern in patterns)
