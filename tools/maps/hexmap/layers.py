"""Lays a plan's layers on the sheet, in order, and writes the two tables."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from pathlib import Path

from hexmap.coast import Shores
from hexmap.cover import Picture
from hexmap.plan import BadPlan, Plan, Values
from hexmap.relief import Heights
from hexmap.rivers import Rivers
from hexmap.routes import chain
from hexmap.sheet import Sheet, Side, block, side_named
from rasputitsa.boards.hexes import Cell, numbered_cell, printed_number


class Layers:
    def __init__(self, plan: Plan, sheet: Sheet, shores: Shores | None) -> None:
        self._shores = shores
        self._plan = plan
        self._sheet = sheet
        self._hexes: defaultdict[Cell, Values] = defaultdict(dict)
        self._sides: defaultdict[Side, Values] = defaultdict(dict)

    def _sides_with(self, columns: Iterable[str]) -> set[Side]:
        return {side for column in columns for side, values in self._sides.items() if values.get(column)}

    def add_settlements(self) -> None:
        for kind, places in self._plan.settlements.items():
            for name in places:
                cell = self._sheet.cell(name)
                if cell not in self._sheet.on_map:
                    raise BadPlan(f"{name} is off the map")
                if other := self._hexes[cell].get("name"):
                    raise BadPlan(f"{name} and {other} are both in {printed_number(cell)}")
                self._hexes[cell] |= {"settlement": kind, "name": name}

    def add_water(self, rivers: Rivers) -> None:
        if self._plan.coast and self._shores:
            for side, name in self._shores.sides.items():
                self._sides[side][self._plan.coast.column] = name
        for river in self._plan.rivers:
            for side in rivers.add(river):
                self._sides[side] |= {"river": river.name} | river.set
        for listed in self._plan.hexsides:
            for name in listed.at:
                side = side_named(name)
                if len(side) != 2 or self._sheet.grid.distance(*side) != 1:
                    raise BadPlan(f"{name} is not a hexside")
                self._sides[side] |= listed.set

    def add_routes(self) -> None:
        """Where two kinds of route set the same column, the first listed keeps it."""
        rivers, lakes = self._sides_with(["river"]), self._sides_with(["lake"])
        if self._shores:
            around = self._sheet.neighbours
            lakes |= set(filter(self._shores.is_water, (frozenset((a, b)) for a in around for b in around[a])))
        for routes in self._plan.routes:
            for line in routes.lines:
                for ends in pairwise(chain(self._sheet, line, self._sides_with(routes.set), rivers, lakes)):
                    self._sides[frozenset(ends)] = routes.set | self._sides[frozenset(ends)]

    def add_cover(self, picture: Picture) -> None:
        for cover in self._plan.cover:
            darkness = {cell: picture.darkness(cell, cover) for cell in self._sheet.on_map}
            for wanted, lighter in cover.cleared_by:
                cleared = {cell for side, has in self._sides.items() if wanted.items() <= has.items() for cell in side}
                darkness = {cell: dark - lighter * (cell in cleared) for cell, dark in darkness.items()}
            for cell, dark in darkness.items():
                if dark > 0 and "settlement" not in self._hexes[cell]:
                    self._hexes[cell] |= cover.set

    def add_relief(self, heights: Heights) -> None:
        for relief in self._plan.relief:
            for cell in self._sheet.on_map:
                if heights.meets(cell, relief) and "settlement" not in self._hexes[cell]:
                    self._hexes[cell] |= relief.set

    def add_areas(self, countries: Mapping[Cell, str]) -> None:
        sheet = self._sheet
        for area in self._plan.areas:
            cells = [sheet.cell(spot) for spot in area.at]
            cells += chain(sheet, area.along) if area.along else []
            cells += sheet.inside(area.inside) if area.inside else []
            cells += [cell for a, b in area.blocks for cell in block(numbered_cell(a), numbered_cell(b))]
            cells += [cell for cell, country in countries.items() if country in area.countries]
            cells += sheet.north_of(area.north_of) if area.north_of is not None else []
            for cell in cells:
                if area.where.items() <= (self._plan.output.hexes | self._hexes[cell]).items():
                    self._hexes[cell] |= area.set

    def add_sea(self) -> None:
        if self._plan.coast and self._shores:
            for cell in self._shores.sea:
                self._hexes[cell] |= self._plan.coast.set

    def write(self, folder: Path) -> None:
        output, on_map = self._plan.output, self._sheet.on_map
        hexes = [((cell,), self._hexes[cell]) for cell in sorted(on_map)]
        sides = [
            (tuple(sorted(side)), has) for side, has in self._sides.items() if side <= on_map and any(has.values())
        ]
        tables = {
            "hexes.csv": _table(["hex"], output.hexes, hexes),
            "hexsides.csv": _table(["hex", "neighbour"], output.hexsides, sorted(sides)),
        }
        for name, rows in tables.items():
            with (folder / name).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows(rows)


def _table(keys: list[str], defaults: Values, rows: Iterable[tuple[tuple[Cell, ...], Values]]) -> list[list[str]]:
    table = [[*keys, *defaults]]
    for cells, values in rows:
        if unknown := values.keys() - defaults.keys():
            raise BadPlan(f"The output has no column named {min(unknown)}")
        table.append([*map(printed_number, cells), *map(_text, (defaults | values).values())])
    return table


def _text(value: str | int | bool) -> str:
    return "yes" * value if isinstance(value, bool) else str(value)
