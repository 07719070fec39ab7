"""The typed result of `ask`."""

from dataclasses import dataclass
from typing import NamedTuple

from rulejudge.packs.model import Rule
from rulejudge.referee.ruling import Ruling


class Example(NamedTuple):
    says: str
    command: str


@dataclass(frozen=True, kw_only=True)
class Answer(Ruling):
    """The ruling of `ask`. A question that is declined has no `understood`."""

    understood: str | None = None
    command: str | None = None  # it repeats the ruling
    computed: Ruling | None = None  # the exact ruling that the words were turned into, if they were
    on_board: bool = False  # that ruling is about the user's own position
    example: Example | None = None
    also: tuple[Rule, ...] = ()  # other rules that may have been meant

    def _further_json(self) -> dict[str, object]:
        keys: dict[str, object] = {"understood": self.understood, "command": self.command}
        if self.computed is not None:
            keys = {**self.computed.more, **keys, "on_board": self.on_board}
        if self.example:
            keys |= {"example": self.example.says, "example_command": self.example.command}
        keys["also"] = [{"rule": rule.id, "says": rule.statement, "source": rule.source} for rule in self.also]
        return keys
