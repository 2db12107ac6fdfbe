"""Distances, and a sheet on which hexes are scored a set at a time."""

from functools import lru_cache

from rasputitsa.boards.reach import frontiers
from rasputitsa.boards.sets import union
from rasputitsa.games.last_stand.battle import best_ground
from rasputitsa.games.last_stand.mobility import HALVES, Tariff
from rasputitsa.games.last_stand.pieces import Hex
from rasputitsa.games.last_stand.terrain import Map
from rasputitsa.hexwar.odds import Ground

LONGEST_MARCH = 45 * HALVES


@lru_cache(maxsize=4096)
def rings_around(terrain: Map, hexes: int) -> tuple[int, ...]:
    """Item n is the hexes n away, as the crow flies."""
    return tuple(terrain.grid.sides.rings(hexes))


@lru_cache(maxsize=16_384)
def disc(terrain: Map, centre: Hex, radius: int) -> int:
    return terrain.near(centre.bit, radius)


def distance(terrain: Map, hexes: int, place: Hex) -> int:
    """To the nearest of those hexes; beyond the map if there is none."""
    for steps, ring in enumerate(rings_around(terrain, hexes)):
        if ring & place.bit:
            return steps
    return len(terrain.hexes)


@lru_cache(maxsize=2048)
def marches_to(terrain: Map, prices: Tariff, goal: Hex) -> tuple[int, ...]:
    """Item n is the hexes about n half points from the goal, with nobody in the way."""
    ways = [(-1, sides, costs) for sides, costs in (prices.road, *prices.off_road)]
    return tuple(frontiers(goal.bit, LONGEST_MARCH, ways, terrain.everywhere))


@lru_cache(maxsize=2048)
def road_to(terrain: Map, formation: str, place: Hex) -> int:
    """The shortest from a German formation's sources, by primary roads if those lead there."""
    sources = terrain.sources[formation] if formation else terrain.german_sources
    return union(terrain.primary_roads.path(sources, place.bit) or terrain.all_roads.path(sources, place.bit))


@lru_cache(maxsize=8192)
def ground_at(terrain: Map, place: Hex) -> Ground:
    return best_ground(terrain, place.bit)


class Scores(dict[Hex, float]):
    """Of some candidate hexes."""

    def __init__(self, terrain: Map, hexes: int) -> None:
        super().__init__(dict.fromkeys(terrain.hexes_in[hexes], 0.0))
        self.terrain, self.hexes = terrain, hexes

    def among(self, hexes: int) -> tuple[Hex, ...]:
        return self.terrain.hexes_in[hexes & self.hexes]

    def add(self, hexes: int, value: float) -> None:
        if hexes & self.hexes:
            for place in self.among(hexes):
                self[place] += value

    def slope(self, rings: tuple[int, ...], value: float) -> None:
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

    def best(self) -> Hex:
        return max(self, key=self.__getitem__)
