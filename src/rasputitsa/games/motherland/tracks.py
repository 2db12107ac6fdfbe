"""What the table shows beside the map: the turn, the cups, the reinforcements to come and the score."""

from collections.abc import Iterator

from rasputitsa.games.motherland.descriptions import victory_condition
from rasputitsa.games.motherland.edition import Edition
from rasputitsa.games.motherland.faces import face_of, marker_id
from rasputitsa.games.motherland.pieces import SIDE_IDS
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.scoring import level_at, score_terms
from rasputitsa.games.motherland.sequence import stages, this_stage


def tracks(position: Position) -> dict[str, object]:
    board, terms = position.board, position.board.scenario
    turns = range(terms.first_turn, terms.last_turn + 1)
    sources = score_terms(position, is_marked=position.result is not None and position.edition.has_closing_supply_phase)
    points = sum(term.value for term in sources)
    return {
        "turn": position.turn,
        "turn_name": position.this_turn.name,
        "turns": [(turn, board.charts.turns[turn - 1].weather) for turn in turns],
        "weather": position.this_turn.weather,
        "winter": position.this_turn.winter,
        "production": {
            str(turn): number
            for turn in turns
            if (number := board.charts.turns[turn - 1].production * terms.has_production_turns)
        },
        "stage": position.stage,
        "phase": this_stage(position).phase,
        "phases": _phases(position.edition),
        "phasing": SIDE_IDS[position.phasing],
        "cups": _piles(position, position.cups),
        "spent_markers": _piles(position, position.spent_markers),
        "arrivals": dict(_arrivals(position)),
        "score": points,
        "score_sources": sources,
        "level": level_at(board, points),
        "levels": board.levels,
        "victory_condition": victory_condition(board.charts, terms),
    }


def _phases(edition: Edition) -> list[str]:
    """Those of every turn."""
    every = stages(edition)
    once = (every["deployment"].phase, every["closing"].phase)
    return [phase for phase in dict.fromkeys(stage.phase for stage in every.values()) if phase not in once]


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
