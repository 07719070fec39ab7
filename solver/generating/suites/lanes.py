"""One process's share of the search for a suite: stage after stage, until its work is spent."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulejudge.errors import BadInput
from rulejudge.generating.choices import Choices
from rulejudge.generating.drawing import some
from rulejudge.generating.seeds import Seed, step_like
from rulejudge.generating.stages import Bounds
from rulejudge.generating.suites import work
from rulejudge.generating.suites.agenda import Task
from rulejudge.generating.suites.sowing import Sower
from rulejudge.generating.suites.witnessing import Witness, Witnessing
from rulejudge.generating.widening import Breadth, Widening

_PASSENGERS = 60  # versions of other clauses that a stage looks for as well
_COMPANY = 70  # versions in the clauses that a stage is made for
# Each form has the widest of these that keeps its stages within these numbers of atoms.
_BREADTHS = (
    Breadth(keys=12, values=8, members=7, squares=5, pieces=3, requests=30),
    Breadth(keys=10, values=7, members=7, squares=5, pieces=2, requests=16),
    Breadth(),
    Breadth(keys=4, values=4, members=4, squares=3, requests=7),
    Breadth(keys=3, values=3, members=4, squares=2, requests=5, moves_actor=False),
    Breadth(keys=2, values=3, members=3, squares=2, requests=4, moves_actor=False),
)
_FIRST_BREADTH = 3
_ATOMS = (3_500, 9_000)


class Searched(NamedTuple):
    """A stage has been searched for these versions."""

    bounds: Bounds
    versions: Sequence[int]
    share: float  # of the lane's work that is now done


@dataclass
class Lane:
    sower: Sower
    budget: float
    work: float = 0
    _narrowness: dict[str, int] = field(default_factory=dict)  # of each form, as a place in the list of breadths

    def _planned(self, waiting: Sequence[Task]) -> tuple[Seed, list[Task]] | None:
        """The most urgent task's seed, and the tasks that it may serve."""
        first, sower = waiting[0], self.sower
        seed = sower.seed(first)

        def is_served(task: Task) -> bool:
            if task.seeds or not seed:
                return any(each is seed for each in task.seeds)
            return task.rule == first.rule and task.tries <= first.tries and sower.bears_on((seed.kind, seed.form), task)

        tasks = sower.agenda.company(first, filter(is_served, waiting), _COMPANY)
        for task in tasks:
            task.tries += 1
            task.misses += 1
        return (sower.varied(seed, first), tasks) if seed else None

    def _choices(self, seed: Seed, tasks: Sequence[Task]) -> Choices:
        sower = self.sower
        focus = [statement for task in tasks for statement in sower.searcher.statements_for(task.versions[0])]
        breadth = _BREADTHS[self._narrowness.setdefault(seed.form, _FIRST_BREADTH)]
        stage = Widening(seed, focus, sower.rng, breadth, sower.core, wanted=sower.words(tasks)).stage()
        return Choices(stage, sower.searcher.program, citing=False)

    def _search(self, seed: Seed, tasks: Sequence[Task]) -> Iterator[Witness | Searched]:
        searcher, agenda, rng, form = self.sower.searcher, self.sower.agenda, self.sower.rng, tasks[0].form
        t0 = time.time()
        choices = self._choices(seed, tasks)
        stage, live, own = choices.stage, searcher.live(choices), {each for task in tasks for each in task.versions}
        left = [each for each in live if agenda.is_left(each, form)]
        passengers = (each for each in left if each not in own and searcher.versions[each].is_blunt)
        sought = [*(each for each in left if each in own), *some(rng, passengers, _PASSENGERS)]
        is_exact = stage.kind != "apply" and not stage.before and not stage.window
        known = [each for each in live if each in own and each not in left and is_exact]
        if not sought:
            return
        n = m = 0
        t1 = time.time()
        search = searcher.search(choices, sought, known)
        found = list(search.smallest())
        step = (search.size > _ATOMS[1]) - (search.size < _ATOMS[0])
        self._narrowness[seed.form] = min(max(self._narrowness[seed.form] + step, 0 if form else 2), len(_BREADTHS) - 1)
        t2 = time.time()
        witnessing = Witnessing(searcher.pack, searcher.versions, searcher.options)
        for each in found:
            witnesses = list(witnessing.confirmed(each, is_exact))
            if exposed := [number for witness in witnesses for number in witness.exposes]:
                n += len(witnesses); m += sum(agenda.is_left(v, form) for v in exposed)
                agenda.note(exposed, form, step_like(stage, each.trial, searcher.options))
            yield from (replace(witness, core_form=" ".join(form or ()), is_at_home=agenda.is_at_home(witness.exposes[0], form)) for witness in witnesses)
        t3 = time.time()
        self.work += search.work + work.RULING * witnessing.rulings
        if os.environ.get("LOG"):
            os.write(2, (" ".join(map(str, ("STAGE", form and form[1], stage.kind, len(choices.slice.statements), len(choices.variables), len(sought), search.size, *search._exposer.stat, witnessing.rulings, f"{t1-t0:.3f} {t2-t1:.3f} {t3-t2:.3f}", len(found), n, m, tasks[0].tries, bool(tasks[0].seeds), len(stage.window), self._narrowness[seed.form], tasks[0].rule, stage.name))) + "\n").encode())
        yield Searched(stage.measured(choices.variables.values()), sought, min(1, self.spent / self.budget))

    @property
    def spent(self) -> float:
        return self.work + self.sower.work

    def steps(self) -> Iterator[Witness | Searched | None]:
        """None comes before each stage, when the lane may be handed to another process."""
        agenda = self.sower.agenda
        while self.spent < self.budget and (waiting := agenda.waiting()):
            before = self.spent
            self.work += work.PLANNING
            with suppress(BadInput):  # a stage that was drawn may make no sense
                if planned := self._planned(waiting):
                    yield None
                    yield from self._search(*planned)
            agenda.work[waiting[0].account] += self.spent - before
