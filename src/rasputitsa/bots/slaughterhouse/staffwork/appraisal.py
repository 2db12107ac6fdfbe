"""What a position is worth to one side: the Victory Points to be expected at the end, and the chance of winning."""

from math import prod, sqrt, tanh
from operator import mul

from rasputitsa.bots.planning import Meter
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.outlook import Outlook
from rasputitsa.bots.slaughterhouse.posts import Posts
from rasputitsa.bots.slaughterhouse.staffwork.features import Gauge
from rasputitsa.bots.slaughterhouse.staffwork.forces import Forces
from rasputitsa.bots.slaughterhouse.staffwork.horizon import Horizon
from rasputitsa.bots.slaughterhouse.staffwork.model import Model
from rasputitsa.bots.slaughterhouse.strength import stack
from rasputitsa.games.slaughterhouse.advantage import shift_advantage
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDES, SOVIET, Area
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.supply import CheckSupply, cut_off
from rasputitsa.games.slaughterhouse.victory import has_automatic_victory, points_needed, victory_points

# In Victory Points.
WINNING = 4.0  # on top of the score; losing costs as much
AUTOMATIC_VICTORY = 5.0  # on top of that, and of every point on the map
LEAST_DOUBT, DOUBT_PER_ROOT_IMPULSE = 1.0, 1.0  # how far the final score may stray from the one expected

SECOND_OPINION = 0.35
MARCHING_SHARE = (0.5, 0.7)  # of what `greedy` gives for nearing an objective: (without the initiative, with it)


class Bearings(Posts):
    """What is too slight to show in the results of games: bringing up the rear, and keeping leaders employed."""

    def _value(self, position: Position, area: Area) -> float:
        held, share = stack(position, self.side, area), MARCHING_SHARE[self.objectives.has_initiative]
        return self._leadership(position, area, held) + share * self._progress(position, area, held)


class Groundwork:
    """What all the appraisals behind one decision share, so that their values can be compared."""

    def __init__(self, start: Position, meter: Meter) -> None:
        self.meter = meter
        self.forces = Forces(start)
        self.bearings = [Bearings(start, side, 1) for side in SIDES]


class Appraisal(Outlook):
    """Judges the positions that the present impulse may end in. It is an Outlook, so `greedy`'s pieces can use it."""

    def __init__(self, start: Position, side: int, groundwork: Groundwork, horizon: Horizon | None = None) -> None:
        super().__init__(start, side)
        self.groundwork = groundwork
        self.horizon = horizon or Horizon.after_impulse(start)
        self._gauge = Gauge(start, self.horizon, groundwork.forces)
        self._model = Model(self.horizon)
        self._doubt = LEAST_DOUBT + DOUBT_PER_ROOT_IMPULSE * sqrt(self.horizon.left)
        board = start.board
        objectives = board.areas_in[board.victory_areas]
        self._prizes = [area.row.vp for area in objectives]
        self._great_cities = [number for number, area in enumerate(objectives) if area.bit & board.automatic_victory]
        self._capital = [number for number, area in enumerate(objectives) if area is board.capital]
        self._outright = sum(self._prizes) + WINNING + AUTOMATIC_VICTORY

    def value(self, position: Position) -> float:
        if position.result is None:
            return super().value(position)
        return self.sign * (self._outright if position.result.level == "automatic" else _final_score(position))

    def _judge(self, position: Position) -> float:
        self.groundwork.meter.spend()
        if position.advantage_spent_by is not None:
            position = position.copy()
            shift_advantage(position)
        horizon, great_cities = self.horizon, position.board.automatic_victory
        for_axis = self.value_if_play_goes_on(position)
        if horizon.ending and (horizon.is_last_turn or position.control[AXIS] & great_cities == great_cities):
            for_axis += horizon.ending * (self._if_turn_ends(position, for_axis) - for_axis)
        return self.sign * for_axis

    def value_if_play_goes_on(self, position: Position) -> float:
        """To the Axis."""
        board, bearings = position.board, self.groundwork.bearings
        objectives, balance = self._gauge.measure(position)
        shares = self._model.shares(objectives)
        points: float = sum(map(mul, self._prizes, shares)) + self._model.balance(balance) + position.peace_refused
        lead = points - points_needed(position) + 0.5
        value = points + WINNING * tanh(lead / self._doubt)
        value += AUTOMATIC_VICTORY * prod([shares[number] for number in self._great_cities])
        if position.where[board.stalin.index] is board.capital:
            value += weights.STALIN_CAUGHT * sum(shares[number] for number in self._capital) - weights.STALIN_IN_CAPITAL
        if position.hedgehog and lead > 0:
            value += weights.HEDGEHOG * self.left_in_turn
        return value + self._markers(position) + bearings[AXIS].total(position) - bearings[SOVIET].total(position)

    def _if_turn_ends(self, position: Position, otherwise: float) -> float:
        if cut_off(position, AXIS) or cut_off(position, SOVIET):
            position = position.copy()
            CheckSupply().run(position)
        if position.result is not None or has_automatic_victory(position):
            return self._outright
        return _final_score(position) if self.horizon.is_last_turn else otherwise


class SecondOpinion(Appraisal):
    """Blends in `greedy`'s outlook, which errs in other ways: it sees screens, thin supply lines and bare cities."""

    def _judge(self, position: Position) -> float:
        fitted = super()._judge(position)
        return fitted + SECOND_OPINION * (Outlook._judge(self, position) - fitted)


def _final_score(position: Position) -> float:
    points = victory_points(position)
    return points + (WINNING if points >= points_needed(position) else -WINNING)
