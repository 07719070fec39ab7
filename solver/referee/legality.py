"""Says whether a move is legal, and lists the moves that are. Both ask the same logic, so they cannot disagree."""

from collections.abc import Iterable
from dataclasses import replace

from rulejudge.logic.missing import keys_behind
from rulejudge.logic.worlds import Consequences, RulingOptions, Worlds
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.positions.schema import shown
from rulejudge.positions.values import meant, no_such_piece
from rulejudge.referee.judging import AnswerReader, Readings, alternative, departures, judge
from rulejudge.referee.likeness import distance, resembles
from rulejudge.referee.request_facts import detail_facts, move_facts, move_from
from rulejudge.referee.results import Legality, ListedMove, Move, MoveList
from rulejudge.referee.ruling import REFUSED, Reason
from rulejudge.referee.wording import reasons, sheet_notes
from rulejudge.terms import Atom, named, natural
from rulejudge.text.spelling import counted, normal

_SHOWN_CHANGES = 6


def listing_facts(position: Position, pieces: Iterable[str] = (), verbs: Iterable[str] = ()) -> list[Atom]:
    forms = position.pack.moves
    return [
        *(("listing", verb) for verb in (list(verbs) or forms) if forms[verb].listed),
        *(("listing-for", piece) for piece in (list(pieces) or (*position.kinds, *position.pack.sides))),
    ]


def legal_among(position: Position, atoms: Iterable[Atom]) -> list[Request]:
    """The legal moves, by piece and then in the order in which the pack declares its verbs."""
    order = {verb: place for place, verb in enumerate(position.pack.moves)}
    moves = (move_from(position, term) for (term,) in named(atoms, "legal"))
    return sorted(moves, key=lambda move: (natural(move.actor), order[move.form.name]))


def open_moves(position: Position, options: RulingOptions, pieces: Iterable[str] = ()) -> list[Request]:
    """The moves that are legal, or would be for some values of the unknown facts."""
    worlds = Worlds(position, ["legal"], listing_facts(position, pieces), options.under({}))
    return legal_among(position, worlds.session.consequences("brave"))


def because_of(position: Position, atoms: frozenset[Atom]) -> tuple[Reason, ...]:
    cited = named(atoms, "forbids") or named(atoms, "permits")
    return reasons(position, ((rule, 0, detail) for rule, _, detail in cited))


def is_legal(position: Position, move: Request, options: RulingOptions) -> bool:
    """Whether the move is legal whatever the missing facts are."""
    worlds = Worlds(position, ["legal"], move_facts(position, move), options.under({}))
    return ("legal", move.term) in worlds.session.consequences("cautious")


def nearest_legal(position: Position, move: Request, options: RulingOptions) -> str | None:
    """The legal move of the same piece and verb that is most like this one, if any is."""
    if not move.form.listed:
        return None
    facts = listing_facts(position, [move.actor], [move.form.name])
    worlds = Worlds(position, ["legal"], [*facts, *detail_facts(move)], options.under({}))
    legal = legal_among(position, worlds.session.consequences("cautious"))
    alike = [each for each in legal if resembles(move, each, position.pack.groups)]
    if not alike:
        return None
    nearest = min(alike, key=lambda each: distance(move.action, each.action))
    for suggested in (nearest.telling(dict(move.details)), nearest):
        if is_legal(position, suggested, options):
            return str(suggested)
    return None


def check_one(position: Position, move: Request, options: RulingOptions) -> Legality:
    worlds = Worlds(position, ("legal", "forbids", "permits", "legality-needs"), move_facts(position, move), options)
    reader = AnswerReader(
        ("legal",),
        lambda atoms: ("legal", move.term) in atoms,
        lambda legal, _: f"{'Legal' if legal else 'Illegal'}: {move}.",
        lambda atoms: because_of(position, atoms),
    )
    ruling = Legality(**judge(worlds, reader).common_fields(), move=Move.of(move))
    if ruling.answer is False:
        suggestion = nearest_legal(position, move, options) if options.suggest else None
        return replace(ruling, exit_code=REFUSED, suggestion=suggestion)
    return ruling


def _difference(usual: list[str], other: list[str]) -> str:
    parts = []
    for lead, among, without in (("Also legal", other, set(usual)), ("Not legal", usual, set(other))):
        moves = [move for move in among if move not in without]
        if moves:
            rest = f" and {len(moves) - _SHOWN_CHANGES} more" if len(moves) > _SHOWN_CHANGES else ""
            parts.append(f"{lead}: {'; '.join(moves[:_SHOWN_CHANGES])}{rest}.")
    return " ".join(parts) or "The moves that hang on a missing fact differ."


def _needs(worlds: Worlds, conditional: list[Request]) -> dict[Request, list[str]]:
    if not conditional:
        return {}
    behind = keys_behind(worlds, (("legal", move.term) for move in conditional), {})
    return {move: [shown(path) for path in behind["legal", move.term]] for move in conditional}


def moves(position: Position, piece: str | None, options: RulingOptions) -> MoveList:
    pack, actors = position.pack, [*position.kinds, *position.pack.sides]
    chosen = meant(normal(piece), actors, pack) if piece else None
    if piece and not chosen:
        raise no_such_piece(piece, actors, pack)
    worlds = Worlds(position, ["legal"], listing_facts(position, [chosen] if chosen else []), options)
    derived = worlds.consequences(worlds.assuming({}))
    certain = legal_among(position, derived.certain)
    conditional = legal_among(position, derived.possible - derived.certain)
    texts = [str(move) for move in certain]

    def under(readings: Readings) -> Consequences:
        return worlds.consequences(worlds.assuming(readings))

    # Each dispute is shown alone where it can be; combining them would only repeat the same moves.
    alone = [each for name in worlds.disputes for each in departures(pack, [name], derived, under)]
    alternatives = []
    for readings in alone:
        other = [str(move) for move in legal_among(position, under(readings).certain)]
        alternatives.append(alternative(pack, readings, other, _difference(texts, other)))
    needs = _needs(worlds, conditional)
    summary = counted(len(certain), "legal move") if certain else "No legal moves"
    summary += f", and {len(conditional)} that hang on a missing fact." if conditional else "."
    return MoveList(
        texts,
        summary,
        alternatives=tuple(alternatives),
        missing=tuple(sorted({key for keys in needs.values() for key in keys})),
        notes=(*position.notes, *sheet_notes(position, [move.actor for move in (*certain, *conditional)])),
        legal=tuple(ListedMove.of(move) for move in certain),
        conditional=tuple(ListedMove.of(move, missing=tuple(keys)) for move, keys in needs.items()),
    )
