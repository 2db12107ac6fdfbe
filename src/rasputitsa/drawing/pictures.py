"""Small pictures, centred on the origin. Each is a silhouette with details in a second colour."""

from typing import NamedTuple

from rasputitsa.core.artwork import Picture, Side
from rasputitsa.drawing.shapes import Box, chamfered, star
from rasputitsa.drawing.svg import element, number, placed, polygon, text


class Drawing(NamedTuple):
    width: int
    height: int
    body: str  # path data, filled
    details: str = ""  # filled with the second colour
    strokes: str = ""  # drawn with a thick pen, as part of the body


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{number(radius)} {number(radius)} 0 1 1"
    return f"M{number(x - radius)} {number(y)}{arc} {number(2 * radius)} 0{arc} {number(-2 * radius)} 0z"


def _discs(xs: tuple[float, ...], y: float, radius: float) -> str:
    return "".join(_disc(x, y, radius) for x in xs)


DRAWINGS: dict[Picture, Drawing] = {
    "fuel": Drawing(40, 40, "M0-20C5-10 14-3 14 6a14 14 0 0 1-28 0C-14-3-5-10 0-20z", "M-9 5q0 9 9 10q-5-4-6-10z"),
    "ammo": Drawing(40, 40, "M-16 19V-2q0-10 7-19q7 9 7 19V19zM2 19V-2q0-10 7-19q7 9 7 19V19z", "M-17 11h34v2.5h-34z"),
    "food": Drawing(
        40,
        40,
        "M-20 5q0-18 20-18t20 18q0 8-7 8h-26q-7 0-7-8z",
        "M-9-8l3 1-4 10-3-1zM1-9l3 1-4 11-3-1zM10-7l3 1-4 9-3-1z",
    ),
    "truck": Drawing(
        62,
        38,
        "M-28 10V-12q0-4 4-4H7V-11H16l4 9 8 2V10z" + _discs((-16, 17), 10, 7),
        "M10-8h4l3 6h-7z" + _discs((-16, 17), 10.5, 3),
    ),
    "train": Drawing(
        62,
        38,
        "M-29-16h21v4h-2v5H-3v-4h7v4h8l-2-9h11l-2 9q6 1 6 7v4l4 9H-27V-12h-2z" + _discs((-17, -2, 13), 10, 7),
        "M-23-11h9v8h-9zM-8 0H22v2H-8z" + _discs((-17, -2, 13), 10.5, 3),
    ),
    "tank": Drawing(
        80,
        44,
        "M-32 3l4-8h9l4-11h6v-4h10v4h7l3 4H40v4H12v3h14l8 8z"
        "M-31 5h62q8 0 5 7l-4 6q-2 3-6 3h-52q-4 0-6-3l-4-6q-3-7 5-7z",
        _discs((-25, -12.5, 0, 12.5, 25), 13, 4.2),
    ),
    "infantry": Drawing(66, 44, "", strokes="M-30-19H30V19H-30zM-30-19L30 19M-30 19L30-19"),
    "ship": Drawing(
        80,
        44,
        "M-40 7h12V1h-9v-3h17v4h4V-6h4v-9h7v9h4V-21h3v9h6v8h5v6h4v-4h18v3h-9v5l14-2-8 14h-67z",
        _discs((-20, -8, 4, 16), 12, 1.8),
    ),
    "aircraft": Drawing(44, 44, "M0-20q3 1 3 10l18 4v6l-18 2-1 10 7 3v4H-9v-4l7-3-1-10-18-2v-6l18-4q0-9 3-10z"),
    "bunker": Drawing(56, 48, "M-26 21l4-24v-18h11v8h6v-8h10v8h6v-8h11v18l4 24z", "M-14-2h28v7h-28zM-24 12h48v2h-48z"),
    "medal": Drawing(
        50, 60, "M-12-29h24v13l-12 7-12-7z" + polygon(star(24, (0, 9), waist=0.5)), "M-11-28h22v11l-11 6-11-6z"
    ),
    "star": Drawing(44, 44, polygon(star(22, (0, 2)))),
    "halt": Drawing(52, 52, polygon(chamfered(Box.around((0, 0), 24, 24), 14))),
    "anchor": Drawing(40, 40, _disc(0, -14, 5.5), strokes="M0-10V17M-8-5H8M-15 5q2 12 15 12t15-12"),
    "snowflake": Drawing(40, 40, "", strokes="M0-18V18M-15.6-9L15.6 9M-15.6 9L15.6-9"),
    "depot": Drawing(44, 44, "M-21-4L0-19L21-4h-4V16h-34V-4z", "M-10-1h9v7h-9zM1-1h9v7h-9zM-10 8h9v8h-9zM1 8h9v8h-9z"),
    "tent": Drawing(44, 44, "M0-20L21 14h-42z", "M0-2L7 14H-7z"),
}


def draw_picture(picture: Picture, ink: str, second: str, height: float = 0, edge: str = "") -> str:
    """`height` scales it. An `edge` goes round the silhouette, for a picture that is cut out."""
    drawing = DRAWINGS[picture]
    parts = [element("path", d=drawing.body, fill=edge, stroke=edge, stroke_width=4.5)] if edge else []
    if drawing.body:
        parts.append(element("path", d=drawing.body, fill=ink))
    if drawing.strokes:
        parts.append(
            element("path", d=drawing.strokes, fill="none", stroke=ink, stroke_width=5, stroke_linecap="round")
        )
    if drawing.details:
        parts.append(element("path", d=drawing.details, fill=second))
    if picture == "halt":
        parts.append(text("HALT", 0, 7.5, 21, fit=44, fill=second))
    scaled = f"scale({number(height / drawing.height)})" if height else None
    return element("g", *parts, stroke_linejoin="round", transform=scaled)


def draw_emblem(side: Side, x: float, y: float, size: float, **paint: str | float) -> str:
    """The side's shape. All three look equally heavy, and fit a square of `size`."""
    outline = {
        "triangle": polygon(((0, -size * 0.5), (size * 0.53, size * 0.42), (-size * 0.53, size * 0.42))),
        "circle": _disc(0, 0, size * 0.45),
        "square": polygon(chamfered(Box.around((0, 0), size * 0.4, size * 0.4), size * 0.02)),
    }[side.shape]
    return element("path", d=outline, transform=placed(x, y), stroke_linejoin="round", **paint)
