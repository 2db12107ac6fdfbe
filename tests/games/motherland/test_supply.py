"""Supply and attrition (RSR 10.0; WFTM 9.0)."""

import pytest

from tests.games.motherland.logistics import FRONT_LINE, MUD, SNOW, at, state, supply
from tests.games.motherland.support import (
    after,
    both_editions,
    declared,
    either,
    face,
    fought,
    given,
    offered,
    pass_until,
    play,
    points,
    refusal,
    strengths,
    where,
)
from tests.games.playing import modifiers, position, step

pytestmark = both_editions

CUT_OFF = "out, isolated"
AXIS_SEA = "odessa: 1405; sevastopol: 1410; black port: 1405 1410 1420; axis source: 1401; railway: 1401-1410"
AXIS_PORTS = "axis-held: 1405 1410 1420"
SOVIET_SEA = (
    "odessa: 1405; sevastopol: 1410; novorossiisk: 1428; tuapse: 1228; black port: 1405 1410 1428 1228;"
    "soviet source: 1432 1232"
)


# Lines


@pytest.mark.rule("RSR 10.1.1", "RSR 10.2.2", "WFTM 9.21", "WFTM 9.41", "WFTM 9.51")
@pytest.mark.parametrize("unit", ["Inf1", "Pz1", "It8", "Hu1", "Siege"])
def test_germans_italians_and_hungarians_trace_four_hexes_to_a_source(edition, unit):
    assert [supply(edition, f"{place}: {unit}") for place in (2001, 2005, 2006)] == ["in", "in", "out"]


@pytest.mark.rule("RSR 10.1.2", "WFTM 9.42")
def test_no_line_passes_an_enemy_unit_even_one_with_no_zone_of_control(edition):
    assert supply(edition, "2003: Factory1; 2005: Inf1") == "out"
    assert supply(edition, "2103: Factory1; 2005: Inf1") == "in"


@pytest.mark.rule("RSR 10.1.2", "WFTM 9.42")
def test_an_enemy_zone_of_control_cuts_a_line_unless_a_friend_stands_in_it(edition):
    assert supply(edition, "2103: RC1; 2005: Inf1") == "out"
    assert supply(edition, "2103: RC1; 2002: Inf2; 2005: Inf1") == "out"
    assert supply(edition, "2103: RC1; 2002: Inf2; 2003: Inf3; 2005: Inf1") == "in"


@pytest.mark.rule("RSR 10.1.2", "WFTM 9.42")
def test_the_hex_that_a_line_starts_from_need_not_be_clear_but_its_source_must(edition):
    assert supply(edition, "2006: RC1; 2005: Siege") == "in"
    assert supply(edition, "2101: RC1; 2005: Inf1") == CUT_OFF
    assert supply(edition, "2001: Factory1; 2002: Inf1") == CUT_OFF


@pytest.mark.rule("RSR 10.1.2", "WFTM 9.43")
@pytest.mark.parametrize(
    ("terrain", "expected"),
    [
        ("minor: 2002/2003", "in"),
        ("major: 2002/2003", "out"),
        ("major: 2002/2003; railway: 2002/2003", "in"),
        ("lake: 2002/2003", "out"),
        ("sea: 2003", "out"),
    ],
)
def test_a_line_crosses_a_major_river_only_by_rail_and_no_lake_or_sea(edition, terrain, expected):
    assert supply(edition, "2005: Inf1", terrain) == expected


@pytest.mark.rule("RSR 10.1.2", "WFTM 9.44")
def test_a_line_crosses_the_causeway(edition):
    assert supply(edition, "2005: Inf1", "causeway: 2002/2003") == "in"


@pytest.mark.rule("RSR 10.1.2", "WFTM 9.43")
def test_only_soviet_lines_cross_ice_and_only_in_snow(edition):
    terrain = f"{FRONT_LINE}; ice: 2002/2003 2022/2023"
    assert supply(edition, f"{SNOW}; 2026: HQ1; 2020: Tk1", terrain) == "in"
    assert supply(edition, "2026: HQ1; 2020: Tk1", terrain) == "out"
    assert supply(edition, f"{SNOW}; 2005: Inf1", terrain) == "out"


@pytest.mark.rule("RSR 10.1.3", "WFTM 9.45")
@pytest.mark.parametrize("terrain", ["", "swamp: 2002-2008"])
def test_a_hex_along_a_railway_counts_a_half_whatever_its_terrain(edition, terrain):
    found = [supply(edition, f"{place}: Inf1", f"railway: 2001-2012; {terrain}") for place in (2009, 2010)]
    assert found == ["in", "out"]


@pytest.mark.rule("RSR 10.1.3", "WFTM 9.45")
def test_a_railway_that_only_crosses_a_line_does_not_shorten_it(edition):
    assert supply(edition, "2006: Inf1", "railway: 2003/2103 2004/2104") == "out"


@pytest.mark.rule("RSR 10.1.3", "WFTM 9.46")
def test_a_swamp_counts_as_two_hexes_until_it_freezes(edition):
    assert [supply(edition, f"{place}: Inf1", "swamp: 2001") for place in (2004, 2005)] == ["in", "out"]
    assert supply(edition, f"{SNOW}; 2005: Inf1", "swamp: 2001") == "in"


@pytest.mark.rule("RSR 10.1.3", "WFTM 9.46")
def test_other_terrain_and_the_units_own_hex_add_nothing(edition):
    assert supply(edition, "2005: Inf1", "swamp: 2005; mountain: 2004; forest: 2003; city: 2002") == "in"


# Depots


@pytest.mark.rule("RSR 10.2.2", "WFTM 9.22", "WFTM 9.23")
def test_depots_four_hexes_apart_pass_supply_along_a_chain_to_any_number_of_units(edition):
    game = at(edition, "supply", "2005: SD1; 2009: SD2; 2013: SD3; 2017: Inf1 It8; 2413: Hu1; 2018: Inf2")
    assert [state(game, unit) for unit in ("Inf1", "It8", "Hu1", "Inf2")] == ["in", "in", "in", "out"]


@pytest.mark.rule("RSR 10.2.2", "WFTM 9.22")
@pytest.mark.parametrize("chain", ["2006: SD1; 2010: SD2", "2005: SD1; 2010: SD2"])
def test_one_link_that_is_too_long_breaks_the_chain(edition, chain):
    assert supply(edition, f"{chain}; 2014: Inf1") == CUT_OFF


@pytest.mark.rule("RSR 10.2.1", "WFTM 9.25", "WFTM 9.91")
def test_a_depot_is_always_in_supply_itself(edition):
    assert supply(edition, "2020: SD1") == "in"


@pytest.mark.rule("RSR 10.2.1", "WFTM 9.24", "WFTM 9.25")
def test_both_kinds_of_depot_are_motorized_and_serve_alike(edition):
    moving = given(edition, "2010: SD1 XSD1", "", "forest: 2011")
    assert [points(after(moving, f"pick {depot}; move 2011")) for depot in ("SD1", "XSD1")] == [1, 2]
    assert supply(edition, "2005: XSD1; 2009: SD1; 2013: Inf1") == "in"


@pytest.mark.rule("RSR 10.2.4", "RSR 15.7.2", "WFTM 9.26", "WFTM 9.27", "WFTM 13.53")
def test_a_depot_that_is_used_up_feeds_everyone_within_four_hexes_and_is_back_in_four_turns(edition):
    game = at(edition, "depots", "2015: SD1; 2019: Inf1 It8; 2011: Hu1; 2020: Inf2; 2016: Ru1", "burn SD1; done")
    fed = either(edition, "emergency", "in")
    assert [state(game, unit) for unit in ("Inf1", "It8", "Hu1", "Inf2", "Ru1")] == [fed, fed, fed, "out", CUT_OFF]
    assert where(game, "SD1") == "turn 6"


@pytest.mark.rule("RSR 10.2.4", "WFTM 9.26")
def test_a_depot_that_is_used_up_is_no_link_in_a_chain(edition):
    game = at(edition, "depots", "2005: SD1; 2009: SD2; 2013: Inf1; 2004: Inf2", "burn SD1; done")
    assert (state(game, "Inf1"), state(game, "Inf2")) == ("out", "in")


@pytest.mark.rule("RSR 10.2.4", "WFTM 9.26")
def test_any_number_of_depots_may_be_used_up_but_each_only_once(edition):
    game = at(edition, "depots", "2005: SD1; 2020: SD2; 2025: SD3", "burn SD1; burn SD2")
    assert refusal(game, "burn SD1") == either(edition, "10.2.4", "9.26")
    play(game, "done")
    assert [where(game, depot) for depot in ("SD1", "SD2", "SD3")] == ["turn 6", "turn 6", "2025"]


# Finns and Rumanians

ALLIES = pytest.mark.parametrize(("unit", "hq", "capital"), [("Fi1", "FiHQ", "helsinki"), ("Ru1", "RuHQ", "bucharest")])
HOME = "{0}: 3005; finland: 3005; railway: 3005-3020"


@pytest.mark.rule("RSR 10.3.1", "RSR 10.3.2", "WFTM 9.28")
@ALLIES
def test_finns_and_rumanians_trace_four_hexes_to_their_capital_or_an_hq_on_a_railway_to_it(edition, unit, hq, capital):
    def found(written):
        return supply(edition, written, HOME.format(capital))

    assert [found(f"{place}: {unit}") for place in (3001, 2505)] == ["in", "out"]
    assert [found(f"3020: {hq}; {place}: {unit}") for place in (3024, 3025)] == ["in", "out"]
    assert found(f"3021: {hq}; 3022: {unit}") == CUT_OFF


@pytest.mark.rule("RSR 10.3.1", "RSR 10.3.2", "WFTM 9.23", "WFTM 9.28")
def test_finns_and_rumanians_use_no_depot_and_nobody_else_uses_their_hqs(edition):
    terrain = f"{HOME.format('bucharest')}; helsinki: 3401; finland: 3401"
    game = at(edition, "supply", "2005: SD1; 2009: Ru1; 2109: Fi1; 3020: RuHQ; 3021: Fi2; 3022: Inf1", "", terrain)
    assert [state(game, unit)[:3] for unit in ("Ru1", "Fi1", "Fi2", "Inf1")] == ["out"] * 4


@pytest.mark.rule("RSR 10.3.1", "RSR 10.3.2", "WFTM 9.28", "WFTM 9.47")
@ALLIES
def test_an_allied_hq_needs_its_railway_clear(edition, unit, hq, capital):
    def found(written):
        return supply(edition, f"3112: RC1; {written}; 3020: {hq}", HOME.format(capital))

    assert (found(""), found("3011: Inf1; 3012: Inf2")) == ("gone", "in")


@pytest.mark.rule("RSR 10.3.1", "RSR 10.3.2", "WFTM 9.28")
@ALLIES
def test_an_ally_whose_capital_has_fallen_has_no_supply_until_the_axis_takes_it_back(edition, unit, hq, capital):
    terrain = f"{capital}: 3005; finland: 3005; railway: 2001-2003"
    game = at(edition, "new-turn", f"3005: RC1; 3009: Inf1; 2002: {unit}; 2003: {hq}", "done", terrain)
    assert (state(game, unit), state(game, hq)) == (CUT_OFF, "gone")
    play(pass_until(game, 2, "soviet-movement"), "pick RC1; move 3004")
    game = pass_until(game, 3, "axis-movement")
    assert unit in position(game).out_of_supply
    game = at(edition, "new-turn", f"3005: Inf1; 3004: {unit}", "done", terrain)
    assert state(game, unit) == "in"


# Soviets


@pytest.mark.rule("RSR 10.4.3", "WFTM 9.31")
@pytest.mark.parametrize("unit", ["A1", "RC1", "Tk1", "Para1"])
def test_soviets_trace_six_hexes_to_an_hq_that_is_in_supply(edition, unit):
    assert [supply(edition, f"2026: HQ1; {place}: {unit}", FRONT_LINE) for place in (2020, 2019)] == ["in", "out"]
    assert supply(edition, f"2016: HQ1; 2015: {unit}", FRONT_LINE) == CUT_OFF


@pytest.mark.rule("RSR 10.4.2", "WFTM 9.32", "WFTM 9.47")
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2010: HQ1", "in"),
        ("2131: HQ1", "gone"),
        ("2020: SD1; 2010: HQ1", "gone"),
        ("2120: Inf1; 2010: HQ1", "gone"),
        ("2120: Inf1; 2019: RC1; 2020: RC2; 2010: HQ1", "in"),
    ],
)
def test_a_soviet_hq_needs_a_clear_railway_of_any_length_to_a_source(edition, written, expected):
    assert supply(edition, written, "railway: 2010-2032") == expected


@pytest.mark.rule("RSR 10.4.2", "RSR 10.4.3", "WFTM 9.32")
def test_moscow_is_a_source_until_the_axis_has_been_there(edition):
    terrain, settings = "moscow: 2810; railway: 2810-2820", {"terms": {"has_surrender": False}}
    assert supply(edition, "2820: HQ1", terrain) == "in"
    game = at(edition, "axis-movement", "2809: Pz1; 2820: HQ1; 2814: Tk1/A10-8", "", terrain, **settings)
    play(game, "pick Pz1; move 2810; move 2807; done")
    play(pass_until(game, 2, "soviet-movement"), "pick Tk1; move 2810")
    assert not position(game).axis_held
    assert state(pass_until(game, 3, "axis-movement"), "HQ1") == "gone"


@pytest.mark.rule("RSR 10.4.1", "RSR 14.1.2", "WFTM 9.33", "WFTM 12.11")
@pytest.mark.parametrize("asset", ["Factory1", "Oil", "Coal"])
def test_economic_assets_are_always_in_supply(edition, asset):
    assert supply(edition, f"2010: {asset}") == "in"


@pytest.mark.rule("RSR 10.4.5", "RSR 10.0.2", "WFTM 9.34", "WFTM 9.13")
def test_a_factory_but_no_other_asset_lifts_the_units_in_its_hex_to_lack_of_supply(edition):
    game = at(
        edition, "supply", "2026: HQ1; 2019: Factory1 A1; 2018: A2; 2017: Oil A3; 2020: Factory2 A4", "", FRONT_LINE
    )
    assert [state(game, unit) for unit in ("A1", "A2", "A3", "A4")] == ["lack", "out", "out", "in"]


# Sea supply


@pytest.mark.rule("RSR 10.2.3", "WFTM 9.29", "WFTM 9.72")
def test_germans_are_supplied_two_hexes_from_a_black_sea_port(edition):
    assert [supply(edition, f"{AXIS_PORTS}; {place}: Inf1", AXIS_SEA) for place in (1422, 1423)] == ["in", "out"]
    assert supply(edition, f"{AXIS_PORTS}; 1425: Inf1", AXIS_SEA) == CUT_OFF


@pytest.mark.rule("RSR 10.2.3", "WFTM 9.72")
@pytest.mark.parametrize(
    "written",
    ["axis-held: 1405 1420", "axis-held: 1410 1420", "axis-held: 1405 1410", f"{AXIS_PORTS}; 1408: Factory1"],
)
def test_axis_sea_supply_needs_that_port_and_both_odessa_and_sevastopol_with_their_railways(edition, written):
    assert supply(edition, f"{written}; 1421: Inf1", AXIS_SEA) == CUT_OFF


@pytest.mark.rule("RSR 10.2.3", "WFTM 9.72")
def test_sevastopols_railway_is_not_enough_without_odessas(edition):
    terrain = AXIS_SEA.replace("1401-1410", "1408-1410").replace("source: 1401", "source: 1408")
    assert supply(edition, f"{AXIS_PORTS}; 1421: Inf1", terrain) == CUT_OFF


@pytest.mark.rule("RSR 10.2.3", "WFTM 9.73")
def test_no_airbase_or_ally_is_supplied_by_sea_and_no_depot_passes_it_on(edition):
    game = at(edition, "supply", f"{AXIS_PORTS}; 1420: Air3 It8; 1421: Ru1; 1422: SD1; 1426: Inf1", "", AXIS_SEA)
    assert [state(game, unit) for unit in ("Air3", "It8", "Ru1", "Inf1")] == ["gone", CUT_OFF, CUT_OFF, CUT_OFF]


@pytest.mark.rule("RSR 10.2.3", "RSR 10.4.4", "WFTM 9.73")
def test_ports_on_other_seas_give_no_supply(edition):
    assert supply(edition, f"{AXIS_PORTS}; 3020: Inf1", f"{AXIS_SEA}; baltic port: 3020") == CUT_OFF
    assert supply(edition, "3010: A1", f"{SOVIET_SEA}; railway: 1428-1432; arctic port: 3010") == CUT_OFF


@pytest.mark.rule("RSR 10.4.4", "WFTM 9.35", "WFTM 9.71")
@pytest.mark.parametrize("railway", ["1428-1432", "1228-1232"])
def test_soviets_are_supplied_by_sea_while_novorossiisk_or_tuapse_has_its_railway(edition, railway):
    terrain = f"{SOVIET_SEA}; railway: {railway}"
    assert [supply(edition, f"{place}: A1", terrain) for place in (1412, 1413)] == ["in", "out"]
    assert supply(edition, "1412: A1", SOVIET_SEA) == CUT_OFF
    assert supply(edition, f"axis-held: {railway[:4]}; 1412: A1", terrain) == CUT_OFF


@pytest.mark.rule("RSR 10.4.4", "WFTM 9.71")
def test_sea_supply_needs_a_line_to_the_port(edition):
    assert supply(edition, "1409: Inf1; 1412: A1", f"{SOVIET_SEA}; railway: 1428-1432") == CUT_OFF


@pytest.mark.rule("RSR 10.4.4", "WFTM 9.73")
@pytest.mark.parametrize("unit", ["HQ1", "OSG1"])
def test_no_hq_or_support_unit_is_supplied_by_sea(edition, unit):
    assert supply(edition, f"1410: {unit}", f"{SOVIET_SEA}; railway: 1428-1432") == "gone"


@pytest.mark.rule("RSR 10.4.4", "WFTM 9.74")
def test_odessa_has_no_soviet_sea_supply_while_the_axis_holds_sevastopol(edition):
    terrain = f"{SOVIET_SEA}; railway: 1428-1432; black port: 1418"
    assert supply(edition, "1405: A1", terrain) == "in"
    assert supply(edition, "axis-held: 1410; 1405: A1", terrain) == CUT_OFF
    assert supply(edition, "axis-held: 1410; 1418: A1", terrain) == "in"


# Effects


@pytest.mark.rule("RSR 10.0.4", "WFTM 9.11", "WFTM 9.12", "WFTM 9.51")
def test_a_unit_keeps_its_state_wherever_it_goes_until_the_next_supply_phase(edition):
    game = at(edition, "supply", "2006: Inf1; 2005: Inf2", "pick Inf1; move 2004; pick Inf2; move 2009")
    assert position(pass_until(game, 3, "depots")).out_of_supply == ["Inf1"]
    assert position(pass_until(game, 3, "axis-movement")).out_of_supply == ["Inf2"]


@pytest.mark.rule("RSR 10.0.3", "RSR 10.6.1", "RSR 10.8.1", "WFTM 9.52", "WFTM 9.53")
@pytest.mark.parametrize(
    ("mark", "allowance", "attack", "defence"), [("", 7, 9, 7), ("/lack", 4, 5, 7), ("/oos", 4, 5, 4)]
)
def test_lack_of_supply_halves_movement_and_attack_and_being_out_of_it_defence_too(
    edition, mark, allowance, attack, defence
):
    assert points(given(edition, f"2010: Pz1{mark}", "pick Pz1")) == allowance
    assert strengths(declared(edition, f"2009: Pz1{mark}; 2010: RC1"))[0] == attack
    assert strengths(declared(edition, f"stage soviet-combat; 2009: A1/C6-9; 2010: Inf1{mark}"))[1] == defence


@pytest.mark.rule("RSR 10.6.1", "RSR 10.8.1", "WFTM 9.52", "WFTM 9.53")
@pytest.mark.parametrize("mark", ["/lack", "/oos"])
def test_an_unsupplied_unit_neither_overruns_nor_moves_strategically(edition, mark):
    game = at(edition, "axis-movement", f"2002: Pz1{mark}; 2020: Pz2{mark}; 2021: RC1")
    assert refusal(after(game, "pick Pz1"), "strategic") == either(edition, "3.5.3", "5.67")
    assert refusal(after(game, "pick Pz2"), "overrun 2021") == either(edition, "8.0.2", "6.22")


@pytest.mark.rule("RSR 10.6.1", "WFTM 9.52")
def test_a_unit_that_is_out_of_supply_cannot_retreat_into_an_empty_enemy_zone(edition):
    def survives(mark):
        game = fought(edition, f"2009: Inf1; 2011: Inf2; 2010: A1/C4-6{mark}", "D1")
        game = play(game, "give-ground") if not refusal(game, "give-ground") else game
        return bool(offered(game, "retreat"))

    assert (survives(""), survives("/oos")) == (True, False)


@pytest.mark.rule("RSR 10.6.1", "RSR 10.8.1", "WFTM 9.54")
@pytest.mark.parametrize("mark", ["/lack", "/oos"])
def test_an_unsupplied_corps_does_not_break_down(edition, mark):
    game = given(edition, f"stage battlegroups; 2010: Inf1{mark}; 2012: Inf2")
    assert (offered(game, "pick"), refusal(game, "pick Inf1")) == ({"Inf2"}, either(edition, "17.1", "14.12"))


@pytest.mark.rule("RSR 10.6.3", "WFTM 9.56")
def test_a_support_unit_that_is_out_of_supply_leaves_the_map_without_a_roll(edition):
    game = at(edition, "supply", "2026: HQ1; 2020: OSG1; 2019: OSG2; 2005: OSG3", "", FRONT_LINE)
    assert step(game) == ("axis", "movement-phase")
    assert [where(game, unit) for unit in ("OSG1", "OSG2", "OSG3")] == ["2020", "pool", "pool"]


@pytest.mark.rule("RSR 10.6.4", "RSR 15.7.3", "WFTM 9.57", "WFTM 13.54")
@pytest.mark.parametrize("hq", ["HQ1", "RuHQ", "FiHQ"])
def test_an_hq_that_is_out_of_supply_leaves_for_one_turn_on_a_roll_up_to_three_or_else_two(edition, hq):
    game = at(edition, "supply", f"2015: {hq}")
    rolled = [after(game, f"roll {roll}") for roll in (1, 3, 4, 6)]
    assert [where(each, hq) for each in rolled] == ["turn 3", "turn 3", "turn 4", "turn 4"]
    assert step(rolled[0]) == ("axis", "movement-phase")


# Isolation


@pytest.mark.rule("RSR 10.5", "WFTM 9.58")
def test_a_unit_is_isolated_beyond_twice_its_range(edition):
    assert [supply(edition, f"{place}: Inf1") for place in (2009, 2010)] == ["out", CUT_OFF]
    assert [supply(edition, f"2026: HQ1; {place}: A1", FRONT_LINE) for place in (2014, 2013)] == ["out", CUT_OFF]


@pytest.mark.rule("RSR 10.9.1", "WFTM 9.91")
def test_each_isolated_unit_rolls_once_and_loses_what_the_table_says(edition):
    game = at(edition, "supply", "turn 3; 2015: Inf1 Inf2; 2016: Hu1", "roll 2; roll 3; roll 3")
    assert (face(game, "Inf1"), face(game, "Inf2"), where(game, "Hu1")) == ("3-5-4", "5-7-4", "eliminated")
    assert step(game) == ("axis", "movement-phase")


@pytest.mark.rule("RSR 10.9.1", "WFTM 9.91")
@pytest.mark.parametrize(("corps", "left"), [("Inf1", "2-3-5"), ("Inf1/1", "1-1-5")])
def test_two_steps_of_attrition_follow_a_corps_into_its_battlegroup(edition, corps, left):
    game = at(edition, "supply", f"{SNOW}; 2015: {corps}", "roll 1")
    assert (where(game, "Inf1"), face(game, "IKG1"), state(game, "IKG1")) == ("pool", left, "out")


@pytest.mark.rule("RSR 10.9.1", "WFTM 9.91")
def test_an_army_with_no_marker_draws_one_to_take_a_step_and_dies_of_two(edition):
    game = at(edition, "supply", f"{MUD}; 2015: A1")
    assert face(after(game, "roll 2; marker C6-9"), "A1") == "3-5-3"
    assert step(after(game, "roll 1")) == ("chance", "recovery")


@pytest.mark.rule("RSR 10.9.1", "WFTM 9.91", "WFTM 9.92")
@pytest.mark.parametrize(
    ("written", "terrain", "expected"),
    [
        ("turn 3; 2015: A1", "", {}),
        ("turn 2; 2015: A1", "", {"The first months": -1}),
        (f"{MUD}; 2015: Inf1", "", {"German": 1, "Mud": -1}),
        (f"{SNOW}; 2015: Inf1", "", {"German": 1, "Snow": -2}),
        ("turn 3; 2015: A1", "town: 2015", {"In a city": 1}),
        ("turn 3; 2015: A1", "city: 2015", {"In a city": 2}),
        ("turn 3; 2015: A1", "sevastopol: 2015", {"In a city": 2}),
        ("turn 3; 2015: A1; entered: 2015", "sevastopol: 2015", {"In a city": 1}),
    ],
)
def test_nation_weather_and_cities_modify_the_attrition_roll(edition, written, terrain, expected):
    assert modifiers(at(edition, "supply", written, "", terrain)) == expected
