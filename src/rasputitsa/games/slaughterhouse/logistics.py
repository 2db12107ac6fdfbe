"""The Logistics roll, which pauses the Axis or ends the Maneuvers Phase (6.3.1, 14.1, 14.2)."""

from collections.abc import Sequence

from rasputitsa.core.actions import Action
from rasputitsa.core.dice import TWO_DICE, Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.slaughterhouse.advantage import Interruption, spend_advantage
from rasputitsa.games.slaughterhouse.menus import DECLINE
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE
from rasputitsa.games.slaughterhouse.position import Position

ENDS, PAUSE, CONTINUES = "Maneuvers end", "Logistical Pause", "Play goes on"
RESERVE_SUPPLY = (Action("reserve-supply"), DECLINE)

ROLLED = Report("logistics", "{0} has a Logistics roll of {roll} in impulse {1}: {2}", "6.3.1")
PAUSED = Report("pause", "{0} is in a Logistical Pause and cannot assault", "14.2")
PAUSE_LIFTED = Report("pause", "{0} has its supplies again: the Pause is over", "14.2.1")


def logistics_result(position: Position, roll: int) -> str:
    return ENDS if roll < position.impulse else PAUSE if roll == position.impulse else CONTINUES


def logistics_reading(position: Position, roll: int) -> str:
    return ENDS if position.impulse == position.board.charts.last_impulse else logistics_result(position, roll)


def maneuvers_end(position: Position) -> bool:
    """After the Axis impulse. Reserve Supply cancels a roll by setting it to 0, but cannot lengthen the track."""
    is_last = position.impulse == position.board.charts.last_impulse
    return is_last or 0 < position.logistics_roll < position.impulse


class LogisticsRoll(Chance[Position], frozen=True):
    """Made only if no assault has given the Axis a roll in its impulse."""

    kind = "logistics-roll"
    case = "6.3.1"

    def outcomes(self, position: Position) -> Outcomes:
        return TWO_DICE

    def prompt(self, position: Position) -> str:
        return f"Logistics roll against impulse {position.impulse}"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        return {"Logistics": logistics_reading(position, outcome.target)}

    def on_roll(self, position: Position, roll: int) -> Next:
        position.logistics_roll = roll
        return (ApplyLogistics(),)


class ApplyLogistics(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        roll, holder = position.logistics_roll, position.advantage
        if not roll:
            return (LogisticsRoll(),)
        result = logistics_result(position, roll)
        position.report_roll(ROLLED, roll, (), SIDE[AXIS], position.impulse, logistics_reading(position, roll))
        if result == ENDS:
            can_go_on = position.impulse < position.board.charts.last_impulse
            return (ProlongManeuvers(holder),) if holder is not None and can_go_on else ()
        if result == CONTINUES and position.paused:
            position.paused = False
            position.report(PAUSE_LIFTED, SIDE[AXIS])
        elif result == PAUSE and not position.paused:
            if holder == AXIS:
                return (CancelPause(AXIS),)
            _pause(position)
        return ()


def _pause(position: Position) -> None:
    position.paused = position.has_paused = True
    position.combined_operations = False
    position.report(PAUSED, SIDE[AXIS])


class ReserveSupply(Interruption, frozen=True):
    """11.1"""

    def actions(self, position: Position) -> Sequence[Action]:
        return RESERVE_SUPPLY

    def on_reserve_supply(self, position: Position) -> Next:
        spend_advantage(position, "Release Reserve Supply")
        position.logistics_roll = 0
        return ()


class ProlongManeuvers(ReserveSupply, frozen=True):
    kind = "prolong-maneuvers"

    def prompt(self, position: Position) -> str:
        return f"The Logistics roll of {position.logistics_roll} ends the Maneuvers Phase unless you release reserves."


class CancelPause(ReserveSupply, frozen=True):
    kind = "cancel-pause"

    def prompt(self, position: Position) -> str:
        return f"The Logistics roll of {position.logistics_roll} brings a Pause unless you release reserves."

    def on_decline(self, position: Position) -> Next:
        _pause(position)
        return ()
