"""Read and write files, with errors that name the file and the field."""

import importlib.util
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from hilbench.errors import UsageError

T = TypeVar("T")


# An I2C address, which people write in hexadecimal.
Address = Annotated[int, BeforeValidator(lambda value: int(str(value), 0)), Field(ge=0x08, le=0x77)]


class FileModel(BaseModel):
    """The shape of a file that people write: a mistyped field is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"{path}: not UTF-8 text. Save it as UTF-8.") from error


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """PyYAML would keep the last of two equal keys without a word."""
        seen = set()
        for key, _ in node.value:
            if (text := str(key.value)) in seen:
                problem = f"'{text}' stands twice"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(text)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path, shape: type[T]) -> T:
    text = read_text(path)
    try:
        content = yaml.load(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        number = error.problem_mark.line if error.problem_mark else 0
        # As a literal, so that a tab or a no-break space shows.
        line = "".join(text.split("\n")[number : number + 1])
        fault = f"not valid YAML: {error.problem}: {line!r}"
        raise UsageError(f"{path}, line {number + 1}: {fault}") from error
    except yaml.YAMLError as error:
        raise UsageError(f"{path}: not valid YAML: {error}") from error
    return validate(content or {}, shape, where=str(path))


def validate(content: Any, shape: type[T], *, where: str) -> T:
    try:
        return TypeAdapter(shape).validate_python(content)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise UsageError(f"{where}: {'; '.join(faults)}") from error


def write_whole(path: Path, text: str | Iterable[str], *, durable: bool = False) -> None:
    """Replace the file in one step, so that a crash leaves the old content or the new.

    `durable` waits for the disk, so that a power cut does too.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("w", encoding="utf-8", errors="replace") as file:
        file.writelines([text] if isinstance(text, str) else text)
        if durable:
            file.flush()
            os.fsync(file.fileno())
    draft.replace(path)


def import_file(path: Path) -> ModuleType:
    name = f"hilbench_file_{path.parent.name}_{path.stem}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        if not path.exists():
            raise UsageError(f"{path} is missing") from error
        raise UsageError(f"{path}: {type(error).__name__}: {error}") from error
    return module
