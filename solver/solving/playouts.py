"""Plays whole games by the pack's policies, with honest dice, many at a time."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

import psutil

from rulejudge import limits
from rulejudge.errors import BadInput
from rulejudge.logic.batches import Answer, Grounder, Task
from rulejudge.logic.states import State
from rulejudge.positions.grammar import Request, read_moves
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import WIN, Autoplayer, MoveResult
from rulejudge.solving.draws import BLANK, EACH_ROUND, Draws
from rulejudge.solving.lookahead import Lookahead
from rulejudge.solving.stepping import Advice, Stepper, Steps
from rulejudge.terms import Atom, ordered, spell
from rulejudge.workers import Handover

UNFINISHED = "unfinished"
_SEATS = 128
# clingo never frees a symbol, so a process that has grown this large hands its games to a fresh one.
_MOST_BYTES = 380 * 2**20
_FEWEST_BATCHES = 50  # of one process, so that it is sure to get somewhere


class FinishedGame(NamedTuple):
    variant: int
    number: int
    rounds: int
    ending: str  # WIN, UNFINISHED or the cause of a loss
    margins: dict[str, int]
    moves: list[str] | None  # if it was to be recorded


class Headway(NamedTuple):
    """A sign of progress, since games that are played together also end together."""

    rounds: int  # played since the last
    begun: list[int]  # the variant of each game that has begun since


@dataclass
class _Game:
    """A game between two moves."""

    variant: int
    number: int
    state: State
    moves: list[str] | None
    round: int = 1
    steps: int = 0
    likely: Sequence[Atom] = ()  # the next move, by the logic's guess
    made: Counter[tuple[str, str]] = field(default_factory=Counter)  # in this round, by piece and verb
    to_draw: list[tuple[str, str]] = field(default_factory=list)  # the draw tables that are due, each with its piece
    studied: tuple[State, int | None] | None = None  # where the exact search that it follows began


@dataclass(frozen=True)
class Playouts:
    """A share of the games. Calling it plays them."""

    autoplayer: Autoplayer
    starts: Mapping[int, Position]  # by variant
    numbers: range  # each is played from every start
    seed: int
    last_round: int | None = None
    draws: Draws = field(default_factory=dict)
    recorded: int | None = None  # the number of the game whose moves are wanted
    most_bytes: int = _MOST_BYTES
    begun: int = 0
    under_way: Sequence[_Game] = ()

    def __call__(self) -> Iterator[FinishedGame | Headway | Handover]:
        return _Hall(self).play()


class _Seat(NamedTuple):
    game: _Game
    steps: Steps[FinishedGame]
    task: Task
    since: int


class _Hall:
    """Seats the games, and grounds together the tasks that are alike."""

    def __init__(self, job: Playouts) -> None:
        self.job, self.player = job, _Player(job)
        self.starts = [(variant, State.of(position)) for variant, position in job.starts.items()]
        self.unreported: list[int] = []
        self.begun, self.resumed = job.begun, list(job.under_way)
        self.waiting: dict[Grounder, dict[int, _Seat]] = {}
        self.free, self.clock = list(range(_SEATS)), 0

    def _next_game(self) -> _Game | None:
        if self.resumed:
            return self.resumed.pop()
        place, which = divmod(self.begun, len(self.starts))
        if place >= len(self.job.numbers):
            return None
        self.begun += 1
        number, (variant, start) = self.job.numbers[place], self.starts[which]
        self.unreported.append(variant)
        return _Game(variant, number, start, [] if number == self.job.recorded else None)

    def _go_on(
        self, seat: int, game: _Game, steps: Steps[FinishedGame], answer: Answer
    ) -> Iterator[FinishedGame | Headway]:
        try:
            grounder, task = steps.send(answer)
            while grounder.knows(task):
                grounder, task = steps.send(grounder.answers([task])[0])
        except StopIteration as end:
            self.free.append(seat)
            yield from self._headway()
            yield end.value
        else:
            self.waiting.setdefault(grounder, {})[seat] = _Seat(game, steps, task, self.clock)

    def _headway(self) -> Iterator[Headway]:
        if self.player.rounds or self.unreported:
            yield Headway(self.player.rounds, self.unreported)
            self.player.rounds, self.unreported = 0, []

    def _waited(self, grounder: Grounder) -> int:
        return sum(self.clock - seated.since for seated in self.waiting[grounder].values())

    def play(self) -> Iterator[FinishedGame | Headway | Handover]:
        process = psutil.Process()
        while True:
            while self.free and (game := self._next_game()):
                yield from self._go_on(self.free.pop(), game, self.player.play(game), None)
            yield from self._headway()
            if not self.waiting:
                return
            if self.clock > _FEWEST_BATCHES and process.memory_info().rss > self.job.most_bytes:
                games = [seated.game for group in self.waiting.values() for seated in group.values()]
                yield Handover(replace(self.job, begun=self.begun, under_way=games))
                return
            self.clock += 1
            # A large group costs least for each game, and no game should wait for ever.
            grounder = max(self.waiting, key=self._waited)
            group = self.waiting.pop(grounder)
            answers = grounder.answers([seated.task for seated in group.values()], list(group))
            for (seat, seated), answer in zip(group.items(), answers, strict=True):
                yield from self._go_on(seat, seated.game, seated.steps, answer)


class _Player:
    """A game changes only between its moves, so that another process can take it up from there."""

    def __init__(self, job: Playouts) -> None:
        starts = list(job.starts.values())
        self.job, self.stepper = job, Stepper(job.autoplayer, starts)
        self.lookahead = Lookahead(job.autoplayer, starts[0])
        self.last_round = job.last_round or 2 * limits.ROUNDS
        self.rounds = 0  # played since they were last reported

    def _luck(self, game: _Game, actor: str, verb: str) -> str:
        """The same piece has the same dice for the same move in every variant, however their games differ."""
        return f"{self.job.seed}:{game.number}:{game.round}:{actor}:{verb}:{game.made[actor, verb]}"

    def play(self, game: _Game) -> Steps[FinishedGame]:
        ending = UNFINISHED
        while game.steps < limits.MOVES_IN_A_GAME:
            luck = f"{self.job.seed}:{game.number}:{game.round}:{game.made.total()}"
            likely = Random(f"{luck}:next").choice(game.likely) if game.likely else self.stepper.usual_next
            advice = yield from self.stepper.advice(game.state, luck, likely)
            if advice.verdict:
                ending = WIN if advice.verdict[0] == WIN else spell(advice.verdict[1])
                break
            if game.round > self.last_round:
                break
            if game.to_draw and not advice.forced:
                yield from self._draw(game, luck)
            elif not (yield from self._move(game, advice, luck)):
                break
        if game.round > self.last_round and ending == WIN:
            ending = UNFINISHED
        margins = yield from self.stepper.margins(game.state)
        rounds = game.round
        if ending != WIN and game.round > 1 and not game.made:  # it ended with the last round, as at sunset
            rounds -= 1
        else:
            self.rounds += 1
        return FinishedGame(game.variant, game.number, min(rounds, self.last_round), ending, margins, game.moves)

    def _move(self, game: _Game, advice: Advice, luck: str) -> Steps[bool]:
        """Make the next move, if there is any."""
        if advice.forced:
            return (yield from self._try(game, advice.forced, advice))
        if (studied := self._studied(game, advice)) and (yield from self._try(game, studied, advice)):
            return True
        rng, turned_down = Random(luck), list[Atom]()
        if advice.jointly and (yield from self._together(game, advice.best, rng)):
            return True
        if advice.tried and advice.tried.typed in advice.best:  # it was drawn by lot already
            return (yield from self._try(game, advice.tried.typed, advice))
        while advice.best:
            for move in rng.sample(advice.best, len(advice.best)):
                if (yield from self._try(game, move, advice)):
                    return True
                turned_down.append(move.term)
            advice = yield from self.stepper.advice(game.state, luck, turned_down=turned_down)
        others = yield from self.stepper.legal(game.state)
        for move in rng.sample(others, len(others)):
            if (yield from self._try(game, move, advice)):
                return True
        return False

    def _studied(self, game: _Game, advice: Advice) -> Request | None:
        """The best move, if an exact search has found it."""
        left = self.job.last_round - game.round + 1 if self.job.last_round else None
        if game.studied and (strategy := self.lookahead.strategy(*game.studied)) and (game.state.key, left) in strategy:
            return strategy[game.state.key, left]
        if not advice.near_the_end:
            return None
        game.studied = game.state, left
        return self.lookahead.strategy(*game.studied).get((game.state.key, left))

    def _try(self, game: _Game, move: Request, advice: Advice) -> Steps[bool]:
        result = advice.tried
        if not result or result.typed != move:
            result = yield from self.stepper.play(game.state, move, self._luck(game, move.actor, move.form.name))
        if not result:
            return False
        if not advice.forced:
            self._note(game, [result])
        self._carry_out(game, result.atoms)
        return True

    def _together(self, game: _Game, moves: Sequence[Request], rng: Random) -> Steps[bool]:
        by_piece: dict[str, list[Request]] = {}
        for move in moves:
            by_piece.setdefault(move.actor, []).append(move)
        chosen = [rng.choice(tied) for tied in by_piece.values()]
        atoms = yield from self.stepper.play_together(game.state, chosen)
        if atoms is None:
            return False
        self._note(game, [MoveResult(game.state.position, move, frozenset()) for move in chosen])
        self._carry_out(game, atoms)
        return True

    def _note(self, game: _Game, results: Sequence[MoveResult], draws: bool = True) -> None:
        for result in results:
            actor, verb = result.typed.actor, result.typed.form.name
            game.made[actor, verb] += 1
            if game.moves is not None:
                game.moves.append(str(result.move))
            if draws and verb in self.job.draws:
                game.to_draw.append((verb, actor))

    def _carry_out(self, game: _Game, atoms: frozenset[Atom]) -> None:
        game.state = game.state.after(atoms)
        game.steps += 1
        game.likely = ordered(atom[1] for atom in atoms if atom[0] == "likely-next")
        if ("round-ends",) in atoms:
            game.round += 1
            game.made.clear()
            self.rounds += 1
            if EACH_ROUND in self.job.draws:
                game.to_draw.append((EACH_ROUND, ""))

    def _draw(self, game: _Game, luck: str) -> Steps[None]:
        """Draw a card from one of the user's tables. One that cannot be played has no effect."""
        trigger, piece = game.to_draw[0]
        table, state, results = self.job.draws[trigger], game.state, []
        luck = f"{luck}:{len(game.to_draw)}"
        text = Random(luck).choices(list(table), list(table.values()))[0].replace("PIECE", piece)
        try:
            moves = [] if text == BLANK else read_moves(text, state.position.scope)
        except BadInput:  # it names a piece that has left
            moves = []
        for place, move in enumerate(moves):
            if result := (yield from self.stepper.play(state, move, f"{luck}:{place}")):
                state = state.after(result.atoms)
                results.append(result)
        del game.to_draw[0]
        self._note(game, results, draws=False)
        for result in results:
            self._carry_out(game, result.atoms)
