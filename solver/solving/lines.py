"""A line of play, and following the policy to make one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random

from rulejudge import limits
from rulejudge.logic.programs import search_program
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.referee.applying import play_all
from rulejudge.referee.playing import Game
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
    refereed: bool = False  # the referee has played these very texts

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


def _played(machine: Machine, game: Game, move: Request) -> str | None:
    """Have the referee play a move, on the kindest dice. Returns its text, if it could."""
    if move.form.details and not move.details:
        if not (result := machine.extreme(game.position, move)):
            return None
        move = result.move
    return None if play_all(game, [str(move)]) else str(move)


def refereed(machine: Machine, line: Line, last_round: int) -> Line:
    """Like `follow`, but the referee plays each move from its text, so the line needs no replay."""
    game = Game(line.position, replace(machine.options, guess=True), program=search_program(line.position.pack))
    moves, view = list(line.moves), machine.view(line.position, [("round", 1)])
    for _ in range(limits.MOVES_IN_A_GAME):
        number, before = line.round + game.new_rounds, game.position
        if view.verdict or number > last_round:
            break
        if view.forced:
            game.settle()
        elif text := next(filter(None, (_played(machine, game, m) for m in machine.candidates(before, view))), None):
            moves.append((number, text))
        if game.position is before:
            break
        view = machine.view(game.position, [("round", game.new_rounds + 1)])
    return Line(game.position, line.round + game.new_rounds, tuple(moves), view.verdict, refereed=True)
