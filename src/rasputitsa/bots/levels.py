"""The bots by name."""

from rasputitsa.bots.base import Bot, RandomBot
from rasputitsa.bots.greedy import GreedyBot
from rasputitsa.bots.judgement import judgement
from rasputitsa.bots.staff import GeneralBot, StaffBot
from rasputitsa.core.errors import RasputitsaError, UnknownName, unknown

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot, "staff": StaffBot, "general": GeneralBot}
"""Weakest first."""


def levels_for(game: str) -> list[str]:
    """Those that can play a game, weakest first."""
    has_planner = judgement(game, "planner") is not None
    return [level for level, kind in LEVELS.items() if has_planner or not issubclass(kind, StaffBot)]


def make_bot(level: str, seed: int | str | None = None, *, effort: float = 1) -> Bot:
    """`effort` lets `general` think up to ten times as long."""
    if level not in LEVELS:
        raise UnknownName(unknown("bot", level, LEVELS))
    if LEVELS[level] is GeneralBot:
        return GeneralBot(seed, effort)
    if effort != 1:
        raise RasputitsaError(f"Only general can be given more effort, not {level}")
    return LEVELS[level](seed)
