"""14.0 Logistics."""

import pytest

from tests.games.slaughterhouse.support import (
    actions,
    events,
    given,
    offered,
    pieces_in,
    play,
    position,
    refusal,
    ways,
    where,
)


@pytest.mark.rule("SH 14.1", "SH 14.2")
def test_a_logistics_roll_equal_to_the_impulse_bars_the_next_axis_assault():
    game = given("impulse 5; combined-operations; Warsaw: 4A; Minsk: W-Front", "pass; roll 5; decline")
    assert refusal(game, "activate Minsk") is None
    play(game, "pass")
    assert refusal(game, "activate Warsaw") == refusal(game, "combined C") == "14.2"
    assert {"march", "strategic", "pass"} <= actions(game)


@pytest.mark.rule("SH 14.2.1")
@pytest.mark.parametrize(("roll", "still_paused"), [(5, True), (6, False)])
def test_a_pause_lasts_until_a_roll_beats_the_impulse_number(roll, still_paused):
    game = given("impulse 5; paused; Warsaw: 4A", f"pass; roll {roll}; pass")
    assert (refusal(game, "activate Warsaw") == "14.2") == still_paused


@pytest.mark.rule("SH 14.2.1")
def test_a_pause_ends_with_the_maneuvers_phase():
    assert not position(given("impulse 5; paused", "pass; roll 2; decline")).paused


@pytest.mark.rule("SH 14.3.1", "SH 14.3.4")
def test_units_cut_off_as_maneuvers_end_are_eliminated_and_may_be_rebuilt():
    game = given("Vyazma: 4A Kluge 9A; Orsha: 2A", "pass; roll 12; pass")
    assert where(game, "4A") == "Vyazma"
    play(game, "pass; roll 2; decline")
    assert (offered(game, "rebuild"), where(game, "Kluge"), where(game, "2A")) == ({"4A", "9A"}, "turn-3", "Orsha")


@pytest.mark.rule("SH 14.3.1")
def test_either_axis_zone_is_a_source_of_supply():
    assert where(given("phase supply; Kishinev: 11A; Lublin: W-Front"), "11A") == "Kishinev"


@pytest.mark.rule("SH 14.3.2")
def test_only_soviet_units_in_leningrad_and_sevastopol_need_no_supply():
    assert where(given("phase supply; Sevastopol: S-Front; Rostov: 11A"), "S-Front") == "Sevastopol"
    assert where(given("phase supply; Sevastopol: 11A"), "11A") == "eliminated"


@pytest.mark.rule("SH 14.3.3")
@pytest.mark.parametrize(
    ("road", "is_supplied"),
    [
        ("axis-control: Smolensk", True),
        ("", False),
        ("Smolensk: W-Front 9A", True),
        ("axis-control: Smolensk; Orsha: W-Front", False),
        ("axis-control: Smolensk; Orsha: Partisan", False),
        ("axis-control: Smolensk; Orsha: Partisan 9A", True),
        ("axis-control: Smolensk; Orsha: Pavlov", True),
        ("axis-control: Smolensk; Pskov: Partisan", False),
        ("axis-control: Smolensk, Minsk; Pskov: Partisan", True),
    ],
)
def test_enemy_units_and_markers_cut_a_supply_line_unless_a_friend_is_with_them(road, is_supplied):
    assert (where(given(f"phase supply; Vyazma: 4A; {road}"), "4A") == "Vyazma") == is_supplied


@pytest.mark.rule("SH 14.3.3")
def test_security_cuts_soviet_supply():
    assert where(given("phase supply; Odessa: S-Front; Kishinev: Sec-S1"), "S-Front") == "eliminated"
    assert where(given("phase supply; Odessa: S-Front"), "S-Front") == "Odessa"


@pytest.mark.rule("SH 14.3.4")
def test_units_that_cut_each_other_off_are_eliminated_together():
    game = given("phase supply; axis-control: Moscow; Smolensk: W-Front; Vyazma: 4A; Orsha: Sec-C1")
    assert pieces_in(game, "eliminated") == {"W-Front", "4A"}


@pytest.mark.rule("SH 14.3.4", "SH 7.2")
def test_a_contested_city_falls_when_its_garrison_starves():
    assert position(given("phase supply; Odessa: S-Front 11A; Kishinev: 3Rum")).axis_control == ["Odessa"]


@pytest.mark.rule("SH 6.3.1")
def test_every_roll_ends_the_maneuvers_in_the_last_impulse():
    assert ways(given("impulse 10", "pass"), None, "Logistics") == {"Maneuvers end": 36}


@pytest.mark.rule("SH 14.2.1")
def test_no_pause_is_reported_as_over_when_there_was_none():
    assert events(given("", "pass; roll 12"), "pause") == []


@pytest.mark.rule("SH 14.3.3", "SH 15.1")
def test_a_supply_line_cannot_run_through_an_enemy_zone():
    game = given("phase supply; axis-control: Leningrad; Moscow: 4A; Leningrad: 18A")
    assert (where(game, "4A"), where(game, "18A")) == ("eliminated", "Leningrad")


@pytest.mark.rule("SH 14.3.4", "SH 7.2")
def test_an_axis_city_falls_to_the_soviets_in_it_when_its_garrison_starves():
    assert position(given("phase supply; axis-control: Moscow; Moscow: 4A R-Front")).axis_control == []
