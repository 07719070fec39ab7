"""The referee's typed results: one kind of ruling for each command that gives more than an answer."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from typing import Any, Self

from rulejudge.positions.grammar import Request
from rulejudge.positions.writing import to_data
from rulejudge.referee.ruling import Ruling


@dataclass(frozen=True)
class Move:
    """A move in its parts. `text` is what `check` and `apply` take."""

    text: str
    piece: str
    verb: str
    args: Mapping[str, object] = field(compare=False)
    argument_text: str = field(repr=False)  # all that follows the verb

    @classmethod
    def of(cls, request: Request, **more: Any) -> Self:
        parts = (request.actor, request.form.name, request.plain_arguments, request.argument_text)
        return cls(str(request), *parts, **more)

    def __str__(self) -> str:
        return self.text

    def to_json(self) -> dict[str, object]:
        return {"text": self.text, "piece": self.piece, "verb": self.verb, "args": dict(self.args)}


@dataclass(frozen=True)
class ListedMove(Move):
    missing: tuple[str, ...] = ()  # the keys on which its legality hangs

    def to_json(self) -> dict[str, object]:
        return {**super().to_json(), "missing": list(self.missing)}


@dataclass(frozen=True)
class NextMove(Move):
    form: str = ""  # how it is written in full
    offers: Mapping[str, list[str]] = field(default_factory=dict, compare=False)  # what each of its choices may be

    def to_json(self) -> dict[str, object]:
        return {**super().to_json(), "form": self.form, "offers": dict(self.offers)}


@dataclass(frozen=True)
class Event:
    """One thing that happened."""

    says: str
    rule: str
    source: str
    move: str
    forced: bool


@dataclass(frozen=True, kw_only=True)
class Legality(Ruling):
    """The ruling of `check`. It is true only if the move is certainly legal."""

    move: Move | None = None

    def __bool__(self) -> bool:
        return self.answer is True

    def _further_json(self) -> dict[str, object]:
        return {"move": self.move.to_json()} if self.move else {}


@dataclass(frozen=True, kw_only=True)
class MoveList(Ruling):
    """The ruling of `moves`. Its `answer` holds the texts of the moves that are certainly legal."""

    legal: tuple[ListedMove, ...] = ()
    conditional: tuple[ListedMove, ...] = ()

    @property
    def moves(self) -> tuple[ListedMove, ...]:
        return (*self.legal, *self.conditional)

    def _further_json(self) -> dict[str, object]:
        return {
            "conditional": [move.text for move in self.conditional],
            "moves": [move.to_json() for move in self.moves],
        }


@dataclass(frozen=True, kw_only=True)
class Odds(Ruling):
    """The ruling of `odds`. Its `chances` are None if they hang on a missing fact."""

    heading: str = ""
    chances: Mapping[str, Fraction] | None = None

    def _further_json(self) -> dict[str, object]:
        if self.chances is None:
            return {}
        return {"percent": {outcome: round(100 * float(chance), 2) for outcome, chance in self.chances.items()}}


@dataclass(frozen=True, kw_only=True)
class Unclear(Ruling):
    """Words that fit more than one legal move."""

    choices: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Played(Ruling):
    """The ruling of `apply`. If a move could not be played, `position` is None and `step` counts to that move."""

    events: tuple[Event, ...] = ()
    next_moves: tuple[NextMove, ...] = ()
    outcome: str | None = None
    step: int | None = None
    refused: Move | None = None
    choices: tuple[str, ...] = ()  # the moves that its words may have meant

    def _further_json(self) -> dict[str, object]:
        if self.choices:
            return {"choices": list(self.choices), "step": self.step}
        if self.step and self.refused:
            return {"move": self.refused.to_json(), "step": self.step}
        if self.step:
            return {"step": self.step}
        return {"events": [asdict(event) for event in self.events], **self._ending_json()}

    def _ending_json(self) -> dict[str, object]:
        return {"outcome": self.outcome, "next": [move.to_json() for move in self.next_moves]}


@dataclass(frozen=True, kw_only=True)
class Replayed(Played):
    """The ruling of `replay`. Its `answer` is the outcome."""

    def _ending_json(self) -> dict[str, object]:
        return {"position": to_data(self.position) if self.position else None}
