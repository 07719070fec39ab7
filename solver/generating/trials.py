"""A request of a position, perhaps after some moves, and what the referee makes of it."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import combinations

from rulejudge.errors import BadInput, bad
from rulejudge.generating.portable import portable
from rulejudge.logic.worlds import Consequences, RulingOptions
from rulejudge.packs.model import PIECES
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import SIZE, Position
from rulejudge.positions.schema import key_at
from rulejudge.positions.values import SQUARE
from rulejudge.referee.applying import play_all
from rulejudge.referee.commands import ONE_LINE
from rulejudge.referee.playing import Game
from rulejudge.referee.ruling import CANNOT_TELL, Ruling
from rulejudge.terms import column_number, is_square

UNRULED = "no ruling"
_MOST_STEPS, _MOST_REPEATS = 40, 10


def answer_of(ruling: Ruling) -> object:
    """A path is only a witness, and is left out."""
    if ruling.exit_code == CANNOT_TELL:
        return UNRULED
    if isinstance(ruling.answer, dict):
        return {key: each for key, each in ruling.answer.items() if key != "path"}
    return ruling.answer


class _Mistaken(Game):
    """A game under a wrong version of the logic, whose forced moves may never end."""

    def _carry_out(self, move: Request, derived: Consequences, forced: bool) -> None:
        if len(self.played) >= _MOST_STEPS or self.played[-_MOST_REPEATS:] == (move.term,) * _MOST_REPEATS:
            raise bad("The moves never end.")
        super()._carry_out(move, derived, forced)


@dataclass(frozen=True)
class Trial:
    position: Position
    kind: str
    request: str
    before: tuple[str, ...] = ()

    @property
    def moves(self) -> tuple[str, ...]:
        return (*self.before, self.request) if self.kind == "apply" else self.before

    @property
    def is_portable(self) -> bool:
        moves = (*self.before, self.request) if self.kind in ("check", "apply") else self.before
        return portable(self.position.pack).on_the_table(self.position, moves)

    def played(self, options: RulingOptions) -> Game | None:
        game = _Mistaken(self.position, options) if options.logic else Game(self.position, options)
        return None if play_all(game, self.moves) else game

    def outcome(self, options: RulingOptions) -> object:
        """The answer, or the position that the moves lead to."""
        options = replace(options.under({}), suggest=False)
        try:
            game = self.played(options)
            if not game:
                return UNRULED
            if self.kind == "apply":
                return game.position
            return answer_of(ONE_LINE[self.kind](self.request).rule(game.position, options))
        except BadInput:  # with a rule switched off, the logic may make no sense
            return UNRULED

    @property
    def substance(self) -> Hashable:
        """What is left when mirroring, turning, shifting and renaming are set aside."""
        kinds, facts, spots = self.position.kinds, [], []
        for path, value in self.position.values.items():
            label = (kinds[path[1]], *path[2:]) if path[0] == PIECES else path
            many = key_at(self.position.pack, path).many
            items = value if many else (value,)
            spots += [
                ((*label, str(place)) if many == "list" else label, item[1], item[2])
                for place, item in enumerate(items)
                if is_square(item)
            ]
            facts += [(label, kinds.get(item, item)) for item in items if not is_square(item) and path != SIZE]
        words = [kinds.get(word, word) for text in (*self.before, self.request) for word in text.split()]
        named = [(place, square) for place, word in enumerate(words) if (square := SQUARE.fullmatch(word))]
        spots += [((str(place),), column_number(square[1]), int(square[2])) for place, square in named]
        gaps = [(sorted((a[0], b[0])), sorted((abs(a[1] - b[1]), abs(a[2] - b[2])))) for a, b in combinations(spots, 2)]
        return (
            self.kind,
            re.sub(SQUARE, "", " ".join(words)),
            *sorted(map(repr, [*facts, *gaps, *(spot[0] for spot in spots)])),
        )
