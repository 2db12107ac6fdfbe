"""A river's true course, followed through the sources' lines. Their names cannot be trusted, so it goes by position."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely.geometry.base import BaseGeometry

from hexmap.paths import cheapest_path
from hexmap.sheet import Points, Sheet

SPACING = 0.15  # of the points along a line, in hexes
WIDEST_GAP = 0.6  # the lines break at lakes and fall short of confluences
GAP_COST = 8


class Courses:
    def __init__(self, sheet: Sheet, rivers: Iterable[BaseGeometry]) -> None:
        region = shapely.MultiPoint(list(sheet.centres.values())).envelope
        parts = shapely.get_parts(shapely.transform(list(rivers), sheet.from_degrees))
        lines = [
            line.segmentize(SPACING).coords
            for line in shapely.get_parts(shapely.intersection(parts, region))
            if line.geom_type == "LineString" and not line.is_empty
        ]
        self._points = np.concatenate(lines)
        self._line_of = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
        self._nearest = KDTree(self._points)

    def _steps(self, here: int) -> Iterator[tuple[int, float]]:
        for there in self._nearest.query_ball_point(self._points[here], WIDEST_GAP, return_sorted=True):
            is_along = abs(there - here) == 1 and self._line_of[there] == self._line_of[here]
            length = float(np.linalg.norm(self._points[there] - self._points[here]))
            yield there, length if is_along else length * GAP_COST

    def through(self, points: list[Points]) -> list[Points]:
        """Empty if the sources have no such river."""
        stops = [int(index) for index in self._nearest.query(points)[1]]
        legs = [cheapest_path(start, goal.__eq__, self._steps) for start, goal in pairwise(stops)]
        return [self._points[index] for leg in legs for index in leg] if all(legs) else []
