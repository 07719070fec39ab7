"""Lines whose moves the referee plays from their text, so that `replay` accepts them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulejudge import limits
from rulejudge.errors import BadInput
from rulejudge.logic.programs import search_program
from rulejudge.positions.grammar import Request, read_moves
from rulejudge.positions.position import Position
from rulejudge.referee.applying import play_all
from rulejudge.referee.playing import Game, Step
from rulejudge.solving.autoplayer import Autoplayer, Standing
from rulejudge.solving.lines import Line, Made


def _game(autoplayer: Autoplayer, position: Position) -> Game:
    return Game(position, replace(autoplayer.options, guess=True), program=search_program(position.pack))


class _Table:
    """A game that the policy plays on the kindest dice, with the moves that a record of it lists."""

    def __init__(self, autoplayer: Autoplayer, line: Line) -> None:
        self.autoplayer, self.first = autoplayer, line.round
        self.game, self.moves = _game(autoplayer, line.position), list(line.moves)

    @property
    def round(self) -> int:
        return self.first + self.game.new_rounds

    def standing(self) -> Standing:
        return self.autoplayer.standing(self.game.position, [("round", self.game.new_rounds + 1)])

    def play(self, move: Request, only_if_next: bool = False) -> bool:
        game, number = self.game, self.round
        if move.form.details and not move.details:
            if not (result := self.autoplayer.extreme(game.position, move)):
                return False
            move = result.move
        typed = read_moves(str(move), game.position.scope)
        step = game.step(typed[0]) if len(typed) == 1 else Step.NOT_PLAYED
        if step is Step.NOT_PLAYED and (only_if_next or play_all(game, [str(move)])):
            return False
        if step is not Step.FORCED:
            self.moves.append(Made(number, move, game.idled))
        return True

    def play_lined_up(self, moves: Iterable[Request], last_round: int) -> None:
        for move in moves:
            if self.round > last_round or not self.play(move, only_if_next=True):
                return

    def advance(self, standing: Standing, last_round: int) -> None:
        if standing.forced:
            if self.game.step(standing.forced) is Step.NOT_PLAYED:
                self.game.settle()
            return
        for move in self.autoplayer.candidates(self.game.position, standing):
            if self.play(move):
                if standing.lined_up and standing.lined_up[0].term == move.term:
                    self.play_lined_up(standing.lined_up[1:], last_round)
                return


def refereed(autoplayer: Autoplayer, line: Line, last_round: int) -> Line:
    """Play by the policy until the game is decided, the rounds run out or no move is left."""
    table = _Table(autoplayer, line)
    standing = table.standing()
    for _ in range(limits.MOVES_IN_A_GAME):
        before = table.game.position
        if standing.verdict or (table.round > last_round and not standing.forced):
            break
        table.advance(standing, last_round)
        if table.game.position is before:
            break
        standing = table.standing()
    return Line(table.game.position, table.round, tuple(table.moves), standing.verdict, refereed=True)


def replays(autoplayer: Autoplayer, position: Position, line: Line) -> bool:
    """Whether the referee, given the moves as text, reaches the same end."""
    game = _game(autoplayer, position)
    if not line.moves:
        game.settle()
    return not play_all(game, line.texts) and game.position == line.position


def rounds_to_win(autoplayer: Autoplayer, position: Position, texts: Sequence[str]) -> int | None:
    """The round in which these moves win, if they do."""
    game = _game(autoplayer, position)
    try:
        if play_all(game, texts):
            return None
    except BadInput:  # a move names a piece that this game never brings in
        return None
    return 1 + game.new_rounds if autoplayer.standing(game.position).won else None
