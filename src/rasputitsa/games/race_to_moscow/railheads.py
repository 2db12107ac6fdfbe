"""Railhead Advancement (11), and Eisenbahnpioniere (9.4)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.race_to_moscow.decisions import OwnDecision
from rasputitsa.games.race_to_moscow.pieces import Area
from rasputitsa.games.race_to_moscow.position import Group, Position

RAILED = Report("rail", "{0} lays rail to {1}", "11")

NOT_YOURS = Rule("11", "Only your own Control markers get rail")
HAS_RAIL = Rule("11", "That area has rail already")
BEYOND_RAILHEAD = Rule("11", "New rail must be one of your lines away from rail that you have")


def rail_bars(group: Group, is_anywhere: bool) -> Bars:
    beyond = 0 if is_anywhere else ~group.colour.graph.around(group.rail)
    return [(~group.control, NOT_YOURS), (group.rail, HAS_RAIL), (beyond, BEYOND_RAILHEAD)]


def railable(group: Group, is_anywhere: bool = False) -> int:
    return allowed(group.control, rail_bars(group, is_anywhere))


class Railhead(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.phase = "railhead"
        return (LayRail(False),) if railable(position.group) else ()


class LayRail(OwnDecision, frozen=True):
    kind = "railhead"
    case = "11"

    is_anywhere: bool

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.rail[railable(position.group, self.is_anywhere)]

    def prompt(self, position: Position) -> str:
        return "Choose any of your areas to get rail." if self.is_anywhere else "Advance a railhead by one area."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        is_area = isinstance(action.target, Area)
        return barring(action.target, rail_bars(position.group, self.is_anywhere)) if is_area else None

    def on_rail(self, position: Position, area: Area) -> Next:
        position.group.rail |= area.bit
        position.report(RAILED, position.group.colour, area)
        return ()
