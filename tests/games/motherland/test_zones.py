"""Zones of control (3.4, 5.0, 15.6; 4.2, 5.4)."""

import pytest

from tests.games.motherland.marches import (
    SNOW,
    SOVIET,
    cost,
    price,
)
from tests.games.motherland.support import (
    RSR,
    actions,
    both_editions,
    either,
    face,
    fought,
    given,
    offered,
    ours,
    pass_until,
    play,
    points,
    refusal,
    where,
)
from tests.games.playing import position

RING = {"2009", "2011", "2110", "2111", "1910", "1911"}


def zone(game, side):
    """The hexes around 2010 and beyond in which that side has a ZOC."""
    state = game.state.position
    return {ours(game, place) for place in state.board.map.hexes_in[state.zoc(("axis", "soviet").index(side))]}


def hinders(edition, units, terrain="", written=""):
    """Whether those in 2010 make it dear for an enemy to step from 2009 to 2008."""
    is_soviet = given(edition, f"2010: {units}").rules.named(units.split()[0].split("/")[0]).side
    stage, mover = ("", "Pz3") if is_soviet else (SOVIET, "MC3")
    return (
        price(given(edition, f"{stage}; {written}; 2010: {units}; 2009: {mover}", f"pick {mover}", terrain), "2008") > 1
    )


@pytest.mark.rule("RSR 5.0.1", "WFTM 4.21", "WFTM 4.24")
@both_editions
def test_a_zoc_is_the_six_hexes_around_whatever_the_ground(edition):
    game = given(edition, "2010: RC1", "", "major: 2010/2009; mountain: 2011; city: 2110; swamp: 2111; rumania: 1910")
    assert zone(game, "soviet") == RING


@pytest.mark.rule("RSR 5.0.2", "RSR 15.6.1", "WFTM 4.21")
@both_editions
def test_fighting_units_have_a_zoc_and_the_rest_have_none(edition):
    fighting = ["Inf1/oos", "Div1", "IKG1", "PKG1/1", "MKG1", "It8", "Ru1", "A1", "Tk1", "RC1", "Para1", "Marines"]
    others = ["Air3", "SD1", "XSD1", "Siege", "Sec1", "RuHQ", "HQ1", "OSG1", "Factory1", "Oil", "Partisan1", "Cav1"]
    assert [unit for unit in fighting + others if hinders(edition, unit)] == fighting


@pytest.mark.rule("RSR 5.0.3", "WFTM 4.21")
@both_editions
def test_one_weak_battlegroup_has_no_zoc_but_two_have(edition):
    assert [hinders(edition, units) for units in ("IKG1/1", "IKG1/1 SD1", "IKG1/1 IKG2/1")] == [False, False, True]
    parted = given(edition, "2010: IKG1/1 IKG2/1", "pick IKG1; move 2014")
    assert zone(parted, "axis") == set()


@pytest.mark.rule("RSR 3.3.4", "RSR 5.0.5", "WFTM 4.24")
@both_editions
@pytest.mark.parametrize("water", ["lake", "causeway", "ice"])
def test_no_zoc_crosses_water(edition, water):
    assert not hinders(edition, "RC1", f"{water}: 2009/2010")


@pytest.mark.rule("RSR 5.0.5", "RSR 13.0.3", "WFTM 4.24", "WFTM 5.26")
@both_editions
def test_in_snow_the_zoc_of_soviet_foot_crosses_the_ice(edition):
    assert [hinders(edition, unit, "ice: 2009/2010", SNOW) for unit in ("A1", "Tk1", "Inf1")] == [True, False, False]
    assert not hinders(edition, "MC1 Cav1", "ice: 2009/2010", SNOW)
    assert not hinders(edition, "A1", "lake: 2009/2010", SNOW)


@pytest.mark.rule("RSR 3.4.1", "RSR 5.0.6", "WFTM 4.22", "WFTM 4.27", "WFTM 5.21", "WFTM 5.41")
@both_editions
@pytest.mark.parametrize("enemies", ["2010: RC1", "2010: RC1 RC2; 2110: RC3"])
def test_leaving_a_zoc_costs_three_more_however_many_exert_it(edition, enemies):
    assert points(given(edition, f"2009: Pz1; {enemies}", "pick Pz1; move 2008", "forest: 2008")) == 2


@pytest.mark.rule("WFTM 4.23")
@both_editions
def test_neighbours_hinder_each_other_but_not_their_friends(edition):
    written = "2009: Pz1; 2010: MC1; 2020: Pz2; 2021: Inf1"
    assert price(given(edition, written, "pick Pz1"), "2008") == 4
    assert price(given(edition, f"{SOVIET}; {written}", "pick MC1"), "2011") == 4
    assert price(given(edition, written, "pick Pz2"), "2019") == 1


@pytest.mark.rule("RSR 3.4.1", "WFTM 4.26", "WFTM 4.27", "WFTM 5.42")
@both_editions
def test_a_unit_that_enters_a_zoc_goes_on_only_if_it_can_pay_to_leave(edition):
    written = "2008: IKG1 Inf1; 2010: RC1"
    assert offered(given(edition, written, "pick Inf1; move 2009"), "move") == set()
    assert offered(given(edition, written, "pick IKG1; move 2009"), "move") == {"2008", "2109", "1909"}


@pytest.mark.rule("RSR 3.4.2", "RSR 5.0.6", "RSR 5.0.7", "WFTM 4.26", "WFTM 5.43")
@both_editions
def test_only_german_panzers_go_straight_from_zoc_to_zoc(edition):
    case, written = either(edition, "3.4.2", "5.43"), "2009: Pz1 Inf1; 2010: MC1; 2110: Inf2"
    assert points(given(edition, written, "pick Pz1; move 2110")) == 3
    assert refusal(given(edition, written, "pick Inf1"), "move 2110") == case
    assert refusal(given(edition, written, "pick Pz1; add Inf1"), "move 2110") == case
    assert refusal(given(edition, f"{SOVIET}; 2009: MC1; 2010: Inf1", "pick MC1", "swamp: 2109"), "move 2110") == case


@pytest.mark.rule("RSR 3.4.2", "RSR 5.0.7")
@both_editions
def test_others_reach_the_next_zoc_hex_by_stepping_back_first(edition):
    assert price(given(edition, "2009: IKG1; 2010: RC1", "pick IKG1"), "2110") == 5


@pytest.mark.rule("WFTM 5.44")
@both_editions
def test_a_panzer_battlegroup_can_pay_to_leave_two_zoc_hexes(edition):
    assert where(given(edition, "2009: Raus; 2010: RC1", "pick Raus; move 2110; move 2111"), "Raus") == "2111"
    assert offered(given(edition, "2009: Pz1; 2010: RC1", "pick Pz1; move 2110"), "move") == set()


@pytest.mark.rule("RSR 3.4.3", "RSR 5.0.4", "WFTM 4.28")
@both_editions
@pytest.mark.parametrize("unit", ["Air3", "SD1", "RuHQ", "HQ1", "OSG1"])
def test_rear_units_enter_a_zoc_only_where_a_friend_has_one(edition, unit):
    others = "2010: RC1; 2110: Inf1; 1910: IKG1/1"
    if unit in ("HQ1", "OSG1"):
        others = f"{SOVIET}; 2010: Inf1; 2110: RC1; 1910: Cav1"
    game, case = given(edition, f"{others}; 2008: {unit}", f"pick {unit}"), either(edition, "3.4.3", "4.28")
    assert [refusal(game, f"move {place}") for place in ("2009", "1910", "2110")] == [case, case, None]


@pytest.mark.rule("RSR 3.4.3", "WFTM 4.28")
@both_editions
def test_an_escort_must_be_there_already(edition):
    game = given(edition, "2008: Inf1 SD1; 2010: RC1", "pick Inf1; add SD1")
    assert refusal(game, "move 2009") == either(edition, "3.4.3", "4.28")


@pytest.mark.rule("RSR 5.0.1", "WFTM 4.25", "WFTM 4.29")
@both_editions
def test_a_retreat_into_a_zoc_costs_a_step_unless_a_friend_stands_there(edition):
    written = "stage soviet-combat; 2010: Inf1; 2009: A1/C6-9; 2012: RC1; 2211: RC2; 1811: RC3"
    game = fought(edition, written, "D1", "give-ground; retreat 2011")
    assert (where(game, "Inf1"), face(game, "Inf1")) == ("2011", "3-5-4")
    game = fought(edition, f"{written}; 2011: Inf2", "D1", "give-ground")
    assert (where(game, "Inf1"), face(game, "Inf1")) == ("2011", "5-7-4")


@pytest.mark.rule("RSR 5.0.1", "WFTM 4.25", "WFTM 4.29")
@both_editions
@pytest.mark.parametrize(("friend", "cut_off"), [("", ["Inf1"]), ("2010: Inf2", [])])
def test_a_zoc_cuts_a_supply_line_unless_a_friend_stands_there(edition, friend, cut_off):
    terrain = "sea: 2101-2109 2111-2132 1901-1932; lake: 2110/2009; axis source: 2008"
    game = pass_until(
        given(edition, f"stage new-turn; 2012: Inf1; 2110: RC1; {friend}", "", terrain), 2, "axis-movement"
    )
    assert [unit for unit in position(game).out_of_supply if unit != "RC1"] == cut_off


@pytest.mark.rule("RSR 15.6.4", "RSR 5.0.7", "RSR 13.0.3")
def test_guards_cavalry_goes_from_zoc_to_zoc_in_snow_only():
    written = f"{SOVIET}; 2009: Cav1 MC1; 2010: Inf1"
    assert price(given(RSR, f"{SNOW}; {written}", "pick Cav1"), "2110") == 3
    assert price(given(RSR, f"{SNOW}; {written}", "pick MC1"), "2110") == 4
    assert price(given(RSR, written, "pick Cav1"), "2110") == 5


@pytest.mark.rule("RSR 15.6.3")
def test_guards_cavalry_goes_on_foot():
    assert cost(RSR, "Cav1", "swamp: 2010", SOVIET) == 2


@pytest.mark.rule("RSR 15.6.5", "RSR 15.4.5")
@pytest.mark.parametrize(("unit", "box"), [("Cav1", "eliminated"), ("Para1", "eliminated"), ("RC1", "pool")])
def test_dead_cavalry_and_paratroops_are_gone_for_good(unit, box):
    assert where(fought(RSR, f"2009: Inf1; 2010: {unit}", "DE"), unit) == box


@pytest.mark.rule("RSR 15.6.6", "RSR 15.4.6")
@pytest.mark.parametrize("unit", ["Cav1", "Para1"])
def test_cavalry_and_paratroops_neither_build_armies_nor_restore_them(unit):
    written = f"turn 5; stage reorganization; 2010: RC1 {unit}; 2011: A1/C4-6/1; pool: A2"
    game = given(RSR, written)
    assert unit not in offered(game, "pick")
    assert actions(play(game, "pick RC1")) == {"reinforce A1"}
