"""One grounding of many positions, each at a seat of its own."""

from collections.abc import Iterable, Iterator
from functools import cache

import clingo

from rulejudge.logic import routes
from rulejudge.logic.plans import MEASURING, Plan, Slicer, read_by
from rulejudge.logic.predicates import ARITIES
from rulejudge.logic.session import Session, to_atom, to_symbol
from rulejudge.logic.slicing import Slice
from rulejudge.logic.statements import Statement
from rulejudge.logic.states import Table, Tables
from rulejudge.logic.tagging import REJECTED, SEAT, gate_name
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.terms import Atom, Term

_LONG = 200  # facts. A longer table is not worth sifting.
_FEW = 32
_SYMBOLS_A_SEAT = 1000


@cache
def _atom_text(name: str, arity: int, seat: bool) -> str:
    arguments = [f"A{place}" for place in range(arity)]
    if seat:
        arguments.insert(0, SEAT)
    return name.replace("-", "_") + (f"({','.join(arguments)})" if arguments else "")


def _showing(goals: Iterable[str]) -> str:
    signatures = (f"{goal.replace('-', '_')}/{arity + 1}" for goal in goals for arity in ARITIES.get(goal, [0]))
    return "#show. " + " ".join(f"#show {signature}." for signature in signatures)


@cached_on_pack(2048)
def _distances(pack: Pack, graph: routes.Graph, source: Term, halts: routes.Halts) -> list[clingo.Symbol]:
    return [to_symbol(("", end, steps)) for end, steps in graph.lengths(source, halts).items()]


class Seat(dict[Atom, clingo.Symbol]):
    """The symbol of each fact at one seat. A game keeps its seat, so most are made only once."""

    def __init__(self, number: int) -> None:
        self.number = clingo.Number(number)

    def __missing__(self, fact: Atom) -> clingo.Symbol:
        if len(self) > _SYMBOLS_A_SEAT:
            self.clear()
        self[fact] = clingo.Function(fact[0].replace("-", "_"), [self.number, *map(to_symbol, fact[1:])])
        return self[fact]


class _Supply:
    """Hands the grounder lists of symbols, which is several times quicker than adding facts one by one."""

    def __init__(self) -> None:
        self.lists: list[list[clingo.Symbol]] = []

    def call(self, symbols: list[clingo.Symbol]) -> str:
        self.lists.append(symbols)
        return f"@symbols({len(self.lists) - 1})"

    def symbols(self, index: clingo.Symbol) -> list[clingo.Symbol]:
        return self.lists[index.number]


class Batch:
    """`parts` and `tables` are by seat. `different` holds the different tables of each predicate."""

    def __init__(
        self,
        slicer: Slicer,
        whole: Slice,
        parts: dict[int, Slice],
        tables: dict[int, Tables],
        different: dict[str, set[Table]],
        seats: dict[int, Seat],
    ) -> None:
        self.slicer, self.parts, self.tables = slicer, parts, tables
        self.session, self.supply = Session(), _Supply()
        sorts = tuple(sorted(set(parts.values()), key=id))
        wanted = set().union(*(part.predicates for part in sorts))
        varying = frozenset(name for name in wanted & different.keys() if len(different[name]) > 1)
        plan = slicer.plan(whole, sorts, varying)
        self._few: list[clingo.Symbol] = []
        lines = list(self._facts([seats[seat]["engine-seat",] for seat in tables]))
        seated = [[number for number, part in parts.items() if part is each] for each in sorts]
        for gate in plan.gates:
            through = (seat for place, each in enumerate(seated) if gate >> place & 1 for seat in each)
            lines += self._facts([seats[seat][gate_name(gate),] for seat in through])
        for name in plan.read:
            if table := slicer.logic.facts.get(name):
                lines += self._shared(name, slicer.symbols(whole if len(table) < _LONG else None, table), plan)
            if name in varying:
                lines += self._facts(self._own(name, seats))
            elif name in different:
                lines += self._shared(name, slicer.symbols(None, next(iter(different[name]))), plan)
        self.session.add_symbols(self._few)
        if plan.first or not plan.read.isdisjoint(MEASURING):
            self._ground(plan.first, lines)
            lines = self._measurements()
        self._ground(plan.rest, lines, _showing(plan.read.intersection((*slicer.goals, REJECTED))))

    def _ground(self, texts: dict[Statement, str], lines: list[str], extra: str = "") -> None:
        self.session.ground(list(texts), extra, [*texts.values(), *lines], self.supply)

    def _facts(self, symbols: list[clingo.Symbol]) -> Iterator[str]:
        """The statement that brings in these facts of one predicate. A few are added sooner without one."""
        if len(symbols) < _FEW:
            self._few += symbols
        else:
            atom = _atom_text(symbols[0].name, len(symbols[0].arguments), False)
            yield f"{atom} :- {atom} = {self.supply.call(symbols)}"

    def _shared(self, name: str, symbols: dict[int, list[clingo.Symbol]], plan: Plan) -> Iterator[str]:
        for arity, rows in symbols.items():
            if name in plan.varying:
                source = f"{_atom_text(name, arity, False)} = {self.supply.call(rows)}"
                yield f"{_atom_text(name, arity, True)} :- {source}, engine_seat({SEAT})"
            else:
                yield from self._facts(rows)

    def _own(self, name: str, seats: dict[int, Seat]) -> list[clingo.Symbol]:
        symbols: list[clingo.Symbol] = []
        for seat, tables in self.tables.items():
            part = self.parts[seat]
            if name in tables and name in part.predicates:
                table = tables[name] if (name, ()) in part.patterns else read_by(part, tables[name])
                symbols += map(seats[seat].__getitem__, table)
        return symbols

    def _derived(self, predicate: str) -> list[Atom]:
        """The arguments of each atom, with its seat first."""
        found = self.session.control.symbolic_atoms.by_signature(predicate, ARITIES[predicate][0] + 1)
        return [to_atom(atom.symbol)[1:] for atom in found]

    def _measurements(self) -> list[str]:
        pack, stops = self.slicer.pack, dict[tuple[int, Term], set[tuple[str, Term]]]()
        for seat, rule, name, node in self._derived("halts"):
            stops.setdefault((seat, name), set()).add((rule, node))
        requests = []
        for seat, name, source in self._derived("measure"):
            graph = self.slicer.graph_for(name, self.tables[seat])
            requests.append(to_symbol(("", seat, name, source, len(self.supply.lists))))
            self.supply.lists.append(_distances(pack, graph, source, frozenset(stops.get((seat, name), ()))))
        for seat, name, source in self._derived("probe"):
            graph = self.slicer.graph_for(name, self.tables[seat])
            found = routes.hindrances(pack, graph, source, frozenset(stops.get((seat, name), ())))
            self.session.add_facts((kind, seat, *rest) for kind, *rest in found)
        return [
            f"engine_measured(S,G,F,I) :- (S,G,F,I) = {self.supply.call(requests)}",
            "steps(S,G,F,T,N) :- engine_measured(S,G,F,I), (T,N) = @symbols(I)",
        ]
