"""`solve`: shares the work among child processes, and words the result with all that it assumed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rulejudge import limits
from rulejudge.logic.worlds import Options
from rulejudge.positions.position import Position
from rulejudge.referee.judging import cannot_tell, hint
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL, REFUSED, Ruling
from rulejudge.solving import comparing, simulating, variants, verdicts
from rulejudge.solving.brief import Brief
from rulejudge.solving.dealing import deal
from rulejudge.solving.machine import Machine
from rulejudge.solving.survey import survey
from rulejudge.solving.variants import Variant
from rulejudge.solving.verdicts import SOLVABLE, UNKNOWN, UNSOLVABLE
from rulejudge.solving.workers import cores, in_children

Progress = Callable[[str], None]
USUAL_SECONDS = 100  # for one position; a simulation or a comparison runs to its end
_LUCK = {
    "possible": "The dice and the opponent's choices fall as well for the players as the rules allow.",
    "certain": "The dice and the opponent's choices fall as badly for the players as the rules allow.",
    "likely": "The dice are fair, and both sides follow the policies below.",
}


def _undealt(position: Position) -> bool:
    return bool(position.pack.manifest["opening"]) and not position.kinds


def _dealt(position: Position, options: Options, seed: int) -> Position:
    return (deal(position, options, seed).position or position) if _undealt(position) else position


def _one(position: Position, options: Options, brief: Brief, progress: Progress) -> Ruling:
    ruling = verdicts.verdict(UNKNOWN, "Unknown: time ran out before anything was proved.")
    for ruling in in_children(
        [partial(comparing.rulings, position, options, brief)], brief.time_limit or USUAL_SECONDS
    ):
        progress(ruling.summary)
    return ruling


def _each(numbered: Sequence[tuple[int, Position]], options: Options, brief: Brief) -> Iterator[tuple[int, Ruling]]:
    for number, position in numbered:
        *_, ruling = comparing.rulings(_dealt(position, options, brief.seed), options, brief, compare=False)
        yield number, replace(ruling, more={})


def _compared(compared: Sequence[Variant], options: Options, brief: Brief, progress: Progress) -> Ruling:
    numbered = [(number, position) for number, (_, position) in enumerate(compared)]
    jobs = [partial(_each, numbered[share :: cores()], options, brief) for share in range(min(cores(), len(numbered)))]
    done: dict[int, Ruling] = {}
    for number, ruling in in_children(jobs, brief.time_limit):
        if ruling.missing:
            return ruling
        done[number] = ruling
        progress(f"{len(done)} of {len(compared)} solved")
    unreached = verdicts.verdict(UNKNOWN, "Unknown: time ran out. Give a longer --time-limit.")
    rows = [
        {
            "variant": name,
            **(each := done.get(n, unreached)).answer,
            "summary": " ".join([each.summary, *(reason.says for reason in each.because[:1])]),
        }
        for n, (name, _) in enumerate(compared)
    ]
    won = sorted((row for row in rows if row["result"] == SOLVABLE), key=lambda row: row["rounds"])
    lost, open_ = ([row["variant"] for row in rows if row["result"] == result] for result in (UNSOLVABLE, UNKNOWN))
    summary = f"Of {len(rows)}, {len(won)} can be won, {len(lost)} cannot, and {len(open_)} are unknown."
    if won and won[0]["rounds"] == won[-1]["rounds"]:
        summary += f" Each plan found takes {verdicts.rounds_text(won[0]['rounds'])}."
    elif won:
        summary += "".join(
            f" {lead}: {row['variant']} ({verdicts.rounds_text(row['rounds'])})."
            for lead, row in (("Easiest", won[0]), ("Hardest", won[-1]))
        )
    result = UNSOLVABLE if lost else UNKNOWN if open_ else SOLVABLE
    answer = {
        "result": result,
        "easiest": won[0] if won else None,
        "hardest": won[-1] if won else None,
        "unsolvable": lost,
        "unknown": open_,
    }
    return Ruling(
        answer, summary, exit_code=REFUSED if lost else CANNOT_TELL if open_ else ANSWERED, more={"variants": rows}
    )


def _rate(tally: dict[str, Any]) -> str:
    low, high = tally["interval"]
    text = "won {wins} of {games} games, {win_rate:.0%}".format(**tally) + f" (95% interval {low:.0%} to {high:.0%})."
    if tally["rounds"]:
        text += " Rounds to win: {fewest} at best, {mean} on average, {most} at worst.".format(**tally["rounds"])
    losses = ", ".join(f"{cause} ({count})" for cause, count in tally["losses"].items())
    return text + (f" Losses: {losses}." if losses else "")


def _simulated(compared: Sequence[Variant], options: Options, brief: Brief, progress: Progress) -> Ruling:
    machine, first = Machine(options, brief.facts), _dealt(compared[0][1], options, brief.seed)
    if missing := survey(machine, first, "likely").missing:
        return cannot_tell([hint(first, path) for path in missing])
    draws = simulating.read_draws(brief.draws, first) if brief.draws else {}
    games = [
        (n, position, _undealt(position), game)
        for game in range(brief.simulate or 0)
        for n, (_, position) in enumerate(compared)
    ]
    last = brief.rounds or 2 * limits.ROUNDS
    jobs = [
        partial(simulating.games, machine, games[share :: cores()], brief.seed, last, draws)
        for share in range(min(cores(), len(games)))
    ]
    played = []
    for game in in_children(jobs, brief.time_limit):
        played.append(game)
        progress(f"{len(played)} of {len(games)} games played")
    shares = [[game for game in played if game.variant == number] for number in range(len(compared))]
    if not all(shares):
        return Ruling(None, "Unknown: time ran out before a game of each variant had finished.", exit_code=CANNOT_TELL)
    cards = "with your draw tables" if draws else "without cards"
    tallies = [{**simulating.tally(first.pack, share), "cards": cards} for share in shares]
    notes = (f"Time ran out after {len(played)} of {len(games)} games, which favours short ones.",) * (
        len(played) < len(games)
    )
    if not compared[0][0]:
        return Ruling(tallies[0], f"Likely, {cards}: the players {_rate(tallies[0])}", notes=notes)
    rows = [
        {"variant": name, **tally, "summary": _rate(tally)} for (name, _), tally in zip(compared, tallies, strict=True)
    ]
    return Ruling(rows, f"Likely, {cards}, on the same seeds:", notes=notes, more={"variants": rows})


def solve(position: Position, options: Options, brief: Brief, progress: Progress = lambda _: None) -> Ruling:
    question = "likely" if brief.simulate else "certain" if brief.guaranteed else "possible"
    compared = [("", position)]
    if brief.setups or brief.sample:
        compared = variants.set_ups(position, brief.sample, brief.seed)
    elif brief.vary:
        compared = variants.varied(position, brief.vary)
    start = _dealt(position, options, brief.seed)
    if brief.simulate:
        ruling = _simulated(compared, options, brief, progress)
    elif brief.vary or brief.setups or brief.sample:
        ruling = _compared(compared, options, brief, progress)
    else:
        ruling = _one(start, options, brief, progress)
    facts = survey(Machine(options, brief.facts), start, question)
    fixed = [f"Every {name.replace('-', ' ')} is {value}." for name, value in brief.fixed_dice.items()]
    dealt = [
        f"The opening is dealt from seed {brief.seed}{', afresh for each game' * bool(brief.simulate)}."
    ] * _undealt(position)
    return replace(
        ruling,
        notes=(*ruling.notes, *filter(None, [position.note])),
        more={
            **ruling.more,
            "question": question,
            "assumptions": [*fixed, ("Otherwise: " if fixed else "") + _LUCK[question], *facts.assumptions, *dealt],
            "relaxations": [] if brief.simulate else facts.relaxations,
        },
    )
