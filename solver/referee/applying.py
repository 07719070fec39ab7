"""Rulings on a series of moves: apply, check and replay."""

from collections.abc import Sequence
from dataclasses import replace

from rulejudge.errors import BadInput, Place, bad
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.positions.changes import differing
from rulejudge.positions.grammar import Request, read_moves
from rulejudge.positions.position import Position
from rulejudge.positions.reading import restore
from rulejudge.positions.schema import shown
from rulejudge.positions.writing import to_data
from rulejudge.referee.judging import Readings, alternative, departures
from rulejudge.referee.legality import check_one, legal_among, listing_facts
from rulejudge.referee.playing import Game
from rulejudge.referee.questions import query
from rulejudge.referee.request_facts import move_facts
from rulejudge.referee.results import Legality, Move, NextMove, Played, Replayed
from rulejudge.referee.ruling import Alternative, Ruling
from rulejudge.referee.wording import cite, sheet_notes
from rulejudge.terms import named, spell
from rulejudge.text.spelling import counted, listed

OUTCOME = "outcome"
_DESCRIBED = 4


def open_moves(position: Position, options: RulingOptions) -> list[Request]:
    """The moves that are legal, or would be for some values of the unknown facts."""
    worlds = Worlds(position, ["legal"], listing_facts(position), options.under({}))
    return legal_among(position, worlds.session.consequences("brave"))


def _play_text(game: Game, text: str) -> Ruling | None:
    try:
        moves = read_moves(text, game.position.scope)
    except BadInput:  # it may name a piece that a forced move brings in
        game.catch_up()
        moves = read_moves(text, game.position.scope)
    for number, move in enumerate(moves):
        pieces = game.position.kinds.keys()
        game.catch_up(move)
        if pieces - game.position.kinds.keys():  # or one that a forced move takes away
            read_moves(text, game.position.scope)
        # The rest of a line, such as a dodge, lapses if its first part has ended the game.
        if number and all(each.actor in game.position.pack.sides for each in open_moves(game.position, game.options)):
            break
        if (refusal := game.play(move)) is not None:
            return refusal
    return None


def play_all(game: Game, texts: Sequence[str], places: Sequence[Place] = ()) -> Played | None:
    """Play each move in turn. Returns the ruling on the first that cannot be played, with its number."""
    for number, text in enumerate(texts, 1):
        try:
            refusal = _play_text(game, text)
        except BadInput as error:
            raise error.at(places[number - 1]) if places else error from None
        if refusal is not None:
            if len(texts) > 1:
                refusal = replace(refusal, summary=f"Move {number} of {len(texts)}. {refusal.summary}")
            refused = refusal.move if isinstance(refusal, Legality) else None
            return Played(**refusal.common_fields(), step=number, refused=refused)
    game.catch_up()
    return None


def check(position: Position, text: str, options: RulingOptions) -> Legality:
    *earlier, last = read_moves(text, position.scope)
    game = Game(position, options)
    for move in earlier:
        if (refusal := game.play(move)) is not None:
            return refusal if isinstance(refusal, Legality) else Legality(**refusal.common_fields())
    game.catch_up(last)
    return check_one(game.position, last, options)


def _next_moves(position: Position, options: RulingOptions) -> list[NextMove]:
    """What can be played next. Where there is little, each move comes with the choices that it needs."""
    moves = open_moves(position, options)
    described = []
    for move in moves:
        offered: dict[str, list[str]] = {}
        if len(moves) <= _DESCRIBED and move.form.details:
            worlds = Worlds(position, ["offers"], move_facts(position, move), options.under({}))
            for slot, value in named(worlds.session.consequences("brave"), "offers"):
                if any(slot == detail.name for detail in move.form.details):
                    offered.setdefault(slot, []).append(spell(value))
        described.append(NextMove(**vars(Move.of(move)), form=f"{move.actor} {move.form.usage}", offers=offered))
    return described


def _alternatives(game: Game, start: Position, texts: Sequence[str]) -> list[tuple[Readings, Game, Ruling | None]]:
    """The readings under which the same moves end elsewhere, or are refused."""
    played: dict[tuple[tuple[str, str], ...], tuple[Game, Ruling | None]] = {}

    def ending(readings: Readings) -> object:
        other = Game(start, game.options.under(readings))
        try:
            refusal: Ruling | None = play_all(other, texts)
        except BadInput as error:  # a later move names a piece that is not there under this reading
            refusal = Ruling(None, f"A later move cannot be played. {error.faults[0].message}")
        played[tuple(readings.items())] = other, refusal
        return refusal.summary if refusal else other.position

    found = [each for name in game.disputed for each in departures(start.pack, [name], game.position, ending)]
    return [(readings, *played[tuple(readings.items())]) for readings in found]


def _described(game: Game, readings: Readings, other: Game, refusal: Ruling | None) -> Alternative:
    pack = game.position.pack
    if refusal:
        return alternative(pack, readings, refusal.answer, refusal.summary)
    usual, instead = ([event.says for event in each.events] for each in (game, other))
    new, gone = [line for line in instead if line not in usual], [line for line in usual if line not in instead]
    keys = listed(map(shown, differing(game.position, other.position)))
    summary = " ".join(new[:3]) or (f"This does not happen: {gone[0]}" if gone else f"The position differs in {keys}.")
    return alternative(pack, readings, to_data(other.position), summary)


def _outcome(position: Position, options: RulingOptions) -> Ruling | None:
    """How the game stands, where the facts that are known settle it."""
    if OUTCOME not in position.pack.questions:
        return None
    found = Worlds(position, ("answer", "needs"), [("asked", OUTCOME)], options.under({})).consequences()
    return None if found.doubtful(["answer"]) or named(found.possible, "needs") else query(position, OUTCOME, options)


def _check_readable(position: Position) -> None:
    """A position that could not be read again must not be saved."""
    try:
        restore(position.pack, to_data(position), partial=True)
    except BadInput as error:
        message = f"The game's logic is at fault: it leads to no valid position. {error.faults[0].message}"
        raise bad(message, key=error.faults[0].key) from None


def apply(position: Position, texts: Sequence[str], options: RulingOptions) -> Played:
    game = Game(position, options)
    if not texts:
        game.settle()
    if refusal := play_all(game, texts):
        return refusal
    _check_readable(game.position)
    rules = dict.fromkeys(event.rule for event in game.events)
    outcome = _outcome(game.position, options)
    choices = _next_moves(game.position, options)
    others = [_described(game, *each) for each in _alternatives(game, position, texts)] if texts else []
    others += [
        replace(other, answer=to_data(game.position))
        for other in (outcome.alternatives if outcome and not choices else ())
        if all(other.readings != each.readings for each in others)
    ]
    return Played(
        {**to_data(game.position), "events": [event.says for event in game.events]},
        outcome.summary if outcome and not choices else f"Played {counted(len(texts), 'move')}.",
        tuple(cite(position.pack.rules[rule]) for rule in rules),
        tuple(others),
        hints=() if game.waiting is None else game.waiting.hints,
        notes=(*(caution.message for caution in position.cautions), *sheet_notes(position, game.played)),
        position=game.position,
        events=tuple(game.events),
        next_moves=tuple(choices),
        outcome=outcome.answer if outcome else None,
    )


def replay(position: Position, texts: Sequence[str], places: Sequence[Place], options: RulingOptions) -> Replayed:
    game = Game(position, options.under({}), facts=[("replaying",)])
    if refusal := play_all(game, texts, places):
        if places and refusal.step:
            place = places[refusal.step - 1]
            refusal = replace(refusal, notes=(f"This move is on line {place.line} of {place.file}.",))
        return Replayed(**refusal.common_fields(), step=refusal.step, refused=refusal.refused)
    ruling = query(game.position, OUTCOME, options)
    ruling = replace(ruling, summary=f"All {len(texts)} moves are legal. {ruling.summary}", position=game.position)
    return Replayed(**ruling.common_fields(), events=tuple(game.events), outcome=ruling.answer)
