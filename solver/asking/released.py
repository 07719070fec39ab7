"""Reads the cues and the regular expressions in which a pack written for release 1 describes its questions."""

import re
from collections.abc import Container, Iterable

from rulejudge.asking.answer import not_printed
from rulejudge.asking.vocabulary import Sentence, Words, items_of, vocabulary_of
from rulejudge.errors import bad
from rulejudge.packs.declarations import fields
from rulejudge.packs.pack import Pack
from rulejudge.text.stems import stem

_PATTERNS = {"N": "([0-9]+)", "FEW": "(?:[^ ,0-9]+ ){0,3}?", "SQUARE": "([a-y][0-9]{1,2})"}  # as bundled then
_CLEAR = 4  # the least score at which a cue named its rule


def _has(pack: Pack, run: str, sentence: Sentence) -> bool:
    groups, parts = vocabulary_of(pack).groups, [stem(part) for part in run.split("_")]
    senses = [{*map(stem, [word, *groups(word)]), *("#" if word.isdecimal() else "")} for word in sentence.words]
    starts = range(len(senses) - len(parts) + 1)
    return any(all(part in senses[start + step] for step, part in enumerate(parts)) for start in starts)


def _score(pack: Pack, cue: str, sentence: Sentence) -> int:
    """0 unless the sentence has each word of the cue. `a|b` is either, `a_b` a run, `!a` absent and `?a` a bonus."""
    score = 0
    for element in cue.split():
        present = any(_has(pack, run, sentence) for run in element.strip("!?*").split("|"))
        if element[0] != "?" and present == (element[0] == "!"):
            return 0
        if present:
            score += (1 if element[0] == "?" else 2) * (1 + element.count("*"))
    return score


def fits(pack: Pack, cues: str, sentence: Sentence) -> bool:
    return any(_score(pack, cue, sentence) for cue in cues.split(","))


def cued_words(cues: str) -> list[str]:
    """The words that some cues ask for."""
    return re.findall(r"[^\W_]+(?:-[^\W_]+)*", re.sub(r"![^\s,]+", "", cues))


def cued_rule(pack: Pack, sentence: Sentence) -> str | None:
    scores = {
        rule: max((_score(pack, cue, sentence) for cue in items_of(pack, "asking/cues", rule)), default=0)
        for rule in pack.table("asking/cues")
        if rule in pack.rules
    }
    return max((rule for rule in scores if scores[rule] >= _CLEAR), key=scores.__getitem__, default=None)


def declined(pack: Pack, sentence: Sentence) -> str | None:
    """Why a question is declined, if the cue of an unprinted value or of an unmodelled rule fits it."""
    for entry in pack.table("asking/unprinted").values():
        if fits(pack, entry.get("when", ""), sentence):
            return not_printed(entry)
    table, keys = pack.table("asking/unmodelled"), ("says", "source", "when")
    for name, entry in table.items():
        fields(name, entry, table.places[name], dict.fromkeys(keys, str), keys)
        if fits(pack, entry["when"], sentence):
            return f"{entry['says']} ({entry['source']}). This referee does not model that rule."
    return None


def _compiled(pack: Pack, slot: str, text: str) -> re.Pattern[str]:
    macros = {**_PATTERNS, **pack.table("asking/patterns")}
    for _ in range(2):  # a pattern may use another
        text = re.sub(r"(?<![A-Z\\])[A-Z]+\b", lambda word: f"(?:{macros.get(word[0], word[0])})", text)
    try:
        return re.compile(rf"(?<= )(?:{text})(?= )")
    except re.error as error:
        raise bad(f"This pattern is at fault: {error}.", pack.table("asking/slots").places[slot]) from None


def found(
    pack: Pack, slot: str, patterns: Iterable[object], words: Words, used: Container[int]
) -> tuple[str, list[int]]:
    """The value that the first pattern to match gives, and the places of the words that it took."""
    text = " " + " ".join("_" if at in used and word.isdecimal() else word for at, word in enumerate(words)) + " "
    for written in map(str, patterns):
        pattern, _, constant = written.partition(" => ")
        if match := _compiled(pack, slot, pattern).search(text):
            groups = " ".join(filter(None, match.groups()))
            value = match.expand(constant) if constant else ",".join(re.findall(r"\b[0-9]+", groups) or groups.split())
            first = text.count(" ", 1, match.start())
            places = range(first, first + match[0].count(" ") + 1)
            return value, [at for at in places if not words[at].isdecimal() or words[at] in groups.split() or constant]
    return "", []
