"""The bounds of a search: a partial position, the keys that may vary, and the requests that may be made of it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, product
from string import digits
from typing import Any

from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import fields
from rulejudge.packs.model import PIECES, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.conversion import convert
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.reading import restore
from rulejudge.positions.schema import Entries, locate, shown
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import to_data
from rulejudge.terms import column_name, column_number, spell

KINDS = ("check", "query", "apply")
_SHAPES = {"for": str, "position": dict, "optional": list, "vary": list, **dict.fromkeys(KINDS, list)}
_ALTERNATIVES = re.compile(r"\(([^()]*)\)|SQUARE")


@dataclass(frozen=True, eq=False)
class Variable:
    """A key's possible values. A key that holds a set has one variable for each member."""

    path: KeyPath
    values: tuple[Any, ...]
    needed: bool = False  # it may not be left out
    member: bool = False


def _spread(text: str) -> list[str]:
    span = re.fullmatch(r"([0-9]{1,3})\.\.([0-9]{1,3})", text)
    return [str(number) for number in range(int(span[1]), int(span[2]) + 1)] if span else text.split("|")


@dataclass(frozen=True, eq=False)
class Scene:
    pack: Pack
    name: str
    entry: Mapping[str, Any]
    place: Place
    window: tuple[str, ...] = ()  # the squares that may be used, if not the whole board

    @cached_property
    def base(self) -> Position:
        try:
            return restore(self.pack, self.entry.get("position", {}), partial=True)
        except BadInput as error:
            raise error.at(self.place, self.name) from None

    @cached_property
    def squares(self) -> list[str]:
        return list(self.window) or [spell(square) for square in self.base.scope.domain("square")]

    @property
    def optional(self) -> list[str]:
        return [name for name in self.entry.get("optional", ()) if name in self.base.kinds]

    def _read(self, path: KeyPath, text: str) -> Any:
        entries = Entries(self.pack)
        entries.raw[path], entries.places[path] = text, self.place
        value = convert(entries, self.base.scope).get(path)
        if entries.faults:
            raise BadInput(*entries.faults)
        return value

    def _varied(self, written: str) -> Iterator[Variable]:
        dotted, _, listed = written.partition("=")
        path, branch = locate(self.pack, dotted)
        if not (key := branch.key):
            raise bad(f"{dotted} is not a key that holds a value.", self.place, self.name)
        if path in self.base.values:
            return
        declared = [True] if key.type == "flag" and not key.unknown else self.base.scope.domain(key.type)
        texts = _spread(listed) if listed else self.squares if key.type == "square" else [spell(v) for v in declared]
        values = tuple(self._read(path, text) for text in texts)
        if key.many in ("set", "bag"):
            yield from (Variable(path, (value,), member=True) for value in values)
        else:
            yield Variable(path, values, bool(key.unknown) or key.required or path[::2] == (PIECES, "at"))

    @cached_property
    def variables(self) -> list[Variable]:
        try:
            return [variable for written in self.entry.get("vary", ()) for variable in self._varied(str(written))]
        except BadInput as error:
            raise error.at(self.place, self.name) from None

    def requests(self) -> Iterator[tuple[str, list[str]]]:
        """Each kind of request with its texts: `(a|b)`, `(1..6)` and `SQUARE` stand for each of their values."""
        for kind in KINDS:
            for template in map(str, self.entry.get(kind, ())):
                choices = [
                    self.squares if part[1] is None else _spread(part[1]) for part in _ALTERNATIVES.finditer(template)
                ]
                form = _ALTERNATIVES.sub("{}", template.replace("{", "").replace("}", ""))
                yield kind, [" ".join(form.format(*words).split()) for words in product(*choices)]

    @property
    def bounds(self) -> str:
        keys = dict.fromkeys(shown(variable.path) for variable in self.variables)
        pieces = ", ".join(self.base.kinds) or "no piece"
        return (
            f"{self.name}: {spell(self.base.settled[SIZE])} with {pieces}, varying {', '.join(keys) or 'the request'}"
        )


def scenes_of(pack: Pack) -> list[Scene]:
    table = pack.table("scenes")
    return [
        Scene(pack, name, fields(name, entry, table.places[name], _SHAPES), table.places[name])
        for name, entry in table.items()
    ]


def _merged(under: Any, over: Any) -> Any:
    if not isinstance(under, Mapping) or not isinstance(over, Mapping):
        return over
    return {key: _merged(under.get(key), over[key]) if key in over else under[key] for key in {**under, **over}}


def _stand_ins(scene: Scene, given: Position) -> dict[str, str]:
    """For each piece and place that a scene needs, one of the user's. An optional piece stays an extra one."""
    printed = printed_kinds(scene.pack)
    numbers = count(len(given.kinds) + len(scene.base.kinds))
    clashing = (name for name in scene.optional if name in given.kinds and name not in printed)
    names = {name: f"{name.rstrip(digits)}{next(numbers)}" for name in clashing}
    for kind in (*scene.pack.manifest["kinds"], *scene.pack.manifest["collections"]):
        ours = [name for name in scene.base.scope.names[kind] if name not in names]
        theirs = list(given.scope.names[kind])
        needed = sorted((name for name in ours if name not in theirs), key=lambda name: name in scene.optional)
        names |= dict(zip(needed, (name for name in theirs if name not in ours), strict=False))
    return names


def built_on(scene: Scene, given: Position) -> Scene:
    """The scene with the user's facts laid over it, moved to where its first placed piece stands."""
    _, columns, rows = scene.base.settled[SIZE]
    _, width, height = given.settled[SIZE]
    names = _stand_ins(scene, given)
    spots = (
        given.values.get((PIECES, names.get(name, name), "at"))
        for name in scene.entry.get("position", {}).get(PIECES, ())
    )
    _, column, row = next(filter(None, spots), ("sq", 1, 1))
    right, up = max(0, min(column - 1, width - columns)), max(0, min(row - 1, height - rows))

    def moved(word: re.Match[str]) -> str:
        square = SQUARE.fullmatch(word[0])
        if word[0] in scene.base.kinds or not square or len(square[1]) > 1 or word[0][0] == "x":
            return names.get(word[0], word[0])
        return f"{column_name(column_number(square[1]) + right)}{int(square[2]) + up}"

    entry = json.loads(re.sub(r"(?<![\w])[a-z]+[0-9]*(?![\w])", moved, json.dumps(scene.entry)))
    entry["position"] = _merged(
        entry.get("position", {}), _merged({"board": {"size": f"{width}x{height}"}}, to_data(given))
    )
    entry["optional"] = [name for name in entry.get("optional", ()) if name not in given.kinds]
    unplaced = [f"{name}.at" for name in given.kinds if (PIECES, name, "at") not in given.values]
    entry["vary"] = [
        *entry.get("vary", ()),
        *(key for key in unplaced if not any(v.startswith(key) for v in entry.get("vary", ()))),
    ]
    window = product(range(1, min(columns, width) + 1), range(1, min(rows, height) + 1))
    return replace(scene, entry=entry, window=tuple(f"{column_name(x + right)}{y + up}" for x, y in window))


def asking(scene: Scene, kind: str, request: str) -> Scene:
    """The scene with the user's request in place of its own."""
    return replace(
        scene, entry={key: value for key, value in scene.entry.items() if key not in KINDS} | {kind: [request]}
    )


def placed(scene: Scene, chosen: Mapping[Variable, Any], absent: set[str]) -> Position:
    """The position that some values of the variables make."""
    values = {path: value for path, value in scene.base.values.items() if path[0] != PIECES or path[1] not in absent}
    for variable, value in chosen.items():
        values[variable.path] = (*values.get(variable.path, ()), *value) if variable.member else value
    return restore(scene.pack, to_data(replace(scene.base.changed(values), note="")))
