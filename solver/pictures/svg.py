"""Draws a scene as SVG. It is built as a tree, so that users' text stays text."""

import textwrap
from collections.abc import Iterator, Sequence
from math import atan2, ceil, degrees
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulejudge.pictures.icons import GROUNDS, THINGS
from rulejudge.pictures.scene import Figure, Scene, Site, Tint
from rulejudge.terms import Atom, column_name, square
from rulejudge.text.spelling import printable

CELL, MARGIN = 56, 24
_PLATE = 17  # the height that a name takes at the top of its squares
_LINE, _SWATCH, _LETTER = 22, 18, 6.9  # in the legend; the last is the width of a character
_INK, _MARKED, _FRIEND, _FOE = "#26231f", "#b85c00", "#1f5fa8", "#8c2b2b"
_DOORS = {"door": "door", "locked": "locked door"}
Box = tuple[float, float, float, float]  # left, top, width, height
Sign = Figure | Tint | str  # what the legend has a swatch for: the last is the style of a door


def _add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    named = {name.replace("_", "-"): value for name, value in attributes.items()}
    element = ElementTree.SubElement(
        parent, tag, {name: f"{value:.4g}" if isinstance(value, float) else str(value) for name, value in named.items()}
    )
    element.text = printable(text) if text else None
    return element


def _rect(parent: Element, box: Box, inset: float = 0, **style: object) -> Element:
    x, y, width, height = box
    width, height = width - 2 * inset, height - 2 * inset
    return _add(parent, "rect", None, x=x + inset, y=y + inset, width=width, height=height, **style)


def _text(parent: Element, text: str, box: Box, size: float, **style: object) -> None:
    """Centred in a box, and made smaller if it would not fit."""
    x, y, width, height = box
    size = min(float(size), width / (0.62 * len(text)))
    baseline = y + height / 2 + 0.36 * size
    _add(parent, "text", text, x=x + width / 2, y=baseline, font_size=size, text_anchor="middle", **style)


def _icon(parent: Element, tint: Tint, box: Box) -> None:
    x, y, side, _ = box
    if not (strokes := GROUNDS.get(tint.icon) or THINGS.get(tint.icon)):
        _text(parent, (tint.name or tint.means).replace("-", " "), box, 12, font_style="italic")
        return
    placed = f"translate({x:.4g} {y:.4g}) scale({side / 24:.3g})"
    group = _add(parent, "g", transform=placed, stroke_linecap="round", stroke_linejoin="round")
    _add(group, "title", tint.means)
    for stroke in strokes:
        _add(group, "path", d=stroke.path, fill=stroke.fill, stroke=stroke.colour, stroke_width=stroke.width)


def _figure(parent: Element, figure: Figure, box: Box) -> None:
    """The players' pieces are round and the others square, so that colour is not all that parts them."""
    group, side = _add(parent, "g"), box[2]
    _add(group, "title", figure.words)
    fill, rounding = (_FRIEND, side / 2) if figure.friendly else (_FOE, side / 8)
    _rect(group, box, 0.5, rx=rounding, fill=fill, stroke="white")
    _text(group, figure.badge, (box[0] + 1, box[1], side - 2, side), 0.62 * side, fill="white", font_weight="bold")


def _door(parent: Element, style: str, box: Box) -> None:
    x, y, width, height = box
    fill, colour = ("#f6c9c4", "#b3261e") if style == "locked" else ("white", "#1c7a3a")
    _rect(parent, box, fill=fill, stroke=colour, stroke_width=2)
    if style == "locked":
        cross = f"M{x} {y}l{width} {height}m0 {-height}l{-width} {height}"
        _add(parent, "path", d=cross, stroke=colour, stroke_width=2)


def _packed(box: Box, count: int) -> Iterator[Box]:
    """So many squares in the middle of a box, as large as will fit."""
    x, y, width, height = box
    side, across = max((min(width / n, height / ceil(count / n), 38.0), n) for n in range(1, count + 1))
    down = ceil(count / across)
    for place in range(count):
        row, column = divmod(place, across)
        in_row = min(across, count - row * across)
        yield x + (width - in_row * side) / 2 + column * side, y + (height - down * side) / 2 + row * side, side, side


class _Board:
    def __init__(self, scene: Scene, root: Element) -> None:
        self.scene, self.root = scene, root
        self.plates = {site: scene.runs(site)[0] for site in scene.sites}

    def box(self, squares: Sequence[Atom]) -> Box:
        columns, rows = [at[1] for at in squares], [at[2] for at in squares]
        left, top = MARGIN + (min(columns) - 1) * CELL, MARGIN + (self.scene.rows - max(rows)) * CELL
        return left, top, (max(columns) - min(columns) + 1) * CELL, (max(rows) - min(rows) + 1) * CELL

    def ground(self) -> None:
        scene = self.scene
        _rect(self.root, self.box([square(1, 1), square(scene.columns, scene.rows)]), fill="#f7f5ef")
        for at, tints in scene.tints.items():
            if colours := [tint.colour for tint in tints if tint.colour]:
                _rect(self.root, self.box(scene.space(at)), fill=colours[-1])
        for at, tints in scene.tints.items():
            for tint in tints:
                if tint.icon in GROUNDS:
                    _icon(self.root, tint, self.box([at]))

    def _side(self, one: Atom, other: Atom) -> str:
        x, y, _, _ = self.box([other])
        return f"M{x} {y}v{CELL}" if one[2] == other[2] else f"M{x} {y + CELL}h{CELL}"

    def borders(self) -> None:
        scene, fine, large = self.scene, list[tuple[Atom, Atom]](), list[tuple[Atom, Atom]]()
        for column in range(scene.columns + 1):
            for row in range(scene.rows + 1):
                here = square(column, row)
                for other, drawn in ((square(column + 1, row), row), (square(column, row + 1), column)):
                    if drawn and not scene.joined(here, other):
                        (large if here in scene.regions or other in scene.regions else fine).append((here, other))
        for sides, colour, width in ((fine, "#b9b4a8", 1), (large, "#6f6a60", 2), (list(scene.walls), _INK, 5)):
            if path := "".join(self._side(*side) for side in sides):
                _add(self.root, "path", d=path, fill="none", stroke=colour, stroke_width=width, stroke_linecap="square")
        for (one, other), style in scene.walls.items():
            x, y, _, _ = self.box([other])
            if style != "wall":
                is_upright = one[2] == other[2]
                _door(self.root, style, (x - 4, y + 18, 8, 26) if is_upright else (x + 15, y + CELL - 4, 26, 8))

    def arrows(self) -> None:
        """Each crosses the edge between its squares, where no piece stands."""
        for ends in self.scene.arrows:
            (x1, y1, _, _), (x2, y2, _, _) = (self.box([at]) for at in ends)
            turn = degrees(atan2(y2 - y1, x2 - x1))
            placed = f"translate({(x1 + x2 + CELL) / 2:g} {(y1 + y2 + CELL) / 2:g}) rotate({turn:.0f})"
            style = {"fill": "none", "stroke": "#7a4a1f", "stroke_width": 2.5, "stroke_linecap": "round"}
            _add(self.root, "path", None, d="M-9 0h18m-6 -5l6 5l-6 5", transform=placed, **style)

    def lettering(self) -> None:
        scene = self.scene
        for column in range(1, scene.columns + 1):
            for y in (0, MARGIN + scene.rows * CELL):
                box = (MARGIN + (column - 1) * CELL, y, CELL, MARGIN)
                _text(self.root, column_name(column), box, 16, fill="#55504a")
        for row in range(1, scene.rows + 1):
            for x in (0, MARGIN + scene.columns * CELL + 2):
                box = (x, MARGIN + (scene.rows - row) * CELL, MARGIN - 2, CELL)
                _text(self.root, str(row), box, 16, fill="#55504a")

    def name(self, site: Site) -> None:
        x, y, width, _ = self.box(self.plates[site])
        plate = (x + 3, y + 4, width - 6, _PLATE)
        halo = {"stroke": "white", "stroke_width": 3, "stroke_opacity": 0.7, "paint_order": "stroke"}
        _text(self.root, site.name, plate, 16, font_weight="bold", fill=_INK, **halo)

    def large_figure(self, figure: Figure) -> None:
        box, colour = self.box(figure.squares), _FRIEND if figure.friendly else _FOE
        group = _add(self.root, "g")
        _add(group, "title", figure.words)
        _rect(group, box, 4, rx=12, fill=colour, fill_opacity=0.3, stroke=colour, stroke_width=4)
        plate = (box[0] + 4, box[1] + box[3] / 2 - 10, box[2] - 8, 20)
        _rect(group, plate, fill=colour)
        _text(group, figure.title, (plate[0] + 3, plate[1], plate[2] - 6, 20), 15, fill="white", font_weight="bold")

    def contents(self) -> None:
        scene, standing = self.scene, self.scene.standing_on()
        named = {at for run in self.plates.values() for at in run}
        under_a_base = {at for figure in scene.figures if len(figure.squares) > 1 for at in figure.squares}
        for space in dict.fromkeys(tuple(scene.space(at)) for at in (*scene.tints, *standing)):
            tints = dict.fromkeys(tint for at in space for tint in scene.tints.get(at, ()))
            things = [tint for tint in tints if tint.means and tint.icon not in GROUNDS]
            signs: list[Tint | Figure] = [*things, *(figure for at in space for figure in standing.get(at, ()))]
            x, y, width, height = self.box(space)
            # A name keeps the top of its squares, and a large figure's the middle of its base.
            top = _PLATE + 4 if named.intersection(space) else 4
            side = 11 if under_a_base.intersection(space) else 4
            inside = (x + side, y + max(top, side), width - 2 * side, height - max(top, side) - side)
            for sign, box in zip(signs, _packed(inside, len(signs)) if signs else (), strict=True):
                if isinstance(sign, Figure):
                    _figure(self.root, sign, box)
                else:
                    _icon(self.root, sign, box)

    def marks(self) -> None:
        for at in self.scene.marks:
            box = self.box(self.scene.space(at))
            _rect(self.root, box, 3, rx=8, fill="#ffd75e", fill_opacity=0.35, stroke=_MARKED, stroke_width=2)

    def tags(self) -> None:
        for at, mark in self.scene.marks.items():
            x, y, width, height = self.box(self.scene.space(at))
            if mark[1:]:
                self._tag(mark[1:], x + width - 12, y + height - 12)
        if self.scene.line:
            *ends, label = self.scene.line
            boxes = (self.box(self.scene.space(at)) for at in ends)
            (x1, y1), (x2, y2) = ((x + width / 2, y + height / 2) for x, y, width, height in boxes)
            _add(self.root, "line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=_MARKED, stroke_width=4, stroke_dasharray="9 5")
            self._tag(label, (x1 + x2) / 2, (y1 + y2) / 2)

    def _tag(self, text: str, x: float, y: float) -> None:
        width = 10 + 11 * len(text)
        _rect(self.root, (x - width / 2, y - 11, width, 22), rx=11, fill=_MARKED)
        _text(self.root, text, (x - width / 2, y - 11, width, 22), 16, fill="white", font_weight="bold")


def signs_of(scene: Scene) -> list[tuple[Sign | None, str]]:
    """The legend's lines, each with what its swatch shows."""
    return [
        *((figure, figure.words) for figure in scene.figures if not figure.is_plain),
        *((None, line) for line in scene.crowds()),
        *((tint, tint.means) for tint in scene.key),
        *((style, words) for style, words in _DOORS.items() if style in scene.walls.values()),
        *((None, site.words) for site in scene.sites if site.details),
        *((None, caption.removeprefix("* ")) for caption in scene.captions),
    ]


def _swatch(parent: Element, sign: Sign, box: Box) -> None:
    if isinstance(sign, Figure):
        _figure(parent, sign, box)
    elif isinstance(sign, str):
        _door(parent, sign, (box[0], box[1] + 5, box[2], 8))
    else:
        if sign.icon not in THINGS:
            _rect(parent, box, fill=sign.colour or "#f7f5ef", stroke="#b9b4a8")
        if sign.icon:
            _icon(parent, sign, box)


def _sheet(width: float, height: float) -> Element:
    size = {"width": f"{width:g}", "height": f"{height:g}", "viewBox": f"0 0 {width:g} {height:g}"}
    return Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "sans-serif", **size})


def _written(root: Element) -> str:
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"


def swatch(sign: Sign) -> str:
    root = _sheet(_SWATCH + 2, _SWATCH + 2)
    _swatch(root, sign, (1, 1, _SWATCH, _SWATCH))
    return _written(root)


def _legend(scene: Scene, width: float) -> Iterator[tuple[Sign | None, str, float, float]]:
    """Each line of text with its place. The short entries for the ground share their lines."""
    x, y, most = 0.0, -float(_LINE), int((width - _SWATCH - 8) / _LETTER)
    shares = False
    for sign, words in signs_of(scene):
        room = _SWATCH + 26 + _LETTER * len(words)
        is_short = isinstance(sign, Tint | str)
        for number, line in enumerate(textwrap.wrap(words, most, break_on_hyphens=False)):
            if number or not (shares and is_short) or x + room > width:
                x, y = 0, y + _LINE
            yield None if number else sign, line, x, y
        x, shares = x + room, is_short


def draw(scene: Scene, legend: bool = True) -> str:
    width, bottom = 2 * MARGIN + scene.columns * CELL, 2 * MARGIN + scene.rows * CELL
    width = max(width, 420) if legend else width
    lines = list(_legend(scene, width - MARGIN - 8)) if legend else []
    height = bottom + (lines[-1][3] + _LINE + 14 if lines else 0)
    root = _sheet(width, height)
    _add(root, "title", scene.title)
    _rect(root, (0, 0, width, height), fill="white")
    board = _Board(scene, root)
    board.ground()
    board.marks()
    board.borders()
    board.arrows()
    board.lettering()
    for figure in scene.figures:
        if len(figure.squares) > 1:
            board.large_figure(figure)
    board.contents()
    board.tags()
    for site in scene.sites:
        board.name(site)
    for sign, text, x, y in lines:
        if sign:
            _swatch(root, sign, (MARGIN + x, bottom + y + 4, _SWATCH, _SWATCH))
        _add(root, "text", text, x=MARGIN + x + _SWATCH + 7, y=bottom + y + 18, font_size=13, fill=_INK)
    return _written(root)
