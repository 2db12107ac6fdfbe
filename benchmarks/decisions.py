"""Random decisions a second in each game and scenario, beside python-chess in the same run.

A decision is listing the legal actions, choosing one at random and applying it, through the public API. Whole games
are played, set-up included. Time is this process's CPU time, and the contenders take turns, so that a busy or
throttled machine slows them alike.

    python benchmarks/decisions.py [--rounds 5] [--seconds 0.2]
"""

import argparse
import platform
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import chess

from rasputitsa import Game, new_game
from rasputitsa.catalog import GAMES, rules_type

COPIES = 2_000
DECISIONS_BEFORE_COPYING = 60

Work = Callable[[Random], int]
"""Does some work and says how many units of it."""


def play_chess(random: Random) -> int:
    """Stops at mate, stalemate or the 75-move rule; looking for the other draws would slow python-chess down."""
    board = chess.Board()
    while (moves := list(board.legal_moves)) and board.halfmove_clock < 150:
        board.push(random.choice(moves))
    return len(board.move_stack)


def play(name: str, scenario: str, random: Random, *, views: bool = False, records: bool = False) -> int:
    game = new_game(name, scenario, seed=random.getrandbits(32))
    decisions = 0
    while not game.over:
        if views:
            game.view(game.to_act)
        game.apply(random.choice(game.legal_actions()))
        decisions += 1
    if records:
        game.records()
    return decisions


def make_copies(copy: Callable[[], object], random: Random) -> int:
    for _ in range(COPIES):
        copy()
    return COPIES


def game_under_way(name: str, scenario: str) -> Game:
    game, random = new_game(name, scenario, seed=0), Random(0)
    for _ in range(DECISIONS_BEFORE_COPYING):
        if not game.over:
            game.apply(random.choice(game.legal_actions()))
    return game


def rate(work: Work, random: Random, seconds: float) -> float:
    done, start = 0, process_time()
    while (elapsed := process_time() - start) < seconds:
        done += work(random)
    return done / elapsed


def measure(works: list[Work], rounds: int, seconds: float) -> list[float]:
    """The median rate of each, after a round that fills the caches."""
    random = Random(0)
    rates = [[rate(work, random, seconds) for work in works] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*rates[1:], strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.2, help="CPU time for each contender in each round")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or arguments.seconds <= 0:
        parser.error("--rounds and --seconds must be above zero")

    print(f"Python {platform.python_version()} on {platform.machine()}, python-chess {chess.__version__}")
    print("Decisions a second, and as a multiple of python-chess\n")
    print(f"{'':40}{'python-chess':>13}{'play':>17}{'with views':>17}{'with records':>17}{'copy()':>10}")
    for name in GAMES:
        kind = rules_type(name)
        for scenario in kind.scenarios(kind.built_in_tables()):
            plain = partial(play, name, scenario.id)
            copying = partial(make_copies, game_under_way(name, scenario.id).copy)
            works = [play_chess, plain, partial(plain, views=True), partial(plain, records=True), copying]
            baseline, *ours, copies = measure(works, arguments.rounds, arguments.seconds)
            cells = "".join(f"{each:>10,.0f} {each / baseline:>5.2f}x" for each in ours)
            print(f"{f'{name} {scenario.id}':40}{baseline:>13,.0f}{cells}{1e6 / copies:>7.1f} us", flush=True)


if __name__ == "__main__":
    main()
