"""A referee for tabletop games.

>>> import rulejudge
>>> rulejudge.check(rulejudge.load("river"), "aloy sprint c2 d2").answer
False
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulejudge.api import (
        apply,
        ask,
        audit,
        chart,
        check,
        disputes,
        dumps,
        faq,
        generate,
        load,
        moves,
        odds,
        play,
        query,
        replay,
        rule_logic,
        rules,
        setup,
        show,
        solve,
        suite,
        verify,
    )
    from rulejudge.asking.answer import Answer
    from rulejudge.asking.points import Point
    from rulejudge.errors import BadInput, Fault
    from rulejudge.generating.results import Audit, Generated, GeneratedCase, Suite
    from rulejudge.logic.passages import RuleLogic
    from rulejudge.packs.library import Library
    from rulejudge.packs.model import Dispute, Rule
    from rulejudge.positions.position import Position
    from rulejudge.referee.records import Record
    from rulejudge.referee.results import Event, Legality, ListedMove, Move, MoveList, NextMove, Odds, Played, Replayed
    from rulejudge.referee.ruling import Alternative, Hint, Reason, Ruling
    from rulejudge.solving.solution import Chance, Difference, Round, Solution, Variant, Verdict, WinRate
    from rulejudge.table.replies import Prompt, Reply
    from rulejudge.table.standing import Standing
    from rulejudge.table.table import Table

__all__ = [
    "Alternative",
    "Answer",
    "Audit",
    "BadInput",
    "Chance",
    "Difference",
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
    "Point",
    "Position",
    "Prompt",
    "Reason",
    "Record",
    "Replayed",
    "Reply",
    "Round",
    "Rule",
    "RuleLogic",
    "Ruling",
    "Solution",
    "Standing",
    "Suite",
    "Table",
    "Variant",
    "Verdict",
    "WinRate",
    "apply",
    "ask",
    "audit",
    "chart",
    "check",
    "disputes",
    "dumps",
    "faq",
    "generate",
    "load",
    "moves",
    "odds",
    "play",
    "query",
    "replay",
    "rule_logic",
    "rules",
    "setup",
    "show",
    "solve",
    "suite",
    "verify",
]

# Where the classes are. Each module is imported when it is first wanted, since a ruling needs few of them.
_CLASSES = {
    "asking.answer": ["Answer"],
    "asking.points": ["Point"],
    "errors": ["BadInput", "Fault"],
    "generating.results": ["Audit", "Generated", "GeneratedCase", "Suite"],
    "logic.passages": ["RuleLogic"],
    "packs.library": ["Library"],
    "packs.model": ["Dispute", "Rule"],
    "positions.position": ["Position"],
    "referee.records": ["Record"],
    "referee.results": [
        "Event",
        "Legality",
        "ListedMove",
        "Move",
        "MoveList",
        "NextMove",
        "Odds",
        "Played",
        "Replayed",
    ],
    "referee.ruling": ["Alternative", "Hint", "Reason", "Ruling"],
    "solving.solution": ["Chance", "Difference", "Round", "Solution", "Variant", "Verdict", "WinRate"],
    "table.replies": ["Prompt", "Reply"],
    "table.standing": ["Standing"],
    "table.table": ["Table"],
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'rulejudge' has no attribute '{name}'")
        module = next((module for module, classes in _CLASSES.items() if name in classes), "api")
        globals()[name] = getattr(import_module(f"rulejudge.{module}"), name)
        return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
