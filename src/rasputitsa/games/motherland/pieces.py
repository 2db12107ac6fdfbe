"""The sides, hexes, boxes, units and strength markers as the rules see them.

A set of hexes or of units is an integer, in which each member's `bit` is set.
"""

from typing import Literal

from msgspec import Struct

from rasputitsa.core.actions import Named
from rasputitsa.games.motherland.tables import Grade, HexRow, UnitRow
from rasputitsa.hexwar.pieces import BaseHex, BaseUnit, Factors, Side

AXIS, SOVIET = SIDES = (0, 1)
SIDE_IDS = ("axis", "soviet")
SIDE = (Side("axis", "The Axis"), Side("soviet", "The Soviets"))

ASSETS = ("factory", "oil", "pipeline", "coal", "iron", "minerals", "port")
DEPOTS = ("depot", "extended-depot")

Network = Literal[
    "german", "airbase", "allied", "depot", "finnish", "rumanian", "finnish-hq", "rumanian-hq",
    "soviet", "leader", "soviet-hq", "",
]  # fmt: skip
"""Units that trace supply in the same way. Economic assets and partisans have none."""


class Hex(BaseHex, frozen=True, eq=False):
    """Its id is the edition's own number for it."""

    row: HexRow


def box(id: str) -> Hex:
    return Hex(id, 0, (0, 0), HexRow("0000", "main", "clear", "", "", "", "", False, ""))


OUT = box("out")  # not in this game, or an unnamed counter that is not in use
POOL = box("pool")  # the Breakdown & Buildup box, the Force Pool, and the pool of Leaders
DUE = box("due")  # reinforcements that may be placed
PROMOTION = box("promotion")  # Guards and Shock armies that wait to replace another
PROMOTED = box("promoted")  # the armies that they have replaced
PARADROP = box("paradrop")
EVACUATED = box("evacuated")
WRECKED = box("destroyed")  # economic assets
DEAD = box("eliminated")
BOXES = (OUT, POOL, DUE, PROMOTION, PROMOTED, PARADROP, EVACUATED, WRECKED, DEAD)


class Gait(Struct, frozen=True, cache_hash=True):
    """All that decides what a unit pays for terrain."""

    mode: Literal["foot", "mountain", "motorized", "rail"]
    is_german: bool
    crosses_ice: bool


class Unit(BaseUnit, frozen=True, eq=False):
    """A Soviet army has a `grade`, and takes its strength from a marker."""

    row: UnitRow
    faces: tuple[Factors, ...]
    grade: Grade | None
    steps: int  # at full strength, with those of the battlegroup that a German corps leaves
    stacking: int
    gait: Gait
    network: Network

    @property
    def type(self) -> str:
        return self.row.type


class Marker(Named, frozen=True, eq=False):
    """A kind of strength marker: attack and defence, at full and at reduced strength."""

    index: int
    grade: Grade
    is_early: bool
    faces: tuple[tuple[int, int], tuple[int, int]]
