"""Declaring an attack, and its odds and modifiers (7.1-7.7; 8.1-8.7)."""

import pytest

from tests.games.motherland.fighting import AXIS_COMBAT, SOVIET_COMBAT
from tests.games.motherland.support import (
    actions,
    after,
    both_editions,
    column,
    declared,
    either,
    face,
    given,
    hexes,
    offered,
    pass_until,
    play,
    refusal,
    strengths,
    where,
)
from tests.games.playing import modifiers, step

pytestmark = both_editions


def choosing(edition, written, script="target 2010", terrain="", **settings):
    return given(edition, f"{AXIS_COMBAT}; {written}", script, terrain, **settings)


@pytest.mark.rule("RSR 7.1.1", "RSR 7.2.3", "WFTM 8.22", "WFTM 8.23")
def test_attacks_are_made_one_at_a_time_in_any_order_or_not_at_all(edition):
    game = choosing(edition, "2009: Inf1; 2010: RC1; 2509: Inf2; 2510: RC2", "")
    assert actions(game) == {"target 2010", "target 2510", "end-phase"}
    play(game, "target 2510; add Inf2; attack")
    assert refusal(game, "target 2010") is not None
    assert actions(play(game, "roll 3")) == {"target 2010", "end-phase"}
    assert play(game, "end-phase").to_act == "soviet"


@pytest.mark.rule("RSR 7.2.1", "WFTM 8.21")
def test_units_attack_only_in_their_own_combat_phase(edition):
    written = "2009: Inf1; 2010: A1/C4-6"
    assert not offered(given(edition, written), "target")
    game = choosing(edition, written, "")
    assert (game.to_act, offered(game, "target")) == ("axis", {"2010"})
    assert offered(after(game, "target 2010"), "add") == {"Inf1"}
    play(game, "end-phase")
    assert (game.to_act, offered(game, "target")) == ("soviet", {"2009"})


@pytest.mark.rule("RSR 7.2.2", "WFTM 8.21", "WFTM 8.46")
@pytest.mark.parametrize("water", ["lake", "ice", "causeway"])
def test_an_attacker_is_next_to_its_target_with_no_lake_between(edition, water):
    written = "2009: Inf1; 2011: Inf2; 2008: Inf3; 2010: RC1; 2012: RC2; 2510: RC3"
    game = choosing(edition, written, "", f"{water}: 2011/2010 2011/2012")
    case = either(edition, "7.2.2", "8.21")
    assert [refusal(game, f"target {place}") for place in ("2010", "2012", "2510", "2110")] == [None, *[case] * 3]
    play(game, "target 2010")
    assert [refusal(game, f"add {unit}") for unit in ("Inf1", "Inf2", "Inf3")] == [None, case, case]


@pytest.mark.rule("RSR 7.2.4", "WFTM 8.23", "WFTM 8.32")
def test_a_unit_attacks_once_in_a_phase(edition):
    game = choosing(edition, "2009: Inf1 Inf2; 2010: RC1; 2110: RC2; 1910: RC3", "target 2010; add Inf1")
    play(game, "attack; roll 3; target 2110")
    assert refusal(game, "add Inf1") == either(edition, "7.2.4", "8.23")
    assert actions(play(game, "add Inf2; attack; roll 3")) == {"end-phase"}


@pytest.mark.rule("RSR 7.2.5", "WFTM 8.23")
def test_a_unit_is_attacked_once_in_a_phase_and_again_in_the_next_turn(edition):
    terrain = "axis source: 2009; soviet source: 2011; railway: 2011-2012"
    written = "2009: Inf1 Inf2; 2010: RC1; 2012: HQ1"
    game = choosing(edition, written, "target 2010; add Inf1; attack; roll 3", terrain)
    assert refusal(game, "target 2010") == either(edition, "7.2.5", "8.23")
    assert offered(play(pass_until(game, 3, "axis-combat"), "target 2010"), "add") == {"Inf1", "Inf2"}


@pytest.mark.rule("RSR 7.2.6", "WFTM 8.24")
def test_a_unit_with_no_attack_strength_cannot_attack(edition):
    game = choosing(edition, "2009: Inf1 SD1 Sec1; 2010: RC1; 2509: Sec2; 2510: RC2", "")
    assert offered(game, "target") == {"2010"}
    play(game, "target 2010")
    assert {refusal(game, "add SD1"), refusal(game, "add Sec1")} == {either(edition, "7.2.6", "8.24")}


@pytest.mark.rule("RSR 7.3.1", "WFTM 8.31", "WFTM 8.33", "WFTM 8.22")
def test_attackers_from_several_hexes_add_up_against_everything_in_the_target(edition):
    game = choosing(edition, "2009: Inf1 Pz1; 2011: Inf2/1; 2010: RC1 MC1 HQ1 Factory1", "target 2010; all; attack")
    assert strengths(game) == (5 + 9 + 3, 2 + 2 + 1 + 1)


@pytest.mark.rule("RSR 7.3.1", "WFTM 8.32")
def test_units_in_one_hex_may_attack_different_hexes(edition):
    game = choosing(edition, "2009: Inf1 Pz1; 2010: RC1; 2110: RC2", "target 2010; add Pz1; attack")
    assert strengths(game) == (9, 2)
    assert strengths(play(game, "roll 3; target 2110; add Inf1; attack")) == (5, 2)


@pytest.mark.rule("RSR 7.3.1", "WFTM 8.34")
def test_only_a_unit_that_attacks_alone_may_attack_several_hexes(edition):
    game = choosing(edition, "2009: Inf1 Pz1; 2010: RC1; 2110: RC2; 1910: RC3; 2011: RC4", "target 2010; add Pz1")
    case = either(edition, "7.3.1", "8.34")
    assert offered(game, "target") == {"2110", "1910"}
    assert refusal(game, "target 2011") == either(edition, "7.2.2", "8.21")
    assert refusal(after(game, "add Inf1"), "target 2110") == case
    assert refusal(play(game, "target 2110"), "add Inf1") == case
    assert strengths(play(game, "target 1910; attack")) == (9, 6)


@pytest.mark.rule("RSR 7.2.5", "WFTM 8.23")
def test_a_hex_that_has_been_attacked_cannot_be_added_to_another_attack(edition):
    game = choosing(edition, "2009: Inf1 Pz1; 2010: RC1; 2110: RC2", "target 2010; add Pz1; attack; roll 3")
    assert refusal(play(game, "target 2110; add Inf1"), "target 2010") == either(edition, "7.2.5", "8.23")


@pytest.mark.rule("RSR 7.3.1", "RSR 7.4.1", "WFTM 8.35")
@pytest.mark.parametrize(
    ("terrain", "row"), [("forest: 2110", "rough"), ("forest: 2110; swamp: 2010", "city"), ("city: 2110", "city")]
)
def test_against_several_hexes_the_defenders_best_terrain_counts(edition, terrain, row):
    game = choosing(edition, "2009: Pz1; 2010: RC1; 2110: RC2", "target 2010; add Pz1; target 2110; attack", terrain)
    assert column(game) == f"{row} 2:1"


@pytest.mark.rule("RSR 7.3.1", "WFTM 8.36")
def test_italians_attack_with_germans_but_not_with_hungarians(edition):
    game = choosing(edition, "2009: Inf1 Hu1; 2011: It8; 2110: ItCorps; 2010: RC1")
    assert "all" not in actions(game)
    play(game, "add It8")
    assert refusal(game, "add Hu1") == either(edition, "7.3.1", "8.36")
    assert strengths(play(game, "all; attack")) == (4 + 5 + 2, 2)


@pytest.mark.rule("WFTM 8.36")
def test_different_allies_defend_together(edition):
    written = f"{SOVIET_COMBAT}; 2009: A1/C6-9; 2010: Hu1; 2110: Ru1"
    assert strengths(given(edition, written, "target 2010; add A1; target 2110; attack")) == (6, 6)


@pytest.mark.rule("RSR 7.1.2", "WFTM 8.1")
@pytest.mark.parametrize(
    ("attackers", "odds", "heading"),
    [
        ("2009: Pz1 Hu1", (11, 4), "2:1"),
        ("2009: Pz1 Div1; 2011: Hu1", (15, 4), "3:1"),
        ("2009: Div1 Hu1", (6, 4), "3:2"),
        ("2009: Pz1 Pz2; 2011: Pz3 Inf1; 2110: Inf2 Inf3", (42, 4), "7:1"),
    ],
)
def test_odds_round_down_to_a_column_and_stop_at_the_last(edition, attackers, odds, heading):
    game = declared(edition, f"{attackers}; 2010: RC1 RC2")
    assert (strengths(game), column(game)) == (odds, f"clear {heading}")


@pytest.mark.rule("RSR 1.5.1", "WFTM 2.4")
def test_each_unit_is_halved_by_itself_and_rounds_up(edition):
    game = declared(edition, "2009: Inf1/oos Inf2/lack; 2011: Inf3/emergency; 2010: A1/C6-9/oos Lead2/oos")
    assert strengths(game) == (3 + 3 + 5, 5 + 1)


@pytest.mark.rule("RSR 1.5.1", "WFTM 2.4")
def test_a_value_that_is_both_halved_and_doubled_stays_as_it_is(edition):
    assert strengths(declared(edition, "2009: Pz1; 2010: A1/C6-9/oos", "major: 2009/2010")) == (9, 9)


def test_lack_of_supply_leaves_a_defender_whole(edition):
    assert strengths(declared(edition, "2009: Pz1; 2010: A1/C6-9/lack")) == (9, 9)


@pytest.mark.rule("RSR 7.4.1", "WFTM 8.41")
@pytest.mark.parametrize(
    ("terrain", "turn", "row"),
    [
        *(("town", 2, "clear"), ("tundra", 2, "clear"), ("forest", 2, "rough"), ("mountain", 2, "rough")),
        *(("swamp", 2, "city"), ("swamp", 8, "rough"), ("city", 2, "city")),
    ],
)
def test_the_defenders_terrain_picks_the_row_and_changes_no_strength(edition, terrain, turn, row):
    game = declared(edition, f"turn {turn}; 2009: Inf1; 2010: RC1", f"{terrain}: 2010; swamp: 2009")
    assert (strengths(game), column(game)) == ((5, 2), f"{row} 2:1")


@pytest.mark.rule("RSR 7.4.2", "WFTM 8.42")
@pytest.mark.parametrize(("defenders", "total"), [("HQ1", 2), ("RC1", 4), ("RC1 RC2", 6), ("RC1/oos", 2)])
def test_a_minor_river_adds_two_to_the_whole_defence_or_one_to_a_total_of_one(edition, defenders, total):
    assert strengths(declared(edition, f"2009: Inf1; 2010: {defenders}", "minor: 2009/2010")) == (5, total)


@pytest.mark.rule("RSR 7.4.2", "WFTM 8.43", "WFTM 8.44", "WFTM 8.45")
@pytest.mark.parametrize(
    ("terrain", "total"),
    [
        ("major: 2009/2010 2011/2010", 12),
        ("major: 2009/2010; minor: 2011/2010", 12),
        ("major: 2009/2010", 6),
        ("minor: 2009/2010", 6),
    ],
)
def test_a_major_river_doubles_the_defence_unless_some_attacker_crosses_no_river(edition, terrain, total):
    assert strengths(declared(edition, "2009: Inf1; 2011: Inf2; 2010: A1/C4-6", terrain)) == (10, total)


def test_one_unit_that_attacks_two_hexes_is_across_a_river_only_if_it_is_for_both(edition):
    written, script = "2009: Pz1; 2010: RC1; 2110: RC2", "target 2010; add Pz1; target 2110; attack"
    assert strengths(choosing(edition, written, script, "major: 2009/2010")) == (9, 4)
    assert strengths(choosing(edition, written, script, "major: 2009/2010; minor: 2009/2110")) == (9, 8)


@pytest.mark.rule("RSR 7.4.3", "WFTM 8.47")
def test_a_fortress_is_a_major_city_for_the_soviets_until_an_axis_unit_has_entered_it(edition):
    game = declared(edition, "2009: Inf1; 2010: RC1; 2011: A1/C4-6", "sevastopol: 2010", result="DE")
    assert column(game) == "city 2:1"
    play(game, "roll 1; pick Inf1")
    assert hexes(game, "entered") == {"2010"}
    assert column(play(game, "end-phase; target 2010; add A1; attack")) == "clear 1:2"
    assert column(declared(edition, "2009: Inf1; 2010: RC1; entered: 2010", "sevastopol: 2010")) == "clear 2:1"


@pytest.mark.rule("RSR 7.4.5", "WFTM 8.46")
def test_in_snow_only_soviet_foot_attacks_across_the_ice(edition):
    written, ice = "2009: RC1 MC1; 2010: Hu1", "ice: 2009/2010"
    game = given(edition, f"turn 8; {SOVIET_COMBAT}; 2011: A1/C4-6; {written}", "target 2010", ice)
    assert offered(game, "add") == {"RC1", "A1"}
    written = "2009: A1/C4-6; 2010: Inf1; 2509: A2/C4-6; 2510: Inf2"
    assert offered(given(edition, f"turn 6; {SOVIET_COMBAT}; {written}", terrain=ice), "target") == {"2510"}
    assert offered(given(edition, f"turn 8; {AXIS_COMBAT}; {written}", terrain=ice), "target") == {"2509"}


@pytest.mark.rule("RSR 7.4.5", "RSR 7.1.2", "WFTM 8.1")
@pytest.mark.parametrize(("turn", "bonus"), [(7, 0), (8, 3), (11, 3), (22, 1), (39, 1)])
def test_winter_adds_to_the_rolls_of_both_sides(edition, turn, bonus):
    for written in ("2009: Inf1; 2010: RC1", f"{SOVIET_COMBAT}; 2009: A1/C4-6; 2010: Inf1"):
        assert sum(modifiers(declared(edition, f"turn {turn}; {written}")).values()) == bonus


@pytest.mark.rule("RSR 7.4.5", "WFTM 8.1")
def test_an_overrun_in_the_first_winter_adds_four(edition):
    game = given(edition, "turn 9; 2009: Pz1; 2010: RC1", "pick Pz1; overrun 2010")
    assert modifiers(game) == {"Overrun": 1, "Winter": 3}


@pytest.mark.rule("RSR 7.1.2", "WFTM 8.1")
def test_modifiers_add_up_and_a_roll_above_ten_is_ten(edition):
    game = declared(edition, f"turn 8; {SOVIET_COMBAT}; 2009: A1/C4-6; 2008: OSG1; 2010: Inf1")
    assert (face(after(game, "roll 1"), "Inf1"), face(after(game, "roll 1"), "A1")) == ("3-5-4", "2-3-3")
    assert {where(after(game, f"roll {roll}"), "Inf1") for roll in (4, 5, 6)} == {"pool"}


@pytest.mark.rule("RSR 7.5.2", "WFTM 8.51", "WFTM 8.52", "WFTM 8.54")
def test_any_number_of_fleets_over_soviet_defenders_shift_one_column_to_the_right(edition):
    written = "2009: Inf1; 2010: RC1; 2005: Air3 Air5; fleet Air3: 2010"
    assert column(declared(edition, written)) == "clear 3:1"
    assert column(declared(edition, f"{written}; fleet Air5: 2009")) == "clear 3:1"


@pytest.mark.rule("RSR 7.5.3", "WFTM 8.51", "WFTM 8.53")
def test_a_fleet_over_axis_defenders_shifts_one_column_to_the_left(edition):
    written = f"{SOVIET_COMBAT}; 2009: A1/C6-9; 2010: Hu1; 2015: Air3; fleet Air3: 2012"
    assert column(declared(edition, written)) == "clear 3:2"


@pytest.mark.rule("RSR 7.5.1", "WFTM 8.52")
def test_a_fleet_must_reach_every_defender_and_need_not_reach_the_attacker(edition):
    edge = either(edition, 2014, 2013)
    written = "2009: Pz1; 2010: RC1; 2110: RC2; 2016: Air3; fleet Air3: "
    assert column(declared(edition, f"{written}{edge}")) == "clear 5:1"
    assert column(declared(edition, f"{written}{edge + 1}")) == "clear 4:1"
    assert column(choosing(edition, f"{written}{edge}", "target 2010; add Pz1; target 2110; attack")) == "clear 2:1"


@pytest.mark.rule("RSR 7.1.2", "WFTM 8.1")
def test_the_air_shift_stops_at_both_ends_of_the_table(edition):
    air = "2005: Air3; fleet Air3: 2010"
    assert column(declared(edition, f"2009: Pz1; 2010: HQ1; {air}")) == "clear 7:1"
    assert column(declared(edition, f"{SOVIET_COMBAT}; 2009: RC1; 2010: Hu1; {air}")) == "clear 1:3"


@pytest.mark.rule("RSR 7.5.4", "RSR 7.4.5", "WFTM 8.55")
def test_fleets_are_no_help_in_snow(edition):
    assert column(declared(edition, "turn 8; 2009: Inf1; 2010: RC1; 2005: Air3; fleet Air3: 2010")) == "clear 2:1"


@pytest.mark.rule("RSR 7.5.2", "RSR 7.5.3", "WFTM 8.56", "WFTM 8.51")
def test_fleets_shift_the_overruns_of_both_sides(edition):
    air = "2005: Air3; fleet Air3: 2010"
    assert column(given(edition, f"2009: Pz1; 2010: RC1; {air}", "pick Pz1; overrun 2010")) == "clear 5:1"
    game = given(edition, f"stage soviet-movement; 2009: Tk1/A10-8; 2010: Hu1; {air}", "pick Tk1; overrun 2010")
    assert column(game) == "clear 2:1"


@pytest.mark.rule("RSR 7.6.2", "WFTM 8.71", "WFTM 8.72")
@pytest.mark.parametrize("target", ["city", "sevastopol"])
def test_the_axis_may_add_four_with_the_siege_gun_once_the_markers_are_known(edition, target):
    game = play(declared(edition, "2009: Pz1; 2008: Siege; 2010: A1", f"{target}: 2010"), "marker C4-6")
    assert step(game) == ("axis", "siege-gun")
    assert modifiers(after(game, "hold-fire")) == {}
    assert modifiers(play(game, "bombard")) == {"Siege gun": 4}


@pytest.mark.rule("RSR 7.6.2", "WFTM 8.71", "WFTM 8.74")
@pytest.mark.parametrize(
    ("written", "terrain"),
    [
        ("2009: Inf1; 2007: Siege", "city: 2010"),
        ("2009: Inf1; 2008: Siege", "town: 2010"),
        ("2009: Inf1; 2008: Siege", "swamp: 2010"),
        ("2009: Inf1; 2008: Siege; entered: 2010", "sevastopol: 2010"),
        ("2009: It8; 2008: Siege", "city: 2010"),
    ],
)
def test_the_siege_gun_needs_a_german_attack_on_a_city_or_fortress_within_two_hexes(edition, written, terrain):
    assert step(declared(edition, f"{written}; 2010: RC1", terrain)) == ("chance", "combat-roll")


@pytest.mark.rule("RSR 7.6.2", "WFTM 8.74")
def test_the_siege_gun_fires_once_in_a_phase_and_may_wait_for_a_later_battle(edition):
    game = choosing(edition, "2009: Inf1 Inf2; 2008: Siege; 2010: RC1; 2110: RC2", "", "city: 2010 2110", result="NE")
    second = "roll 1; target 2110; add Inf2; attack"
    play(game, "target 2010; add Inf1; attack")
    assert step(after(game, f"hold-fire; {second}")) == ("axis", "siege-gun")
    assert step(after(game, f"bombard; {second}")) == ("chance", "combat-roll")


@pytest.mark.rule("RSR 7.6.3", "WFTM 8.73")
def test_at_the_front_the_siege_gun_fires_from_an_attackers_hex_but_not_alone(edition):
    assert step(declared(edition, "2009: Inf1 Siege; 2010: RC1", "city: 2010"))[1] == "siege-gun"
    assert step(declared(edition, "2009: Inf1; 2011: Siege; 2010: RC1", "city: 2010"))[1] == "combat-roll"


@pytest.mark.rule("RSR 7.7.2", "WFTM 8.62", "WFTM 8.63", "WFTM 8.64")
def test_support_within_three_hexes_of_the_defender_always_adds_whatever_lies_between(edition):
    written, terrain = f"{SOVIET_COMBAT}; 2009: A1/C4-6; 2010: Inf1; 2011: Inf2", "sea: 2012"
    assert modifiers(declared(edition, f"{written}; 2013: OSG1 OSG2", terrain)) == {"OSG1": 3}
    assert modifiers(declared(edition, f"{written}; 2014: OSG1; 2006: OSG2", terrain)) == {}


@pytest.mark.rule("RSR 7.7.2", "WFTM 8.62")
def test_support_serves_any_number_of_attacks_but_must_reach_every_defender(edition):
    written = f"{SOVIET_COMBAT}; 2009: MC1 MC2; 2010: Hu1; 2008: Hu2; 2011: OSG1"
    game = given(edition, written, "target 2010; add MC1; attack", result="NE")
    assert modifiers(game) == modifiers(after(game, "roll 1; target 2008; add MC2; attack")) == {"OSG1": 3}
    assert modifiers(given(edition, written.replace("2011", "2012"), "target 2010; add MC1; target 2008; attack")) == {}


@pytest.mark.rule("RSR 7.7.1", "WFTM 8.61")
def test_support_helps_soviet_overruns_and_never_a_defence(edition):
    assert modifiers(declared(edition, "2009: Inf1; 2010: RC1; 2011: OSG1")) == {}
    game = given(edition, "stage soviet-movement; 2009: MC1; 2008: OSG1; 2010: Hu1", "pick MC1; overrun 2010")
    assert modifiers(game) == {"Overrun": 1, "OSG1": 3}


@pytest.mark.rule("WFTM 8.65")
def test_support_moves_after_every_other_unit(edition):
    game = given(edition, "stage soviet-movement; 2009: RC1; 2008: OSG1; 2007: OSG2", "pick OSG1; move 2109; done")
    assert offered(game, "pick") == {"OSG2"}


@pytest.mark.rule("RSR 7.6.1", "WFTM 8.75")
def test_the_siege_gun_moves_only_along_a_railway(edition):
    game = given(edition, "2009: Siege", "pick Siege", "railway: 2009-2011")
    assert offered(game, "move") == {"2010", "2011"}


def test_units_that_start_in_rumania_do_not_attack_on_the_first_turn(edition):
    game = choosing(edition, "turn 1; 2009: Inf1 Inf2/frozen; 2010: RC1")
    assert refusal(game, "add Inf2") == either(edition, "19.2.4", "17.42")


def test_against_two_hexes_the_siege_gun_fires_only_if_both_are_cities(edition):
    written, script = "2009: Pz1; 2008: Siege; 2010: RC1; 2110: RC2", "target 2010; add Pz1; target 2110; attack"
    assert step(choosing(edition, written, script, "city: 2010"))[1] == "combat-roll"
    assert step(choosing(edition, written, script, "city: 2010 2110"))[1] == "siege-gun"
