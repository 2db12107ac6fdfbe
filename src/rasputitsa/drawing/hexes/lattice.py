"""Where hexes, their corners and their sides lie on the board.

A point is a complex number, east and south. Centres and corners are whole numbers, so they serve as keys.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from rasputitsa.boards.hexes import LINE_SPACING
from rasputitsa.core.hex_artwork import HexArtwork, Hexside, HexTerrain
from rasputitsa.drawing.hexes.curves import straight_data

PITCH = 120  # between neighbouring centres
RADIUS = 70  # a regular hexagon's would be 69.3
MARGIN = 104
FLAT_CORNERS = (70 + 0j, 35 + 60j, -35 + 60j, -70 + 0j, -35 - 60j, 35 - 60j)  # clockwise
POINTED_CORNERS = tuple(corner * 1j for corner in FLAT_CORNERS)


class Edge(NamedTuple):
    """A side of a hex, running clockwise round it."""

    start: complex
    end: complex
    beyond: complex  # the centre of the hex on the other side, which may be off the map

    @property
    def middle(self) -> complex:
        return (self.start + self.end) / 2

    @property
    def outwards(self) -> complex:
        return unit(self.beyond - self.middle)


class Lattice:
    def __init__(self, artwork: HexArtwork) -> None:
        self.is_flat = artwork.tops == "flat"
        self.corners = FLAT_CORNERS if self.is_flat else POINTED_CORNERS
        following = self.corners[1:] + self.corners[:1]
        self._edges = [Edge(start, end, start + end) for start, end in zip(self.corners, following, strict=True)]
        self.steps = [edge.beyond for edge in self._edges]
        self.half_width, self.half_height = (RADIUS, PITCH // 2) if self.is_flat else (PITCH // 2, RADIUS)
        self.level_step = 3 * RADIUS if self.is_flat else PITCH  # to the next centre due east

        snapped = {place.id: self._snapped(*place.centre) for place in artwork.places}
        left = min(centre.real for centre in snapped.values()) - self.half_width - MARGIN
        top = min(centre.imag for centre in snapped.values()) - self.half_height - MARGIN
        self.centres = {number: centre - complex(left, top) for number, centre in snapped.items()}
        self.hexes = {self.centres[place.id]: place for place in artwork.places}
        self.width = round(max(centre.real for centre in self.hexes)) + self.half_width + MARGIN
        self.height = round(max(centre.imag for centre in self.hexes)) + self.half_height + MARGIN

    def _snapped(self, east: float, south: float) -> complex:
        across, along = (east, south) if self.is_flat else (south, east)
        across, along = round(across / LINE_SPACING) * 1.5 * RADIUS, round(along * 2) * PITCH / 2
        return complex(across, along) if self.is_flat else complex(along, across)

    def of_terrain(self, terrain: HexTerrain) -> list[complex]:
        return [centre for centre, place in self.hexes.items() if place.terrain == terrain]

    @cached_property
    def rim(self) -> list[Edge]:
        """The edge of the map."""
        return self.border(self.hexes)

    @cached_property
    def coast(self) -> set[complex]:
        """The corners round the seas."""
        return {edge.start for edge in self.border(self.of_terrain("sea"))}

    def edges(self, centre: complex) -> list[Edge]:
        return [Edge(centre + start, centre + end, centre + beyond) for start, end, beyond in self._edges]

    def edge_of(self, side: Hexside) -> Edge:
        centre = self.centres[side.one]
        return self.edges(centre)[self.steps.index(self.centres[side.other] - centre)]

    def border(self, centres: Collection[complex]) -> list[Edge]:
        """The sides that part these hexes from all others."""
        inside = set(centres)
        return [
            Edge(centre + start, centre + end, centre + beyond)
            for centre in centres
            for start, end, beyond in self._edges
            if centre + beyond not in inside
        ]

    def rings(self, centres: Collection[complex]) -> list[list[Edge]]:
        """The border in closed loops. Only three hexes meet at a corner, so a loop never has a choice of ways."""
        unused = {edge.start: edge for edge in self.border(centres)}
        rings = []
        while unused:
            ring = [unused.pop(next(iter(unused)))]
            while ring[-1].end in unused:
                ring.append(unused.pop(ring[-1].end))
            rings.append(ring)
        return rings

    def outline(self, centres: Collection[complex]) -> str:
        """The border as path data."""
        return straight_data(([edge.start for edge in ring] for ring in self.rings(centres)), closed=True)

    def patches(self, centres: Iterable[complex]) -> list[list[complex]]:
        """The hexes in groups that touch."""
        unused = dict.fromkeys(centres, True)
        patches = []
        while unused:
            patch = [unused.popitem()[0]]
            for centre in patch:
                patch += [centre + step for step in self.steps if unused.pop(centre + step, False)]
            patches.append(patch)
        return patches


@lru_cache(maxsize=8)
def lattice_of(artwork: HexArtwork) -> Lattice:
    return Lattice(artwork)


def unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def alignment(one: complex, other: complex) -> float:
    """The cosine of the angle between two vectors."""
    return (unit(one) * unit(other).conjugate()).real


def neighbours_in(links: Iterable[tuple[complex, complex]]) -> dict[complex, list[complex]]:
    """A link that is listed twice counts once."""
    neighbours: defaultdict[complex, list[complex]] = defaultdict(list)
    for one, other in links:
        if other not in neighbours[one]:
            neighbours[one].append(other)
            neighbours[other].append(one)
    return dict(neighbours)


def chains(links: Iterable[tuple[complex, complex]]) -> list[list[complex]]:
    """The links joined into lines, which stop at every fork. A loop ends where it began."""
    unused = neighbours_in(links)
    stops = {point for point, others in unused.items() if len(others) != 2}
    lines = []
    for start in sorted(unused, key=lambda point: point not in stops):
        while unused[start]:
            line = [start]
            while unused[line[-1]] and (len(line) == 1 or line[-1] not in stops):
                following = unused[line[-1]].pop()
                unused[following].remove(line[-1])
                line.append(following)
            lines.append(line)
    return lines
