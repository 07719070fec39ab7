"""The one way in to a ruling, for the command line, the API, `batch` and `verify` alike.

The commands here rest on more than the referee. Each imports its part when it is run, to keep the others quick.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import Library
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position
from rulejudge.progress import Progress, quietly
from rulejudge.referee.commands import Command, Result
from rulejudge.referee.readings import TableReadings, options_for
from rulejudge.referee.results import Played

if TYPE_CHECKING:
    from rulejudge.asking.answer import Answer
    from rulejudge.solving.options import SolveOptions
    from rulejudge.solving.solution import Solution


def dispatch(command: Command[Result], position: Position | None, readings: TableReadings) -> Result:
    if position is None:
        return command.rule_in_general(readings)
    return command.rule(position, options_for(position.pack, **readings))


@dataclass
class Ask(Command["Answer"]):
    words: str
    library: Library
    changes: Sequence[str] = ()  # as --set gave them
    position_name: str = "POSITION"
    game: str | None = None

    def rule(self, position: Position, options: RulingOptions) -> Answer:
        return self._answer(position, lambda _: options)

    def rule_in_general(self, readings: TableReadings) -> Answer:
        return self._answer(None, lambda pack: options_for(pack, **readings))

    def _answer(self, board: Position | None, options: Callable[[Pack], RulingOptions]) -> Answer:
        from rulejudge.asking.answering import ask
        from rulejudge.asking.posing import Question

        return ask(Question(self.words, self.library, options, board, self.changes, self.position_name, self.game))


@dataclass
class Solve(Command["Solution"]):
    wanted: SolveOptions
    progress: Progress = quietly

    def rule(self, position: Position, options: RulingOptions) -> Solution:
        from rulejudge.solving.reports import solve

        return solve(position, options, self.wanted, self.progress)


@dataclass
class Deal(Command[Played]):
    seed: int

    def rule(self, position: Position, options: RulingOptions) -> Played:
        from rulejudge.solving.dealing import deal

        return deal(position, options, self.seed)
