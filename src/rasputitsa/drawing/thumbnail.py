"""A small, light picture of a position: the coasts, the places and where each side stands."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import dist

from rasputitsa.core.artwork import Artwork
from rasputitsa.core.hex_artwork import AnyArtwork, HexArtwork
from rasputitsa.core.scene import Token
from rasputitsa.drawing.backdrop import FOREST, LAND, RIVER, SEA, SHORE
from rasputitsa.drawing.geography import Steps, load_geography, on_board
from rasputitsa.drawing.hexes.thumbnail import draw_hex_thumbnail
from rasputitsa.drawing.layout import Layout, lay_out
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.svg import INK, PAPER, compact_path, document, element, rectangle

COARSENESS = 200  # points nearer together than this share of the board's width are merged
BLOCK, BLOCK_STEP = 120, 26
SIDE_STEP = 110
USUAL_WIDTH = 3000  # on a wider board everything is drawn larger, to come out the same size


def draw_thumbnail(artwork: AnyArtwork, tokens: Sequence[Token]) -> str:
    """A standalone SVG that reads at about 320 pixels wide. It has no ids, so a page may hold several."""
    if isinstance(artwork, HexArtwork):
        return draw_hex_thumbnail(artwork, tokens)
    layout = lay_out(artwork)
    paints = {side.id: {"fill": side.colour, "stroke": side.ink} for side in artwork.sides}
    zoom = _zoom(layout)
    units: defaultdict[str, Counter[str]] = defaultdict(Counter)
    markers = []
    for token in tokens:
        if token.place in layout.centres and token.side in paints:
            if token.role == "unit":
                units[token.place][token.side] += 1
            elif token.role == "control" or _holds_an_oval(token, layout):
                x, y = layout.centres[token.place]
                markers.append(element("circle", cx=x, cy=y, r=28 * zoom, **paints[token.side]))

    blocks = []
    for place_id, (x, y) in layout.centres.items():
        present = [side for side in paints if units[place_id][side]]
        for order, side in enumerate(present):
            count = min(4, units[place_id][side])
            for height in range(count):
                lift = BLOCK / 2 + BLOCK_STEP * (height - (count - 1) / 2)
                across = SIDE_STEP * (order - (len(present) - 1) / 2)
                left, top, size = x + (across - lift) * zoom, y - lift * zoom, BLOCK * zoom
                blocks.append(rectangle(left, top, size, size, rx=12, **paints[side]))
    counters = element("g", *markers, *blocks, stroke_width=8 * zoom)
    # The inner viewport cuts off the geography that runs past the board.
    ground = element("svg", _ground(artwork), width=layout.width, height=layout.height)
    return document(layout.width, layout.height, artwork.title, ground, counters)


def _zoom(layout: Layout) -> float:
    return max(1, layout.width / USUAL_WIDTH)


def _holds_an_oval(token: Token, layout: Layout) -> bool:
    return token.role == "marker" and layout.places[token.place].shape == "oval"


@lru_cache(maxsize=8)
def _ground(artwork: Artwork) -> str:
    layout, geography = lay_out(artwork), load_geography()

    def coarse(shapes: list[Steps], *, closed: bool, **paint: str | float) -> str:
        lines = (_thinned(line, layout.width / COARSENESS) for line in on_board(shapes, layout))
        path = compact_path((line for line in lines if len(line) > 4 or not closed), closed=closed)
        return element("path", d=path, **paint)

    rivers = [line for river in geography.rivers if river.rank == 1 for line in river.lines]
    links = compact_path(
        ([layout.centres[link.start], layout.centres[link.end]] for link in artwork.links), closed=False
    )
    dots = (element("circle", cx=x, cy=y, r=19 * _zoom(layout)) for x, y in layout.centres.values())
    return element(
        "g",
        rectangle(0, 0, layout.width, layout.height, fill=SEA),
        coarse(geography.land, closed=True, fill=LAND, stroke=SHORE, stroke_width=5),
        coarse(geography.forest, closed=True, fill=FOREST, opacity=0.6),
        coarse(rivers, closed=False, fill="none", stroke=RIVER, stroke_width=9),
        coarse(geography.lakes, closed=True, fill=SEA),
        coarse(geography.frontier, closed=False, fill="none", stroke="#9c3a2c", stroke_width=11),
        element("path", d=links, fill="none", stroke=PAPER, stroke_width=7 * _zoom(layout), opacity=0.8),
        element("g", *dots, fill=PAPER, stroke=INK, stroke_width=4, stroke_opacity=0.5),
        fill_rule="evenodd",
        stroke_linejoin="round",
    )


def _thinned(line: list[Point], gap: float) -> list[Point]:
    kept = line[:1]
    for point in line[1:-1]:
        if dist(point, kept[-1]) >= gap:
            kept.append(point)
    return kept + line[-1:]
