"""The commands for scenario designers."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from rulejudge import Round, Solution, api
from rulejudge.cli.app import Force, PositionName, Seed, SharedFlags, command
from rulejudge.cli.output import progress, report, say, say_all, wrapped
from rulejudge.text import documents, files


def _roll(die: str) -> object:
    return typer.Option(metavar="N", help=f"The same as --fix {die}=N.")


def _rounds(rounds: Sequence[Round] | None, heading: str, pictures: Iterator[str], whole: bool) -> Iterator[str]:
    if not rounds:
        return
    yield from ("", heading)
    shown = [
        (each.number, "; ".join(move.text for move in (each.moves if whole else each.main_moves)), next(pictures, ""))
        for each in rounds
    ]
    # A run of rounds with nothing to show takes one line.
    for _, run in groupby(shown, lambda each: each if each[1] or each[2] else None):
        (first, moves, picture), *rest = run
        label = f"Rounds {first} to {rest[-1][0]}" if rest else f"Round {first}"
        yield wrapped(f"{label}: {moves or 'nobody need move'}", "  ", "      ")
        if picture:
            yield picture


def _pictures(solution: Solution, flags: SharedFlags) -> Iterator[str]:
    """The board after each round of the plan."""
    position = solution.record.position if solution.record else None
    for each in solution.plan or ():
        if position and (position := api.apply(position, [move.text for move in each.moves], **flags.table).position):
            yield f"\n{api.show(position)}\n"


def _details(solution: Solution, pictures: Iterator[str]) -> Iterator[str]:
    for number, stage in enumerate(solution.stages, 1):
        yield wrapped(f"Stage {number}: {stage.summary}", "  ", "      ")
    for variant in solution.variants:
        yield wrapped(f"{variant.name}: {variant.found.summary}", "  ", "      ")
    if not solution.effort:
        yield from _rounds(solution.plan, "The plan, without its idle moves:", pictures, whole=False)
    else:  # against hostile dice, a bare roll is part of the story
        yield from _rounds(solution.plan, "One line of the strategy:", pictures, whole=True)
        yield from _rounds(solution.refutation, "A line that defeats it:", pictures, whole=True)
        yield f"\nSearched {solution.effort.nodes:,} nodes, of a budget of {solution.effort.budget:,}."


def _assumed(solution: Solution) -> Iterator[str]:
    yield from ("", "Assumed:", *(wrapped(text, "  - ", "    ") for text in solution.assumptions))
    if solution.bounds and solution.relaxations:
        yield "The lower bound allows more than the rules do:"
        yield from (wrapped(text, "  - ", "    ") for text in solution.relaxations)


@command(
    "solve practice-town --fix move-roll=3 --log plan.yaml",
    "solve practice-town --preset ordinary",
    "solve last-dash --guaranteed",
    "solve practice-town --simulate 20 --vary rules.turns=8..10",
    "solve practice-town --sample 5",
)
def solve(
    flags: SharedFlags,
    position: PositionName,
    fix: Annotated[
        list[str] | None, typer.Option(metavar="DIE=N", help="Fix a die or a total that the game declares.")
    ] = None,
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="A set of fixed dice that the game declares, such as ordinary.")
    ] = None,
    move_roll: Annotated[int | None, _roll("move-roll")] = None,
    attack_roll: Annotated[int | None, _roll("attack-roll")] = None,
    evade_roll: Annotated[int | None, _roll("evade-roll")] = None,
    token_roll: Annotated[int | None, _roll("token-roll")] = None,
    rounds: Annotated[int | None, typer.Option(metavar="N", help="Look no further than this many rounds.")] = None,
    guaranteed: Annotated[bool, typer.Option("--guaranteed", help="Can a win be forced, whatever the dice?")] = False,
    nodes: Annotated[int | None, typer.Option(metavar="N", help="The budget of the exact search.")] = None,
    simulate: Annotated[int | None, typer.Option(metavar="N", help="Play N games, and give the win rate.")] = None,
    draws: Annotated[str | None, typer.Option(metavar="FILE", help="Draw tables that stand for the decks.")] = None,
    seed: Seed = 0,
    vary: Annotated[list[str] | None, typer.Option(metavar="KEY=A..B", help="Compare variants.")] = None,
    setups: Annotated[bool, typer.Option("--setups", help="Check every random set-up.")] = False,
    sample: Annotated[int | None, typer.Option(metavar="N", help="Check N of the set-ups.")] = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="For one position, 100 if omitted.")
    ] = None,
    log: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the plan as a record.")] = None,
    draw: Annotated[bool, typer.Option("--draw", help="Draw the board after each round of the plan.")] = False,
    force: Force = False,
) -> int:
    """Can the scenario be won from here, how fast, and how surely?"""
    board = flags.position(position)
    if log:
        files.check_writable(log, replace=force)
    with progress() as update:
        solution = api.solve(
            board,
            fix=fix or (),
            preset=preset,
            move_roll=move_roll,
            attack_roll=attack_roll,
            evade_roll=evade_roll,
            token_roll=token_roll,
            rounds=rounds,
            guaranteed=guaranteed,
            nodes=nodes,
            simulate=simulate,
            draws=draws,
            seed=seed,
            vary=vary or (),
            setups=setups,
            sample=sample,
            time_limit=time_limit,
            progress=update,
            **flags.table,
        )
    if log and solution.record:
        files.write(log, documents.to_text(solution.record.to_data(), log), replace=force)
    code = report(solution, flags.json, _details(solution, _pictures(solution, flags) if draw else iter(())))
    if not flags.json:
        say_all(_assumed(solution))
    if log:
        say(f"Wrote {log}." if solution.record else f"There is no plan, so {log} was not written.", aside=True)
    return code
