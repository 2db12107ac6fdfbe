"""Retreats, hex by hex, and the overstacks that they make (7.10-7.14; 8.10)."""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from rasputitsa.boards.bars import barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.motherland.casualties import eliminate_all, lose_step
from rasputitsa.games.motherland.control import enter
from rasputitsa.games.motherland.markers import draws_for
from rasputitsa.games.motherland.movers import report_route
from rasputitsa.games.motherland.pieces import Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.retreat_paths import NOT_THE_BEST, Paths
from rasputitsa.games.motherland.stacking import CheckStacks, fewest_to_leave, surplus
from rasputitsa.hexwar.menus import DONE
from rasputitsa.hexwar.steps import SideDecision

RETREATED = Report("retreat", "{0} retreat{1} from {2} to {3}", "7.10.2|8.102")
TRAPPED = Report("result", "No retreat is open to {0}", "7.10.7|8.103")

ZOC_TOLL = Rule("7.11.1|8.104", "The step comes from a unit that has just entered the enemy ZOC")
RIVER_TOLL = Rule("7.14.1|8.108", "The step comes from a unit that has just taken its vehicles over the river")


def fleeing(position: Position, side: int) -> int:
    return union([unit.bit for unit in position.fled_from if unit.side == side])


def _turn_tail(position: Position, units: int) -> None:
    """A unit that is pushed on keeps the hex that it first left. It cannot move afterwards (8.0.6), but may fight."""
    position.fled_from = {
        unit: position.where[unit.index] for unit in position.board.units_in[units]
    } | position.fled_from
    if not position.stage.endswith("combat"):
        position.ready &= ~units


def _note_stragglers(position: Position, side: int) -> None:
    """A defender's unit that is pushed in among others is no help to them. Alone it can still be attacked (7.14.3)."""
    if position.stage.endswith("combat") and side != position.phasing:
        pushed = fleeing(position, side) & ~position.fought
        hosts = position.units_at(side, position.hexes_of(pushed)) & ~pushed
        position.fought |= position.units_at(side, position.hexes_of(hosts)) & pushed


def retreat_party(position: Position, side: int, hexes: int) -> Next:
    party = position.party(side)
    _turn_tail(position, party)
    stacks = (position.stacks[place] & party for place in position.board.map.hexes_in[position.hexes_of(party)])
    return (*(Run(side, hexes, stack) for stack in stacks), Crowding(side))


class Run(Automatic[Position], frozen=True):
    """Takes up a group, or else goes on with the one that is running. A unit with nowhere to go is eliminated."""

    side: int
    left: int
    group: int = 0

    def run(self, position: Position) -> Next:
        position.running = self.group or position.running
        if not self.left or not position.running:
            position.running = 0
            return ()
        paths, here = Paths(position, self.side), position.hex_of(position.running)
        trapped = [unit for unit in position.board.units_in[position.running] if not paths.open_to(unit, here)]
        if not trapped:
            return (Retreat(self.side, self.left),)
        position.report_group(TRAPPED, trapped, [here])
        return (*eliminate_all(position, union(unit.bit for unit in trapped)), Run(self.side, self.left))


class Retreat(SideDecision[Position], frozen=True):
    """Of the group that is running. Those that `leave` it follow afterwards, as a group of their own."""

    kind = "retreat"
    case = "7.10.6|8.106"

    left: int
    waiting: int = 0

    def destinations(self, position: Position) -> int:
        paths, here = Paths(position, self.side), position.hex_of(position.running)
        return reduce(
            and_, [paths.choices(unit, here, self.left) for unit in position.board.units_in[position.running]]
        )

    def actions(self, position: Position) -> Sequence[Action]:
        board, group = position.board, position.running
        return (
            board.on_hexes["retreat"][self.destinations(position)]
            + board.on_units["leave"][group if group & group - 1 else 0]
        )

    def prompt(self, position: Position) -> str:
        return f"Retreat {position.titles(position.running)}: {self.left} {'hex' if self.left == 1 else 'hexes'} to go."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (*position.board.units_in[position.running], position.hex_of(position.running))

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb != "retreat" or not isinstance(action.target, Hex):
            return None
        paths, here = Paths(position, self.side), position.hex_of(position.running)
        rules = (barring(action.target, paths.bars(unit, here)) for unit in position.board.units_in[position.running])
        return next(filter(None, rules), NOT_THE_BEST)

    def on_leave(self, position: Position, unit: Unit) -> Next:
        position.running ^= unit.bit
        return (Retreat(self.side, self.left, self.waiting | unit.bit),)

    def on_retreat(self, position: Position, place: Hex) -> Next:
        paths, group = Paths(position, self.side), position.running
        here = position.hex_of(group)
        report_route(position, RETREATED, group, [here.bit, place.bit])
        tolls = [Toll(self.side, True)] * bool(paths.drowning(group, here, place))
        tolls += [Toll(self.side, False)] * bool(place.bit & paths.exposed)
        later = [Run(self.side, self.left, self.waiting)] * bool(self.waiting)
        return (*enter(position, group, place), *tolls, Run(self.side, self.left - 1), *later)


class Toll(Automatic[Position], frozen=True):
    """One step from the group, for a major river or else for an enemy ZOC."""

    side: int
    is_for_river: bool

    def payers(self, position: Position) -> int:
        heavy = position.board.by_class[position.edition.river_retreat_costs]
        return position.running & heavy if self.is_for_river else position.running

    def run(self, position: Position) -> Next:
        return (PayToll(self.side, self),) if self.payers(position) else ()


class PayToll(SideDecision[Position], frozen=True):
    kind = "retreat-loss"
    case = "7.11.1|8.104"

    toll: Toll

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["lose"][self.toll.payers(position)]

    def prompt(self, position: Position) -> str:
        return f"Lose a step for retreating {'over a major river' if self.toll.is_for_river else 'into an enemy ZOC'}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (position.hex_of(position.running),)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return (RIVER_TOLL if self.toll.is_for_river else ZOC_TOLL) if action.verb == "lose" else None

    def on_lose(self, position: Position, unit: Unit) -> Next:
        """An army that was only pushed aside may have no marker yet."""
        return (*draws_for(position, unit.bit), LoseStep(unit))


class LoseStep(Automatic[Position], frozen=True):
    unit: Unit

    def run(self, position: Position) -> Next:
        return lose_step(position, self.unit)


class Crowding(Automatic[Position], frozen=True):
    """When the party has stopped, its owner may push units on from overstacked hexes; then the excess is culled."""

    side: int
    has_pushed: bool = False

    def run(self, position: Position) -> Next:
        side, runners = self.side, fleeing(position, self.side)
        if self.has_pushed:
            _note_stragglers(position, side)
        hexes = position.board.map.hexes_in[position.hexes_of(runners)]
        crowded = [place for place in hexes if surplus(position.board, position.units(side, place))]
        if not crowded:
            return ()
        if self.has_pushed:
            return (
                CheckStacks(
                    side, union(place.bit for place in crowded), -1 if position.edition.pushes_residents else runners
                ),
            )
        return (*(Push(side, place) for place in crowded), Crowding(side, True))


class Push(SideDecision[Position], frozen=True):
    kind = "push"
    case = "7.12.1|8.105"

    place: Hex
    chosen: int = 0

    def candidates(self, position: Position) -> int:
        board, stack = position.board, position.units(self.side, self.place) ^ self.chosen
        units = surplus(board, stack)
        if not position.edition.pushes_residents:
            return units & fleeing(position, self.side)
        fewest = fewest_to_leave(board, stack)
        return union(unit.bit for unit in board.units_in[units] if fewest_to_leave(board, stack ^ unit.bit) < fewest)

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["pick"][self.candidates(position)] + (DONE,) * (not self.chosen)

    def prompt(self, position: Position) -> str:
        return f"{position.title(self.place)} is overstacked. Retreat a unit one hex further, or lose the excess."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.place,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        who = "the fewest units that cure it" if position.edition.pushes_residents else "one of the retreating units"
        return Rule(self.case, f"Only {who} may be pushed out of an overstack")

    def on_pick(self, position: Position, unit: Unit) -> Next:
        chosen = self.chosen | unit.bit
        if position.edition.pushes_residents and surplus(
            position.board, position.units(self.side, self.place) ^ chosen
        ):
            return (Push(self.side, self.place, chosen),)
        _turn_tail(position, chosen)
        return (Run(self.side, 1, chosen),)

    def on_done(self, position: Position) -> Next:
        return ()
