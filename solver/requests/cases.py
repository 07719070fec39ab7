"""Runs case files."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import Shapes, fields
from rulejudge.packs.library import Library
from rulejudge.positions.sources import find_document
from rulejudge.referee.results import Played
from rulejudge.referee.ruling import BAD_INPUT, matches
from rulejudge.requests.written import SHAPES, answer_request, kind_of
from rulejudge.text import documents
from rulejudge.text.tables import Items, place_of, with_normal_keys

ABOUT: Shapes = {"name": (str, int), "note": str, "catches": dict}
EXPECTED: Shapes = {"answer": object, "source": str, "rule": str, "disputed": list, "missing": list, "exit": int}


@dataclass(frozen=True)
class Case:
    data: Mapping[str, Any]
    place: Place
    folder: Path | None

    @property
    def name(self) -> str:
        return str(self.data["name"])


def _former_sources(rules: Iterable[str], library: Library) -> list[str]:
    found = (pack.rules.get(rule) for rule in rules for pack in library.games.values())
    return [rule.former_source for rule in found if rule and rule.former_source]


def differences(case: Mapping[str, Any], reply: Mapping[str, Any], library: Library) -> Iterator[str]:
    """How a reply, as `batch` writes it, falls short. Another program may leave out all but the answer."""
    if "exit" in reply and reply["exit"] != case.get("exit", reply["exit"]):
        yield f"exit {reply['exit']}, expected {case['exit']}" + (
            f" ({reply['summary']})" if "summary" in reply else ""
        )
    if "answer" in case and not matches(case["answer"], reply.get("answer")):
        yield f"answer {reply.get('answer')!r}, expected {case['answer']!r}"
    if "because" in reply:
        sources, rules = ([str(reason.get(key)) for reason in reply["because"]] for key in ("source", "rule"))
        accepted = [*sources, *_former_sources(rules, library)]
        if "source" in case and not any(case["source"].lower() in source.lower() for source in accepted):
            yield f"cites {sources}, expected {case['source']!r}"
        if "rule" in case and case["rule"] not in rules:
            yield f"cites {rules}, expected {case['rule']!r}"
    if "disputed" in case and "alternatives" in reply:
        disputes = sorted({name for other in reply["alternatives"] for name in other["readings"]})
        if not (all(name in disputes for name in case["disputed"]) if case["disputed"] else not disputes):
            yield f"reports disputes {disputes}, expected {case['disputed']}"
    if "missing" in case and "missing" in reply and sorted(reply["missing"]) != sorted(map(str, case["missing"])):
        yield f"asks for {list(reply['missing'])}, expected {case['missing']}"


def failure(case: Case, library: Library) -> str | None:
    """What is wrong with the ruling on a case, if anything."""
    try:
        ruling = answer_request(case.data, library, case.place, case.folder)
    except BadInput as error:
        return None if case.data.get("exit") == BAD_INPUT else f"bad input: {error}"
    if isinstance(ruling, Played) and "apply" not in case.data:
        return ruling.summary
    return next(differences(case.data, {"exit": ruling.exit_code, **ruling.to_json()}, library), None)


def rule_of(case: Case, library: Library) -> str:
    """The rule that a case is about: as it says itself, or else the one that decides it."""
    named = (str(case.data.get("catches", {}).get("rule")), str(case.data.get("rule")))
    if rule := next((name for name in named if any(name in pack.rules for pack in library.games.values())), None):
        return rule
    try:
        reasons = answer_request(case.data, library, case.place, case.folder).because
    except BadInput:
        reasons = ()
    return reasons[0].rule if reasons else str(case.data.get("catches", {}).get("rule", "no rule"))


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
            fields("case", entry, at, {**ABOUT, **SHAPES, **EXPECTED}, ["name"])
            kind_of(entry, at)
            if not entry.keys() & EXPECTED:
                raise bad("This case expects nothing. Give it an answer or an exit code.", at, "answer")
            cases.append(Case(entry, place_of(entry, None, at), folder))
    return cases
