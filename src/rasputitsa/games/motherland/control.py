"""What follows from entering a hex: control, fallen fortresses and the surrender rolls (9.0, 18.1; 5.7, 19.43)."""

from collections.abc import Sequence

from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.position import Result
from rasputitsa.core.steps import Next
from rasputitsa.games.motherland.lines import capital_sources
from rasputitsa.games.motherland.markers import return_early_markers
from rasputitsa.games.motherland.partisans import chase, startled_from
from rasputitsa.games.motherland.pieces import AXIS, SIDE, SIDE_IDS, SOVIET, Hex
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.scoring import scores
from rasputitsa.hexwar.steps import DieRoll

CAPTURED = Report("control", "{1} changes hands", "9.0.3|5.72")
STORMED = Report("control", "The fortress of {0} is destroyed", "7.4.3|8.47")
SOURCE_LOST = Report("supply", "{0} is no longer a Soviet supply source", "10.4|9.32")
SURRENDER_ROLL = Report("surrender", "The surrender roll for {0} is {roll}: {1}", "18.1|19.43")

SURRENDER, SHAKEN, STEADY = "The Soviets surrender", "The early markers return to the cups", "The war goes on"


def eventful(position: Position, side: int, units: int) -> int:
    """Entering these may change something, so no route passes through one unless the player sends it there."""
    hostile = position.held_by(1 - side)
    return hostile | startled_from(position, units) if side == AXIS and position.partisans else hostile


def enter(position: Position, units: int, place: Hex) -> Next:
    """By any means: moving, retreating, advancing or arriving."""
    members = position.board.units_in[units]
    for unit in members:
        position.put(unit, place)
    side = members[0].side
    steps = _capture(position, side, place) if place.bit & position.held_by(1 - side) else ()
    return steps + chase(position, units, place.bit) if side == AXIS and position.partisans else steps


def _capture(position: Position, side: int, place: Hex) -> Next:
    terrain, edition, bit = position.board.map, position.edition, place.bit
    is_taken = not edition.control_needs_zoc or position.projecting[side] & bit
    if is_taken:
        position.axis_held ^= bit
        position.report(CAPTURED, SIDE[side], place)
    if side == SOVIET:
        return ()
    if bit & capital_sources(position) and (is_taken or edition.capitals_fall_to_any_unit):
        position.lost_sources |= bit
        position.report(SOURCE_LOST, place)
    if not bit & (terrain.fortresses | terrain.moscow | terrain.baku) & ~position.entered:
        return ()
    position.entered |= bit
    if bit & terrain.fortresses:
        position.report(STORMED, place)
    is_decisive = bit & (terrain.moscow | terrain.baku * edition.baku_counts_for_surrender)
    return (SurrenderRoll(place),) if is_decisive and position.board.scenario.has_surrender else ()


class SurrenderRoll(DieRoll[Position], frozen=True):
    kind = "surrender-roll"
    case = "18.1|19.43"

    city: Hex

    def prompt(self, position: Position) -> str:
        return f"Whether the Soviets surrender, with the Axis in {position.title(self.city)}"

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        terrain, case = position.board.map, position.cite(self.case)
        terms = [("Leningrad", [terrain.leningrad], -1)]
        if position.edition.baku_counts_for_surrender:
            other = ("Baku", [terrain.baku]) if self.city.bit == terrain.moscow else ("Moscow", [terrain.moscow])
            terms += [(*other, -1), ("Stalingrad and Sevastopol", [terrain.stalingrad, terrain.sevastopol], -2)]
        held = ((name, value) for name, cities, value in terms if all(city & position.axis_held for city in cities))
        return [Modifier(f"The Axis holds {name}", value, case) for name, value in held]

    def reading(self, position: Position, roll: int) -> str:
        total = roll + sum(each.value for each in self.modifiers(position))
        return (
            SURRENDER if total <= 1 else SHAKEN if total <= 3 and self.city.bit == position.board.map.moscow else STEADY
        )

    def on_roll(self, position: Position, roll: int) -> Next:
        reading = self.reading(position, roll)
        position.report_roll(SURRENDER_ROLL, roll, self.modifiers(position), self.city, reading)
        if reading == SHAKEN:
            return_early_markers(position)
        elif reading == SURRENDER:
            summary = f"The Soviet Union surrenders, with the Axis in {self.city.row.name or self.city}."
            position.result = Result((SIDE_IDS[AXIS],), scores(position), "Decisive victory", summary)
        return ()
