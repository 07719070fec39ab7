"""The trials from which a search sets out, such as the cases of a pack's points, and the steps that they take."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from rulejudge import limits
from rulejudge.errors import BadInput, Place
from rulejudge.generating.stages import Stage
from rulejudge.generating.trials import Trial
from rulejudge.logic.worlds import Consequences, RulingOptions
from rulejudge.packs.model import PIECES
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.reading import PackChange, restore, usual_position
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import to_data
from rulejudge.referee.applying import play_all
from rulejudge.referee.commands import ONE_LINE
from rulejudge.referee.playing import Game
from rulejudge.referee.questions import VALUE
from rulejudge.referee.ruling import matches
from rulejudge.terms import column_name, column_number

_GAPS = (2, limits.BOARD_SIDE)
_SIZE = re.compile(r"\b([0-9]+)x([0-9]+)\b")
_WORD = re.compile(r"(?<![\w.])[a-z]{1,2}[0-9]{1,2}(?![\w])")


@dataclass(frozen=True)
class Seed:
    """One grounding of a trial: its request, or a move on the way there."""

    trial: Trial
    position: Position  # as it stands at that step
    request: str
    forced: bool = False  # the trial's last move brings this one about

    @property
    def kind(self) -> str:
        return self.trial.kind

    @property
    def form(self) -> str:
        return self.request.split()[1 if self.kind in ("check", "apply") else 0]

    @property
    def before(self) -> tuple[str, ...]:
        return self.trial.moves if self.forced else self.trial.before


def seed_of(trial: Trial) -> Seed:
    """For a trial with no earlier move."""
    return Seed(trial, trial.position, trial.request)


@dataclass
class _Recording(Game):
    steps: tuple[tuple[Position, Request, bool], ...] = ()

    def _carry_out(self, move: Request, derived: Consequences, forced: bool) -> None:
        self.steps += ((self.position, move, forced),)
        super()._carry_out(move, derived, forced)


def steps_of(trial: Trial, options: RulingOptions) -> Iterator[Seed]:
    game = _Recording(trial.position, options.under({}))
    for number, text in enumerate(trial.moves):
        done, so_far = len(game.steps), Trial(trial.position, "apply", text, trial.moves[:number])
        if play_all(game, [text]):
            return
        for position, move, forced in game.steps[done:]:
            is_typed = not forced and len([each for each in game.steps[done:] if not each[2]]) == 1
            yield Seed(so_far, position, str(move), forced=not is_typed)
    if trial.kind != "apply":
        yield Seed(trial, game.position, trial.request)


def step_like(stage: Stage, trial: Trial, options: RulingOptions) -> Seed:
    """The step of a trial that a stage's search was about."""
    if not stage.before:
        return seed_of(trial)
    steps = list(steps_of(trial, options))
    alike = (step for step in steps if step.forced == stage.forced and step.before == stage.before)
    return next((step for step in alike if not stage.forced or step.request == stage.requests[0]), steps[-1])


def _trial_of(pack: Pack, case: Mapping[str, Any]) -> Trial:
    kind = next(kind for kind in ONE_LINE if kind in case)
    changes = [PackChange.written_at(str(change), Place(pack.name)) for change in case.get("set", ())]
    position = usual_position(pack, changes, map(str, case.get("unset", ())))
    return Trial(position, kind, str(case[kind]), tuple(map(str, case.get("after", ()))))


def _drawn_in(lines: Iterable[int], gap: int) -> dict[int, int]:
    """New numbers for some columns or rows: the first is 1, and none is more than the gap beyond the last."""
    moved: dict[int, int] = {}
    for last, line in pairwise([0, *sorted(set(lines))]):
        moved[line] = moved[last] + min(line - last, gap) if last else 1
    return moved


def _cropped(case: Mapping[str, Any], size: Sequence[int], gap: int) -> Mapping[str, Any]:
    """The same case on a board that is just large enough for the squares that it names."""
    text = json.dumps(case)
    if own := _SIZE.search(text):
        size, text = (int(own[1]), int(own[2])), _SIZE.sub("1x1", text)
    named = {word: SQUARE.fullmatch(word) for word in _WORD.findall(text)}
    spots = {word: (column_number(found[1]), int(found[2])) for word, found in named.items() if found}
    spots = {word: (x, y) for word, (x, y) in spots.items() if x <= size[0] and y <= size[1]}
    across, up = (_drawn_in((spot[axis] for spot in spots.values()), gap) for axis in (0, 1))
    moved = {word: f"{column_name(across[x])}{up[y]}" for word, (x, y) in spots.items()}
    columns, rows = min(size[0], max([2, *across.values()]) + 1), min(size[1], max([2, *up.values()]))
    smaller = json.loads(_WORD.sub(lambda word: moved.get(word[0], word[0]), text.replace("1x1", f"{columns}x{rows}")))
    return {**smaller, "set": [f"board.size={columns}x{rows}", *smaller.get("set", ())]}


@cached_on_pack()
def point_cases(pack: Pack) -> list[tuple[tuple[str, ...], Mapping[str, Any]]]:
    """Each point's case, with its own rule and then the others that it rests on."""
    return [
        ((rule, *point.get("rests-on", ())), point["case"])
        for rule, entry in pack.merged("catalogue").items()
        for point in entry.get("points", {}).values()
        if "moves" not in point.get("case", {"moves": ""})
    ]


@cached_on_pack()
def cases_of(pack: Pack, rule: str) -> list[Mapping[str, Any]]:
    """Those of the rule's own points, and then of those that rest on it."""
    found = [(rules[0] != rule, case) for rules, case in point_cases(pack) if rule in rules]
    return [case for _, case in sorted(found, key=lambda each: each[0])]


def point_trial(pack: Pack, case: Mapping[str, Any], options: RulingOptions) -> Trial | None:
    """On as small a board as keeps its answer. A case that only looks up a key stands for its last move."""
    usual = usual_position(pack, partial=True).settled.get(SIZE)
    smaller = [_cropped(case, usual[1:], gap) for gap in _GAPS] if usual else []
    for each in (*smaller[:1], *(other for other in smaller[1:] if other != smaller[0]), case):
        try:
            trial = _trial_of(pack, each)
        except BadInput:
            continue
        if each is case or matches(each["answer"], trial.outcome(options)):
            if trial.kind == "query" and trial.request.split()[0] == VALUE:
                return Trial(trial.position, "apply", trial.before[-1], trial.before[:-1]) if trial.before else None
            return trial
    return None


def are_alike(pack: Pack, kind: str, other: str) -> bool:
    """Whether two kinds of piece are the same, or share one of the pack's groups."""
    return kind == other or any({kind, other} <= set(group) for group in pack.manifest["groups"].values())


def recast(trial: Trial, name: str, other: str, kind: str | None = None) -> Trial | None:
    """The same trial with another card, or another piece of some kind, in the place of one of its own."""

    def renamed(text: str) -> str:
        return re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", other, text)

    data: Any = to_data(trial.position)
    if kind:
        data[PIECES][name] = {**data[PIECES][name], "kind": kind}
    try:
        position = restore(trial.position.pack, json.loads(renamed(json.dumps(data))))
    except BadInput:
        return None
    return Trial(position, trial.kind, renamed(trial.request), tuple(map(renamed, trial.before)))
