"""The rules summary, which the table shows when a player points at a case number, and the manual."""

import re
from importlib.resources import files
from pathlib import Path

from rasputitsa.catalog import rules_type

RULES = rules_type("race-to-moscow")
SUMMARY = RULES.summary()
MANUAL = (Path(__file__).parents[3] / "docs" / "race-to-moscow.md").read_text("utf-8")
CASE = r"(\d+(?:\.\d)?)"
CITATION = rf'(?:Rule\(\s*|case = |[^\d]", )"{CASE}"'


def test_every_case_that_the_rules_or_their_tests_cite_has_an_entry():
    modules = [file for file in files("rasputitsa.games.race_to_moscow").iterdir() if file.name.endswith(".py")]
    sources = [file.read_text("utf-8") for file in modules if file.name not in ("artwork.py", "faces.py", "tokens.py")]
    tests = [file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py")]
    cited = {*re.findall(CITATION, "".join(sources)), *re.findall(f'"RTM {CASE}"', "".join(tests))}
    assert {"2.2", "9", "14.9"} <= cited <= set(SUMMARY)


def test_each_entry_is_one_to_three_sentences():
    assert [case for case, text in SUMMARY.items() if not (text.endswith(".") and text.count(". ") <= 2)] == []


def test_the_manual_names_every_option_and_verb():
    words = {option.name for option in RULES.all_options} | RULES.verbs
    assert [word for word in words if not re.search(f"`{word}[` ]", MANUAL)] == []


def test_the_manual_s_example_runs():
    names = {}
    exec(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)[0], names)
    assert names["game"].why_not("move Minsk").case == "8.2"
