"""The bounds of one search: a partial position, what may vary in it, and the requests that may be made of it."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

from rulejudge.errors import Place
from rulejudge.packs.model import PIECES, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.reading import restore
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.writing import to_data
from rulejudge.terms import Atom, is_square, spell, square
from rulejudge.text.spelling import counted


def around(position: Position, squares: Collection[Any]) -> list[Atom]:
    """The rectangle of the board that holds these squares, and one more on each side."""
    if not squares:
        return []
    _, columns, rows = position.settled[SIZE]
    across, up = ([each[axis] for each in squares] for axis in (1, 2))
    across = list(range(max(1, min(across) - 1), min(columns, max(across) + 1) + 1))
    up = list(range(max(1, min(up) - 1), min(rows, max(up) + 1) + 1))
    return [square(*at) for at in product(across, up)]


def squares_in_play(position: Position, request: str) -> set[Atom]:
    """Those that a request names, and those of the pieces that it names, where another fact is likeliest to matter."""
    words = request.split()
    values = (value for path, value in position.values.items() if path[0] == PIECES and path[1] in words)
    items = (item for value in values if isinstance(value, tuple) for item in (value, *value))
    squares: Any = position.scope.domain("square")
    return {*filter(is_square, items), *(each for each in squares if spell(each) in words)}


@dataclass(frozen=True, eq=False)
class Variable:
    """A key's possible values. A key that holds a set has one variable for each member."""

    path: KeyPath
    values: tuple[Any, ...]
    needed: bool = False  # it may not be left out
    member: bool = False


class Bounds(NamedTuple):
    """How far some stages reach."""

    stages: int
    squares: int
    pieces: int
    keys: frozenset[str]

    @classmethod
    def of_all(cls, each: Sequence["Bounds"]) -> "Bounds":
        stages, squares, pieces, keys = zip(*each, strict=True)
        return cls(sum(stages), max(squares), max(pieces), frozenset().union(*keys))

    def __str__(self) -> str:
        size = f"{counted(self.squares, 'square')} and {counted(self.pieces, 'piece')}"
        return (
            f"{counted(self.stages, 'stage')} of up to {size}, varying {', '.join([*sorted(self.keys), 'the request'])}"
        )


@dataclass(frozen=True, eq=False)
class Stage:
    name: str
    base: Position
    kind: str  # check, query or apply
    requests: Sequence[str]
    variables: Sequence[Variable] = ()
    optional: Sequence[KeyPath] = ()  # the pieces and places that may be left out
    window: Collection[Atom] = ()  # the squares that ways are measured over, if not the whole board
    # If moves have led to the base: those moves, and the position that they were played in.
    before: tuple[str, ...] = ()
    start: Position | None = None
    forced: bool = False  # its one request is no further move, but one that the last of those brings about
    meant_for: Sequence[str] = ()  # the rules to try it first for
    place: Place | None = None

    @property
    def pack(self) -> Pack:
        return self.base.pack

    def owner(self, path: KeyPath) -> int | None:
        """The number of the optional piece or place that a key belongs to."""
        return next((number for number, each in enumerate(self.optional) if path[: len(each)] == each), None)

    @property
    def bounds(self) -> str:
        keys = dict.fromkeys(shown(variable.path) for variable in self.variables)
        pieces = ", ".join(self.base.kinds) or "no piece"
        size, varied = spell(self.base.settled[SIZE]), ", ".join(keys) or "the request"
        return f"{self.name}: {size} with {pieces}, varying {varied}"

    def measured(self, variables: Iterable[Variable]) -> Bounds:
        keys = frozenset(key_at(self.pack, each.path).fact for each in variables)
        return Bounds(1, len(self.window) or math.prod(self.base.settled[SIZE][1:]), len(self.base.kinds), keys)

    def placed(self, chosen: Mapping[Variable, Any], absent: Collection[int]) -> Position:
        """The first position that some values of the variables make."""
        first = self.start or self.base
        values = {path: value for path, value in first.values.items() if self.owner(path) not in absent}
        for variable, value in chosen.items():
            values[variable.path] = (*values.get(variable.path, ()), *value) if variable.member else value
        return restore(self.pack, to_data(replace(first.changed(values), note="")))
