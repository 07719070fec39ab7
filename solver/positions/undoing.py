"""Keeps, in the position itself, what is needed to take a move back.

Each line is KEY=VALUE for a key as it was, or KEY alone for one that was left out.
"""

import json

from rulejudge.errors import BadInput, Place
from rulejudge.packs.model import KeyPath
from rulejudge.positions.facts import Values
from rulejudge.positions.position import Position
from rulejudge.positions.reading import PackChange, restore
from rulejudge.positions.schema import key_at, locate, shown
from rulejudge.positions.writing import plain, to_data


def undo_lines(before: Position, after: Values, kept_under: KeyPath) -> tuple[str, ...]:
    """The lines that are kept there already, and one for each further key that has changed."""
    lines = {line.partition("=")[0]: line for line in after.get(kept_under, ())}
    for path in sorted({*before.values, *after} - {kept_under}):
        if path not in before.values:
            lines.setdefault(shown(path), shown(path))
        elif before.values[path] != after.get(path):
            value = plain(before.pack, key_at(before.pack, path), before.values[path])
            lines.setdefault(shown(path), f"{shown(path)}={json.dumps(value, ensure_ascii=False)}")
    return tuple(lines.values())


def taken_back(position: Position, kept_under: KeyPath) -> Values:
    lines, place = position.values.get(kept_under, ()), Place(shown(kept_under))
    try:
        gone = {kept_under, *(locate(position.pack, line.partition("=")[0])[0] for line in lines)}
    except BadInput as error:
        raise error.at(place) from None
    rest = position.changed({path: value for path, value in position.values.items() if path not in gone})
    changes = [PackChange.written_at(line, place) for line in lines if "=" in line]
    return restore(position.pack, to_data(rest), changes, partial=True).values
