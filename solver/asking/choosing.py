"""Commits to the first point of the ranking, if that is clear and accounts for all that the question names."""

from collections.abc import Sequence
from dataclasses import replace

from rulejudge.asking import accounting, ranking, scenarios, stating
from rulejudge.asking.answer import Answer, joined
from rulejudge.asking.clauses import Clause
from rulejudge.asking.doubting import declined, unsure
from rulejudge.asking.points import OVERVIEW, Point, rule_of
from rulejudge.asking.posing import Question
from rulejudge.asking.ranking import Candidate
from rulejudge.asking.reading import Reading
from rulejudge.asking.vocabulary import Words, common_words, numbers_in, vocabulary_of
from rulejudge.positions.reading import usual_position
from rulejudge.positions.values import SQUARE

_NEAR = 0.3  # a point with this share of the first one's chance is a rival to it
_CLOSE = 0.7  # to be declined as not printed, a question must be this like an example
_EITHER_GAME = 0.15  # a second game with this chance may be the one that was meant


def _is_about_the_board(reading: Reading, words: Words) -> bool:
    board = reading.board
    if not board:
        return False
    return any(word in board.kinds or SQUARE.fullmatch(word) for word in reading.sentence(board.pack, words).words)


def _is_close(best: Candidate) -> bool:
    return best.exact or min(best.evidence["nearest"], best.evidence["covers-all"]) >= _CLOSE


def _asks_how_things_stand(reading: Reading, clause: Clause, words: Words) -> bool:
    return not common_words("state").isdisjoint(clause.words[:1]) and _is_about_the_board(reading, words)


def _by_point(reading: Reading, clause: Clause, words: Words, order: Sequence[Candidate], question: Question) -> Answer:
    entry = order[0].entry
    sure = not _is_about_the_board(reading, words) and not (question.changes and not question.board)
    answer = stating.answered(reading, clause, order, question, sure=sure)
    if numbers_in(words) - {"1", *entry.said} and not answer.verdict:
        answer = answer.noting("This states the rule. It has not worked your numbers through.")
    if question.changes and not question.board:
        usual_position(entry.pack, question.changes, partial=True)  # a mistake in them is still refused
        answer = answer.noting("This states the rule, and has made no use of --set.")
    scenario = scenarios.chosen(entry.pack, reading, question)
    return answer.noting(*scenarios.reminder(entry.pack, entry.point.rules[0], scenario))


def _doubt(reading: Reading, words: Words, best: Candidate, question: Question) -> str | None:
    """What the question names that the point does not account for. The table's own scenario counts as named."""
    pack = best.entry.pack
    named = () if best.exact else reading.sentence(pack, words).words
    scenario = scenarios.unusual(pack, scenarios.of_the_table(pack, question))
    if name := accounting.overlooked(best.entry, [*named, *filter(None, [scenario])], question):
        return f"The closest point may not hold for {vocabulary_of(pack).title(name)}."
    return None


def _in_another_game(reading: Reading, clause: Clause, order: Sequence[Candidate]) -> Candidate | None:
    """The point that would answer in another game, if the words suit that game too."""
    for pack, chance in ranking.game_chances(reading).items():
        own = [each for each in order if each.entry.pack is pack]
        is_likely = chance >= _EITHER_GAME and sum(each.chance for each in own) >= _EITHER_GAME / 3
        if pack is not order[0].entry.pack and is_likely and ranking.is_clear(reading, clause, ranking.ranked(own)):
            return own[0]
    return None


def _in_each_game(reading: Reading, clause: Clause, order: Sequence[Candidate], question: Question) -> list[Answer]:
    """An answer for each game that has this very question among its examples."""
    parts = []
    for pack in reading.packs:
        if own := [each for each in order if each.exact and each.entry.pack is pack and each.entry.point.rules]:
            part = _by_point(reading, clause, reading.typed, own, question)
            parts.append(replace(part, summary=f"{pack.title}: {part.summary}"))
    return parts


def _close_second(order: Sequence[Candidate]) -> Candidate | None:
    best, *others = order
    is_close = others and not best.exact and others[0].chance > _NEAR * best.chance
    return others[0] if is_close else None


def _points_before_overviews(clause: Clause, order: list[Candidate]) -> list[Candidate]:
    """Only a point can say yes or no, so it goes before its rule's statement if the two are close."""
    best, second = order[0], _close_second(order)
    if second and second.entry.topic == best.entry.topic and clause.yes_or_no and best.entry.point.name == OVERVIEW:
        return [second, best, *order[2:]]
    return order


def by_ranking(reading: Reading, clause: Clause, words: Words, question: Question) -> Answer:
    order = ranking.ranked(ranking.candidates(reading, clause))
    stranger = reading.stranger(order[0].entry.pack) if order else None
    if stranger and not order[0].exact:
        return unsure(reading, order, f"This referee does not know who or what '{stranger}' is.")
    if not order or not ranking.is_clear(reading, clause, order):
        return unsure(reading, order)
    order = _points_before_overviews(clause, order)
    best, pack = order[0], order[0].entry.pack
    if len({each.entry.pack for each in order if each.exact and each.entry.point.rules}) > 1:
        return joined(_in_each_game(reading, clause, order, question))
    if not best.entry.point.rules:
        is_plain = _is_close(best) and not _is_about_the_board(reading, words)
        return declined(best.entry.point.says) if is_plain else unsure(reading, order)
    if _asks_how_things_stand(reading, clause, words) and not best.exact:
        return unsure(reading, order, "This referee could not work that out on your board.")
    if rival := _in_another_game(reading, clause, order):
        return unsure(reading, order, "That could be about either game. Name it, or add --game.", [best, rival])
    rule = scenarios.counterpart(pack, best.entry.point.rules[0], scenarios.chosen(pack, reading, question))
    if rule != best.entry.point.rules[0]:
        return stating.stated(pack, Point(OVERVIEW, (rule,), ()), question)
    if doubt := _doubt(reading, words, best, question):
        return unsure(reading, order, doubt)
    second = _close_second(order)
    if not second or not second.entry.point.rules:
        return _by_point(reading, clause, words, order, question)
    also = rule_of(second.entry.pack, second.entry.point)
    are_points = OVERVIEW not in (best.entry.point.name, second.entry.point.name)
    if are_points and also.source != rule_of(pack, best.entry.point).source:
        return unsure(reading, order, "Two points from different sections suit this.", [best, second])
    return replace(_by_point(reading, clause, words, order, question), also=(also,))
