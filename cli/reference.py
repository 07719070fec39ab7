"""The commands that read the catalogue and describe the formats."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import Annotated

import typer

from rulejudge import RuleLogic, api
from rulejudge.cli.app import PLAIN, AnyGame, GameName, SharedFlags, command
from rulejudge.cli.output import citation, say, say_all, say_json, wrapped
from rulejudge.cli.rulings import list_forms
from rulejudge.packs.model import ONLY_STATED, Dispute, Rule
from rulejudge.packs.pack import Pack
from rulejudge.referee.catalogue import look_up
from rulejudge.referee.ruling import ANSWERED
from rulejudge.referee.wording import cite
from rulejudge.text import documents

EntryId = Annotated[str | None, typer.Argument(metavar="[ID]", help="An id, or a word of one, such as water.")]
_HOW_TO_READ = (
    'How to read it: "%" starts a comment, ":-" is "if", a comma is "and", "!=" is "is not", and "1..3" and "(a; b)" '
    'are "any of these". Two statements with the same start are two ways for it to hold. A capitalised word stands for '
    'the same thing all through a statement, and "_" for anything. "#count { X : ... }" is how many X there are. '
    "A move is legal unless something forbids it."
)


def _rule_lines(rule: Rule) -> Iterator[str]:
    yield wrapped(rule.statement, "  ")
    yield wrapped(citation(cite(rule)), "  ", "    ")
    if rule.stated:
        yield wrapped(ONLY_STATED, "  ")
    if rule.disputes:
        yield wrapped(f"Disputes: {', '.join(rule.disputes)}", "  ", "    ")
    yield ""


def _logic_lines(logic: RuleLogic) -> Iterator[str]:
    for file, passages in groupby(logic.passages, lambda passage: passage.file):
        yield from (f"  From {file}:", "")
        for passage in passages:
            yield from (textwrap.indent(passage.text, "    "), "")
    if logic.words:
        yield "  Its other words:"
        yield from (wrapped(f"{word}: {meaning}", "    ", "      ") for word, meaning in logic.words.items())
        yield ""


@command("rules horizon water", "rules last-night victor.rage", "rules horizon barrage.closest --logic", shared=PLAIN)
def rules(
    flags: SharedFlags,
    game: AnyGame = None,
    name: EntryId = None,
    logic: Annotated[bool, typer.Option("--logic", help="Print each rule's logic under its statement.")] = False,
) -> int:
    """List the rules, each with its book and section."""
    found = look_up(flags.library, game, name, lambda pack: pack.rules, "rule")
    if flags.json:
        entries = []
        for pack, rule in found:
            entries.append({"game": pack.name, **rule.to_json()})
            if logic:
                passages, words = api.rule_logic(pack.name, rule.id, packs=flags.library)
                entries[-1] |= {"logic": [passage._asdict() for passage in passages], "words": words}
        say_json({"answer": entries})
        return ANSWERED
    for pack, own in groupby(found, lambda entry: entry[0]):
        say_all([pack.title, ""])
        for _, rule in own:
            say_all(_rule_lines(rule))
            if logic:
                say_all(_logic_lines(api.rule_logic(pack.name, rule.id, packs=flags.library)))
    if logic:
        say(wrapped(_HOW_TO_READ))
    return ANSWERED


def _dispute_lines(pack: Pack, dispute: Dispute) -> Iterator[str]:
    yield f"{dispute.id} ({pack.name}, {'live' if dispute.live else 'weak'})"
    yield wrapped(dispute.why, "  ")
    for reading, meaning in dispute.readings.items():
        label = f"{reading} (default)" if reading == dispute.default else reading
        yield wrapped(f"{label}: {meaning}", "    ", "      ")
    yield wrapped("; ".join(dict.fromkeys(pack.rules[rule].source for rule in dispute.rules)), "  ")
    yield ""


@command("disputes horizon", "disputes jade-doubles", shared=PLAIN)
def disputes(flags: SharedFlags, game: AnyGame = None, name: EntryId = None) -> int:
    """List where the books can be read two ways. For one dispute, draw a position in which it matters.

    The defaults are this project's reading, and not a publisher's ruling.
    """
    found = look_up(flags.library, game, name, lambda pack: pack.disputes, "dispute")
    witness = []
    if len(found) == 1 and found[0][0].table("scenes"):
        pack, dispute = found[0]
        witness = api.generate(pack.name, dispute=dispute.id, packs=flags.library).cases
    if flags.json:
        entries = [{"game": pack.name, **dispute.to_json()} for pack, dispute in found]
        say_json({"answer": entries, "witness": [case.to_data() for case in witness]})
        return ANSWERED
    say_all(line for entry in found for line in _dispute_lines(*entry))
    if witness:
        first = witness[0]
        request = f"apply {first.after}" if first.after else f"{first.kind} {first.request}"
        say_all(["A smallest position in which it matters:", "", api.show(first.position), "", request])
        say_all(wrapped(f"{case.reading}: {case.summary}", "  ", "    ") for case in witness)
    return ANSWERED


@command("examples", shared=PLAIN)
def examples(flags: SharedFlags) -> int:
    """List the games, and the bundled positions that any command can name."""
    listing = [
        {"game": pack.name, "name": name, "note": documents.load(path).get("note", "")}
        for pack in flags.library.games.values()
        for name, path in pack.examples.items()
    ]
    if flags.json:
        say_json({"answer": listing})
        return ANSWERED
    for game, own in groupby(listing, lambda example: example["game"]):
        say(f"{game}: {flags.library.games[game].title}")
        say_all(wrapped(f"{example['name']:<16} {example['note']}", "  ", " " * 19) for example in own)
    return ANSWERED


@command("verbs horizon", shared=PLAIN)
def verbs(flags: SharedFlags, game: GameName) -> int:
    """List how each move of a game is written."""
    return list_forms(flags.library.game(game).moves, flags.json)


@command("schema horizon", "schema output", "schema cases", shared=PLAIN)
def schema(flags: SharedFlags, subject: Annotated[str, typer.Argument(metavar="GAME|output|cases")]) -> int:
    """Print the JSON Schema of a game's positions, of a ruling, or of a case file."""
    from rulejudge.requests import schemas

    general = {"output": schemas.OUTPUT, "cases": schemas.CASES}
    say_json(general.get(subject) or schemas.position_schema(flags.library.game(subject)))
    return ANSWERED
