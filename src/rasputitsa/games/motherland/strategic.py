"""Strategic movement (3.5; 5.6)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.hexes import Sides
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.motherland.air import fleet_hexes
from rasputitsa.games.motherland.control import enter, eventful
from rasputitsa.games.motherland.lines import Lines
from rasputitsa.games.motherland.mobility import NOT_LAND
from rasputitsa.games.motherland.movers import RAILED, StackDecision, report_route, strategic_rank
from rasputitsa.games.motherland.pieces import SOVIET, Hex
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import ALLIES_APART, closed_by_allies
from rasputitsa.hexwar.menus import DONE

RANGE = 25
KEEP_AWAY = 4  # no enemy may be this near

MOVED = Report("move", "{0} move{1} strategically from {2} to {3}", "3.5.3|5.64")

TOO_LATE = Rule("3.5.2|3.0", "Strategic movement comes before normal movement, which has begun")
WRONG_KIND = Rule("3.5.3|5.66", "That kind of unit cannot move strategically")
DEPOT_NEEDS_MUD = Rule("3.5.3|5.66", "A depot moves strategically only in mud")
UNSUPPLIED = Rule("3.5.3|5.67", "Only units in full supply move strategically")
NEAR_ENEMY = Rule("3.5.3|5.62", "A strategic move stays five hexes or more from every enemy, partisan and air fleet")
OUT_OF_SUPPLY = Rule("3.5.3|5.67", "A strategic move stays in supply all the way")
NOWHERE = Rule("3.5.3|5.62", "No hex next to these units is open to a strategic move")
TOO_FAR = Rule("3.5.3|5.64", "No open route of 25 hexes leads there, short of a city that must be taken on the way")


def _watched(position: Position, units: int) -> int:
    """The hexes too near an enemy. A partisan is suppressed by an Axis unit that stays in its hex (9.85)."""
    side, terrain = position.phasing, position.board.map
    if side == SOVIET:
        others = 0 if position.is_snow else fleet_hexes(position)  # in snow they only supply (12.2.7; 10.26)
    else:
        here = position.hex_of(units)
        guarded = position.present[side] ^ (0 if position.units(side, here) ^ units else here.bit)
        others = position.partisans & ~guarded
    return terrain.near(position.present[1 - side] | others, KEEP_AWAY)


def route_bars(position: Position, units: int) -> Bars:
    board = position.board
    lines, supplied = Lines(position, position.phasing, units & board.depots), -1
    networks = {unit.network for unit in board.units_in[units]}
    for network in networks:
        has_its_hq = f"{'soviet' if network == 'leader' else network}-hq" in networks  # which supplies it as they go
        if not has_its_hq and (network != "depot" or position.edition.strategic_depots_need_line):
            supplied &= lines.area(network)
    bars = [(~board.map.land, NOT_LAND), (_watched(position, units), NEAR_ENEMY), (~supplied, OUT_OF_SUPPLY)]
    return [*bars, (closed_by_allies(position, units), ALLIES_APART)]


def crossable(position: Position, units: int) -> Sides:
    board, terrain = position.board, position.board.map
    if units & board.siege:
        return terrain.railways
    has_ice = position.is_snow and position.edition.strategic_over_ice and not units & ~board.ice_crossers
    return terrain.passable | terrain.causeways | (terrain.ice if has_ice else terrain.no_sides)


def bar_on_strategic(position: Position, units: int) -> Rule | None:
    board = position.board
    if position.order > strategic_rank(position):
        return TOO_LATE
    if units & (board.airbases | (0 if position.edition.strategic_rear_units else board.hqs | board.security)):
        return WRONG_KIND
    if units & board.depots and not position.is_mud:
        return DEPOT_NEEDS_MUD
    if units & (position.unsupplied | position.on_emergency):
        return UNSUPPLIED
    if units & position.marched:
        return RAILED
    here = position.hex_of(units).bit
    if here & _watched(position, units):
        return NEAR_ENEMY
    return None if allowed(crossable(position, units).across(here), route_bars(position, units)) else NOWHERE


class StrategicLeg(StackDecision, frozen=True):
    """A move ends where it stops, unless it had to stop there to take a city."""

    kind = "strategic-move"
    case = "3.5.3|5.64"

    left: int = RANGE

    def through(self, position: Position) -> tuple[int, int]:
        """The hexes that it may enter, and those of them that it may pass."""
        open_hexes = allowed(position.board.map.land, route_bars(position, self.units))
        return open_hexes, open_hexes & ~eventful(position, position.phasing, self.units)

    def destinations(self, position: Position) -> int:
        sides, here = crossable(position, self.units), self.here(position).bit
        open_hexes, onward = self.through(position)
        return sides.across(sides.within(here, self.left - 1, onward)) & open_hexes & ~here

    def route(self, position: Position, place: Hex) -> list[int]:
        onward = self.through(position)[1] | place.bit
        return crossable(position, self.units).path(self.here(position).bit, place.bit, onward)

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["move"][self.destinations(position)] + (DONE,) * (not self.is_draft)

    def prompt(self, position: Position) -> str:
        return f"Move {position.titles(self.units)} strategically, up to {self.left} hexes."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb != "move" or not isinstance(action.target, Hex):
            return None
        return barring(action.target, route_bars(position, self.units)) or TOO_FAR

    def on_move(self, position: Position, place: Hex) -> Next:
        must_stop = place.bit & eventful(position, position.phasing, self.units)
        route = self.route(position, place) if must_stop or position.log is not None else []
        report_route(position, MOVED, self.units, route)
        position.order = strategic_rank(position)
        position.railed |= self.units * position.edition.strategic_move_takes_whole_turn
        left = self.left - len(route) + 1 if must_stop else 0
        return enter(position, self.units, place) + (StrategicLeg(self.units, left),) * bool(left)

    def on_done(self, position: Position) -> Next:
        return ()


class StrategicMove(StrategicLeg, frozen=True):
    is_draft = True
    always_ask = True
