"""Words a position for the legend of its picture, by the pack's legend.yaml."""

from collections.abc import Collection, Iterator, Mapping

from rulejudge.packs.declarations import fields, one_of
from rulejudge.packs.model import ANY, PIECES, SCENARIO, KeyPath
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.facts import owners
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at
from rulejudge.positions.writing import plain
from rulejudge.referee.wording import fill
from rulejudge.text.tables import Table, place_of

_LONGEST = 60  # characters, in a value that a pack has no wording for


@cached_on_pack()
def _declared(pack: Pack) -> Table:
    table = pack.table("legend")
    fields("legend", table, table.place, {"life": str, "unless-life": list, "keys": dict})
    for dotted in table.get("keys", ()):
        one_of(dotted, pack.keys, "key", place_of(table, "keys"), "keys")
    return table


def worded_keys(pack: Pack) -> Collection[str]:
    """The keys that a legend gives, which are those that players see on the table."""
    return list(_declared(pack).get("keys", ()))


def _unworded(position: Position, path: KeyPath) -> str:
    """For a pack with no legend: the key's own name, and its value."""
    key = key_at(position.pack, path)
    value = plain(position.pack, key, position.values[path])
    name = next(part for part in reversed(key.path) if part != ANY).replace("_", " ")
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    if key.type == "flag":
        return name if value else ""
    return f"{name} {text}" if len(text) <= _LONGEST else ""


def _worded(position: Position, path: KeyPath, template: str | Mapping[str, str]) -> str:
    key, value = key_at(position.pack, path), position.settled[path]
    if not isinstance(template, str):
        return template.get(value, "")
    if value is False or value == () or (value == 0 and not key.unknown):
        return ""
    names = {str(place): name for place, name in enumerate(owners(key, path))}
    return fill(position, template, {**names, "value": list(value) if key.many else value})


def _texts(position: Position, skipped: Mapping[str, object]) -> Iterator[tuple[KeyPath, str]]:
    legend, pack = _declared(position.pack), position.pack
    if "keys" not in legend:
        shown = (path for path in position.values if path[0] != "board" and path[2:] not in (("at",), ("kind",)))
        yield from ((path, _unworded(position, path)) for path in shown)
        return
    by_key: dict[str, list[KeyPath]] = {}
    for path in position.settled:
        by_key.setdefault(key_at(pack, path).dotted, []).append(path)
    for dotted, template in legend["keys"].items():
        for path in by_key.get(dotted, ()):
            if not (dotted in legend.get("unless-life", ()) and path[1] in skipped):
                yield path, _worded(position, path, template)


def details(position: Position, lives: Mapping[str, tuple[int, int]]) -> dict[KeyPath, list[str]]:
    """What there is to say of each piece, of each named place, and under () of the game."""
    pack, template = position.pack, _declared(position.pack).get("life", "{left} of {most} left")
    found: dict[KeyPath, list[str]] = {
        (PIECES, name): [fill(position, template, {"left": left, "most": most})] for name, (left, most) in lives.items()
    }
    if (scenario := position.settled.get(SCENARIO)) in pack.scenario_files:
        found[()] = [f"{pack.scenario(str(scenario)).title.rstrip('!')}."]
    for path, text in _texts(position, lives):
        pattern = key_at(pack, path).path
        is_owned = ANY in pattern and path[0] in (PIECES, "board")
        if text:
            found.setdefault(path[: pattern.index(ANY) + 1] if is_owned else (), []).append(text)
    return found
