"""One request as data: a position, moves to play first, and a command. Case files and `batch` both use it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import Shapes
from rulejudge.packs.library import Library
from rulejudge.positions.position import FORMAT
from rulejudge.positions.reading import check_format
from rulejudge.referee.applying import play_all
from rulejudge.referee.commands import ONE_LINE, Apply, Command
from rulejudge.referee.playing import Game
from rulejudge.referee.readings import TableReadings, options_for
from rulejudge.referee.records import position_in
from rulejudge.referee.results import Played
from rulejudge.referee.ruling import Ruling
from rulejudge.requests.dispatch import Ask, Solve, dispatch
from rulejudge.solving.options import SolveOptions
from rulejudge.text.spelling import listed
from rulejudge.text.tables import place_of

KINDS = ("check", "query", "odds", "ask", "solve", "moves", "apply")
SHAPES: Shapes = {
    **dict.fromkeys(("check", "query", "odds", "ask", "edition"), str),
    **dict.fromkeys(("solve", "moves"), (str, type(None))),
    **dict.fromkeys(("after", "apply", "set", "unset", "without-rules"), list),
    "position": (dict, str),
    "readings": dict,
    "all-readings": bool,
    "format": object,
}


def kind_of(request: Mapping[str, object], place: Place) -> str:
    kinds = [kind for kind in KINDS if kind in request]
    if len(kinds) != 1:
        raise bad(f"This needs exactly one of {listed(KINDS, 'or')}.", place)
    if "position" not in request and kinds != ["ask"]:
        raise bad("This needs a position.", place, "position")
    for key in ("set", "unset", "after"):
        if "position" not in request and request.get(key):
            raise bad("This changes a position, and none is given.", place_of(request, key, place), key)
    check_format(request.get("format", FORMAT), place_of(request, "format", place))
    return kinds[0]


def command_of(kind: str, written: object, library: Library) -> Command[Ruling]:
    if isinstance(written, list):  # only `apply` has a list
        return Apply([str(move) for move in written])
    text = str(written or "")
    if kind == "ask":
        return Ask(text, library)
    if kind == "solve":
        return Solve(SolveOptions.from_text(text))
    return ONE_LINE[kind](text)


def answer_request(request: Mapping[str, Any], library: Library, place: Place, folder: Path | None) -> Ruling:
    kind = kind_of(request, place)
    readings = TableReadings(
        readings=request.get("readings", {}),
        edition=request.get("edition"),
        all_readings=request.get("all-readings", False),
        without=[str(rule) for rule in request.get("without-rules", ())],
    )
    position = None
    if "position" in request:
        changes, removals = (map(str, request.get(key, ())) for key in ("set", "unset"))
        at = place_of(request, "position", place)
        position = position_in(request["position"], library, at, folder, changes, removals)
    try:
        if position and "after" in request:
            game = Game(position, options_for(position.pack, **readings))
            if refusal := play_all(game, [str(move) for move in request["after"]]):
                summary = f"Under 'after': {refusal.summary}"
                return Played(None, summary, refusal.because, exit_code=refusal.exit_code, step=refusal.step)
            position = game.position
        return dispatch(command_of(kind, request[kind], library), position, readings)
    except BadInput as error:
        raise error.at(place_of(request, kind, place)) from None
