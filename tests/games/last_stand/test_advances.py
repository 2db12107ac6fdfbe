"""6.7 Advance after combat, and ski troops (8.5)."""

import pytest

from tests.games.last_stand.support import actions, after, fought, given, offered, play, refusal, units_in, where
from tests.games.playing import position, step

SOVIET = "phase soviet-combat"


def farthest(game, unit):
    """How many hexes the unit can advance along the column south of 0605."""
    play(game, f"pick {unit}")
    while step(game)[1] == "advance":
        game.apply(f"advance {int(where(game, unit)) + 1:04}")
    return int(where(game, unit)) - 604


@pytest.mark.rule("LS 6.71", "LS 6.73")
def test_each_attacker_may_advance_first_into_the_vacated_hex():
    game = fought("0505: Inf1 Pz1; 0605: Rifle1", "-/E")
    assert actions(game) == {"pick Inf1", "pick Pz1", "done"}
    assert where(after(game, "done"), "Pz1") == "0505"
    assert units_in(play(game, "pick Pz1; done; pick Inf1"), "0605") == {"Inf1", "Pz1"}


@pytest.mark.rule("LS 6.71")
def test_nobody_advances_while_a_defender_stands():
    game = given("phase german-combat; 0505: Pz1; 0605: Rifle1; 0504: Rifle2", result="-/L")
    play(game, "target 0605; add Pz1; target 0504; attack; roll 1; lose R1")
    assert step(game) == ("german", "combat-phase")


@pytest.mark.rule("LS 6.72")
def test_an_advance_may_pass_through_a_full_hex_but_not_end_in_one():
    game = fought("0505: Inf1 Inf2; 0604: Inf3 Pz1; 0605: Rifle1", "-/E", "pick Inf1; pick Inf2")
    assert (offered(game, "pick"), refusal(game, "pick Inf3")) == ({"Pz1"}, "6.72")
    assert (where(play(game, "pick Pz1"), "Pz1"), refusal(game, "done")) == ("0605", "6.72")


@pytest.mark.rule("LS 6.73", "LS 6.55")
@pytest.mark.parametrize(
    ("result", "script", "hexes"),
    [
        ("-/1", "lose R1", 1),
        ("-/3", "lose R1", 2),
        ("-/L2", "", 2),
        ("-/L", "", 1),
        ("-/2", "give-ground; retreat 0705; retreat 0804", 2),
    ],
)
def test_an_advance_is_as_long_as_the_number_that_was_not_paid_in_steps(result, script, hexes):
    assert farthest(fought("0505: Pz1; 0605: Rifle1", result, script), "Pz1") == hexes


@pytest.mark.rule("LS 6.73")
def test_the_attackers_own_losses_do_not_shorten_an_advance():
    assert farthest(fought("0505: Pz1; 0605: Rifle1", "1/3", "lose Pz1; lose R1"), "Pz1") == 2


@pytest.mark.rule("LS 6.74", "LS 8.52")
@pytest.mark.parametrize(
    ("written", "unit", "hexes"),
    [
        ("0505: Mot1; 0605: Rifle1", "Mot1", 3),
        ("0505: 1Cav; 0605: Rifle1", "1Cav", 1),
        (f"{SOVIET}; 0505: Tank2; 0605: Inf1", "T1", 2),
        (f"{SOVIET}; 0505: Rifle1; 0605: Inf1", "R1", 1),
        (f"{SOVIET}; 0505: Rifle1/ski; 0605: Inf1", "R1", 2),
    ],
)
def test_after_an_e_a_unit_advances_as_far_as_its_kind_may(written, unit, hexes):
    assert farthest(fought(written, "-/E"), unit) == hexes


@pytest.mark.rule("LS 6.74")
def test_a_rout_also_allows_the_longest_advance():
    assert farthest(fought("0505: Pz1; 0605: Rifle1", "-/R", "retreat 0705; retreat 0804; retreat 0904"), "Pz1") == 3


@pytest.mark.rule("LS 6.75", "LS 4.27")
@pytest.mark.parametrize(("enemy", "hexes"), [("0705", 3), ("0706", 2), ("0707", 2)])
def test_a_zoc_halts_an_advance_only_from_its_second_hex(enemy, hexes):
    assert farthest(fought(f"0505: Pz1; 0605: Rifle1; {enemy}: rifle", "-/E"), "Pz1") == hexes


@pytest.mark.rule("LS 6.73")
def test_an_advance_enters_no_enemy_combat_unit():
    assert refusal(fought("0505: Pz1; 0605: Rifle1; 0705: Factory", "-/E", "pick Pz1"), "advance 0705") == "6.73"


@pytest.mark.rule("LS 6.76")
def test_an_attacker_advances_after_losing_a_step_but_not_after_retreating():
    game = fought("0505: Inf1; 0605: Rifle1", "1/E")
    assert step(after(game, "lose Inf1"))[1] == "pick-advance"
    assert step(after(game, "give-ground; retreat 0405"))[1] == "combat-phase"


@pytest.mark.rule("LS 6.77")
@pytest.mark.parametrize(
    ("weather", "bridge", "case"),
    [
        ("clear", "", "6.77"),
        ("clear", "railway: 0605/0705", "6.77"),
        ("clear", "road: 0605/0705", None),
        ("frozen", "", None),
    ],
)
def test_after_its_first_hex_a_motorized_unit_needs_a_road_to_cross_a_river(weather, bridge, case):
    game = fought(f"weather {weather}; 0505: Pz1; 0605: Rifle1", "-/E", "pick Pz1", f"river: 0505/0605/0705; {bridge}")
    assert (where(game, "Pz1"), refusal(game, "advance 0705")) == ("0605", case)


@pytest.mark.rule("LS 6.78")
def test_defenders_in_good_order_may_follow_beaten_attackers_for_one_hex():
    game = fought("0505: Inf1; 0605: Tank2 Rifle1/disrupted Garrison1", "E/-")
    assert (game.to_act, offered(game, "pick")) == ("soviet", {"T1"})
    assert (where(play(game, "pick T1"), "T1"), step(game)) == ("0505", ("german", "combat-phase"))


@pytest.mark.rule("LS 6.78")
def test_defenders_stay_while_any_attacker_holds_its_ground():
    assert step(fought("0505: Inf1/1; 0604: Inf2; 0605: Rifle1", "L/-", "lose Inf1"))[1] == "combat-phase"


@pytest.mark.rule("LS 6.79")
def test_an_advance_destroys_non_combat_units_and_goes_on():
    game = fought("0505: Pz1; 0605: Rifle1; 0705: Katyusha1", "-/E", "pick Pz1; advance 0705; advance 0805")
    assert (where(game, "Katyusha1"), where(game, "Pz1")) == ("eliminated", "0805")


SKI_COUNTRY = "east: 2005; road: 1505-2005"
SKI_TURN = f"turn 7; {SOVIET}; 0101: Inf1"


@pytest.mark.rule("LS 8.51")
def test_skis_go_to_rifles_in_good_order_within_five_hexes_of_the_first_shock_army():
    written = f"{SKI_TURN}; 1505: 1Sh; 1005: rifle tank; 0905: rifle; 1105: rifle/oos rifle/disrupted; 1205: rifle"
    game = given(written, terrain=SKI_COUNTRY)
    assert (offered(game, "ski"), refusal(game, "ski R2")) == ({"R1", "R5"}, "8.51")


@pytest.mark.rule("LS 8.51", "LS 8.54")
def test_there_are_two_ski_markers():
    game = given(f"{SKI_TURN}; 1505: 1Sh rifle rifle; 1405: rifle", "ski R1", SKI_COUNTRY)
    assert offered(game, "ski") == {"R2", "R3"}
    assert (position(play(game, "ski R3")).skis, step(game)[1]) == (["R1", "R3"], "movement-phase")


@pytest.mark.rule("LS 8.51", "LS 8.54")
@pytest.mark.parametrize("written", ["1405: 1Sh", "1505: HQ1", "1505: 1Sh/disrupted", "1505: 1Sh; turn 8"])
def test_no_skis_come_without_that_hq_and_its_rear_line_or_after_turn_seven(written):
    assert offered(given(f"{SKI_TURN}; 1305: rifle; {written}", terrain=SKI_COUNTRY), "ski") == set()


@pytest.mark.rule("LS 8.53")
def test_skis_outlast_want_of_supply_but_not_a_retreat():
    cut_off = position(given("phase soviet-supply; 0605: rifle/ski"))
    assert cut_off.skis == cut_off.out_of_supply == ["R1"]
    assert position(fought("0505: Inf1; 0605: Rifle1/ski", "-/1", "give-ground; retreat 0705")).skis == []
    assert position(fought("0505: Inf1; 0605: Rifle1/ski", "-/E")).skis == []


@pytest.mark.rule("LS 8.55")
def test_skis_make_a_unit_no_faster():
    game = given("phase soviet-movement; 0605: rifle/ski rifle")
    assert offered(after(game, "pick R1"), "move") == offered(after(game, "pick R2"), "move")
