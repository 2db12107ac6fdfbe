"""Where supply reaches (7.2, 7.3)."""

from rasputitsa.boards.hexes import Sides
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Unit
from rasputitsa.games.last_stand.position import Position

GERMAN_RANGE = 8  # 7.21
SUPPORT_RANGE = 4  # 7.44
SOVIET_RANGE, RETURNED_HQ_RANGE = 5, 4  # 7.22


class Network:
    """One side's supply lines, as the position now stands. Zones are sets of hexes."""

    def __init__(self, position: Position, side: int) -> None:
        self.position, self.side = position, side
        self.board, self.map = position.board, position.board.map
        self.unblocked = self.map.everywhere & ~position.present[1 - side]
        self.open = self.unblocked & ~(position.zoc(1 - side) & ~position.present[side])
        self._zones: dict[str, int] = {}
        self._rears: dict[int, int] = {}

    @property
    def sources(self) -> int:
        return self.map.german_sources if self.side == GERMAN else self.position.soviet_sources

    @property
    def rear_links(self) -> Sides:
        """Roads, and for the Soviets railways too (7.32)."""
        position = self.position
        roads = self.map.all_roads if position.variant.all_roads_carry_supply else self.map.roads(position.weather)
        return roads | self.map.railways if self.side == SOVIET else roads

    def rear(self, sources: int) -> int:
        """The hexes that have a rear supply line to one of these sources."""
        if sources not in self._rears:
            self._rears[sources] = self.rear_links.trace(sources & self.open, self.open)
        return self._rears[sources]

    def within(self, origins: int, hexes: int) -> int:
        """The last hex may lie in an enemy ZOC, since a unit that stood there would cancel it (7.33)."""
        inner = self.map.passable.within(origins & self.open, hexes - 1, self.open)
        return (origins | inner | self.map.passable.across(inner)) & self.unblocked

    def unlimited(self) -> int:
        """The hexes with a line of any length to any of the side's sources (7.66)."""
        return self.map.passable.trace(self.sources & self.open, self.open)

    def depots(self, formation: str) -> int:
        """The hexes of a formation's supply units."""
        return self.position.hexes_of(
            self.board.in_formation[formation] & self.board.supply_units & self.position.on_map
        )

    def soviet_zone(self, sources: int) -> int:
        position, rear = self.position, self.rear(sources)
        origins = {SOVIET_RANGE: sources, RETURNED_HQ_RANGE: 0}
        for hq in self.board.units_in[self.board.hqs & position.on_map & ~position.disrupted]:
            origins[hq_range(position, hq)] |= position.where[hq.index].bit & rear
        far, near = origins[SOVIET_RANGE], origins[RETURNED_HQ_RANGE]
        return self.within(far, SOVIET_RANGE) | (self.within(near, RETURNED_HQ_RANGE) if near else 0)

    def zone(self, formation: str = "") -> int:
        """Where a unit of a German formation, an optional reinforcement, or any Soviet unit is in supply."""
        if formation not in self._zones:
            if self.side == SOVIET:
                found = self.soviet_zone(self.sources)
            elif formation:
                sources, depots = self.map.sources[formation], self.depots(formation)
                found = self.within(sources | (depots and depots & self.rear(sources)), GERMAN_RANGE)
            else:
                found = self.within(self.sources, GERMAN_RANGE)  # 7.27
            self._zones[formation] = found
        return self._zones[formation]

    def beyond_reach(self, units: int) -> int:
        """Those of these units that cannot trace supply."""
        units &= ~self.board.always_supplied
        formations = self.board.in_formation if self.side == GERMAN else {"": -1}
        lacking = 0
        for formation, members in formations.items():
            if members & units:
                lacking |= members & units & self.position.units_at(self.side, ~self.zone(formation))
        return lacking


def hq_range(position: Position, hq: Unit) -> int:
    return RETURNED_HQ_RANGE if position.lost[hq.index] else SOVIET_RANGE
