"""Has the referee rule on a position that the search found, and writes the ruling down as a case."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from rulejudge.errors import BadInput
from rulejudge.generating.results import GeneratedCase
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.model import PIECES
from rulejudge.positions.changes import differing
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import plain
from rulejudge.referee.applying import play_all
from rulejudge.referee.commands import ONE_LINE, ListMoves
from rulejudge.referee.playing import Game
from rulejudge.referee.questions import VALUE, query
from rulejudge.referee.ruling import CANNOT_TELL, Ruling
from rulejudge.terms import column_number, is_square

UNRULED = "no ruling"


@dataclass(frozen=True)
class Trial:
    """A request of a position."""

    position: Position
    kind: str
    request: str

    def played(self, options: RulingOptions) -> Game | None:
        game = Game(self.position, options)
        return None if play_all(game, [self.request]) else game

    def outcome(self, options: RulingOptions) -> object:
        """The answer, or the position that a move leads to. A path is only a witness, and is left out."""
        options = options.under({})
        try:
            if self.kind == "apply":
                return game.position if (game := self.played(options)) else UNRULED
            ruling = ONE_LINE[self.kind](self.request).rule(self.position, options)
        except BadInput:  # with a rule switched off, the logic may make no sense
            return UNRULED
        if ruling.exit_code == CANNOT_TELL:
            return UNRULED
        if isinstance(ruling.answer, dict):
            return {key: each for key, each in ruling.answer.items() if key != "path"}
        return ruling.answer

    @property
    def substance(self) -> Hashable:
        """What is left when mirroring, turning, shifting and renaming are set aside."""
        kinds, facts, spots = self.position.kinds, [], []
        for path, value in self.position.values.items():
            label = (kinds[path[1]], *path[2:]) if path[0] == PIECES else path
            many = key_at(self.position.pack, path).many
            items = value if many else (value,)
            spots += [
                ((*label, str(place)) if many == "list" else label, item[1], item[2])
                for place, item in enumerate(items)
                if is_square(item)
            ]
            facts += [(label, kinds.get(item, item)) for item in items if not is_square(item) and path != SIZE]
        words = [kinds.get(word, word) for word in self.request.split()]
        named = [(place, square) for place, word in enumerate(words) if (square := SQUARE.fullmatch(word))]
        spots += [((str(place),), column_number(square[1]), int(square[2])) for place, square in named]
        gaps = [(sorted((a[0], b[0])), sorted((abs(a[1] - b[1]), abs(a[2] - b[2])))) for a, b in combinations(spots, 2)]
        return (
            self.kind,
            re.sub(SQUARE, "", " ".join(words)),
            *sorted(map(repr, [*facts, *gaps, *(spot[0] for spot in spots)])),
        )


def change_between(before: Trial, after: Trial) -> str:
    path = next(iter(differing(before.position, after.position)), None)
    if not path:
        return "another request"
    if len(path) == 2 and path[0] == PIECES:
        return f"{path[1]} {'added' if path[1] in after.position.kinds else 'removed'}"
    pack, values = after.position.pack, after.position.values
    value = plain(pack, key_at(pack, path), values[path]) if path in values else "none"
    return f"{shown(path)}={','.join(map(str, value)) if isinstance(value, list) else value}".lower()


def _resting_on(position: Position, disputes: Iterable[str], options: RulingOptions) -> dict[str, str]:
    """Each reading that an answer rests on, so that its case holds whatever the defaults become."""
    return {**{name: position.pack.disputes[name].default for name in disputes}, **options.readings}


def _disputes_of(ruling: Ruling) -> list[str]:
    return [name for other in ruling.alternatives for name in other.readings]


def _state_case(
    trial: Trial, options: RulingOptions, goal: str, contrasts: Sequence[object], question: str
) -> GeneratedCase | None:
    """A case on the key in which the move's result differs from the results that it is set against."""
    game = trial.played(options)
    if not game:
        return None
    others = [other for other in contrasts if isinstance(other, Position)] or [trial.position]
    paths = [path for other in others for path in differing(game.position, other) if path not in game.position.omitted]
    if not paths:
        return None
    question = question or f"{VALUE} {shown(min(paths, key=lambda path: path[0] == 'turn'))}"
    try:
        ruling = query(game.position, question, options)
    except BadInput:  # a counterpart may lack the piece that is asked about
        return None
    return GeneratedCase(
        goal=goal,
        summary=f"After '{trial.request}', {ruling.summary}",
        position=trial.position,
        after=trial.request,
        kind="query",
        request=question,
        answer=ruling.answer,
        readings=_resting_on(trial.position, game.disputed, options),
    )


def case_of(
    trial: Trial,
    options: RulingOptions,
    goal: str,
    rules: Sequence[str] = (),
    contrasts: Sequence[object] = (),
    question: str = "",
) -> GeneratedCase | None:
    thorough = replace(options, all_readings=True)
    if trial.kind == "apply":
        return _state_case(trial, thorough, goal, contrasts, question)
    ruling = ONE_LINE[trial.kind](trial.request).rule(trial.position, thorough)
    cited = [reason for reason in ruling.because if reason.rule in rules] or ruling.because
    return GeneratedCase(
        goal=goal,
        summary=ruling.summary,
        particulars=cited[0].particulars if cited else "",
        position=trial.position,
        kind=trial.kind,
        request=trial.request,
        answer=trial.outcome(options),
        exit_code=ruling.exit_code,
        rule=trial.position.pack.rules[cited[0].rule] if cited else None,
        readings=_resting_on(trial.position, _disputes_of(ruling), options),
    )


def trial_of(case: GeneratedCase) -> Trial:
    """The request that the search found."""
    if case.after:
        return Trial(case.position, "apply", case.after)
    return Trial(case.position, case.kind, case.request)


def move_list(case: GeneratedCase, options: RulingOptions) -> GeneratedCase:
    """Every certainly legal move in the position of a case."""
    ruling = ListMoves().rule(case.position, replace(options, all_readings=True))
    return GeneratedCase(
        goal=case.goal,
        reading=case.reading,
        variation="all moves",
        summary=ruling.summary,
        position=case.position,
        kind="moves",
        request="",
        answer=ruling.answer,
        readings=_resting_on(case.position, _disputes_of(ruling), options),
    )
