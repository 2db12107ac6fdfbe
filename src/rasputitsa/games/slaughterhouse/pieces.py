"""The sides, Areas and counters as the rules see them.

A set of Areas or of counters is an integer, in which each member's `bit` is set.
"""

from typing import Literal

from msgspec import Struct

from rasputitsa.core.actions import Named, Piece, Place
from rasputitsa.games.slaughterhouse.tables import AreaRow, LeaderRow, UnitRow

AXIS, SOVIET = SIDES = (0, 1)
SIDE_IDS: tuple[Literal["axis", "soviet"], ...] = ("axis", "soviet")
ARMY_GROUPS = {"N": "North", "C": "Centre", "S": "South"}


class Side(Named, frozen=True, eq=False):
    """A side as the subject of a log line."""

    title: str


SIDE = (Side("axis", "The Axis"), Side("soviet", "The Soviet side"))


class Area(Place, frozen=True, eq=False):
    """An Area or zone, or a holding box, whose `bit` is 0."""

    index: int
    bit: int
    row: AreaRow
    neighbours: int = 0
    sea_link: int = 0


class Counter(Piece, frozen=True, eq=False):
    """A unit, a leader, or a Security or Partisan marker."""

    index: int
    bit: int
    side: int


class Factors(Struct, frozen=True):
    attack: int
    counter_attack: int
    movement: int

    def __str__(self) -> str:
        return f"{self.attack}-{self.counter_attack}-{self.movement}"


class Unit(Counter, frozen=True, eq=False):
    row: UnitRow
    full: Factors
    reduced: Factors
    is_panzer: bool
    is_minor_ally: bool
    own_leaders: int  # those whose front bears this unit's Command ID


class LeaderFace(Struct, frozen=True):
    name: str
    rating: int
    unit: Unit | None  # the unit with the same Command ID


class Leader(Counter, frozen=True, eq=False):
    row: LeaderRow
    front: LeaderFace
    back: LeaderFace


class Marker(Counter, frozen=True, eq=False):
    """Security if it is Axis, the Partisan if it is Soviet."""

    army_group: str = ""
