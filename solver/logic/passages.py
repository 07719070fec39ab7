"""Finds the logic of one rule as it is written, comments and all, to print beside the rule's statement."""

import re
from dataclasses import dataclass
from pathlib import Path

from rulejudge.logic.programs import DECIDING, file_statements, own_files
from rulejudge.logic.statements import Statement
from rulejudge.packs.pack import BUNDLED, Pack, cached_on_pack, logic_name
from rulejudge.text import files

_PARAGRAPH = re.compile(r"(?:^.*\S.*\n?)+", re.MULTILINE)


@dataclass(frozen=True)
class Passage:
    """A paragraph of a logic file."""

    file: str
    line: int
    text: str


@dataclass(frozen=True)
class _Paragraph:
    path: Path
    passage: Passage
    statements: tuple[Statement, ...]

    @property
    def defines(self) -> set[str]:
        return {name for statement in self.statements for name, _ in statement.defines}

    @property
    def uses(self) -> set[str]:
        return {name for statement in self.statements for name, _ in statement.uses}


@cached_on_pack()
def _paragraphs(pack: Pack) -> list[_Paragraph]:
    paragraphs = []
    for path in own_files(pack, DECIDING):
        source = files.read(path)
        name = path.relative_to(BUNDLED).as_posix() if path.is_relative_to(BUNDLED / "encodings") else str(path)
        for found in _PARAGRAPH.finditer(source):
            text = found[0].rstrip()
            first = source.count("\n", 0, found.start()) + 1
            lines = range(first, first + text.count("\n") + 1)
            inside = tuple(each for each in file_statements(pack, path) if each.place.line in lines)
            paragraphs.append(_Paragraph(path, Passage(name, first, text), inside))
    return paragraphs


def passages(pack: Pack, rule_id: str) -> list[Passage]:
    """The paragraphs that name the rule, with those of the same file that define their words.

    Where the rule only adds a fact in its own name, such as a bonus, the model's reading of that fact follows.
    """
    name, everything = logic_name(rule_id), _paragraphs(pack)
    spellings = f"{re.escape(rule_id)}|{name.replace('-', '_')}"
    mention = re.compile(rf"(?<![\w.-])({spellings})(?![\w(-])")
    naming = [paragraph for paragraph in everything if paragraph.statements and mention.search(paragraph.passage.text)]
    chosen = list(naming)
    for paragraph in chosen:  # the list grows as it is read
        chosen += [
            other
            for other in everything
            if other.path == paragraph.path and other not in chosen and other.defines & paragraph.uses
        ]
    added = {
        predicate
        for paragraph in naming
        for statement in paragraph.statements
        for predicate, constants in statement.defines
        if dict(constants).get(0) == name
    }
    chosen += [
        other
        for other in everything
        if other.path.parent.name == "model" and other not in chosen and other.uses & added
    ]
    # The rule's own section comes first, and then the model.
    chosen.sort(key=lambda paragraph: (paragraph.path.parent.name == "model", everything.index(paragraph)))
    return [paragraph.passage for paragraph in chosen]
