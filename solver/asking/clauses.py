"""Finds what a text asks: one question or several, the story around them, and whether yes or no would answer."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, cached_property

from rulejudge.asking.vocabulary import PAUSE, Words, common, common_words, places_of, tokens

# Titles end in "!" and "...", so those end a sentence only before a capital.
_SENTENCE_END = re.compile(r"(?<=[.?;])(?<!\b[Mm]r\.)(?<!\.\.)\s+|(?<=[.!])(?<!\b[Mm]r\.)\s+(?=[A-Z])")
_ALSO_CONJUNCTIONS = ("when", "where")  # these start a question only before a verb


@dataclass(frozen=True)
class Clause:
    """One question."""

    words: Words
    condition: Words = ()  # what its own sentence says before it
    story: Words = ()  # the sentences that ask nothing
    yes_or_no: bool = False
    denies: bool = False  # it asks whether a negative statement is right, and `words` has the positive one
    follows: bool = False  # it is a later half of a double question

    @property
    def setting(self) -> Words:
        return (*self.story, *self.condition)

    @property
    def main(self) -> "Clause":
        """What it asks, without an "if" that trails it."""
        ends = (at for at, word in enumerate(self.words) if at > 1 and word in common_words("conditions"))
        return Clause(self.words[: next(ends, None)])

    @cached_property
    def senses(self) -> frozenset[str]:
        """The kinds of word in it that can turn a yes into a no."""
        present = set(self.words)
        return frozenset(
            sense
            for sense, phrases in _senses().items()
            if any(phrase[0] in present and places_of(phrase, self.words) for phrase in phrases)
        )


@cache
def _senses() -> dict[str, list[Words]]:
    return {sense: [tokens(phrase) for phrase in phrases] for sense, phrases in common()["senses"].items()}


@cache
def _tags() -> list[Words]:
    return sorted(map(tokens, common()["tags"]), key=len, reverse=True)


def _is_verb(word: str) -> bool:
    return word in common_words("yes-or-no") or word in common_words("negated")


def _starts_a_question(words: Words, at: int) -> bool:
    word, before, after = words[at], words[at - 1] if at else PAUSE, words[at + 1] if at + 1 < len(words) else PAUSE
    opens = word in common_words("open")
    if before == PAUSE:
        return _is_verb(word) or (opens and (word not in _ALSO_CONJUNCTIONS or _is_verb(after)))
    if before not in common_words("joining"):
        return False
    if at == 1 or words[at - 2] == PAUSE:
        return _is_verb(word) or opens
    # With no comma before it, "and can" more often goes on with the same sentence.
    if opens:
        return _is_verb(after) or word == "how"
    return _is_verb(word) and after in common_words("subjects")


def _starts(words: Words) -> list[int]:
    starts = [at for at in range(len(words)) if _starts_a_question(words, at)]
    # "Is it free, or does it cost an action?" is one question.
    return [at for at in starts if at == starts[0] or words[at - 1] != "or"]


def _run_on_start(words: Words) -> int | None:
    """Where a question starts in a text with no stops, such as "she fainted do we start again"."""
    for at, word in enumerate(words[:-1]):
        if word in common_words("open") and word not in _ALSO_CONJUNCTIONS:
            return at
        if _is_verb(word) and words[at + 1] in common_words("subjects"):
            return at
    return None


def _trimmed(words: Words) -> Words:
    while words and (words[-1] == PAUSE or words[-1] in common_words("joining")):
        words = words[:-1]
    return words


def _offers_a_choice(words: Words) -> bool:
    return "or" in words and words[-2:] != ("or", "not")


def _question(words: Words, condition: Words) -> Clause:
    words = _trimmed(words)
    if words[0] in common_words("negated"):  # "Can't I shoot?" asks what "Can I shoot?" does
        words = (common()["negated"][words[0]], *words[1:])
    return Clause(words, _trimmed(condition), yes_or_no=_is_verb(words[0]) and not _offers_a_choice(words))


def _claim(words: Words) -> Clause:
    """A statement that is put up to be confirmed."""
    negations = [at for at, word in enumerate(words) if word in common_words("negated")]
    is_plain = len(negations) <= 1 and "but" not in words and not _offers_a_choice(words)
    # In "if I don't move I can search", the negation is not what is claimed.
    if len(negations) != 1 or not common_words("conditions").isdisjoint(words[: negations[0]]):
        return Clause(words, yes_or_no=is_plain)
    at = negations[0]
    return Clause((*words[:at], common()["negated"][words[at]], *words[at + 1 :]), yes_or_no=is_plain, denies=True)


def _without_tag(words: Words) -> Words | None:
    for tag in _tags():
        rest = words[: -len(tag)]
        if words[-len(tag) :] == tag and (not rest or rest[-1] == PAUSE or tag == ("right",)):
            return _trimmed(rest)
    return None


def clauses(text: str, mended: Callable[[Words], Words] = tuple) -> list[Clause]:
    found: list[Clause] = []
    story: list[Words] = []
    for sentence in _SENTENCE_END.split(text):
        words = _trimmed(mended(tokens(sentence)))
        claimed, starts = _without_tag(words), _starts(words)
        if "?" in text and sentence.endswith(".") and words:  # "Had two of them on me." asks nothing
            story.append(words)
        elif claimed == () and story:
            found.append(replace(_claim(story.pop()), yes_or_no=False) if story[1:] else _claim(story.pop()))
        elif claimed and not _starts(claimed):
            found.append(_claim(claimed))
        elif starts:
            ends = [*starts[1:], len(words)]
            found += [_question(words[start:end], words[: starts[0]]) for start, end in zip(starts, ends, strict=True)]
        elif words:
            story.append(words)
    if not found and story:
        last = story.pop()
        start = _run_on_start(last)
        if start is not None:
            found.append(_question(last[start:], last[:start]))
        elif text.rstrip().endswith("?") and (last[-1] in ("ok", "allowed", "legal") or any(map(_is_verb, last))):
            found.append(_claim(last))
        else:
            found.append(Clause(last))
    told = tuple(word for words in story for word in (*words, PAUSE))
    return [replace(clause, story=told) for clause in found] or [Clause(())]
