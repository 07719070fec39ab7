"""The typed result of `solve`."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor
from types import MappingProxyType
from typing import NamedTuple

from rulejudge.referee.records import Record
from rulejudge.referee.results import Move
from rulejudge.referee.ruling import Ruling

SOLVABLE, UNSOLVABLE, UNKNOWN = "solvable", "unsolvable", "unknown"


class Bounds(NamedTuple):
    """On the fewest rounds that win."""

    at_least: int
    at_most: int | None


class Round(NamedTuple):
    number: int
    moves: tuple[Move, ...]  # as `apply` takes them
    main_moves: tuple[Move, ...] = ()  # without the idle ones, such as the end of a go

    def to_json(self) -> dict[str, object]:
        moves, main_moves = ([move.text for move in each] for each in (self.moves, self.main_moves))
        return {"round": self.number, "moves": moves, "main_moves": main_moves}


class Verdict(NamedTuple):
    """The result for one stage of a campaign, or for one variant."""

    result: str
    rounds: int | None
    optimal: bool
    summary: str

    def to_json(self) -> dict[str, object]:
        return self._asdict()


class RoundsToWin(NamedTuple):
    fewest: int
    mean: float
    most: int


class WonBy(NamedTuple):
    """The share of the games that were won by the end of a round."""

    round: int
    rate: float
    interval: tuple[float, float]


class Margin(NamedTuple):
    """The mean of some count as a game ends, in the games that were won and in the others."""

    name: str
    title: str
    in_wins: float | None
    in_losses: float | None


class WinRate(NamedTuple):
    games: int
    wins: int
    interval: tuple[float, float]  # 95%
    rounds: RoundsToWin | None
    losses: Mapping[str, int]  # by cause
    cards: str
    player: str = "careful"
    by_round: tuple[WonBy, ...] = ()
    margins: tuple[Margin, ...] = ()
    examples: Mapping[str, int] = MappingProxyType({})  # the number of the first game that was won, or lost in each way

    @property
    def rate(self) -> float:
        return round(self.wins / self.games, 4)

    @property
    def summary(self) -> str:
        low, high = self.interval
        text = f"won {self.wins} of {self.games} games, {self.rate:.0%} (95% interval {low:.0%} to {high:.0%})."
        if self.rounds:
            fewest, mean, most = self.rounds
            text += f" Rounds to win: {fewest} at best, {mean} on average, {most} at worst."
        if self.losses:
            text += f" Losses: {', '.join(f'{cause} ({count})' for cause, count in self.losses.items())}."
        return text

    def to_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.rate,
            "interval": list(self.interval),
            "rounds": self.rounds._asdict() if self.rounds else None,
            "losses": dict(self.losses),
            "cards": self.cards,
            "player": self.player,
            "by_round": [{**each._asdict(), "interval": list(each.interval)} for each in self.by_round],
            "margins": [each._asdict() for each in self.margins],
            "examples": dict(self.examples),
        }


class Difference(NamedTuple):
    """How one variant fared against another, in the games that both played."""

    variant: str
    against: str
    games: int
    gained: int  # won in this variant, and not in the other
    lost: int
    p_value: float
    significant: bool  # at 5%, over all the comparisons together

    @property
    def points(self) -> float:
        return round(100 * (self.gained - self.lost) / self.games, 1)

    @property
    def summary(self) -> str:
        judged = "more than noise" if self.significant else "which may be noise"
        chance = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.2g}"
        change = f"{self.points:+.0f} points, {judged}" if self.gained != self.lost else "no difference seen"
        return f"{self.variant} against {self.against}: {change} (gained {self.gained}, lost {self.lost}; {chance})."

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "points": self.points, "summary": self.summary}


class Chance(NamedTuple):
    """Bounds on the chance of a win under the best play of both sides. They are equal if it is exact."""

    at_least: Fraction
    at_most: Fraction
    first_move: str | None = None  # it gives the lower bound

    @property
    def is_exact(self) -> bool:
        return self.at_least == self.at_most

    @property
    def summary(self) -> str:
        start = f", starting with '{self.first_move}'" if self.first_move else ""
        if not self.is_exact:
            low, high = floor(self.at_least * 1000) / 10, ceil(self.at_most * 1000) / 10
            return f"With best play the chance of a win is from {low:g}% to {high:g}%{start}."
        percent = "" if self.at_least.denominator == 1 else f" ({float(self.at_least) * 100:.3g}%)"
        return f"With best play the chance of a win is exactly {self.at_least}{percent}{start}."

    def to_json(self) -> dict[str, object]:
        if self.is_exact:
            return {"chance": str(self.at_least)}
        return {"chance": None, "at_least": str(self.at_least), "at_most": str(self.at_most)}


class Variant(NamedTuple):
    name: str
    found: Verdict | WinRate | Chance

    def to_json(self) -> dict[str, object]:
        return {"variant": self.name, **self.found.to_json(), "summary": self.found.summary}


class Effort(NamedTuple):
    """What an exact search spent."""

    nodes: int
    budget: int


@dataclass(frozen=True, kw_only=True)
class Solution(Ruling):
    """The ruling of `solve`. A field that the question did not call for is None or empty."""

    question: str = "possible"  # or certain, chance or likely
    result: str | None = None  # solvable, unsolvable or unknown; None for a simulation
    rounds: int | None = None
    optimal: bool = False
    bounds: Bounds | None = None
    plan: tuple[Round, ...] | None = None
    record: Record | None = None  # the plan or a simulated game, as `replay` takes it
    stages: tuple[Verdict, ...] = ()
    first_move: str | None = None
    refutation: tuple[Round, ...] | None = None
    effort: Effort | None = None
    win_rate: WinRate | None = None
    variants: tuple[Variant, ...] = ()
    chance: Chance | None = None
    differences: tuple[Difference, ...] = ()
    interrupted: bool = False  # a simulation was stopped by Ctrl-C
    assumptions: tuple[str, ...] = ()
    relaxations: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.result or UNKNOWN, self.rounds, self.optimal, self.summary)

    @property
    def rates(self) -> list[tuple[str, WinRate]]:
        """Those of a simulation, each with its variant's name if it has one."""
        if self.win_rate:
            return [("", self.win_rate)]
        return [(each.name, each.found) for each in self.variants if isinstance(each.found, WinRate)]

    def _further_json(self) -> dict[str, object]:
        keys: dict[str, object] = {}
        if self.bounds or self.stages:
            keys["bounds"] = self.bounds._asdict() if self.bounds else None
        if self.chance or (self.effort and self.plan is not None):
            keys["first_move"] = self.first_move
        if self.plan is not None:
            keys["plan"] = [each.to_json() for each in self.plan]
        if self.refutation is not None:
            keys["refutation"] = [each.to_json() for each in self.refutation]
        if self.record:
            keys["log"] = self.record.to_data()
        if self.effort:
            keys |= self.effort._asdict()
        if self.stages:
            keys["stages"] = [stage.to_json() for stage in self.stages]
        if self.variants:
            keys["variants"] = [variant.to_json() for variant in self.variants]
        if self.differences:
            keys["differences"] = [difference.to_json() for difference in self.differences]
        keys["question"] = self.question
        keys["assumptions"] = list(self.assumptions)
        keys["relaxations"] = list(self.relaxations)
        return keys
