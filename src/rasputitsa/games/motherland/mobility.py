"""What it costs to move, and where a stack can go by normal movement (3.1-3.4; 5.1-5.4)."""

from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from rasputitsa.boards.bars import Bars, allowed
from rasputitsa.boards.hexes import Sides
from rasputitsa.boards.reach import Way, cost_of, frontiers, route
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Rule
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.control import eventful
from rasputitsa.games.motherland.pieces import SOVIET, Gait, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import ALLIES_APART, closed_by_allies

LEAVING_ZOC = 3
PANZER_STAGE = "panzer-movement"

NOT_LAND = Rule("3.1.5|5.22", "No unit can enter the sea or a neutral country")
ENEMY_THERE = Rule("3.2|5.32", "A unit cannot enter a hex that holds an enemy unit")
UNESCORTED = Rule(
    "3.4.3|4.28", "Airbases, HQs, depots and the like enter an enemy ZOC only where a friendly unit has one already"
)
GUN_IN_ZOC = Rule("5.28", "The siege gun never enters an enemy ZOC")
POLICE_AT_THE_FRONT = Rule("11.2.3|20.34", "A security division keeps its distance from Soviet units")

Costs = list[tuple[int, int]]


class Tariff(Struct, frozen=True, eq=False):
    """For one kind of stack on one turn: hexsides, and the hexes entered across them at each cost."""

    steps: list[tuple[Sides, Costs]]
    sides: Sides
    cheapest: int

    def cost(self, here: int, there: int) -> int:
        across = (costs for sides, costs in self.steps if sides.across(here) & there)
        return next(cost for costs in across for cost, hexes in costs if hexes & there)


def ignored_rivers(position: Position, units: int) -> Sides:
    """By Germans, on turn 1 (19.2.4; 17.41)."""
    terrain = position.board.map
    if position.turn > 1 or units & ~position.board.germans:
        return terrain.no_sides
    return terrain.minor_rivers | (
        terrain.major_rivers if position.edition.first_turn_ignores == "all" else terrain.no_sides
    )


def _terrain_cost(board: Board, gait: Gait, kind: str, is_arctic_winter: bool) -> int:
    if gait.mode == "rail":
        return 1
    costs = board.charts.movement.motorized if gait.mode == "motorized" else board.charts.movement.foot
    return (1 if gait.mode == kind == "mountain" else int(getattr(costs, kind))) * (1 + is_arctic_winter)


def _river_cost(board: Board, gait: Gait, river: str, is_first_turn: bool) -> int:
    is_ignored = is_first_turn and gait.is_german and board.edition.first_turn_ignores in (river, "all")
    if not river or is_ignored or gait.mode == "rail":
        return 0
    costs = board.charts.movement.motorized if gait.mode == "motorized" else board.charts.movement.foot
    return costs.minor_river if river == "minor" else costs.major_river


@lru_cache(maxsize=256)
def _tariff(board: Board, gaits: frozenset[Gait], is_snow: bool, is_first_turn: bool, fallen: int) -> Tariff:
    """A mixed stack's route is found at the highest of its units' costs."""
    terrain, edition = board.map, board.edition
    grounds = [("forest" if kind == "swamp" and is_snow else kind, hexes) for kind, hexes in terrain.by_kind.items()]
    if edition.fallen_fortress_is_easy_going:
        grounds = [*((kind, hexes & ~fallen) for kind, hexes in grounds), ("town", fallen)]
    frozen = terrain.arctic * is_snow
    crossings = {"": terrain.dry, "minor": terrain.minor_rivers, "major": terrain.major_rivers}
    if is_snow and all(gait.crosses_ice for gait in gaits):
        crossings[edition.ice_is] |= terrain.ice
    if any(gait.mode == "rail" for gait in gaits):
        crossings = {river: sides & terrain.railways for river, sides in crossings.items()}
    by_costs: dict[tuple[tuple[int, int], ...], Sides] = {}
    for river, sides in crossings.items():
        by_cost: dict[int, int] = {}
        for kind, hexes in grounds:
            for is_cold, part in ((False, hexes & ~frozen), (True, hexes & frozen)):
                prices = (
                    _terrain_cost(board, gait, kind, is_cold) + _river_cost(board, gait, river, is_first_turn)
                    for gait in gaits
                )
                if part:
                    cost = max(prices)
                    by_cost[cost] = by_cost.get(cost, 0) | part
        key = tuple(sorted(by_cost.items()))
        by_costs[key] = by_costs.get(key, terrain.no_sides) | sides
    steps = [(sides, list(costs)) for costs, sides in by_costs.items()]
    return Tariff(
        steps, crossings[""] | crossings["minor"] | crossings["major"], min(costs[0][0] for _, costs in steps)
    )


def tariff(position: Position, units: int) -> Tariff:
    board = position.board
    gaits = frozenset([unit.gait for unit in board.units_in[units]])
    return _tariff(board, gaits, position.is_snow, position.turn == 1, position.entered & board.map.fortresses)


def exit_cost(position: Position) -> int:
    """Of leaving an enemy ZOC (5.0.6, 5.0.8; 5.41)."""
    return position.edition.soviet_snow_exit if position.is_snow and position.phasing == SOVIET else LEAVING_ZOC


def slips_through(position: Position, units: int) -> bool:
    """From one enemy ZOC straight into another (5.0.7; 5.43)."""
    board = position.board
    horse = board.cavalry if position.is_snow and position.edition.cavalry_slips_in_snow else 0
    return units & (board.panzers | horse) == units


class Ways(Struct, frozen=True, eq=False):
    all: list[Way]


@lru_cache(maxsize=256)
def _ways(prices: Tariff, land: int, zoc: int, toll: int, is_slippery: bool) -> Ways:
    free = land & ~zoc
    ways: list[Way] = [(free & sides.ends, sides, costs) for sides, costs in prices.steps]
    for sides, costs in prices.steps:
        ways.append(
            (zoc & sides.ends, sides, [(cost + toll, hexes if is_slippery else hexes & free) for cost, hexes in costs])
        )
    return Ways(ways)


def allowance(position: Position, unit: Unit) -> int:
    points = position.factors(unit).movement
    return (points + 1) // 2 if (position.out_of_supply | position.lacking) & unit.bit else points


def points_left(position: Position, units: int) -> int:
    return min([allowance(position, unit) - position.spent.get(unit, 0) for unit in position.board.units_in[units]])


def too_near_the_front(position: Position) -> int:
    """For a security division."""
    return position.board.map.near(position.present[SOVIET], position.edition.security_distance - 1)


def entry_bars(position: Position, units: int, zoc: int) -> Bars:
    board, side = position.board, position.phasing
    bars = [(position.present[1 - side], ENEMY_THERE)]
    if units & board.escorted:
        is_barred = units & board.siege and not position.edition.siege_gun_takes_escort
        bars.append((zoc, GUN_IN_ZOC) if is_barred else (zoc ^ zoc & position.projecting[side], UNESCORTED))
    if units & board.allied:
        bars.append((closed_by_allies(position, units), ALLIES_APART))
    if units & board.security and not position.hex_of(units).bit & (front := too_near_the_front(position)):
        bars.append((front, POLICE_AT_THE_FRONT))
    return bars


def unfit_ends(position: Position, units: int) -> int:
    """A security division that starts too near the front may cross these hexes, but not stop in one."""
    here = position.hex_of(units).bit
    if not units & position.board.security or not here & (front := too_near_the_front(position)):
        return 0
    if position.edition.security_must_get_clear:
        return front
    zones = (
        position.board.map.near(position.present[SOVIET], hexes) for hexes in range(position.edition.security_distance)
    )
    return next(zone for zone in zones if zone & here)


def has_minimum_move(position: Position, units: int) -> bool:
    """For units that have not set off. An overrun may have changed the ZOCs since the phase began (3.3.3; 5.24)."""
    required = units if position.edition.minimum_move_from == "inside-zoc" else 0
    return position.stage != PANZER_STAGE and units & position.engaged == required


def route_cost(position: Position, unit: Unit, hexes: list[int]) -> int:
    """What one unit pays along a route, from its first hex."""
    prices, zoc, toll = tariff(position, unit.bit), position.zoc(1 - unit.side), exit_cost(position)
    return sum(prices.cost(here, there) + toll * bool(here & zoc) for here, there in pairwise(hexes))


class Reach(Struct, frozen=True):
    """Item n of `by_cost` is the hexes that cost n to reach. The rest of `hexes` are next to the start."""

    by_cost: list[int]
    hexes: int
    ways: Ways
    onward: int

    def cost(self, place: Hex) -> int | None:
        return cost_of(self.by_cost, place.bit)

    def route(self, place: Hex) -> list[int]:
        if self.cost(place) is None:
            return [self.by_cost[0], place.bit]
        return route(self.by_cost, self.ways.all, place.bit, self.onward)


NO_WAYS = Ways([])


def reach(position: Position, units: int, has_set_off: bool, is_one_leg: bool = True) -> Reach:
    board, side = position.board, position.phasing
    land, start, prices = board.map.land, position.hex_of(units).bit, tariff(position, units)
    points, is_alone = max(points_left(position, units), 0), not units & units - 1
    if has_set_off and points < (prices.cheapest if is_alone else 1):
        return Reach([start], 0, NO_WAYS, 0)
    zoc, is_slippery = position.zoc(1 - side), slips_through(position, units)
    enterable, unfit = allowed(land, entry_bars(position, units, zoc)), unfit_ends(position, units)
    ways = _ways(prices, land, zoc, exit_cost(position), is_slippery)
    stops = eventful(position, side, units) if is_one_leg else 0
    onward = land ^ land & (stops & ~unfit if unfit else stops)
    by_cost = frontiers(start, points, ways.all, enterable, onward)
    hexes = union(by_cost) ^ start
    is_minimum_open = not has_set_off and has_minimum_move(position, units)
    if is_minimum_open or not is_alone:
        beside = prices.sides.across(start) & enterable & (~zoc if start & zoc and not is_slippery else -1)
        hexes |= beside if is_minimum_open else _each_can_pay(position, units, start, beside & ~hexes)
    return Reach(by_cost, hexes & ~unfit if unfit else hexes, ways, onward)


def _each_can_pay(position: Position, units: int, start: int, hexes: int) -> int:
    """The unit that pays the most may not be the one with the least left."""
    board = position.board
    if len({unit.gait for unit in board.units_in[units]}) == 1:
        return 0
    return union(
        place.bit
        for place in board.map.hexes_in[hexes]
        if all(
            route_cost(position, unit, [start, place.bit]) <= points_left(position, unit.bit)
            for unit in board.units_in[units]
        )
    )
