"""Have the model learn a library: an API table from headers, a utility table from examples."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel

from hilbench.agents.embedgenius.replies import read_json
from hilbench.c_source import INCLUDE_LINE
from hilbench.cache import cache_root, digest
from hilbench.files import write_whole
from hilbench.models.call import Chat, conversation
from hilbench.platforms.arduino.libraries import Library

# In characters: what one call reads, and what is read of a library's headers or of its examples.
_CALL_SIZE = 24_000
_MOST_READ = 4 * _CALL_SIZE

_HEADERS = """\
These are header files of an Arduino library. List what a sketch can use: constructors, public \
methods, functions, and the constants that their parameters take. Reply with JSON alone:
{"apis": [{"name": "Class::method", "signature": "as declared", "description": "one sentence"}]}
Name a constructor Class::Class. Give each overload an entry, and related constants one together."""
_EXAMPLES = """\
These are example sketches of an Arduino library. For each, say what it achieves with the \
component, and list the library's calls that it makes, in order of first use. Then note what the \
examples teach about each call: order, parameters, return values. Reply with JSON alone:
{"utilities": [{"functionality": "one sentence", "apis": ["Class::Class", "Class::method"]}],
 "usage": {"Class::method": "one sentence"}}"""


class Api(BaseModel):
    name: str
    signature: str
    description: str = ""


class Utility(BaseModel):
    functionality: str
    apis: list[str]


class _FromHeaders(BaseModel):
    apis: list[Api]


class _FromExamples(BaseModel):
    utilities: list[Utility]
    usage: dict[str, str] = {}


@dataclass(frozen=True)
class Knowledge:
    library: Library
    apis: Sequence[Api]
    utilities: Sequence[Utility]
    # What the examples show of each API, by its name.
    usage: dict[str, str]


@dataclass(frozen=True)
class Learner:
    chat: Chat
    model: str
    # What `chat` does to a text before sending it. The cache must go by what the model read.
    mask: Callable[[str], str] = str

    def learn(self, library: Library) -> Knowledge:
        with ThreadPoolExecutor(2 * _MOST_READ // _CALL_SIZE) as pool:
            declared, shown = (
                [pool.submit(self._ask, library, order, text, shape) for text in _batches(files)]
                for order, files, shape in (
                    (_HEADERS, main_headers(library), _FromHeaders),
                    (_EXAMPLES, examples(library), _FromExamples),
                )
            )
        headers = [found for call in declared if isinstance(found := call.result(), _FromHeaders)]
        uses = [found for call in shown if isinstance(found := call.result(), _FromExamples)]
        return Knowledge(
            library,
            [api for found in headers for api in found.apis],
            [utility for found in uses for utility in found.utilities],
            {name: note for found in uses for name, note in found.usage.items()},
        )

    def _ask(
        self, library: Library, order: str, files: str, shape: type[BaseModel]
    ) -> BaseModel | None:
        """Attempts that want the same answer wait for the first. An unreadable one is not kept."""
        text = self.mask(f"Library: {library.name} {library.version}\n\n{files}")
        path = cache_root() / "library-knowledge" / f"{digest([self.model, order, text])}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if path.exists() and (kept := read_json(path.read_text("utf-8"), shape)):
                return kept
            if found := read_json(self.chat("knowledge", conversation(order, text)).reply, shape):
                write_whole(path, found.model_dump_json())
            return found


def examples(library: Library) -> list[Path]:
    """Shortest first, since those show the basics."""
    found = (p for p in library.folder.glob("[eE]xample*/**/*") if p.suffix in (".ino", ".pde"))
    return sorted(filter(Path.is_file, found), key=lambda path: (path.stat().st_size, path))


def main_headers(library: Library) -> list[Path]:
    """Those that the examples include, or all if they include none, and then what these include."""
    included = {
        name for path in examples(library) for name in INCLUDE_LINE.findall(source_of(path))
    }
    headers = [
        library.root / name for name in sorted(included & library.headers or library.headers)
    ]
    for header in headers:
        for name in INCLUDE_LINE.findall(source_of(header)):
            near = (folder / name for folder in (header.parent, library.root))
            path = next((p.resolve() for p in near if p.resolve() in library.files), None)
            if path and path not in headers:
                headers.append(path)
    return headers


def source_of(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace")


def _batches(files: Iterable[Path]) -> list[str]:
    batches: list[str] = []
    for piece in _pieces(files):
        if batches and len(batches[-1]) + len(piece) <= _CALL_SIZE:
            batches[-1] += piece
        else:
            batches.append(piece)
    return batches[: _MOST_READ // _CALL_SIZE]


def _pieces(files: Iterable[Path]) -> Iterator[str]:
    for path in files:
        text = re.sub(r"[ \t]+", " ", source_of(path))
        for piece in re.findall(rf"(?s).{{1,{_CALL_SIZE}}}(?:\n|\Z)", text):
            yield f"--- {path.name}\n{piece}\n"
