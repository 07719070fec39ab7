"""One game at the table. The prompt and the page both call this, and keep no state of their own."""

from contextlib import suppress

from rulejudge.asking.index import index_of
from rulejudge.errors import BadInput
from rulejudge.table.completion import completions
from rulejudge.table.history import attempt
from rulejudge.table.replies import Reply
from rulejudge.table.state import TableState
from rulejudge.table.talk import reply_to
from rulejudge.terms import spell


class Table(TableState):
    """A game's position, its history and what was last said, which takes lines in plain words."""

    def say(self, line: str) -> Reply:
        """Take a move, a question, a correction, an answer or a command. Bad input gets a reply too."""
        return reply_to(self, line)

    def completions(self, typed: str) -> list[str]:
        """The words that may take the place of the last, unfinished one."""
        return list(completions(self, typed))

    def warm_up(self) -> None:
        """Do now what would hold up the first replies: load the points, and measure the board for each kind of piece."""
        position = self.position
        index_of(*self.library.games.values())
        for piece in {kind: name for name, kind in position.kinds.items() if name in position.scope.squares}.values():
            with suppress(BadInput):
                attempt(self.history.now, [f"{piece} to {spell(position.scope.squares[piece])}"])
