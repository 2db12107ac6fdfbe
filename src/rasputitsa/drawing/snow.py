"""Snow on the ground round the places where winter strikes."""

from collections.abc import Iterator
from itertools import product
from math import dist

from rasputitsa.core.artwork import Artwork
from rasputitsa.drawing.layout import Layout
from rasputitsa.drawing.pictures import draw_picture
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.svg import element

DRIFT = 330  # the radius of the snow round one place
DEPTHS = ((0, 0.92), (0.45, 0.8), (0.75, 0.3), (1, 0))  # opacity, from the middle outwards
FLAKE_REACH, FLAKE_STEP = 235, 70


def draw_snow(artwork: Artwork, layout: Layout) -> str:
    centres = [layout.centres[place.id] for place in artwork.places if place.oval.snow]
    if not centres:
        return ""
    stops = (element("stop", offset=offset, stop_color="#f4f8fb", stop_opacity=depth) for offset, depth in DEPTHS)
    flake = element("g", draw_picture("snowflake", "#9dc0da", "none", 20), id="map-flake")
    flakes = sorted({point for centre in centres for point in _lattice_round(centre)})
    return "".join(
        (
            element("defs", element("radialGradient", *stops, id="map-drift"), flake),
            *(element("circle", cx=x, cy=y, r=DRIFT, fill="url(#map-drift)") for x, y in centres),
            *(element("use", href="#map-flake", x=x, y=y) for x, y in flakes),
        )
    )


def _lattice_round(centre: Point) -> Iterator[Point]:
    """One staggered lattice serves the whole board, so that flakes do not crowd where drifts meet."""
    columns, rows = (
        range(int(at - FLAKE_REACH) // FLAKE_STEP, int(at + FLAKE_REACH) // FLAKE_STEP + 1) for at in centre
    )
    for column, row in product(columns, rows):
        point = column * FLAKE_STEP, row * FLAKE_STEP
        if (column + row) % 2 and dist(point, centre) < FLAKE_REACH:
            yield point
