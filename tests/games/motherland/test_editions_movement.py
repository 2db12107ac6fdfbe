"""Where the editions differ on the turn, movement, stacking, zones of control, overruns and control."""

import pytest

from rasputitsa import new_game
from rasputitsa.games.motherland.sequence import stages
from tests.games.motherland.marches import (
    AXIS_ROAD,
    MUD,
    ONE_WAY,
    PANZER,
    PORTS,
    SNOW,
    SOVIET,
    SOVIET_ROAD,
    cost,
    furthest,
    overran,
    price,
)
from tests.games.motherland.support import (
    RSR,
    WFTM,
    actions,
    after,
    both_editions,
    declared,
    either,
    fought,
    given,
    hexes,
    offered,
    pass_until,
    play,
    points,
    refusal,
    strengths,
    where,
)
from tests.games.playing import position, step


def phases(edition):
    return list(dict.fromkeys(stage.phase for stage in stages(given(edition, "2010: Inf1").rules.edition()).values()))


@pytest.mark.rule("RSR 2.0", "WFTM 3.0")
def test_reinforcements_have_phases_of_their_own_only_in_red_star_rising():
    extra = [phase for phase in phases(RSR) if phase not in phases(WFTM)]
    assert extra == ["Axis Reinforcement Phase", "Soviet Reinforcement Phase"]
    assert len(set(phases(WFTM)) - {"Deployment", "Closing Supply Phase"}) == 7


@pytest.mark.rule("RSR 3.3.3", "WFTM 5.24")
@both_editions
def test_the_free_hex_is_for_units_outside_a_zoc_or_else_for_those_inside(edition):
    games = (given(edition, f"2009: SD1; {enemy}: RC1", "pick SD1", "swamp: 2008") for enemy in ("2020", "2010"))
    assert ["2008" in offered(game, "move") for game in games] == either(edition, [True, False], [False, True])


@pytest.mark.rule("RSR 5.0.8", "RSR 3.4.1", "RSR 3.3.5", "WFTM 5.41")
@both_editions
def test_in_snow_soviets_leave_a_zoc_for_two_points_or_else_for_the_usual_three(edition):
    written = f"{SNOW}; 2009: Pz1; 2010: MC1"
    assert price(given(edition, f"{SOVIET}; {written}", "pick MC1"), "2011") == either(edition, 3, 4)
    assert price(given(edition, written, "pick Pz1"), "2008") == 4


@pytest.mark.rule("RSR 5.0.7", "WFTM 5.43")
@both_editions
def test_only_red_star_rising_has_guards_cavalry_and_lets_it_slip_through(edition):
    assert bool(new_game(edition, "barbarossa").rules.board.cavalry) == (edition == RSR)
    game = given(edition, f"{SNOW}; {SOVIET}; 2009: Cav1; 2010: Inf1", "pick Cav1")
    assert price(game, "2110") == either(edition, 3, 5)


@pytest.mark.rule("RSR 5.0.3", "WFTM 4.21")
@both_editions
def test_a_weak_battlegroup_needs_its_like_for_a_zoc_or_else_any_fighting_unit(edition):
    """The hex has a ZOC either way. It shows in who may take the first loss."""
    game = fought(edition, "stage soviet-combat; 2009: A1/C6-9; 2010: Inf1 IKG1/1", "D1")
    assert offered(game, "lose") == either(edition, {"Inf1"}, {"Inf1", "IKG1"})


@pytest.mark.rule("RSR 5.0.1", "WFTM 4.25")
@both_editions
def test_it_takes_a_unit_with_a_zoc_to_cancel_one_or_else_any_unit(edition):
    terrain = "sea: 2101-2109 2111-2132 1901-1932; lake: 2110/2009; axis source: 2008"
    game = given(edition, "stage new-turn; 2012: Inf1; 2110: RC1; 2010: IKG1/1", "", terrain)
    assert ("Inf1" in position(pass_until(game, 2, "axis-movement")).out_of_supply) == (edition == RSR)


@pytest.mark.rule("RSR 3.3.6", "RSR 5.0.4", "WFTM 5.28")
@both_editions
def test_the_siege_gun_joins_an_escort_in_a_zoc_or_else_never_enters_one(edition):
    games = (
        given(edition, f"2008: Siege; 2010: RC1; {escort}", "pick Siege", "railway: 2005-2010")
        for escort in ("2009: Inf1", "")
    )
    assert [refusal(game, "move 2009") for game in games] == either(edition, [None, "3.4.3"], ["5.28", "5.28"])


@pytest.mark.rule("RSR 3.3.5", "RSR 8.0.7", "WFTM 6.28", "WFTM 11.23")
@both_editions
def test_ice_is_a_minor_river_open_to_overruns_or_else_a_major_one(edition):
    ice, written = "ice: 2009/2010", f"{SNOW}; {SOVIET}"
    assert cost(edition, "A1", ice, written) == either(edition, 2, 3)
    assert cost(edition, "HQ1", ice, written) == either(edition, None, 5)
    game = given(edition, f"{written}; 2009: A1/C6-9; 2010: IKG1", "pick A1", ice)
    assert refusal(game, "overrun 2010") == either(edition, None, "6.28")
    tanks = given(edition, f"{written}; 2009: Tk1; 2010: IKG1", "pick Tk1", ice)
    assert refusal(tanks, "overrun 2010") == either(edition, "8.0.7", "6.28")
    attack = declared(edition, f"{SNOW}; stage soviet-combat; 2009: A1/C6-9; 2010: IKG1", ice)
    assert strengths(attack) == (6, either(edition, 5, 6))


@both_editions
def test_a_fallen_fortress_is_as_easy_to_enter_as_a_town_or_else_as_hard_as_ever(edition):
    assert cost(edition, "Pz1", "sevastopol: 2010") == 4
    assert cost(edition, "Pz1", "sevastopol: 2010", "axis-held: 2010") == either(edition, 1, 4)


@pytest.mark.rule("RSR 3.5.3", "WFTM 5.66")
@both_editions
def test_hqs_and_security_divisions_move_strategically_only_in_red_star_rising(edition):
    games = (
        given(edition, f"{SOVIET}; 2002: HQ1", "pick HQ1", SOVIET_ROAD),
        given(edition, "2002: Sec1", "pick Sec1", AXIS_ROAD),
    )
    assert {refusal(game, "strategic") for game in games} == {either(edition, None, "5.66")}


@pytest.mark.rule("RSR 3.5.3", "WFTM 5.67")
@both_editions
def test_a_burnt_depot_feeds_a_strategic_move_only_in_war_for_the_motherland(edition):
    game = given(edition, "stage depots; 2007: Inf1; 2008: SD1", "burn SD1; done", "axis source: 2002")
    assert refusal(play(game, "pick Inf1"), "strategic") == either(edition, "3.5.3", None)


@pytest.mark.rule("RSR 3.5.3", "WFTM 5.67")
@both_editions
def test_a_depot_moving_strategically_needs_a_line_without_itself_or_else_none(edition):
    game = given(edition, f"{MUD}; 2004: SD1", "pick SD1; strategic", "axis source: 2002")
    assert furthest(game) == either(edition, "2006", "2029")


@pytest.mark.rule("RSR 3.5.3", "WFTM 5.65")
@both_editions
def test_soviet_foot_crosses_the_ice_strategically_only_in_red_star_rising(edition):
    terrain = "soviet source: 2001; railway: 2001-2008; sea: 1110-1910 2110-3410; ice: 2009/2010"
    game = given(edition, f"{SNOW}; {SOVIET}; 2008: HQ1 RC1 MC1", "", terrain)
    assert ("2011" in offered(after(game, "pick RC1; strategic"), "move")) == (edition == RSR)
    assert "2011" not in offered(after(game, "pick MC1; strategic"), "move")


@pytest.mark.rule("RSR 3.5.5", "WFTM 5.61", "WFTM 5.68")
@both_editions
def test_panzers_move_strategically_in_both_phases_or_else_do_nothing_more_that_turn(edition):
    script = "pick Pz1; strategic; move 2010; pick Pz2; move 2003; done; end-phase"
    game = given(edition, "2002: Pz1 Pz2; 2004: Pz3", script, AXIS_ROAD)
    assert refusal(game, "pick Pz1") == refusal(after(game, "pick Pz2"), "strategic") == either(edition, None, "5.61")
    assert refusal(after(game, "pick Pz3"), "strategic") is None
    if edition == RSR:
        assert where(play(game, "pick Pz1; strategic; move 2030"), "Pz1") == "2030"
    assert refusal(play(pass_until(game, 3, "axis-movement"), "pick Pz1"), "strategic") is None


@pytest.mark.rule("RSR 3.5.2", "WFTM 5.68")
@both_editions
def test_in_the_panzer_phase_strategic_moves_come_last_or_else_first(edition):
    game = given(edition, f"{PANZER}; 2002: Pz1 Pz2", "pick Pz1", AXIS_ROAD)
    assert refusal(after(game, "move 2003; done; pick Pz2"), "strategic") == either(edition, None, "3.0")
    assert refusal(after(game, "strategic; move 2010; pick Pz2"), "move 2003") == either(edition, "3.5.2", None)


@pytest.mark.rule("RSR 3.5.2", "WFTM 5.63")
@both_editions
def test_a_unit_that_has_attacked_may_move_strategically_only_in_red_star_rising(edition):
    written = "stage soviet-combat; 2009: MC1; 2010: SD1; 2008: HQ1"
    game = pass_until(fought(edition, written, "DE", terrain=SOVIET_ROAD), 2, "soviet-movement")
    assert refusal(play(game, "pick MC1"), "strategic") == either(edition, None, "5.61")


@pytest.mark.rule("RSR 3.6.8", "WFTM 5.56")
@both_editions
@pytest.mark.parametrize("mark", ["oos", "lack"])
def test_a_unit_short_of_supply_sails_only_in_war_for_the_motherland(edition, mark):
    game = given(edition, f"{SOVIET}; 1205: A1/{mark}", "pick A1", PORTS)
    assert refusal(game, "sail") == either(edition, "3.6.8", None)


@pytest.mark.rule("RSR 4.0.7", "WFTM 4.18")
@both_editions
def test_an_overstack_is_culled_by_the_opponent_or_else_by_its_owner(edition):
    game = given(edition, "2010: Inf1 Inf2 Inf3", "end-phase")
    assert step(game) == (either(edition, "soviet", "axis"), "overstack")


@pytest.mark.rule("RSR 4.0.4", "WFTM 4.15")
@both_editions
def test_different_allies_meet_in_passing_only_in_red_star_rising(edition):
    game = given(edition, "2009: Hu1; 2010: Ru1", "pick Hu1", f"{ONE_WAY}; {AXIS_ROAD}")
    assert refusal(game, "move 2010") == either(edition, None, "4.15")
    assert {"move 2011" in actions(game), "strategic" in actions(game)} == {edition == RSR}
    game = given(edition, "1205: Hu1; 1215: Ru1; axis-held: 1225", "pick Hu1; sail", PORTS)
    assert ("1215" in offered(game, "move")) == (edition == RSR)


@pytest.mark.rule("RSR 9.0.3", "WFTM 5.72")
@both_editions
@pytest.mark.parametrize("unit", ["SD1", "Sec1", "IKG1/1"])
def test_a_unit_without_a_zoc_takes_a_city_only_in_war_for_the_motherland(edition, unit):
    game = given(edition, f"2009: {unit}", f"pick {unit.split('/')[0]}; move 2010", "city: 2010")
    assert hexes(game, "axis_held") == either(edition, set(), {"2010"})


@pytest.mark.rule("RSR 8.0.5", "WFTM 6.23")
@both_editions
def test_those_that_overrun_together_share_a_class_or_else_an_allowance(edition):
    pairs = (("", "Pz1", "Div1", "RC1"), (SOVIET, "MC1", "Cav1", "SD1"), ("", "Pz1", "Inf1", "RC1"))
    games = (
        given(edition, f"{stage}; 2009: {a} {b}; 2010: {enemy}", f"pick {a}; add {b}") for stage, a, b, enemy in pairs
    )
    assert [refusal(game, "overrun 2010") for game in games] == either(edition, [None, "8.0.5", "8.0.5"], ["6.23"] * 3)


@pytest.mark.rule("RSR 3.3.1", "WFTM 6.23")
@both_editions
def test_a_unit_that_leaves_its_stack_after_an_overrun_stops_or_else_goes_its_own_way(edition):
    game = overran(edition, "2009: Pz1 Pz2; 2010: RC1", "DE", "leave Pz2; move 2014")
    assert step(game)[1] == either(edition, "movement-phase", "move")
    if edition == WFTM:
        assert (points(game), where(play(game, "move 2006"), "Pz2"), where(game, "Pz1")) == (4, "2006", "2014")


@pytest.mark.rule("RSR 8.0.4", "WFTM 6.26")
@both_editions
def test_overrunners_that_lose_a_step_go_on_or_else_stop_in_the_hex(edition):
    game = overran(edition, "2009: Pz1; 2010: RC1", "1/1")
    assert (where(game, "Pz1"), step(game)[1]) == ("2010", either(edition, "move", "movement-phase"))


@pytest.mark.rule("RSR 19.2.4", "WFTM 17.41")
@both_editions
def test_on_turn_one_germans_ignore_major_rivers_only_in_war_for_the_motherland(edition):
    assert cost(edition, "Pz1", "major: 2009/2010", "turn 1") == either(edition, 5, 1)
    game = given(edition, "turn 1; 2009: Pz1; 2010: RC1", "pick Pz1", "major: 2009/2010")
    assert refusal(game, "overrun 2010") == either(edition, "8.0.7", None)


@pytest.mark.rule("RSR 19.2.4", "RSR 19.3.4", "RSR 19.5.4")
@both_editions
def test_turn_one_has_attrition_only_in_war_for_the_motherland(edition):
    game = given(edition, "turn 1; stage new-turn; 2010: Inf1")
    assert step(game)[1] == either(edition, "movement-phase", "attrition-roll")


@pytest.mark.rule("RSR 19.2.4", "WFTM 17.42")
@both_editions
def test_a_frozen_unit_advances_after_a_defence_only_in_red_star_rising(edition):
    game = fought(edition, "turn 1; stage soviet-combat; 2009: MC1; 2010: Ru1/frozen", "AE")
    assert game.to_act == either(edition, "axis", "soviet")


@pytest.mark.rule("RSR 15.4.2", "WFTM 13.42")
@both_editions
def test_a_drop_comes_first_and_at_home_or_else_at_any_time_and_anywhere(edition):
    game = given(edition, f"{SOVIET}; 2010: HQ1 RC1; paradrop: Para1", "", "poland: 2008")
    assert refusal(after(game, "pick RC1; move 2013"), "pick Para1") == either(edition, "15.4.2", None)
    assert refusal(after(game, "pick Para1"), "place 2008") == either(edition, "15.4.2", None)
