"""A position as the table shows it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rasputitsa.boards.sets import first, union
from rasputitsa.core.scene import Scene, Token, Tray
from rasputitsa.games.last_stand.descriptions import period, victory_condition
from rasputitsa.games.last_stand.faces import untried_face
from rasputitsa.games.last_stand.morale import DAMAGE_FOR_SHIFTS, damage_shift
from rasputitsa.games.last_stand.pieces import (
    DESTROYED,
    GERMAN,
    OPTIONAL,
    POOL,
    SIDE_IDS,
    SOVIET,
    SPARE,
    UNTRIED_TYPES,
    Unit,
)
from rasputitsa.games.last_stand.position import STACKING_LIMIT, Position
from rasputitsa.games.last_stand.sequence import PHASES, overstacked, phase_name
from rasputitsa.games.last_stand.tokens import face_of, tokens, unit_token
from rasputitsa.games.last_stand.victory import final_damage, level_at

TRAYS = [
    Tray("due", "Arriving this turn"),
    Tray(POOL.id, "Supply pool"),
    Tray(OPTIONAL.id, "Optional divisions"),
    Tray(SPARE.id, "May be swapped in"),
    Tray("next", "Next turn"),
    Tray("waiting", "Waiting Box"),
    Tray(DESTROYED.id, "Eliminated"),
]
OVERSTACKED = f"Overstacked: units beyond {STACKING_LIMIT} are destroyed when the phase ends (4.17)."


def _twin(position: Position, unit: Unit) -> Unit:
    """Counters that look alike make one pile in a tray, by all showing the face of the first."""
    board = position.board
    for alike in (board.garrisons, board.supply_units & board.in_formation[unit.formation]):
        if alike & unit.bit:
            return board.units_in[first(alike)][0]
    return unit


def _off_map(position: Position) -> Iterator[Token]:
    board, stacks = position.board, position.stacks
    contents = {box.id: stacks.get(box, 0) for box in (POOL, OPTIONAL, DESTROYED)}
    contents["due"] = union(stacks.get(board.turn_boxes[turn], 0) for turn in range(1, position.turn + 1))
    contents["next"] = stacks.get(board.turn_boxes[position.turn + 1], 0) * (
        position.turn < position.scenario.last_turn
    )
    contents[SPARE.id] = stacks.get(SPARE, 0) * (position.phase == "deployment")
    for tray, units in contents.items():
        for unit in board.units_in[units]:
            twin = _twin(position, unit)
            yield replace(
                unit_token(position, unit), place=tray, face=face_of(position, unit) if twin is unit else twin.id
            )
    for kind in UNTRIED_TYPES:
        face = untried_face(board, kind).id
        for number in range(position.cups[kind].waiting):
            yield Token(f"waiting:{kind}{number}", face, "waiting", SIDE_IDS[SOVIET], "unit")


def _tracks(position: Position, viewer: str | None) -> dict[str, object]:
    terms, sources = position.scenario, final_damage(position)
    total = sum(term.value for term in sources)
    winner, level = level_at(terms, total)
    turns = range(terms.first_turn, terms.last_turn + 1)
    return {
        "turn": position.turn,
        "turn_name": position.this_turn.name,
        "turns": [(turn, position.board.charts.turns[turn - 1].weather) for turn in turns],
        "weather": position.weather,
        "phase": phase_name(position.phase),
        "phases": [phase_name(phase) for phase in PHASES if phase != "deployment"],
        "air": dict(zip(SIDE_IDS, position.air, strict=True)),
        "damage": position.damage,
        "damage_shift": damage_shift(position),
        "next_shift_at": next((least for least in DAMAGE_FOR_SHIFTS if least > position.damage), None),
        "final_damage": total,
        "final_sources": sources,
        "leader": None if winner is None else SIDE_IDS[winner],
        "level": level,
        "victory_condition": victory_condition(terms),
        "has_morale": terms.has_morale,
        "morale": position.morale if viewer == SIDE_IDS[GERMAN] else None,
        "morale_floor": position.morale_floor,
    }


def scene(position: Position, viewer: str | None) -> Scene:
    board = position.board
    crowded = union(position.stacks[place] for place in overstacked(position)) & board.stacked
    return Scene(
        [*tokens(position), *_off_map(position)],
        TRAYS,
        period(position),
        _tracks(position, viewer),
        {side: side for side in SIDE_IDS},
        {unit.id: OVERSTACKED for unit in board.units_in[crowded]},
    )
