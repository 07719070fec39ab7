"""Rewrites a statement so that one grounding serves many positions: what differs between them gains a seat number."""

import re
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from rulejudge.logic.statements import ALTERNATIVE, LITERAL, NESTED, Statement
from rulejudge.terms import Atom

SEAT = "EngineSeat"
REJECTED = "engine-rejected"  # what a constraint derives, since it must not cost the other positions their model
_ATOM = re.compile(rf"(\s*(?:not\s+)*-?)([a-z]\w*)(?:\(({NESTED})\))?\s*")
_NAME = re.compile(r"[a-z]\w*")
_AGGREGATE = re.compile(r"#(count|sum\+?|min|max)\s*$")


class _Atom(NamedTuple):
    predicate: str
    plain: str
    seated: str
    required: bool  # it is a condition of the whole statement
    denied: bool
    fact: Atom | None  # what it is, if all of its arguments are names


def _atom(written: str, match: re.Match[str], required: bool) -> _Atom:
    sign, name, arguments = match.groups()
    rows = [f"{SEAT},{row}" for row in ALTERNATIVE.findall(arguments or "")] or [SEAT]
    written_words = [word.strip() for word in (name, *(arguments.split(",") if arguments else ()))]
    words = tuple(word.replace("_", "-") for word in written_words)
    fact = words if all(map(_NAME.fullmatch, written_words)) else None
    usual = sign.split() in ([], ["not"])
    return _Atom(words[0], written, f"{sign}{name}({';'.join(rows)})", required and usual, "not" in sign, fact)


def _parts(text: str, is_body: bool) -> Iterator[str | _Atom]:
    """The text in pieces. clingo's own parser would take ten times as long, and a test checks that the two agree."""
    depth, in_condition, in_aggregate, in_tuple = 0, False, False, False
    for written, mark in LITERAL.findall(text + ";"):
        if not in_tuple and mark != "{" and (match := _ATOM.fullmatch(written)):
            yield _atom(written, match, is_body and not depth and not in_condition and mark != ":")
        else:
            yield written
        yield mark
        if mark == "{":
            in_aggregate = bool(_AGGREGATE.search(written))
        depth += (mark == "{") - (mark == "}")
        in_tuple = in_aggregate and depth > 0 and (mark in "{;" or (in_tuple and mark == ","))
        in_condition = mark == ":" or (in_condition and mark == ",")


class Template:
    def __init__(self, statement: Statement, constants: Mapping[str, Set[Atom]]) -> None:
        """`constants` holds every atom of some predicates. A condition that they settle is left out."""
        head, _, body = statement.text.partition(":-")
        if not head.strip():
            head = REJECTED.replace("-", "_")
        self._head = list(_parts(head, is_body=False))[:-1]
        self._body: list[str | _Atom] = []
        self.can_fire = True
        parts = _parts(body, is_body=True) if body.strip() else iter(())
        for part in parts:
            holds = _holds(part, constants) if isinstance(part, _Atom) else None
            if holds is None:
                self._body.append(part)
            else:
                self.can_fire = self.can_fire and holds
                next(parts)  # the mark after it
        del self._body[-1:]
        self.defines = frozenset(statement.predicates() or [REJECTED])
        self.predicates = frozenset(each.predicate for each in (*self._head, *self._body) if isinstance(each, _Atom))
        self._binding = {
            each.predicate for each in self._body if isinstance(each, _Atom) and each.required and not each.denied
        }
        self._texts: dict[frozenset[str], tuple[str, str]] = {}

    def text(self, varying: Set[str], gate: int = 0) -> str:
        """The statement, with a seat number first in each atom of these predicates. A gate keeps it to some seats."""
        seated = self.predicates & varying
        if seated not in self._texts:
            self._texts[seated] = _joined(self._head, seated), _joined(self._body, seated)
        head, body = self._texts[seated]
        if seated and (gate or self._binding.isdisjoint(seated)):
            seats = f"{gate_name(gate) if gate else 'engine_seat'}({SEAT})"
            body = f"{seats}; {body}" if body else seats
        return f"{head} :- {body}" if body else head


def gate_name(gate: int) -> str:
    return f"engine_gate_{gate}"


def _holds(atom: _Atom, constants: Mapping[str, Set[Atom]]) -> bool | None:
    if not atom.required or atom.predicate not in constants:
        return None
    if not constants[atom.predicate]:
        return atom.denied
    return (atom.fact in constants[atom.predicate]) != atom.denied if atom.fact else None


def _joined(parts: list[str | _Atom], seated: frozenset[str]) -> str:
    return "".join(
        each if isinstance(each, str) else each.seated if each.predicate in seated else each.plain for each in parts
    )
