"""10.1 to 10.5: assaults, their arithmetic, overruns and losses."""

import pytest

from tests.games.slaughterhouse.support import (
    actions,
    chances,
    events,
    flipped,
    given,
    offered,
    pieces_in,
    play,
    position,
    reason,
    refusal,
    step,
    total,
    where,
)

INTO_KAUNAS = "activate Warsaw; pick 4A; move Kaunas"
IN_KAUNAS = "activate Kaunas; assault Kaunas"


@pytest.mark.rule("SH 10.1")
def test_entering_an_enemy_area_owes_an_assault_by_all_who_entered():
    game = given("Warsaw: 4A 9A; Kaunas: W-Front", f"{INTO_KAUNAS}; pick 9A; move Kaunas")
    assert refusal(game, "done") == "10.1"
    assert refusal(play(game, "assault Kaunas"), "withhold 9A") == "10.1"


@pytest.mark.rule("SH 10.1", "SH 10.7")
def test_a_failed_mandatory_assault_sends_every_attacker_back():
    game = given("Warsaw: 4A 9A; Kaunas: W-Front", f"{INTO_KAUNAS}; pick 9A; move Kaunas; assault Kaunas")
    play(game, "attack; roll 12; decline")
    assert actions(game) == {"retreat 4A", "retreat 9A"}
    play(game, "retreat 9A; stand")
    assert (pieces_in(game, "Warsaw"), flipped(game)) == ({"4A", "9A"}, {"4A"})
    assert not offered(game, "pick")


@pytest.mark.rule("SH 10.2")
def test_units_that_join_a_battle_may_assault_with_some_all_or_none():
    game = given("Warsaw: 4A 9A; Kaunas: W-Front 2Pz Guderian", f"{INTO_KAUNAS}; pick 9A; move Kaunas")
    assert "done" in actions(game)
    assert total(play(game, "assault Kaunas")) == 3 + 1 - 3, "those already there were not activated"
    assert refusal(game, "withhold 4A") == "10.2"
    assert total(play(game, "withhold 9A")) == 3 - 3


@pytest.mark.rule("SH 10.2", "SH 10.1")
def test_a_failed_optional_assault_forces_no_retreat():
    game = given("Warsaw: 4A; Kaunas: W-Front 9A", f"{INTO_KAUNAS}; assault Kaunas; attack; roll 12; decline; stand")
    assert (where(game, "4A"), flipped(game)) == ("Kaunas", {"4A"})


@pytest.mark.rule("SH 10.2")
def test_an_assault_needs_an_activated_unit_in_the_area():
    assert refusal(given("Warsaw: 4A; Kaunas: W-Front 9A", "activate Warsaw"), "assault Kaunas") == "10.0"


@pytest.mark.rule("SH 10.3")
def test_attackers_who_leave_defenders_standing_are_done_but_bystanders_may_move():
    game = given("Kaunas: 2Pz 3Pz W-Front/back", f"{IN_KAUNAS}; withhold 3Pz; attack; roll 12; decline; stand")
    assert where(game, "2Pz") == "Kaunas"
    assert offered(game, "pick") == {"3Pz"}
    assert (refusal(game, "pick 2Pz"), refusal(game, "assault Kaunas")) == ("10.3", "10.0")


@pytest.mark.rule("SH 10.3")
@pytest.mark.parametrize("ending", ["roll 3", "roll 12; decline; retreat W-Front; move Pskov"])
def test_attackers_may_move_on_once_the_defenders_are_dead_or_gone(ending):
    game = given("Kaunas: 2Pz W-Front/back", f"{IN_KAUNAS}; attack; {ending}")
    assert where(play(game, "pick 2Pz; move Minsk"), "2Pz") == "Minsk"


@pytest.mark.rule("SH 10.3")
def test_some_units_may_leave_before_the_rest_fight_in_place():
    game = given("Kaunas: 4A 9A W-Front", "activate Kaunas; pick 9A; move Minsk; assault Kaunas")
    assert total(game) == 3 - 3


@pytest.mark.rule("SH 10.4.1")
def test_the_attacker_rolls_two_dice_and_the_defender_none():
    game = given("Kaunas: 4A W-Front", f"{IN_KAUNAS}; attack")
    assert {str(roll): chance * 36 for roll, chance in game.chances()} == {
        f"roll {n}": 6 - abs(7 - n) for n in range(2, 13)
    }
    assert play(game, "roll 7; decline").to_act == "soviet"


@pytest.mark.rule("SH 10.4.2", "SH 10.4.3", "SH 10.4.4")
@pytest.mark.parametrize(
    ("written", "area", "attack", "expected", "odds"),
    [
        ("Brest: 2Pz Guderian 4A Brest-Army", "Brest", "attack air-all", 11, (33, 2, 1)),
        ("Lvov: 1Pz Kleist 6A 17A SW-Front", "Lvov", "attack air-one", 13, (36, 0, 0)),
        ("Kishinev: 4Rum Constantinescu Odessa-Army", "Kishinev", "attack air-all", 6, (10, 5, 21)),
        ("turn 3; Moscow: 4A Kluge 2A 9A W-Front R-Front K-Front", "Moscow", "attack air-one", 4, (3, 3, 30)),
        ("turn 4; phasing soviet; Minsk: 1Shock Zhukov/back W-Front R-Front 4A", "Minsk", "attack", 9, (26, 4, 6)),
        ("phasing soviet; Minsk: W-Front Pavlov 9A 3Pz", "Minsk", "attack", 0, (0, 0, 36)),
    ],
)
def test_worked_assaults_have_these_totals_and_odds(written, area, attack, expected, odds):
    game = given(written, f"activate {area}; assault {area}")
    assert (total(game, attack), chances(game, attack)) == (expected, odds)


@pytest.mark.rule("SH 10.4.4", "SH 10.4.1")
def test_a_certain_result_is_still_rolled_and_no_roll_is_automatic():
    game = given("Lvov: 1Pz Kleist 6A 17A SW-Front", "activate Lvov; assault Lvov; attack air-one")
    assert game.to_act == "chance"
    assert where(play(game, "roll 12"), "SW-Front") == "eliminated"


@pytest.mark.rule("SH 10.4.4", "SH 10.1")
def test_rumanians_who_fail_a_mandatory_assault_are_reduced_and_sent_back():
    game = given("Bacau: 4Rum Constantinescu; Kishinev: Odessa-Army", "activate Bacau; pick 4Rum; move Kishinev")
    play(game, "assault Kishinev; attack air-all; roll 7; decline; move Bacau")
    assert (pieces_in(game, "Bacau"), flipped(game)) == ({"4Rum", "Constantinescu"}, {"4Rum"})


@pytest.mark.rule("SH 10.4.2", "SH 9.3")
def test_the_attacker_chooses_the_point_unit_whichever_entered_first():
    game = given(
        "Warsaw: 4A Kluge 2Pz/back Guderian; Kaunas: W-Front", f"{INTO_KAUNAS}; pick 2Pz; move Kaunas; assault Kaunas"
    )
    assert total(game) == 3 + 5 + 1 - 3
    assert total(play(game, "point 4A")) == 3 + 4 + 2 - 3
    assert refusal(game, "lead Guderian") == "10.4.2"
    assert "already settled" in reason(game, "lead Kluge")
    assert total(play(game, "withhold Kluge")) == 3 + 2 - 3


@pytest.mark.rule("SH 10.4.2")
@pytest.mark.parametrize(
    ("unit", "leader", "rating"),
    [
        ("2A", "Guderian", 0),
        ("3Rum", "Schobert", 4),
        ("Hun", "Schobert/back", 5),
        ("6A", "Schobert", 0),
        ("3Rum", "Reichenau", 0),
        ("3Rum", "Dumitrescu", 3),
        ("4Rum", "Dumitrescu", 0),
        ("S-Front", "Zhukov", 5),
        ("S-Front", "Konev", 0),
        ("Odessa-Army", "Konev", 3),
        ("1Shock", "Konev", 3),
    ],
)
def test_a_leader_adds_his_rating_only_to_a_unit_that_he_may_command(unit, leader, rating):
    sides = "phasing axis; Uman: W-Front" if unit in ("2A", "6A", "3Rum", "4Rum", "Hun") else "phasing soviet; Uman: 4A"
    with_him, without = (given(f"{sides} {unit} {extra}", "activate Uman; assault Uman") for extra in (leader, ""))
    assert total(with_him) - total(without) == rating


@pytest.mark.rule("SH 10.4.2")
def test_one_leader_counts_and_the_attacker_chooses_him():
    game = given("phasing soviet; Kaunas: W-Front Pavlov Zhukov 4A", IN_KAUNAS)
    assert total(game) == 3 + 5 - 3
    assert total(play(game, "lead Pavlov")) == 3 + 2 - 3


@pytest.mark.rule("SH 10.4.2")
def test_a_leader_who_was_not_activated_adds_nothing():
    game = given("Warsaw: 4A; Kaunas: W-Front 9A Kluge", f"{INTO_KAUNAS}; assault Kaunas")
    assert (total(game), refusal(game, "lead Kluge")) == (3 - 3, "10.4.2")


@pytest.mark.rule("SH 10.4.2")
def test_a_shock_army_supports_as_infantry_does_even_when_reduced():
    assert total(given("phasing soviet; Kaunas: W-Front 1Shock/back 4A", IN_KAUNAS)) == 3 + 1 - 3


@pytest.mark.rule("SH 10.4.3")
@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("phasing soviet; Kaunas: W-Front 4A", 1),
        ("phasing soviet; Kaunas: W-Front 4A/back", 0),
        ("phasing soviet; Kaunas: W-Front 2Pz", 2),
        ("phasing soviet; Kaunas: W-Front 2Pz/back", 1),
        ("Kaunas: 4A 1Shock Zhukov", 1),
    ],
)
def test_each_defender_adds_to_the_terrain_by_its_type_and_strength(written, value):
    assert total(given(written, IN_KAUNAS)) == 3 - 2 - value


@pytest.mark.rule("SH 10.4.4", "SH 10.5")
@pytest.mark.parametrize(("roll", "reduced"), [("4", {"W-Front"}), ("5", {"W-Front", "4A"}), ("6; decline", {"4A"})])
def test_a_roll_under_the_total_hurts_the_defender_over_it_the_point_unit_and_a_tie_both(roll, reduced):
    assert flipped(given("Kaunas: 4A Kluge 9A W-Front", f"{IN_KAUNAS}; attack; roll {roll}")) == reduced


@pytest.mark.rule("SH 10.4.4")
@pytest.mark.parametrize("ending", ["point 4A; attack; roll 2", "attack; roll 8"])
def test_a_panzer_inflicts_only_one_loss_in_support_or_on_a_stalemate(ending):
    assert "W-Front" in flipped(given("Kaunas: 2Pz Guderian 4A W-Front", f"{IN_KAUNAS}; {ending}"))


PANZER_AT_BREST = "Warsaw: 2Pz Guderian 4A; Brest: Brest-Army"
TAKE_BREST = "activate Warsaw; pick 2Pz; move Brest; pick 4A; move Brest; assault Brest; attack air-all; roll 7"


@pytest.mark.rule("SH 10.4.4", "SH 10.6")
def test_a_panzer_success_that_clears_an_area_earns_an_overrun_after_the_dying_counter_attack():
    game = given(PANZER_AT_BREST, TAKE_BREST)
    assert (where(game, "Brest-Army"), step(game)) == ("eliminated", ("soviet", "dying-counter-attack"))
    play(game, "counter-attack")
    assert (total(game), chances(game, question="Counter-attack")) == (-1, (0, 0, 36))
    play(game, "attack; roll 2")
    assert (step(game), actions(game)) == (("axis", "overrun"), {"pick 2Pz", "done"})
    play(game, "pick 2Pz; move Minsk")
    assert (pieces_in(game, "Minsk"), position(game).axis_control) == ({"2Pz", "Guderian"}, ["Brest", "Minsk"])
    assert actions(game) == {"done", "change-leader"}


@pytest.mark.rule("SH 10.4.4", "SH 9.5.2")
def test_an_overrun_may_attack_again_with_air_but_earns_no_second_overrun():
    game = given(f"{PANZER_AT_BREST}; Minsk: W-Front", f"{TAKE_BREST}; stand; pick 2Pz; move Minsk; assault Minsk")
    assert total(game) == 5 + 5 + 3 - 3
    play(game, "attack; roll 7")
    assert (where(game, "W-Front"), step(game)) == ("eliminated", ("axis", "operations"))


@pytest.mark.rule("SH 10.4.4")
def test_supporting_panzers_overrun_too_each_its_own_way_even_into_forest():
    game = given("Kaunas: 4A Kluge 2Pz 3Pz W-Front/back", f"{IN_KAUNAS}; attack; roll 2; stand")
    play(game, "pick 3Pz; move Pskov; pick 2Pz; move Minsk")
    assert (where(game, "3Pz"), where(game, "2Pz")) == ("Pskov", "Minsk")


@pytest.mark.rule("SH 10.4.4")
@pytest.mark.parametrize(
    ("written", "script"),
    [
        ("Pskov: 2Pz Guderian W-Front", "activate Pskov; assault Pskov; attack; roll 2"),
        ("Kaunas: 2Pz Guderian W-Front/back", f"{IN_KAUNAS}; attack; roll 8"),
        ("Kaunas: 4A Kluge 2Pz W-Front/back", f"{IN_KAUNAS}; withhold 2Pz; attack; roll 2"),
        ("Kaunas: 4A Kluge 2Pz W-Front", f"{IN_KAUNAS}; attack; roll 2; retreat W-Front; move Minsk"),
    ],
    ids=["in forest", "on a stalemate", "without a panzer taking part", "when the defender retreats"],
)
def test_there_is_no_overrun(written, script):
    game = given(written, script)
    assert (step(game), events(game, "overrun")) == (("axis", "operations"), [])


@pytest.mark.rule("SH 10.4.4")
@pytest.mark.parametrize(
    ("start", "route", "option", "may_go_on"),
    [
        ("Germany", "move Warsaw;", "free", True),
        ("Germany", "move Warsaw;", "costs-movement", False),
        ("Warsaw", "", "costs-movement", True),
    ],
)
def test_the_overrun_step_is_free_unless_the_option_charges_for_it(start, route, option, may_go_on):
    script = f"activate {start}; pick 2Pz; {route} move Brest; assault Brest; attack; roll 2; stand"
    game = given(f"{start}: 2Pz Guderian; Brest: Brest-Army", script, overrun_step=option)
    assert (step(game) == ("axis", "overrun")) == may_go_on


@pytest.mark.rule("SH 10.4.4")
@pytest.mark.parametrize(("option", "movers"), [("free", {"2Pz"}), ("costs-movement", set())])
def test_a_charged_overrun_step_uses_up_the_panzers_last_movement_factor(option, movers):
    game = given(
        "Kaunas: 2Pz W-Front/back", f"{IN_KAUNAS}; attack; roll 2; stand; pick 2Pz; move Minsk", overrun_step=option
    )
    assert offered(game, "pick") == movers


@pytest.mark.rule("SH 10.5")
def test_the_first_loss_falls_on_the_best_counter_attacker_and_the_second_anywhere():
    game = given("Kaunas: 2Pz Guderian W-Front R-Front Riga-Army Pavlov", f"{IN_KAUNAS}; attack; roll 2")
    assert (game.to_act, actions(game)) == ("soviet", {"lose W-Front", "lose R-Front"})
    assert refusal(game, "lose Riga-Army") == refusal(game, "lose Pavlov") == "10.5"
    assert offered(play(game, "lose R-Front"), "lose") == {"W-Front", "R-Front", "Riga-Army"}
    assert flipped(play(game, "lose Riga-Army")) == {"R-Front", "Riga-Army"}


@pytest.mark.rule("SH 10.5")
def test_the_best_counter_attacker_is_judged_by_the_face_that_shows():
    game = given("Kaunas: 4A Kluge W-Front/back R-Front/back", f"{IN_KAUNAS}; attack; roll 2")
    assert pieces_in(game, "eliminated") == {"R-Front"}


@pytest.mark.rule("SH 10.5")
def test_a_leader_who_loses_his_unit_among_friends_goes_to_the_zone_his_owner_picks():
    game = given("Kaunas: 4A Kluge R-Front/back Budenny Zhukov Konev Riga-Army", f"{IN_KAUNAS}; attack; roll 4; stand")
    assert (game.to_act, offered(game, "place")) == ("soviet", {"Vologda", "Gorki", "Caucasus"})
    play(game, "place Gorki")
    assert (where(game, "Budenny"), position(game).displaced) == ("Gorki", ["Budenny"])
    assert {"Zhukov", "Konev"} <= pieces_in(game, "Kaunas")


@pytest.mark.rule("SH 10.5")
def test_a_reduced_point_unit_that_fails_is_eliminated_and_its_leader_withdraws():
    game = given("Kaunas: 4A/back Kluge 9A W-Front", f"{IN_KAUNAS}; attack; roll 12; decline; stand; place Bucharest")
    assert (where(game, "4A"), where(game, "Kluge")) == ("eliminated", "Bucharest")


SOVIET_SUCCESS = f"{IN_KAUNAS}; attack; roll 2"
SHOCK_ATTACK = "phasing soviet; advantage soviet; Kaunas: 1Shock Zhukov/back"


@pytest.mark.rule("SH 10.5.1")
def test_a_reduced_axis_defender_may_retreat_instead_of_dying():
    game = given(f"{SHOCK_ATTACK} 4A/back", SOVIET_SUCCESS)
    assert (game.to_act, actions(game)) == ("axis", {"lose 4A", "evade 4A"})
    play(game, "evade 4A; move Warsaw")
    assert (where(game, "4A"), "4A" in flipped(game)) == ("Warsaw", True)


@pytest.mark.rule("SH 10.5.1")
@pytest.mark.parametrize("hindrance", ["hitler-in-command", "Warsaw: W-Front; Pskov: R-Front"])
def test_operational_flexibility_needs_a_way_out_and_ends_when_hitler_takes_command(hindrance):
    assert where(given(f"{SHOCK_ATTACK} 4A/back; {hindrance}", SOVIET_SUCCESS), "4A") == "eliminated"


@pytest.mark.rule("SH 10.5.1")
def test_only_a_reduced_unit_has_operational_flexibility():
    game = given(f"{SHOCK_ATTACK} 4A/back 9A", SOVIET_SUCCESS)
    assert (offered(game, "evade"), refusal(game, "evade 9A")) == ({"4A"}, "10.5.1")


@pytest.mark.rule("SH 10.5.2")
def test_leaders_left_without_units_sit_out_until_the_next_turn():
    game = given("Kaunas: 4A Kluge W-Front/back Pavlov Zhukov", f"{IN_KAUNAS}; attack; roll 2")
    assert pieces_in(game, "turn-3") == {"Pavlov", "Zhukov"}


@pytest.mark.rule("SH 10.5.2")
def test_the_leader_of_a_destroyed_attacker_sits_out_too():
    game = given("Kaunas: 4A/back Kluge W-Front", f"{IN_KAUNAS}; attack; roll 12; decline; stand")
    assert where(game, "Kluge") == "turn-3"


@pytest.mark.rule("SH 10.5.2")
def test_a_lone_leader_is_removed_when_the_enemy_walks_in_or_his_troops_walk_out():
    assert where(given("Warsaw: 4A; Kaunas: Pavlov", INTO_KAUNAS), "Pavlov") == "turn-3"
    game = given("Kaunas: 4A Kluge W-Front", "activate Kaunas; pick 4A; leave Kluge; move Warsaw")
    assert where(game, "Kluge") == "turn-3"


@pytest.mark.rule("SH 10.5.2")
def test_a_removed_axis_leader_returns_to_a_zone_or_a_victory_point_area():
    game = given("phase political; advantage soviet; axis-control: Kiev, Minsk; turn-2: Kluge", "fight-on")
    assert (game.to_act, offered(game, "place")) == ("axis", {"Germany", "Bucharest", "Kiev"})


@pytest.mark.rule("SH 10.5")
def test_a_leader_is_not_displaced_by_his_units_death_in_another_area():
    game = given(
        "Warsaw: 4A Kluge 9A; Kaunas: W-Front/back; Brest: Brest-Army Pavlov", f"{INTO_KAUNAS}; assault Kaunas"
    )
    play(game, "attack; roll 2; pick 9A; move Brest; assault Brest; attack; roll 12; decline; stand")
    assert (where(game, "Pavlov"), step(game)) == ("Brest", ("axis", "operations"))


@pytest.mark.rule("SH 10.4.4")
def test_only_the_panzers_own_leader_goes_with_an_overrun():
    game = given("Kaunas: 2Pz Guderian Kluge W-Front", f"{IN_KAUNAS}; attack; roll 2; stand; pick 2Pz")
    assert (offered(game, "leave"), offered(game, "bring")) == ({"Guderian"}, set())


@pytest.mark.rule("SH 10.4.4", "SH 9.5.1", "SH 9.1")
def test_each_impulse_starts_afresh_with_movement_air_and_overruns():
    game = given(f"{PANZER_AT_BREST}; Smolensk: W-Front", f"{TAKE_BREST}; stand; pick 2Pz; move Minsk; done; pass")
    play(game, "activate Minsk; pick 2Pz; move Orsha; move Smolensk; assault Smolensk")
    assert total(game) == 5 + 5 - 4
    assert step(play(game, "attack air-one; roll 2; stand")) == ("axis", "overrun")


@pytest.mark.rule("SH 10.4.4")
def test_a_panzer_success_inflicts_two_losses_and_no_more():
    game = given("Kaunas: 2Pz Guderian W-Front Riga-Army", f"{IN_KAUNAS}; attack; roll 2; lose Riga-Army")
    assert (flipped(game), step(game)) == ({"W-Front", "Riga-Army"}, ("soviet", "respond"))


@pytest.mark.rule("SH 10.5")
def test_the_leaders_of_two_units_lost_in_one_combat_both_withdraw():
    game = given("Kaunas: 2Pz Guderian R-Front/back Budenny W-Front/back Pavlov Riga-Army", IN_KAUNAS)
    play(game, "attack; roll 2; lose W-Front; counter-attack; attack; roll 12; place Gorki; place Gorki")
    assert pieces_in(game, "Gorki") == {"Budenny", "Pavlov"}


@pytest.mark.rule("SH 10.5")
def test_a_leader_who_has_withdrawn_to_a_zone_moves_no_further():
    game = given("Kaunas: 2Pz/back Guderian 9A W-Front/back", f"{IN_KAUNAS}; attack; roll 12; decline; stand")
    assert offered(play(game, "place Germany"), "pick") == set()


@pytest.mark.rule("SH 10.1", "SH 10.5")
def test_a_point_unit_destroyed_in_a_failed_mandatory_assault_does_not_retreat():
    game = given("Warsaw: 4A/back; Kaunas: W-Front", f"{INTO_KAUNAS}; assault Kaunas; attack; roll 12; decline")
    assert (len(events(game, "eliminated")), step(game)) == (1, ("soviet", "respond"))


@pytest.mark.rule("SH 10.5", "SH 12.3.6")
def test_a_leader_who_withdraws_waits_for_his_unit_alongside_those_already_waiting():
    game = given("Kaunas: 4A/back Kluge 9A W-Front; Germany: Weichs; displaced: Weichs", IN_KAUNAS)
    play(game, "attack; roll 12; decline; stand; place Germany")
    assert set(position(game).displaced) == {"Kluge", "Weichs"}
