"""Compares the referee with the independent oracle on seeded random positions.

Run it directly for a long comparison: python tools/differential.py 10000 [PROCESSES]
"""

import random
import sys
from collections import Counter
from functools import partial
from multiprocessing import Pool

from oracle import horizon, last_night, random_horizon, random_last_night
from oracle.grid import Unsettled

import rulejudge
from rulejudge.referee import legality

GAMES = {"horizon": (horizon, random_horizon), "last-night": (last_night, random_last_night)}


def disagreement(data, position, kind, text, readings):
    """How the two differ on one request, if they do. Raises Unsettled where the oracle has no opinion."""
    expected = getattr(GAMES[data["game"]][0], kind)(data, text, readings)
    answer = getattr(rulejudge, kind)(position, text, readings=readings).answer
    if isinstance(expected, dict) and isinstance(answer, dict):
        answer = {key: answer[key] for key in expected}
    return (
        None
        if answer == expected
        else f"{kind} {text!r} under {readings}: {answer!r}, but the oracle says {expected!r}"
    )


def compare(game, seed):
    """A tally for one random position, and its disagreements."""
    rng = random.Random(seed)
    oracle, generator = GAMES[game]
    data = generator.position(rng)
    readings = {name: rng.choice(options) for name, options in oracle.DISPUTES.items() if rng.random() < 0.3}
    position, tally, found = rulejudge.load(data), Counter(), []
    for kind, text in generator.requests(rng, data):
        try:
            difference = disagreement(data, position, kind, text, readings)
        except Unsettled:
            tally["left open by the oracle"] += 1
            continue
        except rulejudge.BadInput as error:
            difference = f"{kind} {text!r}: {error}"
        tally["differ" if difference else "agree"] += 1
        if difference:
            found.append(f"{game} seed {seed}: {difference}")
    return tally, found


if __name__ == "__main__":
    legality.nearest_legal = lambda *_: None  # it is not compared, and would double the time
    differences = 0
    with Pool(int(sys.argv[2]) if len(sys.argv) > 2 else None) as pool:
        for name in GAMES:
            total = Counter()
            for tally, found in pool.imap(partial(compare, name), range(int(sys.argv[1])), chunksize=20):
                total += tally
                for line in found:
                    print(line, flush=True)
            print(name, dict(total), flush=True)
            differences += total["differ"]
    sys.exit(bool(differences))
