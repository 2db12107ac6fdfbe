"""Taking OKH cards (9.3, 13.5), and those that are played between actions (9.4).

The others are played at their own moments: see `movement`, `combat`, `transport` and `pursuit`.
"""

from collections.abc import Sequence

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Chance, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.race_to_moscow.air import ChoosePeek, peek_targets
from rasputitsa.games.race_to_moscow.decisions import OwnDecision, naming, without
from rasputitsa.games.race_to_moscow.loads import AMMO, ONE_OF_EACH, Load, portions
from rasputitsa.games.race_to_moscow.pieces import PANZERHAUBITZEN, Area, Army, Card, EventCard
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.supplies import deliver, gain

MOST_MEDALS_IN_AN_AREA = 2  # 9.4

DEALT = Report("card", "{0} joins the OKH cards on offer", "9.3")
CLAIMED = Report("card", "{0} sends their HQ for {1}", "9.3")
BOUGHT = Report("card", "{0} buys {1} for {2}", "13.5")
PLAYED = Report("play", "{0} plays {1}", "9.4")
PLAYED_PURSUIT = Report("play", "{0} plays {1}", "9.2")
LANDED = Report("supply", "{0} lands {1} in {2}", "9.4")
AIRLIFTED = Report("supply", "{0} receives {1} by air", "9.4")
SHIFTED = Report("medal-moved", "{0} moves a medal from {1} to {2}", "9.4")
SHIFTED_BY_PURSUIT = Report("medal-moved", SHIFTED.text, "8.2")
AIR_READY = Report("air", "{0}'s Air Support is ready again", "9.4")

HQ_SPENT = Rule("9.3", "Your HQ is spent until the next Re-organization")
NOT_ON_OFFER = Rule("9.3", "Only the face-up OKH cards may be taken")


def price(position: Position) -> int | None:
    """Of the active player's next card in Total War; None once they have bought all that they may."""
    prices, bought = position.board.charts.setup.total_war_prices, position.group.purchases
    return prices[bought] if bought < len(prices) else None


def bar_on_claiming(position: Position) -> Rule | None:
    if not position.variant.total_war:
        return HQ_SPENT if position.group.hq_spent else None
    cost = price(position)
    if cost is None:
        return Rule("13.5", "You have bought all the OKH cards that you may")
    return Rule("13.5", f"Your next OKH card costs {counted(cost, 'medal')}") if position.group.medals < cost else None


def claim(position: Position, card: Card) -> Next:
    group = position.group
    if position.variant.total_war:
        cost = price(position) or 0
        group.medals_spent += cost
        group.purchases += 1
        position.report(BOUGHT, group.colour, card, counted(cost, "medal"))
    else:
        group.hq_spent = True
        position.report(CLAIMED, group.colour, card)
    position.okh_row = without(position.okh_row, card)
    group.hand += (card,)
    return (DEAL,) if position.okh_deck else ()


class Deal(Chance[Position], frozen=True):
    kind = "deal-okh"
    case = "9.3"

    def outcomes(self, position: Position) -> Outcomes:
        return Outcomes(dict.fromkeys(naming("deal", position.okh_deck), 1))

    def prompt(self, position: Position) -> str:
        return "The next OKH card"

    def on_deal(self, position: Position, card: Card) -> Next:
        position.okh_deck = without(position.okh_deck, card)
        position.okh_row += (card,)
        position.report(DEALT, card)
        return ()


DEAL = Deal()


def play(position: Position, group: Group, card: Card) -> None:
    """A Pursuit card is discarded, and an OKH card leaves the game."""
    group.hand = without(group.hand, card)
    if isinstance(card, EventCard):
        group.discards += (card,)
        position.report(PLAYED_PURSUIT, group.colour, card)
    else:
        position.okh_played += (card,)
        position.report(PLAYED, group.colour, card)


def has_howitzers(position: Position) -> bool:
    return PANZERHAUBITZEN in position.group.hand and position.stock.ammo > 0


def fire_howitzers(position: Position, army: Army) -> Next:
    return gain(position, army, AMMO)


def stuka(position: Position) -> Next:
    """A spent marker is readied. Any other gives its support and comes back unspent."""
    group = position.group
    if group.air_spent:
        group.air_spent = False
        position.report(AIR_READY, group.colour)
        return ()
    group.air_is_free = True
    return (ChoosePeek("air"),) if group.air_on is None else ()


def can_use_stuka(position: Position) -> bool:
    group = position.group
    return group.air_spent or group.air_on is not None or bool(peek_targets(position))


class Land(OwnDecision, frozen=True):
    """Transportflottille"""

    kind = "land"
    case = "9.4"
    is_draft = True
    always_ask = True

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.land[position.group.control & position.board.harbours]

    def prompt(self, position: Position) -> str:
        return f"Choose the harbour that receives {(position.stock & ONE_OF_EACH).words}."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("9.4", "The flotilla sails to a harbour that you control")

    def on_land(self, position: Position, area: Area) -> Next:
        supplies = position.stock & ONE_OF_EACH
        position.report(LANDED, position.group.colour, supplies, area)
        return deliver(position, area, supplies)


class Airlift(OwnDecision, frozen=True):
    """Luftbrücke"""

    kind = "airlift"
    case = "9.4"
    is_draft = True
    always_ask = True

    army: Army | None = None

    def actions(self, position: Position) -> Sequence[Action]:
        if self.army is None:
            return position.board.menus.airlift[union(army.bit for army in position.group.colour.armies)]
        return portions("take", position.stock, 1, 1)

    def prompt(self, position: Position) -> str:
        if self.army is None:
            return "Choose the Army that is supplied by air."
        return f"Choose the supply to fly from the Stock to {position.title(self.army)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return () if self.army is None else (self.army,)

    def on_airlift(self, position: Position, army: Army) -> Next:
        return (Airlift(army),)

    def on_take(self, position: Position, token: Load) -> Next:
        assert self.army is not None
        position.report(AIRLIFTED, self.army, token)
        return gain(position, self.army, token)


def medal_destinations(position: Position, among: int) -> int:
    areas = position.board.areas_in[among & position.board.objectives & position.uncontrolled]
    return union(area.bit for area in areas if position.medals[area.index] < MOST_MEDALS_IN_AN_AREA)


def movable_medals(position: Position, among: int) -> int:
    destinations = medal_destinations(position, among)
    areas = position.board.areas_in[among & position.board.objectives]
    return union(area.bit for area in areas if position.medals[area.index] and destinations & ~area.bit)


class ShiftMedal(OwnDecision, frozen=True):
    """Wolfsschanze, among all objectives; Führerbefehl, among the double-coloured ones."""

    kind = "shift-medal"
    case = "9.4"

    among: int

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.shift[movable_medals(position, self.among)]

    def prompt(self, position: Position) -> str:
        return "Choose a medal on the map to move to another objective."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return _medal_rule(position, self.among)

    def on_shift(self, position: Position, area: Area) -> Next:
        return (PlaceMedal(self.among, area),)


class PlaceMedal(OwnDecision, frozen=True):
    kind = "place-medal"
    case = "9.4"
    is_draft = True

    among: int
    origin: Area

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.menus.onto[medal_destinations(position, self.among) & ~self.origin.bit]

    def prompt(self, position: Position) -> str:
        return f"Choose the objective that gets the medal from {self.origin}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.origin,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return _medal_rule(position, self.among)

    def on_onto(self, position: Position, area: Area) -> Next:
        position.medals[self.origin.index] -= 1
        position.medals[area.index] += 1
        report = SHIFTED if self.among == position.board.land else SHIFTED_BY_PURSUIT
        position.report(report, position.group.colour, self.origin, area)
        return ()


def _medal_rule(position: Position, among: int) -> Rule:
    case, kind = ("9.4", "objectives") if among == position.board.land else ("8.2", "double-coloured objectives")
    return Rule(case, f"A medal moves between uncontrolled {kind}, and none may end with more than two")
