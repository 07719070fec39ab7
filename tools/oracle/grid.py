"""Squares, rectangles and breadth-first search. A square is (column, row), with a1 as (1, 1)."""

from collections import deque


class Unsettled(Exception):
    """A needed fact is absent, or the books do not decide the matter."""


def need(mapping, key):
    if mapping.get(key) is None:
        raise Unsettled(f"{key} is not given")
    return mapping[key]


def choose_readings(disputes, position, readings):
    """The caller's readings override the position's house rulings, which override the defaults."""
    defaults = {dispute: options[0] for dispute, options in disputes.items()}
    return defaults | position.get("readings", {}) | (readings or {})


def square(text):
    return ord(text[0]) - ord("a") + 1, int(text[1:])


def name(at):
    return f"{chr(ord('a') + at[0] - 1)}{at[1]}"


def names(squares):
    return [name(at) for at in sorted(set(squares))]


def rectangle(one, other):
    (left, right), (bottom, top) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    return [(x, y) for x in range(left, right + 1) for y in range(bottom, top + 1)]


def area(spec):
    """The squares of `c1`, `c1-c5` or a list of such."""
    found = set()
    for part in [spec] if isinstance(spec, str) else spec or []:
        corners = part.split("-")
        found.update(rectangle(square(corners[0]), square(corners[-1])))
    return found


def board_squares(size):
    columns, rows = map(int, size.split("x"))
    return rectangle((1, 1), (columns, rows))


def around(at):
    """The eight neighbours, whether or not they are on the board."""
    x, y = at
    return [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def apart(one, other):
    """Distance when a diagonal step counts as one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def search(starts, steps):
    """The fewest steps from any of `starts` to each node that `steps(node)` leads to."""
    distance = dict.fromkeys(starts, 0)
    queue = deque(distance)
    while queue:
        here = queue.popleft()
        for there in steps(here):
            if there not in distance:
                distance[there] = distance[here] + 1
                queue.append(there)
    return distance


def least(options, key):
    """Every option that ties for the lowest key."""
    scored = [(key(option), option) for option in options]
    lowest = min((score for score, _ in scored), default=None)
    return [option for score, option in scored if score == lowest]
