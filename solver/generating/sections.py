"""Sets the sections that a pack lists for its books against the rules that cite them."""

from collections.abc import Mapping

from rulejudge.errors import Place, bad
from rulejudge.generating.results import Section
from rulejudge.packs.pack import Pack
from rulejudge.text import documents
from rulejudge.text.tables import place_of


def _listed(pack: Pack) -> dict[str, dict[str, str]]:
    """For each book that has a list, its headings and their reasons. A file that names no book is the first book's."""
    books = pack.manifest["books"]
    first = next(iter(books))
    listed: dict[str, dict[str, str]] = {first: {}}
    paths = [*pack.files("rules", "sections.yaml"), *pack.files("rules", "sections/*.yaml")]
    for path in sorted(paths, key=lambda path: not path.is_relative_to(pack.roots[0])):
        entries = documents.load(path) or {}
        if not isinstance(entries, dict):
            raise bad("This file must hold a mapping.", Place(str(path), 1))
        for heading, reason in entries.items():
            if isinstance(reason, dict | list):
                raise bad('Give a reason in words, or "" for none.', place_of(entries, heading), str(heading))
        listed.setdefault(path.stem if path.stem in books else first, {}).update(entries)
    return {title: listed[book] for book, title in books.items() if book in listed}


def _of_book(pack: Pack, book: str, reasons: Mapping[str, str]) -> tuple[list[Section], list[str]]:
    cited: dict[str, list[str]] = {}
    for rule in (rule for rule in pack.rules.values() if rule.book == book):
        for heading in rule.section.split("; "):
            cited.setdefault(heading, []).append(rule.id)
    sections, holes = [], []
    for heading, reason in reasons.items():
        enforced = [rule for rule in cited.get(heading, []) if not pack.rules[rule].stated]
        stated = [rule for rule in cited.get(heading, []) if pack.rules[rule].stated]
        sections.append(Section(heading, enforced, reason or None, book, stated))
        if not reason and heading not in cited:
            holes.append(f"The section '{heading}' of {book} has no rule, and no reason for having none.")
    holes += [
        f"{rules[0]} cites '{heading}', which is not a listed section of {book}."
        for heading, rules in cited.items()
        if heading not in reasons
    ]
    return sections, holes


def accounted(pack: Pack) -> tuple[list[Section], list[str]]:
    """Each listed section with its rules, book by book, and the holes."""
    books = [_of_book(pack, book, reasons) for book, reasons in _listed(pack).items()]
    return [each for sections, _ in books for each in sections], [each for _, holes in books for each in holes]
