"""Fits the logic to one run of games. What cannot change in them is derived once, and the conditions on it are gone."""

from collections.abc import Sequence
from typing import NamedTuple

from rulejudge.logic.predicates import PREDICATES, Origin
from rulejudge.logic.programs import MEASURED
from rulejudge.logic.session import Session, to_atom
from rulejudge.logic.slicing import Program, Supply, behind, supplies_of
from rulejudge.logic.statements import Statement, literal
from rulejudge.logic.states import EMPTY, Tables
from rulejudge.logic.tagging import Template
from rulejudge.packs.pack import Pack
from rulejudge.terms import Atom

_SUPPLIED = frozenset(each.signature[0] for each in PREDICATES if each.origin is Origin.ENGINE) | {"die", "chosen"}


class Specialised(NamedTuple):
    program: Program
    facts: Tables  # those that hold in every position
    supplies: set[Supply]
    templates: dict[Statement, Template]


def _can_fire(statement: Statement, constants: Tables) -> bool:
    for condition in statement.conditions:
        patterns, is_atom, denies = literal(condition)
        if (is_atom and constants.get(patterns[0][0]) == EMPTY) or (denies and (denies,) in constants.get(denies, ())):
            return False
    return True


def _steady(statements: Sequence[Statement], changing: set[str]) -> list[Statement]:
    """The statements that have nothing to do with these predicates, however remotely."""
    users: dict[str, list[Statement]] = {}
    for statement in statements:
        for name, _ in (*statement.defines, *statement.uses):
            users.setdefault(name, []).append(statement)
    lost = {each for each in statements if not each.defines or "{" in each.text.partition(":-")[0]}
    waiting = [*changing, *(name for each in lost for name in each.predicates())]
    while waiting:
        for statement in users.pop(waiting.pop(), ()):
            lost.add(statement)
            waiting += statement.predicates()
    return [each for each in statements if each not in lost]


def _derived(statements: Sequence[Statement], given: Tables) -> Tables | None:
    """None if grounding alone does not settle them."""
    session = Session()
    read = {name for each in statements for name, _ in (*each.defines, *each.uses)}
    session.add_facts(fact for name in read & given.keys() for fact in given[name])
    session.ground(statements)
    found: dict[str, list[Atom]] = {name: [] for each in statements for name in each.predicates()}
    atoms = session.control.symbolic_atoms
    for name, arity, _ in atoms.signatures:
        if (rows := found.get(name.replace("_", "-"))) is not None:
            for atom in atoms.by_signature(name, arity):
                if not atom.is_fact:
                    return None
                rows.append(to_atom(atom.symbol))
    return {name: frozenset(rows) for name, rows in found.items()}


def specialised(pack: Pack, program: Program, goals: Sequence[str], given: Tables, changing: set[str]) -> Specialised:
    """`given` holds the inputs that cannot change. An input that is neither given nor `changing` has no facts."""
    inputs = {*_SUPPLIED, *(key.fact for key in pack.keys.values()), *given} - changing
    statements = list(program.statements)
    constants: Tables = {}
    # Each pass may show some predicates to be empty, and without the statements that need those, more are steady.
    while True:
        defined = {name for each in statements for name in each.predicates()}
        constants |= {name: given.get(name, EMPTY) for name in inputs - defined - constants.keys()}
        used = {name for each in statements for name, _ in each.uses}
        constants |= dict.fromkeys(used - defined - changing - constants.keys(), EMPTY)
        live = [each for each in statements if each in MEASURED or _can_fire(each, constants)]
        if len(live) == len(statements):
            live = behind(((goal, ()) for goal in (*goals, "edge", "bars")), live)
            steady = _steady(live, {*changing, *goals})
            if not steady or (derived := _derived(steady, {**given, **constants})) is None:
                break
            constants |= derived
            done = set(steady)
            live = [each for each in live if each not in done]
        statements = live
    templates = {each: Template(each, constants) for each in live if each not in MEASURED}
    kept = [each for each in live if each in MEASURED or templates[each].can_fire]
    facts = [fact for table in (*constants.values(), *given.values()) for fact in table]
    return Specialised(Program(kept), {**given, **constants}, supplies_of(facts, facts), templates)
