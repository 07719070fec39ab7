"""Picks out the statements that can affect a goal, so that a ruling grounds little else."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from rulejudge.logic.statements import Pattern, Statement
from rulejudge.terms import Atom

# What is available: a predicate, or one of its arguments with a given name, or with any name.
Supply = tuple[str, int, str]
_ANY = "*"
_PLACES = range(6)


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


def _clash(one: Pattern, other: Pattern) -> bool:
    return any(place == other_place and name != other_name for place, name in one[1] for other_place, other_name in other[1])


def _supplies(pattern: Pattern) -> list[Supply]:
    name, constants = pattern[0], dict(pattern[1])
    return [(name, -1, _ANY), *((name, place, constants.get(place, _ANY)) for place in _PLACES)]


def _demands(pattern: Pattern) -> list[Supply]:
    name, constants = pattern
    return [(name, place, constant) for place, constant in constants if place in _PLACES] or [(name, -1, _ANY)]


class Program:
    def __init__(self, statements: Sequence[Statement], always: Iterable[str] = ()) -> None:
        """`always` names the inputs that are supplied after slicing, whatever their arguments."""
        self.statements = statements
        self._always = [supply for name in always for supply in _supplies((name, ()))]
        self._defining: dict[str, list[tuple[Pattern, Statement]]] = {}
        for statement in statements:
            for pattern in statement.defines:
                self._defining.setdefault(pattern[0], []).append((pattern, statement))
        self._relevant = lru_cache(maxsize=None)(self._find_relevant)
        self._slice = lru_cache(maxsize=2048)(self._find_slice)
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
                if statement not in kept and statement in allowed and not _clash(pattern, wanted):
                    kept.add(statement)
                    waiting += statement.uses
        return [statement for statement in allowed if statement in kept]

    def _find_relevant(self, goals: tuple[str, ...]) -> tuple[dict[Statement, list[Supply]], set[Supply]]:
        kept = self.behind(((goal, ()) for goal in goals), self.statements)
        demands = {each: [demand for pattern in each.requires for demand in _demands(pattern)] for each in kept}
        return demands, {demand for needed in demands.values() for demand in needed}

    @staticmethod
    def _find_supplies(fact: Atom) -> list[Supply]:
        names = (argument[0] if isinstance(argument, tuple) else argument for argument in fact[1:])
        return [(fact[0], -1, _ANY), *((fact[0], place, name) for place, name in enumerate(names))]

    def _find_slice(self, goals: tuple[str, ...], given: frozenset[Supply]) -> Slice:
        demands = self._relevant(goals)[0]
        supplied = {*given, *self._always}
        waiting, live = list(demands), set()
        while True:
            ready = [
                statement
                for statement in waiting
                if all(each in supplied or (each[0], each[1], _ANY) in supplied for each in demands[statement])
            ]
            if not ready:
                break
            live.update(ready)
            supplied.update(supply for each in ready for pattern in each.defines for supply in _supplies(pattern))
            waiting = [statement for statement in waiting if statement not in live]
        patterns = [(goal, ()) for goal in goals]
        return Slice(self.behind(patterns, (each for each in demands if each in live)), patterns)

    def slice(self, goals: Iterable[str], facts: Iterable[Atom]) -> Slice:
        """The statements that lead to the goals and can fire, given facts like these."""
        wanted = tuple(goals)
        demanded = self._relevant(wanted)[1]
        given = demanded.intersection(supply for fact in facts for supply in self._supplied_by(fact))
        return self._slice(wanted, frozenset(given))
