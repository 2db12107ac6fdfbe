"""How long the game is likely to last, by the Soviet pool (6)."""

from math import exp, sqrt

from rasputitsa.games.race_to_moscow.position import Position

TURNS_FORESEEN = 16
DRAIN = 0.55  # markers a turn, less those that are captured and the reactions that counter-attack instead
SPREAD = 0.4  # of that, over the root of the turns
GARRISONS_WON = 0.4  # the share of the markers next to a player's land that soon go back to the pool
LONGEST_ODDS = 30.0  # logits; it keeps `exp` in range


class Clock:
    """Turn 0 is the active player's present turn, turn 1 their next, and so on."""

    def __init__(self, position: Position, horizon: float) -> None:
        self._horizon = horizon
        players = position.variant.players
        self.players_to_come = players - 1 - position.order.index(position.active)
        rounds = 0 if position.is_last_round else position.board.charts.additions.last_round - position.round
        front = position.markers & position.board.graph.around(position.board.land & ~position.uncontrolled)
        self._lasts = [1.0]
        for turn in range(min(rounds, TURNS_FORESEEN)):
            reactions = self.players_to_come + 1 + turn * players
            markers = position.pool + GARRISONS_WON * min(front.bit_count(), reactions - 1)
            logit = (markers - 0.5 - DRAIN * reactions) / (SPREAD * sqrt(reactions))
            chance = 1.0 if position.pool > reactions else 1 / (1 + exp(min(-logit, LONGEST_ODDS)))
            self._lasts.append(min(chance, self._lasts[-1]))

    def goes_on(self, turn: int) -> float:
        """The chance of another turn after this one."""
        return self._lasts[turn + 1] / self._lasts[turn] if turn + 1 < len(self._lasts) else 0.0

    def future(self, turn: int, actions_left: int) -> float:
        """The share of their full worth that ground, supplies and cards still have."""
        turns = sum(self._lasts[turn + 1 :]) / self._lasts[turn]
        return 1 - exp(-(2 * turns + actions_left) / self._horizon)
