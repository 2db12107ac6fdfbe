"""Entrenchments: a hatched belt over each run of hexes, edged with a toothed trench that shows beside a counter."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from rasputitsa.drawing.hexes.curves import straight_data
from rasputitsa.drawing.hexes.lattice import Edge, Lattice, unit
from rasputitsa.drawing.svg import element, rectangle

TRENCH, SPOIL = "#7a3524", "#f3e6c4"
INSET = 16  # leaves the hexside to any river
TOOTH, TOOTH_PITCH = 6, 24


def trench_definitions() -> str:
    tint = rectangle(0, 0, 12, 12, fill="#c98a52", fill_opacity=0.2)
    hatching = element("path", d="M-3 3l6-6M0 12L12 0M9 15l6-6", stroke=TRENCH, stroke_opacity=0.26, stroke_width=1.3)
    return element("pattern", tint, hatching, id="dug", width=12, height=12, patternUnits="userSpaceOnUse")


def draw_trenches(lattice: Lattice, centres: Iterable[complex]) -> str:
    belts = []
    for patch in lattice.patches(centres):
        data = straight_data(map(_trench, lattice.rings(patch)), closed=True)
        belts.append(element("path", d=data, fill="url(#dug)", stroke=SPOIL, stroke_width=6, stroke_opacity=0.7))
        belts.append(element("path", d=data, fill="none", stroke=TRENCH, stroke_width=2.8))
    return element("g", *belts, stroke_linejoin="round")


def _trench(ring: list[Edge]) -> Iterator[complex]:
    corners = [edge.start - unit(last.outwards + edge.outwards) * INSET for last, edge in pairwise([ring[-1], *ring])]
    for edge, (start, end) in zip(ring, pairwise([*corners, corners[0]]), strict=True):
        teeth = round(abs(end - start) / TOOTH_PITCH)
        step, tooth = (end - start) / teeth, edge.outwards * TOOTH
        yield start
        for number in range(teeth):
            left, right = start + step * (number + 0.27), start + step * (number + 0.73)
            yield from (left, left + tooth, right + tooth, right)
