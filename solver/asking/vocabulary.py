"""Rewrites a player's words in a game's own terms."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from rulejudge.errors import bad
from rulejudge.packs.pack import BUNDLED, Pack, cached_on_pack
from rulejudge.text import documents
from rulejudge.text.stems import stem

COMMON = BUNDLED / "rules" / "asking.yaml"
PAUSE = ","
NAME = "name"  # the group of things that an answer must account for
PLAYED = "played"  # the group of pieces for which a player says "I"
THIS_GAME = "this-game"  # the term for the game's own title
_TOKEN = re.compile(r"[0-9]?d[36]\b|[^\W\d_]+[0-9]*|[0-9]+|[,.;:?!()+]")

Words = tuple[str, ...]


@cache
def common() -> Mapping[str, Any]:
    """The words that belong to no one game."""
    return dict(documents.load(COMMON))


@cache
def common_words(name: str) -> frozenset[str]:
    return frozenset(common()[name])


def tokens(text: str) -> Words:
    """The words and numbers of a text, in lower case, with a PAUSE for each stop."""
    # A capital A in mid-sentence, or an "a" that ends a clause, is the letter and not the article.
    text = re.sub(r"(?<=[a-z] )(?:A\b(?! [A-Z])|a(?= *(?:[,.?!]|$)))", "lettera", text)
    text = re.sub(r"['’`]|(?<=\bmr)\.", "", unicodedata.normalize("NFKC", text).lower())
    text = re.sub(r"(?<![\w-])[-\u2212](?=[0-9])", "minus ", text).replace("%", " percent ")
    text = re.sub(r"(?<=[0-9])\.0+\b", "", text)  # 7.0 is one number
    ignored = common_words("ignored")
    return tuple(PAUSE if word in ",.;:?!()" else word for word in _TOKEN.findall(text) if word not in ignored)


def numbers_in(words: Iterable[str]) -> set[str]:
    return {word for word in words if word.isdecimal()}


def places_of(phrase: Sequence[str], words: Sequence[str]) -> list[range]:
    """Where a run of words stands among others."""
    size, run = len(phrase), tuple(phrase)
    return [range(at, at + size) for at in range(len(words) - size + 1) if size and tuple(words[at : at + size]) == run]


def joined(words: Words, names: Mapping[Words, str]) -> Words:
    """The words, with each of some phrases as one word. The longest goes first."""
    for phrase in sorted((phrase for phrase in names if phrase and phrase[0] in words), key=len, reverse=True):
        for run in reversed(places_of(phrase, words)):
            words = (*words[: run.start], names[phrase], *words[run.stop :])
    return words


def items_of(pack: Pack, table: str, name: str) -> list[str]:
    """A list of words or phrases. Release 1 wrote one as text, with commas."""
    entry = pack.table(table)[name]
    if isinstance(entry, str):
        return [item.strip() for item in entry.split(",") if item.strip()]
    if not isinstance(entry, list) or not all(isinstance(item, str | int) for item in entry):
        raise bad("This must be a list of words.", pack.table(table).places[name], name)
    return [str(item) for item in entry]


@dataclass(frozen=True)
class Sentence:
    typed: Words  # with its typos mended
    words: Words  # in the game's terms

    @cached_property
    def stems(self) -> Words:
        return tuple(map(stem, self.words))

    @cached_property
    def telling(self) -> Words:
        """The stems that say something of its subject."""
        fillers = common_words("fillers")
        return tuple(stem(word) for word in self.words if word != PAUSE and word not in fillers)


@lru_cache(20_000)
def telling(words: Words) -> frozenset[str]:
    return frozenset(Sentence((), words).telling)


class Vocabulary:
    def __init__(self, pack: Pack) -> None:
        own = {term: items_of(pack, "asking/terms", term) for term in pack.table("asking/terms")}
        if not own:
            for spelling, meanings in pack.aliases.items():
                own.setdefault(meanings[0], []).append(spelling)
        self._exact: dict[Words, list[str]] = {}
        for table in (common()["terms"], own):
            for term, phrases in table.items():
                itself = [] if " " in term or term == THIS_GAME else [term]
                for phrase in (*itself, *phrases):
                    self._exact[tokens(str(phrase))] = term.split()
        self._members = {group: items_of(pack, "asking/groups", group) for group in pack.table("asking/groups")}
        self._holders: dict[str, list[str]] = {}
        for group, members in self._members.items():
            for member in members:
                self._holders.setdefault(member, []).append(group)
                self._exact.setdefault(tokens(member), [member])
        for scenario in pack.scenario_files:
            self._exact.setdefault(tokens(scenario), [scenario])
        self._spoken = pack.manifest["titles"]
        self._titles = frozenset(pack.scenario_files)
        self._stemmed = {tuple(map(stem, phrase)): term for phrase, term in self._exact.items()}
        self._beginnings = {phrase[:size] for phrase in self._stemmed for size in range(1, len(phrase) + 1)}
        self.own_terms = frozenset([*(word for term in own for word in term.split()), *self._holders]) - common_words(
            "slight"
        )
        self.spellings = frozenset(word for phrase in self._exact for word in phrase)

    def groups(self, term: str) -> set[str]:
        """The groups that hold a term, however deep."""
        found: set[str] = set()
        waiting = [term]
        while waiting:
            new = set(self._holders.get(waiting.pop(), ())) - found
            found |= new
            waiting += new
        return found

    def title(self, term: str) -> str:
        return str(self._spoken.get(term) or term.replace("-", " ").title())

    def is_group(self, term: str) -> bool:
        return term in self._members

    def siblings(self, name: str) -> set[str]:
        """The other names of its kind, such as the other scenarios."""
        kinds = self.groups(name) & set(self._members.get(NAME, ()))
        return {other for other in self._names if other != name and kinds & self.groups(other)}

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(term for term in self._holders if not self.is_group(term) and NAME in self.groups(term))

    def names(self, words: Iterable[str]) -> frozenset[str]:
        """The single cards, pieces, scenarios and the like among some terms."""
        return self._names.intersection(words)

    def long_names(self) -> dict[Words, str]:
        """Each title of three words or more. Its "can't" or its "what" is no part of a question."""
        return {phrase: term[0] for phrase, term in self._exact.items() if len(phrase) > 2 and term[0] in self._names}

    def _term_at(self, words: Words, stems: Words, place: int) -> tuple[int, list[str]]:
        """The longest phrase that starts at a place: its length, and its term."""
        # After "can we", the words of a scenario's title are only a verb and its object.
        is_a_deed = place > 0 and words[place - 1] in common_words("before-a-verb")
        # An everyday word is no form of a term, as "like" would be of "likely".
        is_everyday = words[place] in common_words("plain") or words[place] in common_words("faces")
        longest = place + 1
        while longest < len(words) and stems[place : longest + 1] in self._beginnings:
            longest += 1
        for end in range(longest, place, -1):
            known = self._exact.get(words[place:end])
            if not known and (end > place + 1 or not is_everyday):
                known = self._stemmed.get(stems[place:end])
            if known and not (is_a_deed and known[0] in self._titles and end > place + 1):
                return end - place, known
        return 1, [words[place]]

    def terms(self, words: Words, keep: Container[str] = ()) -> Words:
        """The words, with each phrase replaced by its term."""
        stems, found, place = tuple(map(stem, words)), [], 0
        while place < len(words):
            length, term = 1, [words[place]]
            if stems[place : place + 1] in self._beginnings and words[place] not in keep:
                length, term = self._term_at(words, stems, place)
            found += term
            place += length
        return tuple(found)

    def read(self, text: str) -> Sentence:
        """A text that has no typos, such as one of the pack's own."""
        return self.sentence(tokens(text))

    def sentence(self, typed: Words, keep: Container[str] = ()) -> Sentence:
        return Sentence(typed, self.terms(typed, keep))


@cached_on_pack()
def vocabulary_of(pack: Pack) -> Vocabulary:
    return Vocabulary(pack)
