"""6.0 to 6.3 Declaring an attack and finding its column, with airpower (9.2) and Offensive Support (7.4)."""

import pytest

from tests.games.last_stand.support import (
    actions,
    after,
    column,
    declared,
    fought,
    given,
    offered,
    play,
    refusal,
    strengths,
    units_in,
    where,
)
from tests.games.playing import events, modifiers, position, step

COMBAT = "phase german-combat"
SOVIET = "phase soviet-combat"


@pytest.mark.rule("LS 6.0")
@pytest.mark.parametrize(
    ("attackers", "defenders", "expected", "heading"),
    [
        ("1Cav", "Rifle4", (3, 4), "1:2"),
        ("Inf1", "Rifle2", (5, 2), "2:1"),
        ("Mot1 1Cav", "Rifle6", (9, 6), "3:2"),
        ("Mot1 Inf1", "Rifle8", (11, 8), "1:1"),
        ("Pz1 Pz2", "Rifle1", (20, 1), "9:1"),
        ("1Cav/1", "Rifle8", (1, 8), "1:3"),
    ],
)
def test_odds_round_for_the_defender_and_stop_at_the_ends_of_the_table(attackers, defenders, expected, heading):
    game = declared(f"0505: {attackers}; 0605: {defenders}")
    assert (strengths(game), column(game)) == (expected, f"clear {heading}")


@pytest.mark.rule("LS 6.0")
@pytest.mark.parametrize(
    ("terrain", "row", "result"),
    [
        ("", "clear", "-/2"),
        ("forest", "rough", "1/2"),
        ("marsh", "rough", "1/2"),
        ("town", "rough", "1/2"),
        ("city", "city", "-/1"),
    ],
)
def test_the_defenders_terrain_picks_the_row_and_a_six_sided_die_the_result(terrain, row, result):
    game = declared("0505: Mot1; 0605: Rifle3", terrain and f"{terrain}: 0605")
    assert (column(game), len(actions(game))) == (f"{row} 2:1", 6)
    assert f"column: {result}." in events(play(game, "roll 1"), "result")[0]


@pytest.mark.rule("LS 6.11")
def test_only_neighbours_are_attacked_and_not_across_a_lake():
    game = given(
        f"{COMBAT}; 0505: Inf1; 0506: Inf2; 0605: rifle; 0504: rifle; 0905: rifle", "", "lake: 0505/0504 0506/0605"
    )
    assert offered(game, "target") == {"0605"}
    assert [refusal(game, f"target {place}") for place in ("0504", "0905", "0404")] == ["6.11"] * 3
    assert refusal(play(game, "target 0605"), "add Inf2") == "6.11"


@pytest.mark.rule("LS 6.11", "LS 6.13")
def test_a_unit_that_has_retreated_next_to_a_fresh_one_cannot_be_attacked():
    written = "0505: Inf1; 0605: Rifle1; 0804: Pz1/2; 0904: Rifle2"
    game = fought(written, "-/1", "give-ground; retreat 0705; done")
    assert (offered(game, "target"), refusal(game, "target 0705")) == ({"0904"}, "6.13")


@pytest.mark.rule("LS 6.12", "LS 6.14")
def test_the_attacker_picks_his_units_and_every_defender_fights():
    game = given(f"{COMBAT}; 0505: Inf1 Pz1; 0604: Mot1; 0605: Rifle3 Rifle4 Garrison1", "target 0605")
    assert "attack" not in actions(game)
    assert strengths(after(game, "add Inf1; add Mot1; attack")) == (11, 8)
    assert strengths(after(game, "all; attack")) == (21, 8)


@pytest.mark.rule("LS 6.13", "LS 6.15")
def test_stacked_units_may_attack_different_hexes_but_nobody_fights_twice():
    game = given(f"{COMBAT}; 0505: Inf1 Inf2; 0605: Rifle1; 0504: Rifle2", result="-/-")
    play(game, "target 0605; add Inf1; attack; roll 1")
    assert refusal(game, "target 0605") == "6.13"
    assert (offered(play(game, "target 0504"), "add"), refusal(game, "add Inf1")) == ({"Inf2"}, "6.13")


@pytest.mark.rule("LS 6.16")
def test_a_lone_unit_may_attack_several_hexes_on_the_defenders_best_terrain():
    written = f"{COMBAT}; 0505: Pz1; 0506: Inf1; 0605: Rifle1; 0504: Rifle2"
    game = given(written, "target 0605; add Pz1", "forest: 0504; entrenchment: 0504 0605; river: 0505/0504")
    assert refusal(after(game, "add Inf1"), "target 0504") == "6.16"
    assert refusal(play(game, "target 0504"), "add Inf1") == "6.16"
    assert (strengths(play(game, "attack")), column(game)) == ((5, 5), "rough 1:1")


@pytest.mark.rule("LS 6.17", "LS 6.82")
def test_disrupted_units_and_those_with_no_strength_cannot_attack():
    game = given(f"{COMBAT}; 0505: Inf1/disrupted Legion Supply1; 0604: Inf2/isolated; 0605: rifle", "target 0605")
    assert offered(game, "add") == {"Inf2"}
    assert {refusal(game, f"add {unit}") for unit in ("Inf1", "Legion", "Supply1")} == {"6.17"}


@pytest.mark.rule("LS 6.82")
def test_a_disrupted_unit_defends_at_full_strength():
    assert strengths(declared("0505: Inf1; 0605: Rifle4/disrupted")) == (5, 4)


@pytest.mark.rule("LS 6.18", "LS 6.22", "LS 8.17")
def test_non_combat_units_alone_are_destroyed_without_a_roll():
    game = declared("german-air 1; 0505: 1Cav/1; 0605: Katyusha1", "entrenchment: 0605")
    assert (where(game, "Katyusha1"), step(game)) == ("eliminated", ("german", "pick-advance"))


@pytest.mark.rule("LS 6.21")
@pytest.mark.parametrize(
    ("weather", "bridge", "attack"),
    [
        ("clear", "", 8),
        ("clear", "road", 10),
        ("clear", "railway", 10),
        ("clear", "track", 10),
        ("rain", "track", 8),
        ("frozen", "", 10),
        ("snow", "", 10),
    ],
)
def test_only_units_that_attack_over_an_open_unbridged_river_are_halved(weather, bridge, attack):
    terrain = f"river: 0505/0605; {bridge and f'{bridge}: 0505/0605'}"
    assert strengths(declared(f"weather {weather}; 0505: Inf1; 0604: Inf2; 0605: Rifle1", terrain)) == (attack, 1)


@pytest.mark.rule("LS 6.22")
def test_an_entrenchment_adds_two_to_a_soviet_stack_and_nothing_to_a_german_one():
    assert strengths(declared("0505: Inf1; 0605: Rifle1 Rifle3", "entrenchment: 0605")) == (5, 6)
    assert strengths(declared(f"{SOVIET}; 0505: Rifle4; 0605: Inf1", "entrenchment: 0605")) == (4, 6)


@pytest.mark.rule("LS 6.23")
def test_armour_is_halved_attacking_into_or_defending_in_a_city():
    assert strengths(declared("0505: Pz1 Mot1; 0605: Tank5 Rifle3", "city: 0605")) == (5 + 6, 3 + 3)
    assert strengths(declared(f"{SOVIET}; 0505: Tank5; 0605: Pz1 Mot1", "city: 0605")) == (3, 4 + 5)
    assert strengths(declared("0505: Pz1; 0605: Tank5", "city: 0505; town: 0605")) == (10, 5)


@pytest.mark.rule("LS 6.17", "LS 6.24", "LS 6.25", "LS 7.61", "LS 7.62")
@pytest.mark.parametrize(("mark", "expected"), [("oos", (3 + 3, 4)), ("isolated", (2 + 2, 2))])
def test_want_of_supply_halves_or_quarters_each_unit_rounding_up(mark, expected):
    assert strengths(declared(f"0505: Inf1/{mark} Inf2/{mark}; 0605: Rifle7/{mark}")) == expected


@pytest.mark.rule("LS 6.26")
def test_modifiers_are_cumulative_and_terrain_comes_before_supply():
    game = declared("0505: Pz1/oos; 0605: Rifle4/oos", "city: 0605; river: 0505/0605; entrenchment: 0605")
    assert strengths(game) == (2, (4 + 2) // 2)


@pytest.mark.rule("LS 6.31")
@pytest.mark.parametrize(
    ("weather", "german", "soviet"), [("rain", "2:1", "1:1"), ("frozen", "3:2", "3:2"), ("snow", "1:1", "2:1")]
)
def test_the_cold_shifts_german_attacks_left_and_soviet_attacks_right(weather, german, soviet):
    assert column(declared(f"weather {weather}; 0505: Mot1; 0605: Rifle3")) == f"clear {german}"
    assert column(declared(f"{SOVIET}; weather {weather}; 0505: Rifle6; 0605: Inf1")) == f"clear {soviet}"


@pytest.mark.rule("LS 6.32", "LS 9.21", "LS 9.22", "LS 9.23")
@pytest.mark.parametrize(
    ("attacker", "defender", "heading"),
    [("air", "no-air", "4:1"), ("no-air", "air", "1:1"), ("air", "air", "2:1"), ("no-air", "no-air", "2:1")],
)
def test_the_attacker_and_then_the_defender_may_each_spend_one_air_point_for_two_columns(attacker, defender, heading):
    game = declared("german-air 3; soviet-air 3; 0505: Mot1; 0605: Rifle3")
    assert (step(game), step(play(game, attacker))) == (("german", "air"), ("soviet", "air"))
    assert (step(play(game, defender)), column(game)) == (("chance", "combat-roll"), f"clear {heading}")
    left = position(game).german_air, position(game).soviet_air
    assert left == (3 - (attacker == "air"), 3 - (defender == "air"))


@pytest.mark.rule("LS 6.35", "LS 8.37")
@pytest.mark.parametrize(("damage", "shift"), [(9, 0), (10, 1), (13, 1), (14, 2), (16, 2), (17, 3), (20, 3)])
def test_soviet_damage_shifts_german_attacks(damage, shift):
    game = declared(f"damage {damage - 1}; morale-damage 1; 0505: Mot1; 0605: Rifle3")
    assert sum(modifiers(game).values()) == shift


@pytest.mark.rule("LS 6.35")
def test_soviet_damage_does_not_touch_soviet_attacks():
    assert modifiers(declared(f"{SOVIET}; damage 12; 0505: Rifle6; 0605: Inf1")) == {}


@pytest.mark.rule("LS 6.36")
def test_shifts_are_netted_before_they_meet_the_edge_of_the_table():
    game = play(declared("weather snow; damage 10; german-air 1; 0505: 1Cav/1; 0605: Rifle8"), "air")
    assert (sorted(modifiers(game).values()), column(game)) == ([-2, 1, 2], "clear 1:2")


def supported(written, attackers="add Inf1", terrain=""):
    return given(f"{COMBAT}; 0605: Rifle2; {written}", f"target 0605; {attackers}", terrain, result="-/-")


@pytest.mark.rule("LS 6.31", "LS 6.33", "LS 7.44")
def test_offensive_support_gives_two_columns_and_cancels_the_cold():
    game = supported("weather snow; 0505: Inf1; 0105: Supply1/support")
    assert column(after(game, "attack")) == "clear 1:1"
    assert column(after(game, "support Supply1; attack")) == "clear 4:1"


@pytest.mark.rule("LS 6.33", "LS 7.44")
@pytest.mark.parametrize("supply", ["0101: Supply1/support", "0405: Supply1", "0405: OtherSupply1/support"])
def test_support_comes_from_a_committed_unit_of_the_formation_within_four_hexes(supply):
    game = supported(f"0505: Inf1; {supply}")
    assert (offered(game, "support"), refusal(game, "support Supply1")) == (set(), "7.44")


@pytest.mark.rule("LS 7.44")
def test_support_reaches_exactly_four_hexes():
    assert offered(supported("0505: Inf1; 0501: Supply1/support; 0510: Supply2/support"), "support") == {"Supply1"}


@pytest.mark.rule("LS 6.33", "LS 7.44")
def test_support_must_reach_half_the_attackers_and_is_not_spent_otherwise():
    game = supported("0505: Inf1 OtherInf; 0604: OtherPz; 0405: Supply1/support", "add Inf1; add OtherInf")
    assert modifiers(after(game, "support Supply1; attack")) == {"Offensive Support": 2}
    play(game, "support Supply1; add OtherPz; attack")
    assert (modifiers(game), position(game).support_given) == ({}, {})


@pytest.mark.rule("LS 7.44", "LS 7.45")
def test_two_formations_may_make_up_the_half_and_both_supply_units_are_charged():
    written = "0505: Inf1 OtherInf; 0604: Optional1 Optional2; 0405: Supply1/support OtherSupply1/support"
    game = play(supported(written, "all"), "support Supply1; support OtherSupply1; attack")
    assert (modifiers(game), position(game).support_given) == (
        {"Offensive Support": 2},
        {"Supply1": 1, "OtherSupply1": 1},
    )


@pytest.mark.rule("LS 6.34", "LS 7.45")
@pytest.mark.parametrize(("weather", "attacks"), [("clear", 2), ("rain", 2), ("frozen", 2), ("snow", 1)])
def test_a_supply_unit_supports_two_attacks_or_one_in_snow(weather, attacks):
    written = f"{COMBAT}; weather {weather}; 0505: Inf1 Inf2 Supply1/support; 0506: Inf3"
    game, count = given(f"{written}; 0605: Rifle1; 0504: Rifle2; 0507: Rifle3", result="-/-"), 0
    for unit, target in (("Inf1", "0605"), ("Inf2", "0504"), ("Inf3", "0507")):
        play(game, f"target {target}; add {unit}")
        count += len(support := offered(game, "support"))
        play(game, f"{'support Supply1' * bool(support)}; attack; roll 1")
    assert count == attacks


@pytest.mark.rule("LS 7.43", "LS 7.46")
def test_supply_units_are_committed_after_movement_unless_alone_in_a_zoc():
    game = given("0505: Supply1; 0604: Supply2 Inf1; 1505: Supply3; 0605: rifle", "end-phase")
    assert (offered(game, "commit"), refusal(game, "commit Supply1")) == ({"Supply2", "Supply3"}, "7.46")
    assert position(play(game, "commit Supply2; done")).offensive == ["Supply2"]


@pytest.mark.rule("LS 7.47", "LS 7.48")
def test_committed_supply_units_go_back_to_the_pool_after_combat_even_if_unused():
    game = given("0405: Supply1 Supply2; 0505: Inf1; 0605: rifle", "end-phase; commit Supply1; done")
    assert units_in(game, "0405") == {"Supply1", "Supply2"}
    play(game, "end-phase")
    assert (where(game, "Supply1"), where(game, "Supply2"), position(game).offensive) == ("pool", "0405", [])


@pytest.mark.rule("LS 6.21")
def test_a_river_on_another_side_of_the_attacker_does_not_matter():
    assert strengths(declared("0505: Inf1; 0605: Rifle1", "river: 0505/0405")) == (5, 1)
