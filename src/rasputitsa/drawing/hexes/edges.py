"""The margin, with the sources along it."""

from collections.abc import Iterable

from rasputitsa.core.hex_artwork import Source
from rasputitsa.drawing.hexes.curves import placed_at, rightwards, straight_data
from rasputitsa.drawing.hexes.lattice import PITCH, Edge, Lattice, chains, unit
from rasputitsa.drawing.svg import BOLD_CENTRED, element, mixed, rectangle, text

MARGIN_COLOUR, MARGIN_INK = "#35372f", "#ece3c6"


def _along(edges: Iterable[Edge]) -> str:
    return straight_data(chains((edge.start, edge.end) for edge in edges))


def draw_margin(lattice: Lattice, height: int) -> str:
    """Painted over whatever runs off the map, which is cheaper than clipping."""
    outline = lattice.outline(lattice.hexes)
    around = f"M0 0H{lattice.width}V{height}H0z{outline}"
    frame = rectangle(12, 12, lattice.width - 24, height - 24, fill="none", stroke=MARGIN_INK, stroke_opacity=0.45)
    return element("g", element("path", d=around, fill=MARGIN_COLOUR, fill_rule="evenodd"), frame, stroke_width=2.5)


def draw_sources(lattice: Lattice, sources: Iterable[Source]) -> str:
    return "".join(_source(lattice, source) for source in sources if source.hexes)


def _source(lattice: Lattice, source: Source) -> str:
    centres = [lattice.centres[number] for number in source.hexes]
    outer = [edge for edge in lattice.border(centres) if edge.beyond not in lattice.hexes]
    inland = [centre for centre in centres if all(centre + step in lattice.hexes for step in lattice.steps)]
    parts = [draw_band(_along(outer) + lattice.outline(inland), source.colour)]
    for line in chains((edge.start, edge.end) for edge in outer):
        parts.append(
            _source_name(lattice, source, line, [edge for edge in outer if edge.start in line and edge.end in line])
        )
    return "".join(parts)


def draw_band(data: str, colour: str) -> str:
    casing = element("path", d=data, stroke=MARGIN_COLOUR, stroke_width=18)
    band = element("path", d=data, stroke=colour, stroke_width=13)
    return element("g", casing, band, fill="none", stroke_linejoin="round", stroke_linecap="round")


def _source_name(lattice: Lattice, source: Source, line: list[complex], edges: list[Edge]) -> str:
    """Beyond the middle of the run of hexes, and parallel to it."""
    middles = [edge.middle for edge in edges]
    middle = sum(middles) / len(middles)
    outwards = unit(sum(edge.outwards for edge in edges))
    # A run's last hexes may turn a corner of the map; most runs are straight up or across, and should read so.
    for axis in (1, 1j, -1, -1j):
        if abs(outwards - axis) < 0.3:
            outwards = axis
    nearby = [corner for corner in line if abs(corner - middle) < 500] or line
    if len(edges) == 1:  # it is in a notch, which is too small for the name
        nearby = [edge.start for edge in lattice.rim if abs(edge.start - middle) < PITCH]
    clearance = max(((corner - middle) / outwards).real for corner in nearby)
    along = outwards * 1j if outwards.imag == 0 else rightwards(outwards * 1j)
    colour = mixed(source.colour, "#ffffff", 0.25)
    name = text(source.name.upper(), 0, 12, 34, fit=max(abs(line[-1] - line[0]) - 20, 110), fill=colour)
    return element("g", name, transform=placed_at(middle + outwards * (clearance + 46), along), **BOLD_CENTRED)
