"""Takes the names, numbers and items out of a sentence."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rulejudge.asking.vocabulary import Sentence, vocabulary_of
from rulejudge.errors import bad
from rulejudge.packs.declarations import Shapes, fields
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position
from rulejudge.positions.values import SQUARE

_SHAPES: Shapes = {
    "find": list,
    "among": str,
    "type": str,
    "nth": int,
    "all": bool,
    "other": bool,
    "default": (str, int),
    "sample": (str, int),
}
_TAKEN = "_"


class Slots:
    """The values that one situation reads from a sentence. Each number in it fills one slot at most."""

    def __init__(self, pack: Pack, sentence: Sentence | None, board: Position | None) -> None:
        self.pack, self.sentence, self.board = pack, sentence, board
        self.left = f" {sentence.text} " if sentence else ""
        self.understood: set[str] = set()
        self.taken: set[str] = set()
        self.rivals: set[str] = set()  # every word that could have filled a slot that is chosen among a group
        self.defaulted: set[str] = set()
        self.names = set(board.kinds if board else ())

    def _pattern(self, name: str, text: str) -> re.Pattern[str]:
        macros = self.pack.table("asking/patterns")
        for _ in range(2):  # a pattern may use another
            text = re.sub(r"(?<![A-Z\\])[A-Z]+\b", lambda word: f"(?:{macros.get(word[0], word[0])})", text)
        try:
            return re.compile(rf"(?<= )(?:{text})(?= )")
        except re.error as error:
            raise bad(f"This pattern is at fault: {error}.", self.pack.table("asking/slots").places[name]) from None

    def _found(self, name: str, patterns: Iterable[object]) -> list[str]:
        for written in map(str, patterns):
            text, _, constant = written.partition(" => ")
            if match := self._pattern(name, text).search(self.left):
                groups = [group for group in range(1, match.re.groups + 1) if match[group]]
                value = match.expand(constant) if constant else " ".join(match[group] for group in groups)
                for start, end in map(match.span, groups):
                    taken = re.sub(r"(?<![^\W\d])[0-9]", _TAKEN, self.left[start:end])
                    self.left = self.left[:start] + taken + self.left[end:]
                self.understood |= {*match[0].split()}
                return [value] if constant else re.findall(r"\b[0-9]+", value) or value.split()
        return []

    def _on_board(self, type_name: str, words: Iterable[str]) -> list[str]:
        """The squares, pieces or places that are named. A kind stands for its only piece."""
        if not self.board:
            return []
        if type_name == "square":
            return [word for word in words if SQUARE.fullmatch(word) and word not in {*self.names, *self.understood}]
        names, found = self.board.scope.choices(type_name) or [], []
        for word in words:
            meant = [word] if word in names else [name for name in names if self.board.kinds.get(name) == word]
            found += meant if len(meant) == 1 else []
        return list(dict.fromkeys(found)) or (names if len(names) == 1 else [])

    def _value(self, name: str, slot: Mapping[str, Any]) -> str | None:
        if not self.sentence:
            return None if "sample" not in slot else str(slot["sample"])
        words, groups = self.sentence.words, vocabulary_of(self.pack).groups
        members = list(dict.fromkeys(word for word in words if slot.get("among") in groups.get(word, ())))
        self.rivals.update(members)
        if found := self._found(name, slot.get("find", ())):
            self.taken.update(found)
            return ",".join(found)
        if "among" in slot:
            found = [word for word in members if not slot.get("other") or word not in self.taken]
        elif "type" in slot:
            found = self._on_board(slot["type"], words)
        found = found[slot.get("nth", 1) - 1 :]
        if not slot.get("all"):
            found = found[:1]
        self.understood.update(found)
        self.taken.update(found)
        return ",".join(found) or None

    def values(self, names: Iterable[str]) -> dict[str, str]:
        """The slots that have a value, filled in the order in which the pack lists them."""
        table, wanted, values = self.pack.table("asking/slots"), set(names), {}
        for name in (name for name in table if name in wanted):
            slot = fields(name, table[name], table.places[name], _SHAPES)
            value = self._value(name, slot)
            if not value and (value := slot.get("default")) is not None:
                self.defaulted.add(name)
            if value is not None:
                values[name] = str(value)
        return values

    @property
    def spare_numbers(self) -> list[str]:
        """Numbers that nothing has taken, other than those that the pack calls harmless."""
        harmless = self.pack.table("asking/patterns").get("HARMLESS")
        left = re.sub(rf"(?<= )(?:{harmless})(?= )", "", self.left) if harmless else self.left
        return re.findall("(?<= )[0-9]+(?= )", left)
