"""Plane geometry, and the dimensions that the layout, the places and the stacks must agree on."""

from math import cos, dist, pi, sin
from typing import NamedTuple

from rasputitsa.core.artwork import Place
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.svg import text_width

# Board units. A unit counter at scale 1 is 100 wide.
HEXAGON_RADIUS = 86
HEXAGON_HALF_HEIGHT = HEXAGON_RADIUS * sin(pi / 3)
ZONE_HALF_WIDTH, ZONE_HALF_HEIGHT = 160, 118
ZONE_CORNER = 24
OVAL_HALF_WIDTH, OVAL_HALF_HEIGHT = 100, 66
NAME_SIZE, NAME_CONDENSING = 28, 0.88
WIDEST_PLATE, PLATE_HEIGHT, PLATE_PADDING = 180, 30, 6
TOWN_ICON_WIDTH = 22


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, half_width: float, half_height: float) -> "Box":
        x, y = centre
        return cls(x - half_width, y - half_height, x + half_width, y + half_height)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def moved(self, by: Point) -> "Box":
        return Box(self.left + by[0], self.top + by[1], self.right + by[0], self.bottom + by[1])

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


def hexagon(radius: float, centre: Point = (0, 0)) -> list[Point]:
    """The corners of a flat-topped hexagon."""
    return [(centre[0] + radius * cos(pi * n / 3), centre[1] + radius * sin(pi * n / 3)) for n in range(6)]


def ellipse(half_width: float, half_height: float, centre: Point = (0, 0), corners: int = 48) -> list[Point]:
    turns = (2 * pi * n / corners for n in range(corners))
    return [(centre[0] + half_width * cos(turn), centre[1] + half_height * sin(turn)) for turn in turns]


def chamfered(box: Box, corner: float) -> list[Point]:
    """The corners of a box with its own corners cut off."""
    left, top, right, bottom = box
    upper = [(left, top + corner), (left + corner, top), (right - corner, top), (right, top + corner)]
    return upper + [(x, top + bottom - y) for x, y in reversed(upper)]


def star(radius: float, centre: Point = (0, 0), *, points: int = 5, waist: float = 0.4) -> list[Point]:
    reaches = [radius, radius * waist] * points
    return [
        (centre[0] + reach * sin(pi * n / points), centre[1] - reach * cos(pi * n / points))
        for n, reach in enumerate(reaches)
    ]


def half_size(place: Place) -> Point:
    """Half the width and half the height of the place's outline."""
    return {
        "hexagon": (HEXAGON_RADIUS, round(HEXAGON_HALF_HEIGHT, 1)),
        "zone": (ZONE_HALF_WIDTH, ZONE_HALF_HEIGHT),
        "oval": (OVAL_HALF_WIDTH, OVAL_HALF_HEIGHT),
    }[place.shape]


def outline(place: Place, centre: Point = (0, 0)) -> list[Point]:
    if place.shape == "oval":
        return ellipse(OVAL_HALF_WIDTH, OVAL_HALF_HEIGHT, centre)
    if place.shape == "zone":
        return chamfered(Box.around(centre, ZONE_HALF_WIDTH, ZONE_HALF_HEIGHT), ZONE_CORNER)
    return hexagon(HEXAGON_RADIUS, centre)


def on_zone_rim(centre: Point, towards: Point) -> Point:
    """Where a line from a zone's centre leaves it."""
    dx, dy = towards[0] - centre[0], towards[1] - centre[1]
    to_corner = ZONE_HALF_WIDTH + ZONE_HALF_HEIGHT - ZONE_CORNER
    zones_away = max(abs(dx) / ZONE_HALF_WIDTH, abs(dy) / ZONE_HALF_HEIGHT, (abs(dx) + abs(dy)) / to_corner, 1)
    return centre[0] + dx / zones_away, centre[1] + dy / zones_away


def footprint(place: Place, centre: Point) -> Box:
    """A box round the place with its name and rating."""
    if place.shape == "oval":
        return Box.around(centre, OVAL_HALF_WIDTH + 20, OVAL_HALF_HEIGHT + 14)
    if place.shape == "zone":
        return Box.around(centre, ZONE_HALF_WIDTH + 6, ZONE_HALF_HEIGHT + 6)
    return Box.around(centre, HEXAGON_RADIUS + 4, HEXAGON_HALF_HEIGHT + 16)


def name_plate(place: Place) -> Box:
    """The plate across a hexagon's top edge, relative to its centre."""
    width = text_width(place.name, NAME_SIZE) * NAME_CONDENSING + 2 * PLATE_PADDING + TOWN_ICON_WIDTH * place.urban
    return Box.around((0, -HEXAGON_HALF_HEIGHT - 1), min(WIDEST_PLATE, width) / 2, PLATE_HEIGHT / 2)


def badge_row(place: Place) -> Box:
    """The control marker, rating and victory points along a hexagon's lower edge, relative to its centre."""
    return Box(-58, HEXAGON_HALF_HEIGHT - 18, 54 if place.points else 18, HEXAGON_HALF_HEIGHT + 20)


def clearing_distance(upper: Place, lower: Place, direction: Point) -> float:
    """How far along a unit vector `lower` must lie for the counters of neither to cover anything of the other."""
    dx, dy = direction

    def to_part(fixed: Box, moved: Box) -> float:
        sideways = fixed.right - moved.left if dx > 0 else moved.right - fixed.left
        return min(sideways / (abs(dx) or 1e-9), (fixed.bottom - moved.top) / (dy or 1e-9))

    above, below = counter_room(upper), counter_room(lower)
    return max(to_part(above, below), to_part(above, name_plate(lower)), to_part(badge_row(upper), below))


def hidden_length(place: Place, direction: Point) -> float:
    """How much of a link leaving a hexagon along a unit vector lies under it, its name or its badges."""
    dx, dy = direction
    length = HEXAGON_HALF_HEIGHT / max(abs(dy), abs(dx) * sin(pi / 3) + abs(dy) / 2)
    box = name_plate(place) if dy < 0 else badge_row(place)
    near, far = sorted((abs(box.top), abs(box.bottom)))
    sideways = box.right if dx > 0 else -box.left
    if abs(dx) * near < sideways * abs(dy):
        length = max(length, min(far / abs(dy), sideways / (abs(dx) or 1e-9)))
    return length


def counter_room(place: Place) -> Box:
    """Where counters may lie, relative to the centre: below the name and above the rating."""
    if place.shape == "zone":
        return Box(-ZONE_HALF_WIDTH + 10, -ZONE_HALF_HEIGHT + 48, ZONE_HALF_WIDTH - 10, ZONE_HALF_HEIGHT - 10)
    return Box(-97, -59, 97, 56)


def control_point(place: Place) -> Point:
    """Where a control marker lies, relative to the centre and clear of the counters."""
    if place.shape == "zone":
        return -ZONE_HALF_WIDTH + 34, -ZONE_HALF_HEIGHT + 23
    return -39, HEXAGON_HALF_HEIGHT + 1


def heading(start: Point, end: Point) -> Point:
    """The unit vector from one point to another."""
    length = dist(start, end) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def advanced(start: Point, direction: Point, distance: float) -> Point:
    return start[0] + direction[0] * distance, start[1] + direction[1] * distance


def nearest_on_segment(point: Point, start: Point, end: Point) -> tuple[float, float, float]:
    """The x and y of the segment's nearest point, and how far along it lies, from 0 to 1."""
    run, rise = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * run + (point[1] - start[1]) * rise) / (run * run + rise * rise or 1)
    along = 0.0 if along < 0 else 1.0 if along > 1 else along
    return start[0] + run * along, start[1] + rise * along, along
