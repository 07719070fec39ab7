"""`solve`: shares the work among child processes, and words the result with all that it assumed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rulejudge import limits
from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.progress import Progress
from rulejudge.referee.judging import cannot_tell, hint
from rulejudge.referee.ruling import CANNOT_TELL
from rulejudge.referee.wording import sheet_notes
from rulejudge.solving import comparing, simulating, variants
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.dealing import deal
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.solution import SOLVABLE, UNKNOWN, UNSOLVABLE, Solution, Variant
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
    "likely": "The dice are fair, and both sides follow the policies below.",
}


def _undealt(position: Position) -> bool:
    return bool(position.pack.manifest["opening"]) and not position.kinds


def _dealt(position: Position, options: RulingOptions, seed: int) -> Position:
    if not _undealt(position):
        return position
    dealt = deal(position, options, seed)
    if dealt.answer is False:  # a missing fact is asked for later, with any others
        raise bad(f"The opening cannot be dealt. {dealt.summary}")
    return dealt.position or position


def _one(position: Position, options: RulingOptions, wanted: SolveOptions, progress: Progress) -> Solution:
    ruling = verdict(UNKNOWN, "Unknown: time ran out before anything was proved.")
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
    unreached = verdict(UNKNOWN, "Unknown: time ran out. Give a longer --time-limit.")
    return _ranked([(name, done.get(number, unreached)) for number, (name, _) in enumerate(compared)])


def _simulated(compared: Sequence[Named], options: RulingOptions, wanted: SolveOptions, progress: Progress) -> Solution:
    autoplayer, first = Autoplayer(options, wanted.facts), _dealt(compared[0][1], options, wanted.seed)
    if missing := survey(autoplayer, first, "likely").missing:
        return Solution(**cannot_tell([hint(first, path) for path in missing]).common_fields())
    draws = simulating.read_draws(wanted.draws, first) if wanted.draws else {}
    games = [
        (n, position, _undealt(position), game)
        for game in range(wanted.simulate or 0)
        for n, (_, position) in enumerate(compared)
    ]
    last = wanted.rounds or 2 * limits.ROUNDS
    jobs = [
        partial(simulating.games, autoplayer, games[share :: cores()], wanted.seed, last, draws)
        for share in range(min(cores(), len(games)))
    ]
    played = []
    for game in in_children(jobs, wanted.time_limit):
        played.append(game)
        progress(f"{len(played)} of {len(games)} games played")
    shares = [[game for game in played if game.variant == number] for number in range(len(compared))]
    if not all(shares):
        summary = "Unknown: time ran out before a game of each variant had finished."
        return Solution(None, summary, exit_code=CANNOT_TELL)
    cards = "with your draw tables" if draws else "without cards"
    rates = [simulating.tally(first.pack, share, cards) for share in shares]
    notes: tuple[str, ...] = ()
    if len(played) < len(games):
        notes = (f"Time ran out after {len(played)} of {len(games)} games, which favours short ones.",)
    if not compared[0][0]:
        summary = f"Likely, {cards}: the players {rates[0].summary}"
        return Solution(rates[0].to_json(), summary, notes=notes, win_rate=rates[0])
    rows = tuple(Variant(name, rate) for (name, _), rate in zip(compared, rates, strict=True))
    return Solution([row.to_json() for row in rows], f"Likely, {cards}, on the same seeds:", notes=notes, variants=rows)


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
    if _undealt(position):
        again = ", afresh for each game" if wanted.simulate else ""
        assumptions.append(f"The opening is dealt from seed {wanted.seed}{again}.")
    relaxations = facts.relaxations if is_sound(pack, options.off, PLANNER) and not wanted.simulate else []
    if not wanted.simulate:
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
    start = _dealt(position, options, wanted.seed)
    # This comes first, so that a forked child finds the logic loaded.
    facts = survey(Autoplayer(options, wanted.facts), start, wanted.question)
    if wanted.simulate:
        ruling = _simulated(compared, options, wanted, progress)
    elif wanted.vary or wanted.setups or wanted.sample:
        ruling = _compared(compared, options, wanted, progress)
    else:
        ruling = _one(start, options, wanted, progress)
    return _with_assumptions(ruling, position, facts, options, wanted)
