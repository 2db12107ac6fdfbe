"""The title, compass, scale and key, along the foot of the board."""

from math import ceil
from textwrap import wrap

from rasputitsa.core.hex_artwork import Boundary, Hex, HexArtwork, HexKeyEntry, Hexside, Source, StatusFace
from rasputitsa.drawing.hexes import edges, routes, sites, waters
from rasputitsa.drawing.hexes.curves import curve_data, placed_at, smooth_line, straight_data
from rasputitsa.drawing.hexes.edges import MARGIN_COLOUR, MARGIN_INK
from rasputitsa.drawing.hexes.faces import hex_face_size
from rasputitsa.drawing.hexes.lattice import MARGIN, PITCH, Lattice
from rasputitsa.drawing.hexes.textures import texture
from rasputitsa.drawing.hexes.trenches import draw_trenches
from rasputitsa.drawing.shapes import star
from rasputitsa.drawing.svg import GOLD, SERIF, element, placed, polygon, rectangle, text

TITLE_WIDTH, TITLE_HEIGHT = 1000, 470
KEY_COLUMN, KEY_ROW = 380, 92
PADDING = 50
SAMPLE_SCALE = 0.68
SAMPLE_LINE = (-58 + 0j, -25 - 16j, 20 + 16j, 58 + 0j)


def board_height(artwork: HexArtwork, lattice: Lattice) -> int:
    """Room for the key under the map, and for the title, which moves up into the corner if that has no hexes."""
    left = lattice.width - PADDING - TITLE_WIDTH
    above_title = max(centre.imag for centre in lattice.hexes if centre.real > left - PITCH / 2)
    title_foot = round(above_title) + lattice.half_height + MARGIN // 2 + TITLE_HEIGHT
    return max(title_foot, lattice.height + KEY_ROW * _key_rows(artwork, lattice)) + PADDING


def _key_rows(artwork: HexArtwork, lattice: Lattice) -> int:
    return ceil(len(artwork.key) / max(1, (lattice.width - TITLE_WIDTH - 2 * PADDING) // KEY_COLUMN))


def draw_legend(artwork: HexArtwork, lattice: Lattice) -> str:
    corner = complex(lattice.width - PADDING, board_height(artwork, lattice) - PADDING)
    parts = [element("g", _title(artwork), transform=placed_at(corner - complex(TITLE_WIDTH / 2, TITLE_HEIGHT)))]
    for number, entry in enumerate(artwork.key):
        column, row = divmod(number, _key_rows(artwork, lattice))
        spot = complex(MARGIN + 46 + KEY_COLUMN * column, lattice.height + KEY_ROW * (row + 0.5))
        parts.append(element("g", _sample(entry, lattice), transform=placed_at(spot, scale=SAMPLE_SCALE)))
        parts.append(text(entry.text, spot.real + 62, spot.imag + 10, 29))
    return element("g", *parts, font_family=SERIF, fill=MARGIN_INK)


def _title(artwork: HexArtwork) -> str:
    """The middle of its top edge is at the origin."""
    half = TITLE_WIDTH / 2 - 40
    small_print = wrap(artwork.note, 78, max_lines=3)
    return element(
        "g",
        text(artwork.title.upper(), 0, 110, 138, fit=2 * half, font_weight="bold"),
        element("path", d=f"M{-half} 150H-34M34 150H{half}", stroke=MARGIN_INK, stroke_width=2.5),
        element("path", d=polygon(star(24, (0, 151))), fill="#d8433a"),
        text(artwork.subtitle, 0, 222, 52, fit=2 * half, font_style="italic"),
        element("g", _scale(artwork.hex_kilometres), transform=placed(-100, 310)),
        element("g", _compass(), transform=placed(half - 110, 318, 1, artwork.north)),
        *(text(line, 0, 410 + 29 * row, 25, fill_opacity=0.85) for row, line in enumerate(small_print)),
        text_anchor="middle",
    )


def _scale(hex_kilometres: float) -> str:
    if not hex_kilometres:
        return ""
    kilometres = 20 * max(1, round(hex_kilometres / 4))
    step = kilometres / hex_kilometres * PITCH / 4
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


def _sample(entry: HexKeyEntry, lattice: Lattice) -> str:
    sample = entry.sample
    if not isinstance(sample, Hex | Hexside | Source | Boundary):
        width = 76 if isinstance(sample, StatusFace) else 100
        return element("use", href=f"#face-{sample.id}", transform=placed(0, 0, width / hex_face_size(sample)[0]))
    terrain = sample.terrain if isinstance(sample, Hex) else "clear"
    ground = element("path", d=straight_data([lattice.corners], closed=True), fill=texture(terrain))
    match sample:
        case Hex():
            flag = sites.draw_flag(0j, sample.value, scale=2) if sample.value else ""
            trench = draw_trenches(lattice, [0j]) if sample.entrenched else ""
            return ground + trench + sites.draw_settlements({0j: sample}) + flag
        case Hexside():
            return ground + _line_sample(sample)
        case Source():
            return ground + edges.draw_band(straight_data([lattice.corners[2:5]]), sample.colour)
        case Boundary():
            return ground + edges.draw_dotted_line("M-54 0H54", sample.colour)


def _line_sample(side: Hexside) -> str:
    bends = smooth_line(SAMPLE_LINE)
    if side.lake:
        return waters.draw_waters([], [waters.lake_shore([-42 + 0j, 42 + 0j])])
    if side.river:
        return waters.draw_waters([waters.Reach(curve_data(bends), waters.MAJOR_WIDTH if side.is_major else 6)], [])
    return routes.draw_routes([routes.Route(side.road or "railway", bends)], [])
