"""10.4.4 Overruns: who breaks through, with whom, and what that commits them to."""

import pytest

from tests.games.slaughterhouse.support import (
    after,
    events,
    flipped,
    given,
    offered,
    play,
    refusal,
    step,
    total,
    where,
)

IN_KAUNAS = "activate Kaunas; assault Kaunas"
OVERRUN_KAUNAS = f"{IN_KAUNAS}; attack; roll 2; stand"
BOTH_OVERRUN_BREST = "activate Warsaw; pick 2Pz; move Brest; pick 3Pz; move Brest; assault Brest; attack; roll 2; stand"


@pytest.mark.rule("SH 10.4.4")
def test_each_panzer_has_one_overrun_step_and_may_decline_it():
    game = given("Warsaw: 2Pz 3Pz; Brest: Brest-Army", f"{BOTH_OVERRUN_BREST}; pick 2Pz; stay")
    assert (where(game, "2Pz"), step(game), offered(game, "pick")) == ("Brest", ("axis", "overrun"), {"3Pz"})


@pytest.mark.rule("SH 10.4.4")
def test_a_panzer_that_was_held_back_has_no_part_in_the_overrun():
    game = given("Kaunas: 2Pz 3Pz W-Front/back", f"{IN_KAUNAS}; withhold 3Pz; attack; roll 2; stand")
    assert (step(game), offered(game, "pick")) == (("axis", "overrun"), {"2Pz"})


@pytest.mark.rule("SH 10.4.4", "SH 9.1.1")
def test_a_leader_who_was_not_activated_stays_behind_an_overrun():
    game = given("Warsaw: 2Pz; Kaunas: W-Front/back 9A Guderian", "activate Warsaw; pick 2Pz; move Kaunas")
    play(game, "assault Kaunas; attack; roll 2; stand; pick 2Pz")
    assert offered(game, "bring") == set()
    assert where(play(game, "move Minsk"), "Guderian") == "Kaunas"


@pytest.mark.rule("SH 10.4.4", "SH 20.1.2")
def test_hitler_in_command_follows_an_overrun_only_if_he_is_brought():
    game = given("hitler-in-command; Kaunas: 2Pz Hitler W-Front/back", IN_KAUNAS, stalin_and_hitler="on")
    play(game, "attack; roll 2; stand; pick 2Pz")
    assert where(after(game, "move Minsk"), "Hitler") == "Kaunas"
    assert where(after(game, "bring Hitler; move Minsk"), "Hitler") == "Minsk"


@pytest.mark.rule("SH 10.4.4", "SH 10.1", "SH 10.7")
def test_an_overrun_into_the_enemy_owes_an_assault_and_falls_back_the_way_it_came():
    game = given("Kaunas: 2Pz W-Front/back; Minsk: R-Front", f"{OVERRUN_KAUNAS}; pick 2Pz; move Minsk")
    assert refusal(game, "done") == "10.1"
    assert where(play(game, "assault Minsk; attack; roll 12; decline"), "2Pz") == "Kaunas"


@pytest.mark.rule("SH 10.4.4", "SH 9.2", "SH 9.4.2")
@pytest.mark.parametrize(("others", "area"), [("", "Pskov"), ("Minsk: R-Front 9A", "Minsk")])
def test_an_overrun_into_forest_or_a_battle_ends_the_panzers_move(others, area):
    game = given(f"Kaunas: 2Pz W-Front/back; {others}", f"{OVERRUN_KAUNAS}; pick 2Pz; move {area}")
    assert (step(game), offered(game, "pick")) == (("axis", "operations"), set())


@pytest.mark.rule("SH 10.4.4", "SH 9.1.2")
def test_a_charged_overrun_step_is_charged_to_the_leader_too():
    game = given("Kaunas: 2Pz Guderian W-Front/back", OVERRUN_KAUNAS, overrun_step="costs-movement")
    assert offered(play(game, "pick 2Pz; move Minsk"), "pick") == set()


@pytest.mark.rule("SH 10.4.4")
def test_neither_of_two_panzers_that_broke_through_earns_a_second_overrun():
    game = given("Warsaw: 2Pz 3Pz; Brest: Brest-Army; Minsk: W-Front", BOTH_OVERRUN_BREST)
    play(game, "pick 2Pz; move Minsk; pick 3Pz; move Lublin; assault Minsk; attack air-one; roll 2")
    assert (where(game, "W-Front"), step(game)) == ("eliminated", ("axis", "operations"))


@pytest.mark.rule("SH 10.4.4")
def test_one_panzers_overrun_does_not_deny_another_its_own():
    game = given("Warsaw: 2Pz 3Pz; Brest: Brest-Army/back; Kaunas: Riga-Army/back", "activate Warsaw")
    play(game, "pick 2Pz; move Brest; assault Brest; attack; roll 2; stand; pick 2Pz; move Minsk")
    play(game, "pick 3Pz; move Kaunas; assault Kaunas; attack; roll 2; stand")
    assert (step(game), offered(game, "pick")) == (("axis", "overrun"), {"3Pz"})


@pytest.mark.rule("SH 10.6")
def test_either_of_two_overrun_units_may_strike_back():
    game = given("Kaunas: 2Pz W-Front/back C-Front/back", f"{IN_KAUNAS}; attack; roll 2; lose W-Front; counter-attack")
    assert offered(game, "point") == {"C-Front"}


@pytest.mark.rule("SH 10.6")
def test_an_overrun_unit_whose_counter_attack_fails_is_not_eliminated_twice():
    game = given("Kaunas: 2Pz W-Front/back", f"{IN_KAUNAS}; attack; roll 2; counter-attack; attack; roll 12")
    assert (len(events(game, "eliminated")), flipped(game)) == (1, set())


@pytest.mark.rule("SH 10.6", "SH 11.1")
def test_a_leader_may_be_changed_before_an_overrun_unit_strikes_back():
    game = given("advantage soviet; Kaunas: 2Pz W-Front/back Pavlov", f"{IN_KAUNAS}; attack; decline; roll 2; decline")
    assert total(play(game, "change-leader; counter-attack")) == 4 + 4 - 2 - 2


@pytest.mark.rule("SH 10.5", "SH 10.6")
def test_a_leader_whose_unit_dies_to_the_last_counter_attack_withdraws_before_the_overrun():
    game = given("Kaunas: 2Pz 4A/back Kluge W-Front/back Zhukov", f"{IN_KAUNAS}; attack; roll 2")
    play(game, "counter-attack; attack; roll 5; lose 4A; place Germany")
    assert (where(game, "Kluge"), step(game)) == ("Germany", ("axis", "overrun"))
