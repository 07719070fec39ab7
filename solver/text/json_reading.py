"""JSON as plain data that remembers its lines. The JSON library reads the values; only the lines are found here."""

import json
import math
import re
from collections.abc import Iterator

from rulejudge import limits
from rulejudge.errors import BadInput, Fault, Place, bad, raise_all
from rulejudge.text.tables import Items, Table

# In valid JSON, this finds the start of each key and value in turn, and each line's end.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{\[\n]|[^\s,:\[\]{}"]+')
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def _places(text: str, name: str) -> Iterator[Place]:
    place, line = Place(name, 1), 1
    for token in _TOKEN.finditer(text):
        if token[0] == "\n":
            line += 1
            place = Place(name, line)
        else:
            yield place


def _fraction(text: str) -> float | str:
    return float(text) if math.isfinite(float(text)) else text


class _Builder:
    def __init__(self, places: Iterator[Place]) -> None:
        self.places = places
        self.nodes = 0
        self.faults: list[Fault] = []

    def node(self, value: object, place: Place, depth: int) -> object:
        self.nodes += 1
        if depth > limits.NESTING:
            raise bad(f"This is nested deeper than the limit of {limits.NESTING} levels.", place)
        if self.nodes > limits.NODES:
            raise bad(f"This holds more than the limit of {limits.NODES:,} values.", place)
        if isinstance(value, str) and _HALF_A_CHARACTER.search(value):
            raise bad("This text has half of a surrogate pair, which stands for no character.", place)
        if isinstance(value, tuple):
            return self._table(value, place, depth)
        if isinstance(value, list):
            items = Items()
            for item in value:
                items.places.append(next(self.places))
                items.append(self.node(item, items.places[-1], depth + 1))
            return items
        return value

    def _table(self, pairs: tuple[tuple[str, object], ...], start: Place, depth: int) -> Table:
        table = Table(start)
        for key, written in pairs:
            place = next(self.places)
            value = self.node(written, next(self.places), depth + 1)
            try:
                table.put(key, value, place)
            except BadInput as error:
                self.faults += error.faults
        return table


def read_json(text: str, name: str) -> object:
    """Raises ValueError if the text is not JSON. Objects are read as pairs, so that a repeated key is seen."""
    try:
        data = json.loads(text, object_pairs_hook=tuple, parse_float=_fraction, parse_constant=str)
    except RecursionError:
        raise bad(f"This is nested deeper than the limit of {limits.NESTING} levels.", Place(name)) from None
    builder = _Builder(_places(text, name))
    document = builder.node(data, next(builder.places), 0)
    raise_all(builder.faults)
    return document
