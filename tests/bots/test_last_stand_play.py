"""What holds of `greedy` in Last Stand whatever it thinks of a position."""

from collections import Counter
from random import Random

import pytest

from rasputitsa import Game, make_bot, new_game
from rasputitsa.bots.last_stand import greedy, survey
from rasputitsa.games.last_stand.options import OPTIONS
from rasputitsa.games.last_stand.sequence import overstacked

GAME = "last-stand"
EVERY_OPTION = {option.name: list(option.values)[-1] for option in OPTIONS}
BEFORE_MOSCOW = (
    "turn 6; damage 13; garrison-box 2; german-air 2; soviet-air 1; occupied: 1810 1807 1914;"
    "2510: Moscow-Garrison1 Moscow-Factory rifle 5HQ; 2509: rifle tank; 2506: Dmitrov-Garrison;"
    "2310: 1PzD 6PzD; 2210: 5Inf 6Inf 3Pz-Supply1; 2110: 3Pz-Supply2"
)


def play_turn(game: Game) -> list[str]:
    """Neither side may end a movement phase of its own overstacked."""
    bot, turn, actions = make_bot("greedy", 1), game.state.position.turn, []
    while not game.over and game.state.position.turn == turn:
        position, action = game.state.position, bot.choose(game)
        if action.verb == "end-phase" and position.phase.endswith(("movement", "exploit")):
            assert not any(position.units(position.phasing, place) for place in overstacked(position))
        game.apply(action)
        actions.append(str(action))
    return actions


@pytest.mark.parametrize(
    ("scenario", "options"), [("standard", {}), ("winter-counteroffensive", {}), ("extended", EVERY_OPTION)]
)
def test_it_plays_a_whole_turn_of_every_scenario(scenario, options):
    game = new_game(GAME, scenario, options, seed=1)
    assert "attack" in play_turn(game)
    game.rules.check(game.state.position)


def test_it_uses_the_paratroops_and_partisans_of_the_last_turns():
    position = "turn 11; phase german-combat; damage 3; occupied: 0823 1112 1205; 1810: 7Inf; turn 11: Para1 Para2"
    game = new_game(GAME, "extended", seed=1, position=position)
    play_turn(game)
    assert game.state.position.partisans.bit_count() == 2
    assert game.state.position.recaptured


@pytest.mark.parametrize("scenario", ["standard", "winter-counteroffensive"])
def test_a_new_bot_can_take_over_at_any_decision_of_a_random_game(scenario):
    game, stranger = new_game(GAME, scenario, EVERY_OPTION, seed=2), make_bot("random", 2)
    asked = Counter()
    while not game.over:
        asked[kind := (game.state.step.kind, game.state.position.phase)] += 1
        if asked[kind] < 5 or asked[kind] % 20 == 0:
            assert make_bot("greedy", 2).choose(game) in game.legal_actions()
        game.apply(stranger.choose(game))


def test_its_choices_do_not_depend_on_the_morale_value():
    """The judgement is handed the true state here, so that hiding the value cannot be what passes the test."""
    states = [new_game(GAME, seed=1, position=f"{BEFORE_MOSCOW}; morale {value}").state for value in (18, 19)]
    while states[0].position.turn == 6 and all(state.to_act for state in states):
        actions = [greedy(state, Random(1)) for state in states]
        assert actions[0] == actions[1]
        for state in states:
            state.apply(actions[0])
    assert states[0].position.turn == 7


def test_what_it_remembers_changes_none_of_its_choices(monkeypatch):
    remembering = play_turn(new_game(GAME, seed=1, position=BEFORE_MOSCOW))
    monkeypatch.setattr("rasputitsa.bots.last_stand.outlook.survey_of", survey.Survey)
    assert play_turn(new_game(GAME, seed=1, position=BEFORE_MOSCOW)) == remembering
