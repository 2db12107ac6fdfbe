"""Where things are: degrees and names become points on the sheet, whose unit is one hex, and points become hexes."""

import re
from collections.abc import Sequence
from itertools import product

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from hexmap.plan import BadPlan, Degrees, Plan, Spot
from rasputitsa.boards.hexes import Cell, Grid, numbered_cell
from rasputitsa.drawing.projection import ORIGIN_LON, project

Points = NDArray[np.float64]
Side = frozenset[Cell]

HEX_OR_SIDE = re.compile(r"[0-9]+(/[0-9]+)?")
MARGIN = 4  # hexes beyond the edge, where a river may run before it comes back
WARP_SLACK = 0.25  # an anchor need only come this close
WARP_REACH = 18  # square hexes
WARP_STIFFNESS = 0.02


def block(one: Cell, other: Cell, margin: int = 0) -> list[Cell]:
    lines, places = (range(min(ends) - margin, max(ends) + margin + 1) for ends in zip(one, other, strict=True))
    return list(product(lines, places))


def side_named(name: str) -> Side:
    return frozenset(map(numbered_cell, name.split("/")))


class Sheet:
    def __init__(self, plan: Plan) -> None:
        self._fit = plan.fit
        self._moved = plan.moved
        self._places = dict(plan.waypoints)
        for places in plan.settlements.values():
            self._places |= places
        corners = [(numbered_cell(one), numbered_cell(other)) for one, other in plan.extent.blocks]
        self.grid = grid = Grid(plan.extent.shape, (cell for ends in corners for cell in block(*ends, MARGIN)))
        self.centres = {cell: np.array(grid.shape.centre(cell)) for cell in grid.index_of}
        self.neighbours = {cell: grid.cells_in[grid.sides.across(grid.bit(cell))] for cell in self.centres}
        self._cells = list(self.centres)
        self._nearest = KDTree(list(self.centres.values()))
        self._anchors, self._pulls = self._warp()
        cut = {cell for outline in plan.extent.cuts for cell in self.inside(outline)}
        self.on_map = {cell for ends in corners for cell in block(*ends)} - cut

    def _fitted(self, degrees: ArrayLike) -> Points:
        turn = ORIGIN_LON - self._fit.central_meridian
        projected = [project(lon + turn, lat) for lon, lat in np.reshape(degrees, (-1, 2))]
        terms = np.reshape([(east, -south, 1) for east, south in projected], (-1, 3))
        return np.asarray(terms @ np.array([self._fit.east, self._fit.south]).T)

    def _warp(self) -> tuple[Points, Points]:
        """Gaussian radial functions that draw each anchor towards its hex, and leave distant places alone."""
        anchors = self._fitted([self._degrees(spot) for spot, _ in self._fit.anchors])
        misses = np.reshape([self.point(goal) for _, goal in self._fit.anchors], (-1, 2)) - anchors
        misses *= 1 - WARP_SLACK / np.linalg.norm(misses, axis=1, keepdims=True).clip(min=WARP_SLACK)
        pulls = np.linalg.solve(_influence(anchors, anchors) + WARP_STIFFNESS * np.eye(len(anchors)), misses)
        return anchors, pulls.astype(np.float64)

    def _degrees(self, spot: Spot) -> Degrees:
        if not isinstance(spot, str):
            return spot
        if spot not in self._places:
            raise BadPlan(f"{spot} is not a settlement, a waypoint or a hex near the map")
        return self._places[spot]

    def from_degrees(self, degrees: ArrayLike) -> Points:
        fitted = self._fitted(degrees)
        return fitted + _influence(fitted, self._anchors) @ self._pulls

    def point(self, spot: Spot) -> Points:
        spot = self._moved.get(spot, spot) if isinstance(spot, str) else spot
        if isinstance(spot, str) and HEX_OR_SIDE.fullmatch(spot) and side_named(spot) <= self.centres.keys():
            return np.asarray(np.mean([self.centres[cell] for cell in side_named(spot)], axis=0))
        return np.asarray(self.from_degrees(self._degrees(spot))[0])

    def cells_at(self, points: Points) -> list[Cell]:
        return [self._cells[index] for index in self._nearest.query(points)[1]]

    def cell(self, spot: Spot) -> Cell:
        return self.cells_at(np.array([self.point(spot)]))[0]

    def outline(self, cell: Cell) -> shapely.Polygon:
        angles = np.radians(np.arange(0, 360, 60) + 30 * (self.grid.shape.tops == "pointed"))
        return shapely.Polygon(self.centres[cell] + np.column_stack([np.cos(angles), np.sin(angles)]) / np.sqrt(3))

    def north_of(self, lat: float) -> list[Cell]:
        return self.inside([*((lon, lat) for lon in range(0, 71)), (70, 80), (0, 80)])

    def inside(self, outline: Sequence[Spot]) -> list[Cell]:
        """The hexes whose centres are in a polygon or on its edge."""
        polygon = shapely.Polygon([self.point(spot) for spot in outline]).buffer(0.01)
        return [cell for cell, centre in self.centres.items() if shapely.contains_xy(polygon, *centre)]


def _influence(points: Points, anchors: Points) -> Points:
    return np.asarray(np.exp(-cdist(points, anchors, "sqeuclidean") / WARP_REACH))
