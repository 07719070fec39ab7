"""Draws a scene in characters. Colour may be added, but nothing depends on it."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rulejudge.pictures.scene import Figure, Scene, Site
from rulejudge.terms import Atom, column_name, square
from rulejudge.text.spelling import printable

_WIDTH = 80
_MARGIN = 3
_JUNCTIONS = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"  # by the bits up, down, left, right
_DOORS = {"door": ("D", "D door", "bold green"), "locked": ("L", "L locked door", "bold red")}
_FRIEND, _FOE, _MARKED, _FAINT = "bold white on blue", "bold white on red", "bold black on yellow", "dim"


class Span(NamedTuple):
    text: str
    style: str = ""  # as Rich takes it


class _Canvas:
    """Each square has a line for pieces and a line for the ground, inside a border that it shares."""

    def __init__(self, scene: Scene, width: int) -> None:
        self.scene, self.width = scene, width
        self.cells = [[Span(" ")] * (scene.columns * (width + 1) + 1) for _ in range(scene.rows * 3 + 1)]
        self.numbered: dict[str, str] = {}  # the places whose names do not fit
        self.crowds: set[str] = set()  # the badges that count a crowd

    def corner(self, at: Atom) -> tuple[int, int]:
        """The upper left corner of a square's border."""
        return (at[1] - 1) * (self.width + 1), (self.scene.rows - at[2]) * 3

    def box(self, squares: Sequence[Atom]) -> tuple[int, int, int, int]:
        """The left, top, right and bottom of the border round some squares."""
        lefts, tops = zip(*map(self.corner, squares), strict=True)
        return min(lefts), min(tops), max(lefts) + self.width + 1, max(tops) + 3

    def write(self, x: int, y: int, text: str, style: str | None = None) -> None:
        """With no style, the text takes that of the ground."""
        for at, letter in enumerate(text, x):
            self.cells[y][at] = Span(letter, self.cells[y][at].style if style is None else style)

    def centre(self, left: int, right: int, y: int, words: Sequence[Span], gap: int = 1) -> None:
        x = left + 1 + (right - left - 1 - _length(words, gap)) // 2
        for word in words:
            self.write(x, y, word.text, word.style or None)
            x += len(word.text) + gap


def _length(words: Sequence[Span], gap: int) -> int:
    return sum(len(word.text) + gap for word in words) - gap


def _paint(canvas: _Canvas) -> None:
    for at, tints in canvas.scene.tints.items():
        if colours := [tint.colour for tint in tints if tint.colour]:
            left, top, right, bottom = canvas.box(canvas.scene.space(at))
            for y in range(top + 1, bottom):
                canvas.write(left + 1, y, " " * (right - left - 1), f"black on {colours[-1]}")


def _side(canvas: _Canvas, one: Atom, other: Atom) -> None:
    """The border between a square and the one above it or to its right."""
    scene, is_upright = canvas.scene, one[2] == other[2]
    if scene.joined(one, other):
        return
    wall = scene.walls.get((one, other))
    if wall:
        lines, style = "━┃", ""
    elif one in scene.regions or other in scene.regions:
        lines, style = "─│", ""
    else:
        lines, style = "·:" if scene.walls or scene.regions else "-|", _FAINT
    x, y = canvas.corner(other)
    door, _, lit = _DOORS.get(wall or "", ("", "", ""))
    if is_upright:
        for line in (y + 1, y + 2):
            canvas.write(x, line, door or lines[1], lit or style)
    else:
        canvas.write(x + 1, y + 3, lines[0] * canvas.width, style)
        canvas.centre(x, x + canvas.width + 1, y + 3, [Span(door, lit)])


def _borders(canvas: _Canvas) -> None:
    scene = canvas.scene
    for column in range(scene.columns + 1):
        for row in range(scene.rows + 1):
            here, right, above = square(column, row), square(column + 1, row), square(column, row + 1)
            across = square(column + 1, row + 1)
            if row:
                _side(canvas, here, right)
            if column:
                _side(canvas, here, above)
            arms = ((above, across), (here, right), (here, above), (right, across))
            junction = _JUNCTIONS[sum(1 << bit for bit, arm in enumerate(arms) if arm in scene.walls)].strip()
            is_large = any(at in scene.regions for at in (here, right, above, across))
            if not scene.joined(here, across):
                canvas.write(*canvas.corner(right), junction or "+", "" if junction or is_large else _FAINT)


def _large_figure(canvas: _Canvas, figure: Figure) -> None:
    """One outline round its whole base, with its name across the middle."""
    left, top, right, bottom = canvas.box(figure.squares)
    style, inside = "bold blue" if figure.friendly else "bold red", right - left - 1
    canvas.write(left, top, f"╔{'═' * inside}╗", style)
    canvas.write(left, bottom, f"╚{'═' * inside}╝", style)
    for y in range(top + 1, bottom):
        canvas.write(left + 1, y, " " * inside)
        canvas.write(left, y, "║", style)
        canvas.write(right, y, "║", style)
    name = figure.title if figure.title.isascii() and len(figure.title) <= inside else figure.badge
    canvas.centre(left, right, top + 3 if bottom - top > 3 else top, [Span(name, _FRIEND if figure.friendly else _FOE)])


def _plates(canvas: _Canvas, site: Site) -> list[tuple[list[Atom], str]]:
    """Where a place's name goes: whole on one row, or a few words to a row, or else as a number for the legend."""
    runs = canvas.scene.runs(site)
    lines = textwrap.wrap(site.name, len(runs[0]) * (canvas.width + 1) - 1, break_long_words=False)
    chosen = sorted(runs[: len(lines)], key=lambda run: -run[0][2])
    plates = list(zip(chosen, lines, strict=False))
    fits = all(len(line) < len(run) * (canvas.width + 1) for run, line in plates)
    if fits and len(plates) == len(lines) and site.name.isascii():
        return plates
    canvas.numbered[site.name] = f"({len(canvas.numbered) + 1})"
    return [(runs[0], canvas.numbered[site.name][: canvas.width])]


def _names(canvas: _Canvas) -> set[Atom]:
    """Write each place's name on the ground. Returns the squares that they take."""
    taken = set()
    for site in canvas.scene.sites:
        for run, text in _plates(canvas, site):
            needed = run[: (len(text) + 1) // (canvas.width + 1) + 1]
            left, top, right, _ = canvas.box(needed)
            ground = canvas.cells[top + 2][left + 1].style
            canvas.write(left + 1, top + 2, text.center(right - left - 1), f"italic {ground}")
            taken.update(needed)
    return taken


def _tokens(figures: Sequence[Figure], counted: bool) -> list[Span]:
    """A badge for each figure. `counted` gives a crowd as one, such as 3z."""
    crowds = Counter(figure.badge[0] for figure in figures if counted and figure.is_plain)
    spans = {}
    for figure in figures:
        size = crowds[figure.badge[0]] if figure.is_plain else 0
        text = f"{size}{figure.badge[0]}" if size > 1 else figure.badge
        spans[text] = Span(text, _FRIEND if figure.friendly else _FOE)
    return list(spans.values())


def _in_lines(words: Sequence[Span], width: int, gap: int) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for word in words:
        if lines[-1] and _length([*lines[-1], word], gap) > width:
            lines.append([])
        lines[-1].append(word)
    return lines


def _fitted(signs: list[Span], figures: Sequence[Figure], width: int, room: int) -> tuple[list[list[Span]], int]:
    """The lines of one space, and the gap between their words. A last + says that the legend has more."""
    for counted, gap in ((False, 1), (True, 1), (True, 0)):
        lines = _in_lines([*signs, *_tokens(figures, counted)], width, gap)
        if len(lines) <= room:
            return lines, gap
    last = lines[room - 1]
    while _length(last, 0) >= width:
        last.pop()
    return [*lines[: room - 1], [*last, Span("+")]], 0


def _contents(canvas: _Canvas, named: set[Atom]) -> None:
    scene, standing = canvas.scene, canvas.scene.standing_on()
    for space in {tuple(scene.space(at)) for at in (*scene.tints, *standing, *scene.marks)}:
        left, top, right, bottom = canvas.box(space)
        width, rows = right - left - 1, list(range(top + 1, bottom))
        tints = dict.fromkeys(tint for at in space for tint in scene.tints.get(at, ()))
        ground = "".join(tint.mark for tint in tints)[:width]
        signs = [Span(scene.marks[at], _MARKED) for at in space if at in scene.marks]
        under_a_name = [canvas.corner(at)[1] + 2 for at in space if at in named]
        rows = [y for y in rows if y not in under_a_name]
        if ground and bottom - 1 in rows:
            canvas.centre(left, right, rows.pop(), [Span(ground)])
        elif ground:  # a name has the ground, so its signs stand with the pieces
            signs.append(Span(ground))
        figures = [figure for at in space for figure in standing.get(at, ())]
        lines, gap = _fitted(signs, figures, width, len(rows))
        canvas.crowds.update(word.text for line in lines for word in line if word.text[0].isdecimal())
        for y, line in zip(rows[max(0, (len(rows) - len(lines)) // 2) :], lines, strict=False):
            canvas.centre(left, right, y, line, gap)


def _strips(canvas: _Canvas) -> Iterator[list[Span]]:
    """The board within 80 columns, in several parts if it is very wide."""
    scene, step = canvas.scene, canvas.width + 1
    across = (_WIDTH - _MARGIN - 1) // step
    for first in range(0, scene.columns, across):
        columns = range(first + 1, min(first + across, scene.columns) + 1)
        letters = [Span(" " * (_MARGIN + 1) + " ".join(column_name(each).center(canvas.width) for each in columns))]
        yield letters
        for y, cells in enumerate(canvas.cells):
            number = f"{scene.rows - y // 3:>2} " if y % 3 == 1 else " " * _MARGIN
            runs = groupby(cells[first * step : columns[-1] * step + 1], lambda cell: cell.style)
            yield [Span(number), *(Span("".join(cell.text for cell in run), style) for style, run in runs)]
        yield from (letters, [])


def _wrapped(text: str, lead: Span | None = None) -> Iterator[list[Span]]:
    indent = " " * 4 if lead else ""
    lines = textwrap.TextWrapper(_WIDTH, indent, " " * 6, break_on_hyphens=False).wrap(printable(text))
    for number, line in enumerate(line.replace("\xa0", " ") for line in lines):
        yield [lead, Span(line[len(lead.text) :])] if lead and not number else [Span(line)]


def _legend(canvas: _Canvas) -> Iterator[list[Span]]:
    scene = canvas.scene
    signs = [f"{tint.mark} {tint.means}" for tint in scene.key if tint.mark]
    signs += [text for style, (_, text, _) in _DOORS.items() if style in scene.walls.values()]
    signs += ["━ wall"] if scene.walls else []
    signs += ["─ edge of a large space"] if scene.regions else []
    signs += [f"{text} {text[:-1]} of a kind" for text in sorted(canvas.crowds)[:1]]
    yield from _wrapped("   ".join(sign.replace(" ", "\xa0") for sign in signs))
    for figure in scene.figures:
        if not figure.is_plain:
            badge = Span("╔═╗" if len(figure.squares) > 1 else figure.badge, _FRIEND if figure.friendly else _FOE)
            yield from _wrapped(figure.words, badge)
    places = [
        f"{canvas.numbered.get(site.name, '')} {site.words}".strip()
        for site in scene.sites
        if site.details or site.name in canvas.numbered or not scene.is_walled(site)
    ]
    for text in (*scene.crowds(), *([f"Places: {'; '.join(places)}"] if places else ()), *scene.captions):
        yield from _wrapped(text)


def lines_of(scene: Scene) -> list[list[Span]]:
    """The board and then its legend, each line as texts with their styles."""
    canvas = _Canvas(scene, max(3, min(7, (_WIDTH - _MARGIN - 1) // scene.columns - 1)))
    _paint(canvas)
    _borders(canvas)
    for figure in scene.figures:
        if len(figure.squares) > 1:
            _large_figure(canvas, figure)
    _contents(canvas, _names(canvas))
    return [*_strips(canvas), *_legend(canvas)]


def draw(scene: Scene) -> str:
    return "\n".join("".join(span.text for span in line).rstrip() for line in lines_of(scene))
