"""A game pack. Each of its files is read when first needed, to keep a single ruling quick.

Whatever is derived from those files is cached on the pack, so a new `Pack` sees any edit and an old one can be freed.
"""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache, partial, wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from rulejudge import limits
from rulejudge.errors import Place, bad
from rulejudge.packs import declarations
from rulejudge.packs.model import (
    SCENARIO,
    Card,
    Dispute,
    ExtensionPoint,
    FixableDie,
    Form,
    Key,
    Preset,
    Proof,
    Rule,
    Scenario,
)
from rulejudge.text import documents, files
from rulejudge.text.spelling import normal
from rulejudge.text.tables import Table, place_of

BUNDLED = Path(__file__).parent.parent
PLAIN_TYPES = ("flag", "square", "edge", "size", "name", "layout", "rule", "change")
REFEREE = "referee"
_SWITCHED_OFF = "A house rule switches off the following, so it does not apply."
_MANIFEST = {
    **dict.fromkeys(("title", "numbered"), str),
    **dict.fromkeys(("kinds", "sides", "off", "called", "fillers", "uses", "format_1_records"), list),
    **dict.fromkeys(("books", "groups", "words", "numbers", "collections", "aliases", "editions", "titles"), dict),
    **dict.fromkeys(("usual", "starter", "opening", "setups", "picture", "scenarios"), dict),
}
# Points are nine tenths of a bundled catalogue, and a ruling has no use for them. They end each entry.
_POINTS = re.compile(r"^  points:\n(?:    .*\n)+", re.MULTILINE)
Declared = TypeVar("Declared")
Derived = TypeVar("Derived")
Arguments = ParamSpec("Arguments")
# A pack that comes back from a child process is the one that was sent, and keeps its caches.
_IN_USE: "WeakValueDictionary[bytes, Pack]" = WeakValueDictionary()


class Pack:
    """One game. Later roots lay house rules over earlier ones, entry by entry."""

    def __init__(self, name: str, roots: tuple[Path, ...], token: bytes | None = None) -> None:
        self.name = name
        self.roots = roots
        self.caches: dict[object, object] = {}
        self._tables: dict[str, Table] = {}
        self._token = token or os.urandom(16)
        _IN_USE[self._token] = self

    def __repr__(self) -> str:
        return f"Pack({self.name!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.name, self.roots, self._token)

    def files(self, folder: str, pattern: str) -> Iterator[Path]:
        for root in self.roots:
            for path in sorted((root / folder / self.name).glob(pattern)):
                # An editable install links its bundled files from elsewhere.
                if root != BUNDLED and not path.resolve().is_relative_to(root.resolve()):
                    raise bad("A pack may not link to a file outside its own folder.", Place(str(path)))
                yield path

    def table_files(self, stem: str) -> list[Path]:
        paths = [*self.files("rules", f"{stem}.yaml"), *self.files("rules", f"{stem}/*.yaml")]
        return sorted(paths, key=lambda path: not path.is_relative_to(self.roots[0]))

    def merged(self, stem: str, load: Callable[[Path], object] = documents.load) -> Table:
        merged = Table(Place(str(self.roots[-1] / "rules" / self.name / f"{stem}.yaml")))
        for path in self.table_files(stem):
            entries = load(path) or {}
            if not isinstance(entries, dict):
                raise bad("This file must hold a mapping.", Place(str(path), 1))
            for name, entry in entries.items():
                if isinstance(entry, dict) and isinstance(merged.get(name), dict):
                    entry = {**merged[name], **entry}
                merged[name] = entry
                merged.places[name] = place_of(entries, name)
        return merged

    def table(self, stem: str) -> Table:
        """The entries of `STEM.yaml` and `STEM/*.yaml`."""
        if stem not in self._tables:
            self._tables[stem] = self.merged(stem, _without_points if stem == "catalogue" else documents.load)
        return self._tables[stem]

    def declared(self, stem: str, build: Callable[[str, object, Place], Declared]) -> dict[str, Declared]:
        table = self.table(stem)
        return {name: build(name, entry, table.places[name]) for name, entry in table.items()}

    @cached_property
    def manifest(self) -> Mapping[str, Any]:
        table = self.table("game")
        declarations.fields("game", table, table.place, _MANIFEST, ("title", "kinds", "books"))
        declarations.check_manifest(table)
        return {name: shape() for name, shape in _MANIFEST.items()} | table

    @property
    def title(self) -> str:
        return str(self.manifest["title"])

    @cached_property
    def groups(self) -> dict[str, frozenset[str]]:
        """Each kind of piece, each group of kinds, and `piece` for all."""
        kinds = self.manifest["kinds"]
        groups = {"piece": kinds, **{kind: [kind] for kind in kinds}, **self.manifest["groups"]}
        return {name: frozenset(members) for name, members in groups.items()}

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return (*self.manifest["sides"], REFEREE)

    @cached_property
    def words(self) -> dict[str, list[str]]:
        words = {"kind": self.manifest["kinds"], **self.manifest["words"]}
        if self.scenario_files:
            words[SCENARIO[0]] = list(dict.fromkeys([*self.scenario_files, *words.get(SCENARIO[0], ())]))
        return words

    @cached_property
    def scenario_files(self) -> dict[str, Path]:
        paths = self.files("rules", "scenarios/*.yaml") if self.manifest["scenarios"] else ()
        return {declarations.identifier(path.stem, Place(str(path))): path for path in paths}

    def scenario(self, name: str) -> Scenario:
        path = self.scenario_files[name]
        sections = self.manifest["scenarios"]["sections"]
        return declarations.scenario(name, documents.load(path), Place(str(path), 1), sections)

    @cached_property
    def numbers(self) -> dict[str, list[int]]:
        return {"number": [0, limits.NUMBER], **self.manifest["numbers"]}

    @cached_property
    def aliases(self) -> dict[str, list[str]]:
        """For each other spelling, the words that it may stand for."""
        meanings: dict[str, list[str]] = {}
        for word, spellings in self.manifest["aliases"].items():
            for spelling in [spellings] if isinstance(spellings, str) else spellings:
                meanings.setdefault(normal(str(spelling)), []).append(word)
        return meanings

    @cached_property
    def types(self) -> list[str]:
        declared = (self.words, self.numbers, self.groups, self.manifest["collections"], self.table("phrases"))
        return [*PLAIN_TYPES, *self.sides, *(name for names in declared for name in names)]

    @cached_property
    def keys(self) -> dict[str, Key]:
        return self.declared("position", partial(declarations.key, groups=self.groups, types=self.types))

    def _forms(self, stem: str) -> dict[str, Form]:
        return self.declared(stem, partial(declarations.form, types=self.types))

    @cached_property
    def moves(self) -> dict[str, Form]:
        return self._forms("moves")

    @cached_property
    def questions(self) -> dict[str, Form]:
        return self._forms("questions")

    @cached_property
    def odds(self) -> dict[str, Form]:
        return self._forms("odds")

    @cached_property
    def phrases(self) -> dict[str, dict[str, Form]]:
        """The small languages in which a user's cards are written."""

        def build(language: str, forms: object, place: Place) -> dict[str, Form]:
            if not isinstance(forms, dict):
                raise bad("This must be a mapping.", place, language)
            return {
                name: declarations.form(name, entry, place_of(forms, name, place), self.types)
                for name, entry in forms.items()
            }

        return self.declared("phrases", build)

    @cached_property
    def cards(self) -> dict[str, Card]:
        def build(name: str, entry: object, place: Place) -> Card:
            if name in self.scenario_files and isinstance(entry, dict):  # a house rule's change to that scenario
                entry = {"when": {SCENARIO[0]: name}, "source": name, **entry}
            return declarations.card(name, entry, place)

        return self.declared("cards", build)

    @cached_property
    def disputes(self) -> dict[str, Dispute]:
        return self.declared("disputes", declarations.dispute)

    @cached_property
    def fixable_dice(self) -> dict[str, FixableDie]:
        return self.declared("fixable_dice", declarations.fixable_die)

    @cached_property
    def presets(self) -> dict[str, Preset]:
        return self.declared("presets", partial(declarations.preset, dice=self.fixable_dice))

    @cached_property
    def proofs(self) -> dict[str, Proof]:
        return self.declared("proofs", partial(declarations.proof, rules=self.table("catalogue")))

    @cached_property
    def extension_points(self) -> dict[str, ExtensionPoint]:
        return self.declared("extension_points", declarations.extension_point)

    @cached_property
    def off(self) -> frozenset[str]:
        """The rules that a house rule switches off."""
        names, place = self.manifest["off"], place_of(self.table("game"), "off")
        return frozenset(declarations.one_of(name, self.table("catalogue"), "rule", place, "off") for name in names)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        order = {name: place for place, name in enumerate(self.table("catalogue"))}

        def build(name: str, entry: object, place: Place) -> Rule:
            disputes = [dispute.id for dispute in self.disputes.values() if name in dispute.rules]
            rule = declarations.rule(name, entry, place, self.manifest["books"], order[name], disputes)
            return replace(rule, statement=f"{_SWITCHED_OFF} {rule.statement}") if name in self.off else rule

        return self.declared("catalogue", build)

    @cached_property
    def logic_names(self) -> frozenset[str]:
        """The names that the logic gives to the rules."""
        return frozenset(map(logic_name, self.table("catalogue")))

    @cached_property
    def rule_named(self) -> dict[str, Rule]:
        """The rules by the names that the logic gives them."""
        return {logic_name(name): rule for name, rule in self.rules.items()}

    @cached_property
    def examples(self) -> dict[str, Path]:
        return {path.stem: path for path in self.files("rules", "examples/*.yaml")}

    @cached_property
    def parts(self) -> dict[str, Path]:
        """Bundled boards, quests and records, which a position or a command may name."""
        return {path.stem: path for path in self.files("rules", "practice/*.yaml")}


def _without_points(path: Path) -> object:
    text = files.read(path)
    if path.is_relative_to(BUNDLED):
        text = _POINTS.sub(lambda points: "\n" * points[0].count("\n"), text)
    return documents.parse(text, str(path))


def _unpickled(name: str, roots: tuple[Path, ...], token: bytes) -> Pack:
    return _IN_USE.get(token) or Pack(name, roots, token)


def cached_on_pack(
    size: int | None = None,
) -> Callable[[Callable[Concatenate[Pack, Arguments], Derived]], Callable[Concatenate[Pack, Arguments], Derived]]:
    """Like `lru_cache`, for a function whose first argument is the pack that keeps the results."""

    def decorate(
        function: Callable[Concatenate[Pack, Arguments], Derived],
    ) -> Callable[Concatenate[Pack, Arguments], Derived]:
        @wraps(function)
        def cached(pack: Pack, /, *arguments: Arguments.args, **keywords: Arguments.kwargs) -> Derived:
            if function not in pack.caches:
                pack.caches[function] = lru_cache(size, typed=True)(partial(function, pack))
            return cast("Callable[Arguments, Derived]", pack.caches[function])(*arguments, **keywords)

        return cached

    return decorate


def logic_name(rule_id: str) -> str:
    return rule_id.replace(".", "-")
