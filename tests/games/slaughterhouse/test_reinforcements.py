"""16.0 Reinforcements."""

import pytest

from tests.games.slaughterhouse.support import (
    given,
    offered,
    pieces_in,
    play,
    refusal,
    step,
    where,
)


@pytest.mark.rule("SH 16.1")
def test_reinforcements_go_in_a_soviet_zone_or_victory_point_area_with_room():
    stacks = "Gorki: R-Front C-Front W-Front; Kiev: SW-Front 6A"
    game = given(f"phase political; axis-control: Smolensk, Odessa; turn-2: B-Front; {stacks}", "fight-on")
    assert offered(game, "place") == {"Vologda", "Caucasus", "Leningrad", "Moscow", "Kiev", "Rostov", "Sevastopol"}
    assert [refusal(game, f"place {area}") for area in ("Minsk", "Smolensk", "Gorki")] == ["16.1", "16.1", "7.1"]


@pytest.mark.rule("SH 16.2")
def test_a_front_arrives_with_its_leader_and_zhukov_goes_where_he_likes():
    game = given(
        "phase political; turn-2: B-Front Yeremenko Zhukov", "fight-on; pick B-Front; place Kiev; place Moscow"
    )
    assert (pieces_in(game, "Kiev"), pieces_in(game, "Moscow")) == ({"B-Front", "Yeremenko"}, {"Zhukov"})


@pytest.mark.rule("SH 16.1")
def test_a_unit_with_nowhere_to_arrive_waits_a_turn():
    no_room = (
        "axis-control: Leningrad, Smolensk, Moscow, Kiev, Odessa, Rostov, Sevastopol; turn-2: B-Front;"
        "Vologda: W-Front R-Front C-Front; Gorki: S-Front L-Front K-Front; Caucasus: V-Front SW-Front"
    )
    assert where(given(f"phase political; {no_room} NW-Front", "fight-on"), "B-Front") == "turn-2"
    assert offered(given(f"turn 3; phase political; {no_room}", "fight-on"), "place") == {"Caucasus"}


NO_ROOM = (
    "axis-control: Leningrad, Smolensk, Moscow, Kiev, Odessa, Rostov, Sevastopol;"
    "Vologda: W-Front R-Front C-Front; Gorki: S-Front L-Front K-Front; Caucasus: V-Front SW-Front NW-Front"
)


@pytest.mark.rule("SH 16.1", "SH 7.1")
def test_a_leader_arrives_among_full_stacks_and_play_goes_on_without_the_unit_that_cannot():
    game = given(f"phase political; {NO_ROOM}; turn-2: B-Front Zhukov", "fight-on")
    assert offered(game, "place") == {"Vologda", "Gorki", "Caucasus"}
    play(game, "place Gorki")
    assert (where(game, "Zhukov"), where(game, "B-Front"), step(game)) == ("Gorki", "turn-2", ("soviet", "impulse"))


@pytest.mark.rule("SH 16.2")
def test_a_front_brings_no_leader_but_its_own_and_him_only_if_he_is_due():
    game = given("phase political; turn-2: K-Front Zhukov; Minsk: Konev/back", "fight-on; pick K-Front")
    assert offered(game, "bring") == set()
    assert pieces_in(play(game, "place Moscow"), "Moscow") == {"K-Front"}


@pytest.mark.rule("SH 16.1")
def test_an_arrival_left_over_from_the_first_turn_is_still_placed():
    assert where(given("phase political; turn-1: B-Front", "fight-on; place Moscow"), "B-Front") == "Moscow"


@pytest.mark.rule("SH 6.2.3a")
def test_it_is_the_soviets_who_roll_for_a_shock_army():
    assert step(given("turn 3; phase political; unreleased: 1Shock", "fight-on")) == ("soviet", "roll-dice")


@pytest.mark.rule("SH 16.1", "SH 16.2")
def test_a_front_and_its_leader_may_arrive_in_different_places():
    game = given("phase political; turn-2: B-Front Yeremenko", "fight-on; pick B-Front; leave Yeremenko; place Kiev")
    assert (where(play(game, "place Moscow"), "Yeremenko"), where(game, "B-Front")) == ("Moscow", "Kiev")
