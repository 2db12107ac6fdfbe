"""Where everything lies on the board: its size, the places, the title and the key."""

from functools import lru_cache
from math import ceil, dist
from statistics import median

from msgspec import Struct

from rasputitsa.core.artwork import Artwork, Place
from rasputitsa.drawing.projection import Point, project
from rasputitsa.drawing.shapes import Box, footprint
from rasputitsa.drawing.sheet import Sheet
from rasputitsa.drawing.spreading import ROOM, SPACING, spread

PANEL_INSET = 44
PANEL_GAP = 24
TITLE_WIDTH, TITLE_HEIGHT = 640, 310
KEY_WIDTH, KEY_ROW, KEY_HEADING = 400, 43, 66
LONGEST_KEY_COLUMN = 16
SMALLEST_WIDTH, SMALLEST_HEIGHT = 1400, 1000
SCALE_LIMITS = (1.0, 3.0)  # board units to a kilometre
CROWDING = 0.79  # the usual gap to the nearest place, before spreading, as a share of the gap wanted


class Layout(Struct, frozen=True):
    width: int
    height: int
    places: dict[str, Place]
    centres: dict[str, Point]
    sheet: Sheet
    title: Box
    key: Box


@lru_cache(maxsize=8)
def lay_out(artwork: Artwork) -> Layout:
    places = artwork.places
    kilometres = [project(place.lon, place.lat) for place in places]
    spacing = 2 * median([ROOM[place.shape] for place in places] or [ROOM["hexagon"]])
    scale = _scale(kilometres, spacing)
    homes = [(east * scale, south * scale) for east, south in kilometres]
    index = {place.id: number for number, place in enumerate(places)}
    points = spread(places, homes, [(index[link.start], index[link.end]) for link in artwork.links])

    bounds = _bounds([footprint(place, point) for place, point in zip(places, points, strict=True)], artwork)
    width, height = ceil(bounds.width), ceil(bounds.height)
    # A zone stands for a whole region, so the ground need not follow it.
    pins = [(home, point) for place, home, point in zip(places, homes, points, strict=True) if place.shape != "zone"]
    title, key = _panels(Box(0, 0, width, height), artwork)
    return Layout(
        width=width,
        height=height,
        places={place.id: place for place in places},
        centres={
            place.id: (round(x - bounds.left), round(y - bounds.top))
            for place, (x, y) in zip(places, points, strict=True)
        },
        sheet=Sheet(scale, (-bounds.left, -bounds.top), pins, grain=spacing / SPACING),
        title=title,
        key=key,
    )


def key_grid(artwork: Artwork) -> tuple[int, int]:
    """The key's columns and rows."""
    columns = max(1, ceil(len(artwork.key) / LONGEST_KEY_COLUMN))
    return columns, ceil(len(artwork.key) / columns)


def _scale(kilometres: list[Point], spacing: float) -> float:
    least, most = SCALE_LIMITS
    distinct = set(kilometres)
    if len(distinct) < 2:
        return most
    gaps = [min(dist(point, other) for other in distinct - {point}) for point in distinct]
    return max(least, min(most, CROWDING * spacing / median(gaps)))


def _panels(board: Box, artwork: Artwork) -> tuple[Box, Box]:
    """The title in the top left corner and the key in the bottom left one."""
    left, top, bottom = board.left + PANEL_INSET, board.top + PANEL_INSET, board.bottom - PANEL_INSET
    scale, (columns, rows) = artwork.print_scale, key_grid(artwork)
    title = Box(left, top, left + TITLE_WIDTH * scale, top + TITLE_HEIGHT * scale)
    return title, Box(
        left, bottom - (KEY_HEADING + KEY_ROW * rows + 14) * scale, left + KEY_WIDTH * columns * scale, bottom
    )


def _bounds(footprints: list[Box], artwork: Artwork) -> Box:
    """The smallest board that holds the places, widened westwards until the panels cover none of them."""
    lefts, tops, rights, bottoms = zip(*(footprints or [Box(0, 0, 0, 0)]), strict=True)
    margin = artwork.margin
    left, top, right, bottom = min(lefts) - margin, min(tops) - margin, max(rights) + margin, max(bottoms) + margin
    panels_height = sum(panel.height for panel in _panels(Box(0, 0, 0, 0), artwork))
    least_height = max(SMALLEST_HEIGHT, panels_height + 2 * PANEL_INSET + PANEL_GAP)
    extra_width, extra_height = max(0, SMALLEST_WIDTH - right + left), max(0, least_height - bottom + top)
    board = Box(left - extra_width / 2, top - extra_height / 2, right + extra_width / 2, bottom + extra_height / 2)
    kept_clear = [box._replace(left=box.left - PANEL_GAP) for box in footprints]
    while any(panel.overlaps(box) for panel in _panels(board, artwork) for box in kept_clear):
        board = board._replace(left=board.left - 10)
    return board
