"""Reads and replays the transcripts in tests/rulings.

    ## A title
    @ GAME KEY=VALUE...          a position; `+ KEY=VALUE...` changes the last one, and `- KEY` removes from it
    > KIND REQUEST [under DISPUTE=READING] [=> ANSWER]
        the ruling, in brief

An ANSWER is worked out from the rulebooks. The indented lines are recorded by tools/regenerate.py and then read over,
so they guard the citations and the wording against change.

`play` moves the position on, and `try` does not. Their ANSWER is a mapping from position keys to the values that they
must have afterwards. It may also give the `outcome`, or a refused step's `exit` code and what is `missing`.
"""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

import rulejudge
from rulejudge.packs.library import library_of
from rulejudge.positions.changes import differing
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.writing import plain, to_data
from rulejudge.requests.cases import matches
from rulejudge.requests.dispatch import dispatch
from rulejudge.requests.written import command_of

FOLDER = Path(__file__).parent.parent / "tests" / "rulings"
PLAYED = ("play", "try")
_REQUEST = re.compile(r"> (\w+)(?: (?!=>)(.*?))?(?: under (\S+))?(?: => (.*))?")


@dataclass(frozen=True)
class Transcript:
    path: Path
    text: str

    @property
    def title(self):
        return f"{self.path.stem}: {self.text.splitlines()[0].removeprefix('## ')}"


def transcripts():
    for path in sorted(FOLDER.glob("*.txt")):
        yield from (Transcript(path, part.strip()) for part in re.split(r"\n(?=## )", path.read_text(encoding="utf-8")))


def _settings(text):
    return re.split(r" (?=[\w.-]+=)", text) if text else []


def _changes(before, after):
    for path in differing(before, after):
        if len(path) == 2 and path[0] == "pieces":
            piece = to_data(after).get("pieces", {}).get(path[1])
            yield f"{path[1]}={piece}".replace("'", "") if piece is not None else f"-{path[1]}"
        elif path in after.settled:
            value = plain(after.pack, key_at(after.pack, path), after.settled[path])
            yield f"{shown(path)}={value}".replace("'", "")
        else:
            yield f"-{shown(path)}"


def _in_brief(position, kind, ruling):
    if ruling.position:
        yield from (f"{event.rule}: {event.says}" for event in ruling.events)
        yield "= " + " ".join(_changes(position, ruling.position))
        choices = [f"{each} {each.offers}" if each.offers else each.text for each in ruling.next_moves]
        yield f"next: {'; '.join(choices) if len(choices) <= 9 else len(choices)}"
    else:
        yield ruling.summary
        for reason in ruling.because:
            yield f"{reason.rule}: {reason.particulars}".strip(": ")
    if kind == "moves":
        yield "; ".join([*ruling.answer, *(f"{move}?" for move in ruling.conditional)])
    yield from (f"needs {hint.key} {dict(hint.answers) or ''}".strip() for hint in ruling.hints)
    yield from (f"under {dict(other.readings)}: {other.summary}" for other in ruling.alternatives)
    if ruling.suggestion:
        yield f"instead: {ruling.suggestion}"
    if kind == "solve":
        yield f"{len(ruling.assumptions)} assumptions, {len(ruling.relaxations)} relaxations"


def _found_after(ruling, key):
    if key == "exit":
        return ruling.exit_code
    if key == "missing":
        return sorted(ruling.missing)
    if not ruling.position:
        return ruling.summary
    return rulejudge.query(ruling.position, key if key == "outcome" else f"value {key}").answer


def _check_expected(line, kind, expected, ruling):
    if kind in PLAYED:
        expected = {"exit": 0, **expected}
        found = {key: _found_after(ruling, key) for key in expected}
    else:
        found = ruling.answer
    assert matches(expected, found), (line, found)


def replayed(transcript):
    """The transcript's lines as they come out now. Raises AssertionError where an answer is not the expected one."""
    position = None
    for line in transcript.text.splitlines():
        if line.startswith(" "):
            continue
        yield line
        try:
            if line[0] == "@":
                _, name, *rest = line.split(" ", 2)
                position = rulejudge.load(name, changes=_settings("".join(rest)))
            elif line[0] in "+-":
                edit = {"changes": _settings(line[2:])} if line[0] == "+" else {"removals": line[2:].split()}
                position = rulejudge.load(to_data(position), **edit)
            elif line == "> show":
                yield from (f"    {text}".rstrip() for text in rulejudge.show(position).splitlines() if text)
            elif line[0] == ">":
                kind, request, reading, expected = _REQUEST.fullmatch(line).groups("")
                readings = {"readings": [reading] if reading else [], "all_readings": kind != "solve"}
                asked = ("apply", list(filter(None, request.split("; ")))) if kind in PLAYED else (kind, request)
                ruling = dispatch(command_of(*asked, library_of()), position, readings)
                if expected:
                    _check_expected(line, kind, yaml.safe_load(expected), ruling)
                yield from (f"    {text}".rstrip() for text in _in_brief(position, kind, ruling))
                position = ruling.position if kind == "play" and ruling.position else position
        except rulejudge.BadInput as error:
            assert " => " not in line or line.endswith(" => {exit: 2}"), (line, error)
            yield from (f"    error: {fault.key}: {fault.message}" for fault in error.faults)
