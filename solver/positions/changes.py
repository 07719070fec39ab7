"""Carries out the changes that the logic derives. Whatever it does not mention stays as it was."""

from collections.abc import Iterable
from itertools import repeat

from rulejudge.errors import bad
from rulejudge.packs.model import PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.conversion import is_blank
from rulejudge.positions.facts import Layout, Values, split_fact
from rulejudge.positions.position import Position
from rulejudge.positions.reading import without_blanks
from rulejudge.positions.schema import key_at
from rulejudge.positions.undoing import taken_back, undo_lines
from rulejudge.terms import Atom, Term, is_square, ordered, spell

CHANGES = ("takes-back", "leaves", "forgets", "remembers", "empties", "drops", "lays-out", "sets")


def _members(position: Position, values: Values, path: KeyPath) -> list[Term]:
    return list(values[path] if path in values else position.settled.get(path, ()))


def _check_shape(position: Position, fact: Atom, key: Key, rest: tuple[Term, ...], length: int) -> None:
    """A pack's mistake is refused here, and not written into a position."""
    fits = len(rest) == length
    if fits and rest and key.type in position.pack.numbers:
        fits = isinstance(rest[0], int)
    if fits and rest and key.type == "square":
        fits = is_square(rest[0])
    if fits and length == 2:
        fits = isinstance(rest[1], int)
    if not fits:
        raise bad(f"The game's logic is at fault: '{spell(fact)}' does not fit the key {'.'.join(key.path)}.")


def _drop(position: Position, values: dict[KeyPath, object], fact: Atom) -> None:
    key, path, rest = split_fact(position.pack, fact)
    if key.many:
        _check_shape(position, fact, key, rest[:1], 1)
        values[path] = tuple(item for item in _members(position, values, path) if item != rest[0])
    elif key.type == "flag":
        values[path] = False
    else:
        values.pop(path, None)


def _set(position: Position, values: dict[KeyPath, object], fact: Atom) -> None:
    key, path, rest = split_fact(position.pack, fact)
    if key.type == "flag":
        _check_shape(position, fact, key, rest, 0)
    else:
        _check_shape(position, fact, key, rest, 2 if key.many == "bag" else 1)
    if not key.many:
        values[path] = rest[0] if rest else True
        if not key.unknown and rest == (0,) and (path in position.values or path not in position.settled):
            del values[path]  # a count of nothing is the same as no count
        return
    others = [item for item in _members(position, values, path) if item != rest[0]]
    copies = rest[1] if key.many == "bag" else 1
    assert isinstance(copies, int)
    values[path] = tuple(ordered([*others, *repeat(rest[0], copies)]))


def _layout(position: Position, subject: Term, number: Term) -> Layout:
    key, path, _ = split_fact(position.pack, subject)
    layouts: dict[Term, Layout] = dict(enumerate(position.settled.get(path, ()), 1)) if key.type == "layout" else {}
    if number not in layouts:
        raise bad(f"The game's logic is at fault: {'.'.join(path)} has no layout {spell(number)}.")
    return layouts[number]


def changed(position: Position, atoms: Iterable[Atom]) -> Position:
    values = dict(position.values)
    changes = ordered(atom for atom in atoms if atom[0] in CHANGES)
    for change, subject, *number in sorted(changes, key=lambda atom: CHANGES.index(atom[0])):
        match change:
            case "takes-back":
                values = dict(taken_back(position, split_fact(position.pack, subject)[1]))
            case "leaves":
                values = {path: value for path, value in values.items() if path[:2] != (PIECES, subject)}
            case "forgets":
                values.pop(split_fact(position.pack, subject)[1], None)
            case "empties" | "remembers":
                values[split_fact(position.pack, subject)[1]] = ()
            case "drops":
                _drop(position, values, subject)
            case "lays-out":
                values.update(_layout(position, subject, number[0]).entries)
            case "sets":
                _set(position, values, subject)
    touched = [path for path, value in values.items() if position.values.get(path) is not value]
    for path in touched:
        # A change to a piece that has just left would bring back part of it.
        if path[0] == PIECES and (*path[:2], "kind") not in values:
            del values[path]
    after = _tidied(position, values, touched)
    # A record of how to take a move back grows with the moves that follow, until the logic forgets it.
    for key in _change_keys(position.pack):
        for path in after.paths(key):
            if path in values:
                after = without_blanks(after.changed({**after.values, path: undo_lines(position, after.values, path)}))
    return after


@cached_on_pack()
def _change_keys(pack: Pack) -> list[Key]:
    return [key for key in pack.keys.values() if key.type == "change"]


def _tidied(position: Position, values: Values, touched: Iterable[KeyPath]) -> Position:
    """The next position, without blanks. While the same cards apply, only what was touched can have become one."""
    after = position.changed(values)
    if after.printed is not position.printed:
        return without_blanks(after)
    blanks = [
        path
        for path in touched
        if path in values and path not in after.printed and is_blank(key_at(position.pack, path), values[path])
    ]
    if not blanks:
        return after
    kept = dict(values)
    for path in blanks:
        del kept[path]
    return position.changed(kept)


def differing(one: Position, other: Position) -> list[KeyPath]:
    """The keys in which two positions differ. A piece that only one has counts once, and comes first."""
    pieces = [(PIECES, name) for name in sorted(one.kinds.keys() ^ other.kinds.keys())]
    paths = sorted(path for path in {*one.values, *other.values} if one.settled.get(path) != other.settled.get(path))
    return [*pieces, *(path for path in paths if path[:2] not in pieces)]
