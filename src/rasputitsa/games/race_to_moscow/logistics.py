"""Take Supplies (8.4), Take Transport (8.6) and the Theater Re-organization that it may set off (8.7)."""

from collections.abc import Sequence
from functools import cache

from rasputitsa.boards.bars import Bars
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.race_to_moscow.decisions import OwnDecision, SeatDecision, naming
from rasputitsa.games.race_to_moscow.loads import FOOD, Load, Transports, portions, transports
from rasputitsa.games.race_to_moscow.pieces import COLOUR_IDS, Area, Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import at_hand, deliver, return_to_stock, spend

FROM_CARD, FROM_AREA = "card", "area"

SUPPLIED = Report("supply", "{0} takes {1} into {2}", "8.4")
COLLECTED = Report("transport", "{0} takes {1} from the Transport Stock", "8.6")
REORGANIZED = Report("reorganization", "Theater Re-organization: every truck and train leaves the map", "8.7")
LEVEL_TWO = Report("transport", "Every Logistics card turns to Level 2, and {0} join the Stock", "8.7")
ATE = Report("feed", "{0} eats 1 food from its {1}", "8.7")
HALTED = Report("halt", "{0} has no food, and halts", "8.7")

NOT_YOUR_BASE = Rule("8.4", "Supplies are taken into your own Supply Base")
FRONTLINE_ONCE = Rule("8.4", "A Frontline Supply Base is supplied once in a round")
STOCK_EMPTY = Rule("8.4", "The Supply Stock is empty")


def base_bars(position: Position) -> Bars:
    group = position.group
    return [
        (~(group.colour.bases & group.control), NOT_YOUR_BASE),
        (~group.colour.main_base.bit if position.frontline_supplied else 0, FRONTLINE_ONCE),
        (0 if position.stock.total else -1, STOCK_EMPTY),
    ]


class TakeSupplies(OwnDecision, frozen=True):
    kind = "take-supplies"
    case = "8.4"
    is_draft = True
    always_ask = True

    base: Area

    def most(self, position: Position) -> int:
        limits = position.board.charts.limits
        return limits.main_base_take if self.base.row.base == "main" else limits.frontline_base_take

    def actions(self, position: Position) -> Sequence[Action]:
        return portions("take", position.stock, 0, self.most(position))

    def prompt(self, position: Position) -> str:
        return f"Take up to {self.most(position)} supplies from the Stock into {self.base}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.base,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb != "take" or not isinstance(action.target, Load):
            return None
        if action.target.total > self.most(position):
            return Rule("8.4", f"{self.base} takes up to {self.most(position)} supplies in one action")
        return Rule("8.4", f"The Stock has {position.stock.words}")

    def on_take(self, position: Position, supplies: Load) -> Next:
        position.frontline_supplied |= self.base.row.base != "main"
        position.report(SUPPLIED, position.group.colour, supplies, self.base)
        return deliver(position, self.base, supplies)


@cache
def _collections(trucks: int, trains: int, most: int) -> tuple[Action, ...]:
    pairs = ((some, others) for some in range(trucks + 1) for others in range(trains + 1))
    return tuple(Action("collect", transports(*pair)) for pair in pairs if sum(pair) <= most)


class TakeTransport(OwnDecision, frozen=True):
    kind = "take-transport"
    case = "8.6"
    is_draft = True
    always_ask = True

    def most(self, position: Position) -> int:
        group, card = position.group, position.logistics
        return min(card.take, card.possess - group.trucks - group.trains)

    def actions(self, position: Position) -> Sequence[Action]:
        return _collections(position.group.stock_trucks, position.stock_trains, self.most(position))

    def prompt(self, position: Position) -> str:
        return f"Take up to {self.most(position)} trucks and trains from the Transport Stock."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        there = transports(position.group.stock_trucks, position.stock_trains)
        limit = f"Your Logistics card lets you take {self.most(position)} now, and the Stock has {there.words} for you"
        return Rule("8.6", limit) if action.verb == "collect" else None

    def on_collect(self, position: Position, taken: Transports) -> Next:
        group = position.group
        group.stock_trucks -= taken.trucks
        group.trucks += taken.trucks
        position.stock_trains -= taken.trains
        group.trains += taken.trains
        position.report(COLLECTED, group.colour, taken)
        return () if position.stock_trains else (Reorganize(),)


def hungry(position: Position) -> list[Army]:
    """The Armies that a Re-organization would halt."""
    moving = position.board.armies_in[position.armies & ~position.halted]
    return [army for army in moving if not at_hand(position, army).food]


class Reorganize(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.report(REORGANIZED)
        position.stock_trains += position.train_lines.bit_count()
        position.train_lines = 0
        for group in position.groups:
            group.stock_trucks += group.truck_lines.bit_count()
            group.truck_lines = 0
            group.air_spent = group.hq_spent = False
        if position.level == 1:
            position.report(LEVEL_TWO, counted(position.reserve_trains, "train"))
            position.level = 2
            position.stock_trains += position.reserve_trains
            position.reserve_trains = 0
        armies = (army for group in position.playing for army in group.colour.armies)
        return tuple(Feed(COLOUR_IDS[army.colour], army) for army in armies if not position.halted & army.bit)


class Feed(SeatDecision, frozen=True):
    kind = "feed"
    case = "8.7"

    army: Army

    def actions(self, position: Position) -> Sequence[Action]:
        on_card, in_area = position.loads[self.army.index], position.ground[position.where[self.army.index].index]
        return naming("feed", (FROM_CARD,) * bool(on_card.food) + (FROM_AREA,) * bool(in_area.food)) or (
            Action("halt"),
        )

    def prompt(self, position: Position) -> str:
        return f"Re-organization: choose where {position.title(self.army)} takes its food from."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.army, position.where[self.army.index])

    def on_feed(self, position: Position, source: str) -> Next:
        position.report(ATE, self.army, source)
        if source == FROM_CARD:
            spend(position, self.army, FOOD)
        else:
            position.ground[position.where[self.army.index].index] -= FOOD
            return_to_stock(position, FOOD)
        return ()

    def on_halt(self, position: Position) -> Next:
        position.halted |= self.army.bit
        position.report(HALTED, self.army)
        return ()
