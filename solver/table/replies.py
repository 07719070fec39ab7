"""What the table says back, and what it asks in its turn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from rulejudge.asking.answer import Answer
from rulejudge.positions.position import Position
from rulejudge.referee.entries import Entry
from rulejudge.referee.results import Event, Odds
from rulejudge.referee.ruling import Ruling

Kind: TypeAlias = Literal["played", "refused", "answered", "explained", "asking", "shown", "noted", "error"]


class Chosen(NamedTuple):
    """What an answer to a prompt calls for."""

    entries: Sequence[Entry] = ()  # to be played
    line: str = ""  # to be said afterwards, such as the question that lacked a fact
    point: int | None = None  # to be stated, in answer to that line
    by_lot: str = ""  # a piece and a verb, whose moves are to be drawn at random
    board: Position | None = None  # to be put in place of this one
    readings: Mapping[str, str] | None = None  # to be settled


@dataclass(frozen=True)
class Prompt:
    """A question for the players. Any other line may be said in place of its answer."""

    text: str
    read: Callable[[str], Chosen | None] = field(repr=False, compare=False)  # None if the line is no answer
    options: Sequence[str] = ()  # each may be picked by its number
    form: str = ""  # how an answer is written
    dice: int = 0  # how many are called for, if that is known
    faces: Sequence[int] = ()
    by_lot: bool = False  # the referee may be asked to roll, or to choose at random
    is_an_offer: bool = False  # play does not wait on it

    def to_json(self) -> dict[str, object]:
        lists = {"options": list(self.options), "faces": list(self.faces)}
        return {"text": self.text, "form": self.form, "dice": self.dice, "by_lot": self.by_lot, **lists}


@dataclass(frozen=True)
class Reply:
    kind: Kind
    text: str
    lines: Sequence[str] = ()
    ruling: Ruling | None = None  # for a board that is `shown`, the answer to mark on it
    events: Sequence[Event] = ()

    @property
    def headline(self) -> str:
        """Its text, without what is listed below it."""
        if self.lines or self.ruling is None:
            return self.text
        if self.ruling.hints and self.kind == "answered":
            return f"That depends on a missing fact. {self.ruling.hints[0].help}"
        return (self.ruling.heading if isinstance(self.ruling, Answer | Odds) else "") or self.text

    def to_json(self) -> dict[str, object]:
        ruling = None if self.ruling is None else self.ruling.to_json()
        events = [asdict(event) for event in self.events]
        return {"kind": self.kind, "text": self.text, "lines": list(self.lines), "ruling": ruling, "events": events}
