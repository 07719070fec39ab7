"""Grounds the logic for many positions at once. clingo's cost is mostly for each statement, so they share it.

A predicate whose facts are the same in all of them is given once, and so is all that follows from such predicates.
"""

from collections import OrderedDict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import clingo

from rulejudge.logic import routes
from rulejudge.logic.folding import steady_keys
from rulejudge.logic.predicates import ARITIES
from rulejudge.logic.programs import search_program
from rulejudge.logic.session import Session, to_atom, to_symbol
from rulejudge.logic.slicing import Program, Slice, Supply, supplies_of
from rulejudge.logic.specialising import Specialised, specialised
from rulejudge.logic.statements import Statement
from rulejudge.logic.states import EMPTY, State, Table, Tables, tables_of
from rulejudge.logic.tagging import REJECTED, SEAT, gate_name
from rulejudge.logic.worlds import RulingOptions, fresh_names, name_ranks, phases, switches
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.cards import sheet_facts
from rulejudge.positions.position import Position
from rulejudge.terms import Atom, Term, functor

_MEASURING = frozenset({"measure", "probe", "halts", "steps", "detour", "obstacle"})
_NAMING: dict[str, Atom] = {"fresh": ("fresh", 1, ""), "name-rank": ("name-rank", "", 1)}  # one of each, for the slicer
_ASKING = (
    "pass",
    "tries",
    "plays",
    "told",
    "die",
    "chosen",
    "listing",
    "listing-for",
    "turned-down",
    "summing-up",
    "graph",
)
_PER_TASK = frozenset({*_MEASURING, *_NAMING, *_ASKING, "unknown", "phrase"})
_LARGE = 24  # tasks
_LONG = 200  # facts
_REMEMBERED = 2048  # answers
_SYMBOLS_A_SEAT = 2000


class Task(NamedTuple):
    """A position, and the facts that say what is asked of it."""

    state: State
    facts: frozenset[Atom]


# The atoms of the goals. None if a constraint fails, or if there is more than one model.
Answer = frozenset[Atom] | None


class _Plan(NamedTuple):
    """The statements that say what to measure, and the rest, each with its text."""

    first: dict[Statement, str]
    rest: dict[Statement, str]
    varying: frozenset[str]
    read: frozenset[str]
    gates: list[int]  # each has a bit for every part that it lets through


Sort = tuple[str, ...]


@lru_cache(maxsize=4096)
def _sort(facts: frozenset[Atom]) -> Sort:
    """Tasks are of a sort if they play the same verbs, and have facts of the same predicates."""
    return tuple(sorted({functor(fact[1]) if fact[0] == "plays" else fact[0] for fact in facts}))


@cache
def _atom_text(name: str, arity: int, seat: bool) -> str:
    arguments = [f"A{place}" for place in range(arity)]
    if seat:
        arguments.insert(0, SEAT)
    return name.replace("-", "_") + (f"({','.join(arguments)})" if arguments else "")


def _showing(goals: Iterable[str]) -> str:
    shown = [(goal, arity) for goal in goals for arity in ARITIES.get(goal, [0])]
    return "#show. " + " ".join(
        f"#show ({SEAT},{_atom_text(*each, False)}) : {_atom_text(*each, True)}." for each in shown
    )


@lru_cache(maxsize=4096)
def _supplies(table: Table) -> set[Supply]:
    return supplies_of(table)


@cached_on_pack(256)
def _names(pack: Pack, pieces: tuple[str, ...]) -> Tables:
    return tables_of([*fresh_names(pack, pieces), *name_ranks(pieces)])


@cached_on_pack(2048)
def _distances(pack: Pack, graph: routes.Graph, source: Term, halts: routes.Halts) -> list[clingo.Symbol]:
    return [to_symbol(("", end, steps)) for end, steps in graph.lengths(source, halts).items()]


class _Seat(dict[Atom, clingo.Symbol]):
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


class Grounder:
    """Derives the same goals, with the same options and further facts, in positions of one game."""

    def __init__(
        self, starts: Sequence[Position], goals: tuple[str, ...], facts: Iterable[Atom], options: RulingOptions
    ) -> None:
        self.pack, self.goals = starts[0].pack, goals
        pack, settled = self.pack, {**starts[0].readings, **options.readings}
        readings = [("reading", name, settled.get(name, each.default)) for name, each in pack.disputes.items()]
        rules = switches(pack, options.off).values()
        self.common = tables_of([*facts, ("batched",), *readings, *rules, *sheet_facts(pack)])
        # The keys that play should leave alone. Any that is seen to change is struck off.
        tables = [tables_of(position.facts) for position in starts]
        names = steady_keys(pack, search_program(pack))
        first = {name: tables[0].get(name, EMPTY) for name in names}
        self._steady = {
            name: first[name] for name in names if all(each.get(name, EMPTY) == first[name] for each in tables)
        }
        self._changing = {*_PER_TASK, *(key.fact for key in pack.keys.values())} - self._steady.keys()
        self._fitted: _Fitted | None = None
        self._seats: dict[int, _Seat] = {}
        self._known: OrderedDict[object, Answer] = OrderedDict()

    def knows(self, task: Task) -> bool:
        return (task.state.key, task.facts) in self._known

    def answers(self, tasks: Sequence[Task], seats: Sequence[int] | None = None) -> list[Answer]:
        """Each answer is the same whatever else is asked with it."""
        keys = [(task.state.key, task.facts) for task in tasks]
        found = {key: self._known[key] for key in keys if key in self._known}
        new = {key: (seat, task) for key, seat, task in zip(keys, seats or range(len(tasks)), tasks, strict=True)}
        new = {key: seated for key, seated in new.items() if key not in found}
        if new:
            found |= zip(new, self._solved(dict(new.values())), strict=True)
        for key, answer in found.items():
            self._known[key] = answer
            self._known.move_to_end(key)
        while len(self._known) > _REMEMBERED:
            self._known.popitem(last=False)
        return [found[key] for key in keys]

    def _fitted_to(self, different: dict[str, set[Table]]) -> "_Fitted":
        names = (different.keys() | self._steady.keys()) - self._changing
        strays = {name for name in names if different.get(name, {EMPTY}) != {self._steady.get(name)}}
        if strays or not self._fitted:
            self._changing |= strays
            given = {
                **self.common,
                **{name: table for name, table in self._steady.items() if name not in self._changing},
            }
            logic = specialised(self.pack, search_program(self.pack), self.goals, given, self._changing)
            self._fitted = _Fitted(self.pack, logic, self.goals)
        return self._fitted

    def _solved(self, tasks: dict[int, Task]) -> list[Answer]:
        tables = {seat: {**task.state.tables, **tables_of(task.facts)} for seat, task in tasks.items()}
        rows = list(tables.values())
        different = {name: {each.get(name, EMPTY) for each in rows} for name in set().union(*rows)}
        fitted = self._fitted_to(different)
        different = {name: each for name, each in different.items() if name in self._changing}
        states = (table for name in different.keys() - _ASKING for table in different[name])
        whole, by_sort = fitted.slices(tasks.values(), states)
        parts = {seat: by_sort[_sort(task.facts)] for seat, task in tasks.items()}
        for seat, part in parts.items():
            for name in part.predicates & _NAMING.keys():
                tables[seat][name] = _names(self.pack, tuple(tasks[seat].state.position.kinds)).get(name, EMPTY)
                different.setdefault(name, {EMPTY}).add(tables[seat][name])
        for seat in tasks.keys() - self._seats.keys():
            self._seats[seat] = _Seat(seat)
        session = _Batch(fitted, whole, parts, tables, different, self._seats).session
        symbols = session.only_model()
        if symbols is None:
            return [None] if len(tasks) == 1 else [self._solved({seat: task})[0] for seat, task in tasks.items()]
        atoms: dict[int, list[Atom]] = {seat: [] for seat in tasks}
        for symbol in symbols:
            seat, atom = _seated(symbol)
            atoms[seat].append(atom)
        return [None if (REJECTED,) in each else frozenset(each) for each in atoms.values()]


@lru_cache(maxsize=20_000)
def _seated(symbol: clingo.Symbol) -> tuple[int, Atom]:
    seat, atom = symbol.arguments
    return seat.number, to_atom(atom)


class _Fitted:
    """The logic for one run, and what has been worked out about its slices."""

    def __init__(self, pack: Pack, logic: Specialised, goals: tuple[str, ...]) -> None:
        self.pack, self.logic, self.goals = pack, logic, goals
        self._always = logic.supplies | supplies_of(_NAMING.values())
        self._seen = set(self._always)  # in any position
        self._asked: dict[Sort, set[Supply]] = {}  # in any task of each sort
        self._graphs = Program([each for each in logic.program.statements if "graph" not in each.predicates()])
        self._large: dict[object, Slice] = {}
        self.plan = lru_cache(64)(self._plan)
        self.graph_part = lru_cache(512)(self._graph_part)
        self.graph = lru_cache(128)(self._graph)
        self.symbols = lru_cache(1024)(self._symbols)

    def slices(self, tasks: Collection[Task], tables: Iterable[Table]) -> tuple[Slice, dict[Sort, Slice]]:
        """One slice for all that has ever been seen, and one for each sort of task.

        A large batch has those of all the positions so far, which are seldom new. A small one has its own.
        """
        given = self._always.union(*map(_supplies, tables))
        for facts in {task.facts for task in tasks}:
            self._asked.setdefault(_sort(facts), set()).update(_supplies(facts))
        self._seen |= given
        sorts = sorted({_sort(task.facts) for task in tasks})
        if len(tasks) >= _LARGE:
            return self._widest(None), {sort: self._widest(sort) for sort in sorts}
        sliced = self.logic.program.slice_given
        return self._widest(None), {sort: sliced(self.goals, given | self._asked[sort]) for sort in sorts}

    def _widest(self, sort: Sort | None) -> Slice:
        asked = set().union(*self._asked.values()) if sort is None else self._asked[sort]
        key = sort, len(self._seen), len(asked)
        if key not in self._large:
            self._large[key] = self.logic.program.slice_given(self.goals, self._seen | asked)
        return self._large[key]

    def _plan(self, whole: Slice, parts: tuple[Slice, ...], inputs: frozenset[str]) -> _Plan:
        """A statement that only some of the parts have is gated, so that the other tasks do not pay for it."""
        users: dict[Statement, int] = {}
        for place, part in enumerate(parts):
            for statement in part.statements:
                users[statement] = users.get(statement, 0) | 1 << place
        first, rest = ([each for each in phase if each in users] for phase in phases(self.pack, whole))
        templates = [self.logic.templates[statement] for statement in (*first, *rest)]
        read = frozenset().union(self.goals, *(each.predicates for each in templates))
        varying = {*inputs, *_MEASURING, *self.goals, REJECTED}
        while reached := [each for each in templates if not varying.isdisjoint(each.predicates)]:
            templates = [each for each in templates if varying.isdisjoint(each.predicates)]
            varying.update(*(each.defines for each in reached))
        everyone = (1 << len(parts)) - 1
        gates = {each: users[each] if users[each] != everyone else 0 for each in (*first, *rest)}
        texts = [
            {each: self.logic.templates[each].text(varying, gates[each]) for each in phase} for phase in (first, rest)
        ]
        return _Plan(texts[0], texts[1], frozenset(varying), read, sorted(set(gates.values()) - {0}))

    def _symbols(self, part: Slice | None, table: Table) -> dict[int, list[clingo.Symbol]]:
        """By arity."""
        found: dict[int, list[clingo.Symbol]] = {}
        for fact in table:
            if not part or part.reads(fact):
                found.setdefault(len(fact) - 1, []).append(to_symbol(fact))
        return found

    def _graph_part(self, name: Term, seen: int) -> Slice:
        return self._graphs.slice_given(("edge", "bars"), self._seen | supplies_of([("graph", name)]))

    def graph_for(self, name: Term, tables: Tables) -> routes.Graph:
        part = self.graph_part(name, len(self._seen))
        read = frozenset(_read(part, tables[each]) for each in part.predicates & tables.keys())
        return self.graph(name, part, read - {EMPTY})

    def _graph(self, name: Term, part: Slice, tables: frozenset[Table]) -> routes.Graph:
        steady = (self.logic.facts.get(each, EMPTY) for each in part.predicates)
        facts = frozenset([("graph", name)]).union(*tables, *steady)
        return routes.graph_of(self.pack, name, tuple(part.statements), facts)


@lru_cache(maxsize=1024)
def _read(part: Slice, table: Table) -> Table:
    return frozenset(filter(part.reads, table))


class _Batch:
    """One grounding."""

    def __init__(
        self,
        fitted: _Fitted,
        whole: Slice,
        parts: dict[int, Slice],
        tables: dict[int, Tables],
        different: dict[str, set[Table]],
        seats: dict[int, _Seat],
    ) -> None:
        self.fitted, self.parts, self.tables = fitted, parts, tables
        self.session, self.supply = Session(), _Supply()
        sorts = tuple(sorted(set(parts.values()), key=id))
        wanted = set().union(*(part.predicates for part in sorts))
        varying = frozenset(name for name in wanted & different.keys() if len(different[name]) > 1)
        plan = fitted.plan(whole, sorts, varying)
        lines = [f"engine_seat({';'.join(map(str, tables))})"]
        seated = [[number for number, part in parts.items() if part is each] for each in sorts]
        for gate in plan.gates:
            through = (seats[seat].number for place, each in enumerate(seated) if gate >> place & 1 for seat in each)
            lines.append(f"{gate_name(gate)}({self.supply.call(list(through))})")
        for name in plan.read:
            if table := fitted.logic.facts.get(name):
                lines += self._shared(name, fitted.symbols(whole if len(table) < _LONG else None, table), plan)
            if name in varying:
                lines += self._own(name, seats)
            elif name in different:
                lines += self._shared(name, fitted.symbols(None, next(iter(different[name]))), plan)
        if plan.first or not plan.read.isdisjoint(_MEASURING):
            self._ground(plan.first, lines)
            lines = self._measurements()
        self._ground(plan.rest, lines, _showing(plan.read.intersection((*fitted.goals, REJECTED))))

    def _ground(self, texts: dict[Statement, str], lines: list[str], extra: str = "") -> None:
        self.session.ground(list(texts), extra, [*texts.values(), *lines], self.supply)

    def _shared(self, name: str, symbols: dict[int, list[clingo.Symbol]], plan: _Plan) -> Iterator[str]:
        for arity, rows in symbols.items():
            source = f"{_atom_text(name, arity, False)} = {self.supply.call(rows)}"
            if name in plan.varying:
                yield f"{_atom_text(name, arity, True)} :- {source}, engine_seat({SEAT})"
            else:
                yield f"{_atom_text(name, arity, False)} :- {source}"

    def _own(self, name: str, seats: dict[int, _Seat]) -> Iterator[str]:
        symbols: list[clingo.Symbol] = []
        for seat, tables in self.tables.items():
            if name in tables and name in self.parts[seat].predicates:
                part = self.parts[seat]
                table = tables[name] if (name, ()) in part.patterns else _read(part, tables[name])
                symbols += map(seats[seat].__getitem__, table)
        if symbols:
            atom = _atom_text(name, len(symbols[0].arguments) - 1, True)
            yield f"{atom} :- {atom} = {self.supply.call(symbols)}"

    def _derived(self, predicate: str) -> list[Atom]:
        """The arguments of each atom, with its seat first."""
        found = self.session.control.symbolic_atoms.by_signature(predicate, ARITIES[predicate][0] + 1)
        return [to_atom(atom.symbol)[1:] for atom in found]

    def _measurements(self) -> list[str]:
        pack, stops = self.fitted.pack, dict[tuple[int, Term], set[tuple[str, Term]]]()
        for seat, rule, name, node in self._derived("halts"):
            stops.setdefault((seat, name), set()).add((rule, node))
        requests = []
        for seat, name, source in self._derived("measure"):
            graph = self.fitted.graph_for(name, self.tables[seat])
            requests.append(to_symbol(("", seat, name, source, len(self.supply.lists))))
            self.supply.lists.append(_distances(pack, graph, source, frozenset(stops.get((seat, name), ()))))
        for seat, name, source in self._derived("probe"):
            graph = self.fitted.graph_for(name, self.tables[seat])
            found = routes.hindrances(pack, graph, source, frozenset(stops.get((seat, name), ())))
            self.session.add_facts((kind, seat, *rest) for kind, *rest in found)
        return [
            f"engine_measured(S,G,F,I) :- (S,G,F,I) = {self.supply.call(requests)}",
            "steps(S,G,F,T,N) :- engine_measured(S,G,F,I), (T,N) = @symbols(I)",
        ]
