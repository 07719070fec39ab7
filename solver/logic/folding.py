"""Works out once what the logic derives from facts that play seldom changes, such as the board and the objectives.

A search grounds the same statements hundreds of times, and clingo's cost is mostly for each statement. The results are
kept by the facts that they came from, so a wrong guess at what is steady costs time and nothing else.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from rulejudge.logic.predicates import ARITIES
from rulejudge.logic.programs import SWITCHES
from rulejudge.logic.session import Session, to_atom
from rulejudge.logic.slicing import Program
from rulejudge.logic.statements import Statement
from rulejudge.packs.model import PIECES
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.cards import sheet_facts
from rulejudge.positions.changes import CHANGES
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at
from rulejudge.terms import Atom, ordered

# A predicate with more atoms than this is sooner derived afresh than handed over.
_FEW_ATOMS = 24
_SUPPLIED = frozenset({"in-force", "printed"})


class Folded(NamedTuple):
    program: Program  # without the statements that the facts stand for
    facts: Sequence[Atom]


def _defined(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name, _ in statement.defines}


@cached_on_pack()
def steady_keys(pack: Pack, program: Program) -> frozenset[str]:
    """The facts of the keys that belong to no piece, and that no statement names as changing."""
    heads = (pattern for statement in program.statements for pattern in statement.defines)
    changing = {dict(constants).get(0) for name, constants in heads if name in CHANGES}
    return frozenset(key.fact for key in pack.keys.values() if key.path[0] != PIECES and key.fact not in changing)


@cached_on_pack(8)
def _steady_part(pack: Pack, program: Program, inputs: frozenset[str]) -> tuple[list[Statement], frozenset[str]]:
    """The statements that depend on these inputs alone, and what they define."""
    given = {*ARITIES, *(key.fact for key in pack.keys.values())} - inputs - _SUPPLIED
    choosing = (statement for statement in program.statements if "{" in statement.text.partition(":-")[0])
    steady = {*_defined(program.statements), *inputs, *_SUPPLIED} - given - _defined(choosing)
    kept = [statement for statement in program.statements if statement.defines]
    while True:
        lost = {each for each in kept if any(name not in steady for name, _ in (*each.defines, *each.uses))}
        if not lost:
            return kept, frozenset(_defined(kept))
        steady -= _defined(lost)
        kept = [statement for statement in kept if statement not in lost]


@cached_on_pack(4)
def _folded(pack: Pack, program: Program, inputs: frozenset[str], facts: frozenset[Atom]) -> Folded:
    statements, derived = _steady_part(pack, program, inputs)
    session = Session()
    session.add_facts([*ordered(facts), *sheet_facts(pack)])
    session.ground(statements)
    atoms, small = [], set(derived - inputs)
    symbolic = session.control.symbolic_atoms
    for name, arity, _ in symbolic.signatures:
        found = list(islice(symbolic.by_signature(name, arity), _FEW_ATOMS + 1))
        if len(found) > _FEW_ATOMS or not all(atom.is_fact for atom in found):
            small.discard(name.replace("_", "-"))
        elif name.replace("_", "-") in small:
            atoms += [to_atom(atom.symbol) for atom in found]
    rest = [each for each in program.statements if not each.defines or not _defined([each]) <= small]
    return Folded(Program(rest, SWITCHES), [atom for atom in atoms if atom[0] in small])


def folded(position: Position, program: Program, request: Iterable[Atom], switches: Iterable[Atom]) -> Folded:
    pack = position.pack
    inputs = steady_keys(pack, program) - {key_at(pack, path).fact for path in position.omitted}
    asked = {fact[0] for fact in request}
    if asked & inputs or asked & _steady_part(pack, program, inputs)[1]:
        return Folded(program, ())
    facts = frozenset((*switches, *(fact for fact in position.facts if fact[0] in inputs)))
    return _folded(pack, program, inputs, facts)
