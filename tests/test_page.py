"""The page's server: what it lets through, what it touches, and what it keeps."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
import yaml
from serving import Client, serving

import rulejudge

LANTERN = Path(__file__).parent / "fixtures" / "lantern"


@pytest.fixture
def page(tmp_path):
    with serving("brawl", tmp_path / "game.yaml") as client:
        yield client


def value(record, key, **more):
    return rulejudge.query(rulejudge.load(record, **more), f"value {key}").answer


def test_only_its_own_host_and_origin_are_served(page):
    own = f"127.0.0.1:{page.port}"
    assert page.raw("GET", "/", origin=f"http://{own}").status == 200
    assert page.raw("GET", "/api/state", host=f"rebound.example:{page.port}").status == 403
    for origin in ("http://elsewhere.example", "null", f"http://127.0.0.1:{page.port + 1}"):
        assert page.raw("POST", "/api/select", '{"piece": "jade"}', origin=origin).status == 403
    assert page.raw("GET", "/api/download/record", sec_fetch_site="cross-site").status == 403
    assert page.raw("GET", "/").getheader("content-security-policy").startswith("default-src 'self'")
    assert [page.raw("GET", path).status for path in ("/../routes.py", "/%2e%2e/routes.py")] == [404, 404]


def test_the_local_network_needs_the_token(tmp_path):
    with serving("river", tmp_path / "game.yaml", token="secret") as page:
        assert [page.raw("GET", path).status for path in ("/", "/api/state", "/?token=guess", "/?token=%ff")] == [
            403
        ] * 4
        cookie = page.raw("GET", "/?token=secret").getheader("set-cookie")
        assert "HttpOnly" in cookie
        assert page.raw("GET", "/api/state", cookie=cookie.partition(";")[0]).status == 200


def test_a_second_tab_cannot_overwrite_the_first(page, tmp_path):
    seen = page.state["version"]
    assert page.act("say", seen, line="stacy moves to d3")["status"] == 200
    late = page.act("say", seen, line="stacy moves to d1")
    assert (late["status"], late["state"]["history"][0]["text"]) == (409, "stacy move d3")
    assert value(tmp_path / "game.yaml", "stacy.at") == "d3"


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("say", b"{oops", "not valid"),
        ("say", b'{"line": 7}', "must be text"),
        ("say", b"[]", "mapping"),
        ("upload", b"\xff\xfe\x00", "not UTF-8"),
        ("upload", b"x" * 2_000_000, "larger than the limit"),
        ("upload", b"game: horizon\nboard: {watter: a1}\n", "upload:2"),
        ("upload", b"game: horizon\nboard: secret.yaml\n", "not a bundled part"),
        ("upload", b"position: secret.yaml\nmoves: []\n", "not a bundled example"),
        ("new", b'{"name": "secret.yaml"}', "not a game or bundled example"),
        ("fill", b'{"key": "scenario", "value": "secret.yaml"}', "secret.yaml"),
        ("fill", b'{"key": "board.size", "value": "99x2"}', "from 1 to 40"),
        ("stroke", b'{"tool": "board.walls", "owner": "", "start": "a1", "end": "c3"}', "do not share a side"),
        ("place", b'{"what": "hero", "name": "<b>", "square": "a1"}', "cannot be a name"),
        ("download", b"{}", "not a request"),
    ],
    ids=lambda part: str(part)[:40],
)
def test_bad_input_gets_a_message_and_changes_nothing(page, tmp_path, monkeypatch, path, body, message):
    monkeypatch.chdir(tmp_path)
    Path("secret.yaml").write_text("size: 3x3\n")
    before = page.state
    answer = page.post(path, body)
    assert (answer["status"], message in answer["error"]) == (400, True), answer
    assert page.state == before


def test_the_page_cannot_save_elsewhere(page, tmp_path):
    assert page.act("say", line=f"save {tmp_path / 'other.yaml'}")["reply"]["kind"] == "error"
    assert list(tmp_path.iterdir()) == []


def test_drawing_in_the_middle_of_a_game_is_a_correction(page, tmp_path):
    page.act("say", line="stacy moves to d3")
    page.act("place", what="zombie", name="", square="a4")
    assert yaml.safe_load((tmp_path / "game.yaml").read_text())["moves"][-1] == {"set": ["z4.kind=zombie", "z4.at=a4"]}


def test_erasing_takes_the_top_thing_and_resizing_what_lies_outside(page, tmp_path):
    page.act("erase", start="h1", end="h1")  # a Zombie on a pit
    assert (value(tmp_path / "game.yaml", "z3"), value(tmp_path / "game.yaml", "board.pits")) == (None, ["h1"])
    assert "erased" in page.act("fill", key="board.size", value="7x7")["reply"]["text"]
    assert value(tmp_path / "game.yaml", "board.buildings.diner.at") == ["a6-b7"]


def test_a_board_with_nobody_on_it_offers_the_set_up(tmp_path):
    with serving("practice-town", tmp_path / "game.yaml") as page:
        assert "Which Heroes" in page.act("say", line="yes")["state"]["prompt"]["text"]


def test_a_board_with_faults_survives_a_restart(tmp_path):
    log = tmp_path / "game.yaml"
    with serving("brawl", log) as page:
        page.act("fill", key="board.buildings.bank.doors", value="g7/g8")
        assert page.act("say", line="stacy moves to d3")["reply"]["kind"] == "error"
    with serving(log, log) as page:
        assert [flaw["squares"] for flaw in page.state["flaws"]] == [["g7", "g8"]]
        assert page.act("say", line="undo")["state"]["flaws"] == []


def test_a_third_game_gets_an_editor(tmp_path):
    log = tmp_path / "game.yaml"
    with serving("moor", log, packs=LANTERN) as page:
        assert [(tool["label"], tool["shape"]) for tool in page.state["palette"]["tools"]] == [
            ("Bogs", "area"),
            ("Home", "spot"),
        ]
        page.act("stroke", tool="board.bogs", owner="", start="a2", end="a3")
        assert page.act("point", piece="walker", square="a2")["reply"]["reasons"][0]["source"].endswith("Walking")
    assert "a2" in " ".join(value(log, "board.bogs", packs=LANTERN))


def test_the_roll_that_each_destination_takes(tmp_path):
    with serving(
        {"game": "last-night", "board": {"size": "8x1"}, "pieces": {"jade": {"at": "a1"}}}, tmp_path / "g"
    ) as page:
        found = page.act("select", piece="jade")["destinations"]
    assert found == {"a1": "", "b1": "", "c1": "2+", "d1": "3+", "e1": "4+", "f1": "5+", "g1": "6+"}


def test_a_search_blocks_no_ruling_and_can_be_stopped(tmp_path):
    with serving("practice-quest", tmp_path / "game.yaml") as page:
        page.act("solve", games=100_000, preset="", seconds=0)
        assert page.act("say", line="yes")["reply"]["kind"] == "played"
        assert page.act("solve", games=1, preset="", seconds=0)["status"] == 400
        assert json.loads(page.raw("DELETE", "/api/search").body)["state"] in ("running", "stopped")
        while (state := page.get("search")["state"]) == "running":
            time.sleep(0.05)
        assert (state, page.get("search")["stale"]) == ("stopped", True)


def test_the_command_resumes_its_log_after_a_kill(tmp_path):
    words = [
        sys.executable,
        "-m",
        "rulejudge",
        "serve",
        "river",
        "--log",
        "game.yaml",
        "--port",
        "0",
        "--no-browser",
        "--json",
    ]
    histories = []
    for line in ("aloy crafts", "aloy sneaks to a2"):
        with subprocess.Popen(words, stdout=subprocess.PIPE, cwd=tmp_path) as process:
            try:
                link = json.loads(process.stdout.readline())["answer"]
                assert link.startswith("http://127.0.0.1:")
                state = Client(int(link.split(":")[2].strip("/"))).act("say", line=line)["state"]
                histories.append([entry["text"] for entry in state["history"]])
            finally:
                process.kill()
    assert histories == [["aloy craft"], ["aloy craft", "aloy sneak a2"]]
