"""How many units fit in a hex, and what happens when more are there (4.0; 4.1)."""

from collections.abc import Sequence

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import listed
from rasputitsa.games.motherland.casualties import eliminate
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.pieces import AXIS, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.steps import SideDecision

LIMITS = (14, 2)  # stacking points

ALLIES_APART = Rule("4.0.4|4.15", "Two different allies of Germany never share a hex")


def surplus(board: Board, stack: int) -> int:
    """The units of a stack that help to break a limit, or nothing if it is legal."""
    if not stack & stack - 1:
        return 0
    members, found = board.units_in[stack], 0
    if sum([unit.stacking for unit in members]) > LIMITS[members[0].side]:
        found = stack & board.stacked & ~board.cavalry
    if (horse := stack & board.cavalry) & horse - 1:  # 4.0.6
        found |= horse
    if (allied := stack & board.allied) and not any(allied & nation == allied for nation in board.allies):
        found |= allied
    return found


def fewest_to_leave(board: Board, stack: int) -> int:
    """The least number of units whose going makes a stack legal."""

    def keeping(nation: int) -> int:
        strangers = stack & board.allied & ~nation
        members = board.units_in[stack ^ strangers]
        points = sorted(unit.stacking for unit in members)
        while members and sum(points) > LIMITS[members[0].side]:
            points.pop()
        return strangers.bit_count() + len(members) - len(points) + max((stack & board.cavalry).bit_count() - 1, 0)

    return min(map(keeping, board.allies))


def overstacked(position: Position, side: int, hexes: int = -1) -> int:
    places = position.board.map.hexes_in[position.crowded & position.present[side] & hexes]
    return union([place.bit for place in places if surplus(position.board, position.units(side, place))])


def closed_by_allies(position: Position, units: int) -> int:
    """The hexes that these units may not even pass through (4.15)."""
    board = position.board
    if not units & board.allied or not position.edition.allies_never_meet:
        return 0
    return position.hexes_of(union(nation for nation in board.allies if not nation & units) & position.on_map)


class CheckStacks(Automatic[Position], frozen=True):
    """Only units `among` those given can be removed."""

    owner: int
    hexes: int = -1
    among: int = -1

    def candidates(self, position: Position) -> int:
        board = position.board
        hexes = board.map.hexes_in[overstacked(position, self.owner) if self.hexes == -1 else self.hexes]
        return union(surplus(board, position.units(self.owner, place)) for place in hexes) & self.among

    def run(self, position: Position) -> Next:
        chooser = 1 - self.owner if position.edition.opponent_culls else self.owner
        return (Cull(chooser, self),) if self.candidates(position) else ()


class Cull(SideDecision[Position], frozen=True):
    kind = "overstack"
    case = "4.0.7|4.18"

    check: CheckStacks

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["eliminate"][self.check.candidates(position)]

    def prompt(self, position: Position) -> str:
        whose = "your" if self.side == self.check.owner else "the Axis" if self.check.owner == AXIS else "the Soviet"
        hexes = listed(map(position.title, self.subjects(position)))
        return f"Overstacked: {hexes}. Eliminate one of {whose} units there."

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.map.hexes_in[position.hexes_of(self.check.candidates(position))]

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule(self.case, "Only a unit that helps to break the limit can be removed")

    def on_eliminate(self, position: Position, unit: Unit) -> Next:
        return (*eliminate(position, unit), self.check)
