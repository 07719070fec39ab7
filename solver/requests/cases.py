"""Runs case files."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import fields
from rulejudge.packs.library import Library
from rulejudge.positions.sources import find_document
from rulejudge.referee.results import Played
from rulejudge.referee.ruling import BAD_INPUT, Ruling, matches
from rulejudge.requests.written import SHAPES, answer_request, kind_of
from rulejudge.text import documents
from rulejudge.text.tables import Items, place_of, with_normal_keys

_EXPECTED = {"answer": object, "source": str, "rule": str, "disputed": list, "missing": list, "exit": int}


@dataclass(frozen=True)
class Case:
    data: Mapping[str, Any]
    place: Place
    folder: Path | None

    @property
    def name(self) -> str:
        return str(self.data["name"])


def _former_sources(ruling: Ruling, library: Library) -> list[str]:
    rules = (pack.rules.get(reason.rule) for pack in library.games.values() for reason in ruling.because)
    return [rule.former_source for rule in rules if rule and rule.former_source]


def _differences(case: Mapping[str, Any], ruling: Ruling, library: Library) -> Iterator[str]:
    if isinstance(ruling, Played) and "apply" not in case:
        yield ruling.summary
    if ruling.exit_code != case.get("exit", ruling.exit_code):
        yield f"exit {ruling.exit_code}, expected {case['exit']} ({ruling.summary})"
    if "answer" in case and not matches(case["answer"], ruling.answer):
        yield f"answer {ruling.answer!r}, expected {case['answer']!r}"
    sources = [reason.source for reason in ruling.because]
    if "source" in case:
        accepted = [*sources, *_former_sources(ruling, library)]
        if not any(case["source"].lower() in source.lower() for source in accepted):
            yield f"cites {sources}, expected {case['source']!r}"
    rules = [reason.rule for reason in ruling.because]
    if "rule" in case and case["rule"] not in rules:
        yield f"cites {rules}, expected {case['rule']!r}"
    disputes = sorted({name for other in ruling.alternatives for name in other.readings})
    if "disputed" in case and not (
        all(name in disputes for name in case["disputed"]) if case["disputed"] else not disputes
    ):
        yield f"reports disputes {disputes}, expected {case['disputed']}"
    if "missing" in case and sorted(ruling.missing) != sorted(map(str, case["missing"])):
        yield f"asks for {list(ruling.missing)}, expected {case['missing']}"


def failure(case: Case, library: Library) -> str | None:
    """What is wrong with the ruling on a case, if anything."""
    try:
        ruling = answer_request(case.data, library, case.place, case.folder)
    except BadInput as error:
        return None if case.data.get("exit") == BAD_INPUT else f"bad input: {error}"
    return next(_differences(case.data, ruling, library), None)


def _files(sources: Iterable[str | Path]) -> Iterator[str]:
    for source in sources:
        if not Path(source).is_dir():
            yield str(source)
        elif found := sorted(path for path in Path(source).rglob("*") if path.suffix in (".yaml", ".yml", ".json")):
            yield from map(str, found)
        else:
            raise bad("This folder holds no case files.", Place(str(source)))


def read_cases(sources: Iterable[str | Path]) -> list[Case]:
    cases = []
    for name in _files(sources):
        text, place, folder = find_document(name, {}, "case file")
        entries = documents.parse(text, place.file or name)
        if not isinstance(entries, Items) or not entries:
            raise bad("A case file is a list of one case or more.", place)
        for entry, at in zip(map(with_normal_keys, entries), entries.places, strict=True):
            fields("case", entry, at, {"name": (str, int), "note": str, **SHAPES, **_EXPECTED}, ["name"])
            kind_of(entry, at)
            if not entry.keys() & _EXPECTED:
                raise bad("This case expects nothing. Give it an answer or an exit code.", at, "answer")
            cases.append(Case(entry, place_of(entry, None, at), folder))
    return cases
