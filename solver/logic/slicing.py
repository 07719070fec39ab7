"""Picks out the statements that can affect a goal, so that a ruling grounds little else."""

import re
import threading
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from rulejudge.logic.statements import Pattern, Pool, Statement, literal
from rulejudge.terms import Atom

# What is available: a predicate, or one of its arguments with a given name, or with any name.
Supply = tuple[str, int, str]
Demand = tuple[Supply, ...]  # any one of these meets it
_ANY = "*"
_PLACES = range(6)
_FLAG = -2  # in place of an argument: the predicate is a fact with none, and is certain
_REMEMBERED = 512  # slices, for each set of goals


class Slice:
    """Statements that depend only on each other and on the given facts."""

    def __init__(self, kept: Sequence[Statement], goals: Iterable[Pattern]) -> None:
        self.statements = kept
        self.patterns = {*goals, *(pattern for statement in kept for pattern in statement.uses)}
        self.predicates = {name for name, _ in self.patterns}

    @cached_property
    def _by_predicate(self) -> dict[str, list[Pattern]]:
        found: dict[str, list[Pattern]] = {}
        for pattern in self.patterns:
            found.setdefault(pattern[0], []).append(pattern)
        return found

    def reads(self, fact: Atom) -> bool:
        """Whether the fact could match a goal or a condition."""
        if fact[0] not in self.predicates:
            return False
        patterns = self._by_predicate[fact[0]]
        if (fact[0], ()) in self.patterns:
            return True
        names = {(place, name) for _, place, name in _supplies(fact)}
        return any(names.issuperset(constants) for _, constants in patterns)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every name in the statements, as Python spells it."""
        text = " ".join(statement.text for statement in self.statements)
        return frozenset(re.findall(r"[a-z][\w-]*", text.replace("-", " ").replace("_", "-")))

    def constants(self, predicate: str) -> set[str]:
        """The names that stand as the predicate's first argument."""
        return self._first_arguments.get(predicate, set())

    @cached_property
    def _first_arguments(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for name, constants in self.patterns:
            found.setdefault(name, set()).add(dict(constants).get(0, _ANY))
        return found

    def mentions(self, predicate: str, first: str) -> bool:
        names = self.constants(predicate)
        return first in names or _ANY in names


def may_match(one: Pattern, other: Pattern) -> bool:
    """Whether two patterns of one predicate could stand for the same atom."""
    if not one[1] or not other[1]:
        return True
    return not any(
        place == other_place and name != other_name for place, name in one[1] for other_place, other_name in other[1]
    )


def behind(goals: Iterable[Pattern], among: Sequence[Statement]) -> list[Statement]:
    """The statements that the goals depend on. A constraint can affect any goal."""
    defining: dict[str, list[tuple[Pattern, Statement]]] = {}
    for statement in among:
        for pattern in statement.defines:
            defining.setdefault(pattern[0], []).append((pattern, statement))
    kept = {statement for statement in among if not statement.defines}
    waiting = [*goals, *(pattern for statement in kept for pattern in statement.uses)]
    seen = set()
    while waiting:
        wanted = waiting.pop()
        if wanted in seen:
            continue
        seen.add(wanted)
        for pattern, statement in defining.get(wanted[0], ()):
            if statement not in kept and may_match(pattern, wanted):
                kept.add(statement)
                waiting += statement.uses
    return [statement for statement in among if statement in kept]


@lru_cache(maxsize=20_000)
def _supplies(fact: Atom) -> list[Supply]:
    names = (argument[0] if isinstance(argument, tuple) else argument for argument in fact[1:])
    return [(fact[0], -1, _ANY), *((fact[0], place, name) for place, name in enumerate(names))]


def supplies_of(facts: Iterable[Atom], certain: Iterable[Atom] = ()) -> set[Supply]:
    """All that slicing can tell of these facts."""
    given = {supply for fact in facts for supply in _supplies(fact)}
    given.update((fact[0], _FLAG, _ANY) for fact in certain if len(fact) == 1)
    return given


@lru_cache(maxsize=10_000)
def _demands(pool: Pool) -> list[Demand]:
    """One for each argument that all the patterns fix."""
    name, constants = pool[0]
    if not constants:
        return [((name, -1, _ANY),)]
    fixed = [dict(constants) for _, constants in pool]
    places = [place for place in fixed[0] if place in _PLACES and all(place in each for each in fixed)]
    return [tuple((name, place, each[place]) for each in fixed) for place in places] or [((name, -1, _ANY),)]


class Program:
    def __init__(self, statements: Sequence[Statement], always: Iterable[str] = (), for_searches: bool = False) -> None:
        """`always` names the inputs that are supplied after slicing, whatever their arguments."""
        self.statements, self.for_searches = statements, for_searches
        self._always = frozenset(always)
        self._order = {statement: number for number, statement in enumerate(statements)}
        self._defining: dict[str, list[Statement]] = {}
        self._constraints: list[Statement] = []
        for statement in statements:
            predicates = statement.predicates()
            for name in predicates:
                self._defining.setdefault(name, []).append(statement)
            if not predicates:
                self._constraints.append(statement)
        self._needs = lru_cache(maxsize=None)(self._find_needs)
        self._by_argument = lru_cache(maxsize=None)(self._find_by_argument)
        self._providers = lru_cache(maxsize=None)(self._find_providers)
        self._definers = lru_cache(maxsize=None)(self._find_definers)
        self._kept = lru_cache(maxsize=256)(self._find_kept)
        # For each set of goals: the supplies that slicing has ever looked for, and the slice for each choice of them.
        self._slices: dict[tuple[str, ...], tuple[set[Supply], dict[frozenset[Supply], Slice]]] = {}
        self._slicing = threading.Lock()

    def defines(self, predicate: str) -> bool:
        return predicate in self._defining

    def _find_needs(self, condition: str) -> tuple[list[Demand], Supply | None]:
        """What a condition demands, and the flag that rules it out."""
        patterns, is_atom, denies = literal(condition)
        if is_atom and patterns[0][0] not in self._always:
            return _demands(patterns), None
        return [], (denies, _FLAG, _ANY) if denies else None

    def _find_by_argument(self, predicate: str, place: int) -> dict[str, list[Statement]]:
        """The statements that define a predicate, by the name that they give to one of its arguments."""
        found: dict[str, list[Statement]] = {}
        for statement in self._defining.get(predicate, ()):
            for name, constants in statement.defines:
                if name == predicate:
                    found.setdefault(dict(constants).get(place, _ANY), []).append(statement)
        return found

    def _find_providers(self, demand: Demand) -> Sequence[Statement]:
        predicate, place, _ = demand[0]
        if place < 0:
            return self._defining.get(predicate, ())
        by_name = self._by_argument(predicate, place)
        return [each for name in (_ANY, *(name for _, _, name in demand)) for each in by_name.get(name, ())]

    def _find_definers(self, wanted: Pattern) -> Sequence[Statement]:
        predicate, constants = wanted
        if not constants:
            return self._defining.get(predicate, ())
        return [
            statement
            for statement in self._providers(((predicate, *constants[0]),))
            if any(pattern[0] == predicate and may_match(pattern, wanted) for pattern in statement.defines)
        ]

    def _live(self, goals: Iterable[Pattern], given: set[Supply], looked_for: set[Supply]) -> set[Statement]:
        """The statements that can fire, searching back from the goals.

        A statement waits at its first unmet demand, so whatever lies behind its other conditions is never parsed.
        """
        live: set[Statement] = set()
        met: dict[Demand, bool] = {}
        waiting: dict[Demand, list[Statement]] = {}
        would_meet: dict[Statement, list[Demand]] = {}
        reached: set[Statement] = set()
        wanted: set[Pattern] = set()
        to_try: list[Statement] = []

        def reach(statements: Iterable[Statement]) -> None:
            for statement in statements:
                if statement not in reached:
                    reached.add(statement)
                    to_try.append(statement)

        def want(patterns: Iterable[Pattern]) -> None:
            for pattern in patterns:
                if pattern not in wanted:
                    wanted.add(pattern)
                    reach(self._definers(pattern))

        def is_met(demand: Demand) -> bool:
            looked_for.update(demand)
            providers = self._providers(demand)
            if not given.isdisjoint(demand) or not live.isdisjoint(providers):
                return True
            for provider in providers:
                would_meet.setdefault(provider, []).append(demand)
            reach(providers)
            return False

        def can_fire(statement: Statement) -> bool:
            for condition in statement.conditions:
                demands, flag = self._needs(condition)
                if flag:
                    looked_for.add(flag)
                    if flag in given:
                        return False
                for demand in demands:
                    if demand not in met:
                        met[demand] = is_met(demand)
                    if not met[demand]:
                        waiting.setdefault(demand, []).append(statement)
                        return False
            return True

        reach(self._constraints)
        want(goals)
        while to_try:
            statement = to_try.pop()
            if can_fire(statement):
                live.add(statement)
                want(statement.uses)
                for demand in would_meet.get(statement, ()):
                    met[demand] = True
                    to_try += waiting.pop(demand, ())
        return live

    def _find_kept(self, goals: tuple[Pattern, ...], live: frozenset[Statement]) -> Slice:
        return Slice(behind(goals, sorted(live, key=self._order.__getitem__)), goals)

    def slice(self, goals: Iterable[str], facts: Iterable[Atom], certain: Iterable[Atom] = ()) -> Slice:
        """The statements that lead to the goals and can fire, given facts like these, of which some are certain."""
        return self.slice_given(tuple(goals), supplies_of(facts, certain))

    def slice_given(self, wanted: tuple[str, ...], given: set[Supply]) -> Slice:
        with self._slicing:
            looked_for, slices = self._slices.setdefault(wanted, (set(), {}))
            # An earlier search would go the same way again if it found the same of all that it looked for.
            if known := slices.get(frozenset(given & looked_for)):
                return known
            patterns = tuple((goal, ()) for goal in wanted)
            part = self._kept(patterns, frozenset(self._live(patterns, given, looked_for)))
            if len(slices) >= _REMEMBERED:
                del slices[next(iter(slices))]
            slices[frozenset(given & looked_for)] = part
            return part
