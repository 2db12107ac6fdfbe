"""The paratroops and partisans of the last two turns (14.3, 14.4)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import first
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.last_stand.casualties import enter
from rasputitsa.games.last_stand.decisions import PhasingDecision
from rasputitsa.games.last_stand.pieces import DESTROYED, GERMAN, OUT, SIDE, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.steps import DieRoll

FROM_START_LINE = APART = 5  # 14.33
PARTISAN_DISTANCE = 3  # 14.43
# The scatter diagram, as steps in columns and half hexes.
SCATTER = {
    "North": (0, -2), "North-east": (1, -1), "South-east": (1, 1),
    "South": (0, 2), "South-west": (-1, 1), "North-west": (-1, -1),
}  # fmt: skip

AIMED = Report("arrival", "{0} jumps over {1}", "14.33")
CHECKED = Report("paradrop", "{0} rolls {roll} to land: {1}", "14.34")
SCATTERED = Report("paradrop", "{0} rolls {roll} for its drift: {1}", "14.34")
LANDED = Report("arrival", "{0} lands in {1}", "14.34")
LOST = Report("eliminated", "{0} is lost in the drop", "14.34")
PARTISANS = Report("marker", "{0} place partisans in {1}", "14.43")


def _guarded(position: Position) -> int:
    return position.present[GERMAN] | position.zoc(GERMAN)


class Paradrop(PhasingDecision, frozen=True):
    """All the brigades jump, or none. Each is aimed before any lands."""

    kind = "paradrop"
    case = "14.33"

    units: int
    aimed: tuple[tuple[Unit, Hex], ...] = ()

    def bars(self, position: Position) -> Bars:
        terrain = position.board.map
        return [
            (_guarded(position), Rule("14.33", "Paratroops cannot be dropped on a German unit or in a German ZOC")),
            (
                terrain.near(terrain.west_of_start, FROM_START_LINE),
                Rule("14.33", "That is within 5 hexes of the start line"),
            ),
            *(
                (~terrain.near(place.bit, APART), Rule("14.33", "The brigades drop within 5 hexes of each other"))
                for _, place in self.aimed
            ),
        ]

    def actions(self, position: Position) -> Sequence[Action]:
        board = position.board
        return board.on_hexes["place"][allowed(board.map.everywhere, self.bars(position))] + (
            () if self.aimed else (DONE,)
        )

    def subjects(self, position: Position) -> Sequence[Named]:
        return (*position.board.units_in[first(self.units)], *(place for _, place in self.aimed))

    def prompt(self, position: Position) -> str:
        or_not = "" if self.aimed else ", or call off the drop"
        return f"Choose where to drop {position.titles(first(self.units))}{or_not}."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, self.bars(position)) if isinstance(action.target, Hex) else None

    def on_place(self, position: Position, place: Hex) -> Next:
        (unit,) = position.board.units_in[first(self.units)]
        position.report(AIMED, unit, place)
        aimed, rest = (*self.aimed, (unit, place)), self.units ^ unit.bit
        return (Paradrop(rest, aimed),) if rest else tuple(Landing(*each) for each in aimed)

    def on_done(self, position: Position) -> Next:
        for unit in position.board.units_in[self.units]:
            position.put(unit, OUT)
        return ()


class Landing(DieRoll[Position], frozen=True):
    kind = "landing"
    case = "14.34"

    unit: Unit
    place: Hex

    def prompt(self, position: Position) -> str:
        return f"The landing of {self.unit.name}"

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        terrain = position.board.map
        cover = terrain.forest | terrain.cities | (terrain.marsh if position.weather in ("frozen", "snow") else 0)
        return [Modifier("Forest, frozen marsh or city", 1, "14.34")] * bool(cover & self.place.bit)

    def reading(self, position: Position, roll: int) -> str:
        total = roll + len(self.modifiers(position))
        return "On target" if total == 1 else "Scattered" if total <= 5 else "Destroyed"

    def on_roll(self, position: Position, roll: int) -> Next:
        reading = self.reading(position, roll)
        position.report_roll(CHECKED, roll, self.modifiers(position), self.unit, reading.lower())
        if reading == "Scattered":
            return (Scatter(self.unit, self.place),)
        return _land(position, self.unit, self.place if reading == "On target" else None)


class Scatter(DieRoll[Position], frozen=True):
    kind = "scatter"
    case = "14.34"

    unit: Unit
    place: Hex

    def prompt(self, position: Position) -> str:
        return f"The drift of {self.unit.name}"

    def reading(self, position: Position, roll: int) -> str:
        return list(SCATTER)[roll - 1]

    def on_roll(self, position: Position, roll: int) -> Next:
        terrain, direction = position.board.map, self.reading(position, roll)
        position.report_roll(SCATTERED, roll, (), self.unit, direction.lower())
        columns, halves = SCATTER[direction]
        cell = (self.place.cell[0] + columns, (terrain.grid.shape.half_steps(self.place.cell) + halves) // 2)
        return _land(position, self.unit, terrain.at.get(cell))


def _land(position: Position, unit: Unit, place: Hex | None) -> Next:
    if place is None or _guarded(position) & place.bit:
        position.report(LOST, unit)
        position.put(unit, DESTROYED)
        return ()
    position.report(LANDED, unit, place)
    return enter(position, unit.bit, place)


class Paratroops(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        units = position.units(SOVIET, position.board.turn_boxes[position.turn]) & position.board.paratroops
        return (Paradrop(units),) if units else ()


class PlacePartisans(PhasingDecision, frozen=True):
    kind = "partisans"
    case = "14.43"

    left: int

    def actions(self, position: Position) -> Sequence[Action]:
        terrain = position.board.map
        hexes = (terrain.forest | terrain.marsh) & ~terrain.near(position.manned[GERMAN], PARTISAN_DISTANCE - 1)
        return (*position.board.on_hexes["place"][hexes & ~position.partisans], DONE)

    def prompt(self, position: Position) -> str:
        return f"Place a partisan marker, for good: {self.left} to go."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("14.43", "Partisans go in forest or marsh, 3 hexes from every German combat unit, one to a hex")

    def on_place(self, position: Position, place: Hex) -> Next:
        position.partisans |= place.bit
        position.report(PARTISANS, SIDE[SOVIET], place)
        return (PlacePartisans(self.left - 1),) if self.left > 1 else ()

    def on_done(self, position: Position) -> Next:
        return ()
