"""10.1 to 10.6: the choices that make up an attack, and what the players are told before the roll."""

import pytest

from tests.games.slaughterhouse.support import (
    after,
    events,
    given,
    offered,
    play,
    refusal,
    total,
    ways,
    where,
)

IN_KAUNAS = "activate Kaunas; assault Kaunas"


@pytest.mark.rule("SH 10.4.2")
def test_the_best_leader_is_proposed_and_no_leader_is_chosen_twice():
    game = given("phasing soviet; Kaunas: W-Front Pavlov Kuznetsov/back Konev/back 4A", IN_KAUNAS)
    assert (total(game), offered(game, "lead")) == (3 + 4 - 3, {"Pavlov", "Kuznetsov"})
    assert offered(play(game, "lead Pavlov; lead Kuznetsov"), "lead") == {"Konev"}


@pytest.mark.rule("SH 10.4.2")
def test_a_leader_who_is_held_back_stays_out_of_the_assault():
    game = given("Kaunas: 4A Kluge 9A W-Front", f"{IN_KAUNAS}; withhold Kluge")
    assert offered(game, "lead") == offered(after(game, "withhold 9A"), "lead") == set()


@pytest.mark.rule("SH 10.2", "SH 10.4.2")
def test_any_other_unit_that_takes_part_may_become_the_point_unit():
    game = given("Kaunas: 4A Kluge 9A 2A W-Front", IN_KAUNAS)
    assert offered(game, "point") == {"9A", "2A"}
    assert offered(play(game, "withhold 9A"), "point") == {"2A"}


@pytest.mark.rule("SH 10.2", "SH 17.1.4")
@pytest.mark.parametrize(("marker", "optional"), [("", set()), ("Partisan", {"Partisan"})])
def test_the_leader_the_support_and_a_partisan_who_is_there_may_each_be_held_back(marker, optional):
    game = given(f"turn 3; phasing soviet; Kaunas: W-Front Pavlov Riga-Army 4A {marker}", IN_KAUNAS)
    assert offered(game, "withhold") == {"Pavlov", "Riga-Army"} | optional


@pytest.mark.rule("SH 10.2", "SH 10.1")
def test_an_assault_stays_optional_while_a_mandatory_one_is_owed_elsewhere():
    game = given("Warsaw: 4A 2A; Kaunas: W-Front 16A; Brest: Brest-Army", "activate Warsaw; pick 2A; move Brest")
    play(game, "pick 4A; move Kaunas; assault Kaunas; attack; roll 12; decline; stand")
    assert where(game, "4A") == "Kaunas"


@pytest.mark.rule("SH 10.2", "SH 10.5")
def test_a_leader_cannot_assault_by_himself():
    game = given("Warsaw: Kluge; Kaunas: W-Front 9A", "activate Warsaw; pick Kluge; move Kaunas")
    assert offered(game, "assault") == set()


@pytest.mark.rule("SH 9.2.2")
def test_an_assaulted_area_stays_closed_after_an_assault_on_another():
    game = given("Warsaw: 4A Kluge 9A Strauss 2A; Brest: Brest-Army/back; Kaunas: Riga-Army/back", "activate Warsaw")
    play(game, "pick 4A; move Brest; assault Brest; attack; roll 2")
    play(game, "pick 9A; move Kaunas; assault Kaunas; attack; roll 2; pick 2A")
    assert refusal(game, "move Brest") == refusal(game, "move Kaunas") == "9.2.2"


@pytest.mark.rule("SH 10.4.4", "SH 6.3.1")
def test_the_odds_of_the_first_axis_assault_include_those_of_its_logistics():
    game = given("impulse 4; Kaunas: 4A W-Front", IN_KAUNAS)
    assert ways(game, "attack", "Logistics") == {"Maneuvers end": 3, "Logistical Pause": 3, "Play goes on": 30}


@pytest.mark.rule("SH 10.4.4")
def test_the_roll_and_its_result_are_reported():
    (report,) = events(given("Kaunas: 4A Kluge W-Front", f"{IN_KAUNAS}; attack; roll 3"), "battle")
    assert "Success" in report


@pytest.mark.rule("SH 10.6.1", "SH 10.4.3")
def test_the_option_that_ignores_terrain_in_counter_attacks_leaves_it_in_assaults():
    assert total(given("Kaunas: 4A W-Front", IN_KAUNAS, counter_attack_terrain="ignored")) == 3 - 2 - 1


@pytest.mark.rule("SH 10.6.1")
def test_whichever_unit_is_chosen_counter_attacks_alone():
    game = given("Kaunas: 4A Kluge W-Front Riga-Army", f"{IN_KAUNAS}; attack; roll 2; counter-attack")
    assert offered(game, "point") == {"Riga-Army"}
    assert total(play(game, "point Riga-Army")) == 4 - 2 - 1
    assert offered(game, "withhold") == set()


@pytest.mark.rule("SH 6.3.1")
def test_a_soviet_assault_is_no_logistics_roll():
    game = given("phasing soviet; Kaunas: 4A W-Front", IN_KAUNAS)
    assert set(game.preview(["attack"]).odds.questions) == {"Assault"}
