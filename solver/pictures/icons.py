"""The drawings that a pack may choose for a tint. Each is some SVG paths in a box of 24 by 24."""

from typing import NamedTuple

_INK = "#33302b"


class Stroke(NamedTuple):
    path: str
    fill: str = "none"
    colour: str = _INK
    width: float = 1.3


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0z"


_WAVE, _TUFT = "q2 -2.5 4 0t4 0t4 0t4 0t4 0", "l-2 -4m2 4v-5m0 5l2 -4"

# These cover a whole square, under whatever stands there.
GROUNDS = {
    "waves": [Stroke(f"M2 6{_WAVE}M2 13{_WAVE}M2 20{_WAVE}", colour="#3f86b8", width=0.7)],
    "tufts": [Stroke(f"M5 9{_TUFT}M18 8{_TUFT}M12 15{_TUFT}M4 22{_TUFT}M20 22{_TUFT}", colour="#4c8030", width=0.7)],
    "bricks": [Stroke("M2 22v-12h5v4h5v4h5v-6h5v10zM2 18h10M2 14h5M7 18v4M15 18v4", colour="#7a6f64", width=0.7)],
    "rocks": [Stroke("M2 21l5 -11l4 6l4 -11l7 16zM7 10l1 6M15 5l1 8", colour="#8a6a35", width=0.7)],
    "hatch": [Stroke("M0 8l8 -8M0 16l16 -16M0 24l24 -24M8 24l16 -16M16 24l8 -8", colour="#b0524b", width=0.45)],
    "dark": [Stroke("M5 15a3.4 3.4 0 1 0 3.6 4.6a3 3 0 0 1 -3.6 -4.6z", fill="#4a4468", colour="none")],
    "dot": [Stroke(_disc(12, 12, 1.6), fill="#7a4a1f", colour="none")],
    "frame": [Stroke("M2 6v-4h4M18 2h4v4M22 18v4h-4M6 22h-4v-4", colour="#1f5fa8", width=0.7)],
    "corner": [Stroke("M17 0h7v7", width=2.4)],
    "void": [Stroke("M2 2l20 20M22 2l-20 20", colour="#8d8d8d", width=0.5)],
}

# These take their place beside the pieces on a space, so that none hides another.
THINGS = {
    "truck": [
        Stroke("M1 17v-6h11v-5h6l4 6l1 1v4z", fill="#5f87b3"),
        Stroke("M14 8h3l2.5 4h-5.5z", fill="#ffffff", width=0.8),
        Stroke(_disc(6, 18, 2.6) + _disc(18, 18, 2.6), fill=_INK),
    ],
    "pit": [Stroke(_disc(12, 12, 10), fill="#3b2a26"), Stroke("M7 7l10 10M17 7l-10 10", colour="#ff8a7a", width=2.6)],
    "token": [
        Stroke("M12 1.5l10.5 10.5l-10.5 10.5l-10.5 -10.5z", fill="#ffd75e"),
        Stroke("M9 10a3 3 0 1 1 4.2 2.7q-1.2 .6 -1.2 1.8M12 17v.3", width=1.8),
    ],
    "key": [Stroke(_disc(7, 12, 4.5), fill="#ffd75e"), Stroke("M11.5 12h11M18 12v4M22 12v5", width=2)],
    "person": [Stroke(_disc(12, 6, 4) + "M4 22q0 -10 8 -10t8 10z", fill="#8fc98f")],
    "drop": [Stroke("M12 2q8 10 8 14a8 7 0 0 1 -16 0q0 -4 8 -14z", fill="#f3a04a")],
    "paw": [
        Stroke(
            _disc(12, 16, 5) + "".join(_disc(x, y, 2.3) for x, y in ((4, 11), (9, 6), (15, 6), (20, 11))),
            fill="#a97b50",
            width=0.8,
        )
    ],
    "spikes": [Stroke("M2 20l3.5 -13l3.5 13l3 -16l3 16l3.5 -13l3.5 13z", fill="#e2705a")],
    "cog": [
        Stroke("M12 1v22M1 12h22M4 4l16 16M20 4l-16 16", colour="#6b5680", width=3),
        Stroke(_disc(12, 12, 7.5), fill="#b79ccc"),
        Stroke(_disc(12, 12, 2.8), fill="#ffffff"),
    ],
}
