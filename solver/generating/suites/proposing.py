"""Turns what clingo finds on one stage into trials that the referee can rule on."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rulejudge.errors import BadInput
from rulejudge.generating.choices import Picks
from rulejudge.generating.suites import work
from rulejudge.generating.suites.exposing import Exposer
from rulejudge.generating.trials import UNRULED, Trial
from rulejudge.referee.validity import validated


class Found(NamedTuple):
    trial: Trial
    outcome: object  # by the referee
    exposed: Sequence[int]
    new: Collection[int] = ()  # those that no earlier trial has exposed


class Search:
    def __init__(self, exposer: Exposer, sought: Sequence[int], known: Sequence[int]) -> None:
        self._exposer, self._sought, self._known = exposer, sought, known
        self.size = exposer.size
        self._rulings = 0

    @property
    def work(self) -> float:
        return self._exposer.work + work.of_ruling(self._exposer.pack) * self._rulings

    def _ruled(self, picks: Picks, unknown: Collection[object] = ()) -> tuple[Trial, object] | None:
        try:
            trial = self._exposer.choices.realised(picks, unknown)
            validated(trial.position)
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
        # A later position often exposes all that an earlier one did, so they are gone through again from the last.
        for picks, first in reversed(proposed):
            if left.isdisjoint(first):
                continue
            exposed = exposer.exposed_by(picks, {*left, *self._known})
            needless = exposer.needless(picks, exposed)
            if exposed and (ruled := (needless and self._ruled(picks, needless)) or self._ruled(picks)):
                yield Found(*ruled, exposed, left.intersection(exposed))
                left.difference_update(exposed)
