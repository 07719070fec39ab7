"""The typed result of `ask`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from rulejudge.packs.model import Rule
from rulejudge.referee.results import Odds
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL, Ruling

Kind: TypeAlias = Literal["computed", "stated", "closest", "declined"]
Verdict: TypeAlias = Literal["yes", "no"]


class Example(NamedTuple):
    says: str
    command: str


class Filled(NamedTuple):
    """The situation that a question fitted, and what it said for each slot. A follow-up changes some of those."""

    situation: str
    example: str | None
    said: Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Answer(Ruling):
    """The ruling of `ask`. A question that is declined has no `understood`."""

    kind: Kind = "stated"
    verdict: Verdict | None = None  # it answers the question as it was worded
    point: str | None = None  # the id of the point that answers it
    is_overview: bool = False  # its sentence is the statements of all the rules in `because`
    understood: str | None = None
    command: str | None = None  # it repeats the ruling
    computed: Ruling | None = None  # the exact ruling that the words were turned into, if they were
    on_board: bool = False  # that ruling is about the user's own position
    example: Example | None = None
    also: tuple[Rule, ...] = ()  # other rules that may have been meant, each with its closest point as its statement
    parts: tuple["Answer", ...] = ()  # one for each half of a double question, or for each game
    filled: Filled | None = field(default=None, repr=False, compare=False)
    closest: tuple[int, ...] = field(default=(), repr=False)  # if it is unsure, where each of `also` is in the index

    @property
    def heading(self) -> str:
        """The summary, without the statements or the chances that are listed below it."""
        if self.is_overview:
            return self.summary.partition(self.because[0].says)[0].strip()
        return (self.computed.heading if isinstance(self.computed, Odds) else None) or self.summary

    def noting(self, *notes: str) -> "Answer":
        return replace(self, notes=(*self.notes, *notes))

    def _further_json(self) -> dict[str, object]:
        keys: dict[str, object] = {"kind": self.kind, "verdict": self.verdict, "point": self.point}
        keys |= {"understood": self.understood, "command": self.command}
        if self.computed is not None:
            keys = {**self.computed.more, **keys, "on_board": self.on_board}
        if self.example:
            keys |= {"example": self.example.says, "example_command": self.example.command}
        keys["also"] = [{"rule": rule.id, "says": rule.statement, "source": rule.source} for rule in self.also]
        if self.parts:
            keys["parts"] = [part.to_json() for part in self.parts]
        return keys


def joined(parts: Sequence[Answer]) -> Answer:
    """Several answers as one. Its kind, its answer and its command are those of the first that is sure."""
    deciding = [reason for part in parts for reason in part.because[:1]]
    further = [reason for part in parts for reason in part.because[1:]]
    first = next((part for part in parts if part.exit_code != CANNOT_TELL), parts[0])
    return replace(
        first,
        summary=" ".join(f"({number}) {part.summary}" for number, part in enumerate(parts, 1)),
        because=tuple(dict.fromkeys([*deciding, *further])),
        alternatives=tuple({str(other.readings): other for part in parts for other in part.alternatives}.values()),
        notes=tuple(dict.fromkeys(note for part in parts for note in part.notes)),
        exit_code=parts[0].exit_code if len({part.exit_code for part in parts}) == 1 else ANSWERED,
        verdict=parts[0].verdict if len({part.verdict for part in parts}) == 1 else None,
        also=tuple(rule for part in parts for rule in part.also),
        parts=tuple(parts),
    )


def not_printed(entry: Mapping[str, Any]) -> str:
    supply = f" A position can give it under {entry['key']}." if "key" in entry else ""
    return f"The rulebooks do not print {entry['what']}, so read it from your own copy.{supply}"
