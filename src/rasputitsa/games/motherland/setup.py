"""Sets up a scenario (19.0; 16.0-19.0), and builds a position from plain data."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from rasputitsa.boards.sets import only, union
from rasputitsa.core.actions import Named
from rasputitsa.core.errors import BadPosition, quote, unknown
from rasputitsa.games.motherland.combat import review_targets
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.invariants import faults
from rasputitsa.games.motherland.lines import capital_sources
from rasputitsa.games.motherland.markers import fill_cups, give_marker
from rasputitsa.games.motherland.pieces import AXIS, OUT, POOL, Hex, Marker, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.sequence import set_stage, stages
from rasputitsa.games.motherland.situation import (
    AS_THEY_ARE,
    HEX_SETS,
    MARKER_PILES,
    UNIT_COUNTS,
    UNIT_PLACES,
    UNIT_SETS,
    Situation,
)
from rasputitsa.games.motherland.stacking import overstacked
from rasputitsa.games.motherland.tables import ArrivalRow, SetupRow

N = TypeVar("N", bound=Named)


def find(board: Board, kind: type[N], name: str) -> N:
    found = board.named(name)
    if not isinstance(found, kind):
        known = [each.id for each in (*board.map.hexes, *board.units, *board.markers) if isinstance(each, kind)]
        raise BadPosition(unknown(kind.__name__.lower(), name, known))
    return found


def checked(position: Position) -> Position:
    if fault := next(faults(position), None):
        raise BadPosition(fault)
    return position


def empty_position(board: Board, turn: int, stage: str) -> Position:
    """Each side holds the cities of its own countries (9.0.2; 5.71), and the cups are empty."""
    scenario, all_stages = board.scenario, stages(board.edition)
    if not scenario.first_turn <= turn <= scenario.last_turn:
        raise BadPosition(f"{scenario.title} has no turn {turn}")
    if stage not in all_stages:
        raise BadPosition(f"There is no stage {quote(stage)}; choose from {', '.join(all_stages)}")
    position = Position(
        board=board,
        edition=board.edition,
        turn=turn,
        this_turn=board.charts.turns[turn - 1],
        where=[OUT] * len(board.units),
        stacks={OUT: only(len(board.units)) - 1},
        present=[0, 0],
        projecting=[0, 0],
        cups=(0,) * len(board.markers),
        spent_markers=(0,) * len(board.markers),
        axis_held=board.map.controlled & ~board.map.ussr,
    )
    position.set_turn(turn)
    set_stage(position, all_stages[stage])
    return position


def is_past(position: Position, stage: str) -> bool:
    names = list(stages(position.edition))
    return names.index(position.stage) > names.index(stage)


def stock_cups(position: Position) -> None:
    """With every marker that has arrived by now."""
    fill_cups(position, range(position.turn + is_past(position, "supply")))


def place_unit(position: Position, unit: Unit, place: Hex, is_reduced: bool = False) -> None:
    if position.where[unit.index] is not OUT:
        raise BadPosition(f"{unit} is placed twice")
    set_face(position, unit, is_reduced)
    position.put(unit, place)


def set_face(position: Position, unit: Unit, is_reduced: bool) -> None:
    if is_reduced and not unit.grade and len(unit.faces) < 2:
        raise BadPosition(f"{unit} has no reduced face")
    position.set_reduced(unit, is_reduced)


def mark_army(position: Position, army: Unit, name: str) -> None:
    if (marker := find(position.board, Marker, name)).grade != army.grade or army in position.markers:
        raise BadPosition(f"{army} cannot have the marker {marker}")
    give_marker(position, army, marker)


def capture(position: Position, hexes: int) -> None:
    """Before play begins."""
    terrain = position.board.map
    position.axis_held |= hexes & terrain.controlled
    position.entered |= hexes & (terrain.fortresses | terrain.moscow | terrain.baku)
    position.lost_sources |= hexes & capital_sources(position)


def _takes_part(board: Board, row: SetupRow | ArrivalRow) -> Unit | None:
    """Rows for the other edition's units, and for security divisions where there are none, are passed over."""
    is_foreign = any(
        each.id.casefold() == row.unit.casefold() for each in board.components.unit_rows
    ) and not board.named(row.unit)
    if row.only_in not in ("", board.edition.id) or is_foreign:
        return None
    unit = find(board, Unit, row.unit)
    return None if unit.type == "security" and not board.edition.has_security_divisions else unit


def _set_down(position: Position, unit: Unit, row: SetupRow) -> None:
    board = position.board
    place = board.map.numbered("setups.csv", row.place) if row.place.isdecimal() else find(board, Hex, row.place)
    if place is not None:
        place_unit(position, unit, place, row.is_reduced)
        if row.marker:
            mark_army(position, unit, row.marker)


def _deploy(position: Position) -> None:
    board, scenario, listed = position.board, position.board.scenario, 0
    sheets = {place.row.sheet for place in board.map.hexes}
    rows: list[SetupRow | ArrivalRow] = [
        row for row in board.components.setup_rows if row.setup.casefold() == scenario.setup.casefold()
    ]
    rows += [row for row in board.components.arrival_rows if row.schedule.casefold() == scenario.schedule.casefold()]
    for row in rows:
        try:
            if (unit := _takes_part(board, row)) is None:
                continue
            if isinstance(row, SetupRow):
                _set_down(position, unit, row)
                listed |= unit.bit
            elif (
                not unit.bit & listed and row.sheet in sheets and scenario.first_turn <= row.turn <= scenario.last_turn
            ):
                place_unit(position, unit, board.turn_boxes[row.turn])
        except BadPosition as error:
            raise BadPosition(
                f"{'setups' if isinstance(row, SetupRow) else 'arrivals'}.csv, {row.unit}: {error}"
            ) from None


@lru_cache(maxsize=16)
def set_up(board: Board) -> Position:
    """Shared, so take a copy."""
    scenario, terrain = board.scenario, board.map
    position = empty_position(board, scenario.first_turn, scenario.opens_with)
    stock_cups(position)
    _deploy(position)
    if board.edition.has_counter_limits and not scenario.has_counter_limits:
        for corps in board.units_in[board.german_corps & position.in_box(OUT)]:
            position.put(corps, POOL)
    capture(position, terrain.set_of(scenario.captured) | position.present[AXIS])
    if position.turn == 1:
        position.frozen = position.units_at(AXIS, terrain.unready_countries)
    if crowded := terrain.hexes_in[overstacked(position, AXIS) | overstacked(position, 1 - AXIS)]:
        raise BadPosition(f"setups.csv: {crowded[0].row.hex} is overstacked")
    return checked(position)


def build_position(board: Board, situation: Situation) -> Position:
    position = empty_position(board, situation.turn, situation.stage)
    for name in AS_THEY_ARE:
        setattr(position, name, getattr(situation, name))
    reduced = _set(board, Unit, situation.reduced)
    for name, where in situation.units.items():
        unit = find(board, Unit, name)
        place_unit(position, unit, find(board, Hex, where), bool(unit.bit & reduced))
    for name in UNIT_SETS:
        setattr(position, name, _set(board, Unit, getattr(situation, name)))
    for name in HEX_SETS:
        setattr(position, name, _set(board, Hex, getattr(situation, name)))
    for name in UNIT_COUNTS:
        setattr(position, name, {find(board, Unit, id): count for id, count in getattr(situation, name).items()})
    for name in UNIT_PLACES:
        places = getattr(situation, name).items()
        setattr(position, name, {find(board, Unit, id): find(board, Hex, place) for id, place in places})
    position.markers = {find(board, Unit, id): find(board, Marker, name) for id, name in situation.markers.items()}
    for name in MARKER_PILES:
        counts = {find(board, Marker, id): count for id, count in getattr(situation, name).items()}
        setattr(position, name, tuple(counts.get(marker, 0) for marker in board.markers))
    position.fallen_armies = _set(board, Unit, situation.fallen_armies)
    position.arrival_areas = {name: _stretches(board, text) for name, text in situation.arrival_areas.items()}
    checked(position)
    if position.is_begun and position.stage.endswith("combat"):
        review_targets(position)
    return position


def _set(board: Board, kind: type[Unit | Hex], names: Iterable[str]) -> int:
    return union(find(board, kind, name).bit for name in names)


@lru_cache(maxsize=32)
def _stretches(board: Board, text: str) -> int:
    found = 0
    for stretch in text.split():
        ends = [find(board, Hex, name) for name in stretch.split("-")]
        if len(ends) != 2 or ends[0].cell[0] != ends[1].cell[0] or not 0 < ends[0].bit <= ends[1].bit:
            raise BadPosition(f"{quote(stretch)} is not a stretch of one row, from west to east")
        found |= 2 * ends[1].bit - ends[0].bit
    return found & board.map.land
