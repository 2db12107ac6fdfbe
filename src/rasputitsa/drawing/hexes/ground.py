"""Forests, marshes, mountains, tundra and seas: a natural shape for each patch, which keeps close to its hexes."""

from collections.abc import Iterator
from itertools import pairwise

from rasputitsa.core.hex_artwork import HexTerrain
from rasputitsa.drawing.hexes.curves import Bend, curve_data, jitter, noise, smooth_ring
from rasputitsa.drawing.hexes.lattice import Edge, Lattice, unit
from rasputitsa.drawing.hexes.textures import texture
from rasputitsa.drawing.svg import element, rectangle

# How far inside its hexes a patch ends. The sea laps over the land, so that no sea hex seems to have any.
INSETS: dict[HexTerrain, float] = {"tundra": 0, "marsh": 1, "mountain": 0, "forest": 3, "sea": -10}
RIMS: dict[HexTerrain, tuple[str, float]] = {  # in painting order
    "tundra": ("#b9c2b8", 2),
    "marsh": ("#a3c2b4", 2),
    "mountain": ("#b99f76", 2),
    "forest": ("#748f58", 1.8),
    "sea": ("#4f8db3", 2.5),
}
WANDER = 10
CORNER_PULL = 0.22  # towards the neighbouring corners, which is what hides the hexagons
UNDERLAP = 14
OVERRUN = 22  # past the edge of the map, where the margin covers it


def draw_land(lattice: Lattice) -> str:
    paper = rectangle(0, 0, lattice.width, lattice.height, fill=texture("clear"))
    return paper + "".join(_draw_patches(lattice, terrain) for terrain in RIMS if terrain != "sea")


def _draw_patches(lattice: Lattice, terrain: HexTerrain) -> str:
    rim, width = RIMS[terrain]
    shapes = [element("path", d=data) for data in patch_data(lattice, terrain)]
    return element("g", *shapes, fill=texture(terrain), stroke=rim, stroke_width=width) if shapes else ""


def patch_data(lattice: Lattice, terrain: HexTerrain) -> Iterator[str]:
    for patch in patch_outlines(lattice, terrain):
        yield "".join(curve_data(_edge_of(terrain, outline)) + "z" for outline in patch)


def patch_outlines(lattice: Lattice, terrain: HexTerrain) -> Iterator[list[list[complex]]]:
    """For each patch, the points that steer its outline and those of its clearings."""
    for patch in lattice.patches(lattice.of_terrain(terrain)):
        yield [list(patch_outline(lattice, ring, terrain, INSETS[terrain])) for ring in lattice.rings(patch)]


def patch_outline(lattice: Lattice, ring: list[Edge], terrain: HexTerrain, usual_inset: float) -> Iterator[complex]:
    painted_later = list(RIMS)[list(RIMS).index(terrain) + 1 :]

    def inset(edge: Edge) -> float:
        """A patch runs on under one that is painted over it, so that no clear ground shows between them."""
        beyond = lattice.hexes.get(edge.beyond)
        return -UNDERLAP if beyond and beyond.terrain in painted_later else usual_inset

    for before, edge in pairwise([ring[-1], *ring]):
        corner, outwards = edge.start, unit(before.outwards + edge.outwards)
        is_open = edge.beyond not in lattice.hexes
        if is_open or before.beyond not in lattice.hexes:
            yield corner + (edge if is_open else before).outwards * OVERRUN
        else:
            pull = (before.middle + edge.middle - 2 * corner) * CORNER_PULL * (1 + 0.7 * noise(corner, 1))
            yield corner + pull - outwards * (inset(before) + inset(edge)) / 2 + jitter(corner) * WANDER / 2
        yield edge.middle + edge.outwards * (OVERRUN if is_open else noise(edge.middle) * WANDER - inset(edge))


def _edge_of(terrain: HexTerrain, outline: list[complex]) -> list[Bend]:
    """A forest ends in the crowns of its trees, and a coast is ragged."""
    bends = smooth_ring(outline)
    if terrain not in ("forest", "sea"):
        return bends
    rough = 7 if terrain == "sea" else 3
    points = [
        bend.at(share) + jitter(bend.control, salt) * rough for bend in bends for salt, share in enumerate((0, 0.5))
    ]
    if terrain == "sea":
        return smooth_ring(points)
    return [Bend(start, (start + end) / 2 - (end - start) * 0.5j, end) for start, end in pairwise([*points, points[0]])]
