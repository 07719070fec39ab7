"""Measures speed and memory, as ratios within one run: python tools/benchmark.py [PART]...

The parts are commands, prompt, page, limits, extremes, proofs, generating, towns, solving, simulation and policies.
It exits 1 if a target is missed. It needs a Unix system, and for `simulation` a clone with its history.
"""

import json
import os
import resource
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random

import endgames
import yaml
from seeded_positions import TOWN, full_town

import rulejudge

TOOLS = Path(__file__).resolve().parent
FLOOR = [sys.executable, "-c", "import clingo, networkx, typer"]
HORDE = ["a8", "a9", "b8", "c1", "d1", "d12", "h1", "i1", "i12", "l3", "l8", "l9", "a3", "d2"]
BASELINE_PATIENCE = 60
RELEASE_1 = "ff43f13"
missed = []


def command(text):
    return [sys.executable, "-m", "rulejudge", *shlex.split(text)]


def measured(words, cap=None, codes=(0, 1)):
    """The seconds and the peak megabytes of one process, which must end with one of these exit codes."""

    def limit():
        if cap:
            resource.setrlimit(resource.RLIMIT_AS, (cap, cap))

    start = time.perf_counter()
    process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, preexec_fn=limit)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in codes, words
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def report(name, value, most, unit="x", detail=""):
    if value > most:
        missed.append(name)
        detail = f"MISSED {detail}"
    print(f"{name:<46} {value:8.3g}{unit:<3} at most {most:.3g}{unit:<3} {detail}", flush=True)


def saved(name, data):
    Path(name).write_text(yaml.safe_dump(data))
    return name


def commands():
    crowded = saved("crowded.yaml", {**TOWN, "zombies": HORDE})
    # Each with its exit code, or a command that crashed at once would pass for a quick one.
    targets = {
        "check, Horizon": (command('check river "aloy sprint c2 d2"'), 1, 1.2),
        "check, Last Night, with no route": (command('check brawl "stacy end"'), 0, 1.2),
        "ask, with numbers": (command('ask "range 3 barage, Aloy is 1 away, Sona 2, who is hit?"'), 0, 2.5),
        "ask, for a point": (command('ask "I fended it off. Must I stay and fight that zombie?"'), 0, 2.5),
        "ask, for a move that it checks": (command('ask "can a hero go diagonaly thru the doorway"'), 1, 2.5),
        "moves, 117 spaces and 14 Zombies": (command(f"moves {crowded}"), 0, 2),
    }
    runs = [
        [measured(FLOOR), *(measured(words, codes=[code]) for words, code, _ in targets.values())] for _ in range(31)
    ]
    floor, *times = (statistics.median(seconds for seconds, _ in column) for column in zip(*runs, strict=True))
    print(f"The import floor is {floor:.3f} s.")
    for (name, (_, _, most)), seconds in zip(targets.items(), times, strict=True):
        report(name, seconds / floor, most)
    report("peak memory of one ruling", max(peak for run in runs for _, peak in run), 150, " MB")
    rng, peaks, start = Random(0), [], time.perf_counter()
    for _ in range(10):
        for _ in range(1000):
            squares = [f"{rng.choice('abcdef')}{rng.randint(1, 6)}" for _ in range(3)]
            position = rulejudge.load("river", changes=[f"aloy.at={squares[0]}", f"board.water={squares[1]}"])
            rulejudge.check(position, f"aloy sneak {squares[2]}")
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    report("a further ruling, with loading its position", (time.perf_counter() - start) / 10_000 / floor, 0.1)
    report("growth from ruling 5,000 to 10,000", peaks[-1] - peaks[4], 5, " MB", f"(to {peaks[-1]:.0f} MB)")


AT_THE_PROMPT = [
    "the zombie on d2 moves to d3",
    "z3 move c8",
    "zombies end",
    "2",
    "jade moves to the police station, rolled 2",
    "jade moves to the church, rolled 3",
    "why",
    "victor rolls 3 and moves to c3",
    "can stacy reach the store?",
    "4",
    "and if she had rolled 6?",
    "stacy moves to d3",
    "stacy fights the zombie",
    "2 and 5",
    "4",
    "undo",
    "redo",
    "billy has 1 wound",
    "can zombies walk through walls?",
    "odds fight billy",
    "moves billy",
    "show",
    "history",
]


def full_table():
    """The 117-space town with four Heroes and 14 Zombies, as a Zombie Turn starts."""
    buildings = {name.replace("gym", "police-station"): each for name, each in TOWN["board"]["buildings"].items()}
    heroes = {name: {"at": "f6"} for name in ("jade", "victor", "stacy", "billy")}
    board, turn = {**TOWN["board"], "pits": ["a3", "l9"], "buildings": buildings}, {"sun": 12, "side": "zombies"}
    position = {**TOWN, "board": board, "pieces": heroes, "zombies": HORDE, "rules": {"pool": 16}, "turn": turn}
    return saved("table.yaml", position)


def replies():
    """The seconds to each reply, in a fresh `play` on a terminal, until the prompt is back."""
    import pexpect

    program, *words = command(f"play {full_table()} --log game.yaml --force")
    ready, seconds = "\x1b[?2004h", []
    environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(program, words, env=environment, encoding="utf-8") as terminal:
        terminal.delaybeforesend = None
        terminal.expect_exact(ready)
        for line in AT_THE_PROMPT:
            terminal.send(line)
            time.sleep(0.2)  # it is typed before the clock starts
            start = time.perf_counter()
            terminal.send("\r")
            terminal.expect_exact(ready)
            seconds.append(time.perf_counter() - start)
    return seconds


def prompt():
    runs = [(measured(FLOOR)[0], *replies()) for _ in range(9)]
    floor, *times = map(statistics.median, zip(*runs, strict=True))
    assert len(yaml.safe_load(Path("game.yaml").read_text())["moves"]) >= 9, "Some of the moves were not played."
    for line, seconds in zip(AT_THE_PROMPT, times, strict=True):
        print(f"  {seconds / floor:.2f}x {line}")
    report("a reply at the prompt, median", statistics.median(times) / floor, 0.5)
    report("a reply at the prompt, slowest", max(times) / floor, 0.5, detail=f"({max(times):.2f} s)")


def selections():
    """The seconds to select each Hero, in a fresh `serve`, once the page has had its state."""
    words = command(f"serve {full_table()} --set turn.side=heroes --log game.yaml --force --port 0 --no-browser --json")
    with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
        connection = HTTPConnection(json.loads(process.stdout.readline())["answer"].split("/")[2])
        connection.request("GET", "/api/state")
        connection.getresponse().read()
        seconds = []
        for piece in ("jade", "victor", "stacy", "billy"):
            start = time.perf_counter()
            connection.request("POST", "/api/select", json.dumps({"piece": piece}))
            assert len(json.load(connection.getresponse())["destinations"]) > 50
            seconds.append(time.perf_counter() - start)
        process.terminate()
    return seconds


def page():
    runs = [(measured(FLOOR)[0], *selections()) for _ in range(9)]
    floor, *times = map(statistics.median, zip(*runs, strict=True))
    report("selecting a Hero on the page, slowest", max(times) / floor, 0.5, detail=f"({max(times):.2f} s)")


def scattered(rng, side, count):
    return [
        f"{('', 'a')[x // 26]}{chr(97 + x % 26)}{y + 1}"
        for x, y in (divmod(n, side) for n in rng.sample(range(side**2), count))
    ]


def limits():
    squares = partial(scattered, Random(0))
    thugs = {f"thug{n}": {"kind": "cultist", "at": at, "alert": True} for n, at in enumerate(squares(19, 48))}
    plains = {
        "game": "horizon",
        "board": {"size": "19x19", "water": squares(19, 30)},
        "pieces": {"aloy": {"at": "a1"}, **thugs},
    }
    heroes = {f"hero{n}": {"kind": "hero", "at": at} for n, at in enumerate(squares(38, 40))}
    city = {
        "game": "last-night",
        "board": {"size": "38x38"},
        "rules": {"pool": 99},
        "pieces": heroes,
        "zombies": squares(38, 99),
        "turn": {"side": "heroes"},
    }
    for name, text in {
        "19x19, 49 pieces: advance": f"query {saved('plains.yaml', plains)} advance thug0 3",
        "19x19, 49 pieces: moves": "moves plains.yaml aloy",
        "38x38, 139 pieces: check": f"check {saved('city.yaml', city)} 'hero0 move a1'",
        "38x38, 139 pieces: moves": "moves city.yaml",
    }.items():
        seconds, peak = measured(command(text))
        report(name, peak, 1000, " MB", f"({seconds:.1f} s)")
    bomb = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 20))
    refused = [bomb, "[" * 900_000, "x" * 50_000_000, "game: last-night\nzombies: [" + "a1-l12, " * 100_000 + "]"]
    floor, slowest = measured(FLOOR)[0], 0
    for text in refused:
        Path("refused.yaml").write_text(text)
        slowest = max(slowest, measured(command("moves refused.yaml"), cap=10**9, codes=[2])[0])
    report("slowest refusal, under a 1 GB cap", slowest / floor, 8, detail=f"({slowest:.1f} s)")


def extremes():
    """Requests at the limits, each of which must be answered or refused in good time."""
    aloy, sona, *others = (at for at in scattered(Random(0), 40, 260) if not at.startswith("c"))
    cultists = {f"cultist{n}": {"at": at, "alert": n % 2 == 0} for n, at in enumerate(others[:198], 1)}
    host = {
        "game": "horizon",
        "board": {"size": "40x40", "water": "c1-c39"},
        "pieces": {"aloy": {"at": aloy}, "sona": {"at": sona}, **cultists},
        "quest": {"required": 5},
        "turn": {"active": "aloy"},
    }
    saved("host.yaml", host)
    Path("spaces.yaml").write_text(f'game: horizon\nboard: {{water: "a1{" " * 60_000}b1"}}\n')

    def evading(kinds):
        names = [f"die{number}" for number in range(kinds)]
        dice = " ".join(f"--set dice.{name}=0,1,1,2,2,crit" for name in names)
        rolled = ",".join(names * (12 // kinds))
        return f"odds last-stand evade aloy 20 {dice} --set aloy.dice.evade={rolled} --set aloy.critical.evade=3"

    requests = {
        "40x40, 200 pieces: moves": ("moves host.yaml aloy", 0),
        "40x40, 200 pieces: apply": ("apply host.yaml 'aloy end'", 0),
        "40x40, 200 pieces: outcome": ("query host.yaml outcome", 3),
        "60,000 spaces in a list": ("query spaces.yaml value board.water", 0),
        "odds of 10 dice, under each reading": ("odds brawl fight jade extra 8", 0),
        "odds of 12 dice of 3 kinds": (evading(3), 0),
        "odds of 12 dice of 12 kinds, refused": (evading(12), 2),
    }
    for name, (text, code) in requests.items():
        runs = [(measured(FLOOR)[0], *measured(command(text), codes=[code])) for _ in range(5)]
        floor, seconds, peak = map(statistics.median, zip(*runs, strict=True))
        report(name, seconds / floor, 20, detail=f"({seconds:.1f} s)")
        report("  its peak memory", peak, 1000, " MB")


def proofs():
    """Each case of the proofs, as a command of its own."""
    for case in yaml.safe_load((TOOLS.parent / "tests" / "cases" / "proofs.yaml").read_text()):
        words = command(f"verify {saved('case.yaml', [case])}")
        runs = [(measured(FLOOR)[0], measured(words, codes=[0])[0]) for _ in range(3)]
        floor, seconds = map(statistics.median, zip(*runs, strict=True))
        report(case["name"][:46], seconds / floor, 20, detail=f"({seconds:.1f} s)")


def generating():
    """Building on a whole town, and a suite for each game."""
    town = saved("town.yaml", {key: TOWN[key] for key in ("game", "board")})
    words = command(f"generate last-night --from {town} --rule move.doors")
    runs = [(measured(FLOOR)[0], measured(words, codes=[0])[0]) for _ in range(3)]
    floor, seconds = map(statistics.median, zip(*runs, strict=True))
    report("generate, on the 117-space town", seconds / floor, 100, detail=f"({seconds:.1f} s)")
    for game in ("horizon", "last-night"):
        seconds, peak = measured(command(f"generate {game} --suite --out suites"), codes=[0])
        report(f"a suite for {game}", seconds, 300, " s")
        report("its largest process", peak, 1000, " MB")


def baseline(name, roll):
    start = time.perf_counter()
    try:
        subprocess.run(
            [sys.executable, TOOLS / "baseline_planner.py", f"{name}.yaml", str(roll)],
            timeout=BASELINE_PATIENCE,
            check=True,
            capture_output=True,
        )
    except subprocess.TimeoutExpired:
        print(f"The baseline was stopped after {BASELINE_PATIENCE} s.")
    return time.perf_counter() - start


def solved(name, roll):
    return measured(command(f"solve {name}.yaml --move-roll {roll}"))


def towns():
    """`solve` against the baseline, in all, on the town of the cases and on seeded ones."""
    boards = {"town": TOWN, **{f"town-{seed}": full_town(seed) for seed in range(1, 5)}}
    for roll in (1, 2):
        ours = theirs = 0
        for name, data in boards.items():
            saved(f"{name}.yaml", data)
            # In turn, since a machine's speed drifts.
            runs = [(solved(name, roll)[0], baseline(name, roll)) for _ in range(3)]
            seconds, plain = map(statistics.median, zip(*runs, strict=True))
            print(f"  {name} at roll {roll}: {seconds / plain:.2f}x ({seconds:.1f} s to {plain:.1f} s)", flush=True)
            ours, theirs = ours + seconds, theirs + plain
        report(f"solve at roll {roll}, to the baseline", ours / theirs, 0.5)


def solving():
    saved("town.yaml", TOWN)
    saved("crowded.yaml", {**TOWN, "zombies": HORDE})
    for roll in (1, 2):
        runs = [(*solved("town", roll), *solved("crowded", roll)) for _ in range(5)]
        free_times, free_peaks, crowded_times, crowded_peaks = zip(*runs, strict=True)
        free, crowded = map(statistics.median, (free_times, crowded_times))
        report(f"solve at roll {roll}, 14 Zombies to none", crowded / free, 5, detail=f"({crowded:.1f} s)")
        report(f"solve at roll {roll}, peak memory", max(*free_peaks, *crowded_peaks), 1000, " MB")


def release_1():
    """A folder from which release 1 can be imported."""
    archive = subprocess.run(["git", "archive", RELEASE_1], cwd=TOOLS.parent, capture_output=True, check=True).stdout
    Path("release-1").mkdir()
    subprocess.run(["tar", "-x", "-C", "release-1"], input=archive, check=True)
    package = Path("release-1/solver").rename("release-1/rulejudge")
    for part in ("cli", "rules", "encodings"):
        Path("release-1", part).rename(package / part)
    return package.parent.resolve()


def simulated(position, games, folder=None):
    """The CPU seconds of a round, over all processes, and the peak megabytes of any one."""
    words = command(f"solve {position} --simulate {games} --rounds 4")
    process = subprocess.Popen(words, stdout=subprocess.DEVNULL, cwd=folder)  # Python imports from that folder first
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, words
    return (usage.ru_utime + usage.ru_stime) / (4 * games), usage.ru_maxrss / 1024


def simulation():
    """Release 1 plays each game by itself, so its cost does not fall with their number."""
    old = release_1()
    for position in ("practice-town", "practice-quest"):
        before, _ = simulated(position, 40, old)
        print(f"  {position}, release 1: {before * 1e3:.0f} ms a round", flush=True)
        runs = {games: simulated(position, games) for games in (40, 200, 1000)}
        print(f"  {position}, 40 games: {runs[40][0] / before:.3f}x ({runs[40][0] * 1e3:.1f} ms)")
        for games in (200, 1000):
            seconds, peak = runs[games]
            report(f"{position}, a round of {games} games", seconds / before, 0.1, detail=f"({seconds * 1e3:.1f} ms)")
            report("  peak memory of a process", peak, 500, " MB")


def policies():
    for game in endgames.MAKERS:
        gaps = endgames.gaps(game)
        report(f"{game}, gap to the exact chance", gaps["careful"], 10, " pt", f"(careless {gaps['careless']:.1f})")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in (
            commands,
            prompt,
            page,
            limits,
            extremes,
            proofs,
            generating,
            towns,
            solving,
            simulation,
            policies,
        ):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
    sys.exit(bool(missed))
