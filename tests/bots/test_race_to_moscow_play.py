"""What holds of `greedy` in Race to Moscow, whatever it thinks of a position."""

import os
import subprocess
import sys
from random import Random

import pytest

from benchmarks.ladder import RACE, race, scenarios
from rasputitsa import make_bot, new_game
from rasputitsa.bots.race_to_moscow import greedy
from rasputitsa.games.race_to_moscow.options import OPTIONS

OPENING = """
from rasputitsa import make_bot, new_game
game, bot = new_game("race-to-moscow", "gray-brown", seed=3), make_bot("greedy", "three")
for _ in range(20):
    print(action := bot.choose(game))
    game.apply(action)
"""


def sampled_options(seed: str) -> dict[str, str]:
    random = Random(seed)
    return {option.name: random.choice(list(option.values)) for option in OPTIONS}


@pytest.mark.parametrize("scenario", scenarios(RACE))
def test_it_finishes_every_seating_under_sampled_options(scenario):
    """For speed, it takes over from random play near the round limit. Whole games are played further down."""
    game = new_game(RACE, scenario, sampled_options(scenario), seed=1, position="round 98; pool 6")
    stranger, bot = make_bot("random", 1), make_bot("greedy", 1)
    while game.state.position.round < 100 and not game.state.position.is_last_round and not game.over:
        game.apply(stranger.choose(game))
    while not game.over:
        game.apply(bot.choose(game))


@pytest.mark.parametrize("scenario", ["gray-white", "solitaire-brown-vs-soviet"])
def test_a_new_bot_can_take_over_at_any_decision_of_a_random_game(scenario):
    options = {"redeployment": "on", "winter": "on", "abwehr": "on"}
    game, stranger = new_game(RACE, scenario, options, seed=2), make_bot("random", 2)
    while not game.over and game.state.position.round <= 2:
        assert make_bot("greedy", 2).choose(game) in game.legal_actions()
        game.apply(stranger.choose(game))


@pytest.mark.parametrize("colour", ["gray", "white", "brown"])
def test_alone_it_can_take_a_victory_area(colour):
    assert any(race(f"solitaire-{colour}", seed, "greedy")[:2] == ((colour,), "Victory area") for seed in range(5))


def test_it_beats_two_random_players():
    assert race("three-players", 1, "random", gray="greedy").winners == ("gray",)


def answers(game, imaginings: int = 4) -> set[str]:
    """Each imagined game has its own guesses at the secrets."""
    states = (game.imagine(game.to_act, seed).state for seed in range(imaginings))
    return {str(greedy(state, Random(0))) for state in states}


def test_its_choice_does_not_depend_on_a_guess_at_a_hidden_marker():
    # With no fuel to spare, it beats any infantry that it can meet, and no armor.
    position = "Kaunas, Panevezys: gray; Riga: soviet; Panevezys: 16Army/3a; gray air-spent; gray hq-spent; actions 1"
    game = new_game(RACE, "solitaire-gray-vs-soviet", position=position, seed=1)
    game.apply("activate 16Army")
    assert len(answers(game, 12)) == 1


def test_its_choice_does_not_depend_on_a_guess_at_a_rivals_peek():
    position = "order white gray; Tilsit: 4Pz/1f1a; Memel: 18Army/1a; gray air-spent"
    game = new_game(RACE, "gray-white", position=position, seed=1)
    for action in ("air soviet-deck", "end-turn"):
        game.apply(action)
    while game.state.step.kind != "turn":
        game.apply(game.legal_actions()[0])
    game.apply("activate 18Army")
    assert len(answers(game, 12)) == 1


def test_it_plays_the_same_game_under_any_hash_seed():
    def opening(hash_seed: str) -> bytes:
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        return subprocess.run([sys.executable, "-c", OPENING], env=environment, capture_output=True, check=True).stdout

    assert opening("1") == opening("2") != b""
