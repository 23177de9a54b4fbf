"""Enumerate rig x task x skills x agent x model x attempt."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product

from hilbench.agents import AGENTS
from hilbench.errors import UsageError, unknown
from hilbench.results.answer import ANSWER_FILE
from hilbench.results.record import NO_MODEL, RECORDED, Attempt
from hilbench.results.recorded import recordings
from hilbench.results.run import Run
from hilbench.rigs import Rig, load_rig, rig_names
from hilbench.skills import NO_SKILLS, SkillSet, load_skill_set
from hilbench.sweep.settings import Settings
from hilbench.tasks import Task, load_task, task_ids

MAX_ATTEMPTS = 1_000_000


@dataclass
class Matrix:
    rigs: dict[str, Rig]
    tasks: dict[str, Task]
    skill_sets: dict[str, SkillSet]
    attempts: list[Attempt] = field(default_factory=list)
    # The files of the attempts that replay an answer. A Path would take four times the memory.
    stored: dict[Attempt, str] = field(default_factory=dict)

    def tasks_by_rig(self) -> dict[str, list[Task]]:
        """For the rigs that have attempts."""
        found: dict[str, list[Task]] = {}
        for rig, task in dict.fromkeys((a.rig, a.task) for a in self.attempts):
            found.setdefault(rig, []).append(self.tasks[task])
        return found


def enumerate_matrix(settings: Settings) -> Matrix:
    names = dict.fromkeys(name for group in settings.rig for name in rig_names(group))
    rigs = {name: load_rig(name, settings.addresses) for name in names}
    matrix = Matrix(rigs, select_tasks(settings.tasks), _skill_sets(settings.skills))
    if settings.rejudge:
        matrix.stored = dict(_stored_in(Run(settings.rejudge), matrix, settings))
        matrix.attempts = list(matrix.stored)
        if not matrix.attempts:
            raise UsageError(f"{settings.rejudge} has no replies for these tasks and boards")
        return matrix
    for rig in rigs.values():
        default = "skills" if settings.model or rig.simulated else "reference"
        for agent in dict.fromkeys(settings.agent or [default]):
            if AGENTS[agent].uses_model and not settings.model:
                if not settings.replay:
                    raise UsageError("this config needs model=NAME: it replays no recorded replies")
                recorded = dict(_recorded(rig, agent, matrix, settings))
                matrix.stored |= recorded
                matrix.attempts += recorded
            else:
                matrix.attempts += _fresh(rig, agent, matrix, settings)
    if not matrix.attempts:
        raise UsageError("no recorded replies match this config. Give model=NAME to call a model.")
    return matrix


def select_tasks(names: Sequence[str]) -> dict[str, Task]:
    """By id or level, in order of level."""
    known = task_ids()
    chosen: list[Task] = []
    for name in names:
        level = re.fullmatch(r"(?:l|level)?(\d+)", name, re.IGNORECASE)
        if name == "all" or level:
            tasks = [t for t in map(load_task, known) if not level or t.level == int(level[1])]
            if not tasks:
                raise UsageError(f"tasks: there is no task of level {name}")
            chosen += tasks
        elif name in known:
            chosen.append(load_task(name))
        else:
            raise unknown("task", name, [*known, "all"])
    return {task.id: task for task in sorted(chosen, key=lambda task: (task.level, task.id))}


def _skill_sets(names: Sequence[str] | None) -> dict[str, SkillSet]:
    sets: dict[str, SkillSet] = {}
    for skill_set in map(load_skill_set, names or [NO_SKILLS.name]):
        if sets.setdefault(skill_set.name, skill_set) != skill_set:
            raise UsageError(f"skills: two sets are called '{skill_set.name}'. Rename a folder.")
    return sets


def _fresh(rig: Rig, agent: str, matrix: Matrix, settings: Settings) -> list[Attempt]:
    skills = list(matrix.skill_sets) if AGENTS[agent].uses_skills else [NO_SKILLS.name]
    models = settings.model if settings.model and AGENTS[agent].uses_model else [NO_MODEL]
    cells = list(product(matrix.tasks, skills, dict.fromkeys(models)))
    count = settings.attempts or 1
    if len(matrix.attempts) + len(cells) * count > MAX_ATTEMPTS:
        raise UsageError(f"a sweep may have at most {MAX_ATTEMPTS:,} attempts")
    return [
        Attempt(rig.name, task, skill_set, agent, model, number)
        for task, skill_set, model in cells
        for number in range(1, count + 1)
    ]


def _recorded(
    rig: Rig, agent: str, matrix: Matrix, settings: Settings
) -> Iterator[tuple[Attempt, str]]:
    found = {
        Attempt(rig.name, r.task, r.skills, agent, RECORDED, r.attempt): str(path)
        for r, path in recordings(rig.platform.name).items()
        if r.agent == agent
    }
    order = {task: index for index, task in enumerate(matrix.tasks)}
    wanted = (attempt for attempt in found if _is_wanted(attempt, matrix, settings))
    for attempt in sorted(wanted, key=lambda a: (order[a.task], a.skills, a.attempt)):
        yield attempt, found[attempt]


def _stored_in(run: Run, matrix: Matrix, settings: Settings) -> Iterator[tuple[Attempt, str]]:
    for rig in matrix.rigs.values():
        alike = [n for n, r in run.manifest.rigs.items() if r.platform == rig.platform.name]
        source = rig.name if rig.name in alike or not alike else alike[0]
        for attempt in run.manifest.plan:
            if attempt.rig == source and _is_wanted(attempt, matrix, settings):
                yield replace(attempt, rig=rig.name), str(run.folder / attempt.folder / ANSWER_FILE)


def _is_wanted(attempt: Attempt, matrix: Matrix, settings: Settings) -> bool:
    return (
        attempt.task in matrix.tasks
        and (settings.skills is None or attempt.skills in matrix.skill_sets)
        and (settings.agent is None or attempt.agent in settings.agent)
        and (settings.model is None or attempt.model in settings.model)
        and (settings.attempts is None or attempt.attempt <= settings.attempts)
    )
