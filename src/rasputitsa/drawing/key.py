"""The map's key: a sample of each thing that is printed or played, and what it means."""

from rasputitsa.core.artwork import Artwork, KeyEntry, Link, MarkerFace, Place
from rasputitsa.drawing import ovals, places
from rasputitsa.drawing.backdrop import draw_frontier
from rasputitsa.drawing.faces import face_size
from rasputitsa.drawing.layout import KEY_HEADING, KEY_ROW, KEY_WIDTH, key_grid
from rasputitsa.drawing.links import draw_lines
from rasputitsa.drawing.oval_room import plate_icons
from rasputitsa.drawing.shapes import HEXAGON_HALF_HEIGHT, hexagon
from rasputitsa.drawing.svg import BOLD_CENTRED, element, placed, polygon, text

SAMPLE_WIDTH, SAMPLE_HEIGHT = 66, 36
SAMPLE_LINE = [((-29, 0), (30, 0))]


def draw_key(artwork: Artwork) -> str:
    """The panel's top left corner is at the origin."""
    columns, rows = key_grid(artwork)
    parts = [text("KEY", KEY_WIDTH * columns / 2, 50, 30, text_anchor="middle", font_weight="bold", letter_spacing=8)]
    for number, entry in enumerate(artwork.key):
        column, row = divmod(number, rows)
        left, y = KEY_WIDTH * column, KEY_HEADING + KEY_ROW * (row + 0.5) - 4
        parts.append(element("g", _sample(entry), transform=placed(left + 66, y), **BOLD_CENTRED))
        parts.append(text(entry.text, left + 118, y + 8, 23))
    return "".join(parts)


def _sample(entry: KeyEntry) -> str:
    sample = entry.sample
    if isinstance(sample, Place):
        return _oval_specimen(sample) if sample.shape == "oval" else _specimen(sample)
    if isinstance(sample, Link):
        return draw_lines(sample.kind, sample.sides, SAMPLE_LINE)
    if isinstance(sample, str):
        return draw_frontier("M-34 0H34") if sample == "frontier" else draw_lines(sample, (), SAMPLE_LINE)
    width, height = face_size(sample)
    scale = 0.48 if isinstance(sample, MarkerFace) else min(1, SAMPLE_WIDTH / width, SAMPLE_HEIGHT / height)
    return element("use", href=f"#face-{sample.id}", transform=placed(0, 0, scale))


def _oval_specimen(place: Place) -> str:
    """Only the part of the place that the entry is about: its badge, its flag or the icon by its name, else all."""
    oval, icons = place.oval, plate_icons(place)
    if oval.badge:
        return element("g", ovals.draw_badge(oval.badge), transform=placed(0, 0, 0.78))
    if oval.flag and oval.home:
        return element("g", ovals.draw_flag(oval.flag, oval.home), transform=placed(0, 0, 0.7))
    if icons and not oval.goal:
        return ovals.draw_icon(icons[0])
    return element("g", ovals.draw_oval(place), transform=placed(0, 0, 0.23 if oval.goal else 0.27))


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
