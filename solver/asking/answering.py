"""Answers a question in plain words: computes it where it can, states the point that settles it, or says it is unsure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rulejudge import limits
from rulejudge.asking import accounting, computing, ranking, released, scenarios, stating
from rulejudge.asking.answer import Answer
from rulejudge.asking.clauses import Clause
from rulejudge.asking.index import index_of
from rulejudge.asking.points import OVERVIEW, Point
from rulejudge.asking.posing import Question, command_for
from rulejudge.asking.ranking import Candidate
from rulejudge.asking.reading import Reading
from rulejudge.asking.vocabulary import PAUSE, Words, vocabulary_of
from rulejudge.errors import bad
from rulejudge.packs.model import Rule
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.reading import usual_position
from rulejudge.positions.values import SQUARE
from rulejudge.referee.ruling import ANSWERED, CANNOT_TELL
from rulejudge.referee.wording import title
from rulejudge.text.spelling import listed

_OFFERED = 3
_NEAR = 0.5  # a point with this share of the first one's chance is named beside it
_RELATED = 0.25  # unless some point has this share of a question's words, none is offered
_LIKELY_GAME = 0.02
_MOST_PARTS = 3


def _declined(summary: str) -> Answer:
    return Answer(None, summary, exit_code=CANNOT_TELL, kind="declined")


def _closest(order: Sequence[Candidate]) -> tuple[Rule, ...]:
    """The best point of each of the likeliest rules."""
    chances: Counter[int] = Counter()
    best: dict[int, Candidate] = {}
    for each in order:
        if each.entry.point.rules:
            chances[each.entry.topic] += round(each.chance * 1e9)
            best.setdefault(each.entry.topic, each)
    return tuple(stating.offer(best[topic].entry) for topic, _ in chances.most_common(_OFFERED))


def _unsure(reading: Reading, order: Sequence[Candidate], why: str = "") -> Answer:
    if not any(each.evidence["covers-all"] >= _RELATED for each in order[:_OFFERED]):
        games = listed(pack.title for pack in reading.packs)
        return _declined(why or f"No rule of {games} fits this question. Try the words of the card or the rule.")
    notes = [each.entry.point.says for each in order[:1] if not each.entry.point.rules]
    summary = f"Not sure. {why or 'No one point clearly answers this.'}"
    return Answer(None, summary, exit_code=CANNOT_TELL, notes=tuple(notes), kind="closest", also=_closest(order))


def _with_notes(answer: Answer, *notes: str) -> Answer:
    return replace(answer, notes=(*answer.notes, *notes))


def _joined(parts: Sequence[Answer]) -> Answer:
    """Several answers as one. Its answer and its command are those of the first."""
    answered = [part for part in parts if part.exit_code != CANNOT_TELL]
    verdicts = {part.verdict for part in parts}
    because = [
        *(reason for part in parts for reason in part.because[:1]),
        *(r for part in parts for r in part.because[1:]),
    ]
    return replace(
        parts[0],
        summary=" ".join(f"({number}) {part.summary}" for number, part in enumerate(parts, 1)),
        because=tuple(dict.fromkeys(because)),
        alternatives=tuple({str(other.readings): other for part in parts for other in part.alternatives}.values()),
        notes=tuple(dict.fromkeys(note for part in parts for note in part.notes)),
        exit_code=parts[0].exit_code if len({part.exit_code for part in answered}) == 1 else ANSWERED,
        verdict=parts[0].verdict if len(verdicts) == 1 else None,
        also=tuple(rule for part in parts for rule in part.also)[:_OFFERED],
        parts=tuple(parts),
    )


def _is_about_the_board(reading: Reading, words: Words) -> bool:
    pieces = reading.board.kinds if reading.board else {}
    terms = reading.sentence(reading.board.pack, words).words if reading.board else ()
    return any(word in pieces or SQUARE.fullmatch(word) for word in terms)


def _by_point(reading: Reading, clause: Clause, words: Words, order: Sequence[Candidate], question: Question) -> Answer:
    best = order[0]
    pack, point = best.entry.pack, best.entry.point
    scenario = scenarios.chosen(pack, reading, question)
    rule = scenarios.counterpart(pack, point.rules[0], scenario)
    if rule != point.rules[0]:
        return stating.stated(pack, Point(OVERVIEW, (rule,), ()), question)
    sure = not _is_about_the_board(reading, words) and not question.changes
    answer = stating.answered(reading, clause, order, question, sure=sure)
    numbers = {word for word in words if word.isdecimal()} - {"1", *best.entry.said}
    if numbers and not answer.verdict:
        answer = _with_notes(answer, "This states the rule. It has not worked your numbers through.")
    if question.changes and not question.board:
        usual_position(pack, question.changes, partial=True)  # a mistake in them is still refused
        answer = _with_notes(answer, "This states the rule, and has made no use of --set.")
    return _with_notes(answer, *scenarios.reminder(pack, rule, scenario))


def _doubt(reading: Reading, words: Words, best: Candidate, question: Question) -> str | None:
    """What the question names that the point does not account for."""
    pack = best.entry.pack
    if stranger := reading.stranger(pack):
        return f"'{stranger}' is nothing that this referee knows by that name."
    if name := accounting.overlooked(best.entry, reading.sentence(pack, words).words, question):
        return f"The closest point may not hold for {vocabulary_of(pack).title(name)}."
    return None


def _by_ranking(reading: Reading, clause: Clause, words: Words, question: Question) -> Answer:
    order = ranking.ranked(ranking.candidates(reading, clause))
    if not order:
        return _unsure(reading, order)
    best = order[0]
    in_each_game = {each.entry.pack: each for each in reversed(order) if each.exact and each.entry.point.rules}
    if len(in_each_game) > 1:
        parts = {pack: _by_point(reading, clause, words, [each], question) for pack, each in in_each_game.items()}
        named = (
            replace(parts[pack], summary=f"{pack.title}: {parts[pack].summary}")
            for pack in reading.packs
            if pack in parts
        )
        return _joined(list(named))
    if not ranking.is_clear(reading, clause, order):
        return _unsure(reading, order)
    if not best.entry.point.rules:
        return _declined(best.entry.point.says)
    if doubt := None if best.exact else _doubt(reading, words, best, question):
        return _unsure(reading, order, doubt)
    near = [each for each in order[1:2] if each.chance > _NEAR * best.chance and each.entry.point.rules]
    answer = _by_point(reading, clause, words, order, question)
    return replace(answer, also=tuple(stating.offer(each.entry) for each in near))


def _in_general(reading: Reading, clause: Clause, words: Words, question: Question) -> Answer:
    games = ranking.game_chances(reading)
    cued = {pack: rule for pack in games if (rule := released.cued_rule(pack, reading.sentence(pack, words)))}
    for pack in sorted(games, key=lambda pack: -games[pack]):
        if message := released.declined(pack, reading.sentence(pack, words)):
            return _declined(message)
        if pack in cued or (games[pack] >= _LIKELY_GAME and not reading.stranger(pack)):
            asked = replace(question, scenario=scenarios.unusual(pack, scenarios.chosen(pack, reading, question)))
            if answer := computing.in_general(pack, reading, words, clause, asked):
                return answer
    answer = _by_ranking(reading, clause, words, question)
    if cued and answer.exit_code == CANNOT_TELL:
        pack = max(cued, key=games.__getitem__)
        return stating.stated(pack, Point(OVERVIEW, (cued[pack],), ()), question)
    return answer


def _answer(reading: Reading, clause: Clause, words: Words, question: Question) -> Answer:
    """One question. `words` are all that must be accounted for."""
    board = question.board
    if (
        board
        and not reading.stranger(board.pack)
        and (answer := computing.on_the_board(reading, words, clause, question))
    ):
        return answer
    answer = _in_general(reading, clause, words, question)
    if board and not answer.on_board and answer.exit_code != CANNOT_TELL:
        answer = _with_notes(answer, "This answers in general, and not about your board.")
    if board and answer.kind == "closest":
        absent = sorted((printed_kinds(board.pack).keys() & reading.sentence(board.pack, words).words) - board.kinds.keys())
        answer = _with_notes(answer, *(f"{title(board, name)} is not on this board." for name in absent))
    if board and not answer.on_board and not answer.hints and "win" in reading.sentence(board.pack, words).words:
        solve = command_for(board.pack, "solve", question.board_name)
        answer = _with_notes(answer, f"Whether this game can be won is a question for: {solve}")
    return answer


def _each_half(reading: Reading, question: Question) -> Answer:
    first, *others = reading.questions
    parts = [_answer(reading, first, (*first.setting, *first.words), question)]
    if parts[0].kind not in ("closest", "declined"):
        earlier = (*first.setting, *first.words, PAUSE)
        for clause in others:
            part = _answer(reading, replace(clause, story=earlier, condition=()), clause.words, question)
            if part.point is None or all(part.point != each.point for each in parts):
                parts.append(part)
    if len(parts) > 1:
        return _joined(parts)
    # One point may settle both halves, and then no one word does.
    return _answer(reading, reading.as_one, reading.typed, question)


def _about_another_scenario(pack: Pack, reading: Reading, question: Question) -> bool:
    return scenarios.named(pack, reading) not in (None, scenarios.of_the_table(pack, question))


def ask(question: Question) -> Answer:
    text, board = question.words, question.board
    if not text.strip() or len(text) > limits.QUESTION_LENGTH:
        raise bad(f"A question needs from 1 to {limits.QUESTION_LENGTH:,} characters.", key="ask")
    games = list(question.library.games.values())
    only = question.library.game(question.game) if question.game else None
    if board and only and only.name != board.pack.name:
        raise bad(f"The position is of {board.pack.name}, and not of {only.name}.", key="game")
    if board:  # it may have been loaded with other house rules
        games, only = [*(pack for pack in games if pack.name != board.pack.name), board.pack], board.pack
    index = index_of(*sorted(games, key=lambda pack: pack.name))
    reading = Reading(text, index, [only] if only else games, board)
    if odd := computing.ODD_NUMBER.search(text):
        why = f"{odd[0]} is not one whole number or square. Work it out, and ask with the result."
        return _unsure(reading, ranking.ranked(ranking.candidates(reading, reading.as_one)), why)
    if reason := reading.outside():
        return _declined(f"{reason} This referee covers the rules of {listed(pack.title for pack in reading.packs)}.")
    if board and _about_another_scenario(board.pack, reading, question):
        question, reading = replace(question, board=None, changes=()), replace(reading, board=None)
    if 1 < len(reading.questions) <= _MOST_PARTS:
        return _each_half(reading, question)
    return _answer(reading, reading.as_one, reading.typed, question)
