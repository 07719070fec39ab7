"""Plays whole games by the pack's policies, with honest dice."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean

from rulejudge import limits
from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.pack import Pack
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import WIN, Autoplayer
from rulejudge.solving.dealing import deal
from rulejudge.solving.lines import Line, step
from rulejudge.solving.solution import RoundsToWin, WinRate
from rulejudge.terms import spell
from rulejudge.text import documents
from rulejudge.text.spelling import unknown
from rulejudge.text.tables import place_of

Draws = Mapping[str, Mapping[str, int]]
EACH_ROUND, BLANK = "round", "nothing"
_Z = 1.959964  # for 95%


def read_draws(path: str, position: Position) -> Draws:
    """For a verb, or for each new round: the moves that a card may bring, with how many such cards there are."""
    tables, pack = documents.load(Path(path)), position.pack
    if not isinstance(tables, dict):
        raise bad("Draw tables are a mapping from a verb, or round, to weighted moves.", Place(path))
    for trigger, table in tables.items():
        place = place_of(tables, trigger)
        if trigger not in (EACH_ROUND, *pack.moves):
            raise unknown("verb", trigger, [EACH_ROUND, *pack.moves]).at(place, trigger)
        if (
            not isinstance(table, dict)
            or not table
            or not all(type(n) is int and 0 < n <= limits.NUMBER for n in table.values())
        ):
            raise bad("Give each move a whole number of cards, such as {nothing: 5}.", place, trigger)
        for text in table.keys() - {BLANK}:
            try:
                read_moves(text.replace("PIECE", next(iter(position.kinds), "PIECE")), position.scope)
            except BadInput as error:
                raise error.at(place_of(table, text)) from None
    return {trigger: dict(table) for trigger, table in tables.items()}


def _drawn(autoplayer: Autoplayer, line: Line, table: Mapping[str, int], piece: str, rng: Random) -> Line:
    """The line after a card is drawn. One that cannot be played has no effect."""
    text = rng.choices(list(table), list(table.values()))[0].replace("PIECE", piece)
    try:
        moves = [] if text == BLANK else read_moves(text, line.position.scope)
    except BadInput:  # it names a piece that has left
        return line
    for move in moves:
        result = autoplayer.sample(line.position, move, rng)
        line = line.then(result, forced=False) if result else line
    return line


def play_game(autoplayer: Autoplayer, position: Position, seed: str, last: int, draws: Draws) -> Line:
    rng, line = Random(seed), Line(position)
    facts = [("pass", "play"), *(("draw-table", trigger) for trigger in draws)]
    for _ in range(limits.MOVES_IN_A_GAME):
        before = line
        following = step(autoplayer, line, partial(autoplayer.sample, rng=rng), facts, rng)
        if not following or following.round > last:
            break
        line = following
        if line.verdict:
            break
        chosen = line.moves[-1].move if len(line.moves) > len(before.moves) else None
        triggers = [chosen.form.name] if chosen else []
        if line.round > before.round:
            triggers.append(EACH_ROUND)
        for trigger in triggers:
            if trigger in draws:
                line = _drawn(autoplayer, line, draws[trigger], chosen.actor if chosen else "", rng)
    return line


@dataclass(frozen=True)
class FinishedGame:
    variant: int
    rounds: int
    ending: str


def games(
    autoplayer: Autoplayer, jobs: Sequence[tuple[int, Position, bool, int]], seed: int, last: int, draws: Draws
) -> Iterator[FinishedGame]:
    """Each job is a variant's number and position, whether to deal it afresh, and the game's number."""
    for variant, position, undealt, number in jobs:
        if undealt:
            position = (
                deal(position, autoplayer.options, Random(f"{seed}:{number}").randrange(2**31)).position or position
            )
        line = play_game(autoplayer, position, f"{seed}:{number}", last, draws)
        if line.verdict:
            yield FinishedGame(variant, line.round, WIN if line.won else spell(line.verdict[1]))
        else:
            yield FinishedGame(variant, line.round, "unfinished")


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, which holds up at rates near 0 and 1."""
    middle, spread = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0.0, (middle - spread) / (games + _Z**2)), min(1.0, (middle + spread) / (games + _Z**2))


def tally(pack: Pack, played: Sequence[FinishedGame], cards: str) -> WinRate:
    wins = sorted(game.rounds for game in played if game.ending == WIN)
    wording = pack.table("solving")
    losses = Counter(str(wording.get(game.ending, game.ending)) for game in played if game.ending != WIN)
    low, high = interval(len(wins), len(played))
    return WinRate(
        games=len(played),
        wins=len(wins),
        interval=(round(low, 4), round(high, 4)),
        rounds=RoundsToWin(wins[0], round(fmean(wins), 2), wins[-1]) if wins else None,
        losses=dict(sorted(losses.items(), key=lambda loss: (-loss[1], loss[0]))),
        cards=cards,
    )
