"""The words that the prompt takes as commands. One that does not fit what follows it leaves the line to be read on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from rulejudge.errors import BadInput, bad
from rulejudge.packs.manners import manners_of
from rulejudge.packs.model import Dispute
from rulejudge.positions.speech import tokens_of
from rulejudge.referee.commands import ONE_LINE
from rulejudge.referee.meanings import listener_for
from rulejudge.table import needs
from rulejudge.table.choosing import numbered
from rulejudge.table.replies import Chosen, Reply
from rulejudge.table.standing import main_moves
from rulejudge.table.state import TableState
from rulejudge.text.spelling import normal, unknown


class Command(NamedTuple):
    usage: str
    help: str
    run: Callable[[TableState, str], Reply | None]


def _count(rest: str) -> int:
    if rest.isdecimal() and len(rest) < 6:
        return int(rest)
    if normal(rest) in ("", "that", "it", "move", "last-move", "the-last-move"):
        return 1
    raise bad("Give a number of steps, or nothing for one.")


def _history(table: TableState, rest: str) -> Reply:
    entries = list(enumerate(table.record.moves, 1))
    lines = [f"{number}. {entry}" for number, entry in entries[-_count(rest) if rest else 0 :]]
    return Reply("noted", "The record so far:" if entries else "Nothing has been played yet.", lines)


def _why(table: TableState, rest: str) -> Reply | None:
    if normal(rest.rstrip("?")) not in ("", "not", "is-that", "so"):
        return None
    if not table.last or table.last.ruling is None:
        return Reply("noted", "There is nothing to explain yet. Make a move, or ask a question.")
    return Reply("explained", table.last.text, table.last.lines, table.last.ruling, table.last.events)


def _show(table: TableState, rest: str) -> Reply:
    if normal(rest).removeprefix("me-").removeprefix("the-") in ("", "board", "position", "map"):
        return Reply("shown", "")
    try:
        marked = ONE_LINE["query"](rest).rule(table.position, table.options)
    except BadInput:
        marked = table.ask(rest).ruling or ONE_LINE["query"](rest).rule(table.position, table.options)
    is_on_board = getattr(marked, "on_board", True) and not marked.exit_code
    return Reply("shown", marked.summary, ruling=marked) if is_on_board else table.answered(marked)


def _moves(table: TableState, rest: str) -> Reply | None:
    listener = listener_for(table.position)
    tokens = listener.without_small(tokens_of(rest, table.position))
    if len(tokens) > 1 or listener.square(tokens):  # "moves to c3" is a move
        return None
    return table.answered(ONE_LINE["moves"](" ".join(tokens)).rule(table.position, table.options))


def _exact(kind: str) -> Callable[[TableState, str], Reply | None]:
    def run(table: TableState, rest: str) -> Reply | None:
        pack = table.position.pack
        forms = {"odds": pack.odds, "query": pack.questions, "check": pack.moves}[kind]
        if not rest:
            lines = [f"{kind} {form.example or form.usage}: {form.help}" for form in forms.values()]
            return Reply("noted", "For example:", lines)
        try:
            ruling = ONE_LINE[kind](rest).rule(table.position, table.options)
        except BadInput:
            if kind == "odds" and normal(rest.split()[0]) not in forms:
                return table.ask(f"what are the odds {rest}")
            raise
        piece = next((word for word in rest.lower().split() if word in table.position.kinds), "")
        table.pending = needs.for_a_question(table.history.now, ruling, piece, f"{kind} {rest}")
        return table.answered(ruling)

    return run


def _readings_of(table: TableState, dispute: Dispute) -> Reply:
    options = [f"{name}: {meaning}" for name, meaning in dispute.readings.items()]
    picks = [Chosen(readings={dispute.id: name}) for name in dispute.readings]
    table.pending = numbered("Which reading does this table play by?", options, picks)
    return Reply("asking", f"{dispute.id}: {dispute.why}")


def _settle(table: TableState, rest: str) -> Reply:
    disputes, last = table.position.pack.disputes, table.last.ruling if table.last else None
    recent = list(dict.fromkeys(name for other in (last.alternatives if last else ()) for name in other.readings))
    listener = listener_for(table.position)
    tokens = listener.without_small(tokens_of(rest.replace("=", " ").replace(":", " "), table.position))
    tokens = () if tokens in (("dispute",), ("this",), ("that",)) else tokens
    if name := listener.name(tokens, disputes):
        recent, tokens = list(name.meanings), tuple(word for word in tokens[name.length :] if word != "as")
    for dispute in (disputes[each] for each in recent if tokens):
        if reading := listener.name(listener.without_small(tokens), dispute.readings):
            return table.settle({dispute.id: reading.meanings[0]})
    if tokens:
        words = "-".join(tokens)
        raise unknown("reading", words, disputes[recent[0]].readings) if name else unknown("dispute", words, disputes)
    if len(recent) == 1:
        return _readings_of(table, disputes[recent[0]])
    names = recent or [name for name, dispute in disputes.items() if dispute.live]
    options = [f"{name}: {disputes[name].why}" for name in names]
    table.pending = numbered("Which dispute?", options, [Chosen(line=f"settle {name}") for name in names])
    return Reply("asking", "") if names else Reply("noted", "This game has no disputes.")


def _disputes(table: TableState, rest: str) -> Reply:
    settled = table.position.readings
    lines = [
        f"{name}, settled: {dispute.readings[settled[name]]}" if name in settled else f"{name}: {dispute.why}"
        for name, dispute in table.position.pack.disputes.items()
    ]
    return Reply("noted", "Where the books can be read two ways:" if lines else "This game has no disputes.", lines)


def _examples(table: TableState) -> Iterator[str]:
    position, moves = table.position, main_moves(table.position, table.standing.moves)
    piece = next((move.actor for move in moves if move.actor in position.kinds), next(iter(position.kinds), "NAME"))
    samples = list({move.form.name: str(move) for move in moves}.values())[:2]
    if samples:
        yield f"A move, as you would say it: {'; '.join(samples)}. Tab completes it, and you are asked for its dice."
    yield from manners_of(position.pack).tips or [f"A question, or a correction such as: {piece} is on a1"]
    yield 'When you are asked for a die, give the number, or say "roll" to have it rolled. "No" drops a question.'


def _help(table: TableState, rest: str) -> Reply | None:
    forms, word = table.position.pack.moves, normal(rest)
    if word in ("verbs", "moves"):
        return Reply("noted", "Every kind of move:", [f"{form.example}: {form.help}" for form in forms.values()])
    if word in COMMANDS:
        return Reply("noted", f"{COMMANDS[word].usage}: {COMMANDS[word].help}")
    if word:
        with suppress(BadInput):
            if verb := listener_for(table.position).verb(tokens_of(rest, table.position)):
                form = forms[verb.meanings[0]]
                return Reply("noted", form.help, [f"Its form: WHO {form.usage}", f"For example: {form.example}"])
        return table.ask(rest)
    commands = (f"{each.usage}: {each.help}" for each in COMMANDS.values())
    return Reply("noted", "Type any of these, with no quotes:", [*_examples(table), *commands])


def _elsewhere(table: TableState, rest: str) -> Reply:
    raise bad("Only the prompt takes this command.")


COMMANDS = {
    "moves": Command("moves [PIECE]", "List what is legal now.", _moves),
    "show": Command("show [QUESTION]", "Draw the board, and mark an answer on it.", _show),
    "why": Command("why", "Give the rules behind the last move or answer.", _why),
    "odds": Command("odds [WHAT]", "Give exact chances, or list what has them.", _exact("odds")),
    "check": Command("check MOVE", "Rule on a move without playing it.", _exact("check")),
    "query": Command("query [QUESTION]", "Answer an exact question, or list them.", _exact("query")),
    "undo": Command("undo [N]", "Take back the last step.", lambda table, rest: table.undo(_count(rest))),
    "redo": Command("redo [N]", "Play it again.", lambda table, rest: table.redo(_count(rest))),
    "history": Command("history [N]", "List the record, or its last entries.", _history),
    "disputes": Command("disputes", "List where the books can be read two ways.", _disputes),
    "settle": Command("settle [DISPUTE [READING]]", "Settle a dispute for this game.", _settle),
    "overrule": Command(
        "overrule [MOVE]",
        "Play a refused move anyway. The record says that you did.",
        lambda table, rest: table.overrule(None if normal(rest) in ("", "it", "that", "the-referee") else rest),
    ),
    "save": Command("save [FILE]", "Save a copy. `save position FILE` saves the position alone.", _elsewhere),
    "help": Command("help [verbs|WORD]", "Say this, list every kind of move, or explain one.", _help),
    "quit": Command("quit", "Leave. The game is saved after every move.", _elsewhere),
}
