"""Logic terms as plain Python values.

A term is a number, a name, or a tuple of a name and its arguments. Names are written with hyphens here and with
underscores in the logic.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

Atom: TypeAlias = tuple[Any, ...]
Term: TypeAlias = int | str | Atom

SomeTerm = TypeVar("SomeTerm", bound=Term)

NOTHING = "none"
EMPTY = "nil"  # a list of nothing


def square(column: int, row: int) -> Atom:
    return ("sq", column, row)


def is_square(term: object) -> bool:
    match term:
        case ("sq", int(), int()):
            return True
    return False


def column_name(column: int) -> str:
    high, low = divmod(column - 1, 26)
    return (chr(96 + high) if high else "") + chr(97 + low)


def column_number(letters: str) -> int:
    return sum((ord(letter) - 96) * 26**place for place, letter in enumerate(reversed(letters)))


def functor(term: Term) -> str:
    """A term's name, without its arguments."""
    return str(term[0] if isinstance(term, tuple) else term)


def as_term(atom: Atom) -> Term:
    """An atom as it stands inside another. One with no arguments is a bare name there."""
    return atom if len(atom) > 1 else str(atom[0])


def chain(items: Iterable[Term]) -> Term:
    """A list as the logic sees it."""
    result: Term = EMPTY
    for item in reversed(list(items)):
        result = ("cons", item, result)
    return result


def unchain(term: Term) -> list[Term]:
    items = []
    while isinstance(term, tuple):
        items.append(term[1])
        term = term[2]
    return items


def spell(term: Term) -> str:
    """A term as a player writes it."""
    if not isinstance(term, tuple):
        return str(term)
    match term:
        case ("sq", int(column), int(row)):
            return f"{column_name(column)}{row}"
        case ("between", one, other):
            return f"{spell(one)}/{spell(other)}"
        case ("size", columns, rows):
            return f"{columns}x{rows}"
        case ("cons", _, _):
            return " ".join(map(spell, unchain(term)))
    return " ".join(map(spell, term))


@lru_cache(maxsize=4096, typed=True)
def natural(term: Term) -> tuple[int, object]:
    """A sort key that puts a2 before a10 and z2 before z10."""
    if isinstance(term, int):
        return (0, term)
    if isinstance(term, str):
        return (1, [int(part) if place % 2 else part for place, part in enumerate(re.split(r"([0-9]+)", term))])
    return (2, [natural(part) for part in term])


def ordered(terms: Iterable[SomeTerm]) -> list[SomeTerm]:
    return sorted(terms, key=natural)


def named(atoms: Iterable[Atom], predicate: str) -> list[Atom]:
    """The arguments of each atom of one predicate, in a stable order."""
    return ordered(atom[1:] for atom in atoms if atom[0] == predicate)
