"""The pages under docs/reference and docs/schemas, made from the packs."""

from pathlib import Path

import rulejudge
from rulejudge.logic.predicates import TOPICS
from rulejudge.packs.library import library_of
from rulejudge.positions.starter import dotted, is_unknown_if_omitted, type_in_words
from rulejudge.requests.schemas import CASES, OUTPUT, position_schema
from rulejudge.text.documents import to_json

DOCS = Path(__file__).parent.parent / "docs"


def table(title, headings, rows, lead=""):
    lines = [headings, ["---"] * len(headings), *rows]
    body = "\n".join("| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines)
    return "\n\n".join(filter(None, (f"## {title}", lead, body)))


def forms(title, declared, lead=""):
    rows = [(f"`{form.usage}`", form.help, f"`{form.example}`") for form in declared.values()]
    return table(title, ("form", "meaning", "example"), rows, lead)


def page(pack, title, *sections):
    lead = f"Made from `rules/{pack.name}` by `python tools/regenerate.py reference`."
    return "\n\n".join((f"# {pack.title}: {title}", lead, *sections)) + "\n"


def key_rows(pack):
    for key in pack.keys.values():
        owners = f" For: {', '.join(sorted(key.kinds))}." if key.kinds else ""
        omitted = "required" if key.required else "unknown" if is_unknown_if_omitted(key) else ""
        yield f"`{dotted(key)}`", type_in_words(pack, key), omitted, key.help + owners


def rule_rows(pack, stated):
    rules = (rule for rule in pack.rules.values() if rule.stated == stated)
    return [(f"`{rule.id}`", rule.statement, rule.source, rule.basis) for rule in rules]


def dispute_rows(pack):
    for dispute in pack.disputes.values():
        readings = "<br>".join(f"`{name}`: {meaning}" for name, meaning in dispute.readings.items())
        yield f"`{dispute.id}`", "live" if dispute.live else "weak", dispute.why, readings


def extension_rows(pack):
    for point in pack.extension_points.values():
        steady = "any" if point.steady is None else ", ".join(f"`{name}`" for name in sorted(point.steady))
        yield f"`{point.usage}`", point.help, steady


def predicates_page():
    sections = []
    for topic, predicates in TOPICS.items():
        rows = []
        for each in predicates:
            former = f" Release 1's name, `{each.released_as}`, still works." if each.released_as else ""
            rows.append((f"`{each.usage}`", each.origin.value, each.meaning + former))
        sections.append(table(topic, ("predicate", "comes from", "meaning"), rows))
    lead = "Made from `solver/logic/predicates.py` by `python tools/regenerate.py reference`."
    return "\n\n".join(("# The engine's predicates", lead, *sections)) + "\n"


def pages():
    for pack in library_of().games.values():
        dice = [(f"`{die.name}`", f"{die.lowest} to {die.highest}", die.help) for die in pack.fixable_dice.values()]
        sections = [
            table("Position keys", ("key", "value", "if omitted", "meaning"), key_rows(pack)),
            forms("Moves", pack.moves, "Each starts with the piece or side that makes it."),
            *(forms(f"Behaviour card {name}s", phrases) for name, phrases in pack.phrases.items()),
            forms("Questions", pack.questions),
            forms("Odds", pack.odds),
            table("Boundaries", ("name", "meaning"), pack.table("boundaries").items(), "For `generate --boundary`."),
            table("Dice that can be fixed", ("name", "value", "meaning"), dice, "For `solve --fix NAME=VALUE`."),
            table(
                "Extension points",
                ("predicate", "meaning", "steady conditions"),
                extension_rows(pack),
                "For [house rules](../house-rules.md#changing-a-number).",
            ),
        ]
        yield DOCS / "reference" / f"{pack.name}.md", page(pack, "positions, moves and questions", *sections)
        sections = [
            table("Disputes", ("id", "", "why", "readings"), dispute_rows(pack), "The first reading is the default."),
            table("Rules", ("id", "rule", "source", "basis"), rule_rows(pack, stated=False)),
        ]
        if stated := rule_rows(pack, stated=True):
            lead = "`ask` and `rules` give these, and the referee does not enforce them."
            sections.append(table("Rules that are only stated", ("id", "rule", "source", "basis"), stated, lead))
        yield DOCS / "reference" / f"{pack.name}-rules.md", page(pack, "rules and disputes", *sections)
        yield DOCS / "schemas" / f"{pack.name}.json", to_json(position_schema(pack))
    yield DOCS / "reference" / "predicates.md", predicates_page()
    yield DOCS / "schemas" / "output.json", to_json(OUTPUT)
    yield DOCS / "schemas" / "cases.json", to_json(CASES)
    yield DOCS / "brawl.svg", rulejudge.show(rulejudge.load("brawl"), svg=True)
