"""Lays the position of one trial over that of another, so that the facts of both are on the table."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Any

from rulejudge.errors import BadInput
from rulejudge.generating.fitting import merged
from rulejudge.generating.seeds import are_alike, recast
from rulejudge.generating.trials import Trial
from rulejudge.packs.model import PIECES
from rulejudge.positions.position import SIZE
from rulejudge.positions.reading import restore
from rulejudge.positions.writing import to_data
from rulejudge.referee.validity import validated
from rulejudge.terms import is_square, spell, square


def _by_part(trial: Trial) -> list[str]:
    """Its pieces, with those that its moves and its request name first."""
    words = " ".join((*trial.before, trial.request)).split()
    return sorted(trial.position.kinds, key=lambda name: words.index(name) if name in words else len(words))


def cast_like(trial: Trial, other: Trial) -> Trial:
    """The trial with the other's pieces in the places of its own, where they are alike."""
    own, theirs = trial.position.kinds, other.position.kinds
    spare = [name for name in _by_part(other) if name not in own]
    for name in (name for name in _by_part(trial) if name not in theirs):
        for stand_in in [each for each in spare if are_alike(trial.position.pack, own[name], theirs[each])][:1]:
            spare.remove(stand_in)
            trial = recast(trial, name, stand_in, theirs[stand_in]) or trial
    return trial


def _anchors(trial: Trial) -> list[Any]:
    """The squares of its pieces, then those that it names, and one for each other key that has any."""
    position, words = trial.position, " ".join((*trial.before, trial.request)).split()
    standing = [position.scope.squares[name] for name in _by_part(trial) if name in position.scope.squares]
    named = [each for each in position.scope.domain("square") if spell(each) in words]
    values = (value for path, value in position.values.items() if path[0] != PIECES and isinstance(value, tuple))
    others = [spot for value in values for spot in [each for each in (value, *value) if is_square(each)][:1]]
    return list(dict.fromkeys([*standing[:1], *named[-1:], *others, *standing])) or [square(1, 1)]


def _shifted(trial: Trial, right: int, up: int) -> tuple[Any, list[str]]:
    """Its position as data, and its moves and request, with every square moved."""
    squares: Any = trial.position.scope.domain("square")
    moved = {spell(each): spell(square(each[1] + right, each[2] + up)) for each in squares}
    text = json.dumps([to_data(trial.position), [*trial.before, trial.request]])
    names = trial.position.kinds
    data, texts = json.loads(
        re.sub(r"\w+", lambda word: word[0] if word[0] in names else moved.get(word[0], word[0]), text)
    )
    return data, texts


def overlays(trial: Trial, under: Trial) -> Iterator[tuple[Trial, Trial]]:
    """Both trials in one position, for each way to line them up. Where they disagree, the first has its way."""
    pairs = sorted(
        product(enumerate(_anchors(trial)), enumerate(_anchors(under))), key=lambda each: each[0][0] + each[1][0]
    )
    for across, up in dict.fromkeys((one[1] - other[1], one[2] - other[2]) for (_, one), (_, other) in pairs):
        steps = [(max(0, -across), max(0, -up)), (max(0, across), max(0, up))]
        (top, texts), (bottom, others) = (
            _shifted(each, *step) for each, step in zip((trial, under), steps, strict=True)
        )
        sizes = [
            (each.position.settled[SIZE][1] + x, each.position.settled[SIZE][2] + y)
            for each, (x, y) in zip((trial, under), steps, strict=True)
        ]
        size = "x".join(str(max(sides)) for sides in zip(*sizes, strict=True))
        data: Any = merged(merged(bottom, top), {SIZE[0]: {SIZE[1]: size}})
        with suppress(BadInput):
            position = validated(restore(trial.position.pack, data))
            yield (
                Trial(position, trial.kind, texts[-1], tuple(texts[:-1])),
                Trial(position, under.kind, others[-1], tuple(others[:-1])),
            )
