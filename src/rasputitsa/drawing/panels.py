"""The title, the scale, the key and the frame round the board."""

from textwrap import wrap

from rasputitsa.core.artwork import Artwork
from rasputitsa.drawing.geography import CREDITS
from rasputitsa.drawing.key import draw_key
from rasputitsa.drawing.layout import TITLE_HEIGHT, TITLE_WIDTH, Layout
from rasputitsa.drawing.shapes import Box, chamfered, star
from rasputitsa.drawing.svg import INK, PAPER, RED, SERIF, element, placed, polygon, rectangle, text, text_width

FRAME = "#3a332a"
PARCHMENT = "#f3ebd2"
ITALIC_NARROWNESS = 0.87  # of the serif italic, against the bold sans that text_width measures
SCALE_KM, SCALE_DIVISIONS = 300, 6


def draw_panels(artwork: Artwork, layout: Layout) -> str:
    scale = artwork.print_scale

    def panel(box: Box, contents: str) -> str:
        blank = _panel(Box(0, 0, box.width / scale, box.height / scale))
        return element("g", blank, contents, transform=placed(box.left, box.top, scale))

    title = panel(layout.title, _title(artwork, layout.sheet.scale / scale))
    key = panel(layout.key, draw_key(artwork)) if artwork.key else ""
    return element("g", title, key, _frame(layout), font_family=SERIF, fill=INK)


def _frame(layout: Layout) -> str:
    def border(inset: float, colour: str, width: float) -> str:
        size = layout.width - 2 * inset, layout.height - 2 * inset
        return rectangle(inset, inset, *size, fill="none", stroke=colour, stroke_width=width)

    return border(11, FRAME, 24) + border(17, PARCHMENT, 6)


def _panel(box: Box) -> str:
    inner = Box(box.left + 9, box.top + 9, box.right - 9, box.bottom - 9)
    edge = polygon(chamfered(box, 16))
    return "".join(
        (
            element("path", d=edge, fill=INK, opacity=0.25, transform=placed(4, 6)),
            element("path", d=edge, fill=PARCHMENT, stroke=FRAME, stroke_width=4),
            element("path", d=polygon(chamfered(inner, 12)), fill="none", stroke=FRAME, stroke_width=1.2),
        )
    )


def _title(artwork: Artwork, units_per_km: float) -> str:
    room = TITLE_WIDTH - 70
    subtitle_size = room / (text_width(artwork.subtitle, ITALIC_NARROWNESS) or 1)
    small_print = [*wrap(artwork.note, 72, max_lines=2), CREDITS]
    return element(
        "g",
        text(artwork.title.upper(), 0, 96, 76, fit=room, font_weight="bold", fill="#8c1d17"),
        element("path", d=f"M{-room / 2} 120H-22M22 120H{room / 2}", stroke=FRAME, stroke_width=2),
        element("path", d=polygon(star(13, (0, 120), points=4)), fill=RED),
        text(artwork.subtitle, 0, 163, min(34, subtitle_size), font_style="italic"),
        _scale_bar(units_per_km, room),
        *(text(line, 0, TITLE_HEIGHT - 24 - 20 * row, 18) for row, line in enumerate(reversed(small_print))),
        transform=placed(TITLE_WIDTH / 2, 0),
        text_anchor="middle",
    )


def _scale_bar(units_per_km: float, room: float) -> str:
    kilometres = SCALE_KM if SCALE_KM * units_per_km < room - 120 else SCALE_KM // 2
    length, top = kilometres * units_per_km, 208
    step = length / SCALE_DIVISIONS
    bars = (
        rectangle(step * n - length / 2, top, step, 9, fill=PAPER if n % 2 else FRAME, stroke=FRAME, stroke_width=1.5)
        for n in range(SCALE_DIVISIONS)
    )
    marks = (text(str(kilometres * n // 3), length * (n / 3 - 0.5), top - 7, 19) for n in range(3))
    # The sheet is stretched to follow the places, so no single scale is exact.
    return "".join((*bars, *marks, text(f"about {kilometres} km", length / 2, top - 7, 19)))
