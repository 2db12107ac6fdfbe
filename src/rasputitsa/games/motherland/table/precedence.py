"""The kinds of movement that are still open in a phase, and which of them a move would close (3.2; 5.3)."""

from collections.abc import Callable, Iterator
from itertools import islice

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Rule
from rasputitsa.games.motherland.airborne import able_to_drop
from rasputitsa.games.motherland.movers import free_to_move, normal_rank, strategic_rank
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.sailing import bar_on_sailing
from rasputitsa.games.motherland.strategic import KEEP_AWAY, bar_on_strategic

DROPS, SAILINGS, RAIL_MOVES, MARCHES = "the airborne drop", "sea movement", "strategic movement", "normal movement"


def leading_group(position: Position, stack: int) -> int:
    """What a click on a stack takes up: the first kind that it has, so that nobody is slowed or barred by another."""
    board = position.board
    fighting = board.stacked
    kinds = (
        fighting & board.motorized,
        fighting,
        board.depots,
        board.hqs,
        ~board.last_movers & ~board.partisans,
        board.last_movers,
    )
    return next((stack & kind for kind in kinds if stack & kind), stack)


def _parties(position: Position, hexes: int, bar: Callable[[Position, int], Rule | None]) -> Iterator[int]:
    """For each stack, its leading group if the rule lets that go, and otherwise any one unit that it does."""
    board, free = position.board, free_to_move(position) & ~position.board.partisans
    for place in board.map.hexes_in[position.hexes_of(free) & hexes]:
        stack = position.stacks[place] & free
        tried = dict.fromkeys((leading_group(position, stack), *(unit.bit for unit in board.units_in[stack])))
        yield from islice((units for units in tried if bar(position, units) is None), 1)


def sailing_parties(position: Position) -> list[int]:
    return list(_parties(position, position.board.map.all_ports, bar_on_sailing))


def strategic_parties(position: Position) -> list[int]:
    if position.order > strategic_rank(position):
        return []
    in_the_rear = ~position.board.map.near(position.present[1 - position.phasing], KEEP_AWAY)
    return list(_parties(position, in_the_rear, bar_on_strategic))


def _marchers(position: Position) -> int:
    units = position.board.units_in[free_to_move(position) & ~position.board.partisans]
    return union([unit.bit for unit in units if normal_rank(position, unit.bit) >= position.order])


KINDS: dict[str, Callable[[Position], int]] = {
    DROPS: able_to_drop,
    SAILINGS: lambda position: union(sailing_parties(position)),
    RAIL_MOVES: lambda position: union(strategic_parties(position)),
    MARCHES: _marchers,
}


def closed_by(position: Position, rank: int) -> dict[str, int]:
    """Each kind that a move of this rank would close, with units that could still have used it."""
    if rank <= position.order:
        return {}
    after = position.copy()
    after.order = rank
    shut = {kind: able_then for kind, able in KINDS.items() if not (able_then := able(after)) or kind == MARCHES}
    return {kind: units for kind, able_then in shut.items() if (units := KINDS[kind](position) & ~able_then)}
