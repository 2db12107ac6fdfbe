"""Control of Areas (7.2), and what becomes of the leaders and markers left without units (10.5.2, 17.2, 20.1.1)."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.decisions import SideDecision
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, SOVIET, Area, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.victory import finish

CAPTURED = Report("capture", "{0} takes control of {1}", "7.2")
LEADER_REMOVED = Report("leader", "{0} has no troops left in {1} and is out until next turn", "10.5.2")
LEADER_TO_ZONE = Report("leader", "{0} withdraws to {1}", "10.5")
SECURITY_REMOVED = Report("marker", "{0} is driven out of {1}", "17.2")


def settle(position: Position, area: Area) -> Next:
    """If only one side has units in the Area, it takes control and ousts the other side's leaders and Security."""
    has_axis, has_soviet = position.occupied[AXIS] & area.bit, position.occupied[SOVIET] & area.bit
    if has_axis == has_soviet:
        return ()
    holder, loser = (AXIS, SOVIET) if has_axis else (SOVIET, AXIS)
    board = position.board
    if position.control[loser] & area.bit:
        position.control[loser] ^= area.bit
        position.control[holder] |= area.bit
        if area.bit & board.urban:
            position.report(CAPTURED, SIDE[holder], area)
    if loser == AXIS and position.marked[AXIS] & area.bit:
        for marker in board.counters_in[position.stacks[area.index] & board.markers_of[AXIS]]:
            position.report(SECURITY_REMOVED, marker, area)
            position.put(marker, board.pool)
    if not position.led[loser] & area.bit:
        return ()
    remove_leaders(position, loser, area)
    if loser == AXIS or position.where[board.stalin.index] is not area:
        return ()
    if position.wiped_out & area.bit:
        finish(position, AXIS, "automatic", f"Stalin is caught as the last defenders of {area} fall (20.1.1).")
        return ()
    return (WithdrawLeader(SOVIET, board.stalin),)


def remove_leaders(position: Position, side: int, area: Area) -> None:
    """To the Turn Track, to return next turn (10.5.2)."""
    board = position.board
    for leader in board.counters_in[position.stacks[area.index] & board.field_leaders[side]]:
        position.report(LEADER_REMOVED, leader, area)
        position.put(leader, board.turn_track[position.turn + 1])


def eliminate(position: Position, unit: Unit) -> None:
    area = position.where[unit.index]
    position.put(unit, position.board.eliminated)
    position.flipped |= unit.bit
    position.fallen |= unit.bit
    if unit.side == SOVIET and not position.occupied[SOVIET] & area.bit:
        position.wiped_out |= area.bit


class WithdrawLeader(SideDecision, frozen=True):
    """A leader who has lost his unit goes to a friendly zone (10.5), as does Stalin when Moscow is given up."""

    kind = "withdraw-leader"
    case = "10.5"

    leader: Leader

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.place[position.board.zones[self.side]]

    def prompt(self, position: Position) -> str:
        return f"Choose the zone that {position.title(self.leader)} withdraws to."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.leader,)

    def on_place(self, position: Position, zone: Area) -> Next:
        position.report(LEADER_TO_ZONE, self.leader, zone)
        position.put(self.leader, zone)
        position.stand_down(self.leader.bit)
        position.displaced |= self.leader.bit & position.board.field_leaders[self.side]
        return ()
