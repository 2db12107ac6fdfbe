"""The rules summaries, which the table shows when a player points at a case number, and the manual's example."""

import re
from pathlib import Path

from rasputitsa import new_game
from rasputitsa.catalog import rules_type
from rasputitsa.games import motherland
from tests.games.motherland.support import RSR, both_editions, either

CASE = r"\d+(?:\.\d+)+"


def found_in(sources, pattern):
    found = {case for source in sources for case in re.findall(pattern, source.read_text("utf-8"))}
    assert found
    return found


@both_editions
def test_every_case_that_the_rules_cite_for_both_editions_has_an_entry(edition):
    pairs = found_in(Path(motherland.__file__).parent.rglob("*.py"), rf'"({CASE})\|({CASE})"')
    assert {either(edition, *pair) for pair in pairs} - set(rules_type(edition).summary()) == set()


@both_editions
def test_every_case_that_a_rule_test_names_has_an_entry(edition):
    named = found_in(Path(__file__).parent.glob("test_*.py"), f'"{either(edition, "RSR", "WFTM")} ({CASE})"')
    assert named - set(rules_type(edition).summary()) == set()


def test_the_manuals_position_can_be_played():
    manual = (Path(__file__).parents[3] / "docs" / "motherland.md").read_text("utf-8")
    (written,) = re.findall(r"```\n(turn .*?)\n```", manual)
    assert "target 4827" in new_game(RSR, "barbarossa", position=written).view("soviet").actions
