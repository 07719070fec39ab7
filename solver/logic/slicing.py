"""Picks out the statements that can affect a goal, so that a ruling grounds little else."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from rulejudge.logic.statements import Pattern, Pool, Statement
from rulejudge.terms import Atom

# What is available: a predicate, or one of its arguments with a given name, or with any name.
Supply = tuple[str, int, str]
Demand = tuple[Supply, ...]  # any one of these meets it
Wanting = dict[Supply, dict[Demand, list[Statement]]]
_ANY = "*"
_PLACES = range(6)
_FLAG = -2  # in place of an argument: the predicate is a fact with none, and is certain


class Slice:
    """Statements that depend only on each other and on the given facts."""

    def __init__(self, kept: Sequence[Statement], goals: Iterable[Pattern]) -> None:
        self.statements = kept
        self.patterns = {*goals, *(pattern for statement in kept for pattern in statement.uses)}
        self.predicates = {name for name, _ in self.patterns}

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
    return not any(
        place == other_place and name != other_name for place, name in one[1] for other_place, other_name in other[1]
    )


@lru_cache(maxsize=10_000)
def _supplies(pattern: Pattern) -> list[Supply]:
    name, constants = pattern[0], dict(pattern[1])
    return [(name, -1, _ANY), *((name, place, constants.get(place, _ANY)) for place in _PLACES)]


@lru_cache(maxsize=10_000)
def _demands(pool: Pool) -> list[Demand]:
    """One for each argument that all the patterns fix."""
    name, fixed = pool[0][0], [dict(constants) for _, constants in pool]
    places = [place for place in fixed[0] if place in _PLACES and all(place in each for each in fixed)]
    return [tuple((name, place, each[place]) for each in fixed) for place in places] or [((name, -1, _ANY),)]


class _Offers(dict[Statement, list[Supply]]):
    """What each statement supplies, worked out when first needed."""

    def __missing__(self, statement: Statement) -> list[Supply]:
        self[statement] = [supply for pattern in statement.defines for supply in _supplies(pattern)]
        return self[statement]


class Program:
    def __init__(self, statements: Sequence[Statement], always: Iterable[str] = (), for_searches: bool = False) -> None:
        """`always` names the inputs that are supplied after slicing, whatever their arguments."""
        self.statements, self.for_searches = statements, for_searches
        self._always = [supply for name in always for supply in _supplies((name, ()))]
        self._defining: dict[str, list[tuple[Pattern, Statement]]] = {}
        for statement in statements:
            for pattern in statement.defines:
                self._defining.setdefault(pattern[0], []).append((pattern, statement))
        self._relevant = lru_cache(maxsize=None)(self._find_relevant)
        self._slice = lru_cache(maxsize=512)(self._find_slice)
        self._kept = lru_cache(maxsize=256)(self._find_kept)
        self._offers = _Offers()
        self._supplied_by = lru_cache(maxsize=20_000)(self._find_supplies)

    def defines(self, predicate: str) -> bool:
        return predicate in self._defining

    def behind(self, goals: Iterable[Pattern], among: Iterable[Statement]) -> list[Statement]:
        """The statements that the goals depend on. A constraint can affect any goal."""
        allowed = dict.fromkeys(among)
        kept = {statement for statement in allowed if not statement.defines}
        waiting = [*goals, *(pattern for statement in kept for pattern in statement.uses)]
        seen = set()
        while waiting:
            wanted = waiting.pop()
            if wanted in seen:
                continue
            seen.add(wanted)
            for pattern, statement in self._defining.get(wanted[0], ()):
                if statement not in kept and statement in allowed and may_match(pattern, wanted):
                    kept.add(statement)
                    waiting += statement.uses
        return [statement for statement in allowed if statement in kept]

    def _find_relevant(self, goals: tuple[str, ...]) -> tuple[dict[Statement, set[Demand]], set[Supply], Wanting]:
        """What each statement behind the goals demands, the facts that matter, and the demands that a supply meets."""
        kept = self.behind(((goal, ()) for goal in goals), self.statements)
        demands = {each: {demand for pool in each.requires for demand in _demands(pool)} for each in kept}
        wanting: Wanting = {}
        for statement, needed in demands.items():
            for demand in needed:
                for supply in {*demand, (demand[0][0], demand[0][1], _ANY)}:
                    wanting.setdefault(supply, {}).setdefault(demand, []).append(statement)
        return demands, {*wanting, *((name, _FLAG, _ANY) for each in kept for name in each.unless)}, wanting

    @staticmethod
    def _find_supplies(fact: Atom) -> list[Supply]:
        names = (argument[0] if isinstance(argument, tuple) else argument for argument in fact[1:])
        return [(fact[0], -1, _ANY), *((fact[0], place, name) for place, name in enumerate(names))]

    def _find_slice(self, goals: tuple[str, ...], given: frozenset[Supply]) -> Slice:
        demands = self._relevant(goals)[0]
        wanting = self._relevant(goals)[2]
        flags = {name for name, place, _ in given if place == _FLAG}
        # A statement that a flag rules out lacks one thing for good.
        lacking = {each: len(needed) + (not flags.isdisjoint(each.unless)) for each, needed in demands.items()}
        live = {statement for statement, count in lacking.items() if not count}
        news = [*given, *self._always, *(supply for each in live for supply in self._offers[each])]
        seen: set[Supply] = set()
        met: set[Demand] = set()
        while news:
            if (supply := news.pop()) in seen:
                continue
            seen.add(supply)
            for demand, statements in wanting.get(supply, {}).items():
                if demand not in met:
                    met.add(demand)
                    for statement in statements:
                        lacking[statement] -= 1
                        if not lacking[statement]:
                            live.add(statement)
                            news += self._offers[statement]
        kept = tuple(each for each in demands if each in live)
        return self._kept(goals, kept)

    def _find_kept(self, goals: tuple[str, ...], live: tuple[Statement, ...]) -> Slice:
        patterns = [(goal, ()) for goal in goals]
        return Slice(self.behind(patterns, live), patterns)

    def slice(self, goals: Iterable[str], facts: Iterable[Atom], certain: Iterable[Atom] = ()) -> Slice:
        """The statements that lead to the goals and can fire, given facts like these, of which some are certain."""
        wanted = tuple(goals)
        demanded = self._relevant(wanted)[1]
        given = demanded.intersection(supply for fact in facts for supply in self._supplied_by(fact))
        given |= demanded.intersection((fact[0], _FLAG, _ANY) for fact in certain if len(fact) == 1)
        return self._slice(wanted, frozenset(given))
