"""For the hex games: distances, and a sheet on which hexes are scored a set at a time."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic, Protocol, TypeVar

from rasputitsa.boards.hexes import Grid
from rasputitsa.boards.sets import Listing, union
from rasputitsa.core.state import State
from rasputitsa.hexwar.pieces import BaseHex, BaseUnit

H = TypeVar("H", bound=BaseHex)


class HexMap(Protocol[H]):
    grid: Grid
    hexes: tuple[H, ...]
    hexes_in: Listing[H]

    def __hash__(self) -> int: ...


def offered_hexes(state: State) -> int:
    return union(action.target.bit for action in state.actions if isinstance(action.target, BaseHex))


def offered_units(state: State) -> list[Any]:
    """They are of the game's own class."""
    return [action.target for action in state.actions if isinstance(action.target, BaseUnit)]


@lru_cache(maxsize=4096)
def rings_around(terrain: HexMap[Any], hexes: int) -> tuple[int, ...]:
    """Item n is the hexes n away, as the crow flies."""
    return tuple(terrain.grid.sides.rings(hexes))


@lru_cache(maxsize=16_384)
def disc(terrain: HexMap[Any], centre: BaseHex, radius: int) -> int:
    return terrain.grid.sides.within(centre.bit, radius)


def distance(terrain: HexMap[H], hexes: int, place: H) -> int:
    """To the nearest of those hexes; beyond the map if there is none."""
    for steps, ring in enumerate(rings_around(terrain, hexes)):
        if ring & place.bit:
            return steps
    return len(terrain.hexes)


class Scores(dict[H, float], Generic[H]):
    """Of some candidate hexes."""

    def __init__(self, terrain: HexMap[H], hexes: int) -> None:
        super().__init__(dict.fromkeys(terrain.hexes_in[hexes], 0.0))
        self.terrain, self.hexes = terrain, hexes

    def among(self, hexes: int) -> tuple[H, ...]:
        return self.terrain.hexes_in[hexes & self.hexes]

    def add(self, hexes: int, value: float) -> None:
        if hexes & self.hexes:
            for place in self.among(hexes):
                self[place] += value

    def slope(self, rings: Sequence[int], value: float) -> None:
        """So much for each ring outwards, counted from the first that holds a candidate."""
        left, steps = self.hexes, 0
        for ring in rings:
            if ring & left:
                self.add(ring, value * steps)
                left &= ~ring
                if not left:
                    return
            steps += left != self.hexes
        self.add(left, value * steps)

    def best(self) -> H:
        return max(self, key=self.__getitem__)
