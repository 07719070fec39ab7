"""Trials and stages in which two rules may both matter, made from trials in which one of them does."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, permutations, product

from rulejudge.errors import BadInput
from rulejudge.generating.beyond import Beyond
from rulejudge.generating.drawing import Drawer, some
from rulejudge.generating.overlaying import cast_like, overlays
from rulejudge.generating.stages import Stage
from rulejudge.generating.streams import in_turn
from rulejudge.generating.trials import UNRULED, Trial
from rulejudge.generating.widening import Breadth
from rulejudge.referee.applying import play_all
from rulejudge.referee.legality import open_moves
from rulejudge.referee.playing import Game

_MIXED = Breadth(keys=4, requests=6)
_ROLLS, _OPENINGS, _CONTINUATIONS = 6, 3, 80
_LINE_UPS = 3  # of the same two trials


@dataclass
class Pairing:
    beyond: Beyond
    witnesses: Mapping[str, Sequence[Trial]]  # of each rule by itself

    def _together(self, first: str, second: str) -> Iterator[tuple[Trial, Trial]]:
        """A witness of each rule, in one position. The earliest of both come first."""
        numbered = product(enumerate(self.witnesses[first]), enumerate(self.witnesses[second]))
        couples = ((one, other) for (_, one), (_, other) in sorted(numbered, key=lambda each: each[0][0] + each[1][0]))
        casts = (each for a, b in couples for each in dict.fromkeys([(cast_like(a, b), b), (a, cast_like(b, a))]))
        return in_turn(islice(overlays(*each), _LINE_UPS) for each in islice(casts, 8))

    def _orders(self) -> Iterator[tuple[str, str]]:
        return permutations(self.witnesses, 2)

    def alone(self) -> Iterator[Trial]:
        return in_turn(map(iter, self.witnesses.values()))

    def mixed(self) -> Iterator[Trial]:
        """One rule's witness, among the facts of the other's."""
        return (trial for trial, _ in in_turn(self._together(*order) for order in self._orders()))

    def _completed(self, trial: Trial) -> Trial | None:
        """A move that can be played, with any dice and choices that it lacks drawn by lot."""
        game = replace(trial, kind="check").played(self.beyond.options)
        if not game:
            return None
        drawer, request = Drawer(game.position, [], self.beyond.rng), trial.request
        details = {detail.name: detail for detail in game.position.pack.moves[request.split()[1]].details}
        for _ in range(_ROLLS):
            refusal = play_all(Game(game.position, self.beyond.options.under({})), [request])
            if not refusal:
                return replace(trial, kind="apply", request=request)
            if request == trial.request:
                lacking = [details[name] for name in refusal.missing if name in details]
            if not lacking:
                break
            request = " ".join([trial.request, *(word for each in lacking for word in drawer.detail(each))])
        return None

    def _openings(self, trial: Trial) -> Iterator[Trial]:
        """The trial's own move if it can be played, and then other moves that are open in its place."""
        with suppress(BadInput):
            game = replace(trial, kind="check").played(self.beyond.options)
            others = map(str, open_moves(game.position, game.options)) if game else ()
            own = [trial.request] if trial.kind in ("check", "apply") else []
            words = set(trial.request.split())
            likest = sorted(
                some(self.beyond.rng, others, _OPENINGS * 4), key=lambda move: -len(words & {*move.split()})
            )
            moves = (self._completed(replace(trial, request=move)) for move in dict.fromkeys([*own, *likest]))
            yield from islice(filter(None, moves), _OPENINGS)

    def _followed(self, trial: Trial, other: Trial) -> Iterator[Trial]:
        """A move is played in the first trial's position, and then comes the other's request."""
        for opening in self._openings(trial):
            for more in dict.fromkeys([(), other.before]):
                yield Trial(trial.position, other.kind, other.request, (*opening.moves, *more))

    def _continued(self, first: str, second: str) -> Iterator[Trial]:
        """The second's request is tried without its facts, and with them."""
        couples = zip(self.witnesses[first], self.witnesses[second], strict=False)
        bare = ((one, cast_like(other, one)) for one, other in couples)
        return in_turn(self._followed(*couple) for couple in islice(in_turn([bare, self._together(first, second)]), 8))

    def continued(self) -> Iterator[Trial]:
        trials = islice(in_turn(self._continued(*order) for order in self._orders()), _CONTINUATIONS)
        return (trial for trial in trials if trial.outcome(self.beyond.options) != UNRULED)

    def _stages(self, first: str, second: str) -> Iterator[Stage]:
        focus = self.beyond.focus([second])
        for one, other in self._together(first, second):
            for trial in (one, *islice(self._followed(one, other), 1)):
                for seed in self.beyond.seeds(trial, focus)[:1]:
                    yield self.beyond.widened(seed, [second], _MIXED)

    def stages(self) -> Iterator[Stage]:
        """Round those trials, at the last step that the second rule can bear on."""
        return in_turn(self._stages(*order) for order in self._orders())
