"""Whether to spend the Advantage on the Logistics roll."""

from rasputitsa.bots.slaughterhouse.clock import impulses_from
from rasputitsa.bots.slaughterhouse.impulses import DECLINE, RELEASE_RESERVES
from rasputitsa.bots.slaughterhouse.staffwork.appraisal import Appraisal, Groundwork
from rasputitsa.bots.slaughterhouse.staffwork.horizon import COMBINED_OPERATIONS, Horizon
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.advantage import spend_advantage
from rasputitsa.games.slaughterhouse.pieces import SOVIET

AXIS_GAIN_PER_IMPULSE = {"clear": 0.6, "rain": 0.35, "snow": -0.2}  # Victory Points
LOST_IN_PAUSE = 0.6  # of that


def prolong_maneuvers(state: State, groundwork: Groundwork) -> Action:
    position, side = state.position, state.step.side
    spent = position.copy()
    spend_advantage(spent, "")
    ended = Appraisal(position, side, groundwork, Horizon(position, SOVIET, position.impulse + 1, 1.0))
    if ended.horizon.is_last_turn:
        going_on = Appraisal(position, side, groundwork, Horizon(position, SOVIET, position.impulse + 1))
        return RELEASE_RESERVES if going_on.value(spent) > ended.value(position) else DECLINE
    # Appraisals on either side of a refit differ by more than a few impulses do, so those are priced by a rule.
    rate = AXIS_GAIN_PER_IMPULSE[position.weather] + COMBINED_OPERATIONS[position.weather] * spent.combined_operations
    gain = ended.sign * rate * impulses_from(position, position.impulse + 1)
    reprieved = Appraisal(position, side, groundwork, ended.horizon.without_supply_check())
    return RELEASE_RESERVES if reprieved.value(spent) + gain > ended.value(position) else DECLINE


def cancel_pause(state: State, appraisal: Appraisal) -> Action:
    """A Pause costs an assault, if a march would not do as well, and the rest of any Combined Operations."""
    spent, paused = state.position.copy(), state.position.copy()
    spend_advantage(spent, "")
    paused.combined_operations = False
    impulses_lost = 1 + state.position.impulse / state.position.board.charts.last_impulse  # late ones last longer
    gain = LOST_IN_PAUSE * AXIS_GAIN_PER_IMPULSE[spent.weather] * min(impulses_lost, appraisal.horizon.left_in_turn)
    return RELEASE_RESERVES if appraisal.value(spent) + gain > appraisal.value(paused) else DECLINE
