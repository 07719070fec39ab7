"""A line of play, and following the policy to make one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from rulejudge import limits
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import WIN, Autoplayer, MoveResult
from rulejudge.terms import Atom, Term

Pick = Callable[[Position, Request], MoveResult | None]


class Made(NamedTuple):
    round: int
    move: Request
    idle: bool


@dataclass(frozen=True)
class Line:
    """Where play has got to, and the moves that a record would list."""

    position: Position
    round: int = 1
    moves: tuple[Made, ...] = ()
    verdict: tuple[Term, Term] | None = None
    refereed: bool = False  # the referee has played these very texts

    @property
    def won(self) -> bool:
        return bool(self.verdict and self.verdict[0] == WIN)

    @property
    def texts(self) -> list[str]:
        return [str(made.move) for made in self.moves]

    def then(self, result: MoveResult, forced: bool) -> "Line":
        moves = self.moves if forced else (*self.moves, Made(self.round, result.move, result.idle))
        return Line(result.position, self.round + 1 if result.ends_round else self.round, moves)


def step(
    autoplayer: Autoplayer, line: Line, pick: Pick, facts: Iterable[Atom] = (), rng: Random | None = None
) -> Line | None:
    """The line one move on, or with its verdict. None if no move can be played."""
    standing = autoplayer.standing(line.position, facts)
    if standing.verdict:
        return replace(line, verdict=standing.verdict)
    for move in autoplayer.candidates(line.position, standing, rng):
        if result := pick(line.position, move):
            return line.then(result, forced=standing.forces(move))
    return None


def follow(autoplayer: Autoplayer, line: Line, pick: Pick, last_round: int) -> Line:
    """Play by the policy until the game is decided, the rounds run out or no move is left."""
    first = line.round
    for _ in range(limits.MOVES_IN_A_GAME):
        if line.verdict or line.round > last_round:
            break
        following = step(autoplayer, line, pick, [("round", line.round - first + 1)])
        if not following:
            break
        line = following
    return line
