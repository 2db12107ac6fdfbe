"""The room that an oval place takes with its name and everything that may lie in it, relative to its centre."""

from functools import lru_cache
from math import hypot

from rasputitsa.core.artwork import Picture, Place
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import OVAL_HALF_HEIGHT, OVAL_HALF_WIDTH, Box, footprint
from rasputitsa.drawing.svg import text_width

NAME_SIZE, NAME_CONDENSING = 33, 0.86
WIDEST_PLATE, PLATE_HEIGHT, PLATE_PADDING, PLATE_ICON = 240, 36, 8, 30
MIDDLE_ROW = Box(-116, -44, 118, 44)
LOWER_ROW = Box(-86, 44, 86, 77)
EDGE_SLOT = 93  # how far left and right of the centre small markers lie
BADGE = Box.around((EDGE_SLOT, 0), 22, 18)
EMBLEMS = Box.around((0, OVAL_HALF_HEIGHT - 7), 12, 12)
VEHICLE_WIDTH, VEHICLE_HEIGHT = 66, 42
PAIR_SCALE = 0.82  # of two vehicles that share a link
PLACE_GAP = 20
VEHICLE_GAP = 20
PASSING_GAP = 38  # between a place and a link that is not its own


def plate_icons(place: Place) -> list[Picture]:
    """These are beside the name, where no counter hides them."""
    oval = place.oval
    shown: dict[Picture, bool] = {"star": oval.goal, "anchor": oval.harbour, "snowflake": oval.snow}
    return [picture for picture, wanted in shown.items() if wanted]


def name_plate(place: Place) -> Box:
    lettering = text_width(place.name, NAME_SIZE) * NAME_CONDENSING
    width = min(WIDEST_PLATE, lettering + 2 * PLATE_PADDING + PLATE_ICON * len(plate_icons(place)))
    return Box(-width / 2, MIDDLE_ROW.top - 1 - PLATE_HEIGHT, width / 2, MIDDLE_ROW.top - 1)


@lru_cache(maxsize=1024)
def boxes(place: Place) -> tuple[Box, ...]:
    return (name_plate(place), MIDDLE_ROW, LOWER_ROW) if place.shape == "oval" else (footprint(place, (0, 0)),)


def _parting(fixed: Box, moved: Box, direction: Point) -> float:
    """How far `moved` must go along a unit vector to have left `fixed` behind; 0 if the two never meet."""
    dx, dy = direction[0] or 1e-9, direction[1] or 1e-9
    left, right = (fixed.left - moved.right) / dx, (fixed.right - moved.left) / dx
    top, bottom = (fixed.top - moved.bottom) / dy, (fixed.bottom - moved.top) / dy
    meeting, parting = max(min(left, right), min(top, bottom)), min(max(left, right), max(top, bottom))
    return parting if meeting < parting else 0


def to_rim(direction: Point) -> float:
    return 1 / hypot(direction[0] / OVAL_HALF_WIDTH, direction[1] / OVAL_HALF_HEIGHT)


def to_open_ground(place: Place, direction: Point, half_width: float) -> float:
    """Where a band that leaves the place along a unit vector is clear of its rim, its name and its badges."""
    end = Box.around((0, 0), abs(direction[1]) * half_width, abs(direction[0]) * half_width)
    printed = (name_plate(place), EMBLEMS, BADGE) if place.oval.badge else (name_plate(place), EMBLEMS)
    return max(to_rim(direction), *(_parting(box, end, direction) for box in printed))


def stand_abreast(direction: Point) -> bool:
    """Whether vehicles on a link stand side by side, and not one above the other: whichever is across the link."""
    return abs(direction[1]) > abs(direction[0]) * 1.4


def parking_space(direction: Point) -> Box:
    """Room for one vehicle, or for two, on a link that runs along a unit vector."""
    across, down = (2 * PAIR_SCALE, 1) if stand_abreast(direction) else (1, 2 * PAIR_SCALE)
    return Box.around((0, 0), VEHICLE_WIDTH * across / 2, VEHICLE_HEIGHT * down / 2)


def to_parking(place: Place, direction: Point) -> float:
    """How far along a unit vector vehicles hide nothing of the place."""
    space = parking_space(direction)
    return max(_parting(box, space, direction) for box in boxes(place))


def spacing(first: Place, second: Place, direction: Point, *, linked: bool) -> float:
    """How far from `first` along a unit vector `second` should lie."""
    apart = max(_parting(fixed, moved, direction) for fixed in boxes(first) for moved in boxes(second)) + PLACE_GAP
    if not linked:
        return apart
    back = -direction[0], -direction[1]
    return max(apart, to_parking(first, direction) + to_parking(second, back) + VEHICLE_GAP)


def link_clearance(place: Place, direction: Point) -> float:
    """How far off a passing link should be, if a unit vector points straight at it."""
    dx, dy = direction
    reaches = (max(box.left * dx, box.right * dx) + max(box.top * dy, box.bottom * dy) for box in boxes(place))
    return max(reaches) + PASSING_GAP
