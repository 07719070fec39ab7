"""A commented position for a user to start from."""

import json
import textwrap
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from rulejudge.errors import Place, bad
from rulejudge.packs.model import ANY, PIECES, SCENARIO, Key, KeyPath, Scenario
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import scenario_values
from rulejudge.positions.facts import Values
from rulejudge.positions.position import FORMAT
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import meant
from rulejudge.positions.writing import nested
from rulejudge.text.documents import to_yaml
from rulejudge.text.spelling import listed, normal, unknown

_PLAIN = {
    "flag": "true or false",
    "square": "a square",
    "edge": "two squares, such as c2/d2",
    "size": "a size, such as 6x6",
    "name": "a name",
    "rule": "a rule's id",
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


def is_unknown_if_omitted(key: Key) -> bool:
    """A key whose help says what its absence means is unknown only to the logic, which then works it out."""
    return bool(key.unknown) and "Omitted," not in key.help


def _key_lines(pack: Pack, key: Key) -> Iterator[str]:
    owners = f" For a {listed(sorted(key.kinds), 'or')}." if key.kinds else ""
    text = f"{dotted(key)} ({type_in_words(pack, key)}): {key.help}{owners}"
    if is_unknown_if_omitted(key):
        text += " Unknown if omitted."
    yield from textwrap.wrap(text, 118, initial_indent="#   ", subsequent_indent="#       ")


def _merged(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """One mapping laid over another. A key with no value takes that key away."""
    merged = dict(under)
    for name, value in over.items():
        if value is None:
            merged.pop(name, None)
        elif isinstance(value, Mapping):
            merged[name] = _merged(merged.get(name, {}), value)
        else:
            merged[name] = value
    return merged


def _commented(pack: Pack, section: Mapping[str, Any], doubtful: Collection[str], path: KeyPath = ()) -> Iterator[str]:
    """A scenario's values as YAML, each under a comment that says what it means."""
    indent, helped = "  " * len(path), set()
    for name, value in section.items():
        if isinstance(value, Mapping):
            yield f"{indent}{name}:"
            yield from _commented(pack, value, doubtful, (*path, name))
            continue
        key = key_at(pack, (*path, name))
        doubt = " This number is doubtful: check it against your card." if dotted(key) in doubtful else ""
        if key not in helped:
            yield from textwrap.wrap(
                key.help + doubt, 118, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# "
            )
        helped.add(key)
        written = f"[{', '.join(map(str, value))}]" if isinstance(value, list) else value
        yield f"{indent}{name}: {json.dumps(value) if isinstance(value, bool) else written}"


def _scenario_lines(pack: Pack, scenario: Scenario, values: Values) -> Iterator[str]:
    """The scenario spelt out, so that any of it can be changed. Its citations come with its name."""
    own = {path: value for path, value in values.items() if key_at(pack, path).type != "rule"}
    sections = pack.manifest["scenarios"]["sections"]
    samples = {name: value for name, value in scenario.starter.items() if name in sections}
    yield f"# {scenario.title}{' (from reports by players)' if scenario.basis == 'reported' else ''}"
    if own:
        blank = pack.manifest["scenarios"]["blank"]
        yield f"# A deleted key keeps this scenario's value. To use only what is written here, set scenario to {blank}."
    yield f"{SCENARIO[0]}: {scenario.name}"
    yield from _commented(pack, _merged(nested(pack, own), samples), scenario.doubtful)
    yield ""


def starter(pack: Pack, scenario_name: str | None = None) -> str:
    sample = pack.manifest["starter"] or {**pack.manifest["usual"], PIECES: {}}
    spelt_out: Iterable[str] = ()
    if scenario_name and not pack.scenario_files:
        raise bad(f"{pack.name} has no scenarios.", Place("--scenario"))
    if pack.scenario_files:
        name = meant(normal(scenario_name or pack.manifest["scenarios"]["usual"]), pack.scenario_files, pack)
        if not name:
            raise unknown(f"scenario of {pack.name}", scenario_name, pack.scenario_files).at(Place("--scenario"))
        scenario, values = scenario_values(pack, name)
        sections = pack.manifest["scenarios"]["sections"]
        sample = _merged(sample, {word: each for word, each in scenario.starter.items() if word not in sections})
        spelt_out = _scenario_lines(pack, scenario, values) if scenario_name else ()
    lines = [
        f"# {pack.title}. This position is made up: change it to match your table.",
        "# a1 is the bottom left square, and c1-c3 is a rectangle. List only what matters.",
        f"format: {FORMAT}",
        f"game: {pack.name}",
        *spelt_out,
        to_yaml(sample),
        "# Every key, with dots for nesting:",
        *(line for key in pack.keys.values() for line in _key_lines(pack, key)),
        "#   readings.DISPUTE: your table's ruling on a dispute. `rulejudge disputes` lists them.",
    ]
    return "\n".join(lines) + "\n"
