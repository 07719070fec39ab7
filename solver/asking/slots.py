"""Takes the names, numbers and squares out of a question."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from rulejudge.asking import released
from rulejudge.asking.vocabulary import PAUSE, Sentence, Words, common, common_words, places_of, vocabulary_of
from rulejudge.packs.declarations import Shapes, fields
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position
from rulejudge.positions.values import SQUARE
from rulejudge.terms import spell
from rulejudge.text.stems import stem

_SHAPES: Shapes = {
    **dict.fromkeys(("after", "before", "about", "find"), list),
    **dict.fromkeys(("among", "type", "assumes", "otherwise"), str),
    **dict.fromkeys(("all", "other", "anywhere", "many"), bool),
    **dict.fromkeys(("words", "places"), dict),
    **dict.fromkeys(("default", "sample"), (str, int)),
    **dict.fromkeys(("nth", "least"), int),
}
_FARTHEST = 3  # the most words that may stand between a number and the word that says what it is
_MOST_NUMBERS = 8

Slot = Mapping[str, Any]


class Fit(NamedTuple):
    """How well some numbers suit a slot: the lower the gap, the better."""

    gap: int
    slot: str
    places: range  # of the words that say so


def slots_of(pack: Pack, names: Iterable[str]) -> dict[str, Slot]:
    """Those of the pack's slots that are named, in the pack's order."""
    table, wanted = pack.table("asking/slots"), set(names)
    return {name: fields(name, table[name], table.places[name], _SHAPES) for name in table if name in wanted}


def _takes_numbers(slot: Slot) -> bool:
    return slot.keys().isdisjoint(("among", "type", "find")) and not slot.keys().isdisjoint(
        ("after", "before", "anywhere")
    )


def _spelt_out(words: Words) -> Words:
    """The words without those that only link others, and with "double 3" and "two threes" as two dice."""
    kept: list[str] = []
    for word in words:
        face = str(common()["faces"].get(word, word))
        if word in common_words("linking") or (word == "of" and kept[-1:] == ["double"]):
            continue
        if face.isdecimal() and kept[-1:] == ["double"]:
            kept[-1] = face
        elif face != word and kept[-1:] in (["2"], ["3"]):
            kept[-1:] = [face] * (int(kept[-1]) - 1)
        kept.append(face)
    return tuple(kept)


class Filling:
    """The values that one situation's slots take from a sentence. Each word of it fills one slot at most."""

    def __init__(self, pack: Pack, slots: Mapping[str, Slot], sentence: Sentence, board: Position | None) -> None:
        self.pack, self.slots, self.board = pack, slots, board
        self.vocabulary = vocabulary_of(pack)
        by_pattern = any("find" in slot for slot in slots.values())
        self.words = sentence.words if by_pattern else _spelt_out(sentence.words)
        self.stems = tuple(map(stem, self.words))
        self.loose_ones = sentence.typed.count("one")  # as in "that one", which is no number
        self.values: dict[str, str] = {}
        self.used: set[int] = set()
        self.defaulted: set[str] = set()
        phrases: dict[str, tuple[str, list[range]]] = {}
        for name, slot in slots.items():
            if "find" in slot:
                self._take(name, *released.found(pack, name, slot["find"], self.words, self.used))
            if name not in self.values and ("among" in slot or "type" in slot):
                self._take_names(name, slot)
            if name not in self.values and (phrase := self._phrase(slot)):
                phrases[name] = phrase
                # "Cards" may yet be given a number, but "no cards" may not.
                if phrase[0] == "0" or any(self.words[at].isdecimal() for run in phrase[1] for at in run):
                    self._take(name, phrase[0], (at for run in phrase[1] for at in run))
        self.numbers_placed = self._take_numbers()
        for name, (value, runs) in phrases.items():
            if name not in self.values:
                self._take(name, value, (at for run in runs for at in run))
        for name, slot in slots.items():
            if name not in self.values and (otherwise := self._otherwise(slot)):
                self.values[name] = otherwise
                self.defaulted.add(name)

    def _take(self, name: str, value: str, places: Iterable[int]) -> None:
        if value:
            self.values[name] = value
            self.used.update(places)

    def _runs(self, phrases: Iterable[object]) -> Iterator[range]:
        for phrase in phrases:
            yield from places_of(tuple(map(stem, _spelt_out(self.vocabulary.read(str(phrase)).words))), self.stems)

    def _is_about(self, slot: Slot, at: int) -> bool:
        """Whether a word is said of the slot's own subject: the last that its clause names, or else the nearest."""
        if "about" not in slot:
            return True
        subjects = {word for each in self.slots.values() for word in each.get("about", ())}
        earlier, later = self.words[at::-1], self.words[at:]
        own_clause = [words[: words.index(PAUSE)] if PAUSE in words else words for words in (earlier, later)]
        subject = next((word for word in (*own_clause[0], *own_clause[1], *earlier) if word in subjects), None)
        return subject in slot["about"]

    def _phrase(self, slot: Slot) -> tuple[str, list[range]] | None:
        for value, phrases in slot.get("words", {}).items():
            if runs := [run for run in self._runs(phrases) if self._is_about(slot, run.start)]:
                return str(value), runs
        return None

    def _meaning(self, slot: Slot, word: str) -> str | None:
        """What a word would put in a slot for a name or a square."""
        if "among" in slot:
            is_member = slot["among"] in self.vocabulary.groups(word) and not self.vocabulary.is_group(word)
            return word if is_member else None
        pieces = self.board.kinds if self.board else {}
        if slot["type"] == "square":
            if self.board and word in slot.get("places", {}):
                return self._on_board(slot["places"][word])
            return word if SQUARE.fullmatch(word) and word not in pieces else None
        names = (self.board.scope.choices(slot["type"]) or []) if self.board else []
        meant = [word] if word in names else [name for name in names if pieces.get(name) == word]
        return meant[0] if len(meant) == 1 else None  # a kind stands for its only piece

    def _on_board(self, key: str) -> str | None:
        value = self.board.settled.get(tuple(key.split("."))) if self.board else None
        return None if value is None else spell(value)

    def _take_names(self, name: str, slot: Slot) -> None:
        found = {at: meant for at, word in enumerate(self.words) if (meant := self._meaning(slot, word))}
        is_square = slot.get("type") == "square"
        if slot.get("other") or is_square:
            found = {at: meant for at, meant in found.items() if at not in self.used}
        led = {run.stop: run for run in self._runs(slot.get("after", ())) if run.stop in found}
        if is_square and "after" in slot and not led:
            return
        if slot.get("all"):
            self._take(name, ",".join(found.values()), found)
            return
        in_order = list(dict.fromkeys(found[at] for at in (*led, *found)))
        for meant in in_order[slot.get("nth", 1) - 1 :][:1]:
            self._take(name, meant, [*(at for at in found if found[at] == meant), *next(iter(led.values()), ())])

    def _otherwise(self, slot: Slot) -> str | None:
        if "default" in slot:
            return str(slot["default"])
        names = (self.board.scope.choices(slot["type"]) or []) if self.board and "type" in slot else []
        if len(names) == 1 and slot.get("nth", 1) == 1:
            return names[0]
        active = self._on_board(slot["otherwise"]) if "otherwise" in slot else None
        return active if active in names else None

    def _numbers(self) -> list[list[int]]:
        """The places of the numbers that are not yet used. For a slot that takes several, a list of them is one."""
        in_lists = any(slot.get("many") for slot in self.slots.values())
        found: list[list[int]] = []
        for at, word in enumerate(self.words):
            if word.isdecimal() and at not in self.used:
                if in_lists and found and {*self.words[found[-1][-1] + 1 : at]} <= {PAUSE, "and"}:
                    found[-1].append(at)
                else:
                    found.append([at])
        return found

    def _fit(self, name: str, number: list[int]) -> Fit | None:
        slot, first, last = self.slots[name], number[0], number[-1]
        is_enough = len(number) >= slot.get("least", 1) if slot.get("many") else len(number) == 1
        if not is_enough or not self._is_about(slot, first):
            return None
        # Of two phrases that end at the number, the longer says more, so each further word counts as closer.
        gaps = [(self.words[run.stop : first], run) for run in self._runs(slot.get("after", ())) if run.stop <= first]
        gaps += [
            (self.words[last + 1 : run.start], run) for run in self._runs(slot.get("before", ())) if run.start > last
        ]
        fits = [
            Fit(len(between) - len(run), name, run)
            for between, run in gaps
            if len(between) <= _FARTHEST and not any(word == PAUSE or word.isdecimal() for word in between)
        ]
        following = self.words[last + 1 : last + 2]
        is_a_count = not slot.get("many") and (following in (("of",), ("time",)) or self.vocabulary.names(following))
        if slot.get("anywhere") and not is_a_count:
            fits.append(Fit(_FARTHEST, name, range(0)))
        return min(fits, key=lambda fit: fit.gap, default=None)

    def _take_numbers(self) -> bool:
        """Give each number the slot that suits it, if one way of doing so is plainly the best."""
        numbers = self._numbers()
        open_slots = [name for name, slot in self.slots.items() if _takes_numbers(slot) and name not in self.values]
        if len(numbers) > _MOST_NUMBERS:
            return False
        ways: list[list[Fit | None]] = [[]]
        for number in numbers:
            fits: list[Fit | None] = [fit for name in open_slots if (fit := self._fit(name, number))]
            if self.loose_ones and [self.words[at] for at in number] == ["1"]:
                fits.append(None)
            ways = [
                [*way, fit]
                for way in ways
                for fit in fits
                if not fit or all(not each or each.slot != fit.slot for each in way)
            ]

        def cost(way: list[Fit | None]) -> int:
            return sum(fit.gap if fit else _FARTHEST + 1 for fit in way)

        def values(way: list[Fit | None]) -> dict[str, str]:
            pairs = zip(way, numbers, strict=True)
            return {fit.slot: ",".join(self.words[at] for at in number) for fit, number in pairs if fit}

        ways = [way for way in ways if way.count(None) <= self.loose_ones]
        best = min(ways, key=cost, default=None)
        if best is None or any(cost(way) == cost(best) and values(way) != values(best) for way in ways):
            return False
        self.values |= values(best)
        for fit, number in zip(best, numbers, strict=True):
            self.used.update(number, fit.places if fit else ())
        return True
