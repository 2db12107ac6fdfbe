"""Where the editions differ in supply, partisans, air, the economy, reinforcements, recovery and victory."""

import pytest

from rasputitsa import new_game
from tests.games.motherland.logistics import (
    FRONT_LINE,
    PRODUCTION,
    SOURCES,
    along,
    at,
    destroyed,
    places,
    score,
    state,
    supply,
)
from tests.games.motherland.support import (
    EDITIONS,
    RSR,
    WFTM,
    after,
    both_editions,
    either,
    given,
    offered,
    pass_until,
    play,
    refusal,
    units_in,
    where,
)
from tests.games.playing import chances, modifiers, position, step

CUT_OFF = "out, isolated"
AXIS_SEA = "odessa: 1405; sevastopol: 1410; black port: 1405 1410 1420; axis source: 1401; railway: 1401-1410"
AXIS_PORTS = "axis-held: 1405 1410 1420"
EXTENDED = {"options": {"extended-depots": "on"}}


def in_each(written, terrain=""):
    """The last unit's supply in Red Star Rising, and in War for the Motherland."""
    return tuple(supply(edition, written, terrain) for edition in EDITIONS)


@pytest.mark.rule("RSR 10.1.2", "WFTM 9.42")
def test_a_unit_with_no_zone_of_control_opens_its_hex_to_a_line_only_in_the_motherland():
    assert in_each("2103: RC1; 2002: SD1; 2003: Siege; 2005: Inf1") == ("out", "in")


@pytest.mark.rule("RSR 10.9.2")
def test_only_the_motherland_has_attrition_on_turn_1():
    assert in_each("turn 1; 2020: Inf1") == ("out", CUT_OFF)


@pytest.mark.rule("RSR 10.4.3", "WFTM 9.31")
def test_soviets_trace_straight_to_a_source_only_in_red_star_rising():
    assert in_each("2026: A1") == ("in", CUT_OFF)


@pytest.mark.rule("RSR 10.4.2", "WFTM 9.32")
def test_baku_is_a_soviet_source_only_in_red_star_rising():
    assert in_each("2815: HQ1", "baku: 2810; railway: 2810-2815") == ("in", "gone")


@pytest.mark.rule("RSR 10.4.2", "WFTM 9.32")
@both_editions
def test_a_unit_with_no_zone_of_control_ruins_moscow_as_a_source_only_in_the_motherland(edition):
    script = "pick SD1; move 2810; roll 6; move 2808"
    game = at(edition, "axis-movement", "2809: SD1; 2815: HQ1", script, "moscow: 2810; railway: 2810-2815")
    assert state(pass_until(game, 3, "axis-movement"), "HQ1") == either(edition, "in", "gone")


@pytest.mark.rule("RSR 10.3.1", "RSR 10.3.2", "WFTM 9.28")
@pytest.mark.parametrize(("unit", "hq"), [("Fi1", "FiHQ"), ("Ru1", "RuHQ")])
def test_finns_and_rumanians_use_the_axis_sources_only_in_red_star_rising(unit, hq):
    terrain = "helsinki: 3420; bucharest: 3430; finland: 3420 3430; railway: 2001-2015"
    assert in_each(f"2005: {unit}", terrain) == ("in", CUT_OFF)
    assert in_each(f"2015: {hq}", terrain) == ("in", "gone")


@pytest.mark.rule("RSR 10.3.2")
def test_a_capital_counts_as_fallen_when_occupied_in_red_star_rising_and_stays_so_while_it_is_held():
    terrain = "bucharest: 3005; rumania: 3005"
    assert supply(RSR, "soviet-held: 3005; 2002: Ru1", terrain) == "in"
    for invader, later in (("RC1", CUT_OFF), ("Cav1", "in")):  # cavalry occupies a city without taking it
        game = at(RSR, "soviet-movement", f"3006: {invader}; 2002: Ru1", f"pick {invader}; move 3005; done", terrain)
        assert position(pass_until(game, 3, "soviet-movement")).out_of_supply.count("Ru1") == 1
        pass_until(play(game, f"pick {invader}; move 3006"), 4, "axis-movement")
        assert ("Ru1" in position(game).out_of_supply) == (later == CUT_OFF)


@pytest.mark.rule("WFTM 9.28")
def test_a_capital_counts_as_fallen_when_controlled_in_the_motherland():
    assert supply(WFTM, "soviet-held: 3005; 3006: Ru1", "bucharest: 3005; rumania: 3005") == CUT_OFF


@pytest.mark.rule("RSR 10.2.4", "WFTM 9.26")
@both_editions
def test_a_used_up_depot_gives_emergency_supply_or_else_full_supply_even_to_airbases(edition):
    game = at(edition, "depots", "2015: SD1; 2016: Inf1 Air3", "burn SD1; done")
    play(game, either(edition, "", "done"))
    assert [state(game, "Inf1"), state(game, "Air3")] == either(edition, ["emergency", "gone"], ["in", "in"])


@pytest.mark.rule("RSR 10.7.1", "RSR 10.0.2")
def test_emergency_supply_bars_strategic_moves_and_regrouping_and_nothing_else():
    game = at(RSR, "axis-movement", "2002: Pz1/emergency; 2020: Pz2/emergency; 2021: RC1; 2003: Inf1")
    assert refusal(after(game, "pick Pz1"), "strategic") == "3.5.3"
    assert "2009" in offered(after(game, "pick Pz1"), "move")
    assert refusal(after(game, "pick Pz2"), "overrun 2021") is None
    assert offered(pass_until(game, 2, "battlegroups"), "pick") == {"Inf1"}


@pytest.mark.rule("RSR 10.2.1")
def test_only_red_star_rising_takes_a_depot_off_after_it_has_served_in_the_chain():
    written = "2005: SD1; 2009: Inf1"
    game = at(RSR, "depots", written, "hoard SD1; done")
    assert (state(game, "Inf1"), where(game, "SD1")) == ("in", "turn 6")
    assert refusal(at(WFTM, "depots", written), "hoard SD1") == "9.26"


@pytest.mark.rule("WFTM 20.11", "WFTM 20.12")
@pytest.mark.parametrize(
    ("chain", "expected"),
    [("SD1 XSD1", "in"), ("SD1 SD2 XSD1", "in"), ("XSD1 SD1", CUT_OFF), ("SD1 XSD1 SD2", "out"), ("XSD1", "out")],
)
def test_the_optional_extended_depots_serve_only_at_the_front_of_a_chain_of_ordinary_ones(chain, expected):
    written = "; ".join(f"{2005 + 4 * link}: {unit}" for link, unit in enumerate([*chain.split(), "Inf1"]))
    assert (supply(WFTM, written, **EXTENDED), *in_each(written)) == (expected, "in", "in")


@pytest.mark.rule("WFTM 20.12", "WFTM 16.32")
def test_a_scenario_with_only_extended_depots_needs_no_ordinary_one():
    assert supply(WFTM, "2005: XSD1; 2009: Inf1", terms={"has_only_extended_depots": True}, **EXTENDED) == "in"


@pytest.mark.rule("RSR 10.2.3", "WFTM 9.71", "WFTM 9.72")
def test_sea_supply_reaches_a_line_of_two_hexes_or_else_a_distance_of_two():
    assert in_each(f"{AXIS_PORTS}; 1424: Inf1", f"{AXIS_SEA}; railway: 1420-1424") == ("in", "out")
    assert in_each(f"{AXIS_PORTS}; 1422: Inf1", f"{AXIS_SEA}; swamp: 1421") == ("out", "in")


@pytest.mark.rule("RSR 15.2.6", "WFTM 9.73")
@both_editions
def test_a_depot_may_arrive_on_sea_supply_only_in_red_star_rising(edition):
    game = at(edition, "axis-arrivals", f"{AXIS_PORTS}; due: SD1 Inf1", "", AXIS_SEA)
    assert ["1421" in places(game, unit) for unit in ("Inf1", "SD1")] == [True, edition == RSR]


@pytest.mark.rule("RSR 10.4.5", "RSR 10.5", "WFTM 9.34")
def test_a_factory_keeps_hqs_and_support_units_only_in_red_star_rising():
    assert in_each("2010: Factory1 HQ1") == ("lack", "gone")
    assert in_each("2010: Factory1 OSG1") == ("lack, isolated", "gone")
    assert supply(RSR, "2010: Factory1 HQ1; 2011: A1") == CUT_OFF


@pytest.mark.rule("RSR 10.5", "WFTM 9.58")
def test_units_that_only_lack_supply_can_be_isolated_only_in_red_star_rising():
    assert in_each("2010: Factory1 A1") == ("lack, isolated", "lack")
    assert in_each("2005: Air3; fleet Air3: 2009; 2011: Inf1") == ("lack, isolated", "lack")


@pytest.mark.rule("RSR 10.1.3", "WFTM 9.46")
def test_the_arctic_counts_double_in_one_edition_and_tundra_in_the_other():
    assert in_each("2005: Inf1", "arctic: 2001") == ("out", "in")
    assert in_each("2005: Inf1", "tundra: 2001") == ("in", "out")


@pytest.mark.rule("RSR 10.1.3", "WFTM 9.83")
def test_partisans_in_a_swamp_count_four_hexes_or_else_two():
    found = [in_each(f"2001: Partisan1; {place}: Inf1", "swamp: 2001") for place in (2002, 2003, 2004, 2005)]
    assert found == [("in", "in"), ("out", "in"), ("out", "in"), ("out", "out")]


@pytest.mark.rule("RSR 11.1.2", "RSR 11.1.8", "WFTM 9.81", "WFTM 9.84")
@both_editions
def test_partisans_arrive_in_a_different_phase_and_flee_only_in_red_star_rising(edition):
    game = at(edition, "soviet-arrivals", "turn 2: Partisan1")
    assert position(game).stage == either(edition, "partisans", "soviet-arrivals")
    game = at(edition, "axis-movement", "2009: Pz1; 2010: Partisan1", "pick Pz1; move 2010")
    assert step(game) == either(edition, ("soviet", "partisan-flight"), ("axis", "move"))


@pytest.mark.rule("RSR 11.2.1", "WFTM 20.32", "WFTM 20.35")
def test_security_divisions_are_optional_in_the_motherland_and_chase_nobody():
    found = [position(new_game(edition, "barbarossa")).units.get("207Sec") for edition in EDITIONS]
    assert found == ["turn 12", None]
    game = at(WFTM, "axis-movement", "2007: Sec1; 2010: Partisan1", options={"security-divisions": "on"})
    assert step(play(game, "pick Sec1; move 2009")) == ("axis", "move")


@pytest.mark.rule("RSR 12.2.1", "WFTM 10.21")
@both_editions
@pytest.mark.parametrize(("base", "own"), [("Air3", 3), ("Air5", 5)])
def test_a_fleet_covers_four_hexes_or_else_its_own_three_or_five(edition, base, own):
    edge = 2008 + either(edition, 4, own)
    game = at(edition, "supply", f"2004: {base}; fleet {base}: 2008; {edge}: Inf1; {edge + 1}: Inf2")
    assert [state(game, unit).split(",")[0] for unit in ("Inf1", "Inf2")] == ["lack", "out"]


@pytest.mark.rule("RSR 14.3", "WFTM 12.41")
@both_editions
def test_strategic_ports_are_checked_on_other_turns_than_production_turns_only_in_the_motherland(edition):
    assert where(at(edition, "production", "turn 4; 2010: Port"), "Port") == either(edition, "2010", "destroyed")


@pytest.mark.rule("RSR 14.4.4", "WFTM 12.22")
@both_editions
def test_a_leader_is_drawn_blind_after_his_hex_is_chosen_and_a_support_group_is_just_placed(edition):
    written = f"{PRODUCTION}; 2026: HQ1; pool: Lead2 Lead4; turn 7: OSG1"
    game = at(edition, "production", written, "place 2025", FRONT_LINE)
    if edition == RSR:
        assert chances(game) == {"leader Lead2": 0.5, "leader Lead4": 0.5}
        play(game, "leader Lead2")
    assert units_in(game, "2025") == {"Lead2"}


@pytest.mark.rule("RSR 15.2.5", "WFTM 13.15")
@both_editions
def test_an_arrival_traces_supply_afresh_or_else_as_it_stood_in_the_supply_phase(edition):
    written, railway = "turn 2: A1 HQ2; 2015: HQ1; 2220: Inf1", "railway: 2015-2032 2032-3432"
    cut = pass_until(at(edition, "supply", written, "roll 6; pick Inf1; move 2120", railway), 2, "soviet-arrivals")
    assert ("2014" in places(cut, "A1")) == (edition == WFTM)
    assert ("3431" in places(play(cut, "pick HQ2; place 3432"), "A1")) == (edition == RSR)


@pytest.mark.rule("RSR 15.2.2", "WFTM 13.13")
@both_editions
def test_the_hq_that_receives_an_arrival_needs_no_supply_but_the_hex_does(edition):
    game = at(edition, "soviet-arrivals", "due: A1; 2026: HQ1; 2020: HQ2", "", FRONT_LINE)
    assert along(20, places(game, "A1")) == [20, 21, 25, 26, 27]
    game = at(edition, "soviet-arrivals", "due: A1 HQ1; 2028: HQ2", "", "railway: 2031-2032")
    assert bool(places(game, "A1")) == (edition == RSR)


@pytest.mark.rule("RSR 15.2.3", "WFTM 13.14")
@both_editions
def test_an_hq_arrives_nearer_the_enemy_and_abroad_in_the_motherland(edition):
    game = at(edition, "soviet-arrivals", "due: HQ1; 2022: SD1", "", f"{FRONT_LINE}; poland: 2030")
    assert along(20, places(game, "HQ1")) == either(edition, [27, 28, 29, 31, 32], [26, 27, 28, 29, 30, 31, 32])


@pytest.mark.rule("RSR 15.7.5", "RSR 15.7.6", "WFTM 13.55", "WFTM 13.56")
@both_editions
@pytest.mark.parametrize("army", ["A1/C4-6/oos", "A1/C4-6/lack", "Tk1/A10-8/oos"])
def test_an_unsupplied_army_is_lost_for_good_on_a_two_only_in_red_star_rising(edition, army):
    game, name = destroyed(edition, f"2010: {army}"), army.split("/")[0]
    found = [where(after(game, f"roll {roll}"), name) for roll in (2, 3)]
    assert found == [either(edition, "eliminated", "turn 6"), "turn 8"]


@pytest.mark.rule("RSR 15.7.7", "WFTM 13.57")
@both_editions
def test_guards_roll_twice_only_in_red_star_rising(edition):
    game = play(destroyed(edition, f"{either(edition, 'promoted', 'pool')}: A1; 2010: Gd1/B8-9"), "roll 3")
    assert where(play(game, either(edition, "roll 5", "")), "A1") == either(edition, "turn 12", "turn 8")


@pytest.mark.rule("RSR 15.5.2", "WFTM 13.26", "WFTM 14.33")
@both_editions
def test_an_army_that_guards_have_replaced_can_be_rebuilt_at_once_only_in_the_motherland(edition):
    written = f"{PRODUCTION}; promotion: Gd1; 2020: A1; 2022: RC1 RC2"
    game = at(edition, "promotions", written, "pick Gd1; replace A1; done")
    assert where(play(game, either(edition, "", "pick RC1; join RC2")), "A1") == either(edition, "promoted", "2022")
    assert step(game)[1] == either(edition, "depots", "reorganization")


@pytest.mark.rule("RSR 15.7.5", "WFTM 13.55")
@both_editions
def test_an_empty_force_pool_forfeits_the_corps_only_in_red_star_rising(edition):
    game = play(destroyed(edition, "2010: A1/C4-6"), "roll 1")
    assert units_in(game, "turn 4") == either(edition, set(), {"Rifle1"})


@pytest.mark.rule("RSR 17.3", "WFTM 20.21", "WFTM 20.22")
@both_editions
def test_any_armies_break_down_into_any_corps_or_else_one_regular_army_with_one_mechanized_corps_at_most(edition):
    written = f"{PRODUCTION}; pool: RC1 RC2 MC1 MC2; 2010: A1; 2012: A2; 2014: Gd1; 2016: Tk1"
    game = at(edition, "reorganization", written, options=either(edition, None, {"army-breakdown": "on"}))
    assert offered(game, "pick") == either(edition, {"A1", "A2", "Gd1", "Tk1"}, {"A1", "A2"})
    assert refusal(game, "pick Tk1") == either(edition, None, "20.21")
    assert ("mechanized+mechanized" in offered(play(game, "pick A1"), "split")) == (edition == RSR)
    assert ("A2" in offered(play(game, "split rifle+rifle"), "pick")) == (edition == RSR)


@pytest.mark.rule("RSR 17.4", "RSR 17.5", "WFTM 14.32", "WFTM 14.45")
@both_editions
def test_corps_build_and_restore_armies_on_any_turn_and_build_in_lack_of_supply_only_in_the_motherland(edition):
    game = at(edition, "reorganization", "turn 4; pool: A1; 2010: RC1 RC2; 2020: A2/C4-6/1; 2021: MC1")
    assert offered(game, "pick") == either(edition, set(), {"RC1", "RC2", "MC1"})
    game = at(edition, "reorganization", f"{PRODUCTION}; pool: A1; 2010: RC1/lack RC2")
    assert offered(game, "pick") == either(edition, set(), {"RC1", "RC2"})


@pytest.mark.rule("RSR 18.1.1", "RSR 18.1.2", "WFTM 19.43")
@both_editions
def test_baku_stalingrad_and_sevastopol_bear_on_surrender_only_in_red_star_rising(edition):
    terrain = "moscow: 2010; baku: 1810; stalingrad: 3012; sevastopol: 3014"
    game = at(edition, "axis-movement", "1910: Pz1; axis-held: 3012 3014", "pick Pz1", terrain)
    assert sum(modifiers(after(game, "move 2010")).values()) == either(edition, -2, 0)
    assert step(play(game, "move 1810"))[1] == either(edition, "surrender-roll", "move")


@pytest.mark.rule("RSR 18.1.1", "WFTM 19.43")
@both_editions
@pytest.mark.parametrize("scenario", ["barbarossa", "the-road-to-stalingrad", "war-for-the-motherland"])
def test_the_motherland_rolls_for_surrender_only_in_the_campaign(edition, scenario):
    moscow, beside = either(edition, ("4828", "4827"), ("2706", "2707"))
    game = new_game(edition, scenario, dice="manual", position=f"turn 2; {beside}: 3PzK")
    game.apply("pick 3PzK")
    game.apply(f"move {moscow}")
    assert (step(game)[1] == "surrender-roll") == (edition == RSR or scenario == "war-for-the-motherland")


@pytest.mark.rule("RSR 18.0.4", "RSR 18.0.5", "WFTM 15.13", "WFTM 15.21")
@both_editions
def test_the_motherland_scores_the_siege_gun_an_empty_city_in_a_zone_and_a_line_over_a_major_river(edition):
    city = {"cities": {"2020": 15}}
    moat = "major: " + " ".join(f"2020/{beside}" for beside in (2019, 2021, 2120, 2121, 1920, 1921))
    assert score(edition, "2002: Siege") == either(edition, 0, 1)
    assert score(edition, "axis-held: 2020; 2021: RC1", "city: 2020", **city) == either(edition, 0, 15)
    assert score(edition, "2020: SD1; 2021: RC1", "city: 2020", **city) == 2 + 15
    assert score(edition, "axis-held: 2020", f"city: 2020; {moat}", **city) == either(edition, 0, 15)


@pytest.mark.rule("RSR 18.0.5", "WFTM 15.22")
@both_editions
def test_only_red_star_rising_closes_with_a_supply_phase(edition):
    game = given(edition, "turn 40; stage markers; 2020: SD1 Inf1", "", SOURCES)
    assert game.over == (edition == WFTM)
    assert edition == WFTM or step(play(game, "done")) == ("chance", "attrition-roll")


@pytest.mark.rule("RSR 19.1.1", "WFTM 16.45")
@both_editions
def test_turning_point_opens_with_a_supply_phase_only_in_the_motherland(edition):
    assert position(new_game(edition, "turning-point")).stage == either(edition, "soviet-combat", "depots")
