"""Plays many games under the conformance checks, and writes each one that fails as a save."""

import argparse
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, islice
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.catalog import GAMES
from tests.conformance.matches import LONGEST_GAME, Match, matches
from tests.conformance.specimens import wanted
from tests.conformance.suite import audit


class Report(Struct):
    match: Match
    steps: Counter[str]
    failure: str = ""


def run_one(match: Match, checks_per_decision: float, folder: Path) -> Report:
    game = None
    try:
        game = match.begin()
        return Report(match, audit(match, game, checks_per_decision))
    except (Exception, pytest.fail.Exception) as error:
        folder.mkdir(parents=True, exist_ok=True)
        stem = f"{match.game}-{match.scenario}-{match.seed}"
        (folder / f"{stem}.txt").write_text(f"{match}\n\n{traceback.format_exc()}", "utf-8")
        if game is not None:
            game.save(folder / f"{stem}.json")
        summary = traceback.format_exception_only(error)[0].splitlines()[0]
        return Report(match, Counter(), f"{folder / stem}.json: {summary[:200]}")


def tally(reports: list[Report]) -> Iterator[str]:
    for name in sorted({report.match.game for report in reports}):
        own = [report for report in reports if report.match.game == name]
        for scenario in dict.fromkeys(report.match.scenario for report in own):
            played = [report for report in own if report.match.scenario == scenario]
            actions = sum(report.steps.total() for report in played)
            yield f"{name} {scenario}: {len(played):,} games, {actions:,} actions"
        kinds = {kind for kind, _ in wanted(name)}
        unmet = sorted(kinds.difference(*(report.steps for report in own)))
        yield f"{name}: met {len(kinds) - len(unmet)} of {len(kinds)} kinds of step" + "".join(
            f", not {kind}" for kind in unmet
        )
    failed = sum(bool(report.failure) for report in reports)
    yield f"{len(reports) - failed} passed, {failed} failed"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.conformance", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="how many of each game")
    parser.add_argument("--game", choices=GAMES, action="append", help="only this game")
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the rest count up from it")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.03, help="the share of decisions that get a costly check")
    parser.add_argument("--skilled", type=float, default=0.1, help="the share of games that greedy mostly plays")
    parser.add_argument("--patience", type=int, default=LONGEST_GAME, help="decisions before players hurry to the end")
    parser.add_argument("--failures", type=Path, default=Path("failures"), help="where to write failing games")
    given = parser.parse_args(arguments)
    if given.games < 1 or given.jobs < 1:
        parser.error("--games and --jobs must be at least 1")

    names = given.game or GAMES
    chosen = chain.from_iterable(islice(matches(name, given.seed, given.skilled), given.games) for name in names)
    run = partial(run_one, checks_per_decision=given.rate, folder=given.failures)
    reports = []
    with ProcessPoolExecutor(given.jobs) as pool:
        for report in pool.map(run, (replace(match, patience=given.patience) for match in chosen)):
            reports.append(report)
            if report.failure:
                print(report.failure, flush=True)
            if len(reports) % 100 == 0:
                print(f"{len(reports):,} games played", flush=True)
    print(*tally(reports), sep="\n")
    return int(any(report.failure for report in reports))
