"""Moving Armies and the Fleet (8.1-8.3)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.race_to_moscow import okh
from rasputitsa.games.race_to_moscow.combat import encounter
from rasputitsa.games.race_to_moscow.control import ENCIRCLE, take_control
from rasputitsa.games.race_to_moscow.decisions import OwnDecision
from rasputitsa.games.race_to_moscow.loads import AMMO, FOOD, FUEL, NOTHING, Load
from rasputitsa.games.race_to_moscow.menus import DONE
from rasputitsa.games.race_to_moscow.pieces import (
    FLEET,
    PANZERHAUBITZEN,
    PIONIEREN,
    SCHNELLKAMPFGRUPPE,
    Area,
    Army,
    Card,
)
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import Trade, able_to_trade, at_hand, spend, why_no_trade
from rasputitsa.games.race_to_moscow.timing import why_not_mid_action
from rasputitsa.games.race_to_moscow.victory import check_sudden_victory

ARMORED_ALLOWANCE, FIELD_ALLOWANCE = 3, 2  # 8.2; 8.1, with the forced march
PAY, STOP = Action("pay"), Action("stop")

PAID = Report("pay", "{0} spends {1} to move", "8.2")
MARCHED = Report("pay", "{0} spends {1} on a forced march", "8.1")
MOVED = Report("move", "{0} moves from {1} to {2}", "8.2")
STORMED = Report("bunker", "{0} clears the bunker in {1}, spending {2}", "8.2")
TOOK = Report("capture", "{0} takes {1}", "8.2")
FELL_BACK = Report("retreat", "{0} falls back from {1} to {2}", "10")
SAILED = Report("move", "{0} moves {1} from {2} to {3}", "8.3")

NOT_YOUR_ARMY = Rule("7", "That is not one of your Armies")
MOVED_ALREADY = Rule("8.2", "No Army moves twice in a round")
UNFED = Rule("8.7", "That Army is halted until food reaches it")
NO_FUEL = Rule("8.2", "An Armored Army needs 1 fuel to move")
ARMORED_APART = Rule("8.1", "This action moves Field Armies; an Armored Army takes an action of its own")
WRONG_COLOUR = Rule("8.2", "An Army enters only areas of its own colour")
NO_LINE = Rule("4", "No line of your colour leads there from the Army's area")
OCCUPIED = Rule("8.2", "An Army cannot enter an area that holds another Army")
ANOTHERS = Rule("8.2", "An Army cannot enter an area that another Army Group controls")
BUNKER = Rule("8.2", "Entering a fortified area costs 1 ammo")
FORCED_MARCH = Rule("8.1", "A Field Army's second area costs 1 food")
PAST_A_HALT = Rule("8.2", "Going on after a halt costs 1 fuel")
ALLOWANCE_USED = Rule("8.2", "That Army can move no further")


def activation_bars(position: Position) -> Bars:
    own = dry = 0
    for army in position.group.colour.armies:
        own |= army.bit
        if army.is_armored and not position.loads[army.index].fuel and not at_hand(position, army).fuel:
            dry |= army.bit
    return [(~own, NOT_YOUR_ARMY), (position.moved, MOVED_ALREADY), (position.halted, UNFED), (dry, NO_FUEL)]


def able_to_move(position: Position) -> int:
    return allowed(position.armies, activation_bars(position))


def activate(position: Position, army: Army) -> Next:
    position.moved |= army.bit
    position.traded = 0
    return (SetOff(army, ARMORED_ALLOWANCE, FUEL) if army.is_armored else SetOff(army, FIELD_ALLOWANCE, NOTHING),)


class Move(OwnDecision, frozen=True):
    """An activated Army may go `left` more areas, once it has paid what is `due`."""

    kind = "move"
    case = "8.2"

    army: Army
    left: int
    due: Load
    has_pioneers: bool = False
    has_captured: bool = False

    def bars(self, position: Position) -> Bars:
        group, index = position.group, self.army.index
        has_no_way_in = not self.has_pioneers and not position.loads[index].ammo
        return [
            (~group.colour.areas, WRONG_COLOUR),
            (~group.colour.graph.around(position.where[index].bit), NO_LINE),
            (position.occupied, OCCUPIED),
            (~(group.control | position.uncontrolled), ANOTHERS),
            (position.bunkers if has_no_way_in else 0, BUNKER),
        ]

    def cards(self, position: Position) -> list[Card]:
        cards = [PANZERHAUBITZEN] if okh.has_howitzers(position) else []
        if self.army.is_armored and SCHNELLKAMPFGRUPPE in position.group.hand:
            cards.append(SCHNELLKAMPFGRUPPE)
        return cards

    def actions(self, position: Position) -> Sequence[Action]:
        army, menus = self.army, position.board.menus
        found: tuple[Action, ...] = ()
        if self.left:
            can_pay = position.loads[army.index].covers(self.due)
            if can_pay:
                found = menus.move[allowed(position.board.land, self.bars(position))]
                # Paying first makes room on the card for what lies in the area.
                if self.due.total and position.ground[position.where[army.index].index].total:
                    found += (PAY,)
            if can_pay or at_hand(position, army).covers(self.due):
                found += menus.trade[able_to_trade(position, (army,))]
        if position.group.hand:
            found += tuple(Action("play", card) for card in self.cards(position))
        return (*found, STOP)

    def prompt(self, position: Position) -> str:
        name = position.title(self.army)
        if not self.left:
            return f"{name} can go no further, but you hold a card for it."
        price = f", for {self.due.words}" if self.due.total else ""
        if self.army.is_armored:
            return f"Move {name} up to {counted(self.left, 'area')}{price}."
        return (
            f"Move {name} one area."
            if self.left == FIELD_ALLOWANCE
            else f"{name} may force-march one more area{price}."
        )

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army, position.where[self.army.index])

    def further_legs(self, position: Position) -> Sequence[Action]:
        is_under_way = self.army.is_armored and type(self) is Move and not self.due.total
        return [action for action in self.actions(position) if action.verb == "move"] if is_under_way else ()

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb == "trade" and action.target is self.army and self.left:
            return why_no_trade(position, self.army)
        if action.verb != "move" or not isinstance(action.target, Area):
            return why_not_mid_action(position, action)
        if not self.left:
            return ALLOWANCE_USED
        unpaid = FORCED_MARCH if self.due is FOOD else PAST_A_HALT if type(self) is Move else NO_FUEL
        return barring(action.target, self.bars(position)) or unpaid

    def _pay(self, position: Position) -> None:
        if self.due.total:
            position.report(PAID if self.army.is_armored else MARCHED, self.army, self.due)
            spend(position, self.army, self.due)
        position.traded = 0

    def on_pay(self, position: Position) -> Next:
        self._pay(position)
        return (replace(self, due=NOTHING),)

    def on_trade(self, position: Position, army: Army) -> Next:
        return (Trade(army), self)

    def on_play(self, position: Position, card: Card) -> Next:
        okh.play(position, position.group, card)
        if card is PANZERHAUBITZEN:
            return (*okh.fire_howitzers(position, self.army), self)
        return (replace(self, has_pioneers=True) if card is PIONIEREN else replace(self, left=self.left + 1),)

    def on_move(self, position: Position, area: Area) -> Next:
        army, origin = self.army, position.where[self.army.index]
        self._pay(position)
        position.report(MOVED, army, origin, area)
        position.put(army, area)
        onward = Move(army, self.left - 1, NOTHING if army.is_armored else FOOD, self.has_pioneers, self.has_captured)
        if not position.uncontrolled & area.bit:
            return (onward,)
        position.entering = army
        if position.bunkers & area.bit:
            position.bunkers ^= area.bit
            price = NOTHING if self.has_pioneers else AMMO
            position.report(STORMED, army, area, price)
            spend(position, army, price)
        return (*encounter(position, army, area), AfterCard(onward, origin))

    def on_stop(self, position: Position) -> Next:
        position.traded = 0
        return (ENCIRCLE,) if self.has_captured else ()


class SetOff(Move, frozen=True):
    """Before the first area, which is the only time for Pionieren (9.4)."""

    kind = "move"
    is_draft = True
    always_ask = True

    def cards(self, position: Position) -> list[Card]:
        return super().cards(position) + [PIONIEREN] * (PIONIEREN in position.group.hand)


class AfterCard(Automatic[Position], frozen=True):
    move: Move
    origin: Area

    def run(self, position: Position) -> Next:
        move, army, outcome = self.move, self.move.army, position.outcome
        area = position.where[army.index]
        position.entering, position.outcome = None, "onward"
        if outcome == "repulsed":
            position.report(FELL_BACK, army, area, self.origin)
            position.put(army, self.origin)
            return move.on_stop(position)
        position.report(TOOK, army, area)
        take_control(position, area, position.group)
        check_sudden_victory(position)
        if outcome == "halt":
            move = replace(move, due=FUEL) if army.is_armored else replace(move, left=0)
        return (replace(move, has_captured=True),)


class NextFieldArmy(OwnDecision, frozen=True):
    kind = "next-field-army"
    case = "8.1"

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.menus.activate[able_to_move(position) & position.group.colour.field_armies], DONE)

    def prompt(self, position: Position) -> str:
        return "Move another Field Army as part of the same action, or finish."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if isinstance(action.target, Army) and action.verb == "activate":
            return barring(action.target, activation_bars(position)) or ARMORED_APART
        return why_not_mid_action(position, action)

    def on_activate(self, position: Position, army: Army) -> Next:
        return (*activate(position, army), self)

    def on_done(self, position: Position) -> Next:
        return ()


NEXT_FIELD_ARMY = NextFieldArmy()


class ExtraActivation(OwnDecision, frozen=True):
    """Auftragstaktik (9.4)"""

    kind = "extra-activation"
    case = "9.4"
    is_draft = True
    always_ask = True

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.activate[able_to_move(position)]

    def prompt(self, position: Position) -> str:
        return "Choose the Army that moves without using an action."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, activation_bars(position)) if isinstance(action.target, Army) else None

    def on_activate(self, position: Position, army: Army) -> Next:
        return activate(position, army)


def fleet_destinations(position: Position) -> int:
    """8.3"""
    if position.fleet is None or position.fleet_moved or position.group.colour is not position.board.fleet_colour:
        return 0
    return position.board.graph.around(position.fleet.bit)


def why_no_sailing(position: Position) -> Rule:
    if position.group.colour is not position.board.fleet_colour:
        return Rule("8.3", f"Only {position.board.fleet_colour.title} has a Fleet")
    return Rule("8.3", "The Fleet moves once in a round, to the next sea area")


def sail(position: Position, sea: Area) -> Next:
    position.report(SAILED, position.group.colour, FLEET, position.fleet, sea)
    position.fleet, position.fleet_moved = sea, True
    return (ENCIRCLE,)
