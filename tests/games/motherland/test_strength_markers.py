"""Soviet strength markers (6.0, 15.3; 7.0, 13.3)."""

from fractions import Fraction

import pytest

from tests.games.motherland.fighting import SOVIET_COMBAT
from tests.games.motherland.support import (
    both_editions,
    declared,
    face,
    fought,
    given,
    offered,
    pass_until,
    play,
    strengths,
)
from tests.games.playing import chances, position, step

pytestmark = both_editions

UPKEEP = "stage markers"


@pytest.mark.rule("RSR 6.2.1", "WFTM 7.13", "WFTM 7.14", "WFTM 7.15")
@pytest.mark.parametrize(
    ("army", "cup"),
    [
        ("A1", {"C2-3e": 2, "C4-6": 3, "C6-9": 1}),
        ("Gd1", {"B8-9": 2}),
        ("Sh1", {"B8-9": 2}),
        ("Tk1", {"A5-4e": 1, "A10-8": 1}),
    ],
)
def test_an_army_draws_blind_from_the_cup_of_its_class(edition, army, cup):
    game = declared(edition, f"2009: Inf1; 2010: {army}")
    assert chances(game) == {f"marker {name}": Fraction(count, sum(cup.values())) for name, count in cup.items()}


@pytest.mark.rule("RSR 6.2.2", "RSR 6.2.3", "WFTM 7.11", "WFTM 7.14", "WFTM 7.16")
def test_a_defender_draws_between_the_declaration_and_the_roll_and_starts_at_full_strength(edition):
    game = given(edition, "stage axis-combat; 2009: Inf1; 2010: A1", "target 2010; add Inf1")
    assert position(game).markers == {}
    play(game, "attack; marker C6-9")
    assert (step(game), strengths(game)) == (("chance", "combat-roll"), (5, 9))
    assert position(game).markers == {"A1": "C6-9"} and "C6-9" not in position(game).cups


@pytest.mark.rule("RSR 6.2.2", "WFTM 7.11")
def test_each_attacker_without_a_marker_draws_from_what_the_others_have_left(edition):
    game = declared(edition, f"{SOVIET_COMBAT}; 2009: A1; 2011: A2; 2110: A3/C4-6; 2010: Inf1; 2008: A4")
    play(game, "marker C6-9")
    assert chances(game) == {"marker C2-3e": Fraction(1, 2), "marker C4-6": Fraction(1, 2)}
    assert strengths(play(game, "marker C2-3e")) == (6 + 2 + 4, 7)


@pytest.mark.rule("RSR 6.2.2", "WFTM 7.11")
def test_an_army_that_is_overrun_draws_a_marker(edition):
    game = given(edition, "2009: Pz1; 2010: A1", "pick Pz1; overrun 2010; marker C4-6")
    assert strengths(game) == (9, 6)


@pytest.mark.rule("RSR 6.2.2", "WFTM 7.12")
def test_at_the_end_of_a_turn_an_army_next_to_any_axis_unit_draws_even_across_a_lake(edition):
    game = given(edition, f"{UPKEEP}; 2009: SD1; 2010: A1; 2011: A2", "marker C4-6", "lake: 2009/2010")
    assert (position(game).markers, position(game).turn) == ({"A1": "C4-6"}, 3)


@pytest.mark.rule("RSR 6.2.3", "RSR 6.2.4", "WFTM 7.21", "WFTM 7.23")
def test_an_army_out_of_contact_puts_its_marker_back_and_is_whole_again(edition):
    game = given(edition, f"{UPKEEP}; 2009: SD1; 2010: A1/C4-6/1; 2011: A2/C6-9/1/lack")
    assert (position(game).markers, position(game).reduced) == ({"A1": "C4-6"}, ["A1"])
    assert position(game).cups["C6-9"] == 1 and face(game, "A1") == "2-3-3"


@pytest.mark.rule("RSR 6.2.3", "RSR 6.2.4", "WFTM 7.22", "WFTM 7.23")
def test_the_marker_of_a_dead_army_can_be_drawn_again(edition):
    game = fought(edition, "2009: Inf1; 2010: A1/C6-9", "DE")
    assert (position(game).markers, position(game).cups["C6-9"], position(game).spent_markers) == ({}, 1, {})


@pytest.mark.rule("RSR 6.2.4", "WFTM 7.24")
def test_an_early_marker_is_used_once(edition):
    killed = fought(edition, "2009: Inf1; 2010: A1/C2-3e", "DE")
    rested = given(edition, f"{UPKEEP}; 2005: SD1; 2010: A1/C2-3e")
    for game in (killed, rested):
        assert (position(game).cups["C2-3e"], position(game).spent_markers) == (1, {"C2-3e": 1})


def test_an_empty_cup_borrows_a_spent_marker_and_gives_it_back(edition):
    game = declared(edition, "2009: Inf1; 2010: Tk1; cups: C4-6; spent: A5-4e", result="DE")
    assert offered(game, "marker") == {"A5-4e"}
    assert position(play(game, "marker A5-4e")).spent_markers == {}
    assert position(play(game, "roll 1")).spent_markers == {"A5-4e": 1}


def test_with_nothing_to_borrow_an_empty_cup_lends_a_copy_of_its_weakest(edition):
    game = declared(edition, "2009: Inf1; 2010: A1; cups: B8-9", result="DE")
    assert offered(game, "marker") == {"C2-3e"}
    play(game, "marker C2-3e; roll 1")
    assert (position(game).cups, position(game).spent_markers) == ({"B8-9": 1}, {})


@pytest.mark.rule("RSR 15.3.1", "RSR 15.3.2", "WFTM 13.31", "WFTM 13.32", "WFTM 7.15")
def test_new_markers_go_into_their_cup_in_the_supply_phase_and_nobody_is_asked(edition):
    game = given(edition, "turn 4; stage panzer-movement; 2005: Pz1", terrain="axis source: 2005")
    before = position(game).cups
    assert "C7-9" not in before
    assert position(pass_until(game, 5, "axis-movement")).cups == before | {"C7-9": 2}
    assert position(pass_until(game, 6, "axis-movement")).cups == before | {"C7-9": 2}
