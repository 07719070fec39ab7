"""A referee for tabletop games.

>>> import rulejudge
>>> rulejudge.check(rulejudge.load("river"), "aloy sprint c2 d2").answer
False
"""

from rulejudge.api import (
    apply,
    ask,
    audit,
    check,
    disputes,
    dumps,
    generate,
    load,
    moves,
    odds,
    query,
    replay,
    rule_logic,
    rules,
    setup,
    show,
    solve,
    verify,
)
from rulejudge.asking.answer import Answer
from rulejudge.errors import BadInput, Fault
from rulejudge.generating.results import Audit, Generated, GeneratedCase
from rulejudge.logic.passages import RuleLogic
from rulejudge.packs.library import Library
from rulejudge.packs.model import Dispute, Rule
from rulejudge.positions.position import Position
from rulejudge.referee.records import Record
from rulejudge.referee.results import Event, Legality, ListedMove, Move, MoveList, NextMove, Odds, Played, Replayed
from rulejudge.referee.ruling import Alternative, Hint, Reason, Ruling
from rulejudge.solving.solution import Round, Solution, Variant, Verdict, WinRate

__all__ = [
    "Alternative",
    "Answer",
    "Audit",
    "BadInput",
    "Dispute",
    "Event",
    "Fault",
    "Generated",
    "GeneratedCase",
    "Hint",
    "Legality",
    "Library",
    "ListedMove",
    "Move",
    "MoveList",
    "NextMove",
    "Odds",
    "Played",
    "Position",
    "Reason",
    "Record",
    "Replayed",
    "Round",
    "Rule",
    "RuleLogic",
    "Ruling",
    "Solution",
    "Variant",
    "Verdict",
    "WinRate",
    "apply",
    "ask",
    "audit",
    "check",
    "disputes",
    "dumps",
    "generate",
    "load",
    "moves",
    "odds",
    "query",
    "replay",
    "rule_logic",
    "rules",
    "setup",
    "show",
    "solve",
    "verify",
]
