"""Partisans and security divisions (RSR 11.0; WFTM 9.8, 20.3)."""

import pytest

from tests.games.motherland.logistics import along, at, destroyed, places, score, supply
from tests.games.motherland.support import (
    RSR,
    WFTM,
    after,
    both_editions,
    either,
    given,
    hexes,
    offered,
    pass_until,
    play,
    points,
    refusal,
    where,
)
from tests.games.playing import step


def policed(edition):
    return {"options": either(edition, None, {"security-divisions": "on"})}


def arriving(edition, written="", terrain=""):
    game = at(edition, "soviet-arrivals", f"turn 2: Partisan1; {written}", "", terrain, **policed(edition))
    return pass_until(game, 2, either(edition, "partisans", "soviet-arrivals"))


@pytest.mark.rule("RSR 11.1.2", "RSR 15.2.1", "WFTM 9.81", "WFTM 13.17")
@both_editions
def test_partisans_must_be_placed_on_the_turn_they_arrive(edition):
    game = arriving(edition)
    assert refusal(game, "done") == either(edition, "11.1.2", "13.17")
    assert where(play(game, "pick Partisan1; place 2010; done"), "Partisan1") == "2010"


@pytest.mark.rule("RSR 11.1.3", "WFTM 9.82")
@both_editions
def test_partisans_go_anywhere_on_soviet_land_that_has_no_axis_unit_or_other_partisans(edition):
    game = arriving(edition, "2010: Inf1; 2012: Partisan2; 2014: RC1", "poland: 2003; finland: 2004; sea: 2005")
    play(game, "pick Partisan1")
    assert set(range(1, 33)) - set(along(20, offered(game, "place"))) == {3, 4, 5, 10, 12}
    assert {refusal(game, f"place {place}") for place in (2003, 2010, 2012)} == {either(edition, "11.1.3", "9.82")}


@pytest.mark.rule("RSR 11.1.3", "RSR 11.2.2", "WFTM 20.35")
@both_editions
def test_partisans_are_not_placed_within_two_hexes_of_a_security_division(edition):
    game = play(arriving(edition, "2010: Sec1"), "pick Partisan1")
    assert [refusal(game, f"place {place}") for place in (2012, 2013)] == [either(edition, "11.2.2", "20.35"), None]


@pytest.mark.rule("RSR 10.1.3", "RSR 11.1.1", "WFTM 9.83", "WFTM 9.21")
@both_editions
def test_partisans_make_a_clear_hex_count_two_and_a_railway_hex_one_in_an_axis_line(edition):
    assert [supply(edition, f"2001: Partisan1; {place}: Inf1") for place in (2004, 2005)] == ["in", "out"]
    by_rail = [supply(edition, f"2001: Partisan1; {place}: Inf1", "railway: 2001-2012") for place in (2008, 2009)]
    assert by_rail == ["in", "out"]


@pytest.mark.rule("RSR 10.1.3", "WFTM 9.83")
@both_editions
def test_partisans_do_not_hinder_a_soviet_line(edition):
    assert supply(edition, "2026: HQ1; 2023: Partisan1; 2020: A1", "railway: 2026-2032") == "in"


@pytest.mark.rule("RSR 11.1.1", "WFTM 9.84")
@both_editions
def test_partisans_keep_strategic_moves_five_hexes_away(edition):
    game = at(edition, "axis-movement", "2001: Inf1; 2008: Partisan1", "pick Inf1; strategic")
    assert (along(20, offered(game, "move")), refusal(game, "move 2004")) == ([2, 3], either(edition, "3.5.3", "5.62"))


@pytest.mark.rule("RSR 11.1.5", "RSR 11.1.6", "WFTM 9.84")
@both_editions
def test_partisans_have_no_zone_of_control_and_cannot_be_attacked_or_overrun(edition):
    game = at(edition, "axis-movement", "2010: Pz1; 2011: Partisan1; 2020: Inf1; 2021: RC1")
    assert not offered(after(game, "pick Pz1"), "overrun")
    assert points(after(game, "pick Pz1; move 2009")) == 6
    assert offered(play(game, "end-phase"), "target") == {"2021"}


@pytest.mark.rule("RSR 11.1.7")
@both_editions
def test_partisans_do_not_take_a_city(edition):
    game = play(arriving(edition, "axis-held: 2010", "city: 2010"), "pick Partisan1; place 2010")
    assert hexes(game, "axis_held") == {"2010"}


@pytest.mark.rule("RSR 10.0.6", "RSR 10.9.3", "RSR 11.1.9")
@both_editions
def test_partisans_need_no_supply(edition):
    assert supply(edition, "2010: Partisan1") == "in"


@pytest.mark.rule("RSR 11.1.4")
def test_red_star_risings_partisans_stay_where_they_are_put():
    game = at(RSR, "soviet-movement", "2010: Partisan1; 2030: RC1")
    assert offered(game, "pick") == {"RC1"}
    assert step(play(game, "end-phase")) == ("axis", "depots")


@pytest.mark.rule("RSR 11.1.8")
def test_partisans_flee_up_to_five_hexes_from_a_unit_that_enters_their_hex_and_its_move_goes_on():
    written = "2009: Pz1; 2010: Partisan1; 2012: Partisan2; 2013: Inf1; 2004: Sec1"
    game = at(RSR, "axis-movement", written, "pick Pz1; move 2010", "poland: 2008")
    assert step(game) == ("soviet", "partisan-flight")
    assert (along(20, offered(game, "place")), refusal(game, "place 2016")) == ([7, 9, 11, 14, 15], "11.1.8")
    assert points(play(game, "place 2015")) == 6


@pytest.mark.rule("RSR 11.1.8")
def test_no_move_slips_through_partisans_without_putting_them_to_flight():
    game = at(RSR, "axis-movement", "2009: Inf1; 2010: Partisan1", "pick Inf1")
    assert refusal(game, "move 2013")


@pytest.mark.rule("RSR 11.1.8")
def test_partisans_flee_from_a_security_division_two_hexes_away():
    game = at(RSR, "axis-movement", "2006: Sec1; 2010: Partisan1", "pick Sec1; move 2007")
    assert step(game) == ("axis", "move")
    assert along(20, offered(play(game, "move 2008"), "place")) == [5, 11, 12, 13, 14, 15]


@pytest.mark.rule("RSR 11.1.8")
def test_partisans_flee_from_an_arrival_and_from_an_advance():
    assert step(at(RSR, "axis-arrivals", "due: Inf1; 2003: Partisan1", "pick Inf1; place 2003"))[1] == "partisan-flight"
    game = destroyed(RSR, "2010: RC1 Partisan1")
    while step(game)[1] != "partisan-flight":
        play(game, "advance 2010" if offered(game, "advance") else "pick Pz1")
    assert where(game, "Pz1") == "2010"


@pytest.mark.rule("RSR 11.1.8")
def test_partisans_with_nowhere_to_flee_are_eliminated():
    abroad = " ".join(f"{row}01-{row}20" for row in range(15, 26) if row != 20)
    terrain = f"poland: {abroad} 2001-2009 2011-2015"
    game = at(RSR, "axis-movement", "2009: Pz1; 2010: Partisan1", "pick Pz1; move 2010", terrain)
    assert where(game, "Partisan1") == "eliminated"


@pytest.mark.rule("WFTM 9.81")
def test_the_motherlands_partisans_may_go_anywhere_once_in_each_later_movement_phase():
    game = play(arriving(WFTM, "2030: RC1"), "pick Partisan1; place 2010; done")
    assert offered(game, "pick") == {"RC1"}
    pass_until(game, 3, "soviet-movement")
    assert where(after(game, "pick Partisan1; done"), "Partisan1") == "2010"
    play(game, "pick Partisan1; place 3430")
    assert (where(game, "Partisan1"), offered(game, "pick")) == ("3430", {"RC1"})


@pytest.mark.rule("WFTM 9.85")
def test_an_axis_unit_in_their_hex_suppresses_the_motherlands_partisans():
    assert supply(WFTM, "2001: Partisan1 Siege; 2005: Inf1") == "in"
    game = at(WFTM, "axis-movement", "2001: Inf1; 2003: Partisan1 Inf2")
    assert "2005" in offered(after(game, "pick Inf1; strategic"), "move")
    assert refusal(after(game, "pick Inf2"), "strategic") == "5.62"


@pytest.mark.rule("RSR 11.2.1", "WFTM 20.32")
@both_editions
def test_a_security_division_arrives_like_any_other_reinforcement(edition):
    game = at(edition, "axis-arrivals", "turn 2: Sec1", **policed(edition))
    assert along(20, places(game, "Sec1")) == [1, 2, 3, 4, 5]


@pytest.mark.rule("RSR 11.2.3", "WFTM 20.34")
@both_editions
def test_a_security_division_keeps_its_distance_from_soviet_units_but_not_from_partisans(edition):
    game = at(edition, "axis-movement", "2008: Sec1; 2015: Factory1; 2003: Partisan1", "pick Sec1", **policed(edition))
    assert max(along(20, offered(game, "move"))) == either(edition, 10, 11)
    assert (refusal(game, "move 2012"), refusal(game, "move 2005")) == (either(edition, "11.2.3", "20.34"), None)


@pytest.mark.rule("RSR 11.2.3", "WFTM 20.34")
@both_editions
def test_a_security_division_that_is_too_near_may_stay_or_draw_back(edition):
    game = at(edition, "axis-movement", "2013: Sec1; 2015: RC1", "pick Sec1", **policed(edition))
    assert along(20, offered(game, "move")) == either(edition, [9, 10], [9, 10, 11, 12])
    assert refusal(game, "done") is None


@pytest.mark.rule("RSR 11.2.4", "WFTM 20.33")
@both_editions
def test_a_security_division_has_no_zone_of_control(edition):
    game = at(edition, "soviet-movement", "2010: Sec1; 2011: MC1", "pick MC1; move 2012", **policed(edition))
    assert points(game) == 4


@pytest.mark.rule("RSR 11.2.5")
def test_a_security_division_does_not_take_a_city():
    assert not hexes(at(RSR, "axis-movement", "2009: Sec1", "pick Sec1; move 2010", "city: 2010"), "axis_held")


@pytest.mark.rule("RSR 11.2.6", "WFTM 20.36")
@both_editions
def test_a_security_division_scores_a_point(edition):
    assert score(edition, "2002: Sec1 Sec2", **policed(edition)) == 2


@pytest.mark.rule("RSR 11.2.7", "WFTM 13.59")
@both_editions
def test_a_security_division_never_returns(edition):
    assert where(destroyed(edition, "2010: Sec1", **policed(edition)), "Sec1") == "eliminated"


@pytest.mark.rule("WFTM 20.33")
def test_the_motherlands_security_divisions_neither_sail_nor_move_strategically_nor_regroup():
    written = "2002: Sec1 IKG1/1; 2003: Inf1; axis-held: 2020"
    game = at(WFTM, "axis-movement", written, "pick Sec1", "black port: 2002 2020", **policed(WFTM))
    assert (refusal(game, "sail"), refusal(game, "strategic")) == ("5.54", "5.66")
    assert offered(pass_until(game, 2, "battlegroups"), "pick") == {"Inf1"}


@pytest.mark.rule("WFTM 5.72", "WFTM 20.34")
def test_a_security_division_takes_a_city_that_it_has_to_pass_on_leaving_the_front():
    game = given(WFTM, "2010: Sec1; 2013: RC1", "pick Sec1", "city: 2111; sea: 2009 2110 1910 1911 2011")
    assert "2111" not in offered(game, "move")
    assert hexes(after(game, "move 2210"), "axis_held") == {"2111"}
