"""Kinds of step that several chapters share."""

from rasputitsa.core.actions import Action
from rasputitsa.core.dice import ONE_DIE, Outcomes
from rasputitsa.core.steps import Chance, Decision
from rasputitsa.games.last_stand.pieces import SIDE_IDS
from rasputitsa.games.last_stand.position import Position


class PhasingDecision(Decision[Position], frozen=True):
    """For the side that moves or attacks in this phase."""

    def seat(self, position: Position) -> str:
        return SIDE_IDS[position.phasing]


class SideDecision(Decision[Position], frozen=True):
    side: int

    def seat(self, position: Position) -> str:
        return SIDE_IDS[self.side]


class DieRoll(Chance[Position], frozen=True):
    """One six-sided die, whose face settles one question."""

    def outcomes(self, position: Position) -> Outcomes:
        return ONE_DIE

    def reading(self, position: Position, roll: int) -> str:
        raise NotImplementedError

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        return {"Result": self.reading(position, outcome.target)}
