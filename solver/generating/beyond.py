"""Stages for a goal that need no scene: round the cases of its rules' points, and round trials that are drawn."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle, islice
from random import Random

from rulejudge.errors import BadInput
from rulejudge.generating.portable import forms_of, portable
from rulejudge.generating.reading import answering_form, answering_statements, cards_citing, statements_of
from rulejudge.generating.scenes import KINDS
from rulejudge.generating.seeds import Seed, cases_of, point_trial, seed_of, steps_of
from rulejudge.generating.sketching import Sketcher
from rulejudge.generating.space import Goal
from rulejudge.generating.stages import Stage
from rulejudge.generating.trials import Trial
from rulejudge.generating.widening import USUAL, Breadth, Widening
from rulejudge.logic.statements import Statement
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position

NARROW = Breadth(keys=2, pieces=0, requests=3)
_POINTS = 6
_SKETCHES = 24
_SKETCHES_OF_A_REQUEST = 4


@dataclass
class Beyond:
    pack: Pack
    options: RulingOptions
    rng: Random
    start: Position | None = None  # the user's own facts
    request: tuple[str, str, str] | None = None  # the user's own: its kind, its form and its text

    @property
    def is_free(self) -> bool:
        """Whether any position and request will do."""
        return not self.start and not self.request

    def focus(self, names: Iterable[str]) -> list[Statement]:
        return [statement for name in names for statement in statements_of(self.pack, name)]

    def points(self, rule: str) -> Iterator[Trial]:
        cases = (case for case in cases_of(self.pack, rule) if "odds" not in case)
        trials = (point_trial(self.pack, case, self.options) for case in cases)
        return (trial for trial in trials if trial and trial.is_portable)

    def bears_on(self, kind: str, form: str, focus: Iterable[Statement]) -> bool:
        return not answering_statements(self.pack, kind, form).isdisjoint(focus)

    def seeds(self, trial: Trial, focus: Sequence[Statement]) -> list[Seed]:
        """The steps of a trial in which these statements could fire, last first."""
        with suppress(BadInput):
            return [seed for seed in steps_of(trial, self.options) if self.bears_on(seed.kind, seed.form, focus)][::-1]
        return []

    def widened(self, seed: Seed, names: Sequence[str], breadth: Breadth = USUAL) -> Stage:
        cards = [card for name in names for card in cards_citing(self.pack, name)]
        widening = Widening(seed, self.focus(names), self.rng, breadth, wanted=cards)
        fixed = frozenset(self.start.values if self.start else ())
        return replace(widening, fixed=fixed, requests=self.request[2:] if self.request else ()).stage()

    def forms(self, names: Sequence[str]) -> list[tuple[str, str]]:
        """Those on which all the rules can bear: the direct ones first, and those with the least logic."""
        forms = [
            (kind, form)
            for kind in KINDS
            for form in forms_of(self.pack, kind)
            if form not in portable(self.pack).internal_moves
            and all(self.bears_on(kind, form, self.focus([name])) for name in names)
        ]
        return sorted(forms, key=lambda each: (each[0] == "apply", len(answering_form(self.pack, *each).statements)))

    def round_points(self, goal: Goal) -> Iterator[Stage]:
        """Each holds its point's own case, so it is kept narrow."""
        rules = (*goal.rules, *(self.pack.disputes[goal.dispute].rules if goal.dispute else ()))
        trials = (trial for rule in rules if self.is_free and rule in self.pack.rules for trial in self.points(rule))
        for trial in islice(trials, _POINTS):
            for seed in self.seeds(trial, self.focus(goal.names)):
                yield self.widened(seed, goal.names, NARROW)

    def round_sketches(self, goal: Goal) -> Iterator[Stage]:
        cards = [card for name in goal.names for card in cards_citing(self.pack, name)]
        sketcher = Sketcher(self.pack, self.rng, start=self.start, wanted=cards)
        if self.request:
            trials = [sketcher.trial(*self.request) for _ in range(_SKETCHES_OF_A_REQUEST)]
        else:
            trials = [sketcher.trial(*form) for form in islice(cycle(self.forms(goal.names)), _SKETCHES)]
        return (self.widened(seed_of(trial), goal.names) for trial in trials if trial)
