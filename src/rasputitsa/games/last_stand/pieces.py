"""The sides, hexes, units and untried counters as the rules see them.

A set of hexes, of units or of counters is an integer, in which each member's `bit` is set.
"""

from rasputitsa.core.actions import Named
from rasputitsa.games.last_stand.tables import HexRow, SideId, UnitRow, UnitType, UntriedRow, UntriedType
from rasputitsa.hexwar.pieces import BaseHex, BaseUnit, Factors, Side

GERMAN, SOVIET = SIDES = (0, 1)
SIDE_IDS: tuple[SideId, ...] = ("german", "soviet")
UNTRIED_TYPES: tuple[UntriedType, ...] = ("rifle", "tank", "cavalry")


SIDE = (Side("german", "The Germans"), Side("soviet", "The Soviets"))


class Hex(BaseHex, frozen=True, eq=False):
    row: HexRow


def box(id: str) -> Hex:
    return Hex(id, 0, (0, 0), HexRow("0000", "clear", "", "", 0, False, "", False))


OUT = box("out")  # not in this game, or an untried piece that is not in use
POOL = box("pool")  # supply units
OPTIONAL = box("optional")  # 10.2
SPARE = box("spare")  # 14.13
DESTROYED = box("eliminated")


class Unit(BaseUnit, frozen=True, eq=False):
    """An untried unit, such as R12, has no `row` and no strength: it gets a `Counter` when it is first revealed."""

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
