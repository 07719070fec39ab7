"""Exact searches of the game tree, within a budget of nodes."""

from collections.abc import Iterator
from dataclasses import replace

from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer, Choice, MoveResult, Standing
from rulejudge.solving.bounds import ruled_out
from rulejudge.solving.lines import Line

Steps = tuple[tuple[MoveResult, bool], ...]  # each with whether it was forced


class OutOfNodes(Exception):
    pass


class Search:
    """Whether the players can win in time, with the dice and the opponent for them or, if `hostile`, against them."""

    def __init__(self, autoplayer: Autoplayer, nodes: int, hostile: bool) -> None:
        facts = [*autoplayer.facts, ("exhaustive",)]
        if hostile:
            facts.append(("hostile",))
        self.autoplayer = Autoplayer(autoplayer.options, facts)
        self.hostile = hostile
        self.budget, self.nodes = nodes, 0
        self.known: dict[tuple[Position, int], tuple[bool, Steps]] = {}

    def _falls(self, position: Position, move: Request) -> list[list[MoveResult]]:
        """The different positions that a move can lead to, grouped by how the dice fell."""
        self.nodes += 1
        if self.nodes > self.budget:
            raise OutOfNodes
        by_dice: dict[object, dict[Position, MoveResult]] = {}
        results = sorted(self.autoplayer.results(position, move), key=lambda result: (-result.favour, str(result.move)))
        for result in results:
            by_dice.setdefault(result.dice, {}).setdefault(result.position, result)
        falls = list({frozenset(group): list(group.values()) for group in reversed(by_dice.values())}.values())
        return falls if self.hostile else falls[::-1]

    def _after(self, result: MoveResult, rounds: int, standing: Standing) -> tuple[bool, Steps]:
        wins, steps = self.solve(result.position, rounds - 1 if result.ends_round else rounds)
        return wins, ((result, bool(standing.forced)), *steps)

    def _choice(self, position: Position, choice: Choice, rounds: int, standing: Standing) -> tuple[bool, Steps] | None:
        against = self.hostile and choice.opposed
        falls = (fall for move in choice.moves for fall in self._falls(position, move))
        picks = (_decide((self._after(result, rounds, standing) for result in fall), not against) for fall in falls)
        return _decide(picks, not self.hostile)

    def solve(self, position: Position, rounds: int) -> tuple[bool, Steps]:
        """The verdict, and a line that shows it."""
        if (position, rounds) in self.known:
            return self.known[position, rounds]
        found: tuple[bool, Steps] = (False, ())
        self.known[position, rounds] = found  # coming back here would gain nothing
        standing = self.autoplayer.standing(position)
        if standing.verdict or rounds < 1:
            found = (standing.won and rounds > 0, ())
        elif standing.forced or not ruled_out(self.autoplayer, position, rounds):
            choices = self.autoplayer.choices(position, standing)
            against = self.hostile and all(choice.opposed for choice in choices)
            found = (
                _decide((self._choice(position, choice, rounds, standing) for choice in choices), not against) or found
            )
        self.known[position, rounds] = found
        return found

    def line(self, start: Line, steps: Steps) -> Line:
        for result, forced in steps:
            start = start.then(result, forced)
        return replace(start, verdict=self.autoplayer.standing(start.position).verdict)


def _decide(branches: Iterator[tuple[bool, Steps] | None], wanted: bool) -> tuple[bool, Steps] | None:
    """The first branch with the wanted verdict, or else the first of all."""
    first = None
    for branch in branches:
        if branch and branch[0] == wanted:
            return branch
        first = first or branch
    return first
