"""The Transport Supplies action (8.5), with Army Redeployment (13.1) and Grosstransportraum (9.4)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.race_to_moscow import okh
from rasputitsa.games.race_to_moscow.decisions import OwnDecision
from rasputitsa.games.race_to_moscow.loads import Load, portions
from rasputitsa.games.race_to_moscow.menus import DONE
from rasputitsa.games.race_to_moscow.pieces import GROSSTRANSPORTRAUM, Area, Army, Card, Line
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.supplies import Trade, able_to_trade, feed_halted, why_no_trade
from rasputitsa.games.race_to_moscow.timing import why_not_mid_action

TRUCK, TRAIN = "truck", "train"

HAULED = Report("haul", "{0} sends {1} by {2} from {3} to {4}", "8.5")
ENTRAINED = Report("move", "{0} goes by train from {1} to {2}", "13.1")

NOT_YOUR_LINE = Rule("4", "Transports use only lines of your colour")
NOT_BOTH_ENDS = Rule("8.5", "You must control the areas at both ends of the line")
NO_RAIL = Rule("8.5", "A train needs rail at both ends, and unbroken rail back to one of your Supply Bases")
TRUCK_THERE = Rule("8.5", "That line holds a truck until the next Re-organization")
TRAIN_THERE = Rule("8.5", "That line holds a train until the next Re-organization")
NONE_LEFT = Rule("8.6", "Your Logistics card has none of those left")
ALL_PLACED = Rule("8.5", "You have placed as many transports as your Logistics Level allows in one action")


def railway(group: Group) -> int:
    """The areas that trains can reach."""
    return group.colour.graph.reach(group.colour.bases & group.rail, group.rail)


def line_bars(position: Position, vehicle: str) -> Bars:
    board, group = position.board, position.group
    bars = [(~group.colour.lines, NOT_YOUR_LINE), (~board.lines_within(group.control), NOT_BOTH_ENDS)]
    if vehicle == TRAIN:
        return [*bars, (~board.lines_within(railway(group)), NO_RAIL), (position.train_lines, TRAIN_THERE)]
    gray, white, brown = position.groups
    return [*bars, (gray.truck_lines | white.truck_lines | brown.truck_lines, TRUCK_THERE)]


def free_lines(position: Position, vehicle: str) -> int:
    return allowed(position.board.all_lines, line_bars(position, vehicle))


class Transport(OwnDecision, frozen=True):
    """So many `trucks` and `trains` have been placed in this action."""

    kind = "transport"
    case = "8.5"

    trucks: int = 0
    trains: int = 0
    is_heavy: bool = False  # Grosstransportraum: one more truck, and one more supply on each

    def bar_on(self, position: Position, vehicle: str) -> Rule | None:
        group, room = position.group, position.logistics.place - self.trucks - self.trains
        if room + (self.is_heavy and (vehicle == TRUCK or self.trucks > 0)) <= 0:
            return ALL_PLACED
        return None if (group.trucks if vehicle == TRUCK else group.trains) else NONE_LEFT

    def open_lines(self, position: Position, vehicle: str) -> int:
        return 0 if self.bar_on(position, vehicle) else free_lines(position, vehicle)

    def capacity(self, position: Position, vehicle: str) -> int:
        limits = position.board.charts.limits
        return limits.train_load if vehicle == TRAIN else limits.truck_load + self.is_heavy

    def actions(self, position: Position) -> Sequence[Action]:
        board, group = position.board, position.group
        found = board.menus.origin[board.ends_of[self.open_lines(position, TRUCK) | self.open_lines(position, TRAIN)]]
        if GROSSTRANSPORTRAUM in group.hand and group.trucks and free_lines(position, TRUCK):
            found += (Action("play", GROSSTRANSPORTRAUM),)
        if found:
            found += board.menus.trade[able_to_trade(position, group.colour.armies)]
        return (*found, DONE)

    def prompt(self, position: Position) -> str:
        left = position.logistics.place + self.is_heavy - self.trucks - self.trains
        return f"Transport Supplies: choose where a load starts. You may place {left} more."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        target = action.target
        if action.verb == "trade" and isinstance(target, Army) and target.colour == position.active:
            return why_no_trade(position, target)
        if action.verb != "from" or not isinstance(target, Area):
            return why_not_mid_action(position, action)
        if not position.group.control & target.bit:
            return NOT_BOTH_ENDS
        if self.bar_on(position, TRUCK) and self.bar_on(position, TRAIN):
            return self.bar_on(position, TRUCK)
        return Rule("8.5", f"No line from {target} is free for a transport that you have")

    def on_from(self, position: Position, origin: Area) -> Next:
        return (ChooseLine(self, origin),)

    def on_trade(self, position: Position, army: Army) -> Next:
        return (Trade(army), self)

    def on_play(self, position: Position, card: Card) -> Next:
        okh.play(position, position.group, card)
        return (replace(self, is_heavy=True),)

    def on_done(self, position: Position) -> Next:
        position.traded = 0
        return ()


class ChooseLine(OwnDecision, frozen=True):
    kind = "choose-line"
    case = "8.5"
    is_draft = True
    always_ask = True

    transport: Transport
    origin: Area

    def ends(self, position: Position, vehicle: str) -> int:
        board = position.board
        lines = self.transport.open_lines(position, vehicle) & board.lines_at[self.origin.bit]
        return board.ends_of[lines] & ~self.origin.bit

    def actions(self, position: Position) -> Sequence[Action]:
        menus = position.board.menus
        return menus.train[self.ends(position, TRAIN)] + menus.truck[self.ends(position, TRUCK)]

    def prompt(self, position: Position) -> str:
        return f"Choose a truck or a train, and the next area from {self.origin}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.origin,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb not in (TRUCK, TRAIN) or not isinstance(action.target, Area):
            return None
        line = self.line_to(position, action.target)
        if line is None:
            return Rule("8.5", f"A transport goes along one line from {self.origin}")
        return self.transport.bar_on(position, action.verb) or barring(line, line_bars(position, action.verb))

    def line_to(self, position: Position, area: Area) -> Line | None:
        lines = position.board.lines_in[position.board.line_between(self.origin, area)]
        return lines[0] if lines and area is not self.origin else None

    def on_truck(self, position: Position, area: Area) -> Next:
        return (ChooseCargo(self.transport, TRUCK, self.origin, area),)

    def on_train(self, position: Position, area: Area) -> Next:
        return (ChooseCargo(self.transport, TRAIN, self.origin, area),)


class ChooseCargo(OwnDecision, frozen=True):
    kind = "choose-cargo"
    case = "8.5"
    is_draft = True
    always_ask = True

    transport: Transport
    vehicle: str
    origin: Area
    destination: Area

    def most(self, position: Position) -> int:
        room = self.destination.limit - position.ground[self.destination.index].total
        return min(self.transport.capacity(position, self.vehicle), room)

    def passenger(self, position: Position) -> Army | None:
        """13.1"""
        if not position.variant.redeployment or self.vehicle != TRAIN or position.occupied & self.destination.bit:
            return None
        army = position.army_in(self.origin)
        return None if army is None or army.is_armored else army

    def actions(self, position: Position) -> Sequence[Action]:
        loads, army = (
            portions("haul", position.ground[self.origin.index], 0, self.most(position)),
            self.passenger(position),
        )
        return loads if army is None else loads + position.board.menus.entrain[army.bit]

    def prompt(self, position: Position) -> str:
        return f"Choose what the {self.vehicle} carries from {self.origin} to {self.destination}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.origin, self.destination)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        wanted, there = action.target, position.ground[self.origin.index]
        if action.verb == "entrain":
            return Rule("13.1", "With Army Redeployment, a train takes a Field Army to an area with no Army")
        if action.verb != "haul" or not isinstance(wanted, Load):
            return None
        if not there.covers(wanted):
            return Rule("8.5", f"{self.origin} has {there.words}")
        if wanted.total > (capacity := self.transport.capacity(position, self.vehicle)):
            return Rule("8.5", f"A {self.vehicle} carries up to {capacity} supplies")
        return Rule("8.5", f"{self.destination} can hold only {self.destination.limit} supplies, even in passing")

    def on_haul(self, position: Position, supplies: Load) -> Next:
        position.ground[self.origin.index] -= supplies
        position.ground[self.destination.index] += supplies
        position.report(HAULED, position.group.colour, supplies, self.vehicle, self.origin, self.destination)
        return self._place_vehicle(position)

    def on_entrain(self, position: Position, army: Army) -> Next:
        position.put(army, self.destination)
        position.report(ENTRAINED, army, self.origin, self.destination)
        return self._place_vehicle(position)

    def _place_vehicle(self, position: Position) -> Next:
        group, transport = position.group, self.transport
        line = position.board.line_between(self.origin, self.destination)
        position.traded = 0
        if position.halted:
            feed_halted(position)
        if self.vehicle == TRAIN:
            group.trains -= 1
            position.train_lines |= line
            return (replace(transport, trains=transport.trains + 1),)
        group.trucks -= 1
        group.truck_lines |= line
        return (replace(transport, trucks=transport.trucks + 1),)
