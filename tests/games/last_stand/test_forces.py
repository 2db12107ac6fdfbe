"""The built-in counters and set-ups match the rulebook's counts, and give each side a sound front."""

from collections import Counter

import pytest

from rasputitsa.games.last_stand.components import load_components
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.options import Variant
from rasputitsa.games.last_stand.pieces import GERMAN, SIDES, SOVIET
from rasputitsa.games.last_stand.position import STACKING_LIMIT
from rasputitsa.games.last_stand.setup import set_up

BOARD = load_components()
MAP = BOARD.map
ROWS = {each.id: each.row for each in (*BOARD.units, *BOARD.counters) if each.row}
SETUPS = ("october", "december")


def opening(setup):
    scenario = next(each for each in BOARD.charts.scenarios if each.setup == setup)
    return set_up(BOARD, Variant(historical=False, variable_weather=False, all_roads_carry_supply=False), scenario)


def placed(setup, place):
    """The table rows of the units there. `map` stands for any hex."""
    rows = [row for row in BOARD.setup_rows if row.setup == setup]
    return [ROWS[row.unit] for row in rows if row.place == place or (place == "map" and row.place.isdigit())]


def types(rows):
    return Counter(row.type for row in rows)


def ids(rows):
    return {row.id for row in rows}


def german(rows):
    return [row for row in rows if getattr(row, "side", "") == "german"]


def soviet(rows):
    return [row for row in rows if row not in german(rows)]


def test_no_id_can_be_taken_for_a_hex_or_a_formation():
    assert not any(id.isdigit() or id in BOARD.formations for id in ROWS)


@pytest.mark.rule("LS 7.42")
def test_each_panzer_army_has_three_supply_units_and_each_infantry_army_two():
    formations = Counter(row.formation for row in ROWS.values() if row.type == "supply")
    assert formations == {"2Pz": 3, "3Pz": 3, "4Pz": 3, "2A": 2, "4A": 2, "9A": 2}


@pytest.mark.rule("LS 6.53", "LS 14.12")
def test_german_divisions_have_the_steps_and_values_that_the_rulebook_shows():
    assert {(row.type, row.size, row.steps) for row in german(ROWS.values()) if row.type != "supply"} == {
        ("panzer", "division", ("10-8-12", "6-5-12", "3-2-12")),
        ("motorized", "division", ("6-5-12", "4-3-12", "2-2-12")),
        ("motorized", "brigade", ("3-3-12",)),
        ("infantry", "division", ("5-6-7", "2-3-7")),
        ("infantry", "regiment", ("0-1-7",)),
        ("cavalry", "division", ("3-3-9", "1-2-9")),
    }


@pytest.mark.rule("LS 6.96")
def test_the_units_of_the_tula_example_exist():
    assert {ROWS[id].formation for id in ("3PzD", "4PzD", "10Mot", "25Mot")} == {"2Pz"}
    assert any(row.type == "rifle" and row.defence == 3 for row in ROWS.values())
    assert {row.steps for row in ROWS.values() if row.type in ("garrison", "factory")} == {("0-1-0",)}


@pytest.mark.rule("LS 10.21", "LS 14.17")
@pytest.mark.parametrize("setup", SETUPS)
def test_three_divisions_of_no_formation_are_optional(setup):
    unattached = [row for row in german(ROWS.values()) if not row.formation]
    assert ids(placed(setup, "optional")) == ids(unattached) == {"81Inf", "299Inf", "339Inf"}


@pytest.mark.rule("LS 11.0")
def test_october_has_the_printed_numbers():
    on_map = placed("october", "map")
    assert types(soviet(on_map)) == {"rifle": 37, "cavalry": 2, "tank": 7, "garrison": 20, "factory": 2, "hq": 8}
    assert types(german(on_map)) == {"panzer": 14, "motorized": 10, "infantry": 47, "cavalry": 1}


def test_october_uses_every_unit_but_the_supply_units_at_full_strength():
    rows = [row for row in BOARD.setup_rows if row.setup == "october"]
    assert sorted(row.unit for row in rows) == sorted(id for id, row in ROWS.items() if row.type != "supply")
    assert not any(row.reduced for row in rows)


def test_untried_units_trickle_in_until_the_siberians_come_on_turn_6():
    arrivals = [types(placed("october", f"turn {turn}")) for turn in range(1, 13)]
    assert [each["rifle"] for each in arrivals] == [1, 2, 2, 2, 3, 16, 6, 3, 0, 0, 0, 0]
    assert [each["tank"] for each in arrivals] == [0, 1, 1, 1, 1, 4, 1, 0, 0, 0, 0, 0]
    assert [each["cavalry"] for each in arrivals] == [0, 0, 0, 1, 1, 4, 0, 0, 0, 0, 0, 0]
    strongest = [row for row in ROWS.values() if row.type == "rifle" and row.attack == 6]
    assert ids(strongest) <= ids(placed("october", "turn 6"))


@pytest.mark.rule("LS 8.51", "LS 14.22", "LS 14.32")
def test_both_set_ups_share_the_winter_s_arrivals():
    for turn in range(7, 13):
        assert placed("october", f"turn {turn}") == placed("december", f"turn {turn}")
    assert {"1Sh", "Katyusha1"} <= ids(placed("october", "turn 7"))
    assert ids(placed("october", "turn 11")) == {"4Sh", "Para1", "Para2"}


@pytest.mark.rule("LS 14.11", "LS 14.12")
def test_december_has_the_printed_numbers():
    on_map = placed("december", "map")
    assert Counter((row.type, row.size) for row in german(on_map)) == {
        ("panzer", "division"): 13,
        ("motorized", "division"): 8,
        ("motorized", "brigade"): 2,
        ("infantry", "division"): 42,
        ("supply", ""): 12,
    }
    expected = {"tank": 7, "rifle": 44, "cavalry": 4, "guards-cavalry": 2, "garrison": 8, "factory": 2, "hq": 8}
    assert types(soviet(on_map)) == expected
    rows = [row for row in BOARD.setup_rows if row.setup == "december"]
    assert all(row.reduced == (ROWS[row.unit].type == "panzer") for row in rows)


@pytest.mark.rule("LS 14.13", "LS 14.16")
def test_december_fills_the_boxes_and_the_hex_that_the_rulebook_names():
    assert types(placed("december", "waiting")) == {"tank": 8, "rifle": 19, "cavalry": 4}
    assert types(placed("december", "eliminated")) == {"garrison": 1}
    assert types(german(placed("december", "1911"))) == {"infantry": 2}
    position = opening("december")
    assert (position.occupied.bit_count(), position.garrison_damage, position.garrison_box) == (11, 11, 1)
    assert not position.occupied & position.present[SOVIET]


@pytest.mark.rule("LS 8.61")
@pytest.mark.parametrize("setup", SETUPS)
def test_garrisons_and_factories_stand_in_their_own_towns(setup):
    for place in MAP.hexes_in[MAP.objectives]:
        fixed = [row for row in placed(setup, place.id) if row.type in ("garrison", "factory")]
        assert all(row.label == place.row.name for row in fixed)
        assert types(fixed)["garrison"] in (0, place.row.garrisons)
        assert types(fixed)["factory"] == (place.id in ("2510", "2320"))


@pytest.mark.rule("LS 4.12")
@pytest.mark.parametrize("setup", SETUPS)
def test_no_hex_is_overstacked_or_shared(setup):
    position = opening(setup)
    assert not position.present[GERMAN] & position.present[SOVIET]
    for place in MAP.hexes:
        units = position.stacks.get(place, 0)
        assert (units & BOARD.stacked).bit_count() + (units & BOARD.guards_cavalry).bit_count() <= STACKING_LIMIT


@pytest.mark.rule("LS 7.21", "LS 7.22")
@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("setup", SETUPS)
def test_every_unit_begins_in_supply_and_every_hq_and_supply_unit_has_a_rear_line(setup, side):
    position = opening(setup)
    network, units = Network(position, side), position.on_map & BOARD.units_of[side]
    assert not BOARD.units_in[network.beyond_reach(units)]
    for unit in BOARD.units_in[units & BOARD.non_combat]:
        sources = MAP.sources[unit.formation] if side == GERMAN else network.sources
        assert position.where[unit.index].bit & network.rear(sources), unit


def test_in_october_each_side_is_behind_the_start_line():
    position = opening("october")
    assert not position.present[GERMAN] & ~MAP.west_of_start
    assert not position.present[SOVIET] & MAP.west_of_start


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("setup", SETUPS)
def test_no_enemy_can_walk_round_a_front(setup, side):
    position = opening(setup)
    unguarded = MAP.everywhere & ~position.present[side] & ~position.zoc(side)
    enemies = position.present[1 - side]
    rear = BOARD.named("2809" if side == SOVIET else "0116").bit
    assert rear & unguarded
    assert not [MAP.hexes_in[step][0].id for step in MAP.passable.path(enemies, rear, unguarded)]
