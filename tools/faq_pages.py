"""The pages under docs/faq, made from the points in the catalogues."""

from itertools import groupby
from pathlib import Path

import rulejudge
from rulejudge.asking.points import OVERVIEW
from rulejudge.cli.output import citation
from rulejudge.packs.library import library_of
from rulejudge.referee.wording import cite

FAQ = Path(__file__).parent.parent / "docs" / "faq"
MADE = "Made from the catalogues by `python tools/regenerate.py faq`. The questions are model-written."


def point_line(pack, point):
    question = point.leading_question
    verdict = f"{question.verdict.title()}. " if question.verdict else ""
    disputed = "".join(f" Disputed: `{name}`." for name in point.disputes if pack.disputes[name].live)
    source = "" if point.source == pack.rules[point.rules[0]].source else f" *{point.source}*"
    return f"- **{question.text}** {verdict}{point.says}{source}{disputed}"


def rule_section(pack, rule, points):
    listed = "\n".join(point_line(pack, point) for point in points if point.name != OVERVIEW)
    return "\n\n".join(filter(None, (f"## {rule.id}", f"{rule.statement}\n*{citation(cite(rule))}*", listed)))


def pages():
    contents = ["# Frequently asked questions", f"{MADE} `rulejudge faq GAME WORD` prints the same in a terminal."]
    for pack in library_of().games.values():
        links = []
        for file, points in groupby(rulejudge.faq(pack.name), lambda point: point.place.file):
            name = Path(file).stem.partition("-")[2]
            topic = name.replace("-", " ").capitalize()
            by_rule = [(pack.rules[rule], list(own)) for rule, own in groupby(points, lambda point: point.rules[0])]
            sections = [rule_section(pack, rule, own) for rule, own in by_rule]
            yield FAQ / pack.name / f"{name}.md", "\n\n".join((f"# {pack.title}: {topic}", MADE, *sections)) + "\n"
            links.append(f"- [{topic}]({pack.name}/{name}.md): {', '.join(rule.id for rule, _ in by_rule)}")
        contents += [f"## {pack.title}", "\n".join(links)]
    yield FAQ / "README.md", "\n\n".join(contents) + "\n"
