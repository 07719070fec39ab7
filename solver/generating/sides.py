"""Copies a game's logic once for each side of a comparison, by renaming its predicates."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from rulejudge.logic.predicates import ARITIES
from rulejudge.logic.programs import COMMON
from rulejudge.logic.statements import TOKEN, Statement
from rulejudge.positions.changes import CHANGES
from rulejudge.terms import Atom
from rulejudge.text import files

_SIDE = "__SIDE"
_BEFORE, _AFTER = {"", ",", ";", ":", "{", "not"}, {"", ",", ";", ":", "}"}
# For each kind of request: the atoms that are its answer, those that cite a rule, and those that spoil a case.
SHOWN = {"check": ("legal",), "query": ("answer",), "apply": ("legal", *CHANGES)}
CITING = {"check": ("forbids", "permits"), "query": ("decides",), "apply": ("happens",)}
UNSOUND = {"check": ("fault",), "query": ("fault", "needs"), "apply": ("fault", "needs", "implies", "open")}


def search_logic(*names: str) -> str:
    return "".join(files.read(COMMON / "search" / f"{name}.lp") for name in names)


def _renamed(part: str) -> str:
    tokens = list(TOKEN.finditer(part))
    marks = ["", *(token[0] for token in tokens), ""]
    for place, token in reversed(list(enumerate(tokens))):
        if token[1] not in (None, "not") and marks[place] in _BEFORE and marks[place + 2] in _AFTER:
            part = part[: token.end(1)] + _SIDE + part[token.end(1) :]
    return part


@cache
def _template(text: str) -> str:
    return ":-".join(map(_renamed, text.split(":-")))


def _atom(name: str, arity: int, side: str = _SIDE) -> str:
    return re.sub(r"\(\)$", "", f"{name.replace('-', '_')}{side}({','.join(f'A{place}' for place in range(arity))})")


def _bridges(kind: str, facts: Iterable[Atom]) -> Iterator[str]:
    """What joins one side's copy to the search: its facts going in, and its answer coming out."""
    for signature in sorted({(fact[0], len(fact) - 1) for fact in facts}):
        plain = _atom(*signature, side="")
        yield f"{_atom(*signature)} :- engine_given({plain})"
        yield f"{_atom(*signature)} :- pick(SIDE, Variable, Option), engine_gives(Variable, Option, {plain})"
    for name in SHOWN[kind]:
        yield from (f"shows(SIDE, {_atom(name, arity, '')}) :- {_atom(name, arity)}" for arity in ARITIES[name])
    yield from (f"unsound(SIDE) :- {_atom(name, ARITIES[name][0])}" for name in UNSOUND[kind])
    yield from (f"cites(SIDE, A0) :- {_atom(name, ARITIES[name][0])}" for name in CITING[kind])
    if kind == "apply":
        yield f"unsound(SIDE) :- not legal{_SIDE}(_)"


def copies(statements: Iterable[Statement], kind: str, facts: Iterable[Atom], sides: int) -> list[str]:
    templates = [*(_template(statement.text) for statement in statements), *_bridges(kind, facts)]
    lines = [line.replace("SIDE", str(side)) for side in range(sides) for line in templates]
    return [*lines, "on_boundary(Name) :- boundary__0(Name)", "allowed :- legal__0(_)"]
