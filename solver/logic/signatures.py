"""The names and arities in a statement, by clingo's own parser. It is exact, but too slow for a whole game."""

from clingo import ast

from rulejudge.errors import bad
from rulejudge.logic.statements import Statement

Signature = tuple[str, int]


class _Atoms(ast.Transformer):
    def __init__(self) -> None:
        self.found: set[Signature] = set()

    def visit_SymbolicAtom(self, node: ast.AST) -> ast.AST:
        self.found |= {(each.name.replace("_", "-"), len(each.arguments)) for each in node.symbol.unpool()}
        return node


def signatures(statement: Statement) -> tuple[set[Signature], set[Signature]]:
    """What a statement defines, and what it uses."""
    parsed: list[ast.AST] = []
    try:
        ast.parse_string(statement.text + ".", parsed.append, logger=lambda *_: None)
    except RuntimeError:
        raise bad("This statement cannot be parsed.", statement.place) from None
    head, body = _Atoms(), _Atoms()
    head(parsed[-1].head)
    body.visit_sequence(parsed[-1].body)
    # The head of a choice also holds its conditions, which it only uses.
    names = {name for name, _ in statement.defines}
    defined = {signature for signature in head.found if signature[0] in names}
    return defined, body.found | (head.found - defined)
