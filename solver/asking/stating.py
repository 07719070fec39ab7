"""Answers with one point: its sentence, its source, its disputes and an example."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from rulejudge.asking import cases, verdicts
from rulejudge.asking.answer import Answer, Example, Verdict
from rulejudge.asking.cases import Case
from rulejudge.asking.clauses import Clause
from rulejudge.asking.index import Entry
from rulejudge.asking.points import OVERVIEW, Point, rule_of, sentence_of
from rulejudge.asking.posing import Question, command_for
from rulejudge.asking.ranking import Candidate
from rulejudge.asking.reading import Reading
from rulejudge.asking.vocabulary import numbers_in, vocabulary_of
from rulejudge.packs.model import ONLY_STATED
from rulejudge.packs.pack import Pack
from rulejudge.referee.judging import alternative
from rulejudge.referee.wording import cite

_SWITCHED_OFF = "Your house rules switch this rule off."


def _settled(pack: Pack, question: Question) -> dict[str, str]:
    return {**(question.board.readings if question.board else {}), **question.options(pack).readings}


def _is_off(pack: Pack, rule: str, question: Question) -> bool:
    return rule in pack.off or rule in question.options(pack).off


def stated(pack: Pack, point: Point, question: Question) -> Answer:
    options, settled = question.options(pack), _settled(pack, question)
    rule, *others = (pack.rules[name] for name in point.rules)
    shown = [rule, *others] if point.lists else [rule]
    disputes = [
        pack.disputes[name] for name in dict.fromkeys(chain(point.disputes, *(each.disputes for each in shown)))
    ]
    alternatives = tuple(
        alternative(pack, {dispute.id: reading}, meaning, "")
        for dispute in disputes
        if dispute.id not in settled and (dispute.live or options.all_readings)
        for reading, meaning in list(dispute.readings.items())[1:]
    )
    own = {
        dispute.id: f"By your reading of {dispute.id}: {dispute.readings[settled[dispute.id]]}"
        for dispute in disputes
        if settled.get(dispute.id, dispute.default) != dispute.default
    }
    notes = []
    if rule.stated:
        notes.append(ONLY_STATED)
    if _is_off(pack, rule.id, question):
        notes.append(_SWITCHED_OFF)
    sentence = sentence_of(pack, point)
    # The point's own sentence speaks for the default reading.
    if changed := [name for name in point.disputes if name in own]:
        notes.insert(0, f"By the default reading: {sentence}")
        sentence = " ".join(own.pop(name) for name in changed)
    notes += own.values()
    return Answer(
        sentence,
        sentence,
        (cite(rule if point.lists else rule_of(pack, point)), *map(cite, others)),
        alternatives,
        notes=tuple(notes),
        point=point.id,
        is_overview=point.lists,
        understood=f"A question about the rule {rule.id}, in {pack.title}.",
        command=command_for(pack, "rules", pack.name, rule.id),
    )


def _is_in_dispute(pack: Pack, point: Point, question: Question) -> bool:
    settled = _settled(pack, question)
    disputes = (pack.disputes[name] for name in point.disputes)
    return any(settled[each.id] != each.default if each.id in settled else each.live for each in disputes)


def _holds(pack: Pack, case: Case, question: Question) -> bool:
    """Whether a case has its answer at this table. With the books' own rules it has, as the tests make sure."""
    is_usual = len(pack.roots) == 1 and not _settled(pack, question) and not question.options(pack).off
    return is_usual or cases.passed(pack, case, question) is not None


def _worked(reading: Reading, entry: Entry, question: Question) -> Example | None:
    """For a rule as a whole, the first of its points that has a case."""
    for other in reading.index.points_after(entry):
        if case := cases.case_of(other.point):
            example = cases.example(entry.pack, case, question)
            return (
                Example(f"{other.point.says} {example.says}", example.command)
                if _holds(entry.pack, case, question)
                else None
            )
    return None


def _is_the_case(clause: Clause, verdict: Verdict, case: Case) -> bool:
    """Whether the question asks leave for the very move that the case rules on."""
    is_plain = verdicts.asks_leave(clause) and not clause.denies and not clause.senses
    has_numbers = bool(numbers_in((*clause.setting, *clause.words)))
    is_one_move = case.request.kind == "check" and not case.request.after
    return is_plain and is_one_move and not has_numbers and case.answer is (verdict == "yes")


def _ruled(reading: Reading, entry: Entry, case: Case, answer: Answer, question: Question) -> Answer:
    """The answer, as the logic gives it for the point's case. A piece that the question names takes part in that."""
    names = sorted(vocabulary_of(entry.pack).names(reading.sentence(entry.pack).words))
    own = [each for name in names if (each := cases.recast(entry.pack, entry.point, name))]
    ruling = cases.passed(entry.pack, own[0] if len(own) == 1 else case, question)
    if not ruling:
        return answer
    return replace(
        answer,
        answer=ruling.answer,
        because=(answer.because[0], *(each for each in ruling.because if each.rule != answer.because[0].rule)),
        alternatives=ruling.alternatives,
        exit_code=ruling.exit_code,
        kind="computed",
        command=ruling.command,
        computed=ruling.computed,
    )


def answered(reading: Reading, clause: Clause, order: Sequence[Candidate], question: Question, *, sure: bool) -> Answer:
    """The first point, with a verdict if the question is `sure` to hold nothing that the point knows nothing of."""
    entry = order[0].entry
    pack, point = entry.pack, entry.point
    answer, case = stated(pack, point, question), cases.case_of(point)
    if _is_off(pack, point.rules[0], question):
        return stated(pack, Point(OVERVIEW, point.rules[:1], ()), question)
    if point.name == OVERVIEW and not clause.yes_or_no:
        return replace(answer, example=_worked(reading, entry, question))
    if case and not _holds(pack, case, question):
        whole = stated(pack, Point(OVERVIEW, point.rules, (), disputes=point.disputes), question)
        return replace(whole, notes=(*whole.notes, "Your readings or house rules change the usual answer to this."))
    like = verdicts.lent(reading, clause, order) if sure and not _is_in_dispute(pack, point, question) else None
    verdict = like.verdict if like else None
    if like:
        answer = replace(answer, understood=like.text)
    if case and verdict and _is_the_case(clause, verdict, case):
        answer = _ruled(reading, entry, case, answer, question)
    elif case:
        # A legal move would mislead beside a "no" to "can I?", and so would the reverse.
        may_mislead = isinstance(case.answer, bool) and verdicts.asks_leave(clause)
        if not may_mislead or (verdict and case.answer is (verdict == "yes")):
            answer = replace(answer, example=cases.example(pack, case, question))
    return verdicts.with_verdict(answer, clause, verdict)
