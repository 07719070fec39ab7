"""What the rulings of all the searches share."""

from dataclasses import replace
from itertools import groupby

from rulejudge.referee import applying
from rulejudge.referee.judging import cannot_tell, hint
from rulejudge.referee.questions import query
from rulejudge.referee.records import Record
from rulejudge.referee.results import Move
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL, REFUSED
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.lines import Line
from rulejudge.solving.solution import SOLVABLE, UNKNOWN, UNSOLVABLE, Round, Solution
from rulejudge.solving.survey import Survey, obstacles
from rulejudge.text.spelling import counted

SIDE_NODES = 60  # for one stage of several, or for another reading
EXIT_CODES = {SOLVABLE: ANSWERED, UNSOLVABLE: REFUSED, UNKNOWN: CANNOT_TELL}


def rounds_text(count: int) -> str:
    return counted(count, "round")


def verdict(result: str, summary: str, rounds: int | None = None, optimal: bool = False) -> Solution:
    answer = {"result": result, "rounds": rounds, "optimal": optimal}
    return Solution(answer, summary, exit_code=EXIT_CODES[result], result=result, rounds=rounds, optimal=optimal)


def by_round(line: Line) -> tuple[Round, ...]:
    rounds = []
    for number, group in groupby(line.moves, lambda made: made.round):
        moves = [(Move.of(made.move), made.idle) for made in group]
        rounds.append(Round(number, tuple(move for move, _ in moves), tuple(move for move, idle in moves if not idle)))
    return tuple(rounds)


def decided(autoplayer: Autoplayer, facts: Survey) -> Solution | None:
    """The ruling on a game that needs no search, or that cannot be searched."""
    position = facts.position
    standing, causes = autoplayer.standing(position), obstacles(autoplayer, position)
    if standing.won:
        return replace(verdict(SOLVABLE, "It is won already.", 0, True), plan=(), record=Record(position, []))
    if standing.verdict or causes:
        because = causes or query(position, applying.OUTCOME, autoplayer.options).because
        return replace(verdict(UNSOLVABLE, "Unsolvable: no play can win from here."), because=because)
    if facts.missing:
        asking = cannot_tell([hint(position, path) for path in facts.missing])
        return replace(verdict(UNKNOWN, asking.summary), missing=asking.missing, hints=asking.hints)
    return None
