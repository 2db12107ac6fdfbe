"""Restrictions as sets that are ruled out. One list both limits the legal actions and explains a refusal."""

from rasputitsa.core.actions import Rule

Bars = list[tuple[int, Rule]]


def allowed(candidates: int, bars: Bars) -> int:
    for barred, _ in bars:
        candidates ^= candidates & barred  # quicker than `&= ~barred`, which makes a negative number
    return candidates


def barring(target: object, bars: Bars) -> Rule | None:
    """The first rule that bars a place or piece, which has a `bit`."""
    bit = getattr(target, "bit", 0)
    return next((rule for barred, rule in bars if barred & bit), None)
