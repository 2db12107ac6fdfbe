"""What holds of `greedy` whatever it thinks of a position."""

import os
import subprocess
import sys
from random import Random

import pytest

from benchmarks.ladder import GAME, scenarios, wilson_interval, wins_pair
from rasputitsa import RasputitsaError, make_bot, new_game
from rasputitsa.bots import LEVELS
from rasputitsa.bots.greedy import greedy_policy
from rasputitsa.games.slaughterhouse.options import OPTIONS

MOST_DECISIONS = 2_000

OPENING = """
from rasputitsa import make_bot, new_game
game, bot = new_game("slaughterhouse", "barbarossa-ii", seed=3), make_bot("greedy", "three")
for _ in range(100):
    print(action := bot.choose(game))
    game.apply(action)
"""


def sampled_options(seed: str) -> dict[str, str]:
    random = Random(seed)
    return {option.name: random.choice(list(option.values)) for option in OPTIONS}


def test_levels_are_listed_weakest_first():
    assert list(LEVELS)[:2] == ["random", "greedy"]


def test_a_game_without_a_folder_of_judgement_is_refused():
    with pytest.raises(RasputitsaError, match="cannot play noughts-and-crosses"):
        greedy_policy("noughts-and-crosses")


@pytest.mark.parametrize("scenario", scenarios())
def test_it_finishes_every_scenario_under_sampled_options(scenario):
    game, bot = new_game(GAME, scenario, sampled_options(scenario), seed=1), make_bot("greedy", 1)
    for _ in range(MOST_DECISIONS):
        if not game.over:
            game.apply(bot.choose(game))
    assert game.over


@pytest.mark.parametrize("seed", range(2))
def test_a_new_bot_can_take_over_at_any_decision_of_a_random_game(seed):
    every_other_option = {option.name: list(option.values)[-1] for option in OPTIONS}
    game, stranger = new_game(GAME, "campaign", every_other_option if seed else {}, seed), make_bot("random", seed)
    while not game.over:
        assert make_bot("greedy", seed).choose(game) in game.legal_actions()
        game.apply(stranger.choose(game))


@pytest.mark.parametrize("scenario", scenarios())
def test_it_beats_random(scenario):
    assert wins_pair(scenario, 1, "greedy", "random")


def test_the_wilson_interval_matches_known_values():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_its_choices_do_not_depend_on_the_dice_to_come():
    game, other = (new_game(GAME, "barbarossa-ii", seed=seed) for seed in (1, 2))
    bot, twin = make_bot("greedy", 5), make_bot("greedy", 5)
    while not game.state.draws:
        action = bot.choose(game)
        assert twin.choose(other) == action
        game.apply(action)
        other.apply(action)


def test_its_bid_does_not_depend_on_the_other_seats_secret_bid():
    def answers_to(bid: int) -> list[str]:
        game = new_game(GAME, options={"bidding": "on"}, seed=1)
        for action in ("prefer axis", "prefer axis", f"bid {bid}"):
            game.apply(action)
        return [str(make_bot("greedy", seed).choose(game)) for seed in range(10)]

    assert answers_to(0) == answers_to(1) == answers_to(10)


def test_it_plays_the_same_game_under_any_hash_seed():
    def opening(hash_seed: str) -> bytes:
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        return subprocess.run([sys.executable, "-c", OPENING], env=environment, capture_output=True, check=True).stdout

    assert opening("1") == opening("2") != b""


def test_a_bot_that_a_program_adds_to_the_levels_can_be_made(monkeypatch):
    monkeypatch.setitem(LEVELS, "berserker", LEVELS["random"])
    assert isinstance(make_bot("berserker"), LEVELS["random"])
