"""Finds cases for a goal: the search proposes, and the referee must confirm."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise, permutations
from random import Random
from typing import TypeVar

from rulejudge.errors import BadInput
from rulejudge.generating.cases import UNRULED, Trial, case_of, change_between, trial_of
from rulejudge.generating.choices import Choices, Picks
from rulejudge.generating.results import GeneratedCase
from rulejudge.generating.scenes import Scene
from rulejudge.generating.space import Goal, SearchSpace
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.pack import Pack

Item = TypeVar("Item")


def in_turn(streams: Iterable[Iterator[Item]]) -> Iterator[Item]:
    """One item from each stream, round and round. A stream is not begun before its turn."""
    while True:
        live = []
        for stream in streams:
            for item in islice(stream, 1):
                live.append(stream)
                yield item
        if not live:
            return
        streams = live


def all_goals(pack: Pack) -> list[Goal]:
    rules = [Goal((name,)) for name, rule in pack.rules.items() if name not in pack.off and not rule.stated]
    return [
        *rules,
        *(Goal(dispute=name) for name in pack.disputes),
        *(Goal(boundary=name) for name in pack.table("boundaries")),
    ]


class Finder:
    def __init__(self, scenes: Sequence[Scene], options: RulingOptions, seed: int = 0, lenient: bool = False) -> None:
        """If `lenient`, a scene that does not fit the user's own position is passed over."""
        self.scenes, self.options, self.seed, self.lenient = scenes, options, seed, lenient
        self.searched: dict[Scene, None] = {}
        self._seen: set[Hashable] = set()
        self._spaces: dict[int, list[SearchSpace]] = {}

    def _spaces_for(self, goal: Goal) -> Iterator[SearchSpace]:
        copies = max(2, len(goal.rules) + (2 if goal.dispute else 1))
        if copies not in self._spaces:
            self._spaces[copies] = []
            for scene in self.scenes:
                try:
                    self._spaces[copies] += [
                        SearchSpace(Choices(scene, *each), self.options, self.seed, copies) for each in scene.requests()
                    ]
                except BadInput:
                    if not self.lenient:
                        raise
        names = list(filter(None, (*goal.rules, goal.dispute, goal.boundary)))
        # A scene lists what it is chiefly for, which saves grounding the others.
        spaces = sorted(
            self._spaces[copies],
            key=lambda space: -sum(name in space.choices.scene.entry.get("for", "").split() for name in names),
        )
        for space in spaces:
            try:
                # A move that is played leads on to others, in which a further rule may matter.
                mentioned = [space.choices.mentions(name) for name in names]
                fits = all(mentioned) or (space.choices.kind == "apply" and any(mentioned))
            except BadInput as error:
                if not self.lenient:
                    raise error.at(space.choices.scene.place, space.choices.scene.name) from None
                continue
            if fits:
                self.searched[space.choices.scene] = None
                yield space

    def _trial(self, space: SearchSpace, picks: Picks) -> Trial:
        position, request = space.choices.realised(picks)
        return Trial(position, space.choices.kind, request)

    def _counterpart(self, space: SearchSpace, goal: Goal, picks: Picks, case: GeneratedCase) -> GeneratedCase | None:
        """A case that differs in one fact, and has another answer."""
        near, first = space.neighbour(goal, picks), trial_of(case)
        other = near and self._trial(space, near)
        if not other or (None, other.substance) in self._seen or other.substance == first.substance:
            return None
        if other.outcome(self.options) == UNRULED:
            return None
        found = case_of(other, self.options, str(goal), goal.rules, question=case.request if case.after else "")
        if not found or found.answer == case.answer:
            return None
        return replace(found, variation=f"but with {change_between(first, other)}")

    def _confirmed(self, space: SearchSpace, goal: Goal, picks: Picks) -> list[GeneratedCase] | None:
        """The cases of a proposal: none if its like has been seen, and None if the referee does not bear it out."""
        trial, options = self._trial(space, picks), self.options
        if (goal.dispute, trial.substance) in self._seen:
            return []
        usual = trial.outcome(options)
        switched = [goal.rules[0 if goal.in_series else place : place + 1] for place in range(len(goal.rules))]
        contrasts = [trial.outcome(replace(options, off=frozenset(rules))) for rules in switched]
        pairs = pairwise([usual, *contrasts]) if goal.in_series else ((usual, other) for other in contrasts)
        if usual == UNRULED or any(one == other for one, other in pairs):
            return None
        if goal.dispute:
            settings = {
                each: options.under({goal.dispute: each}) for each in space.choices.pack.disputes[goal.dispute].readings
            }
            outcomes = [trial.outcome(each) for each in settings.values()]
            if UNRULED in outcomes or all(outcome == usual for outcome in outcomes):
                return None
            cases = []
            for name, each in settings.items():
                case = case_of(trial, replace(each, compare=True), str(goal), goal.rules, outcomes)
                cases.append(replace(case, reading=name) if case else None)
        else:
            cases = [case := case_of(trial, options, str(goal), goal.rules, contrasts)]
            cases.append(None if goal.answer or not case else self._counterpart(space, goal, picks, case))
        found = [case for case in cases if case] if cases[0] else []
        self._seen.update((goal.dispute, trial_of(case).substance) for case in found)
        return found

    def _from_space(self, space: SearchSpace, goal: Goal, vary_squares: bool) -> Iterator[list[GeneratedCase]]:
        """Where the rules cannot each turn the answer, one may turn it and the other turn it back."""
        orders = permutations(goal.rules) if len(goal.rules) > 1 else ()
        for aim in (goal, *(replace(goal, rules=order, in_series=True) for order in orders)):
            yield from space.witnesses(aim, vary_squares, partial(self._confirmed, space, aim))
        if len(goal.rules) > 1 and space.choices.kind == "apply":
            for rule in goal.rules:
                alone = replace(goal, rules=(rule,))
                yield from space.witnesses(alone, vary_squares, partial(self._confirmed, space, goal))

    def groups(self, goal: Goal) -> Iterator[list[GeneratedCase]]:
        """Each witness, with its counterparts. Those that differ only in their squares come last."""
        for vary_squares in (False, True):
            yield from in_turn(self._from_space(space, goal, vary_squares) for space in self._spaces_for(goal))

    def spread(self, goals: Sequence[Goal]) -> Iterator[list[GeneratedCase]]:
        return in_turn(self.groups(goal) for goal in Random(self.seed).sample(goals, len(goals)))

    def witness(self, goal: Goal) -> list[GeneratedCase]:
        self._seen.clear()
        return next(self.groups(goal), [])
