"""Words what came of one step: the moves as they were understood, what happened, and what was corrected."""

from collections.abc import Iterator

from rulejudge.packs.manners import manners_of
from rulejudge.packs.model import ANY, PIECES, KeyPath
from rulejudge.positions.changes import differing
from rulejudge.positions.facts import owners
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at
from rulejudge.positions.writing import plain
from rulejudge.referee.entries import Correction, Overruling
from rulejudge.referee.meanings import listener_for
from rulejudge.referee.results import Played
from rulejudge.referee.wording import cite, sheet_notes, title
from rulejudge.table.history import Attempt
from rulejudge.table.replies import Reply
from rulejudge.terms import spell


def _in_words(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def _life_left(position: Position, path: KeyPath) -> str:
    life = manners_of(position.pack).life
    if path[0] != PIECES or path[-1] not in (life.get("lost"), life.get("most")):
        return ""
    gauge = listener_for(position).whereabouts.lives.get(path[1])
    return f" That leaves {gauge[0]} of {gauge[1]}." if gauge else ""


def what_changed(before: Position, now: Position) -> Iterator[str]:
    for path in differing(before, now):
        if len(path) == 2 and path[0] == PIECES:
            square = now.scope.squares.get(path[1])
            entered = f"is added on {spell(square)}" if square else "is added"
            yield f"{title(now, path[1])} {entered if path[1] in now.kinds else 'is taken off the board'}."
            continue
        key = key_at(now.pack, path)
        values = (plain(now.pack, key, each.settled[path]) if path in each.settled else None for each in (before, now))
        blank = "unknown" if key.unknown else "no" if key.type == "flag" else "none"
        old, new = (blank if each is None else _in_words(each) for each in values)
        owner = "".join(f"{title(now, name)}, " for name in owners(key, path))
        word = next(part for part in reversed(key.path) if part != ANY).replace("_", " ")
        word = "square" if path[0] == PIECES and word == "at" else word
        yield f"{owner}{word}: {new} (was {old}).{_life_left(now, path)}"


def _lines(played: Attempt) -> Iterator[str]:
    step = played.step
    for entry in step.entries:
        if isinstance(entry, Correction) and step.before:
            before = step.before.position
            yield from list(what_changed(before, entry.made_to(before))) or ["That was so already."]
        if isinstance(entry, Overruling):
            yield f"The record says that you overruled the referee on {', '.join(entry.rules) or 'this'}."
    if not played.events and step.before and step.before.forced and step.position == step.before.position:
        yield "The referee had played that for you already."
    if played.cuts_in:
        yield "This comes ahead of what the referee had played for you, which is taken back."


def report_of(played: Attempt) -> tuple[Reply, Played]:
    """The reply, and the ruling that `why` explains."""
    step, events = played.step, played.events
    moves = [entry.move if isinstance(entry, Overruling) else entry for entry in step.entries]
    texts = [move for move in moves if isinstance(move, str)]
    text = f"Played: {'; '.join(texts)}." if texts else "Corrected."
    rules = (cite(step.position.pack.rules[rule]) for rule in dict.fromkeys(event.rule for event in events))
    notes = (*(each.message for each in step.position.cautions), *sheet_notes(step.position, step.game.played))
    ruling = Played(None, text, (*rules,), (*played.alternatives(),), notes=notes, events=(*events,))
    return Reply("played", text, list(_lines(played)), events=events), ruling
