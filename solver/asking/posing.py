"""Rules on an exact request that was drawn from plain words, and says how to repeat it."""

import re
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rulejudge.asking.answer import Answer
from rulejudge.asking.situations import VERDICT, ExactRequest
from rulejudge.asking.vocabulary import common
from rulejudge.errors import BadInput, bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.library import Library
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import BUNDLED, Pack
from rulejudge.positions.grammar import read_moves, read_request
from rulejudge.positions.position import Position
from rulejudge.positions.reading import restore, usual_position
from rulejudge.positions.writing import to_data
from rulejudge.referee.applying import play_all
from rulejudge.referee.commands import ONE_LINE
from rulejudge.referee.playing import Game
from rulejudge.referee.validity import validated
from rulejudge.referee.wording import fill, title


@dataclass(frozen=True)
class Question:
    """A question in plain words, with all else that the user gave."""

    words: str
    library: Library
    options: Callable[[Pack], RulingOptions]  # which game it is about is not known at first
    board: Position | None = None
    changes: Sequence[str] = ()
    board_name: str = "POSITION"
    game: str | None = None  # the only one to answer for
    scenario: str | None = None  # the one to work it out in

    def command(self, pack: Pack, *words: str, changes: Sequence[str] = (), removals: Sequence[str] = ()) -> str:
        options = [*(("--set", change) for change in changes), *(("--unset", key) for key in removals)]
        options += [("--reading", f"{name}={reading}") for name, reading in self.options(pack).readings.items()]
        return command_for(pack, *words, *chain(*options))


def command_for(pack: Pack, *words: str) -> str:
    folders = (("--pack", str(root)) for root in pack.roots if root != BUNDLED)
    return shlex.join(["rulejudge", *words, *chain(*folders)])


def literal(text: str, board: Position) -> ExactRequest | None:
    """The sentence as a move or a question of the game's own grammar, once its politeness is set aside."""
    opening = "|".join(common()["openings"])
    bare = re.sub(rf"^(?:(?:{opening})\s+)+|\s+(?:legal|allowed|ok)$", "", text.lower().strip(" ?.!"))
    for kind, forms in (("check", None), ("query", board.pack.questions), ("odds", board.pack.odds)):
        try:
            parts = read_moves(bare, board.scope) if forms is None else [read_request(bare, forms, kind, board.scope)]
        except BadInput:
            continue
        request = str(parts[0]) if len(parts) == 1 else bare
        return ExactRequest(
            kind, request, f"The move '{request}' {VERDICT} be played." if forms is None else request, (), True
        )
    return None


def _spoken(position: Position, text: str) -> str:
    """The text with each piece's name as a sentence would have it."""
    if "'" in text.replace("'s", ""):  # a quoted move stays as it is typed
        return text
    pieces = re.compile(r"(?<!\b[Aa] )(?<![\w-])[\w-]+")
    return fill(
        position, pieces.sub(lambda word: title(position, word[0]) if word[0] in position.kinds else word[0], text), {}
    )


def _whether(position: Position, sentence: str) -> str:
    starts_with_a_name = any(sentence.startswith(title(position, piece)) for piece in position.kinds)
    return "Whether " + (sentence if starts_with_a_name else sentence[0].lower() + sentence[1:])


def repeating(pack: Pack, posed: ExactRequest, question: Question, name: str, changes: Sequence[str]) -> str:
    request = [posed.request] if posed.kind == "check" else posed.request.split()
    if not posed.after:
        return question.command(pack, posed.kind, name, *request, changes=changes, removals=posed.removals)
    first = question.command(pack, "apply", name, *posed.after, changes=changes, removals=posed.removals)
    return f"{first} | {question.command(pack, posed.kind, '-', *request)}"


def _after(position: Position, moves: Sequence[str], options: RulingOptions) -> Position:
    game = Game(position, options)
    if refusal := play_all(game, moves):
        raise bad(refusal.summary, key="after")
    return game.position


def ruled(pack: Pack, posed: ExactRequest, question: Question) -> Answer:
    if posed.on_board and question.board:
        changes, name = [*question.changes, *posed.changes], question.board_name
        position = validated(restore(pack, to_data(question.board), posed.changes))
    else:
        scenario = [f"{SCENARIO[0]}={question.scenario}"] if question.scenario else []
        changes, name = [*scenario, *posed.changes, *(() if question.board else question.changes)], pack.name
        position = validated(usual_position(pack, changes, posed.removals))
    if posed.after:
        position = _after(position, posed.after, question.options(pack))
    ruling = computed = ONE_LINE[posed.kind](posed.request).rule(position, question.options(pack))
    means, summary = _spoken(position, posed.means), ruling.summary
    says = posed.says_if_not if posed.says_if_not and posed.is_so(ruling.answer) is False else posed.says
    if says and ruling.answer is not None:
        said = "none" if ruling.answer == [] else ruling.answer
        summary = _spoken(position, fill(position, says, {"answer": said}))
    if VERDICT in means:
        verdicts = {True: means.replace(VERDICT, "may"), False: means.replace(VERDICT, "may not")}
        summary = verdicts.get(ruling.answer, summary)
        others = (replace(other, summary=verdicts.get(other.answer, other.summary)) for other in ruling.alternatives)
        ruling = replace(ruling, alternatives=tuple(others))
        means = _whether(position, verdicts[True])
    # A suggestion is of use only on the user's own board.
    ruling = replace(ruling, summary=summary, suggestion=ruling.suggestion if posed.on_board else None)
    return Answer(
        **ruling.common_fields(),
        kind="computed",
        understood=means,
        command=repeating(pack, posed, question, name, changes),
        computed=computed,
        on_board=posed.on_board,
        filled=posed.filled,
    )
