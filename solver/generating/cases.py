"""Has the referee rule on a position that the search found, and writes the ruling down as a case."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rulejudge.errors import BadInput
from rulejudge.generating.portable import portable
from rulejudge.generating.results import GeneratedCase
from rulejudge.generating.trials import UNRULED, Trial, answer_of
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.model import PIECES, KeyPath
from rulejudge.positions.changes import differing
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at, shown
from rulejudge.positions.writing import plain
from rulejudge.referee.commands import ONE_LINE, ListMoves
from rulejudge.referee.questions import VALUE
from rulejudge.referee.ruling import Ruling
from rulejudge.text.spelling import listed


def change_between(before: Trial, after: Trial) -> str:
    path = next(iter(differing(before.position, after.position)), None)
    if not path:
        return "another request"
    if len(path) == 2 and path[0] == PIECES:
        return f"{path[1]} {'added' if path[1] in after.position.kinds else 'removed'}"
    pack, values = after.position.pack, after.position.values
    value = plain(pack, key_at(pack, path), values[path]) if path in values else "none"
    return f"{shown(path)}={','.join(map(str, value)) if isinstance(value, list) else value}".lower()


def _resting_on(position: Position, disputes: Iterable[str], options: RulingOptions) -> dict[str, str]:
    """Each reading that an answer rests on, so that its case holds whatever the defaults become."""
    return {**{name: position.pack.disputes[name].default for name in disputes}, **options.readings}


def _disputes_of(ruling: Ruling) -> list[str]:
    return [name for other in ruling.alternatives for name in other.readings]


def changed_keys(position: Position, other: Position) -> list[KeyPath]:
    """The known keys in which a position differs from another: those on the table first, and the turn's last."""
    paths = (path for path in differing(position, other) if path not in position.omitted)
    return sorted(paths, key=lambda path: (portable(position.pack).is_internal(path), path[0] == "turn"))


def looking_up(trial: Trial, path: KeyPath) -> Trial:
    """The question of a key's value, once a trial's moves have been played."""
    return Trial(trial.position, "query", f"{VALUE} {shown(path)}", trial.moves)


def telling_keys(trial: Trial, result: Position, contrasts: Sequence[object]) -> list[KeyPath]:
    """Few keys, that tell the result of some moves from each result that it is set against."""
    others = [other for other in contrasts if isinstance(other, Position) and other != result] or [trial.position]
    choices, chosen = [paths for other in others if (paths := changed_keys(result, other))], []
    while choices:
        visible = [path for path in choices[0] if not portable(result.pack).is_internal(path)] or choices[0]
        chosen.append(max(visible, key=lambda path: sum(path in paths for paths in choices)))
        choices = [paths for paths in choices if chosen[-1] not in paths]
    return chosen


def case_of(trial: Trial, options: RulingOptions, goal: str, rules: Sequence[str] = ()) -> GeneratedCase | None:
    """None unless the referee can play the moves and answer the check or the question."""
    thorough = replace(options, all_readings=True, suggest=False)
    try:
        if not (game := trial.played(thorough)):
            return None
        ruling = ONE_LINE[trial.kind](trial.request).rule(game.position, thorough)
    except BadInput:  # a counterpart may lack the piece that is asked about
        return None
    if answer_of(ruling) == UNRULED:
        return None
    cited = [reason for reason in ruling.because if reason.rule in rules] or ruling.because
    is_lookup = trial.kind == "query" and trial.request.split()[0] == VALUE
    moves = listed(f"'{move}'" for move in trial.before)
    return GeneratedCase(
        goal=goal,
        summary=f"After {moves}, {ruling.summary}" if trial.before else ruling.summary,
        particulars=cited[0].particulars if cited and not is_lookup else "",
        position=trial.position,
        earlier=trial.before[:-1],
        after=trial.before[-1] if trial.before else None,
        kind=trial.kind,
        request=trial.request,
        answer=ruling.answer if is_lookup else answer_of(ruling),
        exit_code=None if is_lookup else ruling.exit_code,
        rule=trial.position.pack.rules[cited[0].rule] if cited and not is_lookup else None,
        readings=_resting_on(trial.position, [*game.disputed, *_disputes_of(ruling)], options),
    )


def trial_of(case: GeneratedCase) -> Trial:
    """The request that the search found. A key that is looked up stands for the last move."""
    if case.after and case.request.split()[0] == VALUE:
        return Trial(case.position, "apply", case.after, tuple(case.earlier))
    return Trial(case.position, case.kind, case.request, tuple(case.moves))


def move_list(case: GeneratedCase, options: RulingOptions) -> GeneratedCase:
    """Every certainly legal move in the position of a case."""
    ruling = ListMoves().rule(case.position, replace(options, all_readings=True))
    return GeneratedCase(
        goal=case.goal,
        reading=case.reading,
        variation="all moves",
        summary=ruling.summary,
        position=case.position,
        kind="moves",
        request="",
        answer=ruling.answer,
        readings=_resting_on(case.position, _disputes_of(ruling), options),
    )
