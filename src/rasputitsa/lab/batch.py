"""Playing many games, in one process or several."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from multiprocessing import get_context
from os import PathLike
from pathlib import Path
from time import perf_counter

from rasputitsa.bots import make_bot
from rasputitsa.catalog import make_rules
from rasputitsa.core.errors import RasputitsaError, UnknownName, quote, unknown
from rasputitsa.lab import folder
from rasputitsa.lab.matches import GameReport, Match
from rasputitsa.lab.summary import Summary, summarise

DEFAULT_BOT = "greedy"
QUEUED_PER_PROCESS = 4


def simulate(
    game: str,
    scenario: str | None = None,
    options: Mapping[str, object] | None = None,
    seats: Mapping[str, str] | None = None,
    games: int = 100,
    seed: int = 0,
    jobs: int = 1,
    out: str | PathLike[str] | None = None,
    on_game: Callable[[GameReport], object] | None = None,
) -> Summary:
    """Play bots against each other. The results depend on `seed` but not on `jobs`.

    `seats` maps seats to bot levels, and the rest get greedy. `out` is a folder for each game's save and a results
    file with a line for each. `on_game` is called with each game's report, in order.
    """
    rules = make_rules(game, scenario, options)
    bots = _bots(rules.seats, seats or {})
    _check_count("games", games)
    _check_count("jobs", jobs)
    if type(seed) is not int:
        raise RasputitsaError(f"The seed must be a whole number, not {quote(seed)}")
    match = Match(game, rules.scenario, dict(rules.options), bots, seed, None if out is None else Path(out))
    if match.folder is not None:
        folder.claim(match.folder)
    started, reports = perf_counter(), []
    with closing(_play(match, games, min(jobs, games, os.cpu_count() or 1))) as played:
        for report in played:
            reports.append(report)
            if match.folder is not None:
                folder.record(match.folder, report)
            if on_game is not None:
                on_game(report)
    return summarise(match, reports, perf_counter() - started)


def _bots(seats: tuple[str, ...], chosen: Mapping[str, str]) -> dict[str, str]:
    for seat, level in chosen.items():
        if seat not in seats:
            raise UnknownName(unknown("seat", seat, seats))
        make_bot(level)  # refuses an unknown level
    return {seat: chosen.get(seat, DEFAULT_BOT) for seat in seats}


def _check_count(name: str, count: object) -> None:
    if type(count) is not int or count < 1:
        raise RasputitsaError(f"The number of {name} must be a whole number, 1 or more, not {quote(count)}")


def _play(match: Match, games: int, processes: int) -> Generator[GameReport, None, None]:
    numbers = range(1, games + 1)
    if processes == 1:
        yield from map(match.play, numbers)
        return
    # Spawn is the one start method that every platform has, and is safe in a process with threads.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), initializer=_leave_interrupts_to_parent)
    queued: deque[Future[GameReport]] = deque()
    try:
        for number in numbers:
            queued.append(pool.submit(match.play, number))
            if len(queued) > processes * QUEUED_PER_PROCESS:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    except BrokenProcessPool:
        raise RasputitsaError(
            'A worker process died; with several jobs, a script must call simulate under `if __name__ == "__main__"`'
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
