"""17.0 Partisans and Security."""

import pytest

from tests.games.slaughterhouse.support import (
    actions,
    after,
    chances,
    given,
    offered,
    pieces_in,
    play,
    position,
    reason,
    refusal,
    step,
    total,
    victory_points,
    ways,
    where,
)


@pytest.mark.rule("SH 17.1.1")
def test_the_partisan_is_available_from_the_third_turn():
    assert refusal(given("phasing soviet"), "deploy Partisan") == "17.1.1"
    assert refusal(given("turn 3; phasing soviet"), "deploy Partisan") is None


@pytest.mark.rule("SH 17.1.2")
def test_the_partisan_goes_in_any_soviet_area_even_one_the_axis_controls():
    game = given("turn 3; phasing soviet; axis-control: Minsk", "deploy Partisan")
    assert refusal(game, "place Warsaw") == refusal(game, "place Gorki") == "17.1.2"
    assert where(play(game, "place Minsk"), "Partisan") == "Minsk"


@pytest.mark.rule("SH 17.1.2")
def test_placing_the_partisan_is_a_free_addition_to_a_non_assault_impulse_only():
    start = given("turn 3; phasing soviet; Orsha: W-Front")
    game = after(start, "deploy Partisan; place Kaunas")
    assert (refusal(game, "march"), refusal(game, "activate Orsha"), refusal(game, "deploy Partisan")) == (
        None,
        "8.1.2",
        "8.1.2",
    )
    assert refusal(after(start, "march; pick W-Front; move Minsk"), "deploy Partisan") is None
    assert refusal(after(start, "activate Orsha"), "deploy Partisan") == "17.0"


@pytest.mark.rule("SH 17.1.3")
@pytest.mark.parametrize("partisan", ["", "Pripet: Partisan"])
def test_the_partisan_joins_axis_units_only_where_a_soviet_unit_contests_them(partisan):
    game = given(f"turn 3; phasing soviet; Minsk: 4A; Orsha: 9A W-Front; {partisan}", "deploy Partisan")
    assert (refusal(game, "place Minsk"), refusal(game, "place Orsha")) == ("17.1.3", None)


@pytest.mark.rule("SH 17.1.4")
def test_the_partisan_adds_one_to_a_soviet_assault_in_its_area():
    blow = "turn 4; phasing soviet; Minsk: 1Shock Zhukov/back W-Front R-Front 4A"
    game = given(f"{blow} Partisan", "activate Minsk; assault Minsk")
    assert (total(game), chances(game)) == (10, (30, 3, 3))
    assert refusal(game, "point Partisan") is not None
    assert total(play(game, "withhold Partisan")) == 9
    assert total(given(f"{blow}; Orsha: Partisan", "activate Minsk; assault Minsk")) == 9


@pytest.mark.rule("SH 17.1.4", "SH 10.6.1")
def test_the_partisan_adds_one_to_a_counter_attack_but_nothing_to_the_defense():
    game = given("turn 3; Minsk: 4A Kluge W-Front Partisan", "activate Minsk; assault Minsk")
    assert total(game) == 3 + 4 - 3
    assert total(play(game, "attack; roll 2; counter-attack")) == 4 + 1 - 3


@pytest.mark.rule("SH 17.1.4")
def test_axis_units_retreat_into_the_partisan_only_as_a_last_resort():
    battle = "turn 3; phasing soviet; advantage soviet; Kaunas: 4A Kluge W-Front; Pskov: Partisan"
    script = "activate Kaunas; assault Kaunas; attack; roll 12; decline; retreat 4A"
    assert refusal(given(f"{battle}; Warsaw: 9A R-Front", script), "move Pskov") == "17.1.4"
    assert offered(given(f"{battle}; Warsaw: R-Front", script), "move") == {"Pskov"}


@pytest.mark.rule("SH 17.1.4")
def test_the_partisan_cancels_the_victory_points_of_an_ungarrisoned_city():
    assert victory_points(given("axis-control: Kiev; Kiev: Partisan Sec-S1")) == 0
    assert victory_points(given("axis-control: Kiev; Kiev: Partisan")) == 0
    assert victory_points(given("axis-control: Kiev; Kiev: Sec-S1")) == 4
    assert victory_points(given("Kiev: Partisan 6A")) == 4


@pytest.mark.rule("SH 17.2.1", "SH 17.2.2")
def test_all_nine_security_markers_may_be_placed_at_once_from_the_first_turn():
    game = given("turn 1; Warsaw: 16A 4A 6A")
    assert "alike" in reason(game, "deploy Sec-N2")
    for group in "NCS":
        play(game, ";".join(f"deploy Sec-{group}{number}; place Warsaw" for number in (1, 2, 3)))
    assert (len(pieces_in(game, "Warsaw")), offered(game, "deploy")) == (12, set())
    assert "march" in actions(game)


@pytest.mark.rule("SH 17.2.2")
def test_new_security_goes_with_its_group_in_a_city_near_it_or_on_a_lone_partisan():
    game = given("axis-control: Brest, Minsk, Smolensk, Kiev; Warsaw: 4A; Lvov: 6A; Uman: Partisan", "deploy Sec-C1")
    assert offered(game, "place") == {"Warsaw", "Brest", "Minsk", "Uman"}
    assert refusal(game, "place Kiev") == "17.2.2"


@pytest.mark.rule("SH 17.2.2", "SH 17.2.3")
@pytest.mark.parametrize("security", ["", "Warsaw: Sec-C1"])
def test_security_cannot_go_after_a_partisan_that_has_soviet_units_with_it(security):
    assert "Uman" not in offered(given(f"Uman: Partisan S-Front; {security}", "deploy Sec-C1"), "place")


@pytest.mark.rule("SH 17.2.3")
def test_placed_security_moves_to_any_axis_city_or_unit_or_to_the_partisan():
    game = given("axis-control: Smolensk; Warsaw: Sec-C1; Lvov: 6A; Uman: Partisan", "deploy Sec-C1")
    assert offered(game, "place") == {"Smolensk", "Lvov", "Uman"}
    assert refusal(game, "place Kaunas") == "17.2.3"


@pytest.mark.rule("SH 17.2.2")
def test_security_neither_defends_nor_holds_a_city_against_soviet_units():
    game = given(
        "phasing soviet; axis-control: Minsk; Minsk: Sec-C1; Orsha: W-Front", "activate Orsha; pick W-Front; move Minsk"
    )
    assert (where(game, "Sec-C1"), position(game).axis_control, refusal(game, "done")) == ("pool", [], None)


@pytest.mark.rule("SH 17.2.4")
@pytest.mark.parametrize("impulse", ["march", "activate Warsaw"])
def test_a_sweep_in_either_kind_of_impulse_removes_the_partisan_on_four_or_more(impulse):
    game = given("turn 3; Warsaw: 4A; Uman: Partisan Sec-S1", impulse)
    assert ways(game, "sweep", "Sweep") == {"No effect": 3, "Success": 3}
    assert where(after(game, "sweep; roll 4"), "Partisan") == "pool"
    assert (where(play(game, "sweep; roll 3"), "Partisan"), refusal(game, "sweep")) == ("Uman", "17.2.4")


@pytest.mark.rule("SH 17.2.4")
def test_security_may_sweep_as_soon_as_it_is_placed_and_the_partisan_may_come_back():
    game = given("turn 3; Uman: Partisan")
    assert refusal(game, "sweep") == "17.2.4"
    play(game, "deploy Sec-S1; place Uman; sweep; roll 6; done")
    assert step(game) == ("chance", "logistics-roll")
    assert where(play(game, "roll 12; deploy Partisan; place Uman"), "Partisan") == "Uman"
    assert refusal(game, "sweep") == "17.2.4"


@pytest.mark.rule("SH 17.2.2")
def test_new_security_cannot_go_to_a_partisan_that_is_with_another_army_group():
    assert refusal(given("Uman: Partisan 6A", "deploy Sec-C1"), "place Uman") == "17.2.2"


@pytest.mark.rule("SH 17.2.4")
def test_a_failed_sweep_may_be_tried_again_next_impulse():
    game = given("turn 3; Uman: Partisan Sec-S1", "march; sweep; roll 1; done; roll 12; pass; march")
    assert refusal(game, "sweep") is None


@pytest.mark.rule("SH 17.1.2", "SH 17.2.2")
@pytest.mark.parametrize(
    ("written", "markers"),
    [("phasing soviet; Minsk: W-Front", {"Partisan"}), ("Warsaw: 4A", {"Sec-N1", "Sec-C1", "Sec-S1"})],
)
def test_only_markers_are_deployed_during_a_general_move(written, markers):
    assert offered(given(f"turn 3; {written}", "march"), "deploy") == markers


@pytest.mark.rule("SH 17.2.2")
def test_a_marker_that_is_put_back_is_not_offered_again_in_that_impulse():
    assert "Sec-C1" not in offered(given("Warsaw: 4A", "deploy Sec-C1; stay"), "deploy")


@pytest.mark.rule("SH 17.2.3")
def test_security_moves_to_another_axis_city_but_not_to_other_axis_ground():
    game = given("axis-control: Minsk, Brest, Orsha; Minsk: Sec-C1", "deploy Sec-C1", unmarked_areas="last-occupant")
    assert offered(game, "place") == {"Brest"}


@pytest.mark.rule("SH 17.2.4")
@pytest.mark.parametrize("markers", ["Pskov: Sec-N1; Orsha: Partisan", "Pskov: Sec-N1", "Orsha: Partisan"])
def test_a_sweep_needs_security_and_the_partisan_in_one_area(markers):
    assert refusal(given(f"turn 3; {markers}", "march"), "sweep") == "17.2.4"


@pytest.mark.rule("SH 17.2.2", "SH 17.2.3")
def test_security_on_the_map_may_move_and_the_next_of_its_group_may_still_be_placed():
    assert offered(given("Warsaw: 16A Sec-N1"), "deploy") == {"Sec-N1", "Sec-N2", "Sec-C1", "Sec-S1"}
