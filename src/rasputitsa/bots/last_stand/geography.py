"""Marches, roads and ground."""

from functools import lru_cache

from rasputitsa.boards.reach import frontiers
from rasputitsa.boards.sets import union
from rasputitsa.games.last_stand.battle import best_ground
from rasputitsa.games.last_stand.mobility import HALVES, Tariff
from rasputitsa.games.last_stand.pieces import Hex
from rasputitsa.games.last_stand.terrain import Map
from rasputitsa.hexwar.odds import Ground

LONGEST_MARCH = 45 * HALVES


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
