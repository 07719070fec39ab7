"""Simulated games: their dice, their records, the policies, and the report."""

import pickle
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import rulejudge
from rulejudge.logic.worlds import RulingOptions
from rulejudge.solving import rates, simulating
from rulejudge.solving.autoplayer import Autoplayer
from rulejudge.solving.options import SolveOptions, read_precision
from rulejudge.solving.playouts import FinishedGame, Playouts
from rulejudge.workers import Handover

STREET = {
    "game": "last-night",
    "scenario": "die-zombies-die",
    "board": {
        "size": "7x5",
        "truck": "d3",
        "pits": ["d5", "d1"],
        "buildings": {
            "bank": {"at": "a1-b2", "doors": ["b2/c2"], "outer_board": 2, "numbers": [1, 2, 3, 4, 5, 6]},
            "gym": {"at": "f4-g5", "doors": ["e4/f4"], "outer_board": 3, "numbers": [1, 2, 3, 4, 5, 6]},
        },
    },
}
LAST_ROLL = ["turn.sun=1"]  # Billy is four steps from the Truck, and adds 1 to his roll


def played(position, games, rounds=None, player="careful", **more):
    """The games, played in this process. Each handover goes through a pickle, as it would to a fresh one."""
    facts = [*SolveOptions(simulate=games, player=player).facts, ("pass", "play")]
    job = Playouts(Autoplayer(RulingOptions(), facts), {0: position}, range(1, games + 1), 0, rounds, {}, 1)
    waiting, found = [replace(job, **more)], []
    while waiting:
        for news in waiting.pop()():
            if isinstance(news, Handover):
                waiting.append(pickle.loads(pickle.dumps(news.job)))
            elif isinstance(news, FinishedGame):
                found.append(news)
    return sorted(found, key=lambda game: game.number)


def opening_moves(game, changes, player="careful"):
    return played(rulejudge.load(game, changes=changes), 1, 1, player)[0].moves


def test_wilsons_interval():
    assert rates.interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_the_games_that_a_precision_needs():
    games = rates.games_for(0.05)
    assert (games, rates.is_within(games / 2, games, 0.05), rates.is_within(190, 380, 0.05)) == (381, True, False)
    assert [read_precision(text) for text in ("5", "5%", "0.05", 5, "0.5%")] == [0.05] * 4 + [0.005]


@pytest.mark.parametrize(("gained", "lost", "chance"), [(0, 0, 1), (5, 0, 2 / 32), (1, 9, 22 / 1024), (3, 3, 1)])
def test_the_sign_test(gained, lost, chance):
    assert rates.sign_test(gained, lost) == pytest.approx(chance)


def test_games_that_were_cut_off_widen_the_interval():
    lost = [FinishedGame(0, number, 3, "massacre", {}, None) for number in range(1, 21)]
    low, high = rates.tally(rulejudge.load("brawl").pack, lost, "without cards", "careful", under_way=80).interval
    assert low == 0
    assert high > 0.8


def test_the_rate_is_near_the_true_one_and_the_same_on_any_number_of_cores(monkeypatch):
    position, answers = rulejudge.load("last-dash", changes=LAST_ROLL), []
    for cores in (1, 3):
        monkeypatch.setattr(simulating, "cores", lambda cores=cores: cores)
        answers.append(rulejudge.solve(position, "--simulate 300 --seed 4 --player careless").answer)
    low, high = answers[0]["interval"]
    assert answers[0] == answers[1]
    assert low < 2 / 3 < high
    assert (answers[0]["cards"], list(answers[0]["losses"])) == ("without cards", ["the sun set"])
    assert [each["round"] for each in answers[0]["by_round"]] == [1]


@pytest.mark.slow
def test_a_game_is_the_same_alone_in_company_and_across_a_handover():
    position = rulejudge.load("brawl", changes=["turn.sun=6"])
    together = played(position, 4)
    assert played(position, 1) == together[:1]
    assert played(position, 4, most_bytes=0) == together


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "options"),
    [
        ("practice-town", "--game 3 --rounds 3"),
        ("practice-quest", "--game 5 --player careless --rounds 10"),
        ("brawl", "--game 4 --preset ordinary --rounds 3"),
        (STREET, "--game 1 --decks basic --rounds 3"),
        (STREET, "--game 2 --decks advanced --rounds 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "street",
)
def test_the_ordinary_referee_replays_a_simulated_game_to_the_same_end(start, options):
    solution = rulejudge.solve(start, options)
    replayed, (ending,) = rulejudge.replay(solution.record), solution.win_rate.examples
    assert replayed.exit_code == 0, replayed.summary
    assert len(solution.record.moves) > 10
    assert (replayed.answer in ("heroes-win", "quest-won")) == (ending == "win")
    assert (replayed.answer == "ongoing") == (ending == "unfinished")
    assert any("zombies play" in move for move in solution.record.moves) == ("--decks" in options)


def test_a_certain_win_is_won():
    """The Keys lie under the Heroes' feet, and are picked up only by stepping off and back."""
    changes = ["board={size: 2x1, truck: a1}", "sally.at=a1", "jade.at=a1", "dropped.keys=a1", "turn.sun=3"]
    position = rulejudge.load("last-night", changes=[*changes, "spare_heroes=[]"])
    assert {game.ending for game in played(position, 20)} == {"win"}


SHOT_AT = ["board.truck=f1", "jade={at: a1, items: revolver}", "z1.at=c1", "z2.at=b1"]
AFTER_HER_MOVE = "turn={active: jade, done: move, sun: 9}"
HURT = ["jade={at: a1, wounds: 1}", "turn={side: heroes, sun: 9}"]
COMPANY = ["board.truck=l12", "billy={at: a1, health: 3}", AFTER_HER_MOVE, "turn.acted=billy"]


@pytest.mark.parametrize(
    ("changes", "player", "start"),
    [
        ([*SHOT_AT, AFTER_HER_MOVE], "careless", "jade shoot z2 revolver"),
        ([*COMPANY, "jade={at: a1, wounds: 1, keys: true}"], "careful", "jade give billy keys"),
        ([*COMPANY, "jade={at: a1, wounds: 1, keys: true}"], "careless", "jade end"),
        ([*COMPANY, "jade={at: a1, items: [revolver, crowbar]}"], "careful", "jade give billy"),
        ([*HURT, "scenario=custom", "objectives.heroes.survive=true"], "careful", "jade heal"),
        ([*HURT, "board.truck=c1"], "careful", "jade move"),
        (["board.truck=f6", "jade.at=a1", "z1.at=l1", "turn={side: zombies, sun: 9}"], "careful", "z1 move k"),
    ],
)
def test_a_policy_does_what_it_says(changes, player, start):
    assert opening_moves("last-night", changes, player)[0].startswith(start)


def test_zombies_make_for_the_weak_and_for_their_objective():
    town = ["scenario=custom", "rules.auto_spawn=true", "z1.at=f2", "turn={side: zombies, sun: 9}"]
    heroes = ["stacy.at=c2", "victor={at: i2, wounds: 2}"]
    assert opening_moves("last-night", [*town, *heroes])[0] == "z1 move g2"
    objective = "objectives.zombies.occupy={at: f1, zombies: 1}"
    assert opening_moves("last-night", [*town, *heroes, objective])[0] == "z1 move f1"


def test_a_careful_character_crafts_and_aims_at_the_open_heat_core():
    start = ["turn={active: aloy, step: hunter}", "deathbringer.wounds=0"]
    assert "heat-core" in opening_moves("last-stand", [*start, "deathbringer.overheated=true"])[0]
    assert any("aloy craft" in move for move in opening_moves("last-stand", [*start, "aloy.deck=2"]))


def test_the_report_compares_variants_game_for_game(cli):
    run = cli("solve", "last-dash", "--simulate", 60, "--vary", "turn.sun=[1, 2..3]", "--svg", "chart.svg", "--json")
    rows, differences = run.json["answer"], run.json["differences"]
    assert [row["variant"] for row in rows] == ["turn.sun=1", "turn.sun=2", "turn.sun=3"]
    assert rows[0]["wins"] < rows[1]["wins"] == rows[2]["wins"] == 60
    assert [(each["gained"], each["lost"]) for each in differences] == [(60 - rows[0]["wins"], 0)] * 2 + [(0, 0)]
    assert [each["significant"] for each in differences] == [True, True, False]
    chart = ElementTree.parse("chart.svg")
    assert len(chart.findall("{*}polyline")) == 3
    assert "turn.sun=2: 100%" in [text.text for text in chart.findall("{*}text")]


def test_precision_stops_at_the_first_game_that_gives_it():
    position = rulejudge.load("last-dash", changes=LAST_ROLL)
    rate = rulejudge.solve(position, precision="10%", player="careless").win_rate
    fewer = rulejudge.solve(position, simulate=rate.games - 1, player="careless").win_rate
    assert rate.interval[1] - rate.interval[0] <= 0.2 < fewer.interval[1] - fewer.interval[0]


def test_a_lost_game_can_be_found_saved_and_replayed(cli):
    options = ["last-dash", "--set", *LAST_ROLL, "--player", "careless"]
    number = cli("solve", *options, "--simulate", 40, "--json").json["answer"]["examples"]["the sun set"]
    assert "billy move" in cli("solve", *options, "--game", number, "--log", "lost.yaml").out
    assert cli("replay", "lost.yaml", "--json").json["answer"] == "zombies-win"


def test_draw_tables(cli):
    Path("draws.yaml").write_text("roll: {zombies play locked-door b2/c2: 1}")
    locked = cli("solve", "last-dash", "--simulate", 4, "--draws", "draws.yaml", "--json").json["answer"]
    assert (locked["wins"], locked["cards"]) == (0, "with your draw tables")


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("last-dash --simulate 5 --decks basik", "basic"),
        ("last-stand --simulate 5 --decks basic", "no decks"),
        ("last-dash --decks basic", "--simulate"),
        ("last-dash --simulate 5 --player carefull", "careful"),
        ("last-dash --precision 0", "--precision"),
        ("last-dash --precision nan", "--precision"),
        ("last-dash --chance --simulate 5", "different questions"),
        ("last-dash --simulate 5 --game 6", "--game"),
        ("last-dash --simulate 5 --vary turn.sun=1,,2", "--vary"),
        ("last-dash --svg chart.svg", "--simulate"),
    ],
)
def test_bad_options_are_refused(cli, words, named):
    run = cli("solve", *words.split())
    assert run.code == 2
    assert named in run.err
