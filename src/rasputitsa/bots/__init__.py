"""Computer opponents."""

from rasputitsa.bots.base import Bot
from rasputitsa.bots.levels import LEVELS, levels_for, make_bot

__all__ = ["LEVELS", "Bot", "levels_for", "make_bot"]
