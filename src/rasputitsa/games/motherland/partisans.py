"""Where partisans may go, and how they are chased (11.1; 9.8)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Decision, Next
from rasputitsa.games.motherland.decisions import StageDecision
from rasputitsa.games.motherland.pieces import AXIS, DEAD, DUE, SIDE_IDS, SOVIET, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.menus import DONE

POLICED = 2  # hexes around a security division
FLIGHT = 5

PLACED = Report("partisans", "{0} are at work in {1}", "11.1.3|9.81")
CAUGHT = Report("eliminated", "{0} have nowhere to flee from {1}, and are eliminated", "11.1.8")

ABROAD = Rule("11.1.3|9.82", "Partisans stay on land in the Soviet Union")
TAKEN = Rule("11.1.3|9.82", "Partisans are not placed with an Axis unit or with other partisans")
NEAR_SECURITY = Rule("11.2.2|20.35", "Partisans are not placed within two hexes of a security division")
TOO_FAR = Rule("11.1.8", "Partisans flee five hexes at most")


def hideout_bars(position: Position) -> Bars:
    terrain = position.board.map
    policed = terrain.near(position.hexes_of(position.board.security & position.on_map), POLICED)
    return [(~terrain.ussr, ABROAD), (position.present[AXIS] | position.partisans, TAKEN), (policed, NEAR_SECURITY)]


def hideouts(position: Position) -> int:
    return allowed(position.board.map.ussr, hideout_bars(position))


def startled_from(position: Position, units: int) -> int:
    """The hexes in which these Axis units would put partisans to flight."""
    if position.edition.partisans_roam:
        return 0
    is_police = units & position.board.security
    return position.board.map.near(position.partisans, POLICED) if is_police else position.partisans


def chase(position: Position, units: int, hexes: int) -> Next:
    """These Axis units have been in these hexes."""
    board = position.board
    if not hexes & startled_from(position, units):
        return ()
    swept = board.map.near(hexes, POLICED) if units & board.security else hexes
    return tuple(Startle(each) for each in board.units_in[board.partisans] if position.where[each.index].bit & swept)


class PlacePartisan(Decision[Position], frozen=True):
    kind = "place-partisan"
    case = "11.1.3|9.82"
    is_draft = True
    always_ask = True

    unit: Unit

    def seat(self, position: Position) -> str:
        return SIDE_IDS[SOVIET]

    def bars(self, position: Position) -> Bars:
        return hideout_bars(position)

    def places(self, position: Position) -> int:
        return allowed(position.board.map.ussr, self.bars(position))

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["place"][self.places(position)]

    def prompt(self, position: Position) -> str:
        return f"Place {position.title(self.unit)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, self.bars(position)) if isinstance(action.target, Hex) else None

    def on_place(self, position: Position, place: Hex) -> Next:
        position.put(self.unit, place)
        position.report(PLACED, self.unit, place)
        return ()


class ShiftPartisan(PlacePartisan, frozen=True):
    kind = "shift-partisan"
    case = "9.81"

    def actions(self, position: Position) -> Sequence[Action]:
        return (*super().actions(position), DONE)

    def on_done(self, position: Position) -> Next:
        return ()


class Flee(PlacePartisan, frozen=True):
    kind = "partisan-flight"
    case = "11.1.8"
    is_draft = False
    always_ask = False

    def bars(self, position: Position) -> Bars:
        in_range = position.board.map.near(position.where[self.unit.index].bit, FLIGHT)
        return [(~in_range, TOO_FAR), *hideout_bars(position)]

    def prompt(self, position: Position) -> str:
        return f"{position.title(self.unit)} must flee from {position.title(position.where[self.unit.index])}."


class Startle(Automatic[Position], frozen=True):
    unit: Unit

    def run(self, position: Position) -> Next:
        if Flee(self.unit).places(position):
            return (Flee(self.unit),)
        position.report(CAUGHT, self.unit, position.where[self.unit.index])
        position.put(self.unit, DEAD)
        return ()


def new_partisans(position: Position) -> int:
    """Those that must be placed now, since they cannot be delayed."""
    due = position.in_box(DUE) & position.board.partisans
    return due if due and hideouts(position) else 0


class PartisanArrivals(StageDecision, frozen=True):
    kind = "partisan-arrivals"
    case = "11.1.2"

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["pick"][new_partisans(position)] or (DONE,)

    def prompt(self, position: Position) -> str:
        return "Place the new partisans." if new_partisans(position) else "The partisans are in place."

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (PlacePartisan(unit), self)
