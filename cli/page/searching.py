"""Runs `solve` for the page in a process of its own, so that it blocks no ruling and can be stopped at once."""

import os
import queue
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from rulejudge import Position, Solution, api, workers
from rulejudge.cli.page.views import ruling_view
from rulejudge.errors import BadInput
from rulejudge.logic.worlds import RulingOptions
from rulejudge.referee.lines import play_line
from rulejudge.referee.playing import Game

_PULSE = 0.2  # seconds between a child's reports, and so the longest that a stop can take


class PlanStep(NamedTuple):
    title: str
    events: Sequence[str]
    position: Position


class Found(NamedTuple):
    view: Mapping[str, object]
    plan: Sequence[PlanStep]


def _plan(solution: Solution) -> Iterator[PlanStep]:
    """The board after each move that matters. The idle ones go with the next."""
    if not solution.record or not solution.plan:
        return
    game = Game(solution.record.position, RulingOptions(compare=False))
    yield PlanStep("The start", [], game.position)
    moves = [(each, move) for each in solution.plan for move in each.moves]
    told = 0
    for number, (each, move) in enumerate(moves, 1):
        if play_line(game, move.text):
            return
        if move in each.main_moves or number == len(moves):
            shown = game.copy()
            shown.catch_up()
            events = [event.says for event in shown.events[told:]]
            yield PlanStep(f"Round {each.number}: {move.text}", events, shown.position)
            told = len(shown.events)


def _found(position: Position, solution: Solution) -> Found:
    view = {
        **ruling_view(position.pack, solution),
        "text": solution.summary,
        "lines": [f"Stage {number}: {stage.summary}" for number, stage in enumerate(solution.stages, 1)],
        "assumptions": list(solution.assumptions),
        "chart": api.chart(solution, svg=True) if solution.rates else None,
    }
    return Found(view, list(_plan(solution)))


def _job(position: Position, options: Mapping[str, Any]) -> Iterator[tuple[str, float | None] | Found]:
    if hasattr(os, "nice"):
        os.nice(10)  # the players' rulings come first
    done: queue.SimpleQueue[Found | BaseException] = queue.SimpleQueue()
    latest = [""]

    def work() -> None:
        try:
            done.put(_found(position, api.solve(position, progress=partial(latest.__setitem__, 0), **options)))
        except BaseException as error:
            done.put(error)

    threading.Thread(target=work, daemon=True).start()
    while True:
        try:
            result = done.get(timeout=_PULSE)
        except queue.Empty:
            yield str(latest[0]), getattr(latest[0], "share", None)
            continue
        if isinstance(result, BaseException):
            raise result
        yield result
        return


@dataclass
class Search:
    position: Position
    state: str = "running"  # then done, stopped or failed
    text: str = "Starting."
    share: float | None = None
    found: Found | None = None
    _stop: threading.Event = field(default_factory=threading.Event)

    def start(self, options: Mapping[str, Any]) -> None:
        threading.Thread(target=self._follow, args=(options,), daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _follow(self, options: Mapping[str, Any]) -> None:
        try:
            with closing(workers.in_children([partial(_job, self.position, options)], None)) as messages:
                for message in messages:
                    if isinstance(message, Found):
                        self.found = message
                    elif self._stop.is_set():
                        break
                    else:
                        self.text, self.share = message[0] or "Searching.", message[1]
        except BadInput as error:
            self.text, self.state = str(error), "failed"
            return
        self.state = "done" if self.found else "stopped"

    def view(self) -> dict[str, object]:
        found = {"result": self.found.view, "steps": len(self.found.plan)} if self.found else {}
        return {"state": self.state, "text": self.text, "share": self.share, **found}
