"""What is built in a hex: towns, cities and fortresses, and the signs for objectives, ports and supply."""

from cmath import phase, rect
from collections.abc import Iterator, Mapping
from itertools import product
from math import copysign, cos, pi

from rasputitsa.core.hex_artwork import Hex
from rasputitsa.drawing.hexes.curves import curve_data, jitter, noise, placed_at, smooth_ring, straight_data
from rasputitsa.drawing.pictures import draw_picture
from rasputitsa.drawing.svg import BOLD_CENTRED, INK, RED, element, text

BUILT_RADII = {"town": 27, "city": 46, "capital": 54, "fortress": 38}
BLOCK_PITCH = 10
STREET = 3  # how much wider the two main streets are than the others
FLAG_OFFSET = -58 + 0j  # in the gap that even full stacks leave between them
SIGN_OFFSETS = (-64j, 58 + 0j)  # in gaps between the stacks too
BASTIONS = 6
SLATE, TILE = "#4d443c", "#a14e37"


def draw_settlements(hexes: Mapping[complex, Hex]) -> str:
    return "".join(_settlement(centre, place.settlement) for centre, place in hexes.items() if place.settlement)


def _settlement(centre: complex, kind: str) -> str:
    """A town is a loose cluster. A city stands on ground of its own colour, to be told from one at a glance."""
    radius = BUILT_RADII[kind]
    blocks = list(_blocks(centre, radius, gaps=0.2 if kind == "town" else 0.05))
    parts = [element("path", d="".join(data for data, _ in blocks), stroke="#f5ecd0", stroke_width=5)]
    if kind != "town":
        turns = (rect(1, step * pi / 8) for step in range(16))
        limits = smooth_ring([turn * (_reach(centre, radius, turn) + 9) for turn in turns])
        parts = [element("path", d=curve_data(limits) + "z", fill="#f0c880", stroke="#7d5a2e", stroke_width=2)]
    if kind == "fortress":
        parts.insert(0, _ramparts())
    parts += [
        element("path", d="".join(data for data, own in blocks if own == roof), fill=roof) for roof in (SLATE, TILE)
    ]
    return element("g", *parts, transform=placed_at(centre, rect(1, noise(centre) * pi)), stroke_linejoin="round")


def _ramparts() -> str:
    bastion = ((-0.3, 51), (-0.3, 61), (0, 76), (0.3, 61), (0.3, 51))
    corners = [rect(reach, 2 * pi * each / BASTIONS + turn) for each in range(BASTIONS) for turn, reach in bastion]
    return element("path", d=straight_data([corners], closed=True), fill="#b9573f", stroke="#3a231b", stroke_width=4)


def _reach(centre: complex, radius: float, towards: complex) -> float:
    """How far the houses go in one direction: furthest along the main streets."""
    angle = phase(towards)
    return radius * (0.9 + 0.11 * cos(4 * angle) + 0.09 * cos(3 * angle + 3 * noise(centre, 4)))


def _blocks(centre: complex, radius: float, gaps: float) -> Iterator[tuple[str, str]]:
    """Path data for each block of houses, and the colour of its roofs."""
    span = range(-int(radius / BLOCK_PITCH) - 1, int(radius / BLOCK_PITCH) + 1)
    for column, row in product(span, span):
        spot = complex(column + 0.5, row + 0.5) * BLOCK_PITCH
        seed = centre + spot
        is_gap = abs(spot) > BLOCK_PITCH and noise(seed) > 1 - 2 * gaps
        if abs(spot) < _reach(centre, radius, spot) and not is_gap:
            size = 7.5 + 7.5j + jitter(seed, 1) * 2
            aside = complex(copysign(STREET, spot.real), copysign(STREET, spot.imag)) / 2
            corner = spot + aside - size / 2 + jitter(seed, 2)
            width, height = round(size.real), round(size.imag)
            roof = TILE if noise(seed, 3) > 0.3 else SLATE
            yield f"M{round(corner.real)} {round(corner.imag)}h{width}v{height}h-{width}z", roof


def draw_flags(hexes: Mapping[complex, Hex]) -> str:
    flags = (draw_flag(centre + FLAG_OFFSET, place.value) for centre, place in hexes.items() if place.value)
    signs = (
        element("g", sign, transform=placed_at(centre + offset) if place.settlement else placed_at(centre, scale=1.7))
        for centre, place in hexes.items()
        for sign, offset in zip(draw_signs(place), SIGN_OFFSETS, strict=False)
    )
    return "".join((*flags, *signs))


def draw_signs(place: Hex) -> Iterator[str]:
    if place.is_port:
        yield _disc("#1d5c8c") + draw_picture("anchor", "#ffffff", "none", 23)
    if place.supply:
        yield _disc(place.supply) + element("path", d="M-10 0a10 10 0 0 1 20 0z", fill="#ffffff")


def _disc(colour: str) -> str:
    return element("circle", r=16, fill=colour, stroke="#fff8e0", stroke_width=2.5)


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
