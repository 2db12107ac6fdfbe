"""The cheapest ways for supplies over a player's own areas, and the rail that would improve them."""

from functools import lru_cache
from heapq import heappop, heappush

from rasputitsa.games.race_to_moscow.components import Components
from rasputitsa.games.race_to_moscow.pieces import Area, Colour
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.railheads import railable

BY_TRAIN, BY_TRUCK, BLOCKED = 10, 15, 35  # what a line costs
FRONTLINE_BASE = 15  # more, for starting from one: it gives fewer supplies

Roads = dict[Area, tuple[int, Area]]
"""From each area: the cost of reaching the end, and the next area."""


@lru_cache(maxsize=2048)
def roads_to(board: Components, colour: Colour, end: Area, through: int, by_train: int, by_truck: int) -> Roads:
    found: Roads = {}
    queue = [(0, end.index, end.index)]
    while queue:
        cost, index, following = heappop(queue)
        if (area := board.areas[index]) not in found:
            found[area] = cost, board.areas[following]
            through &= ~area.bit
            for other in board.areas_in[colour.graph.around(area.bit) & through]:
                line = board.line_between(area, other)
                step = BY_TRAIN if by_train & line else BY_TRUCK if by_truck & line else BLOCKED
                heappush(queue, (cost + step, other.index, index))
    return found


def lifeline(position: Position, end: Area) -> list[Area]:
    """From a base to the end, once the lines are clear. It crosses lost ground only if it must."""
    board, group = position.board, position.group
    colour = group.colour
    by_train, by_truck = board.lines_within(group.rail), board.lines_within(group.control)
    for through in (group.control, group.control | position.uncontrolled & colour.areas):
        roads = roads_to(board, colour, end, through, by_train, by_truck)
        costs = {
            base: roads[base][0] + FRONTLINE_BASE * (base is not colour.main_base)
            for base in board.areas_in[colour.bases]
            if base in roads
        }
        if costs:
            route = [min(costs, key=costs.__getitem__)]
            while route[-1] is not end:
                route.append(roads[route[-1]][1])
            return route
    return []


def next_railhead(position: Position, ends: list[Area]) -> Area | None:
    """The first area without rail on the way to one of these, the most important first."""
    areas = railable(position.group)
    return next((area for end in ends if areas for area in lifeline(position, end) if areas & area.bit), None)
