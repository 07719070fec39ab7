"""Grounds the logic for many positions at once. clingo's cost is mostly for each statement, so they share it.

A predicate whose facts are the same in all of them is given once, and so is all that follows from such predicates.
"""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import clingo

from rulejudge.logic.folding import steady_keys
from rulejudge.logic.plans import MEASURING, NAMING, Slicer, sort_of
from rulejudge.logic.programs import search_program
from rulejudge.logic.seating import Batch, Seat
from rulejudge.logic.session import to_term
from rulejudge.logic.specialising import specialised
from rulejudge.logic.states import EMPTY, State, Table, Tables, tables_of
from rulejudge.logic.tagging import REJECTED
from rulejudge.logic.worlds import RulingOptions, fresh_names, name_ranks, switches
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.cards import sheet_facts
from rulejudge.positions.position import Position
from rulejudge.terms import Atom

_ASKING = ("pass", "tries", "plays", "told", "die", "chosen", "listing", "listing-for", "turned-down", "summing-up")
_PER_TASK = frozenset({*MEASURING, *NAMING, *_ASKING, "graph", "starts-from", "unknown", "phrase"})
_REMEMBERED = 2048  # answers


class Task(NamedTuple):
    """A position, and the facts that say what is asked of it."""

    state: State
    facts: frozenset[Atom]


# The atoms of the goals. None if a constraint fails, or if there is more than one model.
Answer = frozenset[Atom] | None


@cached_on_pack(256)
def _names(pack: Pack, pieces: tuple[str, ...]) -> Tables:
    return tables_of([*fresh_names(pack, pieces), *name_ranks(pieces)])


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
        self._slicer: Slicer | None = None
        self._seats: dict[int, Seat] = {}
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

    def _slicer_for(self, different: dict[str, set[Table]]) -> Slicer:
        names = (different.keys() | self._steady.keys()) - self._changing
        strays = {name for name in names if different.get(name, {EMPTY}) != {self._steady.get(name)}}
        if strays or not self._slicer:
            self._changing |= strays
            given = {
                **self.common,
                **{name: table for name, table in self._steady.items() if name not in self._changing},
            }
            logic = specialised(self.pack, search_program(self.pack), self.goals, given, self._changing)
            self._slicer = Slicer(self.pack, logic, self.goals)
        return self._slicer

    def _solved(self, tasks: dict[int, Task]) -> list[Answer]:
        tables = {seat: {**task.state.tables, **tables_of(task.facts)} for seat, task in tasks.items()}
        rows = list(tables.values())
        different = {name: {each.get(name, EMPTY) for each in rows} for name in set().union(*rows)}
        slicer = self._slicer_for(different)
        different = {name: each for name, each in different.items() if name in self._changing}
        states = (table for name in different.keys() - _ASKING for table in different[name])
        whole, by_sort = slicer.slices([task.facts for task in tasks.values()], states)
        parts = {seat: by_sort[sort_of(task.facts)] for seat, task in tasks.items()}
        for seat, part in parts.items():
            for name in part.predicates & NAMING.keys():
                tables[seat][name] = _names(self.pack, tuple(tasks[seat].state.position.kinds)).get(name, EMPTY)
                different.setdefault(name, {EMPTY}).add(tables[seat][name])
        for seat in tasks.keys() - self._seats.keys():
            self._seats[seat] = Seat(seat)
        session = Batch(slicer, whole, parts, tables, different, self._seats).session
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
    seat, *arguments = symbol.arguments
    return seat.number, (symbol.name.replace("_", "-"), *map(to_term, arguments))
