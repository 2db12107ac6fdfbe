"""7.0 Stacking and control."""

import pytest

from tests.games.slaughterhouse.support import (
    actions,
    given,
    offered,
    pieces_in,
    play,
    position,
    refusal,
    where,
)


@pytest.mark.rule("SH 7.1")
def test_three_units_of_each_side_may_share_an_area_with_any_number_of_leaders():
    game = given("Warsaw: 2A 6A Weichs Hoth; Kaunas: 4A Kluge 9A Strauss W-Front R-Front C-Front", "activate Warsaw")
    play(game, "pick 2A; move Kaunas; pick Hoth; move Kaunas; pick 6A")
    assert len(pieces_in(game, "Kaunas")) == 10
    assert "Kaunas" not in offered(game, "move")


@pytest.mark.rule("SH 7.1")
def test_a_zone_holds_only_three_units():
    assert refusal(given("Germany: 2A 4A 6A; Warsaw: 9A", "activate Warsaw; pick 9A"), "move Germany") == "9.4.1"


@pytest.mark.rule("SH 7.2")
def test_a_unit_takes_control_of_a_city_by_passing_through():
    game = given("Warsaw: 2Pz", "activate Warsaw; pick 2Pz; move Brest; move Minsk")
    assert position(game).axis_control == ["Brest", "Minsk"]


@pytest.mark.rule("SH 7.2")
def test_the_soviets_take_a_city_back():
    game = given(
        "phasing soviet; axis-control: Minsk, Brest; Orsha: W-Front", "activate Orsha; pick W-Front; move Minsk"
    )
    assert position(game).axis_control == ["Brest"]


@pytest.mark.rule("SH 7.3", "SH 7.2")
def test_contesting_a_city_does_not_take_it_until_the_enemy_leaves():
    game = given("Warsaw: 4A Kluge; Brest: W-Front", "activate Warsaw; pick 4A; move Brest; assault Brest")
    play(game, "attack; roll 4; stand; done")
    assert position(game).axis_control == []
    play(game, "activate Brest; pick W-Front; move Minsk")
    assert position(game).axis_control == ["Brest"]


@pytest.mark.rule("SH 7.4", "SH 9.2.1")
def test_an_area_without_enemy_units_is_vacant_whoever_controls_it_or_leads_there():
    game = given("Kaunas: 4A W-Front; Minsk: Pavlov", "activate Kaunas; pick 4A; move Minsk")
    assert "done" in actions(game)
    assert position(game).axis_control == ["Minsk"]


RETREAT_FROM_KAUNAS = "activate Kaunas; assault Kaunas; attack air-one; roll 2; retreat W-Front"


@pytest.mark.rule("SH 7.5")
def test_an_unmarked_area_is_free_for_either_side_but_an_enemy_city_is_not():
    game = given("axis-control: Minsk; Kaunas: 4A W-Front", RETREAT_FROM_KAUNAS)
    assert offered(game, "move") == {"Warsaw", "Pskov"}


@pytest.mark.rule("SH 7.5")
def test_by_option_an_unmarked_area_belongs_to_its_last_occupant():
    game = given("Kaunas: 4A W-Front", RETREAT_FROM_KAUNAS, unmarked_areas="last-occupant")
    assert offered(game, "move") == {"Minsk", "Pskov"}
    assert refusal(game, "move Warsaw") == "10.7.2"
    assert "Kaunas" in position(play(game, "move Pskov")).axis_control


def test_a_scenario_gives_the_axis_its_ground_only_when_every_area_has_an_owner():
    assert position(given(None)).axis_control == []
    owned = position(given(None, unmarked_areas="last-occupant")).axis_control
    assert set(owned) == {"Warsaw", "Lublin", "Bacau", "Kaunas"}


@pytest.mark.rule("SH 14.3.3", "SH 8.1.2")
def test_enemy_ground_without_a_marker_blocks_a_transfer_but_not_supply():
    stacks = "Orsha: 4A/back; Warsaw: 9A"
    assert refusal(given(stacks), "transfer") is None
    assert refusal(given(stacks, unmarked_areas="last-occupant"), "transfer") == "8.1.2c"
    assert where(given(f"phase supply; {stacks}", unmarked_areas="last-occupant"), "4A") == "Orsha"


@pytest.mark.rule("SH 7.2", "SH 17.2")
def test_a_soviet_unit_drives_out_only_the_security_in_the_area_that_it_enters():
    game = given(
        "phasing soviet; Orsha: W-Front; Pskov: Sec-N1; Lvov: Sec-S1", "activate Orsha; pick W-Front; move Pskov"
    )
    assert (pieces_in(game, "Pskov"), where(game, "Sec-S1")) == ({"W-Front"}, "Lvov")


@pytest.mark.rule("SH 7.2", "SH 17.2")
def test_security_stays_when_an_axis_unit_joins_it():
    assert pieces_in(given("Kaunas: 4A; Pskov: Sec-N1", "activate Kaunas; pick 4A; move Pskov"), "Pskov") == {
        "4A",
        "Sec-N1",
    }
