"""Positions written as short text or TOML."""

import pytest

from rasputitsa.core.errors import BadPosition
from tests.games.last_stand.support import declared, given, play, units_in, waiting, where
from tests.games.playing import position


def test_short_text_sets_the_tracks_and_the_turn_sets_the_weather_unless_that_is_written():
    found = position(given("Weather Snow; TURN 4\n damage 7; garrison-box 2; morale-damage 1; morale 14; 0505: Inf1"))
    assert (found.turn, found.weather, found.phase) == (4, "snow", "german-movement")
    assert (found.garrison_damage, found.garrison_box, found.morale_damage, found.has_seen_morale) == (7, 2, 1, True)
    assert position(given("turn 4; 0505: Inf1")).weather == "frozen"


def test_short_text_places_units_with_their_marks_in_hexes_and_boxes():
    game = given("505: pz1/2/oos, Supply1/support; 1505: rifle/ski Tank4/disrupted; turn 3: HQ1/1; waiting: cavalry")
    found = position(game)
    assert (units_in(game, "0505"), where(game, "HQ1"), where(game, "Supply2")) == (
        {"Pz1", "Supply1"},
        "turn 3",
        "pool",
    )
    assert (found.steps_lost, found.revealed, waiting(game, "cavalry")) == ({"Pz1": 2, "HQ1": 1}, {"T1": "Tank4"}, 1)
    assert (found.out_of_supply, found.offensive, found.skis, found.disrupted) == (["Pz1"], ["Supply1"], ["R1"], ["T1"])


def test_an_objective_with_a_german_in_it_is_occupied():
    assert position(given("0505: Inf1", terrain="flags 1: 0505")).occupied == ["0505"]


def test_toml_gives_the_same_position():
    toml = 'turn = 4\nweather = "frozen"\nisolated = ["Pz1"]\n[units]\nPz1 = "0505"\nSupply1 = "pool"\nR1 = "1505"'
    found, short = position(given(toml)), position(given("turn 4; 0505: Pz1/isolated; 1505: rifle"))
    assert (found.isolated, found.ready, found.cups) == (short.isolated, short.ready, short.cups)
    assert found.units.items() <= short.units.items()


def test_a_position_in_mid_combat_survives_being_written_down():
    game = play(declared("0505: Pz1 Inf1; 0605: rifle rifle; waiting: Rifle1 rifle"), "counter Rifle2; counter Rifle4")
    situation = play(game, "roll 1; lose R1").view("german").position
    assert game.rules.position(situation).situation("german") == situation


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("tern 4", "Unknown clause 'tern 4'"),
        ("turn four", "Expected a number from 0 to 99, not 'four'"),
        ("turn 11", "has no turn 11"),
        ("turn 0", "has no turn 0"),
        ("phase lunch", "Unknown phase 'lunch'"),
        ("weather hail", "Unknown weather 'hail'"),
        ("9999: Pz1", "Unknown hex '9999'"),
        ("0505: Pz9", "Unknown unit 'pz9'"),
        ("0505: Pz1; 0506: Pz1", "Pz1 is placed twice"),
        ("0505: Rifle1; waiting: Rifle1", "Rifle1 is placed twice"),
        ("0505: cavalry cavalry; waiting: cavalry", "not that many cavalry units"),
        ("0505: Pz1 rifle", "Enemies share a hex"),
        ("0505: Pz1/tired", "Unknown mark 'tired'"),
        ("0505: Inf1/2", "Inf1 has not that many steps"),
        ("0505: Pz1/ski", "Only rifle units have skis"),
        ("0505: Pz1/support", "Only supply units"),
        ("0505: HQ1/oos", "always in supply"),
        ("0505: Pz1/oos/isolated", "both Out of Supply and Isolated"),
        ("turn 3: Pz1/oos", "not on the map has a marker"),
        ("waiting: rifle/oos", "Waiting Box has no marks"),
        ("occupied: 0505", "Only objectives"),
        ("occupied: pool", "'pool' is not a hex on the map"),
        ("morale 3", "no such morale marker"),
        ("morale-damage 4", "Too much Morale Damage"),
        ("turn = 'four'", "Cannot read the position"),
        ("has_seen_morale = true\nmorale = 13\nmorale_floor = 14", "cannot have borne"),
        ("has_seen_morale = true\nmorale = 19\nold_morale = [13]\nold_floors = [15]", "cannot have borne"),
        ("has_seen_morale = true\nold_floors = [15]", "needs one floor"),
        ("[cups.rifle]\ndrafts = [[1, 'R1']]", "No draws from the Waiting Box"),
    ],
)
def test_a_bad_position_gets_one_line_that_names_the_fault(written, message):
    with pytest.raises(BadPosition, match=message):
        given(written)


def test_a_supply_phase_is_played_from_its_start_even_if_it_is_written_as_begun():
    assert position(given('phase = "german-supply"\nis_begun = true\n[units]\nPz1 = "0505"')).out_of_supply == ["Pz1"]
