"""The typed results of `generate` and `audit`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulejudge.packs.model import Rule
from rulejudge.positions.position import FORMAT, Position
from rulejudge.positions.writing import to_data

OUT_OF_TIME = "the time limit"


class Mistake(NamedTuple):
    """A wrong version of a game."""

    rule: str  # or the file, for logic that many rules share
    where: str
    sort: str
    mistake: str


@dataclass(frozen=True, kw_only=True)
class GeneratedCase:
    """A position, a request, and the referee's answer to it."""

    goal: str  # the rules, dispute or boundary that it shows
    reading: str = ""  # the reading of that dispute
    variation: str = ""  # how it differs from the case before it
    summary: str
    particulars: str = ""
    position: Position
    after: str | None = None  # the last move that is played first
    earlier: Sequence[str] = ()  # those before it
    kind: str  # check, query, odds or moves
    request: str
    answer: object
    exit_code: int | None = None
    rule: Rule | None = None  # one that the ruling cites
    readings: Mapping[str, str]  # those that the answer rests on
    catches: Mistake | None = None  # in a suite

    @property
    def moves(self) -> list[str]:
        return [*self.earlier, self.after] if self.after else []

    @property
    def subject(self) -> str:
        return f"{self.goal}={self.reading}" if self.reading else self.goal

    @property
    def says(self) -> str:
        return f"{self.summary} {self.particulars}".strip()

    @property
    def name(self) -> str:
        lead = ", ".join(
            filter(None, (self.subject, self.variation, self.catches and f"catches {self.catches.mistake}"))
        )
        return f"{lead}: {self.says}"

    def to_data(self) -> dict[str, object]:
        """The case as a case file holds it."""
        data: dict[str, object] = {"name": self.name, "format": FORMAT, "position": to_data(self.position)}
        if self.after:
            data["after"] = self.moves
        data |= {self.kind: self.request, "answer": self.answer}
        if self.exit_code is not None:
            data["exit"] = self.exit_code
        if self.rule:
            data |= {"rule": self.rule.id, "source": self.rule.section}
        if self.catches:
            data["catches"] = self.catches._asdict()
        return {**data, "readings": dict(self.readings)}


class Generated(NamedTuple):
    cases: list[GeneratedCase]
    searched: list[str]  # the bounds of the search, if it found fewer cases than were asked for

    @property
    def out_of_time(self) -> bool:
        return any(line.startswith(OUT_OF_TIME) for line in self.searched)


class Coverage(NamedTuple):
    exposed: int
    versions: int


class Unexposed(NamedTuple):
    version: Mistake
    searched: str | None  # the bounds; None if the search never reached it


class Suite(NamedTuple):
    game: str
    cases: Sequence[GeneratedCase]
    coverage: Mapping[str, Coverage]  # for each rule, and each file of shared logic
    unexposed: Sequence[Unexposed]
    out_of_time: bool

    @property
    def total(self) -> Coverage:
        parts = self.coverage.values()
        return Coverage(sum(each.exposed for each in parts), sum(each.versions for each in parts))

    def to_json(self) -> dict[str, object]:
        """All but the cases."""
        return {
            "game": self.game,
            **self.total._asdict(),
            "out_of_time": self.out_of_time,
            "coverage": {rule: each._asdict() for rule, each in self.coverage.items()},
            "unexposed": [{**each.version._asdict(), "searched": each.searched} for each in self.unexposed],
        }


class Section(NamedTuple):
    section: str
    rules: list[str]  # those with logic
    nothing_to_decide: str | None
    book: str = ""
    stated: Sequence[str] = ()  # the rules that are only stated


class Assumed(NamedTuple):
    id: str
    basis: str
    says: str


class Unprinted(NamedTuple):
    what: str
    key: str | None


class Audit(NamedTuple):
    game: str
    sections: Sequence[Section]
    rules: Mapping[str, Sequence[GeneratedCase]]  # each with its witness
    disputes: Mapping[str, Sequence[GeneratedCase]]
    assumed: Sequence[Assumed]
    unprinted: Sequence[Unprinted]
    holes: Sequence[str]

    def to_json(self) -> dict[str, object]:
        return {
            "game": self.game,
            "sections": [section._asdict() for section in self.sections],
            "rules": {name: [case.to_data() for case in cases] for name, cases in self.rules.items()},
            "disputes": {name: [case.to_data() for case in cases] for name, cases in self.disputes.items()},
            "assumed": [each._asdict() for each in self.assumed],
            "unprinted": [each._asdict() for each in self.unprinted],
            "holes": list(self.holes),
        }
