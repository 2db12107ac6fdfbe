"""How reinforcements arrive, and how the Italians leave (RSR 15.2, 16.0; WFTM 13.1, 13.6)."""

import pytest

from tests.games.motherland.logistics import FRONT_LINE, along, at, places, state
from tests.games.motherland.support import (
    RSR,
    WFTM,
    after,
    both_editions,
    either,
    face,
    given,
    offered,
    pass_until,
    play,
    points,
    refusal,
    units_in,
    where,
)
from tests.games.playing import step


@pytest.mark.rule("RSR 15.2.1", "WFTM 13.11")
@both_editions
def test_a_scheduled_unit_arrives_before_its_sides_movement_on_its_turn(edition):
    game = pass_until(given(edition, None, "", "axis source: 2008"), 3, "axis-movement")
    assert where(game, "Inf2") == "turn 4"
    play(pass_until(game, 4, "axis-arrivals"), "pick Inf2; place 2010; done")
    assert (step(game), where(game, "Inf2")) == (("axis", "movement-phase"), "2010")


@pytest.mark.rule("RSR 15.2.1", "WFTM 13.17")
@both_editions
def test_a_reinforcement_may_be_kept_for_any_later_turn(edition):
    game = at(edition, "axis-arrivals", "turn 2: Inf1 A1; turn 3: Inf2; 2026: HQ1", "", FRONT_LINE)
    assert {refusal(game, f"pick {unit}") for unit in ("Inf2", "A1")} == {either(edition, "15.2.1", "13.11")}
    assert offered(pass_until(game, 4, "axis-arrivals"), "pick") == {"Inf1", "Inf2"}
    assert offered(pass_until(game, 4, "soviet-arrivals"), "pick") == {"A1"}


@pytest.mark.rule("RSR 15.2.2", "WFTM 13.11", "WFTM 13.12")
@both_editions
def test_an_axis_unit_arrives_in_supply_and_four_hexes_or_more_from_soviet_units(edition):
    game = at(edition, "axis-arrivals", "due: Inf1; 2005: SD1; 2011: Factory1; 2003: Partisan1", "pick Inf1")
    assert along(20, offered(game, "place")) == [1, 2, 3, 4]
    game = at(edition, "axis-arrivals", "due: Inf1; 2005: SD1; 2011: Factory1", "pick Inf1")
    assert along(20, offered(game, "place")) == [1, 2, 3, 4, 5, 6, 7]
    assert refusal(game, "place 2008") == either(edition, "15.2.2", "13.12")
    assert refusal(game, "place 3001") == either(edition, "15.2.2", "13.15")


@pytest.mark.rule("RSR 15.2.2", "WFTM 13.15")
@both_editions
def test_air_supply_is_not_enough_for_an_arrival(edition):
    assert "2008" not in places(at(edition, "axis-arrivals", "due: Inf1; 2004: Air3; fleet Air3: 2008"), "Inf1")


@pytest.mark.rule("RSR 15.2.2", "WFTM 13.11")
@both_editions
def test_each_nation_arrives_by_its_own_supply_and_waits_if_it_has_none(edition):
    terrain = "bucharest: 3010; rumania: 3010; helsinki: 1520"
    game = at(edition, "axis-arrivals", "due: Ru1 Fi1 Hu1; 1520: RC1; stage new-turn", "done; roll 6", terrain)
    assert ("3014" in places(game, "Ru1"), "3014" in places(game, "Hu1")) == (True, False)
    assert refusal(game, "pick Fi1") == either(edition, "15.2.2", "13.11")


@pytest.mark.rule("RSR 15.2.2", "WFTM 13.13")
@both_editions
def test_a_soviet_unit_arrives_on_or_next_to_an_hq_and_outside_axis_zones(edition):
    game = at(edition, "soviet-arrivals", "due: A1; 2026: HQ1", "pick A1", FRONT_LINE)
    assert offered(game, "place") == {"2025", "2026", "2027", "2126", "2127", "1926", "1927"}
    assert refusal(game, "place 2028") == either(edition, "15.2.2", "13.13")
    game = at(edition, "soviet-arrivals", "due: A1; 2026: HQ1 RC1; 2025: Inf1", "pick A1", FRONT_LINE)
    assert offered(game, "place") == {"2027", "2127", "1927"}
    assert refusal(game, "place 2026") == either(edition, "15.2.2", "13.13")


@pytest.mark.rule("RSR 15.2.2", "WFTM 13.13")
@both_editions
def test_an_hq_that_has_just_arrived_can_receive_others(edition):
    game = at(edition, "soviet-arrivals", "due: A1 HQ2; 2032: HQ1", "pick HQ2; place 2027", FRONT_LINE)
    assert "2026" in places(game, "A1")


@pytest.mark.rule("RSR 15.2.3", "WFTM 13.14")
@both_editions
def test_a_soviet_hq_arrives_on_a_clear_railway_to_a_source_well_away_from_the_enemy(edition):
    game = at(edition, "soviet-arrivals", "due: HQ1; 2020: SD1", "pick HQ1", "railway: 2010-2032 3010-3020")
    assert offered(game, "place") == {f"20{column}" for column in range(either(edition, 25, 24), 33)}
    assert {refusal(game, f"place {place}") for place in (2023, 2012, 3015)} == {either(edition, "15.2.3", "13.14")}


@pytest.mark.rule("RSR 15.2.3", "WFTM 13.14")
@both_editions
def test_an_allied_hq_arrives_on_a_railway_to_its_capital_and_not_to_any_source(edition):
    game = at(edition, "axis-arrivals", "due: RuHQ", "", "bucharest: 3005; rumania: 3005; railway: 3005-3007 2001-2004")
    assert places(game, "RuHQ") == {"3005", "3006", "3007"}


@pytest.mark.rule("RSR 15.2.4", "WFTM 13.11")
@both_editions
def test_reinforcements_may_overstack_until_they_have_had_their_move(edition):
    script = "pick A1; place 2026; pick A2; place 2026; done"
    game = at(edition, "soviet-arrivals", "due: A1 A2; 2026: HQ1", script, FRONT_LINE)
    assert (step(game), units_in(game, "2026")) == (("soviet", "movement-phase"), {"A1", "A2", "HQ1"})
    assert step(after(game, "end-phase"))[1] == "overstack"


@pytest.mark.rule("WFTM 13.15", "WFTM 13.16")
@both_editions
def test_a_reinforcement_arrives_whole_and_in_supply_with_all_its_movement(edition):
    game = at(edition, "axis-arrivals", "due: Pz1", "pick Pz1")
    assert {action.verb for action in game.legal_actions()} == {"place"}
    play(game, "place 2002; done; pick Pz1")
    assert (face(game, "Pz1"), state(game, "Pz1"), points(game)) == ("9-8-7", "in", 7)


@pytest.mark.rule("RSR 15.2.4", "WFTM 13.11")
@both_editions
def test_an_ally_arrives_in_another_allys_hex_only_where_they_may_meet_in_passing(edition):
    game = at(edition, "axis-arrivals", "due: Hu1; 2002: It8", "pick Hu1")
    assert refusal(game, "place 2002") == either(edition, None, "4.15")


@pytest.mark.rule("RSR 15.2.5")
def test_an_hq_that_has_been_cut_off_since_the_supply_phase_supplies_no_arrival():
    game = at(RSR, "supply", "turn 2: A1; 2015: HQ1; 2220: Inf1", "roll 6; pick Inf1; move 2120", "railway: 2015-2032")
    assert where(pass_until(game, 2, "soviet-movement"), "A1") == "due"
    game = at(RSR, "soviet-arrivals", "due: A1 HQ2; 2015: HQ1; 2120: Inf1", "", "railway: 2015-2032")
    assert (offered(game, "pick"), refusal(game, "pick A1")) == ({"HQ2"}, "15.2.2")


@pytest.mark.rule("RSR 15.2.6", "WFTM 13.12")
@both_editions
def test_a_depot_arrives_only_where_it_can_trace_a_line(edition):
    assert along(20, places(at(edition, "axis-arrivals", "due: SD1"), "SD1")) == [1, 2, 3, 4, 5]


@pytest.mark.rule("RSR 15.2.7", "WFTM 13.15")
@both_editions
def test_a_depot_that_has_just_arrived_feeds_no_other_arrival_until_the_next_turn(edition):
    game = at(edition, "axis-arrivals", "due: SD1 SD2 Inf1", "pick SD1; place 2005")
    assert [max(along(20, places(game, unit))) for unit in ("SD2", "Inf1")] == [5, 5]
    assert max(along(20, places(pass_until(game, 3, "axis-arrivals"), "Inf1"))) == 9


@pytest.mark.rule("WFTM 13.15")
def test_a_written_position_in_mid_turn_knows_where_soviet_reinforcements_may_arrive():
    game = at(WFTM, "axis-movement", "turn 2: A1; 2026: HQ1", "end-phase", FRONT_LINE)
    assert "2025" in places(game, "A1")


@pytest.mark.rule("RSR 16.0", "WFTM 13.6", "WFTM 13.17")
@both_editions
@pytest.mark.parametrize("place", ["2002", "due"])
def test_the_italian_army_leaves_in_the_administrative_phase_of_turn_34(edition, place):
    def left(turn):
        game = at(edition, "panzer-movement", f"turn {turn}; 2001: Pz1 ItCorps; {place}: It8")
        assert where(game, "It8") == place
        return [where(play(game, "end-phase"), "It8"), where(game, "ItCorps")]

    assert (left(33), left(34)) == ([place, "2001"], ["eliminated", "2001"])
