"""Stages on which two rules may both matter, made from trials in which one of them does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, permutations, product

from rulejudge.generating.beyond import NARROW, Beyond
from rulejudge.generating.drawing import Drawer, readable
from rulejudge.generating.portable import forms_of
from rulejudge.generating.seeds import Seed, recast
from rulejudge.generating.stages import Stage
from rulejudge.generating.streams import in_turn
from rulejudge.generating.trials import Trial
from rulejudge.generating.widening import Breadth
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import Position

_MIXED = Breadth(keys=4, requests=6)


@dataclass
class Pairing:
    beyond: Beyond
    rules: Sequence[str]
    witnesses: Mapping[str, Sequence[Trial]]  # of each rule by itself

    def _casts(self, trial: Trial, donor: Position) -> Iterator[Trial]:
        """The trial with the donor's printed pieces in the places of its own, and then as it is."""
        pack, own = self.beyond.pack, trial.position.kinds
        words = " ".join((*trial.before, trial.request)).split()
        for other in (name for name in donor.kinds if name in printed_kinds(pack) and name not in own):
            for name in sorted(own, key=lambda name: name not in words):
                kinds = {own[name], donor.kinds[other]}
                is_alike = any(kinds <= set(group) for group in pack.manifest["groups"].values()) or len(kinds) == 1
                if is_alike and (changed := recast(trial, name, other, donor.kinds[other])):
                    yield changed
                    break
        yield trial

    def trials(self) -> Iterator[Trial]:
        """Those that may already show both."""
        for first, second in permutations(self.rules, 2):
            yield from self.witnesses[first]
            for trial, donor in product(self.witnesses[first], self.witnesses[second][:2]):
                yield from self._casts(trial, donor.position)

    def round(self, trial: Trial) -> Iterator[Stage]:
        for seed in self.beyond.seeds(trial, self.beyond.focus(self.rules)):
            yield self.beyond.widened(seed, self.rules, NARROW)

    def _pairs(self, first: str, second: str) -> Iterator[tuple[Trial, Trial]]:
        """Each witness of the first rule, cast to suit a witness of the second. The earliest of both come first."""
        numbered = product(enumerate(self.witnesses[first]), enumerate(self.witnesses[second]))
        for (_, trial), (_, donor) in sorted(numbered, key=lambda each: each[0][0] + each[1][0]):
            yield from ((each, donor) for each in self._casts(trial, donor.position))

    def _mixed(self, first: str, second: str) -> Iterator[Stage]:
        """A step of the first rule's witness, with the facts of the second's."""
        for trial, donor in self._pairs(first, second):
            for seed in self.beyond.seeds(trial, self.beyond.focus([second]))[:2]:
                yield self.beyond.widened(seed, [second], _MIXED, donor.position)

    def _continued(self, first: str, second: str) -> Iterator[Stage]:
        """The first rule's move is played, and then comes a request like the second's."""
        for trial, donor in self._pairs(first, second):
            moves = (*trial.before, trial.request) if trial.kind in ("check", "apply") else trial.before
            game = Trial(trial.position, "query", "", moves).played(self.beyond.options) if moves else None
            for kind, text in self._likes(game.position, donor, second) if game else ():
                assert game
                seed = Seed(Trial(trial.position, kind, text, moves), game.position, text)
                yield self.beyond.widened(seed, [second], _MIXED, donor.position)

    def _likes(self, position: Position, donor: Trial, rule: str) -> Iterator[tuple[str, str]]:
        drawer = Drawer(position, position.scope.domain("square"), self.beyond.rng)  # type: ignore[arg-type]
        typed = (seed for seed in self.beyond.seeds(donor, self.beyond.focus([rule])) if not seed.forced)
        for seed in islice(typed, 1):
            form = forms_of(position.pack, seed.kind)[seed.form]
            details = [detail.name for detail in form.details if detail.name in seed.request.split()]
            for text in readable(position, seed.kind, [seed.request, *drawer.requests(form, 3, details)])[:1]:
                yield seed.kind, text

    def stages(self) -> Iterator[Stage]:
        orders = list(permutations(self.rules, 2))
        return in_turn([*(self._mixed(*order) for order in orders), *(self._continued(*order) for order in orders)])
