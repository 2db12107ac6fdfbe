"""7.0 Supply, with the factories' part in it (8.6)."""

import pytest

from tests.games.last_stand.support import (
    actions,
    after,
    declared,
    fought,
    given,
    lost,
    offered,
    pass_until,
    play,
    points,
    refusal,
    strengths,
    units_in,
    waiting,
    where,
)
from tests.games.playing import events, position, step

GERMAN, SOVIET = "phase german-supply", "phase soviet-supply"
WEST, EAST = "2Pz: 0105; 4A: 0112", "east: 2005"
# A wall of lakes between columns 03 and 04, with one gap from 0305 to 0405.
SIDES_OF_THE_WALL = (f"03{row:02}/04{beside:02}" for row in range(1, 13) for beside in (row - 1, row) if beside)
WALL = "lake: " + " ".join(side for side in SIDES_OF_THE_WALL if side != "0305/0405")


def status(game, unit):
    found = position(game)
    return "isolated" if unit in found.isolated else "out" if unit in found.out_of_supply else "in"


def german(written, terrain="", unit="Inf1", **settings):
    return status(given(f"{GERMAN}; {written}", "", f"{WEST}; {terrain}", **settings), unit)


def soviet(written, terrain="", unit="R1", **settings):
    return status(given(f"{SOVIET}; {written}", "", f"{EAST}; {terrain}", **settings), unit)


@pytest.mark.rule("LS 7.11", "LS 7.13")
@pytest.mark.parametrize(("mark", "cut_off"), [("", "out"), ("/oos", "isolated"), ("/isolated", "isolated")])
def test_a_unit_without_supply_sinks_one_level_and_one_with_it_recovers_at_once(mark, cut_off):
    assert (german(f"1505: Inf1{mark}"), german(f"0505: Inf1{mark}")) == (cut_off, "in")


@pytest.mark.rule("LS 7.11")
def test_each_side_is_judged_only_in_its_own_supply_phase():
    game = given(f"{GERMAN}; 1505: Inf1; 0505: rifle; 2005: tank/oos", terrain=EAST)
    assert [status(game, unit) for unit in ("Inf1", "R1", "T1")] == ["out", "in", "out"]
    assert events(game, "supply") == ["The Germans mark Out of Supply: Inf1"]


@pytest.mark.rule("LS 7.12")
def test_supply_units_hqs_garrisons_and_factories_need_no_supply():
    game = pass_until(given(f"{GERMAN}; 0101: Supply1; 1505: HQ1 Garrison1 Factory rifle"), 1, "soviet-movement")
    assert position(game).out_of_supply == ["R1"]


@pytest.mark.rule("LS 7.14")
def test_a_units_supply_stays_as_it_was_judged_until_the_next_turn():
    game = given("1005: Inf1/oos; 0905: Pz1", "pick Inf1; move 0805; done; pick Pz1; move 1505; done", WEST)
    pass_until(game, 1, "german-exploit")
    assert (status(game, "Inf1"), status(game, "Pz1")) == ("out", "in")
    pass_until(game, 2, "german-movement")
    assert (status(game, "Inf1"), status(game, "Pz1")) == ("in", "out")


@pytest.mark.rule("LS 7.15")
@pytest.mark.parametrize(
    ("depot", "expected"), [("1105: Supply1", "out"), ("1005: Supply1", "isolated"), ("1105: OtherSupply1", "isolated")]
)
def test_a_supply_unit_with_no_rear_line_still_keeps_its_formation_from_isolation(depot, expected):
    assert german(f"1905: Inf1/oos; {depot}") == expected


@pytest.mark.rule("LS 7.21", "LS 7.24", "LS 7.25")
def test_a_german_unit_draws_on_its_own_formations_source_at_eight_hexes():
    assert (german("0905: Inf1"), german("1005: Inf1"), german("0912: Inf1")) == ("in", "out", "out")


@pytest.mark.rule("LS 7.21", "LS 7.24", "LS 7.25")
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("1005: Supply1; 1805: Inf1", "in"),
        ("1005: Supply1; 1905: Inf1", "out"),
        ("1006: Supply1; 1505: Inf1", "out"),
        ("1012: Supply1; 1512: Inf1", "out"),
        ("1012: OtherSupply1; 1512: Inf1", "out"),
    ],
)
def test_or_on_its_own_supply_unit_on_a_road_to_that_source(written, expected):
    assert german(written, "road: 0105-1005 0112-1012") == expected


@pytest.mark.rule("LS 7.22", "LS 7.24", "LS 7.53")
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("1505: rifle", "in"),
        ("1405: rifle", "out"),
        ("1005: HQ1; 0505: rifle", "in"),
        ("1005: HQ1; 0405: rifle", "out"),
        ("1005: HQ1/1; 0605: rifle", "in"),
        ("1005: HQ1/1; 0505: rifle", "out"),
        ("1006: HQ1; 0805: rifle", "out"),
    ],
)
def test_a_soviet_unit_draws_on_a_source_or_an_hq_at_five_hexes_or_a_returned_hq_at_four(written, expected):
    assert soviet(written, "road: 1005-2005") == expected


@pytest.mark.rule("LS 7.22")
def test_a_katyusha_needs_supply():
    assert soviet("1005: Katyusha1", unit="Katyusha1") == "out"


@pytest.mark.rule("LS 7.26")
@pytest.mark.parametrize(("hq", "unsupplied"), [("HQ1", 0), ("HQ1/disrupted", 4)])
def test_an_hq_supplies_any_number_of_units_unless_it_is_disrupted(hq, unsupplied):
    game = given(f"{SOVIET}; 1005: {hq} rifle tank; 0905: cavalry rifle", terrain=f"{EAST}; road: 1005-2005")
    assert len(position(game).out_of_supply) == unsupplied


@pytest.mark.rule("LS 7.23", "LS 8.63")
@pytest.mark.parametrize(
    ("company", "terrain", "defence"),
    [("Factory", "", 9), ("Garrison1", "railway: 0605-2005", 9), ("Garrison1", "", 3), ("HQ1", "road: 0605-2005", 2)],
)
def test_a_factory_or_a_garrison_with_a_rear_line_supplies_the_defence(company, terrain, defence):
    assert strengths(declared(f"0505: Inf1; 0605: Rifle8/isolated {company}", f"{EAST}; {terrain}"))[1] == defence


@pytest.mark.rule("LS 8.63")
def test_a_factory_helps_nobody_to_attack_or_move():
    written = "0505: Rifle8/oos Factory; 0605: Inf1"
    assert strengths(declared(f"phase soviet-combat; {written}"))[0] == 4
    assert points(given(f"phase soviet-movement; {written}", "pick R1")) == 3


@pytest.mark.rule("LS 7.27", "LS 10.24")
def test_an_optional_division_draws_on_any_source_but_on_no_supply_unit():
    assert german("0912: Optional1", unit="Optional1") == german("0905: Optional1", unit="Optional1") == "in"
    assert german("1005: Optional1 Supply1", "road: 0105-1005", unit="Optional1") == "out"


@pytest.mark.rule("LS 7.31", "LS 7.33", "LS 4.27")
@pytest.mark.parametrize(
    ("in_the_gap", "expected"),
    [
        ("", "in"),
        ("0405: HQ1", "out"),
        ("0404: rifle", "out"),
        ("0404: rifle/disrupted", "in"),
        ("0404: rifle; 0405: Inf2", "in"),
        ("0404: rifle; 0405: OtherSupply1", "in"),
    ],
)
def test_enemies_and_their_zocs_cut_a_supply_line_unless_a_friend_stands_in_the_zoc(in_the_gap, expected):
    assert german(f"0706: Inf1; {in_the_gap}", WALL) == expected


@pytest.mark.rule("LS 7.31")
def test_lakes_stop_a_supply_line_and_other_terrain_does_not():
    assert german("0505: Inf1", f"{WALL} 0305/0405") == "out"
    assert german("0905: Inf1", f"{WALL}; river: 0305/0405; marsh: 0405") == "in"


@pytest.mark.rule("LS 7.32")
def test_a_rear_line_follows_roads_and_for_the_soviets_railways_too():
    assert german("1005: Supply1; 1505: Inf1", "road: 0105-0505; railway: 0505-1005") == "out"
    assert soviet("1005: HQ1; 0805: rifle", "road: 1005-1505; railway: 1505-2005") == "in"


@pytest.mark.rule("LS 7.32", "LS 5.14")
@pytest.mark.parametrize(
    ("turn", "ruling", "expected"), [(1, "vanish", "in"), (2, "vanish", "out"), (2, "carry-supply", "in")]
)
def test_a_secondary_road_carries_no_rear_line_in_rain_unless_the_option_says_so(turn, ruling, expected):
    options = {"secondary-roads": ruling}
    assert german(f"turn {turn}; 1005: Supply1; 1505: Inf1", "track: 0105-1005", options=options) == expected


@pytest.mark.rule("LS 7.33", "LS 7.34")
@pytest.mark.parametrize(
    ("others", "expected"),
    [("0505: HQ1", "out"), ("0504: rifle", "out"), ("0504: rifle; 0505: Inf2", "in"), ("1106: rifle", "in")],
)
def test_a_rear_line_is_cut_in_the_same_way_and_may_end_in_a_zoc(others, expected):
    assert german(f"1005: Supply1; 1503: Inf1; {others}", "road: 0105-1005") == expected


def arriving(number, written=""):
    return given(f"{GERMAN}; {written}", terrain=WEST, track={"supply_units": number})


@pytest.mark.rule("LS 7.41")
def test_the_german_shares_the_turns_supply_units_among_formations_as_he_likes():
    game = arriving(2, "damage 1; optional: Optional1")
    assert offered(game, "pick") == {"Supply1", "OtherSupply1", "Optional1"}
    play(game, "pick Supply1; place 0105; pick Supply2; place 0105")
    assert (units_in(game, "0105"), refusal(game, "pick OtherSupply1")) == ({"Supply1", "Supply2"}, "7.41")


@pytest.mark.rule("LS 7.42", "LS 7.48")
def test_a_formation_has_no_more_supply_units_than_its_counters_but_a_spent_one_returns():
    assert offered(arriving(9, "0512: OtherSupply1 OtherSupply2"), "pick") == {"Supply1"}
    written = "phase german-combat; 0512: OtherSupply1 OtherSupply2/support"
    game = pass_until(given(written, terrain=WEST, track={"supply_units": 1}), 2, "german-supply")
    assert offered(game, "pick") == {"Supply1", "OtherSupply2"}


@pytest.mark.rule("LS 7.49")
def test_snow_sends_a_supply_unit_of_each_rolled_formation_back_after_supply_is_judged():
    written = f"turn 8; {GERMAN}; 1005: Supply1; 0805: Supply2; 1505: Inf1; 1512: OtherSupply1; 1511: rifle"
    game = given(written, terrain=f"{WEST}; 2Pz: 0106; road: 0105-1005")
    assert (where(after(game, "roll 3"), "OtherSupply1"), where(after(game, "roll 3"), "Supply1")) == ("0112", "1005")
    assert offered(play(game, "roll 1"), "pick") == {"Supply1", "Supply2"}
    assert offered(play(game, "pick Supply1"), "place") == {"0105", "0106"}
    play(game, "place 0106")
    assert (where(game, "Supply1"), where(game, "OtherSupply1"), status(game, "Inf1")) == ("0106", "0112", "in")


@pytest.mark.rule("LS 7.49")
def test_snow_does_nothing_to_a_formation_with_no_supply_unit():
    assert step(given(f"turn 8; {GERMAN}; 0505: Inf1", "roll 1", WEST)) == ("german", "movement-phase")


@pytest.mark.rule("LS 7.52", "LS 7.53", "LS 7.54")
@pytest.mark.parametrize("hq", ["HQ1", "HQ1/1"])
@pytest.mark.parametrize(("rolls", "place"), [((1, 2), "eliminated"), ((3, 4), "turn 5"), ((5, 6), "turn 6")])
def test_a_destroyed_hq_rolls_for_whether_and_when_it_returns(hq, rolls, place):
    game = given(f"turn 4; 0505: Inf1; 0605: {hq}", "pick Inf1; move 0605")
    assert {where(after(game, f"roll {roll}"), "HQ1") for roll in rolls} == {place}


@pytest.mark.rule("LS 7.52", "LS 7.53")
def test_an_hq_returns_on_its_weaker_side():
    game = pass_until(fought("0505: Inf1; 0605: Rifle1 HQ1", "-/E", "roll 3; done", EAST), 2, "soviet-supply")
    assert (where(play(game, "pick HQ1; place 2005"), "HQ1"), lost(game)) == ("2005", {"HQ1": 1})


@pytest.mark.rule("LS 7.55")
def test_the_soviet_may_disband_any_hqs_after_german_combat():
    game = given("phase german-combat; 0505: Inf1; 0605: HQ1; 1505: HQ2 rifle", "end-phase")
    assert (game.to_act, actions(game)) == ("soviet", {"disband HQ1", "disband HQ2", "done"})
    assert (where(play(game, "disband HQ1; roll 3"), "HQ1"), offered(game, "disband")) == ("turn 2", {"HQ2"})


@pytest.mark.rule("LS 7.66", "LS 7.13")
@pytest.mark.parametrize(("terrain", "safe"), [("", 4), ("town: 1505", 5), ("city: 1505", 5)])
def test_an_isolated_unit_with_no_line_at_all_loses_a_step_on_a_roll_above_the_tables(terrain, safe):
    game = given(f"turn 4; {GERMAN}; 1505: Pz1/oos", terrain=terrain)
    assert (lost(after(game, f"roll {safe}")), lost(after(game, f"roll {safe + 1}"))) == ({}, {"Pz1": 1})


@pytest.mark.rule("LS 7.13", "LS 7.66", "LS 7.67", "LS 8.64", "LS 6.59")
@pytest.mark.parametrize(
    ("written", "terrain"),
    [
        (f"turn 4; {GERMAN}; 1505: Pz1/isolated", "4A: 0112"),
        (f"turn 1; {GERMAN}; 1505: Pz1/isolated", ""),
        (f"turn 4; {GERMAN}; 1505: Pz1", ""),
        (f"{SOVIET}; 1505: Guards/isolated", ""),
        (f"{SOVIET}; 1505: rifle/isolated Factory", ""),
        (f"{SOVIET}; 1505: Katyusha1/isolated", ""),
    ],
)
def test_who_makes_no_attrition_roll(written, terrain):
    assert given(written, terrain=terrain).to_act != "chance"


@pytest.mark.rule("LS 7.68")
def test_an_untried_unit_that_wastes_away_is_never_seen():
    game = given(f"{SOVIET}; 1505: rifle/isolated; 0101: Inf1", "roll 3")
    assert (where(game, "R1"), waiting(game), position(game).cups["rifle"].seen) == ("out", 1, [])


@pytest.mark.rule("LS 7.11", "LS 7.15")
def test_the_log_names_only_the_units_whose_supply_has_changed():
    written = f"{GERMAN}; 0505: Inf1/oos; 1505: Inf2/oos Supply1; 2012: OtherInf/oos OtherPz/isolated"
    assert events(given(written, terrain=WEST), "supply") == [
        "The Germans have supply again for: Inf1",
        "The Germans mark Isolated: OtherInf",
    ]


@pytest.mark.rule("LS 7.66")
def test_a_source_that_the_enemy_holds_saves_nobody_from_attrition():
    assert step(given(f"turn 4; {GERMAN}; 1505: Pz1/isolated; 0112: HQ1", terrain="4A: 0112")) == (
        "chance",
        "attrition",
    )
