"""What a user asks `generate` for, and the cases that meet it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from rulejudge import limits
from rulejudge.errors import BadInput, Place, bad
from rulejudge.generating.cases import move_list
from rulejudge.generating.finding import Finder, all_goals
from rulejudge.generating.fitting import asking, built_on
from rulejudge.generating.results import Generated, GeneratedCase
from rulejudge.generating.scenes import Scene, scenes_of
from rulejudge.generating.space import Goal
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.position import Position
from rulejudge.progress import Progress, quietly
from rulejudge.referee.catalogue import rule_id
from rulejudge.referee.questions import read_question
from rulejudge.text.spelling import normal, unknown

_USUAL_COUNT = 20
_MOST_RULES = 3


@dataclass(frozen=True, kw_only=True)
class GenerateOptions:
    rules: Sequence[str] = ()
    dispute: str | None = None
    boundary: str | None = None
    start: Position | None = None  # a partial position to build on
    check: str | None = None
    query: str | None = None
    answer: str | None = None
    count: int | None = None
    seed: int = 0
    move_lists: bool = False

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= limits.CASES:
            raise bad(f"This must be from 1 to {limits.CASES:,}.", Place("--count"))

    def goal(self, pack: Pack) -> Goal:
        for what, name, known in (
            ("dispute", self.dispute, pack.disputes),
            ("boundary", self.boundary, pack.table("boundaries")),
        ):
            if name and normal(name) not in known:
                raise unknown(f"{what} of {pack.name}", name, known).at(Place(f"--{what}"))
        rules = tuple(dict.fromkeys(rule_id(pack, name) for name in self.rules))
        for rule in (rule for rule in rules if pack.rules[rule].stated):
            raise bad(
                f"{rule} is only stated: the referee does not enforce it, so it decides no case.", Place("--rule")
            )
        if len(rules) > _MOST_RULES:
            raise bad(f"Give {_MOST_RULES} rules at most.", Place("--rule"))
        if (self.check and self.query) or (self.answer and not (self.check or self.query)):
            raise bad("Give one of --check and --query; --answer needs one of them.")
        if self.check and self.answer and normal(self.answer) not in ("true", "false"):
            raise bad("The answer to a check is true or false.", Place("--answer"))
        dispute, boundary, answer = (word and normal(word) for word in (self.dispute, self.boundary, self.answer))
        return Goal(rules, dispute, boundary, answer)

    def scenes(self, pack: Pack) -> list[Scene]:
        if self.start and self.start.game != pack.name:
            raise bad(f"This is a position of {self.start.game}, not of {pack.name}.", Place("--from"))
        scenes, errors = [], []
        is_chosen = self.start is not None and SCENARIO in self.start.values
        # The scenes that were made for scenarios are the likeliest to suit the user's.
        for scene in sorted(scenes_of(pack), key=lambda scene: is_chosen and not scene.has_scenario):
            try:
                fitted = built_on(scene, self.start, self.goal(pack).rules) if self.start else scene
                if self.check:
                    read_moves(self.check, fitted.base.scope)
                    fitted = asking(fitted, "check", self.check)
                elif self.query:
                    read_question(fitted.base, self.query, pack.questions)
                    fitted = asking(fitted, "query", self.query)
                scenes.append(fitted)
            except BadInput as error:
                errors.append(error)
        if not scenes:
            raise errors[0] if errors else bad(f"{pack.name} has no scenes.yaml, so there is nowhere to search.")
        return scenes


def generate(pack: Pack, wanted: GenerateOptions, options: RulingOptions, progress: Progress = quietly) -> Generated:
    goal, has_request = wanted.goal(pack), bool(wanted.check or wanted.query)
    finder = Finder(wanted.scenes(pack), options, wanted.seed, lenient=has_request or wanted.start is not None)
    count = wanted.count
    if goal == Goal() and not has_request:
        groups, count = finder.spread(all_goals(pack)), count or _USUAL_COUNT
    elif count:
        groups = finder.groups(goal)
    else:
        groups = islice(finder.groups(goal), 1)
    cases: list[GeneratedCase] = []
    written: set[str] = set()
    for group in groups:
        if wanted.move_lists:
            group = [*group, move_list(group[0], options)]
        for case in group:
            # A dispute's witness can also be the witness of a rule or a boundary, under another name.
            text = repr({**case.to_data(), "name": ""})
            if text not in written:
                written.add(text)
                cases.append(case)
        progress(f"{len(cases)} cases found")
        if count and len(cases) >= count:
            return Generated(cases[:count], [])
    if cases and not count:
        return Generated(cases, [])
    searched = [scene.bounds for scene in finder.searched]
    return Generated(cases, searched or ["No scene brings all of that into one ruling."])
