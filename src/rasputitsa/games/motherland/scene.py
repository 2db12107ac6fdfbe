"""A position as the table shows it."""

from collections.abc import Iterator

from rasputitsa.boards.sets import union
from rasputitsa.core.scene import Scene, Token, Tray
from rasputitsa.games.motherland.descriptions import period
from rasputitsa.games.motherland.pieces import (
    AXIS,
    DEAD,
    DUE,
    EVACUATED,
    OUT,
    PARADROP,
    POOL,
    PROMOTED,
    PROMOTION,
    SIDE_IDS,
    SIDES,
    SOVIET,
    WRECKED,
)
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import overstacked, surplus
from rasputitsa.games.motherland.tokens import tokens, unit_tokens
from rasputitsa.games.motherland.tracks import tracks

TRAYS = [
    Tray(DUE.id, "Arriving this turn"),
    Tray("next", "Next turn"),
    Tray(PROMOTION.id, "Awaiting promotion"),
    Tray(PARADROP.id, "Paradrop"),
    Tray("axis-pool", "Breakdown and buildup"),
    Tray("soviet-pool", "Force Pool"),
    Tray("leader-pool", "Pool of Leaders"),
    Tray(PROMOTED.id, "Promoted armies"),
    Tray(EVACUATED.id, "Evacuated factories"),
    Tray(WRECKED.id, "Destroyed assets"),
    Tray(DEAD.id, "Eliminated"),
]


def _off_map(position: Position) -> Iterator[Token]:
    board, in_box = position.board, position.in_box
    contents = {box.id: in_box(box) for box in (PROMOTION, PARADROP, PROMOTED, EVACUATED, WRECKED, DEAD)}
    contents[DUE.id] = in_box(DUE) | union(in_box(board.turn_boxes[turn]) for turn in range(1, position.turn + 1))
    contents["next"] = in_box(board.turn_boxes[position.turn + 1]) * (position.turn < board.scenario.last_turn)
    # Unnamed counters are worth showing only where they can run out.
    pool = in_box(POOL) | in_box(OUT) & board.spare * board.has_counter_limits
    contents["axis-pool"] = pool & board.units_of[AXIS]
    contents["soviet-pool"] = pool & board.units_of[SOVIET] & ~board.leaders
    contents["leader-pool"] = pool & board.leaders
    for tray, units in contents.items():
        yield from unit_tokens(position, units, tray)


def _warnings(position: Position) -> dict[str, str]:
    board, chooser = position.board, "the enemy" if position.edition.opponent_culls else "its owner"
    crowded = ((side, place) for side in SIDES for place in board.map.hexes_in[overstacked(position, side)])
    units = union(surplus(board, position.units(side, place)) for side, place in crowded)
    warning = (
        f"Overstacked: when the phase ends, {chooser} removes units until it is legal ({position.cite('4.0.7|4.18')})."
    )
    return dict.fromkeys(board.unit_ids[units], warning)


def scene(position: Position, seat: str | None) -> Scene:
    """Every seat sees the same."""
    return Scene(
        [*tokens(position), *_off_map(position)],
        TRAYS,
        period(position),
        tracks(position),
        {side: side for side in SIDE_IDS},
        _warnings(position),
    )
