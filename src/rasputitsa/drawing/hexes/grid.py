"""The hex grid and its numbers."""

from collections.abc import Sequence

from rasputitsa.drawing.hexes.curves import straight_data
from rasputitsa.drawing.hexes.lattice import Lattice
from rasputitsa.drawing.svg import SANS, element, escaped

GRID_INK, SEA_GRID_INK = "#4a4128", "#3f7ba3"
SIDES_PER_PATH = 60  # a browser skips a short path that is out of sight, but works through all of a long one


def draw_land_grid(lattice: Lattice) -> str:
    """It goes under the seas. Only the hexes that are in play are numbered."""
    playable = {at: place for at, place in lattice.hexes.items() if place.terrain != "sea" and not place.is_neutral}
    above = 39 if lattice.is_flat else 41
    numbers = (element("text", escaped(place.id), x=at.real, y=at.imag - above) for at, place in playable.items())
    lettering = {"font_family": SANS, "text_anchor": "middle", "fill": GRID_INK}
    grid = _ruled(lattice, [at for at, place in lattice.hexes.items() if place.terrain != "sea"], GRID_INK, 0.42)
    return grid + element("g", *numbers, font_size=12, fill_opacity=0.62, **lettering)


def draw_sea_grid(lattice: Lattice) -> str:
    return _ruled(lattice, lattice.of_terrain("sea"), SEA_GRID_INK, 0.17)


def _ruled(lattice: Lattice, centres: Sequence[complex], ink: str, opacity: float) -> str:
    """Three sides of each hex; its neighbours bring the others."""
    lines = [[centre + corner for corner in lattice.corners[:4]] for centre in centres]
    per_path = SIDES_PER_PATH // 3
    paths = [element("path", d=straight_data(lines[n : n + per_path])) for n in range(0, len(lines), per_path)]
    return element("g", *paths, fill="none", stroke=ink, stroke_opacity=opacity, stroke_width=1.5) if paths else ""
