"""Prompts that offer a choice: among options, among moves, or of yes or no."""

from collections.abc import Callable, Sequence

from rulejudge.packs.manners import common_speech, manners_of
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.positions.speech import Tokens, after, tokens_of
from rulejudge.referee.meanings import listener_for
from rulejudge.referee.wording import fill
from rulejudge.table.replies import Chosen, Prompt
from rulejudge.text.spelling import normal


def numbered(text: str, options: Sequence[str], chosen: Sequence[Chosen]) -> Prompt:
    """A pick among options, by number or by a word that only one of them has."""

    def read(line: str) -> Chosen | None:
        word = normal(line.strip("#). ")).removeprefix("number-")
        fitting = [at for at, option in enumerate(options) if word == str(at + 1) or word == normal(option)]
        if not fitting and not word.isdecimal():
            fitting = [at for at, option in enumerate(options) if len(option) < 80 and word in option.split()[1:]]
        return chosen[fitting[0]] if len(fitting) == 1 else None

    return Prompt(text, read, options, "a number")


def if_agreed(text: str, chosen: Callable[[], Chosen]) -> Prompt:
    def read(line: str) -> Chosen | None:
        return chosen() if normal(line) in common_speech()["agreeing"] else None

    return Prompt(text, read, form="yes")


def offered(lead: str, move: str) -> Prompt:
    return if_agreed(f"{lead} {move}. Play it?", lambda: Chosen([move]))


def is_by_lot(tokens: Tokens) -> bool:
    return after(tokens, common_speech()["by-lot"]) == ()


def for_a_choice(position: Position, moves: Sequence[Request]) -> Prompt | None:
    """The first choice that the pack asks for outright, if one is open. An answer may name several."""
    choices = manners_of(position.pack).choices
    first = next((move for verb in choices for move in moves if move.form.name == verb and move.argument_text), None)
    if not first:
        return None
    lead = f"{first.actor} {first.form.name}"
    options = [move.argument_text for move in moves if str(move).startswith(f"{lead} ")]

    def read(line: str) -> Chosen | None:
        listener, tokens, picks = listener_for(position), tokens_of(line, position), []
        if is_by_lot(tokens):
            return Chosen(by_lot=lead)
        tokens = after(tokens, common_speech()["adding"]) or tokens
        while tokens := listener.without_small(tokens):
            if name := listener.name(tokens, options):
                picks.append(name.meanings[0])
            elif tokens[0].isdecimal() and 1 <= int(tokens[0]) <= len(options):
                picks.append(options[int(tokens[0]) - 1])
            elif first.form.arguments[0].type == "square" and listener.square(tokens):
                picks.append(tokens[0])  # the referee will say why not
            else:
                return None
            tokens = tokens[name.length if name else 1 :]
        return Chosen([f"{lead} {pick}" for pick in picks]) if picks else None

    text = fill(position, choices[first.form.name], {"piece": first.actor})
    return Prompt(text, read, options, "by name or number, or random", by_lot=True)
