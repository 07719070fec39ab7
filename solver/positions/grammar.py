"""Reads and writes moves, questions and the lines of cards, by the forms that a pack declares."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulejudge.errors import BadInput, bad
from rulejudge.packs.model import Form, Parameter
from rulejudge.positions.values import Scope, meant
from rulejudge.positions.words import Words
from rulejudge.terms import EMPTY, NOTHING, Atom, Term, chain, spell, unchain
from rulejudge.text.spelling import quoted, unknown


@dataclass(frozen=True)
class Request:
    """A move, a question or a line of a card. Only a move has an actor."""

    form: Form = field(repr=False, compare=False)
    action: Term
    actor: str = ""
    details: tuple[tuple[str, tuple[Term, ...]], ...] = ()
    origin: tuple[str, Term] | None = None  # a piece, and the square that the player says it starts from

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
        return replace(self, details=kept)

    @property
    def undivided(self) -> tuple[str, ...]:
        """The last two lists, if they were typed as one run of numbers. The first then holds them all."""
        names = list(self.arguments)[-2:]
        return tuple(names) if names and self.form.arguments[-1].many and self.arguments[names[-1]] == EMPTY else ()

    @cached_property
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


def _starts_two_lists(form: Form, parameter: Parameter, labels: list[str]) -> bool:
    """Whether the form ends with this list of numbers and one more."""
    last = form.arguments[-1]
    return form.arguments[-2:] == (parameter, last) and parameter.many and last.many and last.name in labels


def _read_form(words: Words, form: Form, actor: str) -> Request:
    keywords = [*(detail.name for detail in form.details if not detail.bare), *form.then]
    pack = words.scope.pack
    arguments: list[Term] = []
    # A number may come after its argument's name, which then also ends the list before it: 3 4 against 5.
    labels = [parameter.name for parameter in form.arguments if parameter.type in pack.numbers]
    origin = words.origin(actor) if actor and all(each.name != "from" for each in form.details) else None
    for parameter in form.arguments:
        words.skip_fillers(keywords)
        if actor and not origin and [each.type for each in form.arguments] == ["square"]:
            words.skip_start(actor)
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
            if _starts_two_lists(form, parameter, labels) and words.ungrouped_numbers():
                if actor:
                    raise bad(f"Put '{labels[0]}' between the two lists of numbers.")
                arguments += [chain(words.values(parameter, True, [])), EMPTY]
                break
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
        name = words.choice(detail.name for detail in unused)
        detail = next((each for each in unused if each.name == name or (not name and each.bare)), None)
        if not detail:
            raise unknown(
                "word that can follow here", words.left[0], (word for word in keywords if word not in details)
            )
        details[detail.name] = ["true"] if detail.type == "flag" else words.values(detail, True, keywords)
    return Request(form, (form.name, *arguments) if arguments else form.name, actor, origin=origin).telling(details)


def _read(words: Words, forms: Mapping[str, Form], what: str, actor: str = "") -> Request:
    form = forms[words.required(what, forms)]
    try:
        return _read_form(words, form, actor)
    except BadInput as error:
        fault = error.faults[0]
        usage = f"{actor} {form.usage}".strip()
        raise bad(f"{fault.message} The form is: {usage}.", suggestion=fault.suggestion) from None


def read_request(text: str, forms: Mapping[str, Form], what: str, scope: Scope) -> Request:
    """A question, or a line of a card."""
    return _read(Words(text, scope), forms, what)


def read_moves(text: str, scope: Scope) -> list[Request]:
    """A move, and any that the same piece makes straight after it in the same breath."""
    try:
        words = Words(text, scope)
        actor = words.actor()
        moves = [_read(words, scope.pack.moves, "move", actor)]
        while words.left:
            moves.append(_read(words, scope.pack.moves, "move", actor))
    except BadInput as error:
        fault = error.faults[0]
        raise bad(fault.message, key=f"move {quoted(text)}", suggestion=fault.suggestion) from None
    return moves
