"""Whether a long game slows down: acting, undoing and loading, early and late in a 40-turn campaign.

Moves are random. Each is timed with its record written, as the server writes it. Figures are medians of CPU time.

    python benchmarks/long_game.py [--game red-star-rising] [--seed 1]
"""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from rasputitsa import Game, load, new_game

TURNS = (2, 20, 40)
ACTIONS_TIMED, LOADS_TIMED = 200, 7


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return 1000 * (process_time() - start)


def act(game: Game, random: Random) -> None:
    game.apply(random.choice(game.legal_actions()))
    game.records(game.length - 1)


def measure(game: Game, path: Path) -> str:
    game.save(path)
    loads = [milliseconds(load, path) for _ in range(LOADS_TIMED)]
    acts, undos, random, twin = [], [], Random(0), game.copy()
    for _ in range(ACTIONS_TIMED):
        twin = game.copy() if twin.over else twin
        seat = twin.to_act
        acts.append(milliseconds(act, twin, random))
        if seat is not None and twin.can_undo(seat):
            undos.append(milliseconds(twin.copy().undo, seat))
    size = f"{game.length:,} records, {path.stat().st_size / 1e6:.1f} MB"
    return f"{size}: act {median(acts):.2f} ms, undo {median(undos):.3f} ms, load {median(loads):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=("red-star-rising", "war-for-the-motherland"), default="red-star-rising")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    game, random = new_game(given.game, "war-for-the-motherland", seed=given.seed), Random(given.seed)
    with tempfile.TemporaryDirectory() as folder:
        for turn in TURNS:
            while not game.over and (game.state.position.turn, game.state.position.phasing) < (turn, 1):
                game.apply(random.choice(game.legal_actions()))
            print(f"Turn {game.state.position.turn}, {measure(game, Path(folder) / 'game.json')}")


if __name__ == "__main__":
    main()
