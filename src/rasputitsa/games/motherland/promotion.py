"""Guards and Shock armies take the place of others (15.5; 13.2)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.motherland.casualties import take_off
from rasputitsa.games.motherland.decisions import PhasingDecision, StageDecision
from rasputitsa.games.motherland.markers import DrawMarker
from rasputitsa.games.motherland.pieces import AXIS, POOL, PROMOTED, PROMOTION, SOVIET, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.menus import DONE

REPLACED = Report("regroup", "{0} becomes {1} in {2}", "15.5.2|13.22")

WRONG_KIND = Rule("15.5.1|13.22", "Only an ordinary infantry army on the map can be replaced")
UNSUPPLIED = Rule("15.5.1|13.23", "An army that is out of supply, or lacks it, cannot be replaced")
IN_ZOC = Rule("15.5.1|13.23", "An army in an Axis ZOC can be replaced only in mud")
NOT_WAITING = Rule("15.5.1|13.25", "Choose a Guards or Shock army that is waiting, while there is an army to replace")


def army_bars(position: Position) -> Bars:
    return [
        (~(position.board.infantry_armies & position.on_map), WRONG_KIND),
        (position.unsupplied, UNSUPPLIED),
        (0 if position.is_mud else position.units_at(SOVIET, position.zoc(AXIS)), IN_ZOC),
    ]


class Promotions(StageDecision, frozen=True):
    kind = "promotions"
    case = "15.5.1|13.22"

    def actions(self, position: Position) -> Sequence[Action]:
        waiting = position.in_box(PROMOTION)
        able = waiting if waiting and allowed(position.on_map, army_bars(position)) else 0
        return (*position.board.on_units["pick"][able], DONE)

    def prompt(self, position: Position) -> str:
        return "You may put a waiting Guards or Shock army in the place of an infantry army."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return NOT_WAITING if action.verb == "pick" else None

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (Promote(unit), self)


class Promote(PhasingDecision, frozen=True):
    kind = "promote"
    case = "15.5.2|13.22"
    is_draft = True
    always_ask = True

    unit: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["replace"][allowed(position.on_map, army_bars(position))]

    def prompt(self, position: Position) -> str:
        return f"Choose the army that becomes {position.title(self.unit)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, army_bars(position)) if isinstance(action.target, Unit) else None

    def on_replace(self, position: Position, army: Unit) -> Next:
        place, had_marker = position.where[army.index], army in position.markers
        position.report(REPLACED, army, self.unit, place)
        take_off(position, army, PROMOTED if position.edition.promoted_armies_are_set_aside else POOL)
        position.put(self.unit, place)
        return (DrawMarker(self.unit),) * had_marker
