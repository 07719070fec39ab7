"""Reads one value of a declared type, whether it stands in a file, a move or a question."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from rulejudge import limits
from rulejudge.errors import BadInput, bad
from rulejudge.packs.model import Form
from rulejudge.packs.pack import Pack, logic_name
from rulejudge.terms import Atom, Term, column_number, ordered, spell, square
from rulejudge.text.spelling import JOINERS, QUOTES, normal, quoted, unknown

RESERVED = frozenset({"true", "false", "null", "none", "nil"})
SQUARE = re.compile(r"([a-z]{1,2})-?([0-9]{1,3})")
_RECTANGLE = re.compile(r"([a-z]{1,2}[0-9]{1,3})[-:]([a-z]{1,2}[0-9]{1,3})")
_FLAGS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True)
class Scope:
    """What a value may refer to: the board's squares and the names in the position."""

    pack: Pack
    size: Atom
    names: Mapping[str, Iterable[str]]
    squares: Mapping[str, Term] = field(default_factory=dict)  # where each piece is

    def choices(self, type_name: str) -> list[str] | None:
        if type_name in self.pack.words:
            return self.pack.words[type_name]
        if type_name in self.pack.sides:
            return [type_name]
        return list(self.names[type_name]) if type_name in self.names else None

    def able(self, form: Form) -> list[str]:
        """Who is of a kind to make a move."""
        return [name for kind in form.by for name in self.choices(kind) or ()]

    def domain(self, type_name: str) -> list[Term]:
        """Every value of a type that has few."""
        if "|" in type_name:
            return [value for part in type_name.split("|") for value in self.domain(part)]
        if type_name in self.pack.numbers:
            low, high = self.pack.numbers[type_name]
            return list(range(low, high + 1))
        if type_name == "square":
            return [square(*at) for at in product(range(1, self.size[1] + 1), range(1, self.size[2] + 1))]
        return [True, False] if type_name == "flag" else list(self.choices(type_name) or ())


@lru_cache(maxsize=256)
def _by_normal_spelling(choices: tuple[str, ...]) -> dict[str, str]:
    return {normal(choice): choice for choice in choices}


def meant(word: str, choices: Iterable[str], pack: Pack) -> str | None:
    """The choice that a word stands for: itself, another spelling, or its singular or plural."""
    valid = _by_normal_spelling(tuple(choices))
    for spelling in (word, word.removesuffix("s"), word + "s"):
        for candidate in (spelling, *pack.aliases.get(spelling, ())):
            if candidate in valid:
                return valid[candidate]
    return None


def _printed_piece(word: object, pack: Pack) -> str | None:
    return meant(normal(str(word)), (card.piece for card in pack.cards.values() if card.piece), pack)


def no_such_piece(word: object, choices: Iterable[str], pack: Pack) -> BadInput:
    """The error for a piece that the position lacks. One that the game prints is no typo, so say how to add it."""
    if name := _printed_piece(word, pack):
        return bad(f"{quoted(word)} is not a piece in this position. Add it with --set {name}.at=SQUARE.")
    return unknown("piece in this position", word, choices)


@lru_cache(maxsize=1024)
def _is_a_word(text: str) -> bool:
    """Many scripts write their vowels as marks, which are not letters to a regular expression."""
    others = (letter for letter in text if letter not in f"-{JOINERS}")
    return bool(re.match(r"[^\W\d]", text)) and all(unicodedata.category(letter)[0] in "LMN" for letter in others)


def read_name(raw: object) -> str:
    name = normal(str(raw))
    if len(name) > limits.NAME_LENGTH or not _is_a_word(name) or name in RESERVED:
        raise bad(
            f"{quoted(raw)} cannot be a name. A name starts with a letter, holds up to {limits.NAME_LENGTH} letters, "
            "digits and hyphens, and is not true, false, null, nil or none."
        )
    return name


def read_size(raw: object) -> Atom:
    written = re.fullmatch(r"([0-9]{1,9})-?(?:x|×|\*|by)-?([0-9]{1,9})", normal(str(raw)))
    if not written:
        raise bad(f"{quoted(raw)} is not a size. Write columns by rows, such as 6x6.")
    columns, rows = map(int, written.groups())
    if not (1 <= columns <= limits.BOARD_SIDE and 1 <= rows <= limits.BOARD_SIDE):
        raise bad(f"Each side of a board must be from 1 to {limits.BOARD_SIDE} squares.")
    return ("size", columns, rows)


def _square(text: str, scope: Scope) -> Atom:
    written = SQUARE.fullmatch(text)
    if not written:
        raise bad(f"{quoted(text)} is not a square. Write a column letter and a row number, such as b3.")
    column, row = column_number(written[1]), int(written[2])
    _, columns, rows = scope.size
    if not (column <= columns and 1 <= row <= rows):
        closest = square(min(column, columns), max(1, min(row, rows)))
        message = f"{text} is off the board, which runs from a1 to {spell(square(columns, rows))}."
        raise bad(message, suggestion=spell(closest))
    return square(column, row)


def _edge(text: str, scope: Scope) -> Atom:
    sides = [side.strip("-") for side in re.split(r"[/|\\]", text)]
    if len(sides) != 2:
        raise bad(f"{quoted(text)} is not an edge. Write the two squares that it lies between, such as c2/d2.")
    one, other = ordered(_square(side, scope) for side in sides)
    if abs(one[1] - other[1]) + abs(one[2] - other[2]) != 1:
        raise bad(f"{spell(one)} and {spell(other)} do not share a side.")
    return ("between", one, other)


def _number(raw: object, low: int, high: int) -> int:
    written = re.fullmatch(r"([-+]?[0-9]{1,18})(?:\.0*)?", str(raw).strip().strip(QUOTES))
    if not written:
        raise bad(f"{quoted(raw)} is not a whole number from {low} to {high}.")
    if not low <= int(written[1]) <= high:
        raise bad(f"{written[1]} is out of range: it must be from {low} to {high}.")
    return int(written[1])


def read_value(raw: object, type_name: str, scope: Scope) -> Term:
    if isinstance(raw, dict | list) or raw is None:
        raise bad(f"This must be a single {type_name.replace('|', ' or ')}.")
    if "|" in type_name:
        return _either(raw, type_name.split("|"), scope)
    pack, text = scope.pack, normal(str(raw)[: limits.TEXT_LENGTH])
    if type_name in pack.numbers:
        return _number(raw, *pack.numbers[type_name])
    match type_name:
        case "flag":
            if text not in _FLAGS:
                raise bad(f"{quoted(raw)} is neither true nor false.")
            return _FLAGS[text]
        case "square":
            return _square(text, scope)
        case "edge":
            return _edge(text, scope)
        case "size":
            return read_size(raw)
        case "name":
            return read_name(raw)
        case "change":
            return str(raw)
        case "rule":
            name = normal(logic_name(str(raw)[: limits.TEXT_LENGTH]))
            if name not in pack.logic_names:
                raise unknown("rule in the catalogue", raw, pack.table("catalogue"))
            return name
    choices = scope.choices(type_name) or []
    if found := meant(text, choices, pack):
        return found
    if type_name == "piece":
        raise no_such_piece(raw, choices, pack)
    raise unknown(f"known {type_name}" if type_name in pack.words else f"{type_name} in this position", raw, choices)


def _either(raw: object, type_names: list[str], scope: Scope) -> Term:
    # Wording the fault in a word is slow, so a type that lists its words is passed over unless all else fails.
    text = normal(str(raw)[: limits.TEXT_LENGTH])
    for type_name in type_names:
        choices = scope.choices(type_name)
        if choices is None or meant(text, choices, scope.pack):
            with suppress(BadInput):
                return read_value(raw, type_name, scope)
    errors = []
    for type_name in type_names:
        try:
            return read_value(raw, type_name, scope)
        except BadInput as error:
            errors.append(error)
    if SQUARE.fullmatch(normal(str(raw))) and "square" in type_names:
        raise errors[type_names.index("square")]
    if "piece" in type_names and _printed_piece(raw, scope.pack):
        raise errors[type_names.index("piece")]
    raise next((error for error in errors if error.faults[0].suggestion), errors[0])


def read_many(raw: object, type_name: str, scope: Scope) -> list[Term]:
    """One value, or all the squares of a rectangle from its first corner to its second."""
    corners = _RECTANGLE.fullmatch(normal(raw)) if isinstance(raw, str) and "square" in type_name else None
    if not corners:
        return [read_value(raw, type_name, scope)]
    start, end = (_square(corner, scope) for corner in corners.groups())
    columns, rows = (
        range(first, last + 1) if first <= last else range(first, last - 1, -1)
        for first, last in zip(start[1:], end[1:], strict=True)
    )
    return [square(*at) for at in product(columns, rows)]
