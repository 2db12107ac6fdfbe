"""A player's Core and Bonus actions (7)."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from rasputitsa.boards.bars import allowed, barring
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.steps import Next
from rasputitsa.core.wording import counted
from rasputitsa.games.race_to_moscow import movement, okh, pursuit
from rasputitsa.games.race_to_moscow.air import peek_targets, place_air, why_no_air, why_no_peek
from rasputitsa.games.race_to_moscow.decisions import OwnDecision, naming
from rasputitsa.games.race_to_moscow.logistics import TakeSupplies, TakeTransport, base_bars
from rasputitsa.games.race_to_moscow.pieces import (
    AUFTRAGSTAKTIK,
    EISENBAHNPIONIERE,
    LUFTBRUECKE,
    STUKA,
    TRANSPORTFLOTTILLE,
    WOLFSSCHANZE,
    Area,
    Army,
    Card,
    EventCard,
)
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.railheads import LayRail, railable
from rasputitsa.games.race_to_moscow.supplies import Trade, able_to_trade, why_no_trade
from rasputitsa.games.race_to_moscow.timing import CORE_VERBS, MOMENTS, NOT_HELD, wrong_moment
from rasputitsa.games.race_to_moscow.transport import Transport

CORE_ACTIONS = 2
TRANSPORT, TAKE_TRANSPORT, END_TURN = Action("transport"), Action("take-transport"), Action("end-turn")

NO_ACTIONS_LEFT = Rule("7", "You have taken your Core actions; only Bonus actions remain")
NO_TRANSPORTS = Rule("8.5", "Your Logistics card has no trucks or trains")
DRAWN_THIS_TURN = Rule("9.2", "A card that you chose to hold waits for a later turn")


class Order(Struct, frozen=True):
    """An OKH card that is played between actions (9.4)."""

    is_possible: Callable[[Position], object]
    needs: str
    carry_out: Callable[[Position], Next]


ORDERS = {
    TRANSPORTFLOTTILLE: Order(
        lambda position: position.stock.total and position.group.control & position.board.harbours,
        "a harbour that you control, and supplies in the Stock",
        lambda position: (okh.Land(),),
    ),
    LUFTBRUECKE: Order(
        lambda position: position.stock.total and position.group.colour.armies,
        "a supply in the Stock",
        lambda position: (okh.Airlift(),),
    ),
    AUFTRAGSTAKTIK: Order(
        movement.able_to_move, "an Army that is able to move", lambda position: (movement.ExtraActivation(),)
    ),
    STUKA: Order(okh.can_use_stuka, "something for Air Support to look at", okh.stuka),
    EISENBAHNPIONIERE: Order(
        lambda position: railable(position.group, is_anywhere=True),
        "an area of yours without rail",
        lambda position: (LayRail(True),),
    ),
    WOLFSSCHANZE: Order(
        lambda position: okh.movable_medals(position, position.board.land),
        "a medal that can be moved",
        lambda position: (okh.ShiftMedal(position.board.land),),
    ),
}


def bar_on_playing(position: Position, card: Card) -> Rule | None:
    hand = position.group.hand
    if card not in hand:
        return NOT_HELD
    if isinstance(card, EventCard):
        if hand.count(card) <= position.fresh.count(card):
            return DRAWN_THIS_TURN
        return None if pursuit.is_usable(position, card) else why_no_peek(position)
    if card in MOMENTS:
        return wrong_moment(card)
    return None if ORDERS[card].is_possible(position) else Rule("9.4", f"{card.name} needs {ORDERS[card].needs}")


class Turn(OwnDecision, frozen=True):
    """Between actions. It stays on the agenda until the player ends the turn."""

    kind = "turn"
    case = "7"
    always_ask = True
    is_checkpoint = True

    def actions(self, position: Position) -> Sequence[Action]:
        group, menus = position.group, position.board.menus
        found: list[Action] = []
        if position.actions_left:
            found += menus.activate[movement.able_to_move(position)]
            found += menus.sail[movement.fleet_destinations(position)]
            found += menus.supply[allowed(group.control, base_bars(position))]
            found += (TRANSPORT, TAKE_TRANSPORT) if group.trucks or group.trains else (TAKE_TRANSPORT,)
        if not group.air_spent and group.air_on is None:
            found += naming("air", peek_targets(position))
        if group.hand:
            found += naming("play", tuple(card for card in group.hand if not bar_on_playing(position, card)))
        if not okh.bar_on_claiming(position):
            found += naming("claim", position.okh_row)
        found += menus.trade[able_to_trade(position, group.colour.armies)]
        found.append(END_TURN)
        return found

    def prompt(self, position: Position) -> str:
        if not position.actions_left:
            return "No Core actions are left: take a Bonus action, or end your turn."
        return f"{counted(position.actions_left, 'Core action')} left: choose an Army to move, or another action."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        verb, target = action.verb, action.target
        if verb in CORE_VERBS and not position.actions_left:
            return NO_ACTIONS_LEFT
        match verb, target:
            case "activate", Army():
                return barring(target, movement.activation_bars(position))
            case "sail", _:
                return movement.why_no_sailing(position)
            case "supply", Area():
                return barring(target, base_bars(position))
            case "transport", None:
                return NO_TRANSPORTS
            case "air", _:
                return why_no_air(position)
            case "play", Card():
                return bar_on_playing(position, target)
            case "claim", Card():
                return okh.bar_on_claiming(position) or okh.NOT_ON_OFFER
            case "trade", Army():
                return why_no_trade(position, target) if target.colour == position.active else movement.NOT_YOUR_ARMY
        return None

    def _core(self, position: Position, steps: Next) -> Next:
        position.actions_left -= 1
        return self._bonus(position, steps)

    def _bonus(self, position: Position, steps: Next) -> Next:
        position.traded = 0
        return (*steps, self)

    def on_activate(self, position: Position, army: Army) -> Next:
        others = () if army.is_armored else (movement.NEXT_FIELD_ARMY,)
        return self._core(position, movement.activate(position, army) + others)

    def on_sail(self, position: Position, sea: Area) -> Next:
        return self._core(position, movement.sail(position, sea))

    def on_supply(self, position: Position, base: Area) -> Next:
        return self._core(position, (TakeSupplies(base),))

    def on_transport(self, position: Position) -> Next:
        return self._core(position, (Transport(),))

    def on_take_transport(self, position: Position) -> Next:
        return self._core(position, (TakeTransport(),))

    def on_air(self, position: Position, target: Named) -> Next:
        return self._bonus(position, place_air(position, target))

    def on_claim(self, position: Position, card: Card) -> Next:
        return self._bonus(position, okh.claim(position, card))

    def on_play(self, position: Position, card: Card) -> Next:
        okh.play(position, position.group, card)
        steps = pursuit.use(position, card) if isinstance(card, EventCard) else ORDERS[card].carry_out(position)
        return self._bonus(position, steps)

    def on_trade(self, position: Position, army: Army) -> Next:
        return (Trade(army), self)

    def on_end_turn(self, position: Position) -> Next:
        position.actions_left = 0
        return ()
