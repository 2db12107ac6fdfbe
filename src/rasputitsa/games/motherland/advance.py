"""After an attack: the toll of cities on armour, and the victors' advance (7.4.4, 7.15; 20.4, 8.11)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.motherland.battle import Battle, strongholds, toothless
from rasputitsa.games.motherland.casualties import lose_step
from rasputitsa.games.motherland.control import enter
from rasputitsa.games.motherland.crt import Outcome
from rasputitsa.games.motherland.movers import report_route
from rasputitsa.games.motherland.pieces import Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.retreats import fleeing
from rasputitsa.games.motherland.stacking import ALLIES_APART, closed_by_allies, surplus
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.steps import DieRoll, SideDecision

LONGEST = 3

ADVANCED = Report("advance", "{0} advance{1} from {2} to {3}", "7.15.2|8.111")
STREET_FIGHTING = Report("result", "{0} rolls {roll} for street fighting: {1}", "7.4.4|20.41")

NOT_NEXT = Rule("7.15.7|8.115", "An advance goes from hex to hex, and crosses no lake, sea or ice")
NOT_VACATED = Rule("7.15.2|8.115", "An advance begins in a hex that the enemy has left")
ENEMY_THERE = Rule("7.15.2|8.115", "No advance enters a hex that holds an enemy unit")
FIRST_HEX_ONLY = Rule("7.15.7|8.115", "Only the first hex of an advance may be a swamp, or over a major river")
NO_ROOM = Rule("7.15.8|8.118", "An advance may not end in an overstack")
NO_VICTOR = Rule("7.15.2|8.117", "Only the units that won this battle advance, and each of them once")
UNABLE = Rule("7.15.5|8.117", "That unit cannot advance")


def aftermath(position: Position, battle: Battle, result: Outcome) -> Next:
    """To be called before any loss, since the steps that attacked are counted."""
    when = position.edition.urban_losses
    if when and battle.targets & strongholds(position):
        steps = {unit: position.steps(unit) for unit in position.board.units_in[battle.attackers]}
        if 2 * sum(count for unit, count in steps.items() if unit.bit & _heavy(position)) > sum(steps.values()):
            return (Victory(battle, result, when),)
    return (Victory(battle, result, ""),) if result.attacker or result.defender else ()


def _heavy(position: Position) -> int:
    return position.board.by_class[position.edition.urban_losses_hit]


def able_to_advance(position: Position, units: int) -> int:
    edition = position.edition
    units &= -1 if edition.frozen_units_advance else ~position.frozen
    return units & position.board.with_zoc if edition.advance_needs == "zoc" else units ^ toothless(position, units)


def longest_for(position: Position, unit: Unit) -> int:
    """7.15.5; 8.114"""
    return LONGEST if unit.type == "panzer" else 2 if unit.bit & position.board.armour else 1


class Victory(Automatic[Position], frozen=True):
    """At most one side has both kept a hex and cleared one."""

    battle: Battle
    result: Outcome
    urban_losses: str

    def run(self, position: Position) -> Next:
        battle, attacker = self.battle, position.phasing
        advance: Next = ()
        for side, hexes, effect in (
            (attacker, battle.targets, self.result.defender),
            (1 - attacker, battle.origins, self.result.attacker),
        ):
            vacated, standing = hexes & ~position.present[1 - side], position.party(side) & ~fleeing(position, side)
            length = (
                LONGEST if position.edition.advance_counts_from == "three" or effect.is_elimination else effect.number
            )
            if vacated and standing and (length := length - position.steps_paid[1 - side]) > 0:
                position.victors = able_to_advance(position, standing)
                advance = (PickAdvance(side, vacated, length),)
        if not self.urban_losses:
            return advance
        rolls = tuple(map(UrbanRoll, position.board.units_in[position.attackers & _heavy(position)]))
        return rolls + advance if self.urban_losses == "before-advance" else advance + rolls


class UrbanRoll(DieRoll[Position], frozen=True):
    kind = "urban-roll"
    case = "7.4.4|20.41"

    unit: Unit

    def prompt(self, position: Position) -> str:
        return f"Whether {position.title(self.unit)} loses a step in the streets"

    def is_hit(self, position: Position, roll: int) -> bool:
        return roll <= (3 if self.unit in position.hits or self.unit in position.fled_from else 1)

    def reading(self, position: Position, roll: int) -> str:
        return "Loses a step" if self.is_hit(position, roll) else "No loss"

    def on_roll(self, position: Position, roll: int) -> Next:
        position.report_roll(STREET_FIGHTING, roll, (), self.unit, self.reading(position, roll).lower())
        return lose_step(position, self.unit) if self.is_hit(position, roll) else ()


class PickAdvance(SideDecision[Position], frozen=True):
    kind = "pick-advance"
    case = "7.15.2|8.111"

    vacated: int
    length: int

    def first_step(self, position: Position, unit: Unit) -> "SetOut":
        return SetOut(self.side, unit, min(self.length, longest_for(position, unit)), self.vacated)

    def actions(self, position: Position) -> Sequence[Action]:
        members = position.board.units_in[position.victors]
        able = union([unit.bit for unit in members if self.first_step(position, unit).destinations(position)])
        return (*position.board.on_units["pick"][able], DONE)

    def prompt(self, position: Position) -> str:
        return f"Choose a unit to advance: armour may go {self.length} {'hex' if self.length == 1 else 'hexes'}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.map.hexes_in[self.vacated]

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb != "pick" or not isinstance(unit := action.target, Unit):
            return None
        if unit.bit & position.victors:
            is_cut_off = not position.board.map.passable.across(position.where[unit.index].bit) & self.vacated
            return NOT_NEXT if is_cut_off else NO_ROOM
        party = position.party(self.side)
        return UNABLE if unit.bit & party & ~able_to_advance(position, party) else NO_VICTOR

    def on_pick(self, position: Position, unit: Unit) -> Next:
        position.victors ^= unit.bit
        return (self.first_step(position, unit), self)

    def on_done(self, position: Position) -> Next:
        return ()


class Advance(SideDecision[Position], frozen=True):
    """One hex. An enemy ZOC stops the unit, except in the first."""

    kind = "advance"
    case = "7.15.3|8.113"

    unit: Unit
    left: int
    vacated: int = 0  # given for the first hex only

    def bars(self, position: Position, here: Hex) -> Bars:
        terrain = position.board.map
        hard_going = terrain.major_rivers.across(here.bit) | terrain.swamp * (not position.is_snow)
        return [
            (~terrain.passable.across(here.bit), NOT_NEXT),
            (position.present[1 - self.side], ENEMY_THERE),
            (~self.vacated, NOT_VACATED) if self.vacated else (hard_going, FIRST_HEX_ONLY),
            (closed_by_allies(position, self.unit.bit), ALLIES_APART),
        ]

    def has_room(self, position: Position, place: Hex) -> bool:
        return not surplus(position.board, position.units(self.side, place) | self.unit.bit)

    def onward(self, position: Position, place: Hex) -> "Advance | None":
        is_stopped = self.left == 1 or (not self.vacated and place.bit & position.zoc(1 - self.side))
        return None if is_stopped else Advance(self.side, self.unit, self.left - 1)

    def destinations(self, position: Position, start: Hex | None = None) -> int:
        """It passes through a full hex only if it can end somewhere beyond."""
        terrain, found = position.board.map, 0
        for place in terrain.hexes_in[
            allowed(terrain.land, self.bars(position, start or position.where[self.unit.index]))
        ]:
            if self.has_room(position, place) or (
                (then := self.onward(position, place)) and then.destinations(position, place)
            ):
                found |= place.bit
        return found

    def actions(self, position: Position) -> Sequence[Action]:
        may_stop = not self.vacated and self.has_room(position, position.where[self.unit.index])
        return position.board.on_hexes["advance"][self.destinations(position)] + (DONE,) * may_stop

    def prompt(self, position: Position) -> str:
        return f"Advance {position.title(self.unit)}, up to {self.left} {'hex' if self.left == 1 else 'hexes'}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit, position.where[self.unit.index])

    def further_legs(self, position: Position) -> Sequence[Action]:
        return () if self.vacated else position.board.on_hexes["advance"][self.destinations(position)]

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb not in ("advance", "done"):
            return None
        rule = barring(action.target, self.bars(position, position.where[self.unit.index]))
        return rule or (NOT_VACATED if action.verb == "done" and self.vacated else NO_ROOM)

    def on_advance(self, position: Position, place: Hex) -> Next:
        report_route(position, ADVANCED, self.unit.bit, [position.where[self.unit.index].bit, place.bit])
        then = self.onward(position, place)
        return enter(position, self.unit.bit, place) + ((then,) if then else ())

    def on_done(self, position: Position) -> Next:
        return ()


class SetOut(Advance, frozen=True):
    is_draft = True
