"""Seas, with their inlets, and the ways across them."""

from collections.abc import Iterable, Iterator, Sequence

from rasputitsa.core.hex_artwork import Hexside
from rasputitsa.drawing.hexes.curves import Bend, curve_data, placed_at, smooth_ring
from rasputitsa.drawing.hexes.ground import RIMS, patch_data, patch_outline
from rasputitsa.drawing.hexes.lattice import Lattice
from rasputitsa.drawing.hexes.textures import texture
from rasputitsa.drawing.svg import element

SHALLOWS, SHELF = "#c4e0ea", "#b4d6e5"
DEPTH_LINES = ((SHELF, 12), (texture("sea"), 34))  # and how far inside the sea's hexes each runs
CROSSINGS = {
    "ice": element(
        "path",
        d="M-44 0l20-15v9h48v-9l20 15-20 15v-9h-48v9z",
        fill="#d4231a",
        stroke="#ffffff",
        stroke_width=2.5,
        stroke_linejoin="round",
    ),
    "causeway": element("path", d="M-36-16l9 6h54l9-6v32l-9-6h-54l-9 6z", fill="#e6cf96")
    + element("path", d="M-36-16l9 6h54l9-6M36 16l-9-6h-54l-9 6", fill="none", stroke="#4a3820", stroke_width=3),
}


def draw_seas(lattice: Lattice, inlets: Sequence[list[Bend]]) -> str:
    """All shores go under all water, so that an inlet opens into its sea."""
    shapes = [*patch_data(lattice, "sea"), *(curve_data(shore) + "z" for shore in inlets)]
    if not shapes:
        return ""
    rim, width = RIMS["sea"]
    paths = [element("path", d=data) for data in shapes]
    depths = (element("g", *_deeper_than(lattice, inset), fill=fill) for fill, inset in DEPTH_LINES)
    shores = element("g", *paths, fill="none", stroke=rim, stroke_width=2 * width)
    return shores + element("g", *paths, fill=SHALLOWS) + "".join(depths)


def _deeper_than(lattice: Lattice, inset: float) -> Iterator[str]:
    for patch in lattice.patches(lattice.of_terrain("sea")):
        rings = (smooth_ring(list(patch_outline(lattice, ring, "sea", inset))) for ring in lattice.rings(patch))
        yield element("path", d="".join(curve_data(ring) + "z" for ring in rings))


def draw_crossings(lattice: Lattice, hexsides: Iterable[Hexside]) -> str:
    edges = ((side.crossing, lattice.edge_of(side)) for side in hexsides if side.crossing)
    return "".join(element("g", CROSSINGS[kind], transform=placed_at(at.middle, at.outwards)) for kind, at in edges)
