"""Scores `ask` on a file of labelled questions: python tools/question_scores.py tests/questions/held-out.yaml [-v]

right: the first rule cited is a labelled one, and any labelled answer or verdict was computed or is in the statement.
stated: the rule is right, but it was only stated where the label has an answer or a verdict.
offered: a labelled rule comes second, as the other meaning.
declined: no answer was given to a question that has one.
wrong: another rule, another answer, or an answer to a question that should be declined.
"""

import re
import sys
from collections import Counter
from pathlib import Path

import yaml

import rulejudge
from rulejudge.requests.cases import matches

NUMBERS = dict(enumerate(["zero", "one", "two", "three", "four", "five", "six"]))


def grade(label, ruling):
    declined = ruling.exit_code == 3
    if declined:
        return "right" if label.get("declined") else "declined"
    if label.get("declined"):
        return "wrong"
    computed = ruling.computed is not None
    cited = [reason.rule for reason in ruling.because][: None if computed else 1]
    if not set(cited) & set(label["rules"]):
        return "offered" if {other.id for other in ruling.also} & set(label["rules"]) else "wrong"
    if "answer" in label:
        wanted = label["answer"]
        if computed:
            return "right" if matches(wanted, ruling.answer) else "wrong"
        spelt = type(wanted) is int and re.search(rf"\b({wanted}|{NUMBERS.get(wanted)})\b", ruling.answer.lower())
        return "right" if spelt else "stated"
    if "legal" in label:
        if not isinstance(ruling.answer, bool):
            return "stated"
        return "right" if ruling.answer == label["legal"] else "wrong"
    return "right"


def graded(path):
    for label in yaml.safe_load(Path(path).read_text(encoding="utf-8")):
        ruling = rulejudge.ask(label["ask"])
        yield grade(label, ruling), label, ruling


if __name__ == "__main__":
    tally = Counter()
    for mark, label, ruling in graded(sys.argv[1]):
        tally[mark] += 1
        if mark != "right" and "-v" in sys.argv:
            print(mark, label, "->", [reason.rule for reason in ruling.because], ruling.summary[:70])
    print(dict(tally.most_common()))
