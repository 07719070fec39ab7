"""The tools for drawing a board, which follow from a pack's keys, and the correction that each stroke makes."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Literal

from rulejudge.errors import bad
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.facts import Values
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import read_many, read_name, read_size, read_value
from rulejudge.referee.entries import Correction, correction_to
from rulejudge.table.corrections import new_name
from rulejudge.terms import Term, ordered
from rulejudge.text.spelling import unknown

AT = "at"
_NOT_DRAWN = ("turn",)  # the section that play itself keeps


@dataclass(frozen=True)
class Tool:
    key: Key
    label: str
    # It covers a rectangle, stands on one square, lies between two, lists them in order, or is one of several on one.
    shape: Literal["area", "spot", "edge", "route", "pile"]
    owner: Literal["", "name", "piece"]  # what it must be told that it draws for

    @property
    def name(self) -> str:
        return self.key.dotted


def _tool(key: Key) -> Tool:
    words = [part.replace("_", " ") for part in key.path if part not in (ANY, AT, PIECES, "board")]
    label = " ".join(words[-1:] if ANY in key.path else words).capitalize()
    if key.type == "edge":
        return Tool(key, label, "edge", "")  # its owner is the place that it borders
    owner: Literal["", "name", "piece"] = "piece" if key.path[0] == PIECES else "name" if ANY in key.path else ""
    if key.many == "set":
        return Tool(key, label, "area", owner)
    return Tool(key, label, "route" if key.many == "list" else "pile" if key.many else "spot", owner)


@cached_on_pack()
def tools_of(pack: Pack) -> dict[str, Tool]:
    """One for each key that holds squares or edges."""
    keys = (
        key
        for key in pack.keys.values()
        if key.type.split("|")[0] in ("square", "edge") and not key.crowd and key.path != (PIECES, ANY, AT)
        if key.path[0] not in _NOT_DRAWN and key.path.count(ANY) <= int(key.path[0] in ("board", PIECES))
    )
    return {key.dotted: _tool(key) for key in keys}


def _path(tool: Tool, owner: str) -> KeyPath:
    return tuple(owner if part == ANY else part for part in tool.key.path)


def _siblings(position: Position, key: Key) -> Iterator[KeyPath]:
    """The squares of each named place of the kind that a key belongs to."""
    pattern = (*key.path[: key.path.index(ANY) + 1], AT)
    return (path for path in position.values if key_at(position.pack, path).path == pattern)


def _without_empty_places(position: Position, values: dict[KeyPath, object]) -> Values:
    """A named place goes with its last square."""
    gone = [path[:-1] for path, value in values.items() if value == () and path[-1] == AT]
    kept = {path: value for path, value in values.items() if not any(path[: len(each)] == each for each in gone)}
    return {path: value for path, value in kept.items() if value != () or path in position.printed}


def _bordering(position: Position, tool: Tool, edge: Term, squares: Sequence[Term]) -> str:
    places = [path for path in _siblings(position, tool.key) if set(squares) & set(position.values[path])]
    names = [path[-2] for path in places]
    if not names:
        raise bad(f"{tool.label} must lie on the edge of a named place, and neither square is in one.")
    return next((name for name in names if edge in position.values.get(_path(tool, name), ())), names[0])


def _place_at(position: Position, tool: Tool, square: Term) -> str:
    """With no name given, a stroke belongs to the place in which it starts, or else to a new one."""
    places = {path[-2]: position.values[path] for path in _siblings(position, tool.key)}
    unused = (name for number in count(1) if (name := f"{tool.label.lower().removesuffix('s')}-{number}") not in places)
    return next((name for name, squares in places.items() if square in squares), None) or next(unused)


def stroke(position: Position, name: str, owner: str, start: str, end: str) -> Correction:
    """Draw with a tool from one square to another. Drawing over what is there already takes it away."""
    pack, scope, values = position.pack, position.scope, dict(position.values)
    if not (tool := tools_of(pack).get(name)):
        raise unknown("tool", name, tools_of(pack))
    if tool.owner == "piece" and not owner:
        raise bad("There is no piece for this yet.")
    if tool.owner == "name" and not owner:
        owner = _place_at(position, tool, read_value(start, "square", scope))
    if tool.shape == "edge":
        drawn = [read_value(f"{start}/{end}", "edge", scope)]
        if ANY in tool.key.path:
            owner = _bordering(position, tool, drawn[0], [read_value(each, "square", scope) for each in (start, end)])
    elif tool.shape in ("area", "route") and start != end:
        drawn = read_many(f"{start}-{end}", "square", scope)
    else:
        drawn = [read_value(end, tool.key.type, scope)]
    path = _path(tool, read_name(owner) if owner else "")
    had = position.settled.get(path, ())
    if tool.shape == "spot":
        values[path] = () if had == drawn[0] else drawn[0]
    elif tool.shape == "route":
        is_undone = len(drawn) == 1 and had[-1:] == (drawn[0],)
        values[path] = had[:-1] if is_undone else (*had, *drawn[int(had[-1:] == (drawn[0],)) :])
    elif tool.shape == "pile":
        values[path] = (*had, *drawn)
    elif set(drawn) <= set(had):
        values[path] = tuple(each for each in had if each not in drawn)
    else:
        for other in _siblings(position, tool.key) if tool.owner == "name" else ():
            values[other] = tuple(each for each in position.values[other] if each not in drawn)
        values[path] = tuple(ordered({*had, *drawn}))
    return correction_to(position, _without_empty_places(position, values))


def _cleared(position: Position, squares: set[Term], tools: Iterable[Tool], pieces: Iterable[str]) -> Values:
    """Without these pieces, and without what these tools have drawn on some squares or round them."""
    values, by_key = dict(position.values), {tool.key: tool for tool in tools}
    for path, value in position.values.items():
        if tool := by_key.get(key_at(position.pack, path)):
            members = value if tool.key.many else (value,)
            kept = tuple(each for each in members if squares.isdisjoint(each[1:] if tool.shape == "edge" else [each]))
            values[path] = kept if tool.key.many or not kept else value
    leaving = [(PIECES, name) for name in pieces]
    return _without_empty_places(position, {path: value for path, value in values.items() if path[:2] not in leaving})


def _standing_on(position: Position, squares: set[Term]) -> list[str]:
    return ordered(name for name, at in position.scope.squares.items() if at in squares)


def erased(position: Position, start: str, end: str) -> Correction:
    """Clear a rectangle. From one square, take only the top thing: a piece, or else a mark, an edge, or its place."""
    squares, tools = set(read_many(f"{start}-{end}", "square", position.scope)), tools_of(position.pack).values()
    pieces = _standing_on(position, squares)
    if start != end:
        return correction_to(position, _cleared(position, squares, tools, pieces))
    layers = sorted(tools, key=lambda tool: (tool.owner == "name", tool.shape == "edge", tool.shape == "area"))
    tries = chain(
        [_cleared(position, squares, (), pieces[-1:])], (_cleared(position, squares, [each], ()) for each in layers)
    )
    return correction_to(position, next((values for values in tries if values != position.values), position.values))


def resized(position: Position, size: str) -> Correction:
    """Give the board another size, and erase what then lies outside it."""
    new = read_size(size)
    outside: set[Term] = {
        at for at in position.scope.domain("square") if isinstance(at, tuple) and (at[1] > new[1] or at[2] > new[2])
    }
    values = _cleared(position, outside, tools_of(position.pack).values(), _standing_on(position, outside))
    return correction_to(position, {**values, SIZE: new})


def placed(position: Position, what: str, name: str, square: str) -> Correction:
    """Put a piece on a square: one that is in play, a printed one, or a new one of a kind."""
    at = f"{AT}={json.dumps(square)}"
    if what in position.kinds or what in printed_kinds(position.pack):
        return Correction((f"{what}.{at}",))
    kind = read_value(what, "kind", position.scope)
    name = read_name(name) if name else new_name(position, str(kind))
    if name in position.kinds:
        raise bad(f"There is a piece called {name} already.")
    return Correction((f"{PIECES}.{name}.kind={kind}", f"{PIECES}.{name}.{at}"))


def renamed(position: Position, under: KeyPath, name: str) -> Correction:
    """Give a named place another name."""
    new = (*under[:-1], read_name(name))
    if any(path[: len(new)] == new for path in position.values):
        raise bad(f"There is a place called {new[-1]} already.")
    values = {
        (*new, *path[len(under) :]) if path[: len(under)] == under else path: value
        for path, value in position.values.items()
    }
    return correction_to(position, values)
