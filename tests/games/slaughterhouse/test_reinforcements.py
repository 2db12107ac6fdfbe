"""16.0 Reinforcements."""

import pytest

from tests.games.slaughterhouse.support import (
    given,
    offered,
    pieces_in,
    refusal,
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
