"""The points of all the games, in SQLite's full-text search. The index is kept in the user's cache between runs."""

import hashlib
import json
import os
import sqlite3
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, takewhile
from math import log
from pathlib import Path

import platformdirs

from rulejudge.asking.points import ExampleQuestion, Point, overviews_of, points_of, sentence_of, unprinted_of
from rulejudge.asking.vocabulary import COMMON, PAUSE, Sentence, Words, telling, vocabulary_of
from rulejudge.errors import Place
from rulejudge.packs.pack import BUNDLED, Pack, cached_on_pack
from rulejudge.text.stems import STEMMER_VERSION, stem

VIEWS = ("words", "pairs", "letters")  # the ways in which a text is cut up for the search
_LETTERS = 4
_MOST = 0.4
_KEPT = 8  # indexes, for that many sets of packs


@lru_cache(20_000)
def _runs_of_letters(word: str) -> Words:
    edged = f"_{word}_"
    return tuple(edged[at : at + _LETTERS] for at in range(len(edged) - _LETTERS + 1))


def pieces(view: str, sentence: Sentence) -> list[str]:
    if view == "words":
        return list(sentence.telling)
    if view == "pairs":
        return [f"{first}_{second}" for first, second in pairwise(sentence.telling)]
    return [run for word in sentence.typed for run in _runs_of_letters(word)]


@dataclass(frozen=True)
class Entry:
    """A point, with its texts as the search reads them."""

    row: int
    pack: Pack
    point: Point
    said: Words  # the terms of its sentence
    asked: tuple[Words, ...]  # those of each example question
    topic: int  # the row of its rule

    @cached_property
    def terms(self) -> frozenset[str]:
        return frozenset(self.said).union(*self.asked)

    @cached_property
    def examples(self) -> list[frozenset[str]]:
        return [telling(words) for words in self.asked]

    @cached_property
    def stems(self) -> frozenset[str]:
        return telling(self.said).union(*self.examples)

    @cached_property
    def usual(self) -> dict[str, float]:
        """For each stem, the share of the examples that have it."""
        counts = Counter(word for example in self.examples for word in example)
        return {word: count / (len(self.examples) + 1) for word, count in counts.items()}

    @cached_property
    def subjects(self) -> frozenset[str]:
        """The names that it is about: those that most of its examples have."""
        names = vocabulary_of(self.pack).names(self.terms)
        return frozenset(name for name in names if self.usual.get(stem(name), 0) >= _MOST)


def _key(sentence: Sentence) -> str:
    return " ".join(word for word in sentence.stems if word != PAUSE)


def _stored(game: int, point: Point, texts: Sequence[Sentence], topic: int) -> str:
    fields = {**vars(point), "place": [point.place.file, point.place.line]}
    return json.dumps([game, fields, [" ".join(text.words) for text in texts], topic], default=str)


def _add(database: sqlite3.Connection, table: str, rows: Iterable[Iterable[Sentence]]) -> None:
    rows = list(rows)
    for view in VIEWS if table == "point" else VIEWS[:2]:
        name = f"{table}_{view}"
        database.execute(
            f"CREATE VIRTUAL TABLE {name} USING fts5(text, content='', tokenize=\"ascii tokenchars '-_'\")"
        )
        texts = (" ".join(" ".join(pieces(view, text)) for text in row) for row in rows)
        database.executemany(f"INSERT INTO {name} (rowid, text) VALUES (?, ?)", enumerate(texts))


def _built(packs: Sequence[Pack]) -> sqlite3.Connection:
    stored: list[str] = []
    points: list[list[Sentence]] = []
    topics: dict[tuple[int, str], list[Sentence]] = {}
    typed: list[Counter[str]] = [Counter() for _ in packs]
    firsts = []
    for game, pack in enumerate(packs):
        firsts.append(len(points))
        vocabulary = vocabulary_of(pack)
        for point in (*points_of(pack), *overviews_of(pack), *unprinted_of(pack)):
            texts = [
                vocabulary.read(text) for text in (sentence_of(pack, point), *(each.text for each in point.questions))
            ]
            topic = (game, point.rules[0] if point.rules and not point.lists else point.name)
            topics.setdefault(topic, []).extend(texts)
            stored.append(_stored(game, point, texts, list(topics).index(topic)))
            points.append(texts)
            typed[game].update(word for text in texts for word in text.typed)
        typed[game].update(vocabulary.spellings)
    spread = Counter(word for texts in points for word in {word for text in texts for word in text.telling})
    stems = [Counter(map(stem, counts.elements())) for counts in typed]
    summary = {"rows": [*firsts, len(points)], "spread": spread, "stems": stems, "spellings": sum(typed, Counter())}
    database = sqlite3.connect(":memory:", check_same_thread=False)
    with database:
        database.execute("CREATE TABLE entry (stored)")
        database.executemany("INSERT INTO entry (rowid, stored) VALUES (?, ?)", enumerate(stored))
        database.execute("CREATE TABLE summary (stored)")
        database.execute("INSERT INTO summary VALUES (?)", [json.dumps(summary)])
        database.execute("CREATE TABLE example (words, row, PRIMARY KEY (words, row)) WITHOUT ROWID")
        examples = {(_key(text), row) for row, texts in enumerate(points) for text in texts[1:]}
        database.executemany("INSERT INTO example VALUES (?, ?)", sorted(examples))
        _add(database, "point", points)
        _add(database, "topic", topics.values())
    return database


def _sources(packs: Sequence[Pack]) -> Iterator[Path]:
    """Every file that the index is made from, or by."""
    yield from (COMMON, *sorted(Path(__file__).parent.glob("*.py")))
    for pack in packs:
        yield from pack.files("rules", "**/*.yaml")


def _cache_file(packs: Sequence[Pack]) -> Path:
    digest = hashlib.sha256(f"{STEMMER_VERSION} {sqlite3.sqlite_version}".encode())
    for path in _sources(packs):
        with suppress(OSError):  # the pack reports such a file, if it has a use for it
            digest.update(os.fsencode(path) + path.read_bytes())
    return platformdirs.user_cache_path("rulejudge") / f"points-{digest.hexdigest()[:24]}.sqlite"


def _save(database: sqlite3.Connection, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        with closing(sqlite3.connect(Path(folder, path.name))) as copy:
            database.backup(copy)
        Path(folder, path.name).replace(path)
    for old in sorted(path.parent.glob("points-*.sqlite"), key=os.path.getmtime)[:-_KEPT]:
        old.unlink()


def _opened(packs: Sequence[Pack]) -> sqlite3.Connection:
    path = _cache_file(packs)
    with suppress(sqlite3.Error):
        database = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, check_same_thread=False)
        database.execute("SELECT stored FROM summary")
        return database
    database = _built(packs)
    with suppress(OSError, sqlite3.Error):  # with nowhere to keep it, each run builds its own
        _save(database, path)
    return database


class Index:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = packs
        self._database = _opened(packs)
        summary = json.loads(self._database.execute("SELECT stored FROM summary").fetchone()[0])
        self._rows = {pack: range(*ends) for pack, ends in zip(packs, pairwise(summary["rows"]), strict=True)}
        self._size: int = summary["rows"][-1]
        # How much it says that a text has each stem.
        rarities = {word: log((self._size + 1) / (count + 1)) for word, count in summary["spread"].items()}
        self.rarity = defaultdict(lambda: log(self._size + 1), rarities)
        self._entries: dict[int, Entry] = {}
        self.stems: dict[Pack, dict[str, int]] = dict(zip(packs, summary["stems"], strict=True))
        self.spellings: dict[str, int] = summary["spellings"]

    def entry(self, row: int) -> Entry:
        if row not in self._entries:
            (stored,) = self._database.execute("SELECT stored FROM entry WHERE rowid = ?", [row]).fetchone()
            game, fields, texts, topic = json.loads(stored)
            fields |= {
                "rules": tuple(fields["rules"]),
                "disputes": tuple(fields["disputes"]),
                "questions": tuple(ExampleQuestion(*each) for each in fields["questions"]),
                "place": Place(*fields["place"]),
            }
            said, *asked = (tuple(text.split()) for text in texts)
            self._entries[row] = Entry(row, self.packs[game], Point(**fields), said, tuple(asked), topic)
        return self._entries[row]

    def points_after(self, entry: Entry) -> Iterator[Entry]:
        """The later points of the same rule."""
        later = map(self.entry, range(entry.row + 1, self._rows[entry.pack].stop))
        return takewhile(lambda each: each.topic == entry.topic, later)

    def with_example(self, pack: Pack, sentence: Sentence) -> list[int]:
        """The points that have this very question."""
        rows = self._database.execute("SELECT row FROM example WHERE words = ?", [_key(sentence)])
        return [row for (row,) in rows if row in self._rows[pack]]

    def scores(self, table: str, view: str, pack: Pack, sentence: Sentence, repeats: float = 1) -> dict[int, float]:
        """BM25 for each point of a game, or each topic. The lower `repeats`, the more it counts that a word recurs."""
        wanted = " OR ".join(f'"{piece}"' for piece in dict.fromkeys(pieces(view, sentence)))
        if not wanted:
            return {}
        name, rows = f"{table}_{view}", self._rows[pack] if table == "point" else range(self._size)
        query = f"SELECT rowid, -bm25({name}, ?) FROM {name} WHERE {name} MATCH ? AND rowid >= ? AND rowid < ?"
        return dict(self._database.execute(query, [repeats, wanted, rows.start, rows.stop]))


@cached_on_pack(4)
def _kept(_keeper: Pack, packs: tuple[Pack, ...]) -> Index:
    return Index(packs)


def index_of(*packs: Pack) -> Index:
    # A bundled pack lives for ever, so it must not keep an index that holds a user's pack.
    keeper = next((pack for pack in packs if list(pack.roots) != [BUNDLED]), packs[0])
    return _kept(keeper, packs)
