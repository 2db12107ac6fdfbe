"""Who holds the cities and ports (9.0; 5.7)."""

import pytest

from tests.games.motherland.marches import (
    ONE_WAY,
    SOVIET,
    furthest,
    overran,
)
from tests.games.motherland.support import (
    RSR,
    actions,
    both_editions,
    either,
    given,
    hexes,
    offered,
    pass_until,
    play,
    refusal,
    where,
)


@pytest.mark.rule("RSR 9.0.2", "WFTM 5.71")
@both_editions
def test_each_side_begins_with_the_cities_and_ports_of_its_own_countries(edition):
    terrain = "city: 2001-2005; black port: 2006 2007; germany: 2001; finland: 2002; poland: 2003; hungary: 2004"
    game = given(edition, "3030: Inf1", "", f"{terrain}; rumania: 2006 2008; town: 2008")
    assert hexes(game, "axis_held") == {"2001", "2002", "2003", "2004", "2006"}


@pytest.mark.rule("RSR 9.0.3", "WFTM 5.72", "WFTM 5.73")
@both_editions
@pytest.mark.parametrize("kind", ["city", "black port"])
def test_a_city_or_port_belongs_to_the_last_side_to_pass_through(edition, kind):
    game = given(edition, "2009: Inf1; 2012: RC1", "pick Inf1; move 2010; move 2007", f"{kind}: 2010")
    assert hexes(game, "axis_held") == {"2010"}
    play(pass_until(game, 2, "soviet-movement"), "pick RC1; move 2011")
    assert hexes(game, "axis_held") == {"2010"}  # a ZOC takes nothing
    assert hexes(play(game, "move 2010"), "axis_held") == set()


@pytest.mark.rule("RSR 9.0.3", "WFTM 5.74")
@both_editions
def test_the_soviets_take_and_lose_a_city_abroad(edition):
    game = given(
        edition, f"{SOVIET}; 2011: RC1; 2005: Pz1", "pick RC1; move 2010; move 2012", "city: 2010; poland: 2010"
    )
    assert hexes(game, "axis_held") == set()
    assert hexes(play(game, "end-phase; pick Pz1; move 2010"), "axis_held") == {"2010"}


@pytest.mark.rule("RSR 9.0.3", "WFTM 5.72")
@both_editions
def test_no_route_slips_through_an_enemy_city_without_taking_it(edition):
    game = given(edition, "2009: Inf1", "pick Inf1", f"{ONE_WAY}; city: 2010")
    assert (offered(game, "move"), refusal(game, "move 2011")) == ({"2010"}, either(edition, "3.2", "5.11"))
    assert furthest(play(game, "move 2010")) == "2013"


@pytest.mark.rule("RSR 9.0.3")
def test_two_weak_battlegroups_take_a_city_that_one_cannot():
    game = given(RSR, "2009: IKG1/1; 2008: IKG2/1", "pick IKG1; move 2010; done", "city: 2010")
    assert hexes(game, "axis_held") == set()
    assert hexes(play(game, "pick IKG2; move 2010"), "axis_held") == {"2010"}


@pytest.mark.rule("RSR 9.0.3", "WFTM 5.72")
@both_editions
def test_an_overrun_or_a_retreat_takes_a_port_too(edition):
    assert hexes(overran(edition, "2009: Pz1; 2010: RC1", "DE", terrain="black port: 2010"), "axis_held") == {"2010"}
    game = overran(edition, "2009: Pz1; 2010: RC1", "A1", "give-ground; retreat 2008", "black port: 2008")
    assert hexes(game, "axis_held") == {"2008"}


@pytest.mark.rule("RSR 9.0.4", "WFTM 5.72")
@both_editions
def test_air_fleets_and_partisans_take_nothing(edition):
    game = given(edition, "stage air-fleets; 2008: Air3; 2001: Inf1", "pick Air3; place 2010", "city: 2010")
    assert hexes(game, "axis_held") == set()
    written = f"stage {either(edition, 'partisans', 'soviet-arrivals')}; due: Partisan1; axis-held: 2010"
    game = given(edition, written, "pick Partisan1; place 2010", "city: 2010")
    assert (where(game, "Partisan1"), hexes(game, "axis_held")) == ("2010", {"2010"})


@pytest.mark.rule("RSR 9.0.1")
@both_editions
@pytest.mark.parametrize(("script", "level"), [("", "Soviet victory"), ("pick Inf1; move 2010; done", "Axis victory")])
def test_holding_a_city_decides_the_game(edition, script, level):
    terrain = "city: 2010; axis source: 2008"
    game = given(edition, "turn 40; 2009: Inf1", script, terrain, cities={"2010": 30})
    while not game.over:
        game.apply("end-phase" if "end-phase" in actions(game) else "done")
    assert game.result.level == level
