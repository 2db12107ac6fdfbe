"""8.1.2b Strategic Movement: its routes, and the places where it may end. A sole piece is picked unasked."""

import pytest

from tests.games.slaughterhouse.support import (
    after,
    given,
    offered,
    pieces_in,
    play,
    position,
    refusal,
    step,
    where,
)


@pytest.mark.rule("SH 8.1.2b")
def test_strategic_movement_may_be_one_step_and_ends_where_it_arrives():
    game = given(
        "Bucharest: 11A; Bacau: 3Rum; Lublin: W-Front; Kishinev: Pavlov R-Front", "strategic; pick 11A; move Bacau"
    )
    assert (where(game, "11A"), step(game)) == ("Bacau", ("axis", "non-assault"))


@pytest.mark.rule("SH 8.1.2b")
def test_an_enemy_leader_elsewhere_does_not_prolong_a_strategic_move():
    assert step(given("Germany: 2A; Lvov: Pavlov", "strategic; move Bucharest")) == ("axis", "non-assault")


@pytest.mark.rule("SH 8.1.2b")
def test_a_piece_picked_for_strategic_movement_may_stay():
    assert where(given("Kaunas: 2A", "strategic; stay"), "2A") == "Kaunas"


@pytest.mark.rule("SH 8.1.2b")
def test_an_axis_leader_alone_east_of_the_limit_cannot_start():
    assert refusal(given("Warsaw: 4A 9A; Vyazma: Kluge", "strategic"), "pick Kluge") == "8.1.2b"


@pytest.mark.rule("SH 8.1.2b")
def test_the_one_leader_who_goes_is_the_units_own_or_else_any_who_would_be_left_alone():
    own = given("Warsaw: 9A Kluge Strauss", "strategic; pick 9A; move Germany")
    assert pieces_in(own, "Germany") == {"9A", "Strauss"}
    assert pieces_in(given("Warsaw: 9A Kluge", "strategic; pick 9A; move Germany"), "Germany") == {"9A", "Kluge"}


@pytest.mark.rule("SH 8.1.2b", "SH 9.4.6")
@pytest.mark.parametrize(("unit", "arrives"), [("Riga-Army", True), ("1Shock", True), ("S-Front", False)])
def test_an_armys_strategic_route_may_cross_the_sea_on_the_way(unit, arrives):
    game = given(f"phasing soviet; Caucasus: {unit}; Kishinev: 11A", "strategic")
    assert ("Odessa" in offered(game, "move")) == arrives
    assert {"Gorki", "Rostov", "Sevastopol", "Moscow"} <= offered(game, "move")


@pytest.mark.rule("SH 8.1.2b", "SH 9.4.6")
def test_a_strategic_route_by_sea_needs_an_open_road_to_the_port():
    game = given("phasing soviet; Gorki: Riga-Army; Kishinev: 11A; Rostov: 6A", "strategic")
    assert not {"Odessa", "Sevastopol"} & offered(game, "move")


@pytest.mark.rule("SH 8.1.2b")
def test_a_port_on_the_route_opens_no_way_to_a_city_that_is_cut_off():
    game = given("phasing soviet; Caucasus: Riga-Army; Kaunas: 4A; Orsha: 9A; Brest: 2A", "strategic")
    assert refusal(game, "move Minsk") == "8.1.2b"


@pytest.mark.rule("SH 8.1.2b", "SH 7.2")
def test_enemy_ground_without_a_marker_is_crossed_and_taken_but_is_no_place_to_stop():
    game = given("Lublin: 6A; Kishinev: 11A; Bacau: W-Front", "strategic; pick 6A", unmarked_areas="last-occupant")
    assert offered(game, "move") == {"Germany", "Lvov", "Kaunas"}
    play(game, "move Lvov")
    assert ("Lvov" in position(game).axis_control, refusal(game, "stay")) == (True, "8.1.2b")
    assert where(play(game, "move Kishinev"), "6A") == "Kishinev"


@pytest.mark.rule("SH 8.1.2b")
def test_a_leader_moving_alone_does_not_stop_at_a_lone_enemy_leader():
    game = given("Lublin: Kluge; Lvov: Pavlov", "strategic")
    assert offered(game, "move") == {"Germany", "Bucharest"}


@pytest.mark.rule("SH 8.1.2b", "SH 10.5.2")
def test_a_lone_enemy_leader_on_the_only_route_is_overtaken_on_the_way():
    game = given("Lublin: 6A; Lvov: Pavlov; Kishinev: 11A; Bacau: W-Front", "strategic; pick 6A")
    assert offered(game, "move") == {"Germany", "Lvov"}


@pytest.mark.rule("SH 8.1.2b")
def test_a_unit_that_overtakes_a_leader_beside_security_may_stop_there_or_go_on():
    game = given("Lublin: 6A; Lvov: Pavlov Sec-S1", "strategic; move Lvov")
    assert where(after(game, "stay"), "6A") == "Lvov"
    assert where(after(game, "move Bucharest"), "6A") == "Bucharest"


@pytest.mark.rule("SH 8.1.2b", "SH 9.4.2")
def test_a_panzer_enters_forest_after_a_lone_enemy_leader_only_if_it_may_end_there():
    assert "Pskov" not in offered(given("Warsaw: 2Pz; Pskov: Pavlov; Orsha: Sec-C1", "strategic"), "move")
    game = given("Warsaw: 2Pz; Pskov: Pavlov Sec-N1", "strategic; move Pskov")
    assert step(game) == ("axis", "non-assault")


@pytest.mark.rule("SH 8.1.2b")
def test_a_lone_enemy_leader_is_no_destination_if_the_move_could_not_end_beyond_him():
    game = given("Lvov: 6A; Kishinev: Pavlov; Lublin: W-Front; Bacau: S-Front", "strategic")
    assert offered(game, "move") == set()


@pytest.mark.rule("SH 8.1.2b", "SH 10.5.2")
def test_soviet_strategic_movement_goes_on_after_overtaking_an_axis_leader():
    game = given("phasing soviet; Kiev: SW-Front; Uman: Kluge", "strategic; move Uman; move Rostov")
    assert (where(game, "SW-Front"), where(game, "Kluge")) == ("Rostov", "turn-3")
