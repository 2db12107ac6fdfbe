"""Sea movement (3.6; 5.5)."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.motherland.control import enter
from rasputitsa.games.motherland.mobility import PANZER_STAGE
from rasputitsa.games.motherland.movers import SEA, STRATEGIC, StackDecision, note_activity, report_route
from rasputitsa.games.motherland.pieces import DEPOTS, SOVIET, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import closed_by_allies

SEAGOING = ("infantry", "mountain", "guards", "shock", "marine", "airborne", *DEPOTS)

SAILED = Report("move", "{0} sail{1} from {2} to {3}", "3.6.3|5.53")

NO_SHIPS = Rule("19.1.4|16.41", "This scenario has no sea movement")
TOO_LATE = Rule("3.6.1|5.51", "A side makes one sea move in its Movement Phase, before any other move")
NO_PORT = Rule("3.6.3|5.53", "A sea move goes from one friendly port to another on the same sea")
WRONG_KIND = Rule("3.6.10|5.54", "That kind of unit cannot move by sea")
TOO_MANY = Rule("3.6.2|5.55", "One unit sails; or two, if each is a battlegroup or a Soviet corps")
UNSUPPLIED = Rule("3.6.8", "A unit that is out of supply, or lacks it, cannot sail")
ROUTES = {
    "arctic": Rule("3.6.4|5.57", "Murmansk and Arkhangelsk are linked only to each other, and not in snow"),
    "baltic": Rule("3.6.5|5.57", "Leningrad and Königsberg are linked only to each other, and not in snow"),
    "black": Rule("3.6.6|5.58", "A Black Sea port is linked only to the others on that sea"),
}


def _is_half(unit: Unit) -> bool:
    return unit.row.size == ("corps" if unit.side == SOVIET else "battlegroup")


def landings(position: Position, units: int) -> int:
    here, side = position.hex_of(units), position.phasing
    ports = position.board.map.ports[here.row.port] & position.held_by(side)
    return (
        ports & ~here.bit & ~position.present[1 - side] & ~closed_by_allies(position, units) if ports & here.bit else 0
    )


def bar_on_sailing(position: Position, units: int) -> Rule | None:
    board, sea = position.board, position.hex_of(units).row.port
    if not board.scenario.has_sea_movement:
        return NO_SHIPS
    if position.order > SEA or position.stage == PANZER_STAGE:
        return TOO_LATE
    if not sea or not landings(position, units):
        return NO_PORT
    members = board.units_in[units]
    if units & board.axis_armies or any(unit.type not in SEAGOING for unit in members):
        return WRONG_KIND
    if len(members) > (2 if all(map(_is_half, members)) else 1):
        return TOO_MANY
    if units & position.unsupplied and not position.edition.unsupplied_units_sail:
        return UNSUPPLIED
    return ROUTES[sea] if position.is_snow and sea != "black" else None


class Sail(StackDecision, frozen=True):
    kind = "sea-move"
    case = "3.6.3|5.53"
    is_draft = True
    always_ask = True

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["move"][landings(position, self.units)]

    def prompt(self, position: Position) -> str:
        return f"Choose the port to which {position.titles(self.units)} will sail."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb != "move" or not isinstance(port := action.target, Hex):
            return None
        sea = self.here(position).row.port
        return ROUTES[sea] if port.row.port not in ("", sea) else NO_PORT

    def on_move(self, position: Position, port: Hex) -> Next:
        report_route(position, SAILED, self.units, [self.here(position).bit, port.bit])
        position.order = STRATEGIC
        note_activity(position, self.units)
        return enter(position, self.units, port)
