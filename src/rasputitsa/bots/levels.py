"""The bots by name."""

from rasputitsa.bots.base import Bot, RandomBot
from rasputitsa.bots.greedy import GreedyBot
from rasputitsa.bots.staff import GeneralBot, StaffBot
from rasputitsa.core.errors import RasputitsaError, UnknownName, unknown

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot, "staff": StaffBot, "general": GeneralBot}
"""Weakest first."""
DEFAULT_LEVEL = "general"
LONGER_THOUGHT = {"general-x3": 3, "general-x10": 10}


def bot_names() -> list[str]:
    """With any that a program has added to `LEVELS`."""
    return [*LEVELS, *LONGER_THOUGHT]


def make_bot(level: str, seed: int | str | None = None, *, effort: float = 1) -> Bot:
    """`effort` lets `general` think up to ten times as long, as do the names `general-x3` and `general-x10`."""
    if level not in bot_names():
        raise UnknownName(unknown("bot", level, bot_names()))
    if level in LONGER_THOUGHT or LEVELS[level] is GeneralBot:
        return GeneralBot(seed, effort * LONGER_THOUGHT.get(level, 1))
    if effort != 1:
        raise RasputitsaError(f"Only general can be given more effort, not {level}")
    return LEVELS[level](seed)
