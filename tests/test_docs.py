import re
from pathlib import Path

MANUAL = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_examples_of_the_python_api_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program = "\n".join(re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))
    names = {}
    exec(compile(program, MANUAL.name, "exec"), names)
    assert names["summary"].games == 10
