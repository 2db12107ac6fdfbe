"""How much of the turn and of the game is likely to be left, and whose weather it is."""

from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.core.dice import TWO_DICE
from rasputitsa.games.slaughterhouse.logistics import ENDS, logistics_reading, maneuvers_end
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.tables import Weather
from rasputitsa.games.slaughterhouse.victory import victory_points

_ENDING_CHANCES: dict[tuple[int, int], float] = {}

ROLLS: tuple[tuple[int, float], ...] = tuple(
    (int(str(outcome.target)), float(chance)) for outcome, chance in TWO_DICE.probabilities()
)


def _ending_chance(position: Position, impulse: int) -> float:
    key = impulse, position.board.charts.last_impulse
    if key not in _ENDING_CHANCES:
        then = position.copy()
        then.impulse = impulse
        _ENDING_CHANCES[key] = sum(chance for roll, chance in ROLLS if logistics_reading(then, roll) == ENDS)
    return _ENDING_CHANCES[key]


def impulses_from(position: Position, impulse: int) -> float:
    """The mean number of impulses in the rest of a turn, counting this one."""
    expected = 0.0
    for each in range(position.board.charts.last_impulse, impulse - 1, -1):
        expected = 1 + (1 - _ending_chance(position, each)) * expected
    return expected


def chance_turn_ends(position: Position) -> float:
    """After this impulse. Once the Axis has rolled in it, that is known."""
    if position.phase != "maneuvers":
        return 0.0
    return float(maneuvers_end(position)) if position.logistics_roll else _ending_chance(position, position.impulse)


def impulses_left_in_turn(position: Position) -> float:
    """Not counting one that is under way."""
    if position.phase == "maneuvers":
        return (1 - chance_turn_ends(position)) * impulses_from(position, position.impulse + 1)
    return 0.0 if position.phase == "refit" else impulses_from(position, position.weather_chart.first_impulse)


def time_left(position: Position) -> list[tuple[Weather, float]]:
    """The weather and the impulses to be expected, for this turn and each that follows."""
    charts = position.board.charts
    later = charts.turns[position.turn : position.scenario.last_turn]
    return [
        (position.weather, impulses_left_in_turn(position)),
        *((turn.weather, impulses_from(position, charts.weather[turn.weather].first_impulse)) for turn in later),
    ]


def coming_weather(position: Position) -> Weather:
    """That of the next impulse to be played."""
    turns = position.board.charts.turns
    return (
        turns[position.turn].weather if position.phase == "refit" and position.turn < len(turns) else position.weather
    )


def initiative(position: Position) -> int:
    return SOVIET if coming_weather(position) == "snow" else AXIS


def projected_margin(position: Position) -> float:
    """The Victory Points that the Axis can expect to end with, over those that it needs."""
    to_come = sum(weights.POINTS_PER_IMPULSE[weather] * impulses for weather, impulses in time_left(position))
    return victory_points(position) + to_come - position.scenario.axis_wins_with
