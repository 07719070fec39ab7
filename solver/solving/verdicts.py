"""What the rulings of all the searches share."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from rulejudge.exchange.records import Record
from rulejudge.referee import applying
from rulejudge.referee.judging import cannot_tell, hint
from rulejudge.referee.questions import query
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL, REFUSED, Ruling
from rulejudge.solving.lines import Line
from rulejudge.solving.machine import Machine
from rulejudge.solving.survey import Survey, obstacles

SOLVABLE, UNSOLVABLE, UNKNOWN = "solvable", "unsolvable", "unknown"
SIDE_NODES = 60  # for one stage of several, or for another reading
_EXITS = {SOLVABLE: ANSWERED, UNSOLVABLE: REFUSED, UNKNOWN: CANNOT_TELL}


def rounds_text(count: int) -> str:
    return f"{count} round{'' if count == 1 else 's'}"


def verdict(result: str, summary: str, rounds: int | None = None, optimal: bool = False, /, **more: Any) -> Ruling:
    return Ruling(
        {"result": result, "rounds": rounds, "optimal": optimal}, summary, exit_code=_EXITS[result], more=more
    )


def by_round(line: Line) -> list[dict[str, Any]]:
    return [
        {"round": number, "moves": [text for _, text in moves]}
        for number, moves in groupby(line.moves, lambda move: move[0])
    ]


def decided(machine: Machine, facts: Survey) -> Ruling | None:
    """The ruling on a game that needs no search, or that cannot be searched."""
    position = facts.position
    view, causes = machine.view(position), obstacles(machine, position)
    if view.won:
        return verdict(SOLVABLE, "It is won already.", 0, True, plan=[], log=Record(position, []).to_data())
    if view.verdict or causes:
        because = causes or query(position, applying.OUTCOME, machine.options).because
        return replace(verdict(UNSOLVABLE, "Unsolvable: no play can win from here."), because=because)
    if facts.missing:
        asking = cannot_tell([hint(position, path) for path in facts.missing])
        return replace(asking, answer=verdict(UNKNOWN, "").answer)
    return None
