"""Finds whether yes or no answers a question as it was worded."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rulejudge.asking.answer import Answer, Verdict
from rulejudge.asking.clauses import Clause
from rulejudge.asking.index import Entry
from rulejudge.asking.ranking import Candidate, Evidence, chance, likeness, log_odds, share, telling, thresholds
from rulejudge.asking.reading import Reading
from rulejudge.asking.situations import ExactRequest
from rulejudge.asking.vocabulary import PAUSE, Words, common_words, vocabulary_of
from rulejudge.packs.pack import Pack

_OPPOSITE: dict[Verdict, Verdict] = {"yes": "no", "no": "yes"}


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


def _numbers(words: Words) -> set[str]:
    return {word for word in words if word.isdecimal()}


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


def grounds_for_verdict(reading: Reading, clause: Clause, best: Candidate) -> tuple[Likeness, Evidence] | None:
    """The nearest example that is put the same way, and the evidence that its verdict is the question's too."""
    examples = _likenesses(reading, clause, best.entry)
    alike = [each for each in examples if each.verdict and each.clause.senses == clause.senses]
    if not clause.yes_or_no or not alike:
        return None
    nearest = alike[0]
    against = [each for each in examples if each.verdict and each.verdict != nearest.verdict]
    rivals = [each for each in alike if each.verdict != nearest.verdict]
    same_frame = [each for each in alike if asks_leave(each.clause) == asks_leave(clause)]
    asked = reading.sentence(best.entry.pack, clause.words).words
    whole = reading.sentence(best.entry.pack, (*clause.setting, *clause.words)).words
    return nearest, {
        "always": 1,
        "point-odds": log_odds(best.chance),
        "nearest": nearest.score,
        "nearest-rival": rivals[0].score if rivals else 0,
        "nearest-against": against[0].score if against else 0,
        "holds-example": share(reading.index, telling(nearest.words), telling(whole)),
        "agreement": sum(each.verdict == nearest.verdict for each in same_frame) / (len(same_frame) + 1),
        "both-ask-leave": asks_leave(clause) and asks_leave(nearest.clause),
        "one-asks-leave": asks_leave(clause) != asks_leave(nearest.clause),
        "other-numbers": _numbers(asked) != _numbers(nearest.words),
        "turned": bool(clause.senses),
        "says-no": nearest.verdict == "no",
    }


def as_worded(clause: Clause, verdict: Verdict) -> Verdict:
    return _OPPOSITE[verdict] if clause.denies else verdict


def lent(reading: Reading, clause: Clause, best: Candidate) -> Likeness | None:
    """The example whose verdict is safe to give."""
    grounds = grounds_for_verdict(reading, clause, best)
    if grounds and (best.exact or chance("verdict", grounds[1]) >= thresholds()["verdict"]):
        return grounds[0]
    return None


def computed(pack: Pack, reading: Reading, clause: Clause, posed: ExactRequest, answer: object) -> Verdict | None:
    """What an exact ruling says to the question that it was drawn from."""
    if not clause.yes_or_no or answer is None:
        return None
    if isinstance(answer, bool):
        senses = reading.of_an_example(posed.like).senses if posed.like else frozenset()
        return ("yes" if answer else "no") if clause.senses == senses else None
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
    leads = {"yes": "Yes, that is right.", "no": "No, that is not so."} if clause.denies else {"yes": "Yes.", "no": "No."}
    return replace(answer, verdict=worded, summary=f"{leads[worded]} {answer.summary}")
