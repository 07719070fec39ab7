"""The errors that a user can cause."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple


class Place(NamedTuple):
    """Where something was written."""

    file: str | None = None
    line: int | None = None


@dataclass(frozen=True)
class Fault:
    message: str
    file: str | None = None
    line: int | None = None
    key: str | None = None
    suggestion: str | None = None

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.file, self.line) if part)
        text = ": ".join(part for part in (where, self.key, self.message) if part)
        return f"{text} Did you mean {self.suggestion}?" if self.suggestion else text


class BadInput(Exception):
    """Input that is malformed or impossible. An illegal move is a ruling, not an error."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def at(self, place: Place, key: str | None = None) -> "BadInput":
        """The same faults, placed where they had no place."""
        return BadInput(
            *(
                fault
                if fault.file
                else Fault(fault.message, place.file, place.line, key or fault.key, fault.suggestion)
                for fault in self.faults
            )
        )

    def moved(self, place: Place) -> "BadInput":
        """The same faults, on another line of the same file."""
        inside = (None, place.file)
        return BadInput(*(replace(f, file=place.file, line=place.line) if f.file in inside else f for f in self.faults))

    def to_json(self) -> dict[str, object]:
        return {"error": {**asdict(self.faults[0]), "faults": [asdict(fault) for fault in self.faults]}}


def bad(message: str, place: Place | None = None, key: str | None = None, suggestion: str | None = None) -> BadInput:
    place = place or Place()
    return BadInput(Fault(message, place.file, place.line, key, suggestion))


def raise_all(faults: Iterable[Fault]) -> None:
    found = sorted(dict.fromkeys(faults), key=lambda fault: (fault.file or "", fault.line or 0))
    if found:
        raise BadInput(*found)
