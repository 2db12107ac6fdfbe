"""The geography as a rubber sheet, stretched to follow the places so that a port stays on its coast."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import exp

from rasputitsa.drawing.projection import Point
from rasputitsa.drawing.shapes import Box

CELL = 80.0  # board units between the points at which the stretch is worked out; the rest is interpolated
SMOOTHNESS = 130.0  # how far a place drags the ground round it
FAR_REACH = 420.0
FAR_WEIGHT = 0.02
FITTING_PASSES = 3


class Sheet:
    """Turns projected kilometres into board coordinates."""

    def __init__(self, scale: float, offset: Point, pins: Sequence[tuple[Point, Point]], grain: float) -> None:
        """Each pin is a point in scaled kilometres, and where it should end up before `offset` is added.

        `grain` enlarges the distances above, for a board whose places lie further apart.
        """
        self.scale = scale
        self._grain, self._cell_size = grain, CELL * grain
        self._offset = complex(*offset)
        self._homes = [complex(*home) for home, _ in pins]
        wanted = [complex(*target) - complex(*home) for home, target in pins]
        self._pulls = list(wanted)
        # Averaging weakens each pull, so strengthen them by what is missing; a few passes only, to stay smooth.
        for _ in range(FITTING_PASSES):
            self._pulls = [
                pull + shift - self._shift_at(home)
                for pull, shift, home in zip(self._pulls, wanted, self._homes, strict=True)
            ]
        self._slack = self._cell_size / 2 + max((abs(self._shift_at(home)) for home in self._homes), default=0)
        self._corner = cache(self._shift_at_corner)
        self._cell = cache(self._cell_coefficients)

    def locate(self, kilometres: Iterable[Point]) -> list[Point]:
        located = []
        cells_per_km = self.scale / self._cell_size
        for east, south in kilometres:
            column, across = divmod(east * cells_per_km, 1)
            row, down = divmod(south * cells_per_km, 1)
            origin, per_across, per_down, twist = self._cell(column, row)
            point = origin + per_across * across + (per_down + twist * across) * down
            located.append((point.real, point.imag))
        return located

    def window(self, board: Box) -> Box:
        """Kilometres enough to cover the board, however the sheet is stretched."""
        slack = self._slack
        left, top = board.left - self._offset.real - slack, board.top - self._offset.imag - slack
        edges = left, top, left + board.width + 2 * slack, top + board.height + 2 * slack
        return Box(*(edge / self.scale for edge in edges))

    def _cell_coefficients(self, column: float, row: float) -> tuple[complex, complex, complex, complex]:
        top_left, top_right, bottom_left, bottom_right = (
            self._corner(column + right, row + down)
            + complex(column + right, row + down) * self._cell_size
            + self._offset
            for down in (0, 1)
            for right in (0, 1)
        )
        return top_left, top_right - top_left, bottom_left - top_left, bottom_right - bottom_left - top_right + top_left

    def _shift_at_corner(self, column: float, row: float) -> complex:
        return self._shift_at(complex(column, row) * self._cell_size)

    def _shift_at(self, point: complex) -> complex:
        """A weighted mean of the pulls. The slowly fading second term carries the stretch out to the margins."""
        total, weights = 0j, 1e-12
        near, far = (SMOOTHNESS * self._grain) ** 2, (FAR_REACH * self._grain) ** 4
        out_of_reach = 30 * near
        for home, pull in zip(self._homes, self._pulls, strict=True):
            squared = abs(point - home) ** 2
            weight = FAR_WEIGHT / (1 + squared * squared / far)
            if squared < out_of_reach:
                weight += exp(-squared / near)
            total += pull * weight
            weights += weight
        return total / weights
