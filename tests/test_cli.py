import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rasputitsa import __version__, cli, load, server
from rasputitsa.catalog import GAMES, make_rules
from tests.conformance.observing import reloaded
from tests.core.games import GAME, at_a_sealed_bid, finished

SIMULATE = ("simulate", GAME, "--scenario", "barbarossa-i", "--games", "3")
RANDOM_SEATS = ("--seat", "axis=random", "--seat", "soviet=random")


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            cli.main(list(arguments))
        return stopped.value.code, *capsys.readouterr()

    return run


def test_the_module_runs_as_a_command_and_prints_its_version():
    printed = subprocess.check_output([sys.executable, "-m", "rasputitsa", "--version"], text=True)
    assert printed == f"rasputitsa {__version__}\n"


def test_only_the_bare_command_opens_a_browser(run, monkeypatch):
    calls = []
    monkeypatch.setattr(server, "serve", lambda **given: calls.append(given))
    assert run()[0] == run("serve", "--port", "0", "--data", "here")[0] == 0
    assert calls == [{"open_browser": True}, {"host": "127.0.0.1", "port": 0, "data": Path("here"), "public_url": None}]


def test_games_lists_scenarios_and_options(run):
    listing = json.loads(run("games", "--json")[1])
    assert list(listing) == list(GAMES)
    assert "barbarossa-i" in listing[GAME]["scenarios"] and listing[GAME]["options"]["bidding"] == ["off", "on"]
    assert all(scenario in run("games")[1] for scenario in listing[GAME]["scenarios"])


def test_simulate_counts_every_game_and_writes_saves(run):
    summary = json.loads(run(*SIMULATE, *RANDOM_SEATS, "--json", "--out", "games")[1])
    assert summary["games"] == sum(summary["wins"].values()) + summary["draws"] == 3
    assert [load(path).over for path in Path("games").glob("*.json")] == [True] * 3
    assert "3 games of slaughterhouse barbarossa-i" in run(*SIMULATE, *RANDOM_SEATS)[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("simulate", "[/bold]", "--games", "1"), "'[/bold]'; choose from slaughterhouse"),
        ((*SIMULATE, "--option", "bidding"), "--option takes NAME=VALUE"),
        ((*SIMULATE, "--option", "bidding=on", "--option", "bidding=off"), "two different values"),
        ((*SIMULATE, "--seat", "finland=random"), "choose from axis, soviet"),
        ((*SIMULATE, "--seat", "axis=genius"), "choose from random"),
        (("components", "export", "chess", "pack"), "choose from slaughterhouse"),
        (("components", "check", "nowhere"), "Cannot read nowhere"),
        (("verify", "two\nlines.json"), "Cannot read two"),
        (("render", "missing.json", "out.svg"), "Cannot read missing.json"),
        (("render", "out.svg", "game.json"), "must end in .svg"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(run, arguments, message):
    status, out, error = run(*arguments)
    assert (status, out, error.count("\n")) == (2, "", 1) and message in error
    assert not list(Path().iterdir())


def test_exported_components_check_out_and_are_never_overwritten(run):
    assert run("components", "export", GAME, "pack")[0] == 0
    assert make_rules(GAME).tables.digest() in run("components", "check", "pack")[1]
    scenarios = Path("pack/scenarios.toml")
    edited = scenarios.read_text("utf-8").replace("1Shock", "9Shock")
    scenarios.write_text(edited, "utf-8")
    status, _, error = run("components", "check", "pack")
    assert status == 2 and "9Shock" in error
    assert "already exists" in run("components", "export", GAME, "pack")[2]
    assert scenarios.read_text("utf-8") == edited


def test_verify_passes_an_honest_game_and_fails_one_with_other_dice(run):
    finished().save("game.json")
    status, out, _ = run("verify", "game.json")
    assert status == 0 and "0 refused" in out and "0 wrong" in out
    save = json.loads(Path("game.json").read_bytes())
    save["header"]["seed"] = "another"
    Path("game.json").write_text(json.dumps(save), "utf-8")
    status, out, _ = run("verify", "game.json")
    assert status == 1 and "0 refused" in out and "but the seed gives" in out


def test_verify_says_how_much_of_a_game_came_from_an_export(run):
    reloaded(at_a_sealed_bid().export("second")).save("game.json")
    status, out, _ = run("verify", "game.json")
    assert status == 0 and "The first 4 come from an export" in out


def test_render_draws_the_position(run):
    finished().export(None, "game.json")
    assert run("render", "game.json", "map.svg") == (0, "", "")
    assert ElementTree.parse("map.svg").findall(".//{*}use")
