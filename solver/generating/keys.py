"""The pieces, places and keys that a position could have, and the values that are worth trying for each key."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulejudge.errors import BadInput
from rulejudge.generating.drawing import Drawer, some
from rulejudge.generating.portable import Portable
from rulejudge.generating.reading import answering
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.schema import key_at
from rulejudge.referee.validity import validated
from rulejudge.terms import Atom, Term, square

_LISTS = 16


def cast_of(pack: Pack, core: Portable | None) -> dict[str, str]:
    """The pieces that may be added to a stage, with their kinds: the printed ones, and plain ones of other kinds."""
    printed = printed_kinds(pack)
    cast = {name: printed[name] for name in (core.core_among(printed) if core else printed)}
    crowds = {key.crowd: pack.manifest["numbered"] for key in pack.keys.values() if key.crowd}
    for kind in core.core_among(pack.words["kind"]) if core else pack.words["kind"]:
        if kind in crowds:
            cast |= {f"{crowds[kind]}{number}": kind for number in (1, 2)}
        elif kind not in printed and list(printed.values()).count(kind) not in (1, 2):
            cast[f"{kind}1"] = kind
    return cast


@cached_on_pack()
def places_of(pack: Pack) -> list[KeyPath]:
    """For each sort of named place, such as a building: two of them, each by the key that holds its squares."""
    found = []
    for name, dotted in pack.manifest["collections"].items():
        prefix = tuple(dotted.split("."))
        for key in pack.keys.values():
            if key.required and key.type == "square" and key.path[:-1] == (*prefix, ANY):
                found += [(*prefix, f"{name}{number}", key.path[-1]) for number in (1, 2)]
    return found


def _own(position: Position, path: KeyPath, type_name: str, drawer: Drawer) -> list[Term]:
    """The values of a type. Where each piece has its own, as with a machine's components, only those of this one."""
    parts = position.pack.manifest["collections"].get(type_name, "").split(".")
    values = drawer.values(type_name)
    if parts[:2] != [PIECES, ANY] or path[0] != PIECES:
        return values
    return [each for each in values if (*path[:2], *parts[2:], each) in position.settled]


def paths_of(position: Position, key: Key, drawer: Drawer) -> list[KeyPath]:
    """Where a key could stand, among the pieces and places that the position names itself."""
    if key.names and key.path[-1] == ANY:
        above = position.paths(replace(key, path=key.path[:-1], like=None))
        paths = [(*path, str(name)) for path in above for name in _own(position, path, key.names, drawer)]
    else:
        paths = position.paths(key)
    if key.path[0] == PIECES or ANY not in key.path[:-1]:
        return paths
    depth = key.path.index(ANY) + 1
    own = {path[:depth] for path in position.values}
    return [path for path in paths if path[:depth] in own]


@cached_on_pack(4096)
def _is_possible(pack: Pack, size: Atom, path: KeyPath, value: object) -> bool:
    try:
        validated(Position(pack, {SIZE: size, path: value}))
    except BadInput:
        return False
    return True


def _is_a_possible_shape(pack: Pack, path: KeyPath, block: Sequence[Atom]) -> bool:
    _, left, bottom = min(block)
    in_the_corner = tuple(square(column - left + 1, row - bottom + 1) for _, column, row in block)
    return _is_possible(pack, ("size", *max(in_the_corner)[1:]), path, in_the_corner)


def takes_blocks(pack: Pack, path: KeyPath) -> bool:
    """Whether a key's squares go together: they make a place, or the logic refuses one of them by itself."""
    key = key_at(pack, path)
    if key.type != "square" or key.many != "set":
        return False
    return key.required or (ANY not in key.path and not _is_possible(pack, ("size", 3, 3), path, (square(1, 1),)))


def has_members(pack: Pack, path: KeyPath) -> bool:
    """Whether each member of the key's value comes and goes by itself."""
    key = key_at(pack, path)
    return key.many in ("set", "bag") and not key.unknown and not takes_blocks(pack, path)


@cached_on_pack()
def _company(pack: Pack) -> dict[str, tuple[set[str], set[int]]]:
    """For each predicate: the other predicates, and the numbers, in the statements that read it."""
    found: dict[str, tuple[set[str], set[int]]] = {}
    for statement in answering(pack).statements:
        names = {name for name, _ in statement.uses}
        for name in names:
            others, numbers = found.setdefault(name, (set(), set()))
            others.update(names)
            numbers.update(map(int, re.findall(r"\b[0-9]+\b", statement.text)))
    return found


def _thresholds(position: Position, path: KeyPath) -> set[int]:
    """The numbers that a key may be held against: in the statements that read it, and on the cards that they read."""
    pack = position.pack
    others, numbers = _company(pack).get(key_at(pack, path).fact, (set(), set()))
    printed = (
        value
        for other, value in position.printed.items()
        if type(value) is int and (other[:2] == path[:2] or key_at(pack, other).fact in others)
    )
    return {*numbers, *printed}


def values_of(position: Position, path: KeyPath, drawer: Drawer) -> list[Any]:
    """The whole values to try for a key. For one that `has_members`, the members."""
    pack, rng = position.pack, drawer.rng
    key = key_at(pack, path)
    if path in position.printed:  # a card's values are facts, though a card in play may be cancelled
        return [False] if position.printed[path] is True else []
    if key.many == "list":
        own = position.values.get((*path[:2], "at")) if path[0] == PIECES else None  # a route usually passes it
        return [value for number in range(_LISTS) if (value := drawer.a_list(key.type, own if number % 4 else None))]
    if takes_blocks(pack, path):
        blocks = [block for block in drawer.blocks() if 2 * len(block) <= len(drawer.squares) + 4]
        return [block for block in blocks if key.required or _is_a_possible_shape(pack, path, block)]
    if key.many and key.unknown:
        members = drawer.values(key.type)
        return [(), *(tuple(some(rng, members, count)) for count in (1, 1, 2, len(members)))]
    if key.type == "flag":
        return [True, False] if key.unknown else [True]
    if key.type not in pack.numbers:
        return [each for each in _own(position, path, key.type, drawer) if each != 0 or key.unknown]
    values = drawer.values(key.type, _thresholds(position, path))
    if isinstance(key.unknown, Sequence) and not isinstance(key.unknown, str):
        return [each for each in values if each in range(key.unknown[0], key.unknown[1] + 1)]
    return [each for each in values if each != 0 or key.unknown]
