"""Runs a point's case, as it is written or with the question's own piece or scenario in it."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rulejudge.asking.answer import Answer, Example
from rulejudge.asking.points import Point
from rulejudge.asking.posing import Question, repeating, ruled
from rulejudge.asking.situations import ExactRequest
from rulejudge.asking.vocabulary import vocabulary_of
from rulejudge.errors import BadInput
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.reading import PackChange
from rulejudge.referee.commands import ONE_LINE
from rulejudge.referee.ruling import matches
from rulejudge.text.spelling import listed


class Case(NamedTuple):
    request: ExactRequest
    answer: object


def case_of(point: Point) -> Case | None:
    written: Mapping[str, Any] = point.case
    kind = next((kind for kind in ONE_LINE if kind in written), None)
    if not kind:
        return None
    changes = tuple(PackChange.written_at(str(change), point.place) for change in written.get("set", ()))
    after, removals = (tuple(map(str, written.get(key, ()))) for key in ("after", "unset"))
    request = ExactRequest(kind, written[kind], "", changes, False, after=after, removals=removals)
    return Case(request, written["answer"])


def _renamed(case: Case, plain: str, name: str, point: Point) -> Case:
    word = re.compile(rf"(?<![\w.-]){re.escape(plain)}(?![\w-])")

    def renamed(value: Any) -> Any:
        if isinstance(value, list):
            return sorted(map(renamed, value)) if plain in value else value
        if isinstance(value, dict):
            return {key: renamed(each) for key, each in value.items()}
        return name if value == plain else value

    kept = (change for change in case.request.changes if not change.startswith(f"{plain}.kind="))
    changes = [change if ".kind=" in change else word.sub(name, change) for change in kept]
    request = replace(
        case.request,
        request=word.sub(name, case.request.request),
        changes=tuple(PackChange.written_at(change, point.place) for change in changes),
        after=tuple(word.sub(name, move) for move in case.request.after),
    )
    return Case(request, renamed(case.answer))


def recast(pack: Pack, point: Point, name: str) -> Case | None:
    """The point's case in a named scenario, or with a named piece in the place of a plain one."""
    case = case_of(point)
    if not case:
        return None
    owners = [re.split(r"[.=]", change)[0] for change in case.request.changes]
    if name in pack.scenario_files:
        others = (change for change, owner in zip(case.request.changes, owners, strict=True) if owner != SCENARIO[0])
        return Case(replace(case.request, changes=(f"{SCENARIO[0]}={name}", *others)), case.answer)
    plain = next((owner for owner in owners if owner in vocabulary_of(pack).groups(name)), None)
    if plain and name in printed_kinds(pack) and name not in owners:
        return _renamed(case, plain, name, point)
    return None


def passed(pack: Pack, case: Case, question: Question) -> Answer | None:
    """The ruling on a case by the table's own readings and house rules, if that is still the case's answer."""
    try:
        ruling = ruled(pack, case.request, replace(question, board=None, changes=(), scenario=None))
    except BadInput:
        return None
    return ruling if matches(case.answer, ruling.answer) else None


def example(pack: Pack, case: Case, question: Question) -> Example:
    posed = case.request
    if posed.kind == "check" and isinstance(case.answer, bool):
        outcome = f"'{posed.request}' is {'legal' if case.answer else 'illegal'}"
    else:
        outcome = f"'{posed.kind} {posed.request}' gives {json.dumps(case.answer)}".replace('"', "")
    first = f"After {listed(repr(move) for move in posed.after)}, " if posed.after else ""
    return Example(f"{first}{outcome}.", repeating(pack, posed, question, pack.name, posed.changes))
