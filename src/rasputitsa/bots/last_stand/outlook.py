"""One side's view of the position at one decision: its supply, its exposure, and the worth of attacking each hex."""

from functools import cached_property

from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import disc
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.geography import ground_at, road_to
from rasputitsa.bots.last_stand.odds import (
    ATTACK_DIE,
    OVERRUN_DIE,
    Stakes,
    column_odds,
    column_worths,
    expected,
    stakes_at,
)
from rasputitsa.bots.last_stand.strengths import is_last_turn
from rasputitsa.bots.last_stand.survey import next_weather, survey_of
from rasputitsa.games.last_stand import mobility
from rasputitsa.games.last_stand.battle import AIR_SHIFT, unbridged_rivers
from rasputitsa.games.last_stand.lines import GERMAN_RANGE, SOVIET_RANGE, Network
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex
from rasputitsa.games.last_stand.position import Position


class Outlook:
    def __init__(self, position: Position, side: int) -> None:
        self.position, self.side = position, side
        self.board, self.terrain = position.board, position.board.map
        self.own = self.board.units_of[side] & position.on_map
        self.survey = survey_of(position, side)
        self.enemy_zoc = position.zoc(1 - side)
        self.unbridged = unbridged_rivers(position)
        self._zones: dict[str, int] = {}
        self._stakes: dict[Hex, Stakes] = {}

    @cached_property
    def network(self) -> Network:
        """As it will be at the next supply check, if nobody moves."""
        future = self.position.copy()
        future.weather = next_weather(future)
        return Network(future, self.side)

    def depots(self, formation: str) -> int:
        """The supply units or HQs that can serve it, and that are not about to be used up."""
        board = self.board
        units = board.supply_units & board.in_formation[formation] if self.side == GERMAN else board.hqs
        return units & self.own & ~self.position.offensive

    def sources(self, formation: str) -> int:
        return self.terrain.sources[formation] if formation else self.network.sources

    def supply_zone(self, formation: str) -> int:
        """Where its units can expect supply, given that depots which have yet to move will follow them."""
        if formation not in self._zones:
            self._zones[formation] = self.zone_from(formation, self.depots(formation))
        return self._zones[formation]

    def zone_from(self, formation: str, depots: int) -> int:
        position, network, sources = self.position, self.network, self.sources(formation)
        origins = position.hexes_of(depots)
        if following := self.board.units_in[depots & position.ready]:
            steps = min(mobility.allowance(position, depot) for depot in following)
            roads, clear = self.terrain.roads(position.weather), network.open
            origins |= roads.within(position.hexes_of(depots & position.ready), steps, clear)
        reach = GERMAN_RANGE if self.side == GERMAN else SOVIET_RANGE
        return network.within(sources | origins & network.rear(sources), reach)

    def leash(self, formation: str) -> int:
        """Where its units may wait for supply: a cut road may be cleared, and depots that the snow took will return."""
        zone, position = self.supply_zone(formation), self.position
        if self.side == SOVIET:
            return zone
        held = 0 if self.survey.posture.is_advancing else self.terrain.near(position.occupied, weights.NEARBY)
        return zone | held | self.network.within(position.hexes_of(self.depots(formation)), GERMAN_RANGE)

    def lifeline(self, formation: str) -> int:
        """The roads from a German formation's sources to its supply units, and on towards its leading troops."""
        position, terrain = self.position, self.terrain
        members = self.board.in_formation[formation] & position.on_map
        ends = position.hexes_of(members & self.board.supply_units)
        axis = road_to(terrain, formation, terrain.capital) & terrain.near(position.hexes_of(members), 1)
        heads = (*terrain.hexes_in[ends], *terrain.hexes_in[axis][-1:])  # hexes are listed from west to east
        return union(road_to(terrain, formation, place) for place in heads)

    @cached_property
    def lifelines(self) -> int:
        return union(map(self.lifeline, self.board.formations))

    def raiders_on(self, roads: int) -> int:
        """The Soviet hexes that close them to the Germans, or will once they are in good order."""
        position = self.position
        return self.terrain.near(roads, 1) & position.manned[SOVIET] | roads & position.present[SOVIET]

    @cached_property
    def raiders(self) -> int:
        return self.raiders_on(self.lifelines) if self.side == GERMAN else 0

    @cached_property
    def lurkers(self) -> int:
        """The Soviet hexes within a short march of a lifeline."""
        near = self.terrain.near(self.lifelines, weights.LURKING_RANGE) if self.side == GERMAN else 0
        return near & self.survey.mobile_hexes

    def cover(self, without: int) -> tuple[int, int]:
        """The hexes in or next to one of the side's hexes that has a ZOC, and those so covered twice."""
        position, hexes = self.position, self.position.projecting[self.side]
        for place in self.terrain.hexes_in[position.hexes_of(without)]:
            if not position.stacks[place] & position.exerting & ~without:
                hexes &= ~place.bit
        once = twice = 0
        for place in self.terrain.hexes_in[hexes]:
            around = disc(self.terrain, place, 1)
            once, twice = once | around, twice | once & around
        return once, twice

    def exposed(self, covered: int, by_road: bool = True) -> int:
        """Where the enemy can get in his next turn without passing through those hexes."""
        sides, weather, reached = self.terrain.passable, self.survey.enemy_weather, 0
        for pace, hexes in self.survey.by_pace.items():
            reached |= sides.within(hexes, pace, ~covered)
        if self.side == GERMAN:  # reinforcements may appear on any source (10.15)
            reached |= sides.within(self.position.soviet_sources, weights.REACH_FROM_AN_EDGE, ~covered)
        if by_road and weather != "rain":
            reached |= self.terrain.roads(weather).within(reached, weights.ROAD_BONUS[1 - self.side], ~covered)
        return reached | sides.across(reached)

    def daring(self, target: Hex) -> float:
        """The share of a gain that counts. Any posture fights for its supply, and for objectives at the end."""
        is_vital = target.bit & self.raiders or (target.row.garrisons and is_last_turn(self.position))
        return 1.0 if is_vital else self.survey.posture.daring

    def stakes(self, target: Hex) -> Stakes:
        if target not in self._stakes:
            bystanders = self.position.units(1 - self.side, target) & self.board.non_combat
            bonus = weights.LIFELINE_OPENED * bool(target.bit & self.raiders)
            bonus += weights.ROAD_OPENED * bool(self.side == GERMAN and self.terrain.primary_roads.across(target.bit))
            bonus += weights.GROUND_GAINED * bystanders.bit_count()
            self._stakes[target] = stakes_at(self.position, 1 - self.side, target, bonus)
            if target.bit & self.lurkers:  # pushing these back only moves the trouble
                steps = tuple(step + weights.LURKER_KILLED for step in self._stakes[target].steps)
                self._stakes[target] = replace(self._stakes[target], steps=steps)
        return self._stakes[target]

    def worth(self, target: Hex, attack: float, shift: int | None = None, is_overrun: bool = False) -> float:
        """Of an attack at this strength, with air if that pays. The enemy's air is expected over an objective."""
        position, survey, crt = self.position, self.survey, self.board.crt
        if shift is None:
            shift = survey.overrun_shift if is_overrun else survey.attack_shift
        shift -= AIR_SHIFT * bool(target.row.garrisons and position.air[1 - self.side])
        worths = column_worths(crt, self.stakes(target), OVERRUN_DIE if is_overrun else ATTACK_DIE)
        odds = (crt, ground_at(self.terrain, target), round(attack), survey.defence(target))
        alone = expected(worths, column_odds(*odds, shift))
        if not position.air[self.side]:
            return alone
        return max(alone, expected(worths, column_odds(*odds, shift + AIR_SHIFT)) - weights.AIR_PRICE_IN_PLANS)
