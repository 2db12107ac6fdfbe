"""What is built in a hex: towns, cities, entrenchments and the flags of objectives."""

from cmath import rect
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from math import pi

from rasputitsa.core.hex_artwork import Hex
from rasputitsa.drawing.hexes.curves import curve_data, jitter, noise, placed_at, smooth_ring, straight_data
from rasputitsa.drawing.hexes.lattice import unit
from rasputitsa.drawing.svg import BOLD_CENTRED, INK, RED, element, text

BUILT_RADII = {"town": 24, "city": 47, "capital": 56}
BLOCK_PITCH = 13.5
FLAG_OFFSET = -58 + 0j  # in the gap that even full stacks leave between them
TRENCH = "#8a3b2a"


def site_definitions(corners: Sequence[complex]) -> str:
    """The trench runs round the hex, so that it shows beside a counter."""
    line: list[complex] = []
    for start, end in pairwise(corner * 0.8 for corner in (*corners, corners[0])):
        step, tooth = (end - start) / 5, unit(start + end) * 6
        line.append(start)
        for first in (start + step, start + 3 * step):
            line += [first, first + tooth, first + step + tooth, first + step]
    data = straight_data([line], closed=True)
    spoil = element("path", d=data, stroke="#f3e6c4", stroke_width=6.5, stroke_opacity=0.75)
    trench = element("path", d=data, stroke=TRENCH, stroke_width=2.6)
    return element("g", spoil, trench, id="trench", fill="none", stroke_linejoin="round")


def draw_trenches(hexes: Mapping[complex, Hex]) -> str:
    return "".join(element("use", href="#trench", x=at.real, y=at.imag) for at in hexes if hexes[at].entrenched)


def draw_settlements(hexes: Mapping[complex, Hex]) -> str:
    return "".join(_settlement(centre, place.settlement) for centre, place in hexes.items() if place.settlement)


def _settlement(centre: complex, kind: str) -> str:
    radius = BUILT_RADII[kind]
    limits = [rect(radius * (1.14 + 0.12 * noise(centre, turn)), turn * pi / 5) for turn in range(10)]
    ground, rim = ("#eadcb9", "#b9a67c") if kind == "town" else ("#ecc98f", "#8d6a3c")
    blocks = list(_blocks(centre, radius))
    return element(
        "g",
        element("path", d=curve_data(smooth_ring(limits)) + "z", fill=ground, stroke=rim, stroke_width=1.5),
        element("path", d="".join(data for data, tiled in blocks if not tiled), fill="#4d443c"),
        element("path", d="".join(data for data, tiled in blocks if tiled), fill="#9a4a35"),
        transform=placed_at(centre, rect(1, noise(centre) * pi / 4)),
    )


def _blocks(centre: complex, radius: float) -> Iterator[tuple[str, bool]]:
    """Path data for each block of houses, and whether its roofs are red. The outskirts have gaps."""
    span = range(-int(radius / BLOCK_PITCH) - 1, int(radius / BLOCK_PITCH) + 1)
    for column, row in product(span, span):
        spot = complex(column + 0.5, row + 0.5) * BLOCK_PITCH
        seed = centre + spot
        if abs(spot) < radius * (0.93 + 0.13 * noise(seed)):
            size = 9.5 + 9.5j + jitter(seed, 1) * 2
            corner = spot - size / 2 + jitter(seed, 2)
            width, height = round(size.real), round(size.imag)
            yield f"M{corner.real:.0f} {corner.imag:.0f}h{width}v{height}h-{width}z", noise(seed, 3) > 0.25


def draw_flags(hexes: Mapping[complex, Hex]) -> str:
    flags = (draw_flag(centre + FLAG_OFFSET, place.value) for centre, place in hexes.items() if place.value)
    return "".join(flags)


def draw_flag(point: complex, value: int, scale: float = 1) -> str:
    cloth = "M13-14q-7-4-14 0t-15 0v26q8 4 15 0t14 0z"
    return element(
        "g",
        element("path", d=cloth, fill=RED, stroke="#fff8e0", stroke_width=3.5, paint_order="stroke"),
        element("path", d="M-16-19V24", stroke=INK, stroke_width=2.6, stroke_linecap="round"),
        text(str(value), -1, 7.5, 23, fit=24, fill="#ffe27a"),
        transform=placed_at(point, scale=scale),
        **BOLD_CENTRED,
    )
