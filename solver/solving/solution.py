"""The typed result of `solve`."""

from collections.abc import Mapping
from dataclasses import dataclass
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


class WinRate(NamedTuple):
    games: int
    wins: int
    interval: tuple[float, float]  # 95%
    rounds: RoundsToWin | None
    losses: Mapping[str, int]  # by cause
    cards: str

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
        }


class Variant(NamedTuple):
    name: str
    found: Verdict | WinRate

    def to_json(self) -> dict[str, object]:
        return {"variant": self.name, **self.found.to_json(), "summary": self.found.summary}


class Effort(NamedTuple):
    """What the search for a forced win spent."""

    nodes: int
    budget: int


@dataclass(frozen=True, kw_only=True)
class Solution(Ruling):
    """The ruling of `solve`. A field that the question did not call for is None or empty."""

    question: str = "possible"  # or certain, or likely
    result: str | None = None  # solvable, unsolvable or unknown; None for a simulation
    rounds: int | None = None
    optimal: bool = False
    bounds: Bounds | None = None
    plan: tuple[Round, ...] | None = None
    record: Record | None = None  # the plan, as `replay` takes it
    stages: tuple[Verdict, ...] = ()
    first_move: str | None = None
    refutation: tuple[Round, ...] | None = None
    effort: Effort | None = None
    win_rate: WinRate | None = None
    variants: tuple[Variant, ...] = ()
    assumptions: tuple[str, ...] = ()
    relaxations: tuple[str, ...] = ()

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.result or UNKNOWN, self.rounds, self.optimal, self.summary)

    def _further_json(self) -> dict[str, object]:
        keys: dict[str, object] = {}
        if self.bounds or self.stages:
            keys["bounds"] = self.bounds._asdict() if self.bounds else None
        if self.effort and self.plan is not None:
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
        keys["question"] = self.question
        keys["assumptions"] = list(self.assumptions)
        keys["relaxations"] = list(self.relaxations)
        return keys
