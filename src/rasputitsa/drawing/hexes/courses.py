"""Which way each river flows, how much it drains and where it wanders, worked out from its hexsides alone."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from rasputitsa.core.hex_artwork import Hexside
from rasputitsa.drawing.hexes.curves import Bend, jitter, noise, smooth_line
from rasputitsa.drawing.hexes.lattice import Lattice, alignment, chains, unit

MEANDER = 9
BENDS_PER_SIDE = 3
HEAD_START = 8  # hexsides that a river is taken to have run before it enters the map
OVERRUN = 16


@dataclass(eq=False)
class Course:
    """A river, or one of its arms, from source to mouth."""

    name: str
    corners: list[complex]
    drained: list[float] = field(default_factory=list)  # the hexsides upstream of each of its own, with tributaries
    bends: list[Bend] = field(default_factory=list)


def named_chains(lattice: Lattice, sides: Iterable[tuple[str, Hexside]]) -> list[tuple[str, list[complex]]]:
    """Lines of corners, along the sides that share a name."""
    links = defaultdict(list)
    for name, side in sides:
        if name:
            edge = lattice.edge_of(side)
            links[name].append((edge.start, edge.end))
    return [(name, line) for name, own in links.items() for line in chains(own)]


def trace_rivers(lattice: Lattice, hexsides: Iterable[Hexside]) -> list[Course]:
    """The shortest first."""
    courses = [Course(*named) for named in named_chains(lattice, ((side.river, side) for side in hexsides))]
    courses.sort(key=lambda course: len(course.corners))
    passing = {corner: course for course in courses for corner in course.corners[1:-1]}
    rim, coast = {edge.start for edge in lattice.rim}, lattice.coast

    def likelihood_of_mouth(corner: complex) -> int:
        return 3 * (corner in coast) or 2 * (corner in passing) or corner in rim

    inflows: defaultdict[complex, list[Course]] = defaultdict(list)
    for course in courses:
        first, last = (likelihood_of_mouth(course.corners[end]) for end in (0, -1))
        if first > last or (first == last and _runs_against_its_tributaries(course, inflows)):
            course.corners.reverse()
        drained = HEAD_START * (course.corners[0] in rim)
        for corner in course.corners[:-1]:
            drained += 1 + sum(round(tributary.drained[-1]) for tributary in inflows[corner])
            course.drained.append(drained)
        inflows[course.corners[-1]].append(course)

    steering = {course: _meander(course.corners, rim | coast) for course in courses}
    for course, points in steering.items():
        for end in (0, -1):
            # A smoothed river misses its corners, so a tributary aims for where it really passes.
            if main := passing.get(course.corners[end]):
                bend = BENDS_PER_SIDE * main.corners.index(course.corners[end])
                points[end] = smooth_line(steering[main][bend - 2 : bend + 3])[1].at(0.5)
        course.bends = smooth_line(points)
    return courses


def _runs_against_its_tributaries(course: Course, inflows: dict[complex, list[Course]]) -> bool:
    """Tributaries mostly slant downstream."""
    heading = course.corners[-1] - course.corners[0]
    tributaries = (tributary for corner in course.corners for tributary in inflows[corner])
    return sum(alignment(each.corners[-1] - each.corners[0], heading) * len(each.corners) for each in tributaries) < 0


def _meander(corners: list[complex], outlets: set[complex]) -> list[complex]:
    points = [corners[0]]
    for start, end in pairwise(corners):
        sideways, middle = unit(end - start) * 1j, (start + end) / 2
        swing = noise(middle) * MEANDER
        points.append(start + (end - start) / 3 + sideways * swing)
        points.append(start + (end - start) * 2 / 3 + sideways * (noise(middle, 1) * MEANDER - swing) * 0.6)
        points.append(end + jitter(end) * 3)
    for index in range(BENDS_PER_SIDE, len(points) - 1, BENDS_PER_SIDE):
        points[index] += ((points[index - 1] + points[index + 1]) / 2 - points[index]) * 0.35
    for tip, inner in ((0, 1), (-1, -2)):
        points[tip] = corners[tip] + unit(corners[tip] - corners[inner]) * OVERRUN * (corners[tip] in outlets)
    return points
