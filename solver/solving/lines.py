"""A line of play, and following the policy to make one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from rulejudge import limits
from rulejudge.errors import BadInput
from rulejudge.logic.programs import search_program
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.referee.applying import play_all
from rulejudge.referee.playing import Game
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
            return line.then(result, forced=move is standing.forced)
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


def _played(autoplayer: Autoplayer, game: Game, move: Request) -> Request | None:
    """Have the referee play a move, on the kindest dice. Returns it with those dice, if it could."""
    if move.form.details and not move.details:
        if not (result := autoplayer.extreme(game.position, move)):
            return None
        move = result.move
    return None if play_all(game, [str(move)]) else move


def refereed(autoplayer: Autoplayer, line: Line, last_round: int) -> Line:
    """Like `follow`, but the referee plays each move from its text, so the line needs no replay."""
    game = Game(line.position, replace(autoplayer.options, guess=True), program=search_program(line.position.pack))
    moves, standing = list(line.moves), autoplayer.standing(line.position, [("round", 1)])
    for _ in range(limits.MOVES_IN_A_GAME):
        number, before = line.round + game.new_rounds, game.position
        if standing.verdict or number > last_round:
            break
        if standing.forced:
            game.settle()
        else:
            for candidate in autoplayer.candidates(before, standing):
                if move := _played(autoplayer, game, candidate):
                    moves.append(Made(number, move, game.idled))
                    break
        if game.position is before:
            break
        standing = autoplayer.standing(game.position, [("round", game.new_rounds + 1)])
    return Line(game.position, line.round + game.new_rounds, tuple(moves), standing.verdict, refereed=True)


def replays(autoplayer: Autoplayer, position: Position, line: Line) -> bool:
    """Whether the referee, given the moves as text, reaches the same end."""
    game = Game(position, replace(autoplayer.options, guess=True))
    if not line.moves:
        game.settle()
    return not play_all(game, line.texts) and game.position == line.position


def winning(autoplayer: Autoplayer, position: Position, texts: Sequence[str]) -> Line | None:
    """The line of these moves, if they win. It serves as a bound, so it keeps no moves."""
    game = Game(position, replace(autoplayer.options, guess=True), program=search_program(position.pack))
    try:
        if play_all(game, texts):
            return None
    except BadInput:  # a move names a piece that this game never brings in
        return None
    line = Line(game.position, 1 + game.new_rounds, verdict=autoplayer.standing(game.position).verdict, refereed=True)
    return line if line.won else None
