"""Splits logic files into statements, and notes which atoms each defines and uses."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple, TypeAlias

from rulejudge.errors import Place, bad

# A predicate, and the place and name of each argument that is a constant or a function.
Pattern: TypeAlias = tuple[str, tuple[tuple[int, str], ...]]

_NESTED = r"[^()]*+"
for _ in range(8):
    _NESTED = rf"(?:[^()]++|\({_NESTED}\))*+"
_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.DOTALL)
_END = re.compile(r"\.(?<!\.\.)(?!\.)")
_FORBIDDEN = re.compile(r'#(?!count\b|sum\b|min\b|max\b|sup\b|inf\b|true\b|false\b|defined\b)\w*|[@&"%]|:~')
TOKEN = re.compile(rf"(?<![\w#])([a-z]\w*)(?:\(({_NESTED})\))?|\({_NESTED}\)|[{{}},;:]|[^\s(){{}},;:a-z]\w*")
_LITERAL = re.compile(rf"((?:[^(,;:{{}}]++|\({_NESTED}\)|\()*+)([,;:{{}}])")  # with the mark that ends it
_ARGUMENT = re.compile(rf"(?:[^(),]++|\({_NESTED}\))++")
_FUNCTION = re.compile(rf"\s*([a-z]\w*)(?:\({_NESTED}\))?\s*")
_ALTERNATIVE = re.compile(rf"(?:[^();]++|\({_NESTED}\))++")
_NAME = re.compile(r"\b[a-z]")
_BRACKETED = re.compile(rf"\s*\(({_NESTED})\)\s*")

Pool: TypeAlias = tuple[Pattern, ...]  # the atoms that one stands for, as p(a; b) does for two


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


class _Literal(NamedTuple):
    pools: tuple[Pool, ...]
    patterns: tuple[Pattern, ...]
    is_atom: bool
    denies: str | None  # the atom with no arguments that follows `not`


@cache
def _literal(text: str) -> _Literal:
    tokens = list(TOKEN.finditer(text))
    pools = tuple(_pool(token[1], token[2]) for token in tokens if token[1] and token[1] != "not")
    patterns = tuple(pattern for pool in pools for pattern in pool)
    denies = None
    if pools and len(tokens) == 2 and tokens[0][0] == "not" and "(" not in tokens[1][0]:
        denies = patterns[0][0]
    return _Literal(pools, patterns, len(pools) == len(tokens) == 1, denies)


def _literals(text: str) -> Iterator[tuple[_Literal, bool, bool]]:
    """Each literal; whether it is plain, which is outside any braces and conditions; whether it is in a condition."""
    depth = 0
    in_condition = False
    for written, mark in _LITERAL.findall(text + ";"):
        yield _literal(written.strip()), not depth and mark not in ":{" and not in_condition, in_condition
        depth += (mark == "{") - (mark == "}")
        in_condition = mark == ":" or (in_condition and mark == ",")


class Statement:
    """A rule, a fact or a constraint. Most bear on no given ruling, so each part is parsed only when it is needed."""

    def __init__(self, text: str, place: Place) -> None:
        self.text, self.place = text, place
        self._head, _, self._body = text.partition(":-")

    def __repr__(self) -> str:
        return f"Statement({self.text!r})"

    def predicates(self) -> list[str]:
        """The predicates that it defines. The usual head of one atom needs no parsing."""
        atom = _FUNCTION.fullmatch(self._head)
        if atom and atom[1] != "not":
            return [atom[1].replace("_", "-")]
        return list(dict.fromkeys(name for name, _ in self.defines))

    @cached_property
    def defines(self) -> tuple[Pattern, ...]:
        literals = (literal for literal, _, in_condition in _literals(self._head) if not in_condition)
        return tuple(pattern for literal in literals for pattern in literal.patterns)

    @cached_property
    def uses(self) -> tuple[Pattern, ...]:
        literals = [literal for literal, _, _ in _literals(self._body)]
        if ":" in self._head:
            literals[:0] = (literal for literal, _, in_condition in _literals(self._head) if in_condition)
        return tuple(pattern for literal in literals for pattern in literal.patterns)

    def conditions(self) -> tuple[list[Pool], list[str]]:
        """It cannot fire without one atom of each pool, nor with any of the named atoms, which have no arguments."""
        requires, unless = [], []
        for literal, plain, _ in _literals(self._body):
            if plain and literal.is_atom:
                requires.append(literal.pools[0])
            elif plain and literal.denies:
                unless.append(literal.denies)
        return requires, unless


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
            found_statements.append(Statement(" ".join(text.split()), Place(file, start)))
    if rest.strip():
        raise bad("The last statement has no full stop.", Place(file, line + rest.rstrip().count("\n")))
    return found_statements
