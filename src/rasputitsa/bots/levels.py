"""The bots by name."""

from rasputitsa.bots.base import Bot, RandomBot
from rasputitsa.bots.greedy import GreedyBot
from rasputitsa.core.errors import UnknownName, unknown

LEVELS: dict[str, type[Bot]] = {"random": RandomBot, "greedy": GreedyBot}
"""Weakest first."""


def make_bot(level: str, seed: int | str | None = None) -> Bot:
    if level not in LEVELS:
        raise UnknownName(unknown("bot", level, LEVELS))
    return LEVELS[level](seed)
