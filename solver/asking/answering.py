"""Answers a question in plain words: computes it where it can, states the rule where it cannot, or declines."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from rulejudge import limits
from rulejudge.asking import scenarios, situations
from rulejudge.asking.answer import Answer, Example
from rulejudge.asking.matching import Match, anchors, best_cue, matches
from rulejudge.asking.posing import Question, command_for, literal, ruled
from rulejudge.asking.situations import ExactRequest
from rulejudge.asking.vocabulary import Sentence, common, split_list, vocabulary_of
from rulejudge.errors import BadInput, bad
from rulejudge.packs.declarations import fields
from rulejudge.packs.model import ONLY_STATED, SCENARIO, Rule
from rulejudge.packs.pack import Pack
from rulejudge.positions.reading import usual_position
from rulejudge.referee.judging import alternative
from rulejudge.referee.ruling import CANNOT_TELL
from rulejudge.referee.wording import cite
from rulejudge.text.spelling import listed

_ENOUGH = 4.0  # the least score that is taken for a match
_CLOSE = 1.5  # a runner-up this near is offered too
_OFFERED = 2

# Each of these would be read as some other number, or as two.
_ODD_NUMBER = re.compile(
    r"""(?<![0-9])[0-9]+\.0*[1-9][0-9]*(?![0-9]|\ ?%)   # 1.5, but not 7.0 or 12.5%
      | (?<![\w.])\.[0-9]+                              # .5
      | (?<![\w,])[0-9]+(?:\ ?\+\ ?[0-9]+(?!\w)|,[0-9]{3}(?![0-9])|[²³])  # 5+1, 1,000 and 2²
      | (?<![\w/])1/2(?![\w/]) | [¼½¾]
      | (?:(?<=rolled\ )|(?<=total\ )|(?<=got\ )|(?<=of\ ))-[0-9]+""",
    re.VERBOSE,
)


def _declined(summary: str, guesses: Sequence[Match] = ()) -> Answer:
    return Answer(None, summary, exit_code=CANNOT_TELL, also=_offers(guesses))


def _offers(others: Iterable[Match]) -> tuple[Rule, ...]:
    return tuple(match.pack.rules[match.rule] for match in others)


def _first_ruling(pack: Pack, ways: Iterable[ExactRequest | None], question: Question) -> Answer | None:
    question.options(pack)  # the user's own readings must be right, and so must what they set
    for posed in filter(None, ways):
        try:
            return ruled(pack, posed, question)
        except BadInput:  # words that make no position fall back on the rule itself
            if question.changes and not question.board:
                raise
    return None


def example(pack: Pack, rule: Rule, question: Question) -> Example | None:
    """A worked example and its command: a situation with sample values, or else a generated position."""
    plain = replace(question, board=None, changes=(), scenario=None)
    for posed in situations.samples(pack, rule.id):
        ruling = ruled(pack, posed, plain)
        lead = "" if posed.kind == "check" else f"{ruling.understood} "
        return Example(lead + ruling.summary, ruling.command or "")
    worked = pack.table("asking/worked").get(rule.id)
    return Example(worked["says"], worked["command"]) if worked else None


def _stated(pack: Pack, rule: Rule, question: Question) -> Answer:
    options = question.options(pack)
    settled = {**(question.board.readings if question.board else {}), **options.readings}
    disputes = (pack.disputes[name] for name in rule.disputes)
    alternatives = tuple(
        alternative(pack, {dispute.id: reading}, meaning, "")
        for dispute in disputes
        if dispute.id not in settled and (dispute.live or options.all_readings)
        for reading, meaning in list(dispute.readings.items())[1:]
    )
    chosen = [
        f"By your reading of {name}: {pack.disputes[name].readings[settled[name]]}"
        for name in rule.disputes
        if settled.get(name, pack.disputes[name].default) != pack.disputes[name].default
    ]
    return Answer(
        rule.statement,
        rule.statement,
        (cite(rule),),
        alternatives,
        notes=(*chosen, ONLY_STATED) if rule.stated else tuple(chosen),
        understood=f"A question about the rule {rule.id}, in {pack.title}.",
        command=command_for(pack, "rules", pack.name, rule.id),
        example=None if rule.id in pack.off or rule.stated else example(pack, rule, question),
    )


def _cued(
    pack: Pack, stem: str, sentence: Sentence, required: Sequence[str], optional: Sequence[str] = ()
) -> dict[str, str] | None:
    """The first entry of a table whose `when` fits the sentence."""
    table, keys = pack.table(stem), (*required, "when")
    for name, entry in table.items():
        fields(name, entry, table.places[name], dict.fromkeys((*keys, *optional), str), keys)
        if best_cue(split_list(entry["when"], pack, stem, name), sentence):
            return dict(entry)
    return None


def _beyond(pack: Pack, sentence: Sentence) -> Answer | None:
    """Decline a question about a value that no book prints, or about a printed rule that has no logic."""
    if entry := _cued(pack, "asking/unprinted", sentence, ["what"], ["key"]):
        supply = f" A position can give it under {entry['key']}." if "key" in entry else ""
        return _declined(f"The rulebooks do not print {entry['what']}, so read it from your own copy.{supply}")
    if entry := _cued(pack, "asking/unmodelled", sentence, ["says", "source"]):
        return _declined(f"{entry['says']} ({entry['source']}). This referee does not model that rule.")
    return None


def _unsure(sentence: Sentence, best: Match) -> bool:
    """Whether too little of the sentence is about the game to risk an answer."""
    if anchors(best.pack, sentence):
        return best.fit < _ENOUGH + len(sentence.foreign) / 2
    return best.fit < _ENOUGH + 1 + 2 * len(sentence.foreign)


def _general(sentences: dict[Pack, Sentence], question: Question) -> Answer:
    ranked = sorted((m for pack, each in sentences.items() for m in matches(pack, each)), key=lambda m: -m.score)
    best = ranked[0] if ranked else None
    pack = best.pack if best else next(iter(sentences))
    sentence, games = sentences[pack], listed(each.title for each in sentences)
    for reason, cues in common()["outside"].items():
        if best_cue(split_list(cues, pack, "asking", reason), sentence):
            return _declined(f"{reason} This referee covers the rules of {games}.")
    anchored = [each for each in sentences if anchors(each, sentences[each])]
    for each in anchored or [pack]:
        if beyond := _beyond(each, sentences[each]):
            return beyond
    if not best or _unsure(sentence, best):
        near = [match for match in ranked[:_OFFERED] if match.pack in anchored]
        return _declined(f"No rule of {games} clearly fits this question. Try the words of the card or the rule.", near)
    scenario = scenarios.chosen(pack, question)
    rule = pack.rules[scenarios.counterpart(pack, best.rule, scenario)]
    if scenario and scenarios.unusual(pack, scenario):
        question, sentence = replace(question, scenario=scenario), scenarios.mentioned(pack, sentence, scenario)
    ruling = _first_ruling(pack, situations.fitting(pack, rule.id, sentence, question.board), question)
    if ruling and ruling.exit_code != CANNOT_TELL:
        allowed = ruling.answer is True  # of the rules that permit a move, the one asked about comes first
        cited = sorted(ruling.because, key=lambda reason: allowed and reason.rule != rule.id)
        if all(each.rule != rule.id for each in cited):
            cited.append(cite(rule))
        ruling = replace(ruling, because=tuple(cited))
    elif not ruling or not ruling.hints:
        ruling = _stated(pack, rule, question)
        if any(word.isdecimal() and word != "1" for word in sentence.words):
            ruling = replace(
                ruling, notes=(*ruling.notes, "This states the rule. It has not worked your numbers through.")
            )
    if question.changes and not question.board and ruling.computed is None:
        usual_position(pack, question.changes, partial=True)  # a mistake in them is still refused
        ruling = replace(ruling, notes=(*ruling.notes, "This states the rule, and has made no use of --set."))
    if question.board and not ruling.on_board:
        ruling = replace(ruling, notes=(*ruling.notes, "This answers in general, and not about your board."))
    ruling = replace(ruling, notes=(*ruling.notes, *scenarios.reminder(pack, rule.id, scenario)))
    cited_rules = {best.rule, *(reason.rule for reason in ruling.because)}
    close = [m for m in ranked[1:] if m.score > best.score - _CLOSE and m.rule not in cited_rules]
    return replace(ruling, also=_offers(close[:_OFFERED]))


def ask(question: Question) -> Answer:
    words = question.words
    if not words.strip() or len(words) > limits.QUESTION_LENGTH:
        raise bad(f"A question needs from 1 to {limits.QUESTION_LENGTH:,} characters.", key="ask")
    if odd := _ODD_NUMBER.search(words):
        return _declined(f"{odd[0]} is not one whole number or square. Work it out, and ask with the result.")
    board = question.board
    packs = [board.pack] if board else list(question.library.games.values())
    if titled := next(filter(None, (scenarios.titled(pack, words) for pack in packs)), None):
        if not board or board.values.get(SCENARIO) != titled.scenario:
            sentence = vocabulary_of(titled.pack).read(titled.words, {SCENARIO[0]: [titled.scenario]})
            question = replace(question, board=None, changes=() if board else question.changes)
            return _general({titled.pack: sentence}, replace(question, scenario=titled.scenario))
        words = titled.rest
    if not board:
        return _general({pack: vocabulary_of(pack).read(words) for pack in packs}, question)
    pack = board.pack
    sentence = vocabulary_of(pack).read(words, board.scope.names)
    ways = chain(situations.fitting(pack, None, sentence, board), [literal(words, board)])
    if ruling := _first_ruling(pack, ways, question):
        return ruling
    ruling = _general({pack: sentence}, question)
    if ruling.answer is None and not ruling.hints and "win" in sentence.words:
        hint = f"Whether this game can be won is a question for: {command_for(pack, 'solve', question.board_name)}"
        ruling = replace(ruling, notes=(*ruling.notes, hint))
    return ruling
