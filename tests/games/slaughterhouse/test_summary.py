"""The rules summary, which the table shows when a player points at a case number."""

import re
from importlib.resources import files
from pathlib import Path

from rasputitsa.catalog import rules_type

CASE = r"\d+\.\d+(?:\.\d+)?[a-d]?"
SUMMARY = rules_type("slaughterhouse").summary()


def cited(sources, pattern):
    found = {case for source in sources for case in re.findall(pattern, source.read_text("utf-8"))}
    assert found
    return found


def test_every_case_that_the_rules_cite_has_an_entry():
    package = files("rasputitsa.games.slaughterhouse")
    modules = [file for file in package.iterdir() if file.name.endswith(".py") and file.name != "artwork.py"]
    assert cited([*modules, package / "data" / "scenarios.toml"], CASE) <= set(SUMMARY)


def test_every_case_that_a_rule_test_names_has_an_entry():
    assert cited(Path(__file__).parent.glob("test_*.py"), f'"SH ({CASE})"') <= set(SUMMARY)


def test_each_entry_is_one_to_three_sentences():
    assert [case for case, text in SUMMARY.items() if not (text.endswith(".") and text.count(". ") <= 2)] == []
