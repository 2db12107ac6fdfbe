"""Seas, with the lakes and inlets of their maps, and the ways across them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rasputitsa.core.hex_artwork import Hexside
from rasputitsa.drawing.hexes.curves import curve_data, placed_at, smooth_ring
from rasputitsa.drawing.hexes.ground import RIMS, patch_data, patch_outline
from rasputitsa.drawing.hexes.lattice import Lattice, unit
from rasputitsa.drawing.hexes.textures import COLOURS, texture
from rasputitsa.drawing.hexes.waters import Lake, lake_shore, lake_spine
from rasputitsa.drawing.svg import element

SHALLOWS, SHELF = "#c4e0ea", "#b4d6e5"
DEPTH_LINES = ((SHELF, 12), (texture("sea"), 34))  # and how far inside the sea's hexes each runs
INTO_SEA, INTO_CHANNEL = 62, 14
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


def draw_seas(lattice: Lattice, lakes: Sequence[Lake]) -> str:
    """With the water that lies along hexsides. It is nothing on a map that has no sea."""
    if not lattice.coast:
        return ""
    meetings = Counter(lake.corners[end] for lake in lakes for end in (0, -1))
    channels = [_channel(lattice, lake.corners, meetings) for lake in lakes]
    depths = (element("g", *_deeper_than(lattice, inset), fill=fill) for fill, inset in DEPTH_LINES)
    return draw_open_water(list(patch_data(lattice, "sea")), channels, "".join(depths))


def _channel(lattice: Lattice, corners: list[complex], meetings: Counter[complex]) -> list[complex]:
    """It runs on into a sea or another channel, so as not to narrow where they meet."""

    def beyond(tip: complex, inner: complex) -> list[complex]:
        overrun = INTO_SEA if tip in lattice.coast else INTO_CHANNEL * (meetings[tip] > 1)
        return [tip + unit(tip - inner) * overrun] if overrun else []

    return [*beyond(corners[0], corners[1]), *corners, *beyond(corners[-1], corners[-2])]


def draw_open_water(seas: Sequence[str], channels: Sequence[list[complex]], depths: str = "") -> str:
    """All shores go under all water, so that one opens into another. The seas are path data, and `depths` markup."""
    rim, width = RIMS["sea"]
    paths = [element("path", d=data) for data in (*seas, *(curve_data(lake_shore(each)) + "z" for each in channels))]
    deeps = [element("path", d=curve_data(lake_spine(each))) for each in channels]
    return "".join(
        (
            element("g", *paths, fill="none", stroke=rim, stroke_width=2 * width),
            element("g", *paths, fill=SHALLOWS),
            depths,
            element("g", *deeps, fill="none", stroke=COLOURS["sea"], stroke_width=13, stroke_linecap="round"),
        )
    )


def _deeper_than(lattice: Lattice, inset: float) -> Iterator[str]:
    for patch in lattice.patches(lattice.of_terrain("sea")):
        rings = (smooth_ring(list(patch_outline(lattice, ring, "sea", inset))) for ring in lattice.rings(patch))
        yield element("path", d="".join(curve_data(ring) + "z" for ring in rings))


def draw_crossings(lattice: Lattice, hexsides: Iterable[Hexside]) -> str:
    edges = ((side.crossing, lattice.edge_of(side)) for side in hexsides if side.crossing)
    return "".join(element("g", CROSSINGS[kind], transform=placed_at(at.middle, at.outwards)) for kind, at in edges)
