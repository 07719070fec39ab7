"""Decides which clauses to search for next, and round which trial."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from rulejudge.generating.seeds import Seed

Form = tuple[str, str]  # a kind of request, and the name of a move or question
# Stages in a row that may expose nothing of a clause, and the same for one that is not yet known to matter anywhere.
_MISSES, _BLIND_MISSES = 6, 5
_MISSES_AWAY = 2
_PATIENCE, _PATIENCE_FOR_A_RULE = 8, 1  # so much work on one account counts as much as one miss


@dataclass(eq=False)
class Task:
    """The wrong versions of one clause. In the core, there is one task for each form that uses the clause."""

    rule: str
    versions: Sequence[int]
    form: Form | None = None
    home: Form | None = None  # the form with the least logic that uses the clause
    seeds: list[Seed] = field(default_factory=list)  # in which the clause is known to matter
    tries: int = 0
    misses: int = 0  # tries in a row that exposed nothing

    @property
    def is_at_home(self) -> bool:
        return self.home == self.form

    @property
    def account(self) -> Form | str:
        """What its work is put down to, so that each form of the core, or each rule, has its turn."""
        return self.form or self.rule


@dataclass
class Agenda:
    tasks: Sequence[Task]
    blunt: Collection[int] = ()  # the versions that each form must expose for itself, at home or not
    exposed: set[tuple[int, Form | None]] = field(default_factory=set)
    work: dict[Form | str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._task_of = {(version, task.form): task for task in self.tasks for version in task.versions}
        self.work = {task.account: 0 for task in self.tasks}

    def is_at_home(self, version: int, form: Form | None) -> bool:
        return (version, form) in self._task_of and self._task_of[version, form].is_at_home

    def is_typical(self, version: int, form: Form | None) -> bool:
        """Whether a clause is this form's own, or one that the moves share."""
        task = self._task_of.get((version, form))
        return bool(task and task.home and form and (task.is_at_home or task.home[0] == form[0] == "check"))

    def is_left(self, version: int, form: Form | None) -> bool:
        is_own = self.is_at_home(version, form) or version in self.blunt
        return (version, form if is_own else None) not in self.exposed

    def note(self, versions: Collection[int], form: Form | None, seed: Seed) -> None:
        new = (self._task_of.get((version, form)) for version in versions if self.is_left(version, form))
        for task in filter(None, dict.fromkeys(new)):
            task.seeds.append(seed)
            task.misses = 0
        self.exposed.update((version, each) for version in versions for each in (form, None))

    def _urgency(self, task: Task) -> float:
        """A clause that is known to matter somewhere is the likeliest to repay a search. Less is more urgent."""
        tried = task.tries / 2 + (task.misses / 2 if task.seeds else 0.4 + 1.5 * task.misses)
        spent = self.work[task.account] / (_PATIENCE if task.form else _PATIENCE_FOR_A_RULE)
        return tried + spent + (0 if task.is_at_home else 3)

    def _is_waiting(self, task: Task) -> bool:
        if task.misses >= (_MISSES_AWAY if not task.is_at_home else _MISSES if task.seeds else _BLIND_MISSES):
            return False
        return any(self.is_left(version, task.form) for version in task.versions)

    def waiting(self) -> list[Task]:
        """The most urgent task, and then the others of its form."""
        tasks = sorted(filter(self._is_waiting, self.tasks), key=self._urgency)
        return [task for task in tasks if task.form == tasks[0].form]

    def company(self, first: Task, others: Iterable[Task], most: int) -> list[Task]:
        """The task, and as many of the others as have no more than so many versions."""
        chosen, count = [first], len(first.versions)
        for task in others:
            if task is not first and count + len(task.versions) <= most:
                chosen.append(task)
                count += len(task.versions)
        return chosen
