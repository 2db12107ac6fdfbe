"""One bot against another, in pairs of games that cancel out the difference between the sides.

Both games of a pair have the same dice seed, and the bots swap sides. The pair goes to the bot whose Axis scored more
Victory Points, an automatic victory outranking any score; a tie counts against the challenger. Then the challenger
plays itself, for the balance of each scenario and its speed. Time is this process's CPU time.

    python benchmarks/ladder.py [--challenger greedy] [--defender random] [--pairs 50] [--self-play 50] [--seed 5000]
"""

import argparse
import platform
from collections import defaultdict
from math import sqrt
from statistics import NormalDist, mean, quantiles
from time import process_time
from typing import NamedTuple

from rasputitsa import make_bot, new_game
from rasputitsa.bots import LEVELS
from rasputitsa.catalog import rules_type

GAME = "slaughterhouse"
CONFIDENCE = 0.95


class Played(NamedTuple):
    axis_won: bool
    is_automatic: bool
    points: int
    seconds: float
    impulse_seconds: list[float]

    @property
    def rank(self) -> tuple[bool, int]:
        """Two automatic victories are a tie."""
        return self.is_automatic, 0 if self.is_automatic else self.points


def scenarios() -> list[str]:
    rules = rules_type(GAME)
    return [scenario.id for scenario in rules.scenarios(rules.built_in_tables())]


def play(scenario: str, seed: int, axis: str, soviet: str) -> Played:
    """An impulse's time is that of every decision in it, the defender's included."""
    game = new_game(GAME, scenario, seed=seed)
    bots = {"axis": make_bot(axis, f"{seed}-axis"), "soviet": make_bot(soviet, f"{seed}-soviet")}
    impulses: dict[tuple[int, int, int], float] = defaultdict(float)
    started = process_time()
    while not game.over:
        position, asked = game.state.position, process_time()
        action = bots[game.to_act].choose(game)
        if position.phase == "maneuvers":
            impulses[position.turn, position.impulse, position.phasing] += process_time() - asked
        game.apply(action)
    result, seconds = game.result, process_time() - started
    return Played(
        "axis" in result.winners, result.level == "automatic", result.scores["axis"], seconds, [*impulses.values()]
    )


def wins_pair(scenario: str, seed: int, challenger: str, defender: str) -> bool:
    return play(scenario, seed, challenger, defender).rank > play(scenario, seed, defender, challenger).rank


def wilson_interval(wins: int, trials: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = (wins + z**2 / 2) / (trials + z**2)
    margin = z * sqrt(wins * (trials - wins) / trials + z**2 / 4) / (trials + z**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def share(wins: int, trials: int) -> str:
    low, high = wilson_interval(wins, trials)
    return f"{wins}/{trials} = {wins / trials:.0%} ({low:.0%} to {high:.0%})"


def self_play(games: list[Played]) -> str:
    impulses = [1000 * seconds for game in games for seconds in game.impulse_seconds]
    return (
        f"Axis wins {share(sum(game.axis_won for game in games), len(games))}, "
        f"mean {mean(game.points for game in games):.1f} VP; {mean(game.seconds for game in games):.2f} s a game; "
        f"ms an impulse: mean {mean(impulses):.0f}, 95th percentile {quantiles(impulses, n=20)[-1]:.0f}, "
        f"longest {max(impulses):.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--challenger", choices=LEVELS, default="greedy")
    parser.add_argument("--defender", choices=LEVELS, default="random")
    parser.add_argument("--pairs", type=int, default=50, help="in each scenario; 0 for none")
    parser.add_argument("--self-play", type=int, default=50, help="games in each scenario; 0 for none")
    parser.add_argument("--seed", type=int, default=5000, help="of the first pair or game; the rest count up from it")
    asked = parser.parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()}, with {CONFIDENCE:.0%} Wilson intervals")
    if asked.pairs > 0:
        print(f"Pairs won by {asked.challenger} against {asked.defender}")
        for scenario in scenarios():
            won = sum(wins_pair(scenario, asked.seed + n, asked.challenger, asked.defender) for n in range(asked.pairs))
            print(f"  {scenario:25} {share(won, asked.pairs)}", flush=True)
    if asked.self_play > 0:
        print(f"{asked.challenger} against itself")
        for scenario in scenarios():
            games = [play(scenario, asked.seed + n, asked.challenger, asked.challenger) for n in range(asked.self_play)]
            print(f"  {scenario:25} {self_play(games)}", flush=True)


if __name__ == "__main__":
    main()
