"""Questions in plain words."""

import shlex
from collections import Counter
from pathlib import Path

import pytest
from question_scores import graded

import rulejudge

QUESTIONS = Path(__file__).parent / "questions"


@pytest.mark.slow
@pytest.mark.parametrize("sets", ["held-out*", "development-[23]*", "development-4", "development"])
def test_labelled_questions(sets):
    tally = Counter(mark for path in QUESTIONS.glob(f"{sets}.yaml") for mark, _, _ in graded(path))
    assert tally["right"] >= 0.85 * tally.total() > 0
    assert tally["wrong"] <= 0.03 * tally.total()


@pytest.mark.parametrize(
    "words",
    [
        "Token 5, rolled a 2",
        "range 3 Barrage, Aloy is 1 away, Sona 2, who is hit?",
        "can i shoot frm the water",
        "chance that vic with a crowbar gets hurt in a fight",
    ],
)
def test_the_printed_command_repeats_the_ruling(cli, words):
    asked = cli("ask", words, "--json")
    repeated = cli(*shlex.split(asked.json["command"])[1:], "--json")
    assert (repeated.code, repeated.json["answer"]) == (asked.code, asked.json["answer"])
    assert len(asked.json["summary"].split()) > 3


@pytest.mark.parametrize(
    ("example", "words", "answer"),
    [
        ("river", "can aloy sprint to c2 then d2?", False),
        ("river", "could aloy hit the cultist with her bow", True),
        ("river", "can aloy sprint to b4", True),
        ("river", "if aloy was on c2 could she shoot the thug", False),
        ("booklet-range", "who does barrage hit at range 0", ["aloy"]),
        ("last-stand", "can aloy shoot the heat core", False),
        ("brawl", "can stacy move from d2 to c2", True),
        ("brawl", "can stacy move to h2 with a 6", True),
        ("brawl", "can stacy go into the bank", True),
        ("river", "how far is the thug from sona", 4),
        ("booklet-range", "who does a range 3 barage hit", ["aloy"]),
        ("brawl", "can stacey get to b2", True),
        ("brawl", "where can z2 move", ["d2"]),
        ("brawl", "how many dice does vic roll", 3),
        ("brawl", "have we won?", "ongoing"),
        ("last-stand", "how many hp does the deathbringer have left", 7),
        ("last-stand", "how much health does the boss have", 7),
        ("last-stand", "is the heat core open?", False),
        ("brawl", "how many wounds does jade have", 1),
        ("brawl", "how many wounds can jade still take", 1),
        ("brawl", "who has to fight this turn", ["jade", "victor"]),
        ("brawl", "how many number tokens are left to reveal", 1),
        ("last-dash", "can Billy reach the Truck with a 3?", True),
        ("last-dash", "can Billy get to the truck if he rolls a 1", False),
    ],
)
def test_questions_about_a_board(example, words, answer):
    assert rulejudge.ask(words, rulejudge.load(example)).answer == answer


@pytest.mark.parametrize(
    "words",
    [
        "stacy rolled 5 and 2 and used 3 cards, zed rolled 4",
        "sona didn't faint, do we lose the quest?",
        "sona almost fainted, is the quest lost",
        "the repeater cannon is not destroyed, can it do B attacks",
        "jade is not with victor, how many dice does she roll",
        "jade is alone, victor left her space. how many dice",
        "victor without a chainsaw how many dice",
        "victor dropped his bat, how many fight dice",
        "can jade enter a building that is not taken over",
        "can aloy sprint past the water without entering it",
        "victor no longer has I don't trust em, can he give jade his bat",
        "token 4, didn't roll a 4, rolled a 1",
        "barrage: aloy 1 away hit twice last activation, sona 2 away",
        "token 7 rolled 3",
        "can aloy melee if sona is in the water",
        "aloy and sona are in the water, can aloy shoot",
        "aloy is in the water, sona is in the water, can aloy shoot",
        "barrage: aloy 1 away, sona 2 away, aloy evaded the one before. who's next",
    ],
)
def test_a_particular_with_no_place_stops_the_computing(words):
    answer = rulejudge.ask(words)
    assert answer.kind != "computed" or answer.point
    assert answer.verdict is None


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("barrage: sona is 1 away, aloy is 2 away, sona has not been hit once", ["sona"]),
        ("i hit the repeater cannon for 4, is it destroyed", "damaged"),
        ("does a 7 destroy the repeater cannon", "damaged"),
        ("Barrage: Aloy hasn't been attacked, Sona has. Sona is adjacent and Aloy is 3 away", ["aloy"]),
        ("barrage: aloy 1 away, sona 2 away, the first shot went at aloy. who's next", ["sona"]),
        ("barrage: aloy 1 away, sona 2 away, it missed aloy. who's next", ["sona"]),
        ("victor is with jade, how many dice does jade roll", 3),
        ("victor has 2 hand weapons and 3 townsfolk how many dice", 5),
        ("rolled a 6 for billy's move", 7),
        ("johnnys dice 4 and 1 zombie 4", "fended-off"),
        ("billy rolled two and six, the zombie a five", "fended-off"),
        ("zombie rolled 2 and 5, goddard rolled 4 and 4", "hero-wounded"),
        ("billy twisted ankle -2 rolled 5", 4),
        ("jade rolled 2 can she move 3", False),
        ("a 4 on the die, 5 on the token", "townsfolk"),
        ("matched the token and rerolled a 3", "zombie-hero"),
        ("barrage, both 2 away and neither attacked, sona went last", ["sona"]),
        ("barrage aloy on the outcrop 2 away, sona 2 away too", ["aloy"]),
        ("barrage 4 damage range 3 aloy 2 sona 3", ["aloy"]),
        ("1 away sona, 3 away aloy, barrage", ["sona"]),
        ("hit db for nine, its on 20 hp, whats left", 15),
        ("db burning at 2 hp, does it die", 0),
        ("on turn 6 jade flipped token 2 and rolled 4", "nothing"),
    ],
)
def test_who_does_what_is_read_from_the_sentence(words, answer):
    assert rulejudge.ask(words).answer == answer


@pytest.mark.parametrize(
    "words", ["can stacy move to d1 and then heal", "how many dice does victor roll without the bat"]
)
def test_half_a_question_is_not_answered_from_the_board(words):
    assert not rulejudge.ask(words, rulejudge.load("brawl")).on_board


@pytest.mark.parametrize("words", ["deathbringer hp for 4 players", "how many wounds does victor have"])
def test_a_value_that_is_not_printed_is_declined(words):
    assert rulejudge.ask(words).summary.startswith("The rulebooks do not print")


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("with two zombie players how many zombies spawn", "players.two-zombies"),
        ("what does shamble do", "card.shamble"),
        ("can the zombies play two fight cards", "fight.one-card"),
        ("what happens when the zombie deck runs out", "cards.running-out"),
        ("is there a hand limit for heroes", "cards.hand"),
        ("can johnny keep moving after losing a fight", "hero.blitz"),
        ("can I pick up a pump shotgun from the deck", "town.pick-up"),
        ("can jeb cancel shamble after the die is rolled", "card.jeb"),
        ("what does loss of faith cancel", "card.loss-of-faith"),
        ("what are the odds of drawing a revolver", "cards.decks"),
    ],
)
def test_a_question_about_cards_gets_its_rule(words, rule):
    assert rulejudge.ask(words).because[0].rule == rule


def test_a_number_that_was_not_given_is_not_echoed():
    assert "range" not in rulejudge.ask("barrage, aloy is 1 away and sona 2").understood


def test_asking_what_a_piece_can_do_lists_its_moves():
    assert rulejudge.ask("what can sona do", "river").answer == rulejudge.moves("river", "sona").answer


def test_a_settled_dispute_is_not_reported():
    assert rulejudge.ask("what does rebellious do").alternatives
    assert not rulejudge.ask("what does rebellious do", edition="english").alternatives


@pytest.mark.parametrize(
    ("words", "changes", "rule", "answer"),
    [
        ("how many turns does Die, Zombies, Die! last?", None, "scenario.die-zombies-die", 15),
        ("playing die zombies die, 2 heroes have been killed, who wins?", None, "win.kills", "zombies-win"),
        ("2 heroes have been killed, who wins?", None, "win.kills", "ongoing"),
        ("how many turns does the game last?", ["scenario=custom", "rules.turns=7"], "setup.scenario", 7),
        ("how many turns does burn em out last", [], "scenario.burn-em-out", 18),
        ("how many heroes must die for the zombies to win", ["scenario=die-zombies-die"], "win.kills", 2),
        ("what do we still need to win", ["scenario=die-zombies-die"], "objective.kill", "ongoing"),
    ],
)
def test_a_question_is_worked_out_in_its_scenario(words, changes, rule, answer):
    board = None if changes is None else rulejudge.load("last-dash", changes=changes)
    ruling = rulejudge.ask(words, position=board)
    assert (ruling.answer, rule in [reason.rule for reason in ruling.because]) == (answer, True)


@pytest.mark.parametrize(
    ("words", "changes", "rule", "reminded"),
    [
        ("how do the heroes win escape in the truck?", [], "scenario.escape-in-the-truck", False),
        ("can we drive off in the truck while a token is still face down?", [], "hunt.all-tokens", True),
        ("how do the heroes win?", ["scenario=burn-em-out"], "scenario.burn-em-out", False),
        ("how many pits do we need to destroy in burn em out", [], "scenario.burn-em-out", False),
        ("in die zombies die can jade heal herself?", [], "jade.youth", False),
        ("can I search in the manor house", [], "town.manor", False),
    ],
)
def test_the_rule_that_is_stated_is_the_scenarios_own(words, changes, rule, reminded):
    ruling = rulejudge.ask(words, changes=changes)
    assert (ruling.because[0].rule, any("another scenario" in note for note in ruling.notes)) == (rule, reminded)


def test_a_printed_rule_with_no_logic_is_stated_and_declined(tmp_path):
    folder = tmp_path / "rules" / "last-night" / "asking"
    folder.mkdir(parents=True)
    (folder.parent / "game.yaml").write_text("{}", encoding="utf-8")
    entry = "made-up: {says: Zombies swim., source: A made-up leaflet, when: zombie swim}"
    (folder / "unmodelled.yaml").write_text(entry, encoding="utf-8")
    ruling = rulejudge.ask("can a zombie swim", packs=[tmp_path])
    assert (ruling.exit_code, "Zombies swim." in ruling.summary) == (3, True)
