"""What a user asks `generate` for, and the cases that meet it."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from random import Random

from rulejudge import limits
from rulejudge.errors import BadInput, Place, bad
from rulejudge.generating.beyond import Beyond
from rulejudge.generating.cases import move_list
from rulejudge.generating.finding import Finder, all_goals
from rulejudge.generating.fitting import asking, built_on
from rulejudge.generating.portable import forms_of
from rulejudge.generating.results import OUT_OF_TIME, Generated, GeneratedCase
from rulejudge.generating.scenes import Scene, scenes_of
from rulejudge.generating.sketching import Sketcher
from rulejudge.generating.space import Answer, Goal
from rulejudge.generating.stages import Bounds
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.position import Position
from rulejudge.progress import Progress, quietly
from rulejudge.referee.catalogue import rule_id
from rulejudge.referee.questions import read_question
from rulejudge.text import documents
from rulejudge.text.spelling import normal, unknown
from rulejudge.workers import in_children

Message = list[GeneratedCase] | str
_USUAL_COUNT = 20
_MOST_RULES = 3
_SHORTEST, _LONGEST = 0.1, 10**6  # seconds


def check_time_limit(seconds: float | None) -> None:
    if seconds is not None and not (type(seconds) in (int, float) and _SHORTEST <= seconds <= _LONGEST):
        raise bad(f"This must be a number from {_SHORTEST} to {_LONGEST:,}.", Place("--time-limit"))


def enforced_rules(pack: Pack, names: Sequence[str]) -> tuple[str, ...]:
    rules = tuple(dict.fromkeys(rule_id(pack, name) for name in names))
    for rule in (rule for rule in rules if pack.rules[rule].stated):
        raise bad(f"{rule} is only stated: the referee does not enforce it, so it decides no case.", Place("--rule"))
    return rules


def _answer(text: str) -> Answer:
    """A list is typed in brackets, or with commas."""
    written = documents.parse(text if "," not in text or text.lstrip()[0] in "[{" else f"[{text}]", "--answer")
    if isinstance(written, dict):
        raise bad("Give one value, or a list such as [a1, b2].", Place("--answer"))
    return tuple(normal(str(each)) for each in written) if isinstance(written, list) else normal(text)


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
    time_limit: float | None = None

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= limits.CASES:
            raise bad(f"This must be from 1 to {limits.CASES:,}.", Place("--count"))
        check_time_limit(self.time_limit)

    @property
    def is_open(self) -> bool:
        """Whether any rule, dispute or boundary will do."""
        return not (self.rules or self.dispute or self.boundary or self.check or self.query)

    def goal(self, pack: Pack) -> Goal:
        for what, name, known in (
            ("dispute", self.dispute, pack.disputes),
            ("boundary", self.boundary, pack.table("boundaries")),
        ):
            if name and normal(name) not in known:
                raise unknown(f"{what} of {pack.name}", name, known).at(Place(f"--{what}"))
        rules = enforced_rules(pack, self.rules)
        if len(rules) > _MOST_RULES:
            raise bad(f"Give {_MOST_RULES} rules at most.", Place("--rule"))
        if (self.check and self.query) or (self.answer and not (self.check or self.query)):
            raise bad("Give one of --check and --query; --answer needs one of them.")
        if self.check and self.answer and normal(self.answer) not in ("true", "false"):
            raise bad("The answer to a check is true or false.", Place("--answer"))
        dispute, boundary = (word and normal(word) for word in (self.dispute, self.boundary))
        return Goal(rules, dispute, boundary, _answer(self.answer) if self.answer else None)

    def request(self, pack: Pack) -> tuple[str, str, str] | None:
        """The user's own: its kind, its form and its text."""
        kind, text = ("check", self.check) if self.check else ("query", self.query)
        form = next((word for word in map(normal, (text or "").split()) if word in forms_of(pack, kind)), None)
        return (kind, form, text) if text and form else None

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
        request = self.request(pack)
        if not scenes and errors and not (request and Sketcher(pack, Random(0), start=self.start).trial(*request)):
            raise errors[0]
        return scenes


def _searching(pack: Pack, wanted: GenerateOptions, options: RulingOptions) -> Iterator[Message]:
    """Each group of cases. If they run out, the bounds of the search follow."""
    goal = wanted.goal(pack)
    beyond = Beyond(pack, options, Random(wanted.seed), wanted.start, wanted.request(pack))
    finder = Finder(wanted.scenes(pack), beyond, wanted.seed)
    for group in finder.spread(all_goals(pack)) if wanted.is_open else finder.groups(goal):
        yield [*group, move_list(group[0], options)] if wanted.move_lists else group
    yield from finder.searched
    if finder.drawn:
        yield f"beyond the scenes: {Bounds.of_all(finder.drawn)}"


def generate(pack: Pack, wanted: GenerateOptions, options: RulingOptions, progress: Progress = quietly) -> Generated:
    wanted.goal(pack)
    count = wanted.count or (_USUAL_COUNT if wanted.is_open else None)
    search = partial(_searching, pack, wanted, options)
    # Grounding cannot be interrupted, so a search with a limit runs in a process that can be ended.
    messages = (
        in_children([partial(_to_the_end, search)], wanted.time_limit) if wanted.time_limit else _to_the_end(search)
    )
    cases: dict[str, GeneratedCase] = {}
    searched: list[str] = []
    with closing(messages):
        for message in messages:
            if message is None:
                return Generated(
                    list(cases.values()), searched or ["No move or question brings all of that into one ruling."]
                )
            if isinstance(message, str):
                searched.append(message)
                continue
            for case in message:
                # A dispute's witness can also be the witness of a rule or a boundary, under another name.
                cases.setdefault(repr({**case.to_data(), "name": ""}), case)
            progress(f"{len(cases)} cases found")
            if not count or len(cases) >= count:
                return Generated(list(cases.values())[:count], [])
    return Generated(list(cases.values()), [f"{OUT_OF_TIME} of {wanted.time_limit:g} s"])


def _to_the_end(search: Callable[[], Iterator[Message]]) -> Generator[Message | None, None, None]:
    yield from search()
    yield None
