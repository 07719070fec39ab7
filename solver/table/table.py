"""One game at the table. The prompt and the page both call this, and keep no state of their own."""

from rulejudge.table.completion import completions
from rulejudge.table.replies import Reply
from rulejudge.table.state import TableState
from rulejudge.table.talk import reply_to


class Table(TableState):
    """A game's position, its history and what was last said, which takes lines in plain words."""

    def say(self, line: str) -> Reply:
        """Take a move, a question, a correction, an answer or a command. Bad input gets a reply too."""
        return reply_to(self, line)

    def completions(self, typed: str) -> list[str]:
        """The words that may take the place of the last, unfinished one."""
        return list(completions(self, typed))
