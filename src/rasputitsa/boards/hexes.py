"""Hex grids. A set of hexes is an integer, laid out so that a step in any direction is one shift.

A grid is made of lines of hexes: columns if the tops are flat, and rows if they are pointed. Every other line sits half
a hex further along. A hex is addressed by its line and its place along it, which is also how the games number them.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import sqrt
from typing import Literal

from msgspec import Struct

from rasputitsa.boards.sets import Listing, union

Cell = tuple[int, int]
"""A line, and a place along it."""

LINE_SPACING = sqrt(3) / 2


class Shape(Struct, frozen=True):
    tops: Literal["flat", "pointed"]
    shifted: Literal["even", "odd"]  # the lines that sit half a hex further along
    rows_count: Literal["southwards", "northwards"] = "southwards"  # columns always count eastwards

    def half_steps(self, cell: Cell) -> int:
        line, place = cell
        return 2 * place + (line % 2 == (self.shifted == "odd"))

    def centre(self, cell: Cell) -> tuple[float, float]:
        """East and south, where neighbouring centres are 1 apart."""
        across, along = cell[0] * LINE_SPACING, self.half_steps(cell) / 2
        east, rows = (across, along) if self.tops == "flat" else (along, across)
        return east, rows if self.rows_count == "southwards" else -rows


def printed_number(cell: Cell) -> str:
    return f"{cell[0]:02}{cell[1]:02}"


def numbered_cell(number: str) -> Cell:
    """The inverse of `printed_number`. A leading zero may be missing."""
    return divmod(int(number), 100)


class Sides(Struct, frozen=True, cache_hash=True):
    """A set of hexsides: for each of three directions, the hexes that have such a side towards a later hex."""

    first: int
    second: int
    third: int
    far: int  # the shifts of those directions are 1, `far - 1` and `far`

    def __or__(self, other: "Sides") -> "Sides":
        return Sides(self.first | other.first, self.second | other.second, self.third | other.third, self.far)

    def __and__(self, other: "Sides") -> "Sides":
        return Sides(self.first & other.first, self.second & other.second, self.third & other.third, self.far)

    def __sub__(self, other: "Sides") -> "Sides":
        return Sides(self.first & ~other.first, self.second & ~other.second, self.third & ~other.third, self.far)

    def __bool__(self) -> bool:
        return bool(self.first | self.second | self.third)

    def across(self, hexes: int) -> int:
        """Every hex that one of these sides parts from one of those hexes."""
        first, second, third, far = self.first, self.second, self.third, self.far
        near = far - 1
        return (
            (hexes & first) << 1
            | hexes >> 1 & first
            | (hexes & second) << near
            | hexes >> near & second
            | (hexes & third) << far
            | hexes >> far & third
        )

    def among(self, hexes: int) -> "Sides":
        """Those with one of these hexes on each side."""
        far = self.far
        return self & Sides(hexes & hexes >> 1, hexes & hexes >> far - 1, hexes & hexes >> far, far)

    def zone_of(self, hexes: int) -> int:
        """As `across`, for a set that is asked about again and again."""
        return _zone_of(self, hexes)

    @property
    def ends(self) -> int:
        """The hexes that have one of these sides."""
        return self.zone_of(-1)

    def within(self, start: int, steps: int, through: int = -1) -> int:
        """The starting hexes, and those of `through` that a chain of at most so many such hexes joins to them."""
        return _within(self, start, steps, through)

    def trace(self, start: int, through: int) -> int:
        """As `within`, at any distance."""
        return self.within(start, -1, through)

    def rings(self, start: int, through: int = -1) -> Iterator[int]:
        """The starting hexes, then those of `through` that are one step away, then two, and so on."""
        while start:
            yield start
            through &= ~start
            start = self.across(start) & through

    def path(self, start: int, goal: int, through: int = -1) -> list[int]:
        """A shortest chain from one of the starting hexes to one of `goal`, or nothing."""
        rings: list[int] = []
        for ring in self.rings(start, through):
            if ring & goal:
                chain = [ring & goal & -(ring & goal)]
                for earlier in reversed(rings):
                    steps = self.across(chain[-1]) & earlier
                    chain.append(steps & -steps)
                return chain[::-1]
            rings.append(ring)
        return []


_zone_of = lru_cache(maxsize=256)(Sides.across)


@lru_cache(maxsize=2048)
def _within(sides: Sides, start: int, steps: int, through: int) -> int:
    """Supply is traced again and again over a map on which little has changed."""
    frontier = start
    unreached = open_hexes = through & ~start
    while steps and (frontier := sides.across(frontier) & unreached):
        unreached ^= frontier
        steps -= 1
    return start | open_hexes ^ unreached


class Grid:
    def __init__(self, shape: Shape, cells: Iterable[Cell], label: Callable[[Cell], str] = printed_number) -> None:
        self.shape = shape
        ordered = sorted(set(cells))
        halves = [shape.half_steps(cell) for cell in ordered]
        # An odd number of half steps, long enough that no step wraps from the end of one line into the next.
        stride = (max(halves) - min(halves) + 3) | 1
        doubled = [cell[0] * stride + half for cell, half in zip(ordered, halves, strict=True)]
        self.index_of = {cell: (each - doubled[0]) // 2 for cell, each in zip(ordered, doubled, strict=True)}
        self.labels = {cell: label(cell) for cell in ordered}
        self.size = (doubled[-1] - doubled[0]) // 2 + 1
        self.everywhere = whole = union(1 << index for index in self.index_of.values())
        far = (stride + 1) // 2
        self.sides = Sides(whole & whole >> 1, whole & whole >> far - 1, whole & whole >> far, far)
        self.cells_in = Listing({index: cell for cell, index in self.index_of.items()})

    def bit(self, cell: Cell) -> int:
        return 1 << self.index_of[cell]

    def hexsides(self, pairs: Iterable[tuple[Cell, Cell]]) -> Sides:
        """Raises ValueError for two hexes that do not touch."""
        far = self.sides.far
        by_shift = {1: 0, far - 1: 0, far: 0}
        for one, other in pairs:
            if not self.sides.across(self.bit(one)) & self.bit(other):
                raise ValueError(f"{self.labels[one]} and {self.labels[other]} do not touch")
            earlier, later = sorted((self.index_of[one], self.index_of[other]))
            by_shift[later - earlier] |= 1 << earlier
        return Sides(by_shift[1], by_shift[far - 1], by_shift[far], far)

    def distance(self, one: Cell, other: Cell) -> int:
        lines, halves = abs(one[0] - other[0]), abs(self.shape.half_steps(one) - self.shape.half_steps(other))
        return lines + max(halves - lines, 0) // 2
