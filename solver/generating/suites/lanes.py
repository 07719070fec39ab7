"""One process's share of the search for a suite: stage after stage, until its work is spent."""

import math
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
from rulejudge.generating.widening import SMALL_BOARD, Breadth, Widening
from rulejudge.positions.position import SIZE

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
_MISSES_BEFORE_ODDITIES = 3
_FIRST_BREADTH, _WIDEST_BEYOND_THE_CORE = 3, 2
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
    _latest: Sequence[Task] = ()
    _narrowness: dict[str, int] = field(default_factory=dict)  # of each form, as a place in the list of breadths

    def _planned(self, waiting: Sequence[Task]) -> tuple[Seed, list[Task]] | None:
        """The most urgent task's seed, and the tasks that it may serve."""
        first, sower = waiting[0], self.sower
        seed = sower.seed(first)

        def is_served(task: Task) -> bool:
            if task.seeds or not seed:
                return any(each is seed for each in task.seeds)
            return (
                task.rule == first.rule and task.tries <= first.tries and sower.bears_on((seed.kind, seed.form), task)
            )

        tasks = self._latest = sower.agenda.company(first, filter(is_served, waiting), _COMPANY)
        for task in tasks:
            task.tries += 1
            task.misses += 1
        return (sower.varied(seed, first), tasks) if seed else None

    def _choices(self, seed: Seed, tasks: Sequence[Task]) -> Choices:
        sower = self.sower
        focus = [statement for task in tasks for statement in sower.searcher.statements_for(task.versions[0])]
        breadth = _BREADTHS[self._narrowness.setdefault(seed.form, _FIRST_BREADTH)]
        if math.prod(seed.position.settled[SIZE][1:]) > SMALL_BOARD:
            breadth = _BREADTHS[-1]
        stage = Widening(seed, focus, sower.rng, breadth, sower.core, wanted=sower.words(tasks)).stage()
        # Programs differ over odd positions, such as one that lists a dead piece, so those are a last resort.
        return Choices(stage, sower.searcher.program, ["caution"] if tasks[0].misses < _MISSES_BEFORE_ODDITIES else [])

    def _sought(self, live: Sequence[int], tasks: Sequence[Task]) -> tuple[list[int], list[int]]:
        """The versions to look for, and those of the same clauses that have been exposed already."""
        searcher, agenda = self.sower.searcher, self.sower.agenda
        own = {number for task in tasks for number in task.versions}
        left = {number: None for number in live if agenda.is_left(number, tasks[0].form)}
        others = (number for number in left if number not in own and searcher.versions[number].is_blunt)
        sought = [*(number for number in left if number in own), *some(self.sower.rng, others, _PASSENGERS)]
        return sought, [number for number in live if number in own and number not in left]

    def _search(self, seed: Seed, tasks: Sequence[Task]) -> Iterator[Witness | Searched | None]:
        searcher, agenda, form = self.sower.searcher, self.sower.agenda, tasks[0].form
        choices = self._choices(seed, tasks)
        sought, known = self._sought(searcher.live(choices), tasks)
        if not sought:
            return
        stage = choices.stage
        is_whole = not stage.window or "steps" not in choices.slice.predicates
        is_exact = stage.kind != "apply" and not stage.before and is_whole
        search = searcher.search(choices, sought, known if is_exact else [])
        witnessing = Witnessing(searcher.pack, searcher.versions, searcher.options)
        for found in search.smallest():
            yield None
            witnesses = list(witnessing.confirmed(found, is_exact))
            if exposed := [number for witness in witnesses for number in witness.exposes]:
                agenda.note(exposed, form, step_like(stage, found.trial, searcher.options))
            for witness in witnesses:
                is_typical = agenda.is_typical(witness.exposes[0], form)
                yield replace(witness, core_form=" ".join(form or ()), is_typical=is_typical)
        self.work += search.work + work.of_ruling(searcher.pack) * witnessing.rulings
        if search.size < _ATOMS[0]:
            self._narrowness[seed.form] = max(self._narrowness[seed.form] - 1, 0 if form else _WIDEST_BEYOND_THE_CORE)
        elif search.size > _ATOMS[1]:
            self._narrowness[seed.form] = min(self._narrowness[seed.form] + 1, len(_BREADTHS) - 1)
        yield Searched(stage.measured(choices.variables.values()), sought, min(1, self.spent / self.budget))

    def give_up(self, seconds: float) -> None:
        """Note that the last stage ran away."""
        self.work += seconds
        self.sower.agenda.work[self._latest[0].account] += seconds
        for task in self._latest:
            task.misses += 2

    @property
    def spent(self) -> float:
        return self.work + self.sower.work

    def steps(self) -> Iterator[Witness | Searched | None]:
        """None is a sign of life."""
        agenda = self.sower.agenda
        while self.spent < self.budget and (waiting := agenda.waiting()):
            before = self.spent
            self.work += work.PLANNING
            with suppress(BadInput, LookupError):  # a drawn stage may make no sense, and must not cost the suite
                if planned := self._planned(waiting):
                    yield None
                    yield from self._search(*planned)
            agenda.work[waiting[0].account] += self.spent - before
