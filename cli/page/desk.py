"""What each of the page's requests does to the table. One is served at a time."""

import secrets
from collections.abc import Callable
from pathlib import Path

from rulejudge import Library, Position, Record, Reply, Table
from rulejudge.cli.page import forms
from rulejudge.cli.page.searching import Search
from rulejudge.cli.page.views import View, board_view, marked_view, moves_view, reply_view
from rulejudge.errors import bad
from rulejudge.packs.manners import manners_of
from rulejudge.packs.model import PIECES
from rulejudge.pictures.scene import scene_of
from rulejudge.positions.position import SIZE
from rulejudge.positions.reading import usual_position
from rulejudge.positions.schema import locate
from rulejudge.positions.sources import read_position
from rulejudge.positions.writing import to_data
from rulejudge.referee.commands import Query
from rulejudge.referee.entries import Correction
from rulejudge.referee.meanings import end_of
from rulejudge.table import drawing, pointing
from rulejudge.table.drafts import flaws_of
from rulejudge.table.opening import record_in_text, record_of_a_draft
from rulejudge.text import documents, files
from rulejudge.text.spelling import unknown

_HISTORY = 200  # entries that the page lists


class Desk:
    def __init__(
        self, library: Library, table: Table | None, table_for: Callable[[Record], Table], named: bool
    ) -> None:
        """`named` says that the user chose the record's file, so that another game must go there too."""
        self.library, self._table, self._table_for, self._named = library, table, table_for, named
        self.search: Search | None = None
        self._run, self._changes = secrets.token_hex(4), 0
        self._seen: tuple[object, object] = (None, None)
        self._view: tuple[object, View] = (None, {})

    @property
    def table(self) -> Table:
        if not self._table:
            raise bad("No game is open yet.")
        return self._table

    @property
    def board(self) -> Position:
        """What is on show: a board that is being drawn, or else the game's position."""
        return self.table.record.draft or self.table.position

    def _check_sound(self) -> None:
        if self.table.record.draft:
            raise bad("The board has faults, so nothing can be ruled on it. Mend them under Draw, or undo.")

    @property
    def sound(self) -> Position:
        self._check_sound()
        return self.table.position

    def version(self) -> str:
        """It changes with the game and with what the referee is asking, and differs in each run of the server."""
        step, pending = (self._table.history.now, self._table.pending) if self._table else (None, None)
        if step is not self._seen[0] or pending is not self._seen[1]:
            self._seen, self._changes = (step, pending), self._changes + 1
        return f"{self._run}-{self._changes}"

    def _of_the_step(self) -> View:
        table, board, step = self.table, self.board, self.table.history.now
        if self._view[0] is not step:
            is_sound, moving = not table.record.draft, manners_of(board.pack).moving
            moves = table.standing.moves if is_sound else ()
            entries = list(enumerate(map(str, table.record.moves), 1))[-_HISTORY:]
            view: View = {
                "title": board.pack.title,
                "board": board_view(scene_of(board)),
                "standing": table.standing.to_json()
                if is_sound
                else {"turn": "The board has faults.", "due": [], "reminders": []},
                "actions": moves_view([each for each in moves if each.form.name not in moving or not end_of(each)]),
                "movers": list(dict.fromkeys(move.actor for move in moves if move.actor in board.kinds)),
                "flaws": [flaw._asdict() for flaw in flaws_of(board)],
                "history": [{"number": number, "text": text} for number, text in entries],
                "palette": forms.palette(board),
                "moveForms": forms.move_forms(board),
                "questionForms": forms.question_forms(board),
                "presets": [{"name": name, "help": preset.help} for name, preset in board.pack.presets.items()],
            }
            self._view = step, view
        return self._view[1]

    def state(self) -> View:
        games = [
            {"name": name, "title": each.title, "examples": [*each.examples]}
            for name, each in self.library.games.items()
        ]
        view: View = {"version": self.version(), "games": games, "open": bool(self._table)}
        if table := self._table:
            view |= {
                **self._of_the_step(),
                "prompt": table.prompt.to_json() if not table.record.draft and table.prompt else None,
                "asked": bool(table.pending),
                "canUndo": len(table.history.steps) > 1,
                "canRedo": bool(table.history.undone),
                "canOverrule": bool(table.refused),
                "file": str(table.keeper.path) if table.keeper else "",
                "replacesFile": self._named,
                "unsaved": table.unsaved,
            }
        return view

    def _replied(self, reply: Reply) -> View:
        ruling = reply.ruling
        is_about_it = ruling is not None and (reply.kind == "shown" or getattr(ruling, "on_board", False))
        return {
            "reply": reply_view(self.board, reply),
            "board": marked_view(self.board, ruling) if is_about_it else None,
        }

    def say(self, line: str) -> View:
        return self._replied(self.table.say(line))

    def ask(self, words: str) -> View:
        """Unlike `say`, it plays nothing, whatever the words are."""
        self._check_sound()
        return self._replied(self.table.ask(words))

    def settle(self, readings: dict[str, str]) -> View:
        return self._replied(self.table.settle(readings))

    def select(self, piece: str) -> View:
        found = pointing.selected(self.sound, piece, self.table.options)
        return {"destinations": dict(found.destinations), "rollFirst": found.roll_first}

    def point(self, piece: str, square: str) -> View:
        ruling = pointing.ruling_on(self.sound, piece, square, self.table.options)
        reply = self.table.answered(ruling)
        return {"reply": {**reply_view(self.board, reply), "kind": "refused" if ruling.answer is False else reply.kind}}

    def show(self, question: str) -> View:
        ruling = Query(question).rule(self.sound, self.table.options)
        reply = reply_view(self.board, self.table.answered(ruling))
        return {"reply": reply, "board": marked_view(self.board, ruling, question.split()[1:])}

    def fields(self, owner: str) -> View:
        under = locate(self.board.pack, owner)[0] if owner else ()
        is_there = under[:1] != (PIECES,) or (len(under) == 2 and under[1] in self.board.kinds)
        return {"fields": forms.fields_of(self.board, under) if is_there else []}

    def _drawn(self, correction: Correction) -> View:
        before = self.board
        self.table.draw(correction.made_to(before, partial=True))
        return {"added": sorted(self.board.kinds.keys() - before.kinds.keys())}

    def stroke(self, tool: str, owner: str, start: str, end: str) -> View:
        return self._drawn(drawing.stroke(self.board, tool, owner, start, end))

    def erase(self, start: str, end: str) -> View:
        return self._drawn(drawing.erased(self.board, start, end))

    def place(self, what: str, name: str, square: str) -> View:
        return self._drawn(drawing.placed(self.board, what, name, square))

    def rename(self, owner: str, name: str) -> View:
        under = locate(self.board.pack, owner)[0]
        if (*under, drawing.AT) not in self.board.values or under[0] == PIECES:
            raise bad("Only a named place can be renamed.")
        return self._drawn(drawing.renamed(self.board, under, name))

    def fill(self, key: str, value: object) -> View:
        board = self.board
        if locate(board.pack, key)[0] != SIZE or not value:
            return self._drawn(forms.filled_in(board, key, value))
        correction = drawing.resized(board, str(value))
        is_cropped = len(correction.changes) + len(correction.removals) > 1
        noted = {"reply": {"kind": "noted", "text": "What lay outside the board is erased. Undo brings it back."}}
        return {**self._drawn(correction), **(noted if is_cropped else {})}

    def _open(self, record: Record) -> View:
        if self._table and self._named:
            self._table.reopen(record)
        else:  # the game that was open keeps its own file
            self._table = self._table_for(record)
            self._table.keep()
        if self.search:
            self.search.stop()
        self.search = None
        return {}

    def new(self, name: str) -> View:
        """A game's empty board or a bundled example, and never a file."""
        if name in self.library.games:
            return self._open(record_of_a_draft(usual_position(self.library.games[name], partial=True)))
        if name not in self.library.examples:
            raise unknown("game or bundled example", name, [*self.library.games, *self.library.examples])
        return self._open(Record(read_position(self.library.examples[name], self.library)[0], ()))

    def upload(self, data: bytes, name: str) -> View:
        game = self._table.position.game if self._table else None
        return self._open(record_in_text(files.decode(data, name), name, self.library, game))

    def download(self, what: str) -> tuple[str, str]:
        """The name and the text of a file."""
        data = self.table.record.to_data() if what == "record" else to_data(self.board)
        name = f"{self.board.game}-{'game' if what == 'record' else 'position'}.yaml"
        return name, documents.to_text(data, Path(name))

    def solve(self, games: int, preset: str, seconds: int) -> View:
        """With no games to simulate, it asks whether a win is possible."""
        if self.search and self.search.state == "running":
            raise bad("A search is running already. Stop it first.")
        self.search = Search(self.sound)
        wanted = {"simulate": games} if games else {"preset": preset or None, "time_limit": seconds or None}
        self.search.start({**wanted, "all_readings": self.table.options.all_readings})
        return self.search_view()

    def search_view(self) -> View:
        """It grounds nothing, so it need not wait its turn."""
        search, table = self.search, self._table
        if not search or not table:
            return {"state": "none"}
        return {**search.view(), "stale": bool(table.record.draft) or search.position != table.position}

    def plan_step(self, number: int) -> View:
        plan = self.search.found.plan if self.search and self.search.found else ()
        if not 0 <= number < len(plan):
            raise bad("The plan has no such step.")
        return {
            "title": plan[number].title,
            "events": plan[number].events,
            "board": board_view(scene_of(plan[number].position)),
        }
