"""German breakdown and buildup (17.1, 17.2; 14.1, 14.2)."""

import pytest

from tests.games.motherland.support import (
    RSR,
    WFTM,
    actions,
    after,
    both_editions,
    either,
    face,
    given,
    offered,
    pass_until,
    play,
    refusal,
    units_in,
    where,
)
from tests.games.playing import position, step


def regrouping(edition, written, script="", terrain="", **settings):
    """A corps far away keeps the stage open."""
    return given(edition, f"stage battlegroups; 3030: Inf4; {written}", script, terrain, **settings)


def faces(game, place="2010"):
    return " ".join(sorted((face(game, unit) for unit in units_in(game, place)), reverse=True))


@both_editions
@pytest.mark.rule("RSR 17.1", "RSR 17.2.1", "WFTM 14.21", "WFTM 14.22")
@pytest.mark.parametrize(
    ("unit", "split", "parts"),
    [
        ("Inf1", "2+2", "2-3-5 2-3-5"),
        ("Inf1/1", "2+1", "2-3-5 1-1-5"),
        ("IKG1", "1+1", "1-1-5 1-1-5"),
        ("Pz1", "2+2", "4-3-8 4-3-8"),
        ("Raus", "1+1", "2-1-8 2-1-8"),
        ("Mtn", "1+1+1", "2-2-5 2-2-5 2-2-5"),
    ],
)
def test_a_unit_breaks_down_in_its_hex_as_the_chart_shows_and_in_no_other_way(edition, unit, split, parts):
    game = regrouping(edition, f"2010: {unit}", f"pick {unit.partition('/')[0]}")
    assert (actions(game), refusal(game, "split 3+1")) == ({f"split {split}"}, either(edition, "17.2.1", "14.22"))
    assert faces(play(game, f"split {split}")) == parts


@both_editions
@pytest.mark.rule("RSR 17.2.1", "RSR 17.2.2", "WFTM 14.22", "WFTM 14.23")
@pytest.mark.parametrize(
    ("units", "script", "whole"),
    [
        ("IKG1 IKG2", "pick IKG1; join IKG2", "5-7-4"),
        ("IKG1/1 IKG2", "pick IKG1; join IKG2", "3-5-4"),
        ("IKG1/1 IKG2/1", "pick IKG2; join IKG1", "2-3-5"),
        ("PKG1 Raus", "pick Raus; join PKG1", "9-8-7"),
        ("MKG1 MKG2 MKG3", "pick MKG1; join MKG2+MKG3", "4-6-4"),
        ("MKG1 MKG2", "pick MKG1; join MKG2", "3-4-4"),
    ],
)
def test_battlegroups_build_up_into_any_spare_corps_of_their_arm(edition, units, script, whole):
    assert faces(regrouping(edition, f"2010: {units}; pool: Inf1 Pz1 Mtn", script)) == whole


@both_editions
@pytest.mark.rule("RSR 17.1", "RSR 17.2.1", "WFTM 14.13", "WFTM 14.23")
def test_only_battlegroups_of_one_arm_in_one_hex_build_up(edition):
    game = regrouping(edition, "2010: IKG1 PKG1 MKG1; 2011: IKG2; pool: Inf1 Pz1 Mtn", "pick IKG1")
    assert actions(game) == {"split 1+1"}


@both_editions
@pytest.mark.rule("RSR 17.2.2", "RSR 17.2.4", "WFTM 14.23")
def test_a_corps_is_built_only_when_one_has_been_lost_or_broken_down(edition):
    game = regrouping(edition, "2010: IKG1 IKG2; 2510: Inf1; turn 4: Inf2; pool: Pz1")
    assert not offered(after(game, "pick IKG1"), "join")
    play(game, "pick Inf1; split 2+2; pick IKG1; join IKG2")
    assert (where(game, "Inf1"), face(game, "Inf1")) == ("2010", "5-7-4")


@both_editions
def test_a_counter_that_comes_free_opens_a_buildup_elsewhere(edition):
    game = regrouping(edition, "2010: MKG1 MKG2; 2510: Mtn")
    assert offered(game, "pick") == {"Mtn", "Inf4"}
    assert offered(play(game, "pick Mtn; split 1+1+1"), "pick") == {"MKG1", "MKG2", "Inf4"}


@both_editions
@pytest.mark.rule("RSR 17.1", "WFTM 14.12")
@pytest.mark.parametrize("state", ["oos", "lack", "emergency"])
def test_only_units_in_full_supply_regroup(edition, state):
    game, case = regrouping(edition, f"2010: IKG1 IKG2/{state}; pool: Inf1"), either(edition, "17.1", "14.12")
    assert refusal(game, "pick IKG2") == case
    play(game, "pick IKG1")
    assert (actions(game), refusal(game, "join IKG2")) == ({"split 1+1"}, case)


@both_editions
@pytest.mark.rule("RSR 17.1", "WFTM 14.12")
def test_units_in_an_enemy_zoc_regroup_only_in_mud(edition):
    written = "2010: Inf1; 2011: RC1; 2510: Inf2; 2511: HQ1"
    game = regrouping(edition, written)
    assert (refusal(game, "pick Inf1"), refusal(game, "pick Inf2")) == (either(edition, "17.1", "14.12"), None)
    assert refusal(regrouping(edition, f"turn 7; {written}"), "pick Inf1") is None


@both_editions
@pytest.mark.rule("RSR 17.1", "WFTM 14.11", "WFTM 14.25")
def test_any_number_of_units_regroup_but_each_only_once_in_a_turn(edition):
    written = "2010: Pz1; 2012: IKG1 IKG2; pool: Inf1"
    game = regrouping(edition, written, "pick IKG1; join IKG2; pick Pz1; split 2+2", "axis source: 2011 3030")
    assert refusal(game, "pick Inf1") == either(edition, "17.1", "14.25")
    assert (faces(game), offered(game, "pick")) == ("4-3-8 4-3-8", {"Inf4"})
    assert offered(pass_until(game, 3, "battlegroups"), "pick") == {"PKG1", "PKG2", "Inf1", "Inf4"}


@both_editions
@pytest.mark.rule("RSR 17.1", "WFTM 14.11", "WFTM 14.14")
def test_units_regroup_in_the_administrative_phase_and_not_as_they_arrive(edition):
    game = given(edition, "stage axis-arrivals; due: Inf1; 2010: Pz1", terrain="axis source: 2010")
    for script in ("pick Inf1", "place 2010"):
        assert not offered(play(game, script), "split")
    assert offered(play(pass_until(game, 2, "battlegroups"), "pick Inf1"), "split") == {"2+2"}


@both_editions
@pytest.mark.rule("RSR 17.2.1", "RSR 17.2.4", "WFTM 14.15", "WFTM 14.29")
def test_allies_do_not_regroup_and_divisions_do_not_break_down_or_join(edition):
    game = regrouping(edition, "2010: It8; 2012: Ru1 RuMtn; 2014: Div1 Div2/1; 2016: Sec1 Sec2; pool: Pz1 Inf1")
    assert (offered(game, "pick"), refusal(game, "pick It8")) == ({"Inf4"}, either(edition, "17.2.1", "14.15"))


@both_editions
def test_units_that_start_in_rumania_do_not_break_down_on_the_first_turn(edition):
    assert offered(regrouping(edition, "turn 1; 2010: Inf1/1/frozen Inf2/1/frozen"), "pick") == {"Inf4"}


@both_editions
@pytest.mark.rule("RSR 17.2.4", "WFTM 13.58", "WFTM 14.24")
def test_a_named_battlegroup_serves_as_any_other_once_it_has_arrived(edition):
    waiting = regrouping(edition, "2010: Pz1; turn 4: Raus", "pick Pz1; split 2+2")
    assert units_in(waiting, "2010") == {"PKG1", "PKG2"}
    game = regrouping(edition, "2010: Pz1; 2012: Raus/1 PKG1/1", "pick PKG1; join Raus; pick Pz1; split 2+2")
    assert units_in(game, "2010") == {"Raus", "PKG2"} and faces(game) == "4-3-8 4-3-8"


@pytest.mark.rule("RSR 17.2.3")
def test_one_part_of_a_breakdown_may_build_up_another_unit():
    game = regrouping(RSR, "2010: Inf1/1 IKG1", "pick Inf1; split 2+1; pick IKG1; join IKG2")
    assert (faces(game), offered(game, "pick")) == ("5-7-4 1-1-5", {"Inf4"})


@pytest.mark.rule("RSR 17.2.3")
def test_the_other_part_may_not_and_nor_may_the_parts_of_two_breakdowns_join():
    game = regrouping(RSR, "2010: Inf1 IKG1 IKG2; pool: Inf2", "pick Inf1; split 2+2")
    assert actions(after(game, "pick IKG3")) == {"join IKG1", "join IKG2"}
    play(game, "pick IKG3; join IKG1")
    assert (refusal(game, "pick IKG4"), actions(after(game, "pick IKG2"))) == ("17.1", {"split 1+1"})
    game = regrouping(RSR, "2010: Inf1/1 Inf2/1", "pick Inf1; split 2+1; pick Inf2; split 2+1")
    assert offered(game, "pick") == {"Inf4"}


@pytest.mark.rule("RSR 17.2.2", "RSR 17.2.4")
def test_breakdowns_stop_when_the_counters_run_out_and_start_again_when_one_is_freed():
    game = regrouping(RSR, "2010: Inf1; 2012: IKG1/1 IKG2/1", "pick Inf1; split 2+2", counters=5)
    assert refusal(game, "pick Inf4") == "17.2.1"
    assert refusal(play(game, "pick IKG1; join IKG2"), "pick Inf4") is None


@pytest.mark.rule("WFTM 14.26", "WFTM 14.28")
@pytest.mark.parametrize(("arm", "result"), [("Inf", "5-7-4 2-3-5"), ("Pz", "9-8-7 4-3-8")])
def test_one_reduced_corps_makes_another_whole_and_becomes_a_battlegroup(arm, result):
    game = regrouping(WFTM, f"2010: {arm}1/1 {arm}2/1", f"pick {arm}1; give {arm}2")
    assert (faces(game), where(game, f"{arm}1"), offered(game, "pick")) == (result, "pool", {"Inf4"})


@pytest.mark.rule("WFTM 14.26")
@pytest.mark.parametrize(
    ("units", "script", "result"),
    [
        ("Inf1/1 IKG1/1", "pick IKG1; give Inf1", "5-7-4"),
        ("Inf1/1 IKG1", "pick IKG1; give Inf1", "5-7-4 1-1-5"),
        ("Inf1 IKG1/1", "pick Inf1; give IKG1", "3-5-4 2-3-5"),
        ("Inf1 IKG1/1", "pick Inf1; give-two IKG1", "3-5-4 2-3-5"),
    ],
)
def test_steps_pass_between_corps_and_battlegroups(units, script, result):
    assert faces(regrouping(WFTM, f"2010: {units}", script)) == result


@pytest.mark.rule("WFTM 14.26", "WFTM 14.13", "WFTM 14.29")
def test_steps_pass_only_within_one_hex_and_arm_to_a_unit_with_room_and_never_among_mountain_troops():
    game = regrouping(WFTM, "2010: Inf1/1 Pz1/1; 2011: Inf2/1 Inf3; 2510: Mtn/1 MKG1")
    for unit in ("Inf1", "Inf2", "Mtn"):
        assert {action.split()[0] for action in actions(after(game, f"pick {unit}"))} == {"split"}
    assert "MKG1" not in offered(game, "pick")


@pytest.mark.rule("WFTM 14.27")
def test_a_corps_that_has_just_been_built_exchanges_no_step():
    game = regrouping(WFTM, "2010: IKG1 IKG2/1 IKG3; pool: Inf1", "pick IKG1; join IKG2")
    assert refusal(game, "pick Inf1") == "14.25"
    assert refusal(play(game, "pick IKG3"), "give Inf1") == "14.25"


@pytest.mark.rule("WFTM 14.29")
def test_a_panzer_division_gives_steps_and_takes_none():
    game = regrouping(WFTM, "2010: Div1 Div2/1 Pz1/1")
    assert actions(after(game, "pick Div1")) == {"give Pz1"}
    assert actions(after(game, "pick Pz1")) == {"split 2+1"}
    assert faces(after(game, "pick Div1; give Pz1")) == "9-8-7 2-2-9 2-2-9"
    assert where(play(game, "pick Div2; give Pz1"), "Div2") == "eliminated"


@pytest.mark.rule("WFTM 14.21")
def test_a_breakdown_may_not_overstack_its_hex_where_the_other_edition_culls_afterwards():
    written = "2010: Pz1 Inf1/1 Div1; 2012: Pz2 IKG1 MKG1"
    game = regrouping(WFTM, written)
    assert refusal(game, "pick IKG1") == "14.22" and refusal(game, "pick Inf1") is None
    game = regrouping(RSR, written, "pick IKG1; split 1+1; done")
    assert (step(game), position(game).turn) == (("soviet", "overstack"), 2)


@pytest.mark.rule("WFTM 14.21")
def test_a_breakdown_may_fill_its_hex_to_the_last_point_and_no_further():
    assert refusal(regrouping(WFTM, "2010: IKG1 Pz1 Div1"), "pick IKG1") is None
    assert refusal(regrouping(WFTM, "2010: IKG1 Pz1 MKG1"), "pick IKG1") == "14.22"
