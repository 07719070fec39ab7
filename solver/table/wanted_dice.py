"""Asks in words for the dice, or the lesser choice, that a move lacks."""

import random
from collections.abc import Mapping

from rulejudge.errors import bad
from rulejudge.logic.worlds import Worlds
from rulejudge.packs.manners import common_speech, manners_of
from rulejudge.packs.model import Parameter
from rulejudge.positions.grammar import Request
from rulejudge.positions.speech import Listener, Tokens, tokens_of
from rulejudge.referee.dice import DICE_GOALS, Roll, rolls_in
from rulejudge.referee.lines import Said, written
from rulejudge.referee.meanings import listener_for
from rulejudge.referee.playing import Game
from rulejudge.referee.request_facts import move_facts
from rulejudge.referee.wording import fill
from rulejudge.table.choosing import is_by_lot, numbered
from rulejudge.table.replies import Chosen, Prompt
from rulejudge.terms import Term, functor, named, ordered, spell


def without_lead(listener: Listener, tokens: Tokens, actor: str) -> Tokens:
    """What is left of "she rolled a 4" or "Ann got 4"."""
    lead = {actor, *common_speech()["pronouns"], *listener.small}
    rolled = [name for form in listener.pack.moves.values() for name in (each.name for each in form.details[:1])]
    while tokens and (tokens[0] in lead or listener.name(tokens[:1], rolled)):
        tokens = tokens[1:]
    return tokens


def _as_played(game: Game, move: Request, goal: str) -> Worlds:
    position = game.leading_to(move)
    return Worlds(position, (goal, *DICE_GOALS), [*move_facts(position, move), ("playing",)], game.options.under({}))


def _called_for(game: Game, move: Request, detail: str) -> tuple[Roll | None, list[str], bool]:
    """The dice that the logic calls for under a detail, the values that it offers, and whether it knows any dice."""
    atoms = _as_played(game, move, "offers").consequences()
    values = [spell(value) for slot, value in named(atoms.possible, "offers") if slot == detail]
    faces = [atom for atom in atoms.possible if atom[0] == "face"]
    rolls = rolls_in([*atoms.certain, *faces])
    return rolls.get(detail), values, any(functor(name) == detail for name in rolls)


def _total_thrown(game: Game, move: Request, detail: str) -> list[Term]:
    """A roll of several kinds of dice, which only the logic can add up."""
    worlds = _as_played(game, move, "writes")
    fallen = []
    for name, roll in rolls_in(worlds.consequences().possible).items():
        thrown = random.choices(list(roll.faces), list(roll.faces.values()), k=roll.count)
        in_order = reversed(ordered(thrown)) if roll.pooled else thrown
        fallen += [worlds.session.literal(("die", name, place, face)) for place, face in enumerate(in_order, 1)]
    model = worlds.session.first(fallen) if fallen and all(fallen) else None
    if not (total := [value for name, _, value in named(model or (), "writes") if name == detail]):
        raise bad("The referee has not been given these dice, so roll them yourself and say what they show.")
    return total


def _is_dice(listener: Listener, word: str) -> bool:
    return word.isdecimal() or word == "," or word in listener.small


def for_a_detail(game: Game, said: Said, move: Request, detail: Parameter) -> Prompt:
    position, manners, told = game.position, manners_of(game.position.pack), dict(move.details)
    roll, values, has_dice = _called_for(game, move, detail.name)
    others = Request(move.form, move.action, move.actor, tuple(each for each in move.details if each[0] != detail.name))
    earlier = "".join(f"{spell(value)}," for value in told.get(detail.name, ()))
    rest = written(said.meanings[0]).removeprefix(str(move))

    def completed(words: str) -> Chosen:
        return Chosen([f"{others} {detail.name} {earlier}{words}{rest} {said.later}".strip()])

    template = manners.dice.get(f"{move.form.name} {detail.name}") or manners.dice.get(detail.name)
    text = fill(position, template, {"piece": move.actor}) if template else f"What is '{detail.name}' in '{move}'?"
    if detail.type not in position.pack.numbers:
        return numbered(text, values, [completed(each) for each in values])
    count = max(1, roll.count - len(told.get(detail.name, ()))) if roll else int(bool(values))
    weights: Mapping[Term, int] = roll.faces if roll else dict.fromkeys(values, 1)
    faces = sorted(int(str(value)) for value in weights if str(value).isdecimal())

    def read(line: str) -> Chosen | None:
        listener, tokens = listener_for(position), tokens_of(line, position)
        if is_by_lot(tokens):
            thrown = random.choices(list(weights), list(weights.values()), k=count) if faces else None
            return completed(",".join(map(str, thrown or _total_thrown(game, move, detail.name))))
        tokens = without_lead(listener, tokens, move.actor)
        keywords = [each.name for each in move.form.details] + list(move.form.then)
        if tokens and tokens[0].isdecimal():
            words = next((tokens[at:] for at, word in enumerate(tokens) if not _is_dice(listener, word)), ())
            if not detail.many and sum(word.isdecimal() for word in tokens[: len(tokens) - len(words)]) > 1:
                raise bad("Give one number. If several dice were rolled, that is their total.")
            if not words or listener.name(words, keywords):
                return completed(" ".join(tokens))
        return None

    form = f"{count} dice" if count > 1 else "a number"
    can_roll = bool(faces) or has_dice
    return Prompt(f"{'A further die is called for. ' if earlier else ''}{text}", read, (), form, count, faces, can_roll)
