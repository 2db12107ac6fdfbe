"""9.0 Movement and air support."""

import pytest

from tests.games.slaughterhouse.support import (
    after,
    given,
    offered,
    pieces_in,
    play,
    position,
    reason,
    refusal,
    total,
    where,
)


@pytest.mark.rule("SH 9.1", "SH 9.2")
def test_a_unit_enters_one_adjacent_area_for_each_movement_factor():
    game = given("Warsaw: 4A 2Pz", "activate Warsaw; pick 4A")
    assert offered(game, "move") == {"Germany", "Lublin", "Kaunas", "Brest"}
    assert refusal(game, "move Minsk") == "9.1"
    assert not offered(play(game, "move Kaunas"), "move")
    assert refusal(game, "pick 4A") == "9.2"
    assert offered(play(game, "pick 2Pz; move Kaunas"), "move") == {"Warsaw", "Pskov", "Minsk"}
    assert not offered(play(game, "move Minsk"), "move")


@pytest.mark.rule("SH 9.1")
def test_units_move_one_at_a_time_so_picking_another_ends_a_move():
    game = given("Warsaw: 4A 2Pz", "activate Warsaw; pick 2Pz; move Kaunas")
    assert "already moving" in reason(game, "pick 2Pz")
    assert refusal(game, "activate Kaunas") == "8.1"
    play(game, "pick 4A; stay")
    assert not offered(game, "pick") | offered(game, "move")


@pytest.mark.rule("SH 9.1.1")
def test_everything_in_the_active_area_may_move_and_nothing_else():
    game = given("Warsaw: 4A 2Pz Kluge; Lublin: 6A", "activate Warsaw")
    assert offered(game, "pick") == {"4A", "2Pz", "Kluge"}
    assert refusal(game, "pick 6A") == "9.1.1"


@pytest.mark.rule("SH 9.1.2")
def test_a_panzer_leader_moves_two_areas_and_any_other_one():
    game = given("Warsaw: 2Pz Guderian Kluge", "activate Warsaw; pick 2Pz; move Kaunas; move Minsk")
    assert (where(game, "Guderian"), where(game, "Kluge")) == ("Minsk", "Kaunas")
    alone = given("Germany: Guderian Kluge", "activate Germany")
    assert offered(after(alone, "pick Guderian; move Warsaw"), "move")
    assert not offered(after(alone, "pick Kluge; move Warsaw"), "move")


@pytest.mark.rule("SH 9.1.1")
def test_the_player_chooses_which_leaders_go_along():
    game = given("Warsaw: 4A Kluge 9A Strauss", "activate Warsaw; pick 4A; leave Kluge; bring Strauss; move Kaunas")
    assert pieces_in(game, "Kaunas") == {"4A", "Strauss"}


@pytest.mark.rule("SH 9.2")
def test_entering_an_area_with_enemy_units_ends_a_move():
    game = given("Warsaw: 2Pz Guderian; Kaunas: W-Front 4A", "activate Warsaw; pick 2Pz; move Kaunas")
    assert not offered(game, "move") | offered(game, "pick")


@pytest.mark.rule("SH 9.2", "SH 10.3")
def test_a_fight_in_place_against_reduced_units_costs_everyone_there_one_movement_factor():
    game = given("Kaunas: 4A Kluge 9A 2Pz W-Front/back", "activate Kaunas; assault Kaunas; withhold 9A; withhold 2Pz")
    play(game, "attack; roll 2")
    assert offered(game, "pick") == {"2Pz"}
    assert refusal(game, "pick 9A") == "10.3"
    assert not offered(play(game, "pick 2Pz; move Minsk"), "move")


@pytest.mark.rule("SH 9.2", "SH 10.3")
def test_a_fight_in_place_against_a_full_strength_unit_costs_everyone_there_all_their_movement():
    game = given("Kaunas: 4A Kluge 2Pz W-Front", "activate Kaunas; assault Kaunas; withhold 2Pz")
    play(game, "attack; roll 2; retreat W-Front; move Minsk")
    assert not offered(game, "pick")


@pytest.mark.rule("SH 9.2.1")
def test_a_unit_leaves_a_contested_area_only_for_a_vacant_one_and_may_then_attack():
    game = given("Kaunas: 2Pz W-Front; Pskov: R-Front 4A; Orsha: C-Front", "activate Kaunas; pick 2Pz")
    assert offered(game, "move") == {"Warsaw", "Minsk"}
    assert refusal(game, "move Pskov") == "9.2.1"
    assert offered(play(game, "move Minsk; move Orsha"), "assault") == {"Orsha"}


@pytest.mark.rule("SH 9.2.1")
def test_soviet_units_cannot_leave_a_battle_for_an_area_with_or_beside_security():
    security = "phasing soviet; Orsha: W-Front; Pskov: Sec-N1; Brest: Sec-C1"
    game = given(f"{security}; Orsha: 4A", "activate Orsha; pick W-Front")
    assert offered(game, "move") == {"Smolensk", "Kiev"}
    assert refusal(game, "move Minsk") == "9.2.1"
    assert offered(given(security, "activate Orsha; pick W-Front"), "move") == {"Smolensk", "Kiev", "Minsk", "Pskov"}


@pytest.mark.rule("SH 9.2.2")
def test_later_moves_may_wait_on_an_assault_but_not_enter_its_area():
    game = given("Warsaw: 4A Kluge 9A; Brest: Brest-Army/back; Kaunas: W-Front", "activate Warsaw")
    play(game, "pick 4A; move Brest; assault Brest; attack; roll 2; pick 9A")
    assert refusal(game, "move Brest") == "9.2.2"
    assert offered(play(game, "move Kaunas"), "assault") == {"Kaunas"}


@pytest.mark.rule("SH 9.3")
def test_a_leader_follows_a_unit_into_an_enemy_city_but_cannot_go_first():
    start = given("Warsaw: 4A Hoth 9A", "activate Warsaw")
    assert refusal(after(start, "pick Hoth"), "move Brest") == "9.3"
    assert refusal(after(start, "pick 4A; move Brest; pick Hoth"), "move Brest") is None


@pytest.mark.rule("SH 9.3")
def test_a_leader_joins_a_mandatory_assault_only_beside_a_unit():
    game = given("Warsaw: 4A Hoth 9A; Kaunas: W-Front", "activate Warsaw; pick 4A; move Kaunas; pick Hoth")
    assert refusal(game, "move Kaunas") == "9.3"


@pytest.mark.rule("SH 9.4.1")
def test_a_unit_cannot_enter_a_full_stack_until_one_has_left():
    start = given("Warsaw: 2Pz; Kaunas: 2A 4A 9A", "march")
    assert refusal(after(start, "pick 2Pz"), "move Kaunas") == "9.4.1"
    assert refusal(after(start, "pick 2A; move Pskov; pick 2Pz"), "move Kaunas") is None


@pytest.mark.rule("SH 9.4.2")
def test_forest_stops_a_panzer():
    game = given("Kaunas: 2Pz", "activate Kaunas; pick 2Pz; move Pskov")
    assert not offered(game, "move") | offered(game, "pick")


@pytest.mark.rule("SH 9.4.3")
def test_infantry_may_enter_the_pripet_marshes_but_panzers_may_not():
    start = given("Brest: 2Pz 4A", "activate Brest")
    assert refusal(after(start, "pick 2Pz"), "move Pripet") == "9.4.3"
    assert refusal(after(start, "pick 4A"), "move Pripet") is None


@pytest.mark.rule("SH 9.4.4")
@pytest.mark.parametrize("ally", ["3Rum", "Hun"])
def test_the_minor_allies_stay_on_or_south_of_their_line(ally):
    game = given(f"Kishinev: {ally}", f"activate Kishinev; pick {ally}")
    assert offered(game, "move") == {"Bacau", "Uman", "Odessa"}
    assert refusal(game, "move Lvov") == "9.4.4"


@pytest.mark.rule("SH 9.4.4")
def test_a_minor_ally_rebuilt_north_of_the_line_can_only_move_back_to_it():
    assert offered(given("Kiev: 3Rum", "activate Kiev; pick 3Rum"), "move") == {"Uman"}


@pytest.mark.rule("SH 9.4.5")
def test_panzers_follow_infantry_into_a_defended_fortress_and_cannot_lead_there():
    start = given("Vyazma: 2Pz Guderian 4A; Moscow: R-Front", "activate Vyazma")
    assert refusal(after(start, "pick 2Pz"), "move Moscow") == "9.4.5"
    game = after(start, "pick 4A; move Moscow; pick 2Pz; move Moscow; assault Moscow")
    assert refusal(game, "point 2Pz") == "9.4.5"
    assert total(game) == 3 + 2 - 6


@pytest.mark.rule("SH 9.4.5")
def test_panzers_alone_may_take_an_empty_fortress_but_not_assault_a_held_one():
    assert position(given("Vyazma: 2Pz", "activate Vyazma; pick 2Pz; move Moscow")).axis_control == ["Moscow"]
    assert refusal(given("Moscow: 2Pz R-Front", "activate Moscow"), "assault Moscow") == "9.4.5"


@pytest.mark.rule("SH 9.4.6")
@pytest.mark.parametrize("impulse", ["activate Odessa", "march", "strategic"])
@pytest.mark.parametrize(("unit", "sails"), [("Odessa-Army", True), ("1Shock", True), ("S-Front", False)])
def test_soviet_armies_but_not_fronts_go_by_sea_in_any_kind_of_move(impulse, unit, sails):
    game = given(f"phasing soviet; Odessa: {unit} Kiev-Army; Kishinev: 11A", f"{impulse}; pick {unit}")
    assert ("Sevastopol" in offered(game, "move")) == sails


@pytest.mark.rule("SH 9.4.6")
def test_the_sea_is_closed_to_the_axis_and_whenever_it_holds_a_port():
    game = given(
        "phasing soviet; axis-control: Odessa; Sevastopol: Odessa-Army", "activate Sevastopol; pick Odessa-Army"
    )
    assert refusal(game, "move Odessa") == "9.4.6"
    assert refusal(given("Odessa: 11A S-Front", "activate Odessa; pick 11A"), "move Sevastopol") == "9.4.6"


@pytest.mark.rule("SH 9.4.6")
def test_the_sea_carries_neither_retreats_nor_supply():
    besieged = "Odessa: Odessa-Army 11A Schobert; Kishinev: 3Rum"
    game = given(besieged, "activate Odessa; assault Odessa; attack air-one; roll 2; retreat Odessa-Army")
    assert where(game, "Odessa-Army") == "eliminated"
    assert where(given(f"phase supply; {besieged}"), "Odessa-Army") == "eliminated"


TWO_TARGETS = "Warsaw: 4A Kluge 9A Strauss; Brest: Brest-Army/back; Kaunas: Riga-Army/back"
FIRST_ASSAULT = "activate Warsaw; pick 4A; move Brest; assault Brest"
SECOND_ASSAULT = "roll 2; pick 9A; move Kaunas; assault Kaunas"


@pytest.mark.parametrize(
    ("turn", "for_one", "for_all"),
    [
        pytest.param(2, 5, 3, marks=pytest.mark.rule("SH 9.5.2", "SH 13.1")),
        pytest.param(3, 3, 1, marks=pytest.mark.rule("SH 9.5.3", "SH 13.2")),
    ],
)
def test_air_support_goes_in_full_to_one_assault_or_in_part_to_all(turn, for_one, for_all):
    first = given(f"turn {turn}; {TWO_TARGETS}", FIRST_ASSAULT)
    assert [total(first, attack) for attack in ("attack", "attack air-one", "attack air-all")] == [
        5,
        5 + for_one,
        5 + for_all,
    ]
    second = after(first, f"attack air-one; {SECOND_ASSAULT}")
    assert (total(second), refusal(second, "attack air-one"), refusal(second, "attack air-all")) == (4, "9.5", "9.5")
    second = after(first, f"attack air-all; {SECOND_ASSAULT}")
    assert (total(second), refusal(second, "attack air-one")) == (4 + for_all, "9.5")


@pytest.mark.rule("SH 9.5.1")
def test_air_support_may_be_kept_for_a_later_assault():
    assert total(given(TWO_TARGETS, f"{FIRST_ASSAULT}; attack; {SECOND_ASSAULT}"), "attack air-one") == 4 + 5


@pytest.mark.rule("SH 9.5.1")
def test_air_support_returns_every_impulse():
    game = given(TWO_TARGETS, f"{FIRST_ASSAULT}; attack air-one; roll 7; done; pass")
    assert "air-one" in offered(play(game, "activate Warsaw; pick 9A; move Kaunas; assault Kaunas"), "attack")


@pytest.mark.rule("SH 9.5.1")
def test_air_support_is_never_for_the_soviets_or_a_counter_attack():
    game = given("phasing soviet; advantage soviet; Minsk: 1Shock Zhukov/back 4A", "activate Minsk; assault Minsk")
    assert refusal(game, "attack air-one") == "9.5"
    assert refusal(play(game, "attack; roll 2; counter-attack"), "attack air-one") == "9.5"


@pytest.mark.rule("SH 9.5.4", "SH 13.3")
@pytest.mark.parametrize("turn", [4, 5])
def test_there_is_no_air_support_in_snow(turn):
    game = given(f"turn {turn}; {TWO_TARGETS}", FIRST_ASSAULT)
    assert refusal(game, "attack air-one") == refusal(game, "attack air-all") == "9.5"


@pytest.mark.rule("SH 9.1", "SH 8.1.2a")
@pytest.mark.parametrize("opening", ["activate Warsaw", "march"])
def test_a_piece_that_is_picked_up_may_stay_and_the_impulse_goes_on(opening):
    assert offered(given("Warsaw: 4A 9A", f"{opening}; pick 4A; stay"), "pick") == {"9A"}


@pytest.mark.rule("SH 9.2.1")
def test_security_does_not_pin_axis_units_in_a_battle():
    assert refusal(given("Kaunas: 4A W-Front; Pskov: Sec-N1", "activate Kaunas; pick 4A"), "move Pskov") is None


@pytest.mark.rule("SH 9.4.6")
def test_an_army_in_port_may_go_by_land_as_well_as_by_sea():
    game = given("phasing soviet; Odessa: Odessa-Army", "activate Odessa; pick Odessa-Army")
    assert offered(game, "move") == {"Kishinev", "Sevastopol"}


@pytest.mark.rule("SH 9.4.6")
def test_an_army_cannot_sail_from_a_port_that_the_axis_controls():
    game = given("phasing soviet; axis-control: Odessa; Odessa: Odessa-Army 11A", "activate Odessa; pick Odessa-Army")
    assert refusal(game, "move Sevastopol") == "9.4.6"
