"""One game at the table. The prompt and the page both call this, and keep no state of their own."""

from contextlib import suppress

from rulejudge.asking.index import index_of
from rulejudge.errors import BadInput
from rulejudge.positions.cards import printed_kinds
from rulejudge.referee.questions import query
from rulejudge.table.completion import completions
from rulejudge.table.history import attempt
from rulejudge.table.replies import Reply
from rulejudge.table.state import TableState
from rulejudge.table.talk import reply_to
from rulejudge.terms import spell

_WARMED = 5  # pieces


class Table(TableState):
    """A game's position, its history and what was last said, which takes lines in plain words."""

    def say(self, line: str) -> Reply:
        """Take a move, a question, a correction, an answer or a command. Bad input gets a reply too."""
        return reply_to(self, line)

    def completions(self, typed: str) -> list[str]:
        """The words that may take the place of the last, unfinished one."""
        return list(completions(self, typed))

    def warm_up(self) -> None:
        """Do now what would hold up the first replies: load the points, and measure the board for a few pieces."""
        position = self.position
        index_of(*self.library.games.values())
        printed_first = sorted(
            position.scope.squares.items(), key=lambda each: each[0] not in printed_kinds(position.pack)
        )
        for piece, square in printed_first[:_WARMED]:
            with suppress(BadInput):
                attempt(self.history.now, [f"{piece} to {spell(square)}"])
                query(position, f"route {piece} {spell(square)}", self.options)
