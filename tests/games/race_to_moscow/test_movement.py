"""8.1-8.3: moving Armies and the Fleet, and the supplies that Armies carry."""

import pytest

from tests.games.race_to_moscow.support import (
    actions,
    after,
    army,
    choice,
    given,
    group,
    held,
    log,
    medals,
    next_turn,
    offered,
    play,
    position,
    reason,
    refusal,
    step,
    supplies,
)

ROAD = "Kaunas, Panevezys, Daugavpils, Sebezh: gray"


@pytest.mark.rule("RTM 8.1")
def test_all_field_armies_move_one_area_for_nothing_in_one_action():
    game = given("", "activate 16Army; move Kaunas; draw Road; stop; activate 18Army; move Königsberg; stop")
    assert (army(game, "16Army"), army(game, "18Army")) == (("Kaunas", "1f3a2d"), ("Königsberg", "1f3a2d"))
    assert (step(game), position(game).actions_left) == (("gray", "turn"), 1)


@pytest.mark.rule("RTM 8.1")
def test_field_armies_move_one_at_a_time_and_some_may_wait_for_another_action():
    game = given("", "activate 16Army; move Königsberg")
    assert refusal(game, "activate 18Army") == "7"
    play(game, "stop")
    assert actions(game) == {"activate 18Army", "done"}
    assert refusal(game, "activate 4Pz") == "8.1"
    assert offered(play(game, "done"), "activate") == {"4Pz", "18Army"}


@pytest.mark.rule("RTM 8.1")
def test_a_forced_march_costs_one_food_and_goes_one_more_area():
    game = given(ROAD, "activate 16Army; move Kaunas; move Panevezys")
    assert (army(game, "16Army"), position(game).stock) == (("Panevezys", "1f3a1d"), "1f1a2d")
    assert step(game) == ("gray", "next-field-army")
    assert log(game, "pay") == [("16 Army spends 1 food on a forced march", "8.1")]


@pytest.mark.rule("RTM 8.1")
def test_a_forced_march_may_use_food_that_lies_on_the_way_once_it_is_loaded():
    game = given("Gumbinnen: 16Army/3a; Kaunas: gray 1d", "activate 16Army; move Kaunas")
    assert refusal(game, "move Panevezys") == "8.1"
    assert refusal(play(game, "trade 16Army; carry 3a1d"), "move Panevezys") is None


@pytest.mark.rule("RTM 8.1", "RTM 8.2")
@pytest.mark.parametrize(("there", "card"), [("clear", "Mud"), ("clear", "Rearguard"), ("soviet", "Militia")])
def test_a_halt_or_a_fight_ends_a_field_army_s_move(there, card):
    game = given(f"Kaunas: {there}", f"activate 16Army; move Kaunas; draw {card}")
    assert (step(game)[1], held(game)) == ("next-field-army", {"Kaunas"})


@pytest.mark.rule("RTM 8.2")
def test_an_armored_army_pays_one_fuel_for_up_to_three_areas():
    game = given(ROAD, "activate 4Pz; move Kaunas; move Panevezys; move Daugavpils")
    assert (army(game, "4Pz"), position(game).stock) == (("Daugavpils", "2f3a"), "2f1a1d")
    assert (step(game)[1], position(game).actions_left) == ("turn", 1)


@pytest.mark.rule("RTM 8.2")
def test_each_armored_army_takes_an_action_of_its_own():
    game = given("active white", "activate 2Pz; move Siedlce; stop; activate 3Pz")
    assert position(game).actions_left == 0


@pytest.mark.rule("RTM 8.2")
def test_an_armored_army_needs_fuel_on_its_card_but_may_load_it_first():
    assert refusal(given("Tilsit: 4Pz/3a"), "activate 4Pz") == "8.2"
    game = given("Tilsit: 4Pz/3a 1f", "activate 4Pz")
    assert "1 fuel" in reason(game, "move Kaunas")
    assert army(play(game, "trade 4Pz; carry 1f3a; move Kaunas"), "4Pz") == ("Kaunas", "3a")


@pytest.mark.rule("RTM 8.2")
def test_no_army_moves_twice_in_a_round():
    game = given(ROAD, "activate 4Pz; move Kaunas; stop")
    assert "twice" in reason(game, "activate 4Pz")
    assert refusal(next_turn(game, 3), "activate 4Pz") is None


@pytest.mark.rule("RTM 8.2", "RTM 4")
def test_an_army_follows_lines_of_its_colour_in_either_direction_into_areas_of_its_colour():
    game = given("Kaunas: 4Pz", "activate 4Pz")
    assert offered(game, "move") == {"Tilsit", "Kedainiai", "Panevezys", "Vilnius"}
    assert "own colour" in reason(game, "move Alytus")
    assert "another Army" in reason(game, "move Gumbinnen")
    assert refusal(game, "move Riga") == "4"


@pytest.mark.rule("RTM 4")
def test_no_army_uses_a_red_line():
    assert refusal(given("Staraya Russa: 4Pz", "activate 4Pz"), "move Kalinin") == "4"


@pytest.mark.rule("RTM 8.2")
def test_a_controlled_area_draws_no_card_and_an_uncontrolled_one_is_taken_without_rail():
    game = given("Kaunas: gray", "activate 4Pz; move Kaunas")
    assert step(game) == ("gray", "move")
    play(game, "move Panevezys; draw Road")
    assert (held(game), group(game).rail, group(game).discards) == ({"Kaunas", "Panevezys"}, [], ["Road"])


@pytest.mark.rule("RTM 8.2")
def test_going_on_after_a_halt_costs_an_armored_army_one_fuel_and_adds_no_range():
    game = given("Panevezys, Daugavpils: gray", "activate 4Pz; move Kaunas; draw Mud")
    assert log(game, "draw") == [("4 Panzergruppe draws Mud in Kaunas: no fight, but a halt", "8.2")]
    assert army(after(game, "stop"), "4Pz") == ("Kaunas", "2f3a")
    play(game, "move Panevezys; move Daugavpils")
    assert (army(game, "4Pz"), step(game)[1]) == (("Daugavpils", "1f3a"), "turn")


@pytest.mark.rule("RTM 8.2")
def test_a_halt_stops_an_armored_army_that_has_no_more_fuel():
    assert step(given("Tilsit: 4Pz/1f3a", "activate 4Pz; move Kaunas; draw Mud")) == ("gray", "turn")


@pytest.mark.rule("RTM 8.2")
def test_a_bunker_costs_one_ammo_before_the_card_is_drawn():
    game = given("Kaunas: bunker", "activate 4Pz")
    assert choice(game, "move Kaunas").note == "Costs 1 fuel and 1 ammo."
    play(game, "move Kaunas")
    assert (step(game), army(game, "4Pz")) == (("chance", "draw"), ("Kaunas", "2f2a"))
    assert "Kaunas" not in position(game).bunkers


@pytest.mark.rule("RTM 8.2", "RTM 9.1")
def test_an_army_without_ammo_cannot_enter_a_fortified_area_even_with_air_support():
    game = given("Kaunas: bunker; Tilsit: 4Pz/3f", "air pursuit-deck; see Road; activate 4Pz")
    assert "fortified" in reason(game, "move Kaunas")


@pytest.mark.rule("RTM 8.2")
def test_a_bunker_stays_cleared_after_a_defeat():
    game = given("Kaunas: bunker soviet; Tilsit: 4Pz/1f1a", "activate 4Pz; move Kaunas; draw Rifles; back green")
    assert ("Kaunas" in position(game).bunkers, "Kaunas" in position(game).markers) == (False, True)


@pytest.mark.rule("RTM 8.2")
def test_taking_an_objective_wins_all_its_medals():
    game = given("active brown; Zhitomir: 1Pz", "activate 1Pz; move Kiev; draw Road")
    assert (medals(game, "brown"), "Kiev" in position(game).medals) == (2, False)


@pytest.mark.rule("RTM 8.2")
def test_an_army_picks_up_swaps_and_drops_supplies_as_it_moves():
    game = given("Kaunas: gray 2f1d; Panevezys: gray", "activate 4Pz; move Kaunas; trade 4Pz; carry 4f1a1d")
    play(game, "move Panevezys; trade 4Pz; carry 1f; stop")
    assert (supplies(game, "Kaunas"), supplies(game, "Panevezys"), army(game, "4Pz")[1]) == ("2a", "3f1a1d", "1f")


@pytest.mark.rule("RTM 8.2", "RTM 8.4")
def test_neither_the_card_nor_the_area_may_be_left_with_more_than_six():
    game = given("Tilsit: 4d", "trade 4Pz")
    assert [refusal(game, f"carry {load}") for load in ("3f3a1d", "3f", "4f", "3f1d")] == ["2.2", "8.4", "8.2", None]


@pytest.mark.rule("RTM 8.2")
def test_a_full_armored_army_may_pay_its_fuel_and_fill_up_before_it_leaves():
    game = given("Tilsit: 1a; Kaunas: gray", "activate 4Pz; pay; trade 4Pz; carry 2f4a; move Kaunas")
    assert army(game, "4Pz") == ("Kaunas", "2f4a")


@pytest.mark.rule("RTM 8.2")
def test_an_army_rearranges_its_supplies_once_between_one_thing_and_the_next():
    game = given("", "trade 4Pz; carry 3f")
    assert ("just rearranged" in reason(game, "trade 4Pz"), position(game).actions_left) == (True, 2)
    assert refusal(play(game, "sail Courland Coast"), "trade 4Pz") is None


@pytest.mark.rule("RTM 8.2")
def test_an_army_that_is_stuck_is_not_told_that_it_has_no_supplies():
    game = given("Tilsit: 4Pz/1f3a; gray holds Panzerhaubitzen", "activate 4Pz; move Kaunas; draw Mud")
    assert "no supplies" not in reason(game, "trade 4Pz")


@pytest.mark.rule("RTM 8.3")
def test_the_fleet_moves_to_the_next_sea_area_once_a_round_as_a_core_action():
    game = given("fleet Courland Coast")
    assert offered(game, "sail") == {"Danzig Bay", "Gulf of Riga"}
    play(game, "sail Gulf of Riga")
    assert (position(game).fleet, position(game).actions_left) == ("Gulf of Riga", 1)
    assert refusal(game, "sail Gulf of Finland") == "8.3"
    assert refusal(next_turn(game, 3), "sail Gulf of Finland") is None


@pytest.mark.rule("RTM 8.3")
def test_only_gray_has_a_fleet():
    assert reason(given("active white"), "sail Courland Coast") == "Only Gray has a Fleet"
