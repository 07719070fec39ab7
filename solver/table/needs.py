"""Decides what to ask the players next."""

from dataclasses import replace

from rulejudge.positions.schema import locate
from rulejudge.referee.entries import Overruling
from rulejudge.referee.lines import Stop
from rulejudge.referee.playing import Game
from rulejudge.referee.results import Unclear
from rulejudge.referee.ruling import Ruling
from rulejudge.solving.dealing import is_opening, is_undealt, opening
from rulejudge.table.choosing import for_a_choice, if_agreed, numbered, offered
from rulejudge.table.history import Step, attempt
from rulejudge.table.replies import Chosen, Prompt
from rulejudge.table.standing import Standing, main_moves
from rulejudge.table.wanted_dice import for_a_detail
from rulejudge.table.wanted_facts import for_a_fact, verb_for


def _lacking_key(ruling: Ruling) -> str | None:
    """The first fact that a ruling lacks, unless that is a part of a move."""
    return ruling.hints[0].key if ruling.hints and ruling.hints[0].supply.startswith("--set") else None


def for_a_stop(game: Game, stop: Stop) -> Prompt | None:
    """What to ask, so that a line can go on. None if it was refused."""
    if isinstance(stop.ruling, Unclear):
        lines = [f"{choice} {stop.said.later}".strip() for choice in stop.ruling.choices]
        return numbered("Which do you mean?", stop.ruling.choices, [Chosen([line]) for line in lines])
    move, said = stop.move, stop.said
    if not move or not stop.ruling.hints:
        return None
    if key := _lacking_key(stop.ruling):
        return for_a_fact(game.position, key, move.actor, Chosen([f"{said.words} {said.later}".strip()]))
    detail = next((each for each in move.form.details if each.name == stop.ruling.hints[0].key), None)
    return for_a_detail(game, said, move, detail) if detail else None


def overruling(prompt: Prompt, entry: Overruling) -> Prompt:
    """The same question about a move that has been overruled, which it still is once it has its answer."""

    def read(line: str) -> Chosen | None:
        chosen = prompt.read(line)
        if not chosen:
            return None
        return chosen._replace(entries=[*chosen.entries[:-1], replace(entry, move=str(chosen.entries[-1]))])

    return replace(prompt, read=read)


def for_a_question(step: Step, ruling: Ruling, piece: str, line: str) -> Prompt | None:
    """The fact that an answer hangs on. A die is asked for only if it may be rolled now."""
    if not (dotted := _lacking_key(ruling)):
        return None
    position = step.position
    verb = verb_for(position, locate(position.pack, dotted)[0])
    if verb and piece in position.kinds:
        played = attempt(step, [f"{piece} {verb}"])
        if played.stop and played.stop.ruling.answer is False:
            return None
    return for_a_fact(position, dotted, piece if piece in position.kinds else None, Chosen(line=line))


def unbidden(step: Step, standing: Standing) -> Prompt | None:
    """What to ask unbidden: a fact that holds up a forced move, a choice, or the dice of the only move there is."""
    position, waiting = step.position, step.shown.waiting
    if (
        is_undealt(position)
        and not is_opening(position)
        and not any(isinstance(each, str) for each in step.record.moves)
    ):
        text = "Nobody is on this board. Begin the set-up?"
        return if_agreed(text, lambda: Chosen(board=opening(position)))
    if waiting is not None and (key := _lacking_key(waiting)):
        return for_a_fact(step.position, key, None, Chosen())
    if prompt := for_a_choice(step.position, standing.moves):
        return prompt
    moves = main_moves(step.position, standing.moves)
    if len(moves) != 1:
        return None
    played = attempt(step, [str(moves[0])], "")
    return for_a_stop(played.step.game, played.stop) if played.stop else offered("The only move is:", str(moves[0]))
