"""What it costs to move, and where a stack can go (4.2, 5.1, 5.2). Points are counted in halves."""

from functools import lru_cache

from msgspec import Struct

from rasputitsa.boards.bars import Bars, allowed
from rasputitsa.boards.hexes import Sides
from rasputitsa.boards.reach import Way, cost_of, frontiers, route
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Rule
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.pieces import GERMAN, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.tables import Weather

HALVES = 2
LEAVING_ZOC = OVERRUN = 3 * HALVES  # 4.23, 5.32

ENEMY_THERE = Rule("5.23", "A unit cannot enter a hex with an enemy combat unit, except by overrunning it")
UNARMED = Rule("5.23", "Only combat units can enter a hex that holds enemy non-combat units")
DISRUPTED = Rule("5.26", "A Disrupted unit cannot enter an enemy ZOC")
UNESCORTED = Rule("4.29", "A non-combat unit enters an enemy ZOC only where a combat unit in good order already stands")


class Tariff(Struct, frozen=True, eq=False):
    """For one kind of stack in one weather: hexsides, and the hexes entered across them at each cost."""

    road: tuple[Sides, list[tuple[int, int]]]
    off_road: list[tuple[Sides, list[tuple[int, int]]]]
    cheapest: int  # of all steps

    def off_road_cost(self, here: Hex, there: Hex) -> int | None:
        steps = (costs for sides, costs in self.off_road if sides.across(here.bit) & there.bit)
        return next((cost for costs in steps for cost, hexes in costs if hexes & there.bit), None)


@lru_cache(maxsize=256)
def _tariff(board: Components, weather: Weather, side: int, has_foot: bool, has_motorized: bool) -> Tariff:
    """A mixed stack pays the higher of each cost."""
    terrain, chart = board.map, board.charts.movement
    charts = [chart.foot] * has_foot + [chart.motorized] * has_motorized

    def price(name: str) -> int:
        return int(HALVES * max(getattr(costs, name) for costs in charts))

    marsh = "forest" if weather in ("frozen", "snow") else "marsh"  # 5.19
    country, by_cost = terrain.everywhere & ~terrain.cities, dict[int, int]()
    kinds = {terrain.cities: "city", country & terrain.forest: "forest", country & terrain.marsh: marsh}
    for hexes, name in (*kinds.items(), (country & ~terrain.forest & ~terrain.marsh, "clear")):
        dug_in = hexes & terrain.entrenchments if side == GERMAN else 0  # 5.17
        for cost, part in ((price(name), hexes & ~dug_in), (price(name) + price("entrenchment"), dug_in)):
            if part:
                by_cost[cost] = by_cost.get(cost, 0) | part
    costs, rivers = sorted(by_cost.items()), terrain.rivers(weather)
    off_road = [(terrain.passable - rivers, costs), (rivers, [(cost + price("river"), hexes) for cost, hexes in costs])]
    road = (terrain.roads(weather), [(price("road"), terrain.everywhere)])
    return Tariff(road, [each for each in off_road if each[0]], cheapest=min(price("road"), costs[0][0]))


def tariff(position: Position, units: int) -> Tariff:
    motorized = units & position.board.motorized
    return _tariff(position.board, position.weather, position.phasing, motorized != units, motorized != 0)


class Ways(Struct, frozen=True, eq=False):
    all: list[Way]


NO_WAYS = Ways([])


@lru_cache(maxsize=256)
def _ways(prices: Tariff, everywhere: int, zoc: int, infiltrable: int) -> Ways:
    """Leaving an enemy ZOC costs more. Going straight into another is infiltration, which no road helps (4.24)."""
    free = everywhere & ~zoc
    ways: list[Way] = [(free & sides.ends, sides, costs) for sides, costs in (prices.road, *prices.off_road)]
    for (sides, costs), open_hexes in ((prices.road, free), *((each, free | infiltrable) for each in prices.off_road)):
        ways.append((zoc & sides.ends, sides, [(cost + LEAVING_ZOC, hexes & open_hexes) for cost, hexes in costs]))
    return Ways(ways)


def infiltrable(position: Position, units: int) -> int:
    """The hexes that these units may enter by infiltration."""
    board = position.board
    if position.phasing == GERMAN:
        return ~board.map.entrenchments if position.weather != "snow" and not units & ~board.motorized else 0
    return -1 if position.weather == "snow" and not units & ~board.guards_cavalry else 0


def allowance(position: Position, unit: Unit) -> int:
    """Every halving applies, and the result is rounded up once (5.18, 5.19, 5.45, 5.5, 7.6)."""
    bit, phase = unit.bit, position.phase
    halvings = 2 if position.isolated & bit else bool(position.out_of_supply & bit)
    halvings += bool(position.disrupted & bit) + (phase.endswith("exploit") or phase == "soviet-reaction")
    halvings += unit.type == "supply" and position.weather == "rain"
    return HALVES * -(-position.factors(unit).movement // (1 << halvings))


def entry_bars(position: Position, units: int, zoc: int) -> Bars:
    board, side = position.board, position.phasing
    bars = [(position.manned[1 - side], ENEMY_THERE)]
    if units & position.disrupted:
        bars.append((zoc, DISRUPTED))
    if units & board.non_combat:
        escorts = position.units_at(side, zoc) & board.combat_units & ~position.impaired & ~units
        bars.append((zoc & ~position.hexes_of(escorts), UNESCORTED))
        bars.append((0 if units & board.combat_units else position.present[1 - side], UNARMED))
    return bars


def eventful(position: Position) -> int:
    """Entering these changes something, so no route passes through one unless the player sends it there."""
    side, objectives = position.phasing, position.board.map.objectives
    return position.present[1 - side] | (objectives ^ position.occupied if side == GERMAN else position.occupied)


class Reach(Struct, frozen=True):
    """Item n of `by_cost` is the hexes that cost n halves to reach. `minimum` ones take the whole move (5.16)."""

    by_cost: list[int]
    hexes: int
    minimum: int
    ways: Ways
    onward: int

    def cost(self, place: Hex) -> int | None:
        return cost_of(self.by_cost, place.bit)

    def route(self, place: Hex) -> list[int]:
        if self.minimum & place.bit:
            return [self.by_cost[0], place.bit]
        return route(self.by_cost, self.ways.all, place.bit, self.onward)


def reach(position: Position, units: int, points: int, has_minimum_move: bool, is_one_leg: bool = True) -> Reach:
    terrain, start, prices = position.board.map, position.hex_of(units).bit, tariff(position, units)
    if points < prices.cheapest and not has_minimum_move:
        return Reach([start], 0, 0, NO_WAYS, 0)
    zoc, infiltration = position.zoc(1 - position.phasing), infiltrable(position, units)
    enterable, neighbours = allowed(terrain.everywhere, entry_bars(position, units, zoc)), 0
    if has_minimum_move:
        neighbours = terrain.passable.across(start) & enterable & (~zoc | infiltration if start & zoc else -1)
    ways = _ways(prices, terrain.everywhere, zoc, infiltration)
    onward = terrain.everywhere ^ eventful(position) if is_one_leg else terrain.everywhere
    by_cost = frontiers(start, points, ways.all, enterable, onward)
    hexes = union(by_cost) ^ start
    return Reach(by_cost, hexes | neighbours, neighbours ^ neighbours & hexes, ways, onward)
