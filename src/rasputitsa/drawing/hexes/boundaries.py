"""Start lines, frontiers and the like, along hexsides."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rasputitsa.core.hex_artwork import Boundary
from rasputitsa.drawing.hexes.curves import straight_data
from rasputitsa.drawing.hexes.lattice import Edge, Lattice, chains, unit
from rasputitsa.drawing.svg import SERIF, element, text

FRONTIER_INSET = 13  # leaves the hexside to any river
Pen = dict[str, str | float]
PENS: dict[str, tuple[Pen, ...]] = {
    "dotted": (
        {"stroke_width": 19, "stroke_opacity": 0.2},
        {"stroke_width": 7.5, "stroke_dasharray": "0 14", "stroke_linecap": "round"},
    ),
    "frontier": ({"stroke_width": 17, "stroke_opacity": 0.26}, {"stroke_width": 4.5, "stroke_dasharray": "22 7 5 7"}),
    "dashed": (
        {"stroke_width": 15, "stroke_opacity": 0.55, "stroke": "#ffffff"},
        {"stroke_width": 5, "stroke_dasharray": "18 10"},
    ),
}


def draw_boundaries(lattice: Lattice, boundaries: Iterable[Boundary]) -> str:
    """A hexside that two boundaries of one style share goes to the first."""
    drawn: defaultdict[str, set[complex]] = defaultdict(set)
    parts = []
    for boundary in boundaries:
        edges = [edge for edge in boundary_edges(lattice, boundary) if edge.middle not in drawn[boundary.style]]
        drawn[boundary.style].update(edge.middle for edge in edges)
        if edges:
            lines = _lines(edges, FRONTIER_INSET * (boundary.style == "frontier"))
            parts += [draw_boundary(straight_data(lines), boundary), _name(lattice, boundary, edges)]
    return "".join(parts)


def boundary_edges(lattice: Lattice, boundary: Boundary) -> list[Edge]:
    border = lattice.border([lattice.centres[number] for number in boundary.hexes])
    return [edge for edge in border if (beyond := lattice.hexes.get(edge.beyond)) and beyond.terrain != "sea"]


def _lines(edges: list[Edge], inset: float) -> Iterator[list[complex]]:
    outwards: defaultdict[complex, complex] = defaultdict(complex)
    for edge in edges:
        outwards[edge.start] += edge.outwards
        outwards[edge.end] += edge.outwards
    for line in chains((edge.start, edge.end) for edge in edges):
        yield [corner - unit(outwards[corner]) * inset for corner in line]


def draw_boundary(data: str, boundary: Boundary) -> str:
    strokes = (element("path", d=data, **pen) for pen in PENS[boundary.style])
    return element("g", *strokes, fill="none", stroke=boundary.colour, stroke_linejoin="round")


def _name(lattice: Lattice, boundary: Boundary, edges: list[Edge]) -> str:
    """Just inside the line, towards its eastern end."""
    edge = sorted(edges, key=lambda each: each.middle.real)[len(edges) * 3 // 4]
    at = edge.middle + (-1j if edge.outwards.imag > 0 else 1j) * lattice.half_height * 0.7
    style = {"font_family": SERIF, "font_style": "italic", "font_weight": "bold", "text_anchor": "middle"}
    return text(boundary.name, at.real, at.imag + 11, 36, 0, letter_spacing=6, fill=boundary.colour, **style)
