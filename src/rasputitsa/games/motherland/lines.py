"""Lines of communication, and the hexes that each kind of supply reaches (10.1-10.4; 9.2-9.4, 9.7).

A line is traced from the unit, whose own hex neither counts nor needs to be clear. Here it is followed backwards, in
half hexes, so the cost of a step is that of the hex that it leaves.
"""

from functools import cached_property, lru_cache

from rasputitsa.boards.hexes import Sides
from rasputitsa.boards.reach import Way, frontiers
from rasputitsa.boards.sets import union
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.pieces import AXIS, SOVIET, Network
from rasputitsa.games.motherland.position import Position

AXIS_RANGE, SOVIET_RANGE, PORT_RANGE = 4, 6, 2
HALVES = 2


@lru_cache(maxsize=16)
def line_sides(board: Board, has_ice: bool) -> Sides:
    """A major river is crossed only by rail."""
    terrain = board.map
    sides = terrain.passable - terrain.major_rivers | terrain.railways | terrain.causeways
    return sides | terrain.ice if has_ice else sides


@lru_cache(maxsize=64)
def line_ways(board: Board, side: int, is_snow: bool, partisans: int) -> list[Way]:
    terrain, edition = board.map, board.edition
    land, sides = terrain.land, line_sides(board, is_snow and side == SOVIET)
    slow = land & (
        (terrain.arctic if edition.long_going == "arctic" else terrain.tundra) | terrain.swamp * (not is_snow)
    )
    by_cost = (
        (land & ~partisans, terrain.railways, 1),
        (partisans, terrain.railways, 2),
        (land & ~slow & ~partisans, sides, 2),
        (slow ^ partisans, sides, 4),
        (slow & partisans, sides, 8 if edition.partisans_double_swamp else 4),
    )
    return [(origins, crossed, [(cost, land)]) for origins, crossed, cost in by_cost if origins]


@lru_cache(maxsize=512)
def _spread(board: Board, side: int, is_snow: bool, partisans: int, start: int, halves: int, clear: int) -> int:
    return union(frontiers(start, halves, line_ways(board, side, is_snow, partisans), board.map.land, clear))


class Lines:
    """One side's, as things stand. Depots that are `absent` supply nobody."""

    def __init__(self, position: Position, side: int, absent: int = 0, barred_sources: int = 0) -> None:
        self.position, self.side, self.board, self.terrain = position, side, position.board, position.board.map
        self.absent = absent
        edition, enemy = position.edition, 1 - side
        cancelled = (position.projecting if edition.only_zoc_units_cancel_zoc else position.present)[side]
        self.free = self.terrain.land ^ position.present[enemy]
        zone = position.zoc(enemy) & self.free
        self.clear = self.free ^ zone ^ zone & cancelled  # what a line may pass through
        self.partisans = position.partisans & ~position.present[AXIS] if side == AXIS else 0
        self.sources = sources(position, side) & ~barred_sources

    def within(self, suppliers: int, hexes: int) -> int:
        """The hexes from which a line of that length reaches one of the suppliers."""
        start = suppliers & self.clear
        reached = start and _spread(
            self.board, self.side, self.position.is_snow, self.partisans, start, HALVES * hexes, self.clear
        )
        return (reached | suppliers) & self.free

    def along(self, sides: Sides, ends: int) -> int:
        """The hexes from which a line of any length, over those sides, reaches one of the ends."""
        clear = self.clear & sides.ends  # so that what happens away from a railway leaves its trace remembered
        passed = sides.trace(ends & clear, clear)
        return (passed | sides.zone_of(passed) | ends) & self.free

    def by_rail(self, ends: int) -> int:
        return self.along(self.terrain.railways, ends) & self.terrain.on_railway

    @cached_property
    def chain(self) -> list[int]:
        """The Axis sources, then the hexes of the depots that trace to them, then of those that trace to these..."""
        position, board = self.position, self.board
        depots = board.depots & position.on_map & ~position.burnt & ~self.absent
        links = [self.sources]
        if not position.edition.depot_order_matters or board.scenario.has_only_extended_depots:
            return links + self._linked(self.sources, position.hexes_of(depots))
        links += self._linked(self.sources, position.hexes_of(depots & ~board.extended_depots))  # 20.1
        ordinary = union(links[1:])
        return links + self._linked(ordinary, position.hexes_of(depots & board.extended_depots) & ~ordinary)

    def _linked(self, start: int, depots: int) -> list[int]:
        links = []
        while depots and (start := self.within(start, AXIS_RANGE) & depots):
            links.append(start)
            depots ^= start
        return links

    @cached_property
    def ports(self) -> int:
        """The friendly Black Sea ports, if they give supply."""
        terrain, held = self.terrain, self.position.held_by(self.side)
        ports = terrain.ports["black"] & held
        if not ports:
            return 0
        linked = held & self.by_rail(self.sources)
        if self.side == AXIS:
            return ports if linked & terrain.odessa and linked & terrain.sevastopol else 0
        is_blockaded = self.position.axis_held & terrain.sevastopol
        return (ports & ~terrain.odessa if is_blockaded else ports) if linked & terrain.caucasian_ports else 0

    def has_collapsed(self, nation: str) -> bool:
        position = self.position
        lost = position.held_by(SOVIET)
        if position.edition.allies_collapse_when == "occupied":  # which a unit with no ZOC can do without taking it
            lost = position.fallen_capitals & (lost | position.present[SOVIET])
        return bool(self.terrain.capitals[nation] & lost)

    def home(self, nation: str) -> int:
        """An ally's capital. Where that is off the map, the scenario's sources stand in for its railway."""
        return self.terrain.capitals[nation] or self.sources

    def hq_area(self, network: Network) -> int:
        if network == "soviet-hq":
            return self.by_rail(self.sources)
        nation = network.removesuffix("-hq")
        ends = self.home(nation) | self.sources * self.position.edition.allies_use_axis_sources
        return 0 if self.has_collapsed(nation) else self.by_rail(ends)

    def working_hqs(self, network: Network) -> int:
        """Their hexes."""
        hqs = self.board.in_network.get(network, 0) & self.position.on_map
        return hqs and self.position.hexes_of(hqs) & self.hq_area(network)

    def suppliers(self, network: Network) -> int:
        """The hexes to which a unit other than an HQ traces overland."""
        edition = self.position.edition
        if self.side == SOVIET:
            return self.working_hqs("soviet-hq") | self.sources * edition.soviets_trace_to_sources
        if network in ("finnish", "rumanian"):
            hqs = self.working_hqs("finnish-hq" if network == "finnish" else "rumanian-hq")
            found = hqs | self.terrain.capitals[network] | self.sources * edition.allies_use_axis_sources
            return 0 if self.has_collapsed(network) else found
        return union(self.chain) | (self.burning if edition.burnt_depots_give == "supply" else 0)

    @property
    def burning(self) -> int:
        return self.position.hexes_of(self.position.burnt)

    def area(self, network: Network, stretch: int = 1) -> int:
        """Where such a unit is in full supply; or, with a stretch of 2, not isolated."""
        if network.endswith("-hq"):
            return self.hq_area(network)
        length = stretch * (SOVIET_RANGE if self.side == SOVIET else AXIS_RANGE)
        area = self.within(self.suppliers(network), length)
        if network in ("german", "soviet") or (network == "depot" and self.position.edition.depots_use_sea_supply):
            return self._with_sea_supply(area, stretch * PORT_RANGE, length)
        return area

    def _with_sea_supply(self, area: int, hexes: int, length: int) -> int:
        """A line of so many hexes to a port (10.2.3, 10.4.4); or that distance, and an ordinary line (9.71, 9.72)."""
        if self.position.edition.sea_supply_range == "line":
            return area | self.within(self.ports, hexes)
        for port in self.terrain.hexes_in[self.ports]:
            if wanting := self.terrain.near(port.bit, hexes) & self.free & ~area:
                area |= wanting & self.within(port.bit, length)
        return area

    def emergency_area(self, network: Network, stretch: int = 1) -> int:
        """10.2.4"""
        is_served = network in ("german", "allied") and self.position.edition.burnt_depots_give == "emergency"
        return self.within(self.burning, stretch * AXIS_RANGE) if is_served else 0


def capital_sources(position: Position) -> int:
    terrain = position.board.map
    return (terrain.moscow | terrain.baku * position.edition.baku_is_a_source) & ~position.lost_sources


def sources(position: Position, side: int) -> int:
    return position.board.map.sources[side] | (position.gained_sources if side == AXIS else capital_sources(position))


def side_of(network: Network) -> int:
    return SOVIET if network in ("soviet", "leader", "soviet-hq") else AXIS
