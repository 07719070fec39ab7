"""Works a question out, where a situation has a place for all of its particulars."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rulejudge.asking import scenarios, situations, verdicts
from rulejudge.asking.answer import Answer
from rulejudge.asking.clauses import Clause
from rulejudge.asking.posing import Question, literal, ruled
from rulejudge.asking.reading import Reading
from rulejudge.asking.situations import ExactRequest
from rulejudge.asking.vocabulary import Words, numbers_in
from rulejudge.errors import BadInput
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack
from rulejudge.referee.ruling import CANNOT_TELL
from rulejudge.referee.wording import cite

# Each of these would be read as some other number, or as two.
ODD_NUMBER = re.compile(
    r"""(?<![0-9])[0-9]+\.0*[1-9][0-9]*(?![0-9]|\ ?%)   # 1.5, but not 7.0 or 12.5%
      | (?<![\w.])\.[0-9]+                              # .5
      | (?<![\w,])[0-9]+(?:\ ?\+\ ?[0-9]+(?!\w)|,[0-9]{3}(?![0-9])|[²³])  # 5+1, 1,000 and 2²
      | (?<![\w/])1/2(?![\w/]) | [¼½¾]
      | (?:(?<=rolled\ )|(?<=total\ )|(?<=got\ )|(?<=of\ ))-[0-9]+""",
    re.VERBOSE,
)


def _first(
    pack: Pack, ways: Iterable[ExactRequest], reading: Reading, clause: Clause, question: Question
) -> Answer | None:
    question.options(pack)  # the user's own readings must be right, and so must what they set
    for posed in ways:
        try:
            answer = ruled(pack, posed, question)
        except BadInput:  # words that make no position fall back on the rule itself
            if posed.is_fixed or (question.changes and not question.board):
                raise
            continue
        if answer.exit_code == CANNOT_TELL and not answer.hints:
            continue
        if posed.rules and all(reason.rule not in posed.rules for reason in answer.because):
            rule = scenarios.counterpart(pack, posed.rules[0], question.scenario)
            answer = replace(answer, because=(*answer.because, cite(pack.rules[rule])))
        if posed.assumes:
            return replace(answer, summary=f"If {' and '.join(posed.assumes)}: {answer.summary}")
        return verdicts.with_verdict(answer, clause, verdicts.computed(pack, reading, clause, posed, answer.answer))
    return None


def on_the_board(reading: Reading, words: Words, clause: Clause, question: Question) -> Answer | None:
    board = question.board
    if not board:
        return None
    ways = situations.fitting(board.pack, reading.sentence(board.pack, words), board, about_it=True)
    if answer := _first(board.pack, ways, reading, clause, question):
        return answer
    exact = literal(reading.text, board)
    return _first(board.pack, [exact] if exact else [], reading, clause, question)


def in_general(pack: Pack, reading: Reading, words: Words, clause: Clause, question: Question) -> Answer | None:
    sentence = reading.sentence(pack, words)
    # The scenario goes into the position, so to the situation its title is only a word for the game.
    plain = tuple(SCENARIO[0] if word in pack.scenario_files else word for word in sentence.words)
    ways = situations.fitting(pack, replace(sentence, words=plain), question.board, about_it=False)
    # A count or a chance is no answer to "does it?", unless there are numbers to work through.
    wants_a_word = clause.yes_or_no and not numbers_in(plain)
    apt = (posed for posed in ways if not wants_a_word or not posed.like or reading.of_an_example(posed.like).yes_or_no)
    return _first(pack, apt, reading, clause, question)
