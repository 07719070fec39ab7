"""A search's rulings, with the live disputes that change its result."""

from collections.abc import Iterator
from dataclasses import replace

from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.referee.judging import alternative
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.bounds import first_open, ruled_out
from rulejudge.solving.campaign import possible
from rulejudge.solving.certain import guaranteed
from rulejudge.solving.chances import exact_chance
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.refereeing import rounds_to_win
from rulejudge.solving.solution import SOLVABLE, UNKNOWN, Solution
from rulejudge.solving.survey import survey
from rulejudge.solving.verdicts import SIDE_NODES, verdict
from rulejudge.terms import Atom

# So short a game can often be searched to its end.
_SHORT_ROUNDS, _SHORT_NODES = 1, 1000


def _stands(position: Position, options: RulingOptions, wanted: SolveOptions, usual: Solution) -> bool:
    """Whether the same plan wins under another reading, and a shorter one is not worth looking for."""
    if not usual.record or not usual.rounds or usual.stages:
        return False
    autoplayer = Autoplayer(options, [*wanted.facts, ("lucky",)])
    start = survey(autoplayer, position, "possible").position
    shorter = usual.optimal and first_open(autoplayer, start, usual.rounds - 1) < usual.rounds
    if shorter and not ruled_out(autoplayer, start, usual.rounds - 1, "proof"):
        return False
    return rounds_to_win(autoplayer, start, list(map(str, usual.record.moves))) == usual.rounds


def _otherwise(position: Position, options: RulingOptions, wanted: SolveOptions, usual: Solution) -> Solution | None:
    """The ruling under another reading, if it is proved to differ in its result or in its fewest rounds."""
    if usual.chance:
        *_, other = exact_chance(position, options, wanted)
        apart = other.chance and (
            other.chance.at_least > usual.chance.at_most or other.chance.at_most < usual.chance.at_least
        )
        return other if apart else None
    if _stands(position, options, wanted, usual):
        return None
    question = guaranteed if wanted.guaranteed else possible
    other, short = usual, 0 < (usual.rounds or 0) <= _SHORT_ROUNDS
    side_nodes = _SHORT_NODES if short else SIDE_NODES
    nodes = wanted.nodes if wanted.guaranteed else side_nodes
    for other in question(position, options, replace(wanted, nodes=nodes)):
        if other.result == usual.result == SOLVABLE and not usual.optimal:
            return None
    if other.result != usual.result:
        return None if other.result == UNKNOWN else other
    if other.rounds is None or usual.rounds is None or other.rounds == usual.rounds:
        return None
    fewest = other.bounds.at_least if other.bounds else 0
    return other if other.optimal or not fewest <= usual.rounds <= other.rounds else None


def _recorded(ruling: Solution) -> list[Atom]:
    """The pieces, verbs and other names in the plan."""
    moves = [move for each in ruling.plan or () for move in each.moves]
    words = {word for move in moves for word in (move.piece, move.verb, *move.args.values()) if isinstance(word, str)}
    return [("recorded", word) for word in sorted(words)]


def rulings(
    position: Position, options: RulingOptions, wanted: SolveOptions, compare: bool = True
) -> Iterator[Solution]:
    """The rulings under the chosen readings, and then with each live dispute that changes the result."""
    ruling = verdict(UNKNOWN, "Unknown: the search did not finish.")
    question = exact_chance if wanted.chance else guaranteed if wanted.guaranteed else possible
    for ruling in question(position, options, wanted):
        yield ruling
    pack, settled = position.pack, {**position.readings, **options.readings}
    autoplayer = Autoplayer(options, [*wanted.facts, *([] if wanted.chance else _recorded(ruling))])
    if not compare or ruling.missing or (ruling.chance and not ruling.chance.is_exact):
        return
    disputes = survey(autoplayer, position, "chance" if wanted.chance else "possible").disputes
    for dispute in (pack.disputes[name] for name in disputes):
        if dispute.id in settled or not (dispute.live or options.all_readings):
            continue
        for reading in list(dispute.readings)[1:]:
            if other := _otherwise(position, options.under({dispute.id: reading}), wanted, ruling):
                found = alternative(pack, {dispute.id: reading}, other.answer, other.summary)
                ruling = replace(ruling, alternatives=(*ruling.alternatives, found))
                yield ruling
