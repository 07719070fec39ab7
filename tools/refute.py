"""Tries to refute the proofs of `solve`: python tools/refute.py [--first SEED] [--positions N] [--games N] [--jobs N]

Each seed gives a small board and a rule to switch off. Games are played there, partly by lot, with no bound and no
pruning. A win that the referee replays must not beat what `solve` proved, at the start or anywhere on the way.
"""

import argparse
import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random

from seeded_positions import small_field, small_town, square

import rulejudge
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.grammar import read_moves
from rulejudge.positions.writing import to_data
from rulejudge.referee.legality import legal_among
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.campaign import possible
from rulejudge.solving.lines import Line
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.refereeing import rounds_to_win

NODES = 40
LAST_ROUND = 4
MOST_MOVES = 70
# `solve` says that it leaves these out.
NOT_PLAYED = {"retry", "discard", "rest", "draw", "play"}
LIBRARY = rulejudge.Library([])


@cache
def rules_in_turn(game):
    """Every rule once, with as many turns on which all are in force."""
    rules = rulejudge.load(game, packs=LIBRARY).pack.rules.values()
    return [off for rule in rules if not rule.stated for off in ([], [rule.id])]


def trial(seed):
    """The position, the rules that are off, and the options. One seed in four is Horizon's."""
    rng = Random(f"trial {seed}")
    if seed % 4 == 3:
        data, turn, fix = small_field(seed), seed // 4, {}
    else:
        data, turn, fix = small_town(seed), seed - seed // 4, {"move-roll": rng.choice([1, 1, 2, 3])}
    rules = rules_in_turn(data["game"])
    return data, frozenset(rules[turn % len(rules)]), SolveOptions(fix=fix, nodes=NODES, rounds=LAST_ROUND)


def detour(position, rng):
    """A move along a path drawn by lot, since a list of moves has only one way to each space."""
    name, piece = rng.choice(sorted(to_data(position)["pieces"].items()))
    column, row, path = ord(piece["at"][0]) - 96, int(piece["at"][1:]), []
    for _ in range(rng.randint(2, 3)):
        column, row = max(1, column + rng.choice([-1, 0, 1])), max(1, row + rng.choice([-1, 0, 0, 1]))
        path.append(square(column, row))
    try:
        return read_moves(f"{name} move {' '.join(path)}", position.scope)
    except rulejudge.BadInput:
        return []


def listed(player, position, actors, rng):
    facts = [("pass", "list"), ("exhaustive",), *(("listing", verb) for verb in position.pack.moves)]
    facts += [("listing-for", actor) for actor in actors]
    legal = legal_among(position, player.model(position, ["legal"], facts) or frozenset())
    legal = [move for move in legal if move.form.name not in NOT_PLAYED]
    return rng.sample(legal, len(legal))


def moves_to_try(player, position, standing, rng, whim):
    if standing.forced:
        if rng.random() < whim:  # the referee accepts another legal move by the same piece
            yield from listed(player, position, [standing.forced.actor], rng)
        yield standing.forced
    if rng.random() > whim:
        yield from (move for _, move in standing.preferred)
    if position.kinds and rng.random() < whim / 2:
        yield from detour(position, rng)
    yield from listed(player, position, [*position.kinds, *position.pack.sides], rng)


def play(player, position, rng):
    """The lines after each move of one game, which leans on the policy and on good dice."""
    lines, whim = [Line(position)], rng.choice([0.1, 0.3, 0.6])
    while len(lines) < MOST_MOVES and lines[-1].round <= LAST_ROUND:
        line = lines[-1]
        standing = player.standing(line.position)
        if standing.verdict:
            return lines if standing.won else None
        for move in moves_to_try(player, line.position, standing, rng, whim):
            if results := sorted(player.results(line.position, move), key=lambda each: (-each.favour, str(each.move))):
                result = rng.choice(results) if rng.random() < whim / 2 else results[0]
                lines.append(line.then(result, forced=standing.forces(move)))
                break
        else:
            return None
    return None


def solved(position, options, wanted):
    return list(possible(position, options, wanted))[-1]


def contradiction(solution, rounds):
    if solution.result == "unsolvable" or (solution.bounds and solution.bounds.at_least > rounds):
        return f"a win in {rounds} contradicts: {solution.summary} {[reason.rule for reason in solution.because]}"
    return None


def examine(seed, games):
    """What was seen for one seed, and each refutation."""
    data, off, wanted = trial(seed)
    try:
        position = rulejudge.load(data, packs=LIBRARY)
    except rulejudge.BadInput:  # the lots made an impossible scenario
        return Counter(), []
    options, wanted, rng = RulingOptions(off=off), wanted.for_pack(position.pack), Random(f"games {seed}")
    player = Autoplayer(options, [*wanted.facts, ("lucky",)])
    solution = solved(position, options, wanted)
    seen = Counter({"positions": 1, solution.result: 1, "optimal": solution.optimal, "with a rule off": len(off)})
    faults = []
    if solution.rounds and rounds_to_win(player, position, solution.record.moves) != solution.rounds:
        faults.append(f"the plan does not win in {solution.rounds}: {solution.record.moves}")
    for _ in range(0 if solution.missing or solution.rounds == 0 else games):
        lines = play(player, position, rng)
        seen["games"] += 1
        if not lines or rounds_to_win(player, position, lines[-1].texts) != lines[-1].round:
            continue
        seen["wins"] += 1
        won, midway = lines[-1], rng.choice(lines[:-1])
        if fault := contradiction(solution, won.round):
            faults.append(f"{fault} By {'; '.join(won.texts)}")
        if fault := contradiction(solved(midway.position, options, wanted), won.round - midway.round + 1):
            faults.append(f"after {len(midway.texts)} moves, {fault} By {'; '.join(won.texts)}")
    return seen, [f"Seed {seed}, {sorted(off)} off, {wanted.fix}: {fault}\n  {json.dumps(data)}" for fault in faults]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"first": 0, "positions": 2000, "games": 2, "jobs": 2}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    args, total = parser.parse_args(), Counter()
    seeds = range(args.first, args.first + args.positions)
    with ProcessPoolExecutor(args.jobs) as pool:
        for seed, (seen, faults) in zip(seeds, pool.map(partial(examine, games=args.games), seeds), strict=True):
            total += seen + Counter(refutations=len(faults))
            for fault in faults:
                print(fault, flush=True)
            if seed % 50 == 49 or seed == seeds[-1]:
                print(f"Up to seed {seed}: {dict(total)}", flush=True)
    return bool(total["refutations"])


if __name__ == "__main__":
    sys.exit(main())
