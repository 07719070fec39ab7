"""Plays one line of text, which is a move typed exactly, or one or more as people say them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rulejudge.errors import BadInput, bad
from rulejudge.positions.grammar import Request, read_moves
from rulejudge.referee.legality import open_moves
from rulejudge.referee.playing import Game
from rulejudge.referee.results import Unclear
from rulejudge.referee.ruling import CANNOT_TELL, Ruling
from rulejudge.text.spelling import normal, quoted

if TYPE_CHECKING:
    from rulejudge.positions.spoken_moves import Meaning

Player = Callable[[Game, Request], Ruling | None]
_NAMED = 8  # meanings, in the sentence that asks which


@dataclass(frozen=True)
class Said:
    """One move of a line, with what it may mean."""

    meanings: "list[Meaning]"
    words: str
    later: str = ""  # the rest of the line


@dataclass(frozen=True)
class Stop:
    """Why a line could not be played to its end."""

    ruling: Ruling
    said: Said
    move: Request | None = None  # None if it is unclear which was meant


def _exact(game: Game, text: str) -> list[Request]:
    try:
        return read_moves(text, game.position.scope)
    except BadInput:  # it may name a piece that a forced move brings in
        trial = game.copy()
        trial.catch_up()
        moves = read_moves(text, trial.position.scope)
        game.catch_up()
        return moves


def _is_loose(game: Game, text: str, moves: list[Request]) -> bool:
    """Whether words that can be read exactly may yet mean something else."""
    if moves[0].actor in game.position.pack.sides:  # a kind in the singular is one of its pieces, and not their side
        first = normal(text.split()[0])
        return first != moves[0].actor and first in game.position.pack.groups and moves[0].actor not in moves[0].form.by
    if not re.search(r"\bto\b", text, re.IGNORECASE):
        return False
    from rulejudge.packs.manners import manners_of

    return moves[0].form.name in manners_of(game.position.pack).by_any_path


def _spoken(game: Game, text: str, likely: str | None, unread: BadInput | None) -> Iterator[Said]:
    """Each move is read only once the one before it has been played."""
    from rulejudge.positions import speech, spoken_moves  # an exact move needs none of this
    from rulejudge.referee import meanings

    tokens, actor = speech.tokens_of(text, game.position), ""
    while tokens:
        shown = game.copy()
        shown.catch_up()  # people speak of the board as they see it
        listener = meanings.listener_for(shown.position)
        clause = spoken_moves.first_clause(listener, tokens)
        if not clause or (not clause.actors and not actor and likely is None):
            raise unread or bad(f"{quoted(' '.join(tokens))} is no move.")
        if not clause.actors and actor:  # a sentence goes on about the same piece
            clause = replace(clause, actors=[actor])
        found = spoken_moves.meanings_of(listener, clause)
        found = [(path, *rest) for move, *rest in found for path in meanings.ways_for(game, move)]
        found = meanings.narrowed(game, found, None if clause.actors else likely)
        yield Said(found, " ".join(tokens[: len(tokens) - len(clause.later)]), " ".join(clause.later))
        tokens, actor, unread = clause.later, found[0][0].actor, None


def moves_in(game: Game, text: str, likely: str | None = None) -> Iterator[Said]:
    """`likely` is who acts if the words name nobody, or "" for anyone. With None they must say."""
    unread = None
    try:
        moves = _exact(game, text)
    except BadInput as error:
        unread = error
    if not unread and not _is_loose(game, text, moves):
        yield Said([tuple(moves)], text)
        return
    try:
        yield from _spoken(game, text, likely, unread)
    except BadInput as error:
        fault = error.faults[0]
        raise bad(fault.message, key=f"move {quoted(text)}", suggestion=fault.suggestion) from None


def written(meaning: "Meaning") -> str:
    """As one line."""
    first, *rest = meaning
    return " ".join([str(first), *(f"{move.form.name} {move.argument_text}".strip() for move in rest)])


def _unclear(said: Said) -> Unclear:
    choices = tuple(map(written, said.meanings))
    more = f"; and {len(choices) - _NAMED} more" if len(choices) > _NAMED else ""
    summary = f"This could mean {len(choices)} moves, so say which: {'; '.join(choices[:_NAMED])}{more}."
    return Unclear(None, summary, exit_code=CANNOT_TELL, choices=choices)


def _is_over(game: Game) -> bool:
    return all(each.actor in game.position.pack.sides for each in open_moves(game.position, game.options))


def play_said(game: Game, said: Said, play: Player = Game.play) -> Stop | None:
    if len(said.meanings) > 1:
        return Stop(_unclear(said), said)
    for number, move in enumerate(said.meanings[0]):
        pieces = game.position.kinds.keys()
        game.catch_up(move)
        if pieces - game.position.kinds.keys():  # a forced move may have taken away a piece that it names
            read_moves(str(move), game.position.scope)
        # The rest of a line, such as a dodge, lapses if its first part has ended the game.
        if number and _is_over(game):
            break
        if (refusal := play(game, move)) is not None:
            rest = said.meanings[0][number:]
            return Stop(refusal, Said([rest], written(rest), said.later) if number else said, move)
    return None


def play_line(game: Game, text: str, likely: str | None = None, play: Player = Game.play) -> Stop | None:
    """The moves before one that cannot be played stay played."""
    for said in moves_in(game, text, likely):
        if stop := play_said(game, said, play):
            return stop
    return None
