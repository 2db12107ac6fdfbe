"""Mud and snow (13.0; 11.0)."""

import pytest

from rasputitsa import new_game
from tests.games.motherland.marches import (
    MUD,
    ONE_WAY,
    SNOW,
    SOVIET,
    cost,
)
from tests.games.motherland.support import (
    both_editions,
    column,
    declared,
    either,
    fought,
    given,
    offered,
    pass_until,
    refusal,
    where,
)
from tests.games.playing import events, modifiers, position, step


@pytest.mark.rule("RSR 13.0.1", "WFTM 11.11", "WFTM 11.21")
@both_editions
def test_the_turn_track_sets_the_weather(edition):
    turns = dict(enumerate(new_game(edition, "barbarossa").rules.board.charts.turns, 1))
    assert [turn for turn, chart in turns.items() if chart.weather == "mud"] == [7, 12, 21, 26, 35, 40]
    snow = {turn: chart.winter for turn, chart in turns.items() if chart.weather == "snow" or chart.winter}
    assert snow == dict.fromkeys((8, 9, 10, 11), 3) | dict.fromkeys((22, 23, 24, 25, 36, 37, 38, 39), 1)
    game = pass_until(given(edition, "turn 6; 2010: SD1"), 8, "axis-movement")
    assert events(game, "weather") == ["The weather is mud", "The weather is snow"]


@pytest.mark.rule("RSR 13.0.2", "WFTM 11.12", "WFTM 11.22")
@both_editions
def test_air_fleets_are_placed_in_snow_but_not_in_mud(edition):
    games = (given(edition, f"{turn}; stage new-turn; 2010: Air3", "", "axis source: 2010") for turn in ("", SNOW, MUD))
    assert [step(game)[1] for game in games] == ["air-fleets", "air-fleets", "movement-phase"]


@pytest.mark.rule("RSR 13.0.3", "WFTM 11.22")
@both_editions
def test_in_snow_a_fleet_brings_supplies_and_shifts_no_column(edition):
    written = "2009: Pz1; 2010: RC1; 2005: Air3; fleet Air3: 2009"
    assert [column(declared(edition, f"{turn}; {written}")) for turn in ("", SNOW)] == ["clear 5:1", "clear 4:1"]
    assert column(given(edition, f"{SNOW}; {written}", "pick Pz1; overrun 2010")) == "clear 4:1"
    game = given(
        edition, f"{SNOW}; stage air-fleets; 2005: Air3; 2010: Pz1", "pick Air3; place 2009; done", "axis source: 2005"
    )
    assert position(game).lacking == ["Pz1"]


@pytest.mark.rule("RSR 13.0.2", "WFTM 11.15")
@both_editions
@pytest.mark.parametrize(("turn", "is_open"), [("", False), (SNOW, False), (MUD, True)])
def test_only_in_mud_do_units_regroup_or_convert_in_a_zoc(edition, turn, is_open):
    written = f"{turn}; 2009: Inf1; 2010: A1/C4-6; 2020: Inf2; 2025: A2; promotion: Gd1"
    assert ("Inf1" in offered(given(edition, f"stage battlegroups; {written}"), "pick")) == is_open
    assert ("A1" in offered(given(edition, f"stage promotions; {written}", "pick Gd1"), "replace")) == is_open


@pytest.mark.rule("RSR 3.3.5", "RSR 13.0.3", "RSR 8.0.8", "WFTM 5.27", "WFTM 11.24")
@both_editions
def test_in_snow_a_swamp_is_a_forest(edition):
    assert [cost(edition, "Pz1", "swamp: 2010", turn) for turn in (MUD, SNOW)] == [4, 2]
    game = given(edition, f"{SNOW}; 2009: Pz1; 2010: RC1", "pick Pz1; overrun 2010", "swamp: 2010")
    assert column(game) == "rough 4:1"


@pytest.mark.rule("WFTM 5.27", "WFTM 11.24")
@both_editions
def test_in_snow_an_arctic_hex_costs_double(edition):
    terrain = "arctic: 2010; forest: 2010"
    assert [cost(edition, "Pz1", terrain, turn) for turn in ("", MUD, SNOW)] == [2, 2, 4]
    assert cost(edition, "Pz1", f"{terrain}; minor: 2009/2010", SNOW) == 6


@pytest.mark.rule("RSR 3.3.5", "RSR 13.0.3", "WFTM 5.26", "WFTM 11.23")
@both_editions
def test_in_snow_soviet_foot_marches_and_attacks_over_the_ice(edition):
    ice = "ice: 2009/2010"
    assert cost(edition, "A1", ice, f"{SNOW}; {SOVIET}") is not None
    assert {cost(edition, "Tk1", ice, f"{SNOW}; {SOVIET}"), cost(edition, "Fi1", ice, SNOW)} == {None}
    assert cost(edition, "A1", ice, f"{MUD}; {SOVIET}") is None
    game = fought(edition, f"{SNOW}; stage soviet-combat; 2009: A1/C6-9; 2010: SD1", "DE", terrain=ice)
    assert (where(game, "SD1"), where(game, "A1"), step(game)[1]) == ("turn 12", "2009", "combat-phase")


@pytest.mark.rule("RSR 13.0.4", "RSR 13.0.5", "RSR 8.0.9", "WFTM 11.27", "WFTM 11.28")
@both_editions
@pytest.mark.parametrize(("turn", "added"), [(7, 0), (8, 3), (11, 3), (13, 0), (22, 1), (39, 1)])
def test_winter_adds_to_every_attack_and_overrun(edition, turn, added):
    written = f"turn {turn}; 2009: Pz1; 2010: MC1"
    assert sum(modifiers(declared(edition, written)).values()) == added
    assert sum(modifiers(declared(edition, f"{written}; stage soviet-combat", target="2009")).values()) == added
    assert sum(modifiers(given(edition, written, "pick Pz1; overrun 2010")).values()) == added + 1


@pytest.mark.rule("RSR 3.3.5", "WFTM 5.26")
@both_editions
def test_armour_does_not_cross_the_ice_in_a_stack_with_foot(edition):
    game = given(edition, f"{SNOW}; {SOVIET}; 2009: RC1 MC1", "pick RC1; add MC1", f"{ONE_WAY}; ice: 2009/2010")
    assert refusal(game, "move 2010") == either(edition, "3.3.4", "5.26")
