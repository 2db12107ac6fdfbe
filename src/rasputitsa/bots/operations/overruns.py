"""Whether a stack does better to overrun than to play its part in the plan."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations

from msgspec import Struct

from rasputitsa.boards.sets import union
from rasputitsa.bots.operations import weights
from rasputitsa.bots.operations.layout import Layout
from rasputitsa.bots.operations.theatre import Opening, Piece
from rasputitsa.hexwar.pieces import BaseHex

LARGEST_STACK = 3


class PlannedOverrun(Struct, frozen=True):
    units: int
    opening: Opening
    gain: float


def _stacks(pieces: list[Piece]) -> Iterator[tuple[Piece, ...]]:
    by_hex: dict[BaseHex, list[Piece]] = {}
    for piece in pieces:
        if piece.strength:
            by_hex.setdefault(piece.here, []).append(piece)
    for together in by_hex.values():
        for size in range(1, LARGEST_STACK + 1):
            yield from combinations(together, size)


def _gain(layout: Layout, stack: tuple[Piece, ...], opening: Opening, planned: float) -> float:
    """If it fails, the stack is left where it launched from. If not, it may still have time to do as it meant to."""
    before = {piece: layout.lift(piece) for piece in stack}
    displaced = [each for each in layout.movers if each in layout.orders and layout.orders[each][0] is opening.launch]
    if not layout.theatre.fits(layout.stacks.get(opening.launch, 0) | union(piece.units for piece in stack)):
        before |= layout.assign({piece: (piece.here, None) for piece in displaced})
    for piece in stack:
        layout.put(piece, opening.launch, layout.best_aim(piece, opening.launch)[1])
    setback = min(layout.worth() - planned, 0.0)
    layout.assign(before)
    if setback < -weights.OVERSTACKED / 2:
        return setback
    recovery = opening.chance * min((1 + opening.points_left) / (1 + weights.POINTS_TO_RECOVER), 1)
    return opening.worth + weights.BREACH * opening.chance + setback * (1 - recovery)


def best_overrun(layout: Layout, pieces: list[Piece]) -> PlannedOverrun | None:
    planned, best = layout.worth(), None
    for stack in _stacks(pieces):
        units, bearings = union(piece.units for piece in stack), layout.bearings[stack[0]]
        openings = {
            each: each.worth + bearings.get(each.launch, 0.0) / 2 + weights.INERTIA * each.points_left
            for each in layout.theatre.openings(units)
            if each.worth >= weights.LEAST_OVERRUN
        }
        for opening in nlargest(weights.OVERRUNS_WEIGHED, openings, key=openings.__getitem__):
            gain = _gain(layout, stack, opening, planned)
            if gain > (best.gain if best else weights.LEAST_OVERRUN):
                best = PlannedOverrun(units, opening, gain)
    return best
