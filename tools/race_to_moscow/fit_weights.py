"""Fits the weights of the Race to Moscow planner by self-play.

In each three-player game, every seat is `staff` with each weight raised or lowered at random. The weights then move
towards the seats that did better than their colour and place in the order usually do. The same arguments give the
same weights. The shipped ones are the result of:

    python tools/race_to_moscow/fit_weights.py --games 200
"""

import argparse
from collections import defaultdict
from math import exp
from pathlib import Path
from random import Random
from statistics import mean

from msgspec import json, structs

from rasputitsa import Game, new_game
from rasputitsa.bots.planning import Meter
from rasputitsa.bots.race_to_moscow.planner import GamePlanner
from rasputitsa.bots.race_to_moscow.plans import weights as shipped
from rasputitsa.bots.race_to_moscow.plans.weights import WEIGHTS_FILE, Weights

FIRST_GUESS = Path(__file__).with_name("first_guess.json")
SPREAD = 0.45  # of a weight's logarithm
WIN, VICTORY_AREA = 2.0, 1.5  # in medals: for winning, and more for winning that way
BASELINE_RATE = 0.03
REPORT_EVERY = 50  # games

Values = dict[str, float]


def played(seed: int, weights: list[Values]) -> Game:
    game = new_game("race-to-moscow", seed=seed)
    planners = {seat: GamePlanner(False, Meter(), Random(seed), None) for seat in game.seats}
    for planner, values in zip(planners.values(), weights, strict=True):
        planner.weights = Weights(**values)
    while (seat := game.to_act) is not None:
        actions = game.legal_actions()
        game.apply(planners[seat].decide(game.imagine(seat, seed).state) if len(actions) > 1 else actions[0])
    return game


def margins(game: Game) -> list[float]:
    """Each seat's, over the mean of all."""
    result = game.result
    assert result is not None
    prize = WIN + VICTORY_AREA * (result.level == "Victory area")
    scores = [result.scores[seat] + prize * (seat in result.winners) for seat in game.seats]
    return [score - mean(scores) for score in scores]


def save(values: Values, path: Path) -> None:
    rounded = {name: float(f"{value:.3g}") for name, value in values.items()}
    path.write_bytes(json.format(json.encode(rounded)) + b"\n")


def fit(values: Values, seeds: range, rate: float, out: Path) -> None:
    usual: dict[str | int, float] = defaultdict(float)  # by seat, and by place in the order
    for count, seed in enumerate(seeds, 1):
        random = Random(seed)
        nudges = [{name: random.choice((-1, 1)) for name in values} for _ in range(3)]
        game = played(seed, [{name: values[name] * exp(SPREAD * each[name]) for name in values} for each in nudges])
        for colour, (seat, margin, nudge) in enumerate(zip(game.seats, margins(game), nudges, strict=True)):
            place = game.state.position.order.index(colour)
            surprise = margin - usual[seat] - usual[place]
            usual[seat] += BASELINE_RATE * surprise
            usual[place] += BASELINE_RATE * surprise
            values = {name: value * exp(rate * surprise * nudge[name]) for name, value in values.items()}
        if count % REPORT_EVERY == 0 or count == len(seeds):
            save(values, out)
            print(f"{count} games", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=100_000, help="of the first game; the rest count up from it")
    parser.add_argument("--rate", type=float, default=0.005, help="of learning, for each medal of surprise")
    parser.add_argument("--start", type=Path, default=FIRST_GUESS, help="the weights to start from")
    parser.add_argument("--out", type=Path, default=Path(shipped.__file__).with_name(WEIGHTS_FILE))
    asked = parser.parse_args()
    start = structs.asdict(json.decode(asked.start.read_bytes(), type=Weights))
    fit(start, range(asked.seed, asked.seed + asked.games), asked.rate, asked.out)


if __name__ == "__main__":
    main()
