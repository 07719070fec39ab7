"""A search's rulings, with the live disputes that change its result."""

from collections.abc import Iterator
from dataclasses import replace

from rulejudge.logic.worlds import Options
from rulejudge.positions.position import Position
from rulejudge.referee.judging import alternative
from rulejudge.referee.ruling import Ruling
from rulejudge.solving.brief import Brief
from rulejudge.solving.campaign import possible
from rulejudge.solving.certain import guaranteed
from rulejudge.solving.machine import Machine
from rulejudge.solving.survey import survey
from rulejudge.solving.verdicts import (
    SIDE_NODES,
    SOLVABLE,
    UNKNOWN,
    verdict,
)

# So short a game can often be searched to its end.
_SHORT_ROUNDS, _SHORT_NODES = 1, 600


def _otherwise(position: Position, options: Options, brief: Brief, usual: Ruling) -> Ruling | None:
    """The ruling under another reading, if it is proved to differ in its result or in its fewest rounds."""
    question = guaranteed if brief.guaranteed else possible
    other, short = usual, 0 < (usual.answer["rounds"] or 0) <= _SHORT_ROUNDS
    nodes = brief.nodes if brief.guaranteed else _SHORT_NODES if short else SIDE_NODES
    for other in question(position, options, replace(brief, nodes=nodes)):
        if other.answer["result"] == usual.answer["result"] == SOLVABLE and not usual.answer["optimal"]:
            return None
    if other.answer["result"] != usual.answer["result"]:
        return None if other.answer["result"] == UNKNOWN else other
    fewest, rounds = (other.more.get("bounds") or {}).get("at_least", 0), other.answer["rounds"]
    if rounds is None or rounds == usual.answer["rounds"]:
        return None
    return other if other.answer["optimal"] or not fewest <= usual.answer["rounds"] <= rounds else None


def rulings(position: Position, options: Options, brief: Brief, compare: bool = True) -> Iterator[Ruling]:
    """The rulings under the chosen readings, and then with each live dispute that changes the result."""
    ruling = verdict(UNKNOWN, "Unknown: the search did not finish.")
    for ruling in (guaranteed if brief.guaranteed else possible)(position, options, brief):
        yield ruling
    pack, settled = position.pack, {**position.readings, **options.readings}
    words = {("recorded", word) for move in ruling.more.get("log", {}).get("moves", ()) for word in move.split()}
    machine = Machine(options, [*brief.facts, *sorted(words)])
    swaying = survey(machine, position, "possible").disputes if compare and not ruling.missing else []
    for dispute in (pack.disputes[name] for name in swaying if name not in settled):
        for reading in list(dispute.readings)[1:] if dispute.live or options.all_readings else ():
            if other := _otherwise(position, options.under({dispute.id: reading}), brief, ruling):
                found = alternative(pack, {dispute.id: reading}, other.answer, other.summary)
                ruling = replace(ruling, alternatives=(*ruling.alternatives, found))
                yield ruling
