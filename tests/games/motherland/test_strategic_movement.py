"""Strategic movement (3.5; 5.6)."""

import pytest

from tests.games.motherland.marches import (
    AXIS_ROAD,
    MUD,
    SNOW,
    SOVIET,
    SOVIET_ROAD,
    furthest,
)
from tests.games.motherland.support import (
    RSR,
    WFTM,
    actions,
    both_editions,
    either,
    given,
    hexes,
    offered,
    play,
    refusal,
    where,
)
from tests.games.playing import step


def railing(edition, written, unit="Inf1", terrain=AXIS_ROAD):
    return given(edition, written, f"pick {unit}; strategic", terrain)


def bar(edition, written, unit="Inf1", terrain=AXIS_ROAD):
    return refusal(given(edition, written, f"pick {unit}", terrain), "strategic")


@pytest.mark.rule("RSR 3.5.1", "RSR 3.5.3", "WFTM 5.64")
@both_editions
@pytest.mark.parametrize("unit", ["Inf1", "Pz1"])
def test_a_strategic_move_is_twenty_five_hexes_over_any_ground(edition, unit):
    terrain = f"{AXIS_ROAD}; swamp: 1105-3405; mountain: 1109-3409; major: 2002/2003 2002/2103 2002/1903"
    game = railing(edition, f"2002: {unit}", unit, terrain)
    assert (furthest(game), refusal(game, "move 2028")) == ("2027", either(edition, "3.5.3", "5.64"))
    assert (step(play(game, "move 2027")), where(game, unit)) == (("axis", "movement-phase"), "2027")


@pytest.mark.rule("RSR 3.5.2", "WFTM 5.61", "WFTM 3.0")
@both_editions
def test_strategic_moves_come_first_and_are_the_whole_move(edition):
    game = play(railing(edition, "2002: Inf1 Inf2; 2003: Inf3"), "move 2004")
    assert offered(game, "pick") == {"Inf2", "Inf3"}
    play(game, "pick Inf2; move 2001")
    assert "strategic" not in actions(game)
    assert refusal(play(game, "done; pick Inf3"), "strategic") == either(edition, "3.5.2", "3.0")


@pytest.mark.rule("WFTM 5.69")
@both_editions
def test_any_number_of_units_move_strategically_alone_or_in_stacks(edition):
    script = (
        "pick Inf1; add Inf2; strategic; move 2020; pick Inf3; strategic; move 2021; pick Pz1; strategic; move 2022"
    )
    game = given(edition, "2002: Inf1 Inf2; 2003: Inf3 Pz1", script, AXIS_ROAD)
    assert [where(game, unit) for unit in ("Inf1", "Inf2", "Inf3", "Pz1")] == ["2020", "2020", "2021", "2022"]


@pytest.mark.rule("RSR 3.5.3", "WFTM 5.62", "WFTM 5.63")
@both_editions
@pytest.mark.parametrize("enemy", ["RC1", "HQ1", "Factory1", "Partisan1"])
def test_it_keeps_five_hexes_from_every_enemy_all_the_way(edition, enemy):
    case, game = either(edition, "3.5.3", "5.62"), railing(edition, f"2002: Inf1; 2015: {enemy}")
    assert (furthest(game), refusal(game, "move 2011")) == ("2010", case)
    assert (bar(edition, f"2010: Inf1; 2015: {enemy}"), bar(edition, f"2011: Inf1; 2015: {enemy}")) == (None, case)


@pytest.mark.rule("RSR 3.5.3", "WFTM 5.62")
@both_editions
def test_an_air_fleet_counts_as_an_enemy_and_water_is_no_screen(edition):
    written = f"{SOVIET}; 2006: RC1; 2008: HQ1; 3415: Air3; fleet Air3: 2015"
    assert furthest(railing(edition, written, "RC1", SOVIET_ROAD)) == "2010"
    assert bar(edition, "2011: Inf1; 2015: RC1", terrain="axis source: 2010; sea: 1113-3413") is not None


@pytest.mark.rule("WFTM 5.62")
def test_partisans_under_an_axis_unit_hinder_nobody_else():
    assert furthest(railing(WFTM, "2002: Inf1; 2015: Partisan1 Inf2")) == "2027"
    assert bar(WFTM, "2015: Partisan1 Inf1") == "5.62"


@pytest.mark.rule("RSR 3.5.3", "RSR 3.5.4", "WFTM 5.65")
@both_editions
@pytest.mark.parametrize(("water", "is_open"), [("lake", False), ("ice", False), ("causeway", True)])
def test_the_causeway_is_the_only_way_over_water(edition, water, is_open):
    game = railing(edition, "2008: Inf1", terrain=f"{AXIS_ROAD}; sea: 1110-1910 2110-3410; {water}: 2009/2010")
    assert ("2012" in offered(game, "move")) == is_open


@pytest.mark.rule("RSR 3.5.3", "RSR 13.0.2", "WFTM 5.66", "WFTM 11.14")
@both_editions
def test_an_airbase_never_moves_strategically_and_a_depot_only_in_mud(edition):
    case = either(edition, "3.5.3", "5.66")
    assert bar(edition, f"{MUD}; 2002: Air3", "Air3") == case
    assert [bar(edition, f"{turn}; 2002: SD1", "SD1") for turn in ("", SNOW, MUD)] == [case, case, None]


@pytest.mark.rule("RSR 3.5.3", "WFTM 5.67")
@both_editions
@pytest.mark.parametrize("mark", ["oos", "lack"])
def test_a_unit_short_of_supply_does_not_move_strategically(edition, mark):
    assert bar(edition, f"2002: Inf1/{mark}") == either(edition, "3.5.3", "5.67")


@pytest.mark.rule("RSR 3.5.3", "WFTM 5.67")
@both_editions
def test_every_hex_of_the_way_must_be_in_supply(edition):
    game = railing(edition, "2002: Inf1", terrain="axis source: 2002 2012")
    assert (furthest(game), refusal(game, "move 2007")) == ("2006", either(edition, "3.5.3", "5.67"))
    assert furthest(railing(edition, "2002: Inf1", terrain="axis source: 2002 2011")) == "2015"


@pytest.mark.rule("RSR 3.5.3")
@pytest.mark.parametrize("unit", ["A1", "Lead2"])
def test_an_hq_supplies_the_units_that_travel_with_it(unit):
    game = given(RSR, f"{SOVIET}; 2002: HQ1 {unit}", f"pick HQ1; add {unit}; strategic", SOVIET_ROAD)
    assert furthest(game) == "2027"
    assert "2110" not in offered(game, "move")


@pytest.mark.rule("RSR 3.3.6", "WFTM 5.28")
@both_editions
def test_the_siege_gun_moves_strategically_by_rail(edition):
    game = railing(edition, "2002: Siege", "Siege", f"{AXIS_ROAD}; railway: 2002-2012")
    assert offered(game, "move") == {f"20{column:02}" for column in range(3, 13)}


@pytest.mark.rule("RSR 9.0.3", "WFTM 5.72")
@both_editions
def test_a_strategic_move_takes_a_city_on_the_way_and_goes_on_with_what_is_left(edition):
    game = play(railing(edition, "2002: Inf1", terrain=f"{AXIS_ROAD}; city: 2012"), "move 2012")
    assert (hexes(game, "axis_held"), furthest(game)) == ({"2012"}, "2027")
