"""`play` as a command: piped, and on a terminal."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import rulejudge

COMMAND = [sys.executable, "-m", "rulejudge", "play"]


def moves_in(name):
    return yaml.safe_load(Path(name).read_text())["moves"]


def test_a_newcomer_sets_up_last_night_and_plays_three_rounds(cli):
    set_up = ["last night", "", "", "jade, victor, stacy and billy", "jade", "1 2 3 4 5 6", "1 and 1"]
    one_round = ["zombies end", "1", "jade ends", "victor is done", "stacy stays", "billy ends"]
    run = cli("play", "--log", "game.yaml", lines=[*set_up, *one_round * 3, "quit", "zombies end"])
    assert (run.code, "rulejudge play game.yaml" in run.out) == (0, True)
    assert cli("query", "game.yaml", "value", "turn.sun", "--json").json["answer"] == 13  # it starts on 16
    count = len(moves_in("game.yaml"))
    assert f"Resumed after entry {count}" in cli("play", "game.yaml", lines=["undo"]).out
    assert len(moves_in("game.yaml")) == count - 1


def test_a_newcomer_sets_up_horizon_with_her_own_dice(cli):
    lines = ["1", "practice-quest", "0 1 1 2 2 3", "", "yes", "a1", "b1", "aloy crafts", "done", "she sneaks to a2"]
    assert "It is Sona's turn" in cli("play", "--log", "game.yaml", lines=lines).out
    assert yaml.safe_load(Path("game.yaml").read_text())["position"]["dice"]["orange"] == [0, 1, 1, 2, 2, 3]
    assert moves_in("game.yaml") == ["players next", "aloy deploy a1", "sona deploy b1", "aloy craft", "aloy end"]


def test_the_guide_takes_a_saved_town_and_asks_again_after_a_slip(cli):
    Path("my town.yaml").write_text(
        "size: 6x6\ntruck: c3\npits: [f6]\nbuildings: {bank: {at: a1-b2, doors: [b2/c2]}}\n"
    )
    run = cli("play", "--log", "game.yaml", lines=["lnoe", "die zombies", "my twon.yaml", "my town.yaml"])
    assert run.out.count("Which town?") == 2
    position = yaml.safe_load(Path("game.yaml").read_text())["position"]
    assert (position["scenario"], position["board"]["size"]) == ("die-zombies-die", "6x6")


def test_no_file_is_replaced_unasked(cli):
    Path("notes.yaml").write_text("mine: true\n")
    assert cli("play", "river", "--log", "notes.yaml", lines=[]).code == 2
    run = cli("play", "river", "--log", "game.yaml", lines=["aloy crafts", "save notes.yaml", "save position now.json"])
    assert ("exists already" in run.out, Path("notes.yaml").read_text()) == (True, "mine: true\n")
    assert json.loads(Path("now.json").read_text())["turn"]["done"] == ["craft"]
    assert cli("play", "brawl", "--log", "game.yaml", lines=[]).code == 2
    assert "Resumed" in cli("play", "river", "--log", "game.yaml", lines=[]).out


def test_with_no_log_the_game_goes_among_the_saved_games(cli, tmp_path):
    run = cli("play", "river", "--reading", "cultists-in-water=unaffected", lines=["aloy crafts"])
    (saved,) = (tmp_path / "data").rglob("horizon-*.yaml")
    assert str(saved) in run.out
    assert moves_in(saved) == [{"settle": {"cultists-in-water": "unaffected"}}, "aloy craft"]


def test_a_typed_record_keeps_its_comments(cli):
    Path("game.yaml").write_text("# Tuesday\nposition: river\nmoves:\n- aloy craft  # a slow start\n")
    cli("play", "game.yaml", lines=["aloy sneaks to a2"])
    assert Path("game.yaml").read_text().startswith("# Tuesday\n# a slow start\n")
    assert moves_in("game.yaml") == ["aloy craft", "aloy sneak a2"]


def test_json_gives_one_object_a_reply(cli):
    run = cli("play", "river", "--json", lines=["aloy sprint c2 d2", "yes"])
    replies = [json.loads(line) for line in run.out.splitlines()]
    assert [reply["kind"] for reply in replies] == ["noted", "refused", "played"]
    assert replies[-1]["position"]["pieces"]["aloy"]["at"] == "c2"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lines_as_windows_saves_them(cli, encoding):
    cli("play", "river", "--log", "game.yaml", lines="aloy crafts\r\n\r\nquit\r\n".encode(encoding))
    assert moves_in("game.yaml") == ["aloy craft"]


def test_a_kill_loses_nothing(tmp_path):
    words = [*COMMAND, "river", "--json", "--log", tmp_path / "game.yaml"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print("aloy sneaks to a2", file=process.stdin, flush=True)
        assert [json.loads(process.stdout.readline())["kind"] for _ in range(2)] == ["noted", "played"]
        process.kill()
    assert rulejudge.query(tmp_path / "game.yaml", "value aloy.at").answer == "a2"


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="It needs a terminal.")
def test_the_prompt_on_a_terminal(tmp_path):
    import pexpect

    environment = {**os.environ, "TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}
    environment.pop("NO_COLOR", None)
    words = [*COMMAND[1:], "river", "--log", str(tmp_path / "game.yaml")]
    with pexpect.spawn(COMMAND[0], words, env=environment, encoding="utf-8", timeout=30) as terminal:

        def type_in(keys, reply):
            terminal.expect_exact("\x1b[?2004h")  # the prompt has taken the terminal
            terminal.send(keys)
            terminal.expect(reply)

        type_in("al\tcr\t\r", "Played: aloy craft")
        type_in("can't Aloy's bow shoot from the water?\r", "Heart of the Nora, Water")
        type_in("half a li\x03", "Say quit")
        type_in("show\r", r"\x1b\[[0-9;]*48;[0-9;]+m +~")  # water has a colour, and its sign too
        type_in("undo\r", "Taken back")
        terminal.expect_exact("\x1b[?2004h")
        terminal.kill(signal.SIGTERM)
        terminal.expect(pexpect.EOF)
    assert moves_in(tmp_path / "game.yaml") == []
