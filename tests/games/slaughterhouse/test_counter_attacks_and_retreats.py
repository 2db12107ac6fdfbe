"""10.6 and 10.7: the defender's answer."""

import pytest

from tests.games.slaughterhouse.support import (
    actions,
    chances,
    flipped,
    given,
    offered,
    pieces_in,
    play,
    position,
    refusal,
    step,
    total,
    where,
)

IN_KAUNAS = "activate Kaunas; assault Kaunas"
INTO_KAUNAS = "activate Warsaw; pick 4A; move Kaunas; assault Kaunas"
SUCCESS = "attack air-one; roll 2"
TIMOSHENKO_HOLDS_KAUNAS = "Warsaw: 4A; Kaunas: W-Front Pavlov/back"


@pytest.mark.rule("SH 10.6")
@pytest.mark.parametrize(
    ("roll", "answers"),
    [
        ("3", {"counter-attack", "retreat W-Front"}),
        ("4", {"counter-attack", "retreat W-Front", "stand"}),
        ("5; decline", {"retreat W-Front", "stand"}),
    ],
    ids=["success", "stalemate", "failure"],
)
def test_the_result_decides_how_the_defender_may_answer(roll, answers):
    game = given("Kaunas: 4A Kluge W-Front", f"{IN_KAUNAS}; attack; roll {roll}")
    assert (game.to_act, actions(game)) == ("soviet", answers)
    assert {refusal(game, answer) for answer in {"stand", "counter-attack"} - answers} <= {"10.6"}


@pytest.mark.rule("SH 10.6")
def test_the_defenders_of_a_fortress_may_stand_after_a_success():
    assert "stand" in actions(given("Moscow: 4A Kluge R-Front", f"activate Moscow; assault Moscow; {SUCCESS}"))


@pytest.mark.rule("SH 10.6", "SH 10.7.3")
def test_some_defenders_may_retreat_and_one_counter_attack_covers_the_rest():
    game = given("Kaunas: 4A Kluge W-Front Riga-Army Kiev-Army", f"{IN_KAUNAS}; {SUCCESS}; retreat W-Front; move Minsk")
    assert "stand" not in actions(game)
    play(game, "counter-attack; point Kiev-Army; attack; roll 12")
    assert (flipped(game), step(game)) == ({"W-Front", "Kiev-Army"}, ("axis", "operations"))
    assert pieces_in(game, "Kaunas") == {"4A", "Kluge", "Riga-Army", "Kiev-Army"}


@pytest.mark.rule("SH 10.6.1")
def test_a_counter_attack_is_one_units_factor_and_its_leader_against_the_usual_defense():
    game = given(f"{TIMOSHENKO_HOLDS_KAUNAS} Riga-Army", f"{INTO_KAUNAS}; {SUCCESS}; counter-attack")
    assert (total(game), chances(game, question="Counter-attack")) == (5, (6, 4, 26))


@pytest.mark.rule("SH 10.6.1")
def test_by_option_terrain_does_not_count_against_a_counter_attack():
    script = f"{INTO_KAUNAS}; {SUCCESS}; counter-attack"
    assert total(given(TIMOSHENKO_HOLDS_KAUNAS, script, counter_attack_terrain="ignored")) == 7


@pytest.mark.rule("SH 10.6.1")
@pytest.mark.parametrize(
    ("roll", "attacker", "is_hurt", "defender"),
    [(4, "Warsaw", True, "Kaunas"), (5, "Kaunas", True, "eliminated"), (6, "Kaunas", False, "eliminated")],
)
def test_a_counter_attack_has_the_results_of_an_assault_and_gets_no_answer(roll, attacker, is_hurt, defender):
    game = given(TIMOSHENKO_HOLDS_KAUNAS, f"{INTO_KAUNAS}; {SUCCESS}; counter-attack; attack; roll {roll}")
    assert (where(game, "4A"), "4A" in flipped(game), where(game, "W-Front")) == (attacker, is_hurt, defender)
    assert step(game) == ("axis", "operations"), "no Advantage may be spent on it either"


@pytest.mark.rule("SH 10.6.1")
def test_by_option_a_successful_counter_attack_only_inflicts_its_loss():
    script = f"{INTO_KAUNAS}; {SUCCESS}; counter-attack; attack; roll 2"
    game = given(TIMOSHENKO_HOLDS_KAUNAS, script, counter_attack_success="loss-only")
    assert (where(game, "4A"), "4A" in flipped(game)) == ("Kaunas", True)


@pytest.mark.rule("SH 10.6.1")
def test_a_counter_attack_does_not_drive_attackers_out_of_a_fortress():
    game = given("Moscow: 4A Kluge R-Front Zhukov", f"activate Moscow; assault Moscow; {SUCCESS}")
    play(game, "counter-attack; attack; roll 2")
    assert (where(game, "4A"), "4A" in flipped(game), step(game)) == ("Moscow", True, ("axis", "operations"))


@pytest.mark.rule("SH 10.6.1", "SH 10.5.1")
def test_the_target_of_a_counter_attack_has_operational_flexibility():
    game = given("Warsaw: 4A/back; Kaunas: W-Front Zhukov", f"{INTO_KAUNAS}; {SUCCESS}; counter-attack; attack; roll 2")
    assert where(play(game, "evade 4A"), "4A") == "Warsaw"


@pytest.mark.rule("SH 10.6.1")
def test_a_counter_attacking_panzer_inflicts_two_losses_but_cannot_overrun():
    game = given("phasing soviet; advantage soviet; Kaunas: 1Shock Zhukov/back 2Pz Guderian", IN_KAUNAS)
    play(game, "attack; roll 2; counter-attack; attack; roll 2")
    assert (where(game, "1Shock"), step(game)) == ("eliminated", ("soviet", "operations"))


@pytest.mark.rule("SH 10.6.1")
@pytest.mark.parametrize(("option", "movers"), [("combat", {"6A"}), ("impulse", set())])
def test_a_counter_attack_ends_only_its_combat_unless_the_option_ends_the_impulse(option, movers):
    game = given("Warsaw: 4A 6A 9A; Kaunas: W-Front; Brest: Brest-Army", "activate Warsaw", counter_attack_ends=option)
    play(game, f"pick 9A; move Brest; pick 4A; move Kaunas; assault Kaunas; {SUCCESS}; counter-attack; attack; roll 12")
    assert (offered(game, "pick"), offered(game, "assault")) == (movers, {"Brest"})


@pytest.mark.rule("SH 10.6")
def test_an_overrun_unit_strikes_back_reduced_with_its_leader_and_dies_even_if_it_wins():
    game = given(
        "Warsaw: 2Pz Guderian; Kaunas: W-Front Zhukov", "activate Warsaw; pick 2Pz; move Kaunas; assault Kaunas"
    )
    play(game, "attack; roll 2; counter-attack")
    assert total(game) == 4 + 5 - 4
    play(game, "attack; roll 2; move Warsaw")
    assert [where(game, piece) for piece in ("W-Front", "Zhukov", "2Pz")] == ["eliminated", "turn-3", "Warsaw"]
    assert step(game) == ("axis", "operations")


@pytest.mark.rule("SH 10.7", "SH 10.1")
def test_converging_attackers_each_retreat_the_way_they_came():
    game = given("combined-operations; Warsaw: 4A Kluge; Pskov: 9A; Kaunas: W-Front", "combined C")
    play(game, "pick 4A; move Kaunas; pick 9A; move Kaunas; assault Kaunas; attack; roll 12; decline; retreat 4A")
    assert refusal(game, "move Pskov") == "10.7"
    play(game, "move Warsaw")
    assert (where(game, "4A"), where(game, "9A")) == ("Warsaw", "Pskov")


@pytest.mark.rule("SH 10.7", "SH 10.7.4")
def test_an_attacker_whose_way_back_is_now_held_by_the_enemy_is_eliminated():
    game = given("Warsaw: 4A 9A; Kaunas: W-Front; Brest: Brest-Army", "activate Warsaw; pick 9A; move Brest")
    play(game, f"pick 4A; move Kaunas; assault Kaunas; {SUCCESS}; retreat W-Front; move Warsaw")
    assert where(play(game, "assault Brest; attack; roll 12; decline"), "9A") == "eliminated"


@pytest.mark.rule("SH 10.7", "SH 10.7.1")
def test_an_attacker_whose_way_back_is_full_goes_on_through_it():
    game = given("combined-operations; Warsaw: 4A 6A 11A; Germany: 2A; Kaunas: W-Front", "combined C")
    play(game, "pick 4A; move Kaunas; pick 2A; move Warsaw; assault Kaunas; attack; roll 12; decline")
    assert offered(game, "move") == {"Germany", "Lublin"}


def retreating_from_orsha(others):
    return given(
        f"Orsha: 4A Kluge W-Front Pavlov; {others}", f"activate Orsha; assault Orsha; {SUCCESS}; retreat W-Front"
    )


FULL = "R-Front C-Front B-Front"


@pytest.mark.rule("SH 10.7.2")
@pytest.mark.parametrize(
    ("others", "open_areas"),
    [
        ("", {"Minsk", "Pskov", "Smolensk", "Kiev"}),
        ("Pskov: 9A; axis-control: Minsk, Kiev", {"Smolensk"}),
        (f"Pskov: 9A S-Front; Smolensk: {FULL}; axis-control: Minsk", {"Kiev"}),
        (f"Pskov: 9A S-Front; Smolensk: {FULL}; axis-control: Minsk, Kiev; Kiev: 6A K-Front", {"Pskov"}),
        (f"Pskov: 9A; Smolensk: {FULL}; axis-control: Minsk, Kiev", {"Smolensk"}),
    ],
    ids=["any free area", "no enemy area or city", "free first", "then contested", "then fully stacked"],
)
def test_a_retreat_follows_the_priorities(others, open_areas):
    game = retreating_from_orsha(others)
    assert offered(game, "move") == open_areas
    assert {refusal(game, f"move {area}") for area in {"Minsk", "Pskov", "Smolensk", "Kiev"} - open_areas} <= {"10.7.2"}


@pytest.mark.rule("SH 10.7.1", "SH 7.1")
def test_units_retreat_one_at_a_time_and_overflow_when_an_area_fills():
    game = given("Vyazma: 4A Kluge W-Front Riga-Army; Smolensk: 9A; Moscow: R-Front C-Front", "activate Vyazma")
    play(game, f"assault Vyazma; {SUCCESS}; retreat Riga-Army; retreat W-Front")
    assert (where(game, "Riga-Army"), where(game, "W-Front")) == ("Moscow", "Gorki")


@pytest.mark.rule("SH 10.7.3")
def test_defenders_may_retreat_even_from_a_failed_assault_with_the_leaders_they_choose():
    game = given("Minsk: 4A W-Front Pavlov Zhukov Riga-Army", "activate Minsk; assault Minsk; attack; roll 12; decline")
    play(game, "retreat W-Front; leave Pavlov; bring Zhukov; move Orsha; stand")
    assert (pieces_in(game, "Orsha"), pieces_in(game, "Minsk")) == (
        {"W-Front", "Zhukov"},
        {"4A", "Pavlov", "Riga-Army"},
    )


@pytest.mark.rule("SH 10.7.3", "SH 7.2")
def test_a_city_falls_when_its_last_defender_retreats():
    game = given(
        "Minsk: 4A W-Front", "activate Minsk; assault Minsk; attack; roll 12; decline; retreat W-Front; move Orsha"
    )
    assert position(game).axis_control == ["Minsk"]


@pytest.mark.rule("SH 10.7.4")
@pytest.mark.parametrize("east", ["Smolensk: 2A", f"Smolensk: {FULL}; Vyazma: 2A"])
def test_a_unit_with_nowhere_to_retreat_is_eliminated(east):
    game = retreating_from_orsha(f"Pskov: 9A; axis-control: Minsk, Kiev; {east}")
    assert (where(game, "W-Front"), where(game, "Pavlov")) == ("eliminated", "turn-3")


@pytest.mark.rule("SH 10.7.4", "SH 15.1")
def test_a_unit_may_retreat_into_its_own_zone_but_not_the_enemys():
    soviet = given("Rostov: 4A S-Front", f"activate Rostov; assault Rostov; {SUCCESS}; retreat S-Front")
    assert "Caucasus" in offered(soviet, "move")
    axis = given("phasing soviet; advantage soviet; Rostov: 11A Schobert S-Front", "activate Rostov; assault Rostov")
    assert refusal(play(axis, "attack; roll 12; decline; retreat 11A"), "move Caucasus") == "15.1"


@pytest.mark.rule("SH 10.7.2", "SH 9.4.3", "SH 9.4.4")
@pytest.mark.parametrize(
    ("unit", "area", "closed", "case"), [("2Pz", "Brest", "Pripet", "9.4.3"), ("Hun", "Kishinev", "Lvov", "9.4.4")]
)
def test_a_retreat_keeps_off_ground_that_the_unit_may_never_enter(unit, area, closed, case):
    game = given(f"phasing soviet; advantage soviet; {area}: {unit} S-Front", f"activate {area}; assault {area}")
    assert refusal(play(game, f"attack; roll 12; decline; retreat {unit}"), f"move {closed}") == case


@pytest.mark.rule("SH 10.7.2")
def test_security_does_not_hinder_a_retreat_and_is_driven_out_by_it():
    assert where(play(retreating_from_orsha("Pskov: Sec-N1"), "move Pskov"), "Sec-N1") == "pool"


@pytest.mark.rule("SH 10.6")
def test_there_is_nobody_to_counter_attack_when_a_stalemate_destroys_the_attacker():
    game = given("Kaunas: 4A/back Kluge W-Front", f"{IN_KAUNAS}; attack; roll 3")
    assert actions(game) == {"stand", "retreat W-Front"}


@pytest.mark.rule("SH 10.7.3")
def test_a_defender_with_no_way_out_is_not_offered_a_voluntary_retreat():
    game = given("Vyazma: 4A Kluge W-Front; axis-control: Smolensk, Moscow", "activate Vyazma; assault Vyazma")
    assert refusal(play(game, "attack; roll 4"), "retreat W-Front") == "10.7.2"


@pytest.mark.rule("SH 10.7", "SH 9.4.6")
def test_an_attacker_who_came_by_sea_retreats_by_land():
    game = given("phasing soviet; advantage soviet; Sevastopol: 1Shock Zhukov; Odessa: S-Front/back 11A Schobert/back")
    play(game, "activate Sevastopol; pick 1Shock; move Odessa; assault Odessa; attack; roll 2")
    play(game, "counter-attack; attack; roll 2")
    assert offered(game, "move") == {"Kishinev"}


@pytest.mark.rule("SH 10.7")
def test_a_defender_is_not_bound_to_the_way_it_came_in_its_own_impulse():
    game = given("Warsaw: 4A Kluge; Kaunas: W-Front 9A", "activate Warsaw; pick 4A; move Kaunas; done; roll 12")
    play(game, f"{IN_KAUNAS}; attack; decline; roll 12; retreat 4A")
    assert offered(game, "move") == {"Warsaw", "Pskov"}


@pytest.mark.rule("SH 10.6")
def test_beaten_axis_defenders_must_counter_attack_or_retreat():
    game = given("phasing soviet; advantage soviet; Kaunas: 1Shock Zhukov 4A", f"{IN_KAUNAS}; attack; roll 2")
    assert actions(game) == {"counter-attack", "retreat 4A"}


@pytest.mark.rule("SH 10.6", "SH 11.1")
def test_a_leader_may_be_changed_before_a_counter_attack_that_answers_a_stalemate():
    game = given("advantage soviet; Kaunas: 4A Kluge W-Front Pavlov", f"{IN_KAUNAS}; attack; decline; roll 4")
    assert total(play(game, "change-leader; counter-attack")) == 4 + 4 - 2


@pytest.mark.rule("SH 10.6.1", "SH 10.1")
def test_a_counter_attack_that_ends_the_impulse_leaves_just_the_assaults_already_owed():
    fronts = "Warsaw: 4A Kluge 9A 2A; Kaunas: W-Front; Brest: Brest-Army; Lublin: R-Front; Orsha: 2Pz C-Front"
    game = given(fronts, "combined C; pick 9A; move Brest; pick 2A; move Lublin", counter_attack_ends="impulse")
    play(game, "pick 4A; move Kaunas; assault Kaunas; attack; roll 2; counter-attack; attack; roll 12")
    assert offered(game, "assault") == {"Brest", "Lublin"}


@pytest.mark.rule("SH 10.7.2", "SH 7.2")
def test_a_retreat_may_enter_enemy_ground_that_is_contested_and_no_city():
    written = "axis-control: Minsk, Kiev, Smolensk, Pskov; Pskov: 9A S-Front; Orsha: 4A Kluge W-Front"
    game = given(written, f"activate Orsha; assault Orsha; {SUCCESS}; retreat W-Front", unmarked_areas="last-occupant")
    assert where(game, "W-Front") == "Pskov"


@pytest.mark.rule("SH 10.7.2")
def test_a_retreat_chooses_among_full_areas_that_lead_to_room():
    game = retreating_from_orsha(f"Pskov: 9A; axis-control: Minsk; Smolensk: {FULL}; Kiev: S-Front K-Front V-Front")
    assert offered(game, "move") == {"Smolensk", "Kiev"}


@pytest.mark.rule("SH 10.7.2")
@pytest.mark.parametrize(
    "beyond",
    ["Vyazma: L-Front NW-Front CA-Front; axis-control: Moscow", "Vyazma: 2A"],
    ids=["more full areas", "the enemy"],
)
def test_a_full_area_is_no_way_out_if_there_is_no_room_beyond_it(beyond):
    stacks = f"Pskov: 9A; axis-control: Minsk; Smolensk: {FULL}; Kiev: S-Front K-Front V-Front"
    assert offered(retreating_from_orsha(f"{stacks}; {beyond}"), "move") == {"Kiev"}


@pytest.mark.rule("SH 10.7.2")
def test_a_retreat_cannot_count_on_passing_a_full_area_in_an_enemy_city():
    beyond = "Vyazma: L-Front NW-Front CA-Front; Moscow: 2A Riga-Army Kiev-Army 1Shock; axis-control: Moscow"
    game = retreating_from_orsha(
        f"Pskov: 9A; axis-control: Minsk; Smolensk: {FULL}; Kiev: S-Front K-Front V-Front; {beyond}"
    )
    assert offered(game, "move") == {"Kiev"}


@pytest.mark.rule("SH 10.7.1")
def test_a_retreat_through_full_areas_never_turns_back():
    stacks = f"Smolensk: {FULL}; Vyazma: L-Front NW-Front CA-Front; Moscow: S-Front K-Front V-Front"
    game = retreating_from_orsha(f"Pskov: 9A; axis-control: Minsk, Kiev; {stacks}")
    play(game, "move Smolensk; move Vyazma")
    assert refusal(game, "move Smolensk") == "10.7.1"
    assert where(play(game, "move Moscow; move Gorki"), "W-Front") == "Gorki"


@pytest.mark.rule("SH 10.7", "SH 9.1.1")
def test_a_leader_who_retreats_with_his_unit_moves_no_further():
    game = given("Kaunas: 2Pz Guderian R-Front/back Riga-Army/back Zhukov", f"{IN_KAUNAS}; attack; roll 8")
    play(game, "counter-attack; attack; roll 2; evade 2Pz; move Warsaw")
    assert (where(game, "Guderian"), offered(game, "pick")) == ("Warsaw", set())


@pytest.mark.rule("SH 17.1.4", "SH 10.7.2")
def test_the_partisan_does_not_turn_a_soviet_retreat_aside():
    assert offered(retreating_from_orsha("Pskov: Partisan"), "move") == {"Minsk", "Pskov", "Smolensk", "Kiev"}


@pytest.mark.rule("SH 17.1.4", "SH 10.7.2")
def test_an_axis_retreat_that_avoids_the_partisan_still_prefers_a_free_area():
    written = (
        "phasing soviet; advantage soviet; Kaunas: 1Shock 4A Kluge; Pskov: Partisan; Minsk: 9A; Warsaw: 2A W-Front"
    )
    assert offered(given(written, f"{IN_KAUNAS}; attack; roll 12; decline; retreat 4A"), "move") == {"Minsk"}


@pytest.mark.rule("SH 10.7", "SH 10.6.1")
def test_a_unit_driven_back_a_second_time_is_no_longer_bound_to_the_way_it_came():
    written = "Orsha: R-Front; Smolensk: 4A 16A 18A; Vyazma: 2A 9A Strauss W-Front Zhukov; axis-control: Moscow"
    game = given(f"combined-operations; {written}", "combined C; pick 4A; move Orsha; pick 2A; move Smolensk")
    play(game, "assault Orsha; attack; roll 12; decline; stand")
    assert where(game, "4A") == "Vyazma"
    play(game, f"assault Vyazma; {SUCCESS}; counter-attack; attack; roll 2; lose 9A; retreat 4A")
    assert where(play(game, "move Moscow"), "4A") == "Moscow"
