"""Picks the trial round which to search for a clause's wrong versions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from rulejudge.errors import BadInput
from rulejudge.generating.keys import cast_of
from rulejudge.generating.portable import Portable
from rulejudge.generating.reading import rules_near
from rulejudge.generating.seeds import Seed, are_alike, cases_of, point_trial, recast, seed_of, steps_of
from rulejudge.generating.sketching import Sketcher
from rulejudge.generating.suites import work
from rulejudge.generating.suites.agenda import Agenda, Form, Task
from rulejudge.generating.suites.searching import Searcher
from rulejudge.positions.position import SIZE

_NEIGHBOURS = 6
_RECAST, _STRETCHED = 0.4, 0.25  # chances
_LONGEST, _MOST_SQUARES = 9, 18


def _recast(seed: Seed, cast: Mapping[str, str], names: Iterable[str], rng: Random) -> Seed:
    """With one of these pieces in the leading part, if any suits it."""
    kinds, pack = seed.position.kinds, seed.position.pack
    lead = next((word for word in (*seed.request.split(), *kinds) if word in kinds), "")
    others = [name for name in names if lead and name not in kinds and are_alike(pack, kinds[lead], cast[name])]
    if seed.before or not others:
        return seed
    other = rng.choice(others)
    trial = recast(seed.trial, lead, other, cast[other])
    return seed_of(trial) if trial else seed


def recast_by_lot(seed: Seed, core: Portable | None, rng: Random) -> Seed:
    cast = cast_of(seed.position.pack, core)
    return _recast(seed, cast, cast, rng) if rng.random() < _RECAST else seed


def stretched(seed: Seed, rng: Random) -> Seed:
    """Now and then the board is made longer, since some mistakes show only at a distance."""
    _, columns, rows = seed.position.settled[SIZE]
    longest = min(_LONGEST, _MOST_SQUARES // rows)
    if longest <= columns or rng.random() > _STRETCHED:
        return seed
    position = seed.position.changed({**seed.position.values, SIZE: ("size", longest, rows)})
    return seed_of(replace(seed.trial, position=position))


@dataclass
class Sower:
    searcher: Searcher
    agenda: Agenda
    rng: Random
    core: Portable | None
    work: float = 0
    _points: dict[tuple[str, Form | None], list[Seed]] = field(default_factory=dict)
    _read: Counter[tuple[str, Form | None]] = field(default_factory=Counter)

    def bears_on(self, form: Form, task: Task) -> bool:
        return self.searcher.bears_on(form, task.versions[0])

    def words(self, tasks: Sequence[Task]) -> list[str]:
        """The cards and pieces whose values are in question."""
        values = (self.searcher.versions[task.versions[0]].value for task in tasks)
        return [word for value in values if value for word in value.path[1:-1]]

    def _steps(self, case: Mapping[str, Any], form: Form | None) -> list[Seed]:
        """In the core, only a direct request of this form will do."""
        if "odds" in case or (form and ("after" in case or form[1] not in str(case.get(form[0])).split())):
            return []
        self.work += 3 * work.of_ruling(self.searcher.pack) * (1 + len(case.get("after", ())))
        trial = point_trial(self.searcher.pack, case, self.searcher.options)
        if not trial or not trial.is_portable:
            return []
        if self.core and not self.core.is_core(trial.position, trial.kind, trial.request):
            return []
        return list(steps_of(trial, self.searcher.options))[::-1]

    def _of_points(self, task: Task, rule: str) -> list[Seed]:
        """The steps of a rule's points. No more of them are read than the task has had tries."""
        key, cases = (rule, task.form), cases_of(self.searcher.pack, rule)
        seeds = self._points.setdefault(key, [])
        while True:
            fitting = [seed for seed in seeds if self.bears_on((seed.kind, seed.form), task)]
            if len(fitting) > task.tries or self._read[key] == len(cases):
                return fitting
            self._read[key] += 1
            with suppress(BadInput):
                seeds += self._steps(cases[self._read[key] - 1], task.form)

    def _of_neighbours(self, task: Task) -> list[Seed]:
        """Those of the clauses that stand nearest to it in its file, or that read its card."""
        place = self.searcher.first_version(self.rng.choice(self.searcher.statements_for(task.versions[0])))
        seeded = (each for each in self.agenda.tasks if each.form == task.form and each.seeds)
        near = sorted(seeded, key=lambda each: abs(each.versions[0] - (place or task.versions[0])))
        near = near[: 1 + task.tries % _NEIGHBOURS]
        return [seed for each in near for seed in each.seeds[:2] if self.bears_on((seed.kind, seed.form), task)]

    def _sketch(self, task: Task) -> Seed | None:
        forms = [task.form] if task.form else [form for form in self.searcher.forms if self.bears_on(form, task)]
        sketcher = Sketcher(self.searcher.pack, self.rng, self.core, wanted=self.words([task]))
        trial = sketcher.trial(*self.rng.choice(forms)) if forms else None
        return seed_of(trial) if trial else None

    def seed(self, task: Task) -> Seed | None:
        if task.seeds:
            return self.rng.choice(task.seeds[-3:]) if task.tries > 1 else task.seeds[0]
        points = self._of_points(task, task.rule)
        if task.tries < len(points):
            return points[task.tries]
        others = [*points, *self._of_neighbours(task)]
        if not others and not task.form:
            near = rules_near(self.searcher.pack, self.searcher.statements_for(task.versions[0])[0])
            others = next(filter(None, (self._of_points(task, rule) for rule in near[task.tries :][:3])), [])
            return self.rng.choice(others) if others else self._sketch(task)
        return self.rng.choice(others) if others and self.rng.random() < 0.7 else self._sketch(task)

    def varied(self, seed: Seed, task: Task) -> Seed:
        """The piece whose card is in question takes the leading part. Any other seed changes once it is tried."""
        pieces = [name for name in self.words([task]) if name in cast_of(self.searcher.pack, None)]
        if pieces:
            return _recast(seed, cast_of(self.searcher.pack, None), pieces, self.rng)
        if task.tries > 1:
            seed = recast_by_lot(seed, self.core, self.rng)
        return stretched(seed, self.rng) if task.tries > 2 and task.form else seed
