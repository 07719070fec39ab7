"""One request as data: a position, moves to play first, and what is asked. Case files and `batch` both use it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rulejudge.errors import BadInput, Place, bad
from rulejudge.exchange.records import position_in
from rulejudge.logic.worlds import Options
from rulejudge.packs.library import Library
from rulejudge.positions.position import FORMAT, Position
from rulejudge.positions.reading import check_format
from rulejudge.referee import applying, legality, odds, questions
from rulejudge.referee.playing import Game
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.settings import options_for
from rulejudge.text.documents import place_of
from rulejudge.text.spelling import listed

KINDS = ("check", "query", "odds", "ask", "solve", "moves", "apply")
SHAPES: dict[str, Any] = {
    **dict.fromkeys(("check", "query", "odds", "ask", "edition"), str),
    **dict.fromkeys(("solve", "moves"), (str, type(None))),
    **dict.fromkeys(("after", "apply", "set", "unset"), list),
    "position": (dict, str),
    "readings": dict,
    "all-readings": bool,
    "format": object,
}


def kind_of(request: Mapping[str, Any], place: Place) -> str:
    kinds = [kind for kind in KINDS if kind in request]
    if len(kinds) != 1:
        raise bad(f"This needs exactly one of {listed(KINDS, 'or')}.", place)
    if "position" not in request and kinds != ["ask"]:
        raise bad("This needs a position.", place, "position")
    check_format(request.get("format", FORMAT), place_of(request, "format", place))
    return kinds[0]


def _ask(request: Mapping[str, Any], library: Library, position: Position | None) -> Ruling:
    from rulejudge.asking.answering import ask
    from rulejudge.asking.posing import Setting

    settings = request.get("readings", {}), request.get("edition"), request.get("all-readings", False)
    return ask(request["ask"], Setting(library, position, *settings))


def rule_on(kind: str, asked: Any, position: Position, options: Options) -> Ruling:
    match kind:
        case "check":
            return applying.check(position, asked, options)
        case "query":
            return questions.query(position, asked, options)
        case "odds":
            return odds.odds(position, asked, options)
        case "moves":
            return legality.moves(position, asked or None, options)
        case "apply":
            return applying.apply(position, [str(move) for move in asked], options)
    from rulejudge.solving.brief import Brief
    from rulejudge.solving.reports import solve

    return solve(position, options, Brief.from_text(asked or ""))


def answer_request(request: Mapping[str, Any], library: Library, place: Place, folder: Path | None) -> Ruling:
    kind = kind_of(request, place)
    if "position" not in request:
        return _ask(request, library, None)
    changes, removals = (map(str, request.get(key, ())) for key in ("set", "unset"))
    position = position_in(
        request["position"], library, place_of(request, "position", place), folder, changes, removals
    )
    try:
        readings, edition = request.get("readings", {}), request.get("edition")
        options = options_for(position.pack, readings, edition, request.get("all-readings", False))
        game = Game(position, options)
        if refusal := applying.play_all(game, [str(move) for move in request.get("after", ())]):
            return Ruling(
                None,
                f"Under 'after': {refusal.summary}",
                refusal.because,
                exit_code=refusal.exit_code,
                more={"step": refusal.more["step"]},
            )
        if kind == "ask":
            return _ask(request, library, game.position)
        return rule_on(kind, request[kind], game.position, options)
    except BadInput as error:
        raise error.at(place_of(request, kind, place)) from None
