"""Turns the raw values of a position into typed ones."""

import re
from typing import Any

from rulejudge import limits
from rulejudge.errors import BadInput, bad
from rulejudge.packs.model import Key, KeyPath
from rulejudge.positions.grammar import read_request
from rulejudge.positions.schema import Entries, key_at
from rulejudge.positions.values import Scope, read_many, read_value
from rulejudge.terms import ordered, spell


def _items(raw: Any, key: Key, scope: Scope) -> list[Any]:
    """A list, or one value standing for a list, or a list typed as one line."""
    if isinstance(raw, list):
        if len(raw) > limits.LIST_LENGTH:
            raise bad(f"This lists more than the limit of {limits.LIST_LENGTH:,} values.")
        return raw
    if not isinstance(raw, str):
        return [raw]
    spaced = key.type.startswith(("square", "edge")) or key.type in scope.pack.numbers
    parts = re.split(r"[,;\s]+", re.sub(r"\s*([-–/])\s*", r"\1", raw)) if spaced else re.split("[,;]", raw)
    return _items([part for part in parts if part.strip()], key, scope)


def _read(raw: Any, key: Key, scope: Scope, entries: Entries, path: KeyPath) -> list[Any]:
    if key.type == "layout":
        from rulejudge.positions.reading import read_layout

        return [read_layout(raw, entries, path)]
    if key.type in scope.pack.table("phrases"):
        return [read_request(str(raw), scope.pack.phrases[key.type], f"known {key.type}", scope)]
    return read_many(raw, key.type, scope) if key.many else [read_value(raw, key.type, scope)]


def _value(raw: Any, key: Key, scope: Scope, entries: Entries, path: KeyPath) -> Any:
    if not key.many:
        return _read(raw[0] if isinstance(raw, list) and len(raw) == 1 else raw, key, scope, entries, path)[0]
    values = []
    for item in _items(raw, key, scope):
        try:
            values += _read(item, key, scope, entries, path)
        except BadInput as error:
            entries.fail(error, entries.places[path], path)
        if len(values) > limits.LIST_LENGTH or len(entries.faults) > limits.PIECES:
            raise bad(f"This covers more than the limit of {limits.LIST_LENGTH:,} values, or has too many faults.")
    if key.many == "set" and isinstance(raw, list) and key.type != "square":
        for value in {value for value in values if values.count(value) > 1}:
            raise bad(f"{spell(value)} is listed twice.")
    return tuple(values if key.many == "list" else ordered(set(values) if key.many == "set" else values))


def is_blank(key: Key, value: Any) -> bool:
    """Whether a value says no more than leaving its key out would, were no card to fill it in."""
    return not key.unknown and not key.required and (value is False or value == ())


def convert(entries: Entries, scope: Scope) -> dict[KeyPath, Any]:
    """Every value that can be read. The faults are added to the entries."""
    values = {}
    for path, raw in entries:
        key = key_at(entries.pack, path)
        try:
            read_as = (*path[:-1], str(read_value(path[-1], key.names, scope))) if key.names else path
            if read_as in values:
                raise bad("This key is given twice, in two spellings.")
            values[read_as] = _value(raw, key, scope, entries, path)
        except BadInput as error:
            entries.fail(error, entries.places[path], path)
    return values
