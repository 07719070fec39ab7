"""Answers to pointing at the board: what a piece can do, and why it cannot go to a square."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.packs.manners import manners_of
from rulejudge.positions.position import Position
from rulejudge.positions.values import no_such_piece
from rulejudge.referee.applying import check
from rulejudge.referee.legality import legal_among, listing_facts, open_moves
from rulejudge.referee.meanings import end_of
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.wording import fill, title
from rulejudge.table.wanted_facts import verb_for
from rulejudge.terms import ordered, spell

UNSURE = "?"


@dataclass(frozen=True)
class Selection:
    # What it takes to get to each square: nothing, a die of at least so much as in "3+", or some other missing fact.
    destinations: Mapping[str, str]
    roll_first: str | None  # the verb by which it may roll that die before it chooses


def selected(position: Position, piece: str, options: RulingOptions) -> Selection:
    if piece not in position.kinds:
        raise no_such_piece(piece, position.kinds, position.pack)
    moving = manners_of(position.pack).moving
    worlds = Worlds(position, ["legal"], listing_facts(position, [piece]), options.under({}))

    def ends(mode: str, *assumed: int) -> set[str]:
        moves = legal_among(position, worlds.session.consequences(mode, assumed))
        own = (move for move in moves if move.actor == piece and move.form.name in moving)
        return {spell(end) for move in own if (end := end_of(move))}

    certain, roll_first = ends("cautious"), None
    destinations = dict.fromkeys(ends("brave"), UNSURE)
    for path, picks in worlds.unknown.items():
        if (verb := verb_for(position, path)) and (still := set(destinations) - certain):
            roll_first = verb
            for value in reversed(ordered(picks)):
                still &= ends("cautious", picks[value])
                destinations |= dict.fromkeys(still, f"{value}+")
    return Selection(destinations | dict.fromkeys(certain, ""), roll_first)


def _verbs(position: Position, piece: str, options: RulingOptions) -> list[str]:
    """The ways in which a piece may move now, with the one that goes furthest first."""
    manners, forms = manners_of(position.pack), position.pack.moves
    its = [verb for verb in manners.moving if piece in position.scope.able(forms[verb])]
    if not its:
        raise bad(f"{title(position, piece)} has no move that goes to a square.")
    is_open = {move.form.name for move in open_moves(position, options, [piece]) if move.actor == piece}
    verbs = [verb for verb in its if verb in is_open] or its[:1]
    furthest = [verb for verb in its if verb in manners.by_any_path and its[0] in verbs]
    return list(dict.fromkeys([*furthest, *verbs]))


def ruling_on(position: Position, piece: str, square: str, options: RulingOptions) -> Ruling:
    """Whether a piece may go to a square. If it may not, the rules against each way of going there."""
    if piece not in position.kinds:
        raise no_such_piece(piece, position.kinds, position.pack)
    options = replace(options, suggest=False)
    rulings = [check(position, f"{piece} {verb} to {square}", options) for verb in _verbs(position, piece, options)]
    if allowed := [each for each in rulings if each.answer] or [each for each in rulings if each.answer is None]:
        return allowed[-1]
    because = {reason.rule: reason for ruling in reversed(rulings) for reason in ruling.because}
    in_order = dict.fromkeys(reason.rule for ruling in rulings for reason in ruling.because)
    summary = fill(position, "{piece} cannot go to {square}.", {"piece": piece, "square": square})
    return replace(rulings[0], summary=summary, because=tuple(because[rule] for rule in in_order))
