"""A ruling: the answer, the rules behind it, the other readings, and what is missing."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from rulejudge.positions.position import Position

ANSWERED, REFUSED, BAD_INPUT, CANNOT_TELL = range(4)


@dataclass(frozen=True)
class Reason:
    rule: str
    says: str
    source: str
    basis: str


@dataclass(frozen=True)
class Alternative:
    """The answer under other readings."""

    readings: Mapping[str, str]
    answer: Any
    summary: str = ""
    meaning: str = ""


@dataclass(frozen=True)
class Hint:
    """How to supply a missing fact, and the answer for each range of its values."""

    key: str
    help: str
    supply: str
    answers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Ruling:
    answer: Any
    summary: str
    because: tuple[Reason, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    missing: tuple[str, ...] = ()
    hints: tuple[Hint, ...] = ()
    exit_code: int = ANSWERED
    suggestion: str | None = None
    notes: tuple[str, ...] = ()
    more: Mapping[str, Any] = field(default_factory=dict)  # further JSON keys of one command
    position: Position | None = field(default=None, repr=False)  # where play has got to

    def to_json(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "summary": self.summary,
            "because": [asdict(reason) for reason in self.because],
            "alternatives": [asdict(alternative) for alternative in self.alternatives],
            "missing": list(self.missing),
            "hints": [asdict(hint) for hint in self.hints],
            "suggestion": self.suggestion,
            "notes": list(self.notes),
            **self.more,
        }
