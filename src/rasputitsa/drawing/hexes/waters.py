"""Rivers and lakes."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import sqrt
from typing import NamedTuple

from rasputitsa.core.hex_artwork import Hexside
from rasputitsa.drawing.hexes.courses import BENDS_PER_SIDE, Course, named_chains
from rasputitsa.drawing.hexes.curves import Bend, curve_data, noise, smooth_line, smooth_ring
from rasputitsa.drawing.hexes.lattice import Lattice, unit
from rasputitsa.drawing.svg import element

WATER, DEEP, BANK = "#86c0e3", "#5fa3d3", "#3d7eae"
NARROWEST, WIDEST, MAJOR_WIDTH = 3.0, 10.5, 16.0
LAKE_HALF_WIDTH, SHALLOWS = 17, 8


class Reach(NamedTuple):
    """A stretch of river of one width."""

    data: str
    width: float


class Lake(NamedTuple):
    name: str
    corners: list[complex]
    shore: list[Bend]


def river_reaches(lattice: Lattice, hexsides: Iterable[Hexside], courses: Iterable[Course]) -> list[Reach]:
    major = {lattice.edge_of(side).middle for side in hexsides if side.is_major}
    # Where the rules tell two sizes of river apart, a minor one must never grow to look like a major one.
    widest = MAJOR_WIDTH / 2.5 if major else WIDEST
    reaches = []
    for course in courses:
        widths = [
            MAJOR_WIDTH if (start + end) / 2 in major else min(widest, NARROWEST + round(sqrt(drained - 1) * 1.4) / 2)
            for (start, end), drained in zip(pairwise(course.corners), course.drained, strict=True)
        ]
        sized = ((widths[index // BENDS_PER_SIDE], bend) for index, bend in enumerate(course.bends))
        for width, run in groupby(sized, key=lambda pair: pair[0]):
            reaches.append(Reach(curve_data([bend for _, bend in run]), width))
    return reaches


def trace_lakes(lattice: Lattice, hexsides: Iterable[Hexside]) -> list[Lake]:
    lines = named_chains(lattice, ((side.lake, side) for side in hexsides))
    return [Lake(name, corners, lake_shore(corners)) for name, corners in lines]


def lake_spine(corners: Sequence[complex]) -> list[Bend]:
    return smooth_line([corners[0], *(point for a, b in pairwise(corners) for point in ((a + b) / 2, b))])


def lake_shore(corners: Sequence[complex]) -> list[Bend]:
    """It reaches both end corners, so that it plainly closes the whole of each hexside."""
    spine = lake_spine(corners)
    shares = (0.12, 0.37, 0.63, 0.88) if len(spine) == 1 else (0.25, 0.75)
    points = [corners[0], *(bend.at(share) for bend in spine for share in shares), corners[-1]]
    left, right = [], []
    for index in range(1, len(points) - 1):
        point, sideways = points[index], unit(points[index + 1] - points[index - 1]) * 1j
        width = LAKE_HALF_WIDTH * (0.75 if index in (1, len(points) - 2) else 1)
        left.append(point + sideways * width * (1 + 0.42 * noise(point)))
        right.append(point - sideways * width * (1 + 0.42 * noise(point, 1)))
    head, foot = (points[tip] + unit(points[tip] - points[inner]) * 10 for tip, inner in ((0, 1), (-1, -2)))
    return smooth_ring([head, *left, foot, *reversed(right)])


def draw_waters(reaches: Sequence[Reach], shores: Sequence[list[Bend]]) -> str:
    """All banks go under all water, so that rivers and lakes open into one another."""
    lakes = [Reach(curve_data(shore) + "z", SHALLOWS) for shore in shores]

    def coat(colour: str, extra: float) -> str:
        rivers = (element("path", d=data, stroke_width=width + extra) for data, width in reaches)
        pools = (element("path", d=data, fill=colour, stroke_width=width + extra) for data, width in lakes)
        return element("g", *rivers, *pools, stroke=colour)

    # Darker water, inside a rim of shallows, tells a lake from a broad river.
    depths = (element("path", d=data, fill=DEEP, stroke=WATER, stroke_width=width) for data, width in lakes)
    return element("g", coat(BANK, 2.8), coat(WATER, 0), *depths, fill="none", stroke_linecap="round")
