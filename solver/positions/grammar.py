"""Reads and writes moves, questions and the lines of cards, by the forms that a pack declares."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rulejudge import limits
from rulejudge.errors import BadInput, bad
from rulejudge.packs.model import Form, Parameter
from rulejudge.positions.values import Scope, meant, no_such_piece, read_value
from rulejudge.terms import NOTHING, Atom, Term, chain, spell, unchain
from rulejudge.text.spelling import normal, quoted, unknown

_LONGEST_NAME = 4


@dataclass(frozen=True)
class Request:
    """A move, a question or a line of a card. Only a move has an actor."""

    form: Form = field(repr=False, compare=False)
    action: Term
    actor: str = ""
    details: tuple[tuple[str, tuple[Term, ...]], ...] = ()

    @property
    def arguments(self) -> dict[str, Term]:
        values = self.action[1:] if isinstance(self.action, tuple) else ()
        return {parameter.name: value for parameter, value in zip(self.form.arguments, values, strict=True)}

    @property
    def term(self) -> Atom:
        return ("move", self.actor, self.action)

    def telling(self, details: Mapping[str, Iterable[Term]]) -> "Request":
        """The same move with more of its details, in their declared order."""
        known = {**details, **dict(self.details)}
        kept = tuple((detail.name, tuple(known[detail.name])) for detail in self.form.details if detail.name in known)
        return Request(self.form, self.action, self.actor, kept)

    @property
    def argument_text(self) -> str:
        """All that is written after the verb."""
        words = []
        for parameter, value in zip(self.form.arguments, self.arguments.values(), strict=True):
            if value != NOTHING:
                words.append(_spell_all(unchain(value) if parameter.many else [value]))
        for name, values in self.details:
            detail = next(detail for detail in self.form.details if detail.name == name)
            words += ["" if detail.bare else name, "" if detail.type == "flag" else _spell_all(values)]
        return " ".join(word for word in words if word)

    def __str__(self) -> str:
        return f"{self.actor} {self.form.name} {self.argument_text}".strip()

    @property
    def plain_arguments(self) -> dict[str, object]:
        """The arguments and details that are given, as numbers, texts and lists of them."""

        def plain(values: Iterable[Term], many: bool) -> object:
            items = [value if isinstance(value, int) else spell(value) for value in values]
            return items if many else items[0]

        given, told = self.arguments, dict(self.details)
        arguments = {
            each.name: plain(unchain(given[each.name]) if each.many else [given[each.name]], each.many)
            for each in self.form.arguments
            if given[each.name] != NOTHING
        }
        details = {each.name: plain(told[each.name], each.many) for each in self.form.details if each.name in told}
        return arguments | details


def _spell_all(values: Iterable[Term]) -> str:
    items = list(values)
    return ("," if all(isinstance(item, int) for item in items) else " ").join(map(spell, items))


class _Words:
    """The words of a request, read from left to right."""

    def __init__(self, text: str, scope: Scope) -> None:
        if len(text) > limits.TEXT_LENGTH:
            raise bad(f"This is longer than the limit of {limits.TEXT_LENGTH} characters.")
        self.scope = scope
        self.left = [word if word[0] in "-+" else normal(word) for word in _split(text)]

    def skip_fillers(self, keep: Iterable[str] = ()) -> None:
        skipped = {",", *self.scope.pack.manifest["fillers"]} - set(keep)
        while self.left and self.left[0] in skipped:
            del self.left[0]

    def unglue(self, keywords: Iterable[str]) -> None:
        """Part a keyword from a number that is typed against it, as in x3."""
        glued = self.left and re.fullmatch(r"([a-z]+)([0-9]+)", self.left[0])
        if glued and meant(glued[1], keywords, self.scope.pack):
            self.left[:1] = glued.groups()

    def choice(self, choices: Iterable[str]) -> str | None:
        """Take the longest run of words that names one of the choices."""
        valid = list(choices)
        for length in range(min(_LONGEST_NAME, len(self.left)), 0, -1):
            if found := meant("-".join(self.left[:length]), valid, self.scope.pack):
                del self.left[:length]
                return found
        return None

    def required(self, what: str, choices: Iterable[str]) -> str:
        valid = list(choices)
        if found := self.choice(valid):
            return found
        if not self.left:
            raise bad(f"A {what} is missing here. Choose from {', '.join(valid) or 'none'}.")
        raise unknown(what, self.left[0], valid)

    def actor(self) -> str:
        actors = [*self.scope.names["piece"], *self.scope.pack.sides]
        if found := self.choice(actors):
            return found
        if not self.left:
            raise bad(f"A move starts with who makes it. Choose from {', '.join(actors)}.")
        raise no_such_piece(self.left[0], actors, self.scope.pack)

    def value(self, parameter: Parameter) -> Term:
        # A piece of the wrong kind makes a move illegal, not malformed, so any piece is read.
        types = ["piece" if name in self.scope.pack.groups else name for name in parameter.type.split("|")]
        if found := self.choice(choice for name in types for choice in self.scope.choices(name) or ()):
            return found
        self.skip_fillers()
        if not self.left:
            raise bad(f"{parameter.name.upper()} is missing.")
        value = read_value(self.left[0], "|".join(types), self.scope)
        del self.left[0]
        return value

    def values(self, parameter: Parameter, greedy: bool, stops: Iterable[str]) -> list[Term]:
        """One value or a list. Where another number may follow, only commas join a list."""
        values = [self.value(parameter)]
        while parameter.many and self.left and (self.left[0] == "," or greedy):
            self.skip_fillers(stops)
            if not self.left or meant(self.left[0], stops, self.scope.pack):
                break
            values.append(self.value(parameter))
        most = limits.DICE if isinstance(values[0], int) and not greedy else limits.PATH_LENGTH
        if len(values) > most:
            raise bad(f"{parameter.name.upper()} lists more than the limit of {most}.")
        return values


def _split(text: str) -> list[str]:
    text = re.sub("->|→", " ", text.replace("×", "x"))
    return re.findall(r",|[^\s,]+", re.sub(r"\s*/\s*", "/", text).rstrip(".?! "))


def _read_form(words: _Words, form: Form, actor: str) -> Request:
    keywords = [*(detail.name for detail in form.details if not detail.bare), *form.then]
    pack = words.scope.pack
    arguments: list[Term] = []
    # A number may come after its argument's name, which then also ends the list before it: 3 4 against 5.
    labels = [parameter.name for parameter in form.arguments if parameter.type in pack.numbers]
    for parameter in form.arguments:
        words.skip_fillers(keywords)
        if parameter.optional and parameter.type != "square":  # x2 may be a square
            words.unglue(keywords)
        if parameter.type == "flag":
            arguments.append(words.choice([parameter.name]) or NOTHING)
        elif parameter.optional and (not words.left or meant(words.left[0], keywords, pack)):
            arguments.append(NOTHING)
        else:
            if parameter.name in labels:
                labels.remove(parameter.name)
                words.choice([parameter.name])
            bounded = parameter is form.arguments[-1] or any(meant(word, labels[:1], pack) for word in words.left)
            values = words.values(parameter, bounded, [*keywords, *labels])
            arguments.append(chain(values) if parameter.many else values[0])
    details: dict[str, list[Term]] = {}
    while True:
        words.skip_fillers(keywords)
        if not words.left or meant(words.left[0], form.then, pack):
            break
        words.unglue(keywords)
        unused = [detail for detail in form.details if detail.name not in details]
        name = words.choice(detail.name for detail in unused if not detail.bare)
        detail = next((each for each in unused if each.name == name or (not name and each.bare)), None)
        if not detail:
            raise unknown(
                "word that can follow here", words.left[0], (word for word in keywords if word not in details)
            )
        details[detail.name] = ["true"] if detail.type == "flag" else words.values(detail, True, keywords)
    return Request(form, (form.name, *arguments) if arguments else form.name, actor).telling(details)


def _read(words: _Words, forms: Mapping[str, Form], what: str, actor: str = "") -> Request:
    form = forms[words.required(what, forms)]
    try:
        return _read_form(words, form, actor)
    except BadInput as error:
        fault = error.faults[0]
        usage = f"{actor} {form.usage}".strip()
        raise bad(f"{fault.message} The form is: {usage}.", suggestion=fault.suggestion) from None


def read_request(text: str, forms: Mapping[str, Form], what: str, scope: Scope) -> Request:
    """A question, or a line of a card."""
    return _read(_Words(text, scope), forms, what)


def read_moves(text: str, scope: Scope) -> list[Request]:
    """A move, and any that the same piece makes straight after it in the same breath."""
    try:
        words = _Words(text, scope)
        actor = words.actor()
        moves = [_read(words, scope.pack.moves, "move", actor)]
        while words.left:
            moves.append(_read(words, scope.pack.moves, "move", actor))
    except BadInput as error:
        fault = error.faults[0]
        raise bad(fault.message, key=f"move {quoted(text)}", suggestion=fault.suggestion) from None
    return moves
