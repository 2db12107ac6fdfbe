"""The names of seas, regions and rivers, each put where the places and links leave room for it."""

from collections import defaultdict
from collections.abc import Iterator
from math import atan2, ceil, cos, degrees, dist, radians, sin
from typing import NamedTuple

from rasputitsa.core.artwork import Artwork, Caption
from rasputitsa.drawing.layout import Layout
from rasputitsa.drawing.projection import Point, project
from rasputitsa.drawing.shapes import Box, footprint
from rasputitsa.drawing.svg import SERIF, element, number, placed, text, text_width

CELL = 14
EDGE = 36
CAPTION_SIZE = 36
RIVER_NAME_SIZE = 23
WATER_INK = "#22526e"
REGION_INK = "#54452a"
NUDGES = sorted(((x, y) for x in range(-60, 61, 20) for y in range(-60, 61, 20)), key=lambda nudge: dist(nudge, (0, 0)))


class NamedCourse(NamedTuple):
    name: str
    lines: list[list[Point]]


class FreeGround:
    """A coarse grid that records which parts of the board are printed on."""

    def __init__(self, artwork: Artwork, layout: Layout) -> None:
        self._board = Box(EDGE, EDGE, layout.width - EDGE, layout.height - EDGE)
        self._taken: defaultdict[int, set[int]] = defaultdict(set)
        for box in (
            layout.title,
            layout.key,
            *(footprint(place, layout.centres[place.id]) for place in artwork.places),
        ):
            for row in range(round(box.top / CELL), round(box.bottom / CELL) + 1):
                self._taken[row].update(range(round(box.left / CELL), round(box.right / CELL) + 1))
        for link in artwork.links:
            (x1, y1), (x2, y2) = start, end = layout.centres[link.start], layout.centres[link.end]
            count = ceil(dist(start, end) / CELL * 2)
            self._take([(x1 + (x2 - x1) * n / count, y1 + (y2 - y1) * n / count) for n in range(count)])

    def claim(self, centre: Point, width: float, height: float, slope: float) -> bool:
        """Take a sloping rectangle if all of it is free."""
        if not self._is_free(centre) or not all(map(self._is_free, cover(centre, width, height, slope))):
            return False
        self._take(list(cover(centre, width + CELL, height + CELL, slope)))
        return True

    def _is_free(self, point: Point) -> bool:
        return self._board.holds(point) and round(point[0] / CELL) not in self._taken[round(point[1] / CELL)]

    def _take(self, points: list[Point]) -> None:
        for x, y in points:
            self._taken[round(y / CELL)].add(round(x / CELL))


def cover(centre: Point, width: float, height: float, slope: float) -> Iterator[Point]:
    """Points all over a sloping rectangle, less than a cell apart."""
    run, rise = cos(radians(slope)), sin(radians(slope))
    columns, rows = ceil(width / CELL) + 1, ceil(height / CELL) + 1
    for column in range(columns + 1):
        for row in range(rows + 1):
            along, down = width * (column / columns - 0.5), height * (row / rows - 0.5)
            yield centre[0] + along * run - down * rise, centre[1] + along * rise + down * run


def draw_lettering(artwork: Artwork, layout: Layout, rivers: list[NamedCourse]) -> str:
    ground = FreeGround(artwork, layout)
    captions = [_caption(caption, layout, ground) for caption in artwork.captions]
    names = [_river_name(river, layout, ground) for river in rivers]
    return element("g", *captions, *names, font_family=SERIF, text_anchor="middle")


def _caption(caption: Caption, layout: Layout, ground: FreeGround) -> str:
    at_sea = caption.kind == "sea"
    lines = (caption.text if at_sea else caption.text.upper()).split("\n")
    size = CAPTION_SIZE * caption.size
    spacing = size * (0.14 if at_sea else 0.22)
    width = max(text_width(line, size) * (0.82 if at_sea else 1) + spacing * len(line) for line in lines)
    [(x, y)] = layout.sheet.locate([project(caption.lon, caption.lat)])
    for dx, dy in NUDGES:
        if ground.claim((x + dx, y + dy), width, size * (len(lines) - 0.3), caption.slope):
            return element(
                "g",
                *(text(line, 0, size * (row + 0.82 - len(lines) / 2), size) for row, line in enumerate(lines)),
                transform=f"{placed(x + dx, y + dy)} rotate({number(caption.slope)})",
                letter_spacing=spacing,
                font_style="italic" if at_sea else None,
                font_weight=None if at_sea else "bold",
                fill=WATER_INK if at_sea else REGION_INK,
                fill_opacity=None if at_sea else 0.72,
            )
    return ""


def _river_name(river: NamedCourse, layout: Layout, ground: FreeGround) -> str:
    """The name beside a straight, free stretch of the river, as near the middle of the board as may be."""
    width = text_width(river.name, RIVER_NAME_SIZE) * 0.92
    middle = layout.width / 2, layout.height / 2
    stretches = [stretch for line in river.lines for stretch in _straight_stretches(line, width)]
    for (x1, y1), (x2, y2) in sorted(stretches, key=lambda stretch: dist(stretch[0], middle)):
        slope = (degrees(atan2(y2 - y1, x2 - x1)) + 90) % 180 - 90
        for offset in (-18, 18):
            x, y = (x1 + x2) / 2 - offset * sin(radians(slope)), (y1 + y2) / 2 + offset * cos(radians(slope))
            if ground.claim((x, y), width, RIVER_NAME_SIZE * 0.5, slope):
                transform = f"{placed(x, y)} rotate({number(slope)})"
                style = {"font_style": "italic", "font_weight": "bold", "fill": WATER_INK, "transform": transform}
                return element("g", text(river.name, 0, RIVER_NAME_SIZE * 0.3, RIVER_NAME_SIZE), **style)
    return ""


def _straight_stretches(line: list[Point], length: float) -> Iterator[tuple[Point, Point]]:
    for first, start in enumerate(line):
        travelled = 0.0
        for last in range(first + 1, len(line)):
            travelled += dist(line[last - 1], line[last])
            if travelled >= length:
                if dist(start, line[last]) > 0.9 * travelled:
                    yield start, line[last]
                break
