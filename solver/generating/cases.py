"""Has the referee rule on a position that the search found, and writes the ruling down as a case."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from rulejudge.errors import BadInput
from rulejudge.exchange.requests import rule_on
from rulejudge.logic.worlds import Options
from rulejudge.packs.model import PIECES
from rulejudge.positions.changes import differing
from rulejudge.positions.position import FORMAT, SIZE, Position
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import plain, to_data
from rulejudge.referee.applying import play_all
from rulejudge.referee.playing import Game
from rulejudge.referee.questions import VALUE, query
from rulejudge.referee.ruling import CANNOT_TELL
from rulejudge.terms import column_number, is_square

UNRULED = "no ruling"


@dataclass(frozen=True)
class Trial:
    """A request of a position."""

    position: Position
    kind: str
    request: str

    def played(self, options: Options) -> Game | None:
        game = Game(self.position, options)
        return None if play_all(game, [self.request]) else game

    def outcome(self, options: Options) -> Any:
        """The answer, or the position that a move leads to. A path is only a witness, and is left out."""
        options = options.under({})
        try:
            if self.kind == "apply":
                return game.position if (game := self.played(options)) else UNRULED
            ruling = rule_on(self.kind, self.request, self.position, options)
        except BadInput:  # with a rule switched off, the logic may make no sense
            return UNRULED
        if ruling.exit_code == CANNOT_TELL:
            return UNRULED
        return (
            {key: each for key, each in ruling.answer.items() if key != "path"}
            if isinstance(ruling.answer, dict)
            else ruling.answer
        )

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


@dataclass(frozen=True)
class Case:
    trial: Trial
    summary: str
    data: Mapping[str, Any]
    readings: Mapping[str, str]


def change_between(before: Trial, after: Trial) -> str:
    path = next(iter(differing(before.position, after.position)), None)
    if not path:
        return "another request"
    if len(path) == 2 and path[0] == PIECES:
        return f"{path[1]} {'added' if path[1] in after.position.kinds else 'removed'}"
    pack, values = after.position.pack, after.position.values
    value = plain(pack, key_at(pack, path), values[path]) if path in values else "none"
    return f"{shown(path)}={','.join(map(str, value)) if isinstance(value, list) else value}".lower()


def _state_case(
    trial: Trial, options: Options, contrasts: Sequence[Any], question: str
) -> tuple[dict[str, Any], str, Sequence[str]] | None:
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
    summary = f"After '{trial.request}', {ruling.summary}"
    return {"after": [trial.request], "query": question, "answer": ruling.answer}, summary, list(game.disputed)


def case_of(
    trial: Trial,
    options: Options,
    lead: str,
    rules: Sequence[str] = (),
    contrasts: Sequence[Any] = (),
    question: str = "",
) -> Case | None:
    """The case carries each reading that its answer rests on."""
    pack, thorough = trial.position.pack, replace(options, all_readings=True)
    if trial.kind == "apply":
        if not (found := _state_case(trial, thorough, contrasts, question)):
            return None
        (body, summary, disputes), particulars = found, ""
    else:
        ruling = rule_on(trial.kind, trial.request, trial.position, thorough)
        summary, disputes = ruling.summary, [name for other in ruling.alternatives for name in other.readings]
        body = {trial.kind: trial.request, "answer": trial.outcome(options), "exit": ruling.exit_code}
        cited = [reason for reason in ruling.because if reason.rule in rules] or ruling.because
        body |= {"rule": cited[0].rule, "source": cited[0].source.partition(", ")[2]} if cited else {}
        particulars = cited[0].says.removesuffix(pack.rules[cited[0].rule].statement).strip() if cited else ""
    readings = {**{name: pack.disputes[name].default for name in disputes}, **options.readings}
    data = {
        "name": f"{lead}: {summary} {particulars}".strip(),
        "format": FORMAT,
        "position": to_data(trial.position),
        **body,
        "readings": readings,
    }
    return Case(trial, summary, data, readings)


def move_list(case: Case, options: Options) -> Case:
    """Every certainly legal move in the position of a case."""
    position = case.trial.position
    ruling = rule_on("moves", "", position, replace(options, all_readings=True))
    readings = {name: position.pack.disputes[name].default for other in ruling.alternatives for name in other.readings}
    readings |= options.readings
    name = f"{case.data['name'].partition(': ')[0]}, all moves: {ruling.summary}"
    data = {
        "name": name,
        "format": FORMAT,
        "position": to_data(position),
        "moves": "",
        "answer": ruling.answer,
        "readings": readings,
    }
    return Case(Trial(position, "moves", ""), ruling.summary, data, readings)
