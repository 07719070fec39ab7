"""A short exact search, for a simulated game whose end is near."""

from collections import OrderedDict
from functools import cached_property

from rulejudge.logic.states import State
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.expecting import Attempt, ChanceSearch, Expander, Place, best_child, has_twin

NODES = 800
_REMEMBERED = 256
Strategy = dict[object, Request]  # by a state's key and the rounds that are left


class Lookahead:
    """Each search starts afresh, so that what it finds does not hang on which games came before."""

    def __init__(self, autoplayer: Autoplayer, position: Position) -> None:
        self.autoplayer, self.position = autoplayer, position
        self._known: OrderedDict[object, Strategy] = OrderedDict()

    @cached_property
    def _expander(self) -> Expander:
        return Expander(self.autoplayer, self.position)

    def strategy(self, state: State, rounds: int | None) -> Strategy:
        """The best move in each position whose chance the search settles."""
        key = state.key, rounds
        if key not in self._known:
            self._known[key] = self._search(Place(state, rounds))
            if len(self._known) > _REMEMBERED:
                self._known.popitem(last=False)
        self._known.move_to_end(key)
        return self._known[key]

    def _search(self, start: Place) -> Strategy:
        search = ChanceSearch(self._expander, start)
        for _ in search.run(NODES):
            pass
        found: Strategy = {}
        for key, node in search.places.items():
            child = best_child(node.children[0] if has_twin(node) else node) if node.is_exact else None
            if child and isinstance(child.label, Attempt):
                found[key] = child.label.move
        return found
