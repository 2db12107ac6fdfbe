"""Roads, railways and other lines as chains of hexes."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

import shapely

from hexmap.paths import cheapest_path
from hexmap.plan import BadPlan, Spot
from hexmap.sheet import Sheet, Side
from rasputitsa.boards.hexes import Cell

STRAYING_COST = 1.5  # for each hex away from the straight line
BRIDGE_COST = 0.8
SHARED_COST = 0.8  # of a step already built, so that lines join instead of running side by side


def chain(
    sheet: Sheet,
    spots: Sequence[Spot],
    built: Container[Side] = (),
    rivers: Container[Side] = (),
    barred: Container[Side] = (),
) -> list[Cell]:
    """From spot to spot, keeping near the straight line between each two."""

    def leg(start: Spot, goal: Spot) -> list[Cell]:
        line = shapely.LineString([sheet.point(start), sheet.point(goal)])

        def steps(here: Cell) -> Iterator[tuple[Cell, float]]:
            for there in sheet.neighbours[here]:
                side = frozenset((here, there))
                if side not in barred:
                    straying = STRAYING_COST * line.distance(shapely.Point(sheet.centres[there]))
                    yield there, SHARED_COST if side in built else 1 + straying + BRIDGE_COST * (side in rivers)

        if not (cells := cheapest_path(sheet.cell(start), sheet.cell(goal).__eq__, steps)):
            raise BadPlan(f"There is no way over land from {start} to {goal}")
        return cells

    return [sheet.cell(spots[0]), *(cell for start, goal in pairwise(spots) for cell in leg(start, goal)[1:])]
