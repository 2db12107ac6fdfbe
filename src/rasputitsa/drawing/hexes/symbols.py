"""What a unit is: a NATO symbol in its frame, or a picture that takes the same room."""

from rasputitsa.core.artwork import Colours
from rasputitsa.core.hex_artwork import HexSymbol
from rasputitsa.drawing.counters import EDGE
from rasputitsa.drawing.paths import moved_path
from rasputitsa.drawing.pictures import DRAWINGS, Drawing
from rasputitsa.drawing.shapes import star
from rasputitsa.drawing.svg import element, polygon, rectangle, text

SYMBOL_WIDTH, SYMBOL_HEIGHT = 46, 32
PICTURE_WIDTH, PICTURE_HEIGHT = 50, 40

_CROSS, _SLASH = "M-23-16L23 16M-23 16L23-16", "M-23 16L23-16"
_TRACK = "M-8-8.5H8a8.5 8.5 0 0 1 0 17H-8a8.5 8.5 0 0 1 0-17z"
# Lines, then solid shapes.
SYMBOLS: dict[HexSymbol, tuple[str, str]] = {
    "infantry": (_CROSS, ""),
    "motorized": (_CROSS + "M0-16V16", ""),
    "armour": (_TRACK, ""),
    "cavalry": (_SLASH, ""),
    "guards-cavalry": (_SLASH, polygon(star(8, (-12, -6)))),
    "paratroop": (_CROSS + "M-10 13q5-8 10 0q5-8 10 0", ""),
    "garrison": ("M-15 9V-8h7v6h4.5v-6h7v6H8v-6h7V9z", ""),
    "factory": ("", "M-17 12V-12h6V1l9-7V1l9-7V1l10-7V12z"),
    "rockets": ("M-9-4l9-8 9 8M-9 3l9-8 9 8", "M0 3.5a5 5 0 1 0 .1 0z"),
    "headquarters": ("", "M-23-16H23v8H-23z"),
    "supply": ("M-23 7H23", ""),
    "offensive-supply": ("M-23 8H23", "M-15-7H3v-6L17-4L3 5v-6H-15z"),
    "mountain": (_CROSS, "M-11 16L0 3l11 13z"),
    "marine": ("M0-7V11M-7-3H7M-12 3q2 8 12 8t12-8", "M0-13.5a3.6 3.6 0 1 0 .1 0z"),
    "mechanized": (_CROSS + _TRACK, ""),
    "shock": (_CROSS, "M-23-16L0 0L-23 16z"),
    "security": ("", "M-10-11H10V0q0 8-10 13Q-10 8-10 0z"),
    "artillery": ("", "M0-8a8 8 0 1 0 .1 0z"),
    "partisan": ("", ""),
}
LETTERS: dict[HexSymbol, tuple[str, float, float]] = {"headquarters": ("HQ", 11.5, 20), "partisan": ("P", 10, 28)}
PICTURES: dict[HexSymbol, Drawing] = {
    "leader": DRAWINGS["star"],
    "aircraft": DRAWINGS["aircraft"],
    "lorry": DRAWINGS["truck"],
    "port": DRAWINGS["anchor"],
    "airbase": Drawing(
        50, 40, "M-25 18V2a25 21 0 0 1 50 0V18z", "M-2-12h4v9l16 4v4L2 4v6l6 2v3H-8v-3l6-2V4l-16 1V1l16-4z"
    ),
    "works": Drawing(50, 40, "M-24 19l2-39h7l1 22l12-9V2l13-9V2l13-9V19z", "M-11 8h7v6h-7zM1 8h7v6H1zM13 8h7v6h-7z"),
    "oil": Drawing(
        40, 40, "M-3-20h6l10 35h7v5h-40v-5h7z", "M0-12l2 8h-4zM-4-1h8l-4 5zM-5 3l3 3-5 5zM5 3l2 8-5-5zM0 9l6 6H-6z"
    ),
    "pipeline": Drawing(
        50, 40, "M-25-1h6v3H-6v-6h4v-9h-10v-5h24v5H2v9h4v6h13v-3h6v19h-6v-3h-38v3h-6z", "M-17 5h34v2.5h-34z"
    ),
    "coal": Drawing(
        50,
        40,
        "M-24-4h48l-6 17h-36zM-20-6l5-8 6 1 6-6 8 4 6-1 9 10zM-11 10a5 5 0 1 0 .1 0zM11 10a5 5 0 1 0 .1 0z",
        "M-18 1h36v2.5h-36z",
    ),
    "iron": Drawing(50, 40, "M-25-11h12v-4H24v8L11-1v8l8 6v5h-34v-5l8-6V0q-14-2-18-11z"),
    "minerals": Drawing(44, 40, "M-22-6l10-11h24L22-6L0 19z", "M-20-7h40v2h-40zM-9-5h2L1 16h-2zM7-5h2L1 16h-2z"),
}


def draw_symbol(symbol: HexSymbol, colours: Colours, x: float, y: float) -> str:
    """Centred on the point."""
    if picture := PICTURES.get(symbol):
        return _picture(picture, colours, x, y)
    lines, solids = SYMBOLS[symbol]
    letters, baseline, size = LETTERS.get(symbol, ("", 0, 0))
    pen: dict[str, str | float] = {"stroke": EDGE, "stroke_width": 2.8, "stroke_linejoin": "round"}
    frame = rectangle(x - SYMBOL_WIDTH / 2, y - SYMBOL_HEIGHT / 2, SYMBOL_WIDTH, SYMBOL_HEIGHT, fill=colours.accent)
    marks = element("path", d=moved_path(lines, x, y), fill="none") if lines else ""
    solid = element("path", d=moved_path(solids, x, y), fill=EDGE) if solids else ""
    return element("g", frame, marks, **pen) + solid + text(letters, x, y + baseline, size, fill=EDGE)


def _picture(picture: Drawing, colours: Colours, x: float, y: float) -> str:
    scale = min(PICTURE_HEIGHT / picture.height, PICTURE_WIDTH / picture.width)
    pen: dict[str, str | float] = {"fill": "none", "stroke": colours.accent, "stroke_width": 5 * scale}
    layers: tuple[tuple[str, dict[str, str | float]], ...] = (
        (picture.body, {"fill": colours.accent}),
        (picture.strokes, pen),
        (picture.details, {"fill": colours.ground}),
    )
    return "".join(element("path", d=moved_path(data, x, y, scale), **paint) for data, paint in layers if data)
