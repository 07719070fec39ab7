"""The answers that commit to nothing: a refusal, or the closest points."""

from collections import defaultdict
from collections.abc import Sequence

from rulejudge.asking.answer import Answer
from rulejudge.asking.index import Entry
from rulejudge.asking.points import rule_of
from rulejudge.asking.ranking import Candidate
from rulejudge.asking.reading import Reading
from rulejudge.referee.ruling import CANNOT_TELL
from rulejudge.text.spelling import listed

OFFERED = 3
_RELATED = 0.2  # unless some point has this share of a question's words, none is offered


def declined(summary: str) -> Answer:
    return Answer(None, summary, exit_code=CANNOT_TELL, kind="declined")


def _closest(order: Sequence[Candidate], first: Sequence[Candidate]) -> list[Entry]:
    """The best point of each of the likeliest rules, after those that are to come `first`."""
    by_rule: dict[tuple[str, str], list[Candidate]] = defaultdict(list)
    for each in order:
        if each.entry.point.rules:
            by_rule[each.entry.pack.name, each.entry.point.rules[0]].append(each)
    likeliest = sorted(by_rule.values(), key=lambda own: -sum(each.chance for each in own))
    entries = {each.entry.row: each.entry for each in (*first, *(own[0] for own in likeliest))}
    return [entry for entry in entries.values() if entry.point.rules][:OFFERED]


def unsure(reading: Reading, order: Sequence[Candidate], why: str = "", first: Sequence[Candidate] = ()) -> Answer:
    if not any(each.evidence["covers-all"] >= _RELATED for each in order[:OFFERED]):
        games = listed((pack.title for pack in reading.packs), "or")
        return declined(why or f"No rule of {games} fits this question. Try the words of the card or the rule.")
    unprinted = tuple(each.entry.point.says for each in order[:1] if not each.entry.point.rules)
    summary = f"Not sure. {why or 'No one point clearly answers this.'}"
    closest = _closest(order, first)
    also, rows = tuple(rule_of(each.pack, each.point) for each in closest), tuple(each.row for each in closest)
    return Answer(None, summary, exit_code=CANNOT_TELL, notes=unprinted, kind="closest", also=also, closest=rows)
