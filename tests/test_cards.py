"""Last Night's decks as a whole. Each title's own rulings are in rulings/last-night-cards.txt."""

import re

import pytest
import random_games
import yaml
from transcripts import transcripts

import rulejudge

TITLES = sorted(random_games.ALL_CARDS)
# Cases that release 1 wrote cite these for the rules that are now cited to their cards.
FORMER_SOURCE = """
- name: a dark building
  position: {game: last-night, board: {size: 3x1, buildings: {bank: {at: b1-c1, doors: a1/b1, lights_out: true}}},
             pieces: {stacy: {at: a1}}}
  check: stacy move c1 rolled 2
  answer: false
  source: SOURCE
"""


def test_each_title_has_a_play_and_a_refusal():
    of_cards = (each for each in transcripts() if each.path.stem == "last-night-cards")
    sections = {each.title.partition(": ")[2]: each.text for each in of_cards}
    assert sorted(sections) == TITLES
    assert (len(TITLES), random_games.ALL_CARDS.total()) == (68, 120)
    for title, text in sections.items():
        assert re.search(rf"^> (play|try) .*{title}.* => {{(?!exit)", text, re.MULTILINE), title
        assert re.search(r"^> check .* => false$", text, re.MULTILINE), title


@pytest.mark.parametrize("side", ["heroes", "zombies"])
def test_a_full_deck_gives_each_title_by_its_copies(side):
    position = rulejudge.load("main-street", changes=["rules.decks=advanced"])
    chances = rulejudge.odds(position, f"draw {side}").chances
    assert {title: chance * 60 for title, chance in chances.items()} == random_games.DECKS[side]


@pytest.mark.slow
def test_a_random_game_ends_with_all_its_cards_and_survives_saving():
    outcome, moves = random_games.play(seed=2, turns=1)
    assert outcome in ("heroes-win", "zombies-win")
    assert any(" play " in move for move in moves)


def test_a_card_of_the_users_own_needs_no_logic():
    use = {"when": "zombie-start", "target": "hero", "only": "student", "lasts": "next-zombie-turn"}
    fog = {"traits": ["zombie-card"], "uses": {"blind": {**use, "effects": {"hero-dice": -1, "hero-move": -2}}}}
    data = yaml.safe_load(rulejudge.dumps(rulejudge.load("main-street"))) | {"cards": {"thick-fog": fog}}
    assert rulejudge.check(data, "zombies play thick-fog stacy").answer is False
    foggy = rulejudge.apply(data, "zombies play thick-fog sally").position
    assert rulejudge.query(foggy, "fight-dice sally").answer == 1
    assert rulejudge.query(foggy, "movement sally 5").answer == 3
    later = rulejudge.apply(foggy, "zombies spawn rolled 1", "sally end", "stacy end").position
    assert rulejudge.query(later, "fight-dice sally").answer == 2


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("cards.fog={traits: event, uses: {a: {effects: {heal: 1}}}}", "needs `when`"),
        ("cards.fog={uses: {a: {when: fight}}}", "needs traits"),
        ("cards.fog={traits: event, uses: {a: {when: fight, effects: {heel: 1}}}}", "heal"),
        ("cards.fog={traits: event, uses: {a: {when: hero-turn, effects: {hero-dice: 1}}}}", "how long it `lasts`"),
        ("cards.fog={traits: event, uses: {a: {when: fight, effects: {wound: 2}}}}", "cannot be 2"),
        ("hands.heroes=shamble", "not an Event"),
        ("decks.zombies=faith", "not among the cards"),
        ("sally.items=shamble", "not an Item"),
        ("in_play=faith", "does not stay in effect there"),
        ("sally.cards=heavy-rain", "does not stay in effect there"),
        ("turn.fight.hero=sally", "An open fight also needs"),
        ("rules.zombie_players=2", "needs a colour"),
    ],
)
def test_a_card_out_of_place_is_refused(cli, change, complaint):
    run = cli("query", "main-street", "outcome", "--set", change)
    assert run.code == 2
    assert complaint in " ".join(run.err.split())


def test_a_ruling_says_when_a_sheet_is_incomplete():
    def is_noted(ruling):
        return any("sheet is incomplete for Sally" in note for note in ruling.notes)

    assert is_noted(rulejudge.query("main-street", "fight-dice sally"))
    assert is_noted(rulejudge.check("main-street", "heroes play faith sally"))
    assert is_noted(rulejudge.odds("main-street", "fight sally"))
    assert is_noted(rulejudge.apply("main-street", "heroes play faith sally"))
    assert not is_noted(rulejudge.query("main-street", "fight-dice stacy"))


def test_a_reported_fact_is_not_cited_to_a_rulebook():
    reported = [rule for rule in rulejudge.rules("last-night") if rule.basis == "reported"]
    assert len(reported) > 60
    assert [rule.id for rule in reported if "rulebook" in rule.source] == []


@pytest.mark.parametrize(
    ("source", "code"), [("base rulebook, Lights Out", 0), ("card, Lights Out", 0), ("base rulebook, Walls", 1)]
)
def test_a_case_may_expect_a_former_source(cli, tmp_path, source, code):
    (tmp_path / "case.yaml").write_text(FORMER_SOURCE.replace("SOURCE", source), encoding="utf-8")
    assert cli("verify", str(tmp_path / "case.yaml")).code == code


@pytest.mark.parametrize(("version", "code"), [(1, 0), (2, 1), (3, 2)])
def test_a_format_1_record_is_replayed_as_it_was_played(cli, tmp_path, version, code):
    """In release 1, these cards could come in the Hero Turn, Taken Over placed nobody and Jenny had two dice."""
    position = yaml.safe_load(rulejudge.dumps(rulejudge.load("main-street", changes=["jenny.at=a5", "z2.at=a5"])))
    position["turn"]["side"] = "heroes"
    moves = [
        "zombies play taken-over diner",
        "zombies play lights-out bank",
        "jenny fight z2 rolled 6,6 against 1",
        "sally end",
        "stacy end",
        "z1 move h1",
    ]
    (tmp_path / "old.yaml").write_text(yaml.safe_dump({"format": version, "position": position, "moves": moves}))
    assert cli("replay", str(tmp_path / "old.yaml")).code == code
    if version == 1:
        kinds = rulejudge.replay(tmp_path / "old.yaml").position.kinds
        assert [name for name, kind in kinds.items() if kind == "zombie"] == ["z1"]


def test_moves_lists_the_cards_in_a_hand():
    position = rulejudge.load("main-street", changes=["hands.zombies=shamble,teen-angst,trip,cornered"])
    plays = [move for move in rulejudge.moves(position, "zombies").answer if " play " in move]
    expected = ["cornered", "shamble z1", "shamble z2", "teen-angst sally"]
    assert plays == [f"zombies play {each}" for each in expected]
    assert not any(" play " in move for move in rulejudge.moves("main-street").answer)


def street(**more):
    """Stacy is in the bank, seven steps from the Truck."""
    return {
        "game": "last-night",
        "scenario": "custom",
        "objectives": {"heroes": {"gather": {"at": "truck", "heroes": 1}}},
        "board": {"size": "8x1", "truck": "h1", "buildings": {"bank": {"at": "a1", "doors": "a1/b1"}}},
        "pieces": {"stacy": {"at": "a1"}},
        "turn": {"sun": 9, "side": "heroes"},
        **more,
    }


def replayed(ruling, tmp_path):
    (tmp_path / "plan.yaml").write_text(yaml.safe_dump(ruling.record.to_data()), encoding="utf-8")
    return rulejudge.replay(tmp_path / "plan.yaml").answer


def test_solve_searches_for_a_card_that_is_called_for(tmp_path):
    """One round to Search, and two to walk seven spaces."""
    data = street(objectives={"heroes": {"bring": {"at": "truck", "items": ["keys-card"]}}})
    ruling = rulejudge.solve(data)
    assert (ruling.answer["result"], ruling.answer["rounds"]) == ("solvable", 3)
    assert replayed(ruling, tmp_path) == "heroes-win"
    assert rulejudge.solve(data | {"decks": {"heroes": ["torch"]}}).answer["result"] == "unknown"


def test_a_bound_allows_for_the_cards_in_play(tmp_path):
    # In the rain, moves of 4 take her 4 spaces from indoors and then 3.
    wet = rulejudge.solve(street(in_play=["heavy-rain"]), "--move-roll 4")
    assert (wet.answer["rounds"], replayed(wet, tmp_path)) == (2, "heroes-win")
    # With no door, only the window lets her out.
    sealed = street(board={"size": "3x1", "truck": "c1", "buildings": {"bank": {"at": "a1"}}})
    assert rulejudge.solve(sealed).answer["result"] == "unsolvable"
    assert rulejudge.solve(sealed | {"in_play": ["escape-through-the-window"]}).answer["rounds"] == 1


def test_a_bound_allows_for_blitz():
    blocked = street(board={"size": "4x1", "truck": "d1"}, spare_heroes=[], turn={"sun": 1, "side": "heroes"})
    for hero, result in (("johnny", "solvable"), ("sally", "unsolvable")):
        pieces = {hero: {"at": "a1"}, "z1": {"at": "b1"}}
        assert rulejudge.solve(blocked | {"pieces": pieces}).answer["result"] == result


def test_solve_throws_dynamite():
    changes = ["scenario=die-zombies-die", "zombies_killed=14", "turn.sun=1", "turn.side=heroes", "z1.at=h4"]
    position = rulejudge.load("main-street", changes=[*changes, "sally.items=dynamite,lighter"], removals=["stacy"])
    assert rulejudge.solve(position, "--move-roll 1").result == "solvable"


def test_a_card_that_could_only_take_its_own_copy_may_draw_instead():
    changes = [
        "turn={side: heroes, sun: 9, drawn_by: stacy}",
        "hands.heroes=just-what-i-needed",
        "discards.heroes=just-what-i-needed",
        "decks.heroes=torch",
    ]
    position = rulejudge.load("main-street", changes=changes)
    assert rulejudge.check(position, "heroes play just-what-i-needed just-what-i-needed").answer is True
    after = rulejudge.apply(position, "heroes play just-what-i-needed", "stacy draw found torch").position
    assert yaml.safe_load(rulejudge.dumps(after))["pieces"]["stacy"]["items"] == ["torch"]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_deal_draws_the_starting_cards_from_the_deck(cli, seed):
    decks = (
        "decks={heroes: [just-what-i-needed, just-what-i-needed, torch, lighter, faith, jeb, revolver], zombies: []}"
    )
    changes = [
        decks,
        "hands.heroes=[]",
        "discards.heroes=[]",
        "spare_heroes=jade,stacy,billy,sally",
        "rules.number_tokens=false",
    ]
    run = cli("setup", "last-night", "--seed", str(seed), "--json", *(f"--set={each}" for each in changes))
    dealt = run.json["answer"]
    held = [*dealt["hands"]["heroes"], *(item for hero in dealt["pieces"].values() for item in hero.get("items", ()))]
    assert (len(held), len([*held, *dealt["decks"]["heroes"], *dealt["discards"]["heroes"]])) == (4, 7)


@pytest.mark.parametrize(
    "move",
    [
        "zombies play new-spawning-pit bank a1",
        "zombies play teen-angst e4",
        "zombies play shamble z1 rolled 4",
        "zombies play My God, He's A Zombie sally at e5",
        'zombies play "My God, They\'ve Taken the..." bank',
        "zombies play Oh the Horror!",
        "heroes play Doc Brody, Country Physician on Sally",
    ],
)
def test_a_play_is_read_as_a_player_would_type_it(move):
    assert rulejudge.apply("main-street", move).exit_code == 0
