"""The built-in counters, set-ups and schedules match the rulebooks' counts, and give each side a sound front."""

from collections import Counter

import pytest

from rasputitsa.boards.sets import union
from rasputitsa.games.motherland.components import load_board, load_components
from rasputitsa.games.motherland.edition import RED_STAR_RISING, WAR_FOR_THE_MOTHERLAND, with_options
from rasputitsa.games.motherland.lines import Lines
from rasputitsa.games.motherland.pieces import AXIS, DEAD, DUE, OUT, POOL, PROMOTED, SIDES, SOVIET
from rasputitsa.games.motherland.scoring import step_points
from rasputitsa.games.motherland.setup import set_up
from rasputitsa.games.motherland.stacking import overstacked
from rasputitsa.games.motherland.supply import assess

COMPONENTS = load_components()
ROWS = {row.id: row for row in COMPONENTS.unit_rows}
EDITIONS = {
    "rsr": RED_STAR_RISING,
    "wftm": WAR_FOR_THE_MOTHERLAND,
    "wftm-with-options": with_options({"extended-depots": "on", "security-divisions": "on", "northern-map": "on"}),
    "wftm-without-north": with_options({"northern-map": "off"}),
}
GAMES = [
    (name, each.id)
    for name, edition in EDITIONS.items()
    for each in COMPONENTS.charts.scenarios
    if each.edition == edition.id
]
INVASIONS = [game for game in GAMES if game[1] not in ("turning-point", "russia-resurgent")]
CAMPAIGN = "war-for-the-motherland"

# The Baltic and Western districts, whose HQs arrive on turn 1.
SURPRISED = {
    *("8A", "11A", "27A", "10RC", "16RC", "29RC", "3MC", "12MC"),
    *("3A", "4A", "10A", "13A", "1RC", "2RC", "5RC", "21RC", "6MC", "11MC", "14MC"),
}

# WFTM 16.21 and 16.22. A unit that is printed without a name is given by its type.
TURNING_POINT = """
6511 infantry 2-3-5; 6407 3PzK 9-8-7; 6306 panzer 4-3-8; 6316 49GbK 4-6-4; 6211 extended-depot 0-1-4; 6105 40PzK 9-8-7
6108 extended-depot 0-1-4; 5815 extended-depot 0-1-4; 5505 panzer 4-3-8; 5211 Ru4AHQ 0-1-8; 5216 4AB 0-1-4
5108 Ru7AK 2-3-3; 4909 Ru6AK 2-3-3; 4810 panzer 4-3-8; 4913 Ru3AHQ 0-1-8; 4913 extended-depot 0-1-4; 4709 51AK 5-7-4
4611 11AK 5-7-4; 4610 8AK 5-7-4; 4610 panzer 4-3-8; 4612 Ru4AK 2-3-3; 4613 Ru5AK 2-3-3; 4614 Ru2AK 2-3-3
4615 Ru1AK 2-3-3; 4516 It8A 4-5-3
6812 TcsHQ 0-1-8; 6612 37A C-3; 6507 9A C-3; 6403 NcsHQ 0-1-8; 6406 58A C-3; 6416 46A C-3; 6205 44A C-3; 5405 28A C-3
5008 51A C-3; 5008 leader 0-1-3; 4908 57A C-3; 4806 StgHQ 0-1-8; 4809 64A C-3; 4708 62A C-3; 4609 66A C-3; 4509 24A C-3
4510 65A C-3; 4511 21A C-3; 4512 5TkA A-7; 4512 leader 0-1-3; 4513 1GdA B-4; 4311 3GdA B-4; 4515 6A C-3; 4312 SWHQ 0-1-8
"""


def opening(edition, scenario):
    return set_up(load_board(COMPONENTS, EDITIONS[edition], scenario))


def ids(position, units):
    return {unit.id for unit in position.board.units_in[units]}


def place_of(position, id):
    return position.where[position.board.named(id).index]


def schedule(position, units=-1):
    """Who waits on each turn of the track."""
    waiting = {turn: position.in_box(box) & units for turn, box in position.board.turn_boxes.items()}
    return {turn: found for turn, found in waiting.items() if found}


def points(position, units):
    axis = position.board.units_in[units & position.board.units_of[AXIS]]
    return sum(position.steps(unit) * step_points(position, unit) for unit in axis)


def as_printed(position, unit):
    is_nameless = unit.type in ("leader", "extended-depot") or unit.row.size == "battlegroup"
    now = position.factors(unit)
    face = f"{unit.grade}-{now.movement}" if unit.grade else f"{now.attack}-{now.defence}-{now.movement}"
    return f"{unit.type if is_nameless else unit.id} {face}"


def unsupplied(position):
    found = assess(position)
    return ids(position, found.out_of_supply | found.lacking)


def hinterland(position, side, home):
    """All the land that a side can reach from a hex without meeting the enemy or his zones of control."""
    return Lines(position, side).along(position.board.map.passable, position.board.map.set_of([home]))


def towns(position, hexes):
    return {place.row.name for place in position.board.map.hexes_in[hexes]}


def july_1942():
    position = opening("rsr", "russia-resurgent")
    if not position.board.scenario.captured:
        pytest.skip("charts.toml does not list the cities that the Axis has captured")
    return position


def test_no_id_can_be_taken_for_a_hex_or_another_unit_and_every_label_fits_a_counter():
    assert len({id.casefold() for id in ROWS}) == len(COMPONENTS.unit_rows)
    assert not any(id.isdigit() for id in ROWS)
    assert all(0 < len(row.label) <= 7 for row in ROWS.values())


def test_the_counters_that_the_rulebooks_count_are_all_there():
    counts = Counter((row.nation, row.type) for row in ROWS.values())
    assert [counts["soviet", type] for type in ("factory", "hq", "partisan", "airborne", "marine", "port")] == [
        28,
        16,
        5,
        2,
        2,
        2,
    ]
    assert [counts["german", type] for type in ("security", "airbase", "siege")] == [10, 3, 1]
    assert sum(row.size == "battlegroup" for row in ROWS.values()) == 23
    divisions = {id for id, row in ROWS.items() if (row.type, row.size) == ("panzer", "division")}
    assert divisions == {"GD", "LAH", "DR", "TOT", "WIK", "HS", "FR"}


def test_each_edition_has_its_own_leaders_and_only_one_has_cavalry():
    def ratings(edition):
        return Counter(row.rating for row in ROWS.values() if (row.type, row.only_in) == ("leader", edition))

    assert (ratings("wftm"), ratings("rsr"), ratings("")) == ({3: 10}, {4: 3, 3: 5, 2: 4}, {})
    assert {row.only_in for row in ROWS.values() if row.type == "cavalry"} == {"rsr"}


def test_german_corps_of_one_type_are_alike():
    assert {(row.type, *row.faces) for row in ROWS.values() if (row.nation, row.size) == ("german", "corps")} == {
        ("infantry", "5-7-4", "3-5-4"),
        ("panzer", "9-8-7", "7-6-7"),
        ("mountain", "4-6-4", "3-4-4"),
    }


def test_strength_markers_improve_with_their_class_and_as_the_war_goes_on():
    def mean(grade, last_turn):
        rows = [row for row in COMPONENTS.marker_rows if row.grade == grade and row.turn <= last_turn]
        return sum(row.count * (row.attack + row.defence) for row in rows) / sum(row.count for row in rows)

    assert mean("A", 40) > mean("B", 40) > mean("C", 40) > mean("C", 12) > mean("C", 0)


@pytest.mark.parametrize(("edition", "scenario"), GAMES)
def test_every_scenario_sets_up_legally(edition, scenario):
    position = opening(edition, scenario)
    board = position.board
    assert not any(overstacked(position, side) for side in SIDES)
    assert not position.present[AXIS] & position.present[SOVIET]
    assert not position.hexes_of(position.on_map) & ~board.map.land
    assert not position.hexes_of(position.on_map & (board.hqs | board.siege)) & ~board.map.on_railway


@pytest.mark.rule("WFTM 16.21", "WFTM 16.22", "WFTM 16.32")
def test_turning_point_is_set_up_as_printed():
    position = opening("wftm", "turning-point")
    found = [
        f"{position.where[unit.index]} {as_printed(position, unit)}"
        for unit in position.board.units_in[position.on_map]
    ]
    assert sorted(found) == sorted(
        f"E{entry}" for line in TURNING_POINT.strip().splitlines() for entry in line.split("; ")
    )


@pytest.mark.rule("RSR 19.1.3")
def test_turning_point_is_the_same_in_both_editions():
    def layout(position):
        units = position.board.units_in[position.on_map]
        return sorted(
            (position.where[unit.index].row.hex, as_printed(position, unit), unit.row.rating) for unit in units
        )

    position = opening("rsr", "turning-point")
    assert layout(position) == layout(opening("wftm", "turning-point"))
    assert place_of(position, "62A").id == "2842"


@pytest.mark.rule("WFTM 16.23")
@pytest.mark.parametrize("edition", ["rsr", "wftm"])
def test_only_the_62nd_army_starts_turning_point_with_a_marker_and_it_is_on_its_weaker_side(edition):
    position = opening(edition, "turning-point")
    [(army, marker)] = position.markers.items()
    assert (army.id, marker.faces, ids(position, position.reduced)) == ("62A", ((6, 9), (3, 5)), {"62A"})


@pytest.mark.rule("WFTM 16.31")
@pytest.mark.parametrize("edition", ["rsr", "wftm"])
def test_turning_point_has_its_printed_reinforcements_and_83_points_of_axis_units(edition):
    position = opening(edition, "turning-point")
    arrivals = schedule(position)
    assert {
        turn: sorted(as_printed(position, unit) for unit in position.board.units_in[due])
        for turn, due in arrivals.items()
    } == {
        23: ["2GdA B-4", "57PzK 9-8-7", "5ShA B-3", "infantry 2-3-5"],
        24: ["infantry 2-3-5"],
    }
    assert (points(position, position.on_map), points(position, union(arrivals.values()))) == (71, 12)


@pytest.mark.parametrize("edition", ["rsr", "wftm"])
def test_in_turning_point_only_the_battlegroup_on_the_kalmyk_steppe_may_lack_a_line(edition):
    assert unsupplied(opening(edition, "turning-point")) <= {"PKG2"}


@pytest.mark.parametrize(("edition", "scenario"), INVASIONS)
def test_in_june_1941_each_side_is_behind_its_frontier(edition, scenario):
    position = opening(edition, scenario)
    ussr = position.board.map.ussr
    assert not position.present[AXIS] & ussr
    assert not position.present[SOVIET] & ~ussr


@pytest.mark.parametrize(("edition", "scenario"), INVASIONS)
def test_in_june_1941_only_the_two_districts_without_an_hq_are_out_of_supply_and_nobody_is_isolated(edition, scenario):
    position = opening(edition, scenario)
    assert unsupplied(position) == SURPRISED
    assert not assess(position).isolated
    assert ids(position, schedule(position, position.board.hqs)[1]) == {"NWHQ", "WHQ"}


@pytest.mark.rule("RSR 12.1.1")
@pytest.mark.parametrize(("edition", "scenario"), INVASIONS)
def test_the_axis_invades_with_three_airbases_on_the_map_and_no_fleet(edition, scenario):
    position = opening(edition, scenario)
    assert ids(position, position.board.airbases & position.on_map) == {"1AB", "2AB", "4AB"}
    assert not position.fleets


@pytest.mark.rule("RSR 14.1.1")
def test_every_economic_asset_starts_the_war_on_the_map_and_factories_can_leave_by_rail():
    position = opening("rsr", CAMPAIGN)
    board = position.board
    assert not board.assets & ~position.on_map
    assert {unit.type for unit in board.units_in[board.assets]} == {
        "factory",
        "oil",
        "pipeline",
        "coal",
        "iron",
        "minerals",
        "port",
    }
    lines = Lines(position, SOVIET)
    assert not position.hexes_of(board.factories | board.strategic_ports) & ~lines.by_rail(lines.sources)
    homes = {
        "AMI": "Arkhangelsk", "DNM": "Dnepropetrovsk", "GAZ": "Gorky", "GVZ": "Gorky", "IKF": "Kolpino",
        "KAZ": "Kuibyshev", "KTF": "Kharkov", "LKF": "Leningrad", "MAF": "Moscow", "MMF": "Makeevka", "RMI": "Rostov",
        "SAZ": "Saratov", "STF": "Stalingrad", "TAF": "Tbilisi", "TWF": "Tula", "VAF": "Voronezh", "ZMF": "Zaporozhe",
        "OilBaku": "Baku", "OilGrozny": "Grozny", "OilMaikop": "Maikop", "PortArk": "Arkhangelsk",
        "PortMur": "Murmansk",
    }  # fmt: skip
    assert {id: place_of(position, id).row.name for id in homes} == homes


@pytest.mark.rule("RSR 19.2.3", "RSR 19.3.3", "RSR 19.5.3", "RSR 19.6.3", "WFTM 17.2", "WFTM 18.2")
@pytest.mark.parametrize(("edition", "scenario"), INVASIONS)
def test_a_smaller_map_leaves_out_just_the_units_that_start_beyond_it(edition, scenario):
    position = opening(edition, scenario)
    hexes = {place.row.hex for place in position.board.map.hexes}
    listed = {row.unit: row.place for row in COMPONENTS.setup_rows if row.setup == "june-1941" and row.place in hexes}
    assert {id: place_of(position, id).row.hex for id in ids(position, position.on_map)} == listed
    has_north = scenario == CAMPAIGN and edition != "wftm-without-north"
    assert {place_of(position, id) is not OUT for id in ("14A", "19GbK", "PortMur", "One")} == {has_north}


@pytest.mark.rule("RSR 19.2.3", "RSR 19.3.3", "RSR 19.5.3", "WFTM 17.3", "WFTM 18.3")
@pytest.mark.parametrize(("edition", "scenario"), INVASIONS)
def test_a_shorter_war_has_the_reinforcements_of_its_own_turns(edition, scenario):
    position, whole = opening(edition, scenario), opening(edition, CAMPAIGN)
    northern = {row.unit for row in COMPONENTS.arrival_rows if row.sheet == "north"}

    def arrivals(game):
        return {(turn, id) for turn, due in schedule(game).items() for id in ids(game, due) - northern}

    assert arrivals(position) == {
        (turn, id) for turn, id in arrivals(whole) if turn <= position.board.scenario.last_turn
    }


@pytest.mark.rule("RSR 19.6.3", "WFTM 19.3")
@pytest.mark.parametrize("edition", ["rsr", "wftm-with-options"])
def test_the_whole_war_uses_every_named_counter(edition):
    position = opening(edition, CAMPAIGN)
    off_the_lettered_maps = set() if edition == "rsr" else {"OilBaku"}
    assert ids(position, position.in_box(OUT) & ~position.board.unnamed) == off_the_lettered_maps


@pytest.mark.rule("WFTM 20.32")
@pytest.mark.parametrize("edition", ["rsr", "wftm-with-options"])
def test_security_divisions_arrive_as_printed(edition):
    position = opening(edition, CAMPAIGN)
    assert {turn: ids(position, due) for turn, due in schedule(position, position.board.security).items()} == {
        12: {"207Sec", "213Sec", "221Sec", "281Sec", "444Sec", "454Sec"},
        23: {"201Sec", "286Sec"},
        34: {"203Sec", "391Sec"},
    }


def test_the_axis_is_of_the_size_that_the_victory_levels_imply():
    position = opening("rsr", CAMPAIGN)
    arrivals = schedule(position)
    growth = [
        sum(points(position, due) for turn, due in arrivals.items() if first <= turn <= last)
        for first, last in ((1, 12), (13, 24), (25, 40))
    ]
    assert [points(position, position.on_map), *growth] == pytest.approx([295, 45, 70, 120], abs=5)


def test_red_star_rising_opens_with_a_force_pool_and_every_leader_but_zhukov_waiting():
    position = opening("rsr", CAMPAIGN)
    board = position.board
    kinds = (board.rifle_corps, board.mechanized_corps, board.infantry_armies, board.leaders)
    assert [(position.in_box(POOL) & kind).bit_count() for kind in kinds] == [6, 2, 4, 11]
    assert place_of(position, "Zhukov") is board.turn_boxes[7]


@pytest.mark.rule("RSR 19.4.3")
def test_july_1942_has_six_security_divisions_to_deploy_and_three_cavalry_corps_lost():
    position = opening("rsr", "russia-resurgent")
    board = position.board
    assert ids(position, position.in_box(DUE)) == {"207Sec", "213Sec", "221Sec", "281Sec", "444Sec", "454Sec"}
    assert ids(position, position.in_box(DEAD) & board.cavalry) == {"1GdCav", "2GdCav", "3GdCav"}
    assert [(units & board.airbases).bit_count() for units in (position.on_map, position.in_box(DEAD))] == [2, 1]
    assert position.in_box(PROMOTED).bit_count() == (position.on_map & (board.guards | board.shock)).bit_count()


def test_july_1942_accounts_for_every_counter_but_those_of_the_far_north():
    position, whole = opening("rsr", "russia-resurgent"), opening("rsr", CAMPAIGN)
    northern = ids(whole, union(whole.units_at(side, whole.board.map.northern_sheet) for side in SIDES))
    northern |= {row.unit for row in COMPONENTS.arrival_rows if row.sheet == "north"}
    assert ids(position, position.in_box(OUT) & ~position.board.unnamed) <= northern


def test_in_july_1942_the_front_is_unbroken_and_each_town_is_on_its_side_of_it():
    position = opening("rsr", "russia-resurgent")
    axis = towns(position, hinterland(position, AXIS, "3901"))
    soviet = towns(position, hinterland(position, SOVIET, "4828"))
    assert axis - soviet >= {
        "Novgorod", "Staraya Russa", "Demyansk", "Kholm", "Velikiye Luki", "Rzhev", "Gzhatsk", "Smolensk", "Orel",
        "Kursk", "Voronezh", "Kharkov", "Millerovo", "Stalino", "Taganrog", "Kerch", "Sevastopol", "Kiev", "Minsk",
        "Riga",
    }  # fmt: skip
    assert soviet - axis >= {
        "Leningrad", "Tikhvin", "Toropets", "Kalinin", "Moscow", "Kaluga", "Sukhinichi", "Tula", "Yelets",
        "Stalingrad", "Rostov", "Krasnodar", "Novorossiisk", "Baku",
    }  # fmt: skip


def test_in_july_1942_the_axis_holds_the_cities_behind_its_front():
    position = july_1942()
    terrain = position.board.map
    soviet = hinterland(position, SOVIET, "4828") & ~hinterland(position, AXIS, "3901")
    assert not position.axis_held & soviet
    assert not terrain.controlled & hinterland(position, AXIS, "3901") & ~position.axis_held


def test_in_july_1942_everybody_is_in_supply():
    assert not unsupplied(july_1942())
