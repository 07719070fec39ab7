"""Reads a correction to the position: "Ann is on c3", "Ann has 2 wounds", "add a guard on d4", "ann.at=c3"."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from rulejudge.errors import BadInput, bad
from rulejudge.packs.manners import common_speech
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.speech import Listener, Tokens, after, tokens_of
from rulejudge.positions.values import read_many
from rulejudge.referee.entries import Correction
from rulejudge.referee.meanings import listener_for
from rulejudge.table.wanted_facts import value_in
from rulejudge.terms import spell

_EXACT = re.compile(r"(?:(?:--)?set\s+)?([\w.-]+\s*=.*)", re.IGNORECASE | re.DOTALL)


def keys_under(position: Position, under: KeyPath) -> Iterator[tuple[Key, KeyPath]]:
    """The keys of one piece or named place, or with no owner the keys that belong to none."""
    for key in position.pack.keys.values():
        head, rest = key.path[: len(under)], key.path[len(under) :]
        is_under = len(head) == len(under) and all(part in (ANY, word) for part, word in zip(head, under, strict=True))
        is_for_it = not key.kinds or position.kinds.get(under[1] if under else "") in key.kinds
        if is_under and rest and ANY not in rest and is_for_it and not key.crowd:
            yield key, (*under, *rest)


def _members_changed(position: Position, path: KeyPath, value: str, denied: bool) -> Correction:
    key = key_at(position.pack, path)
    members = list(position.settled.get(path, ()))
    for member in (each for word in value.split(",") for each in read_many(word, key.type, position.scope)):
        if denied and member not in members:
            raise bad(f"{spell(member)} is not under {shown(path)}.")
        if denied:
            members.remove(member)
        elif key.many != "set" or member not in members:
            members.append(member)
    return Correction((f"{shown(path)}=[{', '.join(map(spell, members))}]",))


def _key_set(listener: Listener, path: KeyPath, rest: Tokens, denied: bool, replacing: bool) -> Correction | None:
    """`rest` is what the sentence says besides the key's name."""
    position, key = listener.position, key_at(listener.pack, path)
    value = value_in(listener, rest, key)
    if not [word for word in rest if word not in (*listener.small, *common_speech()["units"])]:
        if key.type == "flag":
            value = "false" if denied else "true"
        elif key.many:
            value = "[]" if denied else None
        elif key.type in listener.pack.numbers and (denied or "a" in rest):
            value = "0" if denied else "1"
    elif value and key.many and not replacing:
        return _members_changed(position, path, value, denied)
    elif denied:
        return None
    return Correction((f"{shown(path)}={value}",)) if value else None


def _about(listener: Listener, under: KeyPath, tokens: Tokens, denied: bool, replacing: bool) -> list[Correction]:
    """What some words say of a piece, of a named place, or of the game."""
    keys, found = list(keys_under(listener.position, under)), list[Correction | None]()
    tokens = tuple(word for word in tokens if word != ",")
    for start in range(len(tokens)):
        for _, path in keys:
            if name := listener.name(tokens[start:], [path[-1], "_".join(path[len(under) :])]):
                rest = (*tokens[:start], *tokens[start + name.length :])
                found.append(_key_set(listener, path, rest, denied, replacing))
    if not any(found) and under[:1] == (PIECES,):  # the value alone says which key it is for
        own = [path for key, path in keys if path[2:] == ("at",) or key.dotted in listener.manners.holds]
        found = [_key_set(listener, path, tokens, denied, False) for path in own if listener.without_small(tokens)]
        place = listener.place(rest := listener.without_small(tokens))
        if place and place.length == len(rest) and not denied and not any(found):
            found = [Correction((f"{under[1]}.at={square}",)) for square in place.meanings]
    return list(dict.fromkeys(filter(None, found)))


def _subjects(listener: Listener, tokens: Tokens) -> tuple[Sequence[KeyPath], Tokens]:
    if piece := listener.pieces(tokens):
        return [(PIECES, name) for name in piece.meanings], tokens[piece.length :]
    for collection, pattern in listener.pack.manifest["collections"].items():
        name = listener.name(tokens, listener.position.scope.names[collection])
        if name and pattern.startswith("board.") and ANY not in pattern:
            return [(*pattern.split("."), name.meanings[0])], tokens[name.length :]
    return [()], tokens


def _counted(listener: Listener, tokens: Tokens, words: Sequence[str]) -> int | None:
    """The number in "2 wounds" or "a wound", if the words are that and nothing else."""
    idle = (*listener.small, *common_speech()["left"])
    *numbers, last = [word for word in tokens if word not in idle] or [""]
    if not listener.name((last,), words) or len(numbers) > 1 or not all(word.isdecimal() for word in numbers):
        return None
    return int(numbers[0][:4]) if numbers else 1 if {"a", "another"} & set(tokens) else None


def _of_life(listener: Listener, piece: str, tokens: Tokens) -> list[Correction]:
    """What it "has" is most often what is left, but may be the number on its card."""
    life, common = listener.manners.life, common_speech()
    most = listener.whereabouts.lives.get(piece, (0, 0))[1]
    count = _counted(listener, tuple(str(most) if word in common["whole"] else word for word in tokens), life["words"])
    if count is None:
        return []
    is_left = not set(tokens).isdisjoint((*common["left"], *common["whole"]))
    if is_left and not most:
        raise bad(f"The referee does not know its full {life['most']}. First say: set {piece} {life['most']} NUMBER")
    if is_left and count > most:
        raise bad(f"It has only {most} in all.")
    left = [Correction((f"{piece}.{life['lost']}={most - count}",))] if most and count <= most else []
    return left if is_left else [*left, Correction((f"{piece}.{life['most']}={count}",))]


def changes_by(line: str, position: Position) -> list[Correction]:
    """What "takes 2 wounds" or "loses 3 HP" may mean. Unlike "has", these count from what there is."""
    common, listener = common_speech(), listener_for(position)
    subjects, tokens = _subjects(listener, listener.without_small(tokens_of(line, position)))
    sign, rest = (1, gained) if (gained := after(tokens, common["gaining"])) else (-1, after(tokens, common["losing"]))
    life, found = listener.manners.life, []
    for under in (each for each in subjects if rest and each[:1] == (PIECES,)):
        counts = [
            (path, [path[-1]], sign) for key, path in keys_under(position, under) if key.type in position.pack.numbers
        ]
        if life:
            lost = (*under, life["lost"])
            counts = [(lost, life["words"], -sign), (lost, life["harm"], sign), *counts]
        for path, words, way in counts:
            count = _counted(listener, rest or (), words)
            if count is not None and path not in position.omitted:
                found.append(Correction((f"{shown(path)}={max(0, position.settled.get(path, 0) + way * count)}",)))
                break
    return found


def _stated(listener: Listener, tokens: Tokens, is_marked: bool) -> list[Correction]:
    """A sentence with "is" or "has" in it. One that `is_marked` as a correction needs neither."""
    common = common_speech()
    first = listener.without_small(tokens)[:1]
    subjects, tokens = _subjects(listener, listener.without_small(tokens))
    if first and (PIECES, first[0].removesuffix("s")) in subjects and first[0] not in listener.position.kinds:
        # "Ann's on c3", unless it is "Ann's turn".
        of_the_game = _about(listener, (), (*first, *tokens), False, True)
        if of_the_game:
            return of_the_game
        tokens = ("is", *tokens)
    verbs = [*common["being"], *common["denying"]]
    at = next((at for at in range(len(tokens)) if after(tokens[at:], verbs) is not None), None)
    if at is None:
        return (
            [each for under in subjects for each in _about(listener, under, tokens, False, True)] if is_marked else []
        )
    denied, rest = False, tokens[at:]
    while (further := after(rest, verbs)) is not None:
        denied, rest = denied or after(rest, common["denying"]) is not None, further
    # In "is on e4, not e3" the rest adds nothing. In "has the torch, not Ben" it takes that from him.
    rest, instead = (rest[: rest.index("not")], rest[rest.index("not") + 1 :]) if "not" in rest else (rest, ())
    tokens, found = (*tokens[:at], *rest), []
    for under in subjects:
        is_alive = listener.manners.life and under[:1] == (PIECES,) and not denied
        found += (_of_life(listener, under[1], tokens) if is_alive else []) or _about(
            listener, under, tokens, denied, False
        )
    if other := listener.pieces(listener.without_small(instead)):
        taken = [each for name in other.meanings for each in _about(listener, (PIECES, name), tokens, True, False)]
        return [Correction((*first.changes, *each.changes)) for first in taken for each in found]
    return found


def new_name(position: Position, kind: str) -> str:
    """An unused name for one more piece of a kind."""
    is_crowd = any(key.crowd == kind for key in position.pack.keys.values())
    stem = position.pack.manifest["numbered"] if is_crowd else kind
    return next(name for number in count(1) if (name := f"{stem}{number}") not in position.kinds)


def _added(listener: Listener, tokens: Tokens) -> list[Correction]:
    position, printed = listener.position, printed_kinds(listener.pack)
    tokens = listener.without_small(tokens)
    if tokens and tokens[0].isdecimal() and listener.name(tokens[1:], listener.pack.words["kind"]):
        raise bad(f'Add them one at a time, as in "add a {tokens[1].removesuffix("s")} on a1".')
    known, kind = listener.name(tokens, [*position.kinds, *printed]), listener.name(tokens, listener.pack.words["kind"])
    if not (subject := known or kind):
        return _stated(listener, tokens, is_marked=False) or _about(listener, (), tokens, False, False)
    place = listener.place(rest := listener.without_small(tokens[subject.length :]))
    if not place or place.length < len(rest):
        raise bad(f"Say where it goes, as in: add {subject.meanings[0]} on a1.")
    name = known.meanings[0] if known else new_name(position, subject.meanings[0])
    of_kind = () if known else (f"{name}.kind={subject.meanings[0]}",)
    return [Correction((*of_kind, f"{name}.at={square}")) for square in place.meanings]


def _removed(listener: Listener, tokens: Tokens, line: str) -> list[Correction]:
    tokens = listener.without_small(tokens)
    piece = listener.pieces(tokens)
    if piece and piece.length == len(tokens):
        return [Correction(removals=(name,)) for name in piece.meanings]
    subjects, rest = _subjects(listener, tokens)
    found = [each for under in subjects for each in _about(listener, under, rest, True, False)]
    return found or ([Correction(removals=(line.split()[-1],))] if len(tokens) == 1 else [])


def _is_a_difference(tokens: Tokens) -> bool:
    """True of "2 more" and "down 2", but not of "down to 2"."""
    comparing = common_speech()["comparing"]
    return any(word in comparing and following != "to" for word, following in pairwise((*tokens, "")))


def corrections_in(line: str, position: Position) -> list[Correction]:
    """Each correction that a line may mean, and none if it is no correction."""
    if exact := _EXACT.fullmatch(line.strip()):
        changes = re.split(r",?\s+(?:(?:--)?set\s+)?(?=[\w.-]+\s*=)", exact[1])
        return [Correction(tuple(re.sub(r"\s*=\s*", "=", change, count=1) for change in changes))]
    common, listener, tokens = common_speech(), listener_for(position), tokens_of(line.lstrip("-"), position)
    marked = after(tokens, common["correcting"])
    if marked is not None:
        tokens = marked[1:] if marked[:1] == (",",) else marked
    if (rest := after(tokens, common["removing"])) is not None:
        return _removed(listener, rest, line)
    if (rest := after(tokens, common["adding"])) is not None:
        return _added(listener, rest)
    found = _stated(listener, tokens, marked is not None)
    sets_a_number = any(change.partition("=")[2].isdecimal() for each in found for change in each.changes)
    if sets_a_number and _is_a_difference(tokens):
        raise bad('Give the new total, or say the change with "gains" or "loses".')
    return found


def unknown_fact(position: Position, piece: str, tokens: Tokens) -> BadInput:
    if not set(tokens).isdisjoint(common_speech()["gone"]):
        return bad(f'Play the move that does it. Or say "remove {piece}", which only takes it off the board.')
    names = (path[-1].replace("_", " ") for _, path in keys_under(position, (PIECES, piece)) if path[-1] != "kind")
    return bad(f'That is no fact that can be set, as "{piece} is on a1" is. Its facts are: {", ".join(names)}.')
