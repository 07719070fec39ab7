"""Turns boards, rulings and replies into the plain data that the page shows."""

from collections.abc import Iterator, Mapping, Sequence

from rulejudge import Answer, MoveList, Odds, Position, Reply, Ruling
from rulejudge.cli.output import BASES
from rulejudge.packs.pack import Pack
from rulejudge.pictures import svg
from rulejudge.pictures.scene import Scene, scene_of
from rulejudge.positions.grammar import Request
from rulejudge.referee.wording import title
from rulejudge.terms import spell, square

View = dict[str, object]


def _words_for(scene: Scene) -> dict[str, str]:
    """What lies on each square, for those who cannot see the picture."""
    words: dict[str, list[str]] = {}
    for site in scene.sites:
        for at in site.squares:
            words.setdefault(spell(at), []).append(site.name)
    for at, tints in scene.tints.items():
        words.setdefault(spell(at), []).extend(tint.means for tint in tints if tint.means)
    for (one, other), style in scene.walls.items():
        for here, there in ((one, other), (other, one)):
            if scene.has(here) and scene.has(there):
                words.setdefault(spell(here), []).append(f"{style} towards {spell(there)}")
    for figure in scene.figures:
        for at in figure.squares:
            words.setdefault(spell(at), []).insert(0, figure.title)
    return {at: ", ".join(each) for at, each in words.items()}


def marked_view(position: Position, ruling: Ruling | None, ends: Sequence[str] = ()) -> View | None:
    """The board with an answer on it: the squares that it names, or else a line between two `ends`."""
    scene, answer = scene_of(position), None if ruling is None else ruling.answer
    scene.mark(answer)
    squares = [found[0] for word in ends if (found := scene.squares_of(word))]
    if not scene.marks and len(squares) == 2 and isinstance(answer, int):
        scene.line = (squares[0], squares[1], title(position, answer))
    return board_view(scene) if scene.marks or scene.line else None


def board_view(scene: Scene) -> View:
    rows = range(scene.rows, 0, -1)
    return {
        "svg": svg.draw(scene, legend=False),
        "cell": svg.CELL,
        "margin": svg.MARGIN,
        "grid": [[spell(square(column, row)) for column in range(1, scene.columns + 1)] for row in rows],
        "spaces": {spell(at): spell(min(scene.space(at))) for at in scene.regions},
        "words": _words_for(scene),
        "pieces": [
            {"name": each.name, "title": each.title, "squares": list(map(spell, each.squares)), "words": each.words}
            for each in scene.figures
        ],
        "legend": [{"swatch": sign and svg.swatch(sign), "words": words} for sign, words in svg.signs_of(scene)],
    }


def _disputes(pack: Pack, ruling: Ruling, settled: Mapping[str, str]) -> Iterator[View]:
    """Each other reading, beside the one that the answer was given by."""
    outcome = " ".join(event.says for event in getattr(ruling, "events", ())) or ruling.summary
    for other in ruling.alternatives:
        disputes = [pack.disputes[name] for name in other.readings]
        usual = {each.id: settled.get(each.id, each.default) for each in disputes}
        meaning = " ".join(each.readings[usual[each.id]] for each in disputes)
        yield {
            "why": " ".join(each.why for each in disputes),
            "sides": [
                {"readings": usual, "meaning": meaning, "outcome": outcome if other.summary else ""},
                {"readings": dict(other.readings), "meaning": other.meaning, "outcome": other.summary},
            ],
        }


def ruling_view(pack: Pack, ruling: Ruling, settled: Mapping[str, str] | None = None) -> View:
    headline = ruling.heading if isinstance(ruling, Answer) else ruling.summary
    exact = ruling.computed if isinstance(ruling, Answer) and ruling.computed is not None else ruling
    is_elsewhere = isinstance(ruling, Answer) and not ruling.point and not ruling.on_board
    chances = exact.chances if isinstance(exact, Odds) and exact.chances else {}
    return {
        "reasons": [
            {"says": "" if each.says in headline else each.says, "source": f"{each.source}{BASES[each.basis]}"}
            for each in ruling.because
        ],
        "disputes": list(_disputes(pack, ruling, settled or {})),
        "notes": list(ruling.notes),
        "cases": [
            *(f"If {values}: {summary}" for hint in ruling.hints for values, summary in hint.answers.items()),
            *(f"Missing: {hint.help} ({hint.key})" for hint in ruling.hints if not hint.answers),
            *(move.text for move in (exact.moves if isinstance(exact, MoveList) else ())),
        ],
        "chances": [{"outcome": name, "exact": str(each), "share": float(each)} for name, each in chances.items()],
        "understood": ruling.understood if is_elsewhere and isinstance(ruling, Answer) else None,
    }


def reply_view(position: Position, reply: Reply) -> View:
    view: View = {"kind": reply.kind, "text": reply.headline, "lines": list(reply.lines)}
    view["events"] = [event.says for event in reply.events]
    if reply.ruling is not None:
        view |= ruling_view(position.pack, reply.ruling, position.readings)
    return view


def moves_view(moves: Sequence[Request]) -> list[View]:
    """One entry for each piece's verb, with each way to finish it."""
    groups: dict[tuple[str, str], list[Request]] = {}
    for move in moves:
        groups.setdefault((move.actor, move.form.name), []).append(move)
    return [
        {"actor": actor, "verb": verb, "help": own[0].form.help, "endings": [move.argument_text for move in own]}
        for (actor, verb), own in groups.items()
    ]
