"""The commands that answer another program's requests."""

import sys
from typing import Annotated

import typer

from rulejudge.cli.app import PLAIN, SharedFlags, command
from rulejudge.cli.output import progress, say, say_all, say_json
from rulejudge.referee.ruling import ANSWERED, REFUSED


@command("verify cases/", shared=PLAIN)
def verify(
    flags: SharedFlags,
    cases: Annotated[list[str], typer.Argument(metavar="CASES...", help="Case files, or folders of them.")],
) -> int:
    """Run case files."""
    from rulejudge.requests.cases import failure, read_cases

    loaded, failures = read_cases(cases), []
    with progress() as update:
        for number, case in enumerate(loaded, 1):
            update(f"Case {number} of {len(loaded)}")
            if fault := failure(case, flags.library):
                failures.append({"name": case.name, "file": case.place.file, "line": case.place.line, "fault": fault})
    tally = {"passed": len(loaded) - len(failures), "failed": len(failures)}
    if flags.json:
        say_json({"answer": tally, "failures": failures})
    else:
        say_all("FAIL {file}:{line}: {name}: {fault}".format(**each) for each in failures)
        say("{passed} passed, {failed} failed".format(**tally), colour="red" if failures else "green")
    return REFUSED if failures else ANSWERED


@command("batch < requests.jsonl", shared=PLAIN)
def batch(flags: SharedFlags) -> int:
    """Answer JSON lines from standard input, one reply a line.

    A request is written like a case: {"id": 1, "position": "river", "check": "aloy craft"}.
    """
    from rulejudge.requests.batch import replies

    for reply in replies(sys.stdin.buffer, flags.library):
        typer.echo(reply)
    return ANSWERED
