"""Where the editions differ over markers, battles, retreats, advances and battlegroups."""

import pytest

from tests.games.motherland.fighting import AXIS_COMBAT, DEFILE, PHASE, SOVIET_COMBAT, giving_ground, shores
from tests.games.motherland.support import (
    RSR,
    WFTM,
    actions,
    after,
    both_editions,
    column,
    declared,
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
from tests.games.playing import chances, events, modifiers, position, prompt, step

TANKS = f"{SOVIET_COMBAT}; 2009: Tk1/A10-8"
RINGED = f"{TANKS}; 2011: A1/C4-6"  # each other neighbour of 2010 is in a Soviet ZOC
STREETS = {"options": {"additional-losses": "on"}}


@both_editions
@pytest.mark.rule("RSR 6.2.3", "WFTM 7.21")
def test_only_red_star_rising_lets_an_army_out_of_supply_keep_its_marker(edition):
    game = given(edition, "stage markers; 2005: SD1; 2010: A1/C4-6/oos")
    assert position(game).markers == either(edition, {"A1": "C4-6"}, {})


@both_editions
@pytest.mark.rule("RSR 6.2.2", "WFTM 7.12", "WFTM 7.23")
def test_only_the_motherland_returns_markers_in_time_for_that_turns_draws(edition):
    game = given(edition, "stage markers; 2009: Inf1; 2010: A1; 2510: A2/C6-9")
    assert ("marker C6-9" in chances(game)) == (edition == WFTM)


@pytest.mark.rule("RSR 7.1.2", "WFTM 8.1")
def test_odds_below_the_table_are_forbidden_or_use_its_first_column():
    written = "2009: Hu1; 2010: A1/C6-9; 2005: Air3; fleet Air3: 2010; 2509: Inf1; 2510: RC1"
    assert refusal(given(RSR, f"{AXIS_COMBAT}; {written}"), "target 2010") == "7.1.2"
    assert column(declared(WFTM, written)) == "clear 1:2"  # with the air shift


@pytest.mark.rule("RSR 7.1.2")
def test_an_attack_is_made_only_once_enough_units_have_joined_it():
    game = given(RSR, f"{AXIS_COMBAT}; 2009: Hu1 Hu2; 2011: Ru1; 2010: A1/C6-9; 2008: A2/C4-6", "target 2010")
    assert refusal(game, "add Ru1") == "7.1.2"  # it could find no partner
    assert refusal(play(game, "add Hu1"), "attack") == refusal(game, "target 2008") == "7.1.2"
    assert column(play(game, "add Hu2; attack")) == "clear 1:3"


@pytest.mark.rule("RSR 7.1.2", "RSR 7.4.2")
def test_an_attack_is_open_if_it_reaches_the_table_without_the_unit_across_the_major_river():
    written = f"{AXIS_COMBAT}; 2009: Inf1; 2011: IKG1/1; 2010: A1/C6-9 HQ1"
    game = given(RSR, written, "target 2010", "minor: 2009/2010; major: 2011/2010")
    assert (actions(game), refusal(game, "add IKG1")) == ({"add Inf1"}, "7.1.2")
    assert strengths(play(game, "add Inf1; attack")) == (5, 12)


@pytest.mark.rule("RSR 7.1.2", "RSR 6.2.2")
def test_a_draw_that_sinks_the_odds_spends_the_attackers_and_leaves_the_defender_open_to_others():
    game = given(RSR, f"{AXIS_COMBAT}; 2009: Hu1; 2011: Inf1; 2010: A1", "target 2010; add Hu1; attack; marker C6-9")
    assert (step(game), position(game).markers) == (("axis", PHASE), {"A1": "C6-9"})
    assert refusal(play(game, "target 2010"), "add Hu1") == "7.2.4"
    assert strengths(play(game, "add Inf1; attack")) == (5, 9)


@both_editions
@pytest.mark.rule("RSR 7.2.7", "RSR 7.2.8", "WFTM 8.31")
def test_only_red_star_rising_counts_just_one_headquarters_and_one_depot_in_a_hex(edition):
    assert strengths(declared(edition, "2009: Inf1; 2010: HQ1 HQ2 OSG1 OSG2"))[1] == either(edition, 3, 4)
    game = given(edition, f"{TANKS}; 2010: SD1 XSD1 SD2 RuHQ; 2110: SD3", "target 2010; add Tk1; target 2110; attack")
    assert strengths(game)[1] == either(edition, 3, 5)


def with_bystanders(edition, result):
    written = f"{AXIS_COMBAT}; 2009: Hu1 Inf1 SD1; 2011: Inf2 Inf3; 2010: RC1"
    return given(edition, written, "target 2010; add Hu1; add Inf2; attack; roll 1", result=result)


@both_editions
@pytest.mark.rule("RSR 7.9.10", "WFTM 8.22")
def test_only_in_red_star_rising_does_the_rest_of_a_hex_die_with_its_attackers(edition):
    game = with_bystanders(edition, "AE")
    assert units_in(game, "2009") | units_in(game, "2011") == either(edition, set(), {"Inf1", "SD1", "Inf3"})
    assert step(game) == either(edition, ("soviet", "pick-advance"), ("axis", PHASE))
    game = play(with_bystanders(edition, "A1"), "lose Hu1")
    assert units_in(game, "2009") == either(edition, set(), {"Inf1", "SD1"})
    assert units_in(game, "2011") == {"Inf2", "Inf3"}


@both_editions
@pytest.mark.rule("RSR 7.10.3", "WFTM 8.22")
def test_only_in_red_star_rising_does_it_die_when_they_retreat_and_the_player_is_warned(edition):
    game = with_bystanders(edition, "A1")
    assert ("A retreat eliminates Inf1, Inf3 and SD1" in prompt(game)) == (edition == RSR)
    play(game, "give-ground")
    assert [where(game, unit) for unit in ("Inf1", "Inf3")] == either(edition, ["pool", "pool"], ["2009", "2011"])


@pytest.mark.rule("RSR 7.9.10", "RSR 7.10.3")
@pytest.mark.parametrize(("result", "script"), [("AE", ""), ("A1", "give-ground; retreat 2008")])
def test_an_overrun_that_fails_harms_nobody_else_in_its_hex(result, script):
    game = given(RSR, "2009: Pz1 Inf1; 2010: RC1", f"pick Pz1; overrun 2010; roll 1; {script}", result=result)
    assert units_in(game, "2009") == {"Inf1"}


@both_editions
@pytest.mark.rule("RSR 7.13.3")
def test_only_in_red_star_rising_does_an_asset_hold_the_attackers_that_stand_on_it(edition):
    game = fought(edition, f"{SOVIET_COMBAT}; 2009: MC1 MC2 Factory1; 2010: Hu1", "A1")
    assert refusal(game, "give-ground") == either(edition, "7.13.3", None)


@both_editions
@pytest.mark.rule("RSR 7.13.3", "RSR 7.10.3")
def test_cavalry_has_no_zoc_and_may_leave_an_asset_to_its_fate(edition):
    game = giving_ground(edition, f"{SOVIET_COMBAT}; 2009: Cav1 Factory1; 2010: Hu1", "A1", "retreat 2008")
    assert (where(game, "Cav1"), where(game, "Factory1")) == ("2008", either(edition, "destroyed", "2009"))


@both_editions
@pytest.mark.rule("RSR 7.4.5", "WFTM 8.46")
def test_ice_is_a_minor_river_or_a_major_one(edition):
    game = declared(edition, f"turn 8; {SOVIET_COMBAT}; 2009: A1/C6-9; 2010: Inf1", "ice: 2009/2010")
    assert strengths(game) == (6, either(edition, 9, 14))


@pytest.mark.rule("RSR 7.7.2")
def test_the_best_leader_in_range_adds_his_rating():
    written = f"{TANKS}; 2010: Inf1; 2008: Lead2"
    assert modifiers(declared(RSR, f"{written}; 2007: Lead4")) == {"Lead4": 4}
    assert modifiers(declared(RSR, f"{written}; 2006: Lead4")) == {"Lead2": 2}


@both_editions
@pytest.mark.rule("RSR 7.5.3", "RSR 7.7.2", "WFTM 8.53", "WFTM 8.62")
def test_only_in_red_star_rising_may_two_fleets_or_leaders_cover_a_battle_between_them(edition):
    east, west = either(edition, (2014, 2004), (2013, 2003))
    written = f"{TANKS}; 2010: Hu1; 2008: Hu2; 2013: OSG1; 2005: OSG2; 2510: Air3 Air5"
    game = given(edition, f"{written}; fleet Air3: {east}; fleet Air5: {west}", "target 2010; add Tk1; target 2008")
    play(game, "attack")
    assert (column(game), modifiers(game)) == either(edition, ("clear 1:1", {"OSG1": 3}), ("clear 3:2", {}))


@both_editions
@pytest.mark.rule("RSR 7.6.3", "WFTM 8.73")
def test_a_siege_gun_in_contact_needs_an_attacker_beside_it_or_only_company_in_a_zoc(edition):
    for written in ("2011: Siege SD1; 2010: RC1", "2008: Siege; 2007: HQ1; 2010: RC1"):
        game = declared(edition, f"2009: Inf1; {written}", "city: 2010")
        assert step(game)[1] == either(edition, "combat-roll", "siege-gun")


@both_editions
@pytest.mark.rule("RSR 7.6.3", "WFTM 8.73")
def test_the_siege_guns_contact_is_judged_as_the_phase_begins_or_as_it_fires(edition):
    written = f"{AXIS_COMBAT}; 2009: Inf1; 2008: Siege; 2007: RC2; 2006: Inf2; 2010: RC1"
    game = given(edition, written, "target 2007; add Inf2; attack; roll 1; done", "city: 2010", result="DE")
    assert step(play(game, "target 2010; add Inf1; attack"))[1] == either(edition, "combat-roll", "siege-gun")


@both_editions
@pytest.mark.rule("RSR 7.4.3", "WFTM 8.47")
def test_any_fortress_but_sevastopol_is_a_plain_major_city_in_red_star_rising(edition):
    written = "2009: Inf1; 2010: RC1; 2011: A1/C6-9; 2110: A2/C4-6"
    game = fought(edition, written, "DE", "pick Inf1; end-phase; target 2010; all; attack", "fortress: 2010")
    assert column(game) == either(edition, "city 1:1", "clear 1:1")


@both_editions
@pytest.mark.rule("RSR 7.4.3", "WFTM 8.48")
def test_only_in_red_star_rising_is_a_fallen_fortress_as_cheap_to_enter_as_a_town(edition):
    terrain = f"sevastopol: 2010; {DEFILE}{shores('2009', '2010')}"
    game = given(edition, "2009: SD1; axis-held: 2010", "pick SD1", terrain)
    assert ("2011" in offered(game, "move")) == (edition == RSR)


def storming(edition, written, result, script="", terrain="city: 2010"):
    return fought(edition, f"{written}; 2010: RC1", result, script, terrain, **either(edition, {}, STREETS))


@pytest.mark.rule("RSR 7.4.4", "WFTM 20.41")
def test_armour_rolls_for_street_fighting_before_it_advances_or_by_option_afterwards():
    game = storming(RSR, "2009: Pz1", "DE")
    assert step(game) == ("chance", "urban-roll") and step(play(game, "roll 2"))[1] == "pick-advance"
    game = storming(WFTM, "2009: Pz1", "DE")
    assert step(game)[1] == "pick-advance" and step(play(game, "pick Pz1; done")) == ("chance", "urban-roll")
    assert step(fought(WFTM, "2009: Pz1; 2010: RC1", "DE", "done", "city: 2010")) == ("axis", PHASE)


@both_editions
@pytest.mark.rule("RSR 7.4.4", "WFTM 20.41")
@pytest.mark.parametrize(
    ("written", "terrain", "rolls"),
    [
        ("2009: Pz1 Inf1", "city", False),
        ("2009: Pz1 Inf1/1", "city", True),
        ("2009: Div1 Inf1/1", "city", False),
        ("2009: Pz1", "sevastopol", True),
        ("2009: Pz1; entered: 2010", "sevastopol", False),
        ("2009: Pz1", "swamp", False),
    ],
)
def test_street_fighting_needs_a_city_or_fortress_and_over_half_the_steps_in_armour(edition, written, terrain, rolls):
    assert (step(storming(edition, written, "NE", terrain=f"{terrain}: 2010"))[1] == "urban-roll") == rolls


@both_editions
@pytest.mark.rule("RSR 7.4.4", "WFTM 20.42", "WFTM 20.43")
@pytest.mark.parametrize(
    ("result", "script", "worst"), [("NE", "", 1), ("A1", "lose Pz1", 3), ("A1", "give-ground; retreat 2008", 3)]
)
def test_the_streets_take_a_step_on_a_one_or_up_to_three_after_a_loss_or_retreat(edition, result, script, worst):
    declined = "done" if edition == WFTM and "retreat" in script else ""
    game = storming(edition, "2009: Pz1", result, f"{script}; {declined}")
    before = face(game, "Pz1")
    is_whole = [
        where(ended, "Pz1") != "pool" and face(ended, "Pz1") == before
        for ended in (after(game, f"roll {roll}") for roll in range(1, 7))
    ]
    assert is_whole == [roll > worst for roll in range(1, 7)]


@both_editions
@pytest.mark.rule("RSR 7.4.4", "WFTM 20.44", "WFTM 20.41")
def test_each_armoured_unit_rolls_for_itself_and_infantry_does_not(edition):
    game = storming(edition, "2009: PKG1 PKG2 IKG1", "1/-", "lose PKG2; roll 2; roll 2")
    assert (step(game), face(game, "PKG1"), where(game, "PKG2")) == (("axis", PHASE), "4-3-8", "out")


@both_editions
def test_a_corps_that_has_just_become_a_battlegroup_rolls_as_one_that_took_a_loss(edition):
    assert face(storming(edition, "2009: Pz1/1", "1/-", "roll 3"), "PKG1") == "2-1-8"


@both_editions
@pytest.mark.rule("RSR 7.4.4", "WFTM 20.41")
def test_soviet_armour_rolls_too(edition):
    game = fought(edition, f"{TANKS}; 2010: Hu1", "NE", "roll 1", "city: 2010", **either(edition, {}, STREETS))
    assert face(game, "Tk1") == "5-4-7"


@both_editions
@pytest.mark.rule("RSR 7.10.6", "WFTM 8.105", "WFTM 8.106")
def test_only_the_motherland_sends_a_retreat_to_an_empty_hex_before_a_friendly_one(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: RC1; 2011: A1")
    assert offered(game, "retreat") == {"2111", "1911"} | either(edition, {"2011"}, set())


@both_editions
@pytest.mark.rule("RSR 7.10.6", "WFTM 8.106")
def test_only_red_star_rising_waives_the_priorities_to_save_a_unit_from_a_dead_end(edition):
    terrain = shores("2010", "2009 2011 2110") + shores("2011", "2010")
    game = giving_ground(edition, "2009: Inf1; 2010: A1/C4-6", "D2", terrain=terrain)
    assert offered(game, "retreat") == either(edition, {"2011", "2110"}, set())
    assert where(game, "A1") == either(edition, "2010", "eliminated")


@both_editions
@pytest.mark.rule("RSR 7.10.6", "WFTM 8.106")
def test_only_red_star_rising_waives_them_to_save_a_step(edition):
    terrain = shores("2010", "2009 2011 2110 1910") + "major: 2010/2011"
    game = giving_ground(edition, f"{TANKS}; 2010: Pz1; 2110: Hu1", terrain=terrain)
    assert offered(game, "retreat") == either(edition, {"2011", "2110"}, set())
    assert face(game, "Pz1") == either(edition, "9-8-7", "7-6-7")


@both_editions
@pytest.mark.rule("RSR 7.11.2", "WFTM 8.104")
def test_only_red_star_rising_bars_an_empty_enemy_zoc_to_a_unit_that_lacks_supply(edition):
    game = giving_ground(edition, f"{RINGED}; 2010: Inf1/lack")
    assert where(game, "Inf1") == either(edition, "pool", "2010")


@both_editions
@pytest.mark.rule("RSR 7.14.4", "WFTM 8.104")
def test_only_in_red_star_rising_must_the_host_of_an_unsupplied_unit_have_a_zoc(edition):
    game = giving_ground(edition, f"{RINGED}; 2010: Inf1/oos; 2110: SD1")
    assert where(game, "Inf1") == either(edition, "pool", "2110")
    game = giving_ground(edition, f"{RINGED}; 2010: Inf1; 2110: SD1")
    assert (where(game, "Inf1"), face(game, "Inf1")) == ("2110", "5-7-4")


@pytest.mark.rule("RSR 7.14.4", "RSR 7.14.5")
def test_a_unit_from_the_same_battle_opens_no_hex_to_an_unsupplied_one():
    terrain = shores("2010", "2009 2011 2111") + shores("2011", "2010 2112") + shores("2111", "2010 2112 2211")
    written = f"{TANKS}; 2010: Inf1 Inf2/oos; 2112: SD1; 2113: RC1; 2311: RC2"
    game = giving_ground(RSR, written, "D2", "leave Inf2; retreat 2011; retreat 2011", terrain)
    assert (where(game, "Inf1"), where(game, "Inf2")) == ("2112", "pool")


@both_editions
@pytest.mark.rule("RSR 7.14.1", "WFTM 8.108")
def test_a_major_river_costs_a_step_of_any_motorized_unit_or_only_of_armour(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: OSG1", terrain=f"{DEFILE} major: 2010/2011")
    assert where(game, "OSG1") == either(edition, "pool", "2011")


@both_editions
@pytest.mark.rule("RSR 7.12.1", "WFTM 8.105")
def test_only_red_star_rising_pushes_residents_and_lets_the_enemy_choose_who_dies(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: RC1; 2011: A1 HQ1", terrain=DEFILE)
    assert offered(game, "pick") == either(edition, {"RC1", "A1"}, {"RC1"})
    assert refusal(game, "pick HQ1") == either(edition, "7.12.1", "8.105")
    play(game, "done")
    assert offered(game, "eliminate") == either(edition, {"RC1", "A1"}, set())
    assert (game.to_act, where(game, "RC1")) == ("axis", either(edition, "2011", "pool"))


@both_editions
@pytest.mark.rule("RSR 7.12.1", "WFTM 8.105")
def test_the_fewest_units_that_cure_an_overstack_go_on_or_just_one(edition):
    game = giving_ground(edition, "2009: Inf1; 2010: RC1 RC2; 2011: RC3 RC4", "D1", "retreat 2011; pick RC1", DEFILE)
    assert "done" not in actions(game)
    play(game, either(edition, "pick RC3; retreat 2012", "retreat 2012"))
    assert units_in(game, "2012") == either(edition, {"RC1", "RC3"}, {"RC1"})
    assert units_in(game, "2011") == either(edition, {"RC2", "RC4"}, {"RC3", "RC4"})


@pytest.mark.rule("RSR 7.12.1")
def test_two_corps_are_not_pushed_where_one_army_would_do():
    game = giving_ground(RSR, "2009: Inf1; 2010: RC1 RC2; 2011: A1", "D1", "retreat 2011", DEFILE)
    assert actions(game) == {"pick A1", "done"}


LANE = DEFILE + shores("2011", "2010 2012")


def test_an_army_that_is_pushed_into_an_enemy_zoc_draws_a_marker_to_take_its_loss():
    game = giving_ground(RSR, "2009: Inf1; 2010: RC1; 2011: A1; 2013: Inf2", "D1", "pick A1", LANE)
    play(game, "retreat 2012; marker C6-9")
    assert (where(game, "A1"), face(game, "A1")) == ("2012", "3-5-3")


@pytest.mark.rule("RSR 7.2.5", "RSR 7.14.3")
def test_a_defender_that_was_only_pushed_can_be_attacked_alone_but_is_no_help_to_others():
    written = "2009: Inf1; 2010: RC1; 2011: A1/C6-9; 2013: Inf2"
    game = giving_ground(RSR, written, "D1", "pick A1; retreat 2012; done", LANE)
    assert strengths(play(game, "target 2012; add Inf2; attack")) == (5, 5)
    game = giving_ground(RSR, f"{written}; 2012: OSG1", "D1", "pick A1; done", LANE)
    assert strengths(play(game, "target 2012; add Inf2; attack")) == (5, 1)


@pytest.mark.rule("RSR 7.2.4")
def test_a_unit_of_the_attackers_side_that_was_only_pushed_may_still_attack():
    terrain = shores("2009", "2010 2008") + shores("2008", "2009 2007")
    written = "2009: Inf1; 2010: RC1; 2008: Inf2 Inf3; 2006: HQ1"
    game = giving_ground(RSR, written, "A1", "pick Inf2; done", terrain)
    assert offered(play(game, "target 2006"), "add") == {"Inf2"}


@pytest.mark.rule("RSR 7.2.4")
def test_a_push_gives_the_attackers_no_second_attack():
    written = "2009: Inf1; 2010: RC1; 2011: A1/C6-9; 2008: RC2"
    assert actions(giving_ground(RSR, written, "D1", "pick A1; done", LANE)) == {"end-phase"}


@pytest.mark.rule("RSR 8.0.6")
def test_a_unit_that_is_pushed_after_an_overrun_cannot_move():
    terrain = shores("2009", "2010 2008") + shores("2008", "2009 2007")
    script = "pick Pz1; overrun 2010; roll 1; give-ground; pick Inf2"
    game = given(RSR, "2009: Pz1; 2010: RC1; 2008: Inf2 Inf3", script, terrain, result="A1")
    assert (where(game, "Inf2"), offered(game, "pick")) == ("2007", {"Inf3"})


@both_editions
def test_a_retreat_may_pass_another_ally_only_in_red_star_rising(edition):
    game = giving_ground(edition, f"{TANKS}; 2010: Hu1; 2011: Ru1", "D2", terrain=LANE)
    assert where(game, "Hu1") == either(edition, "2012", "eliminated")


@both_editions
@pytest.mark.rule("RSR 7.15.3", "WFTM 8.113")
@pytest.mark.parametrize(("written", "result"), [("", "D1"), (SOVIET_COMBAT, "A1")])
def test_a_retreat_of_one_hex_lets_panzers_advance_three_or_one(edition, written, result):
    target = "2009" if written else "2010"
    script = f"retreat 1911; pick Pz1; {either(edition, 'advance 2110; advance 2210', '')}"
    game = giving_ground(edition, f"{written}; 2009: Pz1; 2010: MC1", result, script, target=target)
    assert (where(game, "Pz1"), step(game)[1]) == (either(edition, "2210", "2010"), PHASE)


@both_editions
@pytest.mark.rule("RSR 7.15.1", "WFTM 8.113")
def test_after_one_for_one_whoever_cleared_a_hex_advances_only_in_red_star_rising(edition):
    game = fought(edition, "2009: MKG1; 2011: Inf1; 2010: RC1", "1/1", "lose MKG1")
    assert offered(game, "pick") == either(edition, {"Inf1"}, set())
    game = fought(edition, "2009: MKG1; 2011: Inf1; 2010: A1/C4-6", "1/1", "lose MKG1")
    assert offered(game, "pick") == either(edition, {"A1"}, set())


@both_editions
@pytest.mark.rule("RSR 7.15.5", "WFTM 8.117")
def test_an_advance_takes_a_zoc_or_only_an_attack_strength(edition):
    game = fought(edition, f"{SOVIET_COMBAT}; 2009: Cav1 RC1; 2010: Hu1", "DE")
    assert offered(game, "pick") == either(edition, {"RC1"}, {"RC1", "Cav1"})


@both_editions
def test_on_the_first_turn_units_in_rumania_advance_only_in_red_star_rising(edition):
    game = fought(edition, f"turn 1; {SOVIET_COMBAT}; 2009: MC1; 2010: Ru1/frozen", "AE")
    assert offered(game, "pick") == either(edition, {"Ru1"}, set())


@both_editions
@pytest.mark.rule("RSR 7.9.5", "RSR 17.2.4", "WFTM 14.25", "WFTM 13.58")
def test_only_in_red_star_rising_is_a_corps_lost_whole_for_want_of_a_battlegroup(edition):
    game = fought(edition, f"{TANKS}; 2010: Inf1; 2510: IKG1", "-/2", counters=1)
    assert (where(game, "Inf1"), units_in(game, "2010")) == ("pool", either(edition, set(), {"IKG2"}))
    assert len(events(game, "eliminated")) == (edition == RSR)


def test_a_scenario_may_lift_the_limit_on_battlegroups():
    game = fought(RSR, f"{TANKS}; 2010: Inf1; 2510: IKG1", "-/2", counters=1, terms={"has_counter_limits": False})
    assert units_in(game, "2010") == {"IKG2"}


@both_editions
@pytest.mark.rule("RSR 17.2.3", "RSR 17.2.4", "WFTM 14.25", "WFTM 14.26")
def test_steps_change_hands_by_a_breakdown_and_a_buildup_or_directly(edition):
    game = given(edition, "stage battlegroups; 2010: Pz1/1 PKG1 Div1; 2510: Inf1")
    assert refusal(game, "pick Div1") == either(edition, "17.2.1", None)
    assert offered(after(game, "pick PKG1"), "give") == either(edition, set(), {"Pz1"})
    play(game, "pick Pz1; split 2+1")
    assert refusal(game, "pick PKG2") == either(edition, None, "14.25")


@pytest.mark.rule("RSR 7.10.6")
def test_the_priorities_are_not_waived_for_a_way_that_costs_as_much():
    terrain = shores("2010", "2009 2011 2110") + "major: 2010/2011"
    assert where(giving_ground(RSR, f"{TANKS}; 2010: Pz1", terrain=terrain), "Pz1") == "2011"


@pytest.mark.rule("RSR 7.10.6")
def test_the_waiver_looks_ahead_to_the_zocs_further_on():
    terrain = shores("2010", "2009 2011 2110") + shores("2011", "2010 2012")
    written = "2009: Inf1; 2010: A1/C4-6; 2110: HQ1"
    assert offered(giving_ground(RSR, f"{written}; 2013: Inf2", "D2", terrain=terrain), "retreat") == {"2011", "2110"}
    assert where(giving_ground(RSR, written, "D2", terrain=terrain), "A1") == "2012"


@pytest.mark.rule("WFTM 5.63")
def test_in_the_motherland_a_unit_does_not_attack_after_a_strategic_move():
    game = given(WFTM, "2009: Inf1; 2015: Inf2; 2016: RC1; 2010: RC2")
    game.state.position.railed = game.rules.named("Inf1").bit  # a real one ends too far away to show it
    assert offered(play(game, "end-phase"), "target") == {"2016"}
