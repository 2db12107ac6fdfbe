"""Strategic Movement (8.1.2b)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import first
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.decisions import Escorted, SideDecision, proposed_escort
from rasputitsa.games.slaughterhouse.menus import STAY
from rasputitsa.games.slaughterhouse.movement import entry_bars, exit_bars, exits, take_step
from rasputitsa.games.slaughterhouse.pieces import AXIS, Area, Counter, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position

MOVED = Report("move", "{0} moves strategically from {1} to {2}", "8.1.2b")

NOT_ON_TURN_ONE = Rule("8.1.2b", "The Axis cannot use Strategic Movement in the first turn")
ENEMY_PRESENCE = Rule("8.1.2b", "Strategic Movement cannot enter an Area with an enemy unit or marker")
TOO_FAR_EAST = Rule("8.1.2b", "Axis Strategic Movement reaches no further east than the Areas with red names")
GREY_AREA = Rule("8.1.2b", "Soviet Strategic Movement cannot enter a grey Area")
NO_RAILHEAD = Rule("8.1.2b", "Strategic Movement ends with a friendly unit, city or zone, or with Axis Security")
NO_ROUTE = Rule("8.1.2b", "No open route leads there; a Panzer's ends at the first forest or swamp")


def strategic_movers(position: Position, side: int) -> int:
    board = position.board
    pieces = (board.units_of[side] | board.field_leaders[side]) & position.on_map
    if side == AXIS:
        if position.turn == 1:
            return 0
        for area in board.areas_in[(position.occupied[AXIS] | position.led[AXIS]) & ~board.axis_strategic]:
            pieces &= ~position.stacks[area.index]
    return pieces


def _route_bars(position: Position, piece: Counter) -> Bars:
    board, enemy = position.board, 1 - piece.side
    hostile = position.occupied[enemy] | position.control[enemy] & board.urban | position.marked[enemy]
    limit = (~board.axis_strategic, TOO_FAR_EAST) if piece.side == AXIS else (board.grey, GREY_AREA)
    return [(hostile, ENEMY_PRESENCE), limit, *entry_bars(position, piece)]


def _railheads(position: Position, piece: Counter) -> int:
    board, side = position.board, piece.side
    with_others = position.occupied[side]
    here = position.where[piece.index]
    if position.units(side, here) == piece.bit:
        with_others &= ~here.bit
    security = position.marked[AXIS] if side == AXIS else 0
    return with_others | position.control[side] & board.urban | board.zones[side] | security


def _reach(position: Position, piece: Counter, first_steps: int, open_areas: int, stops: int) -> int:
    """The open Areas that can be entered, going no further from any of `stops`."""
    board = position.board
    passable = open_areas & ~stops
    passed = board.graph.reach(first_steps & passable, passable)
    entered = first_steps | board.graph.around(passed)
    if piece.bit & board.seaborne:
        for port in board.areas_in[passed & board.ports]:
            landing = exits(position, piece, port) & open_areas & ~entered
            if landing:
                return _reach(position, piece, first_steps | landing, open_areas, stops)
    return entered & open_areas


def _waypoints(position: Position, piece: Counter) -> int:
    """Areas that a unit changes by passing through, so that its route matters: it is taken there in a leg."""
    enemy = 1 - piece.side
    return position.led[enemy] | position.control[enemy] if type(piece) is Unit else 0


def _halts(position: Position, piece: Counter) -> int:
    """9.4.2"""
    return position.board.rough if piece.bit & position.board.panzers else 0


def destinations(position: Position, piece: Counter) -> int:
    board = position.board
    here = position.where[piece.index]
    open_areas = allowed(board.everywhere & ~here.bit, _route_bars(position, piece))
    first_steps = allowed(exits(position, piece, here) & open_areas, exit_bars(position, piece, here))
    halts, waypoints, railheads = _halts(position, piece), _waypoints(position, piece), _railheads(position, piece)
    entered = _reach(position, piece, first_steps, open_areas, halts | waypoints)
    found = entered & railheads
    for waypoint in board.areas_in[entered & waypoints & ~halts & ~railheads]:
        onward = exits(position, piece, waypoint) & open_areas
        if _reach(position, piece, onward, open_areas, halts) & railheads:
            found |= waypoint.bit
    return found


class PickForStrategicMove(SideDecision, frozen=True):
    kind = "strategic-pick"
    case = "8.1.2b"
    is_draft = True

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.pick[strategic_movers(position, self.side)]

    def prompt(self, position: Position) -> str:
        return "Choose the unit or leader to move strategically."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        board = position.board
        own = (board.units_of[self.side] | board.field_leaders[self.side]) & position.on_map
        bars = [
            (~own, Rule(self.case, "Choose one of your units or field leaders on the map")),
            (~strategic_movers(position, self.side), TOO_FAR_EAST),
        ]
        return barring(action.target, bars) if isinstance(action.target, Counter) else None

    def on_pick(self, position: Position, piece: Counter) -> Next:
        leaders = _leaders_beside(position, piece)
        own = leaders & piece.own_leaders if isinstance(piece, Unit) else 0
        return (StrategicMove(piece, first(own or proposed_escort(position, piece, leaders)), 0, False),)


def _leaders_beside(position: Position, piece: Counter) -> int:
    if type(piece) is not Unit:
        return 0
    return position.stacks[position.where[piece.index].index] & position.board.field_leaders[piece.side]


class StrategicMove(Escorted, frozen=True):
    kind = "strategic-move"
    case = "8.1.2b"
    always_ask = True

    is_under_way: bool

    def actions(self, position: Position) -> Sequence[Action]:
        moves = position.board.menus.move[destinations(position, self.piece)]
        if not self.is_under_way:
            return (*moves, *self.escort_actions(position, _leaders_beside(position, self.piece)), STAY)
        may_stop = _railheads(position, self.piece) & position.where[self.piece.index].bit
        return (*moves, STAY) if may_stop else moves

    def prompt(self, position: Position) -> str:
        return f"Choose where {self.party(position)} goes by Strategic Movement."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action == STAY:
            return NO_RAILHEAD
        if not isinstance(action.target, Area):
            return None
        piece = self.piece
        out_of_reach = ~destinations(position, piece)
        here = position.where[piece.index]
        bars = [
            (here.bit, Rule(self.case, "It is there already")),
            *_route_bars(position, piece),
            (out_of_reach & ~_railheads(position, piece), NO_RAILHEAD),
            *((barred & out_of_reach & here.neighbours, rule) for barred, rule in exit_bars(position, piece, here)),
            (out_of_reach, NO_ROUTE),
        ]
        return barring(action.target, bars)

    def on_bring(self, position: Position, leader: Leader) -> Next:
        """Only one leader may go, so he takes the place of any other."""
        return (replace(self, escort=leader.bit, overruled=self.overruled | leader.bit),)

    def on_move(self, position: Position, area: Area) -> Next:
        goes_on = area.bit & _waypoints(position, self.piece) & ~_halts(position, self.piece)
        following = take_step(position, self, area, MOVED)
        return (*following, replace(self, is_under_way=True)) if goes_on else following

    def on_stay(self, position: Position) -> Next:
        return ()
