"""The commands that test another program, and answer its requests."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

import typer

from rulejudge.cli.app import PLAIN, SharedFlags, command
from rulejudge.cli.output import progress, say, say_all, say_json, wrapped
from rulejudge.errors import Place, bad
from rulejudge.referee.ruling import ANSWERED, REFUSED

_SHOWN = 3  # failures of one rule


def _failure_line(failure: Mapping[str, object]) -> str:
    return "FAIL {file}:{line}: {name}: {fault}".format(**failure)


def _by_rule(failures: Sequence[Mapping[str, object]]) -> dict[str, list[Mapping[str, object]]]:
    """The rule with most failures comes first."""
    grouped: dict[str, list[Mapping[str, object]]] = {}
    for failure in failures:
        grouped.setdefault(str(failure["rule"]), []).append(failure)
    return dict(sorted(grouped.items(), key=lambda each: -len(each[1])))


def _rule_lines(rule: str, failures: Sequence[Mapping[str, object]]) -> Iterator[str]:
    yield f"{rule}: {len(failures)} failed"
    yield from (wrapped(_failure_line(each), "  ", "      ") for each in failures[:_SHOWN])
    if len(failures) > _SHOWN:
        yield f"  and {len(failures) - _SHOWN} more, which --json lists"


@command("verify cases/", 'verify suite/ --against "python3 my_game.py"', shared=PLAIN)
def verify(
    flags: SharedFlags,
    cases: Annotated[list[str], typer.Argument(metavar="CASES...", help="Case files, or folders of them.")],
    against: Annotated[
        str | None, typer.Option(metavar="COMMAND", help="Test this program, which answers as `batch` does.")
    ] = None,
    skip_declined: Annotated[
        bool, typer.Option("--skip-declined", help="Pass over the cases that the program calls bad input.")
    ] = False,
    patience: Annotated[
        int, typer.Option(min=1, max=86_400, metavar="SECONDS", help="How long to wait for each reply.")
    ] = 60,
) -> int:
    """Run case files, through the referee or against another program."""
    from rulejudge.requests import against as other
    from rulejudge.requests.cases import failure, read_cases, rule_of

    if skip_declined and against is None:
        raise bad("This needs --against.", Place("--skip-declined"))
    loaded, library, results = read_cases(cases), flags.library, list[other.Tested]()
    own = (other.Tested(case, failure(case, library)) for case in loaded)
    with progress() as update:
        for result in own if against is None else other.against(against, loaded, library, patience):
            results.append(result)
            update(f"Case {len(results)} of {len(loaded)}")
    declined = len([each for each in results if each.is_declined])
    failures: list[dict[str, object]] = [
        {"name": case.name, "file": case.place.file, "line": case.place.line, "fault": fault}
        | ({} if against is None else {"rule": rule_of(case, library)})
        for case, fault, is_declined in results
        if fault and not (is_declined and skip_declined)
    ]
    tally = {"passed": len([each for each in results if not each.fault]), "failed": len(failures)}
    by_rule = {} if against is None else _by_rule(failures)
    if flags.json:
        more = {"by_rule": {rule: len(each) for rule, each in by_rule.items()}, "declined": declined}
        say_json({"answer": tally, "failures": failures, **({} if against is None else more)})
    else:
        say_all(map(_failure_line, failures if against is None else ()))
        say_all(line for rule, each in by_rule.items() for line in _rule_lines(rule, each))
        summary = "{passed} passed, {failed} failed".format(**tally)
        if declined:
            summary += f", {declined} declined" if skip_declined else f" ({declined} declined: see --skip-declined)"
        say(summary, colour="red" if failures else "green")
    return REFUSED if failures or not tally["passed"] else ANSWERED


@command("batch < requests.jsonl", shared=PLAIN)
def batch(flags: SharedFlags) -> int:
    """Answer JSON lines from standard input, one reply a line.

    A request is written like a case: {"id": 1, "position": "river", "check": "aloy craft"}.
    """
    from rulejudge.requests.batch import replies

    for reply in replies(sys.stdin.buffer, flags.library):
        typer.echo(reply)
    return ANSWERED
