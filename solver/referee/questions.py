"""Answers the exact questions that a pack declares."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from rulejudge.errors import BadInput, bad
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.packs.model import PIECES, Form, Parameter
from rulejudge.positions.grammar import Request, read_request
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at, locate, shown
from rulejudge.positions.values import no_such_piece
from rulejudge.positions.writing import nested, plain
from rulejudge.referee.judging import AnswerReader, cannot_tell, hint, judge
from rulejudge.referee.request_facts import detail_facts, misfits
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.wording import deciding, fill
from rulejudge.terms import Atom, Term, chain, functor, named, spell, unchain
from rulejudge.text.spelling import listed, quoted

VALUE = "value"
VALUE_FORM = Form(VALUE, "What the position holds under a key.", (Parameter("key", "name"),), (), "value turn")
_CONSTANTS = {"true": True, "false": False, "null": None}


def to_json(term: Term) -> object:
    return term if isinstance(term, int) else _CONSTANTS.get(spell(term), spell(term))


def read_question(position: Position, text: str, forms: Mapping[str, Form]) -> Request:
    try:
        question = read_request(text, forms, "question of this game", position.scope)
        for piece, kind in misfits(position, question):
            raise bad(f"{piece} is a {position.kinds[piece]}, and this asks about any {kind}.")
    except BadInput as error:
        fault = error.faults[0]
        raise bad(fault.message, key=f"question {quoted(text)}", suggestion=fault.suggestion) from None
    return question


def _divided(position: Position, question: Request, options: RulingOptions) -> Request:
    """A run of numbers, such as dice, divided between two lists by the lengths that the logic expects of them."""
    first, second = question.undivided
    numbers = unchain(question.arguments[first])
    worlds = Worlds(position, ["expects"], [("asked", question.action)], options.under({}))
    expected: dict[str, int] = dict(named(worlds.session.consequences("cautious"), "expects"))
    if first not in expected or expected[first] + expected.get(second, 0) != len(numbers):
        lengths = listed(f"{count} for {name.upper()}" for name, count in sorted(expected.items(), reverse=True))
        message = f"The position calls for {sum(expected.values())} ({lengths}), not {len(numbers)}. "
        message = message if expected else ""
        example = f"{','.join(map(str, numbers[:-1]))} {second} {numbers[-1]}"
        raise bad(f"{message}Say where they divide, as in: {example}.", key=f"question {quoted(question)}")
    earlier = list(question.arguments.values())[:-2]
    lists = chain(numbers[: expected[first]]), chain(numbers[expected[first] :])
    return replace(question, action=(question.form.name, *earlier, *lists))


def answer_of(question: Request, worlds: Worlds, atoms: frozenset[Atom]) -> object:
    answers = named(atoms, "answer")
    if question.form.answer == "set":
        return [to_json(value) for (value,) in answers]
    if question.form.answer == "one":
        if len(answers) > 1 and "several" in question.form.says:  # a player has a choice
            return [to_json(value) for (value,) in answers]
        if len(answers) > 1:
            raise bad(f"The game's logic is at fault: it gives {len(answers)} answers to '{question}'.")
        return to_json(answers[0][0]) if answers else None
    record = {name: to_json(value) for name, value in answers}
    if question.form.answer == "route":
        ways = named(atoms, "travels")
        record["path"] = [spell(step) for step in worlds.path(*ways[0])] if ways else None
    return record


def _wording_key(answer: object) -> str:
    if answer in ([], None):
        return "empty"
    if isinstance(answer, list) and len(answer) > 1:
        return "several"
    return str(answer).lower()


def summary_of(position: Position, question: Request, answer: object, atoms: Iterable[Atom] = ()) -> str:
    """The pack's sentence for this answer: by a deciding detail, by its value, by a field, or the general one."""
    fields = answer if isinstance(answer, dict) else {}
    picks = [f"{name}={str(value).lower()}" for name, value in fields.items()]
    picks += [_wording_key(answer), ""]
    details = [functor(detail) for _, _, detail in named(atoms, "decides")]
    picks = [*(f"{pick} if {detail}".strip() for pick in picks for detail in details), *picks]
    template = next((question.form.says[pick] for pick in picks if pick in question.form.says), "{answer}")
    return fill(position, template, {**question.arguments, **fields, "answer": answer})


def _stored_value(position: Position, dotted: str) -> Ruling:
    path, branch = locate(position.pack, dotted)
    if path[0] == PIECES and len(path) > 2 and path[1] not in position.kinds:
        raise no_such_piece(path[1], position.kinds, position.pack)
    if path in position.omitted:
        return cannot_tell([hint(position, path)])
    answer: Any = None
    if branch.key:
        key = key_at(position.pack, path)
        if path in position.settled:
            answer = plain(position.pack, key, position.settled[path])
        elif key.many:
            answer = []
        elif key.type == "flag":
            answer = False
        elif key.type in position.pack.numbers:
            answer = 0
    elif under := {known: value for known, value in position.values.items() if known[: len(path)] == path}:
        answer = nested(position.pack, under)
        for part in path:
            answer = answer[part]
    if answer is None and path[0] == PIECES and len(path) == 2:
        return Ruling(None, f"{path[1]} is not in play.")
    return Ruling(answer, f"{shown(path)} is {json.dumps(answer, ensure_ascii=False)}.".replace('"', ""))


def query(position: Position, text: str, options: RulingOptions) -> Ruling:
    first, _, rest = text.strip().partition(" ")
    if first.lower() == VALUE and rest:
        return _stored_value(position, rest)
    question = read_question(position, text, position.pack.questions)
    if question.undivided:
        question = _divided(position, question, options)
    facts = [("asked", question.action), *detail_facts(question)]
    worlds = Worlds(position, ("answer", "needs", "decides", "travels"), facts, options)
    reader = AnswerReader(
        ("answer",),
        lambda atoms: answer_of(question, worlds, atoms),
        lambda answer, atoms: summary_of(position, question, answer, atoms),
        lambda atoms: deciding(position, atoms),
    )
    return judge(worlds, reader)
