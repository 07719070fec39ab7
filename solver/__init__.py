"""A referee for tabletop games.

>>> import rulejudge
>>> rulejudge.check(rulejudge.load("river"), "aloy sprint c2 d2").answer
False
"""

from rulejudge.api import (
    apply,
    ask,
    check,
    disputes,
    dumps,
    load,
    moves,
    odds,
    query,
    replay,
    rules,
    show,
    solve,
    verify,
)
from rulejudge.errors import BadInput, Fault
from rulejudge.packs.model import Dispute, Rule
from rulejudge.positions.position import Position
from rulejudge.referee.ruling import Alternative, Hint, Reason, Ruling

__all__ = [
    "Alternative",
    "BadInput",
    "Dispute",
    "Fault",
    "Hint",
    "Position",
    "Reason",
    "Rule",
    "Ruling",
    "apply",
    "ask",
    "check",
    "disputes",
    "dumps",
    "load",
    "moves",
    "odds",
    "query",
    "replay",
    "rules",
    "show",
    "solve",
    "verify",
]
