"""Advances after combat (7.15; 8.11)."""

import pytest

from tests.games.motherland.fighting import AXIS_COMBAT, PHASE, SOVIET_COMBAT, giving_ground, shores
from tests.games.motherland.support import (
    actions,
    after,
    both_editions,
    either,
    fought,
    given,
    hexes,
    offered,
    play,
    refusal,
    units_in,
    where,
)
from tests.games.playing import position, step

pytestmark = both_editions


def reach(game, unit):
    """How many hexes a victor can advance, going north-east from 2010."""
    if unit not in offered(game, "pick"):
        return 0
    game, count = after(game, f"pick {unit}"), 1
    for place in ("2111", "2211", "2312"):
        if step(game)[1] == "advance" and place in offered(game, "advance"):
            count += 1
            play(game, f"advance {place}")
    return count


@pytest.mark.rule("RSR 7.15.2", "WFTM 8.111", "WFTM 8.87")
def test_an_advance_is_the_victors_choice_and_comes_before_the_next_attack(edition):
    game = fought(edition, "2009: Inf1; 2010: RC1; 2509: Inf2; 2510: RC2", "DE")
    assert actions(game) == {"pick Inf1", "done"}
    assert where(after(game, "pick Inf1"), "Inf1") == "2010"
    assert (where(play(game, "done"), "Inf1"), actions(game)) == ("2009", {"target 2510", "end-phase"})


@pytest.mark.rule("RSR 7.15.1", "WFTM 8.87")
def test_nobody_advances_if_the_loser_stays(edition):
    assert step(fought(edition, "2009: Pz1; 2010: A1/C4-6", "D1", "lose A1")) == ("axis", PHASE)
    assert step(fought(edition, "2009: Pz1; 2010: A1/C4-6", "A1", "lose Pz1")) == ("axis", PHASE)


@pytest.mark.rule("RSR 7.15.1", "RSR 7.15.2", "WFTM 8.111", "WFTM 8.115")
def test_a_defender_may_advance_into_any_hex_that_the_attackers_have_left(edition):
    game = fought(edition, "2009: Hu1; 2011: Hu2; 2010: RC1 RC2", "AE")
    assert step(game) == ("soviet", "pick-advance")
    play(game, "pick RC1")
    assert actions(game) == {"advance 2009", "advance 2011"}
    assert {refusal(game, "advance 2110"), refusal(game, "done")} == {either(edition, "7.15.2", "8.115")}
    play(game, "advance 2009; pick RC2; advance 2011")
    assert (where(game, "RC1"), where(game, "RC2")) == ("2009", "2011")


@pytest.mark.rule("RSR 7.15.2", "WFTM 8.117")
def test_only_the_units_that_fought_advance_and_each_once(edition):
    game = given(edition, f"{AXIS_COMBAT}; 2009: Pz1 Inf1 Div1; 2010: RC1", "target 2010; add Pz1", result="DE")
    play(game, "add Inf1; attack; roll 1; pick Pz1; done")
    assert offered(game, "pick") == {"Inf1"}
    assert {refusal(game, "pick Div1"), refusal(game, "pick Pz1")} == {either(edition, "7.15.2", "8.117")}


@pytest.mark.rule("RSR 7.15.3", "RSR 7.15.4", "RSR 7.15.5", "WFTM 8.113", "WFTM 8.114")
def test_after_an_elimination_panzers_go_three_hexes_soviet_armour_two_and_others_one(edition):
    game = fought(edition, "2009: Pz1 Div1 Inf1; 1910: PKG1/1 Hu1; 2010: A1/C4-6 Factory1", "DE", "roll 3")
    assert [reach(game, unit) for unit in ("Pz1", "Div1", "PKG1", "Inf1", "Hu1")] == [3, 3, 3, 1, 1]
    game = fought(edition, f"{SOVIET_COMBAT}; 2009: Tk1/A10-8; 1910: MC1 RC1; 2010: Inf1", "DE")
    assert [reach(game, unit) for unit in ("Tk1", "MC1", "RC1")] == [2, 2, 1]
    assert reach(fought(edition, f"{SOVIET_COMBAT}; 2009: Pz1; 2010: MC1 MC2", "AE", target="2009"), "Pz1") == 3


@pytest.mark.rule("RSR 7.15.4", "RSR 7.15.5", "WFTM 8.113")
@pytest.mark.parametrize(
    ("steps", "panzers", "armour", "foot"), [(0, 3, 2, 1), (1, 2, 2, 1), (2, 1, 1, 1), (3, 0, 0, 0)]
)
def test_each_step_paid_to_a_d3_takes_a_hex_from_the_advance(edition, steps, panzers, armour, foot):
    away = ["give-ground", "retreat 1911", "retreat 1811", "retreat 1712"][: 4 - steps] if steps < 3 else []
    losses = ["lose RC1", "lose RC2", "lose Cav1"][:steps]
    game = fought(edition, "2009: Pz1 Inf1; 2010: RC1 RC2 Cav1", "D3", ";".join(losses + away))
    assert (reach(game, "Pz1"), reach(game, "Inf1")) == (panzers, foot)
    losses = ["lose Hu1", "lose Hu2", "lose Sec1"][:steps]
    game = fought(edition, f"{SOVIET_COMBAT}; 2009: Tk1/A10-8; 2010: Hu1 Hu2 Sec1", "D3", ";".join(losses + away))
    assert reach(game, "Tk1") == armour


@pytest.mark.rule("RSR 7.15.4", "WFTM 8.114")
def test_after_one_for_three_on_a_single_step_panzers_go_two_hexes_and_infantry_one(edition):
    game = fought(edition, "2009: Pz1 Inf1; 2010: RC1", "1/3", "lose Inf1")
    assert (reach(game, "Pz1"), reach(game, "Inf1")) == (2, 1)


def test_a_corps_that_won_at_the_cost_of_becoming_a_battlegroup_advances_as_one(edition):
    assert reach(fought(edition, "2009: Pz1/1; 2010: RC1", "1/3"), "PKG1") == 2


@pytest.mark.rule("RSR 7.15.9", "WFTM 8.113")
def test_a_trapped_unit_shortens_the_advance_only_by_paying_its_step(edition):
    game = fought(edition, "2009: Pz1; 2010: RC1; 2110: SD1; 2111: SD2", "D3", "", shores("2010", "2009 2110 2111"))
    assert reach(after(game, "give-ground"), "Pz1") == 3
    assert reach(after(game, "lose RC1"), "Pz1") == 2


@pytest.mark.rule("RSR 7.15.9", "RSR 7.12.2")
def test_steps_lost_to_a_zoc_or_an_overstack_do_not_shorten_the_advance(edition):
    lane = shores("2010", "2009 2011 2111") + shores("2011", "2010 2012") + shores("2012", "2011 2013")
    written = "2009: Pz1; 2111: SD1; 2010: RC1"
    game = giving_ground(edition, f"{written}; 2013: A1", "D3", f"done; {either(edition, 'eliminate RC1', '')}", lane)
    assert (where(game, "RC1"), reach(game, "Pz1")) == ("pool", 3)
    game = giving_ground(edition, f"{written}; 2014: Inf1", "D3", terrain=lane)
    assert (where(game, "RC1"), reach(game, "Pz1")) == ("pool", 3)


@pytest.mark.rule("RSR 7.15.5", "WFTM 8.112", "WFTM 8.117", "WFTM 8.24")
def test_assets_staffs_depots_and_guns_never_advance_but_the_weakest_battlegroup_does(edition):
    game = fought(edition, "2009: Hu1; 2010: RC1 Factory1 OSG1 HQ1", "AE")
    assert (offered(game, "pick"), refusal(game, "pick OSG1")) == ({"RC1"}, either(edition, "7.15.5", "8.117"))
    game = fought(edition, f"{SOVIET_COMBAT}; 2009: MC1; 2010: IKG1/1 Siege SD1 Air3 Sec1", "AE")
    assert offered(game, "pick") == {"IKG1"}


@pytest.mark.rule("RSR 7.15.6", "WFTM 8.116", "WFTM 8.112")
def test_an_enemy_zoc_stops_an_advance_at_no_cost_except_in_the_first_hex(edition):
    game = fought(edition, "2009: Pz1; 2010: RC1; 2110: RC2", "DE", "pick Pz1")
    assert offered(game, "advance") == {"2111", "2011", "1911", "1910", "2009"}
    assert refusal(game, "advance 2110") == either(edition, "7.15.2", "8.115")
    stopped = after(game, "advance 2111")
    assert (step(stopped), units_in(stopped, "2111")) == (("axis", PHASE), {"Pz1"})
    assert not position(stopped).reduced
    assert where(play(game, "advance 2011; advance 2012"), "Pz1") == "2012"


@pytest.mark.rule("RSR 7.15.7", "WFTM 8.115")
def test_only_the_first_hex_of_an_advance_may_be_a_swamp_or_over_a_major_river(edition):
    terrain = "major: 2009/2010 2010/2111; swamp: 2010 2011; lake: 2010/1911; minor: 2010/2110; mountain: 2110"
    game = fought(edition, "2009: Pz1; 2010: RC1", "DE", "pick Pz1", terrain)
    assert (where(game, "Pz1"), offered(game, "advance")) == ("2010", {"2110", "1910"})
    assert {refusal(game, f"advance {place}") for place in ("2111", "2011", "1911")} == {
        either(edition, "7.15.7", "8.115")
    }
    assert "2011" in offered(fought(edition, "turn 8; 2009: Pz1; 2010: RC1", "DE", "pick Pz1", terrain), "advance")


@pytest.mark.rule("RSR 7.15.7", "RSR 7.4.5", "WFTM 8.115", "WFTM 8.46")
def test_nobody_advances_across_the_ice(edition):
    written = f"turn 8; {SOVIET_COMBAT}; 2009: A1/C4-6; 2011: RC1; 2010: Hu1"
    game = fought(edition, written, "DE", terrain="ice: 2009/2010")
    assert (offered(game, "pick"), refusal(game, "pick A1")) == ({"RC1"}, either(edition, "7.15.7", "8.115"))


@pytest.mark.rule("RSR 7.15.8", "WFTM 8.118")
def test_an_advance_may_pass_through_a_full_hex_but_not_end_in_one(edition):
    game = fought(edition, "2009: Inf1 Inf2; 2110: Inf3 Pz1; 2010: RC1", "DE", "pick Inf1; pick Inf2")
    case = either(edition, "7.15.8", "8.118")
    assert (offered(game, "pick"), refusal(game, "pick Inf3")) == ({"Pz1"}, case)
    assert (where(play(game, "pick Pz1"), "Pz1"), refusal(game, "done")) == ("2010", case)
    assert "done" in actions(play(game, "advance 2011"))


def test_two_allies_cannot_both_advance_into_one_hex(edition):
    written = f"{SOVIET_COMBAT}; 2009: A1/C6-9; 2010: Hu1; 2110: Ru1"
    game = given(edition, written, "target 2010; add A1; target 2110; attack; roll 1; roll 3; pick Hu1", result="AE")
    assert (step(game), units_in(game, "2009")) == (("soviet", PHASE), {"Hu1"})


def test_an_advance_takes_each_city_on_its_way(edition):
    game = fought(
        edition, "2009: Div1 Inf1; 2010: RC1", "DE", "pick Div1; advance 2011; advance 2012", "city: 2010 2011"
    )
    assert hexes(game, "axis_held") == {"2010", "2011"}


@pytest.mark.rule("WFTM 8.111")
def test_a_defender_does_not_advance_after_an_overrun(edition):
    game = given(edition, "2009: Pz1; 2510: Inf1; 2010: RC1", "pick Pz1; overrun 2010; roll 1", result="AE")
    assert (game.to_act, where(game, "RC1"), offered(game, "pick")) == ("axis", "2010", {"Inf1"})


@pytest.mark.rule("RSR 7.15.4", "WFTM 8.113")
def test_the_steps_of_one_battle_do_not_shorten_the_advance_after_the_next(edition):
    written = f"{AXIS_COMBAT}; 2009: Pz1; 2010: RC1; 2509: Inf1; 2510: RC2"
    game = given(edition, written, "target 2510; add Inf1; attack; roll 6; lose RC2; done")
    play(game, "target 2010; add Pz1; attack; roll 6; give-ground; retreat 1911; retreat 1811; retreat 1712")
    assert reach(game, "Pz1") == 3


@pytest.mark.rule("RSR 7.15.8", "WFTM 8.118")
def test_a_unit_does_not_set_out_through_a_full_hex_with_no_room_beyond(edition):
    written = f"{SOVIET_COMBAT}; 2009: A1/C4-6; 2011: Tk1/A10-8; 2010: Hu1"
    terrain = shores("2010", "2009 2011") + "major: 2010/2009 2010/2011"
    game = fought(edition, written, "DE", "pick A1", terrain)
    assert (step(game), where(game, "Tk1")) == (("soviet", PHASE), "2011")
