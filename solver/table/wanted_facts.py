"""Asks in words for a fact that the position lacks."""

import json
import random

from rulejudge.errors import BadInput
from rulejudge.packs.manners import common_speech, manners_of
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.positions.facts import owners
from rulejudge.positions.grammar import read_request
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at, locate, shown
from rulejudge.positions.speech import Listener, Tokens, tokens_of
from rulejudge.positions.starter import type_in_words
from rulejudge.positions.values import read_many
from rulejudge.referee.entries import Correction, Entry
from rulejudge.referee.meanings import listener_for
from rulejudge.referee.wording import fill, title
from rulejudge.table.choosing import is_by_lot
from rulejudge.table.replies import Chosen, Prompt
from rulejudge.table.wanted_dice import without_lead


def value_in(listener: Listener, tokens: Tokens, key: Key) -> str | None:
    """The words as a value of a key, written as --set takes it. None unless they are that and nothing else."""
    scope, values = listener.position.scope, []
    names = [name for each in key.type.split("|") for name in scope.choices(each) or ()]
    while tokens:
        name = listener.name(tokens, names)
        if name or not (tokens[0] in listener.small or tokens[0] in (",", *common_speech()["units"])):
            values.append(name.meanings[0] if name else common_speech()["short"].get(tokens[0], tokens[0]))
        tokens = tokens[name.length if name else 1 :]
    if key.many and values == ["none"]:
        return "[]"
    try:
        for value in values:
            read_many(value, key.type, scope)
    except BadInput:
        return None
    return ",".join(values) if values and (key.many or len(values) == 1) else None


def _phrases_in(position: Position, line: str, key: Key) -> str | None:
    """The line as the words of a card, written as --set takes them."""
    try:
        parts = line.split(",") if key.many else [line]
        found = [str(read_request(part, position.pack.phrases[key.type], key.type, position.scope)) for part in parts]
    except BadInput:
        return None
    return json.dumps(found if key.many else found[0])


def _asking(position: Position, path: KeyPath, piece: str | None) -> str:
    key = key_at(position.pack, path)
    if entry := manners_of(position.pack).facts.get(key.dotted):
        values = {str(place): name for place, name in enumerate(owners(key, path))}
        if piece or "{piece}" not in entry["ask"]:
            return fill(position, entry["ask"], {**values, "piece": piece})
    names = [title(position, name) for name in owners(key, path)]
    what = " ".join(part.replace("_", " ") for part in key.path if part not in (ANY, PIECES))
    return f"What should the referee take for the {what}{' of ' if names else ''}{', '.join(names)}? {key.help}"


def verb_for(position: Position, path: KeyPath) -> str | None:
    """The move by which a fact comes to be known, if the pack names one."""
    return manners_of(position.pack).facts.get(key_at(position.pack, path).dotted, {}).get("move")


def for_a_fact(position: Position, dotted: str, piece: str | None, then: Chosen) -> Prompt:
    """The answer goes into the record, as the move that gives it if there is one, and then play goes on."""
    pack, path = position.pack, locate(position.pack, dotted)[0]
    key = key_at(pack, path)
    verb = verb_for(position, path) if piece else None
    low, high = pack.numbers.get(key.type, (1, 0))
    faces = list(range(low, high + 1)) if verb else []

    def read(line: str) -> Chosen | None:
        listener, tokens = listener_for(position), tokens_of(line, position)
        if faces and piece:
            tokens = (str(random.choice(faces)),) if is_by_lot(tokens) else without_lead(listener, tokens, piece)
        value = _phrases_in(position, line, key) if key.type in pack.phrases else value_in(listener, tokens, key)
        if value is None:
            return None
        entry: Entry = f"{piece} {verb} {value}" if verb else Correction((f"{shown(path)}={value}",))
        return then._replace(entries=(entry, *then.entries))

    form = "yes or no" if key.type == "flag" else type_in_words(pack, key)
    if key.type in pack.phrases:
        form = (
            f"such as: {', '.join([each.example for each in pack.phrases[key.type].values()][: 2 if key.many else 1])}"
        )
    if key.type == "layout":
        form = f"set {dotted}=..."
    return Prompt(
        _asking(position, path, piece), read, form=form, dice=int(bool(faces)), faces=faces, by_lot=bool(faces)
    )
