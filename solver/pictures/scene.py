"""What a picture shows, as the pack's logic derives it. The terminal and SVG both draw from this."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from rulejudge.errors import bad
from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.packs.model import PIECES
from rulejudge.pictures.legend import details
from rulejudge.positions.cards import printed_kinds
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.values import SQUARE
from rulejudge.positions.writing import rectangles
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.wording import title
from rulejudge.terms import Atom, Term, column_number, named, ordered, spell, square
from rulejudge.text.spelling import listed


@dataclass(frozen=True)
class Tint:
    mark: str = ""  # in a terminal
    colour: str = ""
    means: str = ""
    icon: str = ""  # in SVG; without one, the tint is labelled
    name: str = ""


@dataclass(frozen=True)
class Figure:
    name: str
    title: str
    badge: str
    friendly: bool
    kind: str  # empty for a printed piece, whose name says it
    squares: tuple[Atom, ...]  # more than one for a large base
    details: tuple[str, ...]

    @property
    def is_plain(self) -> bool:
        """Whether it is one of a crowd, with nothing to tell it from the others."""
        return self.badge == self.name and bool(self.kind) and not self.details

    @property
    def where(self) -> str:
        return ", ".join(rectangles(self.squares))

    @property
    def words(self) -> str:
        kind = f" ({self.kind})" if self.kind and not self.name.startswith(self.kind) else ""
        details = f": {'; '.join(self.details)}" if self.details else ""
        return f"{self.title}{kind} on {self.where}{details}"


@dataclass(frozen=True)
class Site:
    """A named place."""

    name: str
    squares: tuple[Atom, ...]
    details: tuple[str, ...]

    @property
    def words(self) -> str:
        return f"{self.name} ({', '.join([*rectangles(self.squares), *self.details])})"


@dataclass
class Scene:
    title: str
    columns: int
    rows: int
    tints: dict[Atom, list[Tint]] = field(default_factory=dict)
    figures: list[Figure] = field(default_factory=list)
    regions: dict[Atom, Term] = field(default_factory=dict)
    sites: list[Site] = field(default_factory=list)
    walls: dict[tuple[Atom, Atom], str] = field(default_factory=dict)
    marks: dict[Atom, str] = field(default_factory=dict)  # `*`, or with the number of a step along a route
    arrows: list[Atom] = field(default_factory=list)  # each is two squares
    line: tuple[Atom, Atom, str] | None = None  # between two squares, with its label
    captions: list[str] = field(default_factory=list)

    @property
    def key(self) -> list[Tint]:
        return list(dict.fromkeys(tint for tints in self.tints.values() for tint in tints if tint.means))

    def has(self, at: Atom) -> bool:
        """A board that is being drawn may have a large base over its edge."""
        return bool(1 <= at[1] <= self.columns and 1 <= at[2] <= self.rows)

    def joined(self, one: Atom, other: Atom) -> bool:
        return one in self.regions and self.regions[one] == self.regions.get(other)

    def space(self, at: Atom) -> list[Atom]:
        """The squares that are drawn as one with this."""
        return [other for other in self.regions if self.joined(at, other)] or [at]

    def standing_on(self) -> dict[Atom, list[Figure]]:
        """The figures of one square each."""
        found: dict[Atom, list[Figure]] = {}
        for figure in self.figures:
            if len(figure.squares) == 1:
                found.setdefault(figure.squares[0], []).append(figure)
        return found

    def runs(self, site: Site) -> list[list[Atom]]:
        """A place's unbroken stretches along a row, on which its name may go: the longest and emptiest first."""
        found: list[list[Atom]] = []
        for at in sorted(site.squares, key=lambda at: (-at[2], at[1])):
            left = square(at[1] - 1, at[2])
            if found and found[-1][-1] == left and (left, at) not in self.walls:
                found[-1].append(at)
            else:
                found.append([at])
        taken = self.standing_on()
        return sorted(found, key=lambda run: (-len(run), sum(len(taken.get(at, ())) for at in run)))

    def is_walled(self, site: Site) -> bool:
        lowest = min(site.squares)
        return (square(lowest[1] - 1, lowest[2]), lowest) in self.walls

    def crowds(self) -> Iterator[str]:
        """One line for each kind of plain figure."""
        kinds: dict[str, dict[str, list[str]]] = {}
        for figure in self.figures:
            if figure.is_plain:
                kinds.setdefault(figure.kind, {}).setdefault(figure.where, []).append(figure.name)
        for kind, squares in kinds.items():
            yield f"{kind.capitalize()}s: {'; '.join(f'{listed(names)} on {at}' for at, names in squares.items())}"

    def mark(self, answer: object) -> None:
        """Mark the squares and pieces that an answer names."""
        path = answer.get("path") if isinstance(answer, Mapping) else None
        for number, word in enumerate(path or (answer if isinstance(answer, list) else [answer]), 1):
            for at in self.squares_of(str(word)):
                self.marks[at] = f"*{number}" if path else "*"

    def squares_of(self, word: str) -> Sequence[Atom]:
        """Those of a piece, or the one that the word names."""
        if figure := next((figure for figure in self.figures if figure.name == word), None):
            return figure.squares
        written = SQUARE.fullmatch(word)
        at = square(column_number(written[1]), int(written[2])) if written else None
        return [at] if at and self.has(at) else []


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


def _on_the_board(scene: Scene, found: Iterable[Atom]) -> dict[Term, list[Atom]]:
    """The squares of each name."""
    squares: dict[Term, list[Atom]] = {}
    for at, name in found:
        if scene.has(at):
            squares.setdefault(name, []).append(at)
    return squares


def scene_of(position: Position, marked: Ruling | None = None) -> Scene:
    pack, goals = position.pack, ("tint", "figure", "region", "label", "wall", "life-gauge", "drawn-arrow")
    # A value that is not known is left out, so that nothing is drawn from a guess.
    atoms = Worlds(position, goals, [], RulingOptions(compare=False, guess=False)).session.consequences("cautious")
    styles = {name: Tint(**style, name=name) for name, style in pack.manifest["picture"].get("tints", {}).items()}
    friends = list(position.scope.names.get(pack.manifest["picture"].get("friends"), ()))
    badges = _badges(ordered(position.kinds), friends)
    scene = Scene(pack.title, *position.settled[SIZE][1:])
    order = list(styles)
    for at, style in sorted(named(atoms, "tint"), key=lambda tint: order.index(tint[1]) if tint[1] in order else 0):
        if scene.has(at):
            scene.tints.setdefault(at, []).append(styles.get(style, Tint(spell(style)[0], "", spell(style))))
    said = details(position, {name: (left, most) for name, left, most in named(atoms, "life-gauge")})
    covered = _on_the_board(scene, named(atoms, "figure"))
    for name in sorted(map(spell, ordered(covered)), key=lambda name: name not in friends):
        if name not in badges:
            raise bad(f"The game's logic is at fault: it draws '{name}', which is no piece.")
        kind = "" if printed_kinds(pack).get(name) == position.kinds[name] else position.kinds[name].replace("-", " ")
        words = title(position, name).removeprefix("the ")
        own = tuple(said.get((PIECES, name), ()))
        scene.figures.append(Figure(name, words, badges[name], name in friends, kind, (*covered[name],), own))
    for place, squares in _on_the_board(scene, named(atoms, "label")).items():
        own = tuple(text for owner in said if owner[:1] == ("board",) and owner[-1] == place for text in said[owner])
        scene.sites.append(Site(spell(place).replace("-", " "), (*squares,), own))
    scene.sites.sort(key=lambda site: site.name)
    scene.arrows = named(atoms, "drawn-arrow")
    scene.regions = dict(named(atoms, "region"))
    scene.walls = {(one, other): style for one, other, style in named(atoms, "wall")}
    sentences = (text if text.endswith(".") else f"{text[0].upper()}{text[1:]}." for text in said.get((), ()))
    scene.captions = list(filter(None, (" ".join(sentences), position.note)))
    if marked is not None:
        scene.mark(marked.answer)
        scene.captions.insert(0, f"* {marked.summary}" if scene.marks else marked.summary)
    return scene
