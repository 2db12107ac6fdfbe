"""Irregular, smooth lines, and their path data."""

from cmath import phase
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import degrees, sin
from typing import NamedTuple

from rasputitsa.drawing.svg import compact_path, placed


class Bend(NamedTuple):
    """A quadratic curve."""

    start: complex
    control: complex
    end: complex

    def at(self, share: float) -> complex:
        return self.start * (1 - share) ** 2 + self.control * 2 * share * (1 - share) + self.end * share**2


def noise(point: complex, salt: int = 0) -> float:
    """From -1 to 1, and fixed for the point, so that editing one hex redraws nothing elsewhere."""
    return sin(point.real * 12.9898 + point.imag * 78.233 + salt * 37.719) * 43758.5453 % 1 * 2 - 1


def jitter(point: complex, salt: int = 0) -> complex:
    return complex(noise(point, salt), noise(point, salt + 100))


def smooth_line(points: Sequence[complex]) -> list[Bend]:
    """From the first point to the last, with a bend round each of the others, of which there must be one."""
    joints = [points[0], *((one + other) / 2 for one, other in pairwise(points[1:-1])), points[-1]]
    return [Bend(start, control, end) for control, (start, end) in zip(points[1:-1], pairwise(joints), strict=True)]


def smooth_ring(points: Sequence[complex]) -> list[Bend]:
    seam = (points[-1] + points[0]) / 2
    return smooth_line([seam, *points, seam])


def curve_data(bends: Sequence[Bend]) -> str:
    """Path data in whole units and relative steps, for bends that follow one another."""
    x, y = round(bends[0].start.real), round(bends[0].start.imag)
    start, steps = f"M{x} {y}q", []
    for _, control, end in bends:
        to_x, to_y = round(end.real), round(end.imag)
        steps.append(f"{round(control.real) - x} {round(control.imag) - y} {to_x - x} {to_y - y}")
        x, y = to_x, to_y
    return start + " ".join(steps).replace(" -", "-")


def straight_data(lines: Iterable[Iterable[complex]], *, closed: bool = False) -> str:
    return compact_path(([(point.real, point.imag) for point in line] for line in lines), closed=closed)


def placed_at(point: complex, along: complex = 1, scale: float = 1) -> str:
    """A transform that moves the origin to the point and turns the x axis to lie along a vector."""
    return placed(round(point.real), round(point.imag), scale, round(degrees(phase(along))))


def rightwards(vector: complex) -> complex:
    """The vector or its opposite, so that lettering along it is not upside down."""
    return -vector if vector.real < 0 else vector
