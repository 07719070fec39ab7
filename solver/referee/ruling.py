"""A ruling: the answer, the rules behind it, the other readings, and what is missing."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from rulejudge.positions.position import Position

ANSWERED, REFUSED, BAD_INPUT, CANNOT_TELL = range(4)


@dataclass(frozen=True)
class Reason:
    rule: str
    says: str
    source: str
    basis: str
    particulars: str = field(default="", compare=False, repr=False)  # the start of `says`, which is about this position

    def to_json(self) -> dict[str, object]:
        return {"rule": self.rule, "says": self.says, "source": self.source, "basis": self.basis}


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
    more: Mapping[str, Any] = field(default_factory=dict)  # the further JSON keys of one command
    position: Position | None = field(default=None, repr=False)  # where play has got to

    def __post_init__(self) -> None:
        object.__setattr__(self, "more", {**self.more, **self._further_json()})

    def _further_json(self) -> dict[str, object]:
        """Each command's own result gives its further keys here, from its typed fields."""
        return {}

    def common_fields(self) -> dict[str, Any]:
        """What every ruling has, as the keywords from which to build one command's own result."""
        return {each.name: getattr(self, each.name) for each in fields(Ruling) if each.name != "more"}

    def to_json(self) -> dict[str, Any]:
        return {
            "answer": self.answer,
            "summary": self.summary,
            "because": [reason.to_json() for reason in self.because],
            "alternatives": [asdict(alternative) for alternative in self.alternatives],
            "missing": list(self.missing),
            "hints": [asdict(hint) for hint in self.hints],
            "suggestion": self.suggestion,
            "notes": list(self.notes),
            **self.more,
        }


def matches(expected: object, found: object) -> bool:
    """A mapping need only match on the keys given. A number is not a truth value."""
    if isinstance(expected, Mapping):
        return isinstance(found, Mapping) and all(
            key in found and matches(each, found[key]) for key, each in expected.items()
        )
    return isinstance(expected, bool) == isinstance(found, bool) and bool(expected == found)
