"""Stacking (4.0; 4.1)."""

import pytest

from tests.games.motherland.marches import (
    PANZER,
    SOVIET,
)
from tests.games.motherland.support import (
    RSR,
    after,
    both_editions,
    either,
    given,
    offered,
    play,
    refusal,
    units_in,
    where,
)
from tests.games.playing import position, step


def is_overstacked(edition, units, written=""):
    return step(given(edition, f"{written}; 2010: {units}; 3030: Pz3; 3001: RC4", "end-phase"))[1] == "overstack"


@pytest.mark.rule("RSR 4.0.1", "RSR 4.0.3", "WFTM 4.12")
@both_editions
@pytest.mark.parametrize(
    ("full", "too_many"),
    [
        ("Inf1 Pz1 Div1", "Inf1 Pz1 IKG1"),
        ("It8 Div1", "It8 IKG1"),
        ("IKG1 IKG2 IKG3 PKG1 Sec1", "IKG1 IKG2 IKG3 PKG1 MKG1"),
        ("Inf1 IKG1 IKG2 Div1", "Inf1 Ru1 Div1 Sec1"),
    ],
)
def test_a_hex_holds_two_axis_corps_and_a_division_or_their_like(edition, full, too_many):
    assert (is_overstacked(edition, full), is_overstacked(edition, too_many)) == (False, True)


@pytest.mark.rule("RSR 4.0.1", "RSR 4.0.5", "WFTM 4.13")
@both_editions
def test_a_hex_holds_one_soviet_army_or_two_corps(edition):
    stacks = ("A1", "RC1 MC1", "A1 RC1", "RC1 Para1 Marines", "Tk1 Gd1")
    assert [is_overstacked(edition, units, SOVIET) for units in stacks] == [False, False, True, True, True]


@pytest.mark.rule("RSR 4.0.2", "WFTM 4.14")
@both_editions
def test_rear_units_take_no_room(edition):
    assert not is_overstacked(edition, "Inf1 Inf2 Div1 SD1 XSD1 Air3 Air5 Siege RuHQ")
    assert not is_overstacked(edition, "A1 HQ1 HQ2 OSG1 OSG2 Factory1 Oil Partisan1", SOVIET)


@pytest.mark.rule("WFTM 4.16")
@both_editions
def test_a_reduced_unit_takes_as_much_room_as_ever(edition):
    assert is_overstacked(edition, "Inf1/1 Inf2/1 IKG1/1")
    assert is_overstacked(edition, "A1/C4-6/1 RC1", SOVIET)


@pytest.mark.rule("RSR 4.0.4", "WFTM 4.15")
@both_editions
def test_hungarians_stack_with_germans_and_hungarians_only(edition):
    stacks = ("Hu1 Inf1", "Hu1 Hu2", "Hu1 ItCorps", "Hu1 RuHQ", "Fi1 Ru1")
    assert [is_overstacked(edition, units) for units in stacks] == [False, False, True, True, True]


@pytest.mark.rule("RSR 4.0.6", "RSR 15.6.2")
def test_one_guards_cavalry_corps_stacks_free():
    assert not is_overstacked(RSR, "A1 Cav1", SOVIET)
    game = given(RSR, f"{SOVIET}; 2010: A1 Cav1 Cav2", "end-phase")
    assert offered(game, "eliminate") == {"Cav1", "Cav2"}


@pytest.mark.rule("RSR 4.0.7", "WFTM 4.11")
@both_editions
def test_a_hex_may_be_crowded_until_the_phase_ends(edition):
    game = given(edition, "2009: Pz1; 2010: Inf1 Inf2", "pick Pz1; move 2010; done")
    assert step(after(game, "end-phase"))[1] == "overstack"
    play(game, "pick Inf1; move 2014; end-phase")
    assert (position(game).stage, units_in(game, "2010")) == ("panzer-movement", {"Pz1", "Inf2"})


@pytest.mark.rule("RSR 4.0.7", "WFTM 4.18")
@both_editions
def test_units_are_removed_one_by_one_until_the_stack_is_legal(edition):
    game = given(edition, "2010: Inf1 Inf2 Pz1 Div1 SD1; 2020: Inf3", "end-phase")
    assert offered(game, "eliminate") == {"Inf1", "Inf2", "Pz1", "Div1"}
    assert {refusal(game, "eliminate SD1"), refusal(game, "eliminate Inf3")} == {either(edition, "4.0.7", "4.18")}
    play(game, "eliminate Div1; eliminate Inf1")
    assert (units_in(game, "2010"), step(game)[1]) == ({"Inf2", "Pz1", "SD1"}, "movement-phase")


@pytest.mark.rule("RSR 4.0.7")
def test_the_axis_may_take_the_army_from_a_hex_that_is_one_point_over():
    game = given(RSR, f"{SOVIET}; 2010: A1 RC1", "end-phase")
    assert game.to_act == "axis"
    play(game, "eliminate A1; roll 3")
    assert (where(game, "A1"), where(game, "RC1")) == ("turn 8", "2010")


@pytest.mark.rule("RSR 4.0.7", "WFTM 4.11")
@both_editions
def test_the_panzer_and_administrative_phases_end_with_a_check_too(edition):
    assert (
        step(given(edition, f"{PANZER}; 2009: Pz1; 2010: Inf1 Inf2", "pick Pz1; move 2010; done; end-phase"))[1]
        == "overstack"
    )
    assert step(given(edition, "stage markers; 2010: A1 RC1"))[1] == "overstack"


@pytest.mark.rule("RSR 4.0.7", "WFTM 4.11")
@both_editions
def test_reinforcements_may_crowd_a_hex_until_they_have_moved(edition):
    game = given(edition, "stage axis-arrivals; 2010: Inf1 Inf2; due: Inf3", "", "axis source: 2010")
    play(game, "pick Inf3; place 2010; done")
    assert step(game) == ("axis", "movement-phase")
    assert step(play(game, "end-phase"))[1] == "overstack"


@pytest.mark.rule("RSR 4.0.8")
@both_editions
def test_every_stack_is_open_to_both_players(edition):
    game = given(edition, "2009: Inf1 Pz1/1 SD1; 2010: A1/C4-6 HQ1")
    axis, soviet = (game.view(seat).position for seat in game.seats)
    assert axis == soviet
    assert (set(axis.units), axis.markers) == ({"Inf1", "Pz1", "SD1", "A1", "HQ1"}, {"A1": "C4-6"})


@pytest.mark.rule("RSR 4.0.6", "RSR 4.0.7")
def test_a_lone_cavalry_corps_is_no_part_of_an_overstack():
    assert offered(given(RSR, f"{SOVIET}; 2010: A1 RC1 Cav1", "end-phase"), "eliminate") == {"A1", "RC1"}
