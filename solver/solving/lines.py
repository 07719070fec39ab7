"""A line of play, and following the policy to make one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random

from rulejudge import limits
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.solving.machine import WIN, Machine, Result
from rulejudge.terms import Atom, Term

Pick = Callable[[Position, Request], Result | None]


@dataclass(frozen=True)
class Line:
    """Where play has got to, and the moves that a record would list, each with its round."""

    position: Position
    round: int = 1
    moves: tuple[tuple[int, str], ...] = ()
    verdict: tuple[Term, Term] | None = None

    @property
    def won(self) -> bool:
        return bool(self.verdict and self.verdict[0] == WIN)

    def then(self, result: Result, forced: bool) -> "Line":
        moves = self.moves if forced else (*self.moves, (self.round, str(result.move)))
        return Line(result.position, self.round + result.ticks, moves)


def step(
    machine: Machine, line: Line, pick: Pick, facts: Iterable[Atom] = (), rng: Random | None = None
) -> Line | None:
    """The line one move on, or with its verdict. None if no move can be played."""
    view = machine.view(line.position, facts)
    if view.verdict:
        return replace(line, verdict=view.verdict)
    for move in machine.candidates(line.position, view, rng):
        if result := pick(line.position, move):
            return line.then(result, forced=move is view.forced)
    return None


def follow(machine: Machine, line: Line, pick: Pick, last_round: int) -> Line:
    """Play by the policy until the game is decided, the rounds run out or no move is left."""
    first = line.round
    for _ in range(limits.MOVES_IN_A_GAME):
        if line.verdict or line.round > last_round:
            break
        following = step(machine, line, pick, [("round", line.round - first + 1)])
        if not following:
            break
        line = following
    return line
