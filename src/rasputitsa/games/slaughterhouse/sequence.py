"""The sequence of play (6.0). Each step here puts the next on the agenda, until the game is over."""

from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.slaughterhouse.advantage import ShiftAdvantage, shift_advantage
from rasputitsa.games.slaughterhouse.bidding import bidding_steps
from rasputitsa.games.slaughterhouse.impulses import ChooseImpulse
from rasputitsa.games.slaughterhouse.logistics import ApplyLogistics, maneuvers_end
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE, SOVIET
from rasputitsa.games.slaughterhouse.political import closing_political_steps, political_steps
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.refit import ReceiveReplacements
from rasputitsa.games.slaughterhouse.supply import CheckSupply
from rasputitsa.games.slaughterhouse.victory import finish, finish_on_points, has_automatic_victory

TURN = Report("turn", "Turn {0}: {1}, {2} weather", "6.0")
IMPULSE = Report("phase", "{1} impulse {2}", "8.0")
PHASE = Report("phase", "{0}", "6.1")

SIDE_WORDS = ("Axis", "Soviet")


def agenda(position: Position) -> Next:
    """From the start of whatever the position says is in progress."""
    phases = {
        "political": PoliticalPhase,
        "hitler-check": ClosePoliticalPhase,
        "maneuvers": BeginImpulse,
        "supply": EndManeuvers,
        "refit": RefitPhase,
    }
    return (*bidding_steps(position), phases[position.phase]())


class PoliticalPhase(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.phase = "political"
        position.impulse = position.weather_chart.first_impulse  # 6.5
        position.report(TURN, position.turn, position.this_turn.name, position.weather.capitalize())
        if position.turn == 1:  # 18.1
            return (BeginManeuvers(),)
        position.report(PHASE, "Political Phase")
        return (*political_steps(), ClosePoliticalPhase())


class ClosePoliticalPhase(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        return (*closing_political_steps(), ShiftAdvantage(), BeginManeuvers())


class BeginManeuvers(Automatic[Position], frozen=True):
    """The Soviets go first (6.3), except in the first turn, which opens with the Axis Onslaught (18.2, 18.3)."""

    def run(self, position: Position) -> Next:
        position.phase = "maneuvers"
        position.impulse = position.weather_chart.first_impulse
        position.phasing = AXIS if position.turn == 1 else SOVIET
        position.combined_operations = position.turn == 1
        return (BeginImpulse(),)


class BeginImpulse(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        side = position.phasing
        position.ready = position.board.markers_of[side]
        position.spent = bytearray(len(position.spent))
        position.contested_at_start = position.contested
        position.overran = position.assaulted = position.logistics_roll = 0
        position.army_group = position.air_given_to = ""
        position.air_on_all = position.has_swept = False
        position.report(IMPULSE, SIDE[side], SIDE_WORDS[side], position.impulse)
        return IMPULSES[side]


class EndImpulse(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.ready = position.active = 0
        position.came_from.clear()
        shift_advantage(position)
        if position.phasing == SOVIET:
            position.phasing = AXIS
            return (BeginImpulse(),)
        position.last_army_group = position.army_group
        if maneuvers_end(position):
            return (EndManeuvers(),)
        position.impulse += 1
        position.phasing = SOVIET
        return (BeginImpulse(),)


IMPULSES = ((ChooseImpulse(AXIS), ApplyLogistics(), EndImpulse()), (ChooseImpulse(SOVIET), EndImpulse()))


class EndManeuvers(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.phase = "supply"
        position.paused = position.hedgehog = position.combined_operations = False  # 14.2.1, 11.1
        position.last_army_group = ""
        position.report(PHASE, "End of the Maneuvers Phase")
        return (CheckSupply(), CheckVictory())


class CheckVictory(Automatic[Position], frozen=True):
    """The short scenarios end here, with no last Refit Phase (21.1.3, 21.2.3, 21.3.3)."""

    def run(self, position: Position) -> Next:
        scenario, board = position.scenario, position.board
        if has_automatic_victory(position):
            cities = ", ".join(map(str, board.areas_in[board.automatic_victory]))
            finish(position, AXIS, "automatic", f"The Axis holds {cities}, each linked to {board.axis_home} (19.1).")
        elif position.turn == scenario.last_turn and not scenario.last_turn_has_refit:
            finish_on_points(position)
        return (RefitPhase(),)


class RefitPhase(Automatic[Position], frozen=True):
    """6.4, 12.1"""

    def run(self, position: Position) -> Next:
        position.phase = "refit"
        position.report(PHASE, "Refit Phase")
        return (ReceiveReplacements(AXIS), ReceiveReplacements(SOVIET), ShiftAdvantage(), EndPhase())


class EndPhase(Automatic[Position], frozen=True):
    """6.5"""

    def run(self, position: Position) -> Next:
        if position.turn == position.scenario.last_turn:
            finish_on_points(position)
            return ()
        position.turn += 1
        return (PoliticalPhase(),)
