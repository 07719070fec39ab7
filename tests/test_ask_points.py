"""Questions that a point answers: verdicts, doubt, double questions and what is printed."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import rulejudge

RELEASED = Path(__file__).parent / "release-1" / "packs" / "lantern"


@pytest.mark.parametrize(
    ("words", "rule", "verdict"),
    [
        ("Can a hero carry two guns?", "item.limits", "yes"),
        ("Can other hero players play event cards in my fight?", "cards.hand", "yes"),
        ("Does a hero have to do move, exchange, shoot and fight in that order?", "turn.steps", "yes"),
        ("can the prison guy go thru a locked door", "victor.lock-pick", "yes"),
        ("we're both in the water, me and the machine. melee ok?", "water.melee-entry", "no"),
        ("Does an area of effect also hit the main target?", "attack.area", "no"),
        ("who wins ties", "fight.result", None),
        ("what does Shamble do?", "card.shamble", None),
        ("So what does Oh The Horror! do?", "card.oh-the-horror", None),
        ("can a hero go diagonaly thru the doorway", "move.doors", "no"),
        ("Can I search outdoors?", "hero.search", "no"),
        ("Can't I search outdoors?", "hero.search", "no"),
        ("I can search outdoors, right?", "hero.search", "no"),
        ("I can't search outdoors, right?", "hero.search", "yes"),
        ("Zombies can't walk through walls, right?", "zombie.move", "no"),
    ],
)
def test_the_rule_and_the_verdict(words, rule, verdict):
    answer = rulejudge.ask(words)
    assert (answer.because[0].rule, answer.verdict) == (rule, verdict)
    assert answer.summary.lower().startswith(verdict or "")


@pytest.mark.parametrize(
    ("words", "truth"),
    [
        ("can aloy melee from the water at a cultist on land", "no"),
        ("aloy is in the water, can she melee a cultist on the bank", "no"),
        ("aloy's in the water, can she sneak to the next square", "yes"),
        ("can aloy shoot at a machine that is in the water", "yes"),
        ("aloy sneaks out of the water, can she shoot after?", "yes"),
        ("can sona craft if aloy is in the water", "yes"),
        ("sona is in the water, can aloy shoot?", "yes"),
        ("can a cultist shoot aloy while she's in the water", "yes"),
        ("stacy is in the taken over building, can billy enter", "no"),
        ("can stacy go into a building that is taken over", "yes"),
        ("can johnny move through a space with a zombie", "yes"),
        ("can father joseph shoot the revolver", "no"),
        ("can i hand the keys to someone in the next space", "no"),
        ("2 heroes on the truck with the keys, 5 tokens flipped, do we win?", "no"),
        ("can i go diagonal thru a door", "no"),
        ("revolver, zombie is 4 spaces away, I roll a 6, does it hit?", "no"),
        ("Can we retry the final Sawtooth fight if we lose it?", "no"),
    ],
)
def test_a_question_that_is_easy_to_misread_gets_no_wrong_verdict(words, truth):
    assert rulejudge.ask(words).verdict in (truth, None)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("can the bald guy go thru a locked door", "bald guy"),
        ("how many dice does the bald guy roll", "bald guy"),
        ("Can Rachelle move diagonally through a door?", "Rachelle"),
        ("can the lumberjack search outdoors", "lumberjack"),
    ],
)
def test_a_stranger_is_never_a_plain_hero(words, named):
    answer = rulejudge.ask(words)
    assert (answer.exit_code, answer.verdict, named in answer.summary) == (3, None, True)


def test_when_unsure_it_shows_three_points(cli):
    run = cli("ask", "can the bald guy go thru a locked door", "--json")
    assert (run.code, run.json["kind"], run.json["answer"], run.json["because"]) == (3, "closest", None, [])
    assert len({each["rule"] for each in run.json["also"]}) == 3
    assert "victor.lock-pick" in cli("ask", "can the bald guy go thru a locked door").out


def test_one_game_can_be_chosen(cli):
    words = "what do I do on my turn?"
    assert [part.because[0].rule for part in rulejudge.ask(words).parts] == ["turn.two-actions", "turn.steps"]
    assert cli("ask", words, "--game", "last-night", "--json").json["because"][0]["rule"] == "turn.steps"
    assert rulejudge.ask("In Horizon, what do I do on my turn?").because[0].source.startswith("Horizon")
    assert cli("ask", words, "--game", "chess").code == 2
    assert cli("ask", words, "--game", "horizon", "--position", "brawl").code == 2


def test_both_halves_are_answered():
    answer = rulejudge.ask("Can zombies walk through walls, and can heroes search outdoors?")
    assert [(part.because[0].rule, part.verdict) for part in answer.parts] == [
        ("zombie.move", "yes"),
        ("hero.search", "no"),
    ]
    assert answer.verdict is None


def test_the_second_half_is_about_the_same_hero():
    answer = rulejudge.ask("Can Stacy enter a Taken Over building, and can she search there?")
    assert "no" not in [part.verdict for part in answer.parts]
    assert answer.because[0].rule == "stacy.daring"


def test_a_second_half_may_only_name_someone_else():
    answer = rulejudge.ask("Can Stacy enter a Taken Over building, and can Jade?")
    assert [part.verdict for part in answer.parts] == ["yes", "no"]


@pytest.mark.parametrize(
    ("board", "words", "answer", "verdict"),
    [
        ("last-stand", "how many HP has the deathbringer lost?", 38, None),
        ("last-stand", "how many HP does the deathbringer start with?", 45, None),
        ("last-stand", "how many points do we need?", 10, None),
        ("last-stand", "is the heat core closed?", False, "yes"),
        ("last-stand", "is the deathbringer dead?", 7, "no"),
        ("last-stand", "is the deathbringer on fire?", [], "no"),
        ("brawl", "does Stacy have to fight?", ["jade", "victor"], "no"),
        ("brawl", "does Jade have the keys?", True, "yes"),
        ("brawl", "is the diner taken over?", False, "no"),
        ("last-dash", "is a 3 enough for Billy to reach the truck?", True, "yes"),
    ],
)
def test_how_things_stand_on_a_board(board, words, answer, verdict):
    ruling = rulejudge.ask(words, board)
    assert (ruling.on_board, ruling.answer, ruling.verdict) == (True, answer, verdict)


@pytest.mark.parametrize(
    ("board", "words"), [("brawl", "is Victor in a building?"), ("last-dash", "can Billy fail to reach the truck?")]
)
def test_what_it_cannot_read_from_a_board_gets_no_other_answer(board, words):
    assert rulejudge.ask(words, board).kind == "closest"


def test_a_printed_rule_is_not_declined_as_unprinted():
    assert rulejudge.ask("cultist on fire, how much hp does he lose").kind != "declined"
    assert rulejudge.ask("how much hp does a cultist have").kind == "declined"


def test_the_tables_own_reading_comes_first():
    answer = rulejudge.ask("Can cultists enter water?", readings={"cultists-in-water": "unaffected"})
    assert answer.summary.startswith("By your reading of cultists-in-water")


def test_an_overview_gives_each_ability():
    rules = [reason.rule for reason in rulejudge.ask("what can Victor do?").because]
    assert rules == ["victor.convict", "victor.lock-pick", "victor.rage"]


def test_an_answer_is_short_unless_more_is_asked_for(cli):
    words = "Do I have to stop when I enter a space with a zombie?"
    short, full, data = cli("ask", words).out, cli("ask", words, "--full").out, cli("ask", words, "--json").json
    assert short.startswith("Yes. ")
    assert len(short.splitlines()) <= 5
    assert ("rulejudge" in short, data["command"] in full, data["example_command"] in full) == (False, True, True)
    assert cli(*shlex.split(data["example_command"])[1:]).code == 1


@pytest.mark.parametrize("game", ["horizon", "last-night"])
def test_an_example_never_shows_the_opposite_case(game):
    checked = [point for point in rulejudge.faq(game) if "check" in point.case and not point.disputes][::12]
    questions = [each for point in checked for each in point.questions if each.text.startswith("Can ") and each.verdict]
    for text, verdict in questions[::3]:
        answer = rulejudge.ask(text, game=game)
        assert answer.verdict in (verdict, None), text
        assert not answer.example or ("is illegal" if verdict == "yes" else "is legal") not in answer.example.says, text


def test_a_live_dispute_withholds_the_verdict_until_it_is_settled():
    words = "Can cultists enter water?"
    assert (rulejudge.ask(words).verdict, bool(rulejudge.ask(words).alternatives)) == (None, True)
    assert rulejudge.ask(words, readings={"cultists-in-water": "unaffected"}).verdict != "no"


def house_rules(folder, files):
    for name, text in {"game.yaml": "{}", **files}.items():
        path = folder / "rules" / "last-night" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return folder


def test_a_rule_that_is_switched_off_gives_no_verdict(tmp_path):
    pack = house_rules(tmp_path, {"game.yaml": "off: [move.doors]"})
    answer = rulejudge.ask("Can a hero move diagonally through a door?", packs=pack)
    assert (answer.verdict, "switch this rule off" in " ".join(answer.notes)) == (None, True)


def test_a_rule_that_is_worded_anew_loses_its_points(tmp_path):
    pack = house_rules(tmp_path, {"catalogue.yaml": "move.doors: {rule: Doors work at any angle.}"})
    answer = rulejudge.ask("Can a hero move diagonally through a door?", packs=pack)
    assert (answer.summary, answer.verdict) == ("Doors work at any angle.", None)


@pytest.mark.parametrize(
    ("points", "complaint"),
    [
        ("{a: {open: [Why?]}}", "says"),
        ("{a: {says: So., open: [{why: not}]}}", "must be text"),
        ("{a: {says: So., case: {answer: 1}}}", "exactly one of"),
        ("{a: {says: So., rests-on: [nothing]}}", "nothing"),
    ],
)
def test_a_mistake_in_a_point_is_reported_with_its_file(cli, points, complaint):
    pack = house_rules(Path("house"), {"catalogue.yaml": f"move.doors:\n  points: {points}"})
    run = cli("ask", "how do doors work", "--pack", pack)
    assert (run.code, complaint in run.err, "catalogue.yaml" in run.err) == (2, True, True)


def test_a_pack_written_for_release_1_is_asked_as_before(cli):
    pack = shutil.copytree(RELEASED, "pack")
    computed = cli("ask", "can I walk into the swamp?", "--pack", pack, "--json")
    assert (computed.code, computed.json["answer"]) == (1, False)
    assert cli("ask", "what about bogs", "--pack", pack, "--json").json["because"][0]["rule"] == "walk.bog"


@pytest.mark.slow
def test_the_index_is_rebuilt_when_it_cannot_be_read_or_kept(tmp_path, monkeypatch):
    def first_word():
        words = [sys.executable, "-m", "rulejudge", "ask", "can I search outdoors?"]
        run = subprocess.run(words, capture_output=True, text=True, cwd=tmp_path, check=False)
        return run.stdout[:3], run.stderr

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert first_word() == ("No.", "")
    for path in tmp_path.glob("cache/rulejudge/*"):
        path.write_bytes(path.read_bytes()[:100_000])
    assert first_word() == ("No.", "")
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert first_word() == ("No.", "")


def test_faq_lists_a_rules_points(cli):
    points = cli("faq", "last-night", "move.doors", "--json").json["answer"]
    assert [each["point"] for each in points[:2]] == ["move.doors/overview", "move.doors/no-diagonal"]
    assert "A Hero must go straight through a door" in cli("faq", "move.doors").out
