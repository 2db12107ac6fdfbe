"""Parachute drops (15.4; 13.4)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.steps import Next
from rasputitsa.games.motherland.control import enter
from rasputitsa.games.motherland.decisions import PhasingDecision
from rasputitsa.games.motherland.mobility import ENEMY_THERE, NOT_LAND
from rasputitsa.games.motherland.movers import DROP
from rasputitsa.games.motherland.pieces import AXIS, DEAD, PARADROP, SOVIET, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.steps import DieRoll

RANGE = 6
SAFE = 2  # the highest modified roll on which it lands

DROPPED = Report("paradrop", "{0} drops over {1} and rolls {roll}: {2}", "15.4.3|13.43")

ONE_DROP = Rule("15.4.4|13.44", "One airborne corps may drop in a turn")
TOO_LATE = Rule("15.4.2", "A drop comes before any unit moves")
TOO_FAR = Rule("15.4.2|13.42", "A drop is made within six hexes of a Soviet HQ that is in supply")
ABROAD = Rule("15.4.2", "A drop is made inside the Soviet Union")


def zone_bars(position: Position) -> Bars:
    terrain = position.board.map
    hqs = position.board.in_network.get("soviet-hq", 0) & position.on_map & ~position.unsupplied
    return [
        (~terrain.land, NOT_LAND),
        (position.present[AXIS], ENEMY_THERE),
        (~terrain.near(position.hexes_of(hqs), RANGE), TOO_FAR),
        (~terrain.ussr if position.edition.drops_stay_at_home else 0, ABROAD),
    ]


def bar_on_dropping(position: Position) -> Rule | None:
    if position.quota_used:
        return ONE_DROP
    if position.order > DROP and position.edition.drop_comes_first:
        return TOO_LATE
    return None if allowed(position.board.map.land, zone_bars(position)) else TOO_FAR


def able_to_drop(position: Position) -> int:
    waiting = position.in_box(PARADROP) if position.phasing == SOVIET else 0
    return waiting if waiting and bar_on_dropping(position) is None else 0


class Drop(PhasingDecision, frozen=True):
    kind = "paradrop"
    case = "15.4.2|13.42"
    is_draft = True
    always_ask = True

    unit: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["place"][allowed(position.board.map.land, zone_bars(position))]

    def prompt(self, position: Position) -> str:
        return f"Choose where {position.title(self.unit)} drops."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, zone_bars(position))

    def on_place(self, position: Position, place: Hex) -> Next:
        position.quota_used = 1
        return (DropRoll(self.unit, place),)


class DropRoll(DieRoll[Position], frozen=True):
    kind = "paradrop-roll"
    case = "15.4.3|13.43"

    unit: Unit
    place: Hex

    def prompt(self, position: Position) -> str:
        return f"The drop of {position.title(self.unit)} over {position.title(self.place)}"

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        case = position.cite(self.case)
        found = [Modifier("In an Axis ZOC", 1, case)] * bool(self.place.bit & position.zoc(AXIS))
        return found + [Modifier("Mud or snow", -3, case)] * (position.is_mud or position.is_snow)

    def lands(self, position: Position, roll: int) -> bool:
        return roll + sum(each.value for each in self.modifiers(position)) <= SAFE

    def reading(self, position: Position, roll: int) -> str:
        return "It lands" if self.lands(position, roll) else "It is lost"

    def on_roll(self, position: Position, roll: int) -> Next:
        reading = self.reading(position, roll).lower()
        position.report_roll(DROPPED, roll, self.modifiers(position), self.unit, self.place, reading)
        if not self.lands(position, roll):
            position.put(self.unit, DEAD)
            return ()
        position.ready |= self.unit.bit
        position.newcomers = self.unit.bit
        position.engaged |= self.unit.bit * bool(self.place.bit & position.zoc(AXIS))
        return enter(position, self.unit.bit, self.place)
