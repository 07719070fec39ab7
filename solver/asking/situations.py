"""Turns a question's own names and numbers into an exact request, by the situations that a pack declares."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any

from rulejudge.asking import released
from rulejudge.asking.answer import Filled
from rulejudge.asking.points import questions_in
from rulejudge.asking.slots import Filling, Slot, slots_of
from rulejudge.asking.vocabulary import NAME, Sentence, common, common_words, places_of, vocabulary_of
from rulejudge.errors import Place, bad
from rulejudge.packs.declarations import Shapes, fields, one_of
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.position import Position
from rulejudge.positions.reading import PackChange
from rulejudge.positions.values import SQUARE
from rulejudge.referee.commands import ONE_LINE
from rulejudge.terms import column_name, column_number
from rulejudge.text.stems import stem
from rulejudge.text.tables import place_of

VERDICT = "{may}"
PARTICULAR = "particular"  # the group of words that would change an answer, and so may not be passed over
DEED = "deed"  # the group of verbs; on a board, a second one is a particular
STAND_IN = "stand-in"  # the group of names by which an example stands for those on any board
_SHAPES: Shapes = {
    **dict.fromkeys(("means", "says", "says-if-not", "assumes", "when", *ONE_LINE), str),
    **dict.fromkeys(("rules", "set", "needs", "allows"), (list, str)),  # release 1 wrote these as text
    **dict.fromkeys(("board", "loose"), bool),
    **dict.fromkeys(("asks", "ignores"), list),
    "yes-to": dict,
    "yes-if": (str, int, bool),
}
_MOST_UNKNOWN = 2  # a sentence with more words that a situation does not know is about something else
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
    rules: tuple[str, ...] = ()
    says: str = ""  # a wording for the answer, in place of the referee's
    assumes: tuple[str, ...] = ()  # what the question left unsaid, and the answer is conditional on
    like: str | None = None  # the example that the question is like, to which a true answer is yes
    yes_to: Mapping[str, list[str]] = field(default_factory=dict)
    is_fixed: bool = False  # it takes nothing from the user, so a fault in it is the pack's
    after: tuple[str, ...] = ()  # moves that are played first
    removals: tuple[str, ...] = ()
    yes_if: str | None = None  # the answer, or the member of it, that makes the question's answer yes
    says_if_not: str = ""
    filled: Filled | None = None

    def is_so(self, answer: object) -> bool | None:
        """Whether an answer is a yes to the example, if it is a yes or a no at all."""
        if self.yes_if is None or answer is None:
            return answer if isinstance(answer, bool) else None
        members = answer if isinstance(answer, list) else [answer]
        return self.yes_if in (str(member).lower() for member in members)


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


class Situation:
    def __init__(self, pack: Pack, name: str, written: object, place: Place) -> None:
        self.pack, self.name, self.place = pack, name, place
        self.entry: Mapping[str, Any] = fields(name, written, place, _SHAPES, ["means"])
        if "asks" not in self.entry and "when" not in self.entry:
            raise bad("This needs 'asks'.", place, name)
        self.kind = next((kind for kind in ONE_LINE if kind in self.entry), None)
        self.asks = questions_in(self.entry, "asks", place)
        self.rules = tuple(one_of(rule, pack.table("catalogue"), "rule", place, name) for rule in self._list("rules"))
        self.on_board = bool(self.entry.get("board"))

    def _list(self, key: str) -> list[Any]:
        written = self.entry.get(key, [])
        return list(written.split() if isinstance(written, str) else written)

    @cached_property
    def _needs(self) -> list[list[str]]:
        """Of each of these, one slot must be filled by the question itself."""
        return [need.split("|") if isinstance(need, str) else need for need in self._list("needs")]

    @cached_property
    def _slots(self) -> dict[str, Slot]:
        templates = " ".join(str(self.entry.get(key, "")) for key in (*ONE_LINE, "set", "means", "yes-if"))
        mentioned = (name for name, _ in _SLOT.findall(templates))
        ignored = self._list("ignores" if self.asks else "allows")  # release 1 listed those slots among the words
        return slots_of(self.pack, [*chain(*self._needs), *ignored, *mentioned])

    def _stands_in(self, word: str) -> bool:
        """Whether a word of an example is only there in place of the question's own name or number."""
        if word.isdecimal() or SQUARE.fullmatch(word):
            return True
        groups = vocabulary_of(self.pack).groups(word)
        if self.on_board and STAND_IN in groups:
            return True
        return not vocabulary_of(self.pack).is_group(word) and any(
            s.get("among") in groups for s in self._slots.values()
        )

    def _essence(self, example: str) -> set[str]:
        words = vocabulary_of(self.pack).read(example).words
        return {stem(word) for word in words if word not in common_words("slight") and not self._stands_in(word)}

    def _example_like(self, sentence: Sentence) -> str | None:
        """The first example whose every telling word the sentence has."""
        groups = vocabulary_of(self.pack).groups
        present = {*sentence.stems, *(stem(group) for word in sentence.words for group in groups(word))}
        return next((example for example in self.asks if self._essence(example) <= present), None)

    @cached_property
    def _known(self) -> set[str]:
        """The stems of all that it has a place for."""
        examples = chain(self.asks, *self.entry.get("yes-to", {}).values())
        return {*map(stem, (SCENARIO[0], *self._list("allows")))}.union(*map(self._essence, examples))

    def _spare_words(self, filling: Filling) -> list[str]:
        """The words of the sentence that fill no slot, and are in no phrase that changes nothing."""
        phrases = [*common()["idle"], *(phrase for phrase in self._list("allows") if " " in phrase)]
        read = vocabulary_of(self.pack).read
        idle = (run for phrase in phrases for run in places_of(read(phrase).words, filling.words))
        settled, values = {*filling.used, *chain(*idle)}, filling.values.values()
        return [word for at, word in enumerate(filling.words) if at not in settled and word not in values]

    def _overlooks(self, filling: Filling, example: str | None, board: Position | None) -> bool:
        """Whether the sentence holds a name, a hedge, a number or any term that the situation has no place for."""
        vocabulary = vocabulary_of(self.pack)
        allowed = set(map(stem, self._list("allows")))
        asked = self._essence(example) if example else set(map(stem, released.cued_words(self.entry["when"])))
        weighty = {NAME, PARTICULAR, DEED} if self.on_board else {NAME, PARTICULAR}
        on_board = {name for names in board.scope.names.values() for name in names} if board and self.on_board else ()
        hedges = common_words("hedges") | (common_words("hedges-on-a-board") if self.on_board else frozenset())
        unknown = []
        for word in self._spare_words(filling):
            groups = vocabulary.groups(word)
            is_weighty = groups & weighty and not vocabulary.is_group(word)
            if is_weighty or word in on_board or word in hedges:
                # A name is passed over only by leave of its own, or of a group of names.
                kinds = {word, *groups, *([board.kinds[word]] if board and word in board.kinds else ())}
                if stem(word) not in asked and allowed.isdisjoint(map(stem, kinds)):
                    return True
            elif SQUARE.fullmatch(word):
                return True
            elif example and self._known.isdisjoint(map(stem, [word, *groups])):
                if word in vocabulary.own_terms:
                    return True
                if word.isalpha() and word not in common_words("plain"):
                    unknown.append(word)
        if len(unknown) > _MOST_UNKNOWN:
            return True
        return not filling.numbers_placed and not self.entry.get("loose")

    def _is_only_a_change(self, filling: Filling) -> bool:
        """A follow-up is short, so one strange word may be all that it is about, as in "and if Ann leaves?"."""
        idle = self._known.union(map(stem, (*common_words("slight"), *common_words("linking"), "had", "instead")))
        return idle.issuperset(map(stem, self._spare_words(filling)))

    def _changes(self, values: Mapping[str, str]) -> tuple[str, ...]:
        written = self.entry.get("set", [])
        if isinstance(written, str):
            written = re.split(r"\s+(?=\S+=)", _filled(written, values).strip())
        filled = (_filled(str(change), values) for change in written)
        latest = {change.partition("=")[0]: change for change in filled if change and not _SLOT.search(change)}
        return tuple(PackChange.written_at(change, place_of(self.entry, "set")) for change in latest.values())

    def posed(self, sentence: Sentence, board: Position | None) -> ExactRequest | None:
        example = self._example_like(sentence)
        if not self.kind or not (example or released.fits(self.pack, self.entry.get("when", ""), sentence)):
            return None
        return self.filled_by(sentence, board, Filled(self.name, example, {}))

    def filled_by(self, sentence: Sentence, board: Position | None, earlier: Filled) -> ExactRequest | None:
        """What the sentence says is laid over what an earlier question said, if there was one."""
        filling = Filling(self.pack, self._slots, sentence, board if self.on_board else None)
        fresh = {name: value for name, value in filling.values.items() if name not in filling.defaulted}
        said, example = {**earlier.said, **fresh}, earlier.example
        values, defaulted = {**filling.values, **said}, filling.defaulted - said.keys()
        if not self.kind:
            return None
        request = _filled(self.entry[self.kind], values)
        if _SLOT.search(request) or any(said.keys().isdisjoint(need) for need in self._needs):
            return None
        if self._overlooks(filling, example, board) or (earlier.said and not self._is_only_a_change(filling)):
            return None
        changes = self._changes(values)
        assumed = [self.entry.get("assumes"), *(self._slots[name].get("assumes") for name in sorted(defaulted))]
        return ExactRequest(
            self.kind,
            request.replace(",", " ") if self.on_board else request,
            _filled(self.entry["means"], values, spoken=True, unsaid=defaulted),
            changes,
            bool(board and (self.on_board or not changes)),
            self.rules,
            _filled(self.entry.get("says", ""), values),
            tuple(filter(None, assumed)),
            example,
            self.entry.get("yes-to", {}),
            is_fixed=not values and not board,
            yes_if=_filled(str(self.entry["yes-if"]), values).lower() if "yes-if" in self.entry else None,
            says_if_not=_filled(self.entry.get("says-if-not", ""), values),
            filled=earlier._replace(said=said),
        )


@cached_on_pack()
def situations_of(pack: Pack) -> list[Situation]:
    return list(pack.declared("asking/situations", lambda *entry: Situation(pack, *entry)).values())


def fitting(pack: Pack, sentence: Sentence, board: Position | None, about_it: bool) -> Iterator[ExactRequest]:
    """Each way to pose the sentence exactly, about the board or in general, in the pack's order."""
    for situation in situations_of(pack):
        if situation.on_board == about_it and (posed := situation.posed(sentence, board)):
            yield posed
