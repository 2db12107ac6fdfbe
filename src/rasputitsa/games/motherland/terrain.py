"""The part of the map that a scenario uses, as sets of hexes and of hexsides."""

from collections.abc import Callable, Collection, Iterable
from itertools import product

from rasputitsa.boards.hexes import Cell, Grid, Shape, Sides, numbered_cell, printed_number
from rasputitsa.boards.sets import Listing, union
from rasputitsa.core.errors import BadComponents, quote
from rasputitsa.games.motherland.edition import Edition
from rasputitsa.games.motherland.numbering import lettered_number
from rasputitsa.games.motherland.pieces import Hex
from rasputitsa.games.motherland.tables import Charts, HexRow, HexsideRow, Scenario

SHAPE = Shape("pointed", "even", "northwards")


class Map:
    """Attributes of type int are sets of hexes. A named place that is off this map is the empty set."""

    def __init__(
        self, charts: Charts, rows: dict[Cell, HexRow], sides: list[HexsideRow], edition: Edition, scenario: Scenario
    ) -> None:
        self._all_rows = rows
        self.maps = [each for each in scenario.maps if each != "N" or edition.uses_northern_map]
        labels = _labels(rows, edition, scenario, self.maps)
        if not labels:
            raise BadComponents(f"charts.toml: {scenario.id} has no hexes")
        # A whole rectangle, so that distances are true around the corners of the sheets.
        all_rows, all_columns = (range(min(axis), max(axis) + 1) for axis in zip(*labels, strict=True))
        self.grid = grid = Grid(SHAPE, product(all_rows, all_columns))
        self.hexes = tuple(Hex(labels[cell], grid.bit(cell), cell, rows[cell]) for cell in sorted(labels))
        self.at = {each.cell: each for each in self.hexes}
        self.hexes_in = Listing({grid.index_of[each.cell]: each for each in self.hexes})
        self.hex_ids = self.hexes_in.of(str)
        self.everywhere = union(each.bit for each in self.hexes)
        self._find_places(charts, scenario)
        self._sort_hexes(edition)
        self._build_hexsides(sides)

    def numbered(self, source: str, number: str) -> Hex | None:
        """A hex as the tables number it, or None if this scenario does without it."""
        cell = numbered_cell(number)
        if cell not in self._all_rows:
            raise BadComponents(f"{source}: the map has no hex {quote(number)}")
        return self.at.get(cell)

    def set_of(self, numbers: Iterable[str]) -> int:
        return union(place.bit for number in numbers if (place := self.numbered("charts.toml", number)))

    def near(self, hexes: int, distance: int) -> int:
        """As the crow flies, so some of the set may be off the map."""
        return self.grid.sides.within(hexes, distance)

    def _where(self, test: Callable[[HexRow], object]) -> int:
        return union(each.bit for each in self.hexes if test(each.row))

    def _having(self, column: str, value: str) -> int:
        return self._where(lambda row: getattr(row, column) == value)

    def _find_places(self, charts: Charts, scenario: Scenario) -> None:
        def named(number: str) -> int:
            return self.set_of([number])

        places = charts.places
        self.moscow, self.baku, self.leningrad = named(places.moscow), named(places.baku), named(places.leningrad)
        self.stalingrad, self.sevastopol = named(places.stalingrad), named(places.sevastopol)
        self.odessa, self.murmansk = named(places.odessa), named(places.murmansk)
        self.caucasian_ports = named(places.novorossiisk) | named(places.tuapse)
        self.capitals = {"finnish": named(places.helsinki), "rumanian": named(places.bucharest)}
        self.sources = tuple(
            self.set_of(extra) | self._having("source", side) * scenario.has_printed_sources
            for side, extra in (("axis", scenario.axis_sources), ("soviet", scenario.soviet_sources))
        )
        values = charts.cities.get(scenario.cities, {}).items()
        self.prizes = {place: points for number, points in values if (place := self.numbered("charts.toml", number))}

    def _sort_hexes(self, edition: Edition) -> None:
        self.land = land = self._where(lambda row: row.terrain != "sea" and row.country != "neutral")
        by_kind: dict[str, int] = {}
        for each in self.hexes_in[land]:
            kind = each.row.settlement or each.row.terrain
            if kind == "fortress" and edition.sevastopol_is_only_fortress and each.bit != self.sevastopol:
                kind = "city"
            by_kind[kind] = by_kind.get(kind, 0) | each.bit
        self.by_kind = by_kind  # a settlement takes the place of its hex's terrain
        self.forest, self.swamp, self.mountains, self.tundra, self.towns, self.cities, self.fortresses = (
            by_kind.get(kind, 0) for kind in ("forest", "swamp", "mountain", "tundra", "town", "city", "fortress")
        )
        self.arctic = self._where(lambda row: row.is_arctic)
        self.northern_sheet = self._having("sheet", "north")
        self.ussr = land & self._having("country", "ussr")
        self.unready_countries = self._where(lambda row: row.country in ("finland", "rumania"))
        self.ports = {sea: land & self._having("port", sea) for sea in ("black", "baltic", "arctic")}
        self.all_ports = union(self.ports.values())
        named = self.moscow | self.baku | self.leningrad | self.stalingrad | union(self.capitals.values())
        self.controlled = (
            self.cities | self.fortresses | self.all_ports | named | union(each.bit for each in self.prizes)
        )

    def _build_hexsides(self, rows: list[HexsideRow]) -> None:
        source = "hexsides.csv"
        ends = [(row, self.numbered(source, row.hex), self.numbered(source, row.neighbour)) for row in rows]
        self.hexsides = [(row, one, other) for row, one, other in ends if one and other]
        over_land = self.grid.sides.among(self.land)

        def sides(test: Callable[[HexsideRow], object]) -> Sides:
            pairs = [(one.cell, other.cell) for row, one, other in self.hexsides if test(row)]
            try:
                return self.grid.hexsides(pairs) & over_land
            except ValueError as error:
                raise BadComponents(f"{source}: {error}") from None

        self.no_sides = sides(lambda row: False)
        self.ice = sides(lambda row: row.crossing == "ice")
        self.causeways = sides(lambda row: row.crossing == "causeway")
        self.passable = over_land - sides(lambda row: row.water or row.crossing)
        self.major_rivers = sides(lambda row: row.river and row.is_major) & self.passable
        self.minor_rivers = sides(lambda row: row.river and not row.is_major) & self.passable
        self.dry = self.passable - self.major_rivers - self.minor_rivers
        self.railways = sides(lambda row: row.railway) & (self.passable | self.causeways)
        self.on_railway = self.railways.ends


def _labels(rows: dict[Cell, HexRow], edition: Edition, scenario: Scenario, maps: Collection[str]) -> dict[Cell, str]:
    labels = {}
    for cell, row in rows.items():
        if edition.has_lettered_maps:
            label = lettered_number(cell, row.sheet, maps)
        else:
            label = printed_number(cell) if row.sheet in maps else None
        if label and cell[0] <= scenario.north_row and cell[1] >= scenario.west_column:
            labels[cell] = label
    return labels
