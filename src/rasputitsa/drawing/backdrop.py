"""The ground under the places: sea, relief, forest, marsh, rivers and the frontier."""

from rasputitsa.drawing.geography import Steps, load_geography, on_board
from rasputitsa.drawing.layout import Layout
from rasputitsa.drawing.lettering import NamedCourse
from rasputitsa.drawing.svg import compact_path, element, placed, rectangle, rounded_path

SEA = "#8db4c4"
SHALLOWS = (("#97bcca", 44), ("#a3c5d0", 24), ("#b2d0d7", 10))  # colour and width of each band along the shore
SHORE = "#4f7f96"
RIVER = "#558eae"
RIVER_WIDTHS = {1: 5.5, 2: 3.0, 3: 1.2}
LAND = "#c8be8d"
HEIGHTS = (("#8a6a3c", 0.13), ("#84603a", 0.2), ("#74523a", 0.26), ("#f3efe6", 0.6))  # washes, laid one on another
FOREST = "#97a875"
MARSH = "#9db59c"

# Scattered by eye, so that the repeat of a tile is hard to see.
TREES = ((9, 13), (33, 8), (58, 15), (80, 10), (20, 33), (46, 30), (71, 38), (7, 55), (35, 53), (57, 60), (83, 62))
TUFTS = ((13, 11), (44, 19), (22, 35), (52, 45))


def backdrop_definitions() -> str:
    trees = "".join(f"M{x} {y - 7}l5 11h-4v3h-2v-3h-4z" for x, y in TREES)
    tufts = (element("use", href="#map-tuft", transform=placed(x, y, 0.55)) for x, y in TUFTS)
    return "".join(
        (
            element(
                "path",
                id="map-tuft",
                d="M-17 0H17M-9 6H10M0 0V-15M-5 0l-4-12M5 0l4-12M-10 0l-5-6M10 0l5-6",
                fill="none",
                stroke="#3f7773",
                stroke_width=2.2,
                stroke_linecap="round",
            ),
            _pattern("map-forest", 92, 72, FOREST, element("path", d=trees, fill="#748b5c")),
            _pattern("map-marsh", 66, 52, MARSH, *tufts),
        )
    )


def _pattern(name: str, width: int, height: int, colour: str, *marks: str) -> str:
    ground = rectangle(-1, -1, width + 2, height + 2, fill=colour)
    return element("pattern", ground, *marks, id=name, width=width, height=height, patternUnits="userSpaceOnUse")


def draw_frontier(path: str) -> str:
    return element(
        "g",
        element("path", d=path, stroke="#b5533f", stroke_width=15, stroke_opacity=0.4),
        element("path", d=path, stroke="#7d1f18", stroke_width=3.5, stroke_dasharray="14 5 3 5"),
        fill="none",
        stroke_linejoin="round",
    )


def draw_backdrop(layout: Layout, snow: str) -> tuple[str, list[NamedCourse]]:
    """The markup, and the courses of the rivers that have names. `snow` is markup, which lies on the land only."""
    geography = load_geography()

    def area(rings: list[Steps], **attributes: str | float) -> str:
        return element("path", d=compact_path(on_board(rings, layout), closed=True), **attributes)

    def cover(rings: list[Steps], fill: str, opacity: float) -> str:
        return element("path", d=rounded_path(on_board(rings, layout)), fill=fill, fill_opacity=opacity)

    rivers, courses = [], []
    for river in geography.rivers:
        if lines := on_board(river.lines, layout):
            rivers.append(element("path", d=compact_path(lines, closed=False), stroke_width=RIVER_WIDTHS[river.rank]))
            if river.name:
                courses.append(NamedCourse(river.name, lines))
    markup = element(
        "g",
        element("defs", area(geography.land, id="map-land")),
        rectangle(0, 0, layout.width, layout.height, fill=SEA),
        *(
            element("use", href="#map-land", fill="none", stroke=colour, stroke_width=width)
            for colour, width in SHALLOWS
        ),
        element("use", href="#map-land", fill=LAND, stroke=SHORE, stroke_width=1.8),
        cover(geography.forest, "url(#map-forest)", 0.9),
        cover(geography.marsh, "url(#map-marsh)", 1),
        *(cover(band, *wash) for band, wash in zip(geography.heights, HEIGHTS, strict=True)),
        element("clipPath", element("use", href="#map-land", clip_rule="evenodd"), id="map-shore") if snow else "",
        element("g", snow, clip_path="url(#map-shore)") if snow else "",
        element("g", *rivers, fill="none", stroke=RIVER, stroke_linecap="round"),
        area(geography.lakes, fill=SHALLOWS[1][0], stroke=SHORE, stroke_width=1.4),
        draw_frontier(compact_path(on_board(geography.frontier, layout), closed=False)),
        fill_rule="evenodd",
        stroke_linejoin="round",
    )
    return markup, courses
