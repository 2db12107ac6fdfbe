"""Kinds of step that several chapters share."""

from rasputitsa.core.steps import Decision, Next
from rasputitsa.games.motherland.pieces import SIDE_IDS
from rasputitsa.games.motherland.position import Position


class PhasingDecision(Decision[Position], frozen=True):
    """For the side whose stage it is."""

    def seat(self, position: Position) -> str:
        return SIDE_IDS[position.phasing]


class StageDecision(PhasingDecision, frozen=True):
    """What a stage comes back to until the player has finished. One that opens with nothing to do is passed over."""

    always_ask = True
    is_checkpoint = True

    def prepare(self, position: Position) -> None:
        """Run once, as the stage opens."""

    def on_done(self, position: Position) -> Next:
        return ()

    def on_end_phase(self, position: Position) -> Next:
        return ()
