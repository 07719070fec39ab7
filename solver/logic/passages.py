"""Finds the logic of one rule as it is written, and explains the words that it takes from elsewhere."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from rulejudge.errors import Place
from rulejudge.logic.predicates import PREDICATES
from rulejudge.logic.programs import DECIDING, file_statements, own_files
from rulejudge.logic.slicing import may_match
from rulejudge.logic.statements import Pattern, Statement
from rulejudge.packs.pack import BUNDLED, Pack, cached_on_pack, logic_name
from rulejudge.text import files
from rulejudge.text.documents import to_yaml
from rulejudge.text.tables import place_of

_PARAGRAPH = re.compile(r"(?:^.*\S.*\n?)+", re.MULTILINE)


class Passage(NamedTuple):
    """A paragraph of a logic file, or the data of a card."""

    file: str
    line: int
    text: str


class RuleLogic(NamedTuple):
    passages: list[Passage]
    words: dict[str, str]  # what each predicate means that they use and do not define


@dataclass(frozen=True, eq=False)
class _Paragraph:
    path: Path
    passage: Passage
    statements: tuple[Statement, ...]
    rules: frozenset[str]  # those that it names, in its logic or its comment

    @cached_property
    def defines(self) -> set[Pattern]:
        return {pattern for statement in self.statements for pattern in statement.defines}

    @cached_property
    def uses(self) -> set[Pattern]:
        return {pattern for statement in self.statements for pattern in statement.uses}

    @property
    def comment(self) -> str:
        return " ".join(line.lstrip("% ") for line in self.passage.text.splitlines() if line.startswith("%"))

    def is_about(self, predicate: str) -> bool:
        """Whether it defines the predicate, and either opens with it or speaks of it."""
        opens_with_it = _meet(set(self.statements[0].defines), {(predicate, ())})
        speaks_of_it = re.search(rf"\b{predicate.replace('-', '[ _]')}\b", self.comment)
        return _meet(self.defines, {(predicate, ())}) and bool(opens_with_it or speaks_of_it)

    @property
    def in_model(self) -> bool:
        return self.path.parent.name == "model"


def _meet(some: set[Pattern], others: set[Pattern]) -> bool:
    return any(one[0] == other[0] and may_match(one, other) for one in some for other in others)


def _rules_named(pack: Pack, text: str) -> frozenset[str]:
    words = re.findall(r"[a-z][\w-]*(?:\.[a-z][\w-]*)*(?![\w-]*\()", text)
    names = (logic_name(word).replace("_", "-") for word in words)
    return frozenset(pack.rule_named[name].id for name in names if name in pack.rule_named)


def shown_path(place: Place) -> str:
    """A bundled file is named from the top of the project."""
    path = Path(place.file or "")
    is_bundled = path.is_relative_to(BUNDLED / "encodings") or path.is_relative_to(BUNDLED / "rules")
    return path.relative_to(BUNDLED).as_posix() if is_bundled else str(path)


@cached_on_pack()
def _paragraphs(pack: Pack) -> list[_Paragraph]:
    paragraphs = []
    for path in own_files(pack, DECIDING):
        source = files.read(path)
        name = shown_path(Place(str(path)))
        for found in _PARAGRAPH.finditer(source):
            text = found[0].rstrip()
            first = source.count("\n", 0, found.start()) + 1
            lines = range(first, first + text.count("\n") + 1)
            if inside := tuple(each for each in file_statements(pack, path) if each.place.line in lines):
                paragraphs.append(_Paragraph(path, Passage(name, first, text), inside, _rules_named(pack, text)))
    return paragraphs


def _chosen(pack: Pack, rule_id: str) -> list[_Paragraph]:
    """The paragraphs that name the rule, and those of the same file that serve them and belong to no other rule.

    Where the rule only adds a fact in its own name, such as a bonus, the model's reading of that fact follows.
    """
    everything, first_argument = _paragraphs(pack), (0, logic_name(rule_id))
    chosen = [paragraph for paragraph in everything if rule_id in paragraph.rules]
    added = {pattern for paragraph in chosen for pattern in paragraph.defines if first_argument in pattern[1]}
    for paragraph in chosen:  # the list grows as it is read
        for other in everything:
            is_helper = other.path == paragraph.path and not other.rules and _meet(other.defines, paragraph.uses)
            if is_helper and other not in chosen:
                chosen.append(other)
    chosen += [each for each in everything if each.in_model and each not in chosen and _meet(each.uses, added)]
    return sorted(chosen, key=lambda paragraph: (paragraph.in_model, everything.index(paragraph)))


@cached_on_pack()
def _served(pack: Pack) -> dict[Statement, list[str]]:
    served: dict[Statement, list[str]] = {}
    for paragraph in _paragraphs(pack):
        for statement in paragraph.statements:
            served[statement] = sorted(_rules_named(pack, statement.text) or paragraph.rules)
    for rule in pack.rules:
        for paragraph in (each for each in _chosen(pack, rule) if not each.rules and not each.in_model):
            for statement in paragraph.statements:
                served[statement].append(rule)
    return served


def rules_served(pack: Pack, statement: Statement) -> list[str]:
    """The rules that a statement names, or else that its paragraph names or helps. Shared logic has none."""
    return _served(pack).get(statement, [])


@cached_on_pack()
def _meaning(pack: Pack, name: str) -> str | None:
    """From the engine's table, from the help of a position's key, or from the sentence above its definition."""
    meanings = [
        *(predicate.meaning for predicate in PREDICATES if predicate.signature[0] == name),
        *(f"From the position: {key.help}" for key in pack.keys.values() if key.fact == name),
        *(each.comment for each in _paragraphs(pack) if each.is_about(name)),
    ]
    return next(filter(None, meanings), None)


def _entries(name: str, data: object, place: Place) -> Iterator[tuple[str, Mapping[str, object], Place]]:
    if isinstance(data, Mapping):
        yield name, data, place
        for key, value in data.items():
            yield from _entries(key, value, place_of(data, key, place))


@cached_on_pack()
def card_passages(pack: Pack) -> dict[str, list[Passage]]:
    """For each rule that a card's data cites, that data. The general logic for cards carries it out."""
    found: dict[str, list[Passage]] = {}
    for name, card in pack.cards.items():
        for key, data, place in _entries(name, card.values, card.place):
            for rule in (value for value in data.values() if isinstance(value, str) and value in pack.rules):
                passage = Passage(shown_path(place), place.line or 1, to_yaml({key: data}).rstrip())
                found.setdefault(rule, []).append(passage)
    return found


def logic_of(pack: Pack, rule_id: str) -> RuleLogic:
    chosen = _chosen(pack, rule_id)
    defined = {name for paragraph in chosen for name, _ in paragraph.defines}
    engine = defined & {predicate.signature[0] for predicate in PREDICATES}
    used = {name for paragraph in chosen for name, _ in paragraph.uses} - defined
    words = {name.replace("-", "_"): _meaning(pack, name) for name in sorted(used | engine)}
    passages = [*card_passages(pack).get(rule_id, ()), *(each.passage for each in chosen)]
    return RuleLogic(passages, {word: meaning for word, meaning in words.items() if meaning})
