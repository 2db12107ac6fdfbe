"""Which tokens to take, when there is not room for all."""

from functools import lru_cache

from rasputitsa.bots.race_to_moscow.kits import Kit
from rasputitsa.bots.race_to_moscow.weights import INFANTRY_KIT, MARCHING_KIT, STORMING_KIT
from rasputitsa.games.race_to_moscow.loads import NOTHING, Load, load
from rasputitsa.games.race_to_moscow.pieces import Area, Army
from rasputitsa.games.race_to_moscow.position import Position

MARCHING, STORMING, INFANTRY, STARVING, RESERVE = range(5)
STARVING_KIT = (*MARCHING_KIT[:2], (11, 6.5, 0.5))
RESERVE_KIT = ((9, 7, 5, 4, 3, 2, 1), (10, 8, 6, 5, 4, 3, 2, 1), (8, 4.5, 2.5, 1))  # to last for more than one move
KITS: tuple[Kit, ...] = (MARCHING_KIT, STORMING_KIT, INFANTRY_KIT, STARVING_KIT, RESERVE_KIT)


def kit_for(position: Position, army: Army) -> int:
    if position.halted & army.bit:
        return STARVING
    if not army.is_armored:
        return INFANTRY
    around = position.group.colour.graph.around(position.where[army.index].bit)
    return STORMING if around & position.markers & position.bunkers else MARCHING


@lru_cache(maxsize=16384)
def packed(offered: Load, room: int, kit: int, owned: Load = NOTHING) -> Load:
    """What best adds to the tokens `owned`."""
    if offered.total <= room:
        return offered
    amounts = zip(offered.amounts.values(), owned.amounts.values(), KITS[kit], strict=True)
    tokens = [
        (-merits[at] if at < len(merits) else 0, at, kind)
        for kind, (count, first, merits) in enumerate(amounts)
        for at in range(first, first + count)
    ]
    kinds = [kind for _, _, kind in sorted(tokens)[:room]]
    return load(kinds.count(0), kinds.count(1), kinds.count(2))


def unload(position: Position, area: Area) -> Load:
    """All that is in an area. Plans keep it on the ground, whatever the limit, until they are played."""
    army = position.army_in(area)
    if army is not None:
        position.ground[area.index] += position.loads[army.index]
        position.loads[army.index] = NOTHING
    return position.ground[area.index]


def room_in(position: Position, area: Area) -> int:
    """Counting the card of an Army there."""
    army, free = position.army_in(area), area.limit - position.ground[area.index].total
    if army is None:
        return free
    return min(free + position.board.charts.limits.army_card - position.loads[army.index].total, area.limit)
