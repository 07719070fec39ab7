"""Decides which statements a batch of tasks needs, and writes them out for it."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

import clingo

from rulejudge.logic import routes
from rulejudge.logic.session import to_symbol
from rulejudge.logic.slicing import Program, Slice, Supply, supplies_of
from rulejudge.logic.specialising import Specialised
from rulejudge.logic.statements import Statement
from rulejudge.logic.states import EMPTY, Table, Tables
from rulejudge.logic.tagging import REJECTED
from rulejudge.logic.worlds import phases
from rulejudge.packs.pack import Pack
from rulejudge.terms import Atom, Term, functor

MEASURING = frozenset({"measure", "probe", "halts", "steps", "detour", "obstacle"})
NAMING: dict[str, Atom] = {"fresh": ("fresh", 1, ""), "name-rank": ("name-rank", "", 1)}  # one of each, for the slicer
_LARGE = 8  # tasks
Sort = tuple[str, ...]


class Plan(NamedTuple):
    """The statements that say what to measure, and the rest, each with its text."""

    first: dict[Statement, str]
    rest: dict[Statement, str]
    varying: frozenset[str]
    read: frozenset[str]
    gates: list[int]  # each has a bit for every part that it lets through


@lru_cache(maxsize=4096)
def sort_of(facts: frozenset[Atom]) -> Sort:
    """Tasks are of a sort if they play the same verbs, and have facts of the same predicates."""
    return tuple(sorted({functor(fact[1]) if fact[0] == "plays" else fact[0] for fact in facts}))


@lru_cache(maxsize=4096)
def _supplies(table: Table) -> set[Supply]:
    return supplies_of(table)


class Slicer:
    """The logic for one run, and what has been worked out about its slices."""

    def __init__(self, pack: Pack, logic: Specialised, goals: tuple[str, ...]) -> None:
        self.pack, self.logic, self.goals = pack, logic, goals
        self._always = logic.supplies | supplies_of(NAMING.values())
        self._seen = set(self._always)  # in any position
        self._asked: dict[Sort, set[Supply]] = {}  # in any task of each sort
        self._graphs = Program([each for each in logic.program.statements if "graph" not in each.predicates()])
        self._large: dict[object, Slice] = {}
        self.plan = lru_cache(64)(self._plan)
        self.graph_part = lru_cache(512)(self._graph_part)
        self.graph = lru_cache(128)(self._graph)
        self.symbols = lru_cache(1024)(self._symbols)

    def slices(self, asked: Collection[Table], tables: Iterable[Table]) -> tuple[Slice, dict[Sort, Slice]]:
        """One slice for all that has ever been seen, and one for each sort of task. `asked` has each task's own facts.

        A large batch has those of all the positions so far, which are seldom new. A small one has its own.
        """
        given = self._always.union(*map(_supplies, tables))
        for facts in set(asked):
            self._asked.setdefault(sort_of(facts), set()).update(_supplies(facts))
        self._seen |= given
        sorts = sorted({sort_of(facts) for facts in asked})
        if len(asked) >= _LARGE:
            return self._widest(None), {sort: self._widest(sort) for sort in sorts}
        sliced = self.logic.program.slice_given
        return self._widest(None), {sort: sliced(self.goals, given | self._asked[sort]) for sort in sorts}

    def _widest(self, sort: Sort | None) -> Slice:
        asked = set().union(*self._asked.values()) if sort is None else self._asked[sort]
        key = sort, len(self._seen), len(asked)
        if key not in self._large:
            self._large[key] = self.logic.program.slice_given(self.goals, self._seen | asked)
        return self._large[key]

    def _plan(self, whole: Slice, parts: tuple[Slice, ...], inputs: frozenset[str]) -> Plan:
        """A statement that only some of the parts have is gated, so that the other tasks do not pay for it."""
        users: dict[Statement, int] = {}
        for place, part in enumerate(parts):
            for statement in part.statements:
                users[statement] = users.get(statement, 0) | 1 << place
        first, rest = ([each for each in phase if each in users] for phase in phases(self.pack, whole))
        templates = [self.logic.templates[statement] for statement in (*first, *rest)]
        read = frozenset().union(self.goals, *(each.predicates for each in templates))
        varying = {*inputs, *MEASURING, *self.goals, REJECTED}
        while reached := [each for each in templates if not varying.isdisjoint(each.predicates)]:
            templates = [each for each in templates if varying.isdisjoint(each.predicates)]
            varying.update(*(each.defines for each in reached))
        everyone = (1 << len(parts)) - 1
        gates = {each: users[each] if users[each] != everyone else 0 for each in (*first, *rest)}
        texts = [
            {each: self.logic.templates[each].text(varying, gates[each]) for each in phase} for phase in (first, rest)
        ]
        return Plan(texts[0], texts[1], frozenset(varying), read, sorted(set(gates.values()) - {0}))

    def _symbols(self, part: Slice | None, table: Table) -> dict[int, list[clingo.Symbol]]:
        """By arity."""
        found: dict[int, list[clingo.Symbol]] = {}
        for fact in table:
            if not part or part.reads(fact):
                found.setdefault(len(fact) - 1, []).append(to_symbol(fact))
        return found

    def _graph_part(self, name: Term, seen: int) -> Slice:
        """`seen` only tells the cache that more has been."""
        return self._graphs.slice_given(("edge", "bars"), self._seen | supplies_of([("graph", name)]))

    def graph_for(self, name: Term, tables: Tables) -> routes.Graph:
        part = self.graph_part(name, len(self._seen))
        read = frozenset(read_by(part, tables[each]) for each in part.predicates & tables.keys())
        return self.graph(name, part, read - {EMPTY})

    def _graph(self, name: Term, part: Slice, tables: frozenset[Table]) -> routes.Graph:
        steady = (self.logic.facts.get(each, EMPTY) for each in part.predicates)
        facts = frozenset([("graph", name)]).union(*tables, *steady)
        return routes.graph_of(self.pack, name, tuple(part.statements), facts)


@lru_cache(maxsize=1024)
def read_by(part: Slice, table: Table) -> Table:
    return frozenset(filter(part.reads, table))
