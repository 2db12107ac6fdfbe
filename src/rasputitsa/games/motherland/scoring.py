"""Victory points (18.0; 15.0). Only the Axis scores."""

from rasputitsa.boards.sets import union
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.position import Result
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.lines import Lines, line_sides
from rasputitsa.games.motherland.pieces import AXIS, SIDE_IDS, SOVIET, WRECKED, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.supply import assess
from rasputitsa.games.motherland.tables import Level

UNIT_POINTS = {"airbase": 4, "depot": 2, "extended-depot": 2, "panzer": 2}  # a step; any other is worth 1
ASSET_POINTS = {"oil": 10, "pipeline": 8}
OTHER_ASSET = 5

ENDED = Report("end", "{0}", "18.0.2|15.0")


def step_points(position: Position, unit: Unit) -> int:
    return position.edition.siege_gun_points if unit.type == "siege" else UNIT_POINTS.get(unit.type, 1)


def asset_points(unit: Unit) -> int:
    return ASSET_POINTS.get(unit.type, OTHER_ASSET)


def scoring_cities(position: Position) -> list[Hex]:
    board, edition, terrain = position.board, position.edition, position.board.map
    held = position.axis_held & union(city.bit for city in terrain.prizes)
    if not held:
        return []
    lines = Lines(position, AXIS)
    sides = terrain.passable | terrain.causeways if edition.city_lines_ignore_rivers else line_sides(board, False)
    held &= lines.along(sides, lines.sources)
    if not edition.empty_cities_in_zoc_score:
        held &= position.present[AXIS] | ~position.zoc(SOVIET)
    return [city for city in terrain.prizes if city.bit & held]


def score_terms(position: Position, is_marked: bool = False) -> list[Modifier]:
    """The parts of the Axis score, if the game were to end now. Supply is traced afresh unless it `is_marked`."""
    board = position.board
    marks = position if is_marked else assess(position, [AXIS])
    supplied = board.units_of[AXIS] & position.on_map & ~(marks.out_of_supply | marks.lacking | marks.on_emergency)
    forces = sum(position.steps(unit) * step_points(position, unit) for unit in board.units_in[supplied])
    terms = [Modifier("Units in supply", forces, position.cite("18.0.5|15.21"))]
    for city in scoring_cities(position):
        terms.append(Modifier(city.row.name or city.id, board.map.prizes[city], position.cite("18.0.4|15.11")))
    if board.scenario.scores_assets:
        points = sum(map(asset_points, board.units_in[position.in_box(WRECKED)]))
        terms.append(Modifier("Economic assets destroyed", points, position.cite("19.3.5|18.52")))
    return terms


def level_at(board: Board, points: int) -> Level:
    return next(level for level in reversed(board.levels) if points >= level.least)


def scores(position: Position, is_marked: bool = False) -> dict[str, int]:
    """The Soviet score is the Axis one, negated."""
    points = sum(term.value for term in score_terms(position, is_marked))
    return {SIDE_IDS[AXIS]: points, SIDE_IDS[SOVIET]: -points}


class EndGame(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        final = scores(position, position.edition.has_closing_supply_phase)
        level = level_at(position.board, points := final[SIDE_IDS[AXIS]])
        summary = f"{level.name}: the Axis has {points} victory points."
        position.report(ENDED, summary)
        position.result = Result((level.winner,) if level.winner else (), final, level.name, summary)
        return ()
