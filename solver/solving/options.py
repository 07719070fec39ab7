"""What a user asks of `solve`."""

import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NoReturn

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
    "game": (1, limits.GAMES),
    "sample": (1, limits.GAMES),
    "nodes": (0, 10**8),
    "time_limit": (0.1, 10**6),
    "seed": (0, 2**31 - 1),
}


PLAYERS = {"careful": ("careful",), "careless": ("careless",), "both": ("careless", "careful")}
_FINEST = 0.005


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


def read_precision(given: str | float | None) -> float | None:
    """Points, as in 5 or 5%, or a share below one, as in 0.05."""
    if given is None:
        return None
    text = str(given).strip().lstrip("±")
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        number = 0
    share = number / 100 if number >= 1 or text.endswith("%") else number
    if isinstance(given, bool) or not _FINEST <= share < 0.5:
        raise bad("Give the points either side of the rate, from 0.5% to under 50%, such as 5.", Place("--precision"))
    return share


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
    chance: bool = False
    precision: float | None = None  # half the width of the interval, as a share
    player: str | None = None
    decks: str | None = None
    game: int | None = None  # the simulated game to keep a record of

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            value, kinds = getattr(self, name), (int, float) if name == "time_limit" else (int,)
            if value is not None and not (type(value) in kinds and low <= value <= high):
                what = "a number" if float in kinds else "a whole number"
                raise bad(f"This must be {what} from {low} to {high:,}.", Place(_flag(name)))
        for name in ("guaranteed", "setups", "chance"):
            if not isinstance(getattr(self, name), bool):
                raise bad("This must be True or False.", Place(_flag(name)))
        asked = [_flag(name) for name in ("guaranteed", "chance") if getattr(self, name)]
        asked += [_flag(name) for name in ("simulate", "precision", "game") if getattr(self, name)][:1]
        if len(asked) > 1:
            raise bad(f"{asked[0]} and {asked[1]} ask different questions. Give one.")
        if self.draws and not self.simulates:
            raise bad("Draw tables are used only by --simulate.", Place("--draws"))
        for name in ("player", "decks"):
            if getattr(self, name) is not None and not self.simulates:
                raise bad("This is used only by --simulate.", Place(_flag(name)))
        if self.player is not None and normal(str(self.player)) not in PLAYERS:
            raise unknown("player", str(self.player), PLAYERS).at(Place("--player"))
        if self.decks is not None and not normal(str(self.decks)):
            raise bad("Name the decks to deal.", Place("--decks"))
        if self.decks and self.draws:
            raise bad("Draw tables stand for the decks. Give --decks or --draws, not both.")
        if self.game and (self.vary or self.setups or self.sample or len(self.players) > 1):
            raise bad("A game belongs to one variant. Choose it with --set: its games are the same.", Place("--game"))
        if self.game and (self.precision or self.game > (self.simulate or self.game)):
            raise bad("That game might not be played. Give --game by itself.", Place("--game"))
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
        flags: dict[str, Any] = dict.fromkeys(_ROLL_FLAGS)
        return replace(self, fix=fixed, preset=preset, decks=self.decks and normal(str(self.decks)), **flags)

    @property
    def simulates(self) -> bool:
        return bool(self.simulate or self.precision or self.game)

    @property
    def players(self) -> tuple[str, ...]:
        return PLAYERS[normal(str(self.player or "careful"))]

    @property
    def question(self) -> str:
        if self.simulates:
            return "likely"
        if self.chance:
            return "chance"
        return "certain" if self.guaranteed else "possible"

    @property
    def facts(self) -> list[Atom]:
        facts: list[Atom] = [("searching",), *(("fixed", name, value) for name, value in self.fix.items())]
        if self.preset:
            facts.append(("preset", self.preset))
        if self.simulates or self.chance:
            facts.append(("fair-dice",))
        if self.simulates:
            facts += [(player,) for player in self.players]
        if self.decks:
            facts += [("with-cards",), ("decks-wanted", self.decks)]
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
        parser.add_argument("--chance", action="store_true")
        parser.add_argument("--precision", type=read_precision)
        parser.add_argument("--player")
        parser.add_argument("--decks")
        try:
            given = vars(parser.parse_args(shlex.split(text)))
        except ValueError as error:
            raise bad(f"{error}.", key="solve") from None
        return cls(fix=read_fixes(given.pop("fix", ())), **given)
