"""Runs Rasputitsa from a clone, first setting up what it needs in .venv.

python run.py                     play in the browser
python run.py COMMAND ...         any other command, such as `games` or `--help`
python run.py test [PYTEST ARGS]  run the tests
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = ENVIRONMENT / "rasputitsa-installed"
UNFINISHED = "unfinished"


def say(message: str) -> None:
    """Standard output is left to the command itself, which may be printing JSON."""
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: object) -> bool:
    return subprocess.call([str(part) for part in command], cwd=ROOT, stdout=sys.stderr) == 0


def has_pip() -> bool:
    return PYTHON.exists() and subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode == 0


def install(for_tests: bool) -> None:
    # An editable install points at this folder, so a clone that has moved needs a new one.
    project = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    target = ".[dev]" if for_tests else "."
    stamp = STAMP.read_text("utf-8") if STAMP.exists() and PYTHON.exists() else ""
    if stamp in (f"{project} {target}", f"{project} .[dev]"):
        return
    say(f"Setting up {ENVIRONMENT}; this needs the internet, and is done once.")
    if not has_pip() and not succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
        sys.exit(f"Could not create {ENVIRONMENT}; the reason is above.")
    STAMP.write_text(UNFINISHED, "utf-8")
    # pip takes a package that it was stopped half-way through for a whole one.
    repair = ["--force-reinstall"] if stamp == UNFINISHED else []
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *repair, "-e", target):
        sys.exit("Could not install Rasputitsa; the reason is above. Run the same command to try again.")
    STAMP.write_text(f"{project} {target}", "utf-8")


def get_browser() -> None:
    from tests.browser import SETTING, find_chromium

    try:
        if find_chromium() is None and not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
            say(f"Could not download a browser, so the browser tests will fail. Install Chromium, or set {SETTING}.")
    except FileNotFoundError as error:
        sys.exit(str(error))


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), "-m", *arguments]
    if sys.platform == "win32":  # where exec would return to the prompt at once
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Rasputitsa needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    is_testing = arguments[:1] == ["test"]
    install(is_testing)
    if is_testing:
        get_browser()
        os.chdir(ROOT)
        hand_over("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments[1:])
    else:
        hand_over("rasputitsa", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to carry on.")
