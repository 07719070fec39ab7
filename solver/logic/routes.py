"""Measures the movement graphs that the logic derives. Who may step where is decided there, not here."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise

from rulejudge.logic.session import Session
from rulejudge.logic.statements import Statement
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.terms import Atom, Term, ordered

Halts = frozenset[tuple[str, Term]]
_Edge = Mapping[str, frozenset[str]]  # under `bars`, the rules that take it away
_OPEN: frozenset[str] = frozenset()


class Graph:
    """One movement graph. Each edge carries the rules that bar it, so that they can be lifted one at a time."""

    def __init__(self, name: Term, edges: Iterable[Atom], barred: Iterable[Atom]) -> None:
        import networkx  # slow to import, and most rulings measure nothing

        self.name = name
        self.graph: networkx.DiGraph[Term] = networkx.DiGraph()
        self.graph.add_edges_from(((start, end) for _, _, start, end in edges), bars=_OPEN)
        for _, rule, _, start, end in barred:
            others = self.graph.get_edge_data(start, end, {"bars": _OPEN})["bars"]
            self.graph.add_edge(start, end, bars=others | {rule})
        self._open = {
            node: [end for end, edge in ends.items() if not edge["bars"]] for node, ends in self.graph.adjacency()
        }
        self.rules: set[str] = {rule for *_, edge in self.graph.edges(data=True) for rule in edge["bars"]}

    def _hindrances(self, source: Term, halts: Halts) -> Callable[[Term, _Edge], frozenset[str]]:
        halted: dict[Term, frozenset[str]] = {}
        for rule, node in halts:
            if node != source:
                halted[node] = halted.get(node, _OPEN) | {rule}
        return lambda start, edge: edge["bars"] | halted[start] if start in halted else edge["bars"]

    def _paths(self, source: Term, weight: Callable[[Term, Term, _Edge], float | None]) -> dict[Term, list[Term]]:
        import networkx

        if source not in self.graph:
            return {source: [source]}
        return dict(networkx.single_source_dijkstra_path(self.graph, source, weight=weight))

    def paths(self, source: Term, halts: Halts, lifted: frozenset[str] = _OPEN) -> dict[Term, list[Term]]:
        """A shortest path to each node. A path may enter a node that halts it, but not go on."""
        hindrances = self._hindrances(source, halts)

        # Among equally short paths, prefer the straighter.
        def weight(start: Term, end: Term, edge: _Edge) -> float | None:
            if not hindrances(start, edge) <= lifted:
                return None
            diagonal = (
                isinstance(start, tuple) and isinstance(end, tuple) and start[1] != end[1] and start[-1] != end[-1]
            )
            return 1.0001 if diagonal else 1

        return self._paths(source, weight)

    def lengths(self, source: Term, halts: Halts) -> dict[Term, int]:
        """The lengths of those paths, by a breadth-first search."""
        import networkx

        stops = {node for _, node in halts} - {source}

        def onward(node: Term) -> Iterator[Term]:
            return iter(() if node in stops else self._open.get(node, ()))

        lengths = {source: 0}
        for start, end in networkx.generic_bfs_edges(self.graph, source, onward) if source in self.graph else ():
            lengths[end] = lengths[start] + 1
        return lengths

    def obstacles(self, source: Term, halts: Halts) -> Iterator[tuple[str, Term, int]]:
        """For each node, the rules in the way of the shortest path that ignores them all, and that path's length."""
        hindrances = self._hindrances(source, halts)
        paths = self._paths(source, lambda start, _, edge: 1 + len(hindrances(start, edge)) / 10_000)
        for end, path in paths.items():
            rules = {rule for one, other in pairwise(path) for rule in hindrances(one, self.graph[one][other])}
            yield from ((rule, end, len(path) - 1) for rule in sorted(rules))


@cached_on_pack(32)
def graph_of(pack: Pack, name: Term, statements: tuple[Statement, ...], facts: frozenset[Atom]) -> Graph:
    """Ground one graph. A board changes seldom, so this is done once for many rulings."""
    session = Session()
    session.add_facts(ordered(facts))
    session.ground(statements)
    return Graph(name, session.grounded("edge"), session.grounded("bars"))


@cached_on_pack(128)  # small, since each entry keeps its whole graph alive
def distances(pack: Pack, graph: Graph, source: Term, halts: Halts) -> list[Atom]:
    return [("steps", graph.name, source, end, steps) for end, steps in graph.lengths(source, halts).items()]


@cached_on_pack(32)
def hindrances(pack: Pack, graph: Graph, source: Term, halts: Halts) -> list[Atom]:
    """`detour`: lifting one rule gives a shorter way. `obstacle`: the rule is among those on the most direct way."""
    lengths = {end: steps for _, _, _, end, steps in distances(pack, graph, source, halts)}
    found = [("obstacle", *obstacle) for obstacle in graph.obstacles(source, halts)]
    for rule in sorted(graph.rules | {rule for rule, _ in halts}):
        paths = graph.paths(source, halts, frozenset({rule}))
        found += [("detour", rule, end, len(path) - 1) for end, path in paths.items()]
    return [
        (kind, rule, graph.name, source, end, steps)
        for kind, rule, end, steps in found
        if steps < lengths.get(end, steps + 1)
    ]
