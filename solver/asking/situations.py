"""Turns a sentence into a small position and an exact request, by the situations that a pack declares."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from rulejudge.asking.matching import best_cue
from rulejudge.asking.slots import Slots
from rulejudge.asking.vocabulary import Sentence, common, split_list, vocabulary_of
from rulejudge.packs.declarations import fields
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position
from rulejudge.positions.reading import PackChange
from rulejudge.positions.values import SQUARE
from rulejudge.terms import column_name, column_number
from rulejudge.text.tables import place_of

KINDS = ("check", "query", "odds", "moves")
VERDICT = "{may}"
PARTICULAR = "particular"  # the group of words that would change an answer, and so may not be passed over
DEED = "deed"  # the group of verbs; on a board, a second one is a particular
_SHAPES = {
    **dict.fromkeys(("rules", "when", "means", "set", "needs", "allows", *KINDS), str),
    **dict.fromkeys(("board", "loose"), bool),
}
_SLOT = re.compile(r"\{([a-z0-9-]+)(?:>([a-z]))?\}")
_OPTIONAL = re.compile(r"<([^<]*?)>(?![a-z]\})")


@dataclass(frozen=True)
class ExactRequest:
    """An exact request. `changes` build its position, from the user's own board or from nothing."""

    kind: str
    request: str
    means: str
    changes: tuple[str, ...]
    on_board: bool


def _filled(template: str, values: Mapping[str, str], spoken: bool = False, unsaid: Container[str] = ()) -> str:
    """`{slot}` is its value, `{slot>c}` the column that far right of c, and `<...>` is dropped if a slot is unsaid."""

    def value(slot: re.Match[str]) -> str:
        if slot[1] not in values:
            return slot[0]
        if slot[2]:
            return column_name(column_number(slot[2]) + int(values[slot[1]]))
        return values[slot[1]].replace(",", ", ") if spoken else values[slot[1]]

    def part(optional: re.Match[str]) -> str:
        names = (name for name, _ in _SLOT.findall(optional[1]))
        return optional[1] if all(name in values and name not in unsaid for name in names) else ""

    return _SLOT.sub(value, _OPTIONAL.sub(part, template))


def _overlooks(pack: Pack, entry: Mapping[str, Any], sentence: Sentence, slots: Slots) -> bool:
    """Whether the sentence holds a particular, a hedge, a name or a number that the situation has no place for."""
    groups, on_board = vocabulary_of(pack).groups, entry.get("board")
    cued = re.findall(r"[^\W_]+(?:-[^\W_]+)*", re.sub(r"![^\s,]+", "", entry["when"]))
    covered = {*slots.understood, *cued, *entry.get("allows", "").split()}
    weighty = {PARTICULAR, DEED} if on_board else {PARTICULAR}
    for word in re.sub(common()["idle"], "", sentence.text).split():
        senses = {word, *groups.get(word, ())}
        matters = senses & weighty or word in common()["hedges"] or (on_board and SQUARE.fullmatch(word))
        if matters and not (senses - weighty) & covered and word not in slots.names:
            return True
    allowed = set(entry.get("allows", "").split())
    if any(allowed.isdisjoint([word, *groups[word]]) for word in slots.rivals - slots.taken):
        return True
    return bool(slots.spare_numbers) and not entry.get("loose")


def _posed(
    pack: Pack, entry: Mapping[str, Any], sentence: Sentence | None, board: Position | None
) -> ExactRequest | None:
    kind = next(kind for kind in KINDS if kind in entry)
    needs = [need.split("|") for need in entry.get("needs", "").split()]
    slots = Slots(pack, sentence, board)
    mentioned = _SLOT.findall(f"{entry[kind]} {entry.get('set', '')} {entry['means']}")
    values = slots.values([*chain(*needs), *(name for name, _ in mentioned)])
    request = _filled(entry[kind], values)
    if _SLOT.search(request) or any(values.keys().isdisjoint(need) for need in needs):
        return None
    if sentence and _overlooks(pack, entry, sentence, slots):
        return None
    written = (change for change in re.split(r"\s+(?=\S+=)", _filled(entry.get("set", ""), values).strip()) if change)
    latest = {change.partition("=")[0]: change for change in written if not _SLOT.search(change)}
    changes = tuple(PackChange.written_at(change, place_of(entry, "set")) for change in latest.values())
    if entry.get("board"):
        request = request.replace(",", " ")
    on_board = bool(board and (entry.get("board") or not changes))
    return ExactRequest(
        kind, request, _filled(entry["means"], values, spoken=True, unsaid=slots.defaulted), changes, on_board
    )


def _entries(pack: Pack, rule: str | None) -> Iterator[Mapping[str, Any]]:
    """The situations of one rule, or with no rule those that are about the user's board."""
    table = pack.table("asking/situations")
    for name, entry in table.items():
        fields(name, entry, table.places[name], _SHAPES, ("when", "means"))
        if any(kind in entry for kind in KINDS) and (
            rule in entry.get("rules", "").split() if rule else entry.get("board")
        ):
            yield entry


def fitting(pack: Pack, rule: str | None, sentence: Sentence, board: Position | None) -> Iterator[ExactRequest]:
    """Each way to pose the sentence exactly, in the pack's order."""
    for entry in _entries(pack, rule):
        cued = best_cue(split_list(entry["when"], pack, "asking/situations", "when"), sentence)
        if cued and (posed := _posed(pack, entry, sentence, board)):
            yield posed


def samples(pack: Pack, rule: str) -> Iterator[ExactRequest]:
    """The situations that are chiefly about a rule, with sample values."""
    chief = (entry for entry in _entries(pack, rule) if entry["rules"].split()[0] == rule)
    return filter(None, (_posed(pack, entry, None, None) for entry in chief))
