"""Scores how well a sentence fits each rule: by the pack's cues, and then by the rule's own words."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import log

from rulejudge.asking.vocabulary import Sentence, is_plain, split_list, stem, tokens, vocabulary_of
from rulejudge.packs.pack import Pack, cached_on_pack

ANCHOR = "anchor"  # the group of words that name their game
_WORD, _BONUS, _ANCHORED = 2.0, 1.0, 2.5
_SHARED_WORDS = 0.4
_ANCHORS_COUNTED = 2


@cache
def _options(element: str) -> frozenset[str]:
    return frozenset("_".join(map(stem, option.split("_"))) for option in element.strip("!?*").split("|"))


def cue_score(cue: str, sentence: Sentence) -> float:
    """0 unless the sentence has each word of the cue. `a|b` is either, `a_b` a run, `!a` absent and `?a` a bonus."""
    score = 0.0
    for element in cue.split():
        present = not _options(element).isdisjoint(sentence.features)
        if element[0] == "?":
            if present:
                score += _BONUS * (1 + element.count("*"))
        elif present == (element[0] == "!"):
            return 0
        elif present:
            score += _WORD * (1 + element.count("*"))
    return score


def best_cue(cues: list[str], sentence: Sentence) -> float:
    return max((cue_score(cue, sentence) for cue in cues), default=0)


@cached_on_pack()
def _wording(pack: Pack) -> dict[str, dict[str, float]]:
    """For each rule, the terms of its id, statement and phrasings, weighted by their rarity."""
    vocabulary, phrasings = vocabulary_of(pack), pack.table("asking/phrasings")
    texts = {
        name: f"{name} {entry.get('rule')} {phrasings.get(name, '')}" for name, entry in pack.table("catalogue").items()
    }
    used = {name: {stem(w) for w in vocabulary.terms(tokens(text)) if not is_plain(w)} for name, text in texts.items()}
    spread = Counter(word for words in used.values() for word in words)
    return {
        name: {word: log(100 * len(used) / spread[word] / max(len(used), 20)) for word in words}
        for name, words in used.items()
    }


@dataclass(frozen=True)
class Match:
    score: float
    fit: float  # the score without the credit for naming the game
    pack: Pack
    rule: str


def anchors(pack: Pack, sentence: Sentence) -> int:
    """How many of the sentence's words belong to this game alone."""
    groups = vocabulary_of(pack).groups
    return len({word for word in sentence.words if ANCHOR in groups.get(word, ())})


def matches(pack: Pack, sentence: Sentence) -> list[Match]:
    cues, found = pack.table("asking/cues"), []
    belonging = _ANCHORED * min(anchors(pack, sentence), _ANCHORS_COUNTED)
    for rule, weights in _wording(pack).items():
        shared = _SHARED_WORDS * sum(weight for word, weight in weights.items() if word in sentence.features)
        # A rule with no cues is known by its words alone.
        cued = best_cue(split_list(cues[rule], pack, "asking/cues", rule), sentence) if rule in cues else shared
        if cued + shared:
            found.append(Match(cued + shared + belonging, cued + shared, pack, rule))
    return found
