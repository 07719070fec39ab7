"""The oracle as a program that speaks the batch protocol, with at most one of the bugs in bugs.yaml planted in it.

Usage: python tools/planted/program.py [BUG]
"""

import json
import re
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path
from types import ModuleType

import yaml

HERE = Path(__file__).resolve().parent
D6 = range(1, 7)
SQUARE = r"[a-z]\d+"
TARGET = r"(?P<enemy>\S+)( (heat-core|repeater-cannon|flamethrower|stabiliser))?"

# What the oracle understands, or can safely ignore. It does not check its input, so anything else is refused here.
SCOPE = {
    "horizon": {
        "position": "format game readings board pieces turn quest",
        "board": "size water grass ruins outcrops corpses",
        "turn": "active done step",
        "quest": "encounter points required",
        "piece": "kind at hand deck discard weapon_range ammo attacked conditions fainted alert wounds overheated "
        "destroyed damaged component_damage patrol hp armour points huge",
        "kind": "aloy sona cultist machine corruptor deathbringer",
        "move": rf"craft|(sneak|sprint)( {SQUARE})+|distract (?P<prey>\S+) {SQUARE}"
        rf"|(shoot|melee) {TARGET}( via {SQUARE})?( rolled \d+)?",
    },
    "last-night": {
        "position": "format game readings scenario board pieces turn dropped tokens_left heroes_killed spare_heroes",
        "board": "size centre truck pits buildings walls",
        "turn": "sun side active roll acted",
        "building": "at doors locked token taken_over lights_out pick_up",
        "piece": "kind at wounds townsfolk keys items health keywords",
        "kind": "jade goddard stacy victor billy johnny sally jenny jake hero zombie zombie-hero",
        "item": "baseball-bat chainsaw meat-cleaver crowbar pitchfork fire-axe welding-torch revolver pump-shotgun "
        "signal-flare torch lighter keys-card",
        "scenario": "hunt-for-survivors",
        "move": rf"search|reveal|heal|move( {SQUARE})+",
    },
}


def load(bug_name=None):
    """The oracle's modules by name, built from their sources in memory."""
    sources = {name: (HERE.parent / "oracle" / name).read_text() for name in ("grid.py", "horizon.py", "last_night.py")}
    if bug_name:
        bug = next((bug for bug in yaml.safe_load((HERE / "bugs.yaml").read_text()) if bug["name"] == bug_name), None)
        if bug is None:
            sys.exit(f"there is no bug named {bug_name}")
        if sources[bug["file"]].count(bug["right"]) != 1:
            sys.exit(f"the text that {bug_name} replaces must occur exactly once in {bug['file']}")
        sources[bug["file"]] = sources[bug["file"]].replace(bug["right"], bug["wrong"])
    modules = {}
    sys.modules["planted_oracle"] = ModuleType("planted_oracle")
    for file, source in sources.items():
        name = file.removesuffix(".py")
        module = sys.modules[f"planted_oracle.{name}"] = ModuleType(f"planted_oracle.{name}")
        module.__package__ = "planted_oracle"
        exec(compile(source, file, "exec"), module.__dict__)
        modules[name.replace("_", "-")] = module
    return modules


def require(condition, what):
    if not condition:
        raise ValueError(f"the oracle cannot handle {what}")


def prepare(position, grid):
    """The position with its defaults filled in, provided that the oracle knows everything in it."""
    game = position["game"]

    def known(part, words):
        for word in words:
            require(word in SCOPE[game][part].split(), f"{word} ({part})")

    known("position", position)
    for part in ("board", "turn", "quest"):
        known(part, position.get(part, {}))
    for plan in position["board"].get("buildings", {}).values():
        known("building", plan)
    for who, piece in position.get("pieces", {}).items():
        known("piece", piece)
        known("kind", [piece.get("kind", who)])
        known("item", piece.get("items", []))
        if "patrol" in piece:
            piece["patrol"] = [word for part in piece["patrol"] for word in stretch(part, grid)]
    if game == "last-night":
        known("scenario", [position.setdefault("scenario", "hunt-for-survivors")])
    return position


def stretch(part, grid):
    """One entry of a patrol route, with a rectangle spelt out from its first corner to its last."""
    if "-" not in part:
        return [part]
    start = grid.square(part.split("-")[0])
    return [grid.name(at) for at in sorted(grid.area(part), key=lambda at: grid.apart(start, at))]


def check(oracle, position, move, readings):
    who, rest = move.split(maxsplit=1)
    match = re.fullmatch(SCOPE[position["game"]]["move"], " ".join(rest.split()))
    require(match, f"the move {move}")
    for piece in filter(None, [who, *match.groupdict().values()]):
        require(piece in position["pieces"], f"the piece {piece}")
    return bool(oracle.check(position, move, readings))


def path(table, grid, who, target):
    """One shortest route. The oracle itself only counts the steps."""
    here, goal, found = table.at(who), grid.square(target), []
    for left in reversed(range(table.route(who, target)["steps"] or 0)):
        here = next(there for there in table.steps(who, here) if table.walk(who, goal, there) == left)
        found.append(grid.name(here))
    return found


def odds(town, question, subject):
    """Counts the oracle's verdicts over every roll. A fight is against one die, with no optional weapon bonus."""
    require(question in ("token", "fight"), f"the odds of {question}")
    if question == "token":
        counts = Counter(town.token(subject, *roll) for roll in product(D6, D6))
    else:
        hands = [",".join(map(str, hand)) for hand in product(D6, repeat=town.fight_dice(subject))]
        counts = Counter(town.fight(subject, hand, str(against)) for hand in hands for against in D6)
    return {outcome: str(Fraction(count, counts.total())) for outcome, count in counts.items()}


def answer(modules, request):
    for key, value in request.items():
        require(not value or key in ("id", "format", "position", "readings", "check", "query", "odds"), key)
    position = prepare(request["position"], modules["grid"])
    oracle, readings = modules[position["game"]], request.get("readings") or {}
    for dispute, reading in (position.get("readings", {}) | readings).items():
        require(reading in oracle.DISPUTES.get(dispute, []), f"the reading {dispute}={reading}")
    if "check" in request:
        return check(oracle, position, request["check"], readings)
    if "odds" in request:
        require(position["game"] == "last-night", "odds in this game")
        return odds(oracle.Town(position, readings), *request["odds"].split())
    question, *words = request["query"].split()
    require(question in oracle.QUESTIONS, f"the question {question}")
    found = oracle.query(position, request["query"], readings)
    if question == "route":
        found["path"] = path(oracle.Table(position, readings), modules["grid"], *words)
    return found


def reply(modules, line):
    head = {"id": None}
    try:
        request = json.loads(line)
        head["id"] = request.get("id")
        found = answer(modules, request)
    except Exception as error:
        return head | {"exit": 2, "error": {"message": f"{type(error).__name__}: {error}"}}
    return head | {"exit": int(found is False), "answer": found}


if __name__ == "__main__":
    loaded = load(*sys.argv[1:2])
    for text in filter(str.strip, sys.stdin):
        print(json.dumps(reply(loaded, text)), flush=True)
