"""Answers a question in plain words: from the board, by working it out, or with the point that settles it."""

from dataclasses import replace

from rulejudge import limits
from rulejudge.asking import computing, ranking, released, scenarios, stating
from rulejudge.asking.answer import Answer, joined
from rulejudge.asking.choosing import by_ranking
from rulejudge.asking.clauses import Clause
from rulejudge.asking.doubting import declined, unsure
from rulejudge.asking.index import index_of
from rulejudge.asking.points import OVERVIEW, Point
from rulejudge.asking.posing import Question, command_for
from rulejudge.asking.reading import Reading
from rulejudge.asking.vocabulary import PAUSE, Words, common_words, vocabulary_of
from rulejudge.errors import bad
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import Position
from rulejudge.referee.ruling import CANNOT_TELL
from rulejudge.referee.wording import title
from rulejudge.text.spelling import listed

_LIKELY_GAME = 0.02  # a game with less chance than this works nothing out
_MOST_PARTS = 3


def _in_general(reading: Reading, clause: Clause, words: Words, question: Question) -> Answer:
    games = ranking.game_chances(reading)
    cued = {pack: rule for pack in games if (rule := released.cued_rule(pack, reading.sentence(pack, words)))}
    for pack in sorted(games, key=lambda pack: -games[pack]):
        if message := released.declined(pack, reading.sentence(pack, words)):
            return declined(message)
        # A second half may lean on numbers in the first, which are not among its words.
        if not clause.follows and (pack in cued or games[pack] >= _LIKELY_GAME) and not reading.stranger(pack):
            asked = replace(question, scenario=scenarios.unusual(pack, scenarios.chosen(pack, reading, question)))
            if answer := computing.in_general(pack, reading, words, clause, asked):
                return answer
    answer = by_ranking(reading, clause, words, question)
    if cued and answer.exit_code == CANNOT_TELL:
        pack = max(cued, key=games.__getitem__)
        return stating.stated(pack, Point(OVERVIEW, (cued[pack],), ()), question)
    return answer


def _board_notes(board: Position, terms: Words, answer: Answer, question: Question) -> list[str]:
    """What to add to an answer that does not come from the user's board."""
    if answer.exit_code == CANNOT_TELL:
        absent = sorted((printed_kinds(board.pack).keys() & terms) - board.kinds.keys())
        notes = [f"{title(board, name)} is not on this board." for name in absent]
    else:
        notes = ["This answers in general, and not about your board."]
    if "win" in terms and not answer.hints:
        solve = command_for(board.pack, "solve", question.board_name)
        notes.append(f"Whether this game can be won is a question for: {solve}")
    return notes


def _answer(reading: Reading, clause: Clause, words: Words, question: Question) -> Answer:
    """One question. `words` are all that must be accounted for."""
    board = question.board
    if not board:
        return _in_general(reading, clause, words, question)
    answer = None if reading.stranger(board.pack) else computing.on_the_board(reading, words, clause, question)
    answer = answer or _in_general(reading, clause, words, question)
    if answer.on_board:
        return answer
    return answer.noting(*_board_notes(board, reading.sentence(board.pack, words).words, answer, question))


def _names(reading: Reading, words: Words) -> Words:
    terms = [(pack, reading.sentence(pack, words).words) for pack in reading.packs]
    pieces = reading.board.kinds if reading.board else {}
    named = (word for pack, own in terms for word in own if word in pieces or vocabulary_of(pack).names([word]))
    return tuple(dict.fromkeys(named))


def _after_the_subject(reading: Reading, clause: Clause) -> Words:
    """What "Can Father Joseph ...?" goes on to ask. Its subject may be a name of several words."""
    ends = range(len(clause.words), 1, -1)
    names = (
        end
        for end in ends
        if any(len(reading.sentence(pack, clause.words[1:end]).words) == 1 for pack in reading.packs)
    )
    return clause.words[next(names, 2) :]


def _following(reading: Reading, first: Clause, clause: Clause) -> Clause:
    """A later half, made to stand alone. "And can she ...?" is about whoever and whatever the first half named."""
    words = clause.words
    if first.yes_or_no and clause.yes_or_no and not _after_the_subject(reading, clause):  # "and can Jade?"
        return replace(first, words=(*words, *_after_the_subject(reading, first)), follows=True)
    if first.yes_or_no and first.words[1:] and not common_words("pronouns").isdisjoint(words[1:3]):
        at = next(at for at, word in enumerate(words) if word in common_words("pronouns"))
        words = (*words[:at], first.words[1], *words[at + 1 :])
    carried = () if _names(reading, clause.words) else _names(reading, first.words)
    return replace(clause, words=words, story=(*first.setting, *carried, PAUSE), condition=(), follows=True)


def _each_half(reading: Reading, question: Question) -> Answer:
    first, *others = reading.questions
    halves = [first, *(_following(reading, first, clause) for clause in others)]
    parts = [_answer(reading, clause, (*clause.setting, *clause.words), question) for clause in halves]
    if parts[0].kind in ("closest", "declined") and all(part.exit_code == CANNOT_TELL for part in parts):
        return _answer(reading, reading.as_one, reading.typed, question)
    one_point = parts[0].point and all(part.point == parts[0].point for part in parts)
    if one_point and not all(part.verdict for part in parts):  # one sentence settles them all, and no one word does
        return _answer(reading, replace(first, yes_or_no=False), (*first.setting, *first.words), question)
    return joined(parts)


def reading_of(question: Question) -> Reading:
    games, board = dict(question.library.games), question.board
    only = question.library.game(question.game) if question.game else None
    if board and only and only.name != board.pack.name:
        raise bad(f"The position is of {board.pack.name}, and not of {only.name}.", key="game")
    if board:  # it may have been loaded with other house rules
        only = games[board.pack.name] = board.pack
    return Reading(question.words, index_of(*games.values()), [only] if only else list(games.values()), board)


def ask(question: Question) -> Answer:
    if not question.words.strip() or len(question.words) > limits.QUESTION_LENGTH:
        raise bad(f"A question needs from 1 to {limits.QUESTION_LENGTH:,} characters.", key="ask")
    reading, board = reading_of(question), question.board
    if odd := computing.ODD_NUMBER.search(question.words):
        why = f"{odd[0]} is not one whole number or square. Work it out, and ask with the result."
        return unsure(reading, ranking.ranked(ranking.candidates(reading, reading.as_one)), why)
    if reason := reading.outside():
        return declined(f"{reason} This referee covers the rules of {listed(pack.title for pack in reading.packs)}.")
    if board and scenarios.named(board.pack, reading) not in (None, scenarios.of_the_table(board.pack, question)):
        question, reading = replace(question, board=None, changes=()), replace(reading, board=None)
    if 1 < len(reading.questions) <= _MOST_PARTS:
        return _each_half(reading, question)
    return _answer(reading, reading.as_one, reading.typed, question)
