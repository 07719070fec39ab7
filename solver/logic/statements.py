"""Splits logic files into statements, and notes which atoms each defines and uses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TypeAlias

from rulejudge.errors import Place, bad

# A predicate, and the place and name of each argument that is a constant or a function.
Pattern: TypeAlias = tuple[str, tuple[tuple[int, str], ...]]

_NESTED = r"[^()]*+"
for _ in range(8):
    _NESTED = rf"(?:[^()]++|\({_NESTED}\))*+"
_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.DOTALL)
_END = re.compile(r"(?<!\.)\.(?!\.)")
_FORBIDDEN = re.compile(r'#(?!count\b|sum\b|min\b|max\b|sup\b|inf\b|true\b|false\b|defined\b)\w*|[@&"%]|:~')
TOKEN = re.compile(rf"(?<![\w#])([a-z]\w*)(?:\(({_NESTED})\))?|\({_NESTED}\)|[{{}},;:]|[^\s(){{}},;:a-z]\w*")
_ARGUMENT = re.compile(rf"(?:[^(),]++|\({_NESTED}\))++")
_FUNCTION = re.compile(rf"\s*([a-z]\w*)(?:\({_NESTED}\))?\s*")
_ALTERNATIVE = re.compile(rf"(?:[^();]++|\({_NESTED}\))++")
_NAME = re.compile(r"\b[a-z]")
_BRACKETED = re.compile(rf"\s*\(({_NESTED})\)\s*")

Pool: TypeAlias = tuple[Pattern, ...]  # the atoms that one stands for, as p(a; b) does for two


@dataclass(frozen=True, eq=False)
class Statement:
    text: str
    place: Place
    defines: tuple[Pattern, ...]
    requires: tuple[Pool, ...]  # without one atom of each it cannot fire
    uses: tuple[Pattern, ...]
    unless: tuple[str, ...]  # nor with any of these atoms, which have no arguments


@cache
def _names(argument: str) -> list[str | None]:
    """The constant or function that an argument is, for each of its alternatives."""
    if ";" in argument and (pool := _BRACKETED.fullmatch(argument)):
        return [name for each in _ALTERNATIVE.findall(pool[1]) for name in _names(each)]
    function = _FUNCTION.fullmatch(argument)
    return [function[1].replace("_", "-") if function else None]


@cache
def _pool(name: str, arguments: str | None) -> Pool:
    name = name.replace("_", "-")
    if not arguments or not _NAME.search(arguments):  # most atoms have only variables
        return ((name, ()),)
    patterns = [
        (name, tuple((place, constant) for place, constant in enumerate(names) if constant))
        for alternative in (_ALTERNATIVE.findall(arguments) if ";" in arguments else [arguments])
        for names in product(*map(_names, _ARGUMENT.findall(alternative)))
    ]
    return tuple(dict.fromkeys(patterns))


# Its atoms; whether it is plain, which is outside any braces and conditions; its words; whether it is in a condition.
_Literal: TypeAlias = tuple[list[Pool], bool, list[str], bool]


def _literals(text: str) -> Iterator[_Literal]:
    atoms: list[Pool] = []
    words: list[str] = []
    depth = 0
    in_condition = False
    for token in TOKEN.finditer(text + ";"):
        mark = token[0]
        if mark in ",;:{}":
            yield atoms, not depth and mark not in ":{" and not in_condition, words, in_condition
            atoms, words = [], []
            depth += (mark == "{") - (mark == "}")
            in_condition = mark == ":" or (in_condition and mark == ",")
            continue
        words.append(mark)
        if token[1] and token[1] != "not":
            atoms.append(_pool(token[1], token[2]))


def statement(text: str, place: Place) -> Statement:
    head, _, body = text.partition(":-")
    defines: list[Pattern] = []
    requires: list[Pool] = []
    uses: list[Pattern] = []
    unless: list[str] = []
    for atoms, _, _, in_condition in _literals(head):
        for pool in atoms:
            (uses if in_condition else defines).extend(pool)
    for atoms, plain, words, _ in _literals(body):
        for pool in atoms:
            uses += pool
        if plain and len(atoms) == len(words) == 1:
            requires += atoms
        elif plain and atoms and len(words) == 2 and words[0] == "not" and "(" not in words[1]:
            unless.append(atoms[0][0][0])
    return Statement(text, place, tuple(defines), tuple(requires), tuple(uses), tuple(unless))


def statements(source: str, file: str) -> list[Statement]:
    """The statements of one file. Anything that could run code or read another file is refused."""
    source = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    if found := _FORBIDDEN.search(source):
        place = Place(file, source.count("\n", 0, found.start()) + 1)
        raise bad(f"'{found[0]}' is not allowed: a pack's logic holds only rules, facts and constraints.", place)
    *texts, rest = _END.split(source)
    found_statements, line = [], 1
    for text in texts:
        start = line + text.count("\n", 0, len(text) - len(text.lstrip()))
        line += text.count("\n")
        if text.count("(") != text.count(")"):
            raise bad("The brackets of this statement do not match.", Place(file, start))
        if not text.lstrip().startswith("#defined"):
            found_statements.append(statement(" ".join(text.split()), Place(file, start)))
    if rest.strip():
        raise bad("The last statement has no full stop.", Place(file, line + rest.rstrip().count("\n")))
    return found_statements
