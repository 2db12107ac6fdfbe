"""Airbases and their fleets (12.0; 10.0)."""

from collections.abc import Sequence

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.motherland.casualties import take_off
from rasputitsa.games.motherland.decisions import PhasingDecision, StageDecision
from rasputitsa.games.motherland.pieces import DEAD, OUT, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.menus import DONE

BASE_RANGE = 4

FLOWN = Report("air", "The fleet of {0} flies to {1}", "12.1.2|10.12")
WITHDRAWN = Report("withdrawal", "{0} is withdrawn for good", "12.1.5|13.7")


def radius(position: Position, airbase: Unit) -> int:
    return position.edition.fleet_radius or airbase.row.rating


def umbrellas(position: Position) -> list[int]:
    """The hexes in range of each fleet."""
    return [position.board.map.near(place.bit, radius(position, base)) for base, place in position.fleets.items()]


def fleet_hexes(position: Position) -> int:
    return union(place.bit for place in position.fleets.values())


def grounded(position: Position) -> int:
    """The airbases whose fleets could still be placed."""
    bases = 0 if position.is_mud else position.board.airbases & position.on_map
    return bases & ~union(base.bit for base in position.fleets)


class AirFleets(StageDecision, frozen=True):
    kind = "air-fleets"
    case = "12.1.2|10.11"

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.on_units["pick"][grounded(position)], DONE)

    def prompt(self, position: Position) -> str:
        use = "In snow they only carry supplies." if position.is_snow else "They stay there for the whole turn."
        return f"Place your air fleets. {use}"

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return (
            Rule(self.case, "Choose an airbase on the map whose fleet has not flown") if action.verb == "pick" else None
        )

    def on_pick(self, position: Position, airbase: Unit) -> Next:
        return (PlaceFleet(airbase), self)


class PlaceFleet(PhasingDecision, frozen=True):
    kind = "place-fleet"
    case = "12.1.2|10.12"
    is_draft = True

    airbase: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        terrain = position.board.map
        in_range = terrain.near(position.where[self.airbase.index].bit, BASE_RANGE)
        return position.board.on_hexes["place"][in_range & terrain.everywhere]

    def prompt(self, position: Position) -> str:
        return f"Place the fleet of {position.title(self.airbase)}: it covers {radius(position, self.airbase)} hexes."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.airbase, position.where[self.airbase.index])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule(self.case, "A fleet is placed within four hexes of its airbase") if action.verb == "place" else None

    def on_place(self, position: Position, place: Hex) -> Next:
        position.fleets = position.fleets | {self.airbase: place}
        position.report(FLOWN, self.airbase, place)
        return ()


def _serving(position: Position) -> int:
    """An airbase that is waiting to return counts."""
    return position.board.airbases & ~position.in_box(DEAD) & ~position.in_box(OUT)


class FleetsLand(Automatic[Position], frozen=True):
    """12.1.3; 10.13"""

    def run(self, position: Position) -> Next:
        position.fleets = {}
        return (WithdrawAirbase(),) if position.this_turn.loses_airbase and _serving(position) else ()


class WithdrawAirbase(PhasingDecision, frozen=True):
    kind = "withdraw-airbase"
    case = "12.1.5|13.7"

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["withdraw"][_serving(position)]

    def prompt(self, position: Position) -> str:
        return "Choose the airbase that leaves the game, with its fleet."

    def on_withdraw(self, position: Position, airbase: Unit) -> Next:
        position.report(WITHDRAWN, airbase)
        take_off(position, airbase, DEAD)
        return ()
