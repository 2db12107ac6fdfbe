"""Distances, and the cheapest way from a colour's base and Armies to a Victory area."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from rasputitsa.bots.memo import Memo
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.games.race_to_moscow.components import Components
from rasputitsa.games.race_to_moscow.pieces import Area, Colour
from rasputitsa.games.race_to_moscow.position import Group, Position

FAR = 99


@lru_cache(maxsize=8192)
def distances(board: Components, colour: Colour, start: int, through: int = -1) -> tuple[int, ...]:
    """By area: how many of the colour's lines lie between it and the nearest of `start`."""
    found = [FAR] * len(board.areas)
    for distance, ring in enumerate(colour.graph.rings(start, through)):
        for area in board.areas_in[ring]:
            found[area.index] = distance
    return tuple(found)


@lru_cache(maxsize=8192)
def haulage(board: Components, colour: Colour, start: int, control: int, open_land: int) -> tuple[int, ...]:
    """Distances over the colour's own areas. What is cut off is reckoned across the gap, as if further away."""
    linked = distances(board, colour, start, control)
    if all(linked[area.index] != FAR for area in board.areas_in[control & ~colour.printed | colour.main_base.bit]):
        return linked
    across = distances(board, colour, start, control | open_land)
    return tuple(
        min(far + weights.CUT_OFF, FAR) if near == FAR else near for near, far in zip(linked, across, strict=True)
    )


@lru_cache(maxsize=64)
def depths(board: Components, colour: Colour) -> tuple[int, ...]:
    """By area: how far supplies must come. A Frontline base gives fewer, so it counts as some way back."""
    main, any_base = distances(board, colour, colour.main_base.bit), distances(board, colour, colour.bases)
    return tuple(min(far, near + weights.FRONTLINE_DEPTH) for far, near in zip(main, any_base, strict=True))


def token_price(depth: int) -> float:
    return weights.HAUL * (depth + weights.AT_BASE) + weights.READY[0]


def capture_cost(position: Position, colour: Colour, area: Area) -> float:
    tokens = weights.MARKER_TOKENS if position.markers & area.bit else weights.OPEN_AREA_TOKENS
    tokens += bool(position.bunkers & area.bit)
    return weights.CAPTURE + weights.CAPTURE_MARGIN * tokens * token_price(depths(position.board, colour)[area.index])


class Drive(NamedTuple):
    """For each area from which a Victory area can be reached: the cost of getting there, and the next area."""

    costs: dict[Area, float]
    onward: dict[Area, Area]

    def cost(self, start: Area) -> float:
        return self.costs.get(start, weights.NO_WAY)

    def road(self, start: Area) -> int:
        """The areas after `start`."""
        areas = 0
        while start in self.onward:
            start = self.onward[start]
            areas |= start.bit
        return areas


_drives = Memo[Drive]()


def drive(position: Position, group: Group) -> Drive:
    colour = group.colour
    open_land = position.uncontrolled & colour.areas
    key = (colour, group.control, open_land, position.markers & open_land, position.bunkers & open_land)
    return _drives.get(key) or _drives.keep(key, _search_from_goals(position, group, open_land))


def _search_from_goals(position: Position, group: Group, open_land: int) -> Drive:
    board, colour = position.board, group.colour
    unreached = open_land | group.control
    queue = [(0.0, goal.index, goal.index) for goal in board.areas_in[colour.goals & unreached]]
    found = Drive({}, {})
    while queue:
        cost, index, following = heappop(queue)
        area = board.areas[index]
        if unreached & area.bit:
            unreached ^= area.bit
            found.costs[area] = cost
            if following != index:
                found.onward[area] = board.areas[following]
            cost += capture_cost(position, colour, area) if open_land & area.bit else weights.OWN_AREA_STEP
            for neighbour in board.areas_in[colour.graph.around(area.bit) & unreached]:
                heappush(queue, (cost, neighbour.index, index))
    return found


@lru_cache(maxsize=4096)
def _route(board: Components, colour: Colour, end: Area, control: int, rail: int, open_land: int) -> tuple[Area, ...]:
    for through in (control, control | open_land):
        away = distances(board, colour, end.bit, through)
        route = [min(board.areas_in[colour.bases], key=lambda base: away[base.index])]
        if away[route[0].index] != FAR:
            while route[-1] is not end:
                around = board.areas_in[colour.graph.around(route[-1].bit)]
                route.append(
                    min(around, key=lambda area: (away[area.index], not rail & area.bit, not control & area.bit))
                )
            return tuple(route)
    return ()


def supply_route(position: Position, group: Group, end: Area) -> tuple[Area, ...]:
    """A shortest chain from the nearest base, by rail where it can be. It crosses lost ground only if it must."""
    colour = group.colour
    return _route(position.board, colour, end, group.control, group.rail, position.uncontrolled & colour.areas)
