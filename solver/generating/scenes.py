"""Reads the stages that a pack writes out in scenes.yaml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from rulejudge.errors import BadInput, Place, bad
from rulejudge.generating.stages import Stage, Variable, around
from rulejudge.packs.declarations import fields
from rulejudge.packs.model import PIECES, SCENARIO, KeyPath
from rulejudge.packs.pack import Pack
from rulejudge.positions.conversion import convert
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.reading import restore
from rulejudge.positions.schema import Entries, locate, shown
from rulejudge.positions.values import read_value
from rulejudge.terms import spell

KINDS = ("check", "query", "apply")
_SHAPES = {"for": str, "position": dict, "optional": list, "vary": list, **dict.fromkeys(KINDS, list)}
_ALTERNATIVES = re.compile(r"\(([^()]*)\)|SQUARE")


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
            base = restore(self.pack, self.entry.get("position", {}), partial=True)
        except BadInput as error:
            raise error.at(self.place, self.name) from None
        if SIZE not in base.settled:
            raise bad(f"This scene's position needs {shown(SIZE)}.", self.place, self.name)
        return base

    @cached_property
    def squares(self) -> list[str]:
        return list(self.window) or [spell(square) for square in self.base.scope.domain("square")]

    @property
    def has_scenario(self) -> bool:
        return SCENARIO[0] in self.entry.get("position", {})

    @property
    def optional(self) -> list[str]:
        return [name for name in self.entry.get("optional", ()) if name in self.base.kinds]

    def _read(self, path: KeyPath, text: str) -> object:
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
        if listed:
            texts = _spread(listed)
        else:
            texts = self.squares if key.type == "square" else [spell(value) for value in declared]
        values = tuple(self._read(path, text) for text in texts)
        if key.many in ("set", "bag"):
            yield from (Variable(path, (value,), member=True) for value in values)
        else:
            is_place = path[0] == PIECES and path[2] == "at"
            yield Variable(path, values, bool(key.unknown) or key.required or is_place)

    @cached_property
    def variables(self) -> list[Variable]:
        try:
            return [variable for written in self.entry.get("vary", ()) for variable in self._varied(str(written))]
        except BadInput as error:
            raise error.at(self.place, self.name) from None

    def _requests(self, template: str) -> list[str]:
        """`(a|b)`, `(1..6)` and `SQUARE` stand for each of their values."""
        choices = [self.squares if part[1] is None else _spread(part[1]) for part in _ALTERNATIVES.finditer(template)]
        form = _ALTERNATIVES.sub("{}", template.replace("{", "").replace("}", ""))
        return [" ".join(form.format(*words).split()) for words in product(*choices)]

    @property
    def meant_for(self) -> list[str]:
        return str(self.entry.get("for", "")).split()

    def stages(self) -> Iterator[Stage]:
        """One for each family of requests."""
        optional = [(PIECES, name) for name in self.optional]
        window = [read_value(text, "square", self.base.scope) for text in self.window]
        for kind in KINDS:
            for template in map(str, self.entry.get(kind, ())):
                yield Stage(
                    self.name,
                    self.base,
                    kind,
                    self._requests(template),
                    self.variables,
                    optional,
                    around(self.base, window),
                    meant_for=self.meant_for,
                    place=self.place,
                )


def scenes_of(pack: Pack) -> list[Scene]:
    table = pack.table("scenes")
    return [
        Scene(pack, name, fields(name, entry, table.places[name], _SHAPES), table.places[name])
        for name, entry in table.items()
    ]
