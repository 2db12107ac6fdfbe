"""Finds the moments that cannot be taken back, so that game code never has to mark them."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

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
    old, new, seat = before.position, after.position, before.to_act
    if not old.keeps_secrets_from(seat):
        return False
    return _is_news(old.situation(seat), new.situation(seat), old.situation(REFEREE), new.situation(REFEREE))


def _is_news(seen: object, now_seen: object, real: object, now_real: object) -> bool:
    """A seat has learnt a secret when a part of its view changes, though that part of the position did not."""
    if seen == now_seen or (seen, now_seen) == (real, now_real):
        return False
    if real == now_real:
        return True
    old, new, was, now = map(_parts, (seen, now_seen, real, now_real))
    changed = (key for key, part in new.items() if part != old.get(key))
    return any(_is_news(old.get(key), new[key], was.get(key), now.get(key)) for key in changed)


def _parts(whole: object) -> dict[Any, object]:
    if isinstance(whole, Struct):
        return asdict(whole)
    return whole if isinstance(whole, dict) else dict(enumerate(whole)) if isinstance(whole, list | tuple) else {}
