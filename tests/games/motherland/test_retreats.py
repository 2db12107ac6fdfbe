"""Retreats (7.10-7.14; 8.10)."""

import pytest

from tests.games.motherland.fighting import AXIS_COMBAT, DEFILE, SOVIET_COMBAT, giving_ground, shores
from tests.games.motherland.support import (
    actions,
    after,
    both_editions,
    either,
    face,
    fought,
    given,
    offered,
    play,
    refusal,
    strengths,
    units_in,
    where,
)
from tests.games.playing import position, step

pytestmark = both_editions

TANKS = f"{SOVIET_COMBAT}; 2009: Tk1/A10-8"
# Attackers on both sides of 2010 have a ZOC in each of its other neighbours.
RINGED, RINGED_BY_SOVIETS = "2009: Inf1; 2011: Inf2", f"{TANKS}; 2011: A1/C4-6"
AROUND = {"2110", "2111", "1910", "1911"}


@pytest.mark.rule("RSR 7.10.2", "WFTM 8.102")
def test_every_unit_of_a_stack_retreats_together_or_apart(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: RC1 RC2 HQ1", "D2", "retreat 2011; leave RC2; leave HQ1")
    play(game, "retreat 2012")
    assert (step(game), where(game, "RC1")) == (("soviet", "retreat"), "2012")
    play(game, "leave HQ1; retreat 2112; retreat 1912")
    assert [where(game, unit) for unit in ("RC2", "HQ1")] == ["2112", "1912"]


@pytest.mark.rule("RSR 7.10.2", "WFTM 8.102")
def test_attackers_retreat_from_every_hex_that_they_attacked_from(edition):
    game = giving_ground(edition, f"{RINGED}; 2010: RC1", "A1")
    first, second = ("2008", "2012") if "2008" in offered(game, "retreat") else ("2012", "2008")
    play(game, f"retreat {first}; retreat {second}")
    assert (where(game, "Inf1"), where(game, "Inf2")) == ("2008", "2012")


@pytest.mark.rule("RSR 7.10.4", "WFTM 8.101")
def test_each_hex_of_a_retreat_is_further_from_its_start(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: RC1", "D3", "retreat 2011")
    assert offered(game, "retreat") == {"2112", "2012", "1912"}
    assert refusal(game, "retreat 2111") == either(edition, "7.10.4", "8.101")
    assert offered(play(game, "retreat 2012"), "retreat") == {"2113", "2013", "1913"}


@pytest.mark.rule("RSR 7.10.5", "WFTM 8.101")
def test_a_retreat_takes_no_account_of_movement_points(edition):
    terrain = "swamp: 2011 2012; mountain: 2013; major: 2010/2011"
    game = giving_ground(
        edition, "2009: Inf1; 2010: RC1/oos", "D3", "retreat 2011; retreat 2012; retreat 2013", terrain
    )
    assert where(game, "RC1") == "2013"


@pytest.mark.rule("RSR 7.10.6", "WFTM 8.106")
def test_a_retreat_keeps_out_of_enemy_zocs_or_else_joins_friends_in_one(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: RC1; 2110: RC2")
    case = either(edition, "7.10.6", "8.106")
    assert (offered(game, "retreat"), refusal(game, "retreat 2110")) == ({"2111", "2011", "1911"}, case)
    game = giving_ground(edition, f"{RINGED}; 2010: RC1; 2110: RC2; 1911: RC3")
    assert (offered(game, "retreat"), refusal(game, "retreat 2111")) == ({"2110", "1911"}, case)
    assert units_in(play(game, "retreat 2110"), "2110") == {"RC1", "RC2"}


@pytest.mark.rule("RSR 7.10.7", "WFTM 8.103")
def test_a_retreat_crosses_no_water_and_enters_no_enemy_hex(edition):
    written, terrain = "turn 8; 2009: Inf1; 2010: RC1; 2111: SD1", "ice: 2010/2011; sea: 1911"
    game = giving_ground(edition, written, terrain=terrain)
    assert offered(game, "retreat") == {"2110", "1910"}
    assert {refusal(game, f"retreat {place}") for place in ("2111", "2011", "1911")} == {
        either(edition, "7.10.7", "8.103")
    }


@pytest.mark.rule("RSR 7.10.7", "WFTM 8.103")
def test_a_unit_that_retreats_with_nowhere_to_go_is_eliminated(edition):
    game = giving_ground(edition, "1101: A1/C4-6; 1102: Inf1; 1201: Inf2", target="1101")
    assert (where(game, "A1"), step(game)) == ("eliminated", ("chance", "recovery"))
    game = giving_ground(edition, "2009: Inf1; 2010: RC1", "D2", terrain=DEFILE + shores("2011", "2010"))
    assert where(game, "RC1") == "pool"


@pytest.mark.rule("RSR 7.11.1", "WFTM 8.104")
def test_a_stack_loses_one_step_of_its_owners_choice_in_an_empty_enemy_zoc(edition):
    game = giving_ground(edition, f"{RINGED_BY_SOVIETS}; 2010: Inf1 Inf2 SD1; 2510: Inf3", "D1", "retreat 2110")
    assert (step(game), offered(game, "lose")) == (("axis", "retreat-loss"), {"Inf1", "Inf2", "SD1"})
    assert refusal(game, "lose Inf3") == either(edition, "7.11.1", "8.104")
    play(game, "lose Inf2")
    assert (position(game).reduced, step(game)[1]) == (["Inf2"], "pick-advance")


@pytest.mark.rule("RSR 7.11.1", "WFTM 8.104")
def test_each_such_hex_costs_a_step_and_a_corps_goes_on_as_a_battlegroup(edition):
    written = f"{TANKS}; 2010: Inf1/1; 2112: RC1"
    game = giving_ground(edition, written, "D3", terrain=DEFILE + shores("2011", "2010 2012 2112"))
    assert (where(game, "IKG1"), face(game, "IKG1")) == ("2012", "1-1-5")
    assert offered(game, "retreat") == {"2013", "1913"}  # still away from where the corps stood


@pytest.mark.rule("RSR 7.14.5", "RSR 7.11.1", "WFTM 8.104")
def test_a_unit_from_the_same_battle_is_no_shelter(edition):
    game = giving_ground(edition, f"{RINGED_BY_SOVIETS}; 2010: Inf1 Inf2", "D1", "leave Inf2; retreat 2110")
    assert offered(game, "retreat") == AROUND
    assert position(play(game, "retreat 2110")).reduced == ["Inf1", "Inf2"]


@pytest.mark.rule("RSR 7.11.2", "RSR 7.10.7", "RSR 7.14.4", "WFTM 8.104")
def test_a_unit_out_of_supply_enters_an_enemy_zoc_only_among_friends(edition):
    assert where(giving_ground(edition, f"{RINGED_BY_SOVIETS}; 2010: Inf1/oos"), "Inf1") == "pool"
    game = giving_ground(edition, f"{RINGED_BY_SOVIETS}; 2010: Inf1/oos; 2110: Hu1; 1910: Hu2")
    assert refusal(game, "retreat 2111") == either(edition, "7.11.2", "8.104")
    assert (where(play(game, "retreat 2110"), "Inf1"), face(game, "Inf1")) == ("2110", "5-7-4")


def test_those_of_a_stack_that_can_retreat_go_on_without_those_that_cannot(edition):
    game = giving_ground(edition, f"{RINGED_BY_SOVIETS}; 2010: Inf1/oos Inf2", "D1", "retreat 2110")
    assert (where(game, "Inf1"), where(game, "Inf2"), face(game, "Inf2")) == ("pool", "2110", "3-5-4")


@pytest.mark.rule("RSR 7.12.1", "WFTM 8.105")
def test_a_retreat_may_pass_through_a_full_hex(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: A1/C4-6; 2011: A2", "D2", "retreat 2012", DEFILE)
    assert (where(game, "A1"), where(game, "A2"), step(game)[1]) == ("2012", "2011", "pick-advance")


@pytest.mark.rule("RSR 7.12.1", "WFTM 8.105")
def test_a_unit_that_ends_in_an_overstack_may_go_one_hex_further_by_the_same_rules(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: A1/C4-6; 2011: A2; 2212: Inf2", terrain=DEFILE)
    assert refusal(after(game, "pick A1"), "retreat 1911") == either(edition, "7.10.4", "8.101")
    assert step(game) == ("soviet", "push")
    assert offered(play(game, "pick A1"), "retreat") == {"2012", "1912"}
    assert (where(play(game, "retreat 2012"), "A1"), step(game)[1]) == ("2012", "pick-advance")


@pytest.mark.rule("RSR 7.12.1", "WFTM 8.105")
def test_an_overstack_that_is_left_or_made_by_the_extra_hex_is_eliminated_at_once(edition):
    written, terrain = "2009: Inf1; 2010: RC1; 2011: A1; 2012: A2", DEFILE + shores("2011", "2010 2012")
    game = giving_ground(edition, written, terrain=terrain)
    cull = either(edition, "eliminate RC1", "")
    for script in ("done", "pick RC1"):
        ended = after(game, f"{script}; {cull}")
        assert (where(ended, "RC1"), step(ended)) == ("pool", ("axis", "pick-advance"))


@pytest.mark.rule("RSR 7.13.1", "WFTM 8.101")
def test_an_economic_asset_pays_with_its_step(edition):
    assert where(fought(edition, "2009: Inf1; 2010: Factory1", "D1"), "Factory1") == "destroyed"
    game = fought(edition, "2009: Inf1; 2010: Factory1 Oil", "D1")
    assert actions(game) == {"lose Factory1", "lose Oil"}
    assert refusal(game, "give-ground") == either(edition, "7.13.3", "8.101")


@pytest.mark.rule("RSR 7.13.2", "RSR 7.13.3", "WFTM 8.85", "WFTM 8.101")
def test_an_army_on_an_economic_asset_stands_and_dies_before_the_asset_does(edition):
    written = "2009: Inf1; 2010: A1/C4-6 Factory1"
    game = fought(edition, written, "D1")
    assert (units_in(game, "2010"), face(game, "A1")) == ({"A1", "Factory1"}, "2-3-3")
    assert units_in(fought(edition, written, "D2", "roll 3"), "2010") == {"Factory1"}
    assert units_in(fought(edition, written, "D3", "roll 3"), "2010") == set()


def test_a_headquarters_may_retreat_once_the_asset_beside_it_is_gone(edition):
    game = fought(edition, "2009: Inf1; 2010: HQ1 Factory1", "D2")
    assert "give-ground" not in actions(game)
    assert where(play(game, "lose Factory1; give-ground; retreat 2011"), "HQ1") == "2011"


@pytest.mark.rule("RSR 7.14.1", "WFTM 8.108")
def test_a_stack_loses_one_step_of_armour_across_a_major_river(edition):
    written, river = f"{TANKS}; 2010: Pz1 Div1 Inf1", "major: 2010/2011; minor: 2010/2111"
    game = giving_ground(edition, written, terrain=river)
    assert position(after(game, "retreat 2111")).reduced == []
    play(game, "retreat 2011")
    assert (offered(game, "lose"), refusal(game, "lose Inf1")) == ({"Pz1", "Div1"}, either(edition, "7.14.1", "8.108"))
    assert position(play(game, "lose Div1")).reduced == ["Div1"] and step(game)[1] == "pick-advance"


@pytest.mark.rule("RSR 7.14.1", "WFTM 8.108")
def test_foot_crosses_a_major_river_for_nothing_and_soviet_armour_does_not(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: RC1 MC1", "D1", "retreat 2011", "major: 2010/2011")
    assert (where(game, "RC1"), where(game, "MC1")) == ("2011", "pool")


def test_a_river_and_a_zoc_each_take_their_step(edition):
    game = giving_ground(edition, f"{TANKS}; 2010: Pz1; 2012: RC1", terrain=f"{DEFILE} major: 2010/2011")
    assert (where(game, "PKG1"), face(game, "PKG1")) == ("2011", "4-3-8")


@pytest.mark.rule("RSR 7.14.2", "RSR 7.6.1", "WFTM 8.75", "WFTM 8.103")
def test_the_siege_gun_retreats_along_a_railway_or_is_lost(edition):
    written = f"{TANKS}; 2010: Inf1 Siege"
    game = giving_ground(edition, written, terrain="railway: 2010/2011")
    assert (offered(game, "retreat"), refusal(game, "retreat 2111")) == ({"2011"}, either(edition, "7.14.2", "8.75"))
    assert where(giving_ground(edition, written), "Siege") == "eliminated"


def attacked_again(edition, die, turn=2):
    """RC1 falls back on RC2, whose hex is then attacked."""
    written = f"turn {turn}; {AXIS_COMBAT}; 2009: Inf1; 2012: Inf2; 2010: RC1; 2011: RC2"
    retreat = "roll 4" if turn == 2 else "roll 3"  # D1, with the winter's 1 or without
    game = given(edition, written, f"target 2010; add Inf1; attack; {retreat}; give-ground; done", DEFILE)
    play(game, "target 2011; add Inf2; attack")
    assert strengths(game) == (5, 2)
    return play(game, f"roll {die}")


@pytest.mark.rule("RSR 7.14.3", "WFTM 8.107")
def test_a_unit_that_has_retreated_adds_nothing_and_dies_of_any_bad_result_without_paying_for_it(edition):
    game = attacked_again(edition, 4)
    assert (where(game, "RC1"), actions(game)) == ("pool", {"lose RC2", "give-ground"})
    assert units_in(attacked_again(edition, 6, turn=22), "2011") == set()  # 1/1
    for harmless in (2, 3):
        assert units_in(attacked_again(edition, harmless), "2011") == {"RC1", "RC2"}


@pytest.mark.rule("RSR 7.2.5", "WFTM 8.23")
def test_a_unit_that_has_retreated_to_a_hex_of_its_own_cannot_be_attacked_there(edition):
    game = giving_ground(edition, "2009: Inf1; 2012: Inf2; 2010: A1/C4-6", "D1", "done", DEFILE)
    assert (where(game, "A1"), refusal(game, "target 2011")) == ("2011", either(edition, "7.2.5", "8.23"))


@pytest.mark.rule("WFTM 8.107")
def test_a_unit_that_has_retreated_from_an_overrun_defends_against_the_next(edition):
    script = "pick Div1; overrun 2010; roll 3; give-ground; overrun 2011"
    assert strengths(given(edition, "2009: Div1; 2010: RC1; 2011: RC2", script, DEFILE)) == (4, 4)
