"""The Supply Phase: burning depots, marking units, and attrition (10.0; 9.0)."""

from collections.abc import Sequence

from msgspec import Struct

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.motherland.air import umbrellas
from rasputitsa.games.motherland.casualties import eliminate, lose_step, remove
from rasputitsa.games.motherland.decisions import StageDecision
from rasputitsa.games.motherland.lines import Lines, side_of
from rasputitsa.games.motherland.markers import draws_for
from rasputitsa.games.motherland.pieces import AXIS, SIDES, SOVIET, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.steps import DieRoll

BURNT = Report("supply", "{0} in {1} gives up its stocks", "10.2.4|9.26")
HOARDED = Report("supply", "{0} in {1} is taken off the map when this phase ends", "10.2.1")
MARKED = Report("supply", "{1}: {0}", "10.0.4|9.51")
CUT_OFF = Report("withdrawal", "{0} is out of supply in {1}, and leaves the map", "10.6|9.5")
ATTRITION = Report("attrition", "Isolated in {1}, {0} rolls {roll} for attrition: {2}", "10.9.1|9.91")


class Assessment(Struct, frozen=True):
    """Sets of units. The isolated ones are among the first two."""

    out_of_supply: int
    lacking: int
    on_emergency: int
    isolated: int


def _outside(position: Position, units: int, area: int) -> int:
    return union(unit.bit for unit in position.board.units_in[units] if not position.where[unit.index].bit & area)


def assess(position: Position, sides: Sequence[int] = SIDES, among: int = -1) -> Assessment:
    """As things stand. Depots and economic assets are always in supply."""
    board, edition = position.board, position.edition
    lines = {side: Lines(position, side) for side in sides}
    cut_off = on_emergency = isolated = 0
    for network, members in board.in_network.items():
        units = members & position.on_map & among
        if not units or network in ("", "depot") or (traced := lines.get(side_of(network))) is None:
            continue
        if units := _outside(position, units, traced.area(network)):
            unserved = _outside(position, units, traced.emergency_area(network))
            cut_off, on_emergency = cut_off | unserved, on_emergency | units ^ unserved
            if unserved & ~board.hqs:
                isolated |= _outside(position, unserved, traced.area(network, 2) | traced.emergency_area(network, 2))
    lacking = cut_off and cut_off & _eked_out(position)
    return Assessment(
        cut_off ^ lacking, lacking, on_emergency, isolated if edition.lack_can_isolate else isolated & ~lacking
    )


def _eked_out(position: Position) -> int:
    """Germans under an air fleet, and Soviets on a factory (10.2.5, 10.4.5; 9.61, 9.34)."""
    board = position.board
    flown = position.units_at(AXIS, union(umbrellas(position))) & board.in_network.get("german", 0)
    fed = position.units_at(SOVIET, position.hexes_of(board.factories & position.on_map))
    return flown | (fed if position.edition.factories_feed_staffs else fed & ~board.hqs & ~board.leaders)


class Depots(StageDecision, frozen=True):
    kind = "depots"
    case = "10.2.4|9.26"

    def actions(self, position: Position) -> Sequence[Action]:
        menus = position.board.on_units
        depots = position.board.depots & position.on_map & ~position.burnt & ~position.hoarded
        return (*menus["burn"][depots], *menus["hoard"][depots * position.edition.depots_may_be_hoarded], DONE)

    def prompt(self, position: Position) -> str:
        return "You may use up depots, to supply the units around them. They come back in four turns."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule(self.case, "Choose a depot that is still on the map") if action.verb == "burn" else None

    def on_burn(self, position: Position, depot: Unit) -> Next:
        position.burnt |= depot.bit
        position.report(BURNT, depot, position.where[depot.index])
        return (self,)

    def on_hoard(self, position: Position, depot: Unit) -> Next:
        position.hoarded |= depot.bit
        position.report(HOARDED, depot, position.where[depot.index])
        return (self,)


def note_fallen_cities(position: Position) -> None:
    """What is judged as a Supply Phase begins (10.3, 19.6.4; 19.44)."""
    terrain = position.board.map
    position.gained_sources = terrain.murmansk & position.axis_held * position.board.scenario.murmansk_is_a_prize
    occupied = union(terrain.capitals.values()) & position.present[SOVIET]
    position.fallen_capitals = occupied | position.fallen_capitals & position.held_by(SOVIET)


def _send_away(position: Position, units: int) -> Next:
    steps: Next = ()
    for unit in position.board.units_in[units]:
        position.report(CUT_OFF, unit, position.where[unit.index])
        steps += remove(position, unit)
    return steps


class CheckAirbases(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        return _send_away(position, assess(position, [AXIS], position.board.airbases).out_of_supply)


class MarkSupply(Automatic[Position], frozen=True):
    """Everybody is assessed before any HQ or Leader is removed."""

    def run(self, position: Position) -> Next:
        board, found = position.board, assess(position)
        position.out_of_supply, position.lacking = found.out_of_supply, found.lacking
        position.on_emergency = found.on_emergency
        leaving = found.out_of_supply & (board.hqs | board.leaders | board.airbases)
        states = {"Out of supply": found.out_of_supply ^ leaving, "Lack of supply": found.lacking}
        for state, units in (states | {"Emergency supply": found.on_emergency}).items():
            for side in SIDES:
                if members := board.units_in[units & board.units_of[side]]:
                    position.report_group(MARKED, members, (), state)
        has_attrition = position.turn > 1 or position.edition.first_turn_attrition
        isolated = board.units_in[found.isolated & ~leaving & ~board.hqs if has_attrition else 0]
        return (*_send_away(position, leaving), *map(AttritionRoll, isolated))


class RemoveDepots(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        for depot in position.board.units_in[position.burnt | position.hoarded]:
            remove(position, depot)
        return ()


class AttritionRoll(DieRoll[Position], frozen=True):
    kind = "attrition-roll"
    case = "10.9.1|9.91"

    unit: Unit

    def prompt(self, position: Position) -> str:
        return (
            f"Attrition for {position.title(self.unit)}, isolated in {position.title(position.where[self.unit.index])}"
        )

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        chart, terrain, nation = position.board.charts.attrition, position.board.map, self.unit.row.nation
        here = position.where[self.unit.index].bit
        is_stronghold = here & (terrain.cities | terrain.fortresses & ~position.entered)
        terms = {
            nation.capitalize(): chart.nations.get(nation, 0),
            "The first months": chart.early_soviet * (nation == "soviet" and position.turn <= chart.early_until),
            "Mud": chart.mud * position.is_mud,
            "Snow": chart.snow.get(nation, 0) * position.is_snow,
            "In a city": 2 if is_stronghold else bool(here & (terrain.towns | terrain.fortresses)),
        }
        return [Modifier(label, int(value), position.cite(self.case)) for label, value in terms.items() if value]

    def losses(self, position: Position, roll: int) -> int:
        table = position.board.charts.attrition.losses
        return table[min(max(roll + sum(each.value for each in self.modifiers(position)), 0), len(table) - 1)]

    def reading(self, position: Position, roll: int) -> str:
        return f"Loses {counted(steps, 'step')}" if (steps := self.losses(position, roll)) else "No loss"

    def on_roll(self, position: Position, roll: int) -> Next:
        if position.log is not None:
            place, reading = position.where[self.unit.index], self.reading(position, roll).lower()
            position.report_roll(ATTRITION, roll, self.modifiers(position), self.unit, place, reading)
        steps = self.losses(position, roll)
        if steps >= position.steps(self.unit):
            return eliminate(position, self.unit)
        return (*draws_for(position, self.unit.bit), Wither(self.unit, steps)) if steps else ()


class Wither(Automatic[Position], frozen=True):
    """Fewer steps than the unit has."""

    unit: Unit
    steps: int

    def run(self, position: Position) -> Next:
        position.running = self.unit.bit  # so as to follow a corps that becomes a battlegroup
        for _ in range(self.steps):
            for unit in position.board.units_in[position.running]:
                lose_step(position, unit)
        position.running = 0
        return ()
