"""`solve --simulate`: shares the games among child processes, and reports on those that finish."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulejudge.errors import Place, bad
from rulejudge.logic.worlds import RulingOptions
from rulejudge.positions.position import Position
from rulejudge.progress import Progress, Status
from rulejudge.referee.records import Record
from rulejudge.referee.ruling import CANNOT_TELL
from rulejudge.solving import rates
from rulejudge.solving.autoplayer import WIN, Autoplayer
from rulejudge.solving.dealing import is_undealt, opening
from rulejudge.solving.draws import Draws, read_draws
from rulejudge.solving.options import SolveOptions
from rulejudge.solving.playouts import FinishedGame, Headway, Playouts
from rulejudge.solving.solution import Solution, Variant
from rulejudge.solving.survey import Survey, survey
from rulejudge.solving.variants import Named
from rulejudge.text.spelling import counted, unknown
from rulejudge.workers import Interrupted, cores, in_children

_USUAL_ROUNDS = 20  # for the progress bar, where nothing says how long a game may last
_FEWEST_FOR_A_CORE = 4  # games. Fewer cost a process almost as much as these would.


class _Trial(NamedTuple):
    """A variant, and who plays it."""

    name: str
    start: Position
    player: str


def _trials(compared: Sequence[Named], autoplayer: Autoplayer, wanted: SolveOptions) -> Iterator[_Trial]:
    for name, position in compared:
        start = survey(autoplayer, opening(position) if is_undealt(position) else position, "likely").position
        for player in wanted.players:
            yield _Trial(f"{name} {player}".strip() if len(wanted.players) > 1 else name, start, player)


def _jobs(
    trials: Sequence[_Trial], numbers: range, options: RulingOptions, wanted: SolveOptions, draws: Draws
) -> Iterator[Playouts]:
    """Trials can share a process if they have the same player and the same readings."""
    groups: dict[object, dict[int, Position]] = {}
    for place, trial in enumerate(trials):
        groups.setdefault((trial.player, frozenset(trial.start.readings.items())), {})[place] = trial.start
    for starts in groups.values():
        facts = replace(wanted, player=trials[next(iter(starts))].player).facts
        autoplayer = Autoplayer(options, [*facts, ("pass", "play"), *(("draw-table", trigger) for trigger in draws)])
        worthwhile = min(len(numbers), len(numbers) * len(starts) // _FEWEST_FOR_A_CORE)
        shares = max(1, min(worthwhile, -(-cores() // len(groups))))
        for share in range(shares):
            yield Playouts(autoplayer, starts, numbers[share::shares], wanted.seed, wanted.rounds, draws, wanted.game)


class _Ledger:
    """The games so far. With a precision, only the fewest from the first on that give it are kept."""

    def __init__(self, trials: int, numbers: range, precision: float | None, longest: int) -> None:
        self.numbers, self.precision, self.longest = numbers, precision, longest
        self.games: list[dict[int, FinishedGame]] = [{} for _ in range(trials)]
        self.under_way: Counter[int] = Counter()
        self.finished = self.rounds_under_way = self._unbroken = 0
        self._wins = [0] * trials  # among those that are unbroken
        self.is_precise = False

    def add(self, news: FinishedGame | Headway) -> None:
        if isinstance(news, Headway):
            self.under_way.update(news.begun)
            self.rounds_under_way += news.rounds
            return
        self.games[news.variant][news.number] = news
        self.under_way[news.variant] -= 1
        self.finished += 1
        self.rounds_under_way -= news.rounds
        while self.precision and not self.is_precise and all(self._unbroken + 1 in each for each in self.games):
            self._unbroken += 1
            for place, games in enumerate(self.games):
                self._wins[place] += games[self._unbroken].ending == WIN
            self.is_precise = all(rates.is_within(wins, self._unbroken, self.precision) for wins in self._wins)

    @property
    def wanted(self) -> int:
        return len(self.numbers) * len(self.games)

    def status(self) -> Status:
        done = self.finished + max(0, self.rounds_under_way) / self.longest
        most = "at most " if self.precision else ""
        return Status(f"{self.finished} of {most}{self.wanted} games played", min(done / self.wanted, 1))

    def kept(self) -> list[list[FinishedGame]]:
        last = self._unbroken if self.is_precise else self.numbers[-1]
        return [[games[number] for number in sorted(games) if number <= last] for games in self.games]


def _notes(ledger: _Ledger, cause: str) -> Iterator[str]:
    if ledger.is_precise:
        return
    if ledger.finished < ledger.wanted:
        under_way = counted(ledger.under_way.total(), "game")
        yield (
            f"{cause} after {ledger.finished} of {ledger.wanted} games. Short games end first, so the interval allows "
            f"for the {under_way} under way to go either way."
        )
    elif ledger.precision:
        yield "The interval is still wider than --precision asks. Give a larger --simulate, or none."


def _report(trials: Sequence[_Trial], ledger: _Ledger, cards: str) -> Solution:
    kept, pack = ledger.kept(), trials[0].start.pack
    found = [
        rates.tally(pack, games, cards, trial.player, 0 if ledger.is_precise else ledger.under_way[place])
        for place, (trial, games) in enumerate(zip(trials, kept, strict=True))
    ]
    record = next((Record(trials[0].start, game.moves) for game in kept[0] if game.moves is not None), None)
    if not trials[0].name:
        players = "the players" if trials[0].player == "careful" else f"{trials[0].player} players"
        summary = f"Likely, {cards}: {players} {found[0].summary}"
        return Solution(found[0].to_json(), summary, win_rate=found[0], record=record)
    rows = tuple(Variant(trial.name, rate) for trial, rate in zip(trials, found, strict=True))
    differences = tuple(rates.differences([trial.name for trial in trials], kept))
    summary = f"Likely, {cards}, on the same seeds:"
    return Solution([row.to_json() for row in rows], summary, variants=rows, differences=differences)


def check_decks(facts: Survey, wanted: SolveOptions) -> None:
    if wanted.decks and not facts.decks:
        raise bad(f"{facts.position.pack.title} has no decks that a simulation can deal.", Place("--decks"))
    if wanted.decks and wanted.decks not in facts.decks:
        raise unknown("set of decks", wanted.decks, facts.decks).at(Place("--decks"))


def simulate(
    compared: Sequence[Named], facts: Survey, options: RulingOptions, wanted: SolveOptions, progress: Progress
) -> Solution:
    """`facts` is the survey of the first variant."""
    draws = read_draws(wanted.draws, facts.position) if wanted.draws else {}
    trials = list(_trials(compared, Autoplayer(options, wanted.facts), wanted))
    numbers = range(1, (wanted.simulate or 0) + 1)
    if wanted.precision:
        numbers = range(1, min(rates.games_for(wanted.precision), wanted.simulate or 10**9) + 1)
    elif wanted.game and not wanted.simulate:
        numbers = range(wanted.game, wanted.game + 1)
    longest = min(filter(None, (facts.rounds_left, wanted.rounds)), default=_USUAL_ROUNDS)
    ledger, interrupted = _Ledger(len(trials), numbers, wanted.precision, longest), False
    jobs = list(_jobs(trials, numbers, options, wanted, draws))
    messages = in_children(jobs, wanted.time_limit, interruptible=True)
    try:
        for news in messages:
            ledger.add(news)
            progress(ledger.status())
            if ledger.is_precise:
                break
    except Interrupted:
        interrupted = True
    finally:
        messages.close()
    cause = "It was stopped" if interrupted else "Time ran out"
    if not all(ledger.games):
        summary = f"Unknown: {cause.lower()} before a game{' of each variant' if trials[0].name else ''} had finished."
        return Solution(None, summary, exit_code=CANNOT_TELL, interrupted=interrupted)
    cards = f"with the {wanted.decks} decks" if wanted.decks else "with your draw tables" if draws else "without cards"
    return replace(_report(trials, ledger, cards), notes=tuple(_notes(ledger, cause)), interrupted=interrupted)
