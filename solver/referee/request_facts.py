"""The facts that put a move or a question to the logic."""

from collections.abc import Iterator

from rulejudge.errors import bad
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.terms import Atom, Term, functor, spell, unchain


def misfits(position: Position, request: Request) -> Iterator[tuple[str, str]]:
    """Each piece that is of the wrong kind for its part, with the kind that is wanted."""
    scope, form = position.scope, request.form
    if request.actor and request.actor not in scope.able(form):
        yield request.actor, " or ".join(form.by)
    given: dict[str, list[Term]] = {name: list(values) for name, values in request.details}
    for parameter, value in zip(form.arguments, request.arguments.values(), strict=True):
        given[parameter.name] = unchain(value) if parameter.many else [value]
    for parameter in (*form.arguments, *form.details):
        if parameter.type in position.pack.groups:
            for value in given.get(parameter.name, ()):
                if value in position.kinds and value not in scope.names[parameter.type]:
                    yield str(value), parameter.type


def detail_facts(request: Request) -> list[Atom]:
    return [("told", name, place, value) for name, values in request.details for place, value in enumerate(values, 1)]


def move_facts(position: Position, move: Request) -> list[Atom]:
    if wrong := [("misfit", move.term, piece) for piece, _ in misfits(position, move)]:
        return [*wrong, ("misfit-verb", move.form.name)]
    return fitting_move_facts(move)


def fitting_move_facts(move: Request) -> list[Atom]:
    """For a move whose pieces are of the right kinds, as they are if the logic gave it."""
    facts = [("tries", move.action, move.actor, move.term), ("plays", move.action, move.actor), *detail_facts(move)]
    if move.origin:
        facts.append(("starts-from", *move.origin))
    return facts


def move_from(position: Position, term: Atom) -> Request:
    match term:
        case ("move", str(actor), action) if functor(action) in position.pack.moves:
            form = position.pack.moves[functor(action)]
            if len(form.arguments) == (len(action) - 1 if isinstance(action, tuple) else 0):
                return Request(form, action, actor)
    raise bad(f"The game's logic is at fault: it gives '{spell(term)}', which is no move that moves.yaml declares.")
