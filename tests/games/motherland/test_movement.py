"""Normal movement (3.1-3.3; 5.1-5.3), and what turn 1 does to it."""

import pytest

from rasputitsa import new_game
from tests.games.motherland.marches import ONE_WAY, SOVIET, cost, furthest
from tests.games.motherland.support import (
    RSR,
    WFTM,
    actions,
    after,
    both_editions,
    either,
    given,
    offered,
    pass_until,
    play,
    points,
    refusal,
    units_in,
    where,
)
from tests.games.playing import position, step


@pytest.mark.rule("RSR 3.1.1", "RSR 3.3.2", "WFTM 5.11", "WFTM 5.13")
@both_editions
def test_a_unit_goes_as_far_as_its_allowance_and_no_farther(edition):
    game = given(edition, "2010: Inf1 Pz1", "pick Inf1")
    assert (furthest(game), refusal(game, "move 2015")) == ("2014", either(edition, "3.3.2", "5.13"))
    assert furthest(play(game, "move 2012")) == "2014"
    assert step(play(game, "move 2014")) == ("axis", "movement-phase")
    assert furthest(play(game, "pick Pz1")) == "2017"


@pytest.mark.rule("RSR 3.1.1", "WFTM 5.14")
@both_editions
def test_an_economic_asset_never_moves(edition):
    game = given(edition, f"{SOVIET}; 2010: RC1 Factory1; 2009: Inf1")
    assert refusal(game, "pick Factory1") == either(edition, "3.1.1", "5.14")
    assert refusal(play(game, "pick RC1"), "add Factory1") == either(edition, "3.1.1", "5.14")


@pytest.mark.rule("RSR 3.1.2", "RSR 3.1.5", "WFTM 5.21", "WFTM 5.23")
@both_editions
@pytest.mark.parametrize(
    ("terrain", "expected"),
    [
        ("", (1, 1)),
        ("forest: 2010", (1, 2)),
        ("swamp: 2010", (2, 4)),
        ("mountain: 2010", (2, 3)),
        ("mountain: 2010; town: 2010", (1, 1)),
    ],
)
def test_a_hex_costs_foot_and_motorized_units_what_the_chart_says(edition, terrain, expected):
    assert (cost(edition, "Inf1", terrain), cost(edition, "Pz1", terrain)) == expected


@pytest.mark.rule("RSR 3.1.2", "WFTM 5.23")
@both_editions
def test_armour_depots_and_staffs_are_motorized(edition):
    axis = {unit: cost(edition, unit, "forest: 2010") for unit in ("Div1", "SD1", "Air3", "RuHQ", "It8", "Sec1")}
    soviet = {unit: cost(edition, unit, "forest: 2010", SOVIET) for unit in ("Tk1", "MC1", "HQ1", "OSG1", "Gd1")}
    on_foot = {unit for unit, paid in (axis | soviet).items() if paid == 1}
    assert on_foot == {"It8", "Sec1", "Gd1"}


@pytest.mark.rule("RSR 3.1.4")
@both_editions
def test_four_motorized_points_buy_four_clear_hexes_or_two_and_a_forest(edition):
    assert furthest(given(edition, "2010: XSD1", "pick XSD1")) == "2014"
    game = given(edition, "2010: XSD1", "pick XSD1", "forest: 1113-3413")
    assert furthest(game) == "2013"
    assert step(play(game, "move 2013")) == ("axis", "movement-phase")


@pytest.mark.rule("RSR 3.3.2", "RSR 3.1.5", "WFTM 5.22")
@both_editions
@pytest.mark.parametrize(("river", "expected"), [("minor", (2, 4)), ("major", (3, 6))])
def test_a_river_is_paid_for_on_top_of_the_hex(edition, river, expected):
    terrain = f"forest: 2010; {river}: 2009/2010"
    assert (cost(edition, "Inf1", terrain), cost(edition, "Pz1", terrain)) == expected


@pytest.mark.rule("RSR 3.3.2", "WFTM 5.13")
@both_editions
def test_points_that_are_too_few_for_the_next_hex_are_no_use(edition):
    game = given(edition, "2007: Inf1", "pick Inf1; move 2010", "swamp: 2011")
    assert (refusal(game, "move 2011"), refusal(game, "move 2111")) == (either(edition, "3.3.2", "5.13"), None)


@pytest.mark.rule("RSR 3.1.5", "WFTM 5.22")
@both_editions
def test_the_sea_and_neutral_countries_are_closed_but_other_borders_are_nothing(edition):
    game = given(edition, "2010: Inf1", "pick Inf1", "sea: 2011; neutral: 2009; rumania: 2110")
    assert {refusal(game, "move 2011"), refusal(game, "move 2009")} == {either(edition, "3.1.5", "5.22")}
    assert points(play(game, "move 2110")) == 3


@pytest.mark.rule("RSR 3.1.3", "WFTM 5.11")
@both_editions
@pytest.mark.parametrize(("mark", "expected"), [("oos", 3), ("lack", 3), ("emergency", 5)])
def test_want_of_supply_halves_five_points_to_three(edition, mark, expected):
    assert points(given(edition, f"2010: IKG1/{mark}", "pick IKG1")) == expected


@pytest.mark.rule("WFTM 5.25")
@both_editions
def test_german_and_rumanian_mountain_troops_climb_for_one_point(edition):
    assert [cost(edition, unit, "mountain: 2010") for unit in ("Mtn", "MKG1", "RuMtn", "Ru1")] == [1, 1, 1, 2]
    assert cost(edition, "Mtn", "swamp: 2010") == 2


@pytest.mark.rule("RSR 3.2", "WFTM 5.15")
@both_editions
def test_a_unit_may_turn_about_stop_early_or_stay(edition):
    game = given(edition, "2010: Pz1 Inf1", "pick Pz1; move 2012; move 2011")
    assert points(game) == 4
    play(game, "done; end-phase")
    assert (where(game, "Pz1"), where(game, "Inf1")) == ("2011", "2010")


@pytest.mark.rule("RSR 3.2", "WFTM 5.12")
@both_editions
def test_one_move_is_finished_for_good_before_another_begins(edition):
    game = given(edition, "2010: Pz1; 2020: Inf1", "pick Pz1; move 2011")
    assert {refusal(game, "pick Inf1"), refusal(game, "end-phase")} == {either(edition, "3.2", "5.12")}
    assert refusal(play(game, "done"), "pick Pz1") == either(edition, "3.2", "5.16")


@pytest.mark.rule("RSR 3.2", "WFTM 5.31")
@both_editions
def test_only_the_phasing_side_moves(edition):
    written = "2010: Inf1; 2020: RC1"
    assert offered(given(edition, written), "pick") == {"Inf1"}
    assert refusal(given(edition, f"{SOVIET}; {written}"), "pick Inf1") == either(edition, "3.2", "5.31")


@pytest.mark.rule("RSR 3.2", "WFTM 5.32")
@both_editions
def test_any_enemy_unit_closes_its_hex_and_is_gone_around(edition):
    game = given(edition, "2009: Inf1; 2010: Factory1", "pick Inf1")
    assert refusal(game, "move 2010") == either(edition, "3.2", "5.32")
    assert points(play(game, "move 2011")) == 1


@pytest.mark.rule("RSR 3.2", "WFTM 5.32")
@both_editions
def test_air_fleets_and_partisans_close_no_hex(edition):
    game = given(edition, f"{SOVIET}; 2009: RC1; 2014: Air3; fleet Air3: 2010", "pick RC1; move 2010")
    assert points(game) == 2
    assert where(given(edition, "2009: Inf1; 2010: Partisan1", "pick Inf1; move 2010"), "Inf1") == "2010"


@pytest.mark.rule("WFTM 5.34")
@both_editions
def test_points_are_neither_lent_nor_saved(edition):
    game = given(edition, "2010: Pz1 Inf1", "pick Pz1; move 2011; done")
    assert points(after(game, "pick Inf1")) == 4
    assert points(play(pass_until(game, 2, "panzer-movement"), "pick Pz1")) == 7


@pytest.mark.rule("RSR 3.2", "WFTM 5.33")
@both_editions
@pytest.mark.parametrize(
    ("written", "last", "other", "unit"), [("", "Air3", "Air5", "Inf1"), (SOVIET, "OSG1", "OSG2", "RC1")]
)
def test_airbases_and_support_units_move_last(edition, written, last, other, unit):
    game = given(edition, f"{written}; 2010: {last} {unit}; 2020: {other}", f"pick {last}")
    assert refusal(game, f"add {unit}") == either(edition, "3.2", "5.33")
    play(game, "move 2011; done")
    assert (offered(game, "pick"), refusal(game, f"pick {unit}")) == ({other}, either(edition, "3.2", "5.33"))


@pytest.mark.rule("RSR 3.3.1", "WFTM 5.12")
@both_editions
def test_a_stack_goes_at_its_slowest_pace_and_a_unit_dropped_off_is_finished(edition):
    game = given(edition, "2010: Pz1 Inf1", "pick Pz1; add Inf1")
    assert furthest(game) == "2014"
    assert furthest(play(game, "move 2012; leave Inf1")) == "2017"
    assert offered(play(game, "move 2017"), "pick") == set()
    assert (where(game, "Inf1"), where(game, "Pz1")) == ("2012", "2017")


@pytest.mark.rule("RSR 3.3.1", "WFTM 5.12")
@both_editions
def test_a_stack_picks_nobody_up_on_the_way(edition):
    game = given(edition, "2010: Pz1; 2011: Pz2", "pick Pz1")
    assert refusal(game, "add Pz2") == refusal(play(game, "move 2011"), "add Pz2") == either(edition, "3.3.1", "5.12")


@pytest.mark.rule("RSR 3.3.1", "WFTM 5.23")
@both_editions
def test_each_unit_of_a_mixed_stack_pays_its_own_price(edition):
    game = given(edition, "2009: Div1 Inf1", "pick Div1; add Inf1; move 2010; move 2011", "swamp: 2010 2011")
    assert where(game, "Inf1") == "2011"
    assert points(game) == 1


@pytest.mark.rule("RSR 3.3.3")
def test_one_hex_is_always_open_to_a_unit_that_began_clear_of_the_enemy():
    game = given(RSR, "2009: SD1", "pick SD1", "swamp: 2010; lake: 2009/2008")
    assert (refusal(game, "move 2008"), refusal(after(game, "move 2110"), "move 2010")) == (None, "3.3.2")
    assert (step(play(game, "move 2010")), where(game, "SD1")) == (("axis", "movement-phase"), "2010")
    assert refusal(given(RSR, "2009: SD1", "pick SD1", f"{ONE_WAY} 2009/2010"), "move 2010") == "3.3.4"


@pytest.mark.rule("WFTM 5.24")
def test_one_hex_is_always_open_to_a_unit_that_began_in_a_zoc_but_not_a_forbidden_one():
    game = given(WFTM, "2009: Ru1/oos; 2010: RC1", "pick Ru1", "lake: 2009/1909")
    assert offered(game, "move") == {"2008", "2109"}
    assert step(play(game, "move 2008")) == ("axis", "movement-phase")


@pytest.mark.rule("RSR 3.3.3", "WFTM 5.24")
@both_editions
def test_the_panzer_phase_has_no_free_hex(edition):
    written = f"2009: Pz1/oos; {either(edition, '2020', '2010')}: RC1"
    games = (
        given(edition, f"stage {stage}-movement; {written}", "pick Pz1", "swamp: 2008 2109 1909; minor: 2009/2008")
        for stage in ("axis", "panzer")
    )
    assert ["2008" in offered(game, "move") for game in games] == [True, False]


@pytest.mark.rule("RSR 3.3.3", "WFTM 5.24")
@both_editions
def test_the_free_hex_depends_on_where_the_phase_began_and_not_on_later_overruns(edition):
    game = given(edition, "2009: SD1; 2011: Pz1; 2010: RC1", "", "swamp: 2008", result="DE")
    play(game, "pick Pz1; overrun 2010; roll 1; done; pick SD1")
    assert ("2008" in offered(game, "move")) == (edition == WFTM)


@pytest.mark.rule("RSR 3.3.3")
def test_the_free_hex_ends_the_move_only_of_the_unit_that_needed_it():
    game = given(RSR, "2009: SD1 Inf1", "pick SD1; add Inf1; move 2010", "swamp: 2010")
    assert points(game) == 2
    assert (units_in(play(game, "move 2012"), "2010"), where(game, "Inf1")) == ({"SD1"}, "2012")


@pytest.mark.rule("RSR 3.3.4", "WFTM 5.26")
@both_editions
@pytest.mark.parametrize("water", ["lake", "causeway", "ice"])
def test_water_along_a_hexside_stops_a_march(edition, water):
    game = given(edition, f"{SOVIET}; 2009: RC1", "pick RC1", f"{ONE_WAY}; {water}: 2009/2010")
    assert (actions(game), refusal(game, "move 2010")) == ({"done"}, either(edition, "3.3.4", "5.26"))


@pytest.mark.rule("RSR 3.3.6", "WFTM 5.28")
@both_editions
def test_the_siege_gun_goes_three_hexes_along_a_railway_whatever_the_ground(edition):
    game = given(edition, "2010: Siege", "pick Siege", "railway: 2010-2020 2110-2112; swamp: 2011; major: 2011/2012")
    assert offered(game, "move") == {"2011", "2012", "2013"}
    assert refusal(game, "move 2110") == either(edition, "3.3.6", "5.28")


@pytest.mark.rule("RSR 19.2.4", "RSR 19.3.4", "RSR 19.5.4", "WFTM 17.41", "WFTM 18.41", "WFTM 19.41")
@both_editions
def test_only_germans_ignore_a_minor_river_and_only_on_turn_one(edition):
    river = "minor: 2009/2010"
    assert [cost(edition, unit, river, "turn 1") for unit in ("Pz1", "Inf1", "Hu1")] == [1, 1, 2]
    assert (cost(edition, "RC1", river, f"turn 1; {SOVIET}"), cost(edition, "Inf1", river)) == (2, 2)
    assert cost(edition, "Pz1", river, "turn 1; stage panzer-movement") == 1


@pytest.mark.rule("RSR 19.2.4", "WFTM 17.42")
@both_editions
def test_a_frozen_unit_cannot_move_attack_or_break_down_until_turn_two(edition):
    written = "turn 1; 2009: Inf1/frozen; 2011: Inf2; 2010: RC1; 2020: Inf3/frozen Inf4"
    game, case = given(edition, written, "", "axis source: 2008 2012 2020"), either(edition, "19.2.4", "17.42")
    assert refusal(game, "pick Inf1") == case
    assert refusal(after(game, "end-phase; target 2010"), "add Inf1") == case
    regrouping = pass_until(game, 1, "battlegroups")
    assert not any(action.startswith("split") for action in _reshapings(regrouping, "Inf3"))
    assert any(action.startswith("split") for action in _reshapings(regrouping, "Inf4"))
    assert refusal(pass_until(game, 2, "axis-movement"), "pick Inf1") is None


def _reshapings(game, unit):
    return actions(after(game, f"pick {unit}")) if unit in offered(game, "pick") else ()


@pytest.mark.rule("RSR 19.2.4", "RSR 19.3.4", "RSR 19.5.4", "WFTM 17.42", "WFTM 18.42", "WFTM 19.42")
@pytest.mark.parametrize(
    ("edition", "scenario"),
    [
        *(
            (RSR, name)
            for name in ("barbarossa", "the-road-to-stalingrad", "war-for-the-heartland", "war-for-the-motherland")
        ),
        *((WFTM, name) for name in ("barbarossa", "the-road-to-stalingrad", "war-for-the-motherland")),
    ],
)
def test_whoever_sets_up_in_finland_or_rumania_sits_out_turn_one(edition, scenario):
    game = pass_until(new_game(edition, scenario, dice="manual"), 1, "axis-movement")
    countries = {unit: game.rules.named(place).row.country for unit, place in position(game).units.items()}
    unready = {unit for unit, country in countries.items() if country in ("finland", "rumania")}
    assert unready
    assert set(position(game).frozen) == unready
    assert not unready & {str(action.target) for action in game.legal_actions()}


@pytest.mark.rule("RSR 3.3.1", "WFTM 5.13")
@both_editions
def test_a_mixed_stack_goes_only_where_each_of_its_units_can_pay(edition):
    game = given(edition, "2009: Pz1 Inf1", "pick Pz1; add Inf1", "swamp: 1110-3410 1111-3411")
    assert furthest(game) == "2010"


@pytest.mark.rule("RSR 3.3.3", "WFTM 5.24")
@both_editions
def test_nobody_is_remembered_as_having_begun_in_a_zoc_once_the_phase_is_over(edition):
    game = given(edition, "2009: Inf1; 2010: RC1; 2020: Inf2")
    assert "Inf1" in str(position(game).engaged)
    assert not position(play(game, "end-phase")).engaged
