"""Splits logic files into statements, and notes which atoms each defines and uses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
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


@dataclass(frozen=True, eq=False)
class Statement:
    text: str
    place: Place
    defines: tuple[Pattern, ...]
    requires: tuple[Pattern, ...]  # without these it cannot fire
    uses: tuple[Pattern, ...]


@cache
def _pattern(name: str, arguments: str | None) -> Pattern:
    constants = []
    if arguments and ";" not in arguments:
        for place, argument in enumerate(_ARGUMENT.findall(arguments)):
            if function := _FUNCTION.fullmatch(argument):
                constants.append((place, function[1].replace("_", "-")))
    return name.replace("_", "-"), tuple(constants)


def _literals(text: str) -> Iterator[tuple[list[Pattern], bool, bool]]:
    """The atoms of each literal, whether it is a lone atom outside any braces, and whether it is a condition."""
    atoms: list[Pattern] = []
    tokens = depth = 0
    in_condition = False
    for token in TOKEN.finditer(text + ";"):
        mark = token[0]
        if mark in ",;:{}":
            yield atoms, tokens == len(atoms) == 1 and not depth and mark not in ":{", in_condition
            atoms, tokens = [], 0
            depth += (mark == "{") - (mark == "}")
            in_condition = mark == ":" or (in_condition and mark == ",")
            continue
        tokens += 1
        if token[1] and token[1] != "not":
            atoms.append(_pattern(token[1], token[2]))


def statement(text: str, place: Place) -> Statement:
    head, _, body = text.partition(":-")
    defines: list[Pattern] = []
    requires: list[Pattern] = []
    uses: list[Pattern] = []
    for atoms, _, in_condition in _literals(head):
        (uses if in_condition else defines).extend(atoms)
    for atoms, lone, in_condition in _literals(body):
        uses += atoms
        if lone and not in_condition:
            requires += atoms
    return Statement(text, place, tuple(defines), tuple(requires), tuple(uses))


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
