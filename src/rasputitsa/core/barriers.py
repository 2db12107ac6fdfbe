"""Finds the moments that cannot be taken back, so that game code never has to mark them."""

from typing import Literal

from rasputitsa.core.changes import difference, is_part_of, plain
from rasputitsa.core.position import REFEREE
from rasputitsa.core.state import State
from rasputitsa.core.steps import CHANCE

Barrier = Literal["", "roll", "reveal", "handover", "end"]


def barrier_between(before: State, after: State) -> Barrier:
    """What one action crosses, given states that expose chance."""
    if CHANCE in (before.to_act, after.to_act):
        return "roll"
    if _reveals(before, after):
        return "reveal"
    if after.to_act is None:
        return "end"
    return "handover" if after.to_act != before.to_act else ""


def _reveals(before: State, after: State) -> bool:
    """A seat has learnt a secret when its view changes in a way that the position itself did not."""
    if not before.position.keeps_secrets_from(before.to_act):
        return False
    seen, real = (
        difference(plain(before.position, viewer), plain(after.position, viewer)) for viewer in (before.to_act, REFEREE)
    )
    return not is_part_of(seen, real)
