"""Turns a move as someone says it into every exact move that it may mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product

from rulejudge.errors import BadInput, bad
from rulejudge.packs.manners import common_speech
from rulejudge.packs.model import Form
from rulejudge.positions.grammar import Request, read_moves
from rulejudge.positions.speech import Listener, Phrase, Tokens
from rulejudge.terms import spell

Meaning = tuple[Request, ...]  # one move, and any that its piece makes in the same breath
Slots = tuple[Sequence[str], ...]  # for each word of an exact move, what it may be
_MOST_TRIED = 600


@dataclass(frozen=True)
class Clause:
    """One move of a sentence. It has no actors if it does not say who makes it."""

    actors: Sequence[str]
    verbs: Sequence[str]
    rest: Tokens  # all that follows the verb
    later: Tokens  # the sentence's further moves


def _subject(listener: Listener, tokens: Tokens) -> Phrase | None:
    return listener.pieces(tokens) or listener.name(tokens, listener.pack.sides)


def _keywords(forms: Sequence[Form]) -> list[str]:
    return [detail.name for form in forms for detail in form.details]


def _starts_a_move(listener: Listener, tokens: Tokens, forms: Sequence[Form]) -> bool:
    """Whether a further move starts here. In "moves to c3, rolled 4" none does: that is a detail of the first."""
    tokens = listener.without_small(tokens)
    if listener.name(tokens, _keywords(forms)):
        return False
    subject = listener.placed_piece(tokens) or listener.piece(tokens) or listener.name(tokens, listener.pack.sides)
    if tokens and tokens[0] in common_speech()["pronouns"]:
        subject = Phrase(1, ())
    rest = listener.without_small(tokens[subject.length :]) if subject else tokens
    return not listener.name(rest, _keywords(forms)) and listener.verb(rest) is not None


def first_clause(listener: Listener, tokens: Tokens) -> Clause | None:
    """None unless the words start with a verb, or with who acts and then a verb."""
    tokens = listener.without_small(tokens)
    subject = _subject(listener, tokens)
    if tokens and tokens[0] in common_speech()["pronouns"]:
        subject = Phrase(1, ())
    goes = subject and tokens[subject.length : subject.length + 1] == ("to",) and listener.manners.moving
    tokens = listener.without_small(tokens[subject.length :]) if subject else tokens
    if not (verb := listener.verb(tokens) or (goes and Phrase(0, goes))):  # "Ann to the barn" has no verb
        return None
    rest, forms = tokens[verb.length :], [listener.pack.moves[name] for name in verb.meanings]
    joins = (at for at, word in enumerate(rest) if word in common_speech()["joining"])
    end = next((at for at in joins if _starts_a_move(listener, rest[at:], forms)), len(rest))
    return Clause(subject.meanings if subject else (), verb.meanings, rest[:end], rest[end:])


def _types(form: Form) -> set[str]:
    return {name for each in (*form.arguments, *form.details) for name in each.type.split("|")}


def _readings(listener: Listener, tokens: Tokens, form: Form) -> Iterator[Slots]:
    """Each way to divide the words into the values and keywords of a move."""
    if not tokens:
        yield ()
        return
    scope, types = listener.position.scope, _types(form)
    names = [*_keywords([form]), *form.then]
    names += [name for each in sorted(types - listener.pack.groups.keys()) for name in scope.choices(each) or ()]
    word, place, piece = listener.name(tokens, names), listener.place(tokens), listener.piece(tokens)
    if piece and "square" in types and types.isdisjoint(listener.pack.groups):  # "moves to Ann"
        squares = (scope.squares[name] for name in piece.meanings if name in scope.squares)
        piece = Phrase(piece.length, list(dict.fromkeys(map(spell, squares))))
    found = [each for each in (word, piece, place) if each and each.meanings]
    found = [each for each in found if each.length == max(other.length for other in found)]
    if placed := listener.placed_piece(tokens):
        # "The guard at c3" may be a guard and then a square, but only in a move that takes both.
        found = [placed, *(found if any(each.type == "square" for each in form.arguments) else ())]
        if len(found) == 1 and not placed.meanings:
            raise bad(f"There is no {' '.join(tokens[: placed.length])}.")
    if not found and tokens[0] in listener.small:
        yield from _readings(listener, tokens[1:], form)
        return
    for phrase in found or [Phrase(1, [tokens[0]])]:
        for rest in _readings(listener, tokens[phrase.length :], form):
            yield (phrase.meanings, *rest)


def _with_dice_named(slots: Slots, form: Form, listener: Listener) -> Iterator[Slots]:
    """The words as they stand, and then with the first number named as the move's dice: "with a 4"."""
    yield slots
    number = next((at for at, slot in enumerate(slots) if slot and slot[0].isdecimal()), None)
    dice = [each.name for each in form.details if each.type in listener.pack.numbers and [each.name] not in slots]
    if number is not None and dice:
        yield (*slots[:number], [dice[0]], *slots[number:])


def _with_its_target(slots: Slots, form: Form, listener: Listener) -> Iterator[Slots]:
    """The words as they stand, and then with the piece that they are aimed at put first, or left to be guessed."""
    yield slots
    if form.arguments and form.arguments[0].type in listener.pack.groups:
        named = next((at for at, slot in enumerate(slots) if slot and slot[0] in listener.position.kinds), None)
        if named is None:
            yield (list(listener.position.scope.names[form.arguments[0].type]), *slots)
        elif named:  # "a leg of the beast"
            yield (slots[named], *slots[:named], *slots[named + 1 :])


def able(listener: Listener, form: Form) -> list[str]:
    """Who is of a kind to make a move."""
    return [name for kind in form.by for name in listener.position.scope.choices(kind) or ()]


def _exact(listener: Listener, actors: Sequence[str], form: Form, rest: Tokens) -> list[Meaning]:
    errors: list[BadInput] = []
    found: list[Meaning] = []
    for reading in islice(_readings(listener, rest, form), _MOST_TRIED):
        aimed = _with_its_target(reading, form, listener)
        for slots in (each for some in aimed for each in _with_dice_named(some, form, listener)):
            before = len(found)
            for words in islice(product(actors, [form.name], *slots), _MOST_TRIED):
                try:
                    found.append(tuple(read_moves(" ".join(words), listener.position.scope)))
                except BadInput as error:  # what else a phrase may stand for is of the same type, and fares no better
                    errors.append(error)
                    break
            if len(found) > before:
                break
    if errors and not found:
        raise errors[0]
    return found


def meanings_of(listener: Listener, clause: Clause) -> list[Meaning]:
    """Every exact move that fits the words. A verb is passed over if nobody who is named can use it."""
    forms = [listener.pack.moves[verb] for verb in clause.verbs]
    actors = {form: [name for name in able(listener, form) if name in (clause.actors or [name])] for form in forms}
    if not any(actors.values()):  # the referee will say why not
        actors = {forms[0]: list(clause.actors)}
    errors: list[BadInput] = []
    found: list[Meaning] = []
    for form in (form for form in actors if actors[form]):
        try:
            found += _exact(listener, actors[form], form, clause.rest)
        except BadInput as error:
            errors.append(error)
    if not found:
        raise errors[0] if errors else bad("Nothing on the board fits this move.")
    return list(dict.fromkeys(found))
