"""What follows from which Areas each side occupies and controls: supply, the score, and who is near what."""

from msgspec import Struct

from rasputitsa.bots.memo import Memo
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET, Area
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.supply import cut_off, supply_lines
from rasputitsa.games.slaughterhouse.victory import has_automatic_victory, victory_points


class Lines(Struct, frozen=True):
    cut_off: int  # Areas, as are the next two
    enemy_cut_off: int
    thinly_supplied: int  # cut off if the enemy steps into every empty Area beside him
    points: int
    is_automatic_victory: bool
    marked_points: int  # of the Areas that the Axis controls, whether or not they score
    approaches: tuple[tuple[Area, int, int], ...]  # a Victory Point Area, who is nearing it, and his distance


_traced = Memo[Lines]()


def lines(position: Position, side: int, fast: int) -> Lines:
    """`fast` is the Areas of fast enemy units. Tracing is costly, and many moves leave the same Areas held."""
    key = (position.board, side, fast, position.peace_refused, *position.occupied, *position.control, *position.marked)
    return _traced.get(key) or _traced.keep(key, _trace(position, side, fast))


def _trace(position: Position, side: int, fast: int) -> Lines:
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
        (*_approaches(position, side, 0), *_approaches(position, enemy, fast)),
    )


def _approaches(position: Position, side: int, fast: int) -> list[tuple[Area, int, int]]:
    """An Area with enemy units takes an extra impulse to get through, which is what makes a screen worth having."""
    board, enemies = position.board, position.occupied[1 - side]
    objectives = position.control[1 - side] & board.victory_areas
    ring = position.occupied[side]
    closed = board.zones[1 - side]
    found, delayed = [], 0
    # Fast units are taken to have made the first half of their next move already.
    head_start = board.graph.around(fast & ring & ~enemies) & ~board.rough & ~enemies & ~closed
    for distance in range(len(weights.APPROACH)):
        if ring & objectives:
            found += [(area, side, distance) for area in board.areas_in[ring & objectives]]
        closed |= ring
        if not objectives & ~closed:
            break
        onward = board.graph.around(ring & ~enemies | delayed | head_start) | head_start
        ring, delayed, head_start = onward & ~closed, ring & enemies, 0
    return found
