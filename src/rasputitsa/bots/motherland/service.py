"""What one depot or HQ adds to the supply that the others of its kind give."""

from functools import lru_cache
from heapq import heappop, heappush
from math import sqrt

from rasputitsa.boards.reach import frontiers
from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import disc
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import Deployment
from rasputitsa.bots.motherland.geography import Tally, by_distance, lines_from, overland
from rasputitsa.bots.motherland.goals import need, unguarded_places
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.lines import AXIS_RANGE, HALVES, SOVIET_RANGE, line_ways
from rasputitsa.games.motherland.pieces import AXIS, Hex, Network, Unit

SERVED: dict[Network, tuple[Network, ...]] = {
    "depot": ("german", "allied", "airbase"),
    "soviet-hq": ("soviet", "leader"),
    "finnish-hq": ("finnish",),
    "rumanian-hq": ("rumanian",),
}

Areas = tuple[int, ...]
"""Item n is the hexes in supply with at least n half hexes to spare."""


@lru_cache(maxsize=1024)
def _ranges(board: Board, side: int, is_snow: bool, partisans: int, clear: int, start: int) -> Areas:
    halves = HALVES * (AXIS_RANGE if side == AXIS else SOVIET_RANGE)
    found = frontiers(start & clear, halves, line_ways(board, side, is_snow, partisans), board.map.land, clear)
    return tuple(start | union(found[: halves + 1 - spare]) for spare in range(len(weights.SOUNDNESS)))


def _demand(outlook: Outlook, network: Network) -> dict[Hex, float]:
    position = outlook.position
    served = union(position.board.in_network.get(each, 0) for each in SERVED[network])
    demand = {place: force.value for place, force in Deployment(position, served & position.on_map).at.items()}
    if network == "soviet-hq":  # reinforcements arrive beside HQs, so an empty city or stretch of the line needs one
        for place in outlook.terrain.hexes_in[outlook.front.line]:
            demand[place] = demand.get(place, 0.0) + weights.LINE_CLIENT * need(outlook, place)
        for place, pull in unguarded_places(outlook, is_on_foot=False).items():
            demand[place] = demand.get(place, 0.0) + weights.PLACE_CLIENT * pull
    return demand


class Service:
    """`roots` supply whatever it does; `links` are the other depots, which do so only if they are supplied."""

    def __init__(self, outlook: Outlook, unit: Unit) -> None:
        position, lines = outlook.position, outlook.lines
        self.outlook, self.is_depot = outlook, unit.network == "depot"
        used_up = position.burnt | position.hoarded
        others = position.hexes_of(outlook.board.in_network[unit.network] & ~unit.bit & ~used_up)
        if self.is_depot:
            self.roots, self.links, self.fit = lines.sources, others, outlook.terrain.land
        else:
            own = lines.working_hqs(unit.network) & ~others
            self.roots, self.links = lines.suppliers(SERVED[unit.network][0]) & ~own, 0
            self.fit = lines.hq_area(unit.network)
        demand = _demand(outlook, unit.network)
        self.clients, self.demand = union(place.bit for place in demand), Tally(demand.items())
        self._known: dict[int, Areas] = {}
        risk = 1.0 if position.partisans else weights.WITHOUT_PARTISANS
        self._soundness = [1 - risk * (1 - each) for each in weights.SOUNDNESS]
        self._worth_without, self.linked, self.secure = self._network(self.links)

    def ranges(self, hexes: int) -> Areas:
        if hexes not in self._known:
            lines, is_snow = self.outlook.lines, self.outlook.position.is_snow
            self._known[hexes] = _ranges(lines.board, lines.side, is_snow, lines.partisans, lines.clear, hexes)
        return self._known[hexes]

    def _newly_served(self, areas: Areas, linked: int, secure: int) -> float:
        reached, secured = self.demand.within(areas[0] & ~linked), self.demand.within(areas[weights.SLACK] & ~secure)
        return weights.SUPPLIED * (weights.TAUT * reached + (1 - weights.TAUT) * secured)

    def _network(self, links: int) -> tuple[float, int, int]:
        """Its worth, the hexes in supply, and those with slack. Each unit counts by its soundest way to a root."""
        total, linked, secure, hexes_in = 0.0, 0, 0, self.outlook.terrain.hexes_in
        waiting = [(-1.0, self.roots)]
        while waiting:
            negated, start = heappop(waiting)
            if start != self.roots and not start & links:
                continue
            links &= ~start
            areas = self.ranges(start)
            total -= negated * (self._newly_served(areas, linked, secure) + weights.LINKED)
            linked, secure = linked | areas[0], secure | areas[weights.SLACK]
            for place in hexes_in[areas[0] & links]:
                spare = sum([bool(area & place.bit) for area in areas]) - 1
                heappush(waiting, (negated * self._soundness[spare], place.bit))
        return total, linked, secure

    def gain(self, place: Hex) -> float:
        if self.is_depot:
            return self._network(self.links | place.bit)[0] - self._worth_without
        return self._newly_served(self.ranges(place.bit), self.linked, self.secure) if place.bit & self.fit else 0.0

    def neediest(self, start: int) -> Hex | None:
        """The units or stranded depot that are far from the other suppliers, but not from the start."""
        outlook, terrain, stranded = self.outlook, self.outlook.terrain, self.links & ~self.linked
        rings = lines_from(outlook.board, self.roots | self.links ^ stranded)
        lengths = {place: halves for halves, place in by_distance(terrain, rings, self.clients | stranded)}

        def want(steps: int, place: Hex) -> float:
            around = self.demand.within(disc(terrain, place, weights.HELP_RANGE))
            stretch = min(lengths.get(place, 0) / (HALVES * AXIS_RANGE), weights.MOST_STRETCH)
            size = weights.STRANDED if place.bit & stranded else sqrt(around)
            return stretch * size / (1 + weights.HUB_HEX * steps) ** 2

        places = by_distance(terrain, overland(terrain, start), self.clients | stranded)
        return max(places, key=lambda found: want(*found), default=(0, None))[1]
