"""A position with its facts sorted by predicate, kept up from move to move for what the move changed alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from rulejudge.packs.model import ANY, PIECES, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.changes import changed
from rulejudge.positions.facts import Values, facts_of, key_term
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at
from rulejudge.terms import Atom

Table = frozenset[Atom]  # the facts of one predicate
Tables = dict[str, Table]
EMPTY: Table = frozenset()


def tables_of(facts: Iterable[Atom]) -> Tables:
    found: dict[str, list[Atom]] = {}
    for fact in facts:
        found.setdefault(fact[0], []).append(fact)
    return {name: frozenset(rows) for name, rows in found.items()}


@cached_on_pack(1024)
def _unknown(pack: Pack, omitted: tuple[KeyPath, ...]) -> Table:
    return frozenset(("unknown", key_term(pack, path)) for path in omitted)


@cached_on_pack()
def _likes(pack: Pack) -> bool:
    """Whether a key that may be unknown stands under names other than the pieces'."""
    return any(key.unknown and ANY in key.path[2 if key.path[0] == PIECES else 0 :] for key in pack.keys.values())


@cached_on_pack(20_000)
def _brings_a_name(pack: Pack, path: KeyPath) -> bool:
    """Whether the key's coming or going can change which keys may be unknown."""
    parts = key_at(pack, path).path
    if parts[0] == PIECES and parts[2] == "kind":
        return True
    return _likes(pack) and ANY in parts[2 if parts[0] == PIECES else 0 :]


def _differing(old: Values, new: Values) -> list[KeyPath]:
    """Values that stay are the same objects, and comparing them so is far quicker."""
    return [*(path for path, value in new.items() if old.get(path) is not value), *(old.keys() - new.keys())]


@dataclass(frozen=True, eq=False)
class State:
    position: Position
    tables: Tables
    omissible: list[KeyPath]

    @classmethod
    def of(cls, position: Position) -> "State":
        unknown = _unknown(position.pack, tuple(position.omitted))
        return cls(position, tables_of([*position.facts, *unknown]), position.omissible)

    def __reduce__(self) -> tuple[object, ...]:
        return State.of, (self.position,)

    @cached_property
    def key(self) -> frozenset[Table]:
        """Equal for two states that the logic cannot tell apart."""
        return frozenset(self.tables.values())

    def after(self, changes: Iterable[Atom]) -> "State":
        before, pack = self.position, self.position.pack
        position = changed(before, changes)
        if position.printed is before.printed:
            paths = _differing(before.values, position.values)
        else:
            paths = _differing(before.settled, position.settled)
        gone = tables_of(fact for path in paths for fact in _facts(before, path))
        come = tables_of(fact for path in paths for fact in _facts(position, path))
        if "phrase" in gone:  # another card may have the same line
            return State.of(position)
        tables = dict(self.tables)
        for name in gone.keys() | come.keys():
            tables[name] = tables.get(name, EMPTY) - gone.get(name, EMPTY) | come.get(name, EMPTY)
            if not tables[name]:
                del tables[name]
        omissible = position.omissible if any(_brings_a_name(pack, path) for path in paths) else self.omissible
        omitted = tuple(path for path in omissible if path not in position.values and path not in position.printed)
        tables["unknown"] = _unknown(pack, omitted)
        if not omitted:
            del tables["unknown"]
        return State(position, tables, omissible)


def _facts(position: Position, path: KeyPath) -> tuple[Atom, ...]:
    value = position.values.get(path, position.printed.get(path))
    return () if value is None else facts_of(position.pack, path, value)
