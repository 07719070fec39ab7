"""Turns the raw values of a position into typed ones."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from rulejudge import limits
from rulejudge.errors import BadInput, bad
from rulejudge.packs.model import Key, KeyPath
from rulejudge.positions.facts import Layout, Values
from rulejudge.positions.grammar import Request, read_request
from rulejudge.positions.schema import Entries, key_at
from rulejudge.positions.values import Scope, read_many, read_value
from rulejudge.terms import Term, natural, spell

LayoutReader = Callable[[object, Entries, KeyPath], Layout]
Item = Term | Request | Layout


def _no_layout(raw: object, entries: Entries, path: KeyPath) -> Layout:
    raise bad("Only a position can give this key.")


def _items(raw: object, key: Key, scope: Scope) -> list[object]:
    """A list, or one value standing for a list, or a list typed as one line."""
    if isinstance(raw, list):
        if len(raw) > limits.LIST_LENGTH:
            raise bad(f"This lists more than the limit of {limits.LIST_LENGTH:,} values.")
        return raw
    if not isinstance(raw, str):
        return [raw]
    spaced = key.type.startswith(("square", "edge")) or key.type in scope.pack.numbers
    text = " ".join(raw.split())
    parts = re.split("[,; ]+", re.sub(" ?([-–/]) ?", r"\1", text)) if spaced else re.split("[,;]", text)
    return _items([part for part in parts if part.strip()], key, scope)


def _in_order(item: Item) -> tuple[int, object]:
    return natural(str(item) if isinstance(item, Request | Layout) else item)


class _Converter:
    def __init__(self, entries: Entries, scope: Scope, read_layout: LayoutReader) -> None:
        self.entries, self.scope, self.read_layout = entries, scope, read_layout

    def _read(self, raw: object, key: Key, path: KeyPath) -> list[Item]:
        pack = self.scope.pack
        if key.type == "layout":
            return [self.read_layout(raw, self.entries, path)]
        if key.type in pack.table("phrases"):
            return [read_request(str(raw), pack.phrases[key.type], f"known {key.type}", self.scope)]
        if key.many:
            return list(read_many(raw, key.type, self.scope))
        return [read_value(raw, key.type, self.scope)]

    def value(self, raw: object, key: Key, path: KeyPath) -> object:
        if not key.many:
            return self._read(raw[0] if isinstance(raw, list) and len(raw) == 1 else raw, key, path)[0]
        values: list[Item] = []
        for item in _items(raw, key, self.scope):
            try:
                values += self._read(item, key, path)
            except BadInput as error:
                self.entries.fail(error, self.entries.places[path], path)
            if len(values) > limits.LIST_LENGTH or len(self.entries.faults) > limits.PIECES:
                raise bad(f"This covers more than the limit of {limits.LIST_LENGTH:,} values, or has too many faults.")
        if key.many == "list":
            return tuple(values)
        if key.many == "bag":
            return tuple(sorted(values, key=_in_order))
        repeated = [value for value, count in Counter(values).items() if count > 1]
        if repeated and isinstance(raw, list) and key.type != "square":
            first = repeated[0]
            raise bad(f"{first if isinstance(first, Request | Layout) else spell(first)} is listed twice.")
        return tuple(sorted(set(values), key=_in_order))


def is_blank(key: Key, value: object) -> bool:
    """Whether a value says no more than leaving its key out would, were no card to fill it in."""
    return not key.unknown and not key.required and (value is False or value == ())


def convert(entries: Entries, scope: Scope, read_layout: LayoutReader = _no_layout, unplaced: bool = False) -> Values:
    """Every value that can be read. The faults are added to the entries.

    Values that are `unplaced` were written with no board in sight, so a place on the board may have any name.
    """
    converter, values = _Converter(entries, scope, read_layout), {}
    for path, raw in entries:
        key = key_at(entries.pack, path)
        if unplaced and "square" in key.type.split("|")[1:]:
            key = replace(key, type=f"{key.type}|name")
        try:
            read_as = (*path[:-1], str(read_value(path[-1], key.names, scope))) if key.names else path
            if read_as in values:
                raise bad("This key is given twice, in two spellings.")
            values[read_as] = converter.value(raw, key, path)
        except BadInput as error:
            entries.fail(error, entries.places[path], path)
    return values
