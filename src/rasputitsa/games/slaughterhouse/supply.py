"""Supply lines, and the loss of units without one (14.3)."""

from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.slaughterhouse.control import eliminate, remove_leaders, settle
from rasputitsa.games.slaughterhouse.pieces import SIDES, SOVIET
from rasputitsa.games.slaughterhouse.position import Position

STARVED = Report("eliminated", "{0} is out of supply in {1} and is eliminated", "14.3.4")


def supply_lines(position: Position, side: int, also_blocked: int = 0) -> int:
    """The Areas from which a line can be traced to a friendly zone (14.3.1, 14.3.3)."""
    board, enemy = position.board, 1 - side
    hostile = position.occupied[enemy] | position.control[enemy] & board.urban | position.marked[enemy] | also_blocked
    blocked = hostile & ~position.occupied[side] | board.zones[enemy]
    return board.graph.reach(board.zones[side], board.everywhere & ~blocked)


def cut_off(position: Position, side: int) -> int:
    """The Areas whose units are out of supply. Soviet units in Leningrad and Sevastopol never are (14.3.2)."""
    exempt = position.board.always_supplied if side == SOVIET else 0
    return position.occupied[side] & ~supply_lines(position, side) & ~exempt


def units_in(position: Position, side: int, areas: int) -> int:
    found = 0
    for area in position.board.areas_in[areas]:
        found |= position.stacks[area.index]
    return found & position.board.units_of[side]


class CheckSupply(Automatic[Position], frozen=True):
    """Both sides are judged first, and then lose their units together."""

    def run(self, position: Position) -> Next:
        board = position.board
        doomed = [cut_off(position, side) for side in SIDES]
        for side in SIDES:
            for area in board.areas_in[doomed[side]]:
                for unit in board.units_in[position.units(side, area)]:
                    position.report(STARVED, unit, area)
                    eliminate(position, unit)
                remove_leaders(position, side, area)
        following: Next = ()
        for area in board.areas_in[doomed[0] | doomed[1]]:
            following += settle(position, area)
        position.wiped_out = 0
        return following
