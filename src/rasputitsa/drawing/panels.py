"""The title, the scale, the key and the frame round the board."""

from textwrap import wrap

from rasputitsa.core.artwork import Artwork, KeyEntry, MarkerFace, Place
from rasputitsa.drawing import places
from rasputitsa.drawing.backdrop import draw_frontier
from rasputitsa.drawing.geography import CREDITS
from rasputitsa.drawing.layout import KEY_HEADING, KEY_ROW, Layout
from rasputitsa.drawing.shapes import HEXAGON_HALF_HEIGHT, Box, chamfered, hexagon, star
from rasputitsa.drawing.svg import INK, PAPER, RED, SANS, SERIF, element, placed, polygon, rectangle, text, text_width

FRAME = "#3a332a"
PARCHMENT = "#f3ebd2"
ITALIC_NARROWNESS = 0.87  # of the serif italic, against the bold sans that text_width measures
SCALE_KM, SCALE_DIVISIONS = 300, 6


def draw_panels(artwork: Artwork, layout: Layout) -> str:
    key = _key(artwork.key, layout.key) if artwork.key else ""
    return element("g", _title(artwork, layout), key, _frame(layout), font_family=SERIF, fill=INK)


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


def _title(artwork: Artwork, layout: Layout) -> str:
    box = layout.title
    room = box.width - 70
    subtitle_size = room / (text_width(artwork.subtitle, ITALIC_NARROWNESS) or 1)
    small_print = [*wrap(artwork.note, 72, max_lines=2), CREDITS]
    lettering = element(
        "g",
        text(artwork.title.upper(), 0, 96, 76, fit=room, font_weight="bold", fill="#8c1d17"),
        element("path", d=f"M{-room / 2} 120H-22M22 120H{room / 2}", stroke=FRAME, stroke_width=2),
        element("path", d=polygon(star(13, (0, 120), points=4)), fill=RED),
        text(artwork.subtitle, 0, 163, min(34, subtitle_size), font_style="italic"),
        _scale_bar(layout.sheet.scale, room),
        *(text(line, 0, box.height - 24 - 20 * row, 18) for row, line in enumerate(reversed(small_print))),
        transform=placed(box.left + box.width / 2, box.top),
        text_anchor="middle",
    )
    return _panel(box) + lettering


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


def _key(entries: tuple[KeyEntry, ...], box: Box) -> str:
    parts = [_panel(box)]
    parts.append(
        text(
            "KEY",
            box.left + box.width / 2,
            box.top + 50,
            30,
            text_anchor="middle",
            font_weight="bold",
            letter_spacing=8,
        )
    )
    for row, entry in enumerate(entries):
        y = box.top + KEY_HEADING + KEY_ROW * (row + 0.5) - 4
        sample_lettering = {"font_family": SANS, "font_weight": "bold", "text_anchor": "middle"}
        parts.append(element("g", _sample(entry), transform=placed(box.left + 66, y), **sample_lettering))
        parts.append(text(entry.text, box.left + 118, y + 8, 23))
    return "".join(parts)


def _sample(entry: KeyEntry) -> str:
    if isinstance(entry.sample, Place):
        return _specimen(entry.sample)
    if isinstance(entry.sample, MarkerFace):
        return element("use", href=f"#face-{entry.sample.id}", transform=placed(0, 0, 0.48))
    if entry.sample == "frontier":
        return draw_frontier("M-34 0H34")
    return places.draw_links(entry.sample, [((-29, 0), (30, 0))])


def _specimen(place: Place) -> str:
    """Only the part of the place that the entry is about: its badges, else its name, else its ground."""
    if place.rating or place.pennant:
        middle = 18 if place.points else 34 if place.pennant else 0
        return element("g", places.draw_badges(place), transform=placed(-middle, -HEXAGON_HALF_HEIGHT))
    if place.name:
        return element("g", places.draw_name(place), transform=placed(0, HEXAGON_HALF_HEIGHT * 0.85, 0.85))
    if place.shape == "zone":
        return element("g", places.draw_zone(place), transform=placed(0, 0, 0.15))
    # At this size the rim has to be drawn heavier for its colour to show.
    rim = element("path", d=polygon(hexagon(72)), fill="none", stroke=place.outline, stroke_width=17)
    return element("g", places.draw_hexagon(place), rim, transform=placed(0, 0, 0.25))
