"""3.0 The sequence of play, with the weather (13.2) and air points (9.1) that open a turn."""

import pytest

from tests.games.last_stand.support import actions, fought, given, pass_until, play, where
from tests.games.playing import events, position, step

EVERYBODY_ACTS = "0505: Inf1; 0605: rifle; 0101: Pz1; 1805: tank"


def phases_of_a_turn(turn):
    game, seen = given(f"turn {turn}; {EVERYBODY_ACTS}", terrain="east: 2005; 2Pz: 0101"), []
    while position(game).turn == turn:
        seen.append((position(game).phase, game.to_act))
        game.apply("end-phase")
    return seen


@pytest.mark.rule("LS 3.0", "LS 5.41")
def test_the_soviets_react_after_german_combat_and_the_germans_before_soviet_combat():
    order = ["german-movement", "german-combat", "soviet-reaction", "german-exploit"]
    order += ["soviet-movement", "german-reaction", "soviet-combat", "soviet-exploit"]
    assert phases_of_a_turn(1) == [(phase, phase.partition("-")[0]) for phase in order]


@pytest.mark.rule("LS 3.0")
def test_rain_leaves_out_reaction_and_exploitation():
    phases = [phase for phase, _ in phases_of_a_turn(2)]
    assert phases == ["german-movement", "german-combat", "soviet-movement", "soviet-combat"]


@pytest.mark.rule("LS 3.0", "LS 13.21")
def test_the_weather_follows_the_turn_track():
    game = pass_until(given("turn 3; 0505: Inf1", terrain="2Pz: 0105"), 4, "german-movement")
    assert (position(game).weather, events(game, "weather")) == ("frozen", ["The weather is frozen"])


@pytest.mark.rule("LS 13.21", "LS 13.22")
@pytest.mark.parametrize(("roll", "weather"), [(1, "clear"), (3, "rain"), (4, "frozen")])
def test_variable_weather_is_rolled_as_the_turn_opens(roll, weather):
    game = given("turn 2; phase german-supply; 0505: Inf1", options={"variable-weather": "on"})
    assert step(game) == ("chance", "weather-roll")
    assert position(play(game, f"roll {roll}")).weather == weather


@pytest.mark.rule("LS 13.23")
def test_rolled_snow_recalls_supply_units_but_leaves_the_tracks_numbers_alone():
    settings = {"options": {"variable-weather": "on"}, "track": {"german_air": 3, "supply_units": 1}}
    game = given("phase german-supply", "roll 6; pick Supply1; place 0105", "2Pz: 0105", **settings)
    assert (position(game).german_air, step(game)) == (3, ("chance", "snow-roll"))


@pytest.mark.rule("LS 9.11", "LS 9.12")
def test_each_side_gets_its_air_points_in_its_own_supply_phase_and_loses_any_left_over():
    written = "phase german-supply; german-air 5; soviet-air 4; 0505: Inf1; 1505: rifle"
    game = given(written, track={"german_air": 2, "soviet_air": 1})
    assert (position(game).german_air, position(game).soviet_air) == (2, 4)
    pass_until(game, 1, "soviet-movement")
    assert (position(game).german_air, position(game).soviet_air) == (2, 1)


@pytest.mark.rule("LS 6.85")
def test_disruption_of_both_sides_lasts_until_the_soviet_turn_ends():
    game = given("0505: Inf1/disrupted; 1505: rifle/disrupted rifle", terrain="east: 2005; 2Pz: 0105")
    assert position(pass_until(game, 1, "soviet-exploit")).disrupted == ["Inf1", "R1"]
    assert position(pass_until(game, 2, "german-movement")).disrupted == []


@pytest.mark.rule("LS 10.31")
def test_the_cavalry_division_leaves_at_the_end_of_turn_three_wherever_it_is():
    game = given("turn 3; phase soviet-combat; 0505: 1Cav/1/isolated; 0605: rifle; 0101: Inf1", terrain="2Pz: 0101")
    assert where(game, "1Cav") == "0505"
    assert where(pass_until(game, 4, "german-movement"), "1Cav") == "out"


@pytest.mark.rule("LS 6.0")
def test_one_combat_is_settled_before_the_next_is_declared():
    game = fought("0505: Inf1; 0605: Guards; 1005: Inf2; 1105: Rifle1", "-/1")
    assert actions(game) == {"lose Guards", "give-ground"}
    assert actions(play(game, "lose Guards")) == {"target 1105", "end-phase"}
