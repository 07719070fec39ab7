"""What `generate --suite` writes and prints."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from rulejudge import Suite, api, limits
from rulejudge.cli.app import SharedFlags
from rulejudge.cli.output import progress, say_all, say_json
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL, REFUSED
from rulejudge.text import documents, files
from rulejudge.text.spelling import counted, listed

_PART = limits.FILE_BYTES // 2  # characters; `verify` must be able to read each file


def _parts(suite: Suite) -> list[str]:
    parts = [""] if suite.cases else []
    for case in suite.cases:
        if len(parts[-1]) > _PART:
            parts.append("")
        parts[-1] += documents.to_yaml([case.to_data()])
    return parts


def _summary(suite: Suite) -> Iterator[str]:
    total, unreached = suite.total, len([each for each in suite.unexposed if not each.searched])
    exposed = f"{total.exposed:,} of {total.versions:,} wrong versions"
    yield f"{suite.game}: {exposed} exposed, by {counted(len(suite.cases), 'case')}."
    if suite.unexposed:
        yield f"Of the rest, {len(suite.unexposed) - unreached:,} were searched for and {unreached:,} were not reached."
    if suite.out_of_time:
        yield "The time limit cut the search short. A larger --time-limit finds more."


def _coverage(suite: Suite) -> Iterator[str]:
    width = max(map(len, suite.coverage), default=0)
    yield from (f"  {rule:<{width}}  {each.exposed:>4} of {each.versions}" for rule, each in suite.coverage.items())


def _unexposed(suite: Suite) -> Iterator[str]:
    places = {rule: place for place, rule in enumerate(suite.coverage)}
    ordered = sorted(suite.unexposed, key=lambda each: places[each.version.rule])
    for (rule, where, searched), alike in groupby(ordered, lambda each: (*each.version[:2], each.searched)):
        yield from ("", f"{rule}, {where}: {searched or 'not reached'}")
        yield from (f"  {each.version.mistake}" for each in alike)


def _report(suite: Suite) -> str:
    lines = [*_summary(suite), "", "Wrong versions exposed, by rule:", *_coverage(suite)]
    if suite.unexposed:
        lines += ["", "Those that nothing exposed, with the bounds searched:", *_unexposed(suite)]
    return "\n".join(lines) + "\n"


def make_suite(
    flags: SharedFlags, game: str, rules: Sequence[str], seed: int, seconds: float | None, out: Path | None, force: bool
) -> int:
    name = flags.library.game(game).name
    if out and out.is_dir():  # it would be a pity to find this out after minutes of searching
        for path in (out / f"{name}-coverage.txt", *out.glob(f"{name}-suite-*.yaml")):
            files.check_writable(path, replace=force)
    with progress() as update:
        suite = api.suite(
            game, rules=rules, seed=seed, time_limit=seconds, packs=flags.library, progress=update, **flags.table
        )
    parts = _parts(suite)
    texts = {out / f"{name}-suite-{number}.yaml": text for number, text in enumerate(parts, 1)} if out else {}
    report = out / f"{name}-coverage.txt" if out and suite.coverage else None
    files.write_all({**texts, **({report: _report(suite)} if report else {})}, replace=force)
    if flags.json:
        cases = [case.to_data() for case in suite.cases]
        say_json({"answer": cases, "files": list(map(str, texts)), "report": report and str(report), **suite.to_json()})
    elif report:
        written = listed(path.name for path in (*texts, report))
        say_all([*_coverage(suite), *_summary(suite), f"Wrote {written} to {out}."])
    else:
        say_all(line for part in parts for line in part.splitlines())
        say_all(_report(suite).splitlines(), aside=True)
    return ANSWERED if suite.cases else CANNOT_TELL if suite.out_of_time else REFUSED
