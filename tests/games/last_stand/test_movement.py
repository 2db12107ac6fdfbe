"""5.1 and 5.2 Movement, and 5.4 and 5.5 reaction and exploitation."""

import pytest

from tests.games.last_stand.support import after, cost, given, offered, play, points, refusal, units_in, where
from tests.games.playing import events, position, step

# Lakes on every other side leave 0505 one way out, so that no cheaper route hides a cost.
ONE_WAY = "lake: 0505/0504 0505/0506 0505/0404 0505/0405 0505/0604"


def costs(terrain, weather="clear"):
    """Of entering 0605 from 0505, for German foot and motorized units."""
    game = given(f"weather {weather}; 0505: Inf1 Pz1", "", f"{ONE_WAY}; {terrain}")
    return tuple(cost(after(game, f"pick {unit}"), "move 0605") for unit in ("Inf1", "Pz1"))


@pytest.mark.rule("LS 5.11", "LS 5.15")
@pytest.mark.parametrize(
    ("terrain", "expected"),
    [("", (1, 1)), ("forest: 0605", (2, 3)), ("marsh: 0605", (3, 4)), ("city: 0605; forest: 0605", (1, 1))],
)
def test_a_hex_costs_what_its_terrain_does_for_that_kind_of_unit(terrain, expected):
    assert costs(terrain) == expected


@pytest.mark.rule("LS 5.11")
def test_a_unit_goes_as_far_as_its_allowance_and_no_farther():
    game = given("0505: Inf1", "pick Inf1")
    assert (refusal(game, "move 1205"), refusal(game, "move 1305")) == (None, "5.11")
    assert step(play(game, "move 1205")) == ("german", "movement-phase")
    assert events(game, "move") == ["Inf1 moves from 0505 to 1205"]


@pytest.mark.rule("LS 5.13", "LS 5.15")
def test_a_river_into_forest_costs_infantry_three_and_tanks_five():
    assert costs("forest: 0605; river: 0505/0605") == (3, 5)


@pytest.mark.rule("LS 5.13", "LS 5.19")
@pytest.mark.parametrize(("weather", "expected"), [("rain", (4, 6)), ("frozen", (2, 3)), ("snow", (2, 3))])
def test_the_cold_clears_rivers_and_makes_marsh_forest(weather, expected):
    assert costs("marsh: 0605; river: 0505/0605", weather) == expected


@pytest.mark.rule("LS 5.14", "LS 5.17")
@pytest.mark.parametrize("road", ["road", "track"])
def test_a_road_cancels_terrain_rivers_and_entrenchments(road):
    assert costs(f"marsh: 0605; entrenchment: 0605; river: 0505/0605; {road}: 0505/0605") == (1, 0.5)


@pytest.mark.rule("LS 5.14")
@pytest.mark.parametrize("terrain", ["road: 0605/0705", "railway: 0505/0605"])
def test_only_a_road_across_the_hexside_helps(terrain):
    assert costs(f"forest: 0605; {terrain}") == (2, 3)


@pytest.mark.rule("LS 5.14")
@pytest.mark.parametrize(("weather", "expected"), [("rain", (2, 3)), ("frozen", (1, 0.5)), ("snow", (2, 3))])
def test_secondary_roads_vanish_in_rain_and_snow(weather, expected):
    assert costs("forest: 0605; track: 0505/0605", weather) == expected
    assert costs("forest: 0605; road: 0505/0605", weather) == (1, 0.5)


@pytest.mark.rule("LS 5.17")
def test_entrenchments_slow_only_the_germans():
    assert costs("entrenchment: 0605") == (2, 3)
    assert cost(given("phase soviet-movement; 0505: tank", "pick T1", "entrenchment: 0605"), "move 0605") == 1


def test_nobody_crosses_a_lake():
    assert offered(given("0505: Pz1", "pick Pz1", f"{ONE_WAY} 0505/0605"), "move") == set()


@pytest.mark.rule("LS 5.12")
def test_a_stack_moves_together_at_its_slowest_units_pace():
    game = given("0505: Inf1 Pz1; 0405: Pz2", "pick Pz1")
    assert refusal(game, "add Pz2") == "5.12"
    assert points(play(game, "add Inf1")) == 7
    play(game, "move 0605")
    assert (units_in(game, "0605"), refusal(game, "leave Inf1")) == ({"Inf1", "Pz1"}, "5.12")


@pytest.mark.rule("LS 5.12", "LS 5.15")
def test_a_mixed_stack_pays_the_higher_of_each_cost():
    game = given("0505: Inf1 Pz1", "pick Pz1; add Inf1", "forest: 0605; road: 0605/0705")
    assert cost(game, "move 0605; move 0705") == 3 + 1


@pytest.mark.rule("LS 5.12")
def test_a_unit_that_is_met_on_the_way_cannot_join():
    assert refusal(given("0505: Pz1; 0605: Pz2", "pick Pz1; move 0605"), "add Pz2") == "5.12"


@pytest.mark.rule("LS 5.16")
def test_a_unit_can_always_move_one_hex_and_that_ends_its_move():
    game = given("0505: Inf1/isolated/disrupted; 0605: rifle", "pick Inf1", "marsh: 0405")
    assert offered(game, "move") == {"0404", "0405", "0504"}
    assert step(play(game, "move 0405")) == ("german", "movement-phase")


@pytest.mark.rule("LS 5.16")
def test_there_is_no_minimum_move_after_setting_off_or_in_exploitation():
    terrain = "marsh: 0605; river: 0505/0605"
    assert refusal(given("0405: Inf1/oos", "pick Inf1; move 0505", terrain), "move 0605") == "5.11"
    game = given("phase german-exploit; 0505: Supply1", "pick Supply1", terrain)
    assert refusal(game, "move 0605") == "5.11"


@pytest.mark.rule("LS 5.18", "LS 6.82", "LS 7.61", "LS 7.62")
@pytest.mark.parametrize(
    ("unit", "allowance"),
    [("Inf1/disrupted", 4), ("Inf1/oos", 4), ("Inf1/isolated", 2), ("Pz1/isolated", 3), ("Pz1/oos/disrupted", 3)],
)
def test_disruption_and_want_of_supply_cut_the_allowance_rounding_up(unit, allowance):
    assert points(given(f"0505: {unit}", f"pick {unit.partition('/')[0]}")) == allowance


@pytest.mark.rule("LS 5.19")
@pytest.mark.parametrize(
    ("weather", "unit", "allowance"), [("rain", "Supply1", 3), ("snow", "Supply1", 6), ("rain", "Pz1", 12)]
)
def test_rain_halves_the_allowance_of_supply_units(weather, unit, allowance):
    assert points(given(f"weather {weather}; 0505: {unit}", f"pick {unit}")) == allowance


@pytest.mark.rule("LS 5.21")
def test_a_player_moves_only_his_own_units_and_need_move_none():
    game = given("0505: Pz1; 1505: rifle")
    assert (refusal(game, "pick R1"), refusal(game, "pick Pz2")) == ("5.21", "5.21")
    assert where(play(game, "end-phase"), "Pz1") == "0505"


@pytest.mark.rule("LS 5.22")
def test_one_move_is_finished_before_the_next_and_cannot_be_resumed():
    game = given("0505: Pz1; 0507: Pz2", "pick Pz1; move 0605")
    assert refusal(game, "pick Pz2") == "5.22"
    assert (refusal(play(game, "done"), "pick Pz1"), offered(game, "pick")) == ("5.22", {"Pz2"})


@pytest.mark.rule("LS 5.23")
@pytest.mark.parametrize("place", ["0605", "0905"])
def test_a_hex_with_an_enemy_combat_unit_is_closed(place):
    assert refusal(given(f"weather snow; 0505: Pz1; {place}: Factory", "pick Pz1"), f"move {place}") == "5.23"


@pytest.mark.rule("LS 5.23", "LS 8.17")
def test_a_combat_unit_destroys_non_combat_units_in_passing_at_no_cost():
    game = given("0505: Inf1; 0605: Katyusha1", "pick Inf1; move 0605")
    assert (where(game, "Katyusha1"), points(game)) == ("eliminated", 6)


@pytest.mark.rule("LS 5.23")
def test_a_non_combat_unit_destroys_nothing():
    assert refusal(given("0505: Supply1; 0605: HQ1", "pick Supply1"), "move 0605") == "5.23"


@pytest.mark.rule("LS 5.23", "LS 8.41")
@pytest.mark.parametrize(("written", "terrain"), [("0605: Katyusha1", ""), ("", "flags 1: 0605")])
def test_no_leg_passes_unasked_through_a_hex_where_entering_changes_something(written, terrain):
    game = given(f"0505: Inf1; {written}", "pick Inf1", f"{ONE_WAY}; {terrain}")
    assert offered(game, "move") == {"0605"}
    assert "move into that hex first" in game.why_not("move 0805").reason
    assert cost(game, "move 0605; move 0805") == 3


def test_a_refusal_does_not_blame_a_rule_for_an_action_of_the_wrong_kind():
    game = given("0505: Pz1")
    assert refusal(game, "add Pz1") == "5.0"
    for action in ("target 0605", "move 605"):
        assert after(game, "pick Pz1").why_not(action).reason.startswith("That is not possible now")


@pytest.mark.rule("LS 5.28")
@pytest.mark.parametrize("phase", ["soviet-movement", "soviet-reaction", "soviet-exploit"])
def test_katyushas_move_in_no_movement_phase(phase):
    assert refusal(given(f"phase {phase}; 1505: Katyusha1 HQ1"), "pick Katyusha1") == "5.28"


@pytest.mark.rule("LS 5.29", "LS 8.61")
def test_garrisons_and_factories_never_move():
    game = given("phase soviet-movement; 1505: rifle Garrison1 Factory")
    assert (refusal(game, "pick Garrison1"), refusal(game, "pick Factory")) == ("5.29", "5.29")


@pytest.mark.rule("LS 5.42", "LS 5.44", "LS 5.45")
def test_only_german_motorized_combat_units_react_and_at_their_full_allowance():
    game = given("phase german-reaction; 0505: Pz1 Inf1 Supply1; 0507: Mot1 1Cav")
    assert (offered(game, "pick"), refusal(game, "pick Supply1")) == ({"Pz1", "Mot1"}, "5.42")
    assert points(play(game, "pick Pz1")) == 12


@pytest.mark.rule("LS 5.42", "LS 5.46")
def test_two_german_stacks_react_and_their_units_may_go_separately():
    game = given("phase german-reaction; 0505: Pz1 Pz2; 0507: Mot1 Mot2; 0509: Pz3")
    play(game, "pick Pz1; move 0805; done; pick Mot1; add Mot2; move 0509; done")
    assert (offered(game, "pick"), refusal(game, "pick Pz3")) == ({"Pz2"}, "5.42")


@pytest.mark.rule("LS 5.43", "LS 5.45", "LS 14.36")
def test_two_tank_units_and_any_hqs_react_at_half_their_allowance():
    written = "phase soviet-reaction; 1805: tank tank HQ1 HQ2 HQ3 Para1; 1806: tank rifle; 1807: Guards; 1804: cavalry"
    game = given(written, terrain="east: 2005")
    assert offered(game, "pick") == {"T1", "T2", "T3", "HQ1", "HQ2", "HQ3"}
    assert points(play(game, "pick HQ1; done; pick HQ2; done; pick T1")) == 5
    play(game, "done; pick T3; done")
    assert (offered(game, "pick"), refusal(game, "pick T2")) == ({"HQ3"}, "5.43")


@pytest.mark.rule("LS 5.44", "LS 6.84", "LS 7.64", "LS 5.5", "LS 7.65")
@pytest.mark.parametrize(("phase", "case"), [("german-reaction", "5.44"), ("german-exploit", "5.5")])
@pytest.mark.parametrize("trouble", ["/disrupted", "/oos", "/isolated", "; 0605: rifle"])
def test_a_unit_in_trouble_or_in_a_zoc_neither_reacts_nor_exploits(phase, case, trouble):
    assert refusal(given(f"phase {phase}; 0101: Pz2; 0505: Pz1{trouble}"), "pick Pz1") == case


@pytest.mark.rule("LS 5.44")
def test_a_soviet_tank_unit_reacts_only_if_it_can_trace_supply_now():
    game = given("phase soviet-reaction; 1505: tank; 1405: tank", terrain="east: 2005")
    assert (offered(game, "pick"), refusal(game, "pick T2")) == ({"T1"}, "5.44")


@pytest.mark.rule("LS 5.41", "LS 5.45")
def test_a_reacting_unit_may_overrun():
    game = given("phase german-reaction; 0405: Pz1; 0605: rifle", "pick Pz1; move 0505")
    assert offered(game, "overrun") == {"0605"}


@pytest.mark.rule("LS 5.5")
@pytest.mark.parametrize(("unit", "allowance"), [("Inf1", 4), ("Pz1", 6), ("Supply1", 3)])
def test_everybody_exploits_at_half_allowance_rounded_up(unit, allowance):
    assert points(given(f"phase german-exploit; 0505: {unit}", f"pick {unit}")) == allowance


@pytest.mark.rule("LS 5.5")
def test_a_unit_that_began_in_a_zoc_stays_put_even_when_the_enemy_has_gone():
    game = given("phase german-exploit; 0405: Pz1; 0705: Inf1; 0605: Rifle1", result="-/E")
    play(game, "pick Pz1; move 0505; overrun 0605; roll 1; done")
    assert (position(game).phase, refusal(game, "pick Inf1")) == ("german-exploit", "5.5")


@pytest.mark.rule("LS 5.16")
def test_the_minimum_move_may_enter_a_zoc_and_does_not_change_the_route_to_other_hexes():
    game = given("0505: Inf1/isolated; 0705: rifle", "pick Inf1", "marsh: 0605")
    assert where(after(game, "move 0605"), "Inf1") == "0605"
    assert play(game, "move 0503").events()[-1].places == ("0505", "0504", "0503")


@pytest.mark.rule("LS 5.16", "LS 4.24")
def test_the_minimum_move_may_be_an_infiltration_by_a_unit_that_is_allowed_one():
    assert where(given("0505: Pz1/isolated; 0605: rifle", "pick Pz1; move 0604"), "Pz1") == "0604"


@pytest.mark.rule("LS 5.18")
def test_one_units_troubles_do_not_slow_another():
    assert points(given("0505: Pz1 Inf1/disrupted/oos; 0507: Inf2/isolated", "pick Pz1")) == 12
