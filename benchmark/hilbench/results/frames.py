"""Runs as tidy pandas frames."""

from collections.abc import Mapping, Sequence
from math import nan
from pathlib import Path
from typing import Any

import pandas as pd

from hilbench.errors import UsageError
from hilbench.results.overrulings import Overruling, read_overrulings
from hilbench.results.record import Attempt, Record
from hilbench.results.run import MANIFEST_FILE, Run

# The verdict of an attempt that was planned and never made.
MISSING = "MISSING"
# These keys have columns of their own, or do not bear on results.
_NOT_SETTINGS = ("rig", "tasks", "skills", "agent", "model", "attempts", "run_dir", "max_cost")
_SUMMED = ("input_tokens", "output_tokens", "cost", "latency")
_NESTED = ("chosen_skills", "details", "usages")
_NOT_RUN = Record.model_construct(verdict=MISSING, reason="not run")


def find_runs(*folders: Path | str) -> list[Run]:
    """Each folder is a run, or holds runs, which are taken from the oldest to the newest."""
    runs: dict[Path, Run] = {}
    for folder in (Path(name).expanduser() for name in folders):
        found = [Run(folder)]
        if not (folder / MANIFEST_FILE).exists():
            paths = [*folder.glob(f"*/{MANIFEST_FILE}"), *folder.glob(f"*/*/{MANIFEST_FILE}")]
            # A selection that matched nothing leaves a run with no attempts.
            inside = (run for run in (Run(path.parent) for path in paths) if run.manifest.plan)
            found = sorted(inside, key=lambda run: (run.manifest.started, run.folder)) or found
        runs |= {run.folder.resolve(): run for run in found}
    return list(runs.values())


def latest_run(folder: Path | str = "results/runs") -> Path:
    latest = find_runs(folder)[-1].folder
    if not (latest / MANIFEST_FILE).exists():
        raise UsageError(f"there is no run in {folder}. Make one with `hilbench run`.")
    return latest


def load_attempts(*folders: Path | str, overruled: bool = True) -> pd.DataFrame:
    """A row for each attempt that the runs planned.

    `verdict` is a person's where there is one, unless `overruled` is false. `rig_verdict` is
    always the stored one.
    """
    return attempts_of(find_runs(*folders), overruled=overruled)


def attempts_of(runs: Sequence[Run], *, overruled: bool = True, lean: bool = False) -> pd.DataFrame:
    """`lean` leaves out the columns of lists and mappings, which take most of the memory."""
    if not runs:
        raise UsageError("name at least one run")
    names = [run.folder.resolve().name for run in runs]
    if len(set(names)) < len(names):
        names = [str(run.folder) for run in runs]
    configs = [flatten(run.manifest.config) for run in runs]
    varied = [
        key
        for key in dict.fromkeys(key for config in configs for key in config)
        if key not in _NOT_SETTINGS and any(c.get(key) != configs[0].get(key) for c in configs)
    ]
    frames = []
    for run, name, config in zip(runs, names, configs, strict=True):
        if (frame := _frame(run, lean)).empty:
            raise UsageError(f"{run.folder} has no attempts")
        setting = ", ".join(f"{key}={config.get(key)}" for key in varied)
        facts = {"setting": setting, "started": run.manifest.started, "folder": str(run.folder)}
        frames.append(frame.assign(run=name, **facts))
    attempts = pd.concat(frames, ignore_index=True)
    by_person = attempts.person_verdict.where(attempts.person_verdict != "", attempts.rig_verdict)
    attempts["verdict"] = by_person if overruled else attempts.rig_verdict
    first = ["run", "rig", "task", "skills", "agent", "model", "attempt", "verdict", "reason"]
    return attempts[[*first, *attempts.columns.difference(first, sort=False)]]


def calls_of(attempts: pd.DataFrame) -> pd.DataFrame:
    """A row for each model call. It has the index of its attempt, and what names that attempt."""
    usages = attempts.usages.explode().dropna()
    numbers = [*_SUMMED, "cached_tokens", "reasoning_tokens"]
    calls = pd.DataFrame(
        [vars(usage) for usage in usages],
        index=usages.index,
        columns=["node", *numbers, "estimated", "truncated"],
    ).astype(dict.fromkeys(numbers, float))
    named = ["run", "rig", "platform", "level", "task", "skills", "agent", "model", "attempt"]
    return pd.concat([attempts.loc[calls.index, named], calls], axis=1)


def flatten(config: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """By keys such as `llm.temperature`."""
    flat: dict[str, Any] = {}
    for key, value in config.items():
        is_section = isinstance(value, dict)
        flat |= flatten(value, f"{prefix}{key}.") if is_section else {prefix + key: value}
    return flat


def _frame(run: Run, lean: bool) -> pd.DataFrame:
    """Each record is read, made a row and let go, since a run may have a million."""
    overrulings = read_overrulings(run.folder)
    columns: list[str] = []

    def values(attempt: Attempt, record: Record) -> tuple[Any, ...]:
        row = _row(run, attempt, record, overrulings.get(attempt.id))
        if not columns:
            columns.extend(name for name in row if not (lean and name in _NESTED))
        return tuple(map(row.get, columns))

    made: dict[Attempt, tuple[Any, ...] | None] = dict.fromkeys(run.manifest.plan)
    for _, record in run.lines():
        attempt = record.key
        made[attempt] = values(attempt, record)
    rows = [row or values(attempt, _NOT_RUN) for attempt, row in made.items()]
    return pd.DataFrame(rows, columns=columns)


def _row(run: Run, attempt: Attempt, record: Record, person: Overruling | None) -> dict[str, Any]:
    manifest = run.manifest
    if attempt.task not in manifest.tasks or attempt.rig not in manifest.rigs:
        raise UsageError(f"{run.folder}: {attempt.id} belongs to another run")
    task, rig = manifest.tasks[attempt.task], manifest.rigs[attempt.rig]
    row = {
        **{name: getattr(attempt, name) for name in Attempt.__dataclass_fields__},
        "id": attempt.id,
        "level": task.level,
        "task_version": task.version if record is _NOT_RUN else record.task_version,
        "platform": rig.platform,
        "rig_kind": rig.kind,
        "seed": manifest.config.get("seed"),
        "rig_verdict": str(record.verdict),
        "reason": record.reason,
        "person_verdict": person.verdict if person else "",
        "person_reason": person.reason if person else "",
        "person": person.by if person else "",
        "measurement": record.measurement,
        "transient": record.transient,
        "compiler": record.compiler,
        "chosen_skills": record.chosen_skills,
        "opinion": record.opinion,
        "details": record.details,
        "seconds": record.seconds,
        "usages": record.calls,
        "calls": len(record.calls),
        "estimated": any(call.estimated for call in record.calls),
    }
    for name in _SUMMED:
        values = [getattr(call, name) for call in record.calls]
        row[name] = nan if None in values else sum(values)
    return row
