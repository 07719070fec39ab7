"""Trials and stages in which two rules may both matter, made from trials in which one of them does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, permutations, product

from rulejudge.generating.beyond import Beyond
from rulejudge.generating.overlaying import cast_like, overlays
from rulejudge.generating.stages import Stage
from rulejudge.generating.streams import in_turn
from rulejudge.generating.trials import Trial
from rulejudge.generating.widening import Breadth

_MIXED = Breadth(keys=4, requests=6)
_LINE_UPS = 3  # of the same two trials


def _followed(trial: Trial, other: Trial) -> Iterator[Trial]:
    """The first trial's moves are played, and then comes the other's request: at once, or after its own moves."""
    moves = (*trial.before, trial.request) if trial.kind in ("check", "apply") else trial.before
    if moves:
        yield from (replace(other, before=(*moves, *more)) for more in dict.fromkeys([(), other.before]))


@dataclass
class Pairing:
    beyond: Beyond
    witnesses: Mapping[str, Sequence[Trial]]  # of each rule by itself

    def _together(self, first: str, second: str) -> Iterator[tuple[Trial, Trial]]:
        """A witness of each rule, in one position. The earliest of both come first."""
        numbered = product(enumerate(self.witnesses[first]), enumerate(self.witnesses[second]))
        couples = ((one, other) for (_, one), (_, other) in sorted(numbered, key=lambda each: each[0][0] + each[1][0]))
        casts = (each for a, b in couples for each in dict.fromkeys([(cast_like(a, b), b), (a, cast_like(b, a))]))
        return in_turn(islice(overlays(*each), _LINE_UPS) for each in islice(casts, 8))

    def _orders(self) -> Iterator[tuple[str, str]]:
        return permutations(self.witnesses, 2)

    def alone(self) -> Iterator[Trial]:
        return in_turn(map(iter, self.witnesses.values()))

    def mixed(self) -> Iterator[Trial]:
        """One rule's witness, among the facts of the other's."""
        return (trial for trial, _ in in_turn(self._together(*order) for order in self._orders()))

    def continued(self) -> Iterator[Trial]:
        both = in_turn(self._together(*order) for order in self._orders())
        return (trial for couple in both for trial in _followed(*couple))

    def _stages(self, first: str, second: str) -> Iterator[Stage]:
        focus = self.beyond.focus([second])
        for one, other in self._together(first, second):
            for trial in (one, *islice(_followed(one, other), 1)):
                for seed in self.beyond.seeds(trial, focus)[:1]:
                    yield self.beyond.widened(seed, [second], _MIXED)

    def stages(self) -> Iterator[Stage]:
        """Round those trials, at the last step that the second rule can bear on."""
        return in_turn(self._stages(*order) for order in self._orders())
