"""Answers that lean on an earlier one: a follow-up, or a pick among the closest points."""

from rulejudge.asking import stating
from rulejudge.asking.answer import Answer, Filled
from rulejudge.asking.answering import reading_of
from rulejudge.asking.computing import ODD_NUMBER
from rulejudge.asking.posing import Question, ruled
from rulejudge.asking.situations import situations_of
from rulejudge.asking.vocabulary import Sentence
from rulejudge.packs.pack import Pack


def _again(pack: Pack, question: Question, earlier: Filled, sentence: Sentence) -> Answer | None:
    situation = next(each for each in situations_of(pack) if each.name == earlier.situation)
    posed = situation.filled_by(sentence, question.board, earlier)
    return ruled(pack, posed, question) if posed else None


def repeated(pack: Pack, question: Question, earlier: Filled) -> Answer | None:
    """The earlier question as it was understood, about this question's board."""
    return _again(pack, question, earlier, reading_of(question).sentence(pack, ()))


def varied(pack: Pack, question: Question, earlier: Filled) -> Answer | None:
    """The earlier question with these words' names and numbers in it, if it has a place for all that they say."""
    reading = reading_of(question)
    if ODD_NUMBER.search(question.words) or reading.stranger(pack):
        return None
    answer = _again(pack, question, earlier, reading.sentence(pack))
    return answer if answer and answer.filled != earlier else None


def picked(question: Question, row: int) -> Answer:
    """A point is true whatever was asked, so it is stated with no yes or no."""
    entry = reading_of(question).index.entry(row)
    return stating.stated(entry.pack, entry.point, question)
