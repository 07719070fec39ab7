"""Finds the unknown facts that matter: a key does when two worlds that differ only in it disagree."""

from collections.abc import Iterable, Mapping, Sequence

import clingo

from rulejudge.logic.worlds import Worlds
from rulejudge.packs.model import KeyPath
from rulejudge.terms import Atom

_Rule = tuple[bool, Sequence[int], int, Sequence[tuple[int, int]]]  # choice, head, bound and weighted body


class _GroundProgram(clingo.Observer):
    """Records the ground rules."""

    def __init__(self) -> None:
        self.rules: list[_Rule] = []
        self.facts: set[int] = set()  # kept apart, since they are most of a large program

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        if not choice and not body and len(head) == 1:
            self.facts.add(head[0])
        else:
            self.rules.append((choice, head, len(body), [(literal, 1) for literal in body]))

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.rules.append((choice, head, lower_bound, body))

    def behind(self, literals: Iterable[int]) -> set[int]:
        """The atoms of these literals, and all that they depend on."""
        bodies: dict[int, list[int]] = {}
        for _, head, _, body in self.rules:
            for atom in head:
                bodies.setdefault(atom, []).extend(literal for literal, _ in body)
        found: set[int] = set()
        waiting = list(literals)
        while waiting:
            if (atom := abs(waiting.pop())) not in found:
                found.add(atom)
                waiting += bodies.get(atom, ())
        return found


def keys_behind(worlds: Worlds, atoms: Iterable[Atom], readings: Mapping[str, str]) -> dict[Atom, list[KeyPath]]:
    """For each atom, the unknown keys that can flip it alone.

    Two copies of the ground program are solved side by side, with the dice and every key but one tied together.
    """
    if len(worlds.unknown) == 1 and not worlds.session.grounded("die"):
        return {atom: list(worlds.unknown) for atom in atoms}
    ground = _GroundProgram()
    worlds = worlds.observed(ground)
    watched = {atom: worlds.session.literal(atom) for atom in atoms}
    dice = [worlds.session.literal(die) for die in worlds.session.grounded("die")]
    # On a crowded board, most keys and most rules have no bearing on these atoms.
    bearing = ground.behind(watched.values())
    constrained = (literal for _, head, _, body in ground.rules if not head for literal, _ in body)
    kept = bearing | ground.behind([*constrained, *dice, *worlds.assuming(readings)])
    control = clingo.Control(["--models=0", "--enum-mode=brave"])
    twins: dict[int, tuple[int, int]] = {}
    with control.backend() as backend:

        def twin(literal: int, side: int) -> int:
            if abs(literal) not in twins:
                twins[abs(literal)] = (backend.add_atom(), backend.add_atom())
            return twins[abs(literal)][side] * (1 if literal > 0 else -1)

        def differing(literals: Iterable[int], name: clingo.Symbol | None = None) -> int:
            flag: int = backend.add_atom(name)
            for literal in literals:
                backend.add_rule([flag], [twin(literal, 0), -twin(literal, 1)])
            return flag

        facts: list[_Rule] = [(False, [atom], 0, []) for atom in ground.facts & kept]
        for choice, head, bound, body in (*facts, *ground.rules):
            if head and kept.isdisjoint(head):
                continue
            for side in (0, 1):
                weighted = [(twin(literal, side), weight) for literal, weight in body]
                backend.add_weight_rule([twin(atom, side) for atom in head], bound, weighted, choice)
        keys = {path: differing(picks.values()) for path, picks in worlds.unknown.items()}
        for number, literal in enumerate(watched.values()):
            differing([literal], clingo.Function("flips", [clingo.Number(number)]))
        fixed = [twin(literal, side) for literal in worlds.assuming(readings) for side in (0, 1)]
        if dice:  # an atom that no rule mentions may not be assumed: the solver takes its number for one of its own
            fixed.append(-differing(dice))
    found: dict[Atom, list[KeyPath]] = {atom: [] for atom in watched}
    in_order = list(watched)
    for path, picks in worlds.unknown.items():
        if bearing.isdisjoint(picks.values()):
            continue
        tied = [*fixed, *(-flag for other, flag in keys.items() if other != path)]
        flipped: list[Sequence[clingo.Symbol]] = [()]
        with control.solve(assumptions=tied, yield_=True) as models:
            flipped += (model.symbols(shown=True) for model in models)
        for symbol in flipped[-1]:
            found[in_order[symbol.arguments[0].number]].append(path)
    return found
