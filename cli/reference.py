"""The commands that read the catalogue and describe the formats."""

from collections.abc import Iterator
from itertools import groupby
from typing import Annotated

import typer

from rulejudge.cli.app import PLAIN, AnyGame, GameName, Given, command
from rulejudge.cli.output import citation, say, say_all, say_json, wrapped
from rulejudge.cli.rulings import list_forms
from rulejudge.logic.worlds import Options
from rulejudge.packs.model import Dispute, Rule
from rulejudge.packs.pack import Pack
from rulejudge.referee.catalogue import look_up
from rulejudge.referee.ruling import ANSWERED
from rulejudge.referee.wording import cite
from rulejudge.text import documents

EntryId = Annotated[str | None, typer.Argument(metavar="[ID]", help="An id, or a word of one, such as water.")]


def _rule_lines(rule: Rule) -> Iterator[str]:
    yield wrapped(rule.statement, "  ")
    yield wrapped(citation(cite(rule)), "  ", "    ")
    if rule.disputes:
        yield wrapped(f"Disputes: {', '.join(rule.disputes)}", "  ", "    ")
    yield ""


@command("rules horizon water", "rules last-night victor.rage", shared=PLAIN)
def rules(given: Given, game: AnyGame = None, name: EntryId = None) -> int:
    """List the rules, each with its book and section."""
    found = look_up(given.library, game, name, lambda pack: pack.rules, "rule")
    if given.json:
        say_json({"answer": [{"game": pack.name, **rule.to_json()} for pack, rule in found]})
        return ANSWERED
    for pack, own in groupby(found, lambda entry: entry[0]):
        say_all([pack.title, "", *(line for _, rule in own for line in _rule_lines(rule))])
    return ANSWERED


def _dispute_lines(pack: Pack, dispute: Dispute) -> Iterator[str]:
    yield f"{dispute.id} ({pack.name}, {'live' if dispute.live else 'weak'})"
    yield wrapped(dispute.why, "  ")
    for reading, meaning in dispute.readings.items():
        yield wrapped(f"{reading}{' (default)' * (reading == dispute.default)}: {meaning}", "    ", "      ")
    yield wrapped("; ".join(dict.fromkeys(pack.rules[rule].source for rule in dispute.rules)), "  ")
    yield ""


@command("disputes horizon", "disputes jade-doubles", shared=PLAIN)
def disputes(given: Given, game: AnyGame = None, name: EntryId = None) -> int:
    """List where the books can be read two ways. For one dispute, draw a position in which it matters.

    The defaults are this project's reading, and not a publisher's ruling.
    """
    found = look_up(given.library, game, name, lambda pack: pack.disputes, "dispute")
    witness = []
    if len(found) == 1:
        from rulejudge.generating.order import Order, generate

        pack, dispute = found[0]
        witness = generate(pack, Order(dispute=dispute.id), Options())[0] if pack.table("scenes") else []
    if given.json:
        entries = [{"game": pack.name, **dispute.to_json()} for pack, dispute in found]
        say_json({"answer": entries, "witness": [case.data for case in witness]})
        return ANSWERED
    say_all(line for entry in found for line in _dispute_lines(*entry))
    if witness:
        from rulejudge.api import show

        trial = witness[0].trial
        say_all(
            ["A smallest position in which it matters:", "", show(trial.position), "", f"{trial.kind} {trial.request}"]
        )
        say_all(wrapped(f"{case.readings[dispute.id]}: {case.summary}", "  ", "    ") for case in witness)
    return ANSWERED


@command("examples", shared=PLAIN)
def examples(given: Given) -> int:
    """List the games, and the bundled positions that any command can name."""
    listing = [
        {"game": pack.name, "name": name, "note": documents.load(path).get("note", "")}
        for pack in given.library.games.values()
        for name, path in pack.examples.items()
    ]
    if given.json:
        say_json({"answer": listing})
        return ANSWERED
    for game, own in groupby(listing, lambda example: example["game"]):
        say(f"{game}: {given.library.games[game].title}")
        say_all(wrapped(f"{example['name']:<16} {example['note']}", "  ", " " * 19) for example in own)
    return ANSWERED


@command("verbs horizon", shared=PLAIN)
def verbs(given: Given, game: GameName) -> int:
    """List how each move of a game is written."""
    return list_forms(given.library.game(game).moves, given.json)


@command("schema horizon", "schema output", shared=PLAIN)
def schema(given: Given, subject: Annotated[str, typer.Argument(metavar="GAME|output")]) -> int:
    """Print the JSON Schema of a game's positions, or of a ruling."""
    from rulejudge.exchange import schemas

    say_json(schemas.OUTPUT if subject == "output" else schemas.position_schema(given.library.game(subject)))
    return ANSWERED
