"""German reinforcements and supply units (7.41, 10.12, 10.2), and the free deployment of scenario 2 (14.13)."""

from collections.abc import Sequence

from rasputitsa.boards.sets import first, union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.last_stand.casualties import eliminate_all, enter
from rasputitsa.games.last_stand.decisions import PhasingDecision
from rasputitsa.games.last_stand.morale import remove_damage
from rasputitsa.games.last_stand.pieces import GERMAN, OPTIONAL, POOL, SPARE, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.supply import german_entries
from rasputitsa.hexwar.menus import DONE

ARRIVED = Report("arrival", "{0} arrives in {1}", "10.11")
CALLED = Report("arrival", "Calling on {0} lowers Damage to {1}", "10.22")
SWAPPED = Report("setup", "{0} and {1} change places", "14.13")


def due(position: Position, side: int) -> int:
    """The units that are to arrive now, with any HQs that have been held back."""
    boxes = (position.board.turn_boxes[turn] for turn in range(1, position.turn + 1))
    return union(position.units(side, box) for box in boxes) & ~position.board.paratroops


class GermanArrivals(PhasingDecision, frozen=True):
    kind = "german-arrivals"
    case = "10.12"

    supply_units: int  # how many may still come

    def placeable(self, position: Position) -> int:
        """A formation's supply units are alike, so one stands for all."""
        board, units = position.board, due(position, GERMAN)
        if self.supply_units:
            units |= union(first(position.units(GERMAN, POOL) & members) for members in board.in_formation.values())
        if position.damage:
            units |= position.units(GERMAN, OPTIONAL)
        return union(unit.bit for unit in board.units_in[units] if german_entries(position, unit.formation))

    def actions(self, position: Position) -> Sequence[Action]:
        units = self.placeable(position)
        return position.board.on_units["pick"][units] + (() if units & due(position, GERMAN) else (DONE,))

    def prompt(self, position: Position) -> str:
        return f"Choose a reinforcement to place. Supply units still to come: {self.supply_units}."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action == DONE:
            return Rule("10.19", "Reinforcements cannot be delayed")
        if not isinstance(unit := action.target, Unit):
            return None
        if position.where[unit.index] is OPTIONAL and not position.damage:
            return Rule("10.22", "An optional division takes a marker off the Damage Track, which has none")
        if position.where[unit.index] is POOL and not self.supply_units:
            return Rule("7.41", "No more supply units arrive this turn")
        if not german_entries(position, unit.formation):
            return Rule("10.12", "Soviet units hold every source hex of that formation")
        if position.where[unit.index] is POOL:
            return Rule("7.42", "A formation's supply units are alike, and come in the order of their numbers")
        return Rule("10.11", "That unit is not due to arrive now")

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (PlaceGerman(unit), GermanArrivals(self.supply_units - (position.where[unit.index] is POOL)))

    def on_done(self, position: Position) -> Next:
        return eliminate_all(position, due(position, GERMAN))


class PlaceGerman(PhasingDecision, frozen=True):
    kind = "place-german"
    case = "10.12"
    is_draft = True
    always_ask = True

    unit: Unit

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["place"][german_entries(position, self.unit.formation)]

    def prompt(self, position: Position) -> str:
        return f"Choose the source hex for {self.unit.name}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("10.12", "A German unit arrives in a source hex of its own formation that holds no Soviet unit")

    def on_place(self, position: Position, place: Hex) -> Next:
        if position.where[self.unit.index] is OPTIONAL:
            remove_damage(position)
            position.report(CALLED, self.unit, position.damage)
        position.report(ARRIVED, self.unit, place)
        return enter(position, self.unit.bit, place)


def _alike(position: Position, unit: Unit, among: int) -> int:
    assert unit.row is not None
    return among & position.board.of_kind[unit.type, unit.row.size] & ~position.stacks[position.where[unit.index]]


class Deploy(PhasingDecision, frozen=True):
    """A unit that has been picked keeps the place that it gets, so any deployment takes one swap a unit at most."""

    kind = "deploy"
    case = "14.13"

    unsettled: int

    def actions(self, position: Position) -> Sequence[Action]:
        units = position.board.units_in[self.unsettled]
        return (
            *position.board.on_units["pick"][
                union(each.bit for each in units if _alike(position, each, self.unsettled))
            ],
            DONE,
        )

    def prompt(self, position: Position) -> str:
        return "You may swap German units of the same size and type before play begins."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if isinstance(action.target, Unit) and action.target.type == "supply":
            return Rule("14.14", "Supply units begin where the chart puts them")
        return Rule("14.13", "German combat units of one size and type may change places, and each is picked once")

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (Swap(unit, self.unsettled ^ unit.bit),)

    def on_done(self, position: Position) -> Next:
        return ()


def deployment(position: Position) -> Deploy:
    board = position.board
    return Deploy(board.units_of[GERMAN] & board.combat_units & (position.on_map | position.units(GERMAN, SPARE)))


class Swap(PhasingDecision, frozen=True):
    kind = "swap"
    case = "14.13"
    is_draft = True
    always_ask = True

    unit: Unit
    unsettled: int

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["swap"][_alike(position, self.unit, self.unsettled)]

    def prompt(self, position: Position) -> str:
        return f"Choose the unit whose place {self.unit.name} takes."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit,)

    def on_swap(self, position: Position, other: Unit) -> Next:
        """Each takes the other's strength too, since that belongs to the place (14.12)."""
        position.report(SWAPPED, self.unit, other)
        pair = [(each, position.where[each.index], position.lost[each.index]) for each in (self.unit, other)]
        for (unit, _, _), (_, place, lost) in zip(pair, pair[::-1], strict=True):
            position.put(unit, place)
            position.set_lost(unit, min(lost, len(unit.steps) - 1))
        return (Deploy(self.unsettled),)
