"""Writes a position as plain data that reads back as the same position."""

from typing import Any

from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.facts import Layout, Values
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import FORMAT, Position
from rulejudge.positions.schema import key_at, tree
from rulejudge.terms import Atom, Term, natural, spell, square


def rectangles(squares: tuple[Atom, ...]) -> list[str]:
    """The squares, with blocks of three or more written as rectangles."""
    left, written = set(squares), []
    for corner in squares:
        if corner not in left:
            continue
        _, column, row = corner
        top, right = row, column
        while square(column, top + 1) in left:
            top += 1
        while all(square(right + 1, each) in left for each in range(row, top + 1)):
            right += 1
        block = {square(x, y) for x in range(column, right + 1) for y in range(row, top + 1)}
        written.append(f"{spell(corner)}-{spell(square(right, top))}" if len(block) > 2 else spell(corner))
        left -= block if len(block) > 2 else {corner}
    return written


def plain(pack: Pack, key: Key, value: Any) -> object:
    """One key's value as it is written in a file."""

    def one(item: Term | Request | Layout) -> object:
        if isinstance(item, Layout):
            return nested(pack, dict(item.entries))
        if isinstance(item, Request) or key.type == "change":
            return str(item)
        return item if isinstance(item, int) else spell(item)

    if key.many == "set" and key.type == "square":
        return rectangles(value)
    return [one(item) for item in value] if key.many else one(value)


def _declared_order(pack: Pack, path: KeyPath) -> list[tuple[int, object]]:
    branch, order = tree(pack), []
    for part in path:
        order.append(natural(part) if ANY in branch.children else (0, list(branch.children).index(part)))
        branch = branch.children.get(ANY) or branch.children[part]
    return order


def nested(pack: Pack, values: Values) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for path in sorted(values, key=lambda path: _declared_order(pack, path)):
        table = data
        for part in path[:-1]:
            table = table.setdefault(part, {})
        if not (path[0] == PIECES and path[2] == "kind" and printed_kinds(pack).get(path[1]) == values[path]):
            table[path[-1]] = plain(pack, key_at(pack, path), values[path])
    return data


def to_data(position: Position) -> dict[str, Any]:
    note = {"note": position.note} if position.note else {}
    readings = {"readings": dict(position.readings)} if position.readings else {}
    return {"format": FORMAT, "game": position.game, **note, **nested(position.pack, position.values), **readings}
