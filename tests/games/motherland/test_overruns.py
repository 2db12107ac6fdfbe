"""Overruns (8.0; 6.0)."""

import pytest

from tests.games.motherland.marches import (
    MUD,
    PANZER,
    SNOW,
    SOVIET,
    overran,
)
from tests.games.motherland.support import (
    RSR,
    actions,
    both_editions,
    column,
    declared,
    either,
    face,
    given,
    offered,
    play,
    points,
    refusal,
    strengths,
    units_in,
    where,
)
from tests.games.playing import modifiers, step

CONTACT = "2009: Pz1; 2010: RC1"


def bar(edition, written=CONTACT, terrain="", script="pick Pz1"):
    return refusal(given(edition, written, script, terrain), "overrun 2010")


@pytest.mark.rule("RSR 8.0.1", "WFTM 6.21")
@both_editions
def test_overruns_belong_to_the_three_movement_phases(edition):
    assert {bar(edition), bar(edition, f"{PANZER}; {CONTACT}")} == {None}
    assert bar(edition, f"{SOVIET}; 2009: MC1; 2010: SD1", script="pick MC1") is None
    assert offered(given(edition, f"stage axis-combat; {CONTACT}"), "overrun") == set()


@pytest.mark.rule("RSR 8.0.1", "WFTM 6.21")
@both_editions
def test_an_overrun_uses_up_nobodys_combat(edition):
    game = overran(edition, CONTACT, "NE", "end-phase; target 2010")
    assert strengths(play(game, "add Pz1; attack")) == (9, 2)


@pytest.mark.rule("RSR 8.0.3", "RSR 8.0.4", "WFTM 5.45", "WFTM 6.1", "WFTM 6.27")
@both_editions
def test_an_overrun_costs_three_points_with_nothing_for_the_ground_or_the_zocs(edition):
    game = overran(edition, f"{CONTACT}; 2110: RC2", "DE", terrain="forest: 2010")
    assert (where(game, "Pz1"), points(game), step(game)) == ("2010", 4, ("axis", "move"))


@pytest.mark.rule("RSR 8.0.9", "WFTM 5.45", "WFTM 6.27")
@both_editions
def test_infantry_overruns_from_zoc_into_zoc(edition):
    assert where(overran(edition, "2009: Inf1; 2010: RC1; 2110: RC2", "DE"), "Inf1") == "2010"


@pytest.mark.rule("RSR 8.0.3", "WFTM 6.1")
@both_editions
def test_it_takes_three_points_in_hand_and_an_enemy_next_door(edition):
    assert bar(edition, "2005: Pz1; 2010: RC1", script="pick Pz1; move 2009") is None
    assert bar(edition, "2007: IKG1 Inf1; 2010: RC1", script="pick Inf1; add IKG1; move 2009") == either(
        edition, "8.0.3", "6.1"
    )
    assert bar(edition, "2008: Pz1; 2010: RC1") == either(edition, "8.0.3", "6.24")


@pytest.mark.rule("RSR 8.0.3", "WFTM 6.1", "WFTM 6.24")
@both_editions
def test_it_is_fought_against_everything_in_one_hex_with_one_added_to_the_roll(edition):
    game = given(edition, "2009: Pz1; 2010: RC1 MC1 HQ1; 2110: RC2", "pick Pz1; overrun 2010")
    assert (strengths(game), modifiers(game)) == ((9, 5), {"Overrun": 1})
    assert step(play(game, "roll 3")) == ("soviet", "losses")  # a plain 3 has no effect


@pytest.mark.rule("RSR 8.0.3", "WFTM 6.29")
@both_editions
def test_air_fleets_and_support_units_help_in_an_overrun(edition):
    air = "2001: Air5; fleet Air5: 2013"
    assert column(given(edition, f"{CONTACT}; {air}", "pick Pz1; overrun 2010")) == "clear 5:1"
    game = given(edition, f"{SOVIET}; 2009: MC1; 2010: SD1; 2007: OSG1; {air}", "pick MC1; overrun 2010")
    assert (column(game), modifiers(game)) == ("clear 2:1", {"Overrun": 1, "OSG1": 3})


@pytest.mark.rule("RSR 8.0.2", "WFTM 6.25")
@both_editions
def test_a_panzer_division_overruns_three_times(edition):
    game = overran(edition, "2009: Div1; 2010: RC1; 2011: RC2; 2012: RC3; 2013: RC4", "DE")
    play(game, "overrun 2011; roll 1; overrun 2012; roll 1")
    assert (where(game, "Div1"), step(game)) == ("2012", ("axis", "movement-phase"))


@pytest.mark.rule("RSR 8.0.2", "WFTM 6.25")
@both_editions
def test_one_unit_may_be_overrun_again_and_again(edition):
    game = overran(edition, f"{CONTACT}; 2110: Pz2", "NE", "pick Pz2; overrun 2010")
    assert strengths(game) == (9, 2)
    game = overran(edition, CONTACT, "D1", "give-ground; retreat 2011; overrun 2011")
    assert strengths(game) == (9, 2)


@pytest.mark.rule("RSR 8.0.2", "WFTM 6.22")
@both_editions
def test_a_unit_short_of_supply_cannot_overrun(edition):
    bars = [bar(edition, f"2009: Pz1/{mark}; 2010: RC1") for mark in ("oos", "lack", "emergency")]
    assert bars == [either(edition, "8.0.2", "6.22")] * 2 + [None]


@both_editions
def test_a_unit_with_no_attack_strength_takes_no_part(edition):
    written = "2009: Pz1 XSD1; 2010: RC1"
    assert bar(edition, written, script="pick Pz1; add XSD1") == either(edition, "7.2.6", "8.24")


@pytest.mark.rule("RSR 8.0.4", "WFTM 6.26")
@both_editions
@pytest.mark.parametrize(
    ("result", "script", "place"), [("NE", "", "2009"), ("A1", "give-ground; retreat 2008", "2008")]
)
def test_a_failed_overrun_ends_the_move_and_nobody_advances(edition, result, script, place):
    game = overran(edition, CONTACT, result, script)
    assert (where(game, "Pz1"), where(game, "RC1"), actions(game)) == (place, "2010", {"end-phase"})


@pytest.mark.rule("RSR 8.0.4", "WFTM 6.26")
@both_editions
def test_one_defender_left_is_enough_to_stop_it(edition):
    game = overran(edition, f"{CONTACT} RC2", "D1", "lose RC1")
    assert (where(game, "Pz1"), actions(game)) == ("2009", {"end-phase"})


@pytest.mark.rule("RSR 8.0.5", "WFTM 6.23")
@both_editions
def test_a_stack_overruns_with_all_its_strength_and_its_neighbours_add_none(edition):
    game = given(edition, "2008: Pz1 Pz2; 2110: Pz3; 2010: RC1", "pick Pz1; add Pz2; move 2009; overrun 2010")
    assert strengths(game) == (18, 2)
    game = given(edition, "2008: Pz1; 2009: Pz2; 2010: RC1", "pick Pz1; move 2009; overrun 2010")
    assert strengths(game) == (9, 2)


@pytest.mark.rule("RSR 8.0.5", "WFTM 4.17", "WFTM 6.23")
@both_editions
def test_nobody_overruns_from_an_overstacked_hex(edition):
    written = "2008: Pz1; 2009: Inf1 Inf2; 2010: RC1; 2110: RC2"
    game = given(edition, written, "pick Pz1; move 2009")
    assert refusal(game, "overrun 2010") == either(edition, "8.0.5", "4.17")


@pytest.mark.rule("RSR 8.0.6")
def test_a_unit_pushed_aside_by_beaten_overrunners_loses_its_move():
    game = overran(RSR, f"{CONTACT}; 2008: Inf1 Inf2", "A1", "give-ground; retreat 2008; pick Inf1; retreat 2007")
    assert (offered(game, "pick"), refusal(game, "pick Inf1")) == ({"Inf2"}, "8.0.6")


@pytest.mark.rule("RSR 8.0.7", "WFTM 6.28")
@both_editions
@pytest.mark.parametrize("water", ["minor", "major", "lake", "causeway", "ice"])
def test_no_overrun_crosses_water(edition, water):
    assert bar(edition, terrain=f"{water}: 2009/2010") == either(edition, "8.0.7", "6.28")


@pytest.mark.rule("RSR 8.0.8", "WFTM 6.28")
@both_editions
def test_no_overrun_enters_a_swamp_a_mountain_a_city_or_a_standing_fortress(edition):
    bars = [
        bar(edition, terrain=f"{kind}: 2010") for kind in ("swamp", "mountain", "city", "sevastopol", "forest", "town")
    ]
    assert bars == [either(edition, "8.0.8", "6.28")] * 4 + [None, None]
    assert bar(edition, f"{CONTACT}; entered: 2010", "sevastopol: 2010") is None


@pytest.mark.rule("RSR 8.0.9", "RSR 3.3.5", "RSR 13.0.3", "WFTM 5.21", "WFTM 11.29")
@both_editions
def test_in_snow_soviets_overrun_for_two_points_and_the_axis_still_for_three(edition):
    written = f"{SOVIET}; 2009: MC1; 2010: SD1"
    assert [points(overran(edition, f"{turn}; {written}", "DE")) for turn in (SNOW, MUD, "")] == [3, 2, 2]
    assert points(overran(edition, f"{SNOW}; {CONTACT}", "DE")) == 4


@pytest.mark.rule("RSR 8.0.9")
def test_a_corps_that_falls_to_a_battlegroup_in_an_overrun_gains_a_point():
    game = overran(RSR, "2009: Pz1/1; 2010: RC1", "1/1")
    assert (units_in(game, "2010"), face(game, "PKG1"), points(game)) == ({"PKG1"}, "4-3-8", 5)
    assert offered(play(game, "done"), "pick") == set()


@pytest.mark.rule("RSR 19.2.4", "RSR 19.3.4", "RSR 19.5.4", "WFTM 17.41", "WFTM 18.41", "WFTM 19.41")
@both_editions
def test_on_turn_one_germans_overrun_across_a_minor_river_as_if_it_were_not_there(edition):
    river = "minor: 2009/2010"
    assert strengths(given(edition, f"turn 1; {CONTACT}", "pick Pz1; overrun 2010", river)) == (9, 2)
    assert bar(edition, "turn 1; 2009: Fi1; 2010: RC1", river, "pick Fi1") == either(edition, "8.0.7", "6.28")
    assert strengths(declared(edition, f"turn 1; {CONTACT}", river)) == (9, 4)


@pytest.mark.rule("RSR 8.0.4", "WFTM 6.27")
@both_editions
def test_a_loss_to_the_defender_alone_does_not_stop_the_attackers(edition):
    game = overran(edition, CONTACT, "D1", "lose RC1")
    assert (where(game, "Pz1"), points(game)) == ("2010", 4)


@pytest.mark.rule("RSR 8.0.4", "WFTM 6.26")
@both_editions
def test_nobody_enters_the_hex_if_both_sides_are_wiped_out(edition):
    game = overran(edition, "2009: Fi1; 2010: RC1", "1/1")
    assert (units_in(game, "2010"), step(game)) == (set(), ("axis", "movement-phase"))


@pytest.mark.rule("RSR 8.0.3", "WFTM 6.1")
@both_editions
def test_an_overrun_below_the_table_is_allowed_only_where_an_attack_would_be(edition):
    assert bar(edition, "2009: IKG1/1; 2010: A1/C6-9", script="pick IKG1") == either(edition, "7.1.2", None)


@pytest.mark.rule("RSR 8.0.3")
def test_an_overrun_that_a_marker_puts_below_the_table_is_not_rolled_and_ends_the_move():
    game = given(RSR, "2009: IKG1; 2010: A1", "pick IKG1; overrun 2010")
    play(game, next(action for action in actions(game) if action.endswith("C6-9")))
    assert (where(game, "IKG1"), actions(game)) == ("2009", {"end-phase"})
