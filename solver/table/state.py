"""What a table holds, and each thing that can be done at it."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rulejudge import limits
from rulejudge.asking import following
from rulejudge.asking.answer import Answer
from rulejudge.asking.answering import ask
from rulejudge.asking.posing import Question
from rulejudge.errors import BadInput, bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import Library
from rulejudge.positions.position import Position
from rulejudge.positions.reading import read_readings
from rulejudge.progress import Progress, quietly
from rulejudge.referee.entries import Correction, Entry, Overruling, Settlement
from rulejudge.referee.legality import open_moves
from rulejudge.referee.records import Record
from rulejudge.referee.ruling import REFUSED, Ruling
from rulejudge.table import needs
from rulejudge.table.choosing import numbered, offered
from rulejudge.table.drafts import drawn
from rulejudge.table.history import Attempt, History, Step, attempt
from rulejudge.table.keeping import Keeper
from rulejudge.table.replies import Chosen, Prompt, Reply
from rulejudge.table.reporting import report_of
from rulejudge.table.standing import Standing, standing_of
from rulejudge.table.supposing import Topic, follow_up
from rulejudge.text import documents, files
from rulejudge.text.spelling import quoted


class TableState:
    """The position, its history, and what was last said. Each change is written to the record's file at once."""

    def __init__(
        self,
        record: Record,
        library: Library,
        options: RulingOptions,
        keeper: Keeper | None = None,
        progress: Progress = quietly,
    ) -> None:
        self.library, self.options, self.keeper = library, options, keeper
        self.history = History(record, options, progress)
        self.topic: Topic | None = None
        self.last: Reply | None = None  # what `why` explains
        self.refused: Attempt | None = None  # what `overrule` plays
        self.pending: Prompt | None = None
        self.spoken_of: list[str] = []  # the pieces that "she" or "he" may be, the likeliest first
        self.unsaved = ""  # why the record's file is behind, if it is
        self._noted = {record.position.note}
        self._standing: tuple[Step, Standing, Prompt | None] | None = None

    @property
    def position(self) -> Position:
        return self.history.now.position

    @property
    def record(self) -> Record:
        return self.history.now.record

    def _derived(self) -> tuple[Step, Standing, Prompt | None]:
        step = self.history.now
        if not self._standing or self._standing[0] is not step:
            standing = standing_of(step.position, self.options)
            self._standing = step, standing, needs.unbidden(step, standing)
        return self._standing

    @property
    def standing(self) -> Standing:
        """Whose turn it is, and what is due."""
        return self._derived()[1]

    @property
    def unbidden(self) -> Prompt | None:
        """What the position itself calls for."""
        return self._derived()[2]

    @property
    def prompt(self) -> Prompt | None:
        """What the referee is waiting to be told, if anything."""
        return self.pending or self.unbidden

    @property
    def subject(self) -> str:
        return next(iter(self.spoken_of), "")

    def speaking_of(self, words: Iterable[str], position: Position) -> None:
        self.spoken_of = list(dict.fromkeys([*(word for word in words if word in position.kinds), *self.spoken_of]))

    def keep(self) -> None:
        """Write the record. If that fails the game goes on, and the next change tries again."""
        try:
            if self.keeper:
                self.keeper.keep(self.record)
            self.unsaved = ""
        except BadInput as error:
            self.unsaved = f"The game is not saved. {error}"

    def save(self, path: Path, *, replace: bool = False) -> None:
        """Write a copy of the record."""
        files.write(path, documents.to_text(self.record.to_data(), path), replace=replace)

    def advance(self, step: Step) -> None:
        self.history.push(step)
        self._moved_on()

    def draw(self, position: Position) -> None:
        """Put another board in place of this one. It may have faults, and then nothing is played until it has none."""
        if position != (self.record.draft or self.position):
            self.advance(drawn(self.history.now, position))

    def reopen(self, record: Record) -> None:
        """Go on to another game, in the same file. `undo` leads back to this one."""
        first, *later = History(record, self.options).steps
        *earlier, last = replace(first, what="the opening of another game"), *later
        for step in earlier:
            self.history.push(step)
        self.topic, self.last, self.spoken_of = None, None, []
        self._noted = {record.position.note}
        self.advance(last)

    def _moved_on(self) -> None:
        self.pending = self.refused = None
        self.keep()

    def answered(self, ruling: Ruling, lines: Sequence[str] = ()) -> Reply:
        text = "Taking each double in turn:" if lines else ruling.summary
        # Its other notes may qualify this very answer, so they are given each time.
        notes = tuple(note for note in ruling.notes if note != self.position.note)
        self.last = Reply("answered", text, lines, replace(ruling, notes=notes))
        return self.last

    def _fresh(self, ruling: Ruling) -> Ruling:
        """Without the notes that have been given already."""
        notes = tuple(note for note in ruling.notes if note not in self._noted)
        self._noted.update(notes)
        return replace(ruling, notes=notes)

    def enter(self, entries: Sequence[Entry], start: Step | None = None) -> Reply:
        """Play moves, corrections and the like as one step. Those before one that cannot be played are kept."""
        if self.record.draft:
            raise bad("The board was left with faults as it was being drawn. Mend them on the page, or undo.")
        if len(self.record.moves) >= limits.MOVES_IN_A_GAME:
            raise bad(f"This record has reached the limit of {limits.MOVES_IN_A_GAME:,} moves.")
        played = attempt(start or self.history.now, entries, self.subject)
        reply = Reply("noted", "")
        if played.step.entries:
            played.step.shown.catch_up()  # a fault in what is forced must come to light before the step is kept
            self.advance(played.step)
            reply, happened = report_of(played)
            reply = self.last = replace(reply, ruling=self._fresh(happened))
        if played.last:
            position, move = played.last
            self.topic = Topic(position, str(move), move)
            self.speaking_of(str(move).split(), position)
        if not played.stop:
            return reply
        self.pending = needs.for_a_stop(played.step.game, played.stop)
        if self.pending and isinstance(entries[-1], Overruling):
            self.pending = needs.overruling(self.pending, entries[-1])
        if self.pending:
            return reply if played.step.entries else Reply("asking", "")
        ruling = played.stop.ruling
        self.refused = played if ruling.exit_code == REFUSED else None
        if ruling.suggestion:
            self.pending = replace(
                offered("Nearest legal move:", ruling.suggestion), form="yes or no", is_an_offer=True
            )
        self.last = Reply("refused", ruling.summary, reply.lines, self._fresh(ruling), reply.events)
        return self.last

    def play(self, *moves: str) -> Reply:
        return self.enter(moves)

    def correct(self, *changes: str, removals: Iterable[str] = ()) -> Reply:
        """Each change is written as for --set, and each removal as for --unset."""
        return self.enter([Correction(changes, tuple(removals))])

    def overrule(self, move: str | None = None) -> Reply:
        """Play a move that the referee refuses: this one, or else the last."""
        refused = attempt(self.history.now, [move], self.subject) if move else self.refused
        if move and not (refused and refused.stop and refused.stop.ruling.exit_code == REFUSED):
            return self.play(move)
        if not refused or not refused.stop:
            raise bad('No move has just been refused. To change what happened, correct it: "NAME has 0 wounds".')
        entry = Overruling(str(refused.stop.move), tuple(reason.rule for reason in refused.stop.ruling.because))
        return self.enter([*(refused.step.entries if move else ()), entry])

    def settle(self, readings: Mapping[str, str]) -> Reply:
        """Settle disputes for the rest of the game. If the last step hung on one, it is played again."""
        entry, step = Settlement(read_readings(self.position.pack, readings)), self.history.now
        again = step.before is not None and not step.shown.disputed.keys().isdisjoint(entry.readings)
        reply = self.enter([entry, *step.entries], step.before) if again else self.enter([entry])
        meanings = [self.position.pack.disputes[name].readings[each] for name, each in entry.readings.items()]
        text = f"Settled for this game: {' '.join(meanings)}"
        if reply.kind == "refused":
            return replace(reply, text=f"{text} The last move is taken back. {reply.text}")
        return replace(reply, text=text, lines=["The last move is played again by that reading."] if again else [])

    def undo(self, count: int = 1) -> Reply:
        return self._stepped(self.history.undo(count), "Taken back", "There is nothing to take back.")

    def redo(self, count: int = 1) -> Reply:
        return self._stepped(self.history.redo(count), "Played again", "There is nothing to play again.")

    def _stepped(self, steps: Sequence[Step], lead: str, otherwise: str) -> Reply:
        if not steps:
            return Reply("noted", otherwise)
        self.topic = self.last = None
        self._moved_on()
        entries = dict.fromkeys(str(entry).rstrip(".") for step in steps for entry in step.entries or [step.what])
        return Reply("played", f"{lead}: {'; '.join(entries)}.")

    def _question(self, words: str, position: Position) -> Question:
        return Question(words, self.library, lambda _: self.options, position)

    def ask(self, words: str) -> Reply:
        """A question in plain words, which may follow up the last move or question."""
        if self.topic and (found := follow_up(self.topic, words, self._question, self.options)):
            self.topic, self.pending = found.topic, None
            return self._offering(found.ruling, words, found.lines)
        answer = ask(self._question(words, self.position))
        self.topic, self.pending = Topic(self.position, words, answer=answer), None
        self.speaking_of(answer.filled.said.values() if answer.filled else (), self.position)
        if answer.on_board:
            self.pending = needs.for_a_question(self.history.now, answer, self.subject, words)
        return self._offering(answer, words)

    def _offering(self, ruling: Ruling, words: str, lines: Sequence[str] = ()) -> Reply:
        if isinstance(ruling, Answer) and ruling.closest:
            options = [rule.statement for rule in ruling.also]
            picks = [Chosen(line=words, point=row) for row in ruling.closest]
            self.pending = replace(numbered("Which of these is closest?", options, picks), is_an_offer=True)
        return self.answered(ruling, lines)

    def state_point(self, words: str, point: int) -> Reply:
        """One of the closest points to a question."""
        return self.answered(following.picked(self._question(words, self.position), point))

    def by_lot(self, lead: str) -> list[str]:
        """Moves by lot, for as long as this piece has this verb."""
        step, picks = self.history.now, list[str]()
        while moves := [str(move) for move in open_moves(step.position, self.options) if str(move).startswith(lead)]:
            picks.append(random.choice(moves))
            played = attempt(step, picks[-1:])
            if played.stop or played.step.forced or len(picks) >= limits.PIECES:
                break
            step = played.step
        if not picks:
            raise bad(f"There is nothing to draw for {quoted(lead)}.")
        return picks
