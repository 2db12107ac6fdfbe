"""How much play is left after a position, in what weather, and whose move it will be."""

from copy import copy
from math import sqrt

from rasputitsa.bots.slaughterhouse.clock import chance_turn_ends, impulses_from, time_left
from rasputitsa.games.slaughterhouse.pieces import AXIS, SOVIET
from rasputitsa.games.slaughterhouse.position import Position

CIRCUMSTANCES = ("early", "late", "winter", "axis-moves")
"""A weight is a blend of one number for each of these."""

LONG_GAME = 18  # impulses; with more left, it is no earlier
WINTRINESS = {"clear": 0.0, "rain": 0.4, "snow": 1.0}
ENDING_DESPITE_ADVANTAGE = 0.4  # the chance that the Axis lets the last turn end although it could prolong it

# In Victory Points.
COMBINED_OPERATIONS = {"clear": 0.33, "rain": 0.15, "snow": 0.0}  # for each impulse
LEAST_ADVANTAGE = 1.1
ADVANTAGE_TO_THE_SOVIETS = 0.5
OPTION_SHARE = 0.7  # of what Combined Operations would bring, for being able to buy them


class Horizon:
    """`ending` is the chance that the turn ends before `mover` has the impulse with this number."""

    def __init__(self, position: Position, mover: int, impulse: int, ending: float = 0.0) -> None:
        later = time_left(position)[1:]
        self.mover = mover
        self.is_last_turn = not later
        self.ending = ending
        # The end of the game is scored exactly, so in the last turn the rest describes play that goes on.
        self.left_in_turn = impulses_from(position, impulse) * (1 - ending if later else 1)
        turns = [(position.weather, self.left_in_turn), *later]
        self.left = sum(impulses for _, impulses in turns)
        earliness = sqrt(min(1, self.left / LONG_GAME))
        winter = sum(WINTRINESS[weather] * impulses for weather, impulses in turns) / (self.left or 1)
        self.circumstances = (earliness, 1 - earliness, winter, float(mover == AXIS))
        self.combined_operations, *combined_later = (COMBINED_OPERATIONS[weather] * count for weather, count in turns)
        self._combined_later = max(combined_later, default=0.0)

    @classmethod
    def after_impulse(cls, position: Position) -> "Horizon":
        """Or after the phase, outside the Maneuvers Phase."""
        last_impulse = position.board.charts.last_impulse
        if position.phase in ("supply", "refit"):
            if position.turn == position.scenario.last_turn:
                return cls(position, SOVIET, last_impulse + 1, 1.0)
            position = position.copy()
            position.turn += 1
        if position.phase != "maneuvers":
            return cls(position, SOVIET, position.weather_chart.first_impulse)
        if position.phasing == SOVIET:
            return cls(position, AXIS, position.impulse)
        ending = chance_turn_ends(position)
        if position.turn == position.scenario.last_turn and position.advantage == AXIS:
            ending *= ENDING_DESPITE_ADVANTAGE if position.impulse < last_impulse else 1
        return cls(position, SOVIET, position.impulse + 1, ending)

    def advantage(self, position: Position) -> float:
        """Between the Axis holding it and the Soviets doing so. Its best use is to buy Combined Operations."""
        on_offer = max(self._combined_later, 0 if position.combined_operations else self.combined_operations)
        return max(LEAST_ADVANTAGE * sqrt(self.circumstances[0]), ADVANTAGE_TO_THE_SOVIETS + OPTION_SHARE * on_offer)

    def without_supply_check(self) -> "Horizon":
        twin = copy(self)
        twin.ending = 0.0
        return twin
