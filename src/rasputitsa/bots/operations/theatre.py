"""What a game tells the planner about one phase."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from rasputitsa.boards.hexes import Sides
from rasputitsa.bots.operations.raids import Raiders
from rasputitsa.bots.operations.supply import Network
from rasputitsa.bots.operations.weights import Temper
from rasputitsa.hexwar.pieces import BaseHex


class Piece(Struct, frozen=True, eq=False):
    """A unit, or the stack that is in mid-move."""

    units: int
    here: BaseHex
    strength: float  # in attack
    value: float
    reach: int = 0  # the hexes that it may end in, if it is to be moved
    may_attack: bool = False


class Task(Struct, frozen=True):
    """Somewhere to head for. Its pull halves when units of the strength that it `needs` are on their way."""

    place: BaseHex
    worth: float
    needs: float
    reason: str
    for_armour: float = 1.0  # times the worth


class Opening(Struct, frozen=True):
    """An overrun that a stack could make."""

    launch: BaseHex
    target: BaseHex
    worth: float
    chance: float  # of clearing the hex
    points_left: float


Posts = tuple[tuple[Piece, BaseHex], ...]
"""Attackers, each with the hex that it attacks from."""


class Theatre(ABC):
    """Sets of hexes and of units are integers. The enemy stands still, and the planner moves `pieces` about."""

    terrain: Any
    sides: Sides
    temper: Temper
    pieces: list[Piece]

    # The side's own units.
    fighters: int
    armour: int
    with_zoc: int
    cancelling: int  # those that let supply through an enemy ZOC
    hubs: int  # depots and HQs
    networks: list[Network]

    # The enemy's hexes.
    enemies: int
    enemy_zoc: int
    enemy_cancelling: int
    targets: int
    enemy_networks: list[Network]
    enemy_pieces: list[Piece]
    raiders: list[Raiders]

    hinterland: int  # the hexes behind the front
    line: int
    places: dict[BaseHex, float]  # the side's own, with what it would cost to lose them
    prizes: dict[BaseHex, float]  # what it gains by ending a move in these

    @abstractmethod
    def fits(self, units: int) -> bool:
        """In one hex."""

    @abstractmethod
    def danger(self, place: Any, units: int) -> float:
        """What the enemy can expect to gain by attacking these units there."""

    @abstractmethod
    def attack_worth(self, target: Any, posts: Posts, is_trapped: bool, bonus: float) -> float:
        """`bonus` is for clearing the hex."""

    @abstractmethod
    def openings(self, units: int) -> Iterable[Opening]:
        """For units in one hex."""

    @abstractmethod
    def tasks(self) -> list[Task]: ...

    @abstractmethod
    def marches(self, units: int, goal: Any) -> Sequence[int]:
        """Item n is the hexes n movement points from the goal."""

    @abstractmethod
    def stations(self, hubs: list[Piece]) -> dict[int, BaseHex]:
        """By unit, where each of these depots or HQs would go by itself."""

    def is_trapped(self, target: BaseHex, covered: int) -> bool:
        """An enemy stack, if every way back is among the hexes that the side holds or has in its ZOC."""
        return not self.sides.across(target.bit) & (self.enemies | ~covered)

    def is_cornered(self, place: BaseHex) -> bool:
        """The same, for the side's own units in a hex."""
        return not self.sides.across(place.bit) & ~self.enemy_zoc & ~self.enemies

    def suitability(self, piece: Piece, task: Task) -> float:
        """Times the task's worth."""
        return 1.0

    def preferences(self, piece: Piece) -> dict[Any, float]:
        """Whatever else the game has to say about some of the hexes in a piece's reach."""
        return {}
