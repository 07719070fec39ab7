"""A position: the state of one game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulejudge.errors import Fault, Place
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.cards import printed_values
from rulejudge.positions.facts import Values, facts_of, kinds_in, scope_of
from rulejudge.positions.scenarios import doubts
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import Scope
from rulejudge.terms import Atom, Term

SIZE = ("board", "size")
FORMAT = 1  # of positions, cases and requests
RECORD_FORMAT = 2


@dataclass(frozen=True, eq=False)
class Position:
    """The state of a game. `values` holds what was given; the pack's cards supply the rest."""

    pack: Pack
    values: Values = field(repr=False)
    readings: Mapping[str, str] = field(default_factory=dict)
    note: str = ""
    places: Mapping[KeyPath, Place] = field(default_factory=dict, repr=False)
    cautions: tuple[Fault, ...] = field(default=(), repr=False)  # what is odd about it as it was typed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.pack, dict(self.values), self.readings, self.note)

    @cached_property
    def identity(self) -> tuple[object, ...]:
        return (self.pack.name, frozenset(self.values.items()), frozenset(self.readings.items()))

    @property
    def game(self) -> str:
        return self.pack.name

    @property
    def notes(self) -> tuple[str, ...]:
        """What every ruling on it should add."""
        cautions = (*doubts(self.pack, self.values, self.settled), *(caution.message for caution in self.cautions))
        return (self.note, *cautions) if self.note else cautions

    @cached_property
    def kinds(self) -> dict[str, str]:
        return kinds_in(self.values)

    @cached_property
    def printed(self) -> Values:
        return printed_values(self.pack, self.values, self.kinds)

    @cached_property
    def settled(self) -> Values:
        """What was given, over what the cards print."""
        return {**self.printed, **self.values}

    @cached_property
    def scope(self) -> Scope:
        squares = {name: self.values[PIECES, name, "at"] for name in self.kinds if (PIECES, name, "at") in self.values}
        return replace(scope_of(self.pack, self.settled, self.kinds, self.settled[SIZE]), squares=squares)

    @cached_property
    def facts(self) -> list[Atom]:
        return [fact for path, value in self.settled.items() for fact in facts_of(self.pack, path, value)]

    @cached_property
    def omitted(self) -> list[KeyPath]:
        """The keys whose values are unknown."""
        return [path for path in self.omissible if path not in self.settled]

    @cached_property
    def omissible(self) -> list[KeyPath]:
        """The keys whose values may be unknown."""
        return [path for key in _may_be_unknown(self.pack) for path in self.paths(key)]

    def paths(self, key: Key) -> list[KeyPath]:
        """Each place in this position where a key could stand."""
        paths: list[KeyPath] = [()]
        for part in key.path:
            if part != ANY:
                paths = [(*path, part) for path in paths]
            elif paths == [(PIECES,)]:
                paths = [(PIECES, name) for name, kind in self.kinds.items() if not key.kinds or kind in key.kinds]
            else:
                paths = [
                    (*path, name)
                    for path in paths
                    for name in self._names_under.get((*path[:-1], key.like) if key.like else path, ())
                ]
        return paths

    @cached_property
    def _names_under(self) -> dict[KeyPath, dict[str, None]]:
        under: dict[KeyPath, dict[str, None]] = {}
        for path in self.settled:
            for depth in range(1, len(path)):
                under.setdefault(path[:depth], {})[path[depth]] = None
        return under

    def possible(self, path: KeyPath) -> list[Term]:
        """The values that an unknown key may have; none if they cannot be listed."""
        key = key_at(self.pack, path)
        if key.unknown == "any":
            # The names in the position are slow to gather, and most types have no need of them.
            is_fixed = key.type in self.pack.numbers or key.type in self.pack.words
            return (Scope(self.pack, self.settled[SIZE], {}) if is_fixed else self.scope).domain(key.type)
        if key.unknown is None or isinstance(key.unknown, str):
            return []
        lowest, highest = key.unknown
        return list(range(lowest, highest + 1))

    def changed(self, values: Values) -> "Position":
        return Position(self.pack, values, self.readings, self.note)


@cached_on_pack()
def _may_be_unknown(pack: Pack) -> list[Key]:
    return [key for key in pack.keys.values() if key.unknown]
