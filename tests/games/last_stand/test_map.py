"""The built-in map keeps every fact that the rulebook gives, and resembles the ground."""

from collections import Counter, defaultdict

import pytest

from rasputitsa.boards.hexes import numbered_cell
from rasputitsa.boards.sets import first, union
from rasputitsa.games.last_stand.components import load_components

BOARD = load_components()
MAP = BOARD.map
NAMED = {each.row.name: each for each in MAP.hexes if each.row.name}
DRY = MAP.passable - MAP.all_rivers
SOVIET_SOURCES = MAP.sources["north"] | MAP.sources["east"] | MAP.sources["south"]


def at(*places):
    """The hexes with these names or numbers."""
    return union((NAMED.get(place) or MAP.at[numbered_cell(place)]).bit for place in places)


def names(hexes):
    return {each.row.name for each in MAP.hexes_in[hexes]}


def block(columns, rows):
    return union(each.bit for each in MAP.hexes if each.cell[0] in columns and each.cell[1] in rows)


def corners(row):
    """The two ends of a hexside, each as the three hexes that meet there, on the map or off it."""
    ends = numbered_cell(row.hex), numbered_cell(row.neighbour)
    nearby = [(ends[0][0] + across, ends[0][1] + along) for across in (-1, 0, 1) for along in (-1, 0, 1)]
    return [frozenset((*ends, cell)) for cell in nearby if all(MAP.grid.distance(cell, end) == 1 for end in ends)]


def is_at_edge(corner):
    return not corner <= MAP.at.keys()


def joined_up(links):
    """The groups that these pairs join."""
    groups = []
    for link in map(set, links):
        groups = [group for group in groups if not group & link] + [link.union(*(g for g in groups if g & link))]
    return groups


RIVERS = defaultdict(list)
for side in MAP.hexside_rows:
    if side.river:
        RIVERS[side.river].append(corners(side))


@pytest.mark.rule("LS 8.61", "LS 12.0")
def test_the_cities_are_where_the_rulebook_puts_them():
    assert names(MAP.cities) == {"Kalinin", "Moscow", "Orel", "Smolensk", "Tula"}
    assert [NAMED[name].id for name in ("Moscow", "Tula", "Smolensk")] == ["2510", "2320", "0113"]
    assert MAP.capital is NAMED["Moscow"]
    assert at(*BOARD.charts.map.final_damage) == MAP.cities & ~at("Smolensk")


def test_every_settlement_has_a_name_of_its_own():
    assert union(each.bit for each in NAMED.values()) == MAP.towns | MAP.cities
    assert 70 <= MAP.towns.bit_count() <= 90
    assert not NAMED.keys() & {"Tver", "Gagarin", "Novomoskovsk", "Sergiyev Posad"}  # their names today


@pytest.mark.rule("LS 10.16", "LS 14.24")
def test_the_soviet_sources_line_three_edges():
    assert MAP.sources["late-north"] == block(range(1, 9), [1])
    assert MAP.sources["north"] == block(range(9, 29), [1])
    assert MAP.sources["east"] == block([31], range(1, 28))
    south = MAP.sources["south"]
    assert len(MAP.grid.sides.path(at("1635"), at("3128"), south)) == south.bit_count() == 16
    assert not any((column, row + 1) in MAP.at for column, row in MAP.grid.cells_in[south])


def test_every_hex_can_be_reached_and_no_hexside_is_listed_twice():
    assert MAP.passable.trace(MAP.capital.bit, MAP.everywhere) == MAP.everywhere
    assert len({frozenset((row.hex, row.neighbour)) for row in MAP.hexside_rows}) == len(MAP.hexside_rows)
    assert not any(row.lake and (row.road or row.railway) for row in MAP.hexside_rows)


@pytest.mark.rule("LS 6.58")
def test_seventeen_objectives_hold_twenty_garrisons():
    garrisons = {each.row.name: each.row.garrisons for each in MAP.hexes_in[MAP.objectives]}
    assert Counter(garrisons.values()) == {1: 15, 2: 1, 3: 1}
    assert (garrisons["Moscow"], garrisons["Tula"]) == (3, 2)
    assert not MAP.objectives & (MAP.west_of_start | SOVIET_SOURCES)


@pytest.mark.rule("LS 7.23", "LS 10.15")
def test_every_objective_has_a_rear_line_in_any_weather():
    assert not MAP.objectives & ~(MAP.primary_roads | MAP.railways).trace(MAP.sources["east"], MAP.everywhere)


@pytest.mark.rule("LS 7.32", "LS 12.0")
@pytest.mark.parametrize("formation", BOARD.formations)
def test_primary_roads_join_each_german_source_to_the_cities_and_the_east_edge(formation):
    source = MAP.sources[formation]
    assert not source & ~block([1], range(1, 36))
    served = MAP.primary_roads.trace(source, MAP.everywhere & ~MAP.german_sources)
    assert not MAP.cities & ~at("Smolensk") & ~served
    assert served & MAP.sources["east"]


@pytest.mark.parametrize("kind", ["primary_roads", "all_roads", "railways"])
def test_routes_form_one_network_that_reaches_every_soviet_edge(kind):
    sides = getattr(MAP, kind)
    network = sides.trace(MAP.capital.bit, MAP.everywhere)
    stranded = sides.across(MAP.everywhere) & ~network
    assert not MAP.cities & ~network
    assert all(network & MAP.sources[edge] for edge in ("north", "east", "south"))
    assert not stranded & ~sides.trace(SOVIET_SOURCES, MAP.everywhere)  # a line may join the rest off the map


@pytest.mark.rule("LS 6.96")
def test_the_attack_on_tula_in_the_example_meets_no_river_or_entrenchment():
    approaches = DRY.across(at("Tula"))
    assert approaches & at("2219")
    assert approaches.bit_count() >= 2  # four divisions need two hexes
    assert not MAP.entrenchments & at("Tula")


@pytest.mark.parametrize("name", sorted(RIVERS))
def test_a_river_has_no_branch_and_breaks_only_at_the_edge_of_the_map(name):
    uses = Counter(corner for ends in RIVERS[name] for corner in ends)
    assert max(uses.values()) <= 2
    assert sum(count == 1 and not is_at_edge(corner) for corner, count in uses.items()) <= 2


def test_every_river_system_leaves_the_map_and_has_no_loop():
    links = [ends for river in RIVERS.values() for ends in river]
    systems = joined_up(links)
    assert all(any(map(is_at_edge, system)) for system in systems)
    assert len(links) == sum(len(system) - 1 for system in systems)


@pytest.mark.parametrize(
    ("parent", "tributaries"),
    [
        ("Volga", ["Vazuza", "Lama", "Moscow-Volga Canal"]),
        ("Oka", ["Zusha", "Upa", "Zhizdra", "Ugra", "Protva", "Nara", "Osetr", "Moskva"]),
        ("Moskva", ["Ruza", "Istra", "Moscow-Volga Canal"]),
        ("Desna", ["Bolva", "Nerussa", "Sudost"]),
        ("Dnieper", ["Vop"]),
        ("Don", ["Krasivaya Mecha"]),
    ],
)
def test_tributaries_meet_their_rivers(parent, tributaries):
    for name in tributaries:
        assert len(joined_up(RIVERS[parent] + RIVERS[name])) < sum(len(joined_up(RIVERS[n])) for n in (parent, name))


@pytest.mark.parametrize(
    ("place", "river", "same_bank", "far_bank"),
    [
        ("Moscow", "Moskva", "2509", "2511"),
        ("Kalinin", "Volga", "1903", "1901"),
        ("Rzhev", "Volga", "1204", "1206"),
        ("Smolensk", "Dnieper", "0114", "0112"),
        ("Tula", "Upa", "2321", "2319"),
        ("Orel", "Oka", "1527", "1726"),
        ("Kaluga", "Oka", "1816", "1818"),
        ("Serpukhov", "Oka", "2314", "2316"),
        ("Kashira", "Oka", "2617", "2615"),
        ("Bryansk", "Desna", "0723", "0924"),
        ("Naro-Fominsk", "Nara", "2211", "2012"),
        ("Dmitrov", "Moscow-Volga Canal", "2606", "2406"),
    ],
)
def test_places_stand_on_their_true_banks(place, river, same_bank, far_bank):
    assert DRY.across(at(place)) & at(same_bank)
    assert [row.river for row in MAP.hexside_rows if at(row.hex, row.neighbour) == at(place, far_bank)] == [river]


def test_three_lines_of_entrenchments_lie_one_behind_another():
    lines, left = [], MAP.entrenchments
    while left:
        lines.append(MAP.grid.sides.trace(first(left), left))
        left &= ~lines[-1]
    assert len(lines) == 3
    assert names(lines[1] & MAP.objectives) == {"Volokolamsk", "Mozhaisk", "Maloyaroslavets", "Kaluga"}
    assert not lines[2] & ~MAP.near(MAP.capital.bit, 2)


def test_the_north_west_is_wooded_the_south_is_open_and_highways_run_through_clearings():
    def wooded(hexes):
        return (hexes & (MAP.forest | MAP.marsh)).bit_count() / hexes.bit_count()

    north = block(range(32), range(1, 18))
    assert wooded(block(range(1, 11), range(1, 11))) > 0.55
    assert wooded(block(range(14, 32), range(22, 36))) < 0.1
    assert wooded(north & MAP.primary_roads.across(MAP.everywhere)) < wooded(north) * 0.6


@pytest.mark.rule("LS 14.33", "LS 14.43")
def test_the_start_line_crosses_the_map_and_leaves_room_for_paratroops_and_partisans():
    west = MAP.west_of_start
    assert MAP.grid.sides.trace(at("0101"), west) == west
    assert not block([1], range(1, 36)) & ~west
    assert names(west & at("Roslavl", "Glukhov", "Bely", "Yelnya", "Trubchevsk")) == {"Roslavl", "Glukhov"}
    around_vyazma = MAP.near(at("Vyazma"), 3) & ~MAP.near(west, 5)
    assert around_vyazma & MAP.forest
    assert around_vyazma & ~MAP.forest
