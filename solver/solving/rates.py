"""What some finished games say about the true rate."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, comb, sqrt
from statistics import NormalDist, fmean

from rulejudge.packs.pack import Pack
from rulejudge.solving.autoplayer import WIN
from rulejudge.solving.playouts import FinishedGame
from rulejudge.solving.solution import Difference, Margin, RoundsToWin, WinRate, WonBy

_RISK = 0.05
_Z = NormalDist().inv_cdf(1 - _RISK / 2)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which holds up at rates near 0 and 1."""
    middle, spread = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0.0, (middle - spread) / (games + _Z**2)), min(1.0, (middle + spread) / (games + _Z**2))


def is_within(wins: int, games: int, precision: float) -> bool:
    low, high = interval(wins, games)
    return high - low <= 2 * precision


def games_for(precision: float) -> int:
    """Enough for any rate. The interval is widest at a half."""
    return max(1, ceil(_Z**2 / (4 * precision**2) - _Z**2))


def _interval(wins: int, games: int, under_way: int) -> tuple[float, float]:
    """Short games end first, so those that were cut off are counted as going either way."""
    low, high = interval(wins, games + under_way)[0], interval(wins + under_way, games + under_way)[1]
    return round(low, 4), round(high, 4)


def _margins(pack: Pack, played: Sequence[FinishedGame]) -> Iterator[Margin]:
    wording = pack.table("solving")
    names = {name for game in played for name in game.margins}
    for name in [*(name for name in wording if name in names), *sorted(names - wording.keys())]:
        won, lost = (
            [game.margins[name] for game in played if name in game.margins and (game.ending == WIN) == wanted]
            for wanted in (True, False)
        )
        means = [round(fmean(values), 2) if values else None for values in (won, lost)]
        yield Margin(name, str(wording.get(name, name)), *means)


def tally(pack: Pack, played: Sequence[FinishedGame], cards: str, player: str, under_way: int = 0) -> WinRate:
    """`played` is in order of number."""
    wins, wording = sorted(game.rounds for game in played if game.ending == WIN), pack.table("solving")
    endings = [WIN if game.ending == WIN else str(wording.get(game.ending, game.ending)) for game in played]
    losses = Counter(ending for ending in endings if ending != WIN)
    in_round, last = Counter(wins), max(game.rounds for game in played)
    so_far = accumulate(in_round[number] for number in range(1, last + 1))
    examples: dict[str, int] = {}
    for game, ending in zip(played, endings, strict=True):
        examples.setdefault(ending, game.number)
    return WinRate(
        games=len(played),
        wins=len(wins),
        interval=_interval(len(wins), len(played), under_way),
        rounds=RoundsToWin(wins[0], round(fmean(wins), 2), wins[-1]) if wins else None,
        losses=dict(sorted(losses.items(), key=lambda loss: (-loss[1], loss[0]))),
        cards=cards,
        player=player,
        by_round=tuple(
            WonBy(number, round(count / len(played), 4), _interval(count, len(played), under_way))
            for number, count in enumerate(so_far, 1)
        ),
        margins=tuple(_margins(pack, played)),
        examples=examples,
    )


def sign_test(gained: int, lost: int) -> float:
    """McNemar's exact test: the chance of so lopsided a split among the games that differ, if neither is easier."""
    tail = sum(comb(gained + lost, count) for count in range(min(gained, lost) + 1))
    return min(1.0, float(Fraction(2 * tail, 2 ** (gained + lost))))


def differences(names: Sequence[str], played: Sequence[Sequence[FinishedGame]]) -> Iterator[Difference]:
    """Each variant against the first and against the one before it, game by game."""
    pairs = [(base, other) for other in range(1, len(names)) for base in sorted({0, other - 1})]
    won = [{game.number: game.ending == WIN for game in games} for games in played]
    for base, other in pairs:
        if both := won[base].keys() & won[other].keys():
            gained = sum(won[other][number] > won[base][number] for number in both)
            lost = sum(won[other][number] < won[base][number] for number in both)
            chance = sign_test(gained, lost)
            # With many comparisons, some would pass by luck. Bonferroni's rule shares the risk among them.
            yield Difference(names[other], names[base], len(both), gained, lost, chance, chance * len(pairs) < _RISK)
