"""Fits the weights by which `staff` and `general` appraise a Slaughterhouse position. It needs NumPy.

Each round, `staff` plays itself and `greedy` with the weights as they stand, and adds the games to a file. The weights
are then fitted to all the games there, and written into the package. The same start gives the same result.

    python tools/slaughterhouse/fit_weights.py --batches 0   # the shipped weights, from the games beside this file
    python tools/slaughterhouse/fit_weights.py --games NEW.jsonl.xz --from-priors --rounds 2   # afresh
"""

import argparse
import json
import lzma
from collections import defaultdict
from pathlib import Path
from statistics import mean

from regression import fit
from samples import Record, Sample, samples_of

from rasputitsa import make_bot, new_game
from rasputitsa.bots.slaughterhouse.staffwork import model
from rasputitsa.bots.slaughterhouse.staffwork.horizon import CIRCUMSTANCES

PRIORS = Path(__file__).with_name("priors.toml")
GAMES = Path(__file__).with_name("games.jsonl.xz")
SHIPPED = Path(model.__file__).with_name("weights.toml")

PAIRINGS = (("staff", "greedy"), ("greedy", "staff"), ("staff", "staff"))
BATCH = [
    *((scenario, *pairing) for scenario in ["barbarossa-i"] * 3 for pairing in PAIRINGS),
    *((scenario, *pairing) for scenario in ("barbarossa-ii", "soviet-winter-offensive") for pairing in PAIRINGS),
    ("campaign", "staff", "staff"),
]


def play(number: int) -> tuple[Record, int]:
    """The game, and the Victory Points that it ended with."""
    scenario, axis, soviet = BATCH[number % len(BATCH)]
    seed = f"fit-{number}"
    game = new_game("slaughterhouse", scenario, seed=seed)
    bots = {"axis": make_bot(axis, f"{seed}-axis"), "soviet": make_bot(soviet, f"{seed}-soviet")}
    actions = []
    while game.to_act is not None:
        actions.append(str(bots[game.to_act].choose(game)))
        game.apply(actions[-1])
    assert game.result is not None
    return Record(scenario, seed, actions), game.result.scores["axis"]


def play_round(path: Path, first: int, count: int) -> list[Record]:
    records, points = [], defaultdict(list)
    with lzma.open(path, "at", encoding="utf-8") as file:
        for number in range(first, first + count):
            record, scored = play(number)
            print(json.dumps(record), file=file)
            records.append(record)
            points[BATCH[number % len(BATCH)]].append(scored)
    for (scenario, axis, soviet), scores in points.items():
        print(f"{scenario}, {axis} against {soviet}: mean {mean(scores):.1f} VP in {len(scores)} games", flush=True)
    return records


def written(weights: model.Weights, games: int) -> str:
    lines = [
        f"# Fitted to {games} games by tools/slaughterhouse/fit_weights.py.",
        f"# Each weight is a blend of [{', '.join(CIRCUMSTANCES)}]: see horizon.py.",
    ]
    for table, blends in weights.items():
        lines += ["", f"[{table}]"]
        for name, blend in zip(model.feature_names(table), blends, strict=True):
            lines.append(f"{name} = {[round(each, 3) + 0.0 for each in blend]}")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=Path, default=GAMES, help="made if it is not there")
    parser.add_argument("--from-priors", action="store_true", help="play the first round by priors.toml")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--batches", type=int, default=8, help=f"of {len(BATCH)} games, in a round; 0 only fits")
    asked = parser.parse_args()
    priors = model.read_weights(PRIORS.read_text(encoding="utf-8"))
    if asked.from_priors:
        model.WEIGHTS.update(priors)
    earlier = lzma.decompress(asked.games.read_bytes()).splitlines() if asked.games.exists() else []
    games: list[list[Sample]] = [samples_of(Record(*json.loads(line))) for line in earlier]
    for _ in range(asked.rounds):
        if asked.batches:  # even an empty round would change the file
            games += map(samples_of, play_round(asked.games, len(games), asked.batches * len(BATCH)))
        text = written(fit(games, priors), len(games))
        SHIPPED.write_text(text, encoding="utf-8")
        model.WEIGHTS.update(model.read_weights(text))


if __name__ == "__main__":
    main()
