"""Draws a trial of any move or question from nothing but the pack's declarations."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any

from rulejudge.generating.drawing import Drawer, readable, some
from rulejudge.generating.keys import cast_of, places_of, values_of
from rulejudge.generating.portable import Portable, forms_of
from rulejudge.generating.trials import Trial
from rulejudge.packs.model import PIECES, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import SIZE, Position
from rulejudge.terms import Atom, is_square, square

_BOARDS = ((4, 3), (5, 2), (3, 3), (4, 2), (4, 4), (6, 2))
_DRAWS = 20


@dataclass
class Sketcher:
    pack: Pack
    rng: Random
    core: Portable | None = None
    start: Position | None = None  # facts to keep
    wanted: Sequence[str] = ()

    def _board(self) -> tuple[Position, list[Atom]]:
        """A position that names every piece and place, and some squares of it that lie together."""
        own = self.start.values if self.start else {}
        columns, rows = self.rng.choice(_BOARDS)
        size = own.get(SIZE, ("size", columns, rows))
        _, x, y = self.rng.choice(
            [value for path, value in own.items() if path[0] == PIECES and is_square(value)]
            or [square(self.rng.randint(1, size[1]), self.rng.randint(1, size[2]))]
        )
        left, bottom = max(1, min(x - 1, size[1] - columns + 1)), max(1, min(y - 1, size[2] - rows + 1))
        spots = product(range(left, min(left + columns, size[1] + 1)), range(bottom, min(bottom + rows, size[2] + 1)))
        kinds: dict[KeyPath, Any] = {
            (PIECES, name, "kind"): kind for name, kind in cast_of(self.pack, self.core).items()
        }
        values: dict[KeyPath, Any] = {SIZE: size, **kinds, **dict.fromkeys(places_of(self.pack), ()), **own}
        return Position(self.pack, values, self.start.readings if self.start else {}), [square(*at) for at in spots]

    def _placed(self, full: Position, request: str, drawer: Drawer) -> Position:
        """With the pieces and places that the request names, and one more piece."""
        named, own = {*request.split(), *some(self.rng, full.kinds, 1)}, self.start.values if self.start else {}
        values = {
            path: value
            for path, value in full.values.items()
            if path == SIZE or path in own or path[1 if path[0] == PIECES else -2] in named
        }
        position = full.changed(dict(values))
        required = [path for key in self.pack.keys.values() if key.required for path in position.paths(key)]
        for path in dict.fromkeys([*((PIECES, each, "at") for each in position.kinds), *required]):
            if path != SIZE and path not in own and path not in position.printed:
                values[path] = self.rng.choice(values_of(position, path, drawer))
        return full.changed(values)

    def trial(self, kind: str, name: str, request: str = "") -> Trial | None:
        """A request of the form with this name, unless one is given."""
        form = forms_of(self.pack, kind)[name]
        details = [detail.name for detail in form.details] if kind == "apply" else []  # a move must give its dice
        for _ in range(_DRAWS):
            full, squares = self._board()
            drawer = Drawer(full, squares, self.rng, self.core, wanted=self.wanted)
            for text in readable(full, kind, [request] if request else drawer.requests(form, 1, details)):
                return Trial(self._placed(full, text, drawer), kind, text)
        return None
