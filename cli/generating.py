"""The commands that search for edge cases, and audit a game with them."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from rulejudge import Audit, GeneratedCase, api, limits
from rulejudge.cli.app import PLAIN, AnyGame, Force, GameName, Seed, SharedFlags, command
from rulejudge.cli.output import progress, say, say_all, say_json, wrapped
from rulejudge.cli.suites import make_suite
from rulejudge.errors import Place, bad
from rulejudge.generating.results import Section
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL, REFUSED
from rulejudge.text import documents, files
from rulejudge.text.spelling import counted


def _option(metavar: str, text: str, *names: str) -> object:
    return typer.Option(*names, metavar=metavar, help=text)


def _file_name(number: int, case: GeneratedCase) -> str:
    subject = re.sub(r"\W+", "-", case.subject)[:60]
    return f"{case.position.game}-{number:03}-{subject}.yaml"


@command(
    "generate horizon --count 6 --out cases",
    "generate horizon --rule water.bars-cultists --rule enemy.movement --draw",
    "generate last-night --dispute jade-doubles",
    'generate horizon --from river --check "aloy shoot thug" --answer true',
    "generate horizon --suite --rule deathbringer.disabled-attacks --out suite",
    shared=("changes", "readings", "edition", *PLAIN),
)
def generate(
    flags: SharedFlags,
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
    suite: Annotated[
        bool, typer.Option("--suite", help="A case for each way that a rule can be wrong: of --rule, or of the game.")
    ] = False,
    seed: Seed = 0,
    move_lists: Annotated[bool, typer.Option("--move-lists", help="Add cases that list every legal move.")] = False,
    time_limit: Annotated[
        float | None, _option("SECONDS", "Stop then, and keep what was found. For a suite, 285 if omitted.")
    ] = None,
    draw: Annotated[bool, typer.Option("--draw", help="Draw each position.")] = False,
    force: Force = False,
) -> int:
    """Search for edge-case positions, and write them as cases with their answers."""
    if out:
        files.check_folder(out)
    if suite:
        others: dict[str, object] = {
            "--dispute": dispute,
            "--boundary": boundary,
            "--from": start,
            "--set": flags.changes,
            "--check": check,
        }
        others |= {"--query": query, "--answer": answer, "--count": count, "--move-lists": move_lists, "--draw": draw}
        for flag in (flag for flag, value in others.items() if value):
            raise bad("This cannot be used with --suite.", Place(flag))
        return make_suite(flags, game, rule or (), seed, time_limit, out, force)
    with progress() as update:
        generated = api.generate(
            game,
            rules=rule or (),
            dispute=dispute,
            boundary=boundary,
            start=start,
            changes=flags.changes,
            check=check,
            query=query,
            answer=answer,
            count=count,
            seed=seed,
            move_lists=move_lists,
            time_limit=time_limit,
            packs=flags.library,
            progress=update,
            **flags.table,
        )
    cases, searched = generated
    code = ANSWERED if cases else CANNOT_TELL if generated.out_of_time else REFUSED
    paths = {out / _file_name(number, case): case for number, case in enumerate(cases, 1)} if out else {}
    files.write_all({path: documents.to_yaml([case.to_data()]) for path, case in paths.items()}, replace=force)
    if flags.json:
        say_json({"answer": [case.to_data() for case in cases], "files": list(map(str, paths)), "searched": searched})
        return code
    for case in cases:
        picture = ["", *api.show(case.position).split("\n"), ""] if draw else []
        if out:
            say_all([wrapped(case.name, hanging="  "), *picture])
        else:
            say_all([documents.to_yaml([case.to_data()]).rstrip(), *(f"# {line}".rstrip() for line in picture)])
    if paths:
        say(f"Wrote {len(paths)} case files to {out}.")
    if generated.out_of_time:
        say(f"The search reached {searched[0]}, with {counted(len(cases), 'case')} found.", aside=True)
    elif searched:
        lead = f"Only {len(cases)} distinct cases were" if cases else "No such position was"
        say_all([f"{lead} found within these bounds:", *(wrapped(line, "  ", "    ") for line in searched)], aside=True)
    return code


def _item(text: str) -> str:
    return wrapped(text, "  ", "      ")


def _section_line(section: Section) -> str:
    text = f"{section.section}:"
    if section.rules:
        text += f" {', '.join(section.rules)}."
    if section.stated:
        text += f" Only stated: {', '.join(section.stated)}."
    if section.nothing_to_decide:
        lead = "Nothing else" if section.rules or section.stated else "Nothing"
        text += f" {lead} to decide: {section.nothing_to_decide}"
    return text


def _audit_lines(report: Audit) -> Iterator[str]:
    witnessed = len([rule for rule, cases in report.rules.items() if cases])
    yield f"{report.game}: {len(report.holes) or 'no'} holes; {witnessed} of {len(report.rules)} rules have a witness."
    yield from (_item(f"HOLE: {hole}") for hole in report.holes)
    for book, sections in groupby(report.sections, lambda section: section.book):
        yield from ("", f"Sections of {book}:")
        yield from (_item(_section_line(section)) for section in sections)
    yield from ("", "Disputes, each with a smallest witness (`rulejudge disputes ID` draws it):")
    for name, cases in report.disputes.items():
        yield _item(f"{name}: " + " ".join(f"{case.reading}: {case.says}" for case in cases))
    yield from ("", "Assumed, or reported by players:")
    yield from (_item(f"{each.id} ({each.basis}): {each.says}") for each in report.assumed)
    yield from ("", "Not printed in the books:")
    yield from (_item(f"{what} (give it as {key})" if key else what) for what, key in report.unprinted)
    yield ""


@command("audit horizon", shared=PLAIN)
def audit(flags: SharedFlags, game: AnyGame = None) -> int:
    """Check that every section, rule and dispute is accounted for. Exits 1 on a hole."""
    games = [game] if game else list(flags.library.games)
    with progress() as update:
        reports = [api.audit(name, packs=flags.library, progress=update) for name in games]
    if flags.json:
        say_json({"answer": [report.to_json() for report in reports]})
    else:
        say_all(line for report in reports for line in _audit_lines(report))
    return REFUSED if any(report.holes for report in reports) else ANSWERED
