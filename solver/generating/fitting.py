"""Fits a scene to a user's own position or request."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import count, product
from string import digits

from rulejudge.generating.scenes import KINDS, Scene
from rulejudge.packs.model import PIECES
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import to_data
from rulejudge.terms import column_name, column_number


def _merged(under: object, over: object) -> object:
    if not isinstance(under, Mapping) or not isinstance(over, Mapping):
        return over
    return {key: _merged(under.get(key), over[key]) if key in over else under[key] for key in {**under, **over}}


def _stand_ins(scene: Scene, given: Position) -> dict[str, str]:
    """For each piece and place that a scene needs, one of the user's. An optional piece stays an extra one."""
    printed = printed_kinds(scene.pack)
    numbers = count(len(given.kinds) + len(scene.base.kinds))
    clashing = (name for name in scene.optional if name in given.kinds and name not in printed)
    names = {name: f"{name.rstrip(digits)}{next(numbers)}" for name in clashing}
    for kind in (*scene.pack.manifest["kinds"], *scene.pack.manifest["collections"]):
        ours = [name for name in scene.base.scope.names[kind] if name not in names]
        theirs = list(given.scope.names[kind])
        needed = sorted((name for name in ours if name not in theirs), key=lambda name: name in scene.optional)
        names |= dict(zip(needed, (name for name in theirs if name not in ours), strict=False))
    return names


def built_on(scene: Scene, given: Position) -> Scene:
    """The scene with the user's facts laid over it, moved to where its first placed piece stands."""
    _, columns, rows = scene.base.settled[SIZE]
    _, width, height = given.settled[SIZE]
    names = _stand_ins(scene, given)
    spots = (
        given.values.get((PIECES, names.get(name, name), "at"))
        for name in scene.entry.get("position", {}).get(PIECES, ())
    )
    _, column, row = next(filter(None, spots), ("sq", 1, 1))
    right, up = max(0, min(column - 1, width - columns)), max(0, min(row - 1, height - rows))

    def moved(word: re.Match[str]) -> str:
        square = SQUARE.fullmatch(word[0])
        if word[0] in scene.base.kinds or not square or len(square[1]) > 1 or word[0][0] == "x":
            return names.get(word[0], word[0])
        return f"{column_name(column_number(square[1]) + right)}{int(square[2]) + up}"

    entry = json.loads(re.sub(r"(?<![\w])[a-z]+[0-9]*(?![\w])", moved, json.dumps(scene.entry)))
    entry["position"] = _merged(
        entry.get("position", {}), _merged({"board": {"size": f"{width}x{height}"}}, to_data(given))
    )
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
