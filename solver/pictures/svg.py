"""Draws a scene as SVG. It is built as a tree, so that users' text stays text."""

import textwrap
from math import ceil, sqrt
from xml.etree import ElementTree

from rulejudge.pictures.scene import Figure, Scene
from rulejudge.terms import Atom, column_name, square
from rulejudge.text.spelling import printable

_CELL, _MARGIN, _LINE = 56, 28, 18
_INK, _MARKED = "#222222", "#e07b00"
_WALLS = {"wall": (_INK, 5), "door": ("#2e9e4f", 7), "locked": ("#c62828", 7)}


class _Sheet:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.root = ElementTree.Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "sans-serif"})

    def add(self, tag: str, text: str | None = None, **attributes: object) -> ElementTree.Element:
        named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
        element = ElementTree.SubElement(self.root, tag, named)
        element.text = printable(text) if text else None
        return element

    def corner(self, at: Atom) -> tuple[int, int]:
        """The upper left corner of a square."""
        return _MARGIN + (at[1] - 1) * _CELL, _MARGIN + (self.scene.rows - at[2]) * _CELL

    def border(self, one: Atom, other: Atom, colour: str, width: int, inset: int = 0) -> None:
        x, y = self.corner(other)
        ends = (
            (x, y + inset, x, y + _CELL - inset)
            if one[2] == other[2]
            else (x + inset, y + _CELL, x + _CELL - inset, y + _CELL)
        )
        points = dict(zip(("x1", "y1", "x2", "y2"), ends, strict=True))
        self.add("line", None, **points, stroke=colour, stroke_width=width, stroke_linecap="square")

    def ground(self) -> None:
        scene = self.scene
        for at, tints in scene.tints.items():
            if colours := [tint.colour for tint in tints if tint.colour]:
                for each in [other for other in scene.regions if scene.joined(at, other)] or [at]:
                    x, y = self.corner(each)
                    self.add("rect", x=x, y=y, width=_CELL, height=_CELL, fill=colours[-1])
        for column in range(scene.columns + 1):
            for row in range(scene.rows + 1):
                here = square(column, row)
                for other, drawn in ((square(column + 1, row), row), (square(column, row + 1), column)):
                    if drawn and not scene.joined(here, other):
                        self.border(here, other, "#aaaaaa", 1)
        for (one, other), style in scene.walls.items():
            self.border(one, other, *_WALLS["wall"])
            if style != "wall":
                self.border(one, other, *_WALLS.get(style, _WALLS["door"]), inset=14)

    def lettering(self) -> None:
        scene = self.scene
        for column in range(1, scene.columns + 1):
            x = _MARGIN + column * _CELL - _CELL // 2
            for y in (_MARGIN - 9, _MARGIN + scene.rows * _CELL + 18):
                self.add("text", column_name(column), x=x, y=y, font_size=13, text_anchor="middle")
        for row in range(1, scene.rows + 1):
            y = self.corner(square(1, row))[1] + _CELL // 2 + 5
            self.add("text", str(row), x=_MARGIN - 7, y=y, font_size=13, text_anchor="end")
        for at, tints in scene.tints.items():
            x, y = self.corner(at)
            self.add(
                "text", "".join(tint.mark for tint in tints), x=x + 5, y=y + _CELL - 5, font_size=14, font_weight="bold"
            )
        plates = {scene.labels[at]: at for at in sorted(scene.labels, key=lambda at: (at[2], -at[1]))}
        for name, at in plates.items():
            x, y = self.corner(at)
            self.add("text", name, x=x + 5, y=y + 13, font_size=11, font_style="italic")
        for at, mark in scene.marks.items():
            x, y = self.corner(at)
            side = _CELL - 8
            self.add(
                "rect", x=x + 4, y=y + 4, width=side, height=side, rx=8, fill="none", stroke=_MARKED, stroke_width=3
            )
            self.add("text", mark[1:], x=x + side, y=y + side, font_size=12, text_anchor="end", fill=_MARKED)

    def figures(self, at: Atom, figures: list[Figure]) -> None:
        x, y = self.corner(at)
        across = ceil(sqrt(len(figures)))
        step = (_CELL - 8) / across
        radius = round(min(14, step / 2), 1)
        for place, figure in enumerate(figures):
            cx, cy = (
                round(start + 4 + step * (n + 0.5), 1) for start, n in ((x, place % across), (y, place // across))
            )
            disc = self.add("circle", cx=cx, cy=cy, r=radius, fill="#1f5fa8" if figure.friendly else "#8c2b2b")
            ElementTree.SubElement(disc, "title").text = printable(f"{figure.name}: {figure.state}")
            self.add(
                "text",
                figure.badge,
                x=cx,
                y=round(cy + radius / 3, 1),
                font_size=radius,
                text_anchor="middle",
                fill="white",
            )


def _legend(scene: Scene, width: int) -> list[str]:
    signs = [f"{tint.mark} {tint.means}".strip() for tint in scene.key]
    signs += [
        text
        for style, text in (("door", "green: door"), ("locked", "red: locked door"))
        if style in scene.walls.values()
    ]
    cast = [f"{figure.badge} = {figure.name}: {figure.state}" for figure in scene.cast]
    return [line for text in ("; ".join(signs), *cast, *scene.captions) for line in textwrap.wrap(text, width // 7)]


def draw(scene: Scene) -> str:
    sheet = _Sheet(scene)
    width, bottom = max(420, 2 * _MARGIN + scene.columns * _CELL), 2 * _MARGIN + scene.rows * _CELL
    legend = _legend(scene, width - _MARGIN)
    height = bottom + _LINE * (len(legend) + 1)
    sheet.root.attrib |= {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    sheet.add("title", scene.title)
    sheet.add("rect", width=width, height=height, fill="white")
    sheet.ground()
    sheet.lettering()
    for at, figures in scene.figures.items():
        sheet.figures(at, figures)
    for number, line in enumerate(legend, 1):
        sheet.add("text", line, x=_MARGIN, y=bottom + _LINE * number - 4, font_size=12)
    ElementTree.indent(sheet.root)
    return ElementTree.tostring(sheet.root, encoding="unicode") + "\n"
