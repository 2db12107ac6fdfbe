"""The lines between places."""

from collections import defaultdict
from collections.abc import Sequence
from typing import get_args

from rasputitsa.core.artwork import Artwork, LinkKind, Side
from rasputitsa.drawing.layout import Layout
from rasputitsa.drawing.oval_room import to_rim
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import advanced, heading, on_zone_rim
from rasputitsa.drawing.svg import INK, PAPER, element, segment

Ends = Sequence[tuple[Point, Point]]

BAND_WIDTH = 11
BARRED_RED = "#cc2a1f"
HARBOUR_BLUE = "#174a70"
# Down the middle of a side's band, so that it is known without its colour: a thread, dots or blocks.
PATTERNS: dict[str, dict[str, str | float]] = {
    "triangle": {"stroke_width": 2.2},
    "circle": {"stroke_width": 4, "stroke_dasharray": "0 15", "stroke_linecap": "round", "stroke_opacity": 0.6},
    "square": {"stroke_width": 5, "stroke_dasharray": "5 10", "stroke_opacity": 0.9},
}


def draw_links(artwork: Artwork, layout: Layout) -> str:
    def end(at: str, towards: str) -> Point:
        """The ground shows through a zone or a sea, so a link must stop at its rim."""
        place, centre, other = layout.places[at], layout.centres[at], layout.centres[towards]
        if place.oval.at_sea:
            return advanced(centre, heading(centre, other), to_rim(heading(centre, other)))
        return on_zone_rim(centre, other) if place.shape == "zone" else centre

    alike: defaultdict[tuple[LinkKind, tuple[Side, ...]], list[tuple[Point, Point]]] = defaultdict(list)
    for link in sorted(artwork.links, key=lambda link: get_args(LinkKind).index(link.kind)):
        alike[link.kind, link.sides].append((end(link.start, link.end), end(link.end, link.start)))
    return "".join(draw_lines(kind, sides, ends) for (kind, sides), ends in alike.items())


def draw_lines(kind: LinkKind, sides: tuple[Side, ...], ends: Ends) -> str:
    if sides:
        offsets = ((number - (len(sides) - 1) / 2) * (BAND_WIDTH + 2) for number in range(len(sides)))
        return "".join(draw_band(side, _beside(ends, offset)) for side, offset in zip(sides, offsets, strict=True))
    path = _beside(ends, 0)
    if kind == "harbour":
        return element("path", d=path, fill="none", stroke=HARBOUR_BLUE, stroke_width=5, stroke_dasharray="13 8")
    if kind == "barred":
        casing = element("path", d=path, stroke=PAPER, stroke_width=10, stroke_opacity=0.6)
        line = element("path", d=path, stroke=BARRED_RED, stroke_width=6, stroke_dasharray="26 9")
        return element("g", casing, line, fill="none")
    dots = {"stroke_dasharray": "0 19", "stroke_linecap": "round"} if kind == "sea" else {}
    casing = element("path", d=path, stroke="#4a4233", stroke_width=13.5, stroke_opacity=0.8)
    return element("g", casing, element("path", d=path, stroke="#ffffff", stroke_width=9), fill="none", **dots)


def draw_band(side: Side, path: str) -> str:
    """A line or a border in the side's colour and pattern."""
    return element(
        "g",
        element("path", d=path, stroke=INK, stroke_width=BAND_WIDTH + 3.5),
        element("path", d=path, stroke=side.colour, stroke_width=BAND_WIDTH),
        element("path", d=path, stroke=side.ink, **PATTERNS[side.shape]),
        fill="none",
    )


def _beside(ends: Ends, offset: float) -> str:
    """Path data for lines moved sideways. A positive offset is southwards, whichever way a line was listed."""
    parts = []
    for start, end in ends:
        dx, dy = heading(*sorted((start, end)))
        parts.append(segment(advanced(start, (-dy, dx), offset), advanced(end, (-dy, dx), offset)))
    return "".join(parts)
