"""Rivers as unbroken chains of hexsides.

Each hex has a reference point, and a hexside is river if the course passes between those of its two hexes. Moving a
reference point therefore chooses that hex's bank.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise
from math import cos, pi, sin
from typing import get_args

import numpy as np
import shapely

from hexmap.coast import Shores
from hexmap.courses import Courses
from hexmap.paths import cheapest_path
from hexmap.plan import BadPlan, Bank, Plan, River
from hexmap.sheet import Points, Sheet, Side
from rasputitsa.boards.hexes import Cell, printed_number

Corner = tuple[Cell, ...]
"""The three hexes that meet there, in order."""

TOWARDS_BANK = 0.22  # hexes; enough to outweigh the error in the sources' lines
LONGEST_MOUTH = 4  # hexsides added to reach the parent river
WATER = "water"  # as a parent, any sea or lake


def reference_points(plan: Plan, sheet: Sheet) -> dict[Cell, Points]:
    points = dict(sheet.centres)
    for places in plan.settlements.values():
        points |= {sheet.cell(name): sheet.point(name) for name in places}
    for bank, spots in plan.banks.items():
        bearing = get_args(Bank).index(bank) * pi / 4
        nudge = TOWARDS_BANK * np.array([sin(bearing), -cos(bearing)])
        points |= {sheet.cell(spot): sheet.point(spot) + nudge for spot in spots}
    return points


class Rivers:
    def __init__(self, plan: Plan, sheet: Sheet, courses: Courses, shores: Shores | None) -> None:
        self._shores = shores
        self._sheet = sheet
        self._courses = courses
        self._references = reference_points(plan, sheet)
        self._sides = [(one, other) for one, around in sheet.neighbours.items() for other in around if one < other]
        self._spans = shapely.STRtree(shapely.linestrings([[self._references[c] for c in s] for s in self._sides]))
        self._river_at: dict[Corner, str] = {}

    def _corners(self, one: Cell, other: Cell) -> list[Corner]:
        around = self._sheet.neighbours
        return [tuple(sorted((one, other, third))) for third in around[one] if third in around[other]]

    def _steps(self, corner: Corner) -> Iterator[tuple[Corner, float]]:
        for side in combinations(corner, 2):
            yield from ((onward, 1) for onward in self._corners(*side) if onward != corner)

    def _follow(self, course: list[Points]) -> list[Corner]:
        """The corners that a line passes, without the loops that its meanders make."""
        chain: list[Corner] = []
        for leg in shapely.linestrings(list(pairwise(course))):
            crossed = self._spans.query(leg, "intersects")
            crossings = shapely.centroid(shapely.intersection(self._spans.geometries[crossed], leg))
            for _, index in sorted(zip(shapely.line_locate_point(leg, crossings), crossed, strict=True)):
                ends = self._corners(*self._sides[index])
                if not chain or chain[-1] not in ends:
                    # The first hexside, or a return from beyond the margin.
                    heading = np.subtract(*leg.coords[::-1])
                    ends.sort(key=lambda corner: sum(self._references[cell] for cell in corner) @ heading)
                    chain += cheapest_path(chain[-1], ends[0].__eq__, self._steps)[1:] if chain else ends[:1]
                chain += [end for end in ends if end != chain[-1]]
        direct: list[Corner] = []
        for corner in chain:
            direct = direct[: direct.index(corner) + 1] if corner in direct else [*direct, corner]
        return direct

    def _joined(self, chain: list[Corner], river: str, parent: str) -> list[Corner]:
        def is_parent(corner: Corner) -> bool:
            if parent == WATER and self._shores:
                return any(self._shores.is_water(frozenset(side)) for side in combinations(corner, 2))
            return self._river_at.get(corner) == parent

        for at, corner in enumerate(chain):
            if is_parent(corner):
                return chain[: at + 1]
        mouth = cheapest_path(chain[-1], is_parent, self._steps)
        if not 0 < len(mouth) <= LONGEST_MOUTH + 1:
            raise BadPlan(f"The {river} does not reach the {parent}")
        return chain + mouth[1:]

    def add(self, river: River) -> list[Side]:
        points = [self._sheet.point(spot) for spot in river.course]
        course = points if river.drawn else self._courses.through(points)
        if len(course) < 2 or not (chain := self._follow(course)):
            raise BadPlan(f"The course of the {river.name} is not in the sources, or crosses no hexside")
        if river.into == river.out_of == WATER:
            # Both ends are wet, so each is sought from the middle.
            middle = len(chain) // 2
            upper, lower = (self._joined(half, river.name, WATER) for half in (chain[middle::-1], chain[middle:]))
            chain = upper[::-1] + lower[1:]
        elif river.into:
            chain = self._joined(chain, river.name, river.into)
        if river.out_of and river.out_of != river.into:
            chain = self._joined(chain[::-1], river.name, river.out_of)[::-1]
        # Two rivers that touched anywhere else would wall off the ground between them.
        for corner in chain[bool(river.out_of) : len(chain) - bool(river.into)]:
            if other := self._river_at.get(corner):
                raise BadPlan(f"The {river.name} touches the {other} at {'/'.join(map(printed_number, corner))}")
        self._river_at = dict.fromkeys(chain, river.name) | self._river_at
        return [frozenset(one) & frozenset(other) for one, other in pairwise(chain)]
