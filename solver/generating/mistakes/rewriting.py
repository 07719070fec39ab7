"""The mistakes that can be made in one statement, each as a change to its syntax tree."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from clingo.ast import AST, AggregateFunction, ASTType, BinaryOperator, ComparisonOperator, Sign

from rulejudge.generating.mistakes.sorts import NUMBER, PIECE, Slot, Sorts
from rulejudge.generating.mistakes.syntax import (
    Changed,
    Tree,
    function_in,
    name_of,
    nodes,
    number_in,
    term,
    variable_in,
    with_item,
    word_in,
)

_LESS, _AT_MOST = ComparisonOperator.LessThan, ComparisonOperator.LessEqual
_MORE, _AT_LEAST = ComparisonOperator.GreaterThan, ComparisonOperator.GreaterEqual
_EQUAL, _UNEQUAL = ComparisonOperator.Equal, ComparisonOperator.NotEqual
_REVERSED = {_LESS: _MORE, _MORE: _LESS, _AT_MOST: _AT_LEAST, _AT_LEAST: _AT_MOST}
# For each operator: the one that it is taken for, and the step that moves its boundary the other way.
_SHIFTED = {_LESS: (_AT_MOST, -1), _AT_MOST: (_LESS, 1), _MORE: (_AT_LEAST, 1), _AT_LEAST: (_MORE, -1)}
_TOTALS = (AggregateFunction.Count, AggregateFunction.Sum, AggregateFunction.SumPlus)
_OPPOSITE = {AggregateFunction.Min: AggregateFunction.Max, AggregateFunction.Max: AggregateFunction.Min}
_SUM_CAPS, _COUNT_CAPS = (1, 2, 3, 6), (1, 5)  # a cap of 1 makes a flag of it
_OWN = "EngineCount"
# These say what is asked, or which rules apply. Changing them makes nonsense, and not a mistake.
_FRAME = frozenset({"asked", "weighed", "in-force", "reading", "unknown", "played"})
_REQUESTS = frozenset({"tries", "plays", "verb"})


class Sort(StrEnum):
    LEFT_OUT = "left out"
    CONDITION = "condition dropped"
    COMPARISON = "comparison shifted"
    CONSTANT = "constant off by one"
    PRIORITY = "priorities swapped"
    COUNT = "count or flag"
    CAPPED = "sum capped"
    WIDER = "neighbouring kind"
    NARROWER = "fewer kinds"


class Rewritten(NamedTuple):
    sort: Sort
    mistake: str
    text: str  # empty if the statement is left out


@dataclass(frozen=True)
class Vocabulary:
    """What the rewriting needs to know of a game."""

    neighbours: Mapping[str, Sequence[str]]  # for each word, those beside it in a list of its like
    groups: Mapping[str, Sequence[str]]  # the kinds in each group of pieces
    counted: Set[Slot]
    owners: Mapping[str, int]  # how many of a key's arguments say whose it is
    possible: Set[str]  # the predicates that can ever hold in a ruling


def _logic(word: str) -> str:
    return word.replace("-", "_")


def _quoted(node: object) -> str:
    text = re.sub(r"([,;])(?=\S)", r"\1 ", str(node))
    return f"`{text}`"


@dataclass(frozen=True)
class Rewriter:
    rule: AST
    sorts: Sorts
    words: Vocabulary

    @cached_property
    def _body(self) -> list[str]:
        return [str(literal) for literal in self.rule.body]

    def _text(self, body: Sequence[str], head: object = None) -> str:
        head = head or self.rule.head
        return f"{head} :- {'; '.join(body)}" if body else str(head)

    def with_condition(self, index: int, *new: object) -> str:
        return self._text([*self._body[:index], *map(str, new), *self._body[index + 1 :]])

    def _is(self, sort: str, node: AST) -> bool:
        if name := variable_in(node):
            return sort in self.sorts.get(name, ())
        is_computed = node.ast_type in (ASTType.BinaryOperation, ASTType.UnaryOperation)
        return sort == NUMBER and (is_computed or number_in(node) is not None)

    def _can_be_dropped(self, literal: AST) -> bool:
        function = function_in(literal)
        if not function:
            return not any(str(literal).startswith(f"{name}(") for name in (*_FRAME, *_REQUESTS))
        return name_of(function) in self.words.possible and name_of(function) not in _FRAME | _REQUESTS

    def _inner_conditions(self, node: AST) -> Iterator[Changed]:
        if node.ast_type in (ASTType.BodyAggregateElement, ASTType.ConditionalLiteral):
            for index, literal in enumerate(node.condition):
                if self._can_be_dropped(literal):
                    fewer = node.update(condition=with_item(node.condition, index))
                    yield Changed(fewer, f"ignoring the condition {_quoted(literal)}")
        elif node.ast_type == ASTType.BodyAggregate and len(node.elements) > 1:
            for index, element in enumerate(node.elements):
                fewer = node.update(elements=with_item(node.elements, index))
                yield Changed(fewer, f"leaving {_quoted(element)} out of {_quoted(node)}")

    def _anyones(self, node: AST) -> Iterator[Changed]:
        """The condition that a fact is this piece's or this building's is dropped, and any other's will do."""
        if function := function_in(node):
            for place, argument in enumerate(function.arguments):
                is_owner = place < self.words.owners.get(name_of(function), 0) or self._is(PIECE, argument)
                if is_owner and variable_in(argument) and name_of(function) not in _FRAME | _REQUESTS:
                    loose = function.update(arguments=with_item(function.arguments, place, term("_")))
                    mistake = f"testing {_quoted(function)} for any {argument}, and not for this one"
                    yield Changed(node.update(atom=node.atom.update(symbol=loose)), mistake)

    def _comparisons(self, node: AST) -> Iterator[Changed]:
        if node.ast_type == ASTType.Comparison:
            for index, guard in enumerate(node.guards):
                if self._is(NUMBER, guard.term) or (index == 0 and self._is(NUMBER, node.term)):
                    for other in _shifted(guard):
                        new = node.update(guards=with_item(node.guards, index, other))
                        yield Changed(new, f"testing {_quoted(new)} for {_quoted(node)}")
        elif node.ast_type == ASTType.BodyAggregate and node.left_guard and node.left_guard.comparison != _EQUAL:
            for other in _shifted(node.left_guard):
                # This guard stands on the left, so a step in its term moves the boundary as it would on the right.
                if other.comparison != node.left_guard.comparison or not variable_in(node.left_guard.term):
                    new = node.update(left_guard=other)
                    yield Changed(new, f"testing {_quoted(new)} for {_quoted(node)}")

    def _priorities(self, node: AST) -> Iterator[Changed]:
        if node.ast_type == ASTType.BodyAggregate and node.function in _OPPOSITE:
            new = node.update(function=_OPPOSITE[node.function])
            yield Changed(new, f"taking {_quoted(new)} for {_quoted(node)}")
        if node.ast_type != ASTType.Comparison or len(node.guards) > 1 or node.guards[0].comparison not in _REVERSED:
            return
        left, guard = node.term, node.guards[0]
        if variable_in(left) and variable_in(guard.term):
            new = node.update(guards=[guard.update(comparison=_REVERSED[guard.comparison])])
            yield Changed(new, f"testing {_quoted(new)} for {_quoted(node)}")
        if all(side.ast_type == ASTType.Function and not side.name for side in (left, guard.term)):
            first, second = (side.update(arguments=list(side.arguments)[::-1]) for side in (left, guard.term))
            new = node.update(term=first, guards=[guard.update(term=second)])
            yield Changed(new, f"ranking by {_quoted(first)} and not by {_quoted(left)}")

    def _counts_as_flags(self, node: AST) -> Iterator[Changed]:
        """One is taken to be enough, where a count should reach some other number."""
        if node.ast_type != ASTType.Comparison or len(node.guards) > 1:
            return
        guard = node.guards[0]
        if guard.comparison in (_AT_LEAST, _LESS) and variable_in(guard.term) and self._is(NUMBER, guard.term):
            new = node.update(guards=[guard.update(term=term("1"))])
            yield Changed(new, f"taking one to be enough in {_quoted(node)}")

    def _wider(self, node: AST) -> Iterator[Changed]:
        if (function := function_in(node)) and name_of(function) not in _FRAME:
            for place, argument in enumerate(function.arguments):
                word = word_in(argument)
                for other in self.words.neighbours.get(word or "", ()):
                    # Under `not` a pool would mean either, so the neighbour stands alone and the caller adds it.
                    both = term(_logic(other) if node.sign else f"({argument}; {_logic(other)})")
                    new = function.update(arguments=with_item(function.arguments, place, both))
                    mistake = f"treating {other} like {word} in {_quoted(node)}"
                    yield Changed(node.update(atom=node.atom.update(symbol=new)), mistake)

    def _narrower(self, node: AST) -> Iterator[Changed]:
        if node.ast_type == ASTType.Pool:
            for index, member in enumerate(node.arguments):
                rest = with_item(node.arguments, index)
                fewer = node.update(arguments=rest) if len(rest) > 1 else rest[0]
                yield Changed(fewer, f"leaving out the case {_quoted(member)}")

    def _in_kinds(self, index: int, literal: AST) -> Iterator[Rewritten]:
        """A condition on a piece's kind or group, or on an exception, that covers one kind more or less."""
        function = function_in(literal)
        if function and literal.sign == Sign.NoSign and len(function.arguments) == 1:
            name, piece = name_of(function), variable_in(function.arguments[0])
            kinds = self.words.groups.get(name, ()) if piece else ()
            for kind in kinds if len(kinds) > 1 else ():
                text = self.with_condition(index, literal, f"not kind({piece}, {_logic(kind)})")
                yield Rewritten(Sort.NARROWER, f"not counting a {kind} in {_quoted(literal)}", text)
            for other in self.words.neighbours.get(name, ()) if len(kinds) == 1 else ():
                text = self.with_condition(index, f"kind({piece}, ({_logic(name)}; {_logic(other)}))")
                yield Rewritten(Sort.WIDER, f"counting a {other} too in {_quoted(literal)}", text)
        elif literal.ast_type == ASTType.Literal and literal.atom.ast_type == ASTType.Comparison:
            guard = literal.atom.guards[0]
            for other in self.words.neighbours.get(word_in(guard.term) or "", ()):
                if guard.comparison == _UNEQUAL:
                    text = self.with_condition(index, literal, f"{literal.atom.term} != {_logic(other)}")
                    yield Rewritten(Sort.NARROWER, f"exempting {other} as well in {_quoted(literal)}", text)

    def _counts(self, literal: AST) -> Iterator[tuple[str, bool]]:
        """The variables that a condition binds to a count, and whether that is a sum."""
        if literal.ast_type != ASTType.Literal or literal.sign != Sign.NoSign:
            return
        if function := function_in(literal):
            for place, argument in enumerate(function.arguments):
                if (name_of(function), place) in self.words.counted and (name := variable_in(argument)):
                    yield name, False
        elif literal.atom.ast_type == ASTType.BodyAggregate and literal.atom.function in _TOTALS:
            guard = literal.atom.left_guard
            if guard and guard.comparison == _EQUAL and (name := variable_in(guard.term)):
                yield name, True

    def _capped(self, index: int, literal: AST) -> Iterator[Rewritten]:
        for name, is_sum in self._counts(literal):
            whole = re.sub(rf"\b{name}\b", _OWN, str(literal))
            for cap in _SUM_CAPS if is_sum else _COUNT_CAPS:
                text = self.with_condition(index, whole, f"{name} = #min {{ {cap}; {_OWN} }}")
                if cap == 1:
                    yield Rewritten(Sort.COUNT, f"taking the count in {_quoted(literal)} as a flag", text)
                else:
                    yield Rewritten(Sort.CAPPED, f"capping {_quoted(literal)} at {cap}", text)

    def _weights_as_flags(self, node: AST) -> Iterator[Changed]:
        is_weighted = node.ast_type == ASTType.BodyAggregateElement and len(node.terms) > 1
        if is_weighted and variable_in(node.terms[0]) and self._is(NUMBER, node.terms[0]):
            once = node.update(terms=with_item(node.terms, 0, term("1")))
            yield Changed(once, f"adding 1 in place of {node.terms[0]} in {_quoted(node)}")

    def _flags_as_counts(self) -> Iterator[Rewritten]:
        """The head gives 1 however often its conditions hold, and the mistake gives 1 for each time."""
        head = function_in(self.rule.head)
        if not head or not head.arguments or number_in(head.arguments[-1]) != 1:
            return
        named = {name for node in nodes(head) if (name := variable_in(node))}
        counts = [name for literal in self.rule.body for name, _ in self._counts(literal) if name not in named]
        stacked = head.update(arguments=[*head.arguments[:-1], term(_OWN)])
        mistake = f"giving {_quoted(head)} once for each, and not once in all"
        if counts:
            yield Rewritten(Sort.COUNT, mistake, self._text([*self._body, f"{_OWN} = {counts[0]}"], stacked))
            return
        others = sorted(set(re.findall(r"\b[A-Z]\w*", " ".join(self._body))) - named)
        if others and all(function_in(literal) for literal in self.rule.body):
            each = re.sub(rf"\b({'|'.join(others)})\b", r"Engine\1", f"{', '.join(others)} : {', '.join(self._body)}")
            yield Rewritten(Sort.COUNT, mistake, self._text([*self._body, f"{_OWN} = #count {{ {each} }}"], stacked))

    def _additions_capped(self) -> Iterator[Rewritten]:
        whole = self._text(self._body)
        additions = (node for node in nodes(self.rule) if node.ast_type == ASTType.BinaryOperation)
        for node in additions:
            if node.operator_type == BinaryOperator.Plus and variable_in(node.left) and variable_in(node.right):
                for cap in _SUM_CAPS[2:] if self._body else ():
                    text = f"{whole.replace(str(node), _OWN)}; {_OWN} = #min {{ {cap}; {node} }}"
                    yield Rewritten(Sort.CAPPED, f"capping {_quoted(node)} at {cap}", text)

    def _in_head(self) -> Iterator[Rewritten]:
        head = self.rule.head
        if str(head).startswith("forbids("):  # the rest of it only picks the wording
            return
        for new, mistake in Tree(head).anywhere(_constants):
            yield Rewritten(Sort.CONSTANT, f"{mistake} in {_quoted(head)}", self._text(self._body, new))
        for new, mistake in Tree(head).anywhere(self._narrower):
            yield Rewritten(Sort.NARROWER, mistake, self._text(self._body, new))
        yield from self._flags_as_counts()
        yield from self._additions_capped()

    def mistakes(self) -> Iterator[Rewritten]:
        """Some of these leave a variable unbound, and are for the caller to throw out."""
        yield Rewritten(Sort.LEFT_OUT, f"leaving out the clause for {_quoted(self.rule.head)}", "")
        yield from self._in_head()
        changes = (
            (Sort.CONDITION, self._inner_conditions),
            (Sort.CONDITION, self._anyones),
            (Sort.COMPARISON, self._comparisons),
            (Sort.PRIORITY, self._priorities),
            (Sort.COUNT, self._counts_as_flags),
            (Sort.COUNT, self._weights_as_flags),
            (Sort.WIDER, self._wider),
            (Sort.NARROWER, self._narrower),
        )
        for index, literal in enumerate(self.rule.body):
            if self._can_be_dropped(literal):
                yield Rewritten(
                    Sort.CONDITION, f"ignoring the condition {_quoted(literal)}", self.with_condition(index)
                )
            elif (function := function_in(literal)) and name_of(function) not in _REQUESTS:
                continue
            tree = Tree(literal)
            for sort, change in changes:
                for new, mistake in tree.anywhere(change):
                    is_added = sort == Sort.WIDER and function_in(literal) and literal.sign == Sign.Negation
                    yield Rewritten(sort, mistake, self.with_condition(index, *([literal] if is_added else []), new))
            for new, mistake in tree.anywhere(_constants):
                yield Rewritten(Sort.CONSTANT, f"{mistake} in {_quoted(literal)}", self.with_condition(index, new))
            yield from self._in_kinds(index, literal)
            yield from self._capped(index, literal)


def _shifted(guard: AST) -> Iterator[AST]:
    if guard.comparison in _SHIFTED:
        other, step = _SHIFTED[guard.comparison]
        yield guard.update(comparison=other)
        if number_in(guard.term) is None:  # a number is moved as any constant is
            yield guard.update(term=term(f"{guard.term} {'+' if step > 0 else '-'} 1"))
    else:
        operators = (_AT_MOST, _AT_LEAST) if guard.comparison == _EQUAL else (_LESS, _MORE)
        yield from (guard.update(comparison=other) for other in operators)


def _constants(node: AST) -> Iterator[Changed]:
    number = number_in(node)
    if number is not None:
        for other in (number - 1, number + 1):
            yield Changed(term(str(other)), f"using {other} for {number}")
