"""Which of a pack's bounds and prunings still hold, with some rules off and with house rules laid over it."""

from collections.abc import Iterator
from typing import NamedTuple

from rulejudge.logic.extensions import unsteady
from rulejudge.logic.predicates import ARITIES
from rulejudge.logic.programs import house_statements, search_program
from rulejudge.logic.statements import Statement
from rulejudge.packs.model import CHANGING_NUMBERS, REFUSALS, Proof
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.terms import Atom
from rulejudge.text.spelling import listed

# The engine itself relies on these two. A pack that does not declare them is taken to need all of its rules.
PLANNER, LISTING = "planner", "listing"
_UNDECLARED = {PLANNER: "the planner's bound", LISTING: "proof by exhaustive search"}
_OTHER_LOGIC = "other logic"
_COMPLAINTS = {
    REFUSALS: "forbids some moves",
    CHANGING_NUMBERS: "adds a number that can change during a game",
    _OTHER_LOGIC: "adds logic that it cannot account for",
}
_REFUSING = frozenset({"forbids", "needs", "legality-needs", "hinges"})
# What explains, draws or advises, and so changes no game.
_COMMENTARY = frozenset(
    {"answer", "decides", "permits", "happens", "expects", "travels", "fault", "caution", "boundary"}
    | {"tint", "figure", "region", "label", "wall", "prefers", "tells", "favours", "assumes", "relaxes"}
    | {"dispute-matters", "sways", "idle", "margin", "likely-next", "near-the-end"}
)


class _HouseRule(NamedTuple):
    kind: str
    statement: Statement


@cached_on_pack()
def _house_rules(pack: Pack) -> list[_HouseRule]:
    """The statements of other folders that can change a game. One that only defines a word of its own cannot."""
    house = house_statements(pack)
    if not house:
        return []
    theirs = set(house)
    own = [each for each in search_program(pack).statements if each not in theirs]
    read = {*ARITIES, *(name for each in own for name, _ in each.uses), *_REFUSING}
    points = {name.replace("_", "-") for name in pack.extension_points}
    found = [_HouseRule(CHANGING_NUMBERS, statement) for statement in unsteady(pack, house)]
    for statement in house:
        changed = ({name for name, _ in statement.defines} & read) - points - _COMMENTARY
        # A constraint or a choice alters which models there are, whatever it names.
        if changed - _REFUSING or not statement.defines or "{" in statement.text.partition(":-")[0]:
            found.append(_HouseRule(_OTHER_LOGIC, statement))
        elif changed:
            found.append(_HouseRule(REFUSALS, statement))
    return found


def is_altered(pack: Pack, off: frozenset[str]) -> bool:
    """Whether the game differs from the pack's own, by a rule that is off or by any logic laid over it."""
    return bool(off or pack.off or house_statements(pack))


def _proofs(pack: Pack) -> Iterator[Proof]:
    yield from pack.proofs.values()
    for name, title in _UNDECLARED.items():
        if name not in pack.proofs:
            yield Proof(name, title, tuple(pack.table("catalogue")))


@cached_on_pack(64)
def _dropped(pack: Pack, off: frozenset[str]) -> dict[Proof, str]:
    """Each proof that does not hold, with the reason."""
    reasons = {}
    for proof in _proofs(pack):
        missing = [rule for rule in proof.assumes if rule in off or rule in pack.off]
        spoilers = [each for each in _house_rules(pack) if each.kind not in proof.despite]
        if missing:
            reasons[proof] = f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} switched off"
        elif spoilers:
            place = spoilers[0].statement.place
            reasons[proof] = f"the house rule on line {place.line} of {place.file} {_COMPLAINTS[spoilers[0].kind]}"
    return reasons


@cached_on_pack(64)
def sound_facts(pack: Pack, off: frozenset[str]) -> list[Atom]:
    return [("sound", proof.name) for proof in _proofs(pack) if proof not in _dropped(pack, off)]


def is_sound(pack: Pack, off: frozenset[str], name: str) -> bool:
    return ("sound", name) in sound_facts(pack, off)


def lacking(pack: Pack, off: frozenset[str]) -> list[str]:
    """A sentence for each reason why `solve` goes without some of its proofs."""
    titles: dict[str, list[str]] = {}
    for proof, reason in _dropped(pack, off).items():
        titles.setdefault(reason, []).append(proof.title)
    return [f"Since {reason}, solve goes without {listed(names)}." for reason, names in titles.items()]
