"""Draws a scene in plain characters. Nothing depends on colour."""

import textwrap
from collections.abc import Iterator

from rulejudge.pictures.scene import Scene
from rulejudge.terms import Atom, column_name, spell, square

_WIDTH = 80
_MARGIN = 4
_UPRIGHT = {"wall": "┃", "door": "D", "locked": "L"}
_LEVEL = {"wall": "━", "door": "D", "locked": "L"}
_JUNCTIONS = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"  # by the bits up, down, left, right
_WALL_KEY = {"door": "D door", "locked": "L locked door"}


def _wall(scene: Scene, x1: int, y1: int, x2: int, y2: int) -> str | None:
    return scene.walls.get((square(x1, y1), square(x2, y2)))


def _occupants(scene: Scene, at: Atom, width: int) -> str:
    badges = [figure.badge for figure in scene.figures.get(at, [])]
    for shown in range(len(badges), 0, -1):
        text = " ".join(badges[:shown]) + (f"+{len(badges) - shown}" if shown < len(badges) else "")
        if len(text) <= width:
            return text
    return f"+{len(badges)}" if badges else ""


def _ground(scene: Scene, at: Atom, names: dict[Atom, str], width: int) -> str:
    marks = scene.marks.get(at, "") + "".join(tint.mark for tint in scene.tints.get(at, []))
    return (marks + names.get(at, ""))[:width]


def _name_plates(scene: Scene, width: int) -> dict[Atom, str]:
    """Each label once, on the first of its squares that has room for it."""
    plates: dict[str, Atom] = {}
    for at in sorted(scene.labels, key=lambda at: (len(_ground(scene, at, {}, width)), -at[2], at[1])):
        plates.setdefault(scene.labels[at], at)
    return {at: name if name.isascii() else "" for name, at in plates.items()}


def _rule(scene: Scene, row: int, columns: range, width: int) -> str:
    """The line above a row."""
    line = ""
    for column in range(columns.start, columns.stop + 1):
        arms = (
            _wall(scene, column - 1, row + 1, column, row + 1),
            _wall(scene, column - 1, row, column, row),
            _wall(scene, column - 1, row, column - 1, row + 1),
            _wall(scene, column, row, column, row + 1),
        )
        inside = scene.joined(square(column - 1, row), square(column, row + 1))
        line += _JUNCTIONS[sum(1 << bit for bit, arm in enumerate(arms) if arm)].strip() or (" " if inside else "+")
        if column in columns and arms[3]:
            line += _LEVEL.get(arms[3], "━").center(width, "━")
        elif column in columns and scene.joined(square(column, row), square(column, row + 1)):
            line += " " * width
        elif column in columns:
            line += ("·" if scene.walls else "-") * width
    return line


def _cells(scene: Scene, row: int, columns: range, texts: list[str], width: int) -> str:
    line = ""
    for column, text in zip(range(columns.start, columns.stop + 1), [*texts, ""], strict=True):
        wall = _wall(scene, column - 1, row, column, row)
        if wall:
            line += _UPRIGHT.get(wall, "┃")
        elif scene.joined(square(column - 1, row), square(column, row)):
            line += " "
        else:
            line += ":" if scene.walls else "|"
        line += text.center(width)
    return line.rstrip()


def _strip(scene: Scene, columns: range, width: int) -> Iterator[str]:
    names = _name_plates(scene, width)
    letters = " " * _MARGIN + " ".join(column_name(column).center(width) for column in columns).rstrip()
    yield letters
    for row in range(scene.rows, 0, -1):
        squares = [square(column, row) for column in columns]
        yield "   " + _rule(scene, row, columns, width)
        yield f"{row:>2} " + _cells(scene, row, columns, [_occupants(scene, at, width) for at in squares], width)
        yield "   " + _cells(scene, row, columns, [_ground(scene, at, names, width) for at in squares], width)
    yield "   " + _rule(scene, 0, columns, width)
    yield letters


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, subsequent_indent="      ", break_on_hyphens=False)


def _legend(scene: Scene) -> Iterator[str]:
    signs = [f"{tint.mark} {tint.means}" for tint in scene.key if tint.mark]
    signs += [text for style, text in _WALL_KEY.items() if style in scene.walls.values()]
    if scene.walls:
        signs.append("━ wall")
    yield from (line.replace("\xa0", " ") for line in _wrapped("   ".join(sign.replace(" ", "\xa0") for sign in signs)))
    plain = [
        figure for figure in scene.cast if figure.badge == figure.name and figure.kind and len(figure.details) == 1
    ]
    for figure in scene.cast:
        if figure not in plain:
            yield from _wrapped(f"{figure.badge:<3}{figure.name}: {figure.state}")
    for kind in dict.fromkeys(figure.kind for figure in plain):
        crowd = (f"{each.name} {each.details[0]}" for each in plain if each.kind == kind)
        yield from _wrapped(f"{kind}: {', '.join(crowd)}")
    if scene.labels:
        corners = {name: spell(at) for at, name in reversed(scene.labels.items())}
        yield from _wrapped("Places: " + ", ".join(f"{name} from {corners[name]}" for name in sorted(corners)))
    for caption in scene.captions:
        yield from _wrapped(caption)


def draw(scene: Scene) -> str:
    """The board within 80 columns, in strips if it is very wide, and then its legend."""
    width = max(3, min(7, (_WIDTH - _MARGIN) // scene.columns - 1))
    across = (_WIDTH - _MARGIN) // (width + 1)
    strips = (range(first, min(first + across, scene.columns + 1)) for first in range(1, scene.columns + 1, across))
    return "\n".join([*(line for columns in strips for line in (*_strip(scene, columns, width), "")), *_legend(scene)])
