"""Turns a move as someone says it into every exact move that it may mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from rulejudge.errors import BadInput, bad
from rulejudge.packs.manners import common_speech
from rulejudge.packs.model import ANY, Form
from rulejudge.positions.grammar import Request, read_moves
from rulejudge.positions.speech import Listener, Phrase, Tokens, after
from rulejudge.terms import spell
from rulejudge.text.spelling import quoted
from rulejudge.text.stems import stem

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
    named: str | None = None  # the verb that is called by its own name, if one is


def too_vague() -> BadInput:
    return bad("These words fit too many moves. Name the pieces and the squares.")


def _subject(listener: Listener, tokens: Tokens) -> Phrase | None:
    """A pronoun is a subject that names nobody."""
    if tokens and tokens[0] in common_speech()["pronouns"]:
        return Phrase(1, ())
    return listener.pieces(tokens) or listener.name(tokens, listener.pack.sides)


def _verb_after(listener: Listener, tokens: Tokens, subject: Phrase | None) -> tuple[Sequence[str], Tokens]:
    """What the subject does, and the words after that. "Ann to the barn" needs no verb."""
    tokens = tokens[subject.length :] if subject else tokens
    rest = listener.without_small(tokens)
    if verb := listener.verb(rest):
        return verb.meanings, rest[verb.length :]
    return listener.manners.moving if subject and tokens[:1] == ("to",) else (), tokens


def _keywords(forms: Sequence[Form]) -> list[str]:
    return [detail.name for form in forms for detail in form.details]


def _starts_a_move(listener: Listener, tokens: Tokens, forms: Sequence[Form]) -> bool:
    """Whether a further move starts here. In "moves to c3, rolled 4" none does: that is a detail of the first."""
    tokens = listener.without_small(tokens)
    if listener.name(tokens, _keywords(forms)):
        return False
    subject = _subject(listener, tokens)
    is_a_detail = subject and listener.name(listener.without_small(tokens[subject.length :]), _keywords(forms))
    return not is_a_detail and bool(_verb_after(listener, tokens, subject)[0])


def first_clause(listener: Listener, tokens: Tokens) -> Clause | None:
    """None unless the words start with a verb, or with who acts and then a verb."""
    tokens, joining = listener.without_small(tokens), common_speech()["joining"]
    subject = _subject(listener, tokens)
    others = tokens[subject.length :] if subject else ()
    if subject and others and others[0] in joining and _subject(listener, listener.without_small(others)):
        clause = first_clause(listener, others)  # "Ann and Ben go to the barn"
        return clause and replace(clause, actors=subject.meanings, later=others)
    verbs, rest = _verb_after(listener, tokens, subject)
    if not verbs:
        return None
    forms = [listener.pack.moves[name] for name in verbs]
    takes_a_piece = any(each.type in listener.pack.groups for form in forms for each in form.arguments)
    bare = listener.without_small(rest)
    moved = None if subject or takes_a_piece or rest[:1] == ("to",) else listener.pieces(bare)
    if moved and bare[moved.length :]:  # "move Ann to the barn"
        subject, rest = moved, bare[moved.length :]
    joins = (at for at, word in enumerate(rest) if word in joining)
    end = next((at for at in joins if _starts_a_move(listener, rest[at:], forms)), len(rest))
    named = next((verb for verb in verbs if stem(verb) in map(stem, tokens[: len(tokens) - len(rest)])), None)
    return Clause(subject.meanings if subject else (), verbs, rest[:end], rest[end:], named)


def _types(form: Form) -> set[str]:
    return {name for each in (*form.arguments, *form.details) for name in each.type.split("|")}


def _is_idle(listener: Listener, tokens: Tokens, form: Form) -> bool:
    """Whether a small word that is also a keyword has only small words for its value, as in "with it"."""
    if len(tokens) < 2 or not listener.small.issuperset(tokens[:2]):
        return False
    rest = listener.without_small(tokens)
    return not rest or bool(listener.name(rest, _keywords([form])))


def _readings(listener: Listener, tokens: Tokens, form: Form) -> Iterator[Slots]:
    """Each way to divide the words into the values and keywords of a move."""
    if not tokens:
        yield ()
        return
    scope, types = listener.position.scope, _types(form)
    # "Into the water at c2" names one square.
    where = listener.place(tokens)
    exact = listener.square(listener.without_small(tokens[where.length :])) if where else None
    if where and exact and not listener.square(tokens) and spell(exact) in where.meanings:
        tokens = tokens[where.length :]
    if tokens[0].isdecimal() and (further := after(tokens[1:], common_speech()["distances"])):  # "2 spaces to d4"
        yield from _readings(listener, further, form)
        return
    names = [*_keywords([form]), *form.then]
    names += [name for each in sorted(types - listener.pack.groups.keys()) for name in scope.choices(each) or ()]
    word, place, piece = listener.name(tokens, names), listener.place(tokens), listener.piece(tokens)
    # "Moves to Ann" goes to her square, but no path is taken to run through a piece.
    if piece and "square" in types and types.isdisjoint(listener.pack.groups):
        if any(listener.place(tokens[at:]) for at in range(piece.length, len(tokens))):
            raise bad(f"{quoted(tokens[0])} is in the middle of a move. Give each piece a move of its own.")
        squares = (scope.squares[name] for name in piece.meanings if name in scope.squares)
        piece = Phrase(piece.length, list(dict.fromkeys(map(spell, squares))))
    if word and place and word.length == place.length:  # a move that takes a place's name has no use for its squares
        place = None
    if word and _is_idle(listener, tokens, form):
        word = None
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


def _says_nothing_new(listener: Listener, slot: Sequence[str], actors: Sequence[str], form: Form) -> bool:
    """Whether a word only tells where the actor is, what she holds, or what is yet to be asked."""
    position, is_bare = listener.position, any(each.bare and [each.name] == slot for each in form.details)
    held = (position.settled.get(tuple(key.replace(ANY, actors[0]).split(".")), ()) for key in listener.manners.holds)
    is_hers = len(actors) == 1 and any(slot[0] in things for things in held)
    is_here = "square" not in _types(form) and not set(slot).isdisjoint(listener.squares_of(actors[0]))
    return is_bare or is_hers or is_here


def _completed(listener: Listener, reading: Slots, actors: Sequence[str], form: Form) -> Iterator[Slots]:
    """What to try for one reading, the most literal first."""
    briefer = tuple(slot for slot in reading if slot and not _says_nothing_new(listener, slot, actors, form))
    for slots in (reading, briefer) if briefer != reading else (reading,):
        for aimed in _with_its_target(slots, form, listener):
            yield from _with_dice_named(aimed, form, listener)


def _exact(listener: Listener, actors: Sequence[str], form: Form, rest: Tokens) -> list[Meaning]:
    errors: list[BadInput] = []
    found: list[Meaning] = []
    if len(actors) == 1 and form.name in listener.manners.moving:
        rest = listener.with_its_square(actors[0], rest)
    for reading in islice(_readings(listener, rest, form), _MOST_TRIED):
        for slots in _completed(listener, reading, actors, form):
            before = len(found)
            for words in product(actors, [form.name], *slots):
                if len(found) >= _MOST_TRIED:
                    raise too_vague()
                try:
                    found.append(tuple(read_moves(" ".join(words), listener.position.scope)))
                except BadInput as error:  # what else a phrase may stand for is of the same type, and fares no better
                    errors.append(error)
                    break
            if len(found) > before:
                break
    places = (listener.place(rest[at:]) for at in range(len(rest)))
    if not found and len(actors) == 1 and "square" not in _types(form) and not form.arguments and any(places):
        raise bad(f"This is done where {actors[0]} stands, which is not there.")
    if errors and not found:
        raise errors[0]
    return found


def _turned_round(listener: Listener, clause: Clause) -> Clause | None:
    """Some moves are spoken of either way round, though only one of their two pieces makes them."""
    verb = next((verb for verb in clause.verbs if verb in listener.manners.either_way), None)
    rest = listener.without_small(clause.rest)
    other = listener.pieces(rest) if verb and len(clause.actors) == 1 else None
    if not verb or not other or not set(other.meanings) <= set(listener.position.scope.able(listener.pack.moves[verb])):
        return None
    # Whose dice come first would be a guess, so they are left to be asked for.
    return None if rest[other.length :] else Clause(other.meanings, [verb], tuple(clause.actors), clause.later)


def meanings_of(listener: Listener, clause: Clause) -> list[Meaning]:
    """Every exact move that fits the words. A verb is passed over if nobody who is named can use it."""
    scope, forms = listener.position.scope, [listener.pack.moves[verb] for verb in clause.verbs]
    actors = {form: [name for name in scope.able(form) if name in (clause.actors or [name])] for form in forms}
    if not any(actors.values()) and (turned := _turned_round(listener, clause)):
        return meanings_of(listener, turned)
    if not any(actors.values()):  # the referee will say why not
        actors = {forms[0]: list(clause.actors)}
    errors: list[BadInput] = []
    found: list[Meaning] = []
    for form in (form for form in actors if actors[form]):
        try:
            found += _exact(listener, actors[form], form, clause.rest)
        except BadInput as error:
            errors.append(error)
        if found and form.name == clause.named:  # "rolls 3" is a roll, and no fight
            break
    if not found:
        raise errors[0] if errors else bad("Nothing on the board fits this move.")
    return list(dict.fromkeys(found))
