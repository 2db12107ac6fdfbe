from rasputitsa import load
from rasputitsa.catalog import GAMES, rules_type
from tests.conformance import long_run
from tests.conformance.matches import matches


def test_a_failing_game_is_written_as_a_save_and_counted(tmp_path, monkeypatch):
    def broken(rules, position):
        raise AssertionError("a broken invariant")

    name = next(iter(GAMES))
    monkeypatch.setattr(rules_type(name), "check", broken)
    report = long_run.run_one(next(matches(name)), 0, tmp_path)
    (save,) = tmp_path.glob("*.json")
    assert "a broken invariant" in report.failure and not load(save).over
    assert list(long_run.tally([report]))[-1] == "0 passed, 1 failed"
