"""The levels that plan, for Last Stand."""

from rasputitsa.bots.last_stand.policy import greedy
from rasputitsa.bots.last_stand.theatre import LastStandTheatre, planned_units
from rasputitsa.bots.operations.planner import OperationalPlanner
from rasputitsa.bots.operations.theatre import Theatre
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.last_stand.movement import Move
from rasputitsa.games.last_stand.pieces import SOVIET


class GamePlanner(OperationalPlanner):
    def phase_of(self, state: State) -> object:
        return state.position.turn, state.position.phase

    def theatre(self, state: State, in_hand: int = 0, reach: int = 0) -> Theatre:
        move = state.step if isinstance(state.step, Move) else None
        return LastStandTheatre(state.position, state.position.phasing, move, in_hand, reach)

    def planned_units(self, state: State) -> int:
        """The autumn Soviets are left to habit, whose line has proved to give up less Damage than the planner's."""
        position = state.position
        return 0 if position.phasing == SOVIET and position.this_turn.weather != "snow" else planned_units(position)

    def by_habit(self, state: State) -> Action:
        return greedy(state, self.random)
