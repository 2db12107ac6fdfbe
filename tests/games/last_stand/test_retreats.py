"""6.6 Retreats."""

import pytest

from tests.games.last_stand.support import (
    actions,
    after,
    fought,
    given,
    lost,
    offered,
    play,
    refusal,
    strengths,
    units_in,
    waiting,
    where,
)
from tests.games.playing import position, step

SOVIET = "phase soviet-combat"
# Attackers in 0505 and 0705 leave only 0606 free of their ZOCs; one in 0706 as well leaves nothing free.
RINGED_BY_SOVIETS = f"{SOVIET}; 0505: Rifle1; 0706: Rifle2"
RINGED_BY_GERMANS = "0505: Inf1; 0706: Inf2"


def giving_ground(written, hexes=1, script="", terrain=""):
    return fought(written, f"-/{hexes}", f"give-ground; {script}", terrain)


@pytest.mark.rule("LS 6.62", "LS 6.81")
def test_a_stack_may_part_and_everybody_who_retreats_is_disrupted():
    game = giving_ground("0505: Inf1; 0605: Rifle1 Rifle2", 1, "leave R2; retreat 0705; retreat 0706")
    assert (where(game, "R1"), where(game, "R2"), position(game).disrupted) == ("0705", "0706", ["R1", "R2"])


@pytest.mark.rule("LS 6.62")
def test_attackers_in_several_hexes_all_retreat_in_the_order_that_their_owner_likes():
    game = fought("0505: Inf1; 0706: Inf2; 0605: Rifle1", "1/-", "give-ground")
    assert offered(game, "pick") == {"Inf1", "Inf2"}
    play(game, "pick Inf2; retreat 0806; retreat 0405")
    assert (where(game, "Inf1"), where(game, "Inf2")) == ("0405", "0806")


@pytest.mark.rule("LS 6.62")
def test_a_retreat_ends_in_supply_if_it_can():
    game = giving_ground("0505: Inf1; 0605: Rifle1", 2, terrain="north: 1101")
    assert (where(game, "R1"), offered(game, "retreat")) == ("0705", {"0704", "0804"})
    assert refusal(game, "retreat 0805") == "6.62"


@pytest.mark.rule("LS 6.62", "LS 6.69")
def test_ending_in_supply_comes_before_avoiding_a_zoc():
    game = giving_ground(f"{SOVIET}; 0505: Rifle1; 0605: Pz1", terrain="2Pz: 0112; lake: 0605/0606 0605/0706")
    assert (where(game, "Pz1"), lost(game)) == ("0506", {"Pz1": 1})


@pytest.mark.rule("LS 6.62")
def test_a_line_through_the_hex_being_left_does_not_count_as_supply():
    # The source's only way out is through 0605, which the attacker's ZOC closes once the defender has gone.
    terrain = "east: 0606; lake: 0606/0506 0606/0507 0606/0607 0606/0706 0606/0707"
    game = giving_ground("0505: Inf1; 0605: Rifle1", terrain=terrain)
    assert (where(game, "R1"), step(game)[1]) == ("0606", "pick-advance")


@pytest.mark.rule("LS 6.62", "LS 7.26")
def test_an_hq_that_retreats_too_is_no_source_to_end_near():
    terrain = "east: 1501; road: 0601-1501 0601-0605"
    game = giving_ground("0506: Inf1; 0605: Rifle1 HQ1; 1001: HQ2", 1, "bring HQ1", terrain)
    assert offered(game, "retreat") == {"0604", "0705"}
    assert refusal(game, "retreat 0706") == "6.62"


@pytest.mark.rule("LS 6.62")
def test_a_supply_unit_that_comes_along_gives_supply_on_its_road():
    written = f"{SOVIET}; 0505: Rifle1; 0605: Pz1 Supply1"
    game = giving_ground(written, 1, "bring Supply1", "2Pz: 2005; road: 0705-2005")
    assert units_in(game, "0705") == {"Pz1", "Supply1"}


@pytest.mark.rule("LS 6.62")
def test_a_stack_must_part_if_its_units_find_supply_in_different_hexes():
    written = f"{SOVIET}; 0505: Rifle1; 0605: Inf1 OtherInf"
    game = giving_ground(written, terrain="2Pz: 1501; 4A: 1510")
    assert (actions(game), refusal(game, "retreat 0705")) == ({"leave Inf1", "leave OtherInf"}, "6.62")


@pytest.mark.rule("LS 6.63")
def test_no_retreat_enters_an_enemy_unit_crosses_a_lake_or_leaves_the_map():
    game = giving_ground("0505: Pz1/2; 0705: Supply1; 0605: Rifle1", terrain="lake: 0605/0706")
    assert (offered(game, "retreat"), refusal(game, "retreat 0705")) == ({"0506", "0604", "0606"}, "6.63")
    cornered = fought("0102: Inf1; 0201: Inf2; 0101: Guards", "-/1", target="0101")
    assert (where(cornered, "Guards"), lost(cornered)) == ("0101", {"Guards": 1})


@pytest.mark.rule("LS 4.25", "LS 6.64")
def test_a_german_stack_loses_one_step_for_entering_a_zoc_which_pays_for_nothing():
    game = giving_ground(f"{RINGED_BY_SOVIETS}; 0605: Pz1 Inf1", 2, "retreat 0604")
    assert (game.to_act, offered(game, "lose")) == ("german", {"Pz1", "Inf1"})
    play(game, "lose Inf1; retreat 0603")
    assert (lost(game), units_in(game, "0603")) == ({"Inf1": 1}, {"Pz1", "Inf1"})


@pytest.mark.rule("LS 4.25", "LS 6.64", "LS 8.22")
def test_each_soviet_unit_loses_a_step_for_entering_a_zoc():
    game = giving_ground(f"{RINGED_BY_GERMANS}; 0605: Rifle1 Rifle2", 1, "retreat 0604")
    assert (units_in(game, "0604"), waiting(game)) == (set(), 2)


@pytest.mark.rule("LS 4.25", "LS 4.27", "LS 6.64", "LS 6.69")
@pytest.mark.parametrize("mark", ["", "/disrupted", "/isolated"])
def test_any_friendly_unit_makes_a_hex_in_a_zoc_safe_and_the_one_to_take(mark):
    assert where(giving_ground(f"{RINGED_BY_GERMANS}; 0605: Rifle1{mark}; 0604: HQ1"), "R1") == "0604"


@pytest.mark.rule("LS 4.26", "LS 6.64", "LS 7.65")
@pytest.mark.parametrize(("mark", "case"), [("disrupted", "4.26"), ("isolated", "7.65")])
def test_a_disrupted_or_isolated_unit_cannot_retreat_into_an_empty_zoc(mark, case):
    assert refusal(giving_ground(f"0505: Inf1; 0605: Rifle1/{mark}"), "retreat 0604") == case
    game = fought(f"{RINGED_BY_SOVIETS}; 0605: Pz1/{mark}", "-/1")
    assert (where(game, "Pz1"), lost(game)) == ("0605", {"Pz1": 1})


@pytest.mark.rule("LS 6.65")
def test_a_retreat_may_pass_through_a_full_hex_but_ends_within_the_limit_if_it_can():
    written = "0505: Inf1; 0605: Rifle1; 0705: rifle rifle; 0805: rifle rifle"
    game = giving_ground(written, 2, terrain="lake: 0605/0706 0605/0606")
    assert (where(game, "R1"), offered(game, "retreat")) == ("0705", {"0704", "0804"})
    assert refusal(game, "retreat 0805") == "6.65"


@pytest.mark.rule("LS 6.65", "LS 4.17")
def test_a_retreat_that_can_only_overstack_does_and_the_enemy_culls_the_hex_after_combat():
    terrain = "lake: 0605/0706 0605/0606 0605/0604 0605/0506"
    game = giving_ground("0505: Inf1; 0605: Rifle1; 0705: rifle rifle", 1, "done; end-phase", terrain)
    assert (step(game), offered(game, "eliminate")) == (("german", "overstack"), {"R1", "R2", "R3"})


@pytest.mark.rule("LS 6.66")
def test_a_retreat_is_counted_in_hexes_away_from_its_start_whatever_the_allowance():
    game = giving_ground("0505: Inf1; 0605: Rifle1/isolated/disrupted", 2, "retreat 0705", "marsh: 0705 0805")
    assert (offered(game, "retreat"), refusal(game, "retreat 0706")) == ({"0704", "0804", "0805"}, "6.66")


@pytest.mark.rule("LS 6.66")
def test_attackers_must_break_contact_but_defenders_need_not():
    attacker = fought("0505: Inf1; 0605: Factory", "1/-", "give-ground")
    assert offered(attacker, "retreat") == {"0404", "0405", "0504"}
    assert "next to the defenders" in attacker.why_not("retreat 0604").reason
    assert "0604" in offered(giving_ground("0505: Pz1/2; 0605: Rifle1"), "retreat")


@pytest.mark.rule("LS 6.67", "LS 6.18")
def test_non_combat_units_may_go_along_as_their_owner_likes():
    game = fought("0505: Inf1; 0605: Rifle1 HQ1 HQ2", "-/R")
    assert (game.to_act, offered(game, "bring")) == ("soviet", {"HQ1", "HQ2"})
    play(game, "bring HQ1; done; retreat 0705; retreat 0805; retreat 0905")
    assert (where(game, "HQ1"), where(game, "HQ2"), position(game).disrupted) == ("0905", "0605", ["HQ1", "R1"])


@pytest.mark.rule("LS 6.67", "LS 6.79")
def test_non_combat_units_outlive_their_escort_unless_the_enemy_advances():
    game = fought("0505: Inf1; 0605: Rifle1 Katyusha1", "-/L")
    assert where(after(game, "done"), "Katyusha1") == "0605"
    assert where(after(game, "pick Inf1"), "Katyusha1") == "eliminated"


@pytest.mark.rule("LS 4.29")
@pytest.mark.parametrize(("friend", "place"), [("Inf1", "0604"), ("Inf1/oos", "0605")])
def test_a_follower_stops_short_of_a_zoc_where_no_unit_in_good_order_stands(friend, place):
    game = giving_ground(f"{RINGED_BY_SOVIETS}; 0605: Pz1 Supply1; 0604: {friend}", 1, "bring Supply1")
    assert (where(game, "Pz1"), where(game, "Supply1")) == ("0604", place)


def attack_on_the_refuge(holder="Rifle4"):
    written = f"phase german-combat; 0505: Inf1; 0605: Rifle1; 0705: {holder}; 0805: Pz1/2"
    game = given(written, terrain="lake: 0605/0706 0605/0606", result="-/1")
    play(game, "target 0605; add Inf1; attack; roll 1")
    return play(game, "give-ground; done; target 0705; add Pz1; attack")


@pytest.mark.rule("LS 6.68")
def test_units_that_have_retreated_add_nothing_to_a_defence_and_die_first():
    game = attack_on_the_refuge()
    assert strengths(game) == (3, 4)
    assert (where(play(game, "roll 1"), "R1"), actions(game)) == ("out", {"lose R2", "give-ground"})


@pytest.mark.rule("LS 6.68")
def test_units_that_have_retreated_survive_a_result_that_spares_the_defender():
    written = "phase german-combat; 0505: Inf1; 0605: Rifle3; 0705: Rifle4; 0805: Pz1/2"
    game = given(written, "target 0605; add Inf1; attack; roll 2; give-ground; done", "lake: 0605/0706 0605/0606")
    play(game, "target 0705; add Pz1; attack; roll 3; lose Pz1")
    assert units_in(game, "0705") == {"R1", "R2"}


@pytest.mark.rule("LS 6.68", "LS 6.18")
def test_a_unit_that_has_retreated_is_no_defence_for_a_non_combat_unit():
    assert units_in(attack_on_the_refuge("Katyusha1; 0604: Supply1; 0506: Supply2"), "0705") == set()


@pytest.mark.rule("LS 6.69")
def test_a_retreat_prefers_an_empty_hex_to_a_friendly_one_and_that_to_a_zoc():
    game = giving_ground("0505: Inf1; 0605: Rifle1; 0705: rifle; 0706: HQ1; 0604: rifle")
    assert (offered(game, "retreat"), refusal(game, "retreat 0705")) == ({"0606", "0706"}, "6.69")
    game = giving_ground("0505: Inf1; 0605: Rifle1; 0705: rifle; 0706: rifle; 0604: rifle", terrain="lake: 0605/0606")
    assert (offered(game, "retreat"), refusal(game, "retreat 0604")) == ({"0705", "0706"}, "6.69")


@pytest.mark.rule("LS 6.61")
def test_an_attacker_who_gives_ground_picks_his_own_path():
    assert step(fought("0505: Inf1; 0605: Rifle1", "1/-", "give-ground")) == ("german", "retreat")


@pytest.mark.rule("LS 6.62", "LS 6.67")
def test_when_a_stack_parts_a_follower_may_go_with_either_unit():
    game = giving_ground("0505: Inf1; 0605: Rifle1 Rifle2 HQ1", 1, "bring HQ1")
    assert offered(game, "leave") == {"R1", "R2"}
    play(game, "leave R2; leave HQ1; retreat 0705; retreat 0706")
    assert (units_in(game, "0705"), units_in(game, "0706")) == ({"R1"}, {"R2", "HQ1"})


@pytest.mark.rule("LS 6.67", "LS 4.29")
def test_a_follower_that_cannot_come_does_not_hold_up_the_retreat():
    game = giving_ground(f"{RINGED_BY_GERMANS}; 0605: Guards Katyusha1/isolated", 1, "bring Katyusha1; retreat 0604")
    assert (where(game, "Guards"), where(game, "Katyusha1")) == ("0604", "0605")


@pytest.mark.rule("LS 6.44", "LS 6.66")
def test_a_retreat_cannot_be_steered_into_a_dead_end():
    game = fought("0505: Inf1; 0605: Rifle1; 0704: Supply1; 0804: Supply2; 0805: Supply3", "-/R")
    assert (offered(game, "retreat"), refusal(game, "retreat 0705")) == ({"0606", "0706"}, "6.66")


@pytest.mark.rule("LS 6.66")
def test_attackers_may_pass_next_to_the_defenders_on_their_way():
    assert "0604" in offered(fought("0505: Inf1; 0605: Factory", "2/-", "give-ground"), "retreat")
