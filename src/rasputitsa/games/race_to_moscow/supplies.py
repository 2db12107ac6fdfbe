"""How supplies pass between the Stock, the areas and the Armies' cards (2.2, 8.2, 8.4)."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.race_to_moscow.decisions import OwnDecision, without
from rasputitsa.games.race_to_moscow.loads import FOOD, NOTHING, Load, portions
from rasputitsa.games.race_to_moscow.pieces import Area, Army, EventCard, StandIn
from rasputitsa.games.race_to_moscow.position import Position

FED = Report("feed", "{0} eats 1 food, and may move again", "8.7")
TRADED = Report("trade", "{0} now carries {1}, leaving {2} in {3}", "8.2")
REDEEMED = Report("card", "{0} gives up {1}, for which the Stock now has a token", "8.2")
DISCARDED = Report("supply", "{0} sends {1} from {2} back to the Stock", "8.4")
DROPPED = Report("supply", "{0} has no room for {1}, which goes to {2}", "2.2")

TRADED_ALREADY = Rule("8.2", "That Army has just rearranged its supplies; undo that to choose differently")
NOTHING_TO_TRADE = Rule("8.2", "There are no supplies on that Army's card or in its area")


def return_to_stock(position: Position, supplies: Load) -> None:
    position.stock += supplies
    for stand_in in position.stand_ins:
        if position.stock.covers(stand_in.card.supplies):
            _redeem(position, stand_in)


def _redeem(position: Position, stand_in: StandIn) -> None:
    position.stock -= stand_in.card.supplies
    position.stand_ins = without(position.stand_ins, stand_in)
    position.groups[stand_in.army.colour].discards += (stand_in.card,)
    position.report(REDEEMED, stand_in.army, stand_in.card)


def spend(position: Position, army: Army, supplies: Load) -> None:
    """What an Army spends goes to the Stock, but a card that stood in for a token is only discarded (8.2)."""
    position.loads[army.index] -= supplies
    position.stock += supplies
    if position.stand_ins:
        for stand_in in position.stand_ins:
            if stand_in.army is army and position.stock.covers(stand_in.card.supplies):
                _redeem(position, stand_in)
        return_to_stock(position, NOTHING)


def stood_in_for(position: Position, army: Army) -> Load:
    return sum((each.card.supplies for each in position.stand_ins if each.army is army), NOTHING)


def feed_halted(position: Position) -> None:
    """An unfed Army always eats the first food that reaches it (8.7)."""
    for army in position.board.armies_in[position.halted]:
        area = position.where[army.index]
        if position.loads[army.index].food:
            spend(position, army, FOOD)
        elif position.ground[area.index].food:
            position.ground[area.index] -= FOOD
            return_to_stock(position, FOOD)
        else:
            continue
        position.halted ^= army.bit
        position.report(FED, army)


def deliver(position: Position, area: Area, supplies: Load) -> Next:
    """From the Stock to an area, whose owner discards whatever is then above its limit (8.4)."""
    position.stock -= supplies
    position.ground[area.index] += supplies
    if position.halted:
        feed_halted(position)
    return (Discard(area),) if position.ground[area.index].total > area.limit else ()


class Discard(OwnDecision, frozen=True):
    kind = "discard"
    case = "8.4"
    is_draft = True

    area: Area

    def excess(self, position: Position) -> int:
        return position.ground[self.area.index].total - self.area.limit

    def actions(self, position: Position) -> Sequence[Action]:
        return portions("discard", position.ground[self.area.index], self.excess(position), self.excess(position))

    def prompt(self, position: Position) -> str:
        return f"{self.area} can hold {self.area.limit} supplies: choose {self.excess(position)} to send back."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.area,)

    def on_discard(self, position: Position, supplies: Load) -> Next:
        position.ground[self.area.index] -= supplies
        position.report(DISCARDED, position.group.colour, supplies, self.area)
        return_to_stock(position, supplies)
        return ()


def gain(position: Position, army: Army, token: Load, stand_in: EventCard | None = None) -> Next:
    """One token for an Army's card: from the Stock, or as a card that stands in for it."""
    if stand_in is None:
        position.stock -= token
    else:
        position.stand_ins += (StandIn(army, stand_in),)
    position.loads[army.index] += token
    if position.halted:
        feed_halted(position)
    return (MakeRoom(army),) if position.loads[army.index].total > position.board.charts.limits.army_card else ()


class MakeRoom(OwnDecision, frozen=True):
    kind = "make-room"
    case = "2.2"

    army: Army

    def actions(self, position: Position) -> Sequence[Action]:
        spare = position.loads[self.army.index] - stood_in_for(position, self.army)
        return portions("drop", spare if spare.total else position.loads[self.army.index], 1, 1)

    def area(self, position: Position) -> Area | None:
        """Where the token is left; None sends it to the Stock. An area is taken unless a fight for it is pending."""
        area = position.where[self.army.index]
        is_fighting = position.drawn is not None and position.drawn.effect == "unit"
        has_token = position.loads[self.army.index] is not stood_in_for(position, self.army)
        return area if has_token and not is_fighting and position.ground[area.index].total < area.limit else None

    def prompt(self, position: Position) -> str:
        place = self.area(position) or "the Stock"
        return f"{position.title(self.army)} has one supply too many: choose which goes to {place}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army,)

    def on_drop(self, position: Position, token: Load) -> Next:
        area = self.area(position)
        position.report(DROPPED, self.army, token, area or "the Stock")
        if area is None:
            spend(position, self.army, token)
        else:
            position.loads[self.army.index] -= token
            position.ground[area.index] += token
        return ()


def at_hand(position: Position, army: Army) -> Load:
    """On its card and in its area."""
    return position.loads[army.index] + position.ground[position.where[army.index].index]


def able_to_trade(position: Position, armies: Sequence[Army]) -> int:
    able, loads, ground, where = 0, position.loads, position.ground, position.where
    for army in armies:
        if loads[army.index].total or ground[where[army.index].index].total:
            able |= army.bit
    return able & ~position.traded


def why_no_trade(position: Position, army: Army) -> Rule | None:
    if position.traded & army.bit:
        return TRADED_ALREADY
    return None if at_hand(position, army).total else NOTHING_TO_TRADE


class Trade(OwnDecision, frozen=True):
    """An Army picks up, drops and swaps supplies in its area, all at once (8.2)."""

    kind = "trade"
    case = "8.2"
    is_draft = True
    always_ask = True

    army: Army

    def actions(self, position: Position) -> Sequence[Action]:
        supplies = at_hand(position, self.army)
        least = max(supplies.total - position.where[self.army.index].limit, 0)
        offered = portions("carry", supplies, least, position.board.charts.limits.army_card)
        if not position.stand_ins:
            return offered
        kept = stood_in_for(position, self.army)
        return [each for each in offered if isinstance(each.target, Load) and each.target.covers(kept)]

    def prompt(self, position: Position) -> str:
        return f"Choose what {position.title(self.army)} carries; the rest stays in {position.where[self.army.index]}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army, position.where[self.army.index])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        wanted, area = action.target, position.where[self.army.index]
        if action.verb != "carry" or not isinstance(wanted, Load):
            return None
        if not at_hand(position, self.army).covers(wanted):
            return Rule("8.2", f"The Army and {area} have only {at_hand(position, self.army).words}")
        if wanted.total > position.board.charts.limits.army_card:
            return Rule("2.2", f"An Army carries at most {position.board.charts.limits.army_card} supplies")
        if not wanted.covers(stood_in_for(position, self.army)):
            return Rule("8.2", "A card that stands in for a token stays with its Army")
        return Rule("8.4", f"{area} can hold only {area.limit} supplies")

    def on_carry(self, position: Position, supplies: Load) -> Next:
        army = self.army
        area, left = position.where[army.index], at_hand(position, army) - supplies
        position.loads[army.index], position.ground[area.index] = supplies, left
        position.traded |= army.bit
        position.report(TRADED, army, supplies, left, area)
        return ()
