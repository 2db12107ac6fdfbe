"""Builds the map from its two tables, as sets of hexes and of hexsides."""

from collections.abc import Callable

from rasputitsa.boards.hexes import Cell, Grid, Shape, Sides, numbered_cell, printed_number
from rasputitsa.boards.sets import Listing, union
from rasputitsa.core.errors import BadComponents, quote, unknown
from rasputitsa.games.last_stand.pieces import Hex
from rasputitsa.games.last_stand.tables import Charts, HexRow, HexsideRow, Weather

SHAPE = Shape("flat", "even")
SOVIET_EDGES = ("east", "north", "south", "late-north")


class Map:
    """Attributes of type int are sets of hexes."""

    def __init__(self, charts: Charts, hex_rows: list[HexRow], side_rows: list[HexsideRow]) -> None:
        rows = {numbered_cell(row.hex): row for row in hex_rows}
        if len(rows) < len(hex_rows):
            cells = [numbered_cell(row.hex) for row in hex_rows]
            raise BadComponents(f"hexes.csv lists {printed_number(max(cells, key=cells.count))} twice")
        self.grid = grid = Grid(SHAPE, rows)
        self.hexes = tuple(Hex(grid.labels[cell], grid.bit(cell), cell, rows[cell]) for cell in sorted(rows))
        self.at = {each.cell: each for each in self.hexes}
        self.hexes_in = Listing({grid.index_of[each.cell]: each for each in self.hexes})
        self.hex_ids = self.hexes_in.of(str)
        self.everywhere = grid.everywhere

        self.forest = self._where(lambda row: row.terrain == "forest")
        self.marsh = self._where(lambda row: row.terrain == "marsh")
        self.towns = self._where(lambda row: row.settlement == "town")
        self.cities = self._where(lambda row: row.settlement == "city")
        self.entrenchments = self._where(lambda row: row.entrenchment)
        self.objectives = self._where(lambda row: row.garrisons)
        self.west_of_start = self._where(lambda row: row.west_of_start)
        self.capital = self.hex("charts.toml, map", charts.map.capital)
        self._find_sources(charts)
        self._build_hexsides(side_rows)

    def hex(self, source: str, number: str) -> Hex:
        found = self.at.get(numbered_cell(number))
        if found is None:
            raise BadComponents(f"{source}: the map has no hex {quote(number)}")
        return found

    def roads(self, weather: Weather) -> Sides:
        """Secondary roads do not exist in Rain or Snow (5.14)."""
        return self.primary_roads if weather in ("rain", "snow") else self.all_roads

    def rivers(self, weather: Weather) -> Sides:
        """Frozen rivers are clear (5.13)."""
        return self.no_sides if weather in ("frozen", "snow") else self.all_rivers

    def near(self, hexes: int, distance: int) -> int:
        """As the crow flies."""
        return self.grid.sides.within(hexes, distance)

    def _where(self, test: Callable[[HexRow], object]) -> int:
        return union(each.bit for each in self.hexes if test(each.row))

    def _find_sources(self, charts: Charts) -> None:
        names = [*(formation.id for formation in charts.formations), *SOVIET_EDGES]
        by_key = {name.casefold(): name for name in names}
        self.sources = dict.fromkeys(names, 0)
        for each in self.hexes:
            if each.row.source:
                if each.row.source.casefold() not in by_key:
                    raise BadComponents(f"hexes.csv, {each}: {unknown('source', each.row.source, names)}")
                self.sources[by_key[each.row.source.casefold()]] |= each.bit
        self.german_sources = union(self.sources[formation.id] for formation in charts.formations)
        self.all_soviet_sources = union(self.sources[edge] for edge in SOVIET_EDGES)
        self.early_soviet_sources = self.all_soviet_sources ^ self.sources["late-north"]

    def _build_hexsides(self, rows: list[HexsideRow]) -> None:
        self.hexside_rows = rows

        def sides(test: Callable[[HexsideRow], object]) -> Sides:
            try:
                return self.grid.hexsides(self._cells(row) for row in rows if test(row))
            except BadComponents:
                raise
            except ValueError as error:
                raise BadComponents(f"hexsides.csv: {error}") from None

        self.no_sides = sides(lambda row: False)
        self.lakes = sides(lambda row: row.lake)
        self.passable = self.grid.sides - self.lakes
        self.all_rivers = sides(lambda row: row.river) - self.lakes
        self.all_roads = sides(lambda row: row.road) - self.lakes
        self.primary_roads = sides(lambda row: row.road == "primary") - self.lakes
        self.railways = sides(lambda row: row.railway) - self.lakes

    def _cells(self, row: HexsideRow) -> tuple[Cell, Cell]:
        return self.hex("hexsides.csv", row.hex).cell, self.hex("hexsides.csv", row.neighbour).cell
