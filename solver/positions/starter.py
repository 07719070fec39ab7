"""A commented position for a user to start from."""

import textwrap
from collections.abc import Iterator

from rulejudge.packs.model import ANY, PIECES, Key
from rulejudge.packs.pack import Pack
from rulejudge.positions.position import FORMAT
from rulejudge.text.documents import to_yaml
from rulejudge.text.spelling import listed

_PLAIN = {
    "flag": "true or false",
    "square": "a square",
    "edge": "two squares, such as c2/d2",
    "size": "a size, such as 6x6",
    "name": "a name",
    "layout": "part of a position",
}


def type_in_words(pack: Pack, key: Key) -> str:
    def one(name: str) -> str:
        if name in pack.numbers:
            return "{} to {}".format(*pack.numbers[name])
        return listed(pack.words[name], "or") if name in pack.words else _PLAIN.get(name, f"any {name}")

    words = ", or ".join(map(one, key.type.split("|")))
    return f"a list, each {words}" if key.many else words


def dotted(key: Key) -> str:
    return ".".join("NAME" if part == ANY else part for part in key.path)


def _key_lines(pack: Pack, key: Key) -> Iterator[str]:
    owners = f" For a {listed(sorted(key.kinds), 'or')}." if key.kinds else ""
    text = f"{dotted(key)} ({type_in_words(pack, key)}): {key.help}{owners}"
    if key.unknown:
        text += " Unknown if omitted."
    yield from textwrap.wrap(text, 118, initial_indent="#   ", subsequent_indent="#       ")


def starter(pack: Pack) -> str:
    sample = pack.manifest["starter"] or {**pack.manifest["usual"], PIECES: {}}
    lines = [
        f"# {pack.title}. This position is made up: change it to match your table.",
        "# a1 is the bottom left square, and c1-c3 is a rectangle. List only what matters.",
        to_yaml({"format": FORMAT, "game": pack.name, **sample}),
        "# Every key, with dots for nesting:",
        *(line for key in pack.keys.values() for line in _key_lines(pack, key)),
        "#   readings.DISPUTE: your table's ruling on a dispute. `rulejudge disputes` lists them.",
    ]
    return "\n".join(lines) + "\n"
