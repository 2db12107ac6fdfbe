"""What the table shows beside the map: the turn, the cups, the reinforcements to come, the score and the front."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from rasputitsa.core.wording import counted
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.descriptions import victory_condition
from rasputitsa.games.motherland.faces import face_of, marker_id
from rasputitsa.games.motherland.pieces import WRECKED
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.scoring import level_at, score_terms
from rasputitsa.games.motherland.sequence import this_stage
from rasputitsa.games.motherland.table.overlays import territories
from rasputitsa.games.motherland.table.player_aid import phases
from rasputitsa.hexwar.table.overview import Survey, survey


class Turn(Struct, frozen=True):
    turn: int
    name: str
    weather: str
    winter: int
    production: int
    events: list[str]


@lru_cache(maxsize=16)
def _calendar(board: Board) -> list[Turn]:
    terms, found = board.scenario, []
    for turn in range(terms.first_turn, terms.last_turn + 1):
        chart = board.charts.turns[turn - 1]
        markers = sum(row.count for row in board.components.marker_rows if row.turn == turn)
        events = ["An airbase is withdrawn"] * chart.loses_airbase + ["Italy surrenders"] * chart.italy_surrenders
        events += [f"{counted(markers, 'strength marker')} for the cups"] * bool(markers)
        production = chart.production * terms.has_production_turns
        found.append(Turn(turn, chart.name, chart.weather, chart.winter, production, events))
    return found


def _overview(position: Position) -> Survey:
    axis, soviet = (hexes & position.board.map.land for hexes in territories(position))
    return survey(position, position.projecting, axis, soviet)


def tracks(position: Position) -> dict[str, object]:
    board = position.board
    sources = score_terms(position, is_marked=position.result is not None and position.edition.has_closing_supply_phase)
    points = sum(term.value for term in sources)
    return {
        "turn": position.turn,
        "turns": _calendar(board),
        "phase": this_stage(position).phase,
        "phases": phases(position.edition),
        "assets_lost": position.in_box(WRECKED).bit_count(),
        "cups": _piles(position, position.cups),
        "spent_markers": _piles(position, position.spent_markers),
        "arrivals": dict(_arrivals(position)),
        "score": points,
        "score_sources": sources,
        "level": level_at(board, points),
        "levels": board.levels,
        "victory_condition": victory_condition(board.charts, board.scenario),
        "overview": _overview(position),
    }


def _piles(position: Position, counts: tuple[int, ...]) -> dict[str, dict[str, int]]:
    """By class, how many there are of each face."""
    return {
        grade: {marker_id(marker): counts[marker.index] for marker in markers if counts[marker.index] > 0}
        for grade, markers in position.board.markers_of.items()
    }


def _arrivals(position: Position) -> Iterator[tuple[str, list[str]]]:
    """For each later turn, the faces of the units on its box."""
    board = position.board
    for turn in range(position.turn + 1, board.scenario.last_turn + 1):
        if units := position.in_box(board.turn_boxes[turn]):
            yield str(turn), [face_of(position, unit) for unit in board.units_in[units]]
