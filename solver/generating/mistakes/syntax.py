"""A statement as clingo's own parser reads it, and ways to look through and change that tree."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from clingo import SymbolType, ast
from clingo.ast import AST, ASTType

from rulejudge.errors import bad
from rulejudge.logic.statements import Statement


class Changed(NamedTuple):
    """A node with one mistake made in it."""

    node: AST
    mistake: str


def parsed(statement: Statement) -> AST:
    found: list[AST] = []
    try:
        ast.parse_string(statement.text + ".", found.append, logger=lambda *_: None)
    except RuntimeError:
        raise bad("This statement cannot be parsed.", statement.place) from None
    return found[-1]


def term(text: str) -> AST:
    found: list[AST] = []
    ast.parse_string(f"holder({text}).", found.append)
    argument: AST = found[-1].head.atom.symbol.arguments[0]
    return argument


def children(node: AST) -> Iterator[tuple[str, int | None, AST]]:
    """Each child with its key, and its index if the key holds several."""
    for key in node.child_keys:
        held = getattr(node, key)
        if isinstance(held, AST):
            yield key, None, held
        elif held is not None:
            yield from ((key, index, child) for index, child in enumerate(held))


def nodes(node: AST) -> Iterator[AST]:
    yield node
    for _, _, child in children(node):
        yield from nodes(child)


class Tree:
    """A node whose parts are looked up once, since each look is a call into clingo."""

    def __init__(self, node: AST) -> None:
        self.node = node
        self._parts = [(key, index, Tree(child)) for key, index, child in children(node)]

    def anywhere(self, change: Callable[[AST], Iterable[Changed]]) -> Iterator[Changed]:
        """The node, once for each change that can be made to it or to any part of it."""
        yield from change(self.node)
        for key, index, part in self._parts:
            for new, mistake in part.anywhere(change):
                held = new if index is None else with_item(getattr(self.node, key), index, new)
                yield Changed(self.node.update(**{key: held}), mistake)


def with_item(items: Iterable[AST], index: int, *new: AST) -> list[AST]:
    """The items, with one replaced by any number of others."""
    changed = list(items)
    changed[index : index + 1] = new
    return changed


def number_in(node: AST) -> int | None:
    if node.ast_type == ASTType.SymbolicTerm and node.symbol.type == SymbolType.Number:
        return int(node.symbol.number)
    return None


def word_in(node: AST) -> str | None:
    """The constant that a term is, as Python spells it."""
    if node.ast_type == ASTType.SymbolicTerm and node.symbol.type == SymbolType.Function:
        return str(node.symbol.name).replace("_", "-")
    return None


def variable_in(node: AST) -> str | None:
    return str(node.name) if node.ast_type == ASTType.Variable and node.name != "_" else None


def function_in(literal: AST) -> AST | None:
    """The name and arguments of a literal that is one atom, with or without `not`."""
    if literal.ast_type != ASTType.Literal or literal.atom.ast_type != ASTType.SymbolicAtom:
        return None
    symbol: AST = literal.atom.symbol
    return symbol if symbol.ast_type == ASTType.Function else None


def name_of(function: AST) -> str:
    return str(function.name).replace("_", "-")
