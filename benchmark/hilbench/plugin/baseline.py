"""--baseline: the failures that an earlier run had too, and which are therefore no news."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from hilbench.errors import UsageError
from hilbench.results.frames import attempts_of
from hilbench.results.record import NO_MODEL, RECORDED, Attempt
from hilbench.results.run import Run
from hilbench.tasks import Task


def known_failures(
    folder: Path, attempts: Sequence[Attempt], tasks: Mapping[str, Task]
) -> dict[str, list[str]]:
    """By attempt id, the verdicts that are expected of it."""
    seen: dict[tuple[object, ...], set[str]] = {}
    for row in attempts_of([Run(folder)], lean=True).to_dict("records"):
        attempt = Attempt(*(row[name] for name in Attempt.__dataclass_fields__))
        expected = seen.setdefault(_key(attempt, row["task_version"]), set())
        # Without a new overruling, the rig's verdict on the same firmware would come back.
        verdicts = {row["verdict"], row["rig_verdict"]}
        if verdicts & {"CF", "BF"}:
            expected |= {"CF", "BF"}
        if "ERROR" in verdicts and not row["transient"]:
            expected.add("ERROR")
    keys = {attempt.id: _key(attempt, tasks[attempt.task].version) for attempt in attempts}
    if not seen.keys() & keys.values():
        raise UsageError(f"--baseline: {folder} has none of these rigs, tasks, skills and models")
    return {name: sorted(seen[key]) for name, key in keys.items() if seen.get(key)}


def _key(attempt: Attempt, version: int) -> tuple[object, ...]:
    """A model answers anew each time, so its third attempt is no kin of last night's third."""
    number = attempt.attempt if attempt.model in (RECORDED, NO_MODEL) else None
    return attempt.rig, attempt.task, version, attempt.skills, attempt.agent, attempt.model, number
