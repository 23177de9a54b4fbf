"""Get each attempt's answer: from the run's folder, from a recording, or from its agent."""

import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from hilbench.agents import AGENTS, Job
from hilbench.errors import Undecided, Unsupported
from hilbench.files import write_whole
from hilbench.models.budget import Budget
from hilbench.models.call import Call, Chat, Messages
from hilbench.results.answer import ANSWER_FILE, Answer
from hilbench.results.record import NO_MODEL, Attempt
from hilbench.skills import NO_SKILLS
from hilbench.sweep.matrix import Matrix
from hilbench.sweep.settings import Settings
from hilbench.tasks.prompt import task_prompt
from hilbench.wiring import Wiring


class Answers:
    def __init__(
        self,
        settings: Settings,
        matrix: Matrix,
        folder: Path,
        offered: Mapping[str, Sequence[str]],
        budget: Budget,
    ) -> None:
        self._matrix = matrix
        self._folder = folder
        self._offered = offered
        fresh = [attempt for attempt in matrix.attempts if attempt not in matrix.stored]
        self._agents = {name: settings.make_agent(name) for name in {a.agent for a in fresh}}
        self._providers: dict[str, Chat] = {}
        for model in {attempt.model for attempt in fresh} - {NO_MODEL}:
            from hilbench.models.provider import Provider

            self._providers[model] = Provider(model, settings.llm, budget)

    def path(self, attempt: Attempt) -> Path:
        return self._folder / attempt.folder / ANSWER_FILE

    def is_instant(self, attempt: Attempt) -> bool:
        return attempt in self._matrix.stored or attempt.agent == "reference"

    def is_free(self, attempt: Attempt) -> bool:
        """Whether its answer can be had with no more work by an agent."""
        path = self.path(attempt)
        return self.is_instant(attempt) or (path.exists() and bool(Answer.read(path).submission))

    def obtain(self, attempt: Attempt) -> Answer:
        """A finished answer, which is on disk by the time that it is returned."""
        wiring = self._matrix.rigs[attempt.rig].wiring(self._matrix.tasks[attempt.task])
        path = self.path(attempt)
        if attempt in self._matrix.stored:
            answer = self._replay(attempt, wiring)
        else:
            answer = Answer.read(path) if path.exists() else self._question(attempt, wiring)
            if answer.submission:
                return answer
            self._solve(attempt, wiring, answer)
        write_whole(path.with_name("prompt.md"), answer.prompt)
        for number, call in enumerate(answer.calls, 1):
            write_whole(path.with_name(f"reply-{number}-{call.usage.node}.md"), call.reply)
        # Last, since it marks the other files as written.
        answer.write(path, durable=attempt.model in self._providers)
        return answer

    def _question(self, attempt: Attempt, wiring: Wiring) -> Answer:
        task, platform = self._matrix.tasks[attempt.task], self._matrix.rigs[attempt.rig].platform
        libraries = {
            "offered": self._offered.get(platform.name, ()),
            "pinned": platform.pinned_libraries(),
            "core": (),
        }[AGENTS[attempt.agent].libraries]
        return Answer(
            task_version=task.version,
            wiring=wiring.summary(),
            libraries=list(libraries),
            prompt=task_prompt(task.wording, platform, wiring, libraries),
        )

    def _solve(self, attempt: Attempt, wiring: Wiring, answer: Answer) -> None:
        job = Job(
            task_id=attempt.task,
            attempt=attempt.attempt,
            prompt=answer.prompt,
            rig=self._matrix.rigs[attempt.rig],
            wiring=wiring,
            libraries=tuple(answer.libraries),
            skills=self._matrix.skill_sets.get(attempt.skills, NO_SKILLS),
            chat=Journal(self._providers.get(attempt.model), answer, self.path(attempt)),
            model=attempt.model,
        )
        answer.submission = self._agents[attempt.agent].solve(job)

    def _replay(self, attempt: Attempt, wiring: Wiring) -> Answer:
        path = Path(self._matrix.stored[attempt])
        if not path.exists() or not (answer := Answer.read(path)).submission:
            raise Undecided("no reply was stored for this attempt", transient=False)
        version = self._matrix.tasks[attempt.task].version
        if answer.task_version != version:
            raise Unsupported(
                f"the reply is to version {answer.task_version} of the task, not {version}"
            )
        if answer.wiring != wiring.summary():
            raise Unsupported("the reply was written for another wiring")
        platform = self._matrix.rigs[attempt.rig].platform
        assert answer.submission
        answer.submission = AGENTS[attempt.agent].reassemble(
            answer.submission, answer.calls, platform
        )
        return answer


class Journal:
    """A `Chat` that stores each reply at once, and never pays for one that it has stored."""

    def __init__(self, provider: Chat | None, answer: Answer, path: Path) -> None:
        self._provider = provider
        self._answer = answer
        self._path = path
        self._unused = list(answer.calls)
        self._lock = threading.Lock()

    def __call__(self, node: str, messages: Messages) -> Call:
        with self._lock:
            for call in self._unused:
                if (call.usage.node, call.messages) == (node, messages):
                    self._unused.remove(call)
                    return call
        assert self._provider, "an agent that calls a model must set uses_model"
        call = self._provider(node, messages)
        with self._lock:
            self._answer.calls.append(call)
            self._answer.write(self._path, durable=True)
        return call
