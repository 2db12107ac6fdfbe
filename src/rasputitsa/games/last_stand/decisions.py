"""A kind of step that several chapters share."""

from rasputitsa.core.steps import Decision
from rasputitsa.games.last_stand.pieces import SIDE_IDS
from rasputitsa.games.last_stand.position import Position


class PhasingDecision(Decision[Position], frozen=True):
    """For the side that moves or attacks in this phase."""

    def seat(self, position: Position) -> str:
        return SIDE_IDS[position.phasing]
