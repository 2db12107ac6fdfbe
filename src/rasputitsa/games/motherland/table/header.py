"""The calendar and the overview."""

from functools import lru_cache

from msgspec import Struct

from rasputitsa.core.wording import counted
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.table.overlays import territories
from rasputitsa.hexwar.table.overview import Survey, survey


class Turn(Struct, frozen=True):
    turn: int
    name: str
    weather: str
    winter: int
    production: int
    events: list[str]


@lru_cache(maxsize=16)
def calendar(board: Board) -> list[Turn]:
    terms, found = board.scenario, []
    for turn in range(terms.first_turn, terms.last_turn + 1):
        chart = board.charts.turns[turn - 1]
        markers = sum(row.count for row in board.components.marker_rows if row.turn == turn)
        events = ["An airbase is withdrawn"] * chart.loses_airbase + ["Italy surrenders"] * chart.italy_surrenders
        events += [f"{counted(markers, 'strength marker')} for the cups"] * bool(markers)
        production = chart.production * terms.has_production_turns
        found.append(Turn(turn, chart.name, chart.weather, chart.winter, production, events))
    return found


def overview(position: Position) -> Survey:
    axis, soviet = (hexes & position.board.map.land for hexes in territories(position))
    return survey(position, position.projecting, axis, soviet)
