"""Tells what a line at the prompt is: a command, an answer, a question, a move or a correction."""

import re
from collections.abc import Callable
from dataclasses import replace

from rulejudge import limits
from rulejudge.errors import BadInput, Fault, bad
from rulejudge.packs.manners import common_speech
from rulejudge.positions.speech import after, tokens_of
from rulejudge.positions.spoken_moves import first_clause
from rulejudge.referee.meanings import listener_for
from rulejudge.table import needs
from rulejudge.table.commands import COMMANDS
from rulejudge.table.corrections import corrections_in, unknown_fact
from rulejudge.table.replies import Chosen, Reply
from rulejudge.table.state import TableState
from rulejudge.text.spelling import nearest, normal, quoted

_SHORT = 3  # words; a line that is no longer, and is nothing else, was a slip and not a question


def _worded(fault: Fault) -> str:
    """Without the flags of the command line, and without repeating what was typed."""
    key = "" if not fault.key or fault.key.startswith(("move '", "question '")) else f"{fault.key}: "
    suggestion = f" Did you mean {fault.suggestion}?" if fault.suggestion else ""
    return f"{key}{fault.message}{suggestion}".replace("--set ", "set ")


def failed(error: BadInput, placed: bool = False) -> Reply:
    """With `placed`, each fault keeps its file and line."""
    first, *others = map(str if placed else _worded, error.faults)
    return Reply("error", first, others)


def _is_a_question(line: str) -> bool:
    words = tuple(map(normal, line.split()[:4]))
    return "?" in line or words[0] in common_speech()["asking"] or bool(after(words, common_speech()["following"]))


def _with_its_subject(table: TableState, line: str) -> str:
    """A "she" or "he" near the start of a line is whoever was last spoken of."""
    pronoun = re.search(r"\b(?:she|he)\b", line, re.IGNORECASE)
    if not pronoun or table.subject not in table.position.kinds:
        return line
    common = common_speech()
    leading = {*common["asking"], *common["correcting"], *" ".join(common["following"]).split(), "many", "far", "dice"}
    if not leading.issuperset(map(normal, line[: pronoun.start()].replace(",", " ").split())):
        return line
    return f"{line[: pronoun.start()]}{table.subject}{line[pronoun.end() :]}"


def _corrected(table: TableState, line: str) -> Reply | None:
    found = corrections_in(line, table.position)
    if len(found) > 1:
        options = [" ".join([*(f"remove {key}" for key in each.removals), *each.changes]) for each in found]
        table.pending = needs.numbered("Which do you mean?", options, [Chosen([each]) for each in found])
        return Reply("asking", "")
    return table.enter(found) if found else None


def _moved(table: TableState, line: str) -> Reply | None:
    tokens = tokens_of(line, table.position)
    clause = first_clause(listener_for(table.position), tokens)
    try:
        return table.play(line) if clause or _starts_with_an_actor(table, line) else None
    except BadInput:
        # A move that cannot be read must not come back as an answer, which could pass for its being played.
        may_ask = not clause or not set(common_speech()["asking"]).isdisjoint(tokens)
        if may_ask and len(tokens) > _SHORT and (reply := _worked_out(table, line)):
            return reply
        if not clause and not set(common_speech()["being"]).isdisjoint(line.lower().split()[1:2]):
            raise unknown_fact(table.position, normal(line.split()[0])) from None
        raise


def _starts_with_an_actor(table: TableState, line: str) -> bool:
    words, position = line.split(), table.position
    return len(words) <= _SHORT + 2 and normal(words[0]) in (*position.kinds, *position.pack.sides)


def _worked_out(table: TableState, line: str) -> Reply | None:
    """Words that are no move may yet be a question with its mark left off."""
    kept = table.topic, table.pending, table.last
    reply = table.ask(line)
    if getattr(reply.ruling, "kind", None) in ("computed", "stated"):
        return reply
    table.topic, table.pending, table.last = kept
    return None


def _not_understood(table: TableState, line: str) -> Reply:
    prompt, words = table.prompt, line.split()
    if len(words) > _SHORT and not (prompt and prompt.options and "," in line):
        return table.ask(line)
    if prompt:
        options = list(prompt.options)
        odd = next((word for word in map(normal, re.findall(r"[\w-]+", line)) if word not in (*options, "and")), "")
        suggestion = nearest(odd, [*options, *COMMANDS])
        raise bad(f"{quoted(line)} does not answer this, and is no move or command.", suggestion=suggestion)
    if line.isdecimal():
        raise bad("No question is waiting for a number.")
    if reply := _worked_out(table, line):
        return reply
    suggestion = nearest(normal(words[0]), [*COMMANDS, *table.position.kinds])
    raise bad(f"{quoted(line)} is no move, question or command that is known. Try help.", suggestion=suggestion)


def _carry_out(table: TableState, chosen: Chosen) -> Reply:
    """Do what an answer to the prompt calls for."""
    if chosen.readings:
        return table.settle(chosen.readings)
    if chosen.point is not None:
        table.pending = None
        return table.state_point(chosen.line, chosen.point)
    entries = table.by_lot(chosen.by_lot) if chosen.by_lot else chosen.entries
    reply = table.enter(entries) if entries else Reply("played", "")
    if not chosen.line or reply.kind != "played":
        return reply
    table.topic = None
    return replace(_reply(table, chosen.line), events=reply.events)


def _reply(table: TableState, line: str) -> Reply:
    if len(line) > limits.QUESTION_LENGTH:
        raise bad(f"This is longer than the limit of {limits.QUESTION_LENGTH:,} characters.")
    if not line:
        return Reply("noted", "")
    first, _, rest = line.partition(" ")
    command = COMMANDS.get("help" if first == "?" else normal(first.rstrip("?!:")))
    if command and (reply := command.run(table, rest.strip())):
        return reply
    if len(line) > limits.TEXT_LENGTH:
        return table.ask(line)
    if table.prompt and "?" not in line and (chosen := table.prompt.read(line)):
        return _carry_out(table, chosen)
    line = _with_its_subject(table, line)
    if _is_a_question(line):
        return table.ask(line)
    ways: tuple[Callable[[TableState, str], Reply | None], ...] = (_corrected, _moved)
    return next(filter(None, (way(table, line) for way in ways)), None) or _not_understood(table, line)


def reply_to(table: TableState, line: str) -> Reply:
    try:
        return _reply(table, " ".join(line.split()))
    except BadInput as error:
        return failed(error)
