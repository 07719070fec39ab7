"""Turns what clingo finds on one stage into trials that the referee can rule on."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from rulejudge.errors import BadInput
from rulejudge.generating.choices import Picks
from rulejudge.generating.suites import work
from rulejudge.generating.suites.crowding import Crowds
from rulejudge.generating.suites.exposing import Exposer
from rulejudge.generating.trials import UNRULED, Trial
from rulejudge.referee.validity import validated

_CROWDED = 6  # positions that are tried on one stage
_NEWS = 2  # the new circumstances that make one worth keeping


class Found(NamedTuple):
    trial: Trial
    outcome: object  # by the referee
    exposed: Sequence[int]
    new: Collection[int] = ()  # those that no earlier trial has exposed


class Search:
    def __init__(self, exposer: Exposer, sought: Sequence[int], known: Sequence[int]) -> None:
        self._exposer, self._sought, self._known = exposer, sought, list(known)
        self.size = exposer.size
        self._rulings = 0

    @property
    def work(self) -> float:
        return self._exposer.work + work.RULING * self._rulings

    def _ruled(self, picks: Picks, unknown: Collection[object] = ()) -> tuple[Trial, object] | None:
        try:
            trial = self._exposer.choices.realised(picks, unknown)
            if validated(trial.position).cautions:
                return None
        except BadInput:
            return None
        self._rulings += 1 + len(trial.moves)
        outcome = trial.outcome(self._exposer.options)
        return None if outcome == UNRULED else (trial, outcome)

    def smallest(self) -> Iterator[Found]:
        """For the versions that are sought. Each is without the unknown facts that make no difference."""
        exposer = self._exposer
        proposed = list(exposer.witnesses(self._sought))
        left = {number for _, exposed in proposed for number in exposed}
        known = set(self._known)
        # A later position often exposes all that an earlier one did, so they are gone through again from the last.
        for picks, first in reversed(proposed):
            if left.isdisjoint(first):
                continue
            exposed = exposer.exposed_by(picks, {*left, *known})
            needless = exposer.needless(picks, exposed, exposer.choices.variables)
            if exposed and (ruled := (needless and self._ruled(picks, needless)) or self._ruled(picks)):
                self._known += [number for number in exposed if number in left]
                yield Found(*ruled, exposed, left.intersection(exposed))
                left.difference_update(exposed)

    def _clause(self, number: int) -> Hashable:
        """A clause matters in one way where it fires, and in another where it nearly does."""
        version = self._exposer.versions[number]
        return self._exposer.choices.stage.requests[0].split()[self._exposer.choices.kind == "check"], version.clause, version.is_blunt

    def crowded(self, crowds: Crowds, among: Collection[int], rng: Random) -> Iterator[tuple[Trial, int]]:
        """Trials that each expose a version once more, in new circumstances."""
        exposer, choices = self._exposer, self._exposer.choices
        by_clause: dict[Hashable, list[int]] = {}
        for number in (each for each in self._known if each in among):
            by_clause.setdefault(self._clause(number), []).append(number)
        clauses = sorted(by_clause, key=lambda clause: len(crowds.seen.get(clause, ())))
        fillers = [name for name, variable in choices.variables.items() if len(variable.values) == 1]
        for clause in islice(cycle(clauses), _CROWDED):
            number = rng.choice(by_clause[clause])
            picks = exposer.crowded(number, crowds.wish(choices, clause, rng), rng)
            if picks and crowds.news(choices, picks, clause) >= _NEWS:
                crowds.note(choices, picks, map(self._clause, exposer.exposed_by(picks, self._known)))
                with suppress(BadInput):
                    yield choices.realised(picks, exposer.needless(picks, [number], fillers)), number
