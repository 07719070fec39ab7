"""Reads a player's question: mends its typos, and finds what it asks and whom it names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from rulejudge.asking.clauses import Clause, clauses
from rulejudge.asking.index import Index
from rulejudge.asking.vocabulary import (
    PAUSE,
    THIS_GAME,
    Sentence,
    Words,
    common,
    common_words,
    joined,
    places_of,
    telling,
    tokens,
    vocabulary_of,
)
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import Position
from rulejudge.text.stems import stem

_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")
_USUAL = 3  # a word that the points use less often than this is never taken for what a typo meant


@cache
def _outside() -> dict[Words, str]:
    return {tokens(phrase): why for why, phrases in common()["outside"].items() for phrase in phrases}


@cache
def _everyday() -> frozenset[str]:
    listed = ("plain", "people", "negated", "open", "yes-or-no")
    words = {word for phrase in _outside() for word in phrase}.union(*map(common_words, listed))
    return frozenset(map(stem, words))


@dataclass
class Reading:
    text: str
    index: Index
    packs: Sequence[Pack]
    board: Position | None = None

    @cached_property
    def _on_board(self) -> dict[Words, str]:
        names = self.board.scope.names.values() if self.board else ()
        return {tokens(name): name for each in names for name in each}

    def is_known(self, word: str) -> bool:
        if not word.isalpha() or (word,) in self._on_board or stem(word) in _everyday():
            return True
        return any(stem(word) in stems for stems in self.index.stems.values())

    def _meant(self, word: str) -> str:
        if len(word) < 4 or self.is_known(word):
            return word
        from rapidfuzz.distance import OSA  # only a strange word pays for this import

        slips, counts = 2 if len(word) >= 8 else 1, self.index.spellings
        own = {*self._on_board.values()}.union(*(vocabulary_of(pack).spellings for pack in self.packs))
        usual = own.union(known for known in counts if counts[known] >= _USUAL)
        close = (known for known in usual if known[0] == word[0] and abs(len(known) - len(word)) <= slips)
        # In a short word, one changed letter more often makes another word than a typo.
        likely = (known for known in close if len(word) > 5 or len(known) > len(word) or sorted(known) == sorted(word))
        ranked = ((OSA.distance(word, known), -counts.get(known, 0), known) for known in likely)
        gap, _, nearest = min(ranked, default=(slips + 1, 0, word))
        return nearest if gap <= (slips if nearest in own else 1) else word

    def _mended(self, words: Words) -> Words:
        return joined(tuple(map(self._meant, words)), self._on_board)

    @cached_property
    def typed(self) -> Words:
        return self._mended(tokens(self.text))

    @cached_property
    def _titles(self) -> dict[Words, str]:
        # A scenario's title may be an ordinary phrase, which only the words before it can tell.
        names = ((pack, *each) for pack in self.packs for each in vocabulary_of(pack).long_names().items())
        return {phrase: name for pack, phrase, name in names if name not in pack.scenario_files}

    @cached_property
    def questions(self) -> list[Clause]:
        """What it asks. "What happens then?" and the like are no questions of their own."""
        found = clauses(self.text, lambda words: joined(self._mended(words), self._titles))
        vague = common_words("vague") | common_words("fillers")
        return [clause for clause in found if not vague.issuperset(clause.words)] or found[:1]

    @cached_property
    def as_one(self) -> Clause:
        first, *others = self.questions
        if others:
            return Clause(tuple(word for each in self.questions for word in (*each.words, PAUSE)), story=first.setting)
        return first

    def of_an_example(self, text: str) -> Clause:
        return clauses(text, lambda words: joined(words, self._titles))[-1]

    def sentence(self, pack: Pack, words: Words | None = None) -> Sentence:
        """Some of the question's words, or all, in a game's terms. The names on the board stay as they are."""
        return vocabulary_of(pack).sentence(self.typed if words is None else words, self._on_board.values())

    def subject(self, pack: Pack, clause: Clause) -> frozenset[str]:
        """The stem of whom or what a question such as "Can an enemy ...?" is about, unless that is a pronoun."""
        opens_with_a_verb = not common_words("yes-or-no").isdisjoint(clause.words[:1])
        return telling(self.sentence(pack, clause.words[1:]).words[:1] if opens_with_a_verb else ())

    def outside(self) -> str | None:
        """Why no rulebook here can answer, if a word gives that away."""
        stems = tuple(map(stem, self.typed))
        return next((why for phrase, why in _outside().items() if places_of(tuple(map(stem, phrase)), stems)), None)

    def stranger(self, pack: Pack) -> str | None:
        """Someone or something that the question names or describes, and that the game does not know."""
        for name in _CAPITALISED.findall(self.text):
            if not all(self.is_known(self._meant(word)) for word in tokens(name)):
                return str(name)
        understood = common_words("plain") | vocabulary_of(pack).own_terms
        for before, word in pairwise(self.sentence(pack).words):
            if word in common_words("people") and before.isalpha() and before not in understood:
                return f"{before} {word}"
        subjects = (word for clause in self.questions if clause.yes_or_no for word in clause.words[1:2])
        return next((word for word in subjects if not self.is_known(word)), None)

    def named_games(self) -> list[Pack]:
        return [pack for pack in self.packs if THIS_GAME in self.sentence(pack).words]
