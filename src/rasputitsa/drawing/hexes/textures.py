"""Repeating patterns for the ground. A browser paints a pattern once and copies it, which keeps panning fast."""

from collections.abc import Iterator
from random import Random

from rasputitsa.core.hex_artwork import HexTerrain
from rasputitsa.drawing.svg import element, rectangle

COLOURS: dict[HexTerrain, str] = {
    "clear": "#efe6c6",
    "forest": "#b4c690",
    "marsh": "#c9dbc3",
    "mountain": "#cdb48c",
    "tundra": "#dfe4dc",
    "sea": "#a5cbe0",
}


def texture(terrain: HexTerrain) -> str:
    """The value of a fill attribute."""
    return f"url(#ground-{terrain})"


def texture_definitions() -> str:
    return "".join((_paper(), _canopy(), _reeds(), _peaks(), _lichen(), _waves()))


def _pattern(terrain: HexTerrain, size: int, *marks: str) -> str:
    ground = rectangle(0, 0, size, size, fill=COLOURS[terrain])
    return element(
        "pattern", ground, *marks, id=f"ground-{terrain}", width=size, height=size, patternUnits="userSpaceOnUse"
    )


def _scattered(size: int, across: int, down: int, reach: int) -> Iterator[tuple[int, int, float]]:
    """An x, a y and a random share for each mark. One within `reach` of an edge is repeated beyond the opposite one."""
    random = Random(size + across)
    for row in range(down):
        for column in range(across):
            x = round((column + row % 2 / 2 + random.uniform(-0.33, 0.33)) * size / across)
            y = round((row + random.uniform(-0.33, 0.33)) * size / down)
            share = random.random()
            for copy_x in (x - size, x, x + size):
                for copy_y in (y - size, y, y + size):
                    if -reach < copy_x < size + reach and -reach < copy_y < size + reach:
                        yield copy_x, copy_y, share


def _paper() -> str:
    size = 620
    tints = ("#d9c78f", "#fbf6e2", "#d8d9a2")
    stains = (
        element(
            "radialGradient",
            element("stop", stop_color=tint, stop_opacity=0.33),
            element("stop", offset=1, stop_color=tint, stop_opacity=0),
            id=f"stain-{number}",
        )
        for number, tint in enumerate(tints)
    )
    blotches = (
        element("circle", cx=x, cy=y, r=round(70 + share * 977 % 60), fill=f"url(#stain-{int(share * len(tints))})")
        for x, y, share in _scattered(size, 5, 6, 130)
    )
    fibres = "".join(f"M{x} {y}h{1 + int(share * 3)}" for x, y, share in _scattered(size, 22, 26, 4))
    specks = element("path", d=fibres, stroke="#a08a52", stroke_opacity=0.2, stroke_width=1.2)
    return "".join(stains) + _pattern("clear", size, *blotches, specks)


def _canopy() -> str:
    size = 230
    greens = ("#abc087", "#b9cb95", "#b1c48c", "#a5bc82")
    crown = "M-8 3a4 4 0 0 1 1-7a5 5 0 0 1 9-3a5 5 0 0 1 6 6a4 4 0 0 1-3 7a6 6 0 0 1-7 1a5 5 0 0 1-6-4z"
    shadow = element("path", d=crown, fill="#5f7f4c", fill_opacity=0.3, transform="translate(1.5 2)")
    light = element("path", d="M-5-2q1-4 5-4", fill="none", stroke="#d3dfae", stroke_opacity=0.6, stroke_width=1.4)
    tree = element("g", shadow, element("path", d=crown), light, id="tree")
    trees = (
        element("use", href="#tree", x=x, y=y, fill=greens[int(share * 97) % len(greens)])
        for x, y, share in _scattered(size, 12, 14, 12)
        if share > 0.12
    )
    return tree + _pattern("forest", size, *trees)


def _reeds() -> str:
    size = 170
    pools = "".join(f"M{x - 10} {y}h{12 + int(share * 16)}" for x, y, share in _scattered(size, 5, 17, 20))
    tufts = "".join(f"M{x - 8} {y}h16m-8 0v-10m-3 10l-3-8m9 8l3-8" for x, y, _ in _scattered(size, 4, 6, 12))
    return _pattern(
        "marsh",
        size,
        element("path", d=pools, stroke="#84b4cc", stroke_width=2.2, stroke_linecap="round"),
        element("path", d=tufts, stroke="#4d7a68", stroke_width=1.4, stroke_linecap="round", fill="none"),
    )


def _peaks() -> str:
    size = 250
    lit = element("path", d="M-26 12L-11-8l4 3L1-20L14-2l3-2L28 12z", fill="#e0cca6")
    shaded = element("path", d="M1-20L14-2l3-2L28 12H7L1 2l3-8z", fill="#b39870")
    ridge = element("path", d="M-26 12L-11-8l4 3L1-20L14-2l3-2L28 12", fill="none", stroke="#7d6546")
    peaks = (element("use", href="#peak", x=x, y=y) for x, y, _ in _scattered(size, 4, 6, 30))
    return element("g", lit, shaded, ridge, id="peak") + _pattern("mountain", size, *peaks)


def _lichen() -> str:
    size = 190
    moss = "".join(f"M{x - 7} {y}h.1m7-3h.1m6 4h.1" for x, y, _ in _scattered(size, 5, 8, 10))
    frost = "".join(f"M{x - 14} {y}h{14 + int(share * 18)}" for x, y, share in _scattered(size, 3, 9, 24))
    return _pattern(
        "tundra",
        size,
        element("path", d=frost, stroke="#f6f9f8", stroke_width=4, stroke_linecap="round"),
        element("path", d=moss, stroke="#8c9a84", stroke_width=3, stroke_linecap="round"),
    )


def _waves() -> str:
    size = 280
    ripples = "".join(f"M{x - 12} {y}q6-4 12 0t12 0" for x, y, _ in _scattered(size, 3, 6, 14))
    return _pattern("sea", size, element("path", d=ripples, fill="none", stroke="#c3deec", stroke_width=1.6))
