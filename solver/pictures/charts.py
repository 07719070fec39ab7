"""Charts of the chance of having won by each round, for a terminal and as SVG."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple
from xml.etree import ElementTree

from rulejudge.text.spelling import printable

TITLE = "Chance of having won by the end of each round"
MOST_CURVES = 8
_BAR, _MOST_ROWS = 40, 24
_LEFT, _TOP, _WIDTH, _HEIGHT, _LINE = 56, 60, 560, 280, 18
# Okabe and Ito's colours, which those who are colour-blind can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
_DASHES = ("none", "7 3", "2 3", "9 3 2 3")


class Point(NamedTuple):
    rate: float
    low: float
    high: float


class Curve(NamedTuple):
    name: str
    points: Sequence[Point]  # one for each round from the first

    def at(self, number: int) -> Point:
        return self.points[min(number, len(self.points)) - 1]


def _bar(point: Point) -> str:
    filled, reach = round(point.rate * _BAR), round(point.high * _BAR)
    bar = ("█" * filled).ljust(reach, "░").ljust(_BAR, "·")
    return f"{bar} {point.rate:4.0%}  ({point.low:.0%} to {point.high:.0%})"


def _rounds(curves: Sequence[Curve]) -> list[int]:
    """From the last before any win, to the last that was played."""
    last = max(len(curve.points) for curve in curves)
    first = next((number for number in range(1, last) if any(curve.at(number + 1).rate for curve in curves)), last)
    return sorted(range(last, first - 1, -ceil((last - first + 1) / _MOST_ROWS)))


def _lines(curves: Sequence[Curve]) -> Iterator[str]:
    rounds = _rounds(curves)
    if len(curves) == 1:
        yield f"{TITLE}, with its 95% interval:"
        yield from (f"  {number:3} {_bar(curves[0].at(number))}" for number in rounds)
        return
    yield "Chance of a win, with its 95% interval:"
    width = max(len(curve.name) for curve in curves)
    for number, curve in enumerate(curves, 1):
        yield f"  {number:3} {curve.name.ljust(width)} {_bar(curve.points[-1])}"
    if len(curves) <= MOST_CURVES and len(rounds) > 1:
        yield from ("", f"{TITLE}, for each of those:")
        yield "  round" + "".join(f"{number:6}" for number in range(1, len(curves) + 1))
        for number in rounds:
            yield f"  {number:5}" + "".join(f"{curve.at(number).rate:6.0%}" for curve in curves)


def as_text(curves: Sequence[Curve]) -> str:
    return "\n".join(_lines(curves))


def as_svg(curves: Sequence[Curve], caption: str) -> str:
    """It is built as a tree, so that users' text stays text."""
    last, shown = max(len(curve.points) for curve in curves), curves[:MOST_CURVES]
    legend = [curve for curve in shown if curve.name]
    width, height = _LEFT + _WIDTH + 24, _TOP + _HEIGHT + 52 + _LINE * len(legend)
    size = {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
    root = ElementTree.Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": "sans-serif", **size})

    def add(tag: str, text: str = "", **attributes: object) -> None:
        named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
        ElementTree.SubElement(root, tag, named).text = printable(text) or None

    def across(number: int) -> float:
        return round(_LEFT + _WIDTH * number / last, 1)

    def up(rate: float) -> float:
        return round(_TOP + _HEIGHT * (1 - rate), 1)

    def path(rates: Sequence[float]) -> list[str]:
        return [f"{across(number)},{up(rate)}" for number, rate in enumerate(rates, 1)]

    if len(shown) < len(curves):
        caption += f" The first {len(shown)} of {len(curves)} variants."
    add("title", TITLE)
    add("rect", width=width, height=height, fill="white")
    add("text", TITLE, x=_LEFT, y=24, font_size=16, font_weight="bold")
    add("text", f"{caption} Bands are 95% intervals.", x=_LEFT, y=44, font_size=12, fill="#555555")
    for percent in range(0, 101, 20):
        add("line", x1=_LEFT, x2=_LEFT + _WIDTH, y1=up(percent / 100), y2=up(percent / 100), stroke="#dddddd")
        add("text", f"{percent}%", x=_LEFT - 8, y=up(percent / 100) + 4, font_size=12, text_anchor="end")
    for number in range(last, 0, -ceil(last / _MOST_ROWS)):
        add("text", str(number), x=across(number), y=_TOP + _HEIGHT + 16, font_size=12, text_anchor="middle")
    add("text", "Round", x=_LEFT + _WIDTH // 2, y=_TOP + _HEIGHT + 34, font_size=12, text_anchor="middle")
    for place, curve in enumerate(shown):
        colour, start = _COLOURS[place], f"{across(0)},{up(0)}"
        style = {"stroke": colour, "stroke_width": 2.5, "stroke_dasharray": _DASHES[place % len(_DASHES)]}
        rates, lows, highs = zip(*curve.points, strict=True)
        add("polygon", points=" ".join([start, *path(highs), *path(lows)[::-1]]), fill=colour, fill_opacity=0.12)
        add("polyline", "", points=" ".join([start, *path(rates)]), fill="none", **style)
        add("circle", cx=across(len(rates)), cy=up(rates[-1]), r=3.5, fill=colour)
        if curve.name:
            level = _TOP + _HEIGHT + 54 + _LINE * place
            add("line", "", x1=_LEFT, x2=_LEFT + 28, y1=level - 4, y2=level - 4, **style)
            add("text", f"{curve.name}: {rates[-1]:.0%}", x=_LEFT + 36, y=level, font_size=12)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"
