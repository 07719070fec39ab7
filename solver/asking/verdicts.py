"""Finds whether yes or no answers a question as it was worded."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import exp
from typing import NamedTuple

from rulejudge.asking.answer import Answer, Verdict
from rulejudge.asking.clauses import Clause
from rulejudge.asking.index import Entry
from rulejudge.asking.ranking import Candidate, Evidence, chance, likeness, log_odds, share, thresholds
from rulejudge.asking.reading import Reading
from rulejudge.asking.situations import ExactRequest
from rulejudge.asking.vocabulary import PAUSE, PLAYED, Sentence, Words, common_words, numbers_in, telling, vocabulary_of
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import printed_kinds

_OPPOSITE: dict[Verdict, Verdict] = {"yes": "no", "no": "yes"}
_RIVALS = 4  # the examples of so many points may speak against a verdict
_SHARPNESS = 5
_AS_NEAR = 0.1  # an example that is this little behind the nearest may stand in for it


class Likeness(NamedTuple):
    """How like the question one example of a point is."""

    score: float
    verdict: Verdict | None
    text: str
    clause: Clause
    words: Words


def asks_leave(clause: Clause) -> bool:
    """Whether it asks if something may be done."""
    return not common_words("leave").isdisjoint(clause.words)


def _pairs(words: Words) -> set[tuple[str, str]]:
    return set(pairwise(word for word in words if word != PAUSE))


def _opening(words: Words) -> set[str]:
    """The stems of its first two telling words, which are most often its subject and its verb."""
    return set(Sentence((), words).telling[:2])


def _likenesses(reading: Reading, clause: Clause, entry: Entry) -> list[Likeness]:
    asked = reading.sentence(entry.pack, clause.words).words
    whole = reading.sentence(entry.pack, (*clause.setting, *clause.words)).words
    found = []
    for example, its_whole in zip(entry.point.questions, entry.asked, strict=True):
        its_clause = reading.of_an_example(example.text)
        its_asked = reading.sentence(entry.pack, its_clause.words).words
        score = likeness(reading.index, telling(asked), telling(its_asked))
        score += likeness(reading.index, telling(whole), telling(its_whole)) / 2
        score += len(_pairs(asked) & _pairs(its_asked)) / (len(_pairs(asked) | _pairs(its_asked)) or 1)
        score += (asks_leave(clause) == asks_leave(its_clause)) / 5
        verdict = _OPPOSITE[example.verdict] if example.verdict and its_clause.denies else example.verdict
        found.append(Likeness(score, verdict, example.text, its_clause, its_whole))
    return sorted(found, key=lambda each: -each.score)


def _is_anothers(pack: Pack, subject: Words, example: Likeness) -> bool:
    """Whether the question is about a named card or enemy that the example does not speak of."""
    vocabulary = vocabulary_of(pack)
    kinds = {*subject}.union(*map(vocabulary.groups, subject))
    return bool(vocabulary.names(subject)) and PLAYED not in kinds and kinds.isdisjoint(example.words)


def _is_unlike(reading: Reading, clause: Clause, entry: Entry, example: Likeness) -> bool:
    """Whether the example's object is the question's subject, or it lacks a piece, a number or a negation of that."""
    pack = entry.pack
    asked, setting = (reading.sentence(pack, words).words for words in (clause.words, clause.setting))
    pieces, its_pieces = (printed_kinds(pack).keys() & words for words in ((*setting, *asked), example.words))
    # Where the point itself turns on a number, so may the story's.
    numbers = numbers_in((*setting, *asked) if numbers_in(entry.said) - {"1"} else asked) - {"1"}
    turning = common_words("denials").intersection(setting) | numbers
    subject, its_asked = reading.subject(pack, clause), reading.sentence(pack, example.clause.words).words
    is_reversed = subject != reading.subject(pack, example.clause) and bool(subject & telling(its_asked[2:]))
    return (
        is_reversed
        or _is_anothers(pack, asked[1:2], example)
        or len(pieces) > max(1, len(its_pieces))
        or not turning.issubset(example.words)
    )


def grounds_for_verdict(
    reading: Reading, clause: Clause, order: Sequence[Candidate]
) -> tuple[Likeness, Evidence] | None:
    """The nearest example that is put the same way, and the evidence that its verdict is the question's too."""
    best, index, pack = order[0], reading.index, order[0].entry.pack
    examples = _likenesses(reading, clause, best.entry) if clause.yes_or_no else []
    alike = [each for each in examples if each.verdict and each.clause.senses == clause.senses]
    close = (each for each in alike if each.score >= alike[0].score - _AS_NEAR)
    nearest = next((each for each in close if not _is_unlike(reading, clause, best.entry, each)), None)
    if not nearest:
        return None
    others = [each for other in order[1:_RIVALS] for each in _likenesses(reading, clause, other.entry)]
    elsewhere = [each for each in others if each.verdict and each.clause.senses == clause.senses]
    same_frame = [each for each in alike if asks_leave(each.clause) == asks_leave(clause)]
    asked = reading.sentence(pack, clause.words).words
    whole = reading.sentence(pack, (*clause.setting, *clause.words)).words
    agreeing = frozenset().union(*(telling(each.words) for each in examples if each.verdict == nearest.verdict))

    def best_against(some: Sequence[Likeness]) -> float:
        return max((each.score for each in some if each.verdict and each.verdict != nearest.verdict), default=0)

    def support(some: Sequence[Likeness]) -> float:
        """The share of their weight that is for the verdict."""
        weights = [(each.verdict, exp(_SHARPNESS * each.score)) for each in some]
        return sum(weight for verdict, weight in weights if verdict == nearest.verdict) / sum(w for _, w in weights)

    same_subject = [each for each in elsewhere if reading.subject(pack, each.clause) <= telling(whole)]
    if best_against(same_subject) > nearest.score:
        return None
    return nearest, {
        "always": 1,
        "point-odds": log_odds(best.chance),
        "nearest": nearest.score,
        "nearest-against": best_against(examples),
        "nearest-elsewhere": best_against(elsewhere),
        "support": support(alike),
        "support-anywhere": support([*alike, *elsewhere]),
        "agreement": sum(each.verdict == nearest.verdict for each in same_frame) / (len(same_frame) + 1),
        "holds-example": share(index, telling(nearest.words), telling(whole)),
        "covers-asked": share(index, telling(asked), agreeing),
        "covers-all": share(index, telling(whole), agreeing),
        "example-covers": share(index, telling(asked), telling(nearest.words)),
        "rarest-missed": max((index.rarity[word] for word in telling(asked) - agreeing), default=0),
        "other-verb": len(_opening(asked) - telling(nearest.words)),
        "turned-elsewhere": clause.main.senses != nearest.clause.main.senses,
        "other-subject": bool(reading.subject(pack, clause) - telling(nearest.words)),
        "its-other-subject": bool(reading.subject(pack, nearest.clause) - telling(whole)),
        "one-asks-leave": asks_leave(clause) != asks_leave(nearest.clause),
        "has-a-story": bool(clause.setting),
        "says-no": nearest.verdict == "no",
    }


def as_worded(clause: Clause, verdict: Verdict) -> Verdict:
    return _OPPOSITE[verdict] if clause.denies else verdict


def lent(reading: Reading, clause: Clause, order: Sequence[Candidate]) -> Likeness | None:
    """The example of the first point whose verdict is safe to give."""
    if order[0].exact:
        same = _likenesses(reading, clause, order[0].entry)[0]
        return same if same.verdict and clause.yes_or_no and same.clause.senses == clause.senses else None
    grounds = grounds_for_verdict(reading, clause, order)
    return grounds[0] if grounds and chance("verdict", grounds[1]) >= thresholds()["verdict"] else None


def computed(pack: Pack, reading: Reading, clause: Clause, posed: ExactRequest, answer: object) -> Verdict | None:
    """What an exact ruling says to the question that it was drawn from."""
    if not clause.yes_or_no or answer is None:
        return None
    if (is_so := posed.is_so(answer)) is not None:
        senses = reading.of_an_example(posed.like).senses if posed.like else frozenset()
        return ("yes" if is_so else "no") if clause.senses == senses else None
    asked = reading.sentence(pack, clause.words).words
    for meant, examples in posed.yes_to.items():
        if any(vocabulary_of(pack).read(example).words[:-1] == asked for example in examples):
            return "yes" if str(meant) == str(answer) else "no"
    return None


def with_verdict(answer: Answer, clause: Clause, verdict: Verdict | None) -> Answer:
    """`verdict` is that of the question put the positive way."""
    if not verdict:
        return answer
    worded = as_worded(clause, verdict)
    # After "I can't, right?", a bare yes could mean either.
    leads = (
        {"yes": "Yes, that is right.", "no": "No, that is not so."} if clause.denies else {"yes": "Yes.", "no": "No."}
    )
    return replace(answer, verdict=worded, summary=f"{leads[worded]} {answer.summary}")
