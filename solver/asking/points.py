"""The points that players argue over, as a pack declares them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rulejudge.asking import released
from rulejudge.asking.answer import Verdict, not_printed
from rulejudge.errors import Place, bad
from rulejudge.packs.declarations import Shapes, fields, identifier, one_of, source_of
from rulejudge.packs.model import Rule
from rulejudge.packs.pack import Pack
from rulejudge.referee.commands import ONE_LINE
from rulejudge.text import documents
from rulejudge.text.tables import place_of

OVERVIEW = "overview"  # the point that is a rule's whole statement
_VERDICTS: dict[str, Verdict | None] = {"yes-to": "yes", "no-to": "no", "open": None}
_POINT: Shapes = {
    **dict.fromkeys(("says", "untested"), str),
    **dict.fromkeys((*_VERDICTS, "disputes", "rests-on", "sources"), list),
    "case": dict,
}
_CASE: Shapes = {
    **dict.fromkeys(("position", *ONE_LINE), str),
    **dict.fromkeys(("set", "unset", "after"), list),
    "answer": object,
}


class ExampleQuestion(NamedTuple):
    text: str
    verdict: Verdict | None = None


@dataclass(frozen=True)
class Point:
    """One thing that a question can be about. With no `says`, it is the statement of its first rule."""

    name: str
    rules: tuple[str, ...]  # the first is the one that it is kept under
    questions: tuple[ExampleQuestion, ...]
    says: str = ""
    case: Mapping[str, Any] = field(default_factory=dict)
    untested: str = ""  # why it has no case
    disputes: tuple[str, ...] = ()
    place: Place = field(default_factory=Place)
    source: str = ""  # where it is printed, if not just where its rule is
    lists: bool = False  # its sentence only leads in to the statements of its rules

    @property
    def id(self) -> str:
        return f"{self.rules[0]}/{self.name}" if self.rules and not self.lists else self.name

    @property
    def leading_question(self) -> ExampleQuestion | None:
        """The question that heads it in a list: the shortest among the first of each kind."""
        firsts = {question.verdict: question for question in reversed(self.questions)}
        with_verdicts = [question for verdict, question in firsts.items() if verdict]
        return min(with_verdicts or firsts.values(), key=lambda question: len(question.text), default=None)

    def to_json(self) -> dict[str, object]:
        questions = [{"question": text, "verdict": verdict} for text, verdict in self.questions]
        keys = {"point": self.id, "rule": self.rules[0], "says": self.says, "source": self.source}
        return {**keys, "disputes": list(self.disputes), "questions": questions, "case": dict(self.case) or None}


def sentence_of(pack: Pack, point: Point) -> str:
    if point.lists:
        return " ".join([point.says, *(pack.rules[rule].statement for rule in point.rules)]).strip()
    return point.says or pack.rules[point.rules[0]].statement


def rule_of(pack: Pack, point: Point) -> Rule:
    """Its rule, with the point's own sentence and source."""
    rule = pack.rules[point.rules[0]]
    return replace(rule, statement=sentence_of(pack, point), source=point.source or rule.source)


def questions_in(entry: Mapping[str, Any], key: str, place: Place) -> list[str]:
    texts = entry.get(key, [])
    if not all(isinstance(text, str) for text in texts):
        raise bad("Each question must be text. Quote one that holds a colon.", place_of(entry, key, place), key)
    return list(texts)


def _point(pack: Pack, rule: str, name: str, written: object, place: Place) -> Point:
    key = f"{rule}.points.{identifier(name, place)}"
    entry = fields(key, written, place, _POINT, () if name == OVERVIEW else ["says"])
    case = fields(f"{key}.case", entry["case"], place, _CASE, ["answer"]) if "case" in entry else {}
    if case and len(case.keys() & ONE_LINE) != 1:
        raise bad("A case needs exactly one of check, query, odds or moves.", place_of(entry, "case", place), key)
    others = [one_of(other, pack.rules, "rule", place, key) for other in entry.get("rests-on", ())]
    disputes = [one_of(dispute, pack.disputes, "dispute", place, key) for dispute in entry.get("disputes", ())]
    questions = [
        ExampleQuestion(text, verdict)
        for list_name, verdict in _VERDICTS.items()
        for text in questions_in(entry, list_name, place)
    ]
    books = pack.manifest["books"]
    source = "; ".join(", ".join(source_of(str(each), books, place, key)) for each in entry.get("sources", ()))
    says, untested = entry.get("says", ""), entry.get("untested", "")
    return Point(name, (rule, *others), (*questions,), says, case, untested, (*disputes,), place, source)


def _released_wording(pack: Pack, rule: str) -> tuple[ExampleQuestion, ...]:
    """The other words for a rule that a pack written for release 1 gives."""
    cues = " ".join(released.cued_words(str(pack.table("asking/cues").get(rule, ""))))
    return tuple(ExampleQuestion(str(text)) for text in (pack.table("asking/phrasings").get(rule), cues) if text)


def _restated(pack: Pack) -> set[str]:
    """The rules that a house rule words anew, and gives no points of its own."""
    later = (path for path in pack.table_files("catalogue") if not path.is_relative_to(pack.roots[0]))
    entries = (item for path in later for item in (documents.load(path) or {}).items())
    return {rule for rule, entry in entries if "rule" in entry and "points" not in entry}


def points_of(pack: Pack) -> list[Point]:
    """Each rule's overview, and then its other points."""
    catalogue, found, rules = pack.merged("catalogue", documents.load), [], pack.rules
    restated = _restated(pack)
    for rule in rules:
        written = catalogue[rule].get("points", {})
        own = [_point(pack, rule, name, entry, place_of(written, name)) for name, entry in written.items()]
        if rule in restated:  # what its points say may no longer hold, but their questions are still about it
            own = [Point(OVERVIEW, (rule,), tuple(ExampleQuestion(q.text) for each in own for q in each.questions))]
        if all(each.name != OVERVIEW for each in own):
            by_name = (ExampleQuestion(f"What about {rule.rpartition('.')[2].replace('-', ' ')}?"),)
            own.append(Point(OVERVIEW, (rule,), _released_wording(pack, rule) or by_name, place=catalogue.places[rule]))
        found += sorted(own, key=lambda each: each.name != OVERVIEW)
    return found


def faq_of(pack: Pack) -> list[Point]:
    own = ((point, rule_of(pack, point)) for point in points_of(pack))
    return [replace(point, says=rule.statement, source=rule.source) for point, rule in own]


def overviews_of(pack: Pack) -> Iterator[Point]:
    """The questions that take several rules to answer, such as what one piece can do."""
    table = pack.table("asking/overviews")
    for name, written in table.items():
        place = table.places[name]
        entry = fields(name, written, place, {"says": str, "rules": list, "open": list}, ("says", "rules", "open"))
        rules = [one_of(rule, pack.rules, "rule", place, name) for rule in entry["rules"]]
        questions = map(ExampleQuestion, questions_in(entry, "open", place))
        yield Point(identifier(name, place), (*rules,), (*questions,), entry["says"], place=place, lists=True)


def unprinted_of(pack: Pack) -> Iterator[Point]:
    """The values that no book prints, each as a point that rests on no rule."""
    table = pack.table("asking/unprinted")
    for name, written in table.items():
        place = table.places[name]
        entry = fields(name, written, place, {"what": str, "key": str, "when": str, "asks": list}, ["what"])
        if questions := tuple(map(ExampleQuestion, questions_in(entry, "asks", place))):
            yield Point(name, (), questions, not_printed(entry), place=place)
