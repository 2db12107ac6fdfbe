import json

import msgspec
import pytest
from msgspec.structs import replace

from rasputitsa import RasputitsaError, load
from rasputitsa.cli import main
from rasputitsa.lab import simulate

GAME, SCENARIO = "slaughterhouse", "soviet-winter-offensive"
RANDOM = {"axis": "random", "soviet": "random"}


def test_the_summary_adds_up_the_games():
    reports = []
    summary = simulate(GAME, SCENARIO, seats=RANDOM, games=12, on_game=reports.append)
    assert list(json.loads(msgspec.json.encode(summary)))[:3] == ["games", "wins", "draws"]
    assert [report.number for report in reports] == list(range(1, 13))
    assert summary.games == sum(summary.wins.values()) + summary.draws == sum(summary.levels.values()) == 12
    assert summary.wins["axis"] == sum(report.winners == ("axis",) for report in reports)
    assert summary.mean_scores["axis"] == sum(report.scores["axis"] for report in reports) / 12
    assert summary.decisions == sum(report.decisions for report in reports)


def test_results_are_the_same_for_any_number_of_jobs():
    def run(jobs: int):
        reports = []
        summary = simulate(GAME, SCENARIO, seats={"axis": "random"}, games=2, jobs=jobs, on_game=reports.append)
        return replace(summary, seconds=0), reports

    alone = run(1)
    assert alone == run(2)
    assert alone[0].bots == {"axis": "random", "soviet": "greedy"}


def test_another_seed_gives_other_games():
    first, second = (simulate(GAME, SCENARIO, seats=RANDOM, games=3, seed=seed) for seed in (0, 1))
    assert first.decisions != second.decisions


def test_with_bidding_the_seats_are_the_bidders():
    summary = simulate(GAME, SCENARIO, {"bidding": True}, {"first": "random", "second": "random"}, games=1)
    assert list(summary.wins) == ["first", "second"]
    assert summary.options["bidding"] == "on"


def test_games_that_everybody_loses_have_no_winner(capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "race-to-moscow", "--scenario", "solitaire-gray", "--seat", "gray=random", "--games", "2"])
    assert capsys.readouterr().out.endswith("No winner: 2\nEndings: Defeat 2\n")


def test_the_folder_gets_a_line_and_a_save_for_each_game(tmp_path):
    out = tmp_path / "new" / "run"
    simulate(GAME, SCENARIO, seats=RANDOM, games=2, out=out)
    lines = [json.loads(line) for line in (out / "results.jsonl").read_text(encoding="utf-8").splitlines()]
    assert len(lines) == 2
    assert [load(out / line["save"]).result.summary for line in lines] == [line["summary"] for line in lines]


@pytest.mark.parametrize("name", ["results.jsonl", "game-00001.json"])
def test_an_earlier_run_is_never_overwritten(tmp_path, name):
    (tmp_path / name).write_text("earlier")
    with pytest.raises(RasputitsaError, match="already holds"):
        simulate(GAME, SCENARIO, seats=RANDOM, games=1, out=tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "earlier"}


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(RasputitsaError, match="Cannot write to the folder"):
        simulate(GAME, SCENARIO, seats=RANDOM, games=1, out=tmp_path / "file")


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        ({"game": "chess"}, "game 'chess'"),
        ({"scenario": "kursk"}, "scenario 'kursk'"),
        ({"options": {"fog": "on"}}, "option 'fog'"),
        ({"options": {"bidding": "maybe"}}, "value 'maybe'"),
        ({"seats": {"finland": "greedy"}}, "seat 'finland'"),
        ({"seats": {"axis": "genius"}}, "bot 'genius'"),
        ({"games": 0}, "number of games"),
        ({"games": 2.5}, "number of games"),
        ({"jobs": -1}, "number of jobs"),
        ({"seed": None}, "seed"),
    ],
)
def test_bad_input_is_refused_in_one_line_before_any_work(tmp_path, mistake, named):
    with pytest.raises(RasputitsaError, match=named) as refusal:
        simulate(**{"game": GAME, "out": tmp_path / "run", **mistake})
    assert "\n" not in str(refusal.value)
    assert not (tmp_path / "run").exists()
