"""The values that a pack's cards give to every position, unless it overrides them."""

from collections.abc import Mapping
from typing import Any

from rulejudge import limits
from rulejudge.errors import raise_all
from rulejudge.packs.model import ANY, PIECES, SCENARIO, Card, KeyPath, Scenario
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.conversion import convert
from rulejudge.positions.facts import Values, facts_of, scope_of
from rulejudge.positions.schema import Entries, key_at, tree
from rulejudge.terms import Atom

_LARGEST = ("size", limits.BOARD_SIDE, limits.BOARD_SIDE)


@cached_on_pack()
def card_values(pack: Pack) -> list[tuple[Card, Values]]:
    """Each card with its values. A card for a piece or a kind has `*` in place of the piece's name."""
    written = []
    for card in pack.cards.values():
        entries = Entries(pack)
        if card.piece or card.kind:
            entries.add(card.values, tree(pack).children[PIECES].children[ANY], (PIECES, ANY), card.place)
        else:
            entries.add(card.values, tree(pack), (), card.place)
        written.append((card, entries))
    paths = [path for _, entries in written for path in entries.raw]
    scope = scope_of(pack, paths, {}, _LARGEST)
    cards: list[tuple[Card, Values]] = [(card, convert(entries, scope)) for card, entries in written]
    raise_all(fault for _, entries in written for fault in entries.faults)
    return cards


@cached_on_pack()
def scenario_values(pack: Pack, name: str) -> tuple[Scenario, Values]:
    scenario, entries = pack.scenario(name), Entries(pack)
    entries.add(scenario.values, tree(pack), (), scenario.place)
    paths = [*(path for _, values in card_values(pack) for path in values), *entries.raw]
    values = convert(entries, scope_of(pack, paths, {}, _LARGEST), unplaced=True)
    raise_all(entries.faults)
    return scenario, values


def citations(pack: Pack, values: Values) -> dict[KeyPath, str]:
    """The rules that these values cite, as the logic names them."""
    return {path: value for path, value in values.items() if key_at(pack, path).type == "rule"}


@cached_on_pack()
def general_citations(pack: Pack) -> dict[KeyPath, str]:
    """The rules that the blank scenario cites, which hold wherever a scenario has no rule of its own."""
    blank = pack.manifest["scenarios"]["blank"] if pack.scenario_files else None
    return citations(pack, scenario_values(pack, blank)[1]) if blank in pack.scenario_files else {}


def _of_scenario(pack: Pack, name: str, usual: str) -> Values:
    """A scenario that a pack names and has no file for has its own special rules, and the usual one's objectives."""
    if name in pack.scenario_files:
        return scenario_values(pack, name)[1]
    special_rules = pack.manifest["scenarios"]["sections"][0]
    return {path: value for path, value in scenario_values(pack, usual)[1].items() if path[0] != special_rules}


@cached_on_pack()
def printed_kinds(pack: Pack) -> dict[str, str]:
    """The kind of each piece that needs only its name."""
    return {
        card.piece: values[PIECES, ANY, "kind"]
        for card, values in card_values(pack)
        if card.piece and (PIECES, ANY, "kind") in values
    }


@cached_on_pack()
def sheet_facts(pack: Pack) -> list[Atom]:
    """What each printed piece would be like, for the logic that brings new ones into play."""
    return [
        ("printed", fact)
        for card, values in card_values(pack)
        if card.piece
        for path, value in values.items()
        for fact in facts_of(pack, (PIECES, card.piece, *path[2:]), value)
    ]


@cached_on_pack()
def _deciding(pack: Pack) -> tuple[list[KeyPath], set[str], set[str]]:
    """The keys, the pieces and the kinds that decide which cards apply."""
    cards = pack.cards.values()
    paths = {SCENARIO, *(tuple(dotted.split(".")) for card in cards for dotted in card.when)}
    return sorted(paths), {card.piece for card in cards if card.piece}, {card.kind for card in cards if card.kind}


def printed_values(pack: Pack, given: Values, kinds: Mapping[str, str]) -> Values:
    """The result is shared between positions, so it must not be changed."""
    paths, pieces, carded = _deciding(pack)
    return _printed(
        pack,
        tuple((path, given[path]) for path in paths if path in given),
        tuple((name, kind) for name, kind in kinds.items() if name in pieces or kind in carded),
    )


@cached_on_pack(512)
def _printed(pack: Pack, settings: tuple[tuple[KeyPath, Any], ...], pieces: tuple[tuple[str, str], ...]) -> Values:
    given, kinds = dict(settings), dict(pieces)
    printed: dict[KeyPath, object] = {}
    chosen = None
    for card, values in card_values(pack):
        if card.piece or card.kind:
            for name in (name for name, kind in kinds.items() if name == card.piece or kind == card.kind):
                for path, value in values.items():
                    fitting = key_at(pack, path).kinds
                    if not fitting or kinds[name] in fitting:
                        printed[(PIECES, name, *path[2:])] = value
            continue
        conditions = {tuple(dotted.split(".")): wanted for dotted, wanted in card.when.items()}
        if all(given.get(path, printed.get(path)) == wanted for path, wanted in conditions.items()):
            printed.update(values)
            # The scenario comes straight after the card that names the usual one, so that later cards change it.
            if SCENARIO in values and pack.scenario_files and not chosen:
                defaults = [each[SCENARIO] for _, each in card_values(pack) if SCENARIO in each]
                chosen = given.get(SCENARIO, defaults[-1])
                printed.update(_of_scenario(pack, chosen, pack.manifest["scenarios"]["usual"]))
    return printed
