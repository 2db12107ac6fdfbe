"""What follows from which Areas each side occupies and controls: supply, the score, and who is near what."""

from msgspec import Struct

from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET, Area
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.supply import cut_off, supply_lines
from rasputitsa.games.slaughterhouse.victory import has_automatic_victory, victory_points

MOST_REMEMBERED = 5_000


class Lines(Struct, frozen=True):
    cut_off: int  # Areas, as are the next two
    enemy_cut_off: int
    thinly_supplied: int  # cut off if the enemy steps into every empty Area beside him
    points: int
    is_automatic_victory: bool
    marked_points: int  # of the Areas that the Axis controls, whether or not they score
    approaches: tuple[tuple[Area, int, int], ...]  # a Victory Point Area, who is nearing it, and his distance


_remembered: dict[tuple[object, ...], Lines] = {}


def lines(position: Position, side: int) -> Lines:
    """Tracing is most of the cost of judging a position, and many moves leave the same Areas held."""
    key = (position.board, side, position.peace_refused, *position.occupied, *position.control, *position.marked)
    found = _remembered.get(key)
    if found is None:
        if len(_remembered) >= MOST_REMEMBERED:
            _remembered.clear()
        found = _remembered[key] = _trace(position, side)
    return found


def _trace(position: Position, side: int) -> Lines:
    board, enemy = position.board, 1 - side
    beside_enemy = board.graph.around(position.occupied[enemy]) & ~board.all_zones
    thin = position.occupied[side] & ~supply_lines(position, side, also_blocked=beside_enemy)
    isolated = cut_off(position, side) if thin else 0
    if side == SOVIET:
        thin &= ~board.always_supplied
    return Lines(
        isolated,
        cut_off(position, enemy),
        thin & ~isolated,
        victory_points(position),
        has_automatic_victory(position),
        sum([area.row.vp for area in board.areas_in[position.control[AXIS] & board.victory_areas]]),
        (*_approaches(position, AXIS), *_approaches(position, SOVIET)),
    )


def _approaches(position: Position, side: int) -> list[tuple[Area, int, int]]:
    """An Area with enemy units takes an extra impulse to get through, which is what makes a screen worth having."""
    board, enemies = position.board, position.occupied[1 - side]
    objectives = position.control[1 - side] & board.victory_areas
    ring = position.occupied[side]
    closed = board.zones[1 - side]
    found, delayed = [], 0
    for distance in range(len(weights.APPROACH)):
        if ring & objectives:
            found += [(area, side, distance) for area in board.areas_in[ring & objectives]]
        closed |= ring
        if not objectives & ~closed:
            break
        ring, delayed = board.graph.around(ring & ~enemies | delayed) & ~closed, ring & enemies
    return found
