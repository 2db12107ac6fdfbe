"""Who may overrun, and where (8.0; 6.0)."""

from rasputitsa.boards.bars import Bars, allowed
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Rule
from rasputitsa.games.motherland.battle import battle_for, is_hopeless, toothless
from rasputitsa.games.motherland.mobility import ignored_rivers, points_left
from rasputitsa.games.motherland.pieces import SOVIET
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import surplus

TOO_DEAR = Rule("8.0.3|6.1", "An overrun costs three movement points, or two for Soviets in snow")
UNSUPPLIED = Rule("8.0.2|6.22", "A unit that is out of supply, or lacks it, cannot overrun")
NO_STRENGTH = Rule("7.2.6|8.24", "Every unit in an overrun needs an attack strength")
MIXED_CLASSES = Rule("8.0.5", "Units overrun together only if all are motorized, or none is")
MIXED_ALLOWANCES = Rule("6.23", "Units overrun together only if they have the same movement allowance")
NOT_TOGETHER = Rule("8.0.5|6.23", "Units overrun together only if they began the phase together")
OVERSTACKED = Rule("8.0.5|4.17", "No overrun is launched from an overstacked hex")
NO_ENEMY = Rule("8.0.3|6.24", "An overrun strikes enemy units in the next hex")
OVER_WATER = Rule("8.0.7|6.28", "No overrun crosses a river, a lake or the sea")
BAD_GROUND = Rule("8.0.8|6.28", "No overrun enters a swamp, a mountain, a major city or a fortress")


def overrun_cost(position: Position) -> int:
    return 2 if position.is_snow and position.phasing == SOVIET else 3


def bar_on_overrunning(position: Position, units: int) -> Rule | None:
    board = position.board
    if points_left(position, units) < overrun_cost(position):
        return TOO_DEAR
    if units & position.unsupplied:
        return UNSUPPLIED
    if toothless(position, units):
        return NO_STRENGTH
    if position.edition.overrun_stacks_share == "class":
        if units & board.motorized not in (0, units):
            return MIXED_CLASSES
    elif len({position.factors(unit).movement for unit in board.units_in[units]}) > 1:
        return MIXED_ALLOWANCES
    if units & position.newcomers not in (0, units):
        return NOT_TOGETHER
    return OVERSTACKED if surplus(board, position.units(position.phasing, position.hex_of(units))) else None


def target_bars(position: Position, units: int, here: int) -> Bars:
    board, terrain = position.board, position.board.map
    crossed = terrain.dry.across(here) | ignored_rivers(position, units).across(here)
    if position.is_snow and position.edition.overruns_cross_ice and not units & ~board.ice_crossers:
        crossed |= terrain.ice.across(here)
    rough = terrain.swamp * (not position.is_snow) | terrain.mountains | terrain.cities
    return [
        (~(terrain.grid.sides.across(here) & position.present[1 - position.phasing]), NO_ENEMY),
        (~crossed, OVER_WATER),
        (rough | terrain.fortresses & ~position.entered, BAD_GROUND),
    ]


def overrun_targets(position: Position, units: int) -> int:
    terrain, here, enemies = position.board.map, position.hex_of(units).bit, position.present[1 - position.phasing]
    if not here & terrain.grid.sides.zone_of(enemies) or bar_on_overrunning(position, units):
        return 0
    hexes = terrain.hexes_in[allowed(enemies, target_bars(position, units, here))]
    return union(each.bit for each in hexes if not is_hopeless(position, battle_for(position, units, each.bit, True)))
