"""The rules summary, which the table shows when a player points at a case number, and the manual's example."""

import re
from importlib.resources import files
from pathlib import Path

from rasputitsa.catalog import rules_type

CASE = r"\d+\.\d+"
CITATION = rf'(?:["(]|, |# |-)({CASE})(?=["),:-]|$)'  # in a string, in brackets or in a comment; not a plain number
SUMMARY = rules_type("last-stand").summary()
DRAWING = ("artwork.py", "faces.py", "tokens.py")


def cited(sources, pattern):
    found = {case for source in sources for case in re.findall(pattern, source.read_text("utf-8"), re.MULTILINE)}
    assert found
    return {case for case in found if float(case) >= 3}  # the rules begin at 3.0


def test_every_case_that_the_rules_cite_has_an_entry():
    package = files("rasputitsa.games.last_stand").iterdir()
    modules = [file for file in package if file.name.endswith(".py") and file.name not in DRAWING]
    assert cited(modules, CITATION) - set(SUMMARY) == set()


def test_every_case_that_a_rule_test_names_has_an_entry():
    assert cited(Path(__file__).parent.glob("test_*.py"), f'"LS ({CASE})"') - set(SUMMARY) == set()


def test_each_entry_is_one_to_three_sentences():
    assert [case for case, text in SUMMARY.items() if not (text.endswith(".") and text.count(". ") <= 2)] == []


def test_the_manuals_example_runs():
    manual, names = Path(__file__).parents[3] / "docs" / "last-stand.md", {}
    (program,) = re.findall(r"```python\n(.*?)```", manual.read_text("utf-8"), re.DOTALL)
    exec(program, names)
    assert names["game"].why_not("add 10Mot").case == "6.11"
