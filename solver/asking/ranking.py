"""Ranks the points for a question, and says how far the first can be trusted.

BM25 finds the candidates. The weights that add up its scores are fitted by tools/fit_ranking.py.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from heapq import nlargest
from math import exp, fsum, log, sqrt

from rulejudge.asking.clauses import Clause
from rulejudge.asking.index import Entry, Index
from rulejudge.asking.points import OVERVIEW
from rulejudge.asking.reading import Reading
from rulejudge.asking.vocabulary import PLAYED, telling, vocabulary_of
from rulejudge.packs.pack import BUNDLED, Pack
from rulejudge.text import documents
from rulejudge.text.stems import stem

WEIGHTS = BUNDLED / "rules" / "ranking.yaml"
_CANDIDATES = 25  # from each game
_SETTING = 0.5  # what the story counts for, beside the question, in finding them
_RECURRING = 0.1  # the weight of a word in the scores that reward its recurring
_OUT_OF_THE_QUESTION = 1e-4  # a game with less chance than this is not searched

Evidence = dict[str, float]


@cache
def weights() -> dict[str, dict[str, float]]:
    models = documents.load(WEIGHTS)
    return {model: {name: float(weight) for name, weight in each.items()} for model, each in models.items()}


def thresholds() -> Mapping[str, float]:
    return weights()["thresholds"]


def weighed(model: str, evidence: Evidence) -> float:
    return sum(weight * evidence[name] for name, weight in weights()[model].items())


def chance(model: str, evidence: Evidence) -> float:
    return 1 / (1 + exp(-max(weighed(model, evidence), -50)))


def _mass(index: Index, stems: Iterable[str]) -> float:
    return fsum(map(index.rarity.__getitem__, stems))


def share(index: Index, stems: frozenset[str], within: frozenset[str]) -> float:
    """How much of what some stems say is among others."""
    return _mass(index, stems & within) / (_mass(index, stems) or 1)


def likeness(index: Index, first: frozenset[str], second: frozenset[str]) -> float:
    return _mass(index, first & second) / (sqrt(_mass(index, first) * _mass(index, second)) or 1)


@dataclass
class Candidate:
    entry: Entry
    evidence: Evidence
    exact: bool = False  # the question is one of its examples
    chance: float = 0


def game_chances(reading: Reading) -> dict[Pack, float]:
    """Which game the question is about, by how often each game's points use its words."""
    if len(named := reading.named_games()) == 1:
        return {pack: float(pack in named) for pack in reading.packs}
    counts = reading.index.stems
    sizes = {pack: sum(stems.values()) for pack, stems in counts.items()}
    scores = dict.fromkeys(reading.packs, 0.0)
    for word in sorted(set(map(stem, reading.typed))):
        overall = (1 + sum(stems.get(word, 0) for stems in counts.values())) / sum(sizes.values())
        for pack in scores:
            scores[pack] += log(0.97 * counts[pack].get(word, 0) / sizes[pack] + 0.03 * overall)
    best = max(scores.values())
    total = sum(exp(score - best) for score in scores.values())
    return {pack: exp(score - best) / total for pack, score in scores.items()}


def _candidates(reading: Reading, pack: Pack, clause: Clause, game: float) -> list[Candidate]:
    index, vocabulary = reading.index, vocabulary_of(pack)
    asked, setting = reading.sentence(pack, clause.words), reading.sentence(pack, clause.setting)
    whole = reading.sentence(pack, (*clause.setting, *clause.words))
    asked_stems, stems = frozenset(asked.telling), frozenset(whole.telling)
    by_point = {
        "asked": index.scores("point", "words", pack, asked),
        "setting": index.scores("point", "words", pack, setting),
        "recurring": index.scores("point", "words", pack, whole, _RECURRING),
        "pairs": index.scores("point", "pairs", pack, whole),
        "letters": index.scores("point", "letters", pack, whole, _RECURRING),
    }
    by_topic = {
        "rule": index.scores("topic", "words", pack, whole),
        "rule-recurring": index.scores("topic", "words", pack, whole, _RECURRING / 5),
        "rule-pairs": index.scores("topic", "pairs", pack, whole),
    }
    rough = Counter({row: _SETTING * score for row, score in by_point["setting"].items()})
    rough.update(by_point["asked"])
    rough.update(by_point["recurring"])
    named, subject = vocabulary.names(whole.words), reading.subject(pack, clause)
    players = [name for name in named if PLAYED in vocabulary.groups(name)]
    scale = sqrt(_mass(index, stems)) or 1  # so that a long question is no surer than a short one
    terms = {stem(word) for word in asked.words if word in vocabulary.own_terms} & asked_stems
    found = []
    exact = index.with_example(pack, reading.sentence(pack)) if len(reading.questions) == 1 else []
    for row in dict.fromkeys([*exact, *nlargest(_CANDIDATES, rough, key=rough.__getitem__)]):
        entry = index.entry(row)
        has, about, examples = entry.stems, entry.subjects, entry.examples
        # To a point about any of the players' pieces, the name of one is no strange word.
        anyones = {stem(name) for name in players if about.isdisjoint(vocabulary.siblings(name))}
        has |= anyones
        lacking = {word: part for word, part in entry.usual.items() if word not in stems}
        evidence = {name: scores.get(row, 0) / scale for name, scores in by_point.items()}
        evidence |= {name: scores.get(entry.topic, 0) / scale for name, scores in by_topic.items()}
        evidence |= {
            "game": log(game + 0.001),
            "covers-asked": share(index, asked_stems, has),
            "covers-all": share(index, stems, has),
            "terms-missed": len(terms - has),
            "said": likeness(index, stems, telling(entry.said)),
            "nearest": max((likeness(index, stems, each) for each in examples), default=0),
            "holds-example": max((share(index, each, stems) for each in examples), default=0),
            "lacks-usual": fsum(part**2 for part in lacking.values()),
            "has-usual": fsum(sqrt(entry.usual.get(word, 0)) * index.rarity[word] for word in asked_stems) / scale,
            "rare-subject": sum(1 - sqrt(entry.usual.get(word, 0)) for word in subject),
            "size": log(1 + len(examples)),
            "names-missed": len(named - entry.terms),
            "names-met": len(about & named),
            "names-unasked": len(about - named),
            "overview": entry.point.name == OVERVIEW,
            "overview-for-yes-or-no": entry.point.name == OVERVIEW and clause.yes_or_no,
            "unprinted": not entry.point.rules,
        }
        found.append(Candidate(entry, evidence, row in exact))
    return found


def candidates(reading: Reading, clause: Clause) -> list[Candidate]:
    games = game_chances(reading)
    likely = (pack for pack in reading.packs if games[pack] >= _OUT_OF_THE_QUESTION)
    return [each for pack in likely for each in _candidates(reading, pack, clause, games[pack])]


def ranked(found: Sequence[Candidate]) -> list[Candidate]:
    """The likeliest first, each with its chance of being the point that was asked about."""
    scores = [weighed("rank", each.evidence) for each in found]
    best = max(scores, default=0)
    total = sum(exp(score - best) for score in scores)
    chances = (replace(each, chance=exp(score - best) / total) for each, score in zip(found, scores, strict=True))
    return sorted(chances, key=lambda each: (not each.exact, -each.chance))


def log_odds(chance: float) -> float:
    return log((chance + 0.003) / (1.003 - chance))


def _rule_chance(order: Sequence[Candidate]) -> float:
    return sum(each.chance for each in order if each.entry.topic == order[0].entry.topic)


def grounds_for_trust(reading: Reading, clause: Clause, order: Sequence[Candidate]) -> Evidence:
    best = order[0]
    words = (*clause.setting, *clause.words)
    return {
        **best.evidence,
        "always": 1,
        "point-odds": log_odds(best.chance),
        "rule-odds": log_odds(_rule_chance(order)),
        "numbers": sum(word.isdecimal() for word in reading.sentence(best.entry.pack, words).words) > 1,
        "length": log(len(words)),
        "yes-or-no": clause.yes_or_no,
    }


def is_clear(reading: Reading, clause: Clause, order: Sequence[Candidate]) -> bool:
    """Whether the first point leads all others, its rule leads by more, and the evidence for it is strong."""
    least = thresholds()
    if order[0].exact:
        return True
    if order[0].chance < least["point"] or _rule_chance(order) < least["rule"]:
        return False
    return chance("trust", grounds_for_trust(reading, clause, order)) >= least["trust"]
