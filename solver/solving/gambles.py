"""A graph of choices and dice, with exact bounds on the chance of a win from each node. It knows of no game."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from fractions import Fraction
from itertools import count, islice
from math import ceil, floor
from typing import Any

ZERO, ONE = Fraction(0), Fraction(1)
# Round a loop, bounds close without ever meeting. They are then rounded outwards, until `settle` solves the loop.
_GRID, _SMALLEST_GAIN = 10**12, 1e-5
_SLIGHT = 0.003  # a share of the effort


class Kind(Enum):
    OPEN = auto()  # not yet looked at
    OURS = auto()
    THEIRS = auto()
    DICE = auto()
    UNSURE = auto()  # luck decides, at odds that are not known
    FIXED = auto()


class Node:
    __slots__ = ("best", "children", "high", "incomplete", "kind", "label", "low", "parents", "weights")

    def __init__(self, label: Any = None) -> None:
        self.label, self.kind, self.low, self.high = label, Kind.OPEN, ZERO, ONE
        self.children: Sequence[Node] = ()
        self.weights: Sequence[Fraction] = ()
        self.parents: list[Node] = []
        self.incomplete = False  # whoever chooses here may have a move that is not among the children
        # The child that first gave us `low`. Following these cannot go round in a circle.
        self.best: Node | None = None

    @property
    def is_exact(self) -> bool:
        return self.low == self.high

    def fix(self, low: Fraction, high: Fraction) -> "Node":
        self.kind, self.low, self.high = Kind.FIXED, low, high
        return self

    def branch(self, kind: Kind, children: Sequence["Node"], weights: Sequence[Fraction] = ()) -> "Node":
        self.kind, self.children, self.weights = kind, children, weights
        for child in children:
            child.parents.append(self)
        self.update()
        return self

    def _bound(self, values: Sequence[Fraction], is_low: bool) -> Fraction:
        if self.kind is Kind.DICE:
            return sum((weight * value for weight, value in zip(self.weights, values, strict=True) if value), ZERO)
        if self.is_capped(is_low):
            return ZERO if is_low else ONE
        return max(values) if self.maximises(is_low) else min(values)

    def is_capped(self, is_low: bool) -> bool:
        """Whether a move that is not listed leaves nothing to say of this bound."""
        return self.incomplete and is_low == (self.kind is Kind.THEIRS)

    def maximises(self, is_low: bool) -> bool:
        return self.kind is Kind.OURS or (self.kind is Kind.UNSURE and not is_low)

    def update(self) -> bool:
        """Take the bounds that its children give. Returns whether they have changed."""
        low = self._bound([child.low for child in self.children], is_low=True)
        high = self._bound([child.high for child in self.children], is_low=False)
        if low != high and max(low.denominator, high.denominator) > _GRID:
            low, high = Fraction(floor(low * _GRID), _GRID), Fraction(ceil(high * _GRID), _GRID)
            if low - self.low + self.high - high < _SMALLEST_GAIN:
                return False
        if low <= self.low and high >= self.high:
            return False
        if low > self.low and self.kind is Kind.OURS:
            self.best = max(self.children, key=lambda child: child.low)
        self.low, self.high = max(low, self.low), min(high, self.high)
        return True

    def worth_a_look(self, second_thoughts: float = 1) -> Iterator[tuple["Node", float]]:
        """The children that could yet change its bounds, each with its share of the effort."""
        if self.kind is Kind.DICE:
            pairs = zip(self.children, self.weights, strict=True)
            yield from ((child, float(weight)) for child, weight in pairs if not child.is_exact)
            return
        undecided = [child for child in self.children if not child.is_exact]
        if self.kind is Kind.OURS:
            undecided = [child for child in undecided if child.high > self.low]
        elif self.kind is Kind.THEIRS:
            undecided = [child for child in undecided if child.low < self.high]
        # The one that looks best so far comes first. Its bound is what cuts the others off.
        undecided.sort(key=lambda child: child.high if self.kind is Kind.THEIRS else -child.low)
        others = second_thoughts if self.kind is Kind.OURS else 1
        yield from ((child, others / place if place else 1) for place, child in enumerate(undecided))


def back_up(changed: Iterable[Node]) -> None:
    waiting = dict.fromkeys(parent for node in changed for parent in node.parents)
    while waiting:
        now, waiting = waiting, {}
        for node in now:
            if not node.is_exact and node.update():
                waiting.update(dict.fromkeys(node.parents))


def _open_nodes(root: Node, second_thoughts: float) -> Iterator[tuple[Node, float]]:
    """Those that matter to the root, each with its share of the effort, the largest first."""
    heap, seen, order = [(-1.0, 0, root)], set[Node](), count(1)
    while heap and not root.is_exact:
        weight, _, node = heapq.heappop(heap)
        if node in seen:
            continue
        seen.add(node)
        if node.kind is Kind.OPEN:
            yield node, -weight
        for child, share in node.worth_a_look(second_thoughts):
            if child not in seen:
                heapq.heappush(heap, (weight * share, next(order), child))


def frontier(root: Node, deep: int, broad: int) -> list[Node]:
    """Some nodes along our best moves, to raise the lower bound, and some along the others, to lower the upper."""
    best = list(islice(_open_nodes(root, _SLIGHT), deep))
    found = [node for node, share in best if share >= best[0][1] * _SLIGHT * 2]
    others = (node for node, _ in _open_nodes(root, 0.5) if node not in found)
    return [*found, *islice(others, broad)]


def settle(root: Node) -> None:
    """Solve each loop exactly. Play that never ends is no win."""
    import networkx

    graph: networkx.DiGraph[Node] = networkx.DiGraph()
    graph.add_node(root)
    waiting = [root]
    while waiting:
        node = waiting.pop()
        for child, _ in node.worth_a_look() if not node.is_exact else ():
            if child not in graph:
                waiting.append(child)
            graph.add_edge(node, child)
    order = {node: place for place, node in enumerate(graph)}
    for members in networkx.strongly_connected_components(graph):  # each comes after all that it leads to
        nodes = sorted((node for node in members if node.children and not node.is_exact), key=order.__getitem__)
        lows, picks = _Loop(nodes, is_low=True).solved()
        highs, _ = _Loop(nodes, is_low=False).solved()
        for node in nodes:
            if node.kind is Kind.OURS and lows[node] > ZERO:
                node.best = picks[node]
            node.low, node.high = lows[node], highs[node]


class _Loop:
    """The least values that fit some nodes which lead to each other. Each side improves its choices in turn."""

    def __init__(self, nodes: Sequence[Node], is_low: bool) -> None:
        self.is_low = is_low
        self.capped = {node: ZERO if is_low else ONE for node in nodes if node.is_capped(is_low)}
        self.nodes = dict.fromkeys(node for node in nodes if node not in self.capped)
        choosers = [node for node in self.nodes if node.kind is not Kind.DICE]
        self.picks = {node: node.best or node.children[0] for node in choosers}
        self.raising = [node for node in choosers if node.maximises(is_low)]
        self.lowering = [node for node in choosers if not node.maximises(is_low)]
        self.values: Mapping[Node, Fraction] = {}

    def _value(self, node: Node) -> Fraction:
        if node in self.nodes:
            return self.values.get(node, ZERO)
        return self.capped.get(node, node.low if self.is_low else node.high)

    def _improve(self, nodes: Iterable[Node], better: Callable[..., Node]) -> bool:
        improved = False
        for node in nodes:
            child = better(node.children, key=self._value)
            if self._value(child) != self._value(self.picks[node]):
                self.picks[node], improved = child, True
        return improved

    def solved(self) -> tuple[Mapping[Node, Fraction], Mapping[Node, Node]]:
        while True:
            hopeful = self._hopeful()
            self.values = self._evaluate(hopeful)
            while self._improve((node for node in self.lowering if node in hopeful), min):
                self.values = self._evaluate(hopeful)
            if not self._improve(self.raising, max):
                return {node: self._value(node) for node in (*self.nodes, *self.capped)}, self.picks

    def _hopeful(self) -> dict[Node, None]:
        """The nodes from which the opponent cannot shut out a win, given our choices."""
        found: dict[Node, None] = {}
        waiting = list(self.nodes)
        while waiting:
            node = waiting.pop()
            if node in found or node not in self.nodes:
                continue
            lowering = node.kind is not Kind.DICE and not node.maximises(self.is_low)
            children = node.children if lowering or node.kind is Kind.DICE else [self.picks[node]]
            alive = (child in found if child in self.nodes else self._value(child) > 0 for child in children)
            if all(alive) if lowering else any(alive):
                found[node] = None
                waiting += node.parents
        return found

    def _evaluate(self, hopeful: Mapping[Node, None]) -> dict[Node, Fraction]:
        """The values under the present choices, by eliminating one unknown at a time. None stands for the constant."""
        rows: dict[Node, dict[Node | None, Fraction]] = {node: {} for node in hopeful}
        users: dict[Node | None, set[Node]] = {}
        for node, row in rows.items():
            ways = zip(node.children, node.weights, strict=True) if node.weights else [(self.picks[node], ONE)]
            for child, weight in ways:
                if child in hopeful:
                    row[child] = row.get(child, ZERO) + weight
                    users.setdefault(child, set()).add(node)
                elif child not in self.nodes:
                    row[None] = row.get(None, ZERO) + weight * self._value(child)
        order = sorted(rows, key=lambda node: len(rows[node]) * len(users.get(node, ())))
        done: set[Node] = set()
        for node in order:
            row = rows[node]
            if stay := row.pop(node, ZERO):
                rows[node] = row = {other: weight / (1 - stay) for other, weight in row.items()}
            done.add(node)
            for user in users.get(node, set()) - done:
                share = rows[user].pop(node)
                for other, weight in row.items():
                    rows[user][other] = rows[user].get(other, ZERO) + share * weight
                    users.setdefault(other, set()).add(user)
        values: dict[Node, Fraction] = {}
        for node in reversed(order):
            values[node] = sum(
                (weight * (values[other] if other else ONE) for other, weight in rows[node].items()), ZERO
            )
        return values
