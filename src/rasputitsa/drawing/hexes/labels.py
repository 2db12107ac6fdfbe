"""The names on the map.

Each is a group with a `data-rank`, moved and turned to its anchor, round one `text` that is centred on the origin.
So a style sheet can hide a rank, or scale the `text` about its anchor.
"""

from cmath import phase
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import degrees
from typing import NamedTuple

from rasputitsa.core.hex_artwork import Hex
from rasputitsa.drawing.hexes.curves import Bend, placed_at, rightwards
from rasputitsa.drawing.hexes.lattice import Edge, Lattice, unit
from rasputitsa.drawing.lettering import CELL, cover
from rasputitsa.drawing.svg import SANS, SCALABLE, SERIF, element, text, text_width

CITY, OBJECTIVE, TOWN, WATER = 1, 2, 3, 4
SIZES = {CITY: 25, OBJECTIVE: 22, TOWN: 19, WATER: 23}
INKS = {CITY: "#1f1b16", OBJECTIVE: "#8f1712", TOWN: "#2f2a22", WATER: "#1d5c8c"}
HALO = "#f8f2dc"
ROOM_BETWEEN_COUNTERS = 126  # those of the hexes to the south-west and south-east
FRONT_DEPTH = 300
SIDES_PER_NAME = 26  # a long river is named again after so many
LEEWAY = 8  # hexsides that a name may slide each way
LINE_COST, WATER_COST, NAME_COST = 2, 4, 9


class Water(NamedTuple):
    name: str
    corners: list[complex]
    bends: list[Bend]
    clearance: float  # from its line to the middle of its name


class Clutter:
    """How much it would matter to print over each part of the map."""

    def __init__(self) -> None:
        self._costs: dict[tuple[int, int], int] = {}

    def add(self, points: Iterable[complex], cost: int) -> None:
        costs = self._costs
        costs.update({cell: cost for cell in _cells(points) if costs.get(cell, 0) < cost})

    def add_line(self, bends: Iterable[Bend], cost: int) -> None:
        self.add((bend.at(share) for bend in bends for share in (0, 0.25, 0.5, 0.75)), cost)

    def cost(self, points: Iterable[complex]) -> int:
        return sum(self._costs.get(cell, 0) for cell in _cells(points))


def _cells(points: Iterable[complex]) -> set[tuple[int, int]]:
    return {(round(point.real / CELL), round(point.imag / CELL)) for point in points}


def _area(centre: complex, width: float, height: float, along: complex = 1) -> list[complex]:
    return [centre + offset for offset in _offsets(width, height, along)]


@lru_cache(maxsize=256)  # hexsides run in few directions
def _offsets(width: float, height: float, along: complex) -> list[complex]:
    return [complex(*point) for point in cover((0, 0), width, height, degrees(phase(along)))]


def draw_labels(lattice: Lattice, waters: Sequence[Water], routes: Iterable[list[Bend]], fronts: Iterable[Edge]) -> str:
    """The names of waters keep off the places, and where they can off routes and `fronts`, where counters gather."""
    clutter = Clutter()
    for bends in routes:
        clutter.add_line(bends, LINE_COST)
    for edge in fronts:
        clutter.add(_area(edge.middle, FRONT_DEPTH, 60), 1)
    for water in waters:
        clutter.add_line(water.bends, WATER_COST)
    for edge in lattice.rim:
        clutter.add(_area(edge.middle + edge.outwards * 20, 80, 50, edge.end - edge.start), NAME_COST)

    # The middle of the gap between a hex's counters and those to the south.
    below = 60j if lattice.is_flat else 53j
    places = []
    for centre, place in lattice.hexes.items():
        if place.settlement or place.entrenched:
            clutter.add(_area(centre, 100, 90), NAME_COST if place.settlement else 1)
        if place.name:
            clutter.add(_area(centre + below, ROOM_BETWEEN_COUNTERS + 30, 56), NAME_COST)
            places.append(_place_name(place, centre + below))
    names = [name for water in waters for name in _water_names(water, clutter)]
    paint = {"stroke": HALO, "stroke_linejoin": "round", "paint_order": "stroke", **SCALABLE}
    return element("g", *names, *places, id="map-labels", font_family=SANS, text_anchor="middle", **paint)


def _place_name(place: Hex, anchor: complex) -> str:
    rank = CITY if place.settlement in ("city", "capital", "fortress") else OBJECTIVE if place.value else TOWN
    size, words = SIZES[rank], place.name.upper() if rank == CITY else place.name
    fit = max(ROOM_BETWEEN_COUNTERS, 0.76 * text_width(words, size))
    name = text(words, 0, round(size * 0.35), size, fit, fill=INKS[rank], stroke_width=5, font_weight="bold")
    return element("g", name, transform=placed_at(anchor), data_rank=rank, data_label=place.id)


def _water_names(water: Water, clutter: Clutter) -> Iterator[str]:
    size, sides = SIZES[WATER], len(water.corners) - 1
    width = text_width(water.name, size) * 0.9
    count = max(1, round(sides / SIDES_PER_NAME))
    for part in range(count):
        middle = (part + 0.5) * sides / count
        nearby = range(max(0, round(middle) - LEEWAY), min(sides, round(middle) + LEEWAY))
        # Level lettering near the middle is best, but being in the clear matters more.
        costs = {
            (anchor, along): clutter.cost(_area(anchor, width, 12, along)) + abs(side - middle) + 4 * abs(along.imag)
            for side in nearby
            for anchor, along in _beside(water, side)
        }
        anchor, along = min(costs, key=costs.__getitem__)
        clutter.add(_area(anchor, width + 30, 40, along), NAME_COST)
        style = {"font_family": SERIF, "font_style": "italic", "font_weight": "bold", "fill": INKS[WATER]}
        name = text(water.name, 0, round(size * 0.3), size, 0, stroke_width=3.5, stroke_opacity=0.8, **style)
        yield element("g", name, transform=placed_at(anchor, along), data_rank=WATER)


def _beside(water: Water, side: int) -> Iterator[tuple[complex, complex]]:
    """Anchors and directions on both banks: along this hexside, and along it and the next together."""
    for span in (1, 2):
        corners = water.corners[side : side + span + 1]
        along = rightwards(unit(corners[-1] - corners[0]))
        middle = (corners[0] + corners[-1]) / 2
        for bank in (along * 1j, along * -1j):
            bulge = max(((corner - middle) / bank).real for corner in corners)
            yield middle + bank * (bulge * 0.75 + water.clearance), along
