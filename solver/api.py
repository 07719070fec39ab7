"""The public functions. Each gives the same result as the command of its name, which calls it.

What only some commands need is imported when they run, to keep a single ruling quick.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Unpack

import rulejudge
from rulejudge.errors import Place, bad
from rulejudge.packs.library import Library, Packs, library_of
from rulejudge.packs.model import Dispute, Rule
from rulejudge.positions.position import Position
from rulejudge.positions.reading import from_data, restore
from rulejudge.positions.sources import read_position
from rulejudge.positions.writing import to_data
from rulejudge.progress import Progress, quietly
from rulejudge.referee.applying import end_of_record
from rulejudge.referee.catalogue import rule_id
from rulejudge.referee.commands import Apply, Check, GiveOdds, ListMoves, Query, Replay
from rulejudge.referee.readings import TableReadings, options_for
from rulejudge.referee.records import Record, read_record, record_at
from rulejudge.referee.results import Legality, MoveList, Odds, Played, Replayed
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.validity import validated
from rulejudge.requests.dispatch import Ask, Deal, Solve, dispatch
from rulejudge.text import files
from rulejudge.text.documents import to_yaml

Written = str | Path | Mapping[str, object]
Source = Position | Written


def _several(texts: Iterable[str]) -> list[str]:
    """A lone text is one item, and not a list of letters."""
    return [texts] if isinstance(texts, str) else list(texts)


def _read(
    source: Source, library: Library, changes: Iterable[str], removals: Iterable[str] = (), partial: bool = False
) -> Position:
    if isinstance(source, str | Path):
        if record := record_at(source, library):
            return _read(end_of_record(record), library, changes, removals, partial)
        return read_position(source, library, changes, removals, partial)[0]
    if isinstance(source, Position):
        return restore(source.pack, to_data(source), changes, removals, partial)
    return from_data(source, library, Place("data"), Path(), changes, removals, partial)


def load(source: Source, *, changes: Iterable[str] = (), removals: Iterable[str] = (), packs: Packs = ()) -> Position:
    """A position from a file, an example, a game's name, a record's end or plain data. `changes` are as for `--set`."""
    return validated(_read(source, library_of(packs), _several(changes), _several(removals)))


def _loaded(position: Source, packs: Packs = ()) -> Position:
    return position if isinstance(position, Position) else load(position, packs=packs)


def dumps(position: Position) -> str:
    """The position as YAML."""
    return to_yaml(to_data(position))


def check(position: Source, move: str, **given: Unpack[TableReadings]) -> Legality:
    return dispatch(Check(move), _loaded(position), given)


def moves(position: Source, piece: str | None = None, **given: Unpack[TableReadings]) -> MoveList:
    return dispatch(ListMoves(piece), _loaded(position), given)


def query(position: Source, question: str, **given: Unpack[TableReadings]) -> Ruling:
    return dispatch(Query(question), _loaded(position), given)


def odds(position: Source, question: str, **given: Unpack[TableReadings]) -> Odds:
    return dispatch(GiveOdds(question), _loaded(position), given)


def apply(position: Source, *played: str | Iterable[str], **given: Unpack[TableReadings]) -> Played:
    """The ruling's `position` is the next one, or None if a move was refused."""
    return dispatch(Apply([move for each in played for move in _several(each)]), _loaded(position), given)


def replay(record: str | Path | Record, *, packs: Packs = (), **given: Unpack[TableReadings]) -> Replayed:
    game = record if isinstance(record, Record) else read_record(record, library_of(packs))
    return dispatch(Replay(game), game.position, given)


def play(
    source: Source | Record,
    *,
    log: str | Path | None = None,
    packs: Packs = (),
    **given: Unpack[TableReadings],
) -> "rulejudge.Table":
    """A game at the table, from a position or a record. With `log`, a new file, it is saved after every move."""
    from rulejudge.table import keeping, opening

    library = library_of(packs)
    if isinstance(source, str | Path):
        record = opening.record_of(source, library)
    else:
        record = source if isinstance(source, Record) else Record(_loaded(source, library), ())
    keeper = None
    if log:
        resumed = isinstance(source, str | Path) and files.is_same(Path(source), Path(log))
        keeper = keeping.Keeper(Path(log), resumed)
        files.check_writable(Path(log), replace=resumed)
    return opening.table_for(opening.begun(record), library, keeper, given)


def setup(position: Source, *, seed: int = 0, **given: Unpack[TableReadings]) -> Played:
    """The ruling's `position` is an opening, dealt by lot."""
    return dispatch(Deal(seed), _loaded(position), given)


def ask(
    words: str,
    position: Source | None = None,
    *,
    game: str | None = None,
    changes: Iterable[str] = (),
    removals: Iterable[str] = (),
    packs: Packs = (),
    **given: Unpack[TableReadings],
) -> "rulejudge.Answer":
    """`game` limits it to one game. With no position, `changes` apply to the one that is built from the words."""
    library, changes, removals = library_of(packs), _several(changes), _several(removals)
    if position is None and removals:
        raise bad("This changes a position, and none is given.", Place("--unset"))
    board = None if position is None else load(position, changes=changes, removals=removals, packs=library)
    name = str(position) if isinstance(position, str | Path) else "POSITION"
    return dispatch(Ask(words, library, changes, name, game), board, given)


def solve(
    position: Source,
    options: str = "",
    *,
    fix: Mapping[str, int] | Iterable[str] = (),
    preset: str | None = None,
    move_roll: int | None = None,
    attack_roll: int | None = None,
    evade_roll: int | None = None,
    token_roll: int | None = None,
    rounds: int | None = None,
    guaranteed: bool = False,
    nodes: int | None = None,
    simulate: int | None = None,
    draws: str | Path | None = None,
    seed: int = 0,
    vary: Iterable[str] = (),
    setups: bool = False,
    sample: int | None = None,
    time_limit: float | None = None,
    chance: bool = False,
    precision: float | str | None = None,
    player: str | None = None,
    decks: str | None = None,
    game: int | None = None,
    packs: Packs = (),
    progress: Progress = quietly,
    **given: Unpack[TableReadings],
) -> "rulejudge.Solution":
    """Each keyword is the command's option of that name. `options` gives them as text instead: "--rounds 3"."""
    from rulejudge.solving.options import SolveOptions, read_fixes, read_precision

    wanted = SolveOptions(
        fix=fix if isinstance(fix, Mapping) else read_fixes(_several(fix)),
        preset=preset,
        move_roll=move_roll,
        attack_roll=attack_roll,
        evade_roll=evade_roll,
        token_roll=token_roll,
        rounds=rounds,
        guaranteed=guaranteed,
        nodes=nodes,
        simulate=simulate,
        draws=str(draws) if draws else None,
        seed=seed,
        vary=tuple(_several(vary)),
        setups=setups,
        sample=sample,
        time_limit=time_limit,
        chance=chance,
        precision=read_precision(precision),
        player=player,
        decks=decks,
        game=game,
    )
    if options:
        if wanted != SolveOptions():
            raise bad("Give the options as text or as keywords, not both.", key="solve")
        wanted = SolveOptions.from_text(options)
    return dispatch(Solve(wanted, progress), _loaded(position, packs), given)


def generate(
    game: str,
    *,
    rules: Iterable[str] = (),
    dispute: str | None = None,
    boundary: str | None = None,
    start: Source | None = None,
    changes: Iterable[str] = (),
    check: str | None = None,
    query: str | None = None,
    answer: str | int | list[str] | None = None,
    count: int | None = None,
    seed: int = 0,
    move_lists: bool = False,
    time_limit: float | None = None,
    packs: Packs = (),
    progress: Progress = quietly,
    **given: Unpack[TableReadings],
) -> "rulejudge.Generated":
    """Each keyword is the command's option of that name. `start` is `--from`, and `changes` is `--set`."""
    from rulejudge.generating import generate as generating

    library, changes = library_of(packs), _several(changes)
    pack = library.game(game)
    wanted = generating.GenerateOptions(
        rules=_several(rules),
        dispute=dispute,
        boundary=boundary,
        start=_read(start or game, library, changes, partial=True) if start or changes else None,
        check=check,
        query=query,
        answer=None if answer is None else str(answer),
        count=count,
        seed=seed,
        move_lists=move_lists,
        time_limit=time_limit,
    )
    return generating.generate(pack, wanted, options_for(pack, **given), progress)


def suite(
    game: str,
    *,
    rules: Iterable[str] = (),
    seed: int = 0,
    time_limit: float | None = None,
    packs: Packs = (),
    progress: Progress = quietly,
    **given: Unpack[TableReadings],
) -> "rulejudge.Suite":
    """What `generate --suite` makes: for the whole game, or for some of its rules."""
    from rulejudge.generating.suites import suite as making

    pack = library_of(packs).game(game)
    return making.suite(pack, _several(rules), options_for(pack, **given), seed, time_limit, progress)


def audit(game: str, *, packs: Packs = (), progress: Progress = quietly) -> "rulejudge.Audit":
    from rulejudge.generating import audit as auditing

    return auditing.audit(library_of(packs).game(game), progress)


def show(position: Source, *, svg: bool = False, marked: Ruling | None = None) -> str:
    """The board as text or as SVG, with the squares and pieces of a ruling marked."""
    from rulejudge.pictures import scene, terminal
    from rulejudge.pictures import svg as vector

    drawn = scene.scene_of(_loaded(position), marked)
    return vector.draw(drawn) if svg else terminal.draw(drawn)


def chart(solution: "rulejudge.Solution", *, svg: bool = False) -> str:
    """A simulation's chance of having won by each round, as text or as SVG."""
    from rulejudge.pictures import charts

    if not (rates := solution.rates):
        raise bad("Only a simulation that finished some games has a chart.")
    curves = [
        charts.Curve(name, [charts.Point(each.rate, *each.interval) for each in rate.by_round]) for name, rate in rates
    ]
    games = min(rate.games for _, rate in rates)
    caption = f"{games:,} simulated games{' of each' if len(rates) > 1 else ''}, {rates[0][1].cards}."
    return charts.as_svg(curves, caption) if svg else charts.as_text(curves)


def rules(game: str, *, packs: Packs = ()) -> list[Rule]:
    return list(library_of(packs).game(game).rules.values())


def faq(game: str, *, packs: Packs = ()) -> "list[rulejudge.Point]":
    """The points that players argue over. Each rule's overview comes first, with the rule's statement."""
    from rulejudge.asking.points import faq_of

    return faq_of(library_of(packs).game(game))


def rule_logic(game: str, rule: str, *, packs: Packs = ()) -> "rulejudge.RuleLogic":
    """The paragraphs of logic that state one rule."""
    from rulejudge.logic.passages import logic_of

    pack = library_of(packs).game(game)
    return logic_of(pack, rule_id(pack, rule))


def disputes(game: str, *, packs: Packs = ()) -> list[Dispute]:
    return list(library_of(packs).game(game).disputes.values())


def verify(
    *case_files: str | Path, against: str | Sequence[str] | None = None, packs: Packs = ()
) -> list[tuple[str, str | None]]:
    """Each case's name, with what is wrong with it, or None if it passes. `against` starts a program to be tested."""
    from rulejudge.requests import against as other
    from rulejudge.requests.cases import failure, read_cases

    library = library_of(packs)
    if against is not None:
        return [(each.case.name, each.fault) for each in other.against(against, read_cases(case_files), library)]
    return [(case.name, failure(case, library)) for case in read_cases(case_files)]
