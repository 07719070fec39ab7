"""Picks what a spoken move means, by asking the logic which of its meanings are legal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from rulejudge.logic.worlds import RulingOptions, Worlds
from rulejudge.packs.manners import manners_of
from rulejudge.packs.pack import Pack, cached_on_pack
from rulejudge.positions.grammar import Request
from rulejudge.positions.position import Position
from rulejudge.positions.speech import Listener, Whereabouts
from rulejudge.positions.spoken_moves import Meaning, too_vague
from rulejudge.referee.legality import legal_among, listing_facts
from rulejudge.referee.likeness import distance
from rulejudge.referee.playing import Game, stands_for
from rulejudge.referee.request_facts import detail_facts, move_facts, move_from
from rulejudge.terms import Atom, Term, is_square, named, spell, unchain

_MOST_ALONE = 40
_FEW = 3  # meanings, which are sooner tried one by one than looked up in a listing


@cached_on_pack(4)
def _whereabouts(pack: Pack, position: Position) -> Whereabouts:
    worlds = Worlds(
        position, ("spoken-place", "figure", "region", "life-gauge"), [], RulingOptions(compare=False, guess=False)
    )
    atoms = worlds.session.consequences("cautious")
    regions: dict[Atom, Term] = dict(named(atoms, "region"))
    places: dict[str, list[Atom]] = {}
    for at, name in named(atoms, "spoken-place"):
        places.setdefault(spell(name), []).append(at)
    pieces: dict[str, list[Atom]] = {}
    for at, name in named(atoms, "figure"):
        pieces.setdefault(name, []).extend([each for each in regions if regions[each] == regions.get(at)] or [at])
    return Whereabouts(places, pieces, regions, {name: (left, most) for name, left, most in named(atoms, "life-gauge")})


def listener_for(position: Position) -> Listener:
    return Listener(position, lambda: _whereabouts(position.pack, position))


def _values(move: Request) -> Iterator[Term]:
    for parameter, value in zip(move.form.arguments, move.arguments.values(), strict=True):
        yield from unchain(value) if parameter.many else [value]


def end_of(move: Request) -> Atom | None:
    """The last square among a move's arguments."""
    return next((value for value in reversed([*_values(move)]) if isinstance(value, tuple) and is_square(value)), None)


def _spread(position: Position, move: Request) -> float:
    """How far apart a move's pieces and squares are. Of moves that are all refused, the closest is the likeliest."""
    squares = (position.scope.squares.get(str(value), value) for value in (move.actor, *_values(move)))
    return sum(distance(*pair) for pair in combinations(filter(is_square, squares), 2))


def _unlike(position: Position, meanings: Iterable[Meaning]) -> list[Meaning]:
    """Miniatures have no names, so pieces that differ in nothing else give one meaning."""
    looks = {
        name: frozenset(
            tuple("" if part == name else part for part in fact) for fact in position.facts if name in fact[1:]
        )
        for name in position.kinds
    }
    found: dict[object, Meaning] = {}
    for meaning in meanings:
        words = (word for move in meaning for word in str(move).split())
        found.setdefault(tuple(looks.get(word, word) for word in words), meaning)
    return list(found.values())


def ways_for(game: Game, move: Request) -> list[Request]:
    """If a move must name each square and names only its last: every path there that the logic tries, legal or not."""
    if move.form.name not in manners_of(game.position.pack).by_any_path or len([*_values(move)]) > 1:
        return [move]
    position = game.leading_to(move)
    facts = listing_facts(position, [move.actor], [move.form.name])
    tried = Worlds(position, ["tries"], facts, game.options.under({})).session.consequences("brave")
    paths = (move_from(position, term) for _, _, term in named(tried, "tries"))
    found = [replace(move, action=path.action) for path in paths if end_of(path) == end_of(move)]
    return found if found and move not in found else [move]


def _alone(position: Position, move: Request, options: RulingOptions) -> bool | None:
    found = Worlds(position, ["legal"], move_facts(position, move), options).consequences()
    return None if found.doubtful(["legal"]) else ("legal", move.term) in found.certain


def _one_by_one(position: Position, moves: Sequence[Request], options: RulingOptions) -> dict[Request, bool | None]:
    if len(moves) > _MOST_ALONE:
        raise too_vague()
    return {move: _alone(position, move, options) for move in moves}


def _legality(game: Game, moves: Sequence[Request]) -> dict[Request, bool | None]:
    """For moves of one verb: whether each is legal, or None where that hangs on a missing fact."""
    position, options = game.leading_to(moves[0]), game.options.under({})
    form = moves[0].form
    # Some legal moves are never listed, such as a card from a hand that is not known.
    if len(moves) <= _FEW or not form.listed or form.name in manners_of(position.pack).cards:
        return _one_by_one(position, moves, options)
    facts = listing_facts(position, {move.actor for move in moves}, [form.name])
    found = Worlds(position, ["legal"], [*facts, *detail_facts(moves[0])], options).consequences()
    certain, possible = legal_among(position, found.certain), legal_among(position, found.possible)
    if not possible and _alone(position, moves[0], options) is not False:
        return _one_by_one(position, moves, options)
    verdicts: dict[Request, bool | None] = {}
    for move in moves:
        if any(stands_for(move, each) for each in certain):
            verdicts[move] = True
        else:
            verdicts[move] = None if any(stands_for(move, each) for each in possible) else False
    return verdicts


def _with_other_ends(game: Game, meanings: Sequence[Meaning]) -> list[Meaning]:
    """Ways to one square are one meaning, if they all leave the same position."""
    if len(meanings) == 1 or len({end_of(first) for first, *_ in meanings}) > 1 or not end_of(meanings[0][0]):
        return list(meanings)
    found: dict[object, Meaning] = {}
    for meaning in meanings:
        trial = game.copy()
        found.setdefault(meaning if trial.play(meaning[0]) is not None else trial.position, meaning)
    return list(found.values())


def narrowed(game: Game, meanings: Sequence[Meaning], likely: str | None = None) -> list[Meaning]:
    """The legal meanings. Failing that, the one that best shows what is missing or forbidden.

    `likely` is who is meant, where that is not said and the move is legal for them.
    """
    position = game.position
    meanings = sorted(_unlike(position, meanings), key=lambda meaning: _spread(position, meaning[0]))
    if len(meanings) == 1:
        return meanings
    groups: dict[object, list[Request]] = {}
    for first, *_ in meanings:
        groups.setdefault((first.form.name, position.kinds.get(first.actor, first.actor)), []).append(first)
    verdicts = {move: verdict for moves in groups.values() for move, verdict in _legality(game, moves).items()}
    open_ones = [meaning for meaning in meanings if verdicts[meaning[0]] is not False]
    open_ones = [meaning for meaning in open_ones if meaning[0].actor == likely] or open_ones
    if not open_ones:
        return [next((meaning for meaning in meanings if meaning[0].actor == likely), meanings[0])]
    unsure = [meaning for meaning in open_ones if verdicts[meaning[0]] is None]
    if unsure and len({first.actor for first, *_ in open_ones}) == 1 and not game.only_checking:
        return unsure[:1]  # the missing fact may leave fewer to choose from
    return _with_other_ends(game, [meaning for meaning in open_ones if meaning not in unsure] or open_ones)
