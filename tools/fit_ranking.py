"""Fits the weights in rules/ranking.yaml to the labelled questions: python tools/fit_ranking.py [--compare]

It needs the `fit` extra, and an editable install. The thresholds are kept as they are: it prints what each would cost.
--compare fits nothing to keep, and prints how well the ranking does with parts of its evidence.
"""

import random
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml
from question_scores import holds_answer, labels
from scipy.optimize import minimize
from scipy.special import expit, softmax

from rulejudge.asking import ranking, verdicts
from rulejudge.asking.index import index_of
from rulejudge.asking.points import OVERVIEW, rule_of
from rulejudge.asking.reading import Reading
from rulejudge.packs.library import library_of

ROOT = Path(__file__).parent.parent
SETS = ("real-seen", "forum-[0-9]*")
HEADING = "# How `ask` ranks points, trusts the first and gives a verdict. tools/fit_ranking.py writes the weights.\n"
SHRINK = 0.1
ABSENT = 0.1  # the share of the questions that are also tried with their answers taken away


class Asked(NamedTuple):
    label: dict
    reading: Reading
    candidates: list


def asked_questions():
    packs = list(library_of().games.values())
    for path in sorted(path for pattern in SETS for path in ROOT.glob(f"tests/questions/{pattern}.yaml")):
        for label in labels(path):
            reading = Reading(label["ask"], index_of(*packs), packs)
            found = ranking.candidates(reading, reading.as_one)
            # A question that is among the packs' own examples says nothing of new ones.
            if found and not reading.outside() and not any(each.exact for each in found):
                yield Asked(label, reading, found)


def is_its_rule(label, candidate):
    if not candidate.entry.point.rules:
        return not label["cites"]
    rule = rule_of(candidate.entry.pack, candidate.entry.point)
    return holds_answer(label, rule.id, rule.source)


def is_its_point(label, candidate):
    return candidate.entry.point.id in label["points"] if "points" in label else is_its_rule(label, candidate)


def fit_ranks(questions, names):
    """A softmax over each question's candidates, which gives the labelled points together the most chance."""
    usable = [each for each in questions if "points" in each.label or not each.label["cites"]]
    usable = [each for each in usable if any(is_its_point(each.label, one) for one in each.candidates)]
    shape = (len(usable), max(len(each.candidates) for each in usable))
    evidence, good, absent = np.zeros((*shape, len(names))), np.zeros(shape), np.ones(shape)
    for row, (label, _, candidates) in enumerate(usable):
        for column, each in enumerate(candidates):
            evidence[row, column] = [each.evidence[name] for name in names]
            # An overview that holds the answer is no mistake, but it is not to be sought over a point that settles it.
            is_second_best = each.entry.point.name == OVERVIEW and each.entry.point.id in label.get("points", ())[1:]
            good[row, column], absent[row, column] = is_its_point(label, each), is_second_best

    kept = (good * (1 - absent)).any(axis=1)
    evidence, good, absent = evidence[kept], good[kept], absent[kept]

    def loss(weights):
        chances = softmax(evidence @ weights - 1e3 * absent, axis=1) * (1 - absent) + 1e-30
        found = (chances * good).sum(axis=1, keepdims=True)
        slope = ((chances - chances * good / found)[..., None] * evidence).sum(axis=(0, 1))
        return SHRINK * weights @ weights - np.log(found).sum(), 2 * SHRINK * weights + slope

    return dict(zip(names, minimize(loss, np.zeros(len(names)), jac=True).x.round(2).tolist(), strict=True))


def fit_chance(rows):
    """Logistic regression on (evidence, outcome)."""
    names = list(rows[0][0])
    evidence = np.array([[each[name] for name in names] for each, _ in rows], dtype=float)
    outcomes = np.array([outcome for _, outcome in rows], dtype=float)

    def loss(weights):
        scores = evidence @ weights
        total = SHRINK * weights @ weights + (np.logaddexp(0, scores) - outcomes * scores).sum()
        return total, 2 * SHRINK * weights + evidence.T @ (expit(scores) - outcomes)

    return dict(zip(names, minimize(loss, np.zeros(len(names)), jac=True).x.round(2).tolist(), strict=True))


def is_right(label, candidate):
    return is_its_point(label, candidate) or is_its_rule(label, candidate)


def trust_rows(questions):
    lots = random.Random(0)
    for label, reading, candidates in questions:
        order = ranking.ranked(candidates)
        yield ranking.grounds_for_trust(reading, reading.as_one, order), is_right(label, order[0])
        others = [each for each in candidates if not is_right(label, each)]
        if lots.random() < ABSENT and others:
            yield ranking.grounds_for_trust(reading, reading.as_one, ranking.ranked(others)), False


def verdict_rows(questions):
    for label, reading, candidates in questions:
        order, clause = ranking.ranked(candidates), reading.as_one
        if "verdict" in label and ranking.is_clear(reading, clause, order):
            grounds = verdicts.grounds_for_verdict(reading, clause, order)
            if grounds:
                yield grounds[1], verdicts.as_worded(clause, grounds[0].verdict) == label["verdict"]


def print_costs(model, rows):
    print(f"{model}: of {len(rows)}")
    for threshold in (0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97):
        passed = [outcome for evidence, outcome in rows if ranking.chance(model, evidence) >= threshold]
        print(f"  at {threshold}: {passed.count(True)} right, {passed.count(False)} wrong")


def print_ranks(title, questions):
    orders = [(label, ranking.ranked(candidates)) for label, _, candidates in questions if "points" in label]
    point = np.mean([is_its_point(label, order[0]) for label, order in orders])
    rule = np.mean([is_its_rule(label, order[0]) for label, order in orders])
    print(f"{title}: of {len(orders)}, the right point is first for {point:.1%}, and the right rule for {rule:.1%}")


def main():
    questions, weights = list(asked_questions()), ranking.weights()
    names = list(questions[0].candidates[0].evidence)
    if "--compare" in sys.argv:
        for title, some in [
            ("asked and setting alone", names[:2]),
            *((f"without {name}", [each for each in names if each != name]) for name in names),
        ]:
            weights["rank"] = fit_ranks(questions, some)
            print_ranks(title, questions)
        return
    weights["rank"] = fit_ranks(questions, names)
    print_ranks("all the evidence", questions)
    for model, rows_of in (("trust", trust_rows), ("verdict", verdict_rows)):
        rows = list(rows_of(questions))
        weights[model] = fit_chance(rows)
        print_costs(model, rows)
    (ROOT / "rules" / "ranking.yaml").write_text(HEADING + yaml.safe_dump(weights, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    main()
