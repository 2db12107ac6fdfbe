"""Retreats (10.7)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.slaughterhouse.control import eliminate, settle
from rasputitsa.games.slaughterhouse.decisions import Escorted, SideDecision, proposed_escort
from rasputitsa.games.slaughterhouse.movement import forbidden_ground
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET, Area, Unit
from rasputitsa.games.slaughterhouse.position import Position

SURRENDER = (Action("surrender"),)

RETREATED = Report("retreat", "{0} retreats from {1} to {2}", "10.7")
TRAPPED = Report("eliminated", "{0} has no way out of {1} and is eliminated", "10.7.4")

INTO_ENEMY = Rule("10.7.2", "A retreat cannot enter an Area that only enemy units occupy")
INTO_ENEMY_CONTROL = Rule("10.7.2", "A retreat cannot enter an enemy-controlled Area")
BACK_THE_SAME_WAY = Rule("10.7", "An attacker retreats to the Area from which it came")
NOT_ADJACENT = Rule("10.7.1", "A retreat goes to an adjacent Area that it has not already passed through")
PRIORITIES = Rule("10.7.2", "A retreat takes a Free Area if it can, then a Contested one, then a fully stacked one")
AVOID_PARTISAN = Rule("17.1.4", "Axis units retreat into the Partisan's Area only if there is no other")


def _bars(position: Position, unit: Unit) -> Bars:
    side, enemy = unit.side, 1 - unit.side
    bars = forbidden_ground(position, unit)
    bars.append((position.occupied[enemy] & ~position.occupied[side], INTO_ENEMY))
    bars.append((position.control[enemy] & (position.board.urban | ~position.occupied[side]), INTO_ENEMY_CONTROL))
    return bars


def _by_priority(position: Position, side: int, candidates: int, open_areas: int) -> int:
    """10.7.2. A fully stacked Area is offered only if an Area with room lies beyond it."""
    full = position.full[side]
    with_room = candidates & ~full
    if with_room:
        return with_room & ~position.occupied[1 - side] or with_room
    graph, found = position.board.graph, 0
    for area in position.board.areas_in[candidates]:
        if graph.around(graph.reach(area.bit, full & open_areas)) & open_areas & ~full:
            found |= area.bit
    return found


def retreat_options(position: Position, unit: Unit, area: Area, passed: int) -> int:
    """Where a unit may go next from `area`, having been through `passed`, which includes it."""
    open_areas = allowed(position.board.everywhere & ~passed, _bars(position, unit))
    candidates = area.neighbours & open_areas
    if passed == area.bit and unit in position.came_from:
        candidates &= position.came_from[unit].bit
    if unit.side == AXIS and candidates & position.marked[SOVIET]:
        others = _by_priority(position, AXIS, candidates & ~position.marked[SOVIET], open_areas)
        if others:
            return others
    return _by_priority(position, unit.side, candidates, open_areas)


def able_to_retreat(position: Position, units: int, area: Area) -> int:
    found = 0
    for unit in position.board.units_in[units]:
        if retreat_options(position, unit, area, area.bit):
            found |= unit.bit
    return found


def _leaders_beside(position: Position, unit: Unit) -> int:
    return position.stacks[position.where[unit.index].index] & position.board.field_leaders[unit.side]


def begin_retreat(position: Position, unit: Unit) -> "Retreat":
    area = position.where[unit.index]
    return Retreat(unit, proposed_escort(position, unit, _leaders_beside(position, unit)), 0, area, area.bit)


class Retreat(Escorted, frozen=True):
    """The counter stays where it is until it has an Area with room; `reached` is how far it has got (10.7.1)."""

    kind = "retreat"
    case = "10.7"

    piece: Unit
    reached: Area
    passed: int

    def actions(self, position: Position) -> Sequence[Action]:
        options = retreat_options(position, self.piece, self.reached, self.passed)
        if not options:
            return SURRENDER
        return position.board.menus.move[options] + self.escort_actions(position, _leaders_beside(position, self.piece))

    def prompt(self, position: Position) -> str:
        if self.passed == self.reached.bit:
            return f"Choose where {self.party(position)} retreats to."
        return f"{self.reached} is fully stacked: choose where {self.party(position)} goes on to."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if not isinstance(action.target, Area):
            return None
        bars = [(~self.reached.neighbours | self.passed, NOT_ADJACENT), *_bars(position, self.piece)]
        if self.passed == self.reached.bit and self.piece in position.came_from:
            bars.append((~position.came_from[self.piece].bit, BACK_THE_SAME_WAY))
        passed_over = ~retreat_options(position, self.piece, self.reached, self.passed)
        if self.piece.side == AXIS:
            bars.append((passed_over & position.marked[SOVIET], AVOID_PARTISAN))
        return barring(action.target, [*bars, (passed_over, PRIORITIES)])

    def on_move(self, position: Position, area: Area) -> Next:
        unit = self.piece
        if area.bit & position.full[unit.side]:
            return (replace(self, reached=area, passed=self.passed | area.bit),)
        position.report(RETREATED, unit, position.where[unit.index], area)
        self.carry(position, area)
        position.stand_down(unit.bit | self.escort)
        position.came_from.pop(unit, None)
        return settle(position, area)

    def on_surrender(self, position: Position) -> Next:
        position.report(TRAPPED, self.piece, position.where[self.piece.index])
        eliminate(position, self.piece)
        return ()


class ForcedRetreat(SideDecision, frozen=True):
    """All these units must go, one at a time, in the order that their owner likes (10.7.1)."""

    kind = "forced-retreat"
    case = "10.7.1"

    area: Area
    units: int

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.retreat[self.units]

    def prompt(self, position: Position) -> str:
        return f"Your units must leave {self.area}: choose the next to retreat."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.area,)

    def on_retreat(self, position: Position, unit: Unit) -> Next:
        others = self.units & ~unit.bit
        retreat = begin_retreat(position, unit)
        return (retreat, replace(self, units=others)) if others else (retreat,)
