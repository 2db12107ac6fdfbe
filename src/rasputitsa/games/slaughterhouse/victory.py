"""Victory (19.0, and the scenarios' conditions in 21.0)."""

from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.position import Result
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.tables import Scenario

GAME_OVER = Report("end", "{0}", "19.0")


def linked_to_germany(position: Position) -> int:
    """Areas with a path to Germany that no Soviet unit stands on; one in the Area itself does not cut it (19.3)."""
    board = position.board
    clear = board.everywhere & ~position.occupied[SOVIET] & ~board.zones[SOVIET]
    return board.graph.within(board.graph.reach(board.axis_home.bit, clear), 1)


def has_automatic_victory(position: Position) -> bool:
    """19.1"""
    needed = position.board.automatic_victory
    return position.control[AXIS] & needed == needed and linked_to_germany(position) & needed == needed


def victory_point_sources(position: Position) -> list[Modifier]:
    board = position.board
    held_by_partisan = position.marked[SOVIET] & ~position.occupied[AXIS]  # 17.1.4
    scoring = position.control[AXIS] & board.victory_areas & linked_to_germany(position) & ~held_by_partisan
    at_the_gates = board.gates & position.contested & ~position.control[AXIS]
    sources = [Modifier(area.id, area.row.vp, "19.3") for area in board.areas_in[scoring]]
    sources += [Modifier(f"At the gates of {area}", 1, "19.4") for area in board.areas_in[at_the_gates]]
    if position.peace_refused:
        sources.append(Modifier("Peace refused", 1, "6.2.1"))
    return sources


def victory_points(position: Position) -> int:
    return sum(source.value for source in victory_point_sources(position))


def points_needed(position: Position) -> int:
    scenario = position.scenario
    return scenario.axis_wins_with_advantage if position.advantage == AXIS else scenario.axis_wins_with


def victory_condition(scenario: Scenario) -> str:
    needed = f"{scenario.axis_wins_with} Victory Points"
    if scenario.axis_wins_with_advantage != scenario.axis_wins_with:
        needed += f", or {scenario.axis_wins_with_advantage} and the Advantage"
    return f"The Axis wins with {needed}; otherwise the Soviets win."


def finish_on_points(position: Position) -> None:
    """19.2, 21.1.3, 21.2.3, 21.3.3"""
    points, needed = victory_points(position), points_needed(position)
    tally = f"{points} Victory Point{'' if points == 1 else 's'} against the {needed} it needed"
    summary = f"The Axis ends with {tally} ({position.scenario.case})."
    finish(position, AXIS if points >= needed else SOVIET, "points", summary)


def finish(position: Position, winner: int | None, level: str, summary: str) -> None:
    """Only the Axis has Victory Points (19.3), so the Soviet score is their negative."""
    points = victory_points(position)
    scores = {position.seats[AXIS]: points, position.seats[SOVIET]: -points}
    position.result = Result(() if winner is None else (position.seats[winner],), scores, level, summary)
    position.report(GAME_OVER, summary)
