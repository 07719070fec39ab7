"""What a user asks of `solve`."""

import argparse
import shlex
from dataclasses import dataclass, field, fields
from typing import NoReturn

from rulejudge import limits
from rulejudge.errors import Place, bad
from rulejudge.terms import Atom

_RANGES = {
    "move_roll": (1, 6),
    "token_roll": (1, 6),
    "attack_roll": (0, limits.NUMBER),
    "evade_roll": (0, limits.NUMBER),
    "rounds": (1, limits.ROUNDS),
    "simulate": (1, limits.GAMES),
    "sample": (1, limits.GAMES),
    "nodes": (0, 10**8),
    "time_limit": (0.1, 10**6),
    "seed": (0, 2**31 - 1),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise bad(message.capitalize() + ".", key="solve")


@dataclass(frozen=True)
class Brief:
    move_roll: int | None = None
    attack_roll: int | None = None
    evade_roll: int | None = None
    token_roll: int | None = None
    rounds: int | None = None
    guaranteed: bool = False
    simulate: int | None = None
    seed: int = 0
    vary: list[str] = field(default_factory=list)
    draws: str | None = None
    setups: bool = False
    sample: int | None = None
    nodes: int | None = None
    time_limit: float | None = None

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            if (value := getattr(self, name)) is not None and not low <= value <= high:
                raise bad(f"This must be from {low} to {high:,}.", Place("--" + name.replace("_", "-")))
        if self.guaranteed and self.simulate:
            raise bad("--guaranteed and --simulate ask different questions. Give one.")
        if self.draws and not self.simulate:
            raise bad("Draw tables are used only by --simulate.", Place("--draws"))
        if self.vary and (self.setups or self.sample):
            raise bad("Give --vary or --setups, not both.")

    @property
    def fixed_dice(self) -> dict[str, int]:
        names = (each.name for each in fields(self) if each.name.endswith("_roll"))
        return {name.replace("_", "-"): getattr(self, name) for name in names if getattr(self, name) is not None}

    @property
    def facts(self) -> list[Atom]:
        return [("searching",), *(("fixed", name, value) for name, value in self.fixed_dice.items())]

    @classmethod
    def from_text(cls, text: str) -> "Brief":
        """The options as they are typed after `solve POSITION`."""
        parser = _Parser(add_help=False, argument_default=argparse.SUPPRESS, allow_abbrev=False)
        for name in _RANGES:
            parser.add_argument("--" + name.replace("_", "-"), type=float if name == "time_limit" else int)
        parser.add_argument("--guaranteed", action="store_true")
        parser.add_argument("--setups", action="store_true")
        parser.add_argument("--vary", action="append")
        parser.add_argument("--draws")
        try:
            return cls(**vars(parser.parse_args(shlex.split(text))))
        except ValueError as error:
            raise bad(f"{error}.", key="solve") from None
