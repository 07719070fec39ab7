"""Works out which of a statement's variables are numbers and which are pieces, since the logic declares no types."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from clingo.ast import AST, ASTType

from rulejudge.generating.mistakes.syntax import name_of, nodes, number_in, variable_in
from rulejudge.logic.statements import Statement
from rulejudge.packs.model import ANY, PIECES
from rulejudge.packs.pack import Pack

NUMBER, PIECE = "number", "piece"
Slot = tuple[str, int]  # an argument of a predicate or of a function
Sorts = dict[str, set[str]]  # by variable

_ARITHMETIC = (ASTType.BinaryOperation, ASTType.UnaryOperation, ASTType.Interval)
_ENGINE_SLOTS = {
    **dict.fromkeys([("sq", 0), ("sq", 1), ("steps", 3), ("length", 1), ("nth", 1), ("told-count", 1)], NUMBER),
    ("die", 2): NUMBER,
    **dict.fromkeys([("tries", 1), ("plays", 1), ("verb", 1)], PIECE),
}


class _Outline(NamedTuple):
    computed: set[str]  # the variables that take part in arithmetic
    read: list[tuple[Slot, str]]
    written: list[tuple[Slot, str | None]]  # None for a number


def counted_slots(pack: Pack) -> set[Slot]:
    """Where the facts of a position hold a number, or how many there are of something."""
    slots = set()
    for key in pack.keys.values():
        owners = key.path.count(ANY)
        if key.many == "bag":
            slots.add((key.fact, owners + 1))
        elif not key.many and key.type in pack.numbers:
            slots.add((key.fact, owners))
    return slots


def _declared(pack: Pack) -> Iterator[tuple[Slot, str]]:
    yield from _ENGINE_SLOTS.items()
    yield from ((slot, NUMBER) for slot in counted_slots(pack))
    yield from (
        ((key.fact, 0), PIECE) for key in pack.keys.values() if key.path[0] == PIECES or key.type in pack.groups
    )
    for form in (*pack.moves.values(), *pack.questions.values(), *pack.odds.values()):
        for place, parameter in enumerate(form.arguments):
            if not parameter.many and parameter.type in pack.numbers:
                yield (form.name, place), NUMBER
            if not parameter.many and parameter.type in pack.groups:
                yield (form.name, place), PIECE


def _arguments(parts: Iterable[AST]) -> Iterator[tuple[Slot, AST]]:
    for node in parts:
        if node.ast_type == ASTType.Function and node.name:
            yield from (((name_of(node), place), each) for place, each in enumerate(node.arguments))


def _outline(rule: AST) -> _Outline:
    head, body = list(nodes(rule.head)), [node for literal in rule.body for node in nodes(literal)]
    computed: set[str | None] = set()
    for node in (*head, *body):
        kind = node.ast_type
        if kind in _ARITHMETIC:
            computed.update(map(variable_in, nodes(node)))
        elif kind == ASTType.BodyAggregate:
            computed.update(variable_in(guard.term) for guard in (node.left_guard, node.right_guard) if guard)
    written: list[tuple[Slot, str | None]] = []
    for slot, argument in _arguments(head):
        if argument.ast_type in _ARITHMETIC or number_in(argument) is not None:
            written.append((slot, None))
        elif name := variable_in(argument):
            written.append((slot, name))
    read = [(slot, name) for slot, argument in _arguments(body) if (name := variable_in(argument))]
    return _Outline({name for name in computed if name}, read, written)


def sorts_of(pack: Pack, rules: Mapping[Statement, AST]) -> dict[Statement, Sorts]:
    """What is declared of the inputs is passed from each body to its head, until nothing changes."""
    slots: dict[Slot, set[str]] = {}
    for slot, sort in _declared(pack):
        slots.setdefault(slot, set()).add(sort)
    outlines = {statement: _outline(rule) for statement, rule in rules.items()}
    found: dict[Statement, Sorts] = {}
    known = -1
    while known != (known := sum(map(len, slots.values()))):
        for statement, outline in outlines.items():
            sorts = found[statement] = {name: {NUMBER} for name in outline.computed}
            for slot, name in outline.read:
                sorts.setdefault(name, set()).update(slots.get(slot, ()))
            for slot, source in outline.written:
                slots.setdefault(slot, set()).update(sorts.get(source, ()) if source else [NUMBER])
    return found
