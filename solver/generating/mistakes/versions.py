"""Every wrong version of a game: one mistake in a statement of its logic, or in a value on a card."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, pairwise
from typing import Any

import clingo
from clingo.ast import AST, ASTType

from rulejudge.errors import Place
from rulejudge.generating.mistakes.rewriting import Rewriter, Sort, Vocabulary
from rulejudge.generating.mistakes.sorts import counted_slots, sorts_of
from rulejudge.generating.mistakes.syntax import function_in, name_of, nodes, number_in, parsed, term, with_item
from rulejudge.generating.portable import portable
from rulejudge.generating.reading import answering
from rulejudge.generating.results import Mistake
from rulejudge.logic.passages import rules_served, shown_path
from rulejudge.logic.programs import DECIDING, EXPLAINING, SWITCHES, own_statements, referee_program
from rulejudge.logic.slicing import Program, behind
from rulejudge.logic.statements import Statement
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.model import ANY, PIECES, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack, logic_name
from rulejudge.positions.cards import card_values, scenario_values
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.schema import key_at, shown
from rulejudge.terms import spell

_LONGEST_LIST = 20  # in a longer list of words, one is not much like the next


@dataclass(frozen=True)
class WrongValue:
    path: KeyPath
    right: Any
    wrong: Any

    @property
    def member(self) -> object:
        """The one that is left out of a set."""
        return (
            next((each for each in self.right if each not in self.wrong), None)
            if isinstance(self.right, tuple)
            else None
        )


@dataclass(frozen=True)
class WrongVersion:
    rule: str  # the rule whose logic it is, or else its file
    where: str
    sort: Sort
    mistake: str  # such as "ignoring the condition `alert(Enemy)`"
    # Each changed statement, by its place in the referee's program, with its new text or none.
    edits: tuple[tuple[int, str], ...] = ()
    value: WrongValue | None = None

    @property
    def clause(self) -> object:
        """What it shares with the other versions of one statement, or of one value on a card."""
        return (self.value.path, self.value.member) if self.value else self.edits[0][0]

    @property
    def is_blunt(self) -> bool:
        """Whether a whole statement is missing, or a card is wrong."""
        return self.sort == Sort.LEFT_OUT or self.value is not None

    @property
    def described(self) -> Mistake:
        return Mistake(self.rule, self.where, str(self.sort), self.mistake)

    def statements(self, pack: Pack) -> list[Statement]:
        right = referee_program(pack).statements
        return [Statement(text, right[number].place) for number, text in self.edits if text]

    def options(self, pack: Pack, options: RulingOptions) -> RulingOptions:
        """The options under which the referee makes this mistake in its logic."""
        if not self.edits:
            return options
        return replace(options, logic=_edited(pack, self))

    def position(self, position: Position) -> Position:
        """The position in which it makes this mistake on a card."""
        if self.value and self.applies_to(position):
            return position.changed({**position.values, self.value.path: self.value.wrong})
        return position

    def applies_to(self, position: Position) -> bool:
        if not self.value or self.value.path in position.values:
            return False
        return bool(position.printed.get(self.value.path) == self.value.right)


@cached_on_pack(48)
def _edited(pack: Pack, version: WrongVersion) -> Program:
    changed = dict(version.edits)
    kept = [each for number, each in enumerate(referee_program(pack).statements) if number not in changed]
    return Program([*kept, *version.statements(pack)], SWITCHES)


@cache
def _where(place: Place) -> str:
    return f"{shown_path(place)}:{place.line}"


def _vocabulary(pack: Pack, live: Iterable[Statement]) -> Vocabulary:
    core = portable(pack)
    neighbours: dict[str, dict[str, None]] = {}
    lists = [words for words in pack.words.values() if len(words) <= _LONGEST_LIST]
    meanings = Counter(word for words in pack.words.values() for word in words)
    # In the logic, a word with two meanings cannot be told which it has.
    lists = [[word for word in words if meanings[word] == 1] for words in lists]
    for words in (list(pack.moves), pack.words["kind"], *lists):
        for one, other in pairwise(words):
            neighbours.setdefault(one, {})[other] = None
            neighbours.setdefault(other, {})[one] = None
    for one, other in combinations(core.core_among(pack.words["kind"]), 2):
        if any({one, other} <= set(group) for group in pack.manifest["groups"].values()):
            neighbours[one][other] = neighbours[other][one] = None
    groups = {name: core.core_among(k for k in pack.words["kind"] if k in kinds) for name, kinds in pack.groups.items()}
    possible = {name for statement in live for name in statement.predicates()}
    return Vocabulary(
        {word: list(others) for word, others in neighbours.items()},
        groups,
        counted_slots(pack),
        {key.fact: key.path.count(ANY) for key in pack.keys.values()},
        {*possible, *(key.fact for key in pack.keys.values()), "told", "steps"},
    )


def _is_safe(text: str) -> bool:
    """Whether each variable is still bound."""
    control = clingo.Control(["--warn=none"], logger=lambda *_: None)
    try:
        control.add("base", [], f"{text}.")
        control.ground([])
    except RuntimeError:
        return False
    return True


def _may_run_away(statement: Statement, rule: AST, live: Sequence[Statement]) -> bool:
    """Whether it builds new terms from its own results, so that with a condition gone it might never stop."""
    builds = any(node.ast_type == ASTType.BinaryOperation for node in nodes(rule.head)) or "cons(" in str(rule.head)
    return builds and statement in behind(statement.uses, live)


def _switched_off(pack: Pack, literal: AST, options: RulingOptions) -> bool:
    """Whether a condition asks for another reading than the table's, or for a rule to be off."""
    function = function_in(literal)
    if not function or name_of(function) not in SWITCHES:
        return False
    words = [str(argument).replace("_", "-") for argument in function.arguments]
    if name_of(function) == "in-force" and words[0] in pack.logic_names:
        return bool(literal.sign) != (words[0] in map(logic_name, {*pack.off, *options.off}))
    if dispute := pack.disputes.get(words[0]):
        is_read_so = options.readings.get(dispute.id, dispute.default) == words[1]
        return words[1] in dispute.readings and is_read_so == bool(literal.sign)
    return False


def _ranks_swapped(rules: Mapping[Statement, AST]) -> Iterator[tuple[Statement, Statement, str, str, str]]:
    """Neighbouring statements that give different ranks to one predicate, with the ranks exchanged."""
    for one, other in pairwise(rules):
        heads = [head for each in (one, other) if (head := function_in(rules[each].head)) and head.arguments]
        if len(heads) < 2 or heads[0].name != heads[1].name or not (rules[one].body and rules[other].body):
            continue
        ranks = [number_in(head.arguments[-1]) for head in heads]
        if None in ranks or ranks[0] == ranks[1] or heads[0].name == "forbids":
            continue
        texts = []
        for statement, head, rank in zip((one, other), heads, reversed(ranks), strict=True):
            new = head.update(arguments=with_item(head.arguments, len(head.arguments) - 1, term(str(rank))))
            texts.append(f"{new} :-{statement.text.partition(':-')[2]}")
        yield one, other, f"swapping the numbers of `{heads[0]}` and `{heads[1]}`", texts[0], texts[1]


def _in_logic(pack: Pack, options: RulingOptions, rules: Collection[str]) -> Iterator[WrongVersion]:
    live = answering(pack).statements
    numbers = {statement: number for number, statement in enumerate(referee_program(pack).statements)}
    own = set(own_statements(pack, (*DECIDING, *EXPLAINING)))
    trees = {statement: parsed(statement) for statement in live if statement in own}
    sorts, words = sorts_of(pack, trees), _vocabulary(pack, live)

    def version(statement: Statement, sort: Sort, mistake: str, *edits: tuple[Statement, str]) -> WrongVersion:
        served = (rule for rule in rules_served(pack, statement) if not rules or rule in rules)
        rule = next(served, _where(statement.place).rpartition(":")[0])
        changes = tuple((numbers[each], text) for each, text in edits)
        return WrongVersion(rule, _where(statement.place), sort, mistake, changes)

    if rules:
        trees = {each: tree for each, tree in trees.items() if not set(rules).isdisjoint(rules_served(pack, each))}
    for statement, rule in trees.items():
        rewriter = Rewriter(rule, sorts[statement], words)
        # Such a statement never fires, so the one mistake that can be made is to let it.
        if off := [index for index, literal in enumerate(rule.body) if _switched_off(pack, literal, options)]:
            mistake = f"acting as if `{rule.body[off[0]]}` held"
            yield version(statement, Sort.CONDITION, mistake, (statement, rewriter.with_condition(off[0])))
            continue
        is_risky, seen = _may_run_away(statement, rule, live), set()
        for sort, mistake, text in rewriter.mistakes():
            if text in seen or (is_risky and sort not in (Sort.LEFT_OUT, Sort.COMPARISON)):
                continue
            seen.add(text)
            if not text or _is_safe(text):
                yield version(statement, sort, mistake, (statement, text))
    for one, other, mistake, first, second in _ranks_swapped(trees):
        yield version(one, Sort.PRIORITY, mistake, (one, first), (other, second))


def _wrong_values(pack: Pack, path: KeyPath, right: Any) -> Iterator[tuple[Sort, str, object]]:
    key = key_at(pack, path)
    if key.many in ("set", "bag"):
        for index, member in enumerate(right):
            if member not in right[:index]:
                yield Sort.NARROWER, f"leaving {spell(member)} out of {shown(path)}", right[:index] + right[index + 1 :]
    elif right is True:
        yield Sort.LEFT_OUT, f"leaving out {shown(path)}", False
    elif isinstance(right, int) and not key.many:
        spans = [pack.numbers[name] for name in key.type.split("|") if name in pack.numbers]
        for wrong in (right - 1, right + 1):
            if any(lowest <= wrong <= highest for lowest, highest in spans):
                yield Sort.CONSTANT, f"using {wrong} for {right} as {shown(path)}", wrong
        for word in (word for name in key.type.split("|") for word in pack.words.get(name, ())):
            yield Sort.WIDER, f"using {word} for {right} as {shown(path)}", word


def _rule_of_card(pack: Pack, source: str) -> str | None:
    book, _, section = source.partition("/")
    books = pack.manifest["books"]
    return next(
        (rule.id for rule in pack.rules.values() if (rule.book, rule.section) == (books.get(book), section)), None
    )


def _on_cards(pack: Pack) -> Iterator[WrongVersion]:
    read = answering(pack).predicates
    sheets = [(card.piece or card.kind, card.source, card.place, values) for card, values in card_values(pack)]
    scenarios = (scenario_values(pack, name) for name in pack.scenario_files)
    sheets += [(None, "", scenario.place, values) for scenario, values in scenarios]
    seen = set()
    for piece, source, place, values in sheets:
        # A card's own rule is the one that is cited nearest to the value.
        cited = {path[:-1]: pack.rule_named[name].id for path, name in values.items() if _cites(pack, path, name)}
        for written, right in values.items():
            path = (PIECES, piece, *written[2:]) if piece else written
            if key_at(pack, path).fact not in read or path == SIZE or (path, right) in seen:
                continue
            seen.add((path, right))
            nearest = (cited[path[:depth]] for depth in range(len(path), 0, -1) if path[:depth] in cited)
            rule = next(nearest, None) or _rule_of_card(pack, source) or shown_path(place)
            for sort, mistake, wrong in _wrong_values(pack, path, right):
                yield WrongVersion(rule, _where(place), sort, mistake, value=WrongValue(path, right, wrong))


def _cites(pack: Pack, path: KeyPath, value: object) -> bool:
    return key_at(pack, path).type == "rule" and value in pack.rule_named


def wrong_versions(pack: Pack, options: RulingOptions, rules: Collection[str] = ()) -> list[WrongVersion]:
    """Those of some rules, or of the whole game."""
    return [*_in_logic(pack, options, rules), *(each for each in _on_cards(pack) if not rules or each.rule in rules)]
