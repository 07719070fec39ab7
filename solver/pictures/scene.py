"""What a picture shows, as the pack's logic derives it. The terminal and SVG both draw from this."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.packs.model import PIECES
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import to_data
from rulejudge.referee.ruling import Ruling
from rulejudge.terms import Atom, Term, column_number, named, ordered, spell, square


@dataclass(frozen=True)
class Tint:
    mark: str = ""
    colour: str = ""
    means: str = ""


@dataclass(frozen=True)
class Figure:
    name: str
    badge: str
    friendly: bool
    kind: str  # empty for a printed piece, whose name says it
    details: tuple[str, ...]  # its square, and whatever else it has

    @property
    def state(self) -> str:
        return ", ".join([self.kind, *self.details] if self.kind else self.details)


@dataclass
class Scene:
    title: str
    columns: int
    rows: int
    tints: dict[Atom, list[Tint]] = field(default_factory=dict)
    figures: dict[Atom, list[Figure]] = field(default_factory=dict)
    regions: dict[Atom, Term] = field(default_factory=dict)
    labels: dict[Atom, str] = field(default_factory=dict)
    walls: dict[tuple[Atom, Atom], str] = field(default_factory=dict)
    marks: dict[Atom, str] = field(default_factory=dict)  # `*`, or the number of a step along a route
    captions: list[str] = field(default_factory=list)

    @property
    def key(self) -> list[Tint]:
        return list(dict.fromkeys(tint for tints in self.tints.values() for tint in tints if tint.means))

    @property
    def cast(self) -> list[Figure]:
        everyone = dict.fromkeys(figure for figures in self.figures.values() for figure in figures)
        by_name = {figure.name: figure for figure in everyone}
        return sorted((by_name[name] for name in ordered(by_name)), key=lambda figure: not figure.friendly)

    def joined(self, one: Atom, other: Atom) -> bool:
        return one in self.regions and self.regions[one] == self.regions.get(other)


def _badges(names: Sequence[str], friends: Iterable[str]) -> dict[str, str]:
    """One or two plain characters for each piece: capitals for the players' side."""
    badges: dict[str, str] = {}
    for name in sorted(names, key=lambda name: name not in friends):
        letters = [letter for letter in name if letter.isascii() and letter.isalnum()] or ["x"]
        first = letters[0].upper() if name in friends else letters[0]
        numbered = [first + "".join(letters[1:])] if name[1:].isdigit() and len(name) <= 3 else []
        tries = [*numbered, first, *(first + letter for letter in letters[1:])]
        spare = (f"{first}{number}" for number in count(1))
        badges[name] = next(each for source in (tries, spare) for each in source if each not in badges.values())
    return badges


def _described(key: str, value: object) -> str:
    key = key.replace("_", " ")
    if isinstance(value, Mapping):
        return f"{key} ({', '.join(_described(*each) for each in value.items())})"
    if isinstance(value, list):
        return f"{key} {' '.join(map(str, value)) or 'none'}"
    if isinstance(value, bool):
        return key if value else f"no {key}"
    return f"{key} {value}"


def _marked(scene: Scene, answer: object) -> None:
    """Mark the squares and pieces that an answer names."""
    path = answer.get("path") if isinstance(answer, Mapping) else None
    for number, word in enumerate(path or (answer if isinstance(answer, list) else [answer]), 1):
        under = [at for at, figures in scene.figures.items() if any(figure.name == word for figure in figures)]
        written = SQUARE.fullmatch(str(word))
        for at in [square(column_number(written[1]), int(written[2]))] if written else under:
            scene.marks[at] = f"*{number}" if path else "*"


def scene_of(position: Position, marked: Ruling | None = None) -> Scene:
    pack = position.pack
    worlds = Worlds(position, ("tint", "figure", "region", "label", "wall"), [], RulingOptions(compare=False))
    atoms = worlds.session.consequences("cautious")
    styles = {name: Tint(**style) for name, style in pack.manifest["picture"].get("tints", {}).items()}
    data = to_data(position)
    friends = list(position.scope.names.get(pack.manifest["picture"].get("friends"), ()))
    badges = _badges(ordered(position.kinds), friends)
    scene = Scene(pack.title, *position.settled[SIZE][1:])
    order = list(styles)
    for at, style in sorted(named(atoms, "tint"), key=lambda tint: order.index(tint[1]) if tint[1] in order else 0):
        scene.tints.setdefault(at, []).append(styles.get(style, Tint(str(style)[0], "", str(style))))
    for at, name in sorted(named(atoms, "figure"), key=lambda figure: figure[1] not in friends):
        if name not in badges:
            raise bad(f"The game's logic is at fault: it draws '{spell(name)}', which is no piece.")
        values = dict(data[PIECES].get(name, {}))
        kind = values.pop("kind", "")
        details = tuple(_described(*each) for each in values.items())
        scene.figures.setdefault(at, []).append(Figure(name, badges[name], name in friends, kind, details))
    scene.regions = dict(named(atoms, "region"))
    scene.labels = {at: spell(name) for at, name in named(atoms, "label")}
    scene.walls = {(one, other): style for one, other, style in named(atoms, "wall")}
    long = {"format", "game", "note", "board", PIECES}
    for section, values in data.items():
        if section not in long and len(text := _described(section, values)) <= 150:
            scene.captions.append(text)
    scene.captions += [position.note] if position.note else []
    if marked is not None:
        _marked(scene, marked.answer)
        scene.captions.insert(0, f"* {marked.summary}")
    return scene
