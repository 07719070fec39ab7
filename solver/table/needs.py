"""Asks in words for what play is waiting on: a die, a fact, or which of several moves was meant."""

import json
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from rulejudge.errors import BadInput, bad
from rulejudge.logic.worlds import Worlds
from rulejudge.packs.manners import common_speech, manners_of
from rulejudge.packs.model import ANY, PIECES, Key, KeyPath, Parameter
from rulejudge.positions.facts import owners
from rulejudge.positions.grammar import Request, read_request
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at, locate, shown
from rulejudge.positions.speech import Listener, Tokens, after, tokens_of
from rulejudge.positions.starter import type_in_words
from rulejudge.positions.values import read_many
from rulejudge.referee.dice import DICE_GOALS, Roll, rolls_in
from rulejudge.referee.entries import Correction, Entry, Overruling
from rulejudge.referee.lines import Said, Stop, written
from rulejudge.referee.meanings import listener_for
from rulejudge.referee.playing import Game
from rulejudge.referee.request_facts import move_facts
from rulejudge.referee.results import Unclear
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.wording import fill, title
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.dealing import is_opening, is_undealt, opening
from rulejudge.table.history import Step, attempt
from rulejudge.table.replies import Chosen, Prompt
from rulejudge.table.standing import Standing, main_moves
from rulejudge.terms import Term, functor, named, spell
from rulejudge.text.spelling import normal


def numbered(text: str, options: Sequence[str], chosen: Sequence[Chosen]) -> Prompt:
    """A pick among options, by number or by a word that only one of them has."""

    def read(line: str) -> Chosen | None:
        word = normal(line.strip("#). ")).removeprefix("number-")
        fitting = [at for at, option in enumerate(options) if word == str(at + 1) or word == normal(option)]
        if not fitting and not word.isdecimal():
            fitting = [at for at, option in enumerate(options) if len(option) < 80 and word in option.split()[1:]]
        return chosen[fitting[0]] if len(fitting) == 1 else None

    return Prompt(text, read, options, "a number")


def _if_agreed(text: str, chosen: Callable[[], Chosen]) -> Prompt:
    def read(line: str) -> Chosen | None:
        return chosen() if normal(line) in common_speech()["agreeing"] else None

    return Prompt(text, read, form="yes")


def offered(lead: str, move: str) -> Prompt:
    return _if_agreed(f"{lead} {move}. Play it?", lambda: Chosen([move]))


def overruling(prompt: Prompt, entry: Overruling) -> Prompt:
    """The same question about a move that has been overruled, which it still is once it has its answer."""

    def read(line: str) -> Chosen | None:
        chosen = prompt.read(line)
        if not chosen:
            return None
        return chosen._replace(entries=[*chosen.entries[:-1], replace(entry, move=str(chosen.entries[-1]))])

    return replace(prompt, read=read)


def is_by_lot(tokens: Tokens) -> bool:
    return after(tokens, common_speech()["by-lot"]) == ()


def value_in(listener: Listener, tokens: Tokens, key: Key) -> str | None:
    """The words as a value of a key, written as --set takes it. None unless they are that and nothing else."""
    scope, values = listener.position.scope, []
    names = [name for each in key.type.split("|") for name in scope.choices(each) or ()]
    while tokens:
        name = listener.name(tokens, names)
        if name or not (tokens[0] in listener.small or tokens[0] in (",", *common_speech()["units"])):
            values.append(name.meanings[0] if name else common_speech()["short"].get(tokens[0], tokens[0]))
        tokens = tokens[name.length if name else 1 :]
    if key.many and values == ["none"]:
        return "[]"
    try:
        for value in values:
            read_many(value, key.type, scope)
    except BadInput:
        return None
    return ",".join(values) if values and (key.many or len(values) == 1) else None


def _phrases_in(position: Position, line: str, key: Key) -> str | None:
    """The line as the words of a card, written as --set takes them."""
    try:
        parts = line.split(",") if key.many else [line]
        found = [str(read_request(part, position.pack.phrases[key.type], key.type, position.scope)) for part in parts]
    except BadInput:
        return None
    return json.dumps(found if key.many else found[0])


def _asking(position: Position, path: KeyPath, piece: str | None) -> str:
    key = key_at(position.pack, path)
    if entry := manners_of(position.pack).facts.get(".".join(key.path)):
        values = {str(place): name for place, name in enumerate(owners(key, path))}
        if piece or "{piece}" not in entry["ask"]:
            return fill(position, entry["ask"], {**values, "piece": piece})
    names = [title(position, name) for name in owners(key, path)]
    what = " ".join(part.replace("_", " ") for part in key.path if part not in (ANY, PIECES))
    return f"What should the referee take for the {what}{' of ' if names else ''}{', '.join(names)}? {key.help}"


def verb_for(position: Position, path: KeyPath) -> str | None:
    """The move by which a fact comes to be known, if the pack names one."""
    return manners_of(position.pack).facts.get(".".join(key_at(position.pack, path).path), {}).get("move")


def _lacking_key(ruling: Ruling) -> str | None:
    """The first fact that a ruling lacks, unless that is a part of a move."""
    return ruling.hints[0].key if ruling.hints and ruling.hints[0].supply.startswith("--set") else None


def for_a_fact(position: Position, dotted: str, piece: str | None, then: Chosen) -> Prompt:
    """The answer goes into the record, as the move that gives it if there is one, and then play goes on."""
    pack, path = position.pack, locate(position.pack, dotted)[0]
    key = key_at(pack, path)
    verb = verb_for(position, path) if piece else None
    low, high = pack.numbers.get(key.type, (1, 0))
    faces = list(range(low, high + 1)) if verb else []

    def read(line: str) -> Chosen | None:
        listener, tokens = listener_for(position), tokens_of(line, position)
        if faces and piece:
            tokens = (str(random.choice(faces)),) if is_by_lot(tokens) else _without_lead(listener, tokens, piece)
        value = _phrases_in(position, line, key) if key.type in pack.phrases else value_in(listener, tokens, key)
        if value is None:
            return None
        entry: Entry = f"{piece} {verb} {value}" if verb else Correction((f"{shown(path)}={value}",))
        return then._replace(entries=(entry, *then.entries))

    form = "yes or no" if key.type == "flag" else type_in_words(pack, key)
    if key.type in pack.phrases:
        form = (
            f"such as: {', '.join([each.example for each in pack.phrases[key.type].values()][: 2 if key.many else 1])}"
        )
    if key.type == "layout":
        form = f"set {dotted}=..."
    return Prompt(
        _asking(position, path, piece), read, form=form, dice=int(bool(faces)), faces=faces, by_lot=bool(faces)
    )


def _without_lead(listener: Listener, tokens: Tokens, actor: str) -> Tokens:
    """What is left of "she rolled a 4" or "Ann got 4"."""
    lead = {actor, *common_speech()["pronouns"], *listener.small}
    rolled = [name for form in listener.pack.moves.values() for name in (each.name for each in form.details[:1])]
    while tokens and (tokens[0] in lead or listener.name(tokens[:1], rolled)):
        tokens = tokens[1:]
    return tokens


def _called_for(game: Game, move: Request, detail: str) -> tuple[Roll | None, list[str], bool]:
    """The dice that the logic calls for under a detail, the values that it offers, and whether it knows any dice."""
    position = game.leading_to(move)
    facts = [*move_facts(position, move), ("playing",)]
    atoms = Worlds(position, ("offers", *DICE_GOALS), facts, game.options.under({})).consequences()
    values = [spell(value) for slot, value in named(atoms.possible, "offers") if slot == detail]
    faces = [atom for atom in atoms.possible if atom[0] == "face"]
    rolls = rolls_in([*atoms.certain, *faces])
    return rolls.get(detail), values, any(functor(name) == detail for name in rolls)


def _for_a_detail(game: Game, said: Said, move: Request, detail: Parameter) -> Prompt:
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
        tokens = _without_lead(listener, tokens, move.actor)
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


def _total_thrown(game: Game, move: Request, detail: str) -> Sequence[Term]:
    """A roll of dice that only the logic can add up."""
    result = Autoplayer(game.options, []).sample(game.leading_to(move), move, random.Random())
    if not result or detail not in dict(result.move.details):
        raise bad("The referee has not been given these dice, so roll them yourself and say what they show.")
    return dict(result.move.details)[detail]


def _is_dice(listener: Listener, word: str) -> bool:
    return word.isdecimal() or word == "," or word in listener.small


def for_a_stop(game: Game, stop: Stop) -> Prompt | None:
    """What to ask, so that a line can go on. None if it was refused."""
    if isinstance(stop.ruling, Unclear):
        lines = [f"{choice} {stop.said.later}".strip() for choice in stop.ruling.choices]
        return numbered("Which do you mean?", stop.ruling.choices, [Chosen([line]) for line in lines])
    move, said = stop.move, stop.said
    if not move or not stop.ruling.hints:
        return None
    if key := _lacking_key(stop.ruling):
        return for_a_fact(game.position, key, move.actor, Chosen([f"{said.words} {said.later}".strip()]))
    detail = next((each for each in move.form.details if each.name == stop.ruling.hints[0].key), None)
    return _for_a_detail(game, said, move, detail) if detail else None


def for_a_choice(position: Position, moves: Sequence[Request]) -> Prompt | None:
    """The first choice that the pack asks for outright, if one is open. An answer may name several."""
    choices = manners_of(position.pack).choices
    first = next((move for verb in choices for move in moves if move.form.name == verb and move.argument_text), None)
    if not first:
        return None
    lead = f"{first.actor} {first.form.name}"
    options = [move.argument_text for move in moves if str(move).startswith(f"{lead} ")]

    def read(line: str) -> Chosen | None:
        listener, tokens, picks = listener_for(position), tokens_of(line, position), []
        if is_by_lot(tokens):
            return Chosen(by_lot=lead)
        tokens = after(tokens, common_speech()["adding"]) or tokens
        while tokens := listener.without_small(tokens):
            if name := listener.name(tokens, options):
                picks.append(name.meanings[0])
            elif tokens[0].isdecimal() and 1 <= int(tokens[0]) <= len(options):
                picks.append(options[int(tokens[0]) - 1])
            elif first.form.arguments[0].type == "square" and listener.square(tokens):
                picks.append(tokens[0])  # the referee will say why not
            else:
                return None
            tokens = tokens[name.length if name else 1 :]
        return Chosen([f"{lead} {pick}" for pick in picks]) if picks else None

    text = fill(position, choices[first.form.name], {"piece": first.actor})
    return Prompt(text, read, options, "by name or number, or random", by_lot=True)


def unbidden(step: Step, standing: Standing) -> Prompt | None:
    """What to ask unbidden: a fact that holds up a forced move, a choice, or the dice of the only move there is."""
    position, waiting = step.position, step.shown.waiting
    if (
        is_undealt(position)
        and not is_opening(position)
        and not any(isinstance(each, str) for each in step.record.moves)
    ):
        text = "Nobody is on this board. Begin the set-up?"
        return _if_agreed(text, lambda: Chosen(board=opening(position)))
    if waiting is not None and (key := _lacking_key(waiting)):
        return for_a_fact(step.position, key, None, Chosen())
    if prompt := for_a_choice(step.position, standing.moves):
        return prompt
    moves = main_moves(step.position, standing.moves)
    if len(moves) != 1:
        return None
    played = attempt(step, [str(moves[0])], "")
    return for_a_stop(played.step.game, played.stop) if played.stop else offered("The only move is:", str(moves[0]))


def for_a_question(step: Step, ruling: Ruling, piece: str, line: str) -> Prompt | None:
    """The fact that an answer hangs on. A die is asked for only if it may be rolled now."""
    if not (dotted := _lacking_key(ruling)):
        return None
    position = step.position
    verb = verb_for(position, locate(position.pack, dotted)[0])
    if verb and piece in position.kinds:
        played = attempt(step, [f"{piece} {verb}"])
        if played.stop and played.stop.ruling.answer is False:
            return None
    return for_a_fact(position, dotted, piece if piece in position.kinds else None, Chosen(line=line))
