"""Rulings on a series of moves: apply, check and replay."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from rulejudge.errors import BadInput, Place
from rulejudge.logic.worlds import Options, Worlds
from rulejudge.positions.changes import differing
from rulejudge.positions.grammar import Request, read_moves
from rulejudge.positions.position import Position
from rulejudge.positions.schema import shown
from rulejudge.positions.writing import to_data
from rulejudge.referee.judging import Readings, alternative, departures
from rulejudge.referee.legality import check_one, legal_among, listing_facts
from rulejudge.referee.playing import Game
from rulejudge.referee.questions import query
from rulejudge.referee.requests import move_facts
from rulejudge.referee.ruling import Alternative, Ruling
from rulejudge.referee.wording import cite
from rulejudge.terms import named, spell
from rulejudge.text.spelling import listed

OUTCOME = "outcome"
_DESCRIBED = 4


def open_moves(position: Position, options: Options) -> list[Request]:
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
        if number and not any(each.actor == move.actor for each in open_moves(game.position, game.options)):
            break
        if refusal := game.play(move):
            return refusal
    return None


def play_all(game: Game, texts: Sequence[str], places: Sequence[Place] = ()) -> Ruling | None:
    """Play each move in turn. Returns the ruling on the first that cannot be played, with its number."""
    for number, text in enumerate(texts, 1):
        try:
            refusal = _play_text(game, text)
        except BadInput as error:
            raise error.at(places[number - 1]) if places else error from None
        if refusal:
            lead = f"Move {number} of {len(texts)}. " if len(texts) > 1 else ""
            return replace(refusal, summary=lead + refusal.summary, more={**refusal.more, "step": number})
    game.catch_up()
    return None


def check(position: Position, text: str, options: Options) -> Ruling:
    *earlier, last = read_moves(text, position.scope)
    game = Game(position, options)
    for move in earlier:
        if refusal := game.play(move):
            return refusal
    game.catch_up(last)
    return check_one(game.position, last, options)


def _choices(position: Position, options: Options) -> list[dict[str, object]]:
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
        described.append({**move.to_json(), "form": f"{move.actor} {move.form.usage}", "offers": offered})
    return described


def _alternatives(game: Game, start: Position, texts: Sequence[str]) -> list[tuple[Readings, Game, Ruling | None]]:
    """The readings under which the same moves end elsewhere, or are refused."""
    played: dict[tuple[tuple[str, str], ...], tuple[Game, Ruling | None]] = {}

    def ending(readings: Readings) -> object:
        other = Game(start, game.options.under(readings))
        try:
            refusal = play_all(other, texts)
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


def _outcome(position: Position, options: Options) -> Ruling | None:
    """How the game stands, where the facts that are known settle it."""
    if OUTCOME not in position.pack.questions:
        return None
    spread = Worlds(position, ("answer", "needs"), [("asked", OUTCOME)], options.under({})).spread()
    return None if spread.doubtful(["answer"]) or named(spread.possible, "needs") else query(position, OUTCOME, options)


def apply(position: Position, texts: Sequence[str], options: Options) -> Ruling:
    game = Game(position, options)
    if not texts:
        game.settle()
    if refusal := play_all(game, texts):
        return refusal
    rules = dict.fromkeys(event.rule for event in game.events)
    outcome = _outcome(game.position, options)
    choices = _choices(game.position, options)
    others = [_described(game, *each) for each in _alternatives(game, position, texts)] if texts else []
    others += [
        replace(other, answer=to_data(game.position))
        for other in (outcome.alternatives if outcome and not choices else ())
        if all(other.readings != each.readings for each in others)
    ]
    return Ruling(
        {**to_data(game.position), "events": [event.says for event in game.events]},
        outcome.summary if outcome and not choices else f"Played {len(texts)} move{'' if len(texts) == 1 else 's'}.",
        tuple(cite(position.pack.rules[rule]) for rule in rules),
        tuple(others),
        hints=game.waiting.hints if game.waiting else (),
        more={
            "events": [asdict(event) for event in game.events],
            "outcome": outcome.answer if outcome else None,
            "next": choices,
        },
        position=game.position,
    )


def replay(position: Position, texts: Sequence[str], places: Sequence[Place], options: Options) -> Ruling:
    game = Game(position, options.under({}))
    if refusal := play_all(game, texts, places):
        return refusal
    ruling = query(game.position, OUTCOME, options)
    return replace(
        ruling,
        summary=f"All {len(texts)} moves are legal. {ruling.summary}",
        more={"events": [asdict(event) for event in game.events], "position": to_data(game.position)},
        position=game.position,
    )
