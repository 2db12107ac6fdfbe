"""The folder that receives a run's results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from rasputitsa.core.errors import RasputitsaError
from rasputitsa.lab.matches import SAVE_PATTERN, GameReport

RESULTS = "results.jsonl"


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RasputitsaError(f"Cannot write to the folder {folder}: {error.strerror}") from None


def claim(folder: Path) -> None:
    """Creating the results file is what claims the folder, so of two runs that start together only one gets it."""
    taken = RasputitsaError(f"{folder} already holds the results of a run; choose another folder")
    with _writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.glob(SAVE_PATTERN)):
            raise taken
        try:
            (folder / RESULTS).touch(exist_ok=False)
        except FileExistsError:
            raise taken from None


def record(folder: Path, report: GameReport) -> None:
    """Written as each game ends, so an interrupted run keeps what it has played."""
    with _writing_to(folder), (folder / RESULTS).open("ab") as results:
        results.write(msgspec.json.encode(report) + b"\n")
