"""Which hexes are sea, and which sides between land hexes are water."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from hexmap.plan import BadPlan, Coast, Plan
from hexmap.sheet import Points, Sheet, Side, side_named
from rasputitsa.boards.hexes import Cell

LEAST_LAND = 0.2  # of a hex, in one piece
LEAST_CONTACT = 0.02  # hexes of side along which two pieces of land must meet
LAKE_REACH = 0.3  # hexes from a lake's given position to its shore


class Shores:
    def __init__(self, plan: Plan, coast: Coast, sheet: Sheet, land: BaseGeometry, lakes: list[BaseGeometry]) -> None:
        self._sheet = sheet
        self._coast = coast
        every_lake = shapely.make_valid(shapely.transform(lakes, sheet.from_degrees))
        self._lakes = {name: self._lake(name, every_lake) for name in coast.lakes}
        self._land = shapely.make_valid(shapely.transform(land, sheet.from_degrees))
        self._unflooded = self._land.difference(shapely.union_all(every_lake))
        dry = self._land.difference(shapely.union_all(list(self._lakes.values())))
        shapely.prepare(dry)
        self._pieces = {cell: self._largest_piece(dry, cell) for cell in sheet.centres}
        wet = {cell for cell, piece in self._pieces.items() if piece.area < LEAST_LAND * sheet.outline(cell).area}
        wet -= {sheet.cell(spot) for spots in (*plan.settlements.values(), coast.land) for spot in spots}
        self.sea = wet | set(map(sheet.cell, coast.sea))
        self._joined = set(map(side_named, coast.joined))
        self._parted = {
            side_named(name) for listed in plan.hexsides if listed.set.get(coast.column) for name in listed.at
        }
        self.sea |= set(self._islands())

    def _lake(self, name: str, lakes: NDArray[np.object_]) -> BaseGeometry:
        distances = shapely.distance(lakes, shapely.Point(self._sheet.point(self._coast.lakes[name])))
        if distances.min() > LAKE_REACH:
            raise BadPlan(f"{name} is not in the sources")
        return lakes[distances.argmin()]

    def _largest_piece(self, dry: BaseGeometry, cell: Cell) -> BaseGeometry:
        outline = self._sheet.outline(cell)
        if dry.contains(outline):
            return outline
        pieces = shapely.get_parts(dry.intersection(outline)) if dry.intersects(outline) else []
        return max(pieces, key=lambda piece: piece.area, default=shapely.Polygon())

    def _is_dry(self, one: Cell, other: Cell) -> bool:
        side = frozenset((one, other))
        if side & self.sea:
            return False
        contact = self._pieces[one].buffer(1e-6).intersection(self._pieces[other].boundary)
        return side in self._joined or (not contact.is_empty and contact.length > LEAST_CONTACT)

    def _islands(self) -> Iterator[Cell]:
        """Land that does not run on beyond the edge of the map. No unit could reach it."""
        sheet = self._sheet
        reached = sheet.centres.keys() - sheet.on_map - self.sea
        waiting = list(reached)
        while waiting:
            here = waiting.pop()
            onward = [there for there in sheet.neighbours[here] if there not in reached and self._is_dry(here, there)]
            reached.update(onward)
            waiting += onward
        yield from sheet.on_map - reached

    def _name(self, side: Side) -> str:
        middle = shapely.Point(np.mean([self._sheet.centres[cell] for cell in side], axis=0))
        lake = min(self._lakes, key=lambda name: middle.distance(self._lakes[name]))
        if middle.distance(self._lakes[lake]) < middle.distance(self._land.boundary) and self._land.contains(middle):
            return lake
        seas = self._coast.seas
        return min(seas, key=lambda name: min(middle.distance(shapely.Point(self._sheet.point(s))) for s in seas[name]))

    @cached_property
    def sides(self) -> dict[Side, str]:
        """With the name of the lake or sea."""
        land = self._sheet.on_map - self.sea
        pairs = ((one, other) for one in sorted(land) for other in self._sheet.neighbours[one] if one < other)
        wet = [frozenset(pair) for pair in pairs if pair[1] in land and not self._is_dry(*pair)]
        return {side: self._name(side) for side in wet}

    def is_water(self, side: Side) -> bool:
        """Counting the sides of sea hexes, and those that the plan lists."""
        return bool(side & self.sea) or side in self.sides or side in self._parted

    def are_dry(self, points: Points) -> NDArray[np.bool_]:
        """In today's pictures, where the reservoirs are water too."""
        return np.asarray(shapely.contains_xy(self._unflooded, *points.T))
