"""Finds predicates that are used but never defined, or defined but never used. clingo would let both pass."""

from collections.abc import Iterator

from clingo import ast

from rulejudge.errors import BadInput, Fault, Place
from rulejudge.logic.programs import COMMON, file_statements, own_statements
from rulejudge.logic.session import ARITIES, Session
from rulejudge.logic.statements import Statement
from rulejudge.packs.model import ANY
from rulejudge.packs.pack import Pack

Signature = tuple[str, int]
# What the engine supplies, besides the position's own facts.
INPUTS = {
    (name, arity)
    for arity, names in enumerate(
        (
            "playing searching exhaustive lucky hostile",
            "asked weighed in-force unknown printed graph listing listing-for horizon pass round plan draw-table "
            "recorded",
            "plays misfit reading fresh fixed",
            "tries verb told phrase",
            "steps",
            "detour obstacle",
        )
    )
    for name in names.split()
}


class _Atoms(ast.Transformer):
    def __init__(self) -> None:
        self.found: list[Signature] = []

    def visit_SymbolicAtom(self, node: ast.AST) -> ast.AST:
        term = node.symbol
        self.found += [(each.name.replace("_", "-"), len(each.arguments)) for each in term.unpool()]
        return node


def _signatures(statement: Statement) -> tuple[set[Signature], set[Signature]]:
    """What a statement defines, and what it uses."""
    parsed: list[ast.AST] = []
    ast.parse_string(statement.text + ".", parsed.append, logger=lambda *_: None)
    head, body = _Atoms(), _Atoms()
    head(parsed[-1].head)
    body.visit_sequence(parsed[-1].body)
    names = {name for name, _ in statement.defines}
    defined = {signature for signature in head.found if signature[0] in names}
    return defined, {*body.found, *head.found} - (defined - {*body.found})


def _position_facts(pack: Pack) -> Iterator[Signature]:
    for key in pack.keys.values():
        values = 0 if key.type == "flag" else 2 if key.many in ("list", "bag") else 1
        yield key.fact, key.path.count(ANY) + values


def loose_ends(pack: Pack) -> list[Fault]:
    own = own_statements(pack)
    common = [statement for path in sorted(COMMON.glob("*.lp")) for statement in file_statements(path)]
    defined, used = {*INPUTS, *_position_facts(pack)}, {(name, n) for name, arities in ARITIES.items() for n in arities}
    found = {}
    for statement in (*common, *own):
        try:
            found[statement] = _signatures(statement)
        except RuntimeError:
            return [Fault("This statement cannot be parsed.", statement.place.file, statement.place.line)]
        defined |= found[statement][0]
        used |= found[statement][1]
    used |= {("candidate", 2), ("listing", 1), ("listing-for", 1)}
    try:
        Session().ground(own)  # with no facts, this finds only unsafe variables and the like
    except BadInput as error:
        return list(error.faults)
    faults: dict[str, Place] = {}
    for statement in own:
        defines, uses = found[statement]
        for signatures, complaint in ((uses - defined, "is never defined"), (defines - used, "is never used")):
            for name, arity in sorted(signatures):
                faults.setdefault(f"{name.replace('-', '_')}/{arity} {complaint}.", statement.place)
    return [Fault(message, place.file, place.line) for message, place in faults.items()]
