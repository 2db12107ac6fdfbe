"""The hexes that a side wants under its zones of control, each with a weight of up to 1."""

from functools import lru_cache

from rasputitsa.boards.reach import frontiers, route
from rasputitsa.boards.sets import first, union
from rasputitsa.bots.hexes import disc, distance, rings_around
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.geography import ground_at, road_to
from rasputitsa.games.last_stand.pieces import Hex
from rasputitsa.games.last_stand.terrain import Map

Line = dict[Hex, float]

MOST_COST = 900


@lru_cache(maxsize=4096)
def _west_of(terrain: Map, place: Hex) -> int:
    """In its row."""
    column, row = place.cell
    return union(terrain.at[each, row].bit for each in range(column) if (each, row) in terrain.at)


def _weight(terrain: Map, place: Hex, objectives: int) -> float:
    return max(1 - distance(terrain, objectives, place) / weights.LINE_FADES, weights.LINE_LEAST)


@lru_cache(maxsize=16)
def _ground_costs(terrain: Map, has_rivers: bool) -> dict[Hex, int]:
    costs = {}
    for place in terrain.hexes:
        cost = weights.LINE_CLEAR if ground_at(terrain, place) == "clear" else weights.LINE_ROUGH
        banks = terrain.hexes_in[terrain.all_rivers.across(place.bit) * has_rivers]
        is_behind_river = any(each.cell[0] < place.cell[0] for each in banks)
        costs[place] = (weights.LINE_ENTRENCHED if place.row.entrenchment else cost) + (
            weights.LINE_BEHIND_RIVER * is_behind_river
        )
    return costs


@lru_cache(maxsize=64)
def soviet_line(terrain: Map, germans: int, objectives: int, has_rivers: bool) -> Line:
    """From edge to edge, ahead of the German spearheads: short, on good ground, and giving up few objectives."""
    overrun = germans | union(_west_of(terrain, place) for place in terrain.hexes_in[germans])
    costs = dict(_ground_costs(terrain, has_rivers))
    for steps, ring in enumerate(rings_around(terrain, overrun)):
        extra = (weights.LINE_OVERRUN, weights.LINE_IN_CONTACT)[steps] if steps < 2 else 0
        for place in terrain.hexes_in[ring]:
            costs[place] += extra + steps // weights.LINE_HEXES_A_POINT
    for objective in terrain.hexes_in[objectives & ~overrun]:
        costs[objective] = weights.LINE_OBJECTIVE
        for place in terrain.hexes:
            if place.cell[1] == objective.cell[1] and place.cell > objective.cell:
                costs[place] += weights.LINE_OBJECTIVE_ABANDONED * objective.row.garrisons
    by_cost: dict[int, int] = {}
    for place, cost in costs.items():
        by_cost[cost] = by_cost.get(cost, 0) | place.bit
    ways = [(-1, terrain.grid.sides, sorted(by_cost.items()))]
    north = union(place.bit for place in terrain.hexes if place.cell[1] == 1)
    south = union(place.bit for place in terrain.hexes if (place.cell[0], place.cell[1] + 1) not in terrain.at)
    found = frontiers(north, MOST_COST, ways, terrain.everywhere)
    end = next((first(frontier & south) for frontier in found if frontier & south), 0)
    chain = union(route(found, ways, end)) if end else 0
    return {place: _weight(terrain, place, objectives) for place in terrain.hexes_in[chain & ~germans]}


@lru_cache(maxsize=64)
def screen(terrain: Map, enemies: int, objectives: int) -> Line:
    """Just short of contact, between each enemy stack and the objective nearest to it."""
    rings, hexes = rings_around(terrain, objectives), 0
    for place in terrain.hexes_in[enemies if objectives else 0]:
        steps = distance(terrain, objectives, place)
        hexes |= terrain.near(place.bit, 2) & union(rings[max(steps - 2, 0) : steps])
    beside = terrain.near(enemies, 1) & ~objectives & ~terrain.near(objectives, 1)
    return {place: _weight(terrain, place, objectives) for place in terrain.hexes_in[hexes & ~enemies & ~beside]}


@lru_cache(maxsize=64)
def german_perimeter(terrain: Map, formations: tuple[str, ...], soviets: int, objectives: int) -> Line:
    """Around the objectives and the roads that feed them, on the side that faces the enemy."""
    held = objectives
    for formation in formations:
        on_the_axis = terrain.hexes_in[objectives & road_to(terrain, formation, terrain.capital)]
        held |= union(road_to(terrain, formation, place) for place in on_the_axis)
    line = {}
    for place in terrain.hexes_in[terrain.near(held, weights.PERIMETER) & ~terrain.near(held, weights.PERIMETER - 1)]:
        steps = distance(terrain, soviets, place)
        behind = terrain.hexes_in[held & disc(terrain, place, weights.PERIMETER)]
        if 0 < steps < weights.PERIMETER_FADES and steps <= max(distance(terrain, soviets, each) for each in behind):
            line[place] = 1 - steps / weights.PERIMETER_FADES
    return line
