"""8.0 Impulses."""

import pytest

from rasputitsa import IllegalAction
from tests.games.slaughterhouse.support import (
    actions,
    after,
    flipped,
    given,
    offered,
    pieces_in,
    play,
    position,
    reason,
    refusal,
    step,
    where,
)


@pytest.mark.rule("SH 8.1.1")
def test_an_assault_impulse_activates_one_area_or_zone():
    game = given("Germany: 2A; Warsaw: 4A; Minsk: W-Front")
    assert offered(game, "activate") == {"Germany", "Warsaw"}
    assert refusal(game, "activate Minsk") == "8.1.1"
    play(game, "activate Warsaw")
    assert refusal(game, "activate Germany") == refusal(game, "march") == "8.1"
    assert refusal(game, "pick W-Front") == "8.0"


@pytest.mark.rule("SH 8.1.2")
def test_a_general_move_takes_every_piece_one_area_each_its_own_way():
    game = given("Warsaw: 2Pz 4A Kluge; Bacau: Hun", "march; pick 2Pz; move Kaunas")
    assert offered(game, "pick") == {"4A", "Kluge", "Hun"}
    assert offered(game, "move") == set()
    play(game, "pick 4A; move Brest; pick Hun; move Kishinev")
    assert (pieces_in(game, "Brest"), position(game).axis_control) == ({"4A", "Kluge"}, ["Brest"])
    assert offered(game, "pick") == set()


@pytest.mark.rule("SH 8.1.2")
@pytest.mark.parametrize(
    ("others", "area", "case"),
    [
        ("Pskov: W-Front", "Pskov", "8.1.2a"),
        ("Pskov: W-Front 9A", "Pskov", None),
        ("Pskov: Partisan", "Pskov", "8.1.2a"),
        ("Pskov: Partisan W-Front 9A", "Pskov", "8.1.2a"),
        ("", "Smolensk", "8.1.2a"),
        ("Smolensk: W-Front 9A", "Smolensk", "8.1.2a"),
        ("axis-control: Smolensk", "Smolensk", None),
        ("", "Minsk", None),
        ("Pskov: W-Front 9A; Orsha: R-Front", "Pskov", "9.2.1"),
    ],
)
def test_a_general_move_may_join_a_battle_but_never_passes_an_enemy_marker(others, area, case):
    assert refusal(given(f"Orsha: 4A; {others}", "march; pick 4A"), f"move {area}") == case


@pytest.mark.rule("SH 8.1.2")
def test_a_soviet_general_move_cannot_enter_security():
    game = given("phasing soviet; Orsha: W-Front; Pskov: Sec-N1", "march; pick W-Front")
    assert refusal(game, "move Pskov") == "8.1.2a"


@pytest.mark.rule("SH 8.1.2")
def test_a_non_assault_impulse_has_one_task_and_no_assault():
    game = given("Minsk: 4A W-Front; Warsaw: 9A/back", "march")
    assert {refusal(game, action) for action in ("strategic", "transfer", "march", "assault Minsk")} == {"8.1.2"}


@pytest.mark.rule("SH 8.1.2")
def test_strategic_movement_takes_one_unit_and_one_leader_any_distance():
    game = given(
        "axis-control: Smolensk; Germany: 2A Weichs Kluge 4A", "strategic; pick 2A; bring Kluge; move Smolensk"
    )
    assert pieces_in(game, "Smolensk") == {"2A", "Kluge"}
    assert not offered(game, "pick")


@pytest.mark.rule("SH 8.1.2")
def test_axis_strategic_movement_ends_with_a_unit_security_city_or_zone_west_of_the_limit():
    game = given("axis-control: Brest, Smolensk; Germany: 2A; Orsha: 4A; Lvov: Sec-S1; Vyazma: 9A", "strategic")
    assert refusal(game, "pick 9A") == "8.1.2b"
    play(game, "pick 2A")
    assert offered(game, "move") == {"Brest", "Smolensk", "Orsha", "Lvov", "Bucharest"}
    assert "east" in reason(game, "move Vyazma")
    assert "ends with" in reason(game, "move Kaunas")


@pytest.mark.rule("SH 8.1.2")
@pytest.mark.parametrize("obstacle", ["Pskov: W-Front", "Pskov: W-Front 9A", "Pskov: Partisan", "Pskov: 6A 9A 11A"])
def test_strategic_movement_cannot_pass_enemies_their_markers_or_a_full_stack(obstacle):
    game = given(f"Germany: 2A; Orsha: 4A; {obstacle}", "strategic; pick 2A")
    assert refusal(game, "move Orsha") == "8.1.2b"


@pytest.mark.rule("SH 8.1.2", "SH 9.4.2")
def test_rough_terrain_ends_a_panzers_strategic_movement():
    start = given("Germany: 2A 2Pz; Pskov: 9A; Orsha: 4A", "strategic")
    assert "Orsha" in offered(after(start, "pick 2A"), "move")
    assert offered(after(start, "pick 2Pz"), "move") == {"Pskov", "Bucharest"}


@pytest.mark.rule("SH 8.1.2")
def test_the_axis_has_no_strategic_movement_in_the_first_turn():
    assert refusal(given("turn 1; Germany: 2A"), "strategic") == "8.1.2b"
    assert refusal(given("turn 1; phasing soviet; Gorki: R-Front"), "strategic") is None


@pytest.mark.rule("SH 8.1.2")
def test_soviet_strategic_movement_avoids_grey_areas_axis_cities_and_security():
    game = given(
        "phasing soviet; axis-control: Smolensk; Gorki: R-Front; Warsaw: W-Front; Lvov: C-Front; Kishinev: Sec-S1",
        "strategic; pick R-Front",
    )
    cities = {"Moscow", "Leningrad", "Minsk", "Brest", "Kiev", "Rostov", "Sevastopol"}
    assert offered(game, "move") == {*cities, "Lvov", "Vologda", "Caucasus"}
    assert "grey" in reason(game, "move Warsaw")


@pytest.mark.rule("SH 8.1.2")
def test_a_leader_may_move_strategically_alone():
    game = given("phasing soviet; Gorki: Zhukov; Lvov: SW-Front", "strategic; pick Zhukov; move Lvov")
    assert where(game, "Zhukov") == "Lvov"


@pytest.mark.rule("SH 8.1.2")
def test_a_strategic_route_through_a_lone_enemy_leader_is_the_players_choice():
    start = given("Germany: 2A; Lvov: Pavlov; Kishinev: 11A", "strategic; pick 2A")
    assert where(after(start, "move Kishinev"), "Pavlov") == "Lvov"
    game = after(start, "move Lvov")
    assert (where(game, "Pavlov"), refusal(game, "stay")) == ("turn-3", "8.1.2b")
    assert where(play(game, "move Kishinev"), "2A") == "Kishinev"


@pytest.mark.rule("SH 8.1.2", "SH 9.2.1")
def test_security_pins_a_unit_that_would_leave_a_battle_strategically():
    game = given("phasing soviet; Orsha: W-Front Pavlov 4A Sec-C1", "strategic; pick W-Front")
    assert (offered(game, "move"), refusal(game, "move Smolensk")) == (set(), "9.2.1")


@pytest.mark.rule("SH 8.1.2")
def test_a_transfer_restores_one_unit_at_the_cost_of_another_in_a_different_area():
    game = given("Warsaw: 2Pz/back 4A; Lublin: 6A 9A/back; Bacau: Hun 3Rum", "transfer; restore 2Pz")
    assert offered(game, "reduce") == {"6A"}
    assert "another Area" in reason(game, "reduce 4A")
    assert flipped(play(game, "reduce 6A")) == {"6A", "9A"}
    assert "transfer" not in actions(game)


@pytest.mark.rule("SH 8.1.2")
def test_rumanians_transfer_only_with_each_other_and_the_hungarians_not_at_all():
    game = given("Warsaw: 4A; Bacau: Hun/back 3Rum/back; Kishinev: 4Rum", "transfer")
    assert offered(game, "restore") == {"3Rum"}
    assert offered(play(game, "restore 3Rum"), "reduce") == {"4Rum"}


@pytest.mark.rule("SH 8.1.2")
@pytest.mark.parametrize("pair", ["Vyazma: 4A/back; Warsaw: 9A", "Vyazma: 4A; Warsaw: 9A/back"])
def test_both_units_of_a_transfer_need_a_supply_line(pair):
    assert refusal(given(pair), "transfer") == "8.1.2c"
    assert refusal(given(f"{pair}; axis-control: Smolensk"), "transfer") is None


@pytest.mark.rule("SH 8.1.2")
def test_only_the_soviets_swap_two_leaders():
    start = given("phasing soviet; Minsk: Pavlov; Gorki: Zhukov; Warsaw: Kluge; Lublin: Hoth")
    game = after(start, "swap; pick Pavlov; pick Zhukov")
    assert (where(game, "Pavlov"), where(game, "Zhukov")) == ("Gorki", "Minsk")
    assert refusal(after(start, "pass"), "swap") == "8.1.2d"


@pytest.mark.rule("SH 8.1.3")
def test_a_pass_does_nothing_but_the_axis_still_rolls_for_logistics():
    game = given("phasing soviet", "pass")
    assert step(game) == ("axis", "impulse")
    assert step(play(game, "pass")) == ("chance", "logistics-roll")


def test_an_illegal_move_is_refused_and_changes_nothing():
    game = given("Warsaw: 4A", "activate Warsaw; pick 4A")
    before = game.view("axis")
    with pytest.raises(IllegalAction, match=r"\(9\.1\)"):
        game.apply("move Minsk")
    assert game.view("axis") == before


def test_a_move_can_be_taken_back_until_dice_are_rolled():
    game = given("Warsaw: 4A; Brest: Brest-Army/back", "activate Warsaw; pick 4A; move Brest")
    assert game.can_undo("axis")
    assert not play(game, "assault Brest; attack air-one; roll 2").can_undo("axis")


@pytest.mark.parametrize(
    ("script", "action"),
    [("transfer", "pick 4A"), ("strategic", "restore 4A"), ("strategic; pick 4A", "place Germany")],
)
def test_the_wrong_verb_for_a_legal_choice_is_answered_with_the_prompt_not_a_rule(script, action):
    assert "is not possible now" in reason(given("Warsaw: 4A/back; Lublin: 6A", script), action)


TASKS = "Minsk: W-Front/back Pavlov; Gorki: R-Front Zhukov"


@pytest.mark.rule("SH 8.1.2", "SH 17.1.2")
@pytest.mark.parametrize(
    "task",
    [
        "strategic; pick R-Front; move Moscow",
        "transfer; restore W-Front; reduce R-Front",
        "swap; pick Pavlov; pick Zhukov",
    ],
)
def test_after_any_task_a_marker_may_still_be_placed_but_there_is_no_second_task(task):
    game = given(f"turn 3; phasing soviet; {TASKS}", task)
    assert (game.to_act, actions(game)) == ("soviet", {"deploy Partisan", "done"})


@pytest.mark.rule("SH 8.1.2c")
def test_a_transfer_is_between_any_reduced_unit_and_a_full_one_of_the_same_side():
    game = given("Warsaw: 4A/back 2A; Lublin: 9A/back 6A; Minsk: W-Front 16A; Germany: Kluge", "transfer")
    assert offered(game, "restore") == {"4A", "9A"}
    assert offered(play(game, "restore 4A"), "reduce") == {"6A", "16A"}


@pytest.mark.rule("SH 8.1.2c")
def test_no_unit_that_is_cut_off_gives_a_step():
    game = given("Warsaw: 4A/back; Lublin: 6A; Vyazma: 9A; Sevastopol: 11A", "transfer; restore 4A")
    assert offered(game, "reduce") == {"6A"}


@pytest.mark.rule("SH 8.1.2d")
@pytest.mark.parametrize("leaders", ["", "Minsk: Pavlov", "Minsk: Pavlov Zhukov", "Minsk: Pavlov; turn-3: Zhukov"])
def test_a_swap_needs_two_leaders_in_different_areas_of_the_map(leaders):
    assert refusal(given(f"phasing soviet; {leaders}"), "swap") == "8.1.2d"


@pytest.mark.rule("SH 8.1.2d")
def test_a_leader_swaps_only_with_one_in_another_area():
    game = given("phasing soviet; Minsk: Pavlov Konev; Gorki: Zhukov; turn-3: Popov", "swap; pick Pavlov")
    assert offered(game, "pick") == {"Zhukov"}


@pytest.mark.rule("SH 8.1.2d", "SH 12.3.6")
@pytest.mark.parametrize("picks", ["pick Pavlov; pick Zhukov", "pick Zhukov; pick Pavlov"])
def test_a_displaced_leader_who_is_swapped_no_longer_waits_for_his_unit(picks):
    game = given("phasing soviet; Minsk: Zhukov; Gorki: Pavlov Popov; displaced: Pavlov, Popov", f"swap; {picks}")
    assert position(game).displaced == ["Popov"]


@pytest.mark.rule("SH 8.1.2a", "SH 12.3.6")
def test_a_displaced_leader_who_moves_off_no_longer_waits_for_his_unit():
    assert position(given("Germany: Kluge; displaced: Kluge", "march; pick Kluge; move Warsaw")).displaced == []
