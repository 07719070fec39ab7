"""Forgiving spelling: one normal form for names, and the nearest valid word for a wrong one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rulejudge.errors import BadInput, bad

QUOTES = "\"'‘’“”„«»"
JOINERS = "\u200c\u200d"  # invisible, and part of how Persian, Hindi and emoji are spelt
_LISTED = 24
_DROPPED = re.compile(r"['’.](?![0-9])")  # before a digit it stays, or 1.5 would be read as 15
_POWER = re.compile(r"(?<=[0-9])(?=[²³¹\u2070-\u2089])")  # marked, or 2² would be read as 22


@lru_cache(maxsize=4096)
def normal(text: str) -> str:
    """Lower case, with hyphens for spaces, underscores and dashes, and no quotes, apostrophes or full stops."""
    text = unicodedata.normalize("NFKC", _POWER.sub("^", text)).lower().strip().strip(QUOTES).strip()
    return re.sub(r"[\s_\-\u2010-\u2015\u2212]+", "-", _DROPPED.sub("", text))


def _is_harmless(letter: str) -> bool:
    return letter.isprintable() or letter in f"\n{JOINERS}" or unicodedata.category(letter) == "Zs"


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    return "".join(letter if _is_harmless(letter) else ascii(letter)[1:-1] for letter in text)


def quoted(value: object) -> str:
    text = str(value).replace("\n", " ")
    return "'" + printable(text if len(text) <= 60 else text[:57] + "...") + "'"


def nearest(word: str, choices: Iterable[str]) -> str | None:
    from rapidfuzz import fuzz, process  # only a mistake pays for this import

    valid = list(choices)
    if family := next((choice for choice in valid if choice.startswith(f"{word}.")), None):
        return family
    found = process.extractOne(word[:80], valid, scorer=fuzz.ratio, score_cutoff=55)
    return found[0] if found else None


def listed(words: Iterable[str], last: str = "and") -> str:
    *others, final = list(words) or ["none"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def unknown(what: str, word: object, choices: Iterable[str]) -> BadInput:
    """The error for a word that is not among the choices."""
    valid = list(choices)
    message = f"{quoted(word)} is not {'an' if what[0] in 'aeiou' else 'a'} {what}."
    suggestion = nearest(normal(str(word)), valid)
    if valid and (not suggestion or len(valid) <= 4):
        shown = listed(valid, "or") if len(valid) <= _LISTED else ", ".join(valid[:_LISTED]) + ", ..."
        message += f" Choose from {shown}."
    return bad(message, suggestion=suggestion)
