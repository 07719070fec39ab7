"""Mappings and lists that remember where each entry was written."""

from typing import Any

from rulejudge.errors import Place, bad
from rulejudge.text.spelling import normal


class Table(dict[str, Any]):
    """A mapping that knows where each key was written."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}
        self.blank: set[str] = set()  # the keys with nothing after their colon
        self.bare: set[str] = set()  # the keys with no colon either, as in {at: a1, alert}

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)

    def put(self, key: str, value: object, place: Place) -> None:
        if key in self.places:
            raise bad(f"This key is given twice (first on line {self.places[key].line}).", place, key)
        self[key], self.places[key] = value, place


class Items(list[Any]):
    """A list that knows where each item was written."""

    def __init__(self) -> None:
        super().__init__()
        self.places: list[Place] = []


def place_of(data: object, key: str | None = None, otherwise: Place | None = None) -> Place:
    if isinstance(data, Table):
        return data.places.get(key or "", data.place)
    return otherwise or Place()


def with_normal_keys(data: Any) -> Any:
    """The same mapping with its keys in their normal spelling."""
    if not isinstance(data, Table):
        return data
    table = Table(data.place)
    for key, value in data.items():
        if normal(key) in table:
            raise bad("This key is given twice.", data.places.get(key), key)
        table[normal(key)], table.places[normal(key)] = value, place_of(data, key)
    return table
