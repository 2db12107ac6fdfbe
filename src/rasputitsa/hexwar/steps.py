"""Kinds of step that the hex games share."""

from typing import Any, TypeVar

from rasputitsa.core.actions import Action
from rasputitsa.core.dice import ONE_DIE, Outcomes
from rasputitsa.core.steps import Chance, Decision
from rasputitsa.hexwar.position import HexPosition

P = TypeVar("P", bound=HexPosition[Any, Any])


class SideDecision(Decision[P], frozen=True):
    side: int

    def seat(self, position: P) -> str:
        return position.side_ids[self.side]


class DieRoll(Chance[P], frozen=True):
    """One six-sided die, whose face settles one question."""

    def outcomes(self, position: P) -> Outcomes:
        return ONE_DIE

    def reading(self, position: P, roll: int) -> str:
        raise NotImplementedError

    def readings(self, position: P, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        return {"Result": self.reading(position, outcome.target)}
