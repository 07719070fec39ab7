"""Fits a scene to a user's own position or request."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import count, product
from string import digits

from rulejudge.generating.scenes import KINDS, Scene
from rulejudge.packs.model import PIECES, SCENARIO
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.reading import usual_position
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import to_data
from rulejudge.terms import column_name, column_number, functor


def merged(under: object, over: object) -> object:
    if not isinstance(under, Mapping) or not isinstance(over, Mapping):
        return over
    return {key: merged(under.get(key), over[key]) if key in over else under[key] for key in {**under, **over}}


def _scenario_keys(pack: Pack) -> list[str]:
    return [*SCENARIO, *pack.manifest["scenarios"]["sections"]] if pack.scenario_files else []


def _named_by_scenario(given: Position) -> set[object]:
    keys = _scenario_keys(given.pack)
    return {value for path, value in given.settled.items() if path[0] in keys}


def _stand_ins(scene: Scene, given: Position) -> dict[str, str]:
    """For each piece and place that a scene needs, one of the user's. An optional piece stays an extra one."""
    printed = printed_kinds(scene.pack)
    numbers = count(len(given.kinds) + len(scene.base.kinds))
    clashing = (name for name in scene.optional if name in given.kinds and name not in printed)
    names = {name: f"{name.rstrip(digits)}{next(numbers)}" for name in clashing}
    for kind in (*scene.pack.manifest["kinds"], *scene.pack.manifest["collections"]):
        ours = [name for name in scene.base.scope.names[kind] if name not in names]
        theirs = sorted(given.scope.names[kind], key=lambda name: name not in _named_by_scenario(given))
        needed = sorted((name for name in ours if name not in theirs), key=lambda name: name in scene.optional)
        names |= dict(zip(needed, (name for name in theirs if name not in ours), strict=False))
    return names


def _origins(scene: Scene, given: Position, names: Mapping[str, str]) -> Iterator[tuple[int, int]]:
    """Where the scene's a1 might go: so that it covers a place that the user's scenario names, or a piece of hers."""
    for path, ours in scene.base.values.items() if scene.has_scenario else ():
        key, renamed = key_at(scene.pack, path), tuple(names.get(part, part) for part in path)
        theirs = given.values.get(renamed)
        if key.type == "square" and theirs and not _named_by_scenario(given).isdisjoint(renamed):
            here, there = (min(each) if key.many else each for each in (ours, theirs))
            yield there[1] - here[1] + 1, there[2] - here[2] + 1
    for name in scene.entry.get("position", {}).get(PIECES, ()):
        if spot := given.values.get((PIECES, names.get(name, name), "at")):
            yield spot[1:]


def _own_position(scene: Scene, given: Position, rules: Collection[str]) -> dict[str, object]:
    """The scene's position. Its scenario gives way to the user's, unless she chose none and asks for its rules."""
    is_wanted = SCENARIO not in given.values and not set(rules).isdisjoint(scene.entry.get("for", "").split())
    dropped = _scenario_keys(scene.pack) if scene.has_scenario and not is_wanted else []
    return {key: value for key, value in scene.entry.get("position", {}).items() if key not in dropped}


def _is_only_a_scenario(given: Position) -> bool:
    """Whether the user chose a scenario, and nothing that needs the game's usual board."""
    keys = _scenario_keys(given.pack)
    usual = usual_position(given.pack, (), partial=True).values
    rest = {path: value for path, value in given.values.items() if path[0] not in keys}
    squares = [value for path, value in given.values.items() if path[0] in keys and functor(value) == "sq"]
    return SCENARIO in given.values and rest == usual and not squares


def built_on(scene: Scene, given: Position, rules: Collection[str] = ()) -> Scene:
    """The scene with the user's facts laid over it, moved to where they are. `rules` are those that she asks about."""
    entry = {**scene.entry, "position": _own_position(scene, given, rules)}
    if _is_only_a_scenario(given):  # the scene keeps its own small board, which is far quicker to search
        chosen = {key: value for key, value in to_data(given).items() if key not in scene.pack.manifest["usual"]}
        return replace(scene, entry={**entry, "position": merged(entry["position"], chosen)})
    _, columns, rows = scene.base.settled[SIZE]
    _, width, height = given.settled[SIZE]
    names = _stand_ins(scene, given)
    column, row = next(_origins(scene, given, names), (1, 1))
    right, up = max(0, min(column - 1, width - columns)), max(0, min(row - 1, height - rows))

    def moved(word: re.Match[str]) -> str:
        square = SQUARE.fullmatch(word[0])
        if word[0] in scene.base.kinds or not square or len(square[1]) > 1 or word[0][0] == "x":
            return names.get(word[0], word[0])
        return f"{column_name(column_number(square[1]) + right)}{int(square[2]) + up}"

    scenario = {key: value for key, value in entry["position"].items() if key in SCENARIO}
    entry = json.loads(re.sub(r"(?<![\w])[a-z]+[0-9]*(?![\w])", moved, json.dumps(entry)))
    entry["for"] = scene.entry.get("for", "")  # these names, and the scenario's, may hold that of a place
    theirs = merged({"board": {"size": f"{width}x{height}"}}, to_data(given))
    entry["position"] = merged(entry["position"] | scenario, theirs)
    entry["optional"] = [name for name in entry.get("optional", ()) if name not in given.kinds]
    unplaced = [f"{name}.at" for name in given.kinds if (PIECES, name, "at") not in given.values]
    entry["vary"] = [
        *entry.get("vary", ()),
        *(key for key in unplaced if not any(v.startswith(key) for v in entry.get("vary", ()))),
    ]
    window = product(range(1, min(columns, width) + 1), range(1, min(rows, height) + 1))
    return replace(scene, entry=entry, window=tuple(f"{column_name(x + right)}{y + up}" for x, y in window))


def asking(scene: Scene, kind: str, request: str) -> Scene:
    """The scene with the user's request in place of its own."""
    return replace(
        scene, entry={key: value for key, value in scene.entry.items() if key not in KINDS} | {kind: [request]}
    )
