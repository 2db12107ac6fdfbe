"""The small things that lie on a stack: a unit's status, and the two halves of the stack's total strength."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rasputitsa.core.hex_artwork import Sign, StatusFace
from rasputitsa.drawing.counters import EDGE
from rasputitsa.drawing.pictures import DRAWINGS
from rasputitsa.drawing.shapes import star
from rasputitsa.drawing.svg import element, polygon, text

Half = Literal["attack", "defence"]

STATUS_SIZE = 52
TOTAL_WIDTH, TOTAL_HEIGHT = 31, 22  # of each half
LARGEST_TOTAL = 40
LARGEST_PART_TOTAL = 12  # beside a strength that is not revealed
HALVES: tuple[Half, Half] = ("attack", "defence")

_DROP = "M0-19C4-10 12-3 12 5a12 12 0 0 1-24 0C-12-3-4-10 0-19z"
# Lines, then solid shapes.
SIGNS: dict[Sign, tuple[str, str]] = {
    "no-fuel": ("M-17 17L17-17", _DROP),
    "half-fuel": ("", _DROP + "M0-11C-3-5-8-1-8.5 5H8.5C8-1 3-5 0-11z"),
    "alarm": ("", "M-5-18H5L3 6H-3zM0 9.5a4.6 4.6 0 1 0 .1 0z"),
    "padlock": ("", "M-13-3h3v-5a10 10 0 0 1 20 0v5h3V16h-26zM-5-3H5v-5a5 5 0 0 0-10 0z"),
    "ruin": ("", "M-16 14V-15h7v6h5v-6h4l4 9-5 5 4 6-3 9zM5 14l3-9-3-5 4-3 3 4 4-2V14z"),
    "ring": ("M0-16a16 16 0 1 0 .1 0z", "M0-6.5a6.5 6.5 0 1 0 .1 0z"),
    "burst": ("", polygon(star(23, points=8, waist=0.5))),
    "snowflake": (DRAWINGS["snowflake"].strokes, ""),
    "tick": ("M-13 1l9 10 17-21", ""),
    "swords": ("M-14 14L14-14M14 14L-14-14M-15 4l11 11M15 4L4 15", ""),
}


def draw_status(face: StatusFace) -> str:
    lines, solids = SIGNS[face.sign]
    parts = [element("circle", r=STATUS_SIZE / 2 - 1, fill=face.ground, stroke=EDGE, stroke_width=3)]
    if solids:
        parts.append(element("path", d=solids, fill=face.ink))
    if lines:
        # A rim of the ground colour keeps a line apart from the shape that it crosses.
        for colour, width in ((face.ground, 10), (face.ink, 5.5))[not solids :]:
            parts.append(element("path", d=lines, fill="none", stroke=colour, stroke_width=width))
    return element("g", *parts, stroke_linecap="round" if not solids else None, stroke_linejoin="round")


def total_face(half: Half, factors: Sequence[int | None]) -> str:
    """The id of the face that shows the sum of some factors, of which any may be unrevealed."""
    known = sum(factor for factor in factors if factor)
    if None in factors:
        return f"total-{half}-{known if known <= LARGEST_PART_TOTAL else 0}-untried"
    return f"total-{half}-{min(known, LARGEST_TOTAL + 1)}"


def total_faces() -> Iterator[tuple[str, str]]:
    """Every total that can be shown: its face's id, and its markup."""
    for half in HALVES:
        for known in range(LARGEST_TOTAL + 2):
            words = str(known) if known <= LARGEST_TOTAL else f"{LARGEST_TOTAL}+"
            yield total_face(half, [known]), _total(half, words)
        for known in range(LARGEST_PART_TOTAL + 1):
            yield total_face(half, [known, None]), _total(half, f"{known}+?" if known else "?")


def _total(half: Half, words: str) -> str:
    if half == "attack":
        plate = element("path", d="M16-11H-9q-6 0-6 6V5q0 6 6 6H16z", fill=EDGE, stroke=EDGE)
        return plate + text(words, 1, 7.5, 21, fit=27, fill="#ffffff")
    plate = element("path", d="M-15-11H9q6 0 6 6V5q0 6-6 6H-15z", fill="#fffbea", stroke=EDGE, stroke_width=1.5)
    return plate + text(words, -0.5, 7.5, 21, fit=27, fill=EDGE)
