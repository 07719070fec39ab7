"""Describes a trial by what it holds and by how it is ruled, so that one which is new can be told from a repeat."""

import re
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from rulejudge.generating.trials import Trial, answer_of
from rulejudge.packs.model import PIECES
from rulejudge.positions.position import SIZE
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import SQUARE
from rulejudge.referee.ruling import Ruling
from rulejudge.terms import column_number, is_square, square


class Circumstance(NamedTuple):
    owner: Hashable  # a piece, or the place of a word in the request
    fact: str | None
    value: Hashable
    times: int = 1


def circumstances(trial: Trial) -> frozenset[Circumstance]:
    """A piece is known by its part in the request, and a square by where it lies from the first of those pieces."""
    position, words = trial.position, trial.request.split()
    named = [word for word in words if word in position.kinds]
    lead: Any = position.scope.squares.get(named[0]) if named else None

    def part(name: str) -> Hashable:
        return named.index(name) if name in named else position.kinds[name]

    def told(value: Any) -> Iterator[Hashable]:
        if is_square(value):
            yield tuple(sorted(min(abs(value[axis] - lead[axis]), 3) for axis in (1, 2))) if lead else None
        elif isinstance(value, tuple):
            yield from ((each, value.count(item)) for item in value if item != "between" for each in told(item))
        else:
            yield part(value) if value in position.kinds else value

    found: list[Circumstance] = []
    for place, word in enumerate(words):
        spot = word not in named and SQUARE.fullmatch(word)
        value = next(told(square(column_number(spot[1]), int(spot[2])))) if spot else word
        found.append(Circumstance(place, None, value))
    for path, value in position.values.items():
        owner = part(path[1]) if path[0] == PIECES else None
        if path != SIZE:
            found += {Circumstance(owner, key_at(position.pack, path).fact, each) for each in told(value)}
    # Two of a kind, such as two Heroes in the one space, are another circumstance than one.
    return frozenset(each._replace(times=min(found.count(each), 2)) for each in found)


class Verdict(NamedTuple):
    """An answer and the reasons that are given for it, without their squares, numbers and names."""

    form: str
    rules: tuple[str, ...]
    particulars: frozenset[str]
    answer: str


def verdict(form: str, trial: Trial, ruling: Ruling) -> Verdict:
    names = "|".join([r"\b[a-z]?[0-9]+", *map(re.escape, trial.position.kinds)])
    particulars = frozenset(re.sub(names, "", each.particulars.lower()) for each in ruling.because)
    answer = answer_of(ruling)
    shape = str(min(len(answer), 3)) if isinstance(answer, list) else re.sub(r"\b[a-z]?[1-9][0-9]*", "", repr(answer))
    return Verdict(form, tuple(dict.fromkeys(each.rule for each in ruling.because)), particulars, shape)
