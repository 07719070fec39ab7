"""Splits logic files into statements, and notes which atoms each defines and uses."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple, TypeAlias

from rulejudge.errors import Place, bad

# A predicate, and the place and name of each argument that is a constant or a function.
Pattern: TypeAlias = tuple[str, tuple[tuple[int, str], ...]]

NESTED = r"[^()]*+"
for _ in range(8):
    NESTED = rf"(?:[^()]++|\({NESTED}\))*+"
_COMMENT = re.compile(r"%\*.*?\*%|%[^\n]*", re.DOTALL)
_END = re.compile(r"\.(?<!\.\.)(?!\.)")
_FORBIDDEN = re.compile(r'#(?!count\b|sum\b|min\b|max\b|sup\b|inf\b|true\b|false\b|defined\b)\w*|@|&|"|%|:~')
TOKEN = re.compile(rf"(?<![\w#])([a-z]\w*)(?:\(({NESTED})\))?|\({NESTED}\)|[{{}},;:]|[^\s(){{}},;:a-z]\w*")
LITERAL = re.compile(rf"((?:[^(,;:{{}}]++|\({NESTED}\)|\()*+)([,;:{{}}])")  # with the mark that ends it
_ARGUMENT = re.compile(rf"(?:[^(),]++|\({NESTED}\))++")
_FUNCTION = re.compile(rf"\s*([a-z]\w*)(?:\(({NESTED})\))?\s*")
ALTERNATIVE = re.compile(rf"(?:[^();]++|\({NESTED}\))++")
_NAME = re.compile(r"\b[a-z]")
_BRACKETED = re.compile(rf"\s*\(({NESTED})\)\s*")

Pool: TypeAlias = tuple[Pattern, ...]  # the atoms that one stands for, as p(a; b) does for two


@cache
def _names(argument: str) -> list[str | None]:
    """The constant or function that an argument is, for each of its alternatives."""
    if ";" in argument and (pool := _BRACKETED.fullmatch(argument)):
        return [name for each in ALTERNATIVE.findall(pool[1]) for name in _names(each)]
    function = _FUNCTION.fullmatch(argument)
    return [function[1].replace("_", "-") if function else None]


def _pattern(name: str, constants: Iterable[str | None]) -> Pattern:
    return name, tuple([(place, constant) for place, constant in enumerate(constants) if constant])


def _pool(name: str, arguments: str | None) -> Pool:
    name = name.replace("_", "-")
    if not arguments or not _NAME.search(arguments):  # most atoms have only variables
        return ((name, ()),)
    if ";" not in arguments:
        return (_pattern(name, [_names(argument)[0] for argument in _ARGUMENT.findall(arguments)]),)
    patterns = [
        _pattern(name, constants)
        for alternative in ALTERNATIVE.findall(arguments)
        for constants in product(*map(_names, _ARGUMENT.findall(alternative)))
    ]
    return tuple(dict.fromkeys(patterns))


class Literal(NamedTuple):
    patterns: tuple[Pattern, ...]
    is_atom: bool = False  # it holds only if an atom of one of the patterns does
    denies: str | None = None  # the atom with no arguments that follows `not`


@cache
def literal(text: str) -> Literal:
    atom = _FUNCTION.fullmatch(text)
    if atom and atom[1] != "not":
        return Literal(_pool(atom[1], atom[2]), is_atom=True)
    tokens = list(TOKEN.finditer(text))
    pools = [_pool(token[1], token[2]) for token in tokens if token[1] and token[1] != "not"]
    patterns = tuple([pattern for pool in pools for pattern in pool])
    if pools and len(tokens) == 2 and tokens[0][0] == "not" and "(" not in tokens[1][0]:
        return Literal(patterns, denies=patterns[0][0])
    return Literal(patterns, is_atom=len(pools) == len(tokens) == 1)


def _literals(text: str) -> Iterator[tuple[str, bool, bool]]:
    """Each literal; whether it is plain, which is outside any braces and conditions; whether it is in a condition."""
    depth = 0
    in_condition = False
    for written, mark in LITERAL.findall(text + ";"):
        yield written, not depth and mark not in ":{" and not in_condition, in_condition
        depth += (mark == "{") - (mark == "}")
        in_condition = mark == ":" or (in_condition and mark == ",")


def _patterns(texts: Iterable[str]) -> tuple[Pattern, ...]:
    return tuple([pattern for text in texts for pattern in literal(text).patterns])


class Statement:
    """A rule, a fact or a constraint. Most bear on no given ruling, so each part is parsed only when it is needed."""

    def __init__(self, text: str, place: Place) -> None:
        self._written, self.place = text, place
        self._head, _, self._body = text.partition(":-")
        atom = _FUNCTION.fullmatch(self._head)
        # The usual head is one atom, whose predicate needs no further parsing.
        self._predicate = atom[1].replace("_", "-") if atom and atom[1] != "not" else None

    def __repr__(self) -> str:
        return f"Statement({self.text!r})"

    @cached_property
    def text(self) -> str:
        """All of it, on one line."""
        return " ".join(self._written.split())

    def predicates(self) -> list[str]:
        """The predicates that it defines."""
        if self._predicate:
            return [self._predicate]
        return list(dict.fromkeys(name for name, _ in self.defines))

    def _is_simple(self) -> bool:
        """Whether it is one atom and some plain conditions, as most statements are."""
        return bool(self._predicate) and ":" not in self._body and "{" not in self._body

    @cached_property
    def defines(self) -> tuple[Pattern, ...]:
        if self._predicate:
            return literal(self._head).patterns
        return _patterns(text for text, _, in_condition in _literals(self._head) if not in_condition)

    @cached_property
    def conditions(self) -> list[str]:
        """The literals that must each hold for it to fire, as they are written."""
        if self._is_simple():
            return [text for text, _ in LITERAL.findall(self._body + ";")]
        return [text for text, plain, _ in _literals(self._body) if plain]

    @cached_property
    def uses(self) -> tuple[Pattern, ...]:
        if self._is_simple():
            return _patterns(self.conditions)
        in_head = [text for text, _, in_condition in _literals(self._head) if in_condition]
        return _patterns([*in_head, *(text for text, _, _ in _literals(self._body))])


def statements(source: str, file: str) -> list[Statement]:
    """The statements of one file. Anything that could run code or read another file is refused."""
    source = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    if found := _FORBIDDEN.search(source):
        place = Place(file, source.count("\n", 0, found.start()) + 1)
        raise bad(f"'{found[0]}' is not allowed: a pack's logic holds only rules, facts and constraints.", place)
    *texts, rest = _END.split(source)
    found_statements, line = [], 1
    for spaced in texts:
        text = spaced.lstrip()
        line += spaced.count("\n")
        place = Place(file, line - text.count("\n"))
        if text.count("(") != text.count(")"):
            raise bad("The brackets of this statement do not match.", place)
        if not text.startswith("#defined"):
            found_statements.append(Statement(text, place))
    if rest.strip():
        raise bad("The last statement has no full stop.", Place(file, line + rest.rstrip().count("\n")))
    return found_statements
