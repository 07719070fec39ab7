"""Words the atoms of a ruling with the catalogue's sentences."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rulejudge.errors import bad
from rulejudge.packs.model import Rule
from rulejudge.packs.pack import Pack, logic_name
from rulejudge.positions.cards import general_citations, printed_kinds
from rulejudge.positions.position import Position
from rulejudge.referee.ruling import Reason
from rulejudge.terms import NOTHING, Atom, Term, natural, spell, unchain
from rulejudge.text.spelling import listed

# Details that the common logic gives with any rule.
COMMON_DETAILS = {
    "misfit": "{0} cannot take that part in this move.",
    "not-on": "{0} is not on {1}.",
    "not-offered": "{1} is not a possible '{0}' here.",
    "not-asked": "This move has no use for '{0}' here.",
    "miscounted": "'{0}' needs {1:value/values} here, not {2}.",
}
_FIELD = re.compile(r"\{([\w-]+)(?::([^{}]*))?\}")


def title(position: Position, value: Any) -> str:
    """A value as it stands in a sentence."""
    if isinstance(value, list):
        return listed(title(position, item) for item in value)
    if isinstance(value, tuple) and value[0] == "cons" and isinstance(value[1], int):
        return ",".join(map(str, unchain(value)))
    if value is None:
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return str(value)
    titles = position.pack.manifest["titles"]
    if isinstance(value, str) and value in titles:
        return str(titles[value])
    return value.title() if isinstance(value, str) and value in printed_kinds(position.pack) else spell(value)


def fill(position: Position, template: str, values: Mapping[str, Any]) -> str:
    """Fill in `{name}`, `{name:square/squares}` (a count), `{name:or}` (a list), `{name:the}` and `{name:upper}`.

    `{name:word}` is the value as it is typed, for a key or a keyword that is spelt like something with a title.
    """

    def replace(found: re.Match[str]) -> str:
        value, style = values.get(found[1], found[0]), found[2] or ""
        if "/" in style:
            singular, plural = style.split("/")[:2]
            return f"{value} {singular if value == 1 else plural}"
        if style == "or":
            return listed((title(position, item) for item in value), "or")
        if (
            style == "the"
            and isinstance(value, str)
            and title(position, value) == value
            and value not in position.kinds
        ):
            return f"the {value}"
        if style == "word":
            return spell(value)
        if style == "upper":
            return listed(str(item).upper() for item in (value if isinstance(value, list) else [value]))
        return title(position, value)

    # A sentence may start with a name that the user wrote in lower case, which stays as written.
    return re.sub(r"(^|[.!?] )the ", r"\1The ", _FIELD.sub(replace, template))


def rule_named(pack: Pack, name: Term) -> Rule:
    if name not in pack.rule_named:
        raise bad(f"The game's logic is at fault: it cites {spell(name)}, which is not in the catalogue.")
    return pack.rule_named[str(name)]


def _borrowed(position: Position, rule: Rule, detail: str) -> str:
    """A rule that a scenario cites in place of a general one has that one's wording, where it has none of its own."""
    pack = position.pack
    for path, general in general_citations(pack).items():
        if position.settled.get(path) == logic_name(rule.id) and detail in pack.rule_named[general].says:
            return pack.rule_named[general].says[detail]
    return ""


def particulars(position: Position, rule: Rule, detail: Term) -> str:
    name, *arguments = detail if isinstance(detail, tuple) else (detail,)
    template = rule.says.get(name) or COMMON_DETAILS.get(name) or _borrowed(position, rule, name)
    if not template and name != NOTHING:
        template = str(position.pack.table("details").get(name, ""))
    return fill(position, template, {str(place): argument for place, argument in enumerate(arguments)})


def cite(rule: Rule, lead: str = "") -> Reason:
    return Reason(rule.id, f"{lead} {rule.statement}".strip(), rule.source, rule.basis, lead)


def reasons(position: Position, cited: Iterable[tuple[Term, Term, Term]]) -> tuple[Reason, ...]:
    """One reason for each rule among (rule, rank, detail), the lowest rank first."""
    pack = position.pack
    sentences: dict[str, dict[str, None]] = {}
    ranked = sorted(cited, key=lambda each: (each[1], rule_named(pack, each[0]).order, natural(each[2])))
    for name, _, detail in ranked:
        rule = rule_named(pack, name)
        sentences.setdefault(rule.id, {})[particulars(position, rule, detail)] = None
    return tuple(cite(pack.rules[name], " ".join([*filter(None, said)][:6])) for name, said in sentences.items())


def deciding(position: Position, atoms: Iterable[Atom]) -> tuple[Reason, ...]:
    return reasons(position, (atom[1:] for atom in atoms if atom[0] == "decides"))


def _words_in(term: Term) -> set[Term]:
    return {word for part in term for word in _words_in(part)} if isinstance(term, tuple) else {term}


def sheet_notes(position: Position, request: Iterable[Term]) -> tuple[str, ...]:
    """The note on the card of each piece that the request names. Pieces with the same note share one sentence."""
    named = _words_in(tuple(request))
    pieces: dict[str, list[str]] = {}
    for card in position.pack.cards.values():
        if card.note and card.piece and card.piece in named:
            pieces.setdefault(card.note, []).append(card.piece)
    return tuple(fill(position, note, {"0": names}) for note, names in pieces.items())
