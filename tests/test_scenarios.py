"""Scenarios as data: a designer's own files, the set-up, the starters and the refusals.

The objectives themselves are played out in the transcripts under tests/rulings.
"""

import pytest
from running import run_command

import rulejudge

# Only the first two are printed. The rest are as players report them.
TURNS = {
    "hunt-for-survivors": 16,
    "die-zombies-die": 15,
    "escape-in-the-truck": 15,
    "burn-em-out": 18,
    "save-the-townsfolk": 16,
    "defend-the-manor-house": 17,
}
STREET = """game: last-night
scenario: custom
board:
  size: 5x1
  truck: e1
  pits: [d1]
  buildings: {bank: {at: a1, doors: a1/b1}}
pieces: {jade: {at: b1}, stacy: {at: e1}}
turn: {sun: 5, side: heroes}
"""


def town_for(scenario):
    town = "practice-manor" if scenario == "defend-the-manor-house" else "practice-town"
    return rulejudge.load(town, changes=[f"scenario={scenario}"])


def written(tmp_path, text, name="street.yaml"):
    (tmp_path / name).write_text(text)
    return tmp_path / name


@pytest.mark.parametrize(("scenario", "turns"), TURNS.items())
def test_the_set_up_follows_the_scenario(scenario, turns):
    dealt = rulejudge.setup(town_for(scenario), seed=1).answer
    tokens = [name for name, building in dealt["board"]["buildings"].items() if "token" in building]
    hunt = scenario == "hunt-for-survivors"
    assert (dealt["turn"]["sun"], len(tokens)) == (turns, 6 if hunt else 0)
    assert any(piece.get("keys") for piece in dealt["pieces"].values()) == hunt


def test_the_heroes_start_where_the_scenario_says():
    changes = ["scenario=custom", "rules.turns=5", "rules.start=bank", "objectives.heroes.kill=1"]
    dealt = rulejudge.setup(rulejudge.load("practice-town", changes=changes), seed=1).answer
    starts = {piece["at"] for name, piece in dealt["pieces"].items() if not name.startswith("z")}
    assert starts
    assert starts <= {"a1", "a2", "b1", "b2", "c1", "c2"}


@pytest.mark.parametrize("scenario", [*TURNS, "custom"])
def test_each_starter_loads_and_names_what_is_lacking(tmp_path, scenario):
    starter = run_command("new", "last-night", "--scenario", scenario).out
    ruling = rulejudge.query(written(tmp_path, starter), "outcome")
    assert (starter.startswith("#"), ruling.answer) == (True, "ongoing")
    assert any(reason.rule.startswith(("objective.", "hunt.")) for reason in ruling.because)


@pytest.mark.parametrize(
    ("objectives", "words"),
    [
        ("heroes: {kil: 3}", "Did you mean kill?"),
        ("heroes: {gather: {at: bnak, heroes: 2}}", "Did you mean bank?"),
        ("heroes: {gather: {at: bank}}", "heroes"),
        ("heroes: {gather: , kill: 2}", "nothing under it"),
        ("heroes: {gather: {at: bank, heroes: 9}}", "4"),
        ("heroes: {destroy: {pits: 2}}", "1"),
        ("heroes: {bring: {at: truck, townsfolk: 2}}", "Townsfolk"),
        ("heroes: {collect: {keyword: teacups, cards: 2}}", "teacups"),
        ("heroes: {spend: {at: truck, item: jeb}}", "Jeb"),
        ("heroes: {reveal: 3}", "1"),
        ("zombies: {occupy: {at: bank, zombies: 40}}", "17"),
    ],
)
def test_an_impossible_or_misspelt_objective_is_refused_with_its_line(tmp_path, objectives, words):
    path = written(tmp_path, f"{STREET}objectives:\n  {objectives}\n")
    with pytest.raises(rulejudge.BadInput) as error:
        rulejudge.query(path, "outcome")
    fault = error.value.faults[0]
    assert (fault.file, fault.line, words in str(fault)) == (str(path), 11, True), str(fault)


def test_a_scenario_may_be_a_file_beside_the_position(tmp_path):
    written(tmp_path, "rules: {turns: 4}\nobjectives:\n  heroes: {kill: 2}\n", "cull.yaml")
    path = written(tmp_path, STREET.replace("custom", "cull.yaml") + "zombies_killed: 2\n")
    assert rulejudge.query(path, "outcome").answer == "heroes-win"
    saved = written(tmp_path, rulejudge.dumps(rulejudge.load(path, changes=["zombies_killed=1"])), "saved.yaml")
    (tmp_path / "cull.yaml").unlink()
    assert [rulejudge.query(saved, question).answer for question in ("outcome", "turns")] == ["ongoing", 4]


def test_a_fault_in_a_scenarios_file_names_that_file(tmp_path):
    scenario = written(tmp_path, "objectives:\n  heroes:\n    destroy: {pits: 3}\n", "raze.yaml")
    with pytest.raises(rulejudge.BadInput) as error:
        rulejudge.query(written(tmp_path, STREET.replace("custom", "raze.yaml")), "outcome")
    assert (error.value.faults[0].file, error.value.faults[0].line) == (str(scenario), 3)


def test_a_house_pack_adds_a_scenario_with_no_logic(tmp_path):
    folder = tmp_path / "rules" / "last-night" / "scenarios"
    folder.mkdir(parents=True)
    written(folder.parent, "{}", "game.yaml")
    written(folder, "title: Cull\nbasis: assumed\nrules: {turns: 3}\nobjectives: {heroes: {kill: 1}}\n", "cull.yaml")
    position = rulejudge.load("last-dash", changes=["scenario=cull", "zombies_killed=1"], packs=tmp_path)
    assert [rulejudge.query(position, question).answer for question in ("outcome", "turns")] == ["heroes-win", 3]


def test_a_doubtful_number_is_marked_until_it_is_given():
    def noted(*changes):
        ruling = rulejudge.query(
            rulejudge.load("last-dash", changes=["scenario=escape-in-the-truck", *changes]), "turns"
        )
        return ruling.answer, any("against your card" in note for note in ruling.notes)

    assert (noted(), noted("rules.turns=12")) == ((15, True), (12, False))


@pytest.mark.parametrize(("switch", "rises"), [("false", False), ("true", True)])
def test_the_switch_by_which_every_dead_hero_rises(switch, rises):
    """By the base book, one of four Heroes who dies outside the black zone does not rise."""
    heroes = [f"{name}.at=a1" for name in ("jade", "stacy", "billy", "sally")]
    changes = ["scenario=die-zombies-die", "turn.sun=12", f"rules.dead_rise={switch}", *heroes]
    assert rulejudge.query(rulejudge.load("last-night", changes=changes), "death jade").answer["rises"] is rises


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenario",
    [
        "hunt-for-survivors",
        "die-zombies-die",
        "defend-the-manor-house",
        "escape-in-the-truck",
        "burn-em-out",
        "save-the-townsfolk",
    ],
)
def test_each_scenario_has_a_plan_that_replays(scenario):
    # Each open dispute would be solved again under its other reading, which other tests cover.
    readings = {dispute.id: dispute.default for dispute in rulejudge.disputes("last-night")}
    solution = rulejudge.solve(town_for(scenario), readings=readings)
    assert (solution.result, rulejudge.replay(solution.record).outcome) == ("solvable", "heroes-win")


@pytest.mark.parametrize(
    ("changes", "rounds"),
    [
        # Stacy meets Jade on d1 and takes the Gasoline back, and gives up the third turn to fuel the Truck.
        ("scenario=escape-in-the-truck jade.items=gasoline stacy.items=keys-card", 3),
        # She walks two, and destroys the pit in place of her shot.
        ("scenario=burn-em-out objectives.heroes.destroy.pits=1 jade.items=dynamite", 2),
        ("objectives.heroes.gather.at=bank objectives.heroes.gather.heroes=2 spare_heroes=[]", 4),
    ],
)
def test_plans_for_the_other_objectives(tmp_path, changes, rounds):
    position = rulejudge.load(written(tmp_path, STREET), changes=changes.split())
    solution = rulejudge.solve(position, fix={"move": 1}, nodes=0)
    assert (solution.rounds, rulejudge.replay(solution.record).outcome) == (rounds, "heroes-win")


def test_one_token_cannot_give_two_markers(tmp_path):
    bring = "objectives.heroes.bring"
    changes = f"{bring}.at=truck {bring}.keys=true {bring}.townsfolk=1 tokens.1=keys tokens.2=townsfolk"
    changes += " board.buildings.bank.token=hidden tokens_left=1,2"
    solution = rulejudge.solve(rulejudge.load(written(tmp_path, STREET), changes=changes.split()))
    assert (solution.result, [reason.rule for reason in solution.because]) == ("unsolvable", ["objective.bring"])


@pytest.mark.slow
def test_the_ordinary_preset_is_narrow_and_finds_nobody():
    solution = rulejudge.solve("practice-town", preset="ordinary")
    assert solution.bounds.at_most - solution.bounds.at_least <= 2
    assert not [move for move in solution.record.moves if "recruit" in move]
    assert not [
        move for each in solution.plan for move in each.main_moves if move.verb == "end" and move.piece != "zombies"
    ]
    assert rulejudge.replay(solution.record).outcome == "heroes-win"


def test_ask_reads_the_scenarios_own_token_table(tmp_path):
    position = rulejudge.load(written(tmp_path, f"{STREET}tokens: {{1: dynamite}}\n"))
    assert rulejudge.ask("what does token 1 give?", position=position).answer == "dynamite"
