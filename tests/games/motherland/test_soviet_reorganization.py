"""Soviet buildup, incorporation and breakdown (RSR 17.3-17.5; WFTM 14.3, 14.4, 20.2)."""

import pytest

from tests.games.motherland.logistics import FRONT_LINE, PRODUCTION, at, destroyed
from tests.games.motherland.support import (
    RSR,
    WFTM,
    after,
    both_editions,
    either,
    face,
    offered,
    pass_until,
    play,
    refusal,
    units_in,
    where,
)
from tests.games.playing import position, step

BREAKDOWN = {"army-breakdown": "on"}
CORPS = "pool: RC1 RC2 MC1 MC2"


def reorganizing(edition, written, script="", terrain="", **settings):
    return at(edition, "reorganization", f"{PRODUCTION}; {written}", script, terrain, **settings)


def breaking(edition, written, script=""):
    return reorganizing(edition, f"{CORPS}; {written}", script, options=either(edition, None, BREAKDOWN))


@pytest.mark.rule("RSR 17.4", "WFTM 14.31", "WFTM 14.32")
@both_editions
@pytest.mark.parametrize("other", ["RC2", "MC1", "Marines"])
def test_two_corps_in_one_hex_build_an_army_even_in_an_axis_zone(edition, other):
    game = reorganizing(edition, f"pool: A1; 2010: RC1 {other}; 2009: Inf1/1 Hu1", f"pick RC1; join {other}")
    assert (units_in(game, "2010"), units_in(game, "pool")) == ({"A1"}, {"RC1", other})


@pytest.mark.rule("RSR 17.4", "WFTM 14.31", "WFTM 14.32")
@both_editions
@pytest.mark.parametrize(
    "corps", ["2010: RC1; 2011: RC2", "2010: RC1 Para1", "2010: RC1 Cav1", "2010: RC1 RC2/oos", "2010: RC1/oos RC2"]
)
def test_no_army_is_built_from_corps_that_are_apart_airborne_mounted_or_out_of_supply(edition, corps):
    game = reorganizing(edition, f"pool: A1; 2020: MC1 MC2; {corps}")
    assert (offered(game, "pick"), refusal(game, "pick RC1")) == ({"MC1", "MC2"}, either(edition, "17.4", "14.32"))


@pytest.mark.rule("RSR 17.4", "WFTM 14.33")
@both_editions
def test_only_an_ordinary_army_that_is_not_lost_for_good_can_be_built(edition):
    written = "pool: Gd1 Tk1; promotion: Sh1; eliminated: A1; turn 9: A2; due: A3; 2010: RC1 RC2"
    assert step(reorganizing(edition, written)) == ("axis", "depots")


@pytest.mark.rule("RSR 17.5", "WFTM 14.41", "WFTM 14.42", "WFTM 14.43", "WFTM 14.44")
@both_editions
@pytest.mark.parametrize(
    ("army", "marker", "corps"), [("A1", "C6-9", "RC1"), ("Gd1", "B8-9", "MC1"), ("Tk1", "A10-8", "MC1")]
)
def test_a_corps_restores_a_reduced_army_next_to_it_even_in_an_axis_zone(edition, army, marker, corps):
    game = reorganizing(
        edition, f"2010: {army}/{marker}/1; 2011: {corps}; 2111: Inf1", f"pick {corps}; reinforce {army}"
    )
    assert (face(game, army).startswith(marker[1:]), where(game, corps)) == (True, "pool")


@pytest.mark.rule("RSR 17.5", "WFTM 14.41")
@both_editions
def test_a_corps_across_a_lake_hexside_is_next_to_the_army(edition):
    assert offered(reorganizing(edition, "2010: A1/C6-9/1; 2011: RC1", "pick RC1", "lake: 2010/2011"), "reinforce")


@pytest.mark.rule("RSR 17.5", "WFTM 14.41", "WFTM 14.43", "WFTM 14.44")
@both_editions
@pytest.mark.parametrize(
    "written",
    [
        "2010: A1/C6-9; 2011: RC1",
        "2010: A1/C6-9/1; 2012: RC1",
        "2010: A1/C6-9/1/lack; 2011: RC1",
        "2010: A1/C6-9/1; 2011: RC1/lack",
        "2010: A1/C6-9/1; 2011: Para1 Cav1",
        "2010: Tk1/A10-8/1; 2011: RC1",
    ],
)
def test_incorporation_needs_a_reduced_army_and_the_right_corps_beside_it_both_in_supply(edition, written):
    assert offered(reorganizing(edition, f"pool: A2; 2020: MC1 MC2; {written}"), "pick") == {"MC1", "MC2"}


@pytest.mark.rule("RSR 17.4", "RSR 17.5", "WFTM 14.45")
@both_editions
def test_there_is_no_limit_to_buildups_and_incorporations_in_a_phase(edition):
    written = "pool: A1 A2; 2010: RC1 RC2; 2012: RC3 RC4; 2020: A3/C4-6/1; 2021: MC1 MC2; 2022: A4/C4-6/1"
    script = "pick RC1; join RC2; pick RC3; join RC4; pick MC1; reinforce A3; pick MC2; reinforce A4"
    game = reorganizing(edition, written, script)
    assert (where(game, "A1"), where(game, "A2"), position(game).reduced) == ("2010", "2012", [])


@pytest.mark.rule("WFTM 14.31", "WFTM 13.55")
def test_an_army_that_is_due_back_may_be_rebuilt_at_once_and_then_does_not_return():
    game = reorganizing(WFTM, "pool: A1; turn 9: A2/fallen; 2010: RC1 RC2", "pick RC1; join RC2")
    assert offered(game, "build") == {"A1", "A2"}
    assert (where(play(game, "build A2"), "A2"), position(game).fallen_armies) == ("2010", [])


@pytest.mark.rule("RSR 17.3", "WFTM 20.21", "WFTM 20.22")
@both_editions
def test_an_army_breaks_down_into_two_corps_in_its_hex(edition):
    game = breaking(edition, "2010: A1", "pick A1")
    assert units_in(after(game, "split rifle+rifle"), "2010") == {"RC1", "RC2"}
    assert (units_in(play(game, "split rifle+mechanized"), "2010"), where(game, "A1")) == ({"RC1", "MC1"}, "pool")


@pytest.mark.rule("RSR 17.3", "WFTM 20.23")
@both_editions
def test_the_army_must_be_in_supply_and_next_to_no_axis_unit(edition):
    game = breaking(edition, "2010: A1; 2012: A2/lack; 2014: A3/oos; 2016: A4; 2017: SD1")
    assert (offered(game, "pick"), refusal(game, "pick A4")) == ({"A1"}, either(edition, "17.3", "20.23"))


@pytest.mark.rule("RSR 17.3", "WFTM 20.21")
@both_editions
def test_an_army_breaks_down_only_on_a_production_turn_and_not_after_taking_in_a_corps(edition):
    assert step(breaking(edition, "turn 4; 2010: A1")) == ("axis", "depots")
    game = breaking(edition, "2010: A1/C4-6/1; 2011: RC3; 2020: A2", "pick RC3; reinforce A1")
    assert offered(play(game, either(edition, "", "done")), "pick") == {"A2"}


@pytest.mark.rule("RSR 17.3")
def test_the_force_pool_must_hold_the_corps():
    assert offered(reorganizing(RSR, "pool: RC1 MC1; 2010: A1", "pick A1"), "split") == {"rifle+mechanized"}
    assert step(reorganizing(RSR, "pool: RC1; 2010: A1")) == ("axis", "depots")


@pytest.mark.rule("RSR 17.3", "RSR 17.4")
def test_units_that_have_just_been_made_are_not_changed_again():
    assert not offered(breaking(RSR, "2010: A1", "pick A1; split rifle+rifle"), "pick")
    assert not offered(breaking(RSR, "pool: A1; 2010: RC3 RC4", "pick RC3; join RC4"), "pick")


@pytest.mark.rule("WFTM 14.34")
def test_the_motherlands_armies_break_down_only_under_the_optional_rule():
    game = reorganizing(WFTM, "pool: A2 RC1 RC2; 2010: A1; 2020: MC1 MC2")
    assert refusal(game, "pick A1") == "14.34"
    assert step(play(game, "done")) == ("axis", "depots")


@pytest.mark.rule("WFTM 14.32")
def test_an_army_built_from_a_corps_that_lacks_supply_lacks_it_too():
    assert position(reorganizing(WFTM, "pool: A1; 2010: RC1 RC2/lack", "pick RC1; join RC2")).lacking == ["A1"]


@pytest.mark.rule("WFTM 13.55", "WFTM 14.31")
def test_an_eliminated_army_can_be_rebuilt_until_it_has_returned():
    game = play(destroyed(WFTM, "2010: A1/C4-6; 2026: HQ1; 2025: RC1 RC2", FRONT_LINE), "roll 2")
    assert where(after(pass_until(game, 2, "reorganization"), "pick RC1; join RC2"), "A1") == "2025"
    play(pass_until(game, 6, "soviet-arrivals"), "pick A1; place 2026")
    assert position(game).fallen_armies == []
