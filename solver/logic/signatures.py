"""The names and arities in a statement, by clingo's own parser. It is exact, but too slow for a whole game."""

from clingo import ast

from rulejudge.errors import bad
from rulejudge.logic.statements import Statement

Signature = tuple[str, int]


class _Atoms(ast.Transformer):
    def __init__(self) -> None:
        self.texts: list[list[str]] = []

    @property
    def found(self) -> set[Signature]:
        return {(name.replace("_", "-"), len(arguments)) for name, *arguments in self.texts}

    def visit_SymbolicAtom(self, node: ast.AST) -> ast.AST:
        self.texts += [[each.name, *map(str, each.arguments)] for each in node.symbol.unpool()]
        return node


def _read(statement: Statement) -> tuple[_Atoms, _Atoms]:
    parsed: list[ast.AST] = []
    try:
        ast.parse_string(statement.text + ".", parsed.append, logger=lambda *_: None)
    except RuntimeError:
        raise bad("This statement cannot be parsed.", statement.place) from None
    head, body = _Atoms(), _Atoms()
    head(parsed[-1].head)
    body.visit_sequence(parsed[-1].body)
    return head, body


def signatures(statement: Statement) -> tuple[set[Signature], set[Signature]]:
    """What a statement defines, and what it uses."""
    head, body = _read(statement)
    # The head of a choice also holds its conditions, which it only uses.
    names = {name for name, _ in statement.defines}
    defined = {signature for signature in head.found if signature[0] in names}
    return defined, body.found | (head.found - defined)


def atom_texts(statement: Statement) -> tuple[list[list[str]], list[list[str]]]:
    """The atoms of the head and of the body, each as its name and then its arguments."""
    head, body = _read(statement)
    return head.texts, body.texts
