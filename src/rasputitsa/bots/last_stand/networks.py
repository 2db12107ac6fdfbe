"""Who draws supply from where, in the form that the planner traces."""

from functools import lru_cache
from itertools import islice

from rasputitsa.boards.hexes import Sides
from rasputitsa.boards.sets import union
from rasputitsa.bots.last_stand.survey import next_weather
from rasputitsa.bots.operations.supply import Network, Ranges
from rasputitsa.games.last_stand import lines
from rasputitsa.games.last_stand.pieces import SOVIET
from rasputitsa.games.last_stand.position import Position


@lru_cache(maxsize=4)
def _ranges(sides: Sides, hexes: int) -> Ranges:
    def spread(start: int, clear: int) -> int:
        inner = union(islice(sides.rings(start & clear, clear), hexes))
        return start | inner | sides.across(inner)

    return Ranges(spread)


def networks(position: Position, side: int, is_next_turn: bool) -> list[Network]:
    board, terrain, future = position.board, position.board.map, position.copy()
    future.weather = next_weather(position) if is_next_turn else position.weather
    traced, units = lines.Network(future, side), board.units_of[side] & position.on_map & ~position.offensive

    needy = units & ~board.always_supplied
    if side == SOVIET:
        spread, garrisoned = _ranges(terrain.passable, lines.SOVIET_RANGE), position.hexes_of(units & board.immobile)
        return [
            Network(needy, units & board.hqs, traced.sources, spread, traced.rear_links, traced.sources, garrisoned)
        ]
    found, spread = [], _ranges(terrain.passable, lines.GERMAN_RANGE)
    for formation, members in board.in_formation.items():
        if members & needy:
            sources = terrain.sources[formation] if formation else traced.sources
            hubs = members & units & board.supply_units
            found.append(Network(members & needy, hubs, sources, spread, traced.rear_links, sources))
    return found
