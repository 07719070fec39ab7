"""Looks up rules and disputes."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from rulejudge.packs.library import Library
from rulejudge.packs.pack import Pack
from rulejudge.text.spelling import normal, unknown

Entry = TypeVar("Entry")


def look_up(
    library: Library, game: str | None, name: str | None, entries: Callable[[Pack], Mapping[str, Entry]], what: str
) -> list[tuple[Pack, Entry]]:
    """All the entries of a game, or those with this id or under this prefix. The game may be left out."""
    if game and not name and not library.find(game):
        game, name = None, game
    packs = [library.game(game)] if game else list(library.games.values())
    found = [(pack, key, entry) for pack in packs for key, entry in entries(pack).items()]
    if name is None:
        return [(pack, entry) for pack, _, entry in found]
    wanted = normal(name.replace(".", "-"))
    exact = [(pack, entry) for pack, key, entry in found if key.replace(".", "-") == wanted]
    near = [(pack, entry) for pack, key, entry in found if f"-{wanted}-" in f"-{key.replace('.', '-')}-"]
    if not near:
        raise unknown(
            what if game else f"game or {what}", name, [*(() if game else library.games), *(key for _, key, _ in found)]
        )
    return exact or near


def rule_id(pack: Pack, name: str) -> str:
    """The id of one rule, however it was spelt."""
    rule = pack.rule_named.get(normal(name.replace(".", "-")))
    if not rule:
        raise unknown(f"rule of {pack.name}", name, pack.rules)
    return rule.id
