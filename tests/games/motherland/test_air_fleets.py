"""Airbases and their fleets (RSR 12.0; WFTM 9.6, 10.0, 13.7)."""

import pytest

from tests.games.motherland.logistics import FRONT_LINE, MUD, SNOW, along, at, destroyed, places, state, supply
from tests.games.motherland.support import (
    after,
    both_editions,
    column,
    declared,
    either,
    given,
    hexes,
    offered,
    ours,
    pass_until,
    play,
    refusal,
    where,
)
from tests.games.playing import position, step

pytestmark = both_editions

BASES = "2001: Air3 Air5"


def fleets(game):
    return {base: ours(game, place) for base, place in position(game).fleets.items()}


@pytest.mark.rule("RSR 12.1.2", "WFTM 10.11", "WFTM 10.12")
def test_each_fleet_may_fly_once_to_any_hex_within_four_of_its_base(edition):
    game = at(edition, "airbases", f"{BASES}; 2005: Factory1", "pick Air3", "sea: 2003")
    assert along(20, offered(game, "place")) == [1, 2, 3, 4, 5]
    assert refusal(game, "place 2006") == either(edition, "12.1.2", "10.12")
    play(game, "place 2005")
    assert (offered(game, "pick"), refusal(game, "pick Air3")) == ({"Air5"}, either(edition, "12.1.2", "10.11"))
    assert fleets(play(game, "done")) == {"Air3": "2005"}


@pytest.mark.rule("RSR 12.1.2", "WFTM 9.65", "WFTM 10.25")
def test_no_fleet_flies_in_mud(edition):
    assert step(at(edition, "airbases", f"{MUD}; {BASES}")) == ("axis", "movement-phase")
    assert step(at(edition, "airbases", f"{SNOW}; {BASES}")) == ("axis", "air-fleets")


@pytest.mark.rule("RSR 12.1.2", "RSR 12.1.3", "WFTM 10.13")
def test_a_fleet_stays_put_when_its_base_moves_and_lands_after_the_panzers_have_moved(edition):
    game = at(edition, "axis-movement", "2001: Air3 Pz1; fleet Air3: 2005", "pick Air3; move 2401")
    assert fleets(pass_until(game, 2, "panzer-movement")) == {"Air3": "2005"}
    assert fleets(play(game, "end-phase")) == {}


@pytest.mark.rule("RSR 10.6.2", "RSR 12.1.4", "WFTM 9.55", "WFTM 9.63", "WFTM 10.14")
def test_an_airbase_that_is_out_of_supply_leaves_for_four_turns_before_any_fleet_flies(edition):
    game = at(edition, "airbases", "2005: Air3; 2006: Air5")
    assert (offered(game, "pick"), where(game, "Air5")) == ({"Air3"}, "turn 6")


@pytest.mark.rule("RSR 10.8.2")
def test_an_airbase_cannot_live_on_air_supply(edition):
    game = at(edition, "supply", "2005: Air3; fleet Air3: 2006; 2006: Air5")
    assert where(game, "Air5") == "turn 6"


@pytest.mark.rule("RSR 15.7.1", "WFTM 13.52")
def test_an_airbase_that_is_eliminated_takes_its_fleet_with_it_and_returns_in_four_turns(edition):
    game = destroyed(edition, "2010: Air3; fleet Air3: 2006")
    assert (where(game, "Air3"), fleets(game)) == ("turn 6", {})
    assert "2002" in places(at(edition, "new-turn", "turn 6; turn 6: Air3", "done"), "Air3")


@pytest.mark.rule("RSR 12.1.5", "WFTM 13.7", "WFTM 13.17")
@pytest.mark.parametrize("turn", [11, 31])
def test_the_axis_gives_up_an_airbase_of_its_choice_after_the_panzers_move_on_turns_11_and_31(edition, turn):
    game = at(edition, "panzer-movement", f"turn {turn}; 2001: Air3 Pz1; turn {turn + 2}: Air5", "end-phase")
    assert (offered(game, "withdraw"), refusal(game, "done")) == ({"Air3", "Air5"}, either(edition, "12.1.5", "13.7"))
    assert [where(play(game, "withdraw Air5"), "Air5"), where(game, "Air3")] == ["eliminated", "2001"]
    assert step(at(edition, "fleets-land", f"turn {turn + 1}; {BASES}")) == ("axis", "depots")


@pytest.mark.rule("RSR 10.2.5", "RSR 12.2.4", "WFTM 9.29", "WFTM 9.61", "WFTM 9.62", "WFTM 10.23")
def test_a_fleet_lifts_any_number_of_germans_from_out_of_supply_to_lack_of_it(edition):
    game = at(edition, "airbases", "2003: Air3; 2005: Inf1; 2006: Inf2 Pz1; 2008: Inf3", "pick Air3; place 2007; done")
    assert [state(game, unit) for unit in ("Inf1", "Inf2", "Pz1", "Inf3")] == ["in", "lack", "lack", "lack"]


@pytest.mark.rule("RSR 12.1.5", "WFTM 13.7")
def test_the_same_airbase_cannot_be_given_up_twice(edition):
    assert where(at(edition, "fleets-land", "turn 31; eliminated: Air5; 2001: Air3"), "Air3") == "eliminated"


@pytest.mark.rule("RSR 10.2.5", "WFTM 9.64")
@pytest.mark.parametrize("unit", ["It8", "Hu1", "Ru1"])
def test_no_ally_is_supplied_by_air(edition, unit):
    assert supply(edition, f"2003: Air3; fleet Air3: 2007; 2007: {unit}").startswith("out")


@pytest.mark.rule("RSR 12.2.2", "RSR 12.2.3", "WFTM 10.21", "WFTM 10.22")
def test_fleets_over_the_defender_shift_the_odds_one_column_for_the_axis_however_many_they_are(edition):
    attack, defence = "2009: Inf1; 2010: RC1", "stage soviet-combat; 2009: A1/C6-9; 2010: Hu1"
    for air, expected in (
        ("", "2:1 2:1"),
        ("fleet Air3: 2007", "3:1 3:2"),
        ("fleet Air3: 2007; fleet Air5: 2007", "3:1 3:2"),
    ):
        found = [column(declared(edition, f"{BASES}; {air}; {fight}")).split()[1] for fight in (attack, defence)]
        assert found == expected.split()


@pytest.mark.rule("RSR 12.2.2", "WFTM 10.22")
def test_a_fleet_helps_an_overrun(edition):
    game = given(edition, f"{BASES}; fleet Air3: 2007; 2009: Inf1; 2010: RC1", "pick Inf1; overrun 2010")
    assert column(game) == "clear 3:1"


@pytest.mark.rule("RSR 12.2.7", "WFTM 9.65", "WFTM 10.26")
def test_in_snow_a_fleet_carries_supplies_and_does_nothing_else(edition):
    air = f"{SNOW}; {BASES}; fleet Air3: 2007"
    assert supply(edition, f"{air}; 2008: Inf1") == "lack"
    assert column(declared(edition, f"{air}; 2009: Inf1; 2010: RC1")) == "clear 2:1"
    game = at(edition, "soviet-movement", f"{SNOW}; {BASES}; fleet Air3: 2024; 2026: HQ1 A1", "pick A1", FRONT_LINE)
    assert refusal(game, "strategic") is None


@pytest.mark.rule("RSR 12.2.5", "WFTM 10.24")
def test_a_fleet_keeps_soviet_strategic_moves_five_hexes_away(edition):
    written = f"{BASES}; fleet Air3: 2018; 2026: HQ1 A1"
    game = at(edition, "soviet-movement", written, "pick A1; strategic", FRONT_LINE)
    assert [refusal(game, f"move {place}") for place in (2022, 2023)] == [either(edition, "3.5.3", "5.62"), None]


@pytest.mark.rule("RSR 12.2.6")
def test_a_fleet_does_not_take_a_city(edition):
    assert not hexes(at(edition, "airbases", BASES, "pick Air3; place 2004; done", "city: 2004"), "axis_held")


@pytest.mark.rule("RSR 12.2.8")
def test_a_fleet_hinders_no_soviet_reinforcement(edition):
    game = at(edition, "soviet-arrivals", f"{BASES}; fleet Air3: 2026; 2026: HQ1; due: A1 HQ2", "", FRONT_LINE)
    assert "2026" in places(game, "A1") & places(game, "HQ2")
    assert where(after(game, "pick A1; place 2026"), "A1") == "2026"
