"""`solve`: shares the work among child processes, and words the result with all that it assumed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.progress import Progress
from rulejudge.referee.judging import cannot_tell, hint
from rulejudge.referee.wording import sheet_notes
from rulejudge.solving import comparing, simulating, variants
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.chances import ruling_on
from rulejudge.solving.dealing import deal, is_undealt
from rulejudge.solving.gambles import ONE, ZERO
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.solution import SOLVABLE, UNKNOWN, UNSOLVABLE, Chance, Solution, Variant
from rulejudge.solving.soundness import PLANNER, is_sound, lacking
from rulejudge.solving.survey import Survey, survey
from rulejudge.solving.variants import Named
from rulejudge.solving.verdicts import EXIT_CODES, rounds_text, verdict
from rulejudge.text.spelling import listed
from rulejudge.workers import cores, in_children

USUAL_SECONDS = 100  # for one position; a simulation or a comparison runs to its end
_LUCK = {
    "possible": "The dice and the opponent's choices fall as well for the players as the rules allow.",
    "certain": "The dice and the opponent's choices fall as badly for the players as the rules allow.",
    "chance": "The dice are fair, and both sides play their best.",
    "likely": "The dice are fair, and both sides follow the policies below.",
}


def _dealt(position: Position, options: RulingOptions, seed: int) -> Position:
    if not is_undealt(position):
        return position
    dealt = deal(position, options, seed)
    if dealt.answer is False:  # a missing fact is asked for later, with any others
        raise bad(f"The opening cannot be dealt. {dealt.summary}")
    return dealt.position or position


def _unreached(wanted: SolveOptions, summary: str) -> Solution:
    return ruling_on(Chance(ZERO, ONE), "Time ran out.") if wanted.chance else verdict(UNKNOWN, summary)


def _one(position: Position, options: RulingOptions, wanted: SolveOptions, progress: Progress) -> Solution:
    ruling = _unreached(wanted, "Unknown: time ran out before anything was proved.")
    job = partial(comparing.rulings, position, options, wanted)
    for ruling in in_children([job], wanted.time_limit or USUAL_SECONDS):
        progress(ruling.summary)
    return ruling


def _each(
    numbered: Sequence[tuple[int, Position]], options: RulingOptions, wanted: SolveOptions
) -> Iterator[tuple[int, Solution]]:
    for number, position in numbered:
        *_, ruling = comparing.rulings(_dealt(position, options, wanted.seed), options, wanted, compare=False)
        yield number, ruling


def _ranked(solved: Sequence[tuple[str, Solution]]) -> Solution:
    """The ruling on several variants, from the one on each."""
    rows: dict[str, list[Variant]] = {SOLVABLE: [], UNSOLVABLE: [], UNKNOWN: []}
    in_order, rounds = [], {}
    for name, ruling in solved:
        summary = f"{ruling.summary} {ruling.because[0].says}" if ruling.because else ruling.summary
        in_order.append(Variant(name, ruling.verdict._replace(summary=summary)))
        rows[ruling.verdict.result].append(in_order[-1])
        rounds[name] = ruling.rounds or 0
    won, lost, unknown = sorted(rows[SOLVABLE], key=lambda row: rounds[row.name]), rows[UNSOLVABLE], rows[UNKNOWN]
    summary = f"Of {len(solved)}, {len(won)} can be won, {len(lost)} cannot, and {len(unknown)} are unknown."
    if won and rounds[won[0].name] == rounds[won[-1].name]:
        summary += f" Each plan found takes {rounds_text(rounds[won[0].name])}."
    elif won:
        for lead, row in (("Easiest", won[0]), ("Hardest", won[-1])):
            summary += f" {lead}: {row.name} ({rounds_text(rounds[row.name])})."
    result = next(worst for worst in (UNSOLVABLE, UNKNOWN, SOLVABLE) if rows[worst])
    answer = {
        "result": result,
        "easiest": won[0].to_json() if won else None,
        "hardest": won[-1].to_json() if won else None,
        "unsolvable": [row.name for row in lost],
        "unknown": [row.name for row in unknown],
    }
    return Solution(answer, summary, exit_code=EXIT_CODES[result], result=result, variants=tuple(in_order))


def _compared(compared: Sequence[Named], options: RulingOptions, wanted: SolveOptions, progress: Progress) -> Solution:
    numbered = [(number, position) for number, (_, position) in enumerate(compared)]
    jobs = [partial(_each, numbered[share :: cores()], options, wanted) for share in range(min(cores(), len(numbered)))]
    done: dict[int, Solution] = {}
    for number, ruling in in_children(jobs, wanted.time_limit):
        if ruling.missing:
            return ruling
        done[number] = ruling
        progress(f"{len(done)} of {len(compared)} solved")
    unreached = _unreached(wanted, "Unknown: time ran out. Give a longer --time-limit.")
    solved = [(name, done.get(number, unreached)) for number, (name, _) in enumerate(compared)]
    if not wanted.chance:
        return _ranked(solved)
    rows = tuple(Variant(name, ruling.chance) for name, ruling in solved if ruling.chance)
    code = max(ruling.exit_code for _, ruling in solved)
    return Solution([row.to_json() for row in rows], "The chance of each variant:", exit_code=code, variants=rows)


def _with_assumptions(
    ruling: Solution, position: Position, facts: Survey, options: RulingOptions, wanted: SolveOptions
) -> Solution:
    pack = position.pack
    assumptions, notes = [], list(ruling.notes)
    for name, value in wanted.fix.items():
        if name in pack.fixable_dice or not pack.fixable_dice:
            assumptions.append(f"Every {name.replace('-', ' ')} is {value}.")
        else:
            notes.append(f"--{name} changes nothing here. This game can fix {listed(pack.fixable_dice)}.")
    if wanted.preset:
        assumptions.append(pack.presets[wanted.preset].help)
    luck = _LUCK[wanted.question]
    assumptions += [f"Otherwise: {luck}" if assumptions else luck, *facts.assumptions]
    if is_undealt(position):
        again = ", afresh for each game" if wanted.simulates else ""
        assumptions.append(f"The opening is dealt from seed {wanted.seed}{again}.")
    relaxations = (
        facts.relaxations if is_sound(pack, options.off, PLANNER) and not (wanted.simulates or wanted.chance) else []
    )
    if not wanted.simulates:
        notes += lacking(pack, options.off)
    notes += dict.fromkeys([*position.notes, *facts.position.notes, *sheet_notes(position, position.kinds)])
    return replace(
        ruling,
        notes=tuple(notes),
        question=wanted.question,
        assumptions=tuple(assumptions),
        relaxations=tuple(relaxations),
    )


def solve(position: Position, options: RulingOptions, wanted: SolveOptions, progress: Progress) -> Solution:
    wanted = wanted.for_pack(position.pack)
    compared = [("", position)]
    if wanted.setups or wanted.sample:
        compared = variants.set_ups(position, wanted.sample, wanted.seed)
    elif wanted.vary:
        compared = variants.varied(position, wanted.vary)
    start = _dealt(compared[0][1] if wanted.simulates else position, options, wanted.seed)
    # This comes first, so that a forked child finds the logic loaded.
    autoplayer = Autoplayer(options, [*wanted.facts, *([("draw-table", "any")] if wanted.draws else [])])
    facts = survey(autoplayer, start, wanted.question)
    simulating.check_decks(facts, wanted)
    if wanted.simulates and facts.missing:
        ruling = Solution(**cannot_tell([hint(start, path) for path in facts.missing]).common_fields())
    elif wanted.simulates:
        ruling = simulating.simulate(compared, facts, options, wanted, progress)
    elif wanted.vary or wanted.setups or wanted.sample:
        ruling = _compared(compared, options, wanted, progress)
    else:
        ruling = _one(start, options, wanted, progress)
    return _with_assumptions(ruling, position, facts, options, wanted)
