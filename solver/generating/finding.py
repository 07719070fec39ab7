"""Finds cases for a goal: the search proposes, and the referee must confirm."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, permutations
from random import Random

from rulejudge.errors import BadInput
from rulejudge.generating.beyond import Beyond
from rulejudge.generating.cases import trial_of
from rulejudge.generating.choices import Choices, Picks
from rulejudge.generating.confirming import Confirmer, Group
from rulejudge.generating.meeting import Closeness, Meeting, meeting, trimmed
from rulejudge.generating.pairing import Pairing
from rulejudge.generating.portable import portable
from rulejudge.generating.scenes import Scene
from rulejudge.generating.space import Goal, SearchSpace
from rulejudge.generating.stages import Bounds, Stage
from rulejudge.generating.streams import in_turn
from rulejudge.generating.trials import Trial
from rulejudge.packs.pack import Pack

_WITNESSES = 6  # of each rule of a pair
_PAIRED_TRIALS, _PAIRED_STAGES = 20, 8
_FEW_MISSES = 3
_SCENES_FIRST = 6  # for a pair, before the stages that are made for it


def all_goals(pack: Pack) -> list[Goal]:
    rules = [Goal((name,)) for name, rule in pack.rules.items() if name not in pack.off and not rule.stated]
    return [
        *rules,
        *(Goal(dispute=name) for name in pack.disputes),
        *(Goal(boundary=name) for name in pack.table("boundaries")),
    ]


def _on_the_table(stage: Stage) -> Stage | None:
    """The stage without the referee's bookkeeping, if it can do without."""
    kept = portable(stage.pack)
    if not kept.on_the_table(stage.base, () if stage.kind == "query" else stage.requests):
        return None
    return replace(stage, variables=[each for each in stage.variables if not kept.is_internal(each.path)])


class Finder:
    def __init__(self, scenes: Sequence[Scene], beyond: Beyond, seed: int = 0) -> None:
        self.scenes, self.beyond, self.options, self.seed = scenes, beyond, beyond.options, seed
        self.searched: dict[str, None] = {}  # the bounds of each scene
        self.drawn: list[Bounds] = []  # those of the other stages that were searched
        self._confirmer = Confirmer(self.options)
        self._spaces: dict[tuple[int, bool], list[SearchSpace]] = {}

    def _scene_spaces(self, copies: int) -> list[SearchSpace]:
        portable_only = self._confirmer.portable_only
        if (copies, portable_only) not in self._spaces:
            spaces = self._spaces[copies, portable_only] = []
            for scene in self.scenes:
                try:
                    stages = filter(None, map(_on_the_table, scene.stages())) if portable_only else scene.stages()
                    spaces += [SearchSpace(Choices(stage), self.options, self.seed, copies) for stage in stages]
                except BadInput:
                    if self.beyond.is_free:  # otherwise, the scene does not fit the user's own position
                        raise
        return self._spaces[copies, portable_only]

    def _fits(self, space: SearchSpace, goal: Goal) -> bool:
        mentioned = [space.choices.mentions(name) for name in filter(None, (*goal.names, goal.boundary))]
        # A move that is played leads on to others, in which a further rule may matter.
        has_moves = space.choices.kind == "apply" or bool(space.choices.stage.before)
        return all(mentioned) or (has_moves and any(mentioned))

    def _in_scenes(self, goal: Goal) -> Iterator[SearchSpace]:
        names = (*goal.names, goal.boundary)

        def order(space: SearchSpace) -> tuple[int, bool]:
            """A scene lists what it is chiefly for, which saves grounding the others."""
            stage = space.choices.stage
            return -sum(name in stage.meant_for for name in names), stage.kind == "apply"

        for space in sorted(self._scene_spaces(goal.copies), key=order):
            stage = space.choices.stage
            try:
                fits = self._fits(space, goal)
            except BadInput as error:
                if self.beyond.is_free and stage.place:
                    raise error.at(stage.place, stage.name) from None
                continue
            if fits:
                self.searched[stage.bounds] = None
                yield space

    def _on_stages(self, goal: Goal, stages: Iterable[Stage]) -> Iterator[Group]:
        for stage in stages:
            with suppress(BadInput):  # a stage that was drawn may make no sense
                space = SearchSpace(Choices(stage), self.options, self.seed, goal.copies, goal)
                if self._fits(space, goal):
                    self.drawn.append(stage.measured(space.choices.variables.values()))
                    yield from self._from_space(space, goal, vary_squares=False)

    def _confirmed(self, space: SearchSpace, goal: Goal, picks: Picks) -> Group | None:
        try:
            cases = self._confirmer.cases(space.choices.realised(picks), goal)
        except BadInput:
            if space.choices.stage.place:  # a scene's faults are the pack's
                raise
            return None
        if cases and goal.answer is None and not goal.dispute and (near := space.neighbour(goal, picks)):
            with suppress(BadInput):
                cases += self._confirmer.counterpart(cases[0], space.choices.realised(near), goal)
        return cases

    def _from_space(self, space: SearchSpace, goal: Goal, vary_squares: bool) -> Iterator[Group]:
        """Where the rules cannot each turn the answer, one may turn it and the other turn it back."""
        orders = permutations(goal.rules) if len(goal.rules) > 1 else ()
        for aim in (goal, *(replace(goal, rules=order, in_series=True) for order in orders)):
            yield from space.witnesses(aim, vary_squares, partial(self._confirmed, space, aim))
        if len(goal.rules) > 1 and (space.choices.kind == "apply" or space.choices.stage.before):
            for rule in goal.rules:
                alone = replace(goal, rules=(rule,))
                yield from space.witnesses(alone, vary_squares, partial(self._confirmed, space, goal), _FEW_MISSES)

    def _from_scenes(self, goal: Goal, spaces: Iterable[SearchSpace], vary_squares: bool = False) -> Iterator[Group]:
        return in_turn(self._from_space(space, goal, vary_squares) for space in spaces)

    def _of_trial(self, trial: Trial, goal: Goal) -> Iterator[Group]:
        """Made as small as the referee allows, unless that leaves nothing on the table to show."""
        smallest = trimmed(trial, goal.rules, self.options, Closeness.EACH_TURNS)
        if cases := self._confirmer.cases(smallest, goal) or self._confirmer.cases(trial, goal):
            yield cases

    def _of_points(self, goal: Goal) -> Iterator[Group]:
        if len(goal.rules) == 1 and goal == Goal(goal.rules) and self.beyond.is_free:
            for trial in islice(self.beyond.points(goal.rules[0]), _WITNESSES):
                if meeting(trial, goal.rules, self.options).closeness == Closeness.EACH_TURNS:
                    yield from self._of_trial(trial, goal)

    def _alone(self, rule: str) -> list[Trial]:
        """Some trials in which one rule matters, and their counterparts."""
        goal = Goal((rule,))
        finder = Finder(self.scenes, self.beyond, self.seed)
        finder._spaces, finder._confirmer.portable_only = self._spaces, self._confirmer.portable_only
        meant = (space for space in finder._in_scenes(goal) if rule in space.choices.stage.meant_for)
        scenes = (trial_of(case) for group in finder._from_scenes(goal, meant) for case in group)
        tried = islice(self.beyond.points(rule), 2 * _WITNESSES)
        points = (trial for trial in tried if meeting(trial, goal.rules, self.options).closeness)
        found = list(islice(in_turn([points, scenes]), _WITNESSES))
        return found or [trial_of(group[0]) for group in islice(finder._candidates(goal), 1)]

    def _paired(self, goal: Goal) -> Iterator[Group]:
        """Positions in which each rule turns the answer. Failing any, those in which the rules come closest."""
        scenes = (space for space in self._in_scenes(goal) if all(map(space.choices.mentions, goal.rules)))
        first = list(islice(scenes, _SCENES_FIRST))
        yield from self._from_scenes(goal, first)
        pairing = Pairing(self.beyond, {rule: self._alone(rule) for rule in goal.rules})
        met: dict[Trial, Meeting] = {}

        def tried(trials: Iterable[Trial]) -> Iterator[Group]:
            for trial in islice((each for each in trials if each not in met), _PAIRED_TRIALS):
                met[trial] = meeting(trial, goal.rules, self.options)
                if met[trial].closeness == Closeness.EACH_TURNS:
                    yield from self._of_trial(trial, goal)

        citing = ((space, space.citing(goal.rules)) for space in first)
        yield from tried(space.choices.realised(picks) for space, picks in citing if picks)
        yield from tried(pairing.alone())
        yield from tried(pairing.mixed())
        yield from tried(pairing.continued())
        if not any(each.closeness and not trial.before for trial, each in met.items()):
            yield from self._on_stages(goal, islice(pairing.stages(), _PAIRED_STAGES))
        # Rules that meet in one ruling have more to do with each other than those that only follow one another.
        for trial in sorted(met, key=lambda trial: (bool(trial.before), -met[trial].closeness)):
            if Closeness.APART < met[trial].closeness < Closeness.EACH_TURNS:
                smallest = trimmed(trial, goal.rules, self.options, met[trial].closeness)
                how = meeting(smallest, goal.rules, self.options).how
                yield from filter(None, [self._confirmer.loosely(smallest, goal, how)])
        yield from self._from_scenes(goal, scenes)

    def _candidates(self, goal: Goal, briefly: bool = False) -> Iterator[Group]:
        """Each witness, with its counterparts. Those that differ only in their squares come last."""
        if len(goal.rules) > 1 and self.beyond.is_free and not (goal.dispute or goal.boundary):
            yield from self._paired(goal)
        else:
            yield from self._from_scenes(goal, self._in_scenes(goal))
            yield from self._on_stages(goal, self.beyond.round_points(goal))
            yield from self._of_points(goal)
            yield from self._from_scenes(goal, self._in_scenes(goal), vary_squares=True)
        if not briefly:
            yield from self._on_stages(goal, self.beyond.round_sketches(goal))

    def groups(self, goal: Goal) -> Iterator[Group]:
        """Portable ones, unless the goal has none."""
        self._confirmer.portable_only, found = True, False
        for group in self._candidates(goal):
            found = True
            yield group
        if not found and (portable(self.beyond.pack).internal or portable(self.beyond.pack).internal_moves):
            self._confirmer.portable_only = False
            yield from self._from_scenes(goal, self._in_scenes(goal))

    def spread(self, goals: Sequence[Goal]) -> Iterator[Group]:
        self._confirmer.portable_only = True
        shuffled = Random(self.seed).sample(goals, len(goals))
        return in_turn(self._candidates(goal, briefly=bool(self.scenes)) for goal in shuffled)

    def witness(self, goal: Goal) -> Group:
        """Any will do."""
        self._confirmer.seen.clear()
        return next(self._candidates(goal), [])
