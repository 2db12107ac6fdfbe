"""Where the table's dials start when a player chooses an amount. Nothing here is ever applied unasked."""

from functools import lru_cache

from rasputitsa.core.steps import Decision
from rasputitsa.games.race_to_moscow.loads import AMMO, FOOD, FUEL, Load, Transports, transports
from rasputitsa.games.race_to_moscow.logistics import TakeSupplies, TakeTransport
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import Discard, Trade
from rasputitsa.games.race_to_moscow.transport import ChooseCargo


@lru_cache(maxsize=4096)  # it is asked again for every action of a prompt
def trimmed(supplies: Load, most: int) -> Load:
    """The most plentiful kind is left out, and of equals, food before fuel before ammo."""
    while supplies.total > most:
        kinds = ((supplies.food, FOOD), (supplies.fuel, FUEL), (supplies.ammo, AMMO))
        supplies -= max(kinds, key=lambda kind: kind[0])[1]
    return supplies


def is_proposed(position: Position, step: Decision[Position], target: object) -> bool:
    return isinstance(target, Load | Transports) and target is _proposal(position, step)


def _proposal(position: Position, step: Decision[Position]) -> Load | Transports | None:
    match step:
        case Trade(army=army):
            carried, lying = position.loads[army.index], position.ground[position.where[army.index].index]
            return carried + trimmed(lying, position.board.charts.limits.army_card - carried.total)
        case TakeSupplies(base=base):
            room = base.limit - position.ground[base.index].total
            return trimmed(position.stock, min(step.most(position), room))
        case Discard(area=area):
            return position.ground[area.index] - trimmed(position.ground[area.index], area.limit)
        case ChooseCargo(origin=origin):
            return trimmed(position.ground[origin.index], step.most(position))
        case TakeTransport():
            # The last train starts a Re-organization, which nobody should do by default.
            trucks = min(position.group.stock_trucks, step.most(position))
            return transports(trucks, max(min(position.stock_trains - 1, step.most(position) - trucks), 0))
    return None
