"""Deals an opening position, by playing the set-up moves by lot."""

from dataclasses import replace
from random import Random
from typing import Any

from rulejudge import limits
from rulejudge.errors import BadInput, bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.positions.reading import restore
from rulejudge.positions.writing import to_data
from rulejudge.referee import applying
from rulejudge.referee.results import Played
from rulejudge.referee.validity import validated
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.text.tables import place_of

_DEALING = [("dealing",)]


def is_undealt(position: Position) -> bool:
    return bool(position.pack.manifest["opening"]) and not position.kinds


def _as_an_opening(position: Position) -> dict[str, Any]:
    data = to_data(position)
    for section, values in position.pack.manifest["opening"].items():
        data[section] = {**data.get(section, {}), **values} if isinstance(values, dict) else values
    return data


def is_opening(position: Position) -> bool:
    return _as_an_opening(position) == to_data(position)


def opening(position: Position) -> Position:
    try:
        start = restore(position.pack, _as_an_opening(position))
    except BadInput as error:
        raise error.at(place_of(position.pack.table("game"), "opening")) from None
    return validated(replace(start, places=position.places), _DEALING)


def deal(position: Position, options: RulingOptions, seed: int) -> Played:
    """The pack's logic gives a verdict once the set-up is over."""
    autoplayer, rng = Autoplayer(options, [("searching",), ("pass", "deal")]), Random(seed)
    start = current = opening(position)
    moves: list[str] = []
    for _ in range(limits.PIECES):
        standing = autoplayer.standing(current)
        if standing.verdict:
            break
        candidates = list(autoplayer.candidates(current, standing, rng))
        result = next(filter(None, (autoplayer.sample(current, move, rng) for move in candidates)), None)
        if not result:  # the referee will say what the first of them lacks
            validated(current, _DEALING)
            moves += [str(move) for move in candidates[:1]]
            break
        current = result.position
        if not standing.forced:
            moves.append(str(result.move))
    if current == start and not moves:
        raise bad("There is nothing to set up here. This needs a game that has not begun, as the examples show.")
    ruling = applying.apply(start, moves, options.under({}))
    if not ruling.position:
        return ruling
    return replace(
        ruling, summary=f"Dealt with seed {seed}.", position=replace(ruling.position, cautions=start.cautions)
    )
