"""What a user asks of `solve`."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NoReturn

from rulejudge import limits
from rulejudge.errors import Place, bad
from rulejudge.packs.pack import Pack
from rulejudge.terms import Atom
from rulejudge.text.spelling import normal, quoted, unknown

# Release 1 had a flag for each of these, which any game accepts. They stand for `--fix`.
_ROLL_FLAGS = ("move_roll", "attack_roll", "evade_roll", "token_roll")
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


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def read_fixes(texts: Iterable[str]) -> dict[str, int]:
    """Dice from texts of the form DIE=N."""
    fixes: dict[str, int] = {}
    for text in texts:
        name, _, value = (part.strip() for part in text.partition("="))
        if not value.isdecimal() or len(value) > 9:
            raise bad(f"{quoted(text)} must be written DIE=N, with a whole number.", Place("--fix"))
        if fixes.setdefault(name, int(value)) != int(value):
            raise bad(f"{quoted(name)} is fixed twice, to different values.", Place("--fix"))
    return fixes


@dataclass(frozen=True, kw_only=True)
class SolveOptions:
    fix: Mapping[str, int] = field(default_factory=dict)
    preset: str | None = None
    move_roll: int | None = None
    attack_roll: int | None = None
    evade_roll: int | None = None
    token_roll: int | None = None
    rounds: int | None = None
    guaranteed: bool = False
    simulate: int | None = None
    seed: int = 0
    vary: Sequence[str] = ()
    draws: str | None = None
    setups: bool = False
    sample: int | None = None
    nodes: int | None = None
    time_limit: float | None = None

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            value, kinds = getattr(self, name), (int, float) if name == "time_limit" else (int,)
            if value is not None and not (type(value) in kinds and low <= value <= high):
                what = "a number" if float in kinds else "a whole number"
                raise bad(f"This must be {what} from {low} to {high:,}.", Place(_flag(name)))
        for name in ("guaranteed", "setups"):
            if not isinstance(getattr(self, name), bool):
                raise bad("This must be True or False.", Place(_flag(name)))
        if self.guaranteed and self.simulate:
            raise bad("--guaranteed and --simulate ask different questions. Give one.")
        if self.draws and not self.simulate:
            raise bad("Draw tables are used only by --simulate.", Place("--draws"))
        if self.vary and (self.setups or self.sample):
            raise bad("Give --vary or --setups, not both.")

    def for_pack(self, pack: Pack) -> "SolveOptions":
        """The same options, with every fixed die under `fix` by the name that the logic knows."""
        fixed = {normal(name): getattr(self, name) for name in _ROLL_FLAGS if getattr(self, name) is not None}
        for name, value in self.fix.items():
            die = pack.fixable_dice.get(normal(name)) or pack.fixable_dice.get(f"{normal(name)}-roll")
            if not die:
                raise unknown(f"die that {pack.name} can fix", name, pack.fixable_dice).at(Place("--fix"))
            if fixed.setdefault(die.name, value) != value:
                raise bad(f"{die.name} is fixed twice, to different values.", Place("--fix"))
        preset = None
        if self.preset is not None:
            preset = normal(str(self.preset))
            if preset not in pack.presets:
                raise unknown(f"preset of {pack.name}", str(self.preset), pack.presets).at(Place("--preset"))
            fixed = {**pack.presets[preset].fix, **fixed}
        for die in pack.fixable_dice.values():
            value = fixed.get(die.name, die.lowest)
            if type(value) is not int or not die.lowest <= value <= die.highest:
                raise bad(f"{die.name} must be a whole number from {die.lowest} to {die.highest}.", Place("--fix"))
        return replace(
            self, fix=fixed, preset=preset, move_roll=None, attack_roll=None, evade_roll=None, token_roll=None
        )

    @property
    def question(self) -> str:
        if self.simulate:
            return "likely"
        return "certain" if self.guaranteed else "possible"

    @property
    def facts(self) -> list[Atom]:
        facts: list[Atom] = [("searching",), *(("fixed", name, value) for name, value in self.fix.items())]
        if self.preset:
            facts.append(("preset", self.preset))
        return facts

    @classmethod
    def from_text(cls, text: str) -> "SolveOptions":
        """The options as a case writes them, which is as they are typed after `solve POSITION`."""
        import argparse  # slow to import, and the command line has no need of it

        class Parser(argparse.ArgumentParser):
            def error(self, message: str) -> NoReturn:
                raise bad(message.capitalize() + ".", key="solve")

        parser = Parser(add_help=False, argument_default=argparse.SUPPRESS, allow_abbrev=False)
        for name in _RANGES:
            parser.add_argument(_flag(name), type=float if name == "time_limit" else int)
        parser.add_argument("--guaranteed", action="store_true")
        parser.add_argument("--setups", action="store_true")
        parser.add_argument("--fix", action="append")
        parser.add_argument("--vary", action="append")
        parser.add_argument("--draws")
        parser.add_argument("--preset")
        try:
            given = vars(parser.parse_args(shlex.split(text)))
        except ValueError as error:
            raise bad(f"{error}.", key="solve") from None
        return cls(fix=read_fixes(given.pop("fix", ())), **given)
