"""Deals an opening position, by playing the set-up moves by lot."""

from dataclasses import replace
from random import Random

from rulejudge import limits
from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.positions.reading import restore
from rulejudge.positions.writing import to_data
from rulejudge.referee import applying
from rulejudge.referee.results import Played
from rulejudge.solving.autoplayer import Autoplayer


def _opening(position: Position) -> Position:
    data = to_data(position)
    for section, values in position.pack.manifest["opening"].items():
        data[section] = {**data.get(section, {}), **values}
    return restore(position.pack, data)


def deal(position: Position, options: RulingOptions, seed: int) -> Played:
    """The pack's logic gives a verdict once the set-up is over."""
    autoplayer, rng = Autoplayer(options, [("searching",), ("pass", "deal")]), Random(seed)
    start = current = _opening(position)
    moves: list[str] = []
    for _ in range(limits.PIECES):
        standing = autoplayer.standing(current)
        if standing.verdict:
            break
        candidates = list(autoplayer.candidates(current, standing, rng))
        result = next(filter(None, (autoplayer.sample(current, move, rng) for move in candidates)), None)
        if not result:  # the referee will say what the first of them lacks
            moves += [str(move) for move in candidates[:1]]
            break
        current = result.position
        if not standing.forced:
            moves.append(str(result.move))
    if current == start and not moves:
        raise bad("There is nothing to set up here. This needs a board or a quest whose game has not begun.")
    ruling = applying.apply(start, moves, options.under({}))
    return replace(ruling, summary=f"Dealt with seed {seed}.") if ruling.position else ruling
