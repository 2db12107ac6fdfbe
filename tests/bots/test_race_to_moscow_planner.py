"""`staff` and `general` in Race to Moscow."""

import os
import subprocess
import sys
from random import Random
from time import monotonic

import pytest

from benchmarks.ladder import RACE, scenarios
from rasputitsa import Game, make_bot, new_game
from rasputitsa.bots.planning import Overrun
from rasputitsa.games.race_to_moscow.options import OPTIONS
from tests.conformance.twins import SECRETS, moments

LEVELS = ["staff", "general"]
TO_GATCHINA = "Siauliai, Riga, Cesis, Valga, Võru, Pskov, Strugi Krasnye, Luga, Gatchina: gray"
OPENING = """
from rasputitsa import make_bot, new_game
game, bot = new_game("race-to-moscow", "gray-brown", seed=3), make_bot("general", "three", effort=0.3)
for _ in range(16):
    print(action := bot.choose(game), bot.reason)
    game.apply(action)
"""


def start(scenario: str, position: str) -> Game:
    return new_game(RACE, scenario, seed=1, position=position)


def rest_of_turn(game: Game, level: str) -> list[str]:
    bot, actions = make_bot(level, 1), []
    while not game.over and "end-turn" not in actions:
        actions.append(str(bot.choose(game)))
        game.apply(actions[-1])
    return actions


@pytest.mark.parametrize("level", LEVELS)
def test_it_hauls_fuel_over_several_lines_and_then_storms_the_victory_area(level):
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/4a; Pskov: 2f; gray hq-spent")
    assert rest_of_turn(game, level)[0] == "transport"
    assert game.result.winners == ("gray",)


@pytest.mark.parametrize("level", LEVELS)
def test_it_does_not_start_a_fight_that_it_must_lose(level):
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/1f1a; gray hq-spent; gray air-spent")
    assert "move Leningrad" not in rest_of_turn(game, level)


def test_it_calls_for_air_support_before_a_doubtful_fight_and_says_why():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Gatchina: 4Pz/2f3a; gray hq-spent; actions 1")
    bot = make_bot("general", 1)
    assert str(bot.choose(game)) == "air soviet-deck"
    assert bot.reason == "Air Support for the attack on Leningrad"


def test_it_counts_on_schnellkampfgruppe_to_reach_the_victory_area():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Pskov: 4Pz/2f4a; gray holds Schnellkampfgruppe; gray hq-spent")
    assert "play Schnellkampfgruppe" in rest_of_turn(game, "staff")
    assert game.result.winners == ("gray",)


def test_it_sends_food_to_a_halted_spearhead():
    game = start("solitaire-gray", f"{TO_GATCHINA}; Pskov: 4Pz/2f4a/halted; Cesis: 1d; gray hq-spent")
    rest_of_turn(game, "staff")
    assert not game.state.position.halted


def test_it_takes_the_last_train_to_halt_a_rival_at_the_gates():
    idle = "2Pz/1d; Suwalki: 3Pz/1d; white hq-spent; white trains 0"
    position = f"{TO_GATCHINA}; Gatchina: 4Pz/2f4a; Warschau: {idle}; active white; stock-trains 2; actions 1"
    game = start("gray-white", position)
    rest_of_turn(game, "staff")
    assert game.state.position.halted & game.rules.named("4Pz").bit


def test_in_the_last_round_it_spends_its_last_fuel_on_a_medal():
    game = start("gray-white", "Kaunas: 4Pz/1f2a; last-round; gray hq-spent; gray air-spent; order gray white")
    assert "move Vilnius" in rest_of_turn(game, "general")


@pytest.mark.parametrize("scenario", scenarios(RACE))
def test_it_finishes_every_seating_under_sampled_options(scenario):
    """For speed, it takes over from random play near the round limit."""
    random = Random(scenario)
    options = {option.name: random.choice(list(option.values)) for option in OPTIONS}
    game = new_game(RACE, scenario, options, seed=1, position="round 98; pool 6")
    stranger, bot = make_bot("random", 1), make_bot(random.choice(LEVELS), 1)
    while game.state.position.round < 100 and not game.state.position.is_last_round and not game.over:
        game.apply(stranger.choose(game))
    while not game.over:
        is_forced = len(game.legal_actions()) == 1
        game.apply(bot.choose(game))
        assert is_forced or bot.reason


def test_it_drops_its_plan_when_somebody_else_moves_for_it():
    game = new_game(RACE, "solitaire-gray-vs-soviet", {"redeployment": "on"}, seed=2)
    bot, stranger = make_bot("staff", 2), make_bot("random", 2)
    while not game.over and game.state.position.round <= 2:
        assert bot.choose(game) in game.legal_actions()
        game.apply(stranger.choose(game))


@pytest.mark.parametrize("name", [name for name, secret in SECRETS.items() if secret.game == RACE])
def test_neither_a_secret_nor_a_guess_at_one_nor_a_later_draw_changes_a_choice(name):
    """The twins differ in the secret and in their dice, and bots with different seeds guess differently."""
    outsiders = {"gray", "white", "brown"} - set(SECRETS[name].insiders)
    for twins in [pair for pair in moments(name, "seeded") if pair[0].to_act in outsiders][-2:]:
        bots = [make_bot("general", seed, effort=0.1) for seed in (1, 2)]
        assert len({(str(bot.choose(game)), bot.reason) for bot, game in zip(bots, twins, strict=True)}) == 1


def test_it_plays_the_same_game_under_any_hash_seed():
    def opening(hash_seed: str) -> bytes:
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        return subprocess.run([sys.executable, "-c", OPENING], env=environment, capture_output=True, check=True).stdout

    assert opening("1") == opening("2") != b""


def test_more_effort_buys_more_search(monkeypatch):
    def work(effort: float) -> int:
        bot, spent = make_bot("general", 1, effort=effort), []
        monkeypatch.setattr(bot.meter, "spend", lambda spend=bot.meter.spend: spent.append(spend()))
        bot.choose(start("solitaire-gray", "gray hq-spent"))
        return len(spent)

    assert work(0.2) < work(2)


def test_a_deadline_stops_it():
    bot = make_bot("general", 1, effort=10)
    bot.meter.deadline = monotonic() + 0.01
    with pytest.raises(Overrun):
        bot.choose(start("three-players", "gray hq-spent; white hq-spent; brown hq-spent"))
