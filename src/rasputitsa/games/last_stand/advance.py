"""Advance after combat (6.7)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.hexes import Sides
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.last_stand.casualties import enter
from rasputitsa.games.last_stand.crt import Effect
from rasputitsa.games.last_stand.losses import Party
from rasputitsa.games.last_stand.pieces import Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.steps import SideDecision

MOTORIZED_HEXES = (3, 2)  # by side (6.74)
SKI_HEXES = 2  # 8.52

ADVANCED = Report("advance", "{0} advances from {1} to {2}", "6.71")


class Aftermath(Automatic[Position], frozen=True):
    attacker: Party
    defender: Party
    effect: Effect  # on the defender

    def run(self, position: Position) -> Next:
        battle = self.attacker.battle
        attackers, defenders = (
            party.survivors(position) & ~position.retreated for party in (self.attacker, self.defender)
        )
        able = ~position.disrupted & ~position.board.immobile
        if not battle.targets & position.manned[self.defender.side]:
            is_decisive = self.effect.is_rout or self.effect.is_elimination
            hexes = max(MOTORIZED_HEXES) if is_decisive else max(self.effect.number - position.paid_in_steps, 1)
            return (Pursue(self.attacker.side, attackers & able, battle.targets, hexes),)
        if not attackers:
            return (Pursue(self.defender.side, defenders & able, battle.origins, 1),)  # 6.78
        return ()


def _limit(position: Position, unit: Unit) -> int:
    if unit.bit & position.board.motorized:
        return MOTORIZED_HEXES[unit.side]
    return SKI_HEXES if unit.bit & position.skis else 1


def _has_room(position: Position, unit: Unit, place: Hex) -> bool:
    return position.excess(position.units(unit.side, place) | unit.bit) <= 0 or not unit.bit & position.board.stacked


def left_after(position: Position, unit: Unit, place: Hex, left: int, is_first: bool) -> int:
    """From the second hex on, an enemy ZOC ends the advance (6.75)."""
    return 0 if not is_first and position.zoc(1 - unit.side) & place.bit else left - 1


def _onward_sides(position: Position, unit: Unit) -> Sides:
    """Those that it may cross after its first hex (6.77)."""
    terrain, weather = position.board.map, position.weather
    if unit.bit & position.board.motorized:
        return terrain.passable - (terrain.rivers(weather) - terrain.roads(weather))
    return terrain.passable


def next_hexes(position: Position, unit: Unit, here: Hex, left: int, vacated: int | None) -> int:
    """Those from which the unit can still end within the stacking limit. The first must be a `vacated` one."""
    if not left:
        return 0
    terrain = position.board.map
    sides = _onward_sides(position, unit) if vacated is None else terrain.passable
    hexes = sides.across(here.bit) & ~position.manned[1 - unit.side] & (-1 if vacated is None else vacated)
    return union(
        place.bit
        for place in terrain.hexes_in[hexes]
        if _has_room(position, unit, place)
        or next_hexes(position, unit, place, left_after(position, unit, place, left, vacated is not None), None)
    )


class Pursue(SideDecision[Position], frozen=True):
    kind = "pick-advance"
    case = "6.71"
    decline = DONE

    units: int
    vacated: int
    hexes: int

    def start(self, position: Position, unit: Unit) -> "Advance":
        return Advance(self.side, unit, min(self.hexes, _limit(position, unit)), self.vacated)

    def actions(self, position: Position) -> Sequence[Action]:
        able = union(
            unit.bit for unit in position.board.units_in[self.units] if self.start(position, unit).onward(position)
        )
        return (*position.board.on_units["pick"][able], DONE)

    def prompt(self, position: Position) -> str:
        return "Choose a unit to advance after combat, or finish."

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.map.hexes_in[self.vacated]

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if not isinstance(action.target, Unit):
            return None
        if self.units & action.target.bit:
            return Rule("6.72", "That unit has nowhere to advance within the stacking limit")
        return Rule("6.76", "Only combat units that fought, and are not Disrupted, advance, once each")

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (self.start(position, unit), replace(self, units=self.units ^ unit.bit))

    def on_done(self, position: Position) -> Next:
        return ()


class Advance(SideDecision[Position], frozen=True):
    kind = "advance"
    case = "6.73"

    unit: Unit
    left: int
    vacated: int | None  # until it has entered one

    def onward(self, position: Position) -> int:
        return next_hexes(position, self.unit, position.where[self.unit.index], self.left, self.vacated)

    def actions(self, position: Position) -> Sequence[Action]:
        onward = position.board.on_hexes["advance"][self.onward(position)]
        may_stop = self.vacated is None and _has_room(position, self.unit, position.where[self.unit.index])
        return (*onward, DONE) if may_stop else onward

    def prompt(self, position: Position) -> str:
        return f"Advance {position.title(self.unit)} up to {self.left} {'hex' if self.left == 1 else 'hexes'}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit, position.where[self.unit.index])

    def further_legs(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["advance"][self.onward(position)] if self.vacated is None else ()

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if self.vacated is not None:
            return Rule("6.73", "An advance begins by entering a hex that the enemy has left")
        if isinstance(place := action.target, Hex):
            here, enemy = position.where[self.unit.index].bit, position.manned[1 - self.side]
            if not place.bit & position.board.map.passable.across(here) & ~enemy:
                return Rule("6.73", "An advance goes one hex at a time, into no enemy combat unit and across no lake")
            if not place.bit & _onward_sides(position, self.unit).across(here):
                return Rule("6.77", "After its first hex, a motorized unit advances over a river only by road")
        return Rule("6.72", "An advance must end within the stacking limit")

    def on_advance(self, position: Position, place: Hex) -> Next:
        position.report(ADVANCED, self.unit, position.where[self.unit.index], place)
        left = left_after(position, self.unit, place, self.left, self.vacated is not None)
        return (*enter(position, self.unit.bit, place), Advance(self.side, self.unit, left, None))

    def on_done(self, position: Position) -> Next:
        return ()
