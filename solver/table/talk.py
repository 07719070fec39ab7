"""Tells what a line at the prompt is: a command, an answer, a question, a move or a correction."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rulejudge import limits
from rulejudge.asking.answer import Answer
from rulejudge.errors import BadInput, Fault, bad
from rulejudge.packs.manners import common_speech, manners_of
from rulejudge.positions.speech import Tokens, after, tokens_of
from rulejudge.positions.spoken_moves import first_clause
from rulejudge.referee.entries import Correction
from rulejudge.referee.meanings import listener_for
from rulejudge.table.choosing import numbered
from rulejudge.table.commands import COMMANDS
from rulejudge.table.corrections import changes_by, corrections_in, unknown_fact
from rulejudge.table.replies import Chosen, Reply
from rulejudge.table.reporting import what_changed
from rulejudge.table.state import TableState
from rulejudge.text.spelling import listed, nearest, normal, quoted

_SHORT = 3  # words; in a line that is no longer, the first may be a slip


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
    """A "she" or "he" near the start of a line is the last such piece that was spoken of."""
    pronoun = re.search(r"\b(?:she|he)\b", line, re.IGNORECASE)
    if not pronoun:
        return line
    common, pronouns = common_speech(), manners_of(table.position.pack).pronouns
    leading = {*common["asking"], *common["correcting"], *" ".join(common["following"]).split(), "many", "far", "dice"}
    others = {name for word, names in pronouns.items() if word != pronoun[0].lower() for name in names}
    piece = next((name for name in table.spoken_of if name in table.position.kinds and name not in others), None)
    if not piece or not leading.issuperset(map(normal, line[: pronoun.start()].replace(",", " ").split())):
        return line
    return f"{line[: pronoun.start()]}{piece}{line[pronoun.end() :]}"


def _corrected(table: TableState, found: Sequence[Correction]) -> Reply:
    if len(found) == 1:
        return table.enter(found)
    position = table.position
    options = [" ".join(what_changed(position, each.made_to(position))) or "It is so already." for each in found]
    table.pending = numbered("Which do you mean?", options, [Chosen([each]) for each in found])
    return Reply("asking", "")


def _worked_out(table: TableState, line: str, kinds: Sequence[str] = ("computed", "stated")) -> Reply | None:
    """Words that are nothing else may be a question with its mark left off, if they have a sure answer."""
    kept = table.topic, table.pending, table.last
    reply = table.ask(line)
    if isinstance(reply.ruling, Answer) and reply.ruling.kind in kinds:
        return replace(reply, ruling=reply.ruling.noting("This was taken as a question, so nothing has changed."))
    table.topic, table.pending, table.last = kept
    return None


def _not_understood(table: TableState, line: str, tokens: Tokens) -> BadInput:
    listener, prompt = listener_for(table.position), table.prompt
    tokens = listener.without_small(tokens)
    subject = listener.pieces(tokens) or listener.name(tokens, table.position.pack.sides)
    if subject and tokens[subject.length :] and not (prompt and subject.meanings[0] in prompt.options):
        name, common = subject.meanings[0], common_speech()
        if name in table.position.kinds and after(tokens[subject.length :], common["being"]) is not None:
            return unknown_fact(table.position, name, tokens)
        verbs = dict.fromkeys(move.form.name for move in table.standing.moves if move.actor in subject.meanings)
        own = f"{name} can {listed(verbs, 'or')}." if verbs else f"{name} has no move now."
        return bad(f'Nothing has changed: this is no move that the referee knows. {own} See "help verbs".')
    if prompt:
        odd = next((word for word in tokens if word not in (*prompt.options, *listener.small, ",")), "")
        suggestion = nearest(odd, prompt.options) if prompt.options else None
        return bad(f"{quoted(line)} does not answer this, and is no move or command.", suggestion=suggestion)
    if line.isdecimal():
        return bad("No question is waiting for a number.")
    suggestion = nearest(normal(line.split()[0]), [*COMMANDS, *table.position.kinds]) if len(tokens) <= _SHORT else None
    message = "Nothing has changed: this is no move, correction or command. End a question with a question mark."
    return bad(message, suggestion=suggestion)


def _statement(table: TableState, line: str) -> Reply:
    position = table.position
    listener, tokens = listener_for(position), tokens_of(line, position)
    if found := corrections_in(line, position):
        # "Has taken 2 wounds" may be all that she has, or two more.
        return _corrected(table, list(dict.fromkeys([*found, *changes_by(line, position)])))
    clause, unread = first_clause(listener, tokens), None
    try:
        if clause:
            reply = table.play(line)
            # "Flipped a 4 and rolled a 4" names nobody, and fits nobody now.
            is_general = reply.kind == "refused" and not reply.events and not clause.actors and len(tokens) > _SHORT
            return (is_general and _worked_out(table, line, ["computed"])) or reply
    except BadInput as error:
        unread = error
    if found := changes_by(line, position):
        return _corrected(table, found)
    # Words about a piece must not come back as an answer, which could pass for their having been acted on.
    is_a_report = (
        clause
        or any(word.removesuffix("s") in position.kinds for word in tokens)
        or listener.piece(listener.without_small(tokens))
    )
    may_ask = not is_a_report or not set(common_speech()["pronouns"]).isdisjoint(_asked_of(tokens))
    if may_ask and len(tokens) > 1 and (answered := _worked_out(table, line)):
        return answered
    raise unread or _not_understood(table, line, tokens)


def _asked_of(tokens: Tokens) -> list[str]:
    """The word after each that may open a question, such as "she" in "... is she hurt"."""
    return [word for before, word in pairwise(tokens) if before in common_speech()["asking"]]


def _answering(table: TableState, line: str) -> Reply | None:
    """The line may answer what was last asked, or what was being asked before that."""
    if "?" in line:
        return None
    for prompt in filter(None, (table.pending, table.unbidden)):
        if chosen := prompt.read(line):
            return _carry_out(table, chosen)
        if table.pending and not table.pending.is_an_offer:
            break
    if table.pending and normal(line) in common_speech()["declining"]:
        table.pending = None
        return Reply("noted", "")
    return None


def _carry_out(table: TableState, chosen: Chosen) -> Reply:
    """Do what an answer to the prompt calls for."""
    if chosen.board:
        table.draw(chosen.board)
        return Reply("played", "The set-up begins.")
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
    first, _, rest = ("undo" if normal(line) in common_speech()["undoing"] else line).partition(" ")
    command = COMMANDS.get("help" if first == "?" else normal(first.rstrip("?!:")))
    if command and (reply := command.run(table, rest.strip())):
        return reply
    if len(line) > limits.TEXT_LENGTH:
        return table.ask(line)
    if reply := _answering(table, line):
        return reply
    line = _with_its_subject(table, line)
    table.speaking_of(map(normal, line.split()), table.position)
    return table.ask(line) if _is_a_question(line) else _statement(table, line)


def reply_to(table: TableState, line: str) -> Reply:
    try:
        return _reply(table, " ".join(line.split()))
    except BadInput as error:
        return failed(error)
