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


def _otherwise(position: Position, options: Options, brief: Brief, usual: Ruling) -> Ruling | None:
    """The ruling under another reading, if it is proved to differ in its result or in its fewest rounds."""
    question = guaranteed if brief.guaranteed else possible
    other = usual
    for other in question(position, options, replace(brief, nodes=brief.nodes if brief.guaranteed else SIDE_NODES)):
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
    swaying = (
        survey(Machine(options, brief.facts), position, "possible").disputes if compare and not ruling.missing else []
    )
    for dispute in (pack.disputes[name] for name in swaying if name not in settled):
        for reading in list(dispute.readings)[1:] if dispute.live or options.all_readings else ():
            if other := _otherwise(position, options.under({dispute.id: reading}), brief, ruling):
                found = alternative(pack, {dispute.id: reading}, other.answer, other.summary)
                ruling = replace(ruling, alternatives=(*ruling.alternatives, found))
                yield ruling
