"""14.2 to 14.4 Turns 11 and 12: new sources, paratroops and partisans."""

import pytest

from tests.games.last_stand.support import (
    actions,
    after,
    given,
    offered,
    pass_until,
    play,
    refusal,
    units_in,
    waiting,
    where,
)
from tests.games.playing import events, position, step

DROP = "phase soviet-reaction; turn 11: Para1 Para2; 0101: Inf1"
BOTH_AIMED = "place 1205; place 1405"


def january(written, script="", terrain="", turn=11):
    return given(f"turn {turn}; {written}", script, terrain, scenario="winter")


@pytest.mark.rule("LS 14.22", "LS 8.54")
def test_a_second_pair_of_skis_comes_with_the_fourth_shock_army():
    game = january(
        "phase soviet-combat; 1505: 4Sh; 1005: rifle; 2011: 1Sh rifle", "", "east: 2005 2011; road: 1505-2005"
    )
    assert offered(game, "ski") == {"R1"}


@pytest.mark.rule("LS 14.22", "LS 14.23")
@pytest.mark.parametrize(("in_box", "arriving"), [(3, 2), (1, 1)])
def test_the_rifles_of_turn_eleven_come_from_the_waiting_box(in_box, arriving):
    game = january(f"phase soviet-supply; waiting: tank {'rifle ' * in_box}", terrain="east: 2005")
    assert (len(units_in(game, "turn 11")), waiting(game), waiting(game, "tank")) == (arriving, in_box - arriving, 1)


@pytest.mark.rule("LS 14.24")
@pytest.mark.parametrize(("turn", "unsupplied"), [(10, ["R1"]), (11, []), (12, [])])
def test_the_north_west_edge_becomes_a_soviet_source(turn, unsupplied):
    game = january("phase soviet-supply; 0505: rifle", terrain="late-north: 0501", turn=turn)
    assert position(game).out_of_supply == unsupplied


@pytest.mark.rule("LS 14.32")
def test_the_drop_opens_the_soviet_reaction_phase_of_turn_eleven_and_may_be_called_off():
    game = january(DROP)
    assert (step(game), where(play(game, "done"), "Para1")) == (("soviet", "paradrop"), "out")
    assert step(january(DROP, turn=10))[1] == "movement-phase"


@pytest.mark.rule("LS 14.33")
def test_paratroops_drop_clear_of_germans_and_the_start_line_and_near_each_other():
    game = january(f"{DROP}; 1505: Pz1; 1605: rifle; 1509: Supply1", terrain="west: 0105")
    assert {refusal(game, f"place {place}") for place in ("1505", "1605", "1509", "0605")} == {"14.33"}
    play(game, "place 0705")
    assert (refusal(game, "place 1205"), refusal(game, "place 1305")) == (None, "14.33")
    assert "done" not in actions(game)


@pytest.mark.rule("LS 14.34")
@pytest.mark.parametrize(
    ("terrain", "fates"),
    [("", "1205 s s s s eliminated"), ("town: 1205", "1205 s s s s eliminated")]
    + [(f"{cover}: 1205", "s s s s eliminated eliminated") for cover in ("forest", "marsh", "city")],
)
def test_a_brigade_lands_on_a_one_scatters_up_to_five_and_is_otherwise_lost(terrain, fates):
    game = january(DROP, BOTH_AIMED, terrain)
    landings = [after(game, f"roll {roll}") for roll in range(1, 7)]
    assert ["s" if step(each)[1] == "scatter" else where(each, "Para1") for each in landings] == fates.split()


@pytest.mark.rule("LS 14.34")
@pytest.mark.parametrize(
    ("aim", "hexes"), [("1205", "1204 1305 1306 1206 1106 1105"), ("1305", "1304 1404 1405 1306 1205 1204")]
)
def test_scatter_runs_clockwise_from_north(aim, hexes):
    game = january(DROP, f"place {aim}; place 1405; roll 2")
    assert [where(after(game, f"roll {roll}"), "Para1") for roll in range(1, 7)] == hexes.split()


@pytest.mark.rule("LS 14.34")
@pytest.mark.parametrize(("aim", "german"), [("1205", "1204: Supply1"), ("1205", "1203: Pz1"), ("1201", "")])
def test_a_brigade_that_drifts_onto_germans_into_their_zoc_or_off_the_map_is_lost(aim, german):
    game = january(f"{DROP}; {german}", f"place {aim}; place {aim}; roll 2; roll 1")
    assert (where(game, "Para1"), events(game, "eliminated")) == ("eliminated", ["Para1 is lost in the drop"])


@pytest.mark.rule("LS 14.31", "LS 14.35", "LS 14.36")
def test_paratroops_do_not_react_and_are_in_supply_until_their_supply_phase():
    game = january(DROP, f"{BOTH_AIMED}; roll 1; roll 1")
    assert (position(game).phase, position(game).out_of_supply) == ("german-exploit", [])
    assert position(pass_until(game, 11, "soviet-movement")).out_of_supply == ["Para1", "Para2"]


@pytest.mark.rule("LS 14.41", "LS 14.43")
def test_two_partisan_markers_go_in_forest_or_marsh_three_hexes_from_german_combat_units():
    written = "phase soviet-supply; 0505: Inf1; 0905: Supply1; 2012: tank"
    game = january(written, terrain="forest: 0705 0805 1505; marsh: 0905")
    assert (offered(game, "place"), refusal(game, "place 0705")) == ({"0805", "0905", "1505"}, "14.43")
    assert offered(play(game, "place 0805"), "place") == {"0905", "1505"}
    assert (position(play(game, "place 0905")).partisans, step(game)[1]) == (["0805", "0905"], "movement-phase")


@pytest.mark.rule("LS 14.42", "LS 14.46")
def test_partisans_neither_hinder_the_germans_nor_suffer_from_them_and_never_move():
    game = january("partisans: 0605; 0505: Pz1; 1905: rifle", "pick Pz1; move 0605", "east: 2005", turn=12)
    assert game.state.step.spent == 2
    assert (offered(pass_until(game, 12, "soviet-movement"), "pick"), position(game).partisans) == ({"R1"}, ["0605"])


@pytest.mark.rule("LS 14.44", "LS 14.45")
def test_each_marker_supplies_one_rifle_cavalry_or_paratroop_unit_within_four_hexes_whatever_lies_between():
    units = "0905: rifle/oos cavalry Para1; 1005: rifle; 0704: tank; 0707: Guards"
    wall = "0803: Inf1; 0805: Inf2; 0807: Inf3"
    game = january(f"phase soviet-supply; partisans: 0505; {units}; {wall}", turn=12)
    assert (offered(game, "feed"), refusal(game, "feed T1")) == ({"R1", "C1", "Para1"}, "14.44")
    found = position(play(game, "feed R1"))
    assert (set(found.out_of_supply), found.isolated) == ({"R2", "C1", "Para1", "T1", "Guards"}, [])
