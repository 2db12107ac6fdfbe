"""Coasts, rivers and land cover: read from the data that tools/maps builds, and laid on a board."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import accumulate

import msgspec
from msgspec import Struct

from rasputitsa.drawing.layout import Layout
from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import Box

CREDITS = "Geography from Natural Earth, NOAA ETOPO5 and Bob Jervis's Europa"

Steps = list[int]  # x0, y0, dx1, dy1... in fractions of a projected kilometre


class River(Struct, frozen=True):
    name: str  # empty for those that are never labelled
    rank: int  # 1 for the greatest, to 3
    lines: list[Steps]


class Geography(Struct, frozen=True):
    """Areas are lists of rings, filled by the even-odd rule."""

    steps_per_km: int
    land: list[Steps]
    lakes: list[Steps]
    heights: list[list[Steps]]  # lowest band first
    forest: list[Steps]
    marsh: list[Steps]
    rivers: list[River]
    frontier: list[Steps]


@cache
def load_geography() -> Geography:
    return msgspec.json.decode((files("rasputitsa.drawing") / "data" / "geography.json").read_bytes(), type=Geography)


def on_board(shapes: Iterable[Steps], layout: Layout) -> list[list[Point]]:
    """The lines or rings that show on the board, in board coordinates."""
    steps_per_km = load_geography().steps_per_km
    window = layout.sheet.window(Box(0, 0, layout.width, layout.height))
    left, top, right, bottom = (edge * steps_per_km for edge in window)
    visible = []
    for steps in shapes:
        xs: list[float] = list(accumulate(steps[::2]))
        ys: list[float] = list(accumulate(steps[1::2]))
        if max(xs) < left or min(xs) > right or max(ys) < top or min(ys) > bottom:
            continue
        if min(xs) < left or max(xs) > right or min(ys) < top or max(ys) > bottom:
            xs, ys = _flatten_outside(xs, ys, left, top, right, bottom)
        visible.append(layout.sheet.locate((x / steps_per_km, y / steps_per_km) for x, y in zip(xs, ys, strict=True)))
    return visible


def _flatten_outside(
    xs: list[float], ys: list[float], left: float, top: float, right: float, bottom: float
) -> tuple[list[float], list[float]]:
    """Press the points outside the window onto its edge, and keep few of those. Rings stay closed."""
    kept_xs: list[float] = []
    kept_ys: list[float] = []
    for exact_x, exact_y in zip(xs, ys, strict=True):
        x, y = min(right, max(left, exact_x)), min(bottom, max(top, exact_y))
        along_a_side = x in (left, right) and kept_xs[-2:] == [x, x]
        along_an_end = y in (top, bottom) and kept_ys[-2:] == [y, y]
        if along_a_side or along_an_end:
            del kept_xs[-1], kept_ys[-1]
        kept_xs.append(x)
        kept_ys.append(y)
    return kept_xs, kept_ys
