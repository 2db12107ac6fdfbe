"""Distances over land, and sums over sets of hexes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from rasputitsa.boards.reach import frontiers
from rasputitsa.boards.sets import union
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.lines import line_ways
from rasputitsa.games.motherland.mobility import Tariff
from rasputitsa.games.motherland.pieces import Hex
from rasputitsa.games.motherland.terrain import Map

FURTHEST = 60  # hexes, movement points or half hexes of a supply line


@lru_cache(maxsize=512)
def overland(terrain: Map, hexes: int) -> tuple[int, ...]:
    """Item n is the hexes n steps from those, by land."""
    return tuple(islice(terrain.passable.rings(hexes), FURTHEST))


@lru_cache(maxsize=256)
def marches_to(terrain: Map, prices: Tariff, goal: Hex) -> tuple[int, ...]:
    """Item n is the hexes about n movement points from the goal, with nobody in the way."""
    return tuple(frontiers(goal.bit, FURTHEST, [(-1, sides, costs) for sides, costs in prices.steps], terrain.land))


@lru_cache(maxsize=256)
def lines_from(board: Board, hexes: int) -> tuple[int, ...]:
    """Item n is the hexes n half hexes of supply line from those, with nobody in the way."""
    return tuple(frontiers(hexes, FURTHEST, line_ways(board, 0, False, 0), board.map.land))


@lru_cache(maxsize=16)
def _alternate_hexes(terrain: Map) -> int:
    return union(place.bit for place in terrain.hexes if sum(place.cell) % 2)


def thinned(terrain: Map, hexes: int) -> int:
    """About half of them, with one in or beside each."""
    kept = hexes & _alternate_hexes(terrain)
    return kept | hexes & ~terrain.passable.across(kept)


def steps_to(rings: Sequence[int], hexes: int) -> int:
    return next((steps for steps, ring in enumerate(rings) if ring & hexes), FURTHEST)


def by_distance(terrain: Map, rings: Sequence[int], hexes: int) -> Iterator[tuple[int, Hex]]:
    for steps, ring in enumerate(rings):
        if found := ring & hexes:
            for place in terrain.hexes_in[found]:
                yield steps, place


class Tally:
    """A whole number for each hex, held as one set for each binary digit, so that any area is quick to add up."""

    def __init__(self, amounts: Iterable[tuple[Hex, float]]) -> None:
        by_amount: dict[int, int] = {}
        for place, amount in amounts:
            whole = round(amount)
            by_amount[whole] = by_amount.get(whole, 0) | place.bit
        self._digits = [0] * max(by_amount, default=0).bit_length()
        for whole, hexes in by_amount.items():
            for digit in range(whole.bit_length()):
                if whole >> digit & 1:
                    self._digits[digit] |= hexes

    def within(self, hexes: int) -> int:
        return sum([(members & hexes).bit_count() << digit for digit, members in enumerate(self._digits)])
