"""The commands for scenario designers."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from rulejudge import Round, Solution, WinRate, api
from rulejudge.cli.app import Force, PositionName, Seed, SharedFlags, command
from rulejudge.cli.output import progress, report, say, say_all, wrapped
from rulejudge.cli.process import INTERRUPTED
from rulejudge.errors import Place, bad
from rulejudge.text import documents, files

_MOST_MARGINS = 3  # variants; the JSON has them all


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


def _margins(rate: WinRate) -> Iterator[str]:
    width = max(len(margin.title) for margin in rate.margins)
    yield f"{'On average, at the end:':{width + 2}}  in wins  otherwise"
    width = max(width, len("On average, at the end:") - 2)
    for margin in rate.margins:
        won, lost = ("-" if mean is None else f"{mean:.1f}" for mean in (margin.in_wins, margin.in_losses))
        yield f"  {margin.title:{width}}  {won:>7}  {lost:>9}"


def _simulated(solution: Solution) -> Iterator[str]:
    if solution.record and solution.win_rate and solution.win_rate.games == 1:
        yield from ("", wrapped(f"Its moves: {'; '.join(map(str, solution.record.moves))}", hanging="  "))
    else:
        yield from ("", api.chart(solution))
    if solution.differences:
        yield from ("", "Game for game:", *(wrapped(each.summary, "  ", "      ") for each in solution.differences))
    for name, rate in solution.rates[:_MOST_MARGINS]:
        if rate.margins:
            yield from ("", *([name] if name else []), *_margins(rate))
    if solution.win_rate and not solution.record:
        examples = "; ".join(f"{ending}, game {number}" for ending, number in solution.win_rate.examples.items())
        yield from ("", wrapped(f"To see one, add --game N --log FILE: {examples}.", hanging="  "))


def _details(solution: Solution, pictures: Iterator[str]) -> Iterator[str]:
    for number, stage in enumerate(solution.stages, 1):
        yield wrapped(f"Stage {number}: {stage.summary}", "  ", "      ")
    for variant in solution.variants:
        yield wrapped(f"{variant.name}: {variant.found.summary}", "  ", "      ")
    if solution.rates:
        yield from _simulated(solution)
    elif solution.chance:
        yield from _rounds(solution.plan, "A winning line of that play:", pictures, whole=True)
    elif not solution.effort:
        yield from _rounds(solution.plan, "The plan, without its idle moves:", pictures, whole=False)
    else:  # against hostile dice, a bare roll is part of the story
        yield from _rounds(solution.plan, "One line of the strategy:", pictures, whole=True)
        yield from _rounds(solution.refutation, "A line that defeats it:", pictures, whole=True)
    if solution.effort:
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
    "solve last-dash --chance --set turn.sun=1",
    "solve practice-town --precision 10 --svg turns.svg",
    "solve practice-town --simulate 50 --vary rules.turns=12,16 --decks basic",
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
    chance: Annotated[bool, typer.Option("--chance", help="An endgame's exact chance, with best play.")] = False,
    nodes: Annotated[int | None, typer.Option(metavar="N", help="The budget of the exact search.")] = None,
    simulate: Annotated[int | None, typer.Option(metavar="N", help="Play N games, and give the win rate.")] = None,
    precision: Annotated[
        str | None, typer.Option(metavar="POINTS", help="Play until the rate is known to so many points either way.")
    ] = None,
    player: Annotated[str | None, typer.Option(metavar="SKILL", help="careful (if omitted), careless or both.")] = None,
    decks: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Deal the real decks, such as basic or advanced, and play the cards."),
    ] = None,
    game: Annotated[
        int | None, typer.Option(metavar="N", help="The simulated game to show, or to save with --log.")
    ] = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a simulation's chart.")] = None,
    draws: Annotated[str | None, typer.Option(metavar="FILE", help="Draw tables that stand for the decks.")] = None,
    seed: Seed = 0,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A..B", help="Compare variants: a range, or a list such as 12,14,16."),
    ] = None,
    setups: Annotated[bool, typer.Option("--setups", help="Check every random set-up.")] = False,
    sample: Annotated[int | None, typer.Option(metavar="N", help="Check N of the set-ups.")] = None,
    time_limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="For one position, 100 if omitted.")
    ] = None,
    log: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the plan, or a simulated game, as a record.")
    ] = None,
    draw: Annotated[bool, typer.Option("--draw", help="Draw the board after each round of the plan.")] = False,
    force: Force = False,
) -> int:
    """Can the scenario be won from here, how fast, and how surely?"""
    board = flags.position(position)
    if svg and not (simulate or precision or game):
        raise bad("Only --simulate has a chart. To draw the board, use `show --svg`.", Place("--svg"))
    if svg and svg == log:
        raise bad("The chart and the record need a file each.", Place("--svg"))
    if log and simulate and not (game or precision or vary or setups or sample or player == "both"):
        game = 1
    for path in filter(None, (log, svg)):
        files.check_writable(path, replace=force)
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
            chance=chance,
            precision=precision,
            player=player,
            decks=decks,
            game=game,
            progress=update,
            **flags.table,
        )
    if log and solution.record:
        files.write(log, documents.to_text(solution.record.to_data(), log), replace=force)
    if svg and solution.rates:
        files.write(svg, api.chart(solution, svg=True), replace=force)
    code = report(solution, flags.json, _details(solution, _pictures(solution, flags) if draw else iter(())))
    if not flags.json:
        say_all(_assumed(solution))
    if log:
        lacking = "No one game was chosen with --game" if solution.rates else "There is no plan"
        say(f"Wrote {log}." if solution.record else f"{lacking}, so {log} was not written.", aside=True)
    if svg:
        say(f"Wrote {svg}." if solution.rates else f"There is no chart, so {svg} was not written.", aside=True)
    return INTERRUPTED if solution.interrupted else code
