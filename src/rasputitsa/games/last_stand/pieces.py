"""The sides, hexes, units and untried counters as the rules see them.

A set of hexes, of units or of counters is an integer, in which each member's `bit` is set.
"""

from msgspec import Struct

from rasputitsa.boards.hexes import Cell
from rasputitsa.core.actions import Named, Piece, Place
from rasputitsa.games.last_stand.tables import HexRow, SideId, UnitRow, UnitType, UntriedRow, UntriedType

GERMAN, SOVIET = SIDES = (0, 1)
SIDE_IDS: tuple[SideId, ...] = ("german", "soviet")
UNTRIED_TYPES: tuple[UntriedType, ...] = ("rifle", "tank", "cavalry")


class Side(Named, frozen=True, eq=False):
    """A side as the subject of a log line."""

    title: str


SIDE = (Side("german", "The Germans"), Side("soviet", "The Soviets"))


class Hex(Place, frozen=True, eq=False):
    """A hex, whose id is its number; or a holding box, whose `bit` is 0."""

    bit: int
    cell: Cell
    row: HexRow


def box(id: str) -> Hex:
    return Hex(id, 0, (0, 0), HexRow("0000", "clear", "", "", 0, False, "", False))


OUT = box("out")  # not in this game, or an untried piece that is not in use
POOL = box("pool")  # supply units
OPTIONAL = box("optional")  # 10.2
SPARE = box("spare")  # 14.13
DESTROYED = box("eliminated")


class Factors(Struct, frozen=True):
    attack: int
    defence: int
    movement: int

    def __str__(self) -> str:
        return f"{self.attack}-{self.defence}-{self.movement}"


class Unit(Piece, frozen=True, eq=False):
    """An untried unit, such as R12, has no `row` and no strength: it gets a `Counter` when it is first revealed."""

    index: int
    bit: int
    side: int
    type: UnitType
    name: str
    formation: str
    steps: tuple[Factors, ...]
    row: UnitRow | None


class Counter(Named, frozen=True, eq=False):
    """The revealed side of an untried unit."""

    bit: int
    row: UntriedRow
    factors: Factors
