"""The referee's check of what the search proposes, and the cases that come of it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace

from rulejudge.generating.cases import case_of, change_between, looking_up, telling_keys, trial_of
from rulejudge.generating.portable import portable
from rulejudge.generating.results import GeneratedCase
from rulejudge.generating.space import Goal
from rulejudge.generating.trials import UNRULED, Trial
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position

Group = list[GeneratedCase]  # a witness, with its counterpart or its other readings


@dataclass
class Confirmer:
    options: RulingOptions
    portable_only: bool = False
    seen: set[Hashable] = field(default_factory=set)

    def _contrasts(self, trial: Trial, goal: Goal, usual: object) -> list[object] | None:
        """The outcomes with the goal's rules switched off, if each of them turns it."""
        contrasts: list[object] = []
        for place in range(len(goal.rules)):
            off = goal.rules[0 if goal.in_series else place : place + 1]
            contrasts.append(trial.outcome(replace(self.options, off=frozenset(off))))
            if contrasts[-1] == ([usual, *contrasts][-2] if goal.in_series else usual):
                return None
        return contrasts

    def _questions(self, trial: Trial, usual: object, contrasts: Sequence[object]) -> list[Trial]:
        """What to ask, to show a trial's outcome."""
        if self.portable_only and not trial.is_portable:
            return []
        if not isinstance(usual, Position):
            return [trial]
        paths = telling_keys(trial, usual, contrasts)
        if self.portable_only and any(map(portable(usual.pack).is_internal, paths)):
            return []
        return [looking_up(trial, path) for path in paths]

    def _readings(self, trial: Trial, goal: Goal, usual: object) -> Group | None:
        assert goal.dispute
        names = trial.position.pack.disputes[goal.dispute].readings
        settings = {name: self.options.under({goal.dispute: name}) for name in names}
        outcomes = [trial.outcome(each) for each in settings.values()]
        if UNRULED in outcomes or all(outcome == usual for outcome in outcomes):
            return None
        cases = []
        for (name, options), outcome in zip(settings.items(), outcomes, strict=True):
            for question in self._questions(trial, outcome, outcomes)[:1]:
                if case := case_of(question, replace(options, compare=True), str(goal), goal.rules):
                    cases.append(replace(case, reading=name))
        return cases if len(cases) > 1 else []

    def cases(self, trial: Trial, goal: Goal) -> Group | None:
        """Empty if the trial's like has been seen, and None if the referee does not bear it out."""
        if (goal.dispute, trial.substance) in self.seen:
            return []
        usual = trial.outcome(self.options)
        if usual == UNRULED or (contrasts := self._contrasts(trial, goal, usual)) is None:
            return None
        if goal.dispute:
            cases = self._readings(trial, goal, usual)
        else:
            found = (
                case_of(each, self.options, str(goal), goal.rules) for each in self._questions(trial, usual, contrasts)
            )
            cases = [case for case in found if case]
        if cases:
            self.seen.add((goal.dispute, trial.substance))
        return cases

    def counterpart(self, case: GeneratedCase, other: Trial, goal: Goal) -> Group:
        """The case of a trial that differs in one fact, if it has another answer."""
        first = trial_of(case)
        if (None, other.substance) in self.seen or other.substance == first.substance:
            return []
        question = replace(other, kind="query", request=case.request, before=other.moves)
        found = case_of(question if other.kind == "apply" else other, self.options, str(goal), goal.rules)
        if not found or found.answer == case.answer:
            return []
        self.seen.add((None, other.substance))
        return [replace(found, variation=f"but with {change_between(first, other)}")]

    def loosely(self, trial: Trial, goal: Goal, how: str) -> Group:
        """The cases of a trial in which the rules meet, though they do not each turn the answer."""
        if (None, trial.substance) in self.seen:
            return []
        self.seen.add((None, trial.substance))
        contrasts = [trial.outcome(replace(self.options, off=frozenset([rule]))) for rule in goal.rules]
        questions = self._questions(trial, trial.outcome(self.options), contrasts)
        found = (case_of(each, self.options, str(goal), goal.rules) for each in questions)
        return [replace(case, variation=how) for case in found if case]
