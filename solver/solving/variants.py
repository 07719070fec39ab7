"""The positions that `--vary` and `--setups` compare."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product
from math import comb, prod
from random import Random

from rulejudge import limits
from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import fields, one_of
from rulejudge.positions.position import Position
from rulejudge.positions.reading import SET, restore
from rulejudge.positions.schema import shown
from rulejudge.positions.writing import to_data
from rulejudge.referee.validity import validated
from rulejudge.text.tables import place_of

Named = tuple[str, Position]


def _items(values: str) -> list[str]:
    """Split at the commas that are outside brackets."""
    items, depth = [""], 0
    for letter in values:
        depth += (letter in "[{") - (letter in "]}")
        if letter == "," and not depth:
            items.append("")
        else:
            items[-1] += letter
    return [item.strip() for item in items]


def _values(text: str) -> list[str]:
    key, _, values = (part.strip() for part in text.partition("="))
    items = _items(values)
    if len(items) == 1 and values.startswith("[") and values.endswith("]"):
        items = _items(values[1:-1])
    if not all(items):
        raise bad("Write KEY=LOW..HIGH or KEY=A,B,C.", Place("--vary"))
    found: list[object] = []
    for item in items:
        span = re.fullmatch(r"([0-9]{1,3})\s*\.\.\s*([0-9]{1,3})", item)
        if span and int(span[1]) > int(span[2]):
            raise bad("Write the lower number first.", Place("--vary"))
        found += range(int(span[1]), int(span[2]) + 1) if span else [item]
    return list(dict.fromkeys(f"{key}={value}" for value in found))


def _variant(position: Position, changes: Sequence[str]) -> Position:
    variant = validated(restore(position.pack, to_data(position), changes))
    keys = [shown(path) for path, place in variant.places.items() if place.file == SET]
    for caution in variant.cautions:
        if caution.key in keys:  # the comparison would be of nothing
            raise BadInput(caution)
    return variant


def varied(position: Position, texts: Sequence[str]) -> list[Named]:
    choices = [_values(text) for text in texts]
    if prod(map(len, choices)) > limits.VARIANTS:
        raise bad(f"This makes more than the limit of {limits.VARIANTS:,} variants.", Place("--vary"))
    try:
        return [(" ".join(changes), _variant(position, changes)) for changes in product(*choices)]
    except BadInput as error:
        raise BadInput(*(replace(fault, file="--vary") for fault in error.faults)) from None


def set_ups(position: Position, sample: int | None, seed: int) -> list[Named]:
    """Each way to give the pack's set-up value to so many of the places that can hold it."""
    plan = position.pack.manifest["setups"]
    if not plan:
        raise bad(f"{position.pack.title} has no random set-up to vary.", Place("--setups"))
    place = place_of(position.pack.table("game"), "setups")
    shapes = {"key": str, "value": object, "count": int, "resets": list}
    fields("setups", plan, place, shapes, ("key", "value", "count"))
    key = position.pack.keys[one_of(plan["key"], position.pack.keys, "key of a position", place, "setups.key")]
    places = position.paths(key)
    count = min(plan["count"], len(places))
    total, rng = comb(len(places), count), Random(seed)
    if min(total, sample or total) > limits.VARIANTS:
        raise bad(f"There are {total:,} set-ups. Give --sample, up to {limits.VARIANTS:,}.", Place("--setups"))
    if sample and sample < total:
        drawn: set[tuple[tuple[str, ...], ...]] = set()
        while len(drawn) < sample:
            drawn.add(tuple(sorted(rng.sample(places, count))))
        chosen = sorted(drawn)
    else:
        chosen = list(combinations(sorted(places), count))
    kept = {
        path: value
        for path, value in position.values.items()
        if path not in places and shown(path) not in plan.get("resets", ())
    }
    name = key.path.index("*")
    return [
        (" ".join(path[name] for path in paths), position.changed(kept | dict.fromkeys(paths, plan["value"])))
        for paths in chosen
    ]
