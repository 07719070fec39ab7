"""Rewrites everything that is made from the packs or from the product's output: python tools/regenerate.py [PART...]

The parts are worked, transcripts, reference and manual. Read the diff before committing it.
"""

import shlex
import sys
from itertools import groupby
from pathlib import Path

import manual
import reference_pages
from transcripts import replayed, transcripts

import rulejudge
from rulejudge.asking.situations import samples
from rulejudge.generating.cases import trial_of
from rulejudge.generating.finding import Finder
from rulejudge.generating.scenes import scenes_of
from rulejudge.generating.space import Goal
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import library_of
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.writing import plain
from rulejudge.text.documents import to_yaml

ROOT = Path(__file__).parent.parent


def settings(position):
    for path, value in position.values.items():
        value = plain(position.pack, key_at(position.pack, path), value)
        text = value
        if isinstance(value, list):
            text = str(value).replace("'", "") if isinstance(value[0], dict) else ",".join(map(str, value))
        if path[-1] != "kind" or path[1] not in position.pack.cards or (*path[:2], "at") not in position.values:
            yield f"{shown(path)}={str(text).lower()}"


def worked_example(pack, finder, rule):
    trial = trial_of(finder.witness(Goal((rule,)))[0])
    ruling = getattr(rulejudge, trial.kind)(trial.position, trial.request)
    if trial.kind == "apply":
        events = ruling.events
        says = " ".join(dict.fromkeys(event.says for event in events if event is events[0] or event.rule == rule))
    else:
        cited = [each for each in ruling.because if each.rule == rule] or ruling.because[:1]
        says = " ".join([ruling.summary, *(each.particulars for each in cited)]).strip()
    request = trial.request.split() if trial.kind == "query" else [trial.request]
    options = [word for change in settings(trial.position) for word in ("--set", change)]
    return {"says": says, "command": shlex.join(["rulejudge", trial.kind, pack.name, *request, *options])}


def worked():
    for pack in library_of().games.values():
        finder = Finder(scenes_of(pack), RulingOptions())
        enforced = [rule.id for rule in pack.rules.values() if not rule.stated]
        examples = {rule: worked_example(pack, finder, rule) for rule in enforced if not any(samples(pack, rule))}
        heading = "# Worked examples for the rules that have no situation. tools/regenerate.py writes this file.\n"
        yield ROOT / "rules" / pack.name / "asking" / "worked.yaml", heading + to_yaml(examples)


def recorded():
    for path, parts in groupby(transcripts(), lambda transcript: transcript.path):
        yield path, "\n\n".join("\n".join(replayed(part)) for part in parts) + "\n"


PARTS = {
    "worked": worked,
    "transcripts": recorded,
    "reference": reference_pages.pages,
    "manual": manual.refreshed_pages,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        for target, text in PARTS[name]():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text, encoding="utf-8")
