"""Supply determination, attrition, partisans' supply and the snow's toll on supply units (7.1, 7.49, 7.66, 14.44)."""

from collections.abc import Sequence

from rasputitsa.boards.sets import first
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import listed
from rasputitsa.games.last_stand.casualties import enter, lose_step
from rasputitsa.games.last_stand.decisions import PhasingDecision
from rasputitsa.games.last_stand.lines import GERMAN_RANGE, Network
from rasputitsa.games.last_stand.pieces import GERMAN, SIDE, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.steps import DieRoll

PARTISAN_RANGE = 4  # 14.44

STATUS = Report("supply", "{0} {1}: {2}", "7.11")
FED = Report("supply", "Partisans supply {0}", "14.44")
WORN = Report("attrition", "{0} rolls {roll} for attrition: {1}", "7.66")
SNOWED = Report("supply", "{0} roll {roll} for supply in the snow: {1}", "7.49")
RECALLED = Report("move", "{0} is put back from {1} to {2}", "7.49")


class FeedFromPartisans(PhasingDecision, frozen=True):
    """Each of these partisan markers may supply one unit that has no supply otherwise."""

    kind = "partisan-supply"
    case = "14.44"

    partisans: int
    fed: int = 0

    def hungry(self, position: Position) -> int:
        board = position.board
        near = position.units_at(SOVIET, board.map.near(first(self.partisans), PARTISAN_RANGE))
        eligible = near & (board.untried_of["rifle"] | board.untried_of["cavalry"] | board.paratroops) & ~self.fed
        return eligible and Network(position, SOVIET).beyond_reach(eligible)

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.on_units["feed"][self.hungry(position)], DONE)

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.map.hexes_in[first(self.partisans)]

    def prompt(self, position: Position) -> str:
        return f"Choose a unit for the partisans in {self.subjects(position)[0]} to supply."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("14.44", "Partisans supply an unsupplied rifle, cavalry or paratroop unit within 4 hexes")

    def on_feed(self, position: Position, unit: Unit) -> Next:
        position.report(FED, unit)
        return determination(self.partisans ^ first(self.partisans), self.fed | unit.bit)

    def on_done(self, position: Position) -> Next:
        return determination(self.partisans ^ first(self.partisans), self.fed)


def determination(partisans: int = 0, fed: int = 0) -> Next:
    return (FeedFromPartisans(partisans, fed),) if partisans else (DetermineSupply(fed),)


class DetermineSupply(Automatic[Position], frozen=True):
    fed: int

    def run(self, position: Position) -> Next:
        board, side = position.board, position.phasing
        network, own = Network(position, side), board.units_of[side]
        lacking = network.beyond_reach(own & position.on_map & ~self.fed)
        isolated = lacking & position.unsupplied
        if side == GERMAN and isolated:
            for formation in board.formations:
                near_a_depot = position.units_at(side, network.within(network.depots(formation), GERMAN_RANGE))
                isolated &= ~(near_a_depot & board.in_formation[formation])  # 7.15
        changes = {
            "have supply again for": own & position.unsupplied & ~lacking,
            "mark Out of Supply": lacking & ~isolated & ~position.out_of_supply,
            "mark Isolated": isolated & ~position.isolated,
        }
        for change, units in changes.items():
            if units and position.log is not None:
                position.report(STATUS, SIDE[side], change, position.titles(units))
        position.out_of_supply = position.out_of_supply & ~own | lacking & ~isolated
        position.isolated = position.isolated & ~own | isolated
        if not isolated or _attrition_limit(position) is None:
            return ()
        sheltered = network.unlimited() | position.hexes_of(board.factories & position.on_map)
        liable = isolated & board.combat_units & ~board.guards_cavalry  # a Katyusha has no step to lose (6.59, 7.67)
        return tuple(map(Attrition, board.units_in[liable & position.units_at(side, ~sheltered)]))


def _attrition_limit(position: Position) -> int | None:
    chart = position.board.charts.attrition
    return (chart.german if position.phasing == GERMAN else chart.soviet).get(position.weather)


class Attrition(DieRoll[Position], frozen=True):
    kind = "attrition"
    case = "7.66"

    unit: Unit

    def prompt(self, position: Position) -> str:
        return f"Attrition of {position.title(self.unit)}"

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        return [Modifier("Town or city", -1, "7.66")] * bool(position.where[self.unit.index].row.settlement)

    def is_worn(self, position: Position, roll: int) -> bool:
        return roll + sum(each.value for each in self.modifiers(position)) > (_attrition_limit(position) or 0)

    def reading(self, position: Position, roll: int) -> str:
        return "A step lost" if self.is_worn(position, roll) else "No effect"

    def on_roll(self, position: Position, roll: int) -> Next:
        position.report_roll(WORN, roll, self.modifiers(position), self.unit, self.reading(position, roll).lower())
        if self.is_worn(position, roll):
            lose_step(position, self.unit)
        return ()


class SnowRoll(DieRoll[Position], frozen=True):
    kind = "snow-roll"
    case = "7.49"

    def prompt(self, position: Position) -> str:
        return "Whose supply units the snow sends back"

    def reading(self, position: Position, roll: int) -> str:
        return listed(
            (position.board.formations[id].name for id in position.board.charts.snow.recalled[roll - 1]), "Nobody"
        )

    def on_roll(self, position: Position, roll: int) -> Next:
        position.report_roll(SNOWED, roll, (), SIDE[GERMAN], self.reading(position, roll))
        return tuple(map(Recall, position.board.charts.snow.recalled[roll - 1]))


def german_entries(position: Position, formation: str) -> int:
    """A formation's source hexes, or any for a unit with none, unless a Soviet unit is there (10.12)."""
    sources = position.board.map.sources[formation] if formation else position.board.map.german_sources
    return sources & ~position.present[SOVIET]


class Recall(PhasingDecision, frozen=True):
    kind = "recall"
    case = "7.49"

    formation: str
    unit: Unit | None = None

    def actions(self, position: Position) -> Sequence[Action]:
        board, entries = position.board, german_entries(position, self.formation)
        if self.unit is not None:
            return board.on_hexes["place"][entries]
        units = board.in_formation[self.formation] & board.supply_units & position.on_map
        return board.on_units["pick"][units] if units and entries else (DONE,)

    def subjects(self, position: Position) -> Sequence[Named]:
        return () if self.unit is None else (self.unit,)

    def prompt(self, position: Position) -> str:
        name = position.board.formations[self.formation].name
        return f"Snow: choose {'a supply unit' if self.unit is None else 'the source hex'} of {name} to go back."

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (Recall(self.formation, unit),)

    def on_place(self, position: Position, place: Hex) -> Next:
        assert self.unit is not None
        position.report(RECALLED, self.unit, position.where[self.unit.index], place)
        return enter(position, self.unit.bit, place)

    def on_done(self, position: Position) -> Next:
        return ()
