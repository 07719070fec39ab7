"""The commands that search for edge cases, and audit a game with them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from rulejudge import limits
from rulejudge.cli.app import PLAIN, AnyGame, Force, GameName, Given, Seed, command
from rulejudge.cli.output import progress, say, say_all, say_json, wrapped
from rulejudge.positions.sources import read_position
from rulejudge.referee.ruling import ANSWERED, REFUSED
from rulejudge.text import documents, files


def _option(metavar: str, text: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=text)


@command(
    "generate horizon --count 6 --out cases",
    "generate horizon --rule water.bars-cultists --rule enemy.movement --draw",
    "generate last-night --dispute jade-doubles",
    'generate horizon --from river --check "aloy shoot thug" --answer true',
    shared=("changes", "readings", "edition", *PLAIN),
)
def generate(
    given: Given,
    game: GameName,
    out: Annotated[Path | None, _option("DIR", "Write one case file for each case. Omitted, they are printed.")] = None,
    rule: Annotated[list[str] | None, _option("ID", "A rule that must decide the answer. Repeat it for two.")] = None,
    dispute: Annotated[str | None, _option("ID", "A dispute whose readings must differ.")] = None,
    boundary: Annotated[str | None, _option("NAME", "A boundary, such as tie or last-in-range.")] = None,
    start: Annotated[str | None, _option("POSITION", "A partial position to build on.", "--from")] = None,
    check: Annotated[str | None, _option("MOVE", "The move that each case checks.")] = None,
    query: Annotated[str | None, _option("QUESTION", "The question that each case asks.")] = None,
    answer: Annotated[str | None, _option("VALUE", "The answer that --check or --query must have.")] = None,
    count: Annotated[int | None, typer.Option(min=1, max=limits.CASES, metavar="N", help="How many cases.")] = None,
    seed: Seed = 0,
    move_lists: Annotated[bool, typer.Option("--move-lists", help="Add cases that list every legal move.")] = False,
    draw: Annotated[bool, typer.Option("--draw", help="Draw each position.")] = False,
    force: Force = False,
) -> int:
    """Search for edge-case positions, and write them as cases with their answers."""
    from rulejudge.api import show
    from rulejudge.generating import order

    pack = given.library.game(game)
    partial = (
        read_position(start or game, given.library, given.changes, partial=True)[0] if start or given.changes else None
    )
    wanted = order.Order(rule or (), dispute, boundary, partial, check, query, answer, count, seed, move_lists)
    with progress() as update:
        cases, searched = order.generate(pack, wanted, given.options(pack), update)
    stems = (re.sub(r"\W+", "-", case.data["name"].partition(": ")[0].partition(",")[0])[:60] for case in cases)
    paths = [out / f"{pack.name}-{number:03}-{stem}.yaml" for number, stem in enumerate(stems, 1)] if out else []
    files.write_all(
        {path: documents.to_yaml([case.data]) for path, case in zip(paths, cases, strict=False)}, replace=force
    )
    if given.json:
        say_json({"answer": [case.data for case in cases], "files": list(map(str, paths)), "searched": searched})
        return ANSWERED if cases else REFUSED
    for case in cases:
        picture = ["", show(case.trial.position), ""] if draw else []
        if out:
            say_all([wrapped(case.data["name"], hanging="  "), *picture])
        else:
            say_all(
                [
                    documents.to_yaml([case.data]).rstrip(),
                    *(f"# {line}".rstrip() for part in picture for line in part.split("\n")),
                ]
            )
    if paths:
        say(f"Wrote {len(paths)} case files to {out}.")
    if searched:
        lead = f"Only {len(cases)} distinct cases were" if cases else "No such position was"
        say_all([f"{lead} found within these bounds:", *(wrapped(line, "  ", "    ") for line in searched)], aside=True)
    return ANSWERED if cases else REFUSED


def _audit_lines(report: dict[str, Any]) -> Iterator[str]:
    def item(text: str) -> str:
        return wrapped(text, "  ", "      ")

    witnessed = sum(map(bool, report["rules"].values()))
    holes = len(report["holes"]) or "no"
    yield f"{report['game']}: {holes} holes; {witnessed} of {len(report['rules'])} rules have a witness."
    yield from (item(f"HOLE: {hole}") for hole in report["holes"])
    yield from ("", "Sections of the booklet:")
    for each in report["sections"]:
        idle = f"Nothing{' else' * bool(each['rules'])} to decide: {each['nothing_to_decide']}" * bool(
            each["nothing_to_decide"]
        )
        yield item(f"{each['section']}: {', '.join(each['rules'])}{'. ' * bool(each['rules'])}{idle}")
    yield from ("", "Disputes, each with a smallest witness (`rulejudge disputes ID` draws it):")
    for name, cases in report["disputes"].items():
        yield item(f"{name}: " + " ".join(case["name"].partition("=")[2] for case in cases))
    yield from (
        "",
        "Assumed, or reported by players:",
        *(item("{id} ({basis}): {says}".format(**each)) for each in report["assumed"]),
    )
    yield from ("", "Not printed in the books:")
    yield from (item(each["what"] + f" (give it as {each['key']})" * bool(each["key"])) for each in report["unprinted"])
    yield ""


@command("audit horizon", shared=PLAIN)
def audit(given: Given, game: AnyGame = None) -> int:
    """Check that every section, rule and dispute is accounted for. Exits 1 on a hole."""
    from rulejudge.generating.audit import audit as audited

    with progress() as update:
        reports = [
            audited(pack, update) for pack in ([given.library.game(game)] if game else given.library.games.values())
        ]
    if given.json:
        say_json({"answer": reports})
    else:
        say_all(line for report in reports for line in _audit_lines(report))
    return REFUSED if any(report["holes"] for report in reports) else ANSWERED
