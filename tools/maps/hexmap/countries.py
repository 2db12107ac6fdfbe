"""Which of today's countries each hex is in."""

from collections.abc import Iterable

import shapely
from shapely.geometry.base import BaseGeometry

from hexmap.plan import Plan
from hexmap.sheet import Sheet
from rasputitsa.boards.hexes import Cell


def countries_of(plan: Plan, sheet: Sheet, countries: Iterable[tuple[str, BaseGeometry]]) -> dict[Cell, str]:
    """The country at a hex's settlement or else at its centre; off the coast, the nearest."""
    names, outlines = zip(*((name, outline) for name, outline in countries if not outline.is_empty), strict=True)
    tree = shapely.STRtree(shapely.transform(list(outlines), sheet.from_degrees))
    points = {cell: sheet.centres[cell] for cell in sheet.on_map}
    points |= {sheet.cell(name): sheet.point(name) for places in plan.settlements.values() for name in places}
    nearest = tree.nearest(shapely.points(list(points.values())))
    return {cell: names[index] for cell, index in zip(points, nearest, strict=True)}
