"""Rulings on a series of moves: apply, check and replay."""

from collections.abc import Sequence
from dataclasses import replace

from rulejudge.errors import BadInput, Place, bad
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.positions.changes import differing
from rulejudge.positions.position import Position
from rulejudge.positions.reading import restore
from rulejudge.positions.schema import shown
from rulejudge.positions.writing import to_data
from rulejudge.referee.entries import Correction, Entry, Overruling, Settlement, enter
from rulejudge.referee.judging import Readings, alternative, departures
from rulejudge.referee.legality import check_one, open_moves
from rulejudge.referee.lines import Said, moves_in, play_said, written
from rulejudge.referee.playing import Game
from rulejudge.referee.questions import query
from rulejudge.referee.records import Record
from rulejudge.referee.request_facts import move_facts
from rulejudge.referee.results import Legality, Move, NextMove, Played, Replayed, Unclear
from rulejudge.referee.ruling import Alternative, Ruling
from rulejudge.referee.wording import cite, sheet_notes
from rulejudge.terms import named, spell
from rulejudge.text.spelling import counted, listed

OUTCOME = "outcome"
_DESCRIBED = 4


def play_all(game: Game, entries: Sequence[Entry], places: Sequence[Place] = ()) -> Played | None:
    """Play each move in turn. Returns the ruling on the first that cannot be played, with its number."""
    for number, entry in enumerate(entries, 1):
        try:
            stop = enter(game, entry)
        except BadInput as error:
            raise error.at(places[number - 1]) if places else error from None
        if stop:
            refusal = stop.ruling
            if len(entries) > 1:
                refusal = replace(refusal, summary=f"Move {number} of {len(entries)}. {refusal.summary}")
            refused = refusal.move if isinstance(refusal, Legality) else None
            choices = refusal.choices if isinstance(refusal, Unclear) else ()
            return Played(**refusal.common_fields(), step=number, refused=refused, choices=choices)
    game.catch_up()
    return None


def _check_last(game: Game, said: Said) -> Legality:
    """Words that fit several legal moves are legal whichever was meant."""
    (*earlier, last), *others = said.meanings
    for move in earlier:
        if (refusal := game.play(move)) is not None:
            return refusal if isinstance(refusal, Legality) else Legality(**refusal.common_fields())
    game.catch_up(last)
    ruling = check_one(game.position, last, game.options)
    also = [f"The words also fit: {'; '.join(map(written, others))}."] if others else []
    return replace(ruling, notes=(*also, *ruling.notes))


def check(position: Position, text: str, options: RulingOptions) -> Legality:
    game = Game(position, options, only_checking=True)
    for said in moves_in(game, text):
        if said.later and (stop := play_said(game, said)):
            return stop.ruling if isinstance(stop.ruling, Legality) else Legality(**stop.ruling.common_fields())
    return _check_last(game, said)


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


def _other_endings(game: Game, start: Game, texts: Sequence[Entry]) -> list[tuple[Readings, Game, Ruling | None]]:
    """The readings under which the same moves end elsewhere, or are refused."""
    played: dict[tuple[tuple[str, str], ...], tuple[Game, Ruling | None]] = {}

    def ending(readings: Readings) -> object:
        other = replace(start.copy(), options=game.options.under(readings), grounded=None)
        try:
            refusal: Ruling | None = play_all(other, texts)
        except BadInput as error:  # a later move names a piece that is not there under this reading
            refusal = Ruling(None, f"A later move cannot be played. {error.faults[0].message}")
        played[tuple(readings.items())] = other, refusal
        return refusal.summary if refusal else other.position

    found = [each for name in game.disputed for each in departures(game.position.pack, [name], game.position, ending)]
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


def alternatives_of(game: Game, start: Game, entries: Sequence[Entry]) -> list[Alternative]:
    """How the entries that led from `start` to `game` would have gone under the other readings of its disputes."""
    return [_described(game, *each) for each in _other_endings(game, start, entries)]


def outcome_of(position: Position, options: RulingOptions) -> Ruling | None:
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
    outcome = outcome_of(game.position, options)
    choices = _next_moves(game.position, options)
    others = alternatives_of(game, Game(position, options), texts) if texts else []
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


def _tally(entries: Sequence[Entry]) -> str:
    """A record does not pass for clean if the players stepped in."""
    moves = sum(isinstance(entry, str) for entry in entries)
    overruled = sum(isinstance(entry, Overruling) for entry in entries)
    corrected = sum(isinstance(entry, Correction) for entry in entries)
    text = f"All {moves} moves are legal."
    if overruled:
        text = f"The players overruled the referee on {counted(overruled, 'move')}. The other {moves} are legal."
    return f"{text} The players made {counted(corrected, 'correction')}." if corrected else text


def replay(record: Record, options: RulingOptions) -> Replayed:
    game = Game(record.position, options.under({}), facts=record.facts)
    if refusal := play_all(game, record.moves, record.places):
        if record.places and refusal.step:
            place = record.places[refusal.step - 1]
            refusal = replace(refusal, notes=(f"This move is on line {place.line} of {place.file}.",))
        return Replayed(**refusal.common_fields(), step=refusal.step, refused=refusal.refused, choices=refusal.choices)
    ruling = query(game.position, OUTCOME, options)
    notes = (*(str(entry) for entry in record.moves if isinstance(entry, Overruling | Settlement)), *ruling.notes)
    ruling = replace(ruling, summary=f"{_tally(record.moves)} {ruling.summary}", position=game.position, notes=notes)
    return Replayed(**ruling.common_fields(), events=tuple(game.events), outcome=ruling.answer)


def end_of_record(record: Record) -> Position:
    """The position that a record has reached."""
    game = Game(record.position, RulingOptions(compare=False), facts=record.facts)
    if refusal := play_all(game, record.moves, record.places):
        place = record.places[refusal.step - 1] if record.places and refusal.step else None
        raise bad(f"This record reaches no position. {refusal.summary}", place)
    return game.position
