"""What may be typed next: the words of the moves that are legal now, of the prompt's options, and of the commands."""

from collections.abc import Iterable, Iterator

from rulejudge.packs.manners import common_speech
from rulejudge.positions.values import meant
from rulejudge.table.commands import COMMANDS
from rulejudge.table.state import TableState
from rulejudge.text.spelling import normal


def _lines(table: TableState) -> Iterator[list[str]]:
    pack, moves = table.position.pack, table.standing.moves
    if table.prompt:
        yield from ([option] for option in table.prompt.options if " " not in option)
    for move in moves:
        words = str(move).split()
        dice = [detail.name for detail in move.form.details[:1] if detail.type in pack.numbers and not detail.bare]
        yield from ([*words, *dice], ["check", *words], ["moves", move.actor])
    yield from ([name] for name in COMMANDS)
    yield from (["settle", name, reading] for name, dispute in pack.disputes.items() for reading in dispute.readings)
    yield from (["odds", name] for name in pack.odds)
    yield from ([command, name] for command in ("query", "show") for name in pack.questions)
    yield from (["help", name] for name in ("verbs", *pack.moves))


def completions(table: TableState, typed: str) -> Iterable[str]:
    *earlier, start = [normal(word) for word in typed.replace(",", " ").split(" ")]
    earlier = [word for word in earlier if word and word not in common_speech()["small"]]
    pack, at = table.position.pack, len(earlier)
    following = (
        line[at]
        for line in _lines(table)
        if len(line) > at
        and line[at].startswith(start)
        and all(word == own or meant(word, [own], pack) for word, own in zip(earlier, line, strict=False))
    )
    return dict.fromkeys(following)
