"""Finds the moments that cannot be taken back, so that game code never has to mark them."""

from typing import Literal

from rasputitsa.core.changes import plain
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
    if not before.position.keeps_secrets_from(before.to_act):
        return False
    return _is_news(*(plain(each.position, viewer) for viewer in (before.to_act, REFEREE) for each in (before, after)))


def _is_news(seen: object, now_seen: object, real: object, now_real: object) -> bool:
    """A seat has learnt a secret when its view changes in a way that the position itself did not."""
    if seen == now_seen or (seen, now_seen) == (real, now_real):
        return False
    if not isinstance(now_seen, dict | list):
        return real == now_real or now_seen != now_real
    parts = [_parts(each) for each in (seen, now_seen, real, now_real)]
    return any(_is_news(*(each.get(key) for each in parts)) for key in parts[0] | parts[1])


def _parts(whole: object) -> dict[object, object]:
    return whole if isinstance(whole, dict) else dict(enumerate(whole)) if isinstance(whole, list) else {}
