"""What an Army puts on its card."""

from functools import lru_cache

from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.core.actions import Action
from rasputitsa.games.race_to_moscow.loads import NOTHING, Load
from rasputitsa.games.race_to_moscow.pieces import Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import Trade, at_hand

Kit = tuple[tuple[float, ...], ...]


def load_of(action: Action) -> Load:
    assert isinstance(action.target, Load)
    return action.target


@lru_cache(maxsize=4096)
def _merit(kit: Kit, supplies: Load) -> float:
    fuel, ammo, food = kit
    return supplies.total + sum(fuel[: supplies.fuel]) + sum(ammo[: supplies.ammo]) + sum(food[: supplies.food])


def best_kit(position: Position, army: Army, due: Load = NOTHING, left_behind: Load = NOTHING) -> Action:
    """The `carry` that can pay what is due and leaves `left_behind` in the area, as far as any does."""
    around = position.groups[army.colour].colour.graph.around(position.where[army.index].bit)
    kit: Kit = weights.INFANTRY_KIT
    if army.is_armored:
        kit = weights.STORMING_KIT if around & position.markers & position.bunkers else weights.MARCHING_KIT
    most = at_hand(position, army) - left_behind

    def rank(action: Action) -> tuple[bool, bool, float]:
        supplies = load_of(action)
        return most.covers(supplies), supplies.covers(due), _merit(kit, supplies - (due & supplies))

    carry_all = Action("carry", most)
    offered = Trade(army).actions(position)
    return (
        carry_all
        if most.total <= position.board.charts.limits.army_card and carry_all in offered
        else max(offered, key=rank)
    )


def wants_to_trade(position: Position, army: Army, due: Load = NOTHING) -> bool:
    if position.traded & army.bit or position.ground[position.where[army.index].index] is NOTHING:
        return False
    return best_kit(position, army, due).target is not position.loads[army.index]
