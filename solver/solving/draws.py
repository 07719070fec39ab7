"""A user's draw tables, which stand for the decks in a simulation."""

from collections.abc import Mapping
from pathlib import Path

from rulejudge import limits
from rulejudge.errors import BadInput, Place, bad
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.position import Position
from rulejudge.text import documents
from rulejudge.text.spelling import unknown
from rulejudge.text.tables import place_of

Draws = Mapping[str, Mapping[str, int]]
EACH_ROUND, BLANK = "round", "nothing"


def read_draws(path: str, position: Position) -> Draws:
    """For a verb, or for each new round: the moves that a card may bring, with how many such cards there are."""
    tables, pack = documents.load(Path(path)), position.pack
    if not isinstance(tables, dict):
        raise bad("Draw tables are a mapping from a verb, or round, to weighted moves.", Place(path))
    for trigger, table in tables.items():
        place = place_of(tables, trigger)
        if trigger not in (EACH_ROUND, *pack.moves):
            raise unknown("verb", trigger, [EACH_ROUND, *pack.moves]).at(place, trigger)
        if (
            not isinstance(table, dict)
            or not table
            or not all(type(n) is int and 0 < n <= limits.NUMBER for n in table.values())
        ):
            raise bad("Give each move a whole number of cards, such as {nothing: 5}.", place, trigger)
        for text in table.keys() - {BLANK}:
            try:
                read_moves(text.replace("PIECE", next(iter(position.kinds), "PIECE")), position.scope)
            except BadInput as error:
                raise error.at(place_of(table, text)) from None
    return {trigger: dict(table) for trigger, table in tables.items()}
