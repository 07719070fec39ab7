"""Checks that a point speaks for every card, piece, scenario and turn that a question names."""

from collections.abc import Iterable

from rulejudge.asking import cases
from rulejudge.asking.index import Entry
from rulejudge.asking.posing import Question
from rulejudge.asking.vocabulary import vocabulary_of
from rulejudge.positions.cards import printed_kinds


def _speaks_for(entry: Entry, name: str, named: frozenset[str], question: Question) -> bool:
    pack, vocabulary, about = entry.pack, vocabulary_of(entry.pack), entry.subjects
    if name in about:
        return True
    is_mentioned = name in entry.terms
    if not is_mentioned and about.isdisjoint(named) and about & vocabulary.siblings(name):
        return False  # it is about another of the kind
    if any(name in words for words in entry.asked) or (about & named and name in printed_kinds(pack)):
        return True
    # A sentence may name a piece only to except it, so the logic has the last word.
    if case := cases.recast(pack, entry.point, name):
        return cases.passed(pack, case, question) is not None
    is_anywhere = name in printed_kinds(pack) or name in pack.scenario_files
    return is_mentioned or is_anywhere or not vocabulary.groups(name).isdisjoint(entry.terms)


def overlooked(entry: Entry, words: Iterable[str], question: Question) -> str | None:
    """The first name among some terms that the point may not hold for."""
    named = vocabulary_of(entry.pack).names(words)
    return next((name for name in sorted(named) if not _speaks_for(entry, name, named, question)), None)
