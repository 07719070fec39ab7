"""Whose turn it is and what is due, from the moves that the logic lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.manners import manners_of
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.referee.applying import outcome_of
from rulejudge.referee.legality import open_moves
from rulejudge.referee.questions import query
from rulejudge.referee.wording import fill
from rulejudge.text.spelling import listed

WHOSE_TURN = "whose-turn"


@dataclass(frozen=True)
class Standing:
    turn: str  # whose it is, or how the game has ended
    due: Sequence[str]  # for each piece, or each group with the same choices
    reminders: Sequence[str]  # of what may be said, and is no listed move
    moves: Sequence[Request]  # all that are legal, or hang on a missing fact

    def to_json(self) -> dict[str, object]:
        return {"turn": self.turn, "due": list(self.due), "reminders": list(self.reminders)}


def main_moves(position: Position, moves: Sequence[Request]) -> Sequence[Request]:
    """Without those that nobody need be reminded of, unless there are no others."""
    optional = manners_of(position.pack).optional
    return [move for move in moves if move.form.name not in optional] or moves


def _due(moves: Sequence[Request]) -> Iterator[str]:
    by_actor: dict[str, dict[str, list[Request]]] = {}
    for move in moves:
        by_actor.setdefault(move.actor, {}).setdefault(move.form.name, []).append(move)
    alike: dict[str, list[str]] = {}
    for actor, verbs in by_actor.items():
        words = (f"{verb} {own[0].argument_text}".strip() if len(own) == 1 else verb for verb, own in verbs.items())
        alike.setdefault(listed(words, "or"), []).append(actor)
    return (f"{', '.join(actors)}: {choices}" for choices, actors in alike.items())


def whose_turn(position: Position, options: RulingOptions) -> str:
    """Empty if the position does not say."""
    ruling = query(position, WHOSE_TURN, options.under({})) if WHOSE_TURN in position.pack.questions else None
    return ruling.summary if ruling and not ruling.missing else ""


def _reminders(position: Position, moves: Sequence[Request]) -> Iterator[str]:
    actors = {move.actor for move in moves}
    for dotted, template in manners_of(position.pack).reminders.items():
        paths = position.paths(position.pack.keys[dotted])
        if names := [path[1] for path in paths if position.values.get(path) and actors.intersection(path[1:2])]:
            yield fill(position, template, {"0": names, "1": names[0]})


def standing_of(position: Position, options: RulingOptions) -> Standing:
    moves = open_moves(position, options)
    outcome = None if moves else outcome_of(position, options)
    turn = outcome.summary if outcome else whose_turn(position, options)
    return Standing(turn, list(_due(main_moves(position, moves))), list(_reminders(position, moves)), moves)
