"""Follow-ups: "and if she had rolled doubles?" is the last move or question again, with one thing changed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from rulejudge.asking import following
from rulejudge.asking.answer import Answer
from rulejudge.asking.answering import ask
from rulejudge.asking.posing import Question
from rulejudge.errors import BadInput
from rulejudge.logic.worlds import RulingOptions
from rulejudge.packs.manners import common_speech, manners_of
from rulejudge.positions.grammar import Request, read_moves
from rulejudge.positions.position import Position
from rulejudge.positions.schema import key_at
from rulejudge.positions.speech import Listener, Tokens, after, tokens_of
from rulejudge.referee.applying import apply
from rulejudge.referee.meanings import end_of, listener_for
from rulejudge.referee.results import Played
from rulejudge.referee.ruling import Ruling
from rulejudge.referee.validity import validated
from rulejudge.referee.wording import cite
from rulejudge.table.corrections import corrections_in
from rulejudge.terms import spell
from rulejudge.text.spelling import listed


@dataclass(frozen=True)
class Topic:
    """The last move that was tried, or the last question and its answer."""

    position: Position  # as it stood then
    words: str
    move: Request | None = None
    answer: Answer | None = None


@dataclass(frozen=True)
class Supposed:
    topic: Topic  # for a further follow-up
    ruling: Ruling
    lines: tuple[str, ...] = ()  # one for each way that it could go, if the words leave several


Asker = Callable[[str, Position], Question]


def _with_dice(move: Request, detail: str, dice: list[str]) -> str:
    others = replace(move, details=tuple(each for each in move.details if each[0] != detail))
    return f"{others} {detail} {','.join(dice)}"


def _varied_move(listener: Listener, move: Request, tokens: Tokens) -> Request | None:
    """The move with the dice, the square or the piece that the words give. None if they say anything else."""
    position, common, text = listener.position, common_speech(), str(move)
    numeric = [each.name for each in move.form.details if each.type in listener.pack.numbers]
    detail, dice = next(iter(numeric), None), dict[str, list[str]]()
    idle = (",", *listener.small, *common["pronouns"], *common["supposing"])
    while tokens:
        length = 1
        if tokens[0].isdecimal() and detail:
            dice.setdefault(detail, []).append(tokens[0])
        elif name := listener.name(tokens, numeric):
            detail, length = name.meanings[0], name.length
        elif (piece := listener.pieces(tokens)) and len(piece.meanings) == 1:
            new, length = piece.meanings[0], piece.length
            alike = [word for word in text.split() if position.kinds.get(word) == position.kinds[new]]
            if not alike:
                return None
            text = " ".join(new if word == alike[0] and new not in alike else word for word in text.split())
        elif (square := listener.square(tokens)) and (end := end_of(move)):
            text = " ".join(spell(square) if word == spell(end) else word for word in text.split())
        elif tokens[0] not in idle and not ((verb := listener.verb(tokens)) and move.form.name in verb.meanings):
            return None
        tokens = tokens[length:]
    varied = read_moves(text, position.scope)[0]
    for detail, values in dice.items():
        varied = read_moves(_with_dice(varied, detail, values), position.scope)[0]
    return varied


def _unrolled(position: Position) -> Position:
    """Without a die that an earlier move has rolled, so that another can be supposed."""
    rolled = [key for key, entry in manners_of(position.pack).facts.items() if "move" in entry]
    kept = (path for path in position.values if key_at(position.pack, path).dotted not in rolled)
    return position.changed({path: position.values[path] for path in kept})


def _played(position: Position, move: Request, options: RulingOptions) -> Supposed:
    ruling = apply(position, [str(move)], options)
    if ruling.position:
        own = [event for event in ruling.events if event.move == str(move)]
        rules = dict.fromkeys(event.rule for event in reversed(own))
        summary = f"With '{move}': {' '.join(event.says for event in own) or 'it is legal.'}"
        ruling = replace(ruling, summary=summary, because=tuple(cite(position.pack.rules[rule]) for rule in rules))
    return Supposed(Topic(position, str(move), move), ruling)


def _varied(topic: Topic, tokens: Tokens, asker: Asker, options: RulingOptions) -> Supposed | None:
    position = topic.position
    if topic.move and (move := _varied_move(listener_for(position), topic.move, tokens)):
        return _played(position if move.details == topic.move.details else _unrolled(position), move, options)
    if topic.answer and topic.answer.filled:
        answer = following.varied(position.pack, asker(" ".join(tokens), position), topic.answer.filled)
        return Supposed(replace(topic, answer=answer), answer) if answer else None
    return None


def _gist(ruling: Ruling) -> object:
    """What came of it, apart from the dice that it names."""
    ending = ruling.position if isinstance(ruling, Played) and ruling.position else str(ruling.answer)
    return ending, [other.readings for other in ruling.alternatives]


def _each_double(topic: Topic, tokens: Tokens, asker: Asker, options: RulingOptions) -> Supposed | None:
    at = next(at for at, word in enumerate(tokens) if word in common_speech()["doubles"])
    # Of three dice or more, two are made to match and the others stay.
    others = [str(value) for _, values in (topic.move.details[:1] if topic.move else ()) for value in values[2:]]
    runs: list[tuple[Supposed, list[str]]] = []
    for face in map(str, common_speech()["faces"]):
        if not (found := _varied(topic, (*tokens[:at], face, ",", face, *others, *tokens[at + 1 :]), asker, options)):
            return None
        if runs and _gist(runs[-1][0].ruling) == _gist(found.ruling):
            runs[-1][1].append(face)
        else:
            runs.append((found, []))
    lines = (
        f"{found.ruling.summary} The same goes for double {listed(same, 'or')}." if same else found.ruling.summary
        for found, same in runs
    )
    first = next((found for found, _ in runs if found.ruling.alternatives), runs[0][0])
    ruling = replace(first.ruling, understood=None) if isinstance(first.ruling, Answer) else first.ruling
    return Supposed(topic, ruling, tuple(lines))


def _on_another_board(topic: Topic, words: str, asker: Asker, options: RulingOptions) -> Supposed | None:
    """As in "and if she had a torch?"."""
    first, _, rest = words.partition(" ")
    if first in ("with", "without"):
        said = topic.answer.filled.said.values() if topic.answer and topic.answer.filled else ()
        piece = topic.move.actor if topic.move else next((each for each in said if each in topic.position.kinds), "")
        words = f"{piece} has {'no ' if first == 'without' else ''}{rest}"
    found = corrections_in(words, topic.position)
    if len(found) != 1 or not (topic.move or (topic.answer and topic.answer.on_board)):
        return None
    position = validated(found[0].made_to(topic.position))
    if topic.move:
        return _played(position, topic.move, options)
    if topic.answer and topic.answer.filled:
        answer = following.repeated(position.pack, asker(topic.words, position), topic.answer.filled)
        return Supposed(replace(topic, position=position, answer=answer), answer) if answer else None
    return None


def _rewordings(topic: Topic, line: str, rest: Tokens) -> Iterator[str]:
    """The follow-up as a question that stands alone."""
    earlier, words = topic.words.rstrip("?.! "), " ".join(rest)
    if rest[0] in common_speech()["asking"]:
        yield f"{earlier}? and {words}?"
    elif "if" in line.lower().split()[:3]:
        yield f"{earlier} if {words}?"
    elif len(rest) <= 3:
        yield f"{earlier}? and {earlier.split()[0]} {words}?"


def follow_up(topic: Topic, line: str, asker: Asker, options: RulingOptions) -> Supposed | None:
    """None if the line is no follow-up, or cannot be made into one."""
    rest = after(tokens_of(line, topic.position), common_speech()["following"])
    if not rest:
        return None
    vary = _varied if set(rest).isdisjoint(common_speech()["doubles"]) else _each_double
    try:
        found = vary(topic, rest, asker, options) or _on_another_board(topic, " ".join(rest), asker, options)
    except BadInput:
        found = None
    if found or not topic.answer:
        return found
    for words in _rewordings(topic, line, rest):
        answer = ask(asker(words, topic.position))
        # A calculation that had no place for the supposition by itself would only pass over it here.
        if answer.filled and topic.answer.filled and "? and " not in words:
            return None
        if "? and " not in words or len(answer.parts) > 1:
            answer = answer.parts[-1] if answer.parts else answer
            return Supposed(topic, answer.noting(f"Taken as: {words}"))
    return None
