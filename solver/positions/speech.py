"""Reads words as people say them at the table: who or what each phrase may stand for.

It knows nothing of the rules, so it keeps every meaning. The referee then drops those that are not legal.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from rulejudge.errors import bad
from rulejudge.packs.manners import common_speech, manners_of
from rulejudge.positions.position import Position
from rulejudge.positions.values import SQUARE, meant, read_value
from rulejudge.positions.words import Words
from rulejudge.terms import Atom, ordered, spell, square
from rulejudge.text.spelling import normal
from rulejudge.text.stems import stem

Tokens = tuple[str, ...]
_LONGEST, _LONGEST_VERB = 9, 3  # words in a name, and in a verb


class Whereabouts(NamedTuple):
    """What the logic says of the board."""

    places: Mapping[str, Sequence[Atom]]  # the spaces of each named place
    pieces: Mapping[str, Sequence[Atom]]  # every square that names where each piece is
    large: Container[Atom]  # the squares that are parts of larger spaces
    lives: Mapping[str, tuple[int, int]]  # how much more harm each can take, and of how much


class Phrase(NamedTuple):
    """Some words, with all that they may stand for."""

    length: int
    meanings: Sequence[str]


def phrase_of(text: object) -> Tokens:
    return tuple(normal(str(text)).split("-"))


def after(tokens: Tokens, phrases: Iterable[object]) -> Tokens | None:
    """What follows the longest of these phrases that the words start with."""
    lengths = [len(words) for words in map(phrase_of, phrases) if tokens[: len(words)] == words]
    return tokens[max(lengths) :] if lengths else None


def tokens_of(text: str, position: Position) -> Tokens:
    """The words in their normal spelling, with numbers as digits and "double 3" as two dice."""
    common, found = common_speech(), list[str]()
    for word in Words(re.sub("[;!]", ",", text), position.scope).left:
        word = str(common["numbers"].get(word, re.sub(r"^([0-9])s$", r"\1", word)))
        if word.isdecimal() and found and found[-1] in common["doubles"]:
            found[-1] = word
        found.append(word)
    return tuple(found)


class Listener:
    """Finds what the start of some words names in one position."""

    def __init__(self, position: Position, whereabouts: Callable[[], Whereabouts]) -> None:
        self.position, self.pack, self._find = position, position.pack, whereabouts
        self.manners = manners_of(self.pack)
        self.small = frozenset((*common_speech()["small"], *self.manners.small))

    @cached_property
    def whereabouts(self) -> Whereabouts:
        return self._find()

    def name(self, tokens: Tokens, choices: Iterable[str]) -> Phrase | None:
        """The longest run of words that names one of the choices, however it is spaced."""
        valid = list(choices)
        joined = {normal(choice).replace("-", ""): choice for choice in valid}
        spoken = {phrase_of(each): name for name in valid for each in self.manners.words.get(name, ())}
        for length in range(min(_LONGEST, len(tokens)), 0, -1):
            run = tokens[:length]
            if run[0] in self.small and length == 1 and run[0] not in valid:  # "a" is not the singular of "as"
                return None
            if found := meant("-".join(run), valid, self.pack) or joined.get("".join(run)) or spoken.get(run):
                return Phrase(length, [found])
        return None

    def verb(self, tokens: Tokens) -> Phrase | None:
        """The moves that a verb may mean, in any tense. Its own comes first."""
        for length in range(min(_LONGEST_VERB, len(tokens)), 0, -1):
            stems = (stem(tokens[0]), *tokens[1:length])
            own = meant("-".join(tokens[:length]), self.pack.moves, self.pack)
            verbs = [own] if own else []
            for verb in self.pack.moves:
                phrases = map(phrase_of, (verb, *self.manners.verbs.get(verb, ())))
                if any((stem(each[0]), *each[1:]) == stems for each in phrases):
                    verbs.append(verb)
            if verbs:
                return Phrase(length, list(dict.fromkeys(verbs)))
        return None

    def square(self, tokens: Tokens) -> Atom | None:
        if not tokens or tokens[0] in self.position.kinds or not SQUARE.fullmatch(tokens[0]):
            return None
        found = read_value(tokens[0], "square", self.position.scope)
        return found if isinstance(found, tuple) else None

    def place(self, tokens: Tokens) -> Phrase | None:
        """A square, or the squares of a named place."""
        if at := self.square(tokens):
            return Phrase(1, [spell(at)])
        if found := self.name(tokens, self.whereabouts.places):
            return Phrase(found.length, [spell(each) for each in self.whereabouts.places[found.meanings[0]]])
        return None

    def _of_a_kind(self, tokens: Tokens) -> Phrase | None:
        kind = self.name(tokens, self.pack.groups)
        if not kind or tokens[0] in self.pack.sides:
            return None
        return Phrase(kind.length, ordered(self.position.scope.names[kind.meanings[0]]))

    def piece(self, tokens: Tokens) -> Phrase | None:
        """A piece by its name, or any piece of a kind."""
        found = filter(None, (self.name(tokens, self.position.kinds), self._of_a_kind(tokens)))
        return max(found, key=lambda phrase: phrase.length, default=None)

    def placed_piece(self, tokens: Tokens) -> Phrase | None:
        """A piece by its kind and where it is, as in "guard on d3". It has no meaning if none is there."""
        kind = self._of_a_kind(tokens) or self.piece(tokens)
        rest = after(tokens[kind.length :], common_speech()["placing"]) if kind else None
        if not kind or rest is None:
            return None
        rest = self.without_small(rest)
        if not (where := self.place(rest)):
            return None
        there = [name for name in kind.meanings if not set(where.meanings).isdisjoint(self.squares_of(name))]
        return Phrase(len(tokens) - len(rest) + where.length, there)

    def pieces(self, tokens: Tokens) -> Phrase | None:
        """The pieces that the words point to. It is an error if they describe one that is not there."""
        found = self.placed_piece(tokens) or self.piece(tokens)
        if found and not found.meanings:
            raise bad(f"There is no {' '.join(tokens[: found.length])}.")
        return found

    def with_its_square(self, piece: str, tokens: Tokens) -> Tokens:
        """The words with the square that "two spaces left" comes to, counted from a piece, in place of those."""
        common, start = common_speech(), self.position.scope.squares.get(piece)
        words = [word for word in tokens[:3] if word not in common["distances"]]
        count = next((int(word) for word in words[:2] if word.isdecimal() and len(word) < 3), 0)
        way = next((word for word in words[:2] if word in common["directions"]), None)
        if not count or not way or not isinstance(start, tuple):
            return tokens
        length = len(tokens[:3]) - len(words) + 2
        if self.place(self.without_small(tokens[length:])):  # it says where, too
            return tokens[length:]
        across, up = common["directions"][way]
        squares = [square(start[1] + across * steps, start[2] + up * steps) for steps in range(count + 1)]
        if any(each in self.whereabouts.large for each in squares) or min(squares[-1][1:]) < 1:
            raise bad("That crosses a large space or the board's edge, so name the square.")
        return ("to", spell(squares[-1]), *tokens[length:])

    def squares_of(self, piece: str) -> Iterator[str]:
        return map(spell, self.whereabouts.pieces.get(piece, ()))

    def without_small(self, tokens: Tokens) -> Tokens:
        while tokens and (tokens[0] in self.small or tokens[0] == ","):
            tokens = tokens[1:]
        return tokens
