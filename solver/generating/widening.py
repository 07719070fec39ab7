"""Makes a stage round a seed, by letting the keys vary that some statements read. So no rule or card needs a scene."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from random import Random
from typing import Any

from rulejudge.generating.drawing import Drawer, readable, some
from rulejudge.generating.keys import cast_of, has_members, paths_of, places_of, values_of
from rulejudge.generating.portable import Portable, forms_of, portable
from rulejudge.generating.reading import answering_form, distances
from rulejudge.generating.seeds import Seed
from rulejudge.generating.stages import Stage, Variable, around, squares_in_play
from rulejudge.logic.slicing import Slice
from rulejudge.logic.statements import Statement
from rulejudge.packs.model import ANY, PIECES, SCENARIO, Key, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.schema import key_at
from rulejudge.terms import Atom, spell

SMALL_BOARD = 20  # squares
_LARGEST_WINDOW = 30  # in a larger one, pieces stay where they are
_FAR = 6  # as the distance of a key that the statements do not read


@dataclass(frozen=True)
class Breadth:
    """How much may vary. The time that clingo takes grows steeply with each of these."""

    keys: int = 6  # beyond those that the seed has
    values: int = 5  # of a number or a word
    members: int = 6  # of a set
    squares: int = 4  # for a piece
    pieces: int = 1  # beyond the seed's
    requests: int = 10
    idle_keys: int = 0  # drawn by lot, whether or not the logic reads them
    moves_actor: bool = True  # whether the first piece that the request names may stand elsewhere


USUAL = Breadth()


@dataclass
class Widening:
    seed: Seed
    focus: Sequence[Statement]
    rng: Random
    breadth: Breadth = USUAL
    core: Portable | None = None  # if the stage must keep to it
    fixed: frozenset[KeyPath] = frozenset()  # the user's own facts
    wanted: Sequence[str] = ()  # words, such as cards, that should be among the values tried
    requests: Sequence[str] = ()  # if they are not to be drawn

    @property
    def pack(self) -> Pack:
        return self.seed.position.pack

    @cached_property
    def _logic(self) -> Slice:
        return answering_form(self.pack, self.seed.kind, self.seed.form, self.core.core_keys if self.core else None)

    @cached_property
    def _near(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for (name, _), distance in self._read.items():
            found.setdefault(name, distance)
        return found

    @cached_property
    def _read(self) -> Mapping[Any, int]:
        return distances(self.pack, self.focus)

    @cached_property
    def _named(self) -> set[str]:
        """The words that the statements, and those just behind them, ask about."""
        near = (constants for (_, constants), distance in self._read.items() if distance < 3)
        return {*self.wanted, *(word for constants in near for _, word in constants)}

    @cached_property
    def _actor(self) -> str | None:
        return next((word for word in self.seed.request.split() if word in self.seed.position.kinds), None)

    @cached_property
    def _in_play(self) -> set[Atom]:
        return squares_in_play(self.seed.position, self.seed.request)

    @cached_property
    def _window(self) -> list[Atom]:
        """Empty for the whole of a small board."""
        position = self.seed.position
        if math.prod(position.settled[SIZE][1:]) <= SMALL_BOARD:
            return []
        words = self.seed.request.split()
        named = [each for each in position.scope.domain("square") if spell(each) in words]
        standing = [at for name, at in position.scope.squares.items() if name in words or not self.fixed]
        return around(position, [*named, *standing] or [("sq", 1, 1)])

    @cached_property
    def _played_with(self) -> set[KeyPath]:
        """The keys that the seed's earlier moves have changed."""
        start, now = self.seed.trial.position.values, self.seed.position.values
        return {path for path in (*start, *now) if start.get(path) != now.get(path)}

    def _suits(self, name: str, kind: str) -> bool:
        """Whether the statements name a piece, its kind or something on its card."""
        printed = Position(self.pack, {(PIECES, name, "kind"): kind}).printed
        lists = (value for path, value in printed.items() if path[0] == PIECES and isinstance(value, tuple))
        return not self._named.isdisjoint({name, kind, *chain.from_iterable(lists)})

    @cached_property
    def _added(self) -> dict[KeyPath, object]:
        """Further pieces, with those that the statements name the likeliest, and a place if their keys are read."""
        position = self.seed.position
        taken = {*position.kinds, *self.seed.trial.position.kinds}
        cast = {name: kind for name, kind in cast_of(self.pack, self.core).items() if name not in taken}
        chances = {name: self.rng.random() + (0.4 if self._suits(name, kind) else 0) for name, kind in cast.items()}
        names = sorted(cast, key=chances.__getitem__, reverse=True)[: self.breadth.pieces]
        added: dict[KeyPath, object] = {(PIECES, name, "kind"): cast[name] for name in names}
        for path in places_of(self.pack):
            have = {own[: len(path) - 1] for own in position.values if own[: len(path) - 2] == path[:-2]}
            is_near = self._near.get(key_at(self.pack, path).fact, _FAR) < self.rng.randrange(_FAR)
            if path not in position.values and is_near and (not have or self.rng.random() < 1 / 3) and len(have) < 2:
                added[path] = ()
                break
        return added

    @cached_property
    def _named_position(self) -> Position:
        position = self.seed.position
        return position.changed({**position.values, **self._added})

    @cached_property
    def _drawer(self) -> Drawer:
        position = self._named_position
        own = (value for path, value in position.printed.items() if path[0] == PIECES)
        numbers = {value for value in own if type(value) is int and value < 2 * self.breadth.requests}
        squares: Any = self._window or position.scope.domain("square")
        return Drawer(position, squares, self.rng, self.core, numbers, self.wanted)

    def _gives_a_name(self, path: KeyPath) -> bool:
        """Whether a key brings in a name of the user's own, such as a card's, that others may refer to."""
        patterns = (dotted.split(".") for dotted in self.pack.manifest["collections"].values())
        return not self._is_on_a_place(path) and any(
            len(path) > len(parts) and all(part in (ANY, word) for part, word in zip(parts, path, strict=False))
            for parts in patterns
        )

    def _may_vary(self, path: KeyPath) -> bool:
        key, own = key_at(self.pack, path), self.seed.position.values
        if path in (SIZE, SCENARIO) or key.type == "kind" or path in self.fixed or path in self._played_with:
            return False
        if path in own and (self._gives_a_name(path) or (path[-1] == "at" and len(self._window) > _LARGEST_WINDOW)):
            return False
        return key in self.core.core_keys if self.core else key not in portable(self.pack).internal

    def _pick(self, values: Iterable[Any], kept: Sequence[Any], most: int) -> list[Any]:
        """Those kept, those that the statements name, those next to a kept number, and others by lot."""
        values = list(values)
        named = [value for value in values if value in self._named or value in self._in_play]
        steps = [each + step for each in kept if type(each) is int for step in (1, -1) if each + step in values]
        small = [value for value in values if value in (1, 2)] if not kept else []
        first = [
            *kept,
            *(value for value in values if value in self.wanted),
            *some(self.rng, named, most),
            *steps,
            *small,
        ]
        return list(dict.fromkeys([*first, *some(self.rng, values, most)]))[: max(most, len(kept) + bool(self.wanted))]

    def _variables(self, path: KeyPath, widely: bool) -> list[Variable]:
        """Unless `widely`, the key only keeps its value or loses it."""
        position, key, breadth = self._named_position, key_at(self.pack, path), self.breadth
        has = path in self.seed.position.values
        offered = values_of(position, path, self._drawer) if widely else []
        if has_members(self.pack, path) and path not in position.printed:
            held = list(position.values[path]) if has else []
            is_spatial = key.type in ("square", "edge")
            members = self._pick(offered, list(dict.fromkeys(held)), breadth.members * (2 if is_spatial else 1))
            counts = (1, 2) if key.many == "bag" and widely else (1,)
            return [
                Variable(path, tuple((each,) * n for n in sorted({*counts, held.count(each) or 1})), member=True)
                for each in members
            ]
        needed = key.required or path[::2] == (PIECES, "at") or key.unknown not in (None, "open")
        needed = needed and path not in position.printed
        most = breadth.squares if key.type == "square" else breadth.values
        if key.many == "list" and path[:2] == (PIECES, self._actor):
            most *= 3  # few of the lists that can be drawn are of interest
        if not breadth.moves_actor and path == (PIECES, self._actor, "at"):
            most = 1
        values = self._pick(offered, [position.values[path]] if has else [], most)
        return [Variable(path, tuple(values), needed)] if values else []

    def _keys(self) -> list[Key]:
        """The keys that vary widely: the nearer to the statements, the likelier."""
        keys = [key for key in self.pack.keys.values() if not self.core or key in self.core.core_keys]
        keys = [
            key for key in keys if key.fact != "at" and (self.breadth.idle_keys or key.fact in self._logic.predicates)
        ]
        keys = [key for key in keys if any(map(self._may_vary, self._paths(key)))]
        read = [key for key in keys if key.fact in self._logic.predicates]
        ranks = {key: self._near.get(key.fact, _FAR) + _FAR * self.rng.random() ** 2 * 1.5 for key in read}
        for key in read if self.wanted else ():
            if key.path[0] == PIECES and not set(self.wanted).isdisjoint(
                self._named_position.scope.choices(key.type) or ()
            ):
                ranks[key] = -1
        return [
            *sorted(read, key=ranks.__getitem__)[: self.breadth.keys],
            *some(self.rng, keys, self.breadth.idle_keys),
        ]

    def _paths(self, key: Key) -> list[KeyPath]:
        position = self._named_position
        return [path for path in paths_of(position, key, self._drawer) if position.printed.get(path, True) is True]

    def _unknown_paths(self) -> list[KeyPath]:
        """What the referee would ask for, if it came to matter."""
        return [
            path
            for path in self._named_position.omitted
            if key_at(self.pack, path).fact in self._logic.predicates and key_at(self.pack, path).unknown != "open"
        ]

    def _requests(self) -> list[str]:
        seed = self.seed
        if seed.forced:
            return [seed.request]
        form, words = forms_of(self.pack, seed.kind)[seed.form], seed.request.split()
        details = [each.name for each in form.details if each.name in words or each.bare or self.core]
        most = self.breadth.requests
        texts = [*self._drawer.requests(form, most, details), *self._drawer.variants(seed.request, most)]
        if not self.breadth.moves_actor and self._actor:
            texts = [text for text in texts if self._actor in text.split()]
        others = readable(self._named_position, seed.kind, some(self.rng, texts, 2 * most))
        return list(dict.fromkeys([seed.request, *some(self.rng, others, most)]))

    def _all_variables(self) -> list[Variable]:
        position = self._named_position
        wide = [path for key in self._keys() for path in some(self.rng, self._paths(key), self.breadth.members)]
        wide += [*((PIECES, name, "at") for name in position.kinds), *self._added]
        variables: dict[KeyPath, list[Variable]] = {}
        for path in filter(self._may_vary, dict.fromkeys(wide)):
            variables[path] = self._variables(path, widely=True)
        for path in filter(self._may_vary, position.values):
            if path not in variables:
                variables[path] = self._variables(path, widely=False)
        for path in filter(self._may_vary, self._unknown_paths()):
            if path not in variables:
                value = self.rng.choice(values_of(position, path, self._drawer)[-3:] or [None])
                variables[path] = [] if value is None else [Variable(path, (value,), needed=True)]
        return [each for found in variables.values() for each in found]

    def stage(self) -> Stage:
        seed, position, variables = self.seed, self._named_position, self._all_variables()
        varied = dict.fromkeys(variable.path for variable in variables)
        placing = [path for path in varied if path[::2] == (PIECES, "at") or self._is_a_place(path)]
        # Earlier moves may need any piece or place that was there, and the user's own must stay.
        staying = {path[:-1] for path in (seed.trial.position.values if seed.before else self.fixed)}
        optional = [path[:-1] for path in placing if path[:-1] not in staying]

        def without_variables(whole: Position) -> Position:
            """A place stays named, so that a request may speak of it."""
            values = {path: value for path, value in {**whole.values, **self._added}.items() if path not in varied}
            return whole.changed(values | {path: () for path in placing if path[0] != PIECES})

        return Stage(
            seed.request,
            without_variables(position),
            seed.kind,
            self.requests or self._requests(),
            variables,
            optional,
            self._window,
            seed.before,
            without_variables(seed.trial.position) if seed.before else None,
            seed.forced,
        )

    def _is_a_place(self, path: KeyPath) -> bool:
        return self._is_on_a_place(path) and key_at(self.pack, path).required

    def _is_on_a_place(self, path: KeyPath) -> bool:
        return any(path[: len(place) - 2] == place[:-2] for place in places_of(self.pack))
