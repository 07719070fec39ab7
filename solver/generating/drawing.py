"""Draws the values that a key or an argument may take on a stage, from its declared type."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any, TypeVar

from rulejudge.errors import BadInput
from rulejudge.generating.choices import request_facts
from rulejudge.generating.portable import Portable
from rulejudge.packs.model import Form, Parameter
from rulejudge.positions.position import Position
from rulejudge.terms import Atom, Term, ordered, spell, square

Item = TypeVar("Item")
_SMALL = 7  # every number up to this is tried, if its type allows
_LONGEST_WALK = 4
_LONGEST_LIST = 4


def some(rng: Random, items: Iterable[Item], most: int) -> list[Item]:
    """All of them, or so many drawn by lot, in their order."""
    distinct = list(dict.fromkeys(items))
    return [distinct[place] for place in sorted(rng.sample(range(len(distinct)), min(most, len(distinct))))]


def beside(one: Atom, other: Atom) -> bool:
    return bool(max(abs(one[1] - other[1]), abs(one[2] - other[2])) == 1)


def readable(position: Position, kind: str, texts: Iterable[str]) -> list[str]:
    """The requests that the position can make sense of, and that name pieces of the right kinds."""
    kept = []
    for text in dict.fromkeys(texts):
        with suppress(BadInput):
            if request_facts(position, kind, text)[0][0] != "misfit":
                kept.append(text)
    return kept


@dataclass
class Drawer:
    position: Position
    squares: Sequence[Atom]
    rng: Random
    core: Portable | None = None  # if only its words may be used
    numbers: Collection[int] = ()  # larger numbers that are worth trying
    wanted: Collection[str] = ()  # words that an argument should usually be, where it can

    def values(self, type_name: str, larger: Iterable[int] = ()) -> list[Term]:
        pack = self.position.pack
        if "|" in type_name:
            return [value for part in type_name.split("|") for value in self.values(part, larger)]
        if type_name == "square":
            return list(self.squares)
        if type_name == "edge":
            pairs = product(self.squares, repeat=2)
            return [("between", a, b) for a, b in pairs if (b[1] - a[1], b[2] - a[2]) in ((0, 1), (1, 0))]
        if type_name in pack.numbers:
            lowest, highest = pack.numbers[type_name]
            near = {each + step for each in larger for step in (-1, 0, 1)}
            return [*sorted(each for each in {*range(_SMALL + 1), *near} if lowest <= each <= highest)]
        values = self.position.scope.domain(type_name)
        return self.core.core_among(values) if self.core and type_name not in pack.groups else values

    def blocks(self) -> list[tuple[Atom, ...]]:
        """Each rectangle of squares."""
        found = []
        for low, high in product(self.squares, repeat=2):
            columns, rows = range(low[1], high[1] + 1), range(low[2], high[2] + 1)
            if block := tuple(ordered(square(*at) for at in product(columns, rows))):
                found.append(block)
        return found

    def walk(self, length: int, start: Atom | None = None) -> list[Atom]:
        """Squares, each beside the last."""
        path = [start or self.rng.choice(self.squares)]
        while len(path) < length and (onward := [each for each in self.squares if beside(each, path[-1])]):
            fresh = [each for each in onward if each not in path]
            path.append(self.rng.choice(fresh or onward))
        return path

    def a_list(self, type_name: str, through: Atom | None = None) -> tuple[Any, ...]:
        """A list of squares is a walk, which may end in one of the type's other values."""
        first, *others = type_name.split("|")
        if first != "square":
            values = self.values(type_name)
            return tuple(self.rng.choices(values, k=self.rng.randint(1, _LONGEST_LIST))) if values else ()
        endings = [(), *((value,) for part in others for value in self.values(part))]
        walk = self.walk(self.rng.randint(2 if others else 1, _LONGEST_WALK), through)
        if through and self.rng.random() < 2 / 3:
            walk = [*reversed(walk), *self.walk(self.rng.randint(1, 2), through)[1:]]
        return (*walk, *self.rng.choice(endings))

    def argument(self, parameter: Parameter) -> str | None:
        """None if the position has nothing of its type."""
        if parameter.type == "flag":
            return self.rng.choice(["", parameter.name])
        if parameter.many and parameter.type == "square":
            return " ".join(map(spell, self.walk(self.rng.choice((1, 1, 2, 2, 3)))))
        if parameter.many:
            values = self.a_list(parameter.type)
            return ("," if values and isinstance(values[0], int) else " ").join(map(spell, values)) or None
        values = tuple(self.values(parameter.type, self.numbers))
        if parameter.optional and (not values or self.rng.random() < 1 / 3):
            return ""
        wanted = tuple(value for value in values if value in self.wanted)
        return spell(self.rng.choice(wanted if wanted and self.rng.random() < 0.8 else values)) if values else None

    def detail(self, detail: Parameter) -> list[str]:
        """Its words, which are none if the position has nothing of its type."""
        if "square" in detail.type and not self.squares:
            return []
        word = self.argument(detail._replace(optional=False))
        if not word:
            return []
        return [word] if detail.bare or detail.type == "flag" else [detail.name, word]

    def _request(self, form: Form, actors: Sequence[str], details: Collection[str]) -> str | None:
        words: list[str | None] = [self.rng.choice(actors)] if actors else []
        words.append(form.name)
        allowed = [each for each in (*form.arguments, *form.details) if not self.core or self.core.allows(form, each)]
        for parameter in (each for each in form.arguments if each in allowed):
            # Once an optional argument is left out, a later one would be read in its place.
            words.append("" if words[-1] == "" and parameter.optional else self.argument(parameter))
        for detail in (each for each in form.details if each in allowed and each.name in details):
            words += self.detail(detail) if self.rng.random() < 1 / 2 else []
        return None if None in words else re.sub(" +", " ", " ".join(filter(None, words)))

    def requests(self, form: Form, most: int, details: Collection[str] = (), actor: str = "") -> Iterator[str]:
        """Different requests of one form. Some may not be readable."""
        actors = [actor] if actor else self.position.scope.able(form)
        if form.by and not actors:
            return
        drawn = (self._request(form, actors, details) for _ in range(4 * most))
        yield from [text for text in dict.fromkeys(drawn) if text][:most]

    def variants(self, request: str, most: int) -> Iterator[str]:
        """The request with one number, square or piece changed."""
        words = re.split("([ ,])", request)
        squares, pieces = list(map(spell, self.squares)), list(self.position.kinds)
        places = [place for place, word in enumerate(words) if word.isdecimal() or word in (*squares, *pieces)]
        for place in self.rng.choices(places, k=most) if places else ():
            word = words[place]
            if word.isdecimal():
                other = str(int(word) + self.rng.choice((-2, -1, -1, 1, 1, 2)))
            else:
                other = self.rng.choice(pieces if word in pieces else squares)
            yield "".join([*words[:place], other, *words[place + 1 :]])
