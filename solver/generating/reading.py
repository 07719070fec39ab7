"""Which keys of a position the rules read, and how directly."""

from collections.abc import Iterable

from rulejudge.generating.sides import SHOWN
from rulejudge.logic.passages import rules_served
from rulejudge.logic.programs import SWITCHES, referee_program
from rulejudge.logic.slicing import Program, Slice, may_match
from rulejudge.logic.statements import Pattern, Statement
from rulejudge.packs.model import PIECES, Key, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.cards import card_values, citations
from rulejudge.positions.changes import CHANGES
from rulejudge.positions.facts import owners
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at
from rulejudge.terms import Atom, functor

_ALWAYS = (*SWITCHES, "told", "unknown", "printed", "fresh", "name-rank", "phrase", "graph")
_NEAR, _FEW_READERS = 3, 12  # statements
_REQUESTS = ("tries", "plays", "playing", "asked", "weighed")


def deciding(statements: Iterable[Statement]) -> list[Statement]:
    """All but those that only say which rule is in the way of a route."""
    return [each for each in statements if {"probe", "bars"}.isdisjoint(each.predicates())]


@cached_on_pack()
def _logic(pack: Pack, given: frozenset[str]) -> Program:
    return Program(deciding(referee_program(pack).statements), (*_ALWAYS, *given))


def _with_edges(program: Program, goals: tuple[str, ...], facts: list[Atom]) -> Slice:
    part = program.slice(goals, facts)
    return program.slice((*goals, "edge"), facts) if "steps" in part.predicates else part


@cached_on_pack()
def answering(pack: Pack) -> Slice:
    """The statements that can bear on the answer to any request, or on what a move changes."""
    program = _logic(pack, frozenset({*_REQUESTS, *(key.fact for key in pack.keys.values())}))
    return _with_edges(program, ("legal", "answer", "forced", *CHANGES), [])


@cached_on_pack()
def _printed_facts(pack: Pack) -> set[str]:
    """The predicates that the cards and the usual scenario give to a position."""
    paths = [*(path for _, values in card_values(pack) for path in values), *Position(pack, {}).printed]
    return {"kind", "size", *(key_at(pack, path).fact for path in paths)}


@cached_on_pack()
def answering_form(pack: Pack, kind: str, name: str, keys: frozenset[Key] | None = None) -> Slice:
    """Those that can bear on one move or question, in a position with any of these keys."""
    given = {*_printed_facts(pack), *(key.fact for key in pack.keys.values() if keys is None or key in keys)}
    facts: list[Atom] = [("weighed" if kind == "odds" else "asked", name)]
    if kind in ("check", "apply"):
        facts = [("tries", name), ("plays", name), *([("playing",)] if kind == "apply" else [])]
    return _with_edges(_logic(pack, frozenset(given)), SHOWN.get(kind, SHOWN["query"]), facts)


@cached_on_pack()
def answering_statements(pack: Pack, kind: str, name: str) -> frozenset[Statement]:
    return frozenset(answering_form(pack, kind, name).statements)


@cached_on_pack()
def naming_statements(pack: Pack, word: str) -> list[Statement]:
    """Those with a condition that names a word."""
    statements = answering(pack).statements
    return [each for each in statements if any(word in dict(words).values() for _, words in each.uses)]


@cached_on_pack()
def _definers(pack: Pack) -> dict[str, list[tuple[Pattern, Statement]]]:
    found: dict[str, list[tuple[Pattern, Statement]]] = {}
    for statement in answering(pack).statements:
        for pattern in statement.defines:
            found.setdefault(pattern[0], []).append((pattern, statement))
    # A distance rests on the edges that are measured.
    found["steps"] = [(("steps", ()), each) for name in ("edge", "halts") for _, each in found.get(name, ())]
    return found


def distances(pack: Pack, start: Iterable[Statement], furthest: int = 8) -> dict[Pattern, int]:
    """What these statements read, each with the number of other statements that lie between."""
    found: dict[Pattern, int] = {}
    layer = list(start)
    for depth in range(furthest):
        new = [pattern for pattern in dict.fromkeys(each for one in layer for each in one.uses) if pattern not in found]
        found |= dict.fromkeys(new, depth)
        layer = [each for wanted in new for head, each in _definers(pack).get(wanted[0], ()) if may_match(head, wanted)]
    return found


@cached_on_pack()
def _entries_citing(pack: Pack) -> dict[str, list[tuple[KeyPath, set[str]]]]:
    """For each rule: the entries on cards that cite it, each with the predicates of its values."""
    found: dict[str, list[tuple[KeyPath, set[str]]]] = {}
    for _, values in card_values(pack):
        for path, name in citations(pack, values).items():
            facts = {key_at(pack, other).fact for other in values if other[: len(path) - 1] == path[:-1]}
            if name in pack.rule_named:
                found.setdefault(pack.rule_named[name].id, []).append((path, facts))
    return found


def cards_citing(pack: Pack, rule: str) -> list[str]:
    paths = (path for path, _ in _entries_citing(pack).get(rule, ()) if path[0] != PIECES)
    return [str(name) for path in paths for name in owners(key_at(pack, path), path)[:1]]


@cached_on_pack()
def statements_of(pack: Pack, name: str) -> list[Statement]:
    """Those that name a dispute, or serve a rule. A rule that only a card cites has those that read the card."""
    statements = answering(pack).statements
    if name not in pack.rules:
        return [each for each in statements if ("reading", name) in _leads(each)]
    own = [each for each in statements if name in rules_served(pack, each)]
    facts = {fact for _, facts in _entries_citing(pack).get(name, ()) for fact in facts}
    return own or [each for each in statements if any(predicate in facts for predicate, _ in each.uses)]


@cached_on_pack()
def rules_near(pack: Pack, statement: Statement) -> list[str]:
    """The rules of the statements that read this one, and then those of the others in its file, nearest first."""
    statements, heads = answering(pack).statements, set(statement.predicates())
    readers = [each for each in statements if any(name in heads for name, _ in each.uses)]
    beside = [each for each in statements if each.place.file == statement.place.file]
    beside.sort(key=lambda each: abs((each.place.line or 0) - (statement.place.line or 0)))
    near = (*(readers if len(readers) <= _FEW_READERS else ()), *beside)
    return list(dict.fromkeys(rule for each in near for rule in rules_served(pack, each)))


def _leads(statement: Statement) -> Iterable[tuple[str, str | None]]:
    return ((predicate, dict(words).get(0)) for predicate, words in statement.uses)


@cached_on_pack()
def _read_by(pack: Pack, rules: tuple[str, ...]) -> dict[Pattern, int]:
    own = (each for rule in rules for each in statements_of(pack, rule))
    return distances(pack, own, _NEAR)


def _reads(pattern: Pattern, fact: Atom) -> bool:
    words = tuple((place, functor(each)) for place, each in enumerate(fact[1:]))
    return pattern[0] == fact[0] and may_match(pattern, (fact[0], words))


@cached_on_pack()
def readers_of(pack: Pack, facts: tuple[Atom, ...]) -> list[Statement]:
    names = {fact[0] for fact in facts}
    patterns = ((each, use) for each in answering(pack).statements for use in each.uses if use[0] in names)
    return list({each: None for each, use in patterns if any(_reads(use, fact) for fact in facts)})


def nearness(pack: Pack, rules: tuple[str, ...], fact: Atom) -> tuple[int, int] | None:
    """How far the rules' statements are from a fact, and how many statements of any rule read it. Less is nearer."""
    near = [distance for pattern, distance in _read_by(pack, rules).items() if _reads(pattern, fact)]
    return (min(near), len(readers_of(pack, (fact,)))) if near else None
