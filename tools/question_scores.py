"""Scores `ask` on files of labelled questions: python tools/question_scores.py tests/questions/real-unseen.yaml [-v]

right: it answered from a labelled rule, with no contrary verdict or answer; or it declined what it should.
stated: the rule is right, but the label has a number or an outcome that it did not work out.
offered: it was unsure, and a labelled rule is among the three closest.
declined: it was unsure, and offered nothing of use.
wrong: another rule, the opposite verdict, another answer, or an answer to what it should decline.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import yaml

import rulejudge
from rulejudge.referee.ruling import matches

NUMBERS = dict(enumerate(["zero", "one", "two", "three", "four", "five", "six"]))
MARKS = ("right", "stated", "offered", "declined", "wrong")


def labels(path):
    """A label's `cites` are rule ids or parts of a source. The older sets call them `rules`, and a verdict `legal`."""
    for label in yaml.load(Path(path).read_text(encoding="utf-8"), yaml.CSafeLoader):
        yield {**label, "cites": label.get("cites") or label.get("rules") or []}


def plain(text):
    return re.sub(r"[^a-z0-9]", "", text.lower())


def holds_answer(label, rule, source):
    if "rules" in label:
        return rule in label["rules"]
    return any(plain(cite) in plain(rule + source) for cite in label["cites"])


def grade(label, answer):
    if not label["cites"]:
        return "right" if answer.exit_code == 3 else "wrong"
    if answer.exit_code == 3:
        closest = [
            *((each.rule, each.source) for each in answer.because),
            *((each.id, each.source) for each in answer.also),
        ]
        return "offered" if any(holds_answer(label, *each) for each in closest[:3]) else "declined"
    cited = answer.because[: 3 if answer.kind == "computed" else 1]
    if not any(holds_answer(label, each.rule, each.source) for each in cited):
        return "wrong"
    if {label.get("verdict"), answer.verdict} == {"yes", "no"}:
        return "wrong"
    if "legal" in label and isinstance(answer.answer, bool) and answer.answer != label["legal"]:
        return "wrong"
    if "answer" in label:
        wanted = label["answer"]
        if answer.kind == "computed" and not answer.point:
            return "right" if matches(wanted, answer.answer) else "wrong"
        spelt = type(wanted) is int and re.search(rf"\b({wanted}|{NUMBERS.get(wanted)})\b", answer.summary.lower())
        return "right" if spelt else "stated"
    return "right"


def graded(path):
    for label in labels(path):
        answer = rulejudge.ask(label["ask"])
        yield grade(label, answer), label, answer


def report(path, verbose):
    tally = Counter()
    for mark, label, answer in graded(path):
        tally[mark] += 1
        tally["yes or no"] += "verdict" in label
        tally["verdict"] += mark == "right" and "verdict" in label and bool(answer.verdict)
        if mark != "right" and verbose:
            cited = answer.point or [*(each.rule for each in answer.because), *(each.id for each in answer.also)]
            print(
                mark.upper(), label["ask"], label["cites"], label.get("verdict", ""), "->", cited, answer.summary[:60]
            )
    marks = ", ".join(f"{tally[mark]} {mark}" for mark in MARKS)
    total = sum(tally[mark] for mark in MARKS)
    print(f"{Path(path).stem}, of {total}: {marks}; a verdict on {tally['verdict']} of {tally['yes or no']}")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        if name != "-v":
            report(name, "-v" in sys.argv)
