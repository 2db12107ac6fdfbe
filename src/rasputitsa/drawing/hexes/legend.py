"""The title, compass, scale and key: in an empty corner of the board if one is large enough, else along its foot."""

from itertools import product
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from rasputitsa.core.hex_artwork import HexArtwork
from rasputitsa.drawing.hexes.curves import placed_at, straight_data
from rasputitsa.drawing.hexes.edges import MARGIN_COLOUR, MARGIN_INK
from rasputitsa.drawing.hexes.key_samples import draw_sample
from rasputitsa.drawing.hexes.lattice import MARGIN, PITCH, Lattice
from rasputitsa.drawing.shapes import star
from rasputitsa.drawing.svg import GOLD, SERIF, element, placed, polygon, rectangle, text, text_width

TITLE_WIDTH, TITLE_HEIGHT = 1000, 470
KEY_COLUMN, KEY_ROW = 380, 92
MOST_SQUEEZE = 1.35  # a longer title is set smaller
PADDING = 50
SAMPLE_SCALE = 0.68
LEAST_SCALE, MOST_SCALE = 0.8, 1.7  # of a legend in a corner
BROAD_BOARD = 4400  # on a broader one, a legend along the foot grows in proportion


class Legend(NamedTuple):
    board_height: int
    title: complex  # the middle of its top edge
    key: complex  # its top left corner
    rows: int
    scale: float


def lay_out_legend(artwork: HexArtwork, lattice: Lattice) -> Legend:
    in_corners = (
        _in_corner(lattice, corner, columns, ceil(len(artwork.key) / columns))
        for corner, columns in product((1 + 0j, 0j, 1 + 1j, 1j), (4, 3, 2))
    )
    best = max(in_corners, key=lambda legend: legend.scale)
    return best if best.scale >= LEAST_SCALE else _along_foot(artwork, lattice)


def _in_corner(lattice: Lattice, corner: complex, columns: int, rows: int) -> Legend:
    """The title over the key, as large as will fit. `corner` is in shares of the board's width and height."""
    width, height = max(TITLE_WIDTH, KEY_COLUMN * columns), TITLE_HEIGHT + PADDING + KEY_ROW * rows
    x = PADDING + corner.real * (lattice.width - 2 * PADDING)
    y = MARGIN + corner.imag * (lattice.height - 2 * MARGIN)
    gaps = ((abs(edge.start.real - x) - MARGIN, abs(edge.start.imag - y) - MARGIN) for edge in lattice.rim)
    scale = min(MOST_SCALE, *(max(across / width, down / height) for across, down in gaps))
    title = complex(x + (0.5 - corner.real) * width * scale, y - corner.imag * height * scale)
    key = title + complex(-KEY_COLUMN * columns / 2, TITLE_HEIGHT + PADDING) * scale
    return Legend(lattice.height, title, key, rows, scale)


def _along_foot(artwork: HexArtwork, lattice: Lattice) -> Legend:
    """The key goes under the map. So does the title, but it moves up into the corner if that has no hexes."""
    scale = max(1, lattice.width / BROAD_BOARD)
    left = lattice.width - PADDING - TITLE_WIDTH * scale
    rows = ceil(len(artwork.key) / max(1, (left - PADDING) // (KEY_COLUMN * scale)))
    above_title = max(centre.imag for centre in lattice.hexes if centre.real > left - PITCH / 2)
    title_foot = above_title + lattice.half_height + MARGIN // 2 + TITLE_HEIGHT * scale
    foot = round(max(title_foot, lattice.height + KEY_ROW * rows * scale))
    title = complex(left + TITLE_WIDTH / 2 * scale, foot - TITLE_HEIGHT * scale)
    return Legend(foot + PADDING, title, complex(MARGIN, lattice.height), rows, scale)


def draw_legend(artwork: HexArtwork, lattice: Lattice, legend: Legend) -> str:
    entries = []
    for number, entry in enumerate(artwork.key):
        column, row = divmod(number, legend.rows)
        spot = complex(46 + KEY_COLUMN * column, KEY_ROW * (row + 0.5))
        entries.append(element("g", draw_sample(entry, lattice), transform=placed_at(spot, scale=SAMPLE_SCALE)))
        entries.append(text(entry.text, spot.real + 62, spot.imag + 10, 29))
    title = element("g", _title(artwork, legend.scale), transform=placed_at(legend.title, scale=legend.scale))
    key = element("g", *entries, transform=placed_at(legend.key, scale=legend.scale))
    return element("g", title, key, font_family=SERIF, fill=MARGIN_INK)


def _title(artwork: HexArtwork, scale: float) -> str:
    """The middle of its top edge is at the origin."""
    half = TITLE_WIDTH / 2 - 40
    title = artwork.title.upper()
    small_print = wrap(artwork.note, 78, max_lines=3)
    return element(
        "g",
        text(
            title,
            0,
            110,
            min(138, round(MOST_SQUEEZE * 2 * half / text_width(title or " ", 1))),
            fit=2 * half,
            font_weight="bold",
        ),
        element("path", d=f"M{-half} 150H-34M34 150H{half}", stroke=MARGIN_INK, stroke_width=2.5),
        element("path", d=polygon(star(24, (0, 151))), fill="#d8433a"),
        text(artwork.subtitle, 0, 222, 52, fit=2 * half, font_style="italic"),
        element("g", _scale(artwork.hex_kilometres, PITCH / scale), transform=placed(-100, 310)),
        element("g", _compass(), transform=placed(half - 110, 318, 1, artwork.north)),
        *(text(line, 0, 410 + 29 * row, 25, fill_opacity=0.85) for row, line in enumerate(small_print)),
        text_anchor="middle",
    )


def _scale(hex_kilometres: float, pitch: float) -> str:
    if not hex_kilometres:
        return ""
    kilometres = 20 * max(1, round(hex_kilometres / 4))
    step = kilometres / hex_kilometres * pitch / 4
    bars = (
        rectangle(step * (n - 2), 0, step, 12, fill=MARGIN_COLOUR if n % 2 else MARGIN_INK, stroke=MARGIN_INK)
        for n in range(4)
    )
    marks = (text(f"{kilometres * n // 4}{' km' * (n == 4)}", step * (n - 2), -11, 27) for n in range(5))
    return "".join((*bars, *marks, text(f"One hex is {hex_kilometres:g} km", 0, 46, 27, font_style="italic")))


def _compass() -> str:
    points = [1j**quarter for quarter in range(4)]
    halves = straight_data(([0j, point * 50, point * (10 + 10j)] for point in points), closed=True)
    return "".join(
        (
            element("circle", r=34, fill="none", stroke=MARGIN_INK, stroke_width=1.5),
            element("path", d=polygon(star(50, points=4, waist=0.28)), fill=MARGIN_COLOUR, stroke=MARGIN_INK),
            element("path", d=halves),
            text("N", 0, -56, 32, font_weight="bold", fill=GOLD),
        )
    )
