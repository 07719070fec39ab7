"""A game's record, one step at a time, so that any step can be taken back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulejudge.errors import BadInput, bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.progress import Progress, Status, quietly
from rulejudge.referee.applying import alternatives_of
from rulejudge.referee.entries import Entry, Overruling, enter, overruled
from rulejudge.referee.lines import Stop, play_line
from rulejudge.referee.playing import Game, Grounded
from rulejudge.referee.records import Record
from rulejudge.referee.results import Event
from rulejudge.referee.ruling import Alternative, Ruling


@dataclass(frozen=True, eq=False)
class Step:
    """The game after one thing that the players did.

    What is forced next is left unplayed in `game`, as `replay` leaves it, since the next move may cut in ahead of it.
    """

    record: Record
    game: Game
    entries: tuple[Entry, ...] = ()  # what this step added to the record
    before: "Step | None" = field(default=None, repr=False)  # the step that they were played from
    what: str = "a change to the board"  # what it did, if it added no entry
    grounded: Grounded = field(default_factory=dict, repr=False)

    @cached_property
    def shown(self) -> Game:
        """The game as the players see it, with all that is forced carried out."""
        game = replace(self.game.copy(), grounded=self.grounded)
        game.catch_up()
        return game

    @property
    def position(self) -> Position:
        return self.shown.position

    @property
    def forced(self) -> list[Event]:
        return self.shown.events[len(self.game.events) :]

    def resumed(self) -> Game:
        return replace(self.game, events=[], disputed={}, played=(), grounded=dict(self.grounded))


@dataclass(frozen=True)
class Attempt:
    """What came of some entries. Those before a stop are played."""

    step: Step
    stop: Stop | None
    last: tuple[Position, Request] | None  # the last move that was tried, and the position that it met

    def _known(self) -> int:
        """How many of its events had been shown already, as forced by the step before."""
        pairs = zip(self.step.before.forced if self.step.before else (), self.step.shown.events, strict=False)
        same = [old.says == new.says for old, new in pairs]
        return same.index(False) if False in same else len(same)

    @property
    def events(self) -> list[Event]:
        return self.step.shown.events[self._known() :]

    @property
    def cuts_in(self) -> bool:
        """Whether it came ahead of something that had been shown as forced."""
        return bool(self.step.before) and self._known() < len(self.step.before.forced if self.step.before else ())

    def alternatives(self) -> list[Alternative]:
        if not self.step.before or not self.step.shown.disputed:
            return []
        return alternatives_of(self.step.shown, self.step.before.resumed(), self.step.entries)


def attempt(before: Step, entries: Iterable[Entry], likely: str | None = None) -> Attempt:
    """Play on from a step. The record gets each move as it was understood, and not as it was said.

    `likely` is who acts if a line names nobody. It is None where the lines come from no player.
    """
    game, written, tried = before.resumed(), list[Entry](), list[tuple[Position, Request]]()
    game.wants_dice = likely is not None

    def play(game: Game, move: Request) -> Ruling | None:
        if not written:
            game.disputed.clear()  # what was forced before this has had its disputes reported
        tried.append((game.position, move))
        refusal = overruled(game, move) if isinstance(entry, Overruling) else game.play(move)
        if refusal is None:
            written.append(replace(entry, move=str(move)) if isinstance(entry, Overruling) else str(move))
        return refusal

    stop = None
    for entry in entries:
        if isinstance(entry, str | Overruling):
            stop = play_line(game, entry if isinstance(entry, str) else entry.move, likely, play)
        else:
            enter(game, entry)
            written.append(entry)
        if stop:
            break
    record = replace(before.record, moves=(*before.record.moves, *written), places=())
    return Attempt(
        Step(record, replace(game, grounded=None, wants_dice=False), (*written,), before),
        stop,
        tried[-1] if tried else None,
    )


def first_step(record: Record, options: RulingOptions) -> Step:
    return Step(replace(record, moves=(), places=(), draft=None), Game(record.position, options, facts=record.facts))


class History:
    def __init__(self, record: Record, options: RulingOptions, progress: Progress = quietly) -> None:
        self.steps = [first_step(record, options)]
        self.undone: list[Step] = []
        for number, entry in enumerate(record.moves):
            progress(Status("Replaying the record", number / len(record.moves)))
            try:
                played = attempt(self.now, [entry])
                if played.stop:
                    raise bad(f"This record cannot be resumed. {played.stop.ruling.summary}")
            except BadInput as error:
                raise error.at(record.places[number]) if record.places else error from None
            self.push(played.step)
        if record.draft:
            self.push(Step(replace(self.now.record, draft=record.draft), self.now.game))

    @property
    def now(self) -> Step:
        return self.steps[-1]

    def push(self, step: Step) -> None:
        self.now.grounded.clear()  # each holds a solver, which is too much to keep for every step
        self.steps.append(step)
        self.undone.clear()

    def undo(self, count: int) -> Sequence[Step]:
        """The steps that were taken back, the latest first."""
        self.now.grounded.clear()
        taken = [self.steps.pop() for _ in range(min(count, len(self.steps) - 1))]
        self.undone += taken
        return taken

    def redo(self, count: int) -> Sequence[Step]:
        again = [self.undone.pop() for _ in range(min(count, len(self.undone)))]
        self.steps += again
        return again
