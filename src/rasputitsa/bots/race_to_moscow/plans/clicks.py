"""An order as the engine's small actions, as far as the next card, and as a line for a player."""

from rasputitsa.bots.race_to_moscow.hauls import trades_before
from rasputitsa.bots.race_to_moscow.kits import best_kit, wants_to_trade
from rasputitsa.bots.race_to_moscow.plans.orders import Advance, Convoy, Errand, Order
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.core.wording import listed
from rasputitsa.games.race_to_moscow.loads import NOTHING, Load
from rasputitsa.games.race_to_moscow.menus import DONE
from rasputitsa.games.race_to_moscow.movement import PAY, Move
from rasputitsa.games.race_to_moscow.pieces import GROSSTRANSPORTRAUM, PIONIEREN, Area, Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import at_hand
from rasputitsa.games.race_to_moscow.transport import ChooseCargo, Transport
from rasputitsa.games.race_to_moscow.turns import TRANSPORT


class Clicks:
    """Actions tried in a row on a copy. Those that are not on offer are left out."""

    def __init__(self, state: State) -> None:
        self._state = state.copy()
        self.actions: list[Action] = []

    def press(self, *actions: Action) -> bool:
        for action in actions:
            if action not in self._state.actions:
                return False
            self._state.apply(action)
            self.actions.append(action)
        return True

    def load_up(self, army: Army, due: Load = NOTHING) -> None:
        position = self._state.position
        if wants_to_trade(position, army, due):
            self.press(Action("trade", army), best_kit(position, army, due))

    def carry_out(self, order: Order) -> None:
        match order:
            case Advance():
                self._advance(order)
            case Convoy():
                self._convoy(order)
            case Errand():
                for action in order.actions:
                    if action.verb == "supply" and isinstance(action.target, Area):
                        self._clear_ground(action.target)
                    self.press(action)

    def _clear_ground(self, area: Area) -> None:
        if (army := self._state.position.army_in(area)) is not None:
            self.load_up(army)

    def _advance(self, order: Advance) -> None:
        position, army = self._state.position, order.army
        self.press(Action("activate", army))
        if any(position.bunkers & area.bit for area in order.route):
            self.press(Action("play", PIONIEREN))
        if not isinstance(move := self._state.step, Move):
            return
        if not position.loads[army.index].covers(move.due):
            self.load_up(army, move.due)
        # Paying first makes room on the card.
        is_overloaded = at_hand(position, army).total > position.board.charts.limits.army_card
        self.load_up(army, NOTHING if is_overloaded and self.press(PAY) else move.due)
        self.press(Action("move", order.route[0]))

    def _convoy(self, order: Convoy) -> None:
        self.press(TRANSPORT)
        if order.is_heavy:
            self.press(Action("play", GROSSTRANSPORTRAUM))
        for vehicle, origin, destination, cargo in order.legs:
            if not isinstance(transport := self._state.step, Transport):
                return
            step = ChooseCargo(transport, vehicle, origin, destination)
            for army, carry in trades_before(self._state.position, step, cargo):
                self.press(Action("trade", army), carry)
            if not self.press(Action("from", origin), Action(vehicle, destination), Action("haul", cargo)):
                return
        self.press(DONE)


def explained(position: Position, order: Order) -> str:
    match order:
        case Advance(army, route):
            prizes = [area for area in route if position.medals[area.index]]
            aim = f", for the medal in {prizes[0]}" if prizes else ""
            return f"{position.title(army)} makes for {route[-1]}{aim}"
        case Convoy(legs):
            origins = [leg.origin for leg in legs]
            ends = [leg.destination for at, leg in enumerate(legs) if leg.destination not in origins[at:]]
            return f"Hauling supplies to {listed(map(str, dict.fromkeys(ends)))}"
        case Errand():
            return order.reason
