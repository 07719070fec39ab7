"""The commands for scenario designers."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from rulejudge.cli.app import Force, Given, PositionName, Seed, command
from rulejudge.cli.output import progress, report, say_all, wrapped
from rulejudge.logic.worlds import Options
from rulejudge.positions.position import Position
from rulejudge.referee.ruling import Ruling
from rulejudge.text import documents, files


def _roll(what: str) -> typer.models.OptionInfo:
    return typer.Option(metavar="N", help=f"Fix every {what}.")  # type: ignore[no-any-return]


def _rounds(ruling: Ruling, key: str, heading: str, pictures: Iterator[str]) -> Iterator[str]:
    if ruling.more.get(key):
        yield from ("", heading)
        for entry in ruling.more[key]:
            yield wrapped(f"Round {entry['round']}: {'; '.join(entry['moves'])}", "  ", "      ")
            yield from filter(None, [next(pictures, "")])


def _pictures(ruling: Ruling, position: Position, options: Options) -> Iterator[str]:
    """The board after each round of the plan."""
    from rulejudge.api import show
    from rulejudge.positions.reading import restore
    from rulejudge.referee.applying import play_all
    from rulejudge.referee.playing import Game

    game = Game(restore(position.pack, ruling.more["log"]["position"]), options.under({}))
    for entry in ruling.more["plan"]:
        play_all(game, entry["moves"])
        yield f"\n{show(game.position)}\n"


def _details(ruling: Ruling, pictures: Iterator[str]) -> Iterator[str]:
    for number, stage in enumerate(ruling.more.get("stages", ()), 1):
        yield wrapped(f"Stage {number}: {stage['summary']}", "  ", "      ")
    for row in ruling.more.get("variants", ()):
        yield wrapped(f"{row['variant']}: {row['summary']}", "  ", "      ")
    yield from _rounds(ruling, "plan", "One line of the strategy:" if "nodes" in ruling.more else "The plan:", pictures)
    yield from _rounds(ruling, "refutation", "A line that defeats it:", pictures)
    if "nodes" in ruling.more:
        yield f"\nSearched {ruling.more['nodes']:,} nodes, of a budget of {ruling.more['budget']:,}."


@command(
    "solve practice-town --move-roll 3 --log plan.yaml",
    "solve last-dash --guaranteed",
    "solve practice-town --simulate 20 --vary rules.turns=8..10",
    "solve practice-town --sample 5",
)
def solve(
    given: Given,
    position: PositionName,
    move_roll: Annotated[int | None, _roll("Hero's movement die")] = None,
    attack_roll: Annotated[int | None, _roll("attack's total")] = None,
    evade_roll: Annotated[int | None, _roll("evade roll's total")] = None,
    token_roll: Annotated[int | None, _roll("first roll against a token")] = None,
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
    from rulejudge.solving import reports
    from rulejudge.solving.brief import Brief

    dice = move_roll, attack_roll, evade_roll, token_roll
    brief = Brief(*dice, rounds, guaranteed, simulate, seed, vary or [], draws, setups, sample, nodes, time_limit)
    board = given.position(position)
    options = given.options(board.pack)
    if log and not force:
        files.refuse_existing(log)
    with progress() as update:
        ruling = reports.solve(board, options, brief, update)
    planned = "log" in ruling.more
    if log and planned:
        files.write(log, documents.to_yaml(ruling.more["log"]), replace=force)
    code = report(
        ruling, given.json, _details(ruling, _pictures(ruling, board, options) if draw and planned else iter(()))
    )
    if not given.json:
        say_all(["", "Assumed:", *(wrapped(text, "  - ", "    ") for text in ruling.more["assumptions"])])
        if ruling.more.get("bounds") and ruling.more["relaxations"]:
            say_all(
                [
                    "The lower bound allows more than the rules do:",
                    *(wrapped(text, "  - ", "    ") for text in ruling.more["relaxations"]),
                ]
            )
    if log:
        say_all([f"Wrote {log}." if planned else f"There is no plan, so {log} was not written."], aside=True)
    return code
