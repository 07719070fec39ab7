"""Rewrites a player's sentence in a game's own terms, mending typos on the way."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from rulejudge.errors import bad
from rulejudge.packs.pack import BUNDLED, Pack, cached_on_pack
from rulejudge.text import documents

NUMBER, PAUSE = "#", ","
_LONGEST_TERM = 5
_TOKEN = re.compile(r"[0-9]?d[36]\b|[^\W\d_]+[0-9]*|[0-9]+|[,.;:?!()+]")


@cache
def common() -> Mapping[str, Any]:
    """The words that belong to no one game."""
    return dict(documents.load(BUNDLED / "rules" / "asking.yaml"))


@cache
def _common_words(name: str) -> frozenset[str]:
    return frozenset(common()[name].split())


@cache
def _outside_words() -> frozenset[str]:
    return frozenset(re.findall("[a-z]+", " ".join(common()["outside"].values())))


def split_list(entry: object, pack: Pack, table: str, name: str) -> list[str]:
    """The items of a list that is written on one line, with commas."""
    if not isinstance(entry, str):
        raise bad("This must be text, with commas between its items.", pack.table(table).places.get(name), name)
    return [item.strip() for item in entry.split(",") if item.strip()]


@cache
def stem(word: str) -> str:
    """Crude, but the same for a question and for what it is matched against."""
    for ending in ("s", "ing", "ed"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
    if len(word) > 3:
        word = word[:-1] + {"e": "", "y": "i"}.get(word[-1], word[-1])
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] and word.isalpha() else word


def tokens(text: str) -> list[str]:
    # A capital A in mid-sentence, or an "a" that ends a clause, is the letter and not the article.
    text = re.sub(r"(?<=[a-z] )(?:A\b|a(?= *(?:[,.?!]|$)))", "lettera", text)
    text = re.sub(r"['’`]|(?<=\bmr)\.", "", unicodedata.normalize("NFKC", text).lower())
    # "Two 5s" and "two fives" are doubles.
    text = re.sub(r"\b(?:two|2|pair of) (?=[1-6]s\b|(?:one|two|three|four|five|sixe)s\b)", "double ", text)
    text = re.sub(r"(?<![\w-])[-\u2212](?=[0-9])", "minus ", text).replace("%", " percent ")
    text = re.sub(r"(?<=[0-9])\.0+\b", "", text)  # 7.0 is one number
    ignored = _common_words("ignored")
    return [PAUSE if word in ",.;:?!()" else word for word in _TOKEN.findall(text) if word not in ignored]


@dataclass(frozen=True)
class Sentence:
    words: tuple[str, ...]
    features: frozenset[str]  # stems, their groups, and runs of two and three
    foreign: tuple[str, ...]  # words that the game does not know

    @property
    def text(self) -> str:
        return " ".join(self.words)


class Vocabulary:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._exact: dict[tuple[str, ...], list[str]] = {}
        spellings = {name: ", ".join(map(str, others)) for name, others in pack.manifest["aliases"].items()}
        terms = pack.table("asking/terms") or spellings
        for table in (common()["terms"], terms):
            for term, phrases in table.items():
                itself = [] if " " in term else [term]
                for phrase in (*itself, *split_list(phrases, pack, "asking/terms", term)):
                    self._exact[tuple(tokens(phrase))] = term.split()
        self._stemmed = {tuple(map(stem, phrase)): term for phrase, term in self._exact.items()}
        self._openers = {phrase[0] for phrase in self._stemmed if phrase}
        self.groups: dict[str, list[str]] = {}
        for group, members in pack.table("asking/groups").items():
            for member in split_list(members, pack, "asking/groups", group):
                self.groups.setdefault(member, []).append(group)

    @cached_property
    def _own_words(self) -> frozenset[str]:
        cues = " ".join(map(str, self.pack.table("asking/cues").values()))
        return frozenset([*(word for phrase in self._exact for word in phrase), *re.findall("[a-z]+", cues)])

    @cached_property
    def _known(self) -> frozenset[str]:
        statements = " ".join(str(entry.get("rule")) for entry in self.pack.table("catalogue").values())
        statements += " ".join(map(str, self.pack.table("asking/phrasings").values()))
        return frozenset(map(stem, {*self._own_words, *tokens(statements), *_common_words("plain")}))

    def _is_known(self, word: str) -> bool:
        return not word.isalpha() or stem(word) in self._known

    def _mended(self, word: str) -> str:
        if len(word) < 4 or self._is_known(word) or word in _outside_words():
            return word
        from rapidfuzz.distance import OSA  # only a strange word pays for this import

        slips = 2 if len(word) >= 8 else 1
        close = (known for known in self._own_words if known[0] == word[0] and abs(len(known) - len(word)) <= slips)
        # In a short word, one changed letter more often makes another word than a typo.
        likely = (known for known in close if len(word) > 5 or len(known) > len(word) or sorted(known) == sorted(word))
        gap, nearest = min(((OSA.distance(word, known), known) for known in likely), default=(slips + 1, word))
        return nearest if gap <= slips else word

    def terms(self, words: list[str], keep: Iterable[str] = ()) -> list[str]:
        """The words, with the longest phrase at each place replaced by its term."""
        stems, found, place = [stem(word) for word in words], [], 0
        while place < len(words):
            length, term = 1, [words[place]]
            if stems[place] in self._openers and words[place] not in keep:
                for end in range(min(place + _LONGEST_TERM, len(words)), place, -1):
                    known = self._exact.get(tuple(words[place:end])) or self._stemmed.get(tuple(stems[place:end]))
                    if known:
                        length, term = end - place, known
                        break
            found += term
            place += length
        return found

    def _owner(self, word: str) -> str:
        """A name without its possessive, which has lost its apostrophe by now."""
        return word[:-1] if len(word) > 4 and word.endswith("s") and word[:-1] in self.groups else word

    def read(self, text: str, names: Mapping[str, Iterable[str]] | None = None) -> Sentence:
        """`names` are the pieces and places on the user's board, by their sorts. They stay as they are."""
        keep = {name for each in (names or {}).values() for name in each}
        sorts = {name: [sort for sort, each in (names or {}).items() if name in each] for name in keep}
        typed = tokens(text)
        for name in (name for name in keep if "-" in name):
            typed = f" {' '.join(typed)} ".replace(f" {' '.join(tokens(name))} ", f" {name} ").split()
        mended = [word if word in keep else self._mended(word) for word in typed]
        words = [self._owner(word) for word in self.terms(mended, keep)]
        # A pause between two numbers only lists them.
        run_on = re.sub(f"(?<=[0-9]) {PAUSE} (?=[0-9])", " ", " ".join(words)).split()
        senses = []
        for word in run_on:
            senses.append(set(map(stem, [word, *self.groups.get(word, ()), *sorts.get(word, ())])))
            if word.isdecimal():
                senses[-1].add(NUMBER)
        features = set().union(*senses)
        for place, first in enumerate(senses):
            runs = first
            for following in senses[place + 1 : place + 3]:
                runs = {f"{run}_{sense}" for run in runs for sense in following}
                features |= runs
        foreign = (word for word in mended if word not in keep and not self._is_known(word))
        return Sentence(tuple(words), frozenset(features), tuple(foreign))


@cached_on_pack()
def vocabulary_of(pack: Pack) -> Vocabulary:
    return Vocabulary(pack)


def is_plain(word: str) -> bool:
    return not word[0].isalpha() or word in _common_words("plain")
