"""A command with its arguments, and those that the referee rules on by itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.referee import applying, legality, questions
from rulejudge.referee.readings import TableReadings
from rulejudge.referee.records import Record
from rulejudge.referee.results import Legality, MoveList, Odds, Played, Replayed
from rulejudge.referee.ruling import Ruling

Result = TypeVar("Result", bound=Ruling, covariant=True)


class Command(ABC, Generic[Result]):
    @abstractmethod
    def rule(self, position: Position, options: RulingOptions) -> Result: ...

    def rule_in_general(self, readings: TableReadings) -> Result:
        raise bad("This needs a position.", key="position")


@dataclass
class Check(Command[Legality]):
    move: str

    def rule(self, position: Position, options: RulingOptions) -> Legality:
        return applying.check(position, self.move, options)


@dataclass
class ListMoves(Command[MoveList]):
    piece: str | None = None

    def rule(self, position: Position, options: RulingOptions) -> MoveList:
        return legality.moves(position, self.piece, options)


@dataclass
class Query(Command[Ruling]):
    question: str

    def rule(self, position: Position, options: RulingOptions) -> Ruling:
        return questions.query(position, self.question, options)


@dataclass
class GiveOdds(Command[Odds]):
    question: str

    def rule(self, position: Position, options: RulingOptions) -> Odds:
        from rulejudge.referee import odds  # no other ruling counts dice

        return odds.odds(position, self.question, options)


@dataclass
class Apply(Command[Played]):
    moves: Sequence[str]

    def rule(self, position: Position, options: RulingOptions) -> Played:
        return applying.apply(position, self.moves, options)


@dataclass
class Replay(Command[Replayed]):
    record: Record

    def rule(self, position: Position, options: RulingOptions) -> Replayed:
        return applying.replay(self.record, options)


# The commands that a case, a situation or a scene writes as a name and one line of text.
ONE_LINE: dict[str, Callable[[str], Command[Ruling]]] = {
    "check": Check,
    "query": Query,
    "odds": GiveOdds,
    "moves": ListMoves,
}
