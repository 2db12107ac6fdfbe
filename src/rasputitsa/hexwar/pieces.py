"""What the sides, hexes and units of every hex game have in common."""

import re

from msgspec import Struct

from rasputitsa.boards.hexes import Cell
from rasputitsa.core.actions import Named, Piece, Place

WRITTEN_FACTORS = re.compile("([0-9]{1,2})-([0-9]{1,2})-([0-9]{1,2})")


class Side(Named, frozen=True, eq=False):
    """A side as the subject of a log line."""

    title: str


class BaseHex(Place, frozen=True, eq=False):
    """A hex, whose id is its number; or a holding box, whose `bit` is 0."""

    bit: int
    cell: Cell


class BaseUnit(Piece, frozen=True, eq=False):
    index: int
    bit: int
    side: int


class Factors(Struct, frozen=True):
    attack: int
    defence: int
    movement: int

    @classmethod
    def read(cls, text: str) -> "Factors | None":
        found = WRITTEN_FACTORS.fullmatch(text)
        return cls(*map(int, found.groups())) if found else None

    def __str__(self) -> str:
        return f"{self.attack}-{self.defence}-{self.movement}"
