"""Who draws supply from where, in the form that the planner traces."""

from functools import lru_cache

from rasputitsa.boards.reach import frontiers
from rasputitsa.boards.sets import union
from rasputitsa.bots.operations.supply import Network, Ranges
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.lines import AXIS_RANGE, HALVES, PORT_RANGE, SOVIET_RANGE, Lines, line_ways
from rasputitsa.games.motherland.pieces import AXIS, SOVIET
from rasputitsa.games.motherland.position import Position


@lru_cache(maxsize=4)
def _ranges(board: Board, side: int, is_snow: bool, partisans: int) -> Ranges:
    ways, halves = line_ways(board, side, is_snow, partisans), HALVES * (AXIS_RANGE if side == AXIS else SOVIET_RANGE)
    return Ranges(lambda start, clear: start | union(frontiers(start & clear, halves, ways, board.map.land, clear)))


def networks(position: Position, side: int) -> list[Network]:
    board, terrain, edition, lines = position.board, position.board.map, position.edition, Lines(position, side)
    in_range = _ranges(board, side, position.is_snow, lines.partisans)

    def units(*names: str) -> int:
        return union(members for name, members in board.in_network.items() if name in names) & position.on_map

    sources, by_sea = lines.sources, lines.within(lines.ports, PORT_RANGE)
    if side == SOVIET:
        direct = sources * edition.soviets_trace_to_sources
        members = units("soviet", "leader", "soviet-hq")
        return [Network(members, units("soviet-hq"), sources, in_range, terrain.railways, direct, by_sea)]
    found = [Network(units("german", "allied", "airbase"), units("depot"), sources, in_range, None, sources, by_sea)]
    for nation in ("rumanian", "finnish"):
        if (members := units(nation)) and not lines.has_collapsed(nation):
            shared, hqs = sources * edition.allies_use_axis_sources, units(f"{nation}-hq")
            home, direct = lines.home(nation) | shared, terrain.capitals[nation] | shared
            found.append(Network(members | hqs, hqs, home, in_range, terrain.railways, direct))
    return found
