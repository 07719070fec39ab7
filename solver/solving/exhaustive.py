"""Exact searches of the game tree, within a budget of nodes."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer, Choice, Listing, MoveResult
from rulejudge.solving.bounds import ruled_out
from rulejudge.solving.lines import Line
from rulejudge.solving.soundness import LISTING
from rulejudge.terms import Atom

Steps = tuple[tuple[MoveResult, bool], ...]  # each with whether it was forced
_Node = tuple[Position, int]  # with the rounds that are left


class OutOfNodes(Exception):
    pass


class Found(NamedTuple):
    wins: bool
    steps: Steps = ()  # a line that shows it
    cut_short: bool = False  # the rounds ran out, so with more of them it might be a win


class Search:
    """Whether the players can win in time, with the dice and the opponent for them or, if `hostile`, against them."""

    def __init__(self, autoplayer: Autoplayer, nodes: int, hostile: bool) -> None:
        self.autoplayer = autoplayer.knowing(("exhaustive",))
        if hostile:
            self.autoplayer = self.autoplayer.knowing(("hostile",))
        self.hostile = hostile
        self.budget, self.nodes = nodes, 0
        self.exact = True  # whether each position so far has had all its moves listed
        self._known: dict[_Node, Found] = {}
        self._open: dict[_Node, bool] = {}  # the nodes under way, and whether play has come back to each
        # A deeper search meets the same positions again.
        self._standing = cache(self.autoplayer.standing)
        self._listing = cache(self._list)
        self._falls = cache(self._find_falls)

    def _list(self, position: Position) -> Listing:
        listing = self.autoplayer.listing(position, self._standing(position))
        self.exact = self.exact and listing.exact and self.autoplayer.is_sound(position, LISTING)
        return listing

    def _spend_a_node(self) -> None:
        if self.nodes >= self.budget:
            raise OutOfNodes
        self.nodes += 1

    def _find_falls(self, position: Position, move: Request) -> list[list[MoveResult]]:
        """The different positions that a move can lead to, grouped by how the dice and the lots fell."""
        self._spend_a_node()
        results = sorted(self.autoplayer.results(position, move), key=lambda result: (-result.favour, str(result.move)))
        by_luck: dict[object, dict[frozenset[Atom], MoveResult]] = {}
        lots = list(dict.fromkeys(result.lots for result in results if result.lots))
        for result in results:
            # What the mover can have without drawing lots is open to her however they fall.
            for drawn in [result.lots] if result.lots or not lots else lots:
                by_luck.setdefault((result.dice, drawn), {}).setdefault(result.changes, result)
        falls = list({frozenset(group): list(group.values()) for group in reversed(by_luck.values())}.values())
        return falls if self.hostile else falls[::-1]

    def _after(self, rounds: int, forced: bool, result: MoveResult) -> Found:
        found = self.solve(result.position, rounds - 1 if result.ends_round else rounds)
        return found._replace(steps=((result, forced), *found.steps))

    def _choice(self, position: Position, choice: Choice, rounds: int) -> Found | None:
        after = partial(self._after, rounds, self._standing(position).forces(choice.moves[0]))
        against = self.hostile and choice.opposed
        falls = (fall for move in choice.moves for fall in self._falls(position, move))
        return _decide((_decide(map(after, fall), not against) for fall in falls), not self.hostile)

    def _explore(self, position: Position, rounds: int) -> Found:
        standing = self._standing(position)
        if standing.verdict:
            return Found(standing.won and rounds > 0, cut_short=standing.won and rounds < 1)
        if rounds < 1 or (not standing.forced and ruled_out(self.autoplayer, position, rounds)):
            return Found(False, cut_short=True)
        choices = self._listing(position).choices
        against = self.hostile and all(choice.opposed for choice in choices)
        return _decide((self._choice(position, choice, rounds) for choice in choices), not against) or Found(False)

    def solve(self, position: Position, rounds: int) -> Found:
        node = position, rounds
        if node in self._known:
            return self._known[node]
        if node in self._open:  # coming back here gains nothing
            self._open[node] = True
            return Found(False)
        self._open[node], settled = False, len(self._known)
        found = self._explore(position, rounds)
        if self._open.pop(node):
            self._revise(list(self._known)[settled:], found)
        self._known[node] = found
        return found

    def _revise(self, nodes: Iterable[_Node], found: Found) -> None:
        """These were settled on the assumption that a node that they lead back to is lost for good."""
        for node in nodes:
            if self._known[node].wins:
                continue
            if found.wins:
                del self._known[node]
            elif found.cut_short:
                self._known[node] = self._known[node]._replace(cut_short=True)

    def line(self, start: Line, steps: Steps) -> Line:
        for result, forced in steps:
            start = start.then(result, forced)
        return replace(start, verdict=self._standing(start.position).verdict)


def _decide(branches: Iterable[Found | None], wanted: bool) -> Found | None:
    """The first branch with the wanted verdict, or else the first of all."""
    first, cut_short = None, False
    for branch in filter(None, branches):
        if branch.wins == wanted:
            return branch
        first, cut_short = first or branch, cut_short or branch.cut_short
    return first._replace(cut_short=cut_short) if first else None
