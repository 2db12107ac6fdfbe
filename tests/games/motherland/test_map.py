"""The built-in map keeps every fact that the rulebooks give, and resembles the ground."""

from collections import Counter, defaultdict
from heapq import heappop, heappush

import pytest

from rasputitsa.boards.hexes import numbered_cell
from rasputitsa.boards.sets import union
from rasputitsa.core.tables import Tables
from rasputitsa.games.motherland.edition import RED_STAR_RISING, WAR_FOR_THE_MOTHERLAND
from rasputitsa.games.motherland.tables import Charts, HexRow, HexsideRow
from rasputitsa.games.motherland.terrain import Map

TABLES = Tables.built_in(Map.__module__)
CHARTS = TABLES.document("charts.toml", Charts)
ROWS = {numbered_cell(row.hex): row for row in TABLES.rows("hexes.csv", HexRow)}
SIDES = TABLES.rows("hexsides.csv", HexsideRow)
EDITIONS = {edition.id: edition for edition in (RED_STAR_RISING, WAR_FOR_THE_MOTHERLAND)}
MAPS = {(each.edition, each.id): Map(CHARTS, ROWS, SIDES, EDITIONS[each.edition], each) for each in CHARTS.scenarios}
MAP = MAPS["rsr", "war-for-the-motherland"]
LETTERED = MAPS["wftm", "war-for-the-motherland"]
NAMED = {row.name: row.hex for row in ROWS.values() if row.settlement}
SIDE_ROWS = {frozenset((row.hex, row.neighbour)): row for row in SIDES}

# Red Star Rising's number (19.5.5), and that of War for the Motherland (19.52).
VICTORY_CITIES = {
    "Warsaw": "3901 3634", "Moscow": "4828 2706", "Königsberg": "4601 2933", "Bucharest": "1207 6327",
    "Ploesti": "1407 6127", "Leningrad": "6117 1418", "Sevastopol": "1221 6313", "Kharkov": "3026 4508",
    "Stalino": "2430 5104", "Voronezh": "3632 3902", "Rostov": "2233 5301", "Kiev": "3116 4419",
    "Odessa": "1816 5718", "Lublin": "3503 4032", "Riga": "5308 2227", "Smolensk": "4520 3015",
    "Vilnius": "4509 3026", "Minsk": "4212 3322", "Lvov": "3005 4529", "Vinnitsa": "2713 4822",
    "Proskurov": "2809 4725", "Kishinev": "2012 5522", "Brest-Litovsk": "3805 3729",
}  # fmt: skip

# The set-up of Turning Point, in the numbers of map E (WFTM 16.21, 16.22).
GERMANS_AND_ITALIANS = "6511 6407 6306 6316 6105 5505 4810 4709 4611 4610 4516"
RUMANIANS = "5108 4909 4612 4613 4614 4615"
RUMANIAN_HQS, DEPOTS, AIRBASE = "5211 4913", "6211 6108 5815 4913", "5216"
SOVIET_ARMIES = "6612 6507 6406 6416 6205 5405 5008 4908 4809 4708 4609 4509 4510 4511 4512 4513 4311 4515"
SOVIET_HQS = "6812 6403 4806 4312"


def at(*places, on=MAP):
    """The hexes with these names or numbers."""
    return on.set_of(NAMED.get(place, place) for place in places)


def names(hexes):
    return {each.row.name for each in MAP.hexes_in[hexes]}


def block(rows, columns):
    return union(each.bit for each in MAP.hexes if each.cell[0] in rows and each.cell[1] in columns)


def country(*countries):
    return union(each.bit for each in MAP.hexes if each.row.country in countries)


def side(name):
    return SIDE_ROWS[frozenset(NAMED.get(end, end) for end in name.split("/"))]


def is_sea(cell):
    return cell in ROWS and ROWS[cell].terrain == "sea"


def corners(row):
    """The two ends of a hexside, each as the three hexes that meet there, on the map or off it."""
    ends = numbered_cell(row.hex), numbered_cell(row.neighbour)
    nearby = [(ends[0][0] + across, ends[0][1] + along) for across in (-1, 0, 1) for along in (-1, 0, 1)]
    return [frozenset((*ends, cell)) for cell in nearby if all(MAP.grid.distance(cell, end) == 1 for end in ends)]


def joined_up(links):
    """The groups that these pairs join."""
    groups = []
    for link in map(set, links):
        groups = [group for group in groups if not group & link] + [link.union(*(g for g in groups if g & link))]
    return groups


def reach(on, start, length, through=-1):
    """Where a line of supply can end, in clear weather. It is counted in half hexes."""
    kinds = ((on.railways, 1), (on.passable - on.major_rivers, 2))
    waiting, reached = [(0, each.bit) for each in on.hexes_in[start]], 0
    while waiting:
        halves, here = heappop(waiting)
        if not here & reached:
            reached |= here
            for sides, cost in kinds:
                for there in on.hexes_in[sides.across(here) & through & ~reached]:
                    total = halves + (4 if cost == 2 and (here | there.bit) & (on.swamp | on.arctic) else cost)
                    if total <= 2 * length:
                        heappush(waiting, (total, there.bit))
    return reached


RIVERS = defaultdict(list)
for row in SIDES:
    if row.river:
        RIVERS[row.river].append(corners(row))


def test_the_three_sheets_are_whole():
    sheets = {name: union(each.bit for each in MAP.hexes if each.row.sheet == name) for name in MAP.maps}
    assert sheets["main"].bit_count() == block(range(5, 75), range(1, 51)).bit_count() == 70 * 50
    assert sheets["baku"] == block(range(1, 14), range(38, 59)) & ~sheets["main"]
    assert sheets["baku"].bit_count() == 13 * 21 - 9 * 13
    assert sheets["north"].bit_count() == block(range(75, 96), range(14, 34)).bit_count() == 21 * 20


@pytest.mark.rule("RSR 19.5.5", "WFTM 19.52")
@pytest.mark.parametrize("name", VICTORY_CITIES)
def test_a_victory_city_is_where_both_rulebooks_put_it(name):
    place = LETTERED.at[numbered_cell(NAMED[name])]
    assert f"{place.row.hex} {place.id}" == VICTORY_CITIES[name]
    assert place.row.settlement == ("fortress" if name == "Sevastopol" else "city")


@pytest.mark.rule("WFTM 5.57", "WFTM 9.71", "WFTM 16.22")
def test_the_other_places_that_rules_name_are_where_they_put_them():
    printed = {
        "Novorossiisk": "6205", "Tuapse": "6402", "Helsinki": "1225", "Stalingrad": "E4708", "Murmansk": "N1327",
        "Arkhangelsk": "N2718",
    }  # fmt: skip
    assert {name: LETTERED.at[numbered_cell(NAMED[name])].id for name in printed} == printed
    for name in ("moscow", "baku", "leningrad", "stalingrad", "sevastopol", "odessa", "murmansk"):
        assert names(getattr(MAP, name)) == {name.title()}


def test_every_settlement_has_a_name_of_its_own_and_clear_ground():
    settled = [row for row in ROWS.values() if row.settlement]
    assert 200 <= len(settled) == len(NAMED) <= 250
    assert all(row.name and row.terrain == "clear" for row in settled)
    assert names(MAP.fortresses) == {"Sevastopol"}
    assert not NAMED.keys() & {"Tver", "Donetsk", "Volgograd", "Samara", "Stavropol"}  # their names today


def test_the_sea_belongs_to_nobody_and_all_land_to_somebody():
    assert all((row.terrain == "sea") == (not row.country) for row in ROWS.values())


def test_a_hexside_is_listed_once_and_is_one_thing():
    assert len(SIDE_ROWS) == len(SIDES)
    for row in SIDES:
        ends = numbered_cell(row.hex), numbered_cell(row.neighbour)
        assert MAP.grid.distance(*ends) == 1
        assert not any(map(is_sea, ends))
        assert row.river or row.water or row.railway
        assert row.river or not row.is_major
        assert row.water or not row.crossing
        assert not (row.water and (row.river or row.railway)) or row.crossing == "causeway"


def test_all_land_can_be_reached():
    assert MAP.passable.trace(MAP.moscow, MAP.land) == MAP.land


@pytest.mark.rule("RSR 3.3.4")
def test_the_sea_and_the_neva_lie_as_the_rulebook_says():
    assert not MAP.passable.across(at("6115", "6116")) & block([62], range(1, 51))
    assert MAP.major_rivers.across(MAP.leningrad) == at("6116", "6016", "6017", "6118")


@pytest.mark.rule("RSR 3.3.5")
def test_ladoga_and_seliger_freeze_and_the_ice_is_a_way_into_leningrad():
    assert sorted(row.water for row in SIDES if row.crossing == "ice") == ["Lake Ladoga", "Lake Seliger"]
    isthmus = MAP.dry.trace(MAP.leningrad, block(range(61, 65), range(1, 51)))
    assert not isthmus & at("Volkhov")
    assert MAP.dry.across(MAP.ice.across(isthmus)) & at("Volkhov")


@pytest.mark.rule("RSR 3.5.4", "WFTM 8.43", "WFTM 9.44")
def test_the_crimea_has_three_ways_in():
    strait = [side(name) for name in ("1528/1529", "1428/1528", "1427/1428")]
    assert [row for row in SIDES if row.river == "Kerch Strait"] == sorted(strait, key=SIDES.index)
    assert all(row.is_major and not row.railway for row in strait)
    assert (MAP.causeways & MAP.railways).ends == MAP.causeways.ends == at("1724", "1824")
    crimea = MAP.passable.trace(MAP.sevastopol, ~at("1722", "1529", "1428"))
    assert names(crimea) == {"", "Dzhankoi", "Feodosiya", "Kerch", "Sevastopol", "Simferopol", "Yevpatoriya"}
    assert MAP.dry.across(at("1722")) & crimea
    assert not MAP.dry.trace(MAP.sevastopol, crimea & ~at("Feodosiya")) & at("Kerch")


@pytest.mark.parametrize("name", sorted(RIVERS))
def test_a_river_has_no_branch_and_breaks_only_at_the_edge_of_the_map(name):
    uses = Counter(corner for ends in RIVERS[name] for corner in ends)
    assert max(uses.values()) <= 2
    assert sum(count == 1 and corner <= ROWS.keys() for corner, count in uses.items()) <= 2


def test_every_river_system_reaches_water_or_the_edge_and_has_no_loop():
    shores = {corner for row in SIDES if row.water for corner in corners(row)}
    links = [ends for river in RIVERS.values() for ends in river]
    systems = joined_up(links)
    for system in systems:
        assert any(corner in shores or any(map(is_sea, corner)) or not corner <= ROWS.keys() for corner in system)
    assert len(links) == sum(len(system) - 1 for system in systems)


@pytest.mark.parametrize(
    ("rows", "columns", "right_bank", "left_bank"),
    [
        (
            range(17, 42),
            range(1, 31),
            "Kiev Cherkassy Dnepropetrovsk Nikopol Kherson",
            "Chernigov Kremenchug Zaporozhe",
        ),
        (range(20, 36), range(28, 51), "Rostov Rossosh Morozovsk", "Liski Stalingrad Kotelnikovo Salsk"),
        (range(20, 51), range(42, 51), "Stalingrad Kamyshin Saratov Syzran Ulyanovsk", "Akhtuba Astrakhan Kuibyshev"),
        (range(5, 15), range(1, 15), "Ruse Constanta", "Bucharest Craiova"),
    ],
    ids=["Dnieper", "Don", "Volga", "Danube"],
)
def test_there_is_no_way_round_a_great_river(rows, columns, right_bank, left_bank):
    right, left = at(*right_bank.split()), at(*left_bank.split())
    bank = (MAP.passable - MAP.major_rivers).trace(at(right_bank.split()[0]), block(rows, columns))
    assert bank & (right | left) == right


@pytest.mark.parametrize(
    ("name", "river"),
    [
        ("Kiev/3117", "Dnieper"),
        ("Stalingrad/2843", "Volga"),
        ("Rostov/2134", "Don"),
        ("Warsaw/3902", "Vistula"),
        ("Brest-Litovsk/3804", "Bug"),
        ("Smolensk/4620", "Dnieper"),
        ("Riga/5307", "Dvina"),
        ("Voronezh/3631", "Don"),
    ],
)
def test_a_city_has_its_river_on_the_true_side(name, river):
    assert side(name).river == river


def test_the_frontiers_are_those_of_22_june_1941():
    held = {
        "ussr": "Brest-Litovsk Lvov Bialystok Przemysl Kishinev Chernovtsy Kaunas Tallinn Viipuri Sortavala",
        "germany": "Königsberg Memel Suwalki",
        "poland": "Warsaw Lublin",
        "hungary": "Munkacs Cluj",
        "rumania": "Bucharest Ploesti Jassy Galati",
        "finland": "Helsinki Petsamo",
        "norway": "Kirkenes",
    }
    for name, places in held.items():
        assert not at(*places.split()) & ~country(name), name
    assert MAP.passable.trace(MAP.moscow, MAP.ussr) == MAP.ussr


def test_railways_form_one_network_with_every_city_port_and_source():
    network = MAP.railways.trace(MAP.moscow, MAP.land)
    assert network == MAP.on_railway
    assert (MAP.cities | MAP.fortresses | MAP.all_ports | union(MAP.sources)) & ~network == at("9416")  # in Norway


@pytest.mark.parametrize("key", [key for key in MAPS if key[1] != "turning-point"], ids="-".join)
def test_every_soviet_city_and_port_has_a_railway_to_a_source_other_than_moscow(key):
    on = MAPS[key]
    served = on.railways.trace(on.sources[1], on.ussr & ~on.moscow) | on.moscow
    assert not (on.cities | on.fortresses | on.all_ports) & on.ussr & ~served


@pytest.mark.rule("WFTM 17.0")
def test_the_soviet_sources_of_map_c_are_where_railways_leave_it():
    on = MAPS["wftm", "barbarossa"]
    inside = at(*(each.row.hex for each in on.hexes))
    exits = MAP.railways.across(MAP.everywhere & ~inside & ~MAP.northern_sheet) & inside
    assert at(*(each.row.hex for each in on.hexes_in[on.sources[1]])) == exits


@pytest.mark.rule("WFTM 19.44")
def test_the_axis_sources_are_on_the_west_edge():
    northern = LETTERED.sources[0] & LETTERED.northern_sheet
    assert set(LETTERED.hex_ids[northern]) == {"N1032", "N2034", "N2834"}
    assert not MAP.sources[0] & ~MAP.northern_sheet & ~block(range(75), [1])
    assert not MAP.sources[0] & MAP.ussr


def test_a_chain_of_three_depots_supplies_any_part_of_the_frontier_south_of_the_baltic():
    home = country("germany", "poland", "hungary", "rumania")
    supplied = MAP.sources[0] & home
    for _ in range(4):
        supplied = reach(MAP, supplied, 4, home)
    assert not MAP.hex_ids[home & MAP.passable.across(MAP.ussr) & ~MAP.swamp & ~supplied]


def test_the_ports_are_on_their_seas():
    assert names(MAP.ports["baltic"]) == {"Königsberg", "Leningrad"}
    assert names(MAP.ports["arctic"]) == {"Arkhangelsk", "Murmansk"}
    assert names(MAP.ports["black"]) >= {"Constanta", "Kerch", "Novorossiisk", "Odessa", "Sevastopol", "Tuapse"}
    assert not MAP.all_ports & ~MAP.near(MAP.everywhere & ~MAP.land, 2)


def test_the_ground_is_what_a_traveller_would_find():
    def share(kind, hexes):
        return (hexes & kind).bit_count() / (hexes & MAP.land).bit_count()

    assert share(MAP.swamp, block(range(35, 39), range(7, 15))) > 0.8  # the Pripyat
    assert share(MAP.forest, block(range(63, 83), range(1, 51))) > 0.9
    assert share(MAP.by_kind["clear"] | MAP.towns, block(range(20, 33), range(18, 48))) > 0.95  # the steppe
    assert MAP.mountains & MAP.passable.across(MAP.sevastopol)
    assert not MAP.passable.trace(at("Sibiu"), block(range(16, 30), range(1, 14)) & ~MAP.mountains) & at("Jassy")
    assert not MAP.passable.trace(at("Kutaisi"), block(range(5, 14), range(37, 50)) & ~MAP.mountains) & at("Grozny")
    assert not MAP.tundra & ~block(range(84, 96), range(14, 34))
    assert names(MAP.arctic & at("Murmansk", "Kandalaksha", "Loukhi", "Arkhangelsk")) == {"Murmansk", "Kandalaksha"}


@pytest.mark.rule("RSR 19.1.4", "WFTM 16.21", "WFTM 16.22", "WFTM 16.42")
@pytest.mark.parametrize("edition", EDITIONS)
class TestTurningPoint:
    @pytest.fixture(autouse=True)
    def _set_up(self, edition):
        self.map = on = MAPS[edition, "turning-point"]
        self.axis = self.on_e(GERMANS_AND_ITALIANS, RUMANIANS, RUMANIAN_HQS, DEPOTS, AIRBASE)
        self.soviets = self.on_e(SOVIET_ARMIES, SOVIET_HQS)
        # Only the fighting units are counted on to hold a hex in an enemy zone open.
        axis, soviets = self.on_e(GERMANS_AND_ITALIANS, RUMANIANS), self.on_e(SOVIET_ARMIES)
        self.open_to_axis = ~self.soviets & ~(on.passable.across(soviets) & ~axis)
        self.open_to_soviets = ~self.axis & ~(on.passable.across(axis) & ~soviets)

    def on_e(self, *lists):
        places = {each.id: each.row.hex for each in MAPS["wftm", "turning-point"].hexes}
        return at(*(places[f"E{number}"] for numbers in lists for number in numbers.split()), on=self.map)

    def test_everybody_stands_on_land_and_only_62nd_army_in_a_major_city(self):
        assert not (self.axis | self.soviets) & ~self.map.land
        assert (self.axis | self.soviets) & self.map.cities == self.on_e("4708") == self.map.stalingrad

    def test_the_sources_are_those_printed_and_on_railways(self):
        assert self.map.sources == (self.on_e("4717 5317"), self.on_e("4312 4309 4304 6401 7005"))
        assert not union(self.map.sources) & ~self.map.on_railway

    @pytest.mark.parametrize("link", ["5317 5815", "5815 6211", "6211 6108", "4717 4913"])
    def test_each_depot_is_within_eight_railway_hexes_of_the_last(self, link):
        last, depot = map(self.on_e, link.split())
        assert self.map.railways.within(last, 8, self.open_to_axis) & depot

    def test_every_headquarters_has_a_clear_railway_to_a_source(self):
        railways, (axis, soviet) = self.map.railways, self.map.sources
        assert not self.on_e(RUMANIAN_HQS) & ~railways.trace(axis, self.open_to_axis)
        assert not self.on_e(SOVIET_HQS) & ~railways.trace(soviet, self.open_to_soviets)

    def test_everybody_is_in_supply_but_the_battlegroup_in_the_kalmyk_steppe(self):
        on = self.map
        germans = reach(on, self.on_e(DEPOTS) | on.sources[0], 4, self.open_to_axis)
        assert self.on_e(GERMANS_AND_ITALIANS, AIRBASE) & ~germans == self.on_e("5505")
        assert not self.on_e(RUMANIANS) & ~reach(on, self.on_e(RUMANIAN_HQS), 4, self.open_to_axis)
        assert not self.soviets & ~reach(on, self.on_e(SOVIET_HQS), 6, self.open_to_soviets)

    def test_the_don_parts_the_armies_but_for_the_serafimovich_bridgehead(self):
        right_bank = (self.map.passable - self.map.major_rivers).trace(self.on_e("4913"), self.map.land)
        assert right_bank & self.soviets == self.on_e("4512")
        assert not self.on_e("4516 4615 4614 4613 4612 4611") & ~right_bank
        assert not self.on_e("4610 4709 4810") & right_bank
